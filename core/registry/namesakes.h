/* Where a user's command, tool or material key has the name of a bundled one, the name means the
 * user's, and the bundled one goes by OWNER:NAME. So no new feature breaks a pack or a plugin. */
#ifndef SILT_NAMESAKES_H
#define SILT_NAMESAKES_H

#include "registry/registry.h"

/* Each renames the bundled one of the two, and is false if neither gives way. */
bool commands_part(Registry *registry, Command *first, Command *second);
bool keys_part(Registry *registry, const SiltKey *first, const SiltKey *second);
/* Once all is declared: renames tools likewise, and keeps bundled ones on their own commands. */
void tools_part(Registry *registry);

/* The place among the commands of the bundled one that is written OWNER:NAME, or, by a bundled
 * writer, NAME. Otherwise -1. */
int bundled_command_index(const Registry *registry, const char *written, bool by_bundled);
/* The bundled key that has given this name up, or NULL. */
const SiltKey *hidden_key(const Registry *registry, const char *name);

#endif
