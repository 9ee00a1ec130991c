/* The files that commands have read. Each is known by a name made from its bytes, under which a
 * save or a recording finds it again when the file itself has moved or changed. */
#ifndef SILT_FILES_H
#define SILT_FILES_H

#include "modules/save/blob.h"
#include "world/world.h"

enum { FILE_LIMIT_BYTES = 1 << 30, FILE_NAME_BYTES = sizeof "attached-0123456789abcdef" };

typedef struct Attachment {
    struct Attachment *next;
    Blob *blob; /* not packed */
    char name[FILE_NAME_BYTES];
    bool by_scene;  /* a scene's step read it, and gets the same bytes each time */
    bool marked;    /* a step that is being written out names it */
    bool transient; /* it came from the program's memory, and goes once nothing holds its blob */
    char path[];
} Attachment;

typedef struct Files {
    Attachment *newest;
    bool live;                /* a silt_command() is running, which reads the disk afresh */
    bool read_lately;         /* by that command */
    const Attachment *lately; /* what files_read() last gave, in that command; or NULL */
    size_t lent_bytes;        /* since transient files were last swept */
} Files;

/* Holds the blob. NULL if there is no memory. */
Attachment *files_add(Files *files, const char *path, Blob *blob);
/* The same for bytes that the program gives for one command. */
const Attachment *files_lend(Files *files, Blob *blob);
/* What a checked path stands for, read from the disk if need be and if whoever gave it may. On
 * failure errno says why. */
Attachment *files_get(Files *files, const SiltValue *given);
/* Whether a file is of the kind that a step reads. No other is ever carried. */
bool files_suit(const Attachment *file, const Step *step);
void files_unmark(Files *files);
void files_free(Files *files);

/* The bytes of the file that a command's SILT_PATH argument names, or NULL with a report. They last
 * as long as the world, which carries them into its saves and recordings. */
const void *files_read(SiltWorld *world, const SiltValue *file, size_t *size);
/* Reads a step's file ahead of the step, and reports if it is missing or of the wrong kind. */
bool files_check_step(SiltWorld *world, const Step *step);

#endif
