/* All that shares work among threads, in each scene: this is what ThreadSanitizer watches. */
#include "support/keeping.h"

enum { WIDTH = 200, HEIGHT = 100, TICKS = 8, HISTORY_BYTES = 1 << 24 };

static uint64_t picture_hash(SiltWorld *world) {
    SiltImage image = {0};
    silt_picture_size(world, &image.width, &image.height);
    image.stride = image.width;
    image.pixels = calloc(image.width, image.height * sizeof *image.pixels);
    assert_true(silt_draw(world, &image));
    uint64_t hash = 0;
    for (int i = 0; i < image.width * image.height; i++) hash = hash * 31 + image.pixels[i];
    free(image.pixels);
    return hash;
}

static void shares_its_work(void **state) {
    const SiltSceneInfo *scene = *state;
    const char *few = "volume.tracers=50000";
    bool volume = scene->view == SILT_VOLUME;
    SiltWorld *world = must_open((SiltWorldDesc){.scene.path = scene->name,
                                                 .width = volume ? 32 : WIDTH,
                                                 .height = volume ? 32 : HEIGHT,
                                                 .depth = volume ? 32 : 0,
                                                 .settings = &few,
                                                 .setting_count = 1,
                                                 .threads = 3});
    assert_true(silt_keep_history(world, HISTORY_BYTES) && silt_mark_undo(world));
    run_ticks(world, volume ? 1 : TICKS);
    must_save(world, "threads.silt");
    SiltWorld *again = must_open((SiltWorldDesc){.scene.path = "threads.silt", .threads = 2});
    run_ticks(world, 2);
    run_ticks(again, 2);
    assert_int_equal(silt_hash(again), silt_hash(world));
    uint64_t picture = picture_hash(world);
    if (!volume) assert_int_equal(picture_hash(again), picture);
    assert_true(silt_undo(world));
    silt_close(again);
    silt_close(world);
}

int main(void) {
    static struct CMUnitTest tests[256];
    size_t count = 0;
    SiltWorld *catalogue = try_open((SiltWorldDesc){.threads = 1});
    for (const SiltSceneInfo *scene; (scene = silt_scene_at(catalogue, count)); count++)
        tests[count] =
            (struct CMUnitTest){scene->name, shares_its_work, .initial_state = (void *)scene};
    int failures = _cmocka_run_group_tests("threads", tests, count, NULL, NULL);
    silt_close(catalogue);
    return failures;
}
