/* The world on the screen, and the tools, materials and clipboard that draw in it. */
#ifndef WINDOW_DRAWING_H
#define WINDOW_DRAWING_H

#include "window/ui.h"
#include "window/words.h"

typedef struct App App;

enum { NAME_SIZE = 160, QUICK_SLOTS = 9, MOST_OPTIONS = 128, MOST_OPEN_GROUPS = 64 };
enum { LARGEST_BRUSH_CELLS = 200 };

typedef struct Cell {
    int x, y;
} Cell;

/* ---- stage.c: the camera and the picture ---- */

typedef struct Stage {
    Box area, world; /* the room that there is, and where the whole world lies in or beyond it */
    double zoom;     /* 1 fits the world to the area */
    Point focus;     /* the point in the middle of the area, as shares of the world's sides */
    SiltImage picture, scaled;
    bool picture_is_current, picture_is_plain; /* plain: silt_redraw() may build on it */
    SDL_Texture *texture;
    Cell texture_size;
    SiltRect uploaded; /* the part of the picture that is in the texture */
    double uploaded_factor;
    char field[NAME_SIZE]; /* shown in false colour, unless it is empty */
    SiltLegend legend;
    bool shows_tiles, offers_all_fields;
} Stage;

/* Keeps the pixels only if the size is the same. */
bool image_resize(SiltImage *image, int width, int height);
void stage_show(App *app, Box area);
void stage_free(Stage *stage);
Point cell_under(const App *app, Point point);
Box box_of_cells(const App *app, SiltRect cells);
void stage_zoom(App *app, double factor, Point about);
void stage_pan(App *app, double dx, double dy);

/* ---- tools.c ---- */

typedef enum ToolKind {
    TOOL_COMMAND, /* its descriptor's command says it all */
    TOOL_LINE,
    TOOL_BOX,
    TOOL_CIRCLE,
    TOOL_REPLACE,
    TOOL_PICK,
    TOOL_SELECT,
    TOOL_PAN,
} ToolKind;

/* In the order in which they are offered. */
typedef enum ToolGroup { GROUP_DRAWING, GROUP_PLUGINS, GROUP_LOOKING, TOOL_GROUPS } ToolGroup;

typedef struct Tool {
    const SiltToolDesc *desc; /* NULL past the last */
    ToolKind kind;
    ToolGroup group;
    char keys[16];
} Tool;

typedef struct Tools {
    char chosen[NAME_SIZE], before[NAME_SIZE];
    char guest[NAME_SIZE]; /* the last one chosen that the rail had no place for */
    char search[64];
    double size, color; /* the brush's width in cells; 0xRRGGBB */
    struct {
        Id id;
        double value;
    } options[MOST_OPTIONS];
    size_t option_count;

    Cell at, from;  /* where the pointer or crosshair is, and where the gesture was before */
    Point heading;  /* its last move */
    Point grip;     /* where the pointer was, while it pans */
    double wheel;   /* what is left over of a notch */
    bool aimed;     /* `at` is worth showing */
    bool crosshair; /* the keyboard placed it */
    bool active;    /* a gesture is under way */
    int button;     /* that began it, or 0 for a key */
    bool marked;    /* it has made its undo step */
    SiltMaterial replaced;
} Tools;

Tool tool_at(const App *app, size_t index);
/* The one that a gesture would use now, or is using. */
Tool tool_in_hand(const App *app);
Tool tool_named(const App *app, const char *name);
Tool tool_chosen(const App *app);
void choose_tool(App *app, const char *name);
bool tool_uses(Tool tool, const char *blank);
bool tool_has_brush(App *app, Tool tool);
double *tool_option(App *app, Tool tool, const SiltKeyDesc *option);
/* Fills in the tool's blanks from the gesture, and runs it. */
void tool_apply(App *app, Tool tool);
/* The same, for a stir that passes: it makes no step to undo, and is no work to keep. */
void tool_send(App *app, Tool tool);
/* In cells; 0 if it has no brush. */
double brush_radius(App *app, Tool tool);
void resize_brush(App *app, double steps);
SiltRect dragged_cells(const Tools *tools);
double dragged_radius(const Tools *tools);

/* ---- gestures.c ---- */

/* Gives the world whatever event the widgets have left. */
void gestures_answer(App *app);
/* A stroke that is held still goes on pouring. */
void gestures_repeat(App *app);
void gestures_cancel(App *app);
/* The same, but also for what the press that is still held has already finished. */
void gestures_take_back(App *app);
/* The brush's outline, the shape being dragged, and the crosshair. */
void gestures_show(App *app);
/* The material under the pointer or crosshair, or -1 if there is none. */
int material_aimed_at(const App *app);
/* What the cell's `material` field holds; or, on bare paper, the most plentiful loose matter. */
SiltMaterial chief_material(const App *app, Cell cell, SiltMaterial solid);

