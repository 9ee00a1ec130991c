/* The whole of app/ through numbers and strings alone, for a caller in another language, such as a
 * page that reaches it through Emscripten. Nothing here takes a struct or calls back.
 *
 *     App *app = silt_app_new();
 *     silt_app_open(app, "volcano", NULL);
 *     silt_app_resize(app, 800, 450, 1);
 *     for each frame:
 *         silt_app_begin_frame(app, seconds());
 *         while (silt_app_tick_if_due(app, seconds())) continue;
 *         show silt_app_pixels(app) where silt_app_state(app) says
 *
 * Times are seconds on any steady clock. Places are points from the top left of the world's area.
 * Until a world is open, call only the functions in the first group. A `char *` that is given back
 * is JSON, to free(), or NULL if memory ran out. */
#ifndef APP_API_H
#define APP_API_H

#include "silt/silt.h"

typedef struct App App;

/* ---- Starting ---- */

App *silt_app_new(void);
void silt_app_delete(App *app);
/* Takes what silt_app_preferences() gave on an earlier run. Call it before the first world opens.
 */
void silt_app_restore_preferences(App *app, const char *json);
/* A scene's name or file, or a save, with one more pack unless that is NULL. A failure leaves the
 * open world as it is, and says why in the state's `problem`. Keep any unsaved work first. */
bool silt_app_open(App *app, const char *scene, const char *pack);
/* The same at another size, where 0 is the scene's own, and with placeholders for what a save
 * lacks. `settings` is a JSON list of "NAME=VALUE". */
bool silt_app_open_sized(App *app, const char *scene, const char *pack, int width, int height,
                         int depth, const char *settings);
/* {unsaved, message, problem, problem_title}; and, once a world is open, {tick, first_tick,
 * last_tick, paused, speed, tool, material, brush, color, picture: [width, height], place: [x, y,
 * width, height]}, where `place` is that of the picture in the area. */
char *silt_app_state(App *app);
/* [{action, name, repeats, label, icon, keys, help}], where `action` is the number for
 * silt_app_do(). One with no `name` is the window's alone. */
char *silt_app_actions(void);
/* {name: path}, where a path is written as the `icon` of a SiltToolDesc is. */
char *silt_app_icons(void);

/* ---- The world ---- */

/* For the calls of silt.h, such as silt_save(). Opening or reloading replaces it. */
SiltWorld *silt_app_world(App *app);
/* Reads the content again, and keeps the matter. */
bool silt_app_reload(App *app);
/* The same with one more pack, which is part of the world from then on. */
bool silt_app_add_pack(App *app, const char *pack);
/* Undo and rewind keep no more than this, until the world is replaced. */
bool silt_app_limit_history(App *app, double bytes);
/* Takes the state's `problem` away. */
void silt_app_dismiss(App *app);
/* `density` is pixels to a point. */
void silt_app_resize(App *app, double width, double height, double density);
void silt_app_begin_frame(App *app, double now);
bool silt_app_tick_if_due(App *app, double now);
/* 0xRRGGBB in the low bits, rows first, with no gaps. They last until the next call. */
const uint32_t *silt_app_pixels(App *app);
/* Takes effect with the next frame. */
void silt_app_seek(App *app, double tick);
/* False if the action is for the caller to do. */
bool silt_app_do(App *app, int action);

/* ---- What is shown beside the picture, and over it ---- */

/* {name, about, view, size, ticks, is_quest, is_experiment, steps: [{text, parameters, tools,
 * materials}]}: the open scene, and its guide with the names that each step gives. */
char *silt_app_scene(App *app);
/* {stale, cell, field, rate, tick_seconds, smooth, selected, recent: [name], marks: [mark]}, and in
 * a quest {quest: {task, met, held, goals: [{about, figure, progress}]}}. `stale` is whether the
 * picture is out of date, `cell` says what is under the pointer, and `rate` is the share of the
 * speed that is reached. A mark is {shape, at, label}: a "box" at [x, y, width, height], a "circle"
 * or "crosshair" at [x, y, radius], or a "line" at [x0, y0, x1, y1, radius]. */
char *silt_app_overlay(App *app);

/* ---- Input: kinds, buttons, keys and modifiers are the numbers in input.h ---- */

/* A move, a press or a release. */
void silt_app_pointer(App *app, int kind, double x, double y, int button, unsigned modifiers,
                      bool by_finger);
void silt_app_wheel(App *app, double x, double y, double notches, unsigned modifiers);
/* For each move of two fingers: their midpoint, and their distance over what it was last time. */
void silt_app_pinch(App *app, double x, double y, double factor);
void silt_app_end_pinch(App *app);
/* Returns whether the world used the key. */
bool silt_app_key(App *app, int key, bool down, bool repeat, unsigned modifiers);
void silt_app_escape(App *app);

/* ---- Tools, materials and parameters ----
 *
 * A control is {name, help, unit, type, min, max, power, value}, with `choices` if its type is
 * "choice". `power` is that of the slider's scale in slider.h. A call that sets something gives
 * false, and changes nothing, for a name that is not on offer or a value that is out of range. */

/* [{name, help, icon, keys, group, has_brush, has_material, has_color, options: [control]}] */
char *silt_app_tools(App *app);
/* [{name, about, category, color, file}]: the best matches first, or with "" the whole palette. */
char *silt_app_materials(App *app, const char *search);
/* [control, with label, owner and drawing], for those that suit the view. */
char *silt_app_parameters(App *app);
bool silt_app_choose_tool(App *app, const char *name);
bool silt_app_choose_material(App *app, const char *name);
/* The width is in cells, and the colour 0xRRGGBB. */
bool silt_app_set_brush(App *app, double width, double color);
/* All or nothing, as one step to undo. */
bool silt_app_import_preset(App *app, const char *path);
/* Of the chosen tool. */
bool silt_app_set_option(App *app, const char *name, double value);
/* With `continues`, as for all but the first value of a drag, it shares the last step to undo. */
bool silt_app_set_parameter(App *app, const char *name, double value, bool continues);

/* ---- What the caller stores ---- */

/* Gives true once for each time that unsaved work should be stored. Then say how that went. */
bool silt_app_autosave_is_due(App *app);
void silt_app_autosaved(App *app, bool written);
/* The caller has changed the world through silt.h, or has other work that is unsaved. */
void silt_app_edited(App *app);
/* The user has saved the world. */
void silt_app_saved(App *app);
char *silt_app_preferences(App *app);
/* The selection as a stamp; NULL, with a message, if there is none. */
char *silt_app_stamp(App *app);
/* Takes a stamp in hand, for a click to put down. */
bool silt_app_take_stamp(App *app, const char *json);

#endif
