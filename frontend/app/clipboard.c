/* The selection, and copying, turning and placing matter. */
#include "app/clipboard.h"

#include <string.h>

#include "app/inspect.h"

void clipboard_take(Clipboard *clipboard, Clip *clip) {
    clip_free(&clipboard->clip);
    clipboard->clip = *clip;
    clipboard->version++;
    *clip = (Clip){0};
}

void select_cells(Tools *tools, SiltRect cells) {
    const SiltState *state = silt_state(tools->document->world);
    int x = max_int(cells.x, 0), y = max_int(cells.y, 0);
    SiltRect inside = {x, y, min_int(cells.x + cells.width, state->width) - x,
                       min_int(cells.y + cells.height, state->height) - y};
    tools->selection.cells = inside.width > 0 && inside.height > 0 ? inside : (SiltRect){0};
}

void select_all(Tools *tools) {
    const SiltState *state = silt_state(tools->document->world);
    choose_tool(tools, "select");
    if (tool_chosen(tools).kind == TOOL_SELECT)
        tools->selection.cells = (SiltRect){0, 0, state->width, state->height};
}

static bool has_selection(Clipboard *clipboard) {
    if (!clipboard->tools->selection.cells.width)
        announce(&clipboard->document->notices, "Select something first: press S, and drag");
    return clipboard->tools->selection.cells.width > 0;
}

bool read_selection(Clipboard *clipboard, Clip *clip) {
    const SiltState *state = silt_state(clipboard->document->world);
    SiltRect area = clipboard->tools->selection.cells;
    if (!has_selection(clipboard)) return false;
    bool read =
        clip_allocate(clip, area.width, area.height, state->material_count) &&
        silt_read(clipboard->document->world,
                  silt_find_field(clipboard->document->world, "material"), &area, clip->cells);
    uint16_t indices[SILT_MATERIAL_SLOTS] = {0};
    for (int i = 0; read && i < area.width * area.height; i++) {
        Cell cell = {area.x + i % area.width, area.y + i / area.width};
        SiltMaterial material = chief_material(clipboard->document->world, cell, clip->cells[i]);
        if (material != SILT_EMPTY && !indices[material]) {
            indices[material] = (uint16_t)clip->name_count;
            clip->names[clip->name_count] = strdup(state->material_names[material]);
            read = clip->names[clip->name_count++] != NULL;
        }
        clip->cells[i] = indices[material];
    }
    if (read && clip_keep_state(clip, clipboard->document->world, area)) return true;
    clip_free(clip);
    report_problem(&clipboard->document->notices, "there is not enough memory to copy that");
    return false;
}

bool copy_selection(Clipboard *clipboard) {
    Clip clip;
    if (!read_selection(clipboard, &clip)) return false;
    clipboard_take(clipboard, &clip);
    return true;
}

static void erase_cells(Document *document, SiltRect area) {
    Text step = {0};
    text_add(&step, "fill: {material: empty, rect: [%d, %d, %d, %d]}", area.x, area.y, area.width,
             area.height);
    run_step(document, &step);
}

void delete_selection(Clipboard *clipboard) {
    if (!has_selection(clipboard)) return;
    begin_edit(clipboard->document);
    erase_cells(clipboard->document, clipboard->tools->selection.cells);
}

bool start_placing(Clipboard *clipboard) {
    if (!clipboard->clip.cells) {
        announce(&clipboard->document->notices, "Nothing has been copied");
        return false;
    }
    clipboard->tools->selection.placing = true;
    clipboard->tools->selection.cells = (SiltRect){0};
    clipboard->tools->gesture.active = false;
    announce(&clipboard->document->notices, "Click or press Enter to place it. Esc stops.");
    return true;
}

SiltRect placed_cells(const Clipboard *clipboard) {
    const Clip *clip = &clipboard->clip;
    return (SiltRect){clipboard->tools->gesture.at.x - clip->width / 2,
                      clipboard->tools->gesture.at.y - clip->height / 2, clip->width, clip->height};
}

