/* Where a tile's edges fit. */
#ifndef LC_FIT_H
#define LC_FIT_H

#include "board/board.h"

enum { MAX_ROWS = (4 * CARC_MAX_BOARD_TILES + 8) / 64 + 1 };

/* Placements of one kind: a bit for each slot in each of its distinct rotations. */
typedef struct placements {
    int kind;
    int stock_kind; /* The tile that is laid: another kind only if it goes face down. */
    bool is_face_down;
    int rows;
    uint64_t slots[MAX_ROWS][4];
} placements;

/* A slot refuses a side when it has a neighbour there and needs another edge. */
static inline uint64_t lc_fitting_slots(const uint64_t *row, const tile_face *face) {
    const uint64_t *faced = row + ROW_FACED, *needs = row + ROW_NEEDS;
    uint64_t refused = (faced[0] ^ needs[face->needs[0]]) | (faced[1] ^ needs[face->needs[1]]) |
                       (faced[2] ^ needs[face->needs[2]]) | (faced[3] ^ needs[face->needs[3]]);
    return row[ROW_REACHED] & ~refused & face->distinct;
}

/* `needs` has the bitsets of the edge on each of a tile's sides, which lie side by side for the four
 * directions. */
static ALWAYS_INLINE uint64_t lc_fit_turned(const uint64_t *row, const tile_kind *kind,
                                            const uint64_t *const *needs, int rotation) {
    const uint64_t *faced = row + ROW_FACED;
    uint64_t refused = (faced[0] ^ needs[(4 - rotation) % 4][0]) | (faced[1] ^ needs[(5 - rotation) % 4][1]) |
                       (faced[2] ^ needs[(6 - rotation) % 4][2]) | (faced[3] ^ needs[(7 - rotation) % 4][3]);
    return row[ROW_REACHED] & ~refused & kind->faces[rotation].distinct;
}

/* As lc_fitting_slots for each rotation, with fewer loads. */
static ALWAYS_INLINE void lc_fit_row(const uint64_t *restrict row, const tile_kind *kind,
                                     uint64_t *restrict fits) {
    const int8_t *own = kind->faces[0].needs;
    const uint64_t *first = row + ROW_NEEDS;
    const uint64_t *const needs[SIDE_COUNT] = {first + own[0], first + own[1] - 1, first + own[2] - 2,
                                               first + own[3] - 3};
    fits[0] = lc_fit_turned(row, kind, needs, 0);
    fits[1] = lc_fit_turned(row, kind, needs, 1);
    fits[2] = lc_fit_turned(row, kind, needs, 2);
    fits[3] = lc_fit_turned(row, kind, needs, 3);
}

void lc_fit_later_rows(const board *table, placements *found);

static ALWAYS_INLINE void lc_find_placements(const board *table, int kind, placements *found) {
    found->kind = found->stock_kind = kind;
    found->is_face_down = false;
    found->rows = table->used.rows;
    lc_fit_row(table->rows, &table->kinds[kind], found->slots[0]);
    if (UNLIKELY(found->rows > 1)) lc_fit_later_rows(table, found);
}

/* Whether a kind fits a slot, in any rotation that gives the same tile. */
static inline bool lc_fits_slot(const board *table, int kind, int index, int rotation) {
    const tile_kind *tile = &table->kinds[kind];
    return lc_fitting_slots(lc_row(table, index / 64), &tile->faces[rotation & (tile->rotations - 1)]) >>
               index % 64 &
           1;
}

static inline bool lc_fits_anywhere(const board *table, int kind) {
    for (int row = 0; row < table->used.rows; row++)
        for (int rotation = 0; rotation < 4; rotation++)
            if (lc_fitting_slots(lc_row(table, row), &table->kinds[kind].faces[rotation])) return true;
    return false;
}

static inline bool lc_has_placement(const placements *found, int index, int rotation) {
    return found->slots[index / 64][rotation] >> index % 64 & 1;
}

static inline void lc_add_placement(placements *found, int index, int rotation) {
    found->slots[index / 64][rotation] |= BIT(index % 64);
}
static inline void lc_drop_placement(placements *found, int index, int rotation) {
    found->slots[index / 64][rotation] &= ~BIT(index % 64);
}

static inline bool lc_any_placement(const placements *found) {
    uint64_t any = 0;
    for (int row = 0; row < found->rows; row++)
        any |= found->slots[row][0] | found->slots[row][1] | found->slots[row][2] | found->slots[row][3];
    return any != 0;
}

/* The slots of a row that a terrain faces in the middle of a side. `set` is the board's. */
uint64_t lc_slots_facing(const board *table, const carc_tileset *set, int row, int terrain);

/* Keeps the placements for which `keeps` is true. */
void lc_filter_placements(const board *table, placements *found,
                          bool (*keeps)(const void *context, int kind, square at, int rotation),
                          const void *context);

/* Whether a kind is part of a map, and cannot be laid. */
static inline bool lc_is_printed_kind(const tile_kind *kind) { return kind->blank_sides && !kind->spares; }
/* The sides, a bit each, on which a turned tile would not match its neighbours. */
unsigned lc_mismatched_sides(const board *table, int kind, square at, int rotation);

#endif
