/* The calls of api.h that drive the app. Those that describe it are in api_json.c. */
#include "app/api.h"

#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "app/parameters.h"
#include "app/preferences.h"
#include "app/quest.h"
#include "app/slider.h"
#include "app/stamp.h"

App *silt_app_new(void) {
    App *app = malloc(sizeof *app);
    if (app) app_init(app);
    return app;
}

void silt_app_delete(App *app) {
    if (app) app_free(app);
    free(app);
}

void silt_app_restore_preferences(App *app, const char *json) {
    json_t *stored = json_loads(json, 0, NULL);
    preferences_from_json(&app->palette, stored);
    json_decref(stored);
}

static bool open_world(App *app, const char *scene, const char *pack, SiltWorldDesc desc) {
    Document *document = &app->document;
    *document->notices.problem = '\0';
    desc.size = sizeof desc;
    desc.scene.path = scene;
    desc.packs = &(SiltSource){.path = pack};
    desc.pack_count = pack != NULL;
    desc.reporter = notices_reporter(&document->notices);
    SiltWorld *world = silt_open(&desc);
    if (!world) {
        title_problem(&document->notices, "That could not be opened");
        return false;
    }
    silt_app_saved(app);
    app_begin_world(app, world);
    viewport_settle(&app->viewport);
    return true;
}

bool silt_app_open(App *app, const char *scene, const char *pack) {
    return open_world(app, scene, pack, (SiltWorldDesc){0});
}

bool silt_app_open_sized(App *app, const char *scene, const char *pack, int width, int height,
                         int depth, const char *settings) {
    enum { MOST_SETTINGS = 16 };
    const char *pairs[MOST_SETTINGS];
    json_t *list = json_loads(settings, 0, NULL);
    SiltWorldDesc desc = {
        .width = width, .height = height, .depth = depth, .settings = pairs, .placeholders = true};
    while (desc.setting_count < MOST_SETTINGS && (pairs[desc.setting_count] = json_string_value(
                                                      json_array_get(list, desc.setting_count))))
        desc.setting_count++;
    bool opened = open_world(app, scene, pack, desc);
    json_decref(list);
    return opened;
}

SiltWorld *silt_app_world(App *app) {
    return app->document.world;
}

bool silt_app_reload(App *app) {
    return app_reload(app, NULL);
}

bool silt_app_add_pack(App *app, const char *pack) {
    return app_reload(app, pack);
}

bool silt_app_limit_history(App *app, double bytes) {
    return silt_keep_history(app->document.world, (size_t)clamp(bytes, 0, INT32_MAX));
}

void silt_app_dismiss(App *app) {
    *app->document.notices.problem = '\0';
}

void silt_app_resize(App *app, double width, double height, double density) {
    viewport_place(&app->viewport, (Box){0, 0, width, height}, density, true);
}

void silt_app_begin_frame(App *app, double now) {
    app->document.now = now;
    announce_quest(&app->document);
    notices_expire(&app->document.notices, now);
    app_begin_frame(app);
    viewport_settle(&app->viewport);
}

bool silt_app_tick_if_due(App *app, double now) {
    bool due = pace_take_tick(&app->document.pace, tick_seconds(app->document.world), now);
    if (due) app_tick(app);
    return due;
}

const uint32_t *silt_app_pixels(App *app) {
    picture_refresh(&app->document.picture, app->document.world);
    return app->document.picture.image.pixels;
}

void silt_app_seek(App *app, double tick) {
    seek_to(&app->document, (uint64_t)clamp(tick, 0, 0x1p53));
}

bool silt_app_do(App *app, int action) {
    return app_do(app, (ActionName)action);
}

static bool answer(App *app, WorldEvent event, unsigned modifiers) {
    app->tools.gesture.modifiers = modifiers;
    event.focused = true;
    return gestures_answer(&app->gestures, &event);
}

static WorldEvent pointer_event(const App *app, InputKind kind, Point at) {
    return (WorldEvent){.kind = kind, .pointer = at, .over = contains(app->viewport.area, at)};
}

