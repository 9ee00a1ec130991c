/* Writes random YAML for any declared key. */
#include "support/invent.h"

#include "silt/game.h"
#include "support/shell.h"

/* What an unbounded number is kept below. */
static const double LARGEST = 2000;

unsigned roll(uint64_t *dice, unsigned sides) {
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*dice >> 33) % sides;
}

static unsigned pick(Inventor *inventor, size_t sides) {
    return roll(&inventor->dice, sides);
}

void say(Inventor *inventor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t room = sizeof inventor->text - inventor->used;
    size_t length = vsnprintf(inventor->text + inventor->used, room, format, arguments);
    va_end(arguments);
    assert_true(length < room);
    inventor->used += length;
}

static const char *any_material(Inventor *inventor) {
    const SiltState *state = silt_state(inventor->world);
    return inventor->materials ? inventor->materials[pick(inventor, inventor->material_count)]
                               : state->material_names[pick(inventor, state->material_count)];
}

/* Sometimes an end of the range, and otherwise mostly near its low end or near 0. */
static double any_number(Inventor *inventor, const SiltKeyDesc *key) {
    bool free = key->min == 0 && key->max == 0;
    double low = free || isinf(key->min) ? -LARGEST : key->min;
    double high = free || key->max < key->min || isinf(key->max) ? LARGEST : key->max;
    if (!pick(inventor, 8)) return pick(inventor, 2) ? low : high;
    double share = pick(inventor, 1001) / 1000.0, start = fmin(fmax(low, 0), high);
    double end = low < start && pick(inventor, 2) ? low : high;
    return start + share * share * share * fmin(fmax(end - start, -LARGEST), LARGEST);
}

static int any_length(Inventor *inventor, const SiltKeyDesc *key) {
    const SiltState *state = silt_state(inventor->world);
    int side = pick(inventor, 2) ? state->width : state->height;
    int length = (int)pick(inventor, pick(inventor, 2) ? side + 4 : side / 4 + 1);
    return key->max > key->min ? (int)fmin(fmax(length, key->min), key->max) : length;
}

static const char *any_field(Inventor *inventor) {
    size_t count = 0;
    while (silt_field_at(inventor->world, count)) count++;
    return silt_field_at(inventor->world, pick(inventor, count))->desc->name;
}

static bool is_among(const char *name, const char *names) {
    char padded[128];
    snprintf(padded, sizeof padded, " %s ", name);
    return strstr(names, padded);
}

/* ---- Arguments that chance alone would almost never get right ---- */

static SiltPoint any_cell(Inventor *inventor) {
    const SiltState *state = silt_state(inventor->world);
    int x = (int)pick(inventor, state->width);
    return (SiltPoint){x, (int)pick(inventor, state->height)};
}

/* A cell of a body, or else of some matter, if one turns up. */
static SiltPoint any_target(Inventor *inventor) {
    SiltPoint cell = {0};
    for (int tries = 0; tries < 400 && silt_next_body(inventor->world, 0); tries++) {
        cell = any_cell(inventor);
        if (silt_body_at(inventor->world, cell.x, cell.y)) return cell;
    }
    cell = any_cell(inventor);
    SiltHit hit;
    return silt_find_nearest(inventor->world, NULL, cell.x, cell.y, 16, &hit)
               ? (SiltPoint){hit.x, hit.y}
               : cell;
}

static void say_target(Inventor *inventor) {
    SiltPoint cell = any_target(inventor);
    say(inventor, "[%d, %d]", cell.x, cell.y);
}

static void say_patch(Inventor *inventor) {
    SiltPoint cell = any_cell(inventor);
    unsigned width = 1 + pick(inventor, 16);
    say(inventor, "[%d, %d, %u, %u]", cell.x, cell.y, width, 1 + pick(inventor, 9));
}

static void say_solid(Inventor *inventor) {
    const SiltKey *move = silt_find_key(inventor->world, "move");
    const char *name = any_material(inventor);
    for (int tries = 0; tries < 20; tries++, name = any_material(inventor))
        if (move->numbers[silt_find_material(inventor->world, name)] == 0) break;
    say(inventor, "%s", name);
}

static void say_actor(Inventor *inventor) {
    say(inventor, "a%u", pick(inventor, 3));
}

static void say_present_actor(Inventor *inventor) {
    SiltActor actor;
    if (silt_actor_at(inventor->world, pick(inventor, 2), &actor)) say(inventor, "%s", actor.name);
    else say_actor(inventor);
}

static void say_stature(Inventor *inventor) {
    unsigned width = 1 + pick(inventor, 6);
    say(inventor, "[%u, %u]", width, 1 + pick(inventor, 12));
}

static void say_velocity(Inventor *inventor) {
    double across = ((int)pick(inventor, 41) - 20) / 4.0;
    say(inventor, "[%g, %g]", across, ((int)pick(inventor, 41) - 20) / 4.0);
}

static void say_motor(Inventor *inventor) {
    say(inventor, "%d", (int)pick(inventor, 17) - 8);
}

static void say_facing(Inventor *inventor) {
    say(inventor, "%u", pick(inventor, 2) ? 90 * pick(inventor, 4) : pick(inventor, 360));
}

