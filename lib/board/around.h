/* What lies round each tile, read in one sweep for a pass over the whole board. */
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

/* Fills an entry for each tile that lies on the board. */
static inline void lc_look_around(const board *table, surroundings *found) {
    size_t south = lc_first_cell(table, SQUARE_ROW);
    FOR_TILES(tile, table) {
        square at = lc_square_of(table, tile);
        size_t own = lc_first_cell(table, at);
        found[tile].beside[SIDE_NORTH] = lc_content_near(table, at - SQUARE_ROW, own - south);
        found[tile].beside[SIDE_EAST] = lc_content_near(table, at + 1, own + 1);
        found[tile].beside[SIDE_SOUTH] = lc_content_near(table, at + SQUARE_ROW, own + south);
        found[tile].beside[SIDE_WEST] = lc_content_near(table, at - 1, own - 1);
    }
}

/* The sides with a tile whose number is below `limit`, a bit each. */
static inline unsigned lc_sides_below(const surroundings *around, int limit) {
    unsigned sides = 0;
    for (int side = SIDE_COUNT - 1; side >= 0; side--)
        sides = 2 * sides + (around->beside[side] < (uint16_t)limit);
    return sides;
}

#endif
