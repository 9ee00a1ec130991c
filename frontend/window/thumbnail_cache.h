/* Thumbnails that are kept on disk, one for each scene or save. A damaged one counts as none. */
#ifndef WINDOW_THUMBNAIL_CACHE_H
#define WINDOW_THUMBNAIL_CACHE_H

#include "app/names.h"

typedef struct ThumbnailKey {
    Id subject, version;
} ThumbnailKey;

/* Differs whenever Silt, or a file of this world that is not named after its scene, has changed. */
Id content_version(const SiltWorld *world);
ThumbnailKey thumbnail_key(const char *path, const char *name, Id content);
/* Any thread may call these two. Free the image's pixels. */
bool thumbnail_load(ThumbnailKey key, SiltImage *image);
void thumbnail_store(ThumbnailKey key, const SiltImage *image);

#endif
