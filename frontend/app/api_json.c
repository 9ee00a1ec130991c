/* The calls of api.h that describe the app, as JSON. */
#include "app/api.h"

#include "app/app.h"
#include "app/icons.h"
#include "app/parameters.h"
#include "app/preferences.h"
#include "app/slider.h"
#include "app/stamp.h"

static void put_world_state(json_t **state, const App *app) {
    const Document *document = &app->document;
    uint64_t first, last;
    int width, height;
    silt_history_span(document->world, &first, &last);
    silt_picture_size(document->world, &width, &height);
    Box place = app->viewport.world;
    json_put(state, "tick", json_figure((double)shown_tick(document)));
    json_put(state, "first_tick", json_figure((double)first));
    json_put(state, "last_tick", json_figure((double)last));
    json_put(state, "paused", json_boolean(document->pace.paused));
    json_put(state, "speed", json_figure(exp2(document->pace.speed)));
    json_put(state, "tool", json_text(tool_chosen(&app->tools).desc->name));
    json_put(state, "material", json_text(app->palette.recent->chosen));
    json_put(state, "brush", json_figure(app->tools.size));
    json_put(state, "color", json_figure(app->tools.color));
    json_put(state, "picture", json_pack("[ii]", width, height));
    json_put(state, "place",
             json_pack("[oooo]", json_figure(place.x), json_figure(place.y),
                       json_figure(place.width), json_figure(place.height)));
}

char *silt_app_state(App *app) {
    Notices *notices = &app->document.notices;
    json_t *state = json_object();
    json_put(&state, "unsaved", json_boolean(app->document.unsaved));
    json_put(&state, "message", json_text(notices->message));
    json_put(&state, "problem", json_text(notices->problem));
    json_put(&state, "problem_title", json_text(*notices->problem ? notices->problem_title : ""));
    notices->problem_is_old = true;
    if (app->document.world) put_world_state(&state, app);
    return json_to_string(state);
}

/* These stay the same when labels and numbers change. */
static const char *const ACTION_NAMES[ACTION_COUNT] = {
    [DO_PAUSE] = "pause",
    [DO_STEP] = "step",
    [DO_STEP_BACK] = "step_back",
    [DO_SLOWER] = "slower",
    [DO_FASTER] = "faster",
    [DO_UNDO] = "undo",
    [DO_REDO] = "redo",
    [DO_CLEAR] = "clear",
    [DO_RESET] = "reset",
    [DO_SMALLER_BRUSH] = "smaller_brush",
    [DO_LARGER_BRUSH] = "larger_brush",
    [DO_SEARCH] = "search",
    [DO_SELECT_ALL] = "select_all",
    [DO_COPY] = "copy",
    [DO_CUT] = "cut",
    [DO_PASTE] = "paste",
    [DO_DELETE] = "delete",
    [DO_FLIP] = "flip",
    [DO_UPEND] = "upend",
    [DO_ROTATE] = "rotate",
    [DO_SCENES] = "scenes",
    [DO_OPEN] = "open",
    [DO_SAVE] = "save",
    [DO_PICTURE] = "picture",
    [DO_PRESET] = "preset",
    [DO_ZOOM_IN] = "zoom_in",
    [DO_ZOOM_OUT] = "zoom_out",
    [DO_FIT] = "fit",
    [DO_NEXT_FIELD] = "next_field",
    [DO_SUMMARY] = "summary",
    [DO_HELP] = "help",
};

char *silt_app_actions(void) {
    json_t *rows = json_array();
    for (ActionName name = 0; name < ACTION_COUNT; name++) {
        json_t *row = json_object();
        json_put(&row, "action", json_integer(name));
        json_put(&row, "name", json_text(ACTION_NAMES[name]));
        json_put(&row, "repeats", json_boolean(action_repeats(name)));
        json_put(&row, "label", json_text(ACTIONS[name].label));
        json_put(&row, "icon", json_text(ACTIONS[name].icon));
        json_put(&row, "keys", json_text(ACTIONS[name].keys));
        json_put(&row, "help", json_text(ACTIONS[name].help));
        json_push(&rows, row);
    }
    return json_to_string(rows);
}

