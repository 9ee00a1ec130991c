/* Packs as text, so that a save can take them along and load them again without their files. */
#ifndef SILT_CARRIED_H
#define SILT_CARRIED_H

#include "content/content.h"

typedef struct PackText {
    const char *id;   /* NULL for a lone file or folder */
    const char *path; /* of that file or folder */
    List files;       /* SiltSource, with bytes: its YAML, in load order */
    List scripts;     /* SiltSource, with bytes, in the order that they run */
    bool defines;     /* it holds more than scenes and tests */
    bool of_scene;    /* it holds the chosen scene, or was itself carried */
} PackText;

/* Set `registry->carried` to this for content_load(). The scenes and tests in these packs are
 * passed over. */
typedef struct Carried {
    List packs; /* PackText */
    /* They load straight after `base`, in place of the user's packs and of any named copy.
     * Otherwise they load where a scene would, and give way to a copy that is named outright. */
    bool exact;
} Carried;

/* Each loaded pack after `base`, in load order; NULL past the last. */
const PackText *content_pack_text(const Content *content, size_t index);

#endif
