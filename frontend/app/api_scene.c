/* A scene and its guide, as JSON. */
#include "app/api_scene.h"

#include "app/api.h"
#include "app/app.h"
#include "app/guide.h"

json_t *scene_to_json(const SiltWorld *world, const SiltSceneInfo *scene) {
    const char *view = scene->view == SILT_VOLUME ? "volume"
                       : scene->view == SILT_TOP  ? "top"
                                                  : "side";
    json_t *row = json_object();
    json_put(&row, "name", json_text(scene->name));
    json_put(&row, "about", json_text(scene->about));
    json_put(&row, "view", json_text(view));
    json_put(&row, "size", json_pack("[iii]", scene->width, scene->height, scene->depth));
    json_put(&row, "ticks", json_figure((double)scene->ticks));
    json_put(&row, "is_quest", json_boolean(scene->is_quest));
    json_put(&row, "is_experiment", json_boolean(is_experiment(world, scene->guide)));
    return row;
}

static json_t *step_to_json(const SiltWorld *world, const char *text, const char *end) {
    json_t *step = json_object(), *parameters = json_array(), *tools = json_array(),
           *materials = json_array();
    Text words = {0};
    describe_step(world, text, end, &words);
    json_put(&step, "text", json_text(text_string(&words)));
    text_free(&words);
    for (char name[NAME_SIZE]; next_quoted_name(&text, end, name);) {
        bool is_parameter = silt_find_param(world, name) != NULL;
        if (is_parameter) json_push(&parameters, json_text(name));
        else if (tool_named(world, name).desc) json_push(&tools, json_text(name));
        if (!is_parameter && material_meant(world, name) >= 0)
            json_push(&materials, json_text(name));
    }
    json_put(&step, "parameters", parameters);
    json_put(&step, "tools", tools);
    json_put(&step, "materials", materials);
    return step;
}

char *silt_app_scene(App *app) {
    const SiltWorld *world = app->document.world;
    json_t *scene = scene_to_json(world, silt_scene(world)), *steps = json_array();
    const char *guide = silt_scene(world)->guide;
    for (const char *end; next_step(&guide, &end); guide = end)
        json_push(&steps, step_to_json(world, guide, end));
    json_put(&scene, "steps", steps);
    return json_to_string(scene);
}
