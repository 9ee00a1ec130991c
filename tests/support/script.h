/* Opening worlds that have a Lua script. */
#ifndef TEST_SCRIPT_H
#define TEST_SCRIPT_H

#include "support/shell.h"

/* Writes the script as test.lua, and opens the YAML with it. May give NULL; see reported(). */
SiltWorld *try_script(SiltWorldDesc desc, const char *lua, const char *yaml);
/* The same on one thread. The test fails if it does not load. */
SiltWorld *open_script(const char *lua, const char *yaml);

#endif
