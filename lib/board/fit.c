#include "board/fit.h"

void lc_fit_later_rows(const board *table, placements *found) {
    for (int row = 1; row < found->rows; row++)
        lc_fit_row(lc_row(table, row), &table->kinds[found->kind], found->slots[row]);
}

uint64_t lc_slots_facing(const board *table, const carc_tileset *set, int row, int terrain) {
    const uint64_t *needs = lc_row(table, row) + ROW_NEEDS;
    uint64_t found = 0;
    for (int edge = 0; edge < set->edge_count; edge++, needs += SIDE_COUNT)
        if ((set->edges[edge] >> 4 & 15) == terrain) found |= needs[0] | needs[1] | needs[2] | needs[3];
    return found;
}

void lc_filter_placements(const board *table, placements *found,
                          bool (*keeps)(const void *context, int kind, square at, int rotation),
                          const void *context) {
    for (int row = 0; row < found->rows; row++)
        for (int rotation = 0; rotation < 4; rotation++)
            FOR_BITS(bit, found->slots[row][rotation])
                if (!keeps(context, found->kind, table->slots[64 * row + bit].at, rotation))
                    lc_drop_placement(found, 64 * row + bit, rotation);
}

unsigned lc_mismatched_sides(const board *table, int kind, square at, int rotation) {
    int index = lc_slot_at(table, at);
    if (index == CARC_NONE) return 0;
    const slot *here = &table->slots[index];
    const tile_face *face = &table->kinds[kind].faces[rotation];
    unsigned sides = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        sides |= (unsigned)((lc_side_edge(face->sides[side]) != lc_side_edge(here->facing[side].side)) &
                            (lc_side_edge(face->sides[side]) != BLANK_EDGE))
                 << side;
    return sides & here->faced;
}
