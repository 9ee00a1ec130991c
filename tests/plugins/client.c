/* A plugin that calls each service and helper of the SDK from a command. */
#include "silt/sdk/geometry/points.h"
#include "silt/sdk/matter/cells.h"
#include "silt/sdk/services.h"

enum { AT, AMOUNT, MATERIAL };

typedef struct Client {
    double answer;
} Client;

static SiltPoint cell_of(const SiltHost *host, const SiltValue *arguments) {
    return point_cell(host, arguments->items[AT]);
}

static bool add_heat(const SiltHost *host, void *state, const SiltValue *arguments) {
    silt_add_heat(silt_heat_service(host), cell_of(host, arguments),
                  arguments->items[AMOUNT]->number);
    return true;
}

static bool read_wind(const SiltHost *host, void *state, const SiltValue *arguments) {
    ((Client *)state)->answer = silt_wind_at(silt_wind_service(host), cell_of(host, arguments)).x;
    return true;
}

static bool gust(const SiltHost *host, void *state, const SiltValue *arguments) {
    return silt_blow(silt_wind_service(host),
                     &(SiltGust){.centre = cell_of(host, arguments),
                                 .radius = 12,
                                 .velocity.x = arguments->items[AMOUNT]->number});
}

static bool pour(const SiltHost *host, void *state, const SiltValue *arguments) {
    ((Client *)state)->answer =
        silt_pour(silt_pour_service(host), cell_of(host, arguments),
                  arguments->items[MATERIAL]->material, arguments->items[AMOUNT]->number);
    return true;
}

static bool launch(const SiltHost *host, void *state, const SiltValue *arguments) {
    silt_launch(silt_launch_service(host), cell_of(host, arguments),
                (SiltVelocity){0, -arguments->items[AMOUNT]->number}, 0);
    return true;
}

static bool seek_launch_version(const SiltHost *host, void *state, const SiltValue *arguments) {
    unsigned version = (unsigned)arguments->items[AMOUNT]->number;
    ((Client *)state)->answer =
        host->find_service(host, SILT_LAUNCH_SERVICE, version).calls != NULL;
    return true;
}

/* Answers with how many cells it met in a square, or -1 if one came out of reading order. */
static bool list_cells(const SiltHost *host, void *state, const SiltValue *arguments) {
    SiltPoint corner = cell_of(host, arguments);
    int side = (int)arguments->items[AMOUNT]->number, last = -1, count = 0;
    SiltRect square = {corner.x, corner.y, side, side};
    for (CellScan scan = cells_of(host, arguments->items[MATERIAL]->material, square);
         count >= 0 && cells_next(&scan);) {
        int index = scan.cell.y * host->world->width + scan.cell.x;
        count = index > last ? count + 1 : -1;
        last = index;
    }
    ((Client *)state)->answer = count;
    return true;
}

static double answer(const SiltHost *host, void *state) {
    return ((const Client *)state)->answer;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc arguments[] = {{.name = "at", POINT_KEY},
                                            {.name = "amount"},
                                            {.name = "material", .type = SILT_MATERIAL},
                                            {0}};
    static const SiltCommandDesc commands[] = {
        {"client_heat", .arguments = arguments, .run = add_heat},
        {"client_wind", .arguments = arguments, .run = read_wind},
        {"client_gust", .arguments = arguments, .run = gust},
        {"client_pour", .arguments = arguments, .run = pour},
        {"client_launch", .arguments = arguments, .run = launch},
        {"client_version", .arguments = arguments, .run = seek_launch_version},
        {"client_list", .arguments = arguments, .run = list_cells},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (!host->command(host, &commands[i])) return false;
    return host->probe(host, &(SiltProbeDesc){.name = "answer", .read = answer});
}

const SiltPlugin silt_plugin = {.abi = SILT_ABI,
                                .name = "client",
                                .views = SILT_SIDE | SILT_TOP,
                                .state_size = sizeof(Client),
                                .declare = declare};
