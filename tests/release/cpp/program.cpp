// Toasts bread with the plugin that it is given, and prints how warm that and the air are.
#include <silt/silt.h>

#include <cstdio>
#include <memory>

int main(int count, char **words) {
    if (count != 2) return 2;
    static const char scene[] =
        "materials: {slice: {color: '#c09050', heat_capacity: 1}}\n"
        "scene: {size: [2, 1], steps: [{fill: {material: slice, rect: [0, 0, 1, 1]}}]}";
    const char *plugin = words[1];
    SiltWorldDesc desc = {};
    desc.size = sizeof desc;
    desc.scene = {"toast.yaml", scene, sizeof scene - 1};
    desc.plugins = &plugin;
    desc.plugin_count = 1;
    std::unique_ptr<SiltWorld, void (*)(SiltWorld *)> world(silt_open(&desc), silt_close);
    if (!world || !silt_command(world.get(), "toast: {material: slice}")) return 1;
    auto degrees = static_cast<const float *>(silt_find_field(world.get(), "temperature")->data);
    std::printf("%g %g\n", degrees[0], degrees[1]);
}