static bool is_endless(const SiltWorld *world) {
    for (size_t i = 0; silt_probe_at(world, i); i++)
        if (is_among(silt_probe_at(world, i)->owner, " endless ")) return true;
    return false;
}

SiltPoint origin_of(SiltWorld *world) {
    if (!is_endless(world)) return (SiltPoint){0};
    return (SiltPoint){probe_value(world, "endless.origin_x"),
                       probe_value(world, "endless.origin_y")};
}

/* Mostly back to the start, so that what has left the window comes in again. */
static void say_tiles(Inventor *inventor) {
    int across = (int)pick(inventor, 3) - 1, down = (int)pick(inventor, 3) - 1;
    SiltPoint origin = origin_of(inventor->world);
    if ((origin.x || origin.y) && pick(inventor, 4))
        say(inventor, "[%d, %d]", -origin.x, -origin.y);
    else say(inventor, "[%d, %d]", across * SILT_TILE_WIDTH, down * SILT_TILE_HEIGHT);
}

/* Copies part of the world to a file, whose name comes round again only after many others. */
static void say_region(Inventor *inventor) {
    const SiltState *state = silt_state(inventor->world);
    SiltPoint middle = any_target(inventor);
    int reach = 1 + (int)pick(inventor, 14);
    SiltRect rect = {fmax(middle.x - reach, 0), fmax(middle.y - reach, 0)};
    rect.width = fmin(2 * reach, state->width - rect.x);
    rect.height = fmin(2 * reach, state->height - rect.y);
    char path[32];
    snprintf(path, sizeof path, "regions/%u", pick(inventor, 256));
    SiltRegion *region = silt_copy(inventor->world, rect);
    size_t size = 0;
    const void *bytes = region ? silt_region_bytes(region, &size) : "";
    write_bytes(path, bytes, size);
    silt_region_free(region);
    say(inventor, "%s", path);
}

static void say_cell(Inventor *inventor) {
    SiltPoint cell = any_cell(inventor);
    say(inventor, "[%d, %d]", cell.x - 4, cell.y - 4);
}

typedef struct Hint {
    const char *commands, *keys;
    void (*say)(Inventor *inventor);
} Hint;

static const Hint *hint_for(const char *command, const char *key) {
    static const Hint HINTS[] = {
        {" grab throw joint shove blast ", " at from to center ", say_target},
        {" actor paste ", " at ", say_cell},
        {" body ", " rect ", say_patch},
        {" body actor ", " material ", say_solid},
        {" actor ", " name ", say_actor},
        {" steer dismiss ", " name ", say_present_actor},
        {" actor ", " size ", say_stature},
        {" body throw push fill ", " velocity ", say_velocity},
        {" joint ", " motor ", say_motor},
        {" fill ", " facing ", say_facing},
        {" scroll ", " by ", say_tiles},
        {" paste ", " file ", say_region},
    };
    for (size_t i = 0; command && i < sizeof HINTS / sizeof *HINTS; i++)
        if (is_among(command, HINTS[i].commands) && is_among(key, HINTS[i].keys)) return &HINTS[i];
    return NULL;
}

/* ---- Any value ---- */

static bool can_invent(const SiltKeyDesc *key) {
    if (key->type == SILT_LIST) return can_invent(key->item);
    if (key->type == SILT_MAP) return key->key && can_invent(key->key) && can_invent(key->item);
    for (const SiltKeyDesc *member = key->members; member && member->name; member++)
        if (member->required && !can_invent(member)) return false;
    return key->type != SILT_TEXT && key->type != SILT_PATH && key->type != SILT_HOOK;
}

/* Of the shapes it gives one, and it favours `material` over `mix`, since each excludes the rest.
 * `command` is the one whose arguments these are, or NULL. */
static void invent_record(Inventor *inventor, const SiltKeyDesc *record, const char *command) {
    static const char *const SHAPES[] = {"rect", "circle", "line", "line", "polygon", "flood"};
    const char *shape = SHAPES[pick(inventor, 6)];
    if (hint_for(command, "rect") && pick(inventor, 2)) shape = "rect";
    /* Some options rule others out, so often it gives few. */
    unsigned rarity = command && pick(inventor, 2) ? 6 : 2;
    say(inventor, "{");
    for (const SiltKeyDesc *key = record->members; key && key->name; key++) {
        const Hint *hint = hint_for(command, key->name);
        bool wanted = key->required || !pick(inventor, rarity) ||
                      is_among(key->name, " material center from to by ");
        if (is_among(key->name, " rect circle line polygon flood "))
            wanted = strcmp(key->name, shape) == 0;
        if (is_among(key->name, " width ")) wanted = strcmp(shape, "line") == 0;
        if (!wanted || !(hint || can_invent(key)) || is_among(key->name, " mix path ")) continue;
        say(inventor, "%s: ", key->name);
        if (hint && (!can_invent(key) || pick(inventor, 8))) hint->say(inventor);
        else invent_value(inventor, key);
        say(inventor, ", ");
    }
    say(inventor, "}");
}

