/* The tools on offer, the one in hand, their options, and the gesture that uses them. */
#ifndef APP_TOOLS_H
#define APP_TOOLS_H

#include "app/document.h"
#include "app/geometry.h"
#include "app/names.h"
#include "app/search.h"

enum { QUICK_SLOTS = 9 /* one for each digit */, MOST_OPTIONS = 128, LARGEST_BRUSH_CELLS = 200 };

/* How a blank starts that gives a tool a brush of its own. */
#define OWN_RADIUS_BLANK "${radius*"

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

/* Where the tool is, and what it is doing. */
typedef struct Gesture {
    Cell at, from;      /* where the pointer or crosshair is, and where the gesture was before */
    Point heading;      /* its last move */
    Point grip;         /* where the pointer was, while it pans */
    double wheel;       /* what is left over of a notch */
    unsigned modifiers; /* the keys that are held, which the front end sets */
    bool aimed;         /* `at` is worth showing */
    bool crosshair;     /* the keyboard placed it */
    bool active;        /* a gesture is under way in a flat world */
    bool pressed;       /* the tool is in use in a volume */
    int button;         /* that began it, or 0 for a key */
    bool marked;        /* it has made its undo step */
    SiltMaterial replaced;
} Gesture;

typedef struct Selection {
    SiltRect cells; /* with no width, nothing is selected */
    bool placing;   /* the clipboard's clip follows the pointer, and a click puts it down */
} Selection;

typedef struct Tools {
    Document *document;
    char chosen[NAME_SIZE], before[NAME_SIZE]; /* before: the last that took a material */
    double size, color;                        /* the brush's width in cells; 0xRRGGBB */
    int facing;                                /* of what it draws: degrees clockwise from up */
    struct {
        Id id;
        double value;
    } options[MOST_OPTIONS];
    size_t option_count;
    Gesture gesture;
    Selection selection;
} Tools;

Tool tool_at(const SiltWorld *world, size_t index);
Tool tool_named(const SiltWorld *world, const char *name);
Tool tool_chosen(const Tools *tools);
/* The one that a gesture would use now, or is using. */
Tool tool_in_hand(const Tools *tools);
void choose_tool(Tools *tools, const char *name);
Match match_tool(Tool tool, const char *search);
/* It has no descriptor if none matches. */
Tool best_tool(const SiltWorld *world, const char *search);

bool tool_uses(Tool tool, const char *blank);
const SiltKeyDesc *tool_option_named(Tool tool, const char *name, size_t length);
/* Where the option's value is kept. */
double *tool_option(Tools *tools, Tool tool, const SiltKeyDesc *option);
/* Whether it has this switch, and the switch is on. */
bool tool_flag(Tools *tools, Tool tool, const char *name);
bool tool_has_brush(Tools *tools, Tool tool);
/* How far it reaches, in cells; 0 if it works on one cell. */
double brush_radius(Tools *tools, Tool tool);
void resize_brush(Tools *tools, double steps);

SiltRect dragged_cells(const Gesture *gesture);
double dragged_radius(const Gesture *gesture);

#endif
