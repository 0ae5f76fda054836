/* What lies round a tile, read with one look-up for the four sides. */
#ifndef LC_AROUND_H
#define LC_AROUND_H

#include "board/board.h"

/* By side: a tile, IS_SLOT with a slot, or NO_TILE for a dead end. */
typedef struct surroundings {
    uint16_t beside[SIDE_COUNT];
} surroundings;

static inline uint16_t lc_content_near(const board *table, square at, size_t likely_cell) {
    const cell *tried = &table->cells[likely_cell & table->cell_mask];
    return (uint16_t)(UNLIKELY(tried->at != at) ? lc_cell_at(table, at) : tried)->content;
}

static inline surroundings lc_surroundings(const board *table, square at) {
    size_t own = lc_first_cell(table, at), south = lc_first_cell(table, SQUARE_ROW);
    return (surroundings){{[SIDE_NORTH] = lc_content_near(table, at - SQUARE_ROW, own - south),
                           [SIDE_EAST] = lc_content_near(table, at + 1, own + 1),
                           [SIDE_SOUTH] = lc_content_near(table, at + SQUARE_ROW, own + south),
                           [SIDE_WEST] = lc_content_near(table, at - 1, own - 1)}};
}

/* Fills an entry for each tile that lies on the board. */
static inline void lc_look_around(const board *table, surroundings *found) {
    FOR_TILES(tile, table) found[tile] = lc_surroundings(table, lc_square_of(table, tile));
}

/* The four in one word, north lowest. */
static inline uint64_t lc_all_sides(const surroundings *around) {
    const uint16_t *beside = around->beside;
    return beside[0] | (uint64_t)beside[1] << 16 | (uint64_t)beside[2] << 32 | (uint64_t)beside[3] << 48;
}

/* The sides with a tile whose number is below `limit`, a bit each. */
static inline unsigned lc_sides_below(const surroundings *around, int limit) {
    /* All four are compared at once, in the top bit of each, and the product gathers those bits. */
    const uint64_t each = UINT64_C(0x0001000100010001), tops = IS_SLOT * each;
    uint64_t all = lc_all_sides(around);
    uint64_t below = ((unsigned)(IS_SLOT - 1 + limit) * each - (all & ~tops)) & ~all & tops;
    return (unsigned)(below * UINT64_C(0x0000200040008001) >> 60);
}

#endif
