/* A plugin that opens a file itself: `ledger` puts the size of one in the first cell's `entry`.
 * A material and a scene may name a file too. */
#include <sys/stat.h>

#include "silt/plugin.h"

static bool run(const SiltHost *host, void *state, const SiltValue *arguments) {
    struct stat facts;
    if (stat(arguments->items[0]->text, &facts) != 0) return false;
    host->set(host, host->find_field(host, "entry"), 0, 0, (double)facts.st_size);
    return true;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc keys[] = {{.name = "file", .type = SILT_PATH, .required = true}, {0}};
    static const SiltKeyDesc account = {.name = "account", .type = SILT_PATH};
    static const SiltKeyDesc journal = {.name = "journal", .type = SILT_PATH};
    return host->material_key(host, &account) && host->scene_key(host, &journal) &&
           host->field(host, &(SiltFieldDesc){.name = "entry", .type = SILT_F32}) &&
           host->command(host, &(SiltCommandDesc){.name = "ledger", .arguments = keys, .run = run});
}

const SiltPlugin silt_plugin = {.abi = SILT_ABI, .name = "ledger", .declare = declare};
