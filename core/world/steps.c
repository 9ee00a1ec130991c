/* Checks and runs steps: the one way in which anything outside a system changes the world. */
#include "world/steps.h"

#include "world/shapes.h"
#include "world/step_queue.h"

bool step_check(SiltWorld *world, const Step *step) {
    const Command *command = step->command;
    const Plugin *plugin = command->plugin;
    return (!command->desc.shaped || shape_check(world, step->arguments)) &&
           (!command->desc.check ||
            command->desc.check(&plugin->host, plugin->state, step->arguments));
}

const SiltValue *step_file(const Step *step) {
    return step->command->file_format ? silt_member(step->arguments, "file") : NULL;
}

bool step_read(SiltWorld *world, Arena *arena, const char *text, Step *step) {
    if (!content_read_step(world->content, arena, "command", text, step)) return false;
    if (step->at || step->every)
        return world_fail(world, step->arguments->place,
                          "a command runs at once; `at` and `every` belong in a scene");
    step->player = false;
    step->text = text;
    return step_check(world, step);
}

static bool observers_allow(SiltWorld *world, const Step *step) {
    for (const Observer *const *each = world->observers; *each; each++)
        if ((*each)->before_command && !(*each)->before_command(world, step)) return false;
    return true;
}

bool step_run(SiltWorld *world, const Step *step) {
    const Plugin *plugin = step->command->plugin;
    bool nested = world->in_command, outer_drew = world->command_drew;
    size_t errors = world->diagnostics.errors;
    world->may_place = NULL;
    if (!fields_ready(world) || !observers_allow(world, step) || !work_take_step(world, step))
        return false;
    uint64_t tick = world->state.tick;
    world->state.tick = world->frame;
    world->in_command = true;
    world->command_drew = false;
    bool done = step->command->desc.run(&plugin->host, plugin->state, step->arguments);
    world->may_place = NULL;
    if (!done && world->diagnostics.errors == errors)
        world_fail(world, step->arguments->place, "the command \"%s\" failed",
                   step->command->info.name);
    if (!nested) NOTIFY(world, after_command, (world));
    /* Only those that draw random numbers count, so that changing the look changes no result. */
    world->command_serial += done && world->command_drew;
    world->state.tick = tick;
    world->in_command = nested;
    world->command_drew = outer_drew;
    return done;
}

void steps_run_due(SiltWorld *world) {
    bool ready = step_queue_advance(world), spent = false;
    for (size_t i; ready && step_queue_pop(world, &i);) {
        const Step *step = world->scene->steps.items[i];
        if (spent || !work_has_cells(world) || work_halted(world)) continue;
        if (step->player) NOTIFY(world, after_frame, (world));
        world->steps_before = i;
        spent = !step_run(world, step) && work_refuses_lua(world);
        world->steps_before = 0;
    }
    NOTIFY(world, after_frame, (world));
    tiles_settle(world);
}

bool step_play(SiltWorld *world, Step *step) {
    work_begin(world);
    step->player = true;
    world->steps_before = SIZE_MAX;
    bool done = step_run(world, step);
    world->steps_before = 0;
    return done;
}

static bool run_input(SiltWorld *world, Step *step) {
    NOTIFY(world, before_input, (world));
    bool done = step_play(world, step);
    NOTIFY(world, after_input, (world, step, done));
    tiles_settle(world);
    return done;
}

bool silt_command(SiltWorld *world, const char *step) {
    Arena arena = {0};
    Step checked;
    bool done = step_read(world, &arena, step, &checked) && run_input(world, &checked);
    arena_free(&arena);
    return done;
}

static bool names_no_file(SiltWorld *world, const Step *step) {
    const SiltValue *file = step_file(step);
    return !file || world_fail(world, file->place,
                               "a tool may not read \"%s\"; give it a script's command that does",
                               file->text);
}

bool silt_tool_command(SiltWorld *world, const char *step) {
    Arena arena = {0};
    Step checked;
    content_distrust(world->content, true);
    bool read = step_read(world, &arena, step, &checked);
    content_distrust(world->content, false);
    bool done = read && names_no_file(world, &checked) && run_input(world, &checked);
    arena_free(&arena);
    return done;
}
