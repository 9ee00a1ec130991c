/* Checks and runs steps: the one way in which anything outside a system changes the world. */
#include "modules/quest/quest.h"
#include "modules/save/keeping.h"
#include "world/shapes.h"
#include "world/step_queue.h"

bool step_check(SiltWorld *world, const Step *step) {
    const Command *command = step->command;
    const Plugin *plugin = command->plugin;
    return (!command->desc.shaped || shape_check(world, step->arguments)) &&
           (!command->desc.check ||
            command->desc.check(&plugin->host, plugin->state, step->arguments));
}

bool steps_check(SiltWorld *world) {
    bool sound = true;
    for (size_t i = 0; content_scene_at(world->content, i); i++) {
        const List *steps = &content_scene_at(world->content, i)->steps;
        for (size_t j = 0; j < steps->count; j++)
            sound &=
                step_check(world, steps->items[j]) && keeping_check_step(world, steps->items[j]);
    }
    return sound && work_check_scene(world);
}

bool step_run(SiltWorld *world, const Step *step) {
    const Plugin *plugin = step->command->plugin;
    bool nested = world->in_command, outer_drew = world->command_drew;
    size_t errors = world->diagnostics.errors;
    if (step->player && !quest_permits(world, step)) return false;
    if (!work_take_step(world, step)) return false;
    world->quest->rationing = step->player && quest_has_limits(world->quest);
    uint64_t tick = world->state.tick;
    world->state.tick = world->frame;
    world->in_command = true;
    world->command_drew = false;
    bool done = step->command->desc.run(&plugin->host, plugin->state, step->arguments);
    world->quest->rationing = false;
    if (!done && world->diagnostics.errors == errors)
        world_fail(world, step->arguments->place, "the command \"%s\" failed",
                   step->command->info.name);
    if (!nested) hooks_flush(&world->scripting);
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
        /* A live player acts after the quest is judged, so a recorded one does too. */
        if (step->player) quest_judge(world);
        world->steps_before = i;
        spent = !step_run(world, step) && work_refuses_lua(world);
        world->steps_before = 0;
    }
    quest_judge(world);
    tiles_settle(world);
}

static bool run_text(SiltWorld *world, const char *text, bool player) {
    Arena arena = {0};
    Step step;
    bool done = content_read_step(world->content, &arena, "command", text, &step);
    if (done && (step.at || step.every))
        done = world_fail(world, step.arguments->place,
                          "a command runs at once; `at` and `every` belong in a scene");
    step.player = player;
    done = done && step_check(world, &step) && step_run(world, &step);
    arena_free(&arena);
    return done;
}

bool step_run_text(SiltWorld *world, const char *text) {
    return run_text(world, text, false);
}

bool step_play_text(SiltWorld *world, const char *text) {
    work_begin(world);
    world->steps_before = SIZE_MAX;
    bool done = run_text(world, text, true);
    world->steps_before = 0;
    return done;
}
