/* Which world is open: opening, saving and reloading it, and sending it commands. */
#include "window/app.h"

#include "native/file_guard.h"

static const double LOOK_INTERVAL_SECONDS = 0.5, AUTOSAVE_AFTER_EDIT_SECONDS = 2;

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user;
    (void)diagnostic;
}

/* The command line's size, seed and settings belong to its own scene alone. */
SiltWorldDesc session_desc(const App *app, const char *scene) {
    const SiltWorldDesc *given = &app->options->world;
    return (SiltWorldDesc){.size = sizeof(SiltWorldDesc),
                           .scene = {.path = scene},
                           .packs = app->session.packs,
                           .pack_count = app->session.pack_count,
                           .plugins = given->plugins,
                           .plugin_count = given->plugin_count,
                           .threads = given->threads,
                           .simd = given->simd,
                           .no_sleep = given->no_sleep,
                           .no_user_folders = given->no_user_folders,
                           .allow_read = given->allow_read,
                           .allow_read_count = given->allow_read_count,
                           .reporter = {ignore, NULL}};
}

static bool remember_pack(Session *session, const char *path) {
    for (size_t i = 0; i < session->pack_count; i++)
        if (strcmp(session->packs[i].path, path) == 0) return true;
    SiltSource *packs = realloc(session->packs, (session->pack_count + 1) * sizeof *packs);
    if (!packs) return false;
    session->packs = packs;
    packs[session->pack_count] = (SiltSource){.path = strdup(path)};
    return packs[session->pack_count].path && ++session->pack_count;
}

/* A save whose packs are missing opens with placeholders, under the message that names them. */
static SiltWorld *load(App *app, SiltWorldDesc desc) {
    desc.reporter = notices_reporter(app);
    desc.stopper = stopper_of(app);
    *app->notices.problem = '\0';
    SiltWorld *world = silt_open(&desc);
    if (world) return world;
    title_problem(app, "That could not be opened");
    if (!has_extension(desc.scene.path, ".silt")) return NULL;
    desc.placeholders = app->notices.muted = true;
    world = silt_open(&desc);
    app->notices.muted = false;
    if (world) title_problem(app, "Opened with placeholders for what is missing");
    return world;
}

static void adopt(App *app, SiltWorld *world) {
    if (app->world) {
        note_inputs_of(app->world);
        silt_close(app->world);
    }
    app->world = world;
    silt_keep_history(world, HISTORY_BUDGET_BYTES);
    app->stage.picture_is_current = app->stage.picture_is_plain = false;
    app->tools.active = app->pace.seeking = false;
    app->dirty = true;
    shelf_stock(app);
    plot_free(app);
    plot_sample(app);
}

/* The version is that of the file from before it was read. */
static void begin_with(App *app, SiltWorld *world, const char *scene, uint64_t version) {
    Session *session = &app->session;
    snprintf(session->scene, sizeof session->scene, "%s", scene);
    bool is_save = has_extension(scene, ".silt");
    bool is_kept = is_save && is_in_user_folder(scene, FOLDER_KEPT);
    bool is_autosave = is_save && is_in_user_folder(scene, FOLDER_AUTOSAVE);
    session->worlds_opened++;
    if (is_save) note_version(scene, version);
    set_save_path(app, is_save && !is_kept && !is_autosave ? scene : "");
    path_stem(session->name, sizeof session->name, scene);
    if (is_kept) drop_date(session->name);
    session->unsaved = is_autosave; /* the window that wrote it will delete it */
    app->pace.paused |= is_save;
    adopt(app, world);
    const SiltState *state = silt_state(world);
    app->tools.at = (Cell){state->width / 2, state->height / 2};
    app->orbit = (Orbit){0};
    app->stage.zoom = 1;
    app->stage.focus = (Point){0.5, 0.5};
    *app->stage.field = '\0';
    app->clipboard.selection = (SiltRect){0};
    memset(app->tab_scrolls, 0, sizeof app->tab_scrolls);
    follow_guide(app);
    quest_begin(app);
    if (!is_save && is_experiment(world, silt_scene(world)->guide)) app->tab = TAB_GUIDE;
    else if (app->tab == TAB_GUIDE) app->tab = TAB_MATERIALS;
    if (has_camera(app) && app->tab == TAB_MATERIALS) app->tab = TAB_RULES;
}

bool session_start(App *app) {
    const SiltWorldDesc *given = &app->options->world;
    for (size_t i = 0; i < given->pack_count; i++)
        if (!remember_pack(&app->session, given->packs[i].path)) return false;
    uint64_t version = file_version(given->scene.path);
    SiltWorld *world = load(app, *given);
    if (!world) return false;
    silt_keep_recording(world, NULL);
    begin_with(app, world, given->scene.path, version);
    if (!app->options->scene_given) app->tab = TAB_MATERIALS;
    return true;
}

