/* Reads a line of landmarks. The bytes may be anything. */
#include "native/landmarks.h"

#include <jansson.h>
#include <math.h>
#include <stdbool.h>

/* A tracker guesses at landmarks a little outside its picture, but never this far. */
static const double FARTHEST = 10;
static const double WIDEST_ASPECT = 10;

static const char *read_point(const json_t *point, double place[3]) {
    static const char *const NAMES[] = {"x", "y", "z"};
    bool named = json_is_object(point);
    for (size_t i = 0; i < 3; i++) {
        const json_t *number = named ? json_object_get(point, NAMES[i]) : json_array_get(point, i);
        if (!json_is_number(number) || json_array_size(point) > 3)
            return "a landmark must be three numbers, [x, y, z]";
        place[i] = json_number_value(number);
        if (!(fabs(place[i]) <= FARTHEST))
            return "a landmark is far outside the picture, which runs from 0 to 1";
    }
    return NULL;
}

static const char *read_line(const json_t *line, Landmarks *landmarks) {
    const json_t *seconds = json_object_get(line, "t"), *hands = json_object_get(line, "hands");
    if (!json_is_number(seconds)) return "it needs \"t\", a number of seconds";
    if (!json_is_array(hands)) return "it needs \"hands\", a list, which may be empty";
    if (json_array_size(hands) > MOST_HANDS) return "it is past the limit of two hands";
    landmarks->seconds = json_number_value(seconds);
    const json_t *aspect = json_object_get(line, "aspect");
    landmarks->aspect = json_number_value(aspect);
    if (aspect && !json_is_null(aspect) &&
        (landmarks->aspect < 1 / WIDEST_ASPECT || landmarks->aspect > WIDEST_ASPECT))
        return "\"aspect\" must be the picture's width divided by its height, from 0.1 to 10";
    landmarks->count = json_array_size(hands);
    for (size_t h = 0; h < landmarks->count; h++) {
        const json_t *hand = json_array_get(hands, h);
        if (json_array_size(hand) != HAND_LANDMARKS) return "a hand must be a list of 21 landmarks";
        for (size_t i = 0; i < HAND_LANDMARKS; i++) {
            const char *fault = read_point(json_array_get(hand, i), landmarks->hands[h][i]);
            if (fault) return fault;
        }
    }
    return NULL;
}

const char *landmarks_parse(const void *bytes, size_t size, Landmarks *landmarks) {
    if (size > LONGEST_HANDS_LINE) return "it is past the limit of 64 KiB for a line";
    json_t *line = json_loadb(bytes, size, JSON_DECODE_INT_AS_REAL, NULL);
    const char *fault =
        json_is_object(line) ? read_line(line, landmarks) : "it is not one whole JSON object";
    json_decref(line);
    return fault;
}
