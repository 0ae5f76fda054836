/* The turn's one figure action: a follower, or whatever modules offer in its place. */
#include "game/engine.h"

static bool has_follower(const carc_game *game, int seat) {
    return (lc_supply(game, seat, CARC_PIECE_FOLLOWER) | lc_supply(game, seat, CARC_PIECE_BIG_FOLLOWER)) != 0;
}

void lc_ask_own_figure(carc_game *game, const rule *self) {
    int seat = lc_active(game);
    if (has_follower(game, seat) || game->rules->hooks.figure_actions[0])
        lc_ask_figure(game, seat, 1U << seat, true);
}

void lc_ask_figure(carc_game *game, int seat, unsigned owners, bool other_actions) {
    frame *at = lc_push_frame(game, STEP_FIGURE, seat);
    at->args[FIGURE_ARG_OWNERS] = (int16_t)owners;
    at->args[FIGURE_ARG_OTHER_ACTIONS] = other_actions;
}

unsigned lc_reach(const carc_game *game) {
    unsigned reach = REACH_NEW_TILE;
    FOR_HOOK(user, game->rules, reach) reach = user->module->reach(game, user, reach);
    return reach;
}

uint64_t lc_allowed_spots(const carc_game *game, int tile, int type, uint64_t spots) {
    FOR_HOOK(user, game->rules, filter_spots)
        if (spots) spots = user->module->filter_spots(game, user, tile, type, spots);
    return spots;
}

static uint64_t unoccupied_spots(const carc_game *game, int tile, unsigned reach) {
    const board *table = &game->board;
    const tile_kind *kind = lc_kind_of(table, tile);
    bool is_new = tile == game->state.turn.tile;
    if (!(reach & (is_new ? REACH_NEW_TILE : REACH_EARLIER_TILES))) return 0;
    uint64_t spots = 0;
    for (int i = 0; i < kind->segment_count; i++)
        spots |= (uint64_t)!lc_is_occupied(table, lc_feature_at(table, tile, i)) << i;
    spots &= kind->claimable;
    if (is_new && !game->state.turn.is_reshaped) return spots;
    FOR_BITS(spot, spots) {
        int feature = lc_feature_at(table, tile, spot);
        bool may_be_fresh = is_new || reach & REACH_JUST_COMPLETED;
        if (lc_is_complete(table, feature) && !(may_be_fresh && lc_is_fresh(game, feature)))
            spots &= ~BIT(spot);
    }
    return spots;
}

uint64_t lc_free_spots(const carc_game *game, int tile, unsigned reach) {
    return lc_allowed_spots(game, tile, CARC_PIECE_FOLLOWER, unoccupied_spots(game, tile, reach));
}

static void offer_followers(const carc_game *game, int tile, int owner, unsigned reach, sink *out) {
    uint64_t spots = lc_free_spots(game, tile, reach);
    for (int type = 0; type < FOLLOWER_TYPE_COUNT; type++)
        if (lc_supply(game, owner, type) > 0)
            FOR_BITS(spot, spots)
                lc_offer(out,
                         lc_action(CARC_ACTION_PLACE, lc_square_of(&game->board, tile), type, spot, owner));
}

void lc_offer_figure_actions(const carc_game *game, const frame *at, sink *out) {
    const turn_state *turn = &game->state.turn;
    if (turn->tile == NO_TILE) return;
    FOR_BITS(owner, lc_figure_owners(at)) {
        if (!has_follower(game, owner)) continue;
        unsigned reach = lc_reach(game);
        if (reach & REACH_EARLIER_TILES) {
            FOR_TILES_TO_OFFER(tile, &game->board, out) offer_followers(game, tile, owner, reach, out);
        } else {
            offer_followers(game, turn->tile, owner, reach, out);
        }
    }
    FOR_HOOK(user, game->rules, figure_actions) user->module->figure_actions(game, user, at, out);
}

static void list_figure_actions(const carc_game *game, const rule *self, const frame *at, sink *out) {
    if (!game->state.turn.is_figure_done) lc_offer_figure_actions(game, at, out);
}

static void apply_figure_action(carc_game *game, const rule *self, const frame *at, carc_action action) {
    game->state.turn.is_figure_done = true;
    if (lc_action_type(action) == CARC_ACTION_PLACE) {
        int tile = lc_tile_at(&game->board, lc_action_square(action));
        lc_place_piece(game,
                       lc_piece(lc_action_value(action), lc_action_seat(action), tile, lc_action_spot(action)));
    }
    FOR_HOOK(user, game->rules, figure_chosen) user->module->figure_chosen(game, user, at, action);
}

static carc_status explain_figure_action(const carc_game *game, const rule *self, const frame *at,
                                         carc_action action, carc_error *error) {
    if (lc_action_type(action) != CARC_ACTION_PLACE) return CARC_OK;
    const board *table = &game->board;
    square target = lc_action_square(action);
    int type = lc_action_value(action), owner = lc_action_seat(action), spot = lc_action_spot(action),
        tile = lc_tile_at(table, target);
    const char *name = carc_name(CARC_TOPIC_PIECE, type);
    if (!(lc_figure_owners(at) >> owner & 1))
        return lc_refuse(error, CARC_REFUSAL_NO_PIECE, "the pieces of seat %d cannot be placed now", owner);
    if (lc_supply(game, owner, type) == 0)
        return lc_refuse(error, CARC_REFUSAL_NO_PIECE, "seat %d has no %s in supply", owner, name);
    if (tile == NO_TILE)
        return lc_refuse(error, CARC_REFUSAL_BAD_SPOT, "no tile lies at %d,%d", lc_x(target), lc_y(target));
    FOR_HOOK(user, game->rules, filter_spots)
        if (!user->module->filter_spots(game, user, tile, type, BIT(spot)))
            return lc_refuse(error, CARC_REFUSAL_MODULE, "%s: %s", user->module->name, user->module->spot_rule);
    bool is_new = tile == game->state.turn.tile;
    if (!(lc_reach(game) & (is_new ? REACH_NEW_TILE : REACH_EARLIER_TILES)))
        return lc_refuse(error, CARC_REFUSAL_BAD_SPOT, "a %s must go on %s", name,
                         is_new ? "an earlier tile" : "the tile just laid");
    if (spot < lc_kind_of(table, tile)->segment_count && lc_piece_strength(type) > 0) {
        int feature = lc_feature_at(table, tile, spot);
        const char *terrain = carc_name(CARC_TOPIC_TERRAIN, lc_terrain_of(table, feature));
        if (lc_is_occupied(table, feature))
            return lc_refuse(error, CARC_REFUSAL_OCCUPIED, "that %s already has a follower", terrain);
        if (lc_is_complete(table, feature))
            return lc_refuse(error, CARC_REFUSAL_BAD_SPOT, "that %s is already complete", terrain);
    }
    return lc_refuse(error, CARC_REFUSAL_BAD_SPOT, "a %s cannot go on that spot", name);
}

const step lc_figure_step = {
    .name = "figure",
    .prompt = "Place a figure?",
    .pass_label = "Place nothing",
    .list = list_figure_actions,
    .apply = apply_figure_action,
    .explain = explain_figure_action,
};
