/* Writes and reads the JSON of a stamp. */
#include "app/stamp.h"

#include <stdlib.h>
#include <string.h>

#include "app/text.h"

enum { STAMP_VERSION = 2 };

static void put_state(json_t **stamp, const Clip *clip) {
    Text digits = {0};
    for (size_t i = 0; i < clip->state_size; i++) text_add(&digits, "%02x", clip->state[i]);
    const char *text = text_string(&digits);
    json_put(stamp, "version", json_integer(STAMP_VERSION));
    json_put(stamp, "view", json_string(clip->view == SILT_TOP ? "top" : "side"));
    json_put(stamp, "state", *text ? json_string(text) : NULL);
    text_free(&digits);
}

static bool read_state(Clip *clip, json_t *stamp) {
    if (!json_object_get(stamp, "version")) return true;
    const char *view, *digits;
    int version;
    if (json_unpack(stamp, "{sissss}", "version", &version, "view", &view, "state", &digits) != 0)
        return false;
    size_t length = strlen(digits);
    if (version != STAMP_VERSION || !length || length % 2 ||
        strspn(digits, "0123456789abcdef") != length || !(clip->state = malloc(length / 2)))
        return false;
    clip->view = strcmp(view, "top") == 0 ? SILT_TOP : SILT_SIDE;
    clip->state_size = length / 2;
    for (size_t i = 0; i < clip->state_size; i++)
        clip->state[i] =
            (unsigned char)strtoul((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

json_t *stamp_to_json(const Clip *clip) {
    json_t *stamp = json_object(), *names = json_array(), *runs = json_array();
    for (size_t i = 1; i < clip->name_count; i++) json_push(&names, json_text(clip->names[i]));
    int count = clip->width * clip->height;
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && clip->cells[end] == clip->cells[start]) end++;
        json_push(&runs, json_integer(end - start));
        json_push(&runs, json_integer(clip->cells[start]));
    }
    json_put(&stamp, "size", json_pack("[ii]", clip->width, clip->height));
    json_put(&stamp, "materials", names);
    json_put(&stamp, "runs", runs);
    if (clip->state) put_state(&stamp, clip);
    return stamp;
}

static bool read_cells(Clip *clip, const json_t *names, const json_t *runs) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || !(clip->names[clip->name_count++] = strdup(name))) return false;
    }
    json_int_t filled = 0, count = (json_int_t)clip->width * clip->height;
    for (size_t i = 0; i < json_array_size(runs); i += 2) {
        json_int_t length = json_integer_value(json_array_get(runs, i));
        json_int_t index = json_integer_value(json_array_get(runs, i + 1));
        if (length < 1 || length > count - filled || index < 0 || (size_t)index >= clip->name_count)
            return false;
        while (length--) clip->cells[filled++] = (uint16_t)index;
    }
    return filled == count;
}

bool stamp_from_json(Clip *clip, json_t *stamp) {
    json_t *names, *runs;
    int width, height;
    *clip = (Clip){0};
    bool loaded = stamp &&
                  json_unpack(stamp, "{s[ii]soso}", "size", &width, &height, "materials", &names,
                              "runs", &runs) == 0 &&
                  width > 0 && height > 0 && width <= SILT_MAX_SIDE && height <= SILT_MAX_SIDE &&
                  width * height <= SILT_MAX_CELLS && json_array_size(names) < SILT_MAX_MATERIALS &&
                  clip_allocate(clip, width, height, json_array_size(names)) &&
                  read_cells(clip, names, runs) && read_state(clip, stamp);
    json_decref(stamp);
    if (!loaded) clip_free(clip);
    return loaded;
}