/* Letters keep a recording readable. Past them, ideographs give every material a character. */
static void add_symbol(Text *step, size_t index) {
    static const char LETTERS[] = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    enum { FIRST_IDEOGRAPH = 0x4E00 };
    if (index < sizeof LETTERS - 1) text_add(step, "%c", LETTERS[index]);
    else text_add(step, "\\u%04zx", FIRST_IDEOGRAPH + index);
}

static void add_legend(Document *document, Text *step, const Clip *clip, bool *known) {
    const char *separator = "";
    for (size_t i = 1; i < clip->name_count; i++) {
        known[i] = silt_find_material(document->world, clip->names[i]) >= 0;
        if (!known[i]) {
            announce(&document->notices, "Left out %s, which this world does not have",
                     clip->names[i]);
            continue;
        }
        text_add(step, "%s\"", separator);
        add_symbol(step, i);
        text_add(step, "\": ");
        text_quote(step, clip->names[i]);
        separator = ", ";
    }
}

static void paste_materials(Document *document, const Clip *clip, int x, int y) {
    if (clip->name_count < 2) return;
    Text step = {0};
    bool known[SILT_MAX_MATERIALS] = {false};
    text_add(&step, "map: {origin: [%d, %d], legend: {", x, y);
    add_legend(document, &step, clip, known);
    text_add(&step, "}, rows: [");
    for (int row = 0; row < clip->height; row++) {
        text_add(&step, row ? ", \"" : "\"");
        for (int column = 0; column < clip->width; column++) {
            uint16_t index = clip->cells[row * clip->width + column];
            add_symbol(&step, known[index] ? index : 0);
        }
        text_add(&step, "\"");
    }
    text_add(&step, "]}");
    run_step(document, &step);
}

/* A quest rations fresh matter, so it takes no more than the materials. */
static bool takes_state(SiltWorld *world, const Clip *clip) {
    bool takes = clip->state && clip->view == silt_state(world)->view && !silt_quest(world);
    for (size_t i = 1; takes && i < clip->name_count; i++)
        takes = silt_find_material(world, clip->names[i]) >= 0;
    return takes;
}

/* Empty cells of the clip leave the world as it is. */
static void paste_at(Document *document, const Clip *clip, int x, int y) {
    if (!takes_state(document->world, clip)) {
        paste_materials(document, clip, x, y);
        return;
    }
    SiltPaste how = clip->turn;
    how.at = (SiltPoint){x, y};
    how.skip_empty = true;
    SiltRegion *region =
        silt_region_open(document->world, (SiltSource){"the copy", clip->state, clip->state_size});
    if (region && silt_paste(document->world, region, &how)) world_edited(document);
    silt_region_free(region);
}

void place_clip(Clipboard *clipboard) {
    SiltRect area = placed_cells(clipboard);
    begin_edit(clipboard->document);
    paste_at(clipboard->document, &clipboard->clip, area.x, area.y);
}

static void turn_brush(Tools *tools) {
    static const char *const WAYS[] = {"up", "right", "down", "left"};
    tools->facing = (tools->facing + 90) % 360;
    announce(&tools->document->notices, "Devices that you draw will face %s.",
             WAYS[tools->facing / 90]);
}

void turn_matter(Clipboard *clipboard, Turn turn) {
    Document *document = clipboard->document;
    if (clipboard->tools->selection.placing) {
        turn_clip(&clipboard->clip, turn);
        clipboard->version++;
        return;
    }
    if (turn == TURN_CLOCKWISE && !clipboard->tools->selection.cells.width) {
        turn_brush(clipboard->tools);
        return;
    }
    Clip clip;
    if (!read_selection(clipboard, &clip)) return;
    SiltRect old = clipboard->tools->selection.cells;
    if (turn_clip(&clip, turn)) {
        SiltRect area = {old.x + (old.width - clip.width) / 2,
                         old.y + (old.height - clip.height) / 2, clip.width, clip.height};
        begin_edit(document);
        erase_cells(document, old);
        paste_at(document, &clip, area.x, area.y);
        select_cells(clipboard->tools, area);
    }
    clip_free(&clip);
}
