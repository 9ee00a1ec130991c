/* Runs the systems in order, each on the tiles that are awake for it. */
#include "schedule/scheduler.h"
#include "platform/clock.h"
#include "world/steps.h"

enum { LINE_BYTES = 64, FRAMES_BETWEEN_CENSUSES = 256 };

static System *system_at(const SiltWorld *world, size_t index) {
    return world->registry.systems.items[index];
}

static bool add_field(SiltWorld *world, List *list, Field *field) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == field) return true;
    return list_add(&world->arena, list, field) &&
           (field != world->material || add_field(world, list, world->kind));
}

static bool suits_view(const SiltWorld *world, const System *system) {
    return !system->desc.views || system->desc.views & world->state.view;
}

static void note_listeners(SiltWorld *world) {
    for (size_t i = 0; i < world->registry.systems.count; i++) {
        System *system = system_at(world, i);
        for (size_t j = 0; j < system->reads.count && suits_view(world, system); j++) {
            const Field *field = system->reads.items[j];
            system->heard |= field->bit;
            world->listeners[__builtin_ctzll(field->bit)] |= (uint64_t)1 << i;
        }
    }
}

static Field *listed_field(SiltWorld *world, const char *name) {
    return name ? (Field *)registry_find_field(&world->registry, name) : NULL;
}

static bool open_system(SiltWorld *world, System *system) {
    const SiltSystemDesc *desc = &system->desc;
    for (int i = 0; i < SILT_MAX_LISTED; i++) {
        Field *field = listed_field(world, desc->reads[i]);
        if (field && !add_field(world, &system->reads, field)) return false;
    }
    for (int i = 0; i < SILT_MAX_LISTED && desc->order == SILT_ORDER_ROWS && desc->reach; i++) {
        Field *field = listed_field(world, desc->writes[i]);
        for (int j = 0; j < SILT_MAX_LISTED && field && !field->shown.desc->shaped; j++)
            if (listed_field(world, desc->reads[j]) == field &&
                !add_field(world, &system->snapshots, field))
                return false;
    }
    size_t columns = (size_t)world->material->shown.stride, halo_bytes = 0;
    for (size_t i = 0; i < system->snapshots.count; i++)
        halo_bytes += spans_halo_bytes(world, system->snapshots.items[i]);
    if (halo_bytes > world->schedule->halo_bytes) world->schedule->halo_bytes = halo_bytes;
    if (desc->scratch_per_column * columns > world->schedule->scratch_bytes)
        world->schedule->scratch_bytes = desc->scratch_per_column * columns;
    system->stirred = tiles_new_map(world);
    system->kept = tiles_new_map(world);
    return system->stirred && system->kept;
}

bool schedule_open(SiltWorld *world) {
    Schedule *schedule = world->schedule = arena_take(&world->arena, sizeof *schedule);
    if (!schedule) return false;
    for (size_t i = 0; i < world->registry.systems.count; i++)
        if (!open_system(world, system_at(world, i))) return false;
    note_listeners(world);
    schedule->due = tiles_new_map(world);
    schedule->stirred = tiles_new_map(world);
    world->ran = tiles_new_map(world);
    schedule->jobs = arena_array(
        &world->arena, (size_t)world->tiles.bands + (size_t)world->tiles.columns, sizeof(int));
    schedule->borders =
        arena_take_aligned(&world->arena, ((size_t)world->tiles.bands + 1) * sizeof(uint64_t));
    schedule->halos = arena_take_aligned(&world->arena, schedule->halo_bytes + LINE_BYTES);
    schedule->scratch_bytes += LINE_BYTES;
    schedule->scratch =
        arena_take_aligned(&world->arena, schedule->scratch_bytes * (size_t)world->state.threads);
    return !world->arena.failed;
}

/* ---- Waking ---- */

static void stay_awake(const SiltHost *host, const SiltSystem *promises, SiltRect rect) {
    System *system = (System *)promises;
    const SiltWorld *world = world_of(host);
    if (!system->kept) return;
    SiltRect under = tiles_under(world, rect);
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            tile_bit_set(&world->tiles, system->kept, column, band);
    system_set_pending(system);
}

static bool is_stirred(const SiltHost *host, int x, int y) {
    const SiltWorld *world = world_of(host);
    return tile_bit(&world->tiles, world->schedule->stirred, x / SILT_TILE_WIDTH,
                    y / SILT_TILE_HEIGHT);
}

static void listen(const SiltHost *host, SiltSystem *promises, const SiltField *field) {
    SiltWorld *world = world_of(host);
    if (!field) return;
    if (!add_field(world, &((System *)promises)->reads, (Field *)field)) world_out_of_memory(world);
    if (world->schedule) note_listeners(world);
}

void schedule_bind(SiltHost *host) {
    host->stay_awake = stay_awake;
    host->is_stirred = is_stirred;
    host->listen = listen;
    host->beyond = spans_beyond;
}

/* ---- Running ---- */

static void drop_where_unused(SiltWorld *world, uint64_t fields) {
    const Tiles *tiles = &world->tiles;
    TileWord *due = world->schedule->due;
    for (int band = 0; band < tiles->bands; band++)
        EACH_TILE_IN_BAND (tiles, due, column, band) {
            if (word_get(&tile_at(tiles, column, band)->in_use) & fields ||
                tiles_near(world, column, band, false) & fields)
                continue;
            TileWord *word = &due[band * tiles->words + column / 64];
            word_put(word, word_get(word) & ~((uint64_t)1 << column % 64));
        }
}

