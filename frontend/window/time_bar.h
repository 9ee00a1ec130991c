/* The bar that steers the world's clock: pause, step, speed and rewind. */
#ifndef WINDOW_TIME_BAR_H
#define WINDOW_TIME_BAR_H

#include "app/document.h"
#include "window/ui.h"

void time_bar(Ui *ui, Document *document, Box bar);

#endif
