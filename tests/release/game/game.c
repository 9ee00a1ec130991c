/* Succeeds if a grain of sand falls, which takes the library, its plugins and the base pack. */
#include <silt/silt.h>

int main(void) {
    const char scene[] =
        "scene: {size: [3, 8], steps: [fill: {material: sand, rect: [1, 0, 1, 1]}]}";
    SiltWorld *world = silt_open(&(SiltWorldDesc){.size = sizeof(SiltWorldDesc),
                                                  .scene = {"level.yaml", scene, sizeof scene - 1},
                                                  .no_user_folders = true});
    if (!world) return 1;
    for (int tick = 0; tick < 60; tick++) silt_tick(world);
    bool fell = false;
    for (int x = 0; x < 3; x++) /* it may skid where it lands */
        fell |= silt_get(world, silt_find_field(world, "material"), x, 7) ==
                silt_find_material(world, "sand");
    silt_close(world);
    return !fell;
}