static void invent_list(Inventor *inventor, const SiltKeyDesc *list) {
    say(inventor, "[");
    for (int i = 0; i < fmax(1, list->min); i++) {
        invent_value(inventor, list->item);
        say(inventor, ", ");
    }
    say(inventor, "]");
}

void invent_value(Inventor *inventor, const SiltKeyDesc *key) {
    size_t choices = 0;
    switch (key->type) {
    case SILT_NUMBER: say(inventor, "%.17g", any_number(inventor, key)); break;
    case SILT_INTEGER: say(inventor, "%.0f", any_number(inventor, key)); break;
    case SILT_RANGE: say(inventor, "%.0f", fmax(key->min, 1 + pick(inventor, 40))); break;
    case SILT_CHANCE: say(inventor, "1/%u", 1 + pick(inventor, 6)); break;
    case SILT_FLAG: say(inventor, pick(inventor, 2) ? "true" : "false"); break;
    case SILT_LENGTH: say(inventor, "%d", any_length(inventor, key)); break;
    case SILT_COLOR: say(inventor, "\"#%06x\"", pick(inventor, 1 << 24)); break;
    case SILT_FIELD: say(inventor, "%s", any_field(inventor)); break;
    case SILT_RECORD: invent_record(inventor, key, NULL); break;
    case SILT_LIST: invent_list(inventor, key); break;
    case SILT_CHOICE:
        while (key->choices[choices]) choices++;
        say(inventor, "%s", key->choices[pick(inventor, choices)]);
        break;
    case SILT_MAP:
        say(inventor, "{");
        invent_value(inventor, key->key);
        say(inventor, ": ");
        invent_value(inventor, key->item);
        say(inventor, "}");
        break;
    default: say(inventor, "%s", any_material(inventor));
    }
}

void invent_material(Inventor *inventor, const char *owners) {
    const SiltKey *key = NULL;
    say(inventor, "{");
    for (size_t i = 0; (key = silt_key_at(inventor->world, i)); i++) {
        const char *name = key->desc->name;
        if (owners && !is_among(key->owner, owners)) continue;
        if (!can_invent(key->desc) || is_among(name, " extends hooks ")) continue;
        if (!is_among(name, " move density ") && pick(inventor, owners ? 2 : 5)) continue;
        say(inventor, "%s: ", name);
        invent_value(inventor, key->desc);
        say(inventor, ", ");
    }
    say(inventor, "}");
}

const char *invent_fill(Inventor *inventor, const char *material) {
    const SiltState *state = silt_state(inventor->world);
    unsigned x = pick(inventor, state->width), y = pick(inventor, state->height);
    inventor->used = 0;
    say(inventor, "fill: {material: %s, circle: [%u, %u, %u]}",
        material ? material : any_material(inventor), x, y, 1 + pick(inventor, 7));
    return inventor->text;
}

static bool is_on(const SiltWorld *world, const char *owner) {
    const SiltPluginInfo *plugin = NULL;
    for (size_t i = 0; (plugin = silt_plugin_at(world, i)); i++)
        if (strcmp(plugin->name, owner) == 0) return plugin->enabled;
    return true;
}

/* Left alone: what switches a plugin or a device, and what only multiplies the time that a tick
 * takes. */
static bool invent_setting(Inventor *inventor) {
    size_t count = 0;
    while (silt_param_at(inventor->world, count)) count++;
    const SiltParam *param = silt_param_at(inventor->world, pick(inventor, count));
    if (!is_on(inventor->world, param->owner) || strstr(param->desc->name, ".enabled") ||
        is_among(param->desc->name,
                 " tick_rate substeps volume.tracers volume.device air.iterations "))
        return false;
    say(inventor, "param: {name: %s, value: ", param->desc->name);
    invent_value(inventor, param->desc);
    say(inventor, "}");
    return true;
}

bool can_invent_command(const SiltWorld *world, const SiltCommandInfo *command) {
    if (is_among(command->name, " param ")) return true;
    for (const SiltKeyDesc *key = command->arguments->members; key && key->name; key++)
        if (key->required && !can_invent(key) && !hint_for(command->name, key->name)) return false;
    return is_on(world, command->owner) &&
           (!is_among(command->name, " scroll ") || is_endless(world)) &&
           (!is_among(command->name, " paste ") || silt_state(world)->view != SILT_VOLUME);
}

const char *invent_one_of(Inventor *inventor, const char *names) {
    size_t count = 0;
    while (silt_command_at(inventor->world, count)) count++;
    for (inventor->used = 0; !inventor->used;) {
        const SiltCommandInfo *command = silt_command_at(inventor->world, pick(inventor, count));
        if (names && !is_among(command->name, names)) continue;
        if (is_among(command->name, " param ")) {
            while (!invent_setting(inventor)) continue;
        } else if (can_invent_command(inventor->world, command) &&
                   !(is_among(command->name, " clear ") && pick(inventor, 8))) {
            say(inventor, "%s: ", command->name);
            invent_record(inventor, command->arguments, command->name);
        }
    }
    return inventor->text;
}

const char *invent_command(Inventor *inventor) {
    return invent_one_of(inventor, NULL);
}
