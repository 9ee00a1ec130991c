/* The open world: editing it, moving through its time, and whether it holds unsaved work. */
#ifndef APP_DOCUMENT_H
#define APP_DOCUMENT_H

#include "app/autosave.h"
#include "app/notices.h"
#include "app/pace.h"
#include "app/picture.h"
#include "app/text.h"

enum { MOST_FINISHED_QUESTS = 256 };

typedef struct Document {
    SiltWorld *world;
    char name[NAME_SIZE];
    double now;   /* seconds on a steady clock, which the front end sets */
    bool unsaved; /* it holds work that is in no file of the user's */
    bool changed; /* for the front end to clear when it draws */
    bool quest_was_met;
    char finished_quests[MOST_FINISHED_QUESTS][NAME_SIZE]; /* by the names of their scenes */
    size_t finished_count;
    Notices notices;
    Pace pace;
    Picture picture;
    AutosaveTimer autosave;
} Document;

/* Whether it is seen through a camera, as the volume is, and not flat. */
bool has_camera(const SiltWorld *world);
double tick_seconds(const SiltWorld *world);
/* As minutes and seconds: "1:05.3". */
void format_time(const SiltWorld *world, char *text, size_t size, uint64_t tick);

/* Pauses, and asks for a tick of the history. The move is made by finish_seek(), so that a drag
 * costs one seek a frame. */
void seek_to(Document *document, uint64_t tick);
/* Returns whether the world moved. */
bool finish_seek(Document *document);
/* The tick that is being sought, or else the world's. */
uint64_t shown_tick(const Document *document);

/* Call before an edit, so that Undo comes back to here. */
void begin_edit(Document *document);
/* Runs a step and frees its text. */
bool run_step(Document *document, Text *step);
/* Call after anything but a tick has changed the world. */
void world_edited(Document *document);
/* Goes on to the next field that is worth viewing, and from the last back to matter. */
void show_next_field(Document *document);

#endif
