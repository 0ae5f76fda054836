/* Changes that can cut a feature. A feature cannot be split, so all are worked out again from the tiles and the
 * pieces, which hold every link and altered terrain. */
#ifndef LC_RELINK_H
#define LC_RELINK_H

#include "board/pieces.h"

void lc_board_relink(board *table);
/* Gives the same result sooner, if the board was linked and all that has happened since is that tiles were
 * lifted. */
void lc_board_mend(board *table);
/* Gives a tile a face that keeps its segments' indexes and may add more. It takes room for all of them. */
void lc_board_reface(board *table, int tile, int kind);
/* Brackets a run of actions. Rules that do not read features may leave the board unlinked until its end. */
void lc_board_set_replaying(board *table, bool is_replaying);
/* Takes the tiles and pieces of a board with other limits. */
void lc_board_copy_layout(board *table, const board *source);

#endif