char *silt_app_icons(void) {
    json_t *icons = json_object();
    for (const Icon *icon = ICONS; icon->name; icon++)
        json_put(&icons, icon->name, json_text(icon->path));
    return json_to_string(icons);
}

static const char *control_type(const SiltKeyDesc *key) {
    switch (key->type) {
    case SILT_FLAG: return "flag";
    case SILT_CHOICE: return "choice";
    case SILT_COLOR: return "color";
    case SILT_INTEGER: return "integer";
    default: return "number";
    }
}

static json_t *control(const SiltKeyDesc *key, double value) {
    json_t *row = json_object();
    SliderScale scale = slider_scale(key);
    json_put(&row, "name", json_text(key->name));
    json_put(&row, "help", json_text(key->help));
    json_put(&row, "unit", json_text(key->unit));
    json_put(&row, "type", json_text(control_type(key)));
    json_put(&row, "min", json_figure(scale.low));
    json_put(&row, "max", json_figure(scale.high));
    json_put(&row, "power", json_figure(scale.power));
    json_put(&row, "value", json_figure(value));
    if (key->type != SILT_CHOICE) return row;
    json_t *choices = json_array();
    for (const char *const *choice = key->choices; *choice; choice++)
        json_push(&choices, json_text(*choice));
    json_put(&row, "choices", choices);
    return row;
}

char *silt_app_tools(App *app) {
    json_t *rows = json_array();
    Tool tool;
    for (size_t i = 0; (tool = tool_at(app->document.world, i)).desc; i++) {
        json_t *row = json_object(), *options = json_array();
        for (const SiltKeyDesc *option = tool.desc->options; option && option->name; option++)
            json_push(&options, control(option, *tool_option(&app->tools, tool, option)));
        json_put(&row, "name", json_text(tool.desc->name));
        json_put(&row, "help", json_text(tool.desc->help));
        json_put(&row, "icon", json_text(tool.desc->icon));
        json_put(&row, "keys", json_text(tool.keys));
        json_put(&row, "group", json_integer(tool.group));
        json_put(&row, "has_brush", json_boolean(tool_has_brush(&app->tools, tool)));
        json_put(&row, "has_material", json_boolean(tool_uses(tool, "$material")));
        json_put(&row, "has_color", json_boolean(tool_uses(tool, "$color")));
        json_put(&row, "options", options);
        json_push(&rows, row);
    }
    return json_to_string(rows);
}

char *silt_app_materials(App *app, const char *search) {
    const SiltWorld *world = app->document.world;
    int found[SILT_MAX_MATERIALS];
    size_t count = palette_search(&app->palette, search, found);
    json_t *rows = json_array();
    for (size_t i = 0; i < count; i++) {
        const SiltMaterialInfo *info = silt_material_at(world, (size_t)found[i]);
        json_t *row = json_object();
        json_put(&row, "name", json_text(silt_state(world)->material_names[found[i]]));
        json_put(&row, "about", json_text(info->about));
        json_put(&row, "category", json_text(category_of(info)));
        json_put(&row, "color", json_integer(info->color));
        json_put(&row, "file", json_text(info->place.file));
        json_push(&rows, row);
    }
    return json_to_string(rows);
}

char *silt_app_parameters(App *app) {
    json_t *rows = json_array();
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(app->document.world, i)); i++) {
        if (!suits_view(app->document.world, param)) continue;
        json_t *row = control(param->desc, param->value);
        json_put(&row, "owner", json_text(param->owner));
        json_put(&row, "drawing", json_boolean(param->desc->drawing));
        char label[NAME_SIZE];
        parameter_label(label, param);
        json_put(&row, "label", json_text(label));
        json_push(&rows, row);
    }
    return json_to_string(rows);
}

char *silt_app_preferences(App *app) {
    return json_to_string(preferences_to_json(&app->palette));
}

char *silt_app_stamp(App *app) {
    Clip clip;
    if (!read_selection(&app->clipboard, &clip)) return NULL;
    json_t *stamp = stamp_to_json(&clip);
    clip_free(&clip);
    return json_to_string(stamp);
}
