/* A scene's guide: its steps, and the parameters, tools and materials that they name. */
#ifndef APP_GUIDE_H
#define APP_GUIDE_H

#include "app/palette.h"

/* Moves to the start of the next step, past its number, and finds its end. */
bool next_step(const char **text, const char **end);
/* Copies the next name that is in backquotes before `end`, and moves past it. */
bool next_quoted_name(const char **text, const char *end, char *name);
/* The step as it is shown, with labels in place of those names. */
void describe_step(const SiltWorld *world, const char *text, const char *end, Text *words);
/* The material on offer that such a name stands for, or -1. */
int material_meant(const SiltWorld *world, const char *name);
/* Whether a guide names a parameter to try. */
bool is_experiment(const SiltWorld *world, const char *guide);
/* Takes up the tool and the material that the guide's first step names, if it does. */
void follow_guide(Palette *palette);
/* Resets the scene, but for the parameters that its guide experiments with. */
bool reset_scene(Document *document);

#endif
