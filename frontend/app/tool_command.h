/* Fills in the blanks of a tool's command from the gesture, and runs it. */
#ifndef APP_TOOL_COMMAND_H
#define APP_TOOL_COMMAND_H

#include "app/tools.h"

/* Where a tool is in a volume, where it was, and the direction from the eye. */
typedef struct ToolRay {
    double from[3], at[3], sight[3];
} ToolRay;

/* What the blanks need besides the gesture and the tool's options. */
typedef struct ToolContext {
    SiltMaterial material;
    const ToolRay *ray; /* NULL in a flat world */
} ToolContext;

/* Adds the step to the text. */
void tool_command(Tools *tools, Tool tool, const ToolContext *context, Text *step);
/* Runs it. All the steps of one gesture are undone together. */
void tool_apply(Tools *tools, Tool tool, const ToolContext *context);
/* The same, for a stir that passes: it makes no step to undo, and is no work to keep. */
void tool_send(Tools *tools, Tool tool, const ToolContext *context);

#endif
