/* Gives landmarks to a world, as the command `hands`. */
#include "native/hands_command.h"

#include <stdio.h>
#include <string.h>

#include "app/basics.h"

enum { STEP_BYTES = 2048 };

static void print_triple(FILE *step, const char *name, const double *triple) {
    fprintf(step, "%s: [%.5g, %.5g, %.5g]", name, triple[0], triple[1], triple[2]);
}

/* Only the landmarks that stir are sent, which keeps a recording short. The camera's axes go with
 * them, so that the command means the same wherever the camera is when it is replayed. */
void landmarks_send(SiltWorld *world, const Landmarks *landmarks) {
    static const struct {
        const char *name;
        int index;
    } SENT[] = {{"wrist", 0}, {"knuckle", 9}, {"thumb", 4}, {"index", 8}, {"little", 20}};
    SiltCamera camera;
    char text[STEP_BYTES];
    FILE *step = silt_camera(world, &camera) ? fmemopen(text, sizeof text, "w") : NULL;
    if (!step) return;
    fputs("hands: {seen: [", step);
    for (size_t h = 0; h < landmarks->count; h++)
        for (size_t i = 0; i < COUNT_OF(SENT); i++) {
            fputs(i ? ", " : h ? ", {" : "{", step);
            print_triple(step, SENT[i].name, landmarks->hands[h][SENT[i].index]);
            if (i + 1 == COUNT_OF(SENT)) fputs("}", step);
        }
    print_triple(step, "], right", camera.right);
    print_triple(step, ", down", camera.down);
    if (landmarks->aspect > 0) fprintf(step, ", aspect: %.5g", landmarks->aspect);
    fputs("}", step);
    if (fclose(step) == 0) silt_command(world, text);
}

bool world_takes_hands(const SiltWorld *world) {
    const SiltCommandInfo *command;
    for (size_t i = 0; (command = silt_command_at(world, i)); i++)
        if (strcmp(command->name, "hands") == 0) break;
    const SiltPluginInfo *plugin;
    for (size_t i = 0; command && (plugin = silt_plugin_at(world, i)); i++)
        if (strcmp(plugin->name, command->owner) == 0)
            return plugin->enabled && silt_state(world)->view == SILT_VOLUME;
    return false;
}
