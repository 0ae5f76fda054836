/* Where followers may go. */
#include "game/saying.h"

piece_set lc_types_with(const carc_game *game, unsigned trait) {
    piece_set types = 0;
    FOR_BITS(type, game->rules->piece_types) types |= (piece_set)lc_has_trait(type, trait) << type;
    return types;
}

piece_set lc_types_at_hand(const carc_game *game, const figure_request *ask, int owner) {
    if (ask->instead) return owner == ask->seat ? ask->types : 0;
    piece_set types = 0;
    FOR_BITS(type, ask->types) types |= (piece_set)(game->state.supplies[owner][type] > 0) << type;
    return types;
}

static inline bool is_new_tile(const carc_game *game, const figure_request *ask, int tile) {
    return tile == game->state.turn.tile && !(ask->reach & REACH_ANY_TILE);
}

bool lc_reaches(const carc_game *game, const figure_request *ask, int tile) {
    return ask->reach & (is_new_tile(game, ask, tile) ? REACH_NEW_TILE : REACH_EARLIER_TILES | REACH_ANY_TILE);
}

bool lc_may_enter(const carc_game *game, const figure_request *ask, int tile, int feature) {
    return !lc_is_complete(&game->board, feature) ||
           ((is_new_tile(game, ask, tile) || ask->reach & REACH_JUST_COMPLETED) && lc_is_fresh(game, feature));
}

uint64_t lc_allowed_spots(const carc_game *game, int tile, int type, uint64_t spots) {
    FOR_HOOK(user, game->rules, filter_spots)
        if (spots) spots = user->module->filter_spots(game, user, tile, type, spots);
    return spots;
}

static NEVER_INLINE uint64_t drop_closed_spots(const carc_game *game, const figure_request *ask, int tile,
                                               int type, uint64_t spots) {
    bool has_usual_terrains = !ask->barred_terrains && !(game->board.tiles[tile].flags & TILE_ALTERED);
    const tile_kind *kind = lc_kind_of(&game->board, tile);
    FOR_BITS(spot, has_usual_terrains ? spots & (kind->closable | kind->sites) : spots) {
        int feature = lc_feature_at(&game->board, tile, spot);
        if (lc_open_ports(&game->board, feature) > 0 && has_usual_terrains) continue;
        int terrain = lc_terrain_of(&game->board, feature);
        if (!lc_can_stand_on(type, terrain) || ask->barred_terrains >> terrain & 1 ||
            !lc_may_enter(game, ask, tile, feature))
            spots &= ~BIT(spot);
    }
    return spots;
}

static ALWAYS_INLINE uint64_t find_spots(const carc_game *game, const figure_request *ask, int tile, int type) {
    const board *table = &game->board;
    const tile_kind *kind = lc_kind_of(table, tile);
    if (!lc_reaches(game, ask, tile)) return 0;
    uint64_t spots = lc_segments_for(kind, type);
    if (!(ask->reach & REACH_OCCUPIED)) spots &= lc_free_segments(table, tile);
    /* All that the new tile completes is fresh, until the turn is reshaped. */
    if (!is_new_tile(game, ask, tile) || game->state.turn.is_reshaped)
        spots = drop_closed_spots(game, ask, tile, type, spots);
    FOR_HOOK(user, game->rules, open_spots)
        spots = user->module->open_spots(game, user, ask, tile, type, spots);
    return lc_allowed_spots(game, tile, type, spots);
}

uint64_t lc_open_spots(const carc_game *game, const figure_request *ask, int tile, int type) {
    return find_spots(game, ask, tile, type);
}

uint64_t lc_plain_spots(const carc_game *game, int seat, int slot, unsigned deeds) {
    const figure_request ask = {.seat = seat,
                                .slot = slot,
                                .owners = 1U << seat,
                                .deeds = deeds,
                                .types = BIT(CARC_PIECE_FOLLOWER),
                                .reach = REACH_NEW_TILE};
    return find_spots(game, &ask, game->state.turn.tile, CARC_PIECE_FOLLOWER);
}

static inline void offer_spots(const carc_game *game, const figure_request *ask, piece figure, uint64_t spots,
                               sink *out) {
    carc_action placement =
        (ask->instead ? ask->instead : lc_action(CARC_ACTION_PLACE, NO_SQUARE, 0, 0, figure.owner)) |
        lc_action(0, lc_square_of(&game->board, figure.tile), figure.type, 0, 0);
    FOR_BITS(spot, spots) lc_offer(out, placement | lc_action(0, NO_SQUARE, 0, spot, 0));
}

