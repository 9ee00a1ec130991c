/* Thumbnails that are kept on disk, one for each scene or save. */
#include "window/thumbnail_cache.h"

#include <SDL.h>
#include <stdio.h>
#include <unistd.h>

#include "app/picture.h"
#include "native/file_guard.h"
#include "native/folders.h"

static Id with_file(Id seed, const char *path) {
    char version[24];
    snprintf(version, sizeof version, "%llx", (unsigned long long)file_version(path));
    return id_of(seed, version);
}

Id content_version(const SiltWorld *world) {
    Id version = id_of(0, silt_version());
    const char *file, *own = silt_scene(world)->place.file;
    const char *dot = own ? strrchr(own, '.') : NULL;
    for (size_t i = 0; (file = silt_file_at(world, i)); i++)
        if (!dot || strncmp(file, own, (size_t)(dot - own) + 1) != 0)
            version = with_file(version, file);
    return version;
}

ThumbnailKey thumbnail_key(const char *path, const char *name, Id content) {
    return (ThumbnailKey){id_of(id_of(0, path), name), with_file(content, path)};
}

static bool cached_path(ThumbnailKey key, char *path) {
    char name[32];
    snprintf(name, sizeof name, "%08x-%08x.bmp", key.subject, key.version);
    return user_folder(FOLDER_THUMBNAILS, path) && join_path(path, path, name);
}

bool thumbnail_load(ThumbnailKey key, SiltImage *image) {
    char path[PATH_MAX];
    SDL_Surface *stored = cached_path(key, path) ? SDL_LoadBMP(path) : NULL;
    bool loaded = stored && image_resize(image, stored->w, stored->h) &&
                  SDL_ConvertPixels(stored->w, stored->h, stored->format->format, stored->pixels,
                                    stored->pitch, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                                    stored->w * 4) == 0;
    SDL_FreeSurface(stored);
    return loaded;
}

static void forget_earlier(ThumbnailKey key) {
    char prefix[16];
    snprintf(prefix, sizeof prefix, "%08x-", key.subject);
    Listing files = list_user_files(FOLDER_THUMBNAILS, ".bmp");
    for (size_t i = 0; i < files.count; i++)
        if (strncmp(files.entries[i].name, prefix, strlen(prefix)) == 0)
            unlink(files.entries[i].path);
    listing_free(&files);
}

void thumbnail_store(ThumbnailKey key, const SiltImage *image) {
    char path[PATH_MAX];
    if (!image->pixels || !cached_path(key, path)) return;
    forget_earlier(key);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_RGB888);
    if (surface) SDL_SaveBMP(surface, path);
    SDL_FreeSurface(surface);
}
