/* Matches an event against a shortcut as it is written. */
#include <stdio.h>
#include <string.h>

#include "window/ui.h"

static bool take_prefix(const char **text, const char *prefix) {
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    if (found) *text += strlen(prefix);
    return found;
}

/* A sign is matched as typed text, so it works wherever a keyboard has it. */
static bool chord_pressed(const Ui *ui, const char *chord) {
    if (!chord[1] && !SDL_isalnum(*chord))
        return ui->input.kind == INPUT_TEXT && strcmp(ui->input.text, chord) == 0;
    unsigned modifiers = take_prefix(&chord, "Ctrl+") ? WITH_CTRL : 0;
    if (take_prefix(&chord, "Shift+")) modifiers |= WITH_SHIFT;
    SDL_Keycode key = SDL_GetKeyFromName(chord);
    bool types = !(modifiers & WITH_CTRL) && key >= ' ' && key <= 'z';
    return ui->input.kind == INPUT_KEY && ui->input.key == key && ui->modifiers == modifiers &&
           !(types && ui->editing);
}

bool shortcut_pressed(const Ui *ui, const char *keys) {
    if (ui->input.kind != INPUT_KEY && ui->input.kind != INPUT_TEXT) return false;
    while (*keys) {
        char chord[32];
        int length = (int)strcspn(keys, " ");
        snprintf(chord, sizeof chord, "%.*s", length, keys);
        if (chord_pressed(ui, chord)) return true;
        keys += length;
        take_prefix(&keys, " or ");
    }
    return false;
}
