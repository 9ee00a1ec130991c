/* What all dialogs share, and questions. The world stands still under them. */
#ifndef WINDOW_DIALOG_H
#define WINDOW_DIALOG_H

#include <limits.h>

#include "app/notices.h"
#include "window/ui.h"

enum { DIALOG_MARGIN = 18 };

typedef enum DialogKind {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_SCENES,
    DIALOG_NEW_WORLD,
    DIALOG_STAMPS,
    DIALOG_TOOLS,
    DIALOG_HELP,
    DIALOG_FILE,
    DIALOG_QUESTION,
} DialogKind;

typedef struct Question {
    const char *title, *yes, *no;
    char text[MESSAGE_SIZE], path[PATH_MAX];
    bool risky; /* so Enter says no */
    void (*then)(void *user, const char *path);
    void *user;
} Question;

typedef struct Dialog {
    Ui *ui;
    DialogKind kind;
    bool closing;
    Scroll scroll;
    Question question;
    /* Called once `kind` is set, to let go of what the last dialog held. */
    void (*on_change)(void *user);
    void *user;
} Dialog;

void dialog_open(Dialog *dialog, DialogKind kind);
/* Draws a dialog's frame and title, and returns the room inside. */
Box dialog_frame(Dialog *dialog, double width, double height, const char *title);
/* A press outside the card closes any dialog but a question. */
void close_if_dismissed(Dialog *dialog, Box card);
/* A pair of buttons. The first closes the dialog. */
void dialog_buttons(Dialog *dialog, Box row, const char *no, const char *yes, bool risky,
                    bool *agreed);
void ask(Dialog *dialog, const Question *question);
void question_dialog(Dialog *dialog);

#endif
