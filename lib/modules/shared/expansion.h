/* What the expansions have in common: their switches, neutral figures and actions aimed at a figure. */
#ifndef LC_EXPANSION_H
#define LC_EXPANSION_H

#include "game/module_api.h"

#define EXPANSION_AUTHOR "Klaus-J\xC3\xBCrgen Wrede"
#define PUBLISHER \
    "Hans im Gl\xC3\xBC" \
    "ck"

/* An option that is on unless the rules text says otherwise. Named after a part, it switches that part. */
#define SWITCH(word, text) \
    { .name = (word), .description = (text), .default_value = 1, .choices = lc_off_on }
#define RULES_OPTION SWITCH("rules", "off: its tiles are mixed in, without its rules and figures.")

/* The fields of a verb that names a spot, and of one that names a piece on the board. */
enum {
    SPOT_FIELDS = CARC_FIELD_SQUARE | CARC_FIELD_SPOT,
    PIECE_FIELDS = SPOT_FIELDS | CARC_FIELD_PIECE | CARC_FIELD_SEAT
};

/* The index of the oldest piece just like this one, or CARC_NONE. Of pieces that are alike it stands for all.
 */
int lc_find_alike(const board *table, piece wanted);
/* Offers an action with PIECE_FIELDS, unless an earlier piece gives the same one. */
void lc_offer_piece(const board *table, const piece *figure, int type, sink *out);
static inline int lc_named_piece(const board *table, carc_action action) {
    return lc_find_alike(table, lc_piece_of(table, action));
}
/* Refuses an action that names a piece which is not on the board, or is safe from what needs this trait. */
carc_status lc_explain_prey(const carc_game *game, carc_action action, unsigned trait, carc_error *error);
/* Sends a piece home otherwise than by scoring it; see lc_give_cause. */
void lc_send_home_for(carc_game *game, int index, const char *cause);
/* A verb's `apply` that sends the piece that it names home. */
void lc_send_named_home(carc_game *game, const rule *self, const frame *at, carc_action action);
static inline carc_action lc_action_at(const board *table, int type, int tile, int spot) {
    return lc_action(type, lc_square_of(table, tile), 0, spot, 0);
}

/* The strongest or the weakest of some types, which must not be none. Of equals, the first. */
int lc_type_by_strength(piece_set types, bool wants_strongest);

/* The bank's one figure of a type, or NULL while it is off the board. */
static inline const piece *lc_neutral_figure(const board *table, int type) {
    FOR_PIECES_WHERE(figure, table, WITH(type, type)) return figure;
    return NULL;
}
/* Brings it to a spot from wherever it is. */
void lc_bring_neutral_figure(carc_game *game, int type, int tile, int spot);

/* The tile that this turn brought into play if it bears a symbol, else NO_TILE. One that is only moved has no
 * effect. */
static inline int lc_new_tile_with(const carc_game *game, int symbol) {
    const board *table = lc_board(game);
    int tile = lc_turn(game)->first_tile;
    bool has_symbol = tile != NO_TILE && lc_has_symbol(lc_kind_of(table, tile), symbol);
    return has_symbol && lc_square_of(table, tile) != NO_SQUARE ? tile : NO_TILE;
}

/* The terrain that a follower stands on; CARC_TERRAIN_NONE on a mark, and for any other piece. */
static inline int lc_calling_of(const board *table, const piece *figure) {
    return lc_is_follower(figure) ? lc_terrain_under(table, figure) : CARC_TERRAIN_NONE;
}

/* Whether the followers on a feature were really scored. No line means that a module has cancelled that, but a
 * field may have been paid through its cities. */
static inline bool lc_was_scored(const score *paid) {
    return paid->line_count > 0 || paid->terrain == CARC_TERRAIN_FIELD;
}

/* The feature of a queued scoring if the turn has completed it; NO_FEATURE for a module's own scoring. */
static inline int lc_completed_feature(const carc_game *game, const scoring *entry) {
    return entry->cause == CARC_NONE ? lc_scored_feature(game, entry) : NO_FEATURE;
}
/* The terrain of that feature, or CARC_TERRAIN_NONE. */
static inline int lc_completed_terrain(const carc_game *game, const scoring *entry) {
    return entry->cause == CARC_NONE ? lc_terrain_of(lc_board(game), entry->segment) : CARC_TERRAIN_NONE;
}

/* The feature that holds an owner's one piece of a type, or NO_FEATURE. */
int lc_feature_with(const carc_game *game, int type, int owner);
/* The index of the word that a mark has on a laid tile. */
static inline int lc_mark_choice(const board *table, int tile, int symbol) {
    return lc_kind_of(table, tile)->mark_choices[symbol];
}
/* How many of a tile and the eight around it bear one of these symbols. */
int lc_count_tiles_around(const board *table, int tile, symbol_set symbols);
/* Adds to `counts` each seat's followers on those tiles, and returns their sum. */
int lc_count_followers_around(const board *table, int tile, int *counts);
/* Takes a built-in tile out of the set, or some copies of it. A user's own set stays as it is. */
carc_status lc_remove_tiles(carc_rules *rules, const char *name, int copies, carc_error *error);

/* Whether the farmers of a field have a part in a claim. */
bool lc_claim_includes(const board *table, const farm_claim *claim, int field);

enum { SPOT_TOWER = CARC_SPOT_MARK + CARC_SYMBOL_TOWER };

static inline bool lc_has_tower_base(const board *table, int tile) {
    return lc_kind_of(table, tile)->marks >> CARC_SYMBOL_TOWER & 1;
}
static inline int lc_tower_height(const board *table, int tile) {
    return lc_count_pieces(table, tile, CARC_PIECE_FLOOR);
}

#endif
