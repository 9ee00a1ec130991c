/* A game's calls on actors and bodies, which reach their plugins through services and commands. */
#include "base/text.h"
#include "modules/game/game.h"
#include "modules/save/blob.h"
#include "modules/save/emit.h"

static SiltService service(const SiltWorld *world, const char *name) {
    const SiltHost *core = &world->core->host;
    return core->find_service(core, name, SILT_GAME_VERSION);
}

static void put_number(const SiltWriter *writer, const char *before, double number) {
    char text[NUMBER_TEXT_BYTES];
    text_print(writer, "%s%s", before, number_as_text(number, text));
}

/* Closes the step's arguments, and runs it. */
static bool give(SiltWorld *world, ByteBuffer *step) {
    byte_buffer_write(step, "}", 1);
    Blob *text = byte_buffer_finish(step);
    bool done = text ? silt_command(world, (const char *)text->bytes)
                     : world_no_memory_to(world, "give the command");
    blob_release(text);
    return done;
}

/* ---- Actors ---- */

static bool read_actor(const SiltWorld *world, const char *name, size_t index, SiltActor *actor) {
    SiltService actors = service(world, SILT_ACTORS_SERVICE);
    const SiltActorCalls *calls = actors.calls;
    return calls && calls->read(actors.host, actors.state, name, index, actor);
}

bool silt_find_actor(const SiltWorld *world, const char *name, SiltActor *actor) {
    return read_actor(world, name, 0, actor);
}

bool silt_actor_at(const SiltWorld *world, size_t index, SiltActor *actor) {
    return read_actor(world, NULL, index, actor);
}

bool silt_steer(SiltWorld *world, const char *name, double walk, double rise, double jump) {
    SiltActor actor;
    if (silt_find_actor(world, name, &actor) && actor.walk == walk && actor.rise == rise &&
        (jump == 0 || (!(actor.blocked & SILT_BELOW) && actor.wet == 0)))
        return true;
    ByteBuffer step = {0};
    SiltWriter writer = {byte_buffer_write, &step};
    text_print(&writer, "actors:steer: {name: ");
    silt_quote(name, &writer);
    put_number(&writer, ", walk: ", walk);
    put_number(&writer, ", rise: ", rise);
    put_number(&writer, ", jump: ", jump);
    return give(world, &step);
}

/* ---- Bodies ---- */

uint32_t silt_body_at(const SiltWorld *world, int x, int y) {
    SiltService bodies = service(world, SILT_HANDLES_SERVICE);
    const SiltHandleCalls *calls = bodies.calls;
    return calls ? calls->at(bodies.host, bodies.state, (SiltPoint){x, y}) : 0;
}

uint32_t silt_next_body(const SiltWorld *world, uint32_t handle) {
    SiltService bodies = service(world, SILT_HANDLES_SERVICE);
    const SiltHandleCalls *calls = bodies.calls;
    return calls ? calls->next(bodies.host, bodies.state, handle) : 0;
}

bool silt_read_body(const SiltWorld *world, uint32_t handle, SiltBody *body) {
    SiltService bodies = service(world, SILT_HANDLES_SERVICE);
    const SiltHandleCalls *calls = bodies.calls;
    return calls && calls->read(bodies.host, bodies.state, handle, body);
}

/* A recording names the body by one of its cells, since handles belong to one run. */
bool silt_throw_body(SiltWorld *world, uint32_t handle, double velocity_x, double velocity_y,
                     double spin) {
    SiltBody body;
    if (!silt_read_body(world, handle, &body)) body.box = (SiltRect){0};
    for (int y = body.box.y; y < body.box.y + body.box.height; y++)
        for (int x = body.box.x; x < body.box.x + body.box.width; x++) {
            if (silt_body_at(world, x, y) != handle) continue;
            ByteBuffer step = {0};
            SiltWriter writer = {byte_buffer_write, &step};
            text_print(&writer, "throw: {at: [%d, %d]", x, y);
            put_number(&writer, ", velocity: [", velocity_x);
            put_number(&writer, ", ", velocity_y);
            put_number(&writer, "], spin: ", spin);
            return give(world, &step);
        }
    return world_fail(world, (SiltPlace){0}, "there is no body with the handle %u", handle);
}
