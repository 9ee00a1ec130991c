/* The material editor's pack in the user's folder: finding, writing and loading it. */
#include "window/edits_file.h"

#include <unistd.h>

#include "native/folders.h"
#include "native/output.h"

enum { MOST_PACKS = 99 };

static bool numbered_path(char *path, const char *folder, int number) {
    char name[32];
    snprintf(name, sizeof name, "edits_%02d.yaml", number);
    return join_path(path, folder, name);
}

void edits_close(EditsFile *file) {
    edits_free(&file->edits);
    SDL_free(file->text);
    file->text = NULL;
}

/* Packs load in the order of their names, so the last has the last word. */
bool edits_open(EditsFile *file, Session *session) {
    Notices *notices = &session->document->notices;
    char folder[PATH_MAX];
    edits_close(file);
    if (session->options->world.no_user_folders || !user_folder(FOLDER_PACKS, folder)) {
        report_problem(notices,
                       "the editor needs your pack folder, which is left out or cannot be made");
        return false;
    }
    int number = MOST_PACKS;
    while (number && !(numbered_path(file->path, folder, number) && access(file->path, F_OK) == 0))
        number--;
    file->text = number ? SDL_LoadFile(file->path, NULL) : NULL;
    if (file->text && edits_read(&file->edits, file->text)) return true;
    edits_close(file);
    if (number < MOST_PACKS && numbered_path(file->path, folder, number + 1)) return true;
    report_problem(notices, "there is no name left for another pack of edits");
    return false;
}

static bool write_text(FILE *file, const void *text) {
    return fputs(text, file) >= 0;
}

static bool is_as_last_seen(const EditsFile *file) {
    char *text = SDL_LoadFile(file->path, NULL);
    bool same = file->text ? text && strcmp(text, file->text) == 0 : access(file->path, F_OK) != 0;
    SDL_free(text);
    return same;
}

static void write_and_reload(const EditsFile *file, App *app) {
    char id[NAME_SIZE];
    Text yaml = {0};
    Failure failure = {"out of memory"};
    file_stem(id, sizeof id, file->path);
    edits_write(&file->edits, id, &yaml);
    bool written =
        *text_string(&yaml) && output_write(file->path, write_text, text_string(&yaml), &failure);
    text_free(&yaml);
    if (written && app_reload(app, NULL)) {
        announce(&app->document.notices, "Kept the edit in %s", file->path);
        return;
    }
    if (written && file->text) written = output_write(file->path, write_text, file->text, &failure);
    else if (written) unlink(file->path);
    if (!written) report_problem(&app->document.notices, failure.text);
    silt_files_changed(app->document.world); /* or a reload would take the message away */
}

void edits_apply(EditsFile *file, Session *session) {
    if (!file->edits.changed) return;
    if (is_as_last_seen(file)) write_and_reload(file, session->app);
    else
        announce(&session->document->notices,
                 "%s was changed elsewhere, and is left as it is. Make that edit again.",
                 file->path);
    if (!edits_open(file, session)) session->sidebar->edits_material = false;
}
