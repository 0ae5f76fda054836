#include "board/feature.h"

int lc_altered_terrain(const board *table, int id) {
    for (const piece *token = table->pieces; token < table->pieces + table->used.pieces; token++) {
        int made = lc_piece_types[token->type].makes;
        if (made && lc_feature_at(table, token->tile, token->spot) == table->segments[id].feature) return made;
    }
    return lc_segment_kind(table, id)->terrain;
}

static bool is_gap(const board *table, square at) {
    return lc_tile_at(table, at) == NO_TILE && lc_is_playable(table->map, at);
}

bool lc_is_complete(const board *table, int feature) {
    if (lc_open_ports(table, feature) > 0) return false;
    completion rule = lc_terrains[lc_terrain_of(table, feature)].completion;
    if (rule != COMPLETE_WHEN_SURROUNDED) return rule == COMPLETE_WHEN_CLOSED;
    square at = lc_square_of(table, lc_tile_of(table, feature));
    for (int direction = DIRECTION_COUNT - 1; direction >= 0; direction--)
        if (is_gap(table, lc_beside(at, direction))) return false;
    return true;
}

bool lc_feature_touches(const board *table, int feature, int tile) {
    for (int i = 0; i < lc_kind_of(table, tile)->segment_count; i++)
        if (lc_feature_at(table, tile, i) == feature) return true;
    return false;
}

int lc_count_openings(const board *table, int feature) {
    int count = 0;
    FOR_SEGMENTS(id, table, feature) {
        const laid_tile *tile = &table->tiles[lc_tile_of(table, id)];
        unsigned directions =
            lc_is_site(table, feature) ? 0xFF : lc_segment_sides(lc_segment_kind(table, id), tile->rotation);
        FOR_BITS(direction, directions) count += is_gap(table, lc_beside(tile->at, direction));
    }
    /* What is left is an end that waits for a link. */
    if (count == 0) return lc_open_ports(table, feature);
    return count;
}

/* Whether no earlier segment of its tile is in the same feature. */
static inline bool is_first_on_tile(const board *table, int id, const segment_kind *kind) {
    const segment *first = &table->segments[table->tiles[lc_tile_of(table, id)].first_segment];
    FOR_BITS(twin, kind->twins)
        if (first[twin].feature == table->segments[id].feature) return false;
    return true;
}

void lc_each_tile(const board *table, int feature, void (*visit)(void *context, int tile), void *context) {
    FOR_SEGMENTS(id, table, feature)
        if (is_first_on_tile(table, id, lc_segment_kind(table, id))) visit(context, lc_tile_of(table, id));
    if (!lc_is_site(table, feature)) return;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int tile = lc_neighbour(table, lc_tile_of(table, feature), direction);
        if (tile != NO_TILE) visit(context, tile);
    }
}

void lc_survey(const board *table, int feature, survey *result) {
    result->tiles = 0;
    result->symbols = 0;
    id_set counted;
    lc_set_clear(&counted, table);
    FOR_SEGMENTS(id, table, feature) {
        const segment_kind *kind = lc_segment_kind(table, id);
        result->tiles += lc_set_add(&counted, lc_tile_of(table, id));
        FOR_BITS(symbol, kind->symbol_mask)
            result->counts[symbol] = lc_surveyed(result, symbol) + kind->symbols[symbol];
        result->symbols |= kind->symbol_mask;
    }
    if (!lc_is_site(table, feature)) return;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        result->tiles += lc_neighbour(table, lc_tile_of(table, feature), direction) != NO_TILE;
}

/* Whether a segment borders anything is a toss-up, so those that do are gathered first, without a branch. */
void lc_each_bordering(const board *table, int feature, void (*visit)(void *context, int other),
                       void *context) {
    id_set seen;
    lc_set_clear(&seen, table);
    int id = feature;
    do {
        struct {
            int first_segment;
            unsigned borders;
        } parts[32], *end = parts;
        do {
            end->first_segment = table->tiles[lc_tile_of(table, id)].first_segment;
            end->borders = lc_segment_kind(table, id)->borders;
            end += end->borders != 0;
            id = table->segments[id].next;
        } while (id != feature && end < parts + COUNT_OF(parts));
        for (int i = 0; parts + i < end; i++)
            FOR_BITS(index, parts[i].borders) {
                int other = table->segments[parts[i].first_segment + index].feature;
                if (lc_set_add(&seen, other)) visit(context, other);
            }
    } while (id != feature);
}

void lc_flood_tiles(const board *table, int start, id_set *reached) {
    uint16_t pending[CARC_MAX_BOARD_TILES];
    int count = 0;
    if (lc_set_add(reached, start)) pending[count++] = (uint16_t)start;
    while (count > 0) {
        int tile = pending[--count];
        for (int side = 0; side < SIDE_COUNT; side++) {
            int other = lc_neighbour(table, tile, side);
            if (other != NO_TILE && lc_set_add(reached, other)) pending[count++] = (uint16_t)other;
        }
    }
}
