/* The files that the command line asks the window for. */
#include "window/outputs.h"

#include <inttypes.h>
#include <silt/device.h>

#include "window/saving.h"

void announce_recording(Document *document, const char *path) {
    SiltWorld *world = document->world;
    announce(&document->notices, "Recorded up to tick %" PRIu64 ", hash %016" PRIx64 "%s, in %s%s",
             silt_state(world)->tick, silt_hash(world),
             strcmp(silt_device(world), "gpu") == 0 ? " on this GPU alone" : "", path,
             silt_recording_parts(world) > 1 ? ". Its earlier parts are beside it." : "");
}

bool exports_start(Session *session) {
    const Options *options = session->options;
    if (options->show) view_field(&session->document->picture, options->show);
    return (!options->gif || start_gif(&session->capture, options->gif, options->scale,
                                       options->show, options->every)) &&
           (!options->csv || start_csv(&session->capture, options->csv, options->every));
}

bool exports_end(Session *session) {
    const Options *options = session->options;
    Document *document = session->document;
    finish_seek(document);
    spare_saves_at_exit(session);
    capture_finish(&session->capture);
    bool written = export_last_state(document->world, options);
    if (options->save && written) document->unsaved = false;
    else if (options->save) keep_unsaved_work(document);
    /* Last, so that its parts take no name that another output is about to. */
    bool recorded =
        !options->record || export_work(document->world, options->record, silt_write_recording);
    if (options->record && recorded) announce_recording(document, options->record);
    return recorded && written && !session->capture.failed;
}
