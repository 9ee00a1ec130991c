/* The state of the panel beside the world, and which tab a world opens on. */
#ifndef WINDOW_SIDEBAR_H
#define WINDOW_SIDEBAR_H

#include "app/text.h"
#include "window/ui.h"

typedef enum Tab { TAB_MATERIALS, TAB_RULES, TAB_VIEW, TAB_PLOT, TAB_GUIDE, TABS } Tab;

enum { MOST_OPEN_GROUPS = 64 };

typedef struct Sidebar {
    Tab tab;
    bool hidden;
    Scroll scrolls[TABS];

    char search[64];
    Id toggled_groups[MOST_OPEN_GROUPS]; /* categories that the user has opened or shut */
    bool offers_all_fields, shows_advanced_rules, edits_material;
    Text summary;
    double summary_until;
    int summary_frames; /* until it is scrolled into view: one to measure it, and one to show it */
} Sidebar;

void sidebar_open(Sidebar *sidebar, Tab tab);
void sidebar_suit_world(Sidebar *sidebar, const SiltWorld *world, bool is_save);

#endif
