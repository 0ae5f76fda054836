#include "board/relink.h"

void lc_board_relink(board *table) {
    /* Segments that a new face has left behind must belong to no feature. */
    for (int id = 0; id < table->used.segments; id++) table->segments[id].feature = NO_FEATURE;
    lc_board_link_tiles(table);
    table->used.relaid = 0;
    lc_board_settle_pieces(table);
}

void lc_board_reface(board *table, int tile, int kind) {
    table->tiles[tile].kind = (uint16_t)kind;
    table->tiles[tile].first_segment = (uint16_t)table->used.segments;
    table->used.segments += table->kinds[kind].segment_count;
    lc_board_relink(table);
}

void lc_board_set_replaying(board *table, bool is_replaying) {
    table->is_replaying = is_replaying;
    if (table->is_unlinked) lc_board_relink(table);
}

void lc_board_copy_layout(board *table, const board *source) {
    table->used = source->used;
    memcpy(table->tiles, source->tiles, (size_t)source->used.tiles * sizeof *table->tiles);
    memcpy(table->pieces, source->pieces, (size_t)source->used.pieces * sizeof *table->pieces);
    memcpy(table->lifted_tiles, source->lifted_tiles,
           (size_t)source->used.lifted * sizeof *table->lifted_tiles);
    lc_board_relink(table);
}
