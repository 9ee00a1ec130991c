/* A scene's guide: its steps, and the parameters, tools and materials that they name. */
#include "app/guide.h"

#include <stdio.h>
#include <string.h>

#include "app/parameters.h"

bool next_step(const char **text, const char **end) {
    const char *at = *text + strspn(*text, " \r\n");
    if (!*at) return false;
    size_t digits = strspn(at, "0123456789");
    if (digits && strncmp(at + digits, ". ", 2) == 0) at += digits + 2;
    *text = at;
    *end = at + strcspn(at, "\n");
    return true;
}

bool next_quoted_name(const char **text, const char *end, char *name) {
    const char *open = memchr(*text, '`', (size_t)(end - *text));
    const char *close = open ? memchr(open + 1, '`', (size_t)(end - open - 1)) : NULL;
    if (!close) return false;
    *text = close + 1;
    snprintf(name, NAME_SIZE, "%.*s", (int)(close - open - 1), open + 1);
    return true;
}

static const SiltParam *next_parameter(const SiltWorld *world, const char **text) {
    const SiltParam *param = NULL;
    char name[NAME_SIZE];
    while (!param && next_quoted_name(text, *text + strlen(*text), name))
        param = silt_find_param(world, name);
    return param;
}

bool is_experiment(const SiltWorld *world, const char *guide) {
    return next_parameter(world, &guide) != NULL;
}

bool reset_scene(Document *document) {
    enum { MOST_KEPT = 32 };
    SiltParam kept[MOST_KEPT];
    size_t count = 0;
    const char *guide = silt_scene(document->world)->guide;
    for (const SiltParam *param;
         count < MOST_KEPT && (param = next_parameter(document->world, &guide));)
        kept[count++] = *param;
    if (!silt_reset(document->world)) return false;
    for (size_t i = 0; i < count; i++)
        if (silt_find_param(document->world, kept[i].desc->name)->value != kept[i].value)
            set_parameter(document, &kept[i], kept[i].value);
    return true;
}

/* A name may be a tool's and a material's. It means both if a plugin's tool lays materials. */
int material_meant(const SiltWorld *world, const char *name) {
    Tool tool = tool_named(world, name);
    int material = silt_find_material(world, name);
    bool only_tool = tool.desc && (tool.group != GROUP_PLUGINS || !tool_uses(tool, "$material"));
    if (material < 0 || only_tool) return -1;
    return silt_quest_offers(world, (SiltMaterial)material) ? material : -1;
}

/* A tool in a later step than the material may have nothing to do with it, so it is left. */
void follow_guide(Palette *palette) {
    Tools *tools = palette->tools;
    char name[NAME_SIZE], tool[NAME_SIZE] = "";
    int material = -1;
    for (const char *text = silt_scene(palette->document->world)->guide; *text && material < 0;) {
        const char *end = text + strcspn(text, "\n");
        while (next_quoted_name(&text, end, name)) {
            if (!*tool && tool_named(palette->document->world, name).desc)
                memcpy(tool, name, NAME_SIZE);
            if (material < 0) material = material_meant(palette->document->world, name);
        }
        text = end + (*end != '\0');
    }
    *tools->chosen = *tools->before = '\0';
    if (material >= 0) choose_material(palette, material);
    if (*tool) choose_tool(tools, tool);
}

void describe_step(const SiltWorld *world, const char *text, const char *end, Text *words) {
    char name[NAME_SIZE], label[NAME_SIZE];
    for (const char *rest = text; next_quoted_name(&rest, end, name); text = rest) {
        const SiltParam *param = silt_find_param(world, name);
        if (param) parameter_label(label, param);
        else format_label(label, sizeof label, name);
        text_add(words, "%.*s%s", (int)strcspn(text, "`"), text, label);
    }
    text_add(words, "%.*s", (int)(end - text), text);
}
