/* The core's own commands. Each function declares some, through the core's host. */
#ifndef SILT_COMMANDS_H
#define SILT_COMMANDS_H

#include "world/world.h"

bool declare_painting_commands(const SiltHost *host); /* painting.c: fill, map */
bool declare_setting_commands(const SiltHost *host);  /* setting.c: set, load, param, clear */

/* Puts a material in a cell as `fill` would with no other argument. */
void place_plainly(const SiltHost *host, SiltPoint cell, SiltMaterial material);

#endif
