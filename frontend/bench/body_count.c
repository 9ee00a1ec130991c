/* How the cost of rigid bodies grows with their number. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"

enum { FEW_COLUMNS = 20, ROWS = 10, PITCH = 12 /* cells */, TIMES = 10 };

/* Rows of spinning blocks that fall into one heap. */
static SiltSource heap_scene(int columns) {
    SiltSource scene = {.path = "heap.yaml"};
    char *text = NULL;
    FILE *out = open_memstream(&text, &scene.size);
    if (!out) return scene;
    fprintf(out, "scene:\n  size: [%d, %d]\n  steps:\n", PITCH * columns + PITCH, 2 * PITCH * ROWS);
    for (int i = 0; i < columns * ROWS; i++)
        fprintf(out, "  - body: {material: iron, rect: [%d, %d, 8, 7], spin: %d}\n",
                2 + i / ROWS * PITCH + i % 3, 2 + i % ROWS * PITCH, i % 7 - 3);
    if (fclose(out) == 0) scene.bytes = text;
    else free(text);
    return scene;
}

double cost_of_more_bodies(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    SiltWorldDesc few = *desc, many = *desc;
    few.scene = heap_scene(FEW_COLUMNS);
    many.scene = heap_scene(TIMES * FEW_COLUMNS);
    double seconds[] = {NAN, NAN};
    if (few.scene.bytes && many.scene.bytes) time_in_turn(benchmark, &many, &few, seconds);
    free((void *)few.scene.bytes);
    free((void *)many.scene.bytes);
    return seconds[0] / seconds[1];
}