void silt_app_pointer(App *app, int kind, double x, double y, int button, unsigned modifiers,
                      bool by_finger) {
    WorldEvent event = pointer_event(app, (InputKind)kind, (Point){x, y});
    event.button = button;
    if (kind != INPUT_MOVE) gestures_before_button(&app->gestures, by_finger);
    answer(app, event, modifiers);
    if (kind == INPUT_RELEASE && by_finger) gestures_lift_finger(&app->gestures);
}

void silt_app_wheel(App *app, double x, double y, double notches, unsigned modifiers) {
    WorldEvent event = pointer_event(app, INPUT_WHEEL, (Point){x, y});
    event.wheel = notches;
    answer(app, event, modifiers);
}

void silt_app_pinch(App *app, double x, double y, double factor) {
    gestures_pinch(&app->gestures, (Point){x, y}, factor);
}

void silt_app_end_pinch(App *app) {
    app->gestures.pinching = false;
}

bool silt_app_key(App *app, int key, bool down, bool repeat, unsigned modifiers) {
    WorldEvent event = {.kind = down ? INPUT_KEY : INPUT_KEY_UP,
                        .over = app->tools.gesture.aimed,
                        .key = (Key)key,
                        .repeat = repeat};
    return answer(app, event, modifiers);
}

void silt_app_escape(App *app) {
    gestures_escape(&app->gestures);
}

bool silt_app_choose_tool(App *app, const char *name) {
    bool offered = tool_named(app->document.world, name).desc != NULL;
    if (offered) choose_tool(&app->tools, name);
    return offered;
}

bool silt_app_choose_material(App *app, const char *name) {
    int material = silt_find_material(app->document.world, name);
    bool offered =
        material > SILT_EMPTY && silt_quest_offers(app->document.world, (SiltMaterial)material);
    if (offered) choose_material(&app->palette, material);
    return offered;
}

bool silt_app_set_brush(App *app, double width, double color) {
    static const SiltKeyDesc WIDTH = {.type = SILT_INTEGER, .min = 1, .max = LARGEST_BRUSH_CELLS};
    static const SiltKeyDesc COLOR = {.type = SILT_COLOR};
    if (!key_accepts(&WIDTH, width) || !key_accepts(&COLOR, color)) return false;
    app->tools.size = width;
    app->tools.color = color;
    return true;
}

bool silt_app_set_option(App *app, const char *name, double value) {
    Tool tool = tool_chosen(&app->tools);
    const SiltKeyDesc *option = tool_option_named(tool, name, strlen(name));
    if (!option || !key_accepts(option, value)) return false;
    *tool_option(&app->tools, tool, option) = value;
    return true;
}

bool silt_app_set_parameter(App *app, const char *name, double value, bool continues) {
    const SiltParam *param = silt_find_param(app->document.world, name);
    if (!param || !key_accepts(param->desc, value)) return false;
    if (!param->desc->drawing && !continues) begin_edit(&app->document);
    return set_parameter(&app->document, param, value);
}

bool silt_app_import_preset(App *app, const char *path) {
    begin_edit(&app->document);
    if (!silt_import_preset(app->document.world, path)) return false;
    app->document.picture.is_plain = false;
    world_edited(&app->document);
    return true;
}

bool silt_app_autosave_is_due(App *app) {
    return autosave_take_due(&app->document.autosave, app->document.now) && app->document.unsaved;
}

void silt_app_autosaved(App *app, bool written) {
    Document *document = &app->document;
    if (!autosave_record(&document->autosave, written, document->now)) return;
    report_problem(&document->notices, "The world could not be stored. Save it to keep it.");
    title_problem(&document->notices, "Autosave failed");
}

void silt_app_edited(App *app) {
    world_edited(&app->document);
}

void silt_app_saved(App *app) {
    app->document.unsaved = false;
    app->document.autosave.due = 0;
}

bool silt_app_take_stamp(App *app, const char *json) {
    Clip clip;
    if (!stamp_from_json(&clip, json_loads(json, 0, NULL))) {
        announce(&app->document.notices, "That is damaged, or is no stamp");
        return false;
    }
    clipboard_take(&app->clipboard, &clip);
    return start_placing(&app->clipboard);
}
