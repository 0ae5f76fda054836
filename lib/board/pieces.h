/* Pieces on the board, oldest first. Removing one moves the later ones down. */
#ifndef LC_PIECES_H
#define LC_PIECES_H

#include "board/feature.h"

/* The feature that a piece stands on, or NO_FEATURE if it is on no segment. */
static inline int lc_feature_under(const board *table, const piece *figure) {
    return figure->spot < CARC_SPOT_TILE ? lc_feature_at(table, figure->tile, figure->spot) : NO_FEATURE;
}

static inline bool lc_is_follower(const piece *figure) { return lc_piece_strength(figure->type) > 0; }

/* Declares `figure`, a const piece *, and runs the body for each piece. The body must not remove any. */
#define FOR_PIECES(figure, table) \
    for (const piece *figure = (table)->pieces; (figure) < (table)->pieces + (table)->used.pieces; (figure)++)

static inline int lc_piece_index(const board *table, const piece *figure) {
    return (int)(figure - table->pieces);
}

void lc_board_add_piece(board *table, piece figure);
void lc_board_remove_piece(board *table, int index);
void lc_board_move_piece(board *table, int index, int tile, int spot);
/* Adds every follower's strength to features that have just been rebuilt. */
void lc_board_weigh_pieces(board *table);

/* The index of the first piece of a type and owner, or CARC_NONE. */
int lc_find_piece(const board *table, int type, int owner);
/* The index of the first follower on a spot, or CARC_NONE. */
int lc_find_follower(const board *table, int tile, int spot);
/* How many pieces of a type are on a tile; with CARC_NONE, of any type. */
int lc_count_pieces(const board *table, int tile, int type);

#endif
