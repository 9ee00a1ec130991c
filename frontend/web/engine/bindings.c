/* The calls of silt.h that take structs, in numbers and strings, for TypeScript. */
#include "web/engine/bindings.h"

#include <silt/device.h>
#include <stdlib.h>
#include <string.h>

#include "app/api_scene.h"
#include "app/app.h"
#include "cli/report.h"
#include "native/hands_command.h"

static int side_of(const json_t *size, size_t axis) {
    return (int)clamp(json_number_value(json_array_get(size, axis)), 0, INT32_MAX);
}

SiltWorld *silt_web_open(const char *json) {
    json_t *options = json_loads(json, 0, NULL);
    const json_t *paths = json_object_get(options, "packs"),
                 *size = json_object_get(options, "size");
    const json_t *pairs = json_object_get(options, "settings");
    const char *seed = json_string_value(json_object_get(options, "seed"));
    SiltSource *packs = calloc(json_array_size(paths) + 1, sizeof *packs);
    const char **settings = calloc(json_array_size(pairs) + 1, sizeof *settings);
    SiltWorld *world = NULL;
    if (options && packs && settings) {
        for (size_t i = 0; i < json_array_size(paths); i++)
            packs[i].path = json_string_value(json_array_get(paths, i));
        for (size_t i = 0; i < json_array_size(pairs); i++)
            settings[i] = json_string_value(json_array_get(pairs, i));
        world = silt_open(&(SiltWorldDesc){
            .size = sizeof(SiltWorldDesc),
            .scene = {.path = json_string_value(json_object_get(options, "scene"))},
            .packs = packs,
            .pack_count = json_array_size(paths),
            .settings = settings,
            .setting_count = json_array_size(pairs),
            .width = side_of(size, 0),
            .height = side_of(size, 1),
            .depth = side_of(size, 2),
            .has_seed = seed != NULL,
            .seed = seed ? strtoull(seed, NULL, 10) : 0});
    }
    free(packs);
    free(settings);
    json_decref(options);
    return world;
}

void silt_web_report(SiltWorld *world, double seconds) {
    report_in_json(world, seconds);
    fflush(stdout);
}

uint32_t *silt_web_picture(SiltWorld *world) {
    int width, height;
    silt_picture_size(world, &width, &height);
    uint32_t *words = malloc((2 + (size_t)width * (size_t)height) * sizeof *words);
    if (!words || !silt_draw(world, &(SiltImage){words + 2, width, height, width})) {
        free(words);
        return NULL;
    }
    words[0] = (uint32_t)width;
    words[1] = (uint32_t)height;
    return words;
}

static char *take_text(Text *text) {
    char *copy = strdup(text_string(text));
    text_free(text);
    return copy;
}

char *silt_web_summary(SiltWorld *world) {
    Text text = {0};
    SiltWriter writer = writer_into(&text);
    silt_summarise(world, &writer);
    return take_text(&text);
}

char *silt_web_schema(SiltWorld *world) {
    Text text = {0};
    SiltWriter writer = writer_into(&text);
    silt_write_schema(world, &writer);
    return take_text(&text);
}

char *silt_web_scenes(SiltWorld *world) {
    json_t *rows = json_array();
    const SiltSceneInfo *scene = silt_scene(world);
    for (size_t i = 0; scene; scene = silt_scene_at(world, i++))
        json_push(&rows, scene_to_json(world, scene));
    return json_to_string(rows);
}

bool silt_web_is_on_gpu(SiltWorld *world) {
    return strcmp(silt_device(world), "gpu") == 0;
}

bool silt_web_takes_hands(SiltWorld *world) {
    return world_takes_hands(world);
}

bool silt_web_hands(App *app, const char *line) {
    SiltWorld *world = app->document.world;
    Landmarks landmarks;
    if (!is_running(&app->document.pace) || !world_takes_hands(world) ||
        landmarks_parse(line, strlen(line), &landmarks))
        return false;
    landmarks_send(world, &landmarks);
    return true;
}

static void print_notice(const char *text) {
    fprintf(stderr, "%s\n", text);
}

App *silt_web_new_app(void) {
    App *app = silt_app_new();
    if (app) app->document.notices.echo = print_notice;
    return app;
}
