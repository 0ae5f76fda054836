/* Many games do not fit in the processor's cache, so later ones are asked for while one is played or observed.
 * Each function reads only what an earlier one has fetched, so they are called some games apart. */
#ifndef LC_PREFETCH_H
#define LC_PREFETCH_H

#include "train/encoder.h"

enum { FETCHED_LINE = 64, MOST_FETCHED = 4096 };

static inline void lc_fetch(const void *place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
    /* GCC drops the calls of a function that only prefetches. */
    __asm__ volatile("");
#endif
}

static inline void lc_fetch_bytes(const void *start, size_t bytes) {
    for (size_t offset = 0; offset < bytes && offset < MOST_FETCHED; offset += FETCHED_LINE)
        lc_fetch((const char *)start + offset);
    lc_fetch((const char *)start + bytes);
}

/* The game's own fields, up to the supplies of two seats. */
static inline void lc_fetch_fields(const carc_game *game) {
    lc_fetch_bytes(game, offsetof(carc_game, state.supplies[2]));
    lc_fetch_bytes(&game->board, offsetof(carc_game, log) - offsetof(carc_game, board));
}

/* What any move needs, and the slot of a tile that is to be laid. */
static inline void lc_fetch_for_move(const carc_game *game, int place) {
    const board *table = &game->board;
    lc_fetch(game->stack);
    lc_fetch(game->bag + game->state.bag_size - 1);
    lc_fetch(game->bag + lc_scale(lc_next_chance(game), game->state.bag_size));
    lc_fetch_bytes(table->rows, (size_t)table->row_size * sizeof *table->rows);
    lc_fetch(table->claimed_sites);
    lc_fetch(table->tiles + table->used.tiles);
    lc_fetch(table->segments + table->used.segments - 2);
    lc_fetch(table->segments + table->used.segments + 2);
    lc_fetch(table->slots + place);
    lc_fetch(table->slots[place].facing + SIDE_WEST);
}

/* Laying a tile follows chains from its slot to cells and other slots, and to segments and their features. */
static inline void lc_fetch_around_slot(const board *table, int place) {
    const slot *here = &table->slots[place];
    lc_fetch(table->cells + lc_first_cell(table, here->at - SQUARE_ROW));
    lc_fetch(table->cells + here->cell);
    lc_fetch(table->cells + lc_first_cell(table, here->at + SQUARE_ROW));
    lc_fetch(table->slots + lc_lowest_bit(~table->rows[ROW_USED] | BIT(63)));
    FOR_BITS(side, here->faced) {
        lc_fetch(table->segments + here->facing[side].first_segment);
        lc_fetch(table->segments + here->facing[side].first_segment + 3);
    }
}

static inline void lc_fetch_beyond_slot(const board *table, int place) {
    const slot *here = &table->slots[place];
    /* Right for a slot of the first row, and harmless for anything else. */
    for (int side = 0; side < SIDE_COUNT; side++)
        lc_fetch(table->slots + table->cells[lc_first_cell(table, lc_beside(here->at, side))].content % 64);
    FOR_BITS(side, here->faced) {
        const segment *first = table->segments + here->facing[side].first_segment;
        for (int port = 0; port < 3; port++) {
            int index = lc_side_segment(here->facing[side].side, port);
            if (index != NO_SEGMENT) lc_fetch(table->segments + first[index].feature);
        }
    }
}

/* What a part reads. Pieces stand mostly on the older tiles. */
static inline void lc_fetch_for_part(const carc_game *game, int part) {
    const board *table = &game->board;
    if (part == CARC_PART_SUMMARY) {
        lc_fetch_bytes(game->bag, (size_t)game->state.bag_size * sizeof *game->bag);
        lc_fetch(game->state.supplies[BANK]);
    }
    if (part == CARC_PART_SUMMARY || part == CARC_PART_STATE) lc_fetch(game->stack);
    if (part == CARC_PART_LAID || part == CARC_PART_WINDOW)
        lc_fetch_bytes(table->tiles, (size_t)table->used.tiles * sizeof *table->tiles);
    if (part == CARC_PART_SEGMENTS)
        lc_fetch_bytes(table->segments, (size_t)table->used.segments * sizeof *table->segments);
    if (part == CARC_PART_OPENINGS) {
        lc_fetch_bytes(table->rows, ROW_NEEDS * sizeof *table->rows);
        lc_fetch_bytes(table->slots, (size_t)(table->used.tiles + 8) * sizeof *table->slots);
    }
    if (part == CARC_PART_PIECES) {
        lc_fetch_bytes(table->pieces, (size_t)table->used.pieces * sizeof *table->pieces);
        lc_fetch_bytes(table->tiles, (size_t)lc_min(32, table->used.tiles) * sizeof *table->tiles);
        lc_fetch_bytes(table->segments, (size_t)lc_min(64, table->used.segments) * sizeof *table->segments);
    }
}

#endif
