/* How modules follow a world. The kernel knows none of them, and calls up only through these. */
#ifndef SILT_OBSERVER_H
#define SILT_OBSERVER_H

#include "content/content.h"

/* Any member may be NULL. A module that is also a plugin hears of clearing through its clear(). */
typedef struct Observer {
    /* Before any command, even one that another runs. False refuses it, and must report why. */
    bool (*before_command)(SiltWorld *world, const Step *step);
    /* After a command that no other is running. What it changes counts as that command's doing. */
    void (*after_command)(SiltWorld *world);
    /* Round all of that, for a command that the program gives. */
    void (*before_input)(SiltWorld *world);
    void (*after_input)(SiltWorld *world, const Step *step, bool done);
    /* On any thread, as a cell changes from or to a material that is marked in `watched`. */
    void (*on_become)(SiltWorld *world, SiltPoint cell, SiltMaterial was, SiltMaterial now,
                      SiltCause cause);
    /* After a system has run, before its changes wake any tile. */
    void (*after_system)(SiltWorld *world);
    /* After the scene's steps for a frame. A live player acts later, so this is also called before
     * each recorded step of a player's. */
    void (*after_frame)(SiltWorld *world);
    void (*after_tick)(SiltWorld *world);
} Observer;

/* Calls one member of each of a world's observers. The arguments come in brackets. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define NOTIFY(world, event, arguments)                                                            \
    do {                                                                                           \
        for (const Observer *const *each = (world)->observers; *each; each++)                      \
            if ((*each)->event) (*each)->event arguments;                                          \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
