/* Saves the world where the user says, and keeps any file that would be lost to a write. */
#include "window/saving.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "native/file_guard.h"
#include "native/folders.h"
#include "native/output.h"

static const char *why_not_writable(Session *session, const char *path, bool is_save) {
    Capture *capture = &session->capture;
    const char *saved = session->save_path, *at_exit = session->options->save;
    note_inputs_of(session->document->world);
    if (is_in_user_folder(path, FOLDER_AUTOSAVE)) return "autosaves come and go in that folder";
    if (is_input(path)) return "this window has read it";
    if (!is_save && *saved && same_file(path, saved)) return "it is this world's save";
    bool is_exit_save = is_save && at_exit && same_file(path, at_exit);
    if ((export_names(session->options, path) && !is_exit_save) ||
        (capture->gif && same_file(path, capture->gif_path)) ||
        (capture->csv && same_file(path, capture->csv_path)))
        return "another output is going there";
    return NULL;
}

bool may_write(Session *session, const char *path, bool is_save) {
    const char *cause = why_not_writable(session, path, is_save);
    if (!cause) return true;
    Failure failure;
    cannot_write(&failure, path, "%s; choose another name", cause);
    report_problem(&session->document->notices, failure.text);
    title_problem(&session->document->notices, "The file was not written");
    return false;
}

static void write_save(Session *session, const char *path) {
    Document *document = session->document;
    if (!silt_save(document->world, path)) {
        title_problem(&document->notices, "The world was not saved");
        return;
    }
    note_version(path, file_version(path));
    set_save_path(session, path);
    file_stem(document->name, sizeof document->name, session->save_path);
    document->unsaved = false;
    autosave_forget(&session->recovery);
    announce(&document->notices, "Saved %s", path);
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

static bool keep_other_version(Session *session, const char *path) {
    Notices *notices = &session->document->notices;
    char name[NAME_SIZE], kept[PATH_MAX];
    Failure failure = {"cannot keep the other version among the kept worlds"};
    file_stem(name, sizeof name, path);
    if (claim_dated_path(kept, FOLDER_KEPT, name, ".silt")) {
        if (output_write(kept, copy_from, path, &failure)) {
            announce(notices, "Kept the other version as %s", kept);
            return true;
        }
        unlink(kept);
    }
    report_problem(notices, failure.text);
    title_problem(notices, "The world was not saved");
    return false;
}

static void replace_other_version(void *session, const char *path) {
    if (!file_version(path) || keep_other_version(session, path)) write_save(session, path);
}

void save_world(Session *session, const char *path) {
    if (!may_write(session, path, true)) return;
    if (!has_changed(path)) {
        write_save(session, path);
        return;
    }
    Question question = {.title = "That file has changed on disk",
                         .yes = "Replace",
                         .no = "Cancel",
                         .risky = true,
                         .then = replace_other_version,
                         .user = session};
    snprintf(question.path, sizeof question.path, "%s", path);
    snprintf(question.text, sizeof question.text,
             "Something else has written %.800s since this window last saw it. If you replace it, "
             "that version is kept under Scenes.",
             path);
    ask(session->dialog, &question);
}

void set_save_path(Session *session, const char *path) {
    if (path != session->save_path)
        snprintf(session->save_path, sizeof session->save_path, "%s", path);
    if (*path && session->options->save && same_file(path, session->options->save))
        session->exit_save_holder = session->worlds_opened;
}

void spare_saves_at_exit(const Session *session) {
    const char *at_exit = session->options->save;
    if (session->exit_save_holder && session->exit_save_holder != session->worlds_opened)
        note_input(at_exit);
    if (!at_exit || !same_file(at_exit, session->save_path)) note_input(session->save_path);
}
