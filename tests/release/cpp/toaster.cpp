// A plugin whose command gives a heat of 50 to every cell of a material.
#include <silt/sdk/matter/cells.h>
#include <silt/sdk/services.h>

namespace {

bool toast(const SiltHost *host, void *, const SiltValue *arguments) {
    SiltService heat = silt_heat_service(host);
    SiltRect world = {0, 0, host->world->width, host->world->height};
    for (CellScan scan = cells_of(host, arguments->items[0]->material, world); cells_next(&scan);)
        silt_add_heat(heat, scan.cell, 50);
    return true;
}

bool declare(const SiltHost *host, void *) {
    SiltKeyDesc arguments[2] = {};
    arguments[0].name = "material";
    arguments[0].type = SILT_MATERIAL;
    SiltCommandDesc command = {};
    command.name = "toast";
    command.arguments = arguments;
    command.run = toast;
    return host->command(host, &command);
}

SiltPlugin describe() noexcept {
    SiltPlugin plugin = {};
    plugin.abi = SILT_ABI;
    plugin.name = "toaster";
    plugin.declare = declare;
    return plugin;
}

} // namespace

const SiltPlugin silt_plugin = describe();
