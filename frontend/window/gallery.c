/* The scene picker. A thread of its own runs each scene for a moment, to make its thumbnail. */
#include "window/gallery.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/guide.h"
#include "app/quest.h"
#include "native/console.h"
#include "native/folders.h"
#include "window/thumbnail_cache.h"

enum { THUMBNAIL_WIDTH = 384, THUMBNAIL_HEIGHT = 216, THUMBNAIL_TICKS = 150, TILE_WIDTH = 190 };
/* Kept worlds are never deleted, so thumbnails for all of them could fill the memory. */
enum { MOST_THUMBNAILS = 300 };
static const double THUMBNAIL_BUDGET_SECONDS = 0.25;

typedef enum Section { EXPERIMENTS, QUESTS, SCENES, SAVED, KEPT, SECTIONS } Section;
static const char *const SECTION_TITLES[SECTIONS] = {
    "Guided experiments", "Quests", "Scenes", "Your saves", "Left unsaved, and kept for you"};

typedef struct Card {
    Section section;
    char *scene, *file; /* what opens it; for a listed scene, the file that defines it */
    char title[NAME_SIZE], about[2 * NAME_SIZE];
    bool finished; /* a quest that has been met */
    ThumbnailKey key;
    SiltImage image;
    SDL_atomic_t ready; /* the thread is done with the image */
    SDL_Texture *texture;
} Card;

static bool is_stopping(void *gallery) {
    return SDL_AtomicGet(&((Gallery *)gallery)->stopping) != 0;
}

