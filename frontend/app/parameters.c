/* Setting parameters, and which of them go where. */
#include "app/parameters.h"

#include <string.h>

#include "app/names.h"

bool set_parameter(Document *document, const SiltParam *param, double value) {
    Picture *picture = &document->picture;
    Text step = {0};
    text_add(&step, "param: {name: ");
    text_quote(&step, param->desc->name);
    text_add(&step, ", value: ");
    text_value(&step, param->desc, value);
    text_add(&step, "}");
    bool unsaved = document->unsaved, current = picture->is_current;
    bool done = run_step(document, &step);
    /* Through a camera, the next tick brings a frame that builds on the last, which is quicker. */
    if (has_camera(document->world) && is_running(&document->pace)) picture->is_current = current;
    if (!param->desc->drawing) return done;
    document->unsaved = unsaved;
    if (!has_camera(document->world)) picture->is_plain = false;
    picture->restyled = true;
    return done;
}

const char *parameter_short_name(const SiltParam *param) {
    const char *dot = strchr(param->desc->name, '.');
    return dot ? dot + 1 : param->desc->name;
}

bool is_plugin_switch(const SiltParam *param) {
    return strcmp(parameter_short_name(param), "enabled") == 0;
}

bool belongs_to(const SiltParam *param, const char *plugin) {
    const char *name = param->desc->name;
    size_t length = (size_t)(parameter_short_name(param) - name);
    return length ? strlen(plugin) == length - 1 && memcmp(name, plugin, length - 1) == 0
                  : !*plugin;
}

bool draws_for(const SiltParam *param, const char *owner) {
    return param->desc->drawing && !is_plugin_switch(param) && strcmp(param->owner, owner) == 0;
}

bool has_own_section(const SiltWorld *world, const char *owner) {
    enum { FEW = 8 };
    size_t count = 0;
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(world, i)); i++) count += draws_for(param, owner);
    return count > FEW;
}

/* The camera is the volume view's alone, and that has no cells to give a style. */
bool suits_view(const SiltWorld *world, const SiltParam *param) {
    if (belongs_to(param, "camera")) return has_camera(world);
    if (belongs_to(param, "picture"))
        return !has_camera(world) || !strcmp(parameter_short_name(param), "bloom");
    const SiltPluginInfo *plugin;
    for (size_t i = 0; (plugin = silt_plugin_at(world, i)); i++)
        if (strcmp(plugin->name, param->owner) == 0)
            return plugin->enabled || plugin->views & silt_state(world)->view;
    return true;
}

void parameter_label(char *label, const SiltParam *param) {
    const char *name = param->desc->name, *dot = strchr(name, '.');
    bool is_switch = dot && strcmp(dot, ".enabled") == 0;
    format_label(label, is_switch && dot - name < NAME_SIZE ? (size_t)(dot - name) + 1 : NAME_SIZE,
                 dot && !is_switch ? dot + 1 : name);
}

static const struct {
    const char *name, *label;
} EVERYDAY[] = {
    {"motion.gravity", "Gravity"},
    {"air.dissipation", "Wind lasts"},
    {"air.vorticity", "Wind swirls"},
    {"air.buoyancy", "Hot air rises"},
    {"heat.ambient", "Temperature"},
    {"heat.cooling", "Cooling"},
    {"dye.dissipation", "Dye lasts"},
    {"wash.drying", "Paper dries"},
    {"volume.mode", "Mode"},
    {"volume.tracers", "Tracers"},
    {"volume.idle_stirrer", "Stirs itself"},
};

static bool is_at_work(const SiltWorld *world, const char *owner) {
    const SiltPluginInfo *plugin;
    for (size_t i = 0; (plugin = silt_plugin_at(world, i)); i++)
        if (strcmp(plugin->name, owner) == 0)
            return plugin->enabled && (!plugin->views || plugin->views & silt_state(world)->view);
    return false;
}

const SiltParam *everyday_parameter(const SiltWorld *world, size_t index, const char **label) {
    for (size_t i = 0; i < COUNT_OF(EVERYDAY); i++) {
        const SiltParam *param = silt_find_param(world, EVERYDAY[i].name);
        *label = EVERYDAY[i].label;
        if (param && is_at_work(world, param->owner) && index-- == 0) return param;
    }
    return NULL;
}

bool is_everyday(const SiltParam *param) {
    for (size_t i = 0; i < COUNT_OF(EVERYDAY); i++)
        if (strcmp(EVERYDAY[i].name, param->desc->name) == 0) return true;
    return false;
}
