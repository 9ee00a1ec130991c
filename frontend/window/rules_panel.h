/* A control for every parameter that the core and the plugins declare. */
#ifndef WINDOW_RULES_PANEL_H
#define WINDOW_RULES_PANEL_H

#include "app/document.h"
#include "window/ui.h"

void parameter_control(Ui *ui, Document *document, Box *column, const SiltParam *param,
                       const char *label);
void drawing_parameters(Ui *ui, Document *document, Box *column);
/* Those of each plugin that has too many to go with the rest. */
void drawing_sections(Ui *ui, Document *document, Box *column);
void rules_panel(Ui *ui, Document *document, Box *column, bool *advanced);

#endif
