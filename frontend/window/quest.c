/* A quest in the window: the bar with its goals, their places in the world, and what it offers. */
#include "window/app.h"

enum { GOAL_GAP = 16, TRACK_HEIGHT = 5, OFFER_HEIGHT = 34 };
#define COLOR_WON 0xFF8FDC8Au
#define COLOR_WON_WASH 0xFF1F3524u

/* A wide brush would spend a whole amount in a second. */
void quest_begin(App *app) {
    static const double THRIFTY_BRUSH_CELLS = 4;
    if (quest_limits_materials(app)) app->tools.size = fmin(app->tools.size, THRIFTY_BRUSH_CELLS);
}

static void goal_figure(const SiltGoal *goal, char *text, size_t size) {
    char value[NAME_SIZE] = "?", bound[NAME_SIZE];
    bool too_much = !isfinite(goal->least) || goal->value > goal->most;
    if (isfinite(goal->value)) format_number(value, sizeof value, goal->value);
    format_number(bound, sizeof bound, too_much ? goal->most : goal->least);
    snprintf(text, size, too_much ? "%s, at most %s" : "%s of %s", value, bound);
}

/* Whether it is met shows in a tick as well as in the colour. */
static void meter(App *app, Box box, const char *label, const char *figure, double share) {
    Painter *painter = &app->ui.painter;
    Font font = app->compact ? FONT_TINY : FONT_SMALL;
    Color color = share >= 1 ? COLOR_WON : COLOR_ACCENT;
    Box track = cut_bottom(&box, TRACK_HEIGHT);
    paint_round(painter, track, TRACK_HEIGHT, COLOR_TRACK);
    track.width *= share;
    if (track.width >= TRACK_HEIGHT) paint_round(painter, track, TRACK_HEIGHT, color);
    if (share >= 1) paint_icon(painter, cut_left(&box, 17), 14, color, "check");
    paint_text(painter, cut_right(&box, text_width(painter, font, figure) + 6), font, ALIGN_RIGHT,
               COLOR_DIM, figure);
    paint_text(painter, box, font, ALIGN_LEFT, COLOR_TEXT, label);
}

static void meters(App *app, Box row, const SiltQuest *quest) {
    enum { WIDEST = 300 };
    bool holding = quest->held > 0 && !quest->met;
    double count = (double)quest->goal_count + holding;
    double width = clamp((row.width + GOAL_GAP) / count - GOAL_GAP, 0, WIDEST);
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++) {
        char label[NAME_SIZE], figure[3 * NAME_SIZE];
        format_label(label, sizeof label, goal->about);
        goal_figure(goal, figure, sizeof figure);
        meter(app, cut_left(&row, width), label, figure, goal->progress);
        cut_left(&row, GOAL_GAP);
    }
    if (holding) meter(app, cut_left(&row, width), "Keep it so", "", quest->held);
}

void quest_bar(App *app, Box *room) {
    const SiltQuest *quest = silt_quest(app->world);
    bool met = quest && quest->met;
    if (met && !app->quest_was_met) announce(app, "Quest complete: %s", quest->task);
    app->quest_was_met = met;
    if (!quest) return;
    Painter *painter = &app->ui.painter;
    Box bar = cut_top(room, app->compact ? 50 : 70);
    paint_box(painter, bar, met ? COLOR_WON_WASH : COLOR_PANEL);
    paint_box(painter, cut_bottom(&bar, 1), COLOR_LINE);
    bar = inset(bar, app->compact ? 8 : 12, app->compact ? 4 : 9);
    Box title = cut_top(&bar, app->compact ? 18 : 23);
    const char *word = met ? "Complete" : "Quest";
    paint_text(painter, cut_left(&title, text_width(painter, FONT_BOLD, word) + 12), FONT_BOLD,
               ALIGN_LEFT, met ? COLOR_WON : COLOR_ACCENT, word);
    paint_text(painter, title, app->compact ? FONT_SMALL : FONT_BODY, ALIGN_LEFT, COLOR_TEXT,
               quest->task);
    meters(app, bar, quest);
}

static void mark(App *app, SiltRect cells, const char *label, Color color, bool label_below) {
    Painter *painter = &app->ui.painter;
    if (!cells.width) return;
    Box box = overlap(box_of_cells(app, cells), app->stage.world);
    paint_outline(painter, box, 3, 1, faded(color, 0.75));
    double height = line_height(FONT_TINY) + 2, width = text_width(painter, FONT_TINY, label) + 10;
    Box tag = {box.x, label_below ? box.y + box.height : box.y, width, height};
    paint_round(painter, tag, 3, COLOR_SHADE);
    paint_text(painter, tag, FONT_TINY, ALIGN_CENTRE, color, label);
}

void quest_marks(App *app) {
    const SiltQuest *quest = silt_quest(app->world);
    if (!quest || quest->met) return;
    mark(app, quest->area, "Draw here", COLOR_WHITE, false);
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++) {
        char label[NAME_SIZE];
        format_label(label, sizeof label, goal->about);
        if (!goal->met) mark(app, goal->region, label, COLOR_ACCENT, true);
    }
}

bool quest_limits_materials(const App *app) {
    const SiltQuest *quest = silt_quest(app->world);
    return quest && quest->limits_materials;
}

int quest_material(const App *app, size_t index) {
    for (size_t id = 1; id < silt_state(app->world)->material_count; id++)
        if (silt_quest_offers(app->world, (SiltMaterial)id) && index-- == 0) return (int)id;
    return -1;
}

void quest_offers(App *app, Box *column) {
    ui_heading(&app->ui, column, "On offer");
    int material;
    for (size_t i = 0; (material = quest_material(app, i)) >= 0; i++) {
        Box row = cut_top(column, OFFER_HEIGHT);
        int64_t left = silt_quest_allowance(app->world, (SiltMaterial)material);
        char text[NAME_SIZE] = "plenty";
        if (left != SILT_UNLIMITED) snprintf(text, sizeof text, "%lld left", (long long)left);
        paint_text(&app->ui.painter, inset(cut_right(&row, 74), 4, 0), FONT_SMALL, ALIGN_RIGHT,
                   left ? COLOR_DIM : COLOR_TROUBLE, text);
        material_chip(app, row, material, 0);
    }
    cut_top(column, 8);
    if (*silt_scene(app->world)->guide &&
        ui_button(&app->ui, inset(cut_top(column, OFFER_HEIGHT), 1, 2),
                  &(Button){.label = "Show hints", .icon = "guide", .look = LOOK_RAISED}))
        app->tab = TAB_GUIDE;
    action_button(app, inset(cut_top(column, OFFER_HEIGHT), 1, 2), DO_RESET,
                  (Button){.label = "Start again", .look = LOOK_RAISED});
}
