/* A tile between two others is all that connects them just if a walk along the shore meets it from both sides.
 * Unlike a depth-first search, such a walk has no branch to mispredict. */
#include "modules/shared/loose_tiles.h"

#include "board/around.h"

typedef struct shores {
    surroundings around[CARC_MAX_BOARD_TILES];
    uint8_t sides[CARC_MAX_BOARD_TILES]; /* Those that have a link, a bit each. */
    /* 0 until a walk meets the tile. Then MET, and the number of each walk that does is added by XOR. */
    uint16_t marks[CARC_MAX_BOARD_TILES];
} shores;

enum { MET = 0x8000 };

static void find_links(const board *table, shores *land) {
    lc_look_around(table, land->around);
    memset(land->sides, 0, (unsigned)table->used.tiles);
    FOR_TILES(tile, table) land->sides[tile] = (uint8_t)lc_sides_below(&land->around[tile], IS_SLOT);
    if (!table->map) return;
    FOR_TILES(tile, table)
        FOR_BITS(side, land->sides[tile])
            if (!lc_is_link(table, tile) || !lc_is_link(table, land->around[tile].beside[side]))
                land->sides[tile] &= (uint8_t)~BIT(side);
}

/* Leaves a tile by its first side, and keeps to the left until it would leave so again. */
static void walk_shore(shores *land, size_t start) {
    size_t first_side = (size_t)lc_lowest_bit(land->sides[start]), tile = start, side = first_side;
    do {
        /* Loading all sides at once need not wait for the choice among them. */
        tile = (uint16_t)(lc_all_sides(&land->around[tile]) >> 16 * side);
        size_t left = (side + 3) % SIDE_COUNT, twice_round = (size_t)land->sides[tile] * 0x11;
        side = (left + (size_t)lc_lowest_bit(twice_round >> left)) % SIDE_COUNT;
        land->marks[tile] = (uint16_t)((land->marks[tile] ^ (start + 1)) | MET);
    } while (SIDE_COUNT * tile + side != SIDE_COUNT * start + first_side);
}

void lc_find_loose_tiles(const board *table, id_set *loose) {
    /* A bit for each set of so many sides. */
    enum { ONE_SIDE = 0x0116, TWO_SIDES = 0x1668 };
    shores land;
    find_links(table, &land);
    memset(land.marks, 0, (size_t)table->used.tiles * sizeof *land.marks);
    for (int first = 0; first < table->used.tiles; first += 64) {
        uint64_t found = 0, between = 0;
        for (int tile = lc_min(table->used.tiles, first + 64) - 1; tile >= first; tile--) {
            found = 2 * found + (ONE_SIDE >> land.sides[tile] & 1);
            between = 2 * between + (TWO_SIDES >> land.sides[tile] & 1);
        }
        FOR_BITS(bit, between) {
            if (!land.marks[first + bit]) walk_shore(&land, (size_t)first + (size_t)bit);
            found |= (uint64_t)(land.marks[first + bit] != MET) << bit;
        }
        loose->bits[first / 64] = found;
    }
}
