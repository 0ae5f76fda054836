/* Reading features. A `feature` argument is the number that lc_feature_at gives. */
#ifndef LC_FEATURE_H
#define LC_FEATURE_H

#include "board/fit.h"

#include <string.h>

static inline int lc_feature_at(const board *table, int tile, int index) {
    return table->segments[table->tiles[tile].first_segment + index].feature;
}

static inline int lc_tile_of(const board *table, int id) { return table->segments[id].tile; }
/* A segment's index on its tile. */
static inline int lc_index_of(const board *table, int id) {
    return id - table->tiles[table->segments[id].tile].first_segment;
}
static inline const segment_kind *lc_segment_kind(const board *table, int id) {
    return &lc_kind_of(table, lc_tile_of(table, id))->segments[lc_index_of(table, id)];
}
int lc_altered_terrain(const board *table, int id);
static inline int lc_terrain_of(const board *table, int id) {
    return UNLIKELY(table->tiles[lc_tile_of(table, id)].flags & TILE_ALTERED)
               ? lc_altered_terrain(table, id)
               : lc_segment_kind(table, id)->terrain;
}

/* The pieces' own weight; rules may add to it. */
static inline int lc_strength(const board *table, int feature, int seat) {
    return (int)(table->segments[feature].tally >> STRENGTH_BITS * seat & (BIT(STRENGTH_BITS) - 1));
}
static inline bool lc_is_occupied(const board *table, int feature) {
    return table->segments[feature].tally << (64 - OPEN_SHIFT) != 0;
}
static inline int lc_open_ports(const board *table, int feature) {
    return (int)(table->segments[feature].tally >> OPEN_SHIFT);
}

/* The segments of a tile whose features nobody occupies, a bit each. */
static inline uint64_t lc_free_segments(const board *table, int tile) {
    uint64_t found = 0;
    for (int i = lc_kind_of(table, tile)->segment_count - 1; i >= 0; i--)
        found = 2 * found + !lc_is_occupied(table, lc_feature_at(table, tile, i));
    return found;
}

/* Declares `id` and runs the body for each segment of a feature. */
#define FOR_SEGMENTS(id, table, feature) \
    for (int id##_first = (feature), id = id##_first, id##_done = 0; !id##_done; \
         (id) = (table)->segments[id].next, id##_done = (id) == id##_first)

/* Declares `id` and runs the body for each feature on the board. */
#define FOR_FEATURES(id, table) \
    for (int id = 0; (id) < (table)->used.segments; (id)++) \
        if ((table)->segments[id].feature == (id) && lc_square_of(table, lc_tile_of(table, id)) != NO_SQUARE)

/* The same for the features without an open port, among which are all that are complete. */
#define FOR_CLOSED_FEATURES(id, table) \
    for (int id = 0; (id) < (table)->used.segments; (id)++) \
        if ((((table)->segments[id].feature ^ (id)) | lc_open_ports(table, id)) == 0 && \
            lc_square_of(table, lc_tile_of(table, id)) != NO_SQUARE)

static inline bool lc_is_site(const board *table, int feature) {
    return lc_terrains[lc_terrain_of(table, feature)].completion == COMPLETE_WHEN_SURROUNDED;
}

/* Declares `other` and runs the body for a tile and for each of the eight around it that is there. */
#define FOR_TILES_AROUND(other, table, tile) \
    for (int other##_direction = -1, other = (tile); other##_direction < DIRECTION_COUNT; \
         (other) = lc_neighbour(table, tile, ++other##_direction % DIRECTION_COUNT)) \
        if ((other) != NO_TILE)

bool lc_is_complete(const board *table, int feature);
/* Whether a feature has a segment on a tile. */
bool lc_feature_touches(const board *table, int feature, int tile);
/* Tile sides on which a feature can grow, or the empty playable squares around a site. */
int lc_count_openings(const board *table, int feature);

/* Calls `visit` once for each tile of a feature; for a site, its own tile and those around it. */
void lc_each_tile(const board *table, int feature, void (*visit)(void *context, int tile), void *context);

typedef struct survey {
    int tiles; /* As lc_each_tile counts them. */
    symbol_set symbols;
    int counts[SYMBOL_COUNT]; /* Set for `symbols` alone, so that those not in play cost nothing. */
} survey;

static inline int lc_surveyed(const survey *found, int symbol) {
    return found->symbols >> symbol & 1 ? found->counts[symbol] : 0;
}

void lc_survey(const board *table, int feature, survey *result);

/* A set of features or tiles on the stack. */
enum { MAX_BOARD_SEGMENTS = 0xFFFF };
typedef struct id_set {
    uint64_t bits[MAX_BOARD_SEGMENTS / 64 + 1];
} id_set;

static inline void lc_set_clear(id_set *set, const board *table) {
    enum { USUAL_WORDS = 8 }; /* A fixed size needs no call. */
    memset(set->bits, 0, USUAL_WORDS * sizeof set->bits[0]);
    if (UNLIKELY(table->used.segments >= 64 * USUAL_WORDS))
        memset(set->bits, 0, (size_t)(table->used.segments / 64 + 1) * sizeof set->bits[0]);
}
static inline bool lc_set_has(const id_set *set, int id) {
    return set->bits[(unsigned)id / 64] >> (unsigned)id % 64 & 1;
}
/* Adds an id and says whether it is new. */
static inline bool lc_set_add(id_set *set, int id) {
    bool is_new = !lc_set_has(set, id);
    set->bits[(unsigned)id / 64] |= BIT((unsigned)id % 64);
    return is_new;
}

/* Calls `visit` once for each feature that borders this one, as cities border a field and fields a city. */
void lc_each_bordering(const board *table, int feature, void (*visit)(void *context, int other), void *context);

/* Adds to `reached` every tile connected to `start` by sides. Tiles already in it block the way. */
void lc_flood_tiles(const board *table, int start, id_set *reached);

/* What a map prints along its edge holds no tile in place and links none. */
static inline bool lc_is_link(const board *table, int tile) {
    return tile != NO_TILE && !(table->tiles[tile].flags & TILE_DORMANT);
}

#endif
