/* The files that the window writes: saves, pictures, animations, tables, recordings and presets. */
#include "window/app.h"

#include "native/file_guard.h"

#include <inttypes.h>

enum { PICTURE_SIDE_PIXELS = 1280, ANIMATION_SIDE_PIXELS = 640 };

static bool told(App *app, bool written, const Failure *failure) {
    if (written) return true;
    report_problem(app, failure->text);
    title_problem(app, "The file was not written");
    return false;
}

/* That of --scale, or else the largest whole one that keeps the picture within a side. */
static int scale_within(const App *app, int side) {
    int width, height;
    silt_picture_size(app->world, &width, &height);
    return app->options->scale ? app->options->scale : SDL_max(1, side / SDL_max(width, height));
}

static bool write_field_view(App *app, const char *path, int scale, Failure *failure) {
    const SiltImage *picture = &app->stage.picture;
    SiltImage image = {0};
    bool written = image_resize(&image, picture->width * scale, picture->height * scale);
    if (written) silt_scale(app->world, picture, &image);
    else snprintf(failure->text, sizeof failure->text, "out of memory");
    written = written && export_image(&image, path, failure);
    free(image.pixels);
    return written;
}

static void write_picture(App *app, const char *path) {
    Failure failure;
    int scale = scale_within(app, PICTURE_SIDE_PIXELS);
    bool written = *app->stage.field && app->stage.picture.pixels
                       ? write_field_view(app, path, scale, &failure)
                       : export_png(app->world, path, scale, &failure);
    if (told(app, written, &failure)) announce(app, "Wrote %s", path);
}

static bool start_gif(App *app, const char *path, int scale) {
    Failure failure;
    app->gif = gif_start(app->world, path, scale, app->options->every, &failure);
    snprintf(app->gif_path, sizeof app->gif_path, "%s", path);
    if (app->gif) gif_sample(app->gif, app->world);
    return told(app, app->gif, &failure);
}

static bool start_csv(App *app, const char *path) {
    Failure failure;
    app->csv = csv_start(path, app->options->every, &failure);
    snprintf(app->csv_path, sizeof app->csv_path, "%s", path);
    if (app->csv) csv_sample(app->csv, app->world);
    return told(app, app->csv, &failure);
}

static void start_animation(App *app, const char *path) {
    if (start_gif(app, path, scale_within(app, ANIMATION_SIDE_PIXELS)))
        announce(app, "Filming. Press %s to finish.", ACTIONS[DO_ANIMATION].keys);
}

static void start_table(App *app, const char *path) {
    if (start_csv(app, path))
        announce(app, "Counting. Press %s to finish.", ACTIONS[DO_TABLE].keys);
}

static void finish_animation(App *app) {
    Failure failure;
    if (told(app, gif_finish(app->gif, app->world, &failure), &failure))
        announce(app, "Wrote the animation");
    else app->export_failed = true;
    app->gif = NULL;
}

static void finish_table(App *app) {
    Failure failure;
    if (told(app, csv_finish(app->csv, app->world, &failure), &failure))
        announce(app, "Wrote the counts");
    else app->export_failed = true;
    app->csv = NULL;
}

static void announce_recording(App *app, const char *path) {
    announce(app, "Recorded up to tick %" PRIu64 ", hash %016" PRIx64 ", in %s%s",
             silt_state(app->world)->tick, silt_hash(app->world), path,
             silt_recording_parts(app->world) > 1 ? ". Its earlier parts are beside it." : "");
}

static void write_recording(App *app, const char *path) {
    if (silt_write_recording(app->world, path)) announce_recording(app, path);
}

static void write_preset(App *app, const char *path) {
    if (silt_export_preset(app->world, path)) announce(app, "Wrote %s", path);
}

static void browse_saves(App *app, const Errand *errand) {
    char folder[PATH_MAX];
    char *slash = strrchr(app->session.save_path, '/');
    if (slash)
        snprintf(folder, sizeof folder, "%.*s/", (int)(slash - app->session.save_path),
                 app->session.save_path);
    browse(app, errand, slash || user_folder(FOLDER_SAVES, folder) ? folder : NULL);
}

void choose_save(App *app) {
    static const Errand SAVE = {"Save the world", "Save", ".silt", save_world};
    browse_saves(app, &SAVE);
}

void choose_file_to_open(App *app) {
    static const Errand OPEN = {"Open a save, scene, pack, picture or preset", "Open", NULL,
                                open_anything};
    browse(app, &OPEN, NULL);
}

void choose_picture(App *app) {
    static const Errand PICTURE = {"Export a picture", "Export", ".png", write_picture};
    browse(app, &PICTURE, NULL);
}

void toggle_animation(App *app) {
    static const Errand ANIMATION = {"Film an animation from now on", "Start", ".gif",
                                     start_animation};
    if (app->gif) finish_animation(app);
    else browse(app, &ANIMATION, NULL);
}

void toggle_table(App *app) {
    static const Errand TABLE = {"Log counts and probes from now on", "Start", ".csv", start_table};
    if (app->csv) finish_table(app);
    else browse(app, &TABLE, NULL);
}

void choose_recording(App *app) {
    static const Errand RECORDING = {"Export all that you did, as a scene", "Export", ".yaml",
                                     write_recording};
    browse(app, &RECORDING, NULL);
}

void choose_preset(App *app) {
    static const Errand PRESET = {"Export every parameter", "Export", ".json", write_preset};
    browse(app, &PRESET, NULL);
}

bool exports_start(App *app) {
    const Options *options = app->options;
    return (!options->gif || start_gif(app, options->gif, options->scale)) &&
           (!options->csv || start_csv(app, options->csv));
}

void exports_finish(App *app) {
    note_inputs_of(app->world);
    if (app->gif) finish_animation(app);
    if (app->csv) finish_table(app);
}

bool exports_end(App *app) {
    const Options *options = app->options;
    pace_settle(app);
    spare_saves_at_exit(app);
    exports_finish(app);
    bool written = export_last_state(app->world, options);
    if (options->save && written) app->session.unsaved = false;
    else if (options->save) keep_unsaved_work(app);
    /* Last, so that its parts take no name that another output is about to. */
    bool recorded =
        !options->record || export_work(app->world, options->record, silt_write_recording);
    if (options->record && recorded) announce_recording(app, options->record);
    return recorded && written && !app->export_failed;
}