void lc_offer_on_spot(const carc_game *game, const figure_request *ask, piece_set types, int tile, int spot,
                      sink *out) {
    FOR_BITS(owner, ask->owners)
        FOR_BITS(type, types & lc_types_at_hand(game, ask, owner))
            offer_spots(game, ask, lc_piece(type, owner, tile, spot),
                        lc_allowed_spots(game, tile, type, BIT(spot)), out);
}

static ALWAYS_INLINE void offer_types(const carc_game *game, const figure_request *ask, int owner,
                                      piece_set types, int tile, sink *out) {
    FOR_BITS(type, types)
        offer_spots(game, ask, lc_piece(type, owner, tile, 0), find_spots(game, ask, tile, type), out);
}

void lc_offer_followers(const carc_game *game, const figure_request *ask, int tile, sink *out) {
    FOR_BITS(owner, ask->owners) offer_types(game, ask, owner, lc_types_at_hand(game, ask, owner), tile, out);
}

void lc_offer_in_reach(const carc_game *game, const figure_request *ask, sink *out) {
    if (!(ask->reach & (REACH_EARLIER_TILES | REACH_ANY_TILE))) {
        lc_offer_followers(game, ask, game->state.turn.tile, out);
        return;
    }
    FOR_BITS(owner, ask->owners) {
        piece_set types = lc_types_at_hand(game, ask, owner);
        if (!types) continue;
        FOR_TILES_TO_OFFER(tile, &game->board, out) offer_types(game, ask, owner, types, tile, out);
    }
}

carc_status lc_explain_placement(const carc_game *game, const figure_request *ask, carc_action action,
                                 carc_error *error) {
    const board *table = &game->board;
    const piece figure = lc_piece_of(table, action);
    int type = figure.type;
    if (!(ask->owners >> figure.owner & 1))
        return REFUSE(error, CARC_REFUSAL_NO_PIECE, "wrong-owner", "{seat}'s pieces cannot be placed now",
                      .seat = figure.owner);
    if (lc_supply(game, figure.owner, type) == 0)
        return REFUSE(error, CARC_REFUSAL_NO_PIECE, "none-in-supply", "{seat} has no {piece} in supply",
                      .seat = figure.owner, .piece = type);
    if (lc_is_follower(&figure) && !(ask->types >> type & 1))
        return REFUSE(error, CARC_REFUSAL_NO_PIECE, "wrong-piece", "the {piece} cannot be placed now",
                      .piece = type);
    if (figure.tile == NO_TILE)
        return REFUSE(error, CARC_REFUSAL_BAD_SPOT, "no-tile", "no tile lies at {square}",
                      .at = lc_action_square(action));
    const facts about = lc_facts_of(game, action);
    FOR_HOOK(user, game->rules, filter_spots)
        if (!user->module->filter_spots(game, user, figure.tile, type, BIT(figure.spot)))
            return lc_forbid(error, user, "spot", user->module->spot_rule, &about);
    if (!lc_reaches(game, ask, figure.tile) && figure.spot != SPOT_CORNER)
        return figure.tile == game->state.turn.tile
                   ? REFUSE(error, CARC_REFUSAL_BAD_SPOT, "needs-earlier-tile",
                            "the {piece} must go on an earlier tile", .piece = type)
                   : REFUSE(error, CARC_REFUSAL_BAD_SPOT, "needs-new-tile",
                            "the {piece} must go on the tile just laid", .piece = type);
    if (figure.spot < lc_kind_of(table, figure.tile)->segment_count && lc_is_follower(&figure)) {
        int feature = lc_feature_under(table, &figure), terrain = lc_terrain_of(table, feature);
        if (!lc_can_stand_on(type, terrain))
            return REFUSE(error, CARC_REFUSAL_BAD_SPOT, "wrong-terrain",
                          "the {piece} cannot go on the {terrain}", .piece = type, .terrain = terrain);
        if (lc_is_occupied(table, feature) && !(ask->reach & REACH_OCCUPIED))
            return lc_count_followers(table, feature, CARC_NONE)
                       ? REFUSE(error, CARC_REFUSAL_OCCUPIED, "occupied",
                                "that {terrain} already has a follower", .terrain = terrain)
                       : REFUSE(error, CARC_REFUSAL_OCCUPIED, "claimed", "that {terrain} already has a figure",
                                .terrain = terrain);
        if (lc_is_complete(table, feature))
            return REFUSE(error, CARC_REFUSAL_BAD_SPOT, "complete", "the {terrain} is already complete",
                          .terrain = terrain);
    }
    return REFUSE(error, CARC_REFUSAL_BAD_SPOT, "bad-spot", "the {piece} cannot go on that spot",
                  .piece = type);
}
