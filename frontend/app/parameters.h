/* Setting parameters, and which of them go where. */
#ifndef APP_PARAMETERS_H
#define APP_PARAMETERS_H

#include "app/document.h"

/* It makes no step to undo by itself. One that only draws leaves no unsaved work. */
bool set_parameter(Document *document, const SiltParam *param, double value);
/* What follows the plugin's name. */
const char *parameter_short_name(const SiltParam *param);
/* "motion.gravity" as "Gravity", and "phase.enabled" as "Phase", in NAME_SIZE bytes. */
void parameter_label(char *label, const SiltParam *param);
bool is_plugin_switch(const SiltParam *param);
/* By its name; "" stands for those with no dot. */
bool belongs_to(const SiltParam *param, const char *plugin);
/* Whether it is one of this owner's, and only changes the picture. */
bool draws_for(const SiltParam *param, const char *owner);
/* Whether a plugin has too many of those to go with the rest. */
bool has_own_section(const SiltWorld *world, const char *owner);
bool suits_view(const SiltWorld *world, const SiltParam *param);

/* The few that Rules opens on, in turn, with a label for each; NULL past the last. */
const SiltParam *everyday_parameter(const SiltWorld *world, size_t index, const char **label);
bool is_everyday(const SiltParam *param);

#endif
