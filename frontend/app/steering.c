/* The arrow keys as `steer_people`, while a material with the tag `steered` is in hand. */
#include "app/steering.h"

#include <string.h>

static bool is_steered(const Palette *palette) {
    const SiltMaterialInfo *info = silt_material_at(palette->document->world, palette->material);
    for (size_t i = 0; info && i < info->tag_count; i++)
        if (strcmp(info->tags[i], "steered") == 0) return true;
    return false;
}

/* A key that was taken is also given back, whatever has been picked up since. */
bool steering_answer_key(Steering *steering, const Palette *palette, const WorldEvent *event) {
    const Gesture *gesture = &palette->tools->gesture;
    bool down = event->kind == INPUT_KEY, *held = steering->held;
    if (event->key < KEY_LEFT || event->key > KEY_DOWN) return false;
    if (!held[event->key] && !(down && event->focused && !gesture->crosshair &&
                               !(gesture->modifiers & WITH_CTRL) && is_steered(palette)))
        return false;
    if (held[event->key] == down) return true;
    held[event->key] = down;
    Text step = {0};
    text_add(&step, "script:steer_people: {x: %d, y: %d}", held[KEY_RIGHT] - held[KEY_LEFT],
             held[KEY_DOWN] - held[KEY_UP]);
    run_step(palette->document, &step);
    return true;
}