static void draw_thumbnail(SiltWorld *world, SiltImage *thumbnail) {
    SiltImage picture = {0};
    int width, height;
    silt_picture_size(world, &width, &height);
    Box box = fitted((Box){0, 0, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, width, height);
    if (box.width > width) box = (Box){0, 0, width, height};
    if (image_resize(&picture, width, height) && silt_draw(world, &picture) &&
        image_resize(thumbnail, (int)fmax(1, box.width), (int)fmax(1, box.height)))
        silt_scale(world, &picture, thumbnail);
    free(picture.pixels);
}

static void make_thumbnail(Gallery *gallery, Card *card) {
    SiltWorldDesc desc = gallery->desc;
    SiltSource own_file = {.path = card->file};
    desc.scene.path = card->scene;
    desc.threads = 1;
    desc.placeholders = true;
    SiltWorld *world = silt_open(&desc);
    if (!world && strcmp(card->file, gallery->opened) == 0) {
        desc.packs = &own_file;
        desc.pack_count = 1;
        world = silt_open(&desc);
    }
    if (!world) return;
    double until = now() + THUMBNAIL_BUDGET_SECONDS;
    for (int i = 0; card->section <= SCENES && i < THUMBNAIL_TICKS && now() < until &&
                    !SDL_AtomicGet(&gallery->stopping);
         i++)
        silt_tick(world);
    draw_thumbnail(world, &card->image);
    silt_close(world);
    if (!is_stopping(gallery)) thumbnail_store(card->key, &card->image);
}

static void mark_ready(Card *card) {
    SDL_AtomicSet(&card->ready, true);
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static int make_thumbnails(void *user) {
    Gallery *gallery = user;
    size_t count = SDL_min(gallery->count, MOST_THUMBNAILS);
    Card *end = gallery->cards + count;
    for (Card *card = gallery->cards; card < end && !is_stopping(gallery); card++)
        if (thumbnail_load(card->key, &card->image)) mark_ready(card);
    for (Card *card = gallery->cards; card < end && !is_stopping(gallery); card++) {
        if (SDL_AtomicGet(&card->ready)) continue;
        make_thumbnail(gallery, card);
        mark_ready(card);
    }
    return 0;
}

static Card *add_card(Gallery *gallery, Section section, const char *scene, const char *file) {
    Card *cards = realloc(gallery->cards, (gallery->count + 1) * sizeof *cards);
    if (!cards) return NULL;
    gallery->cards = cards;
    Card *card = &cards[gallery->count];
    *card = (Card){.section = section, .scene = strdup(scene), .file = strdup(file ? file : "")};
    card->key = file ? thumbnail_key(file, scene, gallery->content) : thumbnail_key(scene, "", 0);
    if (card->scene && card->file) return &cards[gallery->count++];
    free(card->scene);
    free(card->file);
    return NULL;
}

static void add_scenes(Gallery *gallery, Document *document, Section section) {
    SiltWorld *world = document->world;
    const SiltSceneInfo *scene;
    for (size_t i = 0; (scene = silt_scene_at(world, i)); i++) {
        Section home = is_experiment(world, scene->guide) ? EXPERIMENTS : SCENES;
        if (section != (scene->is_quest ? QUESTS : home)) continue;
        Card *card = add_card(gallery, section, scene->name, scene->place.file);
        if (!card) return;
        format_label(card->title, sizeof card->title, scene->name);
        card->finished = scene->is_quest && is_finished(document, scene->name);
        copy_text(card->about, scene->about, sizeof card->about);
    }
}

static void add_files(Gallery *gallery, Section section, Folder folder) {
    Listing files = list_user_files(folder, ".silt");
    for (size_t i = 0; i < files.count; i++) {
        Card *card = add_card(gallery, section, files.entries[i].path, NULL);
        if (!card) break;
        char stem[NAME_SIZE];
        file_stem(stem, sizeof stem, card->scene);
        if (section == KEPT) drop_date(stem);
        format_label(card->title, sizeof card->title, stem);
        struct tm local;
        time_t modified = (time_t)files.entries[i].modified;
        if (localtime_r(&modified, &local))
            strftime(card->about, sizeof card->about, "%d %b %Y, %H:%M", &local);
    }
    listing_free(&files);
}

static void gallery_start(Gallery *gallery, Session *session) {
    gallery->started = true;
    gallery->desc = session_desc(session, NULL);
    gallery->desc.stopper = (SiltStopper){is_stopping, gallery};
    memcpy(gallery->opened, session->scene, PATH_MAX);
    gallery->content = content_version(session->document->world);
    add_files(gallery, SAVED, FOLDER_SAVES);
    add_scenes(gallery, session->document, EXPERIMENTS);
    add_scenes(gallery, session->document, QUESTS);
    add_scenes(gallery, session->document, SCENES);
    add_files(gallery, KEPT, FOLDER_KEPT);
    gallery->thread = SDL_CreateThread(make_thumbnails, "thumbnails", gallery);
}

void gallery_free(Gallery *gallery) {
    if (!gallery->started) return;
    SDL_AtomicSet(&gallery->stopping, true);
    SDL_WaitThread(gallery->thread, NULL);
    for (Card *card = gallery->cards; card < gallery->cards + gallery->count; card++) {
        free(card->scene);
        free(card->file);
        free(card->image.pixels);
        if (card->texture) SDL_DestroyTexture(card->texture);
    }
    free(gallery->cards);
    *gallery = (Gallery){0};
}

static void draw_card(Ui *ui, Box box, Card *card) {
    Painter *painter = &ui->painter;
    Box frame = cut_top(&box, box.width * THUMBNAIL_HEIGHT / THUMBNAIL_WIDTH);
    paint_box(painter, frame, COLOR_BACKDROP);
    if (!card->texture && SDL_AtomicGet(&card->ready) && card->image.pixels) {
        card->texture = texture_from(painter, &card->image);
        if (card->texture) SDL_SetTextureScaleMode(card->texture, SDL_ScaleModeLinear);
    }
    if (card->texture)
        paint_texture(painter, card->texture, NULL,
                      fitted(frame, card->image.width, card->image.height));
    else paint_icon(painter, frame, 28, COLOR_RAISED, "logo");
    paint_outline(painter, frame, 0, 1, COLOR_LINE);
    if (card->finished) {
        Box badge = {frame.x + frame.width - 30, frame.y + 6, 24, 24};
        paint_round(painter, badge, 24, COLOR_ACCENT);
        paint_icon(painter, badge, 16, COLOR_ON_ACCENT, "check");
    }
    cut_top(&box, 4);
    paint_text(painter, cut_top(&box, 19), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, card->title);
    paint_lines(painter, box, FONT_TINY, COLOR_DIM, card->about);
}

static bool card_button(Ui *ui, Gallery *gallery, Box box, Card *card) {
    Id id = ui_id(ui, card->scene);
    if (!ui->focus && card == gallery->cards) ui->focus = id;
    Touch touch = ui_touch(ui, id, box, false);
    if (!paint_shows(&ui->painter, box)) return touch.clicked;
    ui_ground(ui, box, touch, false, 0);
    draw_card(ui, inset(box, 6, 6), card);
    if (card->section <= SCENES && *card->about && touch.hovered && ui_wants_tip(ui, touch))
        ui_tip(ui, id, box, card->title, NULL, card->about);
    return touch.clicked;
}

static void open_card(Session *session, const Card *card) {
    char scene[PATH_MAX], file[PATH_MAX];
    snprintf(scene, sizeof scene, "%s", card->scene);
    snprintf(file, sizeof file, "%s", card->file);
    dialog_open(session->dialog, DIALOG_NONE);
    open_listed_scene(session, scene, file);
}

void gallery_dialog(Gallery *gallery, Session *session) {
    Ui *ui = session->dialog->ui;
    Dialog *dialog = session->dialog;
    enum { CAPTION_HEIGHT = 66 };
    if (!gallery->started) gallery_start(gallery, session);
    Box inside = dialog_frame(dialog, 1020, 680, "Choose a world");
    ui_section(ui, "gallery", true);
    Box *column = ui_scroll_begin(ui, &dialog->scroll, inside, DIALOG_MARGIN - 6);
    size_t columns = (size_t)fmax(1, floor(column->width / (ui->compact ? 150 : TILE_WIDTH)));
    double width = floor(column->width / (double)columns) - 14;
    double height = round(width * THUMBNAIL_HEIGHT / THUMBNAIL_WIDTH) + CAPTION_HEIGHT;
    const Card *clicked = NULL;
    for (size_t i = 0, place = 0; i < gallery->count; i++) {
        Card *card = &gallery->cards[i];
        if (i == 0 || card->section != card[-1].section) {
            cut_top(column, i ? 6 : 0);
            paint_text(&ui->painter, inset(cut_top(column, 24), 6, 0), FONT_BOLD, ALIGN_LEFT,
                       COLOR_ACCENT, SECTION_TITLES[card->section]);
            place = 0;
        }
        if (card_button(ui, gallery, inset(ui_grid_place(column, place++, columns, height), 1, 1),
                        card))
            clicked = card;
    }
    ui_scroll_end(ui, &dialog->scroll);
    if (clicked) open_card(session, clicked);
}
