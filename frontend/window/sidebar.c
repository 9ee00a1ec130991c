/* The state of the panel beside the world, and which tab a world opens on. */
#include "window/sidebar.h"

#include <string.h>

#include "app/guide.h"

void sidebar_open(Sidebar *sidebar, Tab tab) {
    sidebar->tab = tab;
    sidebar->hidden = false;
}

void sidebar_suit_world(Sidebar *sidebar, const SiltWorld *world, bool is_save) {
    memset(sidebar->scrolls, 0, sizeof sidebar->scrolls);
    if (!is_save && is_experiment(world, silt_scene(world)->guide)) sidebar->tab = TAB_GUIDE;
    else if (sidebar->tab == TAB_GUIDE) sidebar->tab = TAB_MATERIALS;
    if (has_camera(world) && sidebar->tab == TAB_MATERIALS) sidebar->tab = TAB_RULES;
}
