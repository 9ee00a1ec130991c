/* The line icons of the front ends. */
#ifndef APP_ICONS_H
#define APP_ICONS_H

/* A path is written as the `icon` of a SiltToolDesc is. */
typedef struct Icon {
    const char *name, *path;
} Icon;

/* Ends with one that has no name. */
extern const Icon ICONS[];

/* NULL if there is none of that name. */
const char *icon_path(const char *name);

#endif
