/* Shows the notices over the world. */
#ifndef WINDOW_BANNER_H
#define WINDOW_BANNER_H

#include "app/notices.h"
#include "window/ui.h"

typedef struct Banner {
    Scroll scroll;
    unsigned problem_count; /* that of the problem which was scrolled */
} Banner;

void banner_show(Ui *ui, Banner *banner, Notices *notices, Box area);

#endif