/* Fills the schedule's `due`; false if that is sure to be empty. */
static bool find_due(SiltWorld *world, System *system) {
    const Tiles *tiles = &world->tiles;
    TileWord *due = world->schedule->due;
    const Field *first = (const Field *)system->promises.only_where,
                *second = (const Field *)system->promises.or_where;
    uint64_t needed = first ? first->bit | (second ? second->bit : 0) : 0;
    if (world->desc.no_sleep || system->promises.always) {
        for (int band = 0; band < tiles->bands; band++)
            for (int column = 0; column < tiles->columns; column++)
                tile_bit_set(tiles, due, column, band);
        memcpy((void *)world->schedule->stirred, (void *)due, tile_map_words(tiles) * sizeof *due);
        system_put_to_sleep(world, system);
        return true;
    }
    if (!atomic_load_explicit(&system->pending, memory_order_relaxed)) return false;
    bool possible = !system->promises.idle && (!needed || tiles->in_use_anywhere & needed);
    if (possible) {
        TileWord *stirred = world->schedule->stirred;
        tile_map_clear(tiles, stirred);
        tiles_spread(world, system->stirred, stirred);
        for (size_t word = 0; word < tile_map_words(tiles); word++)
            word_put(&due[word], word_get(&stirred[word]) | word_get(&system->kept[word]));
        if (needed) drop_where_unused(world, needed);
    }
    system_put_to_sleep(world, system);
    return possible;
}

/* Prepares the due tiles, and returns how many there are. */
static int admit_due(SiltWorld *world) {
    const Tiles *tiles = &world->tiles;
    Schedule *schedule = world->schedule;
    int count = 0;
    for (size_t word = 0; word < tile_map_words(tiles); word++) {
        uint64_t due = word_get(&schedule->due[word]);
        if (!due) continue;
        if (!fields_ready(world)) {
            world->work.halted = true;
            return 0;
        }
        count += __builtin_popcountll(due);
        word_put(&world->ran[word], word_get(&world->ran[word]) | due);
        for (due &= ~word_get(&tiles->surrounded[word]); due; due &= due - 1)
            tile_surround(world, (int)word % tiles->words * 64 + __builtin_ctzll(due),
                          (int)word / tiles->words);
    }
    schedule->any_ran |= count > 0;
    return count;
}

static void run_system(SiltWorld *world, System *system) {
    const SiltSystemDesc *desc = &system->desc;
    if (!suits_view(world, system) || !plugin_enabled(system->plugin)) return;
    if (desc->period > 1 && world->state.step % (uint64_t)desc->period) return;
    if (world->work.halted) return;
    int count = find_due(world, system) ? admit_due(world) : 0;
    if (!count) return;
    double start = clock_seconds();
    spans_run(world, system, count);
    if (desc->finish) desc->finish(&system->plugin->host, system->plugin->state);
    NOTIFY(world, after_system, (world));
    tiles_settle(world);
    system->info.seconds += clock_seconds() - start;
    work_halted(world);
}

/* Runs the systems from `first` on that repeat alike, in turn, and returns the next after them. */
static size_t run_group(SiltWorld *world, size_t first) {
    SiltState *state = &world->state;
    SiltRepeat repeat = system_at(world, first)->desc.repeat;
    size_t end = first;
    while (end < world->registry.systems.count && system_at(world, end)->desc.repeat == repeat)
        end++;
    int repeats = repeat == SILT_EACH_SUBSTEP ? (int)world->substeps->value : 1;
    state->step = world->frame * (uint64_t)repeats;
    for (state->substep = 0; state->substep < repeats; state->substep++, state->step++)
        for (size_t i = first; i < end; i++) run_system(world, system_at(world, i));
    state->substep = 0;
    return end;
}

/* A sixtieth of a second. To a system it is a whole tick, so none can depend on `tick_rate`. */
static void run_frame(SiltWorld *world) {
    SiltState *state = &world->state;
    Schedule *schedule = world->schedule;
    uint64_t tick = state->tick;
    state->tick = world->frame;
    if (schedule->any_ran) tile_map_clear(&world->tiles, world->ran);
    schedule->any_ran = false;
    for (size_t next = 0; next < world->registry.systems.count;) next = run_group(world, next);
    tiles_sweep(world);
    if (schedule->any_ran) fields_join_pages(world);
    if (schedule->any_ran && world->frame % FRAMES_BETWEEN_CENSUSES == FRAMES_BETWEEN_CENSUSES - 1)
        kinds_compact(world);
    state->tick = tick;
    state->step = ++world->frame;
    world->command_serial = 0;
}

void world_tick(SiltWorld *world) {
    uint64_t tick = ++world->state.tick;
    uint64_t frames = frames_in_ticks(world, tick) - frames_in_ticks(world, tick - 1);
    tiles_settle(world);
    world->event_count = 0;
    work_begin(world);
    while (frames--) {
        run_frame(world);
        steps_run_due(world);
    }
}

void silt_tick(SiltWorld *world) {
    world_tick(world);
    NOTIFY(world, after_tick, (world));
}

size_t silt_awake_tiles(const SiltWorld *world) {
    size_t count = 0;
    for (size_t word = 0; word < tile_map_words(&world->tiles); word++)
        count += (size_t)__builtin_popcountll(word_get(&world->ran[word]));
    return count;
}

bool silt_tile_awake(const SiltWorld *world, int tile_x, int tile_y) {
    const Tiles *tiles = &world->tiles;
    return tile_x >= 0 && tile_x < tiles->columns && tile_y >= 0 && tile_y < tiles->bands &&
           tile_bit(tiles, world->ran, tile_x, tile_y);
}

const SiltSystemInfo *silt_system_at(const SiltWorld *world, size_t index) {
    return index < world->registry.systems.count ? &system_at(world, index)->info : NULL;
}
