/* What changes from frame to frame besides the picture: the cursor's marks, and a quest's goals. */
#include "app/api.h"
#include "app/app.h"
#include "app/inspect.h"
#include "app/json.h"
#include "app/quest.h"

static void mark(json_t **marks, const char *shape, json_t *at, const char *label) {
    json_push(marks,
              json_pack("{s:s,s:o,s:o}", "shape", shape, "at", at, "label", json_text(label)));
}

static void mark_box(json_t **marks, Box box, const char *label) {
    if (box.width > 0)
        mark(marks, "box", json_pack("[ffff]", box.x, box.y, box.width, box.height), label);
}

static void mark_round(json_t **marks, const char *shape, Point centre, double radius) {
    mark(marks, shape, json_pack("[fff]", centre.x, centre.y, radius), "");
}

static void mark_cursor(json_t **marks, App *app) {
    const Gesture *gesture = &app->tools.gesture;
    const Viewport *viewport = &app->viewport;
    mark_box(marks, box_of_cells(viewport, app->tools.selection.cells), "");
    if (has_camera(app->document.world) && gesture->crosshair)
        mark_round(marks, "crosshair", app->gestures.orbit.tool, 4);
    if (!gesture->aimed) return;
    Tool tool = tool_in_hand(&app->tools);
    Box cell = box_of_cells(viewport, (SiltRect){gesture->at.x, gesture->at.y, 1, 1});
    Point from = middle(box_of_cells(viewport, (SiltRect){gesture->from.x, gesture->from.y, 1, 1}));
    Point at = middle(cell);
    double radius = brush_radius(&app->tools, tool) * cell.width;
    if (app->tools.selection.placing) {
        mark_box(marks, box_of_cells(viewport, placed_cells(&app->clipboard)), "");
    } else if (gesture->active && (tool.kind == TOOL_BOX || tool.kind == TOOL_SELECT)) {
        mark_box(marks, box_of_cells(viewport, dragged_cells(gesture)), "");
    } else if (gesture->active && tool.kind == TOOL_CIRCLE) {
        mark_round(marks, "circle", from, dragged_radius(gesture) * cell.width);
    } else if (tool.kind != TOOL_PAN) {
        if (gesture->active && tool.desc->gesture == SILT_DRAG)
            mark(marks, "line", json_pack("[fffff]", from.x, from.y, at.x, at.y, radius), "");
        if (radius > 0) mark_round(marks, "circle", at, radius);
        else mark_box(marks, cell, "");
    }
    if (gesture->crosshair) mark_round(marks, "crosshair", at, cell.width / 2 + 3);
}

static json_t *quest_to_json(const SiltQuest *quest, const Viewport *viewport, json_t **marks) {
    json_t *goals = json_array();
    if (!quest->met) mark_box(marks, box_of_cells(viewport, quest->area), "Draw here");
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++) {
        char label[NAME_SIZE], figure[3 * NAME_SIZE];
        format_label(label, sizeof label, goal->about);
        goal_figure(goal, figure, sizeof figure);
        json_push(&goals, json_pack("{s:o,s:o,s:o}", "about", json_text(label), "figure",
                                    json_text(figure), "progress", json_figure(goal->progress)));
        if (!quest->met && !goal->met) mark_box(marks, box_of_cells(viewport, goal->region), label);
    }
    return json_pack("{s:o,s:b,s:o,s:o}", "task", json_text(quest->task), "met", quest->met, "held",
                     json_figure(quest->held), "goals", goals);
}

char *silt_app_overlay(App *app) {
    Document *document = &app->document;
    SiltWorld *world = document->world;
    json_t *overlay = json_object(), *marks = json_array(), *recent = json_array();
    Text cell = {0};
    if (app->tools.gesture.aimed) describe_cell(&app->tools, &cell);
    json_put(&overlay, "cell", json_text(text_string(&cell)));
    text_free(&cell);
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++) {
        int material = recent_material(&app->palette, slot);
        json_push(&recent,
                  json_text(material < 0 ? "" : silt_state(world)->material_names[material]));
    }
    const SiltParam *style = silt_find_param(world, "picture.style");
    json_put(&overlay, "smooth", json_boolean(has_camera(world) || style->value != 0));
    json_put(&overlay, "stale", json_boolean(!document->picture.is_current));
    json_put(&overlay, "field", json_text(document->picture.field));
    json_put(&overlay, "rate", json_figure(document->pace.rate));
    json_put(&overlay, "tick_seconds", json_figure(tick_seconds(world)));
    json_put(&overlay, "selected",
             json_boolean(app->tools.selection.cells.width || app->tools.selection.placing));
    json_put(&overlay, "recent", recent);
    const SiltQuest *quest = silt_quest(world);
    if (quest) json_put(&overlay, "quest", quest_to_json(quest, &app->viewport, &marks));
    mark_cursor(&marks, app);
    json_put(&overlay, "marks", marks);
    return json_to_string(overlay);
}
