/* Saves the world where the user says, and keeps any file that would be lost to a write. */
#include "window/app.h"

#include "native/file_guard.h"
#include "native/output.h"

#include <unistd.h>

static const char *objection(App *app, const char *path, bool is_save) {
    const char *saved = app->session.save_path, *at_exit = app->options->save;
    note_inputs_of(app->world);
    if (is_in_user_folder(path, FOLDER_AUTOSAVE)) return "autosaves come and go in that folder";
    if (is_input(path)) return "this window has read it";
    if (!is_save && *saved && same_file(path, saved)) return "it is this world's save";
    bool is_exit_save = is_save && at_exit && same_file(path, at_exit);
    if ((export_names(app->options, path) && !is_exit_save) ||
        (app->gif && same_file(path, app->gif_path)) ||
        (app->csv && same_file(path, app->csv_path)))
        return "another output is going there";
    return NULL;
}

bool may_write(App *app, const char *path, bool is_save) {
    const char *cause = objection(app, path, is_save);
    if (!cause) return true;
    Failure failure;
    cannot_write(&failure, path, "%s; choose another name", cause);
    report_problem(app, failure.text);
    title_problem(app, "The file was not written");
    return false;
}

static void write_save(App *app, const char *path) {
    Session *session = &app->session;
    if (!silt_save(app->world, path)) {
        title_problem(app, "The world was not saved");
        return;
    }
    note_version(path, file_version(path));
    set_save_path(app, path);
    path_stem(session->name, sizeof session->name, session->save_path);
    session->unsaved = false;
    autosave_forget(app);
    announce(app, "Saved %s", path);
}

static bool copy_from(FILE *copy, const void *path) {
    FILE *original = fopen(path, "rbe");
    if (!original) return false;
    char bytes[BUFSIZ];
    bool good = true;
    while (good && !feof(original)) {
        size_t size = fread(bytes, 1, sizeof bytes, original);
        good = !ferror(original) && fwrite(bytes, 1, size, copy) == size;
    }
    fclose(original);
    return good;
}

static bool keep_other_version(App *app, const char *path) {
    char name[NAME_SIZE], kept[PATH_MAX];
    Failure failure = {"cannot keep the other version among the kept worlds"};
    path_stem(name, sizeof name, path);
    if (claim_dated_path(kept, FOLDER_KEPT, name, ".silt")) {
        if (output_write(kept, copy_from, path, &failure)) {
            announce(app, "Kept the other version as %s", kept);
            return true;
        }
        unlink(kept);
    }
    report_problem(app, failure.text);
    title_problem(app, "The world was not saved");
    return false;
}

static void replace_other_version(App *app, const char *path) {
    if (!file_version(path) || keep_other_version(app, path)) write_save(app, path);
}

void save_world(App *app, const char *path) {
    if (!may_write(app, path, true)) return;
    if (!has_changed(path)) {
        write_save(app, path);
        return;
    }
    Question question = {.title = "That file has changed on disk",
                         .yes = "Replace",
                         .no = "Cancel",
                         .risky = true,
                         .then = replace_other_version};
    snprintf(question.path, sizeof question.path, "%s", path);
    snprintf(question.text, sizeof question.text,
             "Something else has written %.800s since this window last saw it. If you replace it, "
             "that version is kept under Scenes.",
             path);
    ask(app, &question);
}

void set_save_path(App *app, const char *path) {
    Session *session = &app->session;
    if (path != session->save_path)
        snprintf(session->save_path, sizeof session->save_path, "%s", path);
    if (*path && app->options->save && same_file(path, app->options->save))
        session->exit_save_holder = session->worlds_opened;
}

void spare_saves_at_exit(const App *app) {
    const Session *session = &app->session;
    const char *at_exit = app->options->save;
    if (session->exit_save_holder && session->exit_save_holder != session->worlds_opened)
        note_input(at_exit);
    if (!at_exit || !same_file(at_exit, session->save_path)) note_input(session->save_path);
}