/* ---- orbit.c: in place of gestures.c, for a world that is seen through a camera ---- */

typedef struct Orbit {
    Point aim, tool, pressed_at; /* the pointer or crosshair, and the tool that glides after it */
    bool following;              /* the pointer was over the world at the last event */
    int button;                  /* that is held, or 0 */
    bool pressed;                /* the tool is in use */
    Point turn;                  /* degrees that the camera has yet to go round */
    double closer;               /* and the logarithm of what it has yet to zoom by */
    double from[3], at[3], sight[3]; /* for the tool's blanks */
} Orbit;

bool has_camera(const App *app);
double orbit_value(const App *app, const char *name);
void orbit_answer(App *app, bool over);
void orbit_zoom(App *app, double factor);
/* Goes round the box, for a drag of so many points. */
void orbit_turn(App *app, double dx, double dy);
/* Moves the camera, once for all the events since the last frame. */
void orbit_settle(App *app);
void orbit_tick(App *app);

/* ---- rail.c ---- */

/* Cuts its place from the left of the room, but is shown later, in its turn for Tab. */
Box rail_place(const App *app, Box *room);
void tool_rail(App *app, Box rail);
void tools_open(App *app);
void tools_dialog(App *app);

/* ---- bars.c ---- */

void top_bar(App *app, Box bar);
void options_bar(App *app, Box bar);
void status_bar(App *app, Box bar);
/* The cell under the pointer or crosshair, in one line. */
void describe_cell(App *app, Words *words);

/* ---- shelf.c: the palette of materials ---- */

typedef struct Stocked {
    int id;
    const char *name;
    const SiltMaterialInfo *info;
    bool is_starter, leads;
} Stocked;

typedef struct Picks {
    char chosen[NAME_SIZE], recent[QUICK_SLOTS][NAME_SIZE]; /* names outlast a reload; ids do not */
    double used_at[QUICK_SLOTS];
} Picks;

typedef struct Shelf {
    Picks side_picks, top_picks, *picks; /* the last is whichever suits the open world */
    SiltMaterial material;
    Stocked *sorted; /* the category with most starters, then by category and name */
    size_t count;
    Id toggled_groups[MOST_OPEN_GROUPS];
    char search[64];
} Shelf;

typedef enum Match { MATCH_WHOLE, MATCH_START, MATCH_PART, MATCH_ABOUT, MATCH_NONE } Match;

/* How well something with this name and description answers a search. The least is the best. */
Match match_words(const char *name, const char *about, const char *search);
/* Call whenever the world has been replaced. */
void shelf_stock(App *app);
void choose_material(App *app, int material);
void choose_recent(App *app, size_t slot);
void shelf_search(App *app);
void shelf_panel(App *app, Box panel);
/* A button that takes up a material. With a digit, it is a tile among the recent. */
void material_chip(App *app, Box box, int material, int digit);
void paint_swatch(App *app, Box box, int material);

/* ---- clipboard.c and stamps.c ---- */

/* A rectangle of matter, by name, so that it can go into any world. */
typedef struct Clip {
    int width, height;
    uint16_t *cells; /* indices into `names`; 0 is empty */
    char **names;
    size_t name_count;
    SDL_Texture *texture;
} Clip;

typedef struct Stamp {
    char *path;
    Clip clip;
} Stamp;

typedef struct Clipboard {
    SiltRect selection;
    Clip clip;
    bool placing; /* the clip follows the pointer, and a click puts it down */
    Stamp *stamps;
    size_t stamp_count;
} Clipboard;

bool clip_allocate(Clip *clip, int width, int height, size_t most_names);
void clip_free(Clip *clip);
SDL_Texture *clip_texture(App *app, Clip *clip);
void select_cells(App *app, SiltRect cells);
void select_all(App *app);
/* Says so, and gives false, if nothing is selected. */
bool read_selection(App *app, Clip *clip);
bool copy_selection(App *app);
void delete_selection(App *app);
void start_placing(App *app);
/* Where the clip would land. */
SiltRect placed_cells(const App *app);
void place_clip(App *app);
typedef enum Turn { TURN_FLIP, TURN_UPEND, TURN_CLOCKWISE } Turn;
/* Turns the clip that is being placed, or else the selection where it lies. */
void turn_matter(App *app, Turn turn);

void keep_stamp(App *app);
void stamps_open(App *app);
void stamps_dialog(App *app);
void stamps_free(Clipboard *clipboard);

#endif
