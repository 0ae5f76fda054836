/* Tiles onto the board and off it. */
#ifndef LC_LAYING_H
#define LC_LAYING_H

#include "game/turn.h"
#include "game/wording.h"

/* Forgets the tiles laid so far this turn, so that another can be laid and scored by itself. */
void lc_begin_laying(carc_game *game);
/* Lays the set's start tile, or else a drawn one, at 0,0. */
void lc_lay_start_tile(carc_game *game, const rule *self);
/* Lays the tile of a lay action with no check, and returns its number on the board. It must be in `from`, or
 * with NO_ZONE be a spare. */
int lc_lay_tile(carc_game *game, int from, carc_action lay);
/* Adds a printed tile, with tile_flag bits besides TILE_PRINTED. */
int lc_print_tile(carc_game *game, int kind, square at, int rotation, unsigned flags);
/* Lets `widen_placements` offer an empty square of a map that touches no tile, until the next relink. */
void lc_open_square(carc_game *game, square at);
/* From now on neither a player nor a flood can move the tile. */
void lc_fix_tile(carc_game *game, int tile);
/* Gives a laid tile another face; see lc_board_reface. The module must declare `changes_features`. */
void lc_reface_tile(carc_game *game, int tile, int kind);
/* Takes a tile that bears no piece off the board, into a zone. The module must declare `moves_tiles`, and call
 * lc_relink before anything reads features or pieces. */
void lc_lift_tile(carc_game *game, int tile, int to);
void lc_relink(carc_game *game);
/* A quicker lc_relink, for straight after the lifts. */
void lc_mend(carc_game *game);
/* Whether a feature is complete and was not, with the same tiles, when the turn began. */
bool lc_is_fresh(const carc_game *game, int feature);
/* In a turn that is reshaped: whether a segment was in a complete feature when it began. */
bool lc_was_in_complete_feature(const carc_game *game, int id);

/* The zone from which the active seat lays: ZONE_DRAWN, the source's, or NO_ZONE. */
int lc_playable_zone(const carc_game *game);
/* Where the rules let a tile go, face up or face down. */
void lc_legal_placements(const carc_game *game, int kind, bool is_face_down, placements *found);
/* Offers the placements as actions of `type` for the tile `kind`. */
void lc_offer_placements(const board *table, const placements *found, int type, int kind, sink *out);
/* Offers every legal lay action for a tile, face down too where the rules allow that. */
void lc_offer_lays(const carc_game *game, int kind, sink *out);
/* Says whether a tile's edges let it go there. */
carc_status lc_check_square(const board *table, int kind, square at, int rotation, bool must_touch,
                            carc_error *error);
/* Says whether the rules let the tile of a lay action go there, in any equal rotation. */
carc_status lc_check_lay(const carc_game *game, carc_action lay, carc_error *error);
/* Lays the active seat's tile after `intercept_lay`. */
void lc_lay_choice(carc_game *game, carc_action lay);

static inline int lc_action_tile(const board *table, carc_action action) {
    return lc_tile_at(table, lc_action_square(action));
}

/* The tile after `tile`, or with CARC_NONE the first, whose actions the sink has a use for; else NO_TILE. */
static inline int lc_next_useful_tile(const board *table, const sink *out, int tile) {
    if (out->wanted > CARC_ACTION_PASS)
        return tile == CARC_NONE ? lc_tile_at(table, lc_action_square(out->wanted)) : NO_TILE;
    if (!out->needs_one) return tile + 1 < table->used.tiles ? tile + 1 : NO_TILE;
    /* The newest tiles are the likeliest to have something open. */
    int older = (tile == CARC_NONE ? table->used.tiles : tile) - 1;
    return out->count == 0 && older >= 0 ? older : NO_TILE;
}

/* FOR_TILES for a body that offers actions on the square of `tile`. Checking a move then costs one tile, not
 * the whole board, and so does finding that there is a move, as a rule. */
#define FOR_TILES_TO_OFFER(tile, table, out) \
    for (int tile = CARC_NONE; ((tile) = lc_next_useful_tile(table, out, tile)) != NO_TILE;) \
        if ((table)->tiles[tile].at != NO_SQUARE)

#endif