void session_end(App *app) {
    if (app->world) silt_close(app->world);
    for (size_t i = 0; i < app->session.pack_count; i++) free((char *)app->session.packs[i].path);
    free(app->session.packs);
}

static void ask_to_discard(App *app, const char *path, void (*then)(App *, const char *)) {
    Question question = {.title = "This world could not be kept",
                         .yes = "Lose it",
                         .no = "Go back",
                         .risky = true,
                         .then = then};
    snprintf(question.text, sizeof question.text,
             "It has changes that are in no file. Go back to save it somewhere else.");
    snprintf(question.path, sizeof question.path, "%s", path);
    ask(app, &question);
}

static void discard_and_open(App *app, const char *scene) {
    app->session.unsaved = false;
    open_scene(app, scene);
}

void open_scene(App *app, const char *scene) {
    uint64_t version = file_version(scene);
    SiltWorld *world = load(app, session_desc(app, scene));
    if (!world) return;
    bool kept = app->session.unsaved;
    if (!keep_unsaved_work(app)) {
        silt_close(world);
        ask_to_discard(app, scene, discard_and_open);
        return;
    }
    if (!silt_keep_recording(world, app->options->record ? app->world : NULL)) {
        silt_close(world);
        title_problem(app, "Not opened: the recording so far could not be kept");
        return;
    }
    exports_finish(app);
    autosave_forget(app);
    begin_with(app, world, scene, version);
    if (app->options->reduced_motion) app->pace.paused = true;
    announce(app, "Opened %s%s", app->session.name,
             kept ? ". The world that you left is kept under Scenes." : "");
}

void restore_world(App *app, const char *path) {
    open_scene(app, path);
    app->pace.paused = true;
}

void open_listed_scene(App *app, const char *name, const char *file) {
    if (strcmp(file, app->session.scene) == 0) remember_pack(&app->session, file);
    open_scene(app, name);
}

static void discard_and_quit(App *app, const char *path) {
    (void)path;
    app->quitting = true;
}

/* Asked a second time, it goes, so that a signal can always end it. */
void request_quit(App *app) {
    bool saved_at_exit = app->options->save != NULL;
    bool insisted = app->asked_to_quit && app->dialog == DIALOG_QUESTION;
    app->asked_to_quit = true;
    if (saved_at_exit || keep_unsaved_work(app) || insisted) app->quitting = true;
    else ask_to_discard(app, "", discard_and_quit);
}

static bool reload(App *app, const char *extra_pack) {
    *app->notices.problem = '\0';
    app->dirty = true;
    SiltWorld *world = silt_reload(app->world, extra_pack);
    if (world) adopt(app, world);
    else title_problem(app, "Not loaded: the world runs on under the old rules");
    return world != NULL;
}

void reload_if_changed(App *app) {
    if (app->ui.now < app->session.next_look) return;
    app->session.next_look = app->ui.now + LOOK_INTERVAL_SECONDS;
    if (silt_files_changed(app->world) && reload(app, NULL)) announce(app, "Reloaded");
}

static bool holds_scene(App *app, const char *path) {
    if (is_folder(path)) return false;
    SiltWorldDesc desc = session_desc(app, path);
    desc.stopper = stopper_of(app);
    SiltWorld *world = silt_open(&desc);
    if (world) silt_close(world);
    return world != NULL;
}

static void open_picture(App *app, const char *path) {
    Words command = {0};
    words_add(&command, "picture: {fit: true, file: ");
    words_quote(&command, path);
    words_add(&command, "}");
    begin_edit(app);
    if (!run_step(app, &command)) return;
    note_input(path);
    announce(app, "Turned the picture into matter");
}

static void open_preset(App *app, const char *path) {
    begin_edit(app);
    if (!silt_import_preset(app->world, path)) return;
    world_edited(app);
    announce(app, "Applied the preset %s", path);
}

void open_anything(App *app, const char *path) {
    if (has_extension(path, ".png")) {
        open_picture(app, path);
    } else if (has_extension(path, ".json")) {
        open_preset(app, path);
    } else if (has_extension(path, ".silt") || holds_scene(app, path)) {
        open_scene(app, path);
    } else if (reload(app, path)) {
        remember_pack(&app->session, path);
        announce(app, "Loaded the pack %s", path);
    }
}

void begin_edit(App *app) {
    pace_settle(app);
    silt_mark_undo(app->world);
}

void world_edited(App *app) {
    app->session.unsaved = app->dirty = true;
    app->stage.picture_is_current = false;
    autosave_soon(app, AUTOSAVE_AFTER_EDIT_SECONDS);
}

bool run_step(App *app, Words *step) {
    const char *text = words_text(step);
    if (!*text) report_problem(app, "out of memory");
    bool done = *text && silt_command(app->world, text);
    words_free(step);
    if (done) world_edited(app);
    return done;
}
