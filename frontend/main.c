/* The program's entry: the one place that knows both the command line and the window. */
#include "cli/commands.h"
#include "window/window.h"

int main(int count, char **words) {
#ifdef SILT_HAS_WINDOW
    return cli_main(count, words, window_play);
#else
    return cli_main(count, words, NULL);
#endif
}
