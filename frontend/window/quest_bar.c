/* A quest's goals: the bar that measures them, and their places in the world. */
#include "window/quest_bar.h"

#include "app/quest.h"

enum { GOAL_GAP = 16, TRACK_HEIGHT = 5 };
#define COLOR_WON 0xFF8FDC8Au
#define COLOR_WON_WASH 0xFF1F3524u

/* Whether it is met shows in a tick as well as in the colour. */
static void meter(Ui *ui, Box box, const char *label, const char *figure, double share) {
    Painter *painter = &ui->painter;
    Font font = ui->compact ? FONT_TINY : FONT_SMALL;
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

static void meters(Ui *ui, Box row, const SiltQuest *quest) {
    enum { WIDEST = 300 };
    bool holding = quest->held > 0 && !quest->met;
    double count = (double)quest->goal_count + holding;
    double width = clamp((row.width + GOAL_GAP) / count - GOAL_GAP, 0, WIDEST);
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++) {
        char label[NAME_SIZE], figure[3 * NAME_SIZE];
        format_label(label, sizeof label, goal->about);
        goal_figure(goal, figure, sizeof figure);
        meter(ui, cut_left(&row, width), label, figure, goal->progress);
        cut_left(&row, GOAL_GAP);
    }
    if (holding) meter(ui, cut_left(&row, width), "Keep it so", "", quest->held);
}

static void offer_next(Ui *ui, Document *document, Box *bar) {
    const SiltSceneInfo *next = next_quest(document);
    if (!next) return;
    char name[NAME_SIZE], label[2 * NAME_SIZE];
    format_label(name, sizeof name, next->name);
    snprintf(label, sizeof label, "Next: %s", name);
    Button button = {
        .label = label, .icon = "right", .look = LOOK_PRIMARY, .icon_only = ui->compact};
    double width = ui_button_width(ui, &button);
    ui_section(ui, "quest", false);
    action_button(ui, centred(cut_right(bar, width), width, 30), DO_NEXT_QUEST, button);
    cut_right(bar, GOAL_GAP);
}

void quest_bar(Ui *ui, Document *document, Box *room) {
    const SiltQuest *quest = silt_quest(document->world);
    if (!quest) return;
    bool met = quest->met;
    Painter *painter = &ui->painter;
    Box bar = cut_top(room, ui->compact ? 50 : 70);
    paint_box(painter, bar, met ? COLOR_WON_WASH : COLOR_PANEL);
    paint_box(painter, cut_bottom(&bar, 1), COLOR_LINE);
    bar = inset(bar, ui->compact ? 8 : 12, ui->compact ? 4 : 9);
    if (met) offer_next(ui, document, &bar);
    Box title = cut_top(&bar, ui->compact ? 18 : 23);
    const char *word = met ? "Complete" : "Quest";
    paint_text(painter, cut_left(&title, text_width(painter, FONT_BOLD, word) + 12), FONT_BOLD,
               ALIGN_LEFT, met ? COLOR_WON : COLOR_ACCENT, word);
    paint_text(painter, title, ui->compact ? FONT_SMALL : FONT_BODY, ALIGN_LEFT, COLOR_TEXT,
               quest->task);
    meters(ui, bar, quest);
}

static void mark(Ui *ui, Viewport *viewport, SiltRect cells, const char *label, Color color,
                 bool label_below) {
    Painter *painter = &ui->painter;
    if (!cells.width) return;
    Box box = overlap(box_of_cells(viewport, cells), viewport->world);
    paint_outline(painter, box, 3, 1, faded(color, 0.75));
    double height = line_height(FONT_TINY) + 2, width = text_width(painter, FONT_TINY, label) + 10;
    Box tag = {box.x, label_below ? box.y + box.height : box.y, width, height};
    paint_round(painter, tag, 3, COLOR_SHADE);
    paint_text(painter, tag, FONT_TINY, ALIGN_CENTRE, color, label);
}

void quest_marks(Ui *ui, Viewport *viewport) {
    const SiltQuest *quest = silt_quest(viewport->document->world);
    if (!quest || quest->met) return;
    mark(ui, viewport, quest->area, "Draw here", COLOR_WHITE, false);
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++) {
        char label[NAME_SIZE];
        format_label(label, sizeof label, goal->about);
        if (!goal->met) mark(ui, viewport, goal->region, label, COLOR_ACCENT, true);
    }
}
