/* The core's own commands. Each function declares some, through the core's host. */
#ifndef SILT_COMMANDS_H
#define SILT_COMMANDS_H

#include "world/world.h"

bool declare_painting_commands(const SiltHost *host); /* painting.c: fill, map */
bool declare_set_command(const SiltHost *host);       /* setting.c */
bool declare_world_commands(const SiltHost *host);    /* setting.c: param, clear */

/* Reports a name that is no field, or one that a command may not write. */
bool field_check_writable(const SiltHost *host, const SiltValue *name);

/* Puts a material in a cell as `fill` would with no other argument. */
void place_plainly(const SiltHost *host, SiltPoint cell, SiltMaterial material);

#endif
