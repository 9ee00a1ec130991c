/* Which world is open in the window: opening, running, reloading and leaving it. */
#include "window/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "native/console.h"
#include "native/file_guard.h"
#include "native/folders.h"
#include "window/saving.h"
#include "window/stopping.h"

static const double LOOK_INTERVAL_SECONDS = 0.5;

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user;
    (void)diagnostic;
}

/* The command line's size, seed and settings belong to its own scene alone. */
SiltWorldDesc session_desc(const Session *session, const char *scene) {
    const SiltWorldDesc *given = &session->options->world;
    return (SiltWorldDesc){.size = sizeof(SiltWorldDesc),
                           .scene = {.path = scene},
                           .packs = session->packs,
                           .pack_count = session->pack_count,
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
static SiltWorld *load(Session *session, SiltWorldDesc desc) {
    Notices *notices = &session->document->notices;
    desc.reporter = notices_reporter(notices);
    desc.stopper = stopper_of(session);
    *notices->problem = '\0';
    SiltWorld *world = silt_open(&desc);
    if (world) return world;
    title_problem(notices, "That could not be opened");
    if (!has_extension(desc.scene.path, ".silt")) return NULL;
    desc.placeholders = notices->muted = true;
    world = silt_open(&desc);
    notices->muted = false;
    if (world) title_problem(notices, "Opened with placeholders for what is missing");
    return world;
}

/* The version is that of the file from before it was read. */
static void begin_with(Session *session, SiltWorld *world, const char *scene, uint64_t version) {
    Document *document = session->document;
    snprintf(session->scene, sizeof session->scene, "%s", scene);
    bool is_save = has_extension(scene, ".silt");
    bool is_kept = is_save && is_in_user_folder(scene, FOLDER_KEPT);
    bool is_autosave = is_save && is_in_user_folder(scene, FOLDER_AUTOSAVE);
    session->worlds_opened++;
    if (is_save) note_version(scene, version);
    set_save_path(session, is_save && !is_kept && !is_autosave ? scene : "");
    file_stem(document->name, sizeof document->name, scene);
    if (is_kept) drop_date(document->name);
    document->unsaved = is_autosave; /* the window that wrote it will delete it */
    document->pace.paused |= is_save;
    if (document->world) note_inputs_of(document->world);
    app_begin_world(session->app, world);
    sidebar_suit_world(session->sidebar, world, is_save);
}

bool session_start(Session *session) {
    const SiltWorldDesc *given = &session->options->world;
    for (size_t i = 0; i < given->pack_count; i++)
        if (!remember_pack(session, given->packs[i].path)) return false;
    uint64_t version = file_version(given->scene.path);
    SiltWorld *world = load(session, *given);
    if (!world) return false;
    silt_keep_recording(world, NULL);
    begin_with(session, world, given->scene.path, version);
    if (!session->options->scene_given) session->sidebar->tab = TAB_MATERIALS;
    return true;
}

void session_end(Session *session) {
    hands_close(session->hands);
    for (size_t i = 0; i < session->pack_count; i++) free((char *)session->packs[i].path);
    free(session->packs);
}

static void ask_to_discard(Session *session, const char *path, void (*then)(void *, const char *)) {
    Question question = {.title = "This world could not be kept",
                         .yes = "Lose it",
                         .no = "Go back",
                         .risky = true,
                         .then = then,
                         .user = session};
    snprintf(question.text, sizeof question.text,
             "It has changes that are in no file. Go back to save it somewhere else.");
    snprintf(question.path, sizeof question.path, "%s", path);
    ask(session->dialog, &question);
}

static void discard_and_open(void *user, const char *scene) {
    Session *session = user;
    session->document->unsaved = false;
    open_sized_scene(session, scene, session->asked_size);
}

void open_scene(Session *session, const char *scene) {
    open_sized_scene(session, scene, (WorldSize){0});
}

void open_sized_scene(Session *session, const char *scene, WorldSize size) {
    Document *document = session->document;
    uint64_t version = file_version(scene);
    SiltWorldDesc desc = session_desc(session, scene);
    desc.width = size.width;
    desc.height = size.height;
    desc.depth = size.depth;
    SiltWorld *world = load(session, desc);
    if (!world) return;
    bool kept = document->unsaved;
    if (!keep_unsaved_work(document)) {
        silt_close(world);
        session->asked_size = size;
        ask_to_discard(session, scene, discard_and_open);
        return;
    }
    if (!silt_keep_recording(world, session->options->record ? document->world : NULL)) {
        silt_close(world);
        title_problem(&document->notices, "Not opened: the recording so far could not be kept");
        return;
    }
    capture_finish(&session->capture);
    autosave_forget(&session->recovery);
    begin_with(session, world, scene, version);
    if (session->options->reduced_motion) document->pace.paused = true;
    announce(&document->notices, "Opened %s%s", document->name,
             kept ? ". The world that you left is kept under Scenes." : "");
}

static void restore_world(void *user, const char *path) {
    Session *session = user;
    open_scene(session, path);
    session->document->pace.paused = true;
}

static void offer_orphan(void *user, const char *name, const char *path) {
    Session *session = user;
    Question question = {.title = "Restore your world?",
                         .yes = "Restore",
                         .no = "Not now",
                         .then = restore_world,
                         .user = session};
    snprintf(question.path, sizeof question.path, "%s", path);
    snprintf(question.text, sizeof question.text,
             "Silt stopped before “%s” was saved. Either way, it is kept under Scenes.", name);
    if (session->dialog->kind == DIALOG_NONE) ask(session->dialog, &question);
}

void offer_crashed_work(Session *session) {
    recover_orphans(offer_orphan, session);
}

void session_tick(Session *session) {
    finish_seek(session->document);
    hands_feed(session->hands, session->document->world);
    app_tick(session->app);
    capture_sample(&session->capture);
}

void session_advance(Session *session) {
    app_begin_frame(session->app);
    if (!is_running(&session->document->pace)) hands_drain(session->hands);
    while (pace_take_tick(&session->document->pace, tick_seconds(session->document->world), now()))
        session_tick(session);
}

void open_listed_scene(Session *session, const char *name, const char *file) {
    if (strcmp(file, session->scene) == 0) remember_pack(session, file);
    open_scene(session, name);
}

static void discard_and_quit(void *user, const char *path) {
    Session *session = user;
    (void)path;
    session->quitting = true;
}

/* Asked a second time, it goes, so that a signal can always end it. */
void request_quit(Session *session) {
    bool saved_at_exit = session->options->save != NULL;
    bool insisted = session->asked_to_quit && session->dialog->kind == DIALOG_QUESTION;
    session->asked_to_quit = true;
    if (saved_at_exit || keep_unsaved_work(session->document) || insisted) session->quitting = true;
    else ask_to_discard(session, "", discard_and_quit);
}

static bool reload(App *app, const char *extra_pack) {
    note_inputs_of(app->document.world);
    return app_reload(app, extra_pack);
}

void reload_if_changed(Session *session) {
    if (session->document->now < session->next_look) return;
    session->next_look = session->document->now + LOOK_INTERVAL_SECONDS;
    if (silt_files_changed(session->document->world) && reload(session->app, NULL))
        announce(&session->document->notices, "Reloaded");
}

static bool holds_scene(Session *session, const char *path) {
    if (is_folder(path)) return false;
    SiltWorldDesc desc = session_desc(session, path);
    desc.stopper = stopper_of(session);
    SiltWorld *world = silt_open(&desc);
    if (world) silt_close(world);
    return world != NULL;
}

static void open_picture(Document *document, const char *path) {
    Text command = {0};
    text_add(&command, "picture: {fit: true, file: ");
    text_quote(&command, path);
    text_add(&command, "}");
    begin_edit(document);
    if (!run_step(document, &command)) return;
    note_input(path);
    announce(&document->notices, "Turned the picture into matter");
}

static void open_preset(Document *document, const char *path) {
    begin_edit(document);
    if (!silt_import_preset(document->world, path)) return;
    world_edited(document);
    announce(&document->notices, "Applied the preset %s", path);
}

void open_anything(Session *session, const char *path) {
    if (has_extension(path, ".png")) {
        open_picture(session->document, path);
    } else if (has_extension(path, ".json")) {
        open_preset(session->document, path);
    } else if (has_extension(path, ".silt") || holds_scene(session, path)) {
        open_scene(session, path);
    } else if (reload(session->app, path)) {
        remember_pack(session, path);
        announce(&session->document->notices, "Loaded the pack %s", path);
    }
}
