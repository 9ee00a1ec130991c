/* What is in the cell under the pointer or crosshair. */
#ifndef APP_INSPECT_H
#define APP_INSPECT_H

#include "app/tools.h"

/* What the cell's `material` field holds; or, on bare paper, the most plentiful loose matter. */
SiltMaterial chief_material(const SiltWorld *world, Cell cell, SiltMaterial solid);
/* The material under the pointer or crosshair, or -1 if there is none. */
int material_aimed_at(const Tools *tools);
/* That cell, in one line. */
void describe_cell(const Tools *tools, Text *words);

#endif
