/* See census.h. */
#include "census.h"

bool census_start(const SiltHost *host, Census *census) {
    int bands = (host->world->height + SILT_TILE_HEIGHT - 1) / SILT_TILE_HEIGHT;
    census->columns = (host->world->width + SILT_TILE_WIDTH - 1) / SILT_TILE_WIDTH;
    census->count = census->columns * bands;
    census->tiles = host->allocate(host, (size_t)census->count * sizeof *census->tiles);
    return census->tiles;
}

void census_forget(Census *census) {
    for (int i = 0; census->tiles && i < census->count; i++)
        if (census->tiles[i].marks || census->tiles[i].changed) census->tiles[i] = (CensusTile){0};
}

SiltRect census_rect(const SiltHost *host, const Census *census, int tile) {
    int x = tile % census->columns * SILT_TILE_WIDTH, y = tile / census->columns * SILT_TILE_HEIGHT;
    int width = host->world->width - x, height = host->world->height - y;
    return (SiltRect){x, y, width < SILT_TILE_WIDTH ? width : SILT_TILE_WIDTH,
                      height < SILT_TILE_HEIGHT ? height : SILT_TILE_HEIGHT};
}

static CensusTile count_tile(const SiltHost *host, const Census *census, SiltRect rect) {
    CensusTile tile = {0};
    if (!host->in_use(host, host->material, rect)) return tile;
    bool detailed = census->detail && host->in_use(host, census->detail, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const SiltMaterial *materials = silt_cell(host->material, rect.x, y);
        uint8_t marks = 0;
        for (int x = 0; x < rect.width; x++) marks |= census->marks[materials[x]];
        if (!marks) continue;
        tile.marks |= marks;
        const uint16_t *details = detailed ? silt_cell(census->detail, rect.x, y) : NULL;
        for (int x = 0; x < rect.width; x++)
            if (census->marks[materials[x]])
                tile.signature += silt_random(materials[x], x, y, details ? details[x] : 0);
    }
    return tile;
}

void census_take(const SiltHost *host, Census *census, SiltRect span) {
    for (int x = span.x; x < span.x + span.width; x += SILT_TILE_WIDTH) {
        int index = span.y / SILT_TILE_HEIGHT * census->columns + x / SILT_TILE_WIDTH;
        CensusTile now = count_tile(host, census, census_rect(host, census, index));
        now.changed = true;
        if (now.signature != census->tiles[index].signature) census->tiles[index] = now;
    }
}

bool census_changed(Census *census) {
    bool changed = false;
    for (int i = 0; i < census->count; i++) {
        if (!census->tiles[i].changed) continue;
        census->tiles[i].changed = false;
        changed = true;
    }
    return changed;
}

bool census_expects(const SiltHost *host, const Census *census, uint8_t marks) {
    for (size_t i = 0; i < host->kinds->count; i++)
        if (census->marks[host->kinds->materials[i]] & marks) return true;
    return false;
}

void census_need(const SiltHost *host, const Census *census, SiltSystem *system, bool needed) {
    bool resumes = needed && system->idle;
    system->idle = !needed;
    for (int i = 0; resumes && i < census->count; i++) {
        SiltRect rect = census_rect(host, census, i);
        if (census->tiles[i].marks || host->in_use(host, host->material, rect))
            host->stay_awake(host, system, rect);
    }
}
