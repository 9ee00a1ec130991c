/* Opening worlds that have a Lua script. */
#include "support/script.h"

SiltWorld *try_script(SiltWorldDesc desc, const char *lua, const char *yaml) {
    write_file("test.lua", "%s", lua);
    write_file("test.yaml", "scripts: [test.lua]\n%s", yaml);
    desc.scene.path = "test.yaml";
    return try_open(desc);
}

SiltWorld *open_script(const char *lua, const char *yaml) {
    SiltWorld *world = try_script((SiltWorldDesc){.threads = 1}, lua, yaml);
    if (!world) fail_msg("%s", reported());
    return world;
}
