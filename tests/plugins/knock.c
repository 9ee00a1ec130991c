/* A plugin with a kind of hook of its own: the first cell opens unless its hook says no. */
#include "silt/plugin.h"

typedef struct Knock {
    const SiltHook *hook;
} Knock;

static bool knock(const SiltHost *host, void *state, const SiltValue *arguments) {
    SiltHookCall call = {.material = (SiltMaterial)host->get(host, host->material, 0, 0)};
    if (host->call_hook(host, ((Knock *)state)->hook, &call))
        host->become(host, 0, 0, SILT_EMPTY, SILT_REACTED);
    return true;
}

static bool declare(const SiltHost *host, void *state) {
    ((Knock *)state)->hook = host->hook_kind(host, "knock", "Called by the command.");
    return host->command(host, &(SiltCommandDesc){.name = "knock", .run = knock});
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI, .name = "knock", .state_size = sizeof(Knock), .declare = declare};
