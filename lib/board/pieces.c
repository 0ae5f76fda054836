#include "board/pieces.h"

/* Adds a follower's strength to its feature, or with `sign` -1 takes it away. */
static void weigh(board *table, const piece *figure, int sign) {
    int feature = lc_feature_under(table, figure);
    if (feature == NO_FEATURE || !lc_is_follower(figure)) return;
    bool was_occupied = lc_is_occupied(table, feature);
    table->segments[feature].tally += (uint64_t)(int64_t)(sign * lc_piece_strength(figure->type))
                                      << 8 * figure->owner;
    if (!(lc_kind_of(table, figure->tile)->sites >> figure->spot & 1)) return;
    if (!was_occupied) {
        table->claimed_sites[table->used.claimed_sites++] = (uint16_t)feature;
    } else if (!lc_is_occupied(table, feature)) {
        uint16_t *site = table->claimed_sites;
        while (*site != feature) site++;
        *site = table->claimed_sites[--table->used.claimed_sites];
    }
}

void lc_board_add_piece(board *table, piece figure) {
    table->pieces[table->used.pieces++] = figure;
    weigh(table, &figure, 1);
}

void lc_board_remove_piece(board *table, int index) {
    piece *figure = &table->pieces[index];
    weigh(table, figure, -1);
    memmove(figure, figure + 1, (size_t)(--table->used.pieces - index) * sizeof *figure);
}

void lc_board_move_piece(board *table, int index, int tile, int spot) {
    piece *figure = &table->pieces[index];
    weigh(table, figure, -1);
    figure->tile = (uint16_t)tile;
    figure->spot = (uint8_t)spot;
    weigh(table, figure, 1);
}

void lc_board_weigh_pieces(board *table) {
    table->used.claimed_sites = 0;
    FOR_PIECES(figure, table) weigh(table, figure, 1);
}

int lc_find_piece(const board *table, int type, int owner) {
    FOR_PIECES(figure, table)
        if (figure->type == type && figure->owner == owner) return lc_piece_index(table, figure);
    return CARC_NONE;
}

int lc_find_follower(const board *table, int tile, int spot) {
    FOR_PIECES(figure, table)
        if (figure->tile == tile && figure->spot == spot && lc_is_follower(figure))
            return lc_piece_index(table, figure);
    return CARC_NONE;
}

int lc_count_pieces(const board *table, int tile, int type) {
    int count = 0;
    FOR_PIECES(figure, table) count += figure->tile == tile && (type == CARC_NONE || figure->type == type);
    return count;
}
