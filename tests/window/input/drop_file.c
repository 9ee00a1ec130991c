/* drop_file WINDOW URI_LIST: drops files on an X window as a file manager does, by XDND. */
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { XDND_VERSION = 5, PLACE = 300 << 16 | 200, PATIENCE_SECONDS = 60 };

static Display *display;
static Window source, target;

static Atom atom(const char *name) {
    return XInternAtom(display, name, False);
}

static void tell(const char *message, long first, long second, long fourth) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = target,
                                .message_type = atom(message),
                                .format = 32,
                                .data.l = {(long)source, first, second, CurrentTime, fourth}}};
    XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(const XSelectionRequestEvent *request, const char *list) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)list, (int)strlen(list));
    XEvent reply = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property,
                                   .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &reply);
}

int main(int count, char **words) {
    if (count != 3 || !(display = XOpenDisplay(NULL))) return 2;
    alarm(PATIENCE_SECONDS);
    target = strtoul(words[1], NULL, 0);
    source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell("XdndEnter", (long)XDND_VERSION << 24, (long)atom("text/uri-list"), None);
    tell("XdndPosition", 0, PLACE, (long)atom("XdndActionCopy"));
    for (bool finished = false; !finished;) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) hand_over(&event.xselectionrequest, words[2]);
        if (event.type != ClientMessage) continue;
        if (event.xclient.message_type == atom("XdndStatus")) tell("XdndDrop", 0, CurrentTime, 0);
        finished = event.xclient.message_type == atom("XdndFinished");
    }
    XCloseDisplay(display);
    return 0;
}
