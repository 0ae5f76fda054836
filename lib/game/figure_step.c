/* Figure decisions: a follower, or whatever modules offer in its place. */
#include "game/deciding.h"

enum { ARG_SLOT, ARG_OWNERS, ARG_DEEDS, ARG_TYPE };

static inline frame *push_request(carc_game *game, int step_number, const figure_request *ask) {
    int type = ask->types == game->rules->follower_types ? CARC_NONE : lc_lowest_bit(ask->types);
    frame *at = lc_push_frame(game, step_number, ask->seat);
    at->args[ARG_SLOT] = (int16_t)ask->slot;
    at->args[ARG_OWNERS] = (int16_t)ask->owners;
    at->args[ARG_DEEDS] = (int16_t)ask->deeds;
    at->args[ARG_TYPE] = (int16_t)type;
    return at;
}

void lc_ask_figure(carc_game *game, int step_number, const figure_request *ask) {
    push_request(game, step_number, ask);
}

figure_request lc_request_of(const carc_game *game, const frame *at) {
    figure_request ask = {.seat = at->seat,
                          .slot = at->args[ARG_SLOT],
                          .owners = (unsigned)at->args[ARG_OWNERS],
                          .deeds = (unsigned)at->args[ARG_DEEDS],
                          .types = at->args[ARG_TYPE] == CARC_NONE ? game->rules->follower_types
                                                                   : BIT(at->args[ARG_TYPE]),
                          .reach = REACH_NEW_TILE};
    FOR_HOOK(user, game->rules, reach) ask.reach = user->module->reach(game, user, ask.slot, ask.reach);
    return ask;
}

void lc_offer_figure_actions(const carc_game *game, const figure_request *ask, sink *out) {
    if (game->state.turn.tile == NO_TILE) return;
    if (ask->deeds & DEED_DEPLOY) lc_offer_in_reach(game, ask, out);
    FOR_HOOK(user, game->rules, figure_actions) user->module->figure_actions(game, user, ask, out);
}

static inline bool is_spent(const carc_game *game, const frame *at) {
    return at->args[ARG_SLOT] != SLOT_NONE && game->state.turn.slots[at->args[ARG_SLOT]] != NO_ACTION;
}

void lc_list_figure_actions(const carc_game *game, const rule *self, const frame *at, sink *out) {
    if (is_spent(game, at)) return;
    const figure_request ask = lc_request_of(game, at);
    lc_offer_figure_actions(game, &ask, out);
}

/* Whether a decision offers nothing but the seat's own plain follower on the new tile. Its actions are then a
 * set of spots, and need not be listed to be picked. */
static inline bool is_plain(const carc_game *game, const frame *at) {
    const carc_rules *rules = game->rules;
    return !rules->hooks.figure_actions && !rules->hooks.reach &&
           rules->follower_types == BIT(CARC_PIECE_FOLLOWER) && at->args[ARG_OWNERS] == 1 << at->seat &&
           at->args[ARG_DEEDS] & DEED_DEPLOY && at->args[ARG_TYPE] == CARC_NONE;
}

static inline uint64_t plain_spots(const carc_game *game, const frame *at) {
    int tile = game->state.turn.tile;
    if (is_spent(game, at) || tile == NO_TILE || !lc_supply(game, at->seat, CARC_PIECE_FOLLOWER)) return 0;
    return lc_plain_spots(game, at->seat, at->args[ARG_SLOT], (unsigned)at->args[ARG_DEEDS]);
}

static inline carc_action plain_placement(const carc_game *game, const frame *at, int spot) {
    return lc_action(CARC_ACTION_PLACE, lc_square_of(&game->board, game->state.turn.tile), CARC_PIECE_FOLLOWER,
                     spot, at->seat);
}

static void list_figure_actions(const carc_game *game, const rule *self, const frame *at, sink *out) {
    if (is_plain(game, at))
        FOR_BITS(spot, plain_spots(game, at)) lc_offer(out, plain_placement(game, at, spot));
    else
        lc_list_figure_actions(game, self, at, out);
}

static bool has_figure_action(const carc_game *game, const rule *self, const frame *at) {
    return is_plain(game, at) ? plain_spots(game, at) != 0 : lc_lists_any(game, at);
}

static bool allows_figure_action(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    /* A decision that has nothing else to offer is never left pending. */
    if (action == CARC_ACTION_PASS) return true;
    if (!is_plain(game, at)) {
        sink search = {.wanted = action};
        lc_list_figure_actions(game, self, at, &search);
        return search.has_wanted;
    }
    int spot = lc_action_spot(action);
    return plain_spots(game, at) >> spot & 1 && action == plain_placement(game, at, spot);
}

static inline carc_action pick_figure_action(const carc_game *game, const rule *self, const frame *at,
                                             uint64_t random) {
    if (!is_plain(game, at)) return lc_pick_listed(game, at, random);
    uint64_t spots = plain_spots(game, at);
    if (!spots) return NO_ACTION;
    int count = lc_count_bits(spots), rank = lc_scale(random, count + 1);
    if (rank == count) return CARC_ACTION_PASS;
    return plain_placement(game, at, lc_select_bit(spots, rank));
}

unsigned lc_deed_of(const carc_game *game, carc_action action) {
    if (lc_action_type(action) != CARC_ACTION_PLACE)
        return game->rules->verbs[lc_action_type(action)].verb->deed;
    int type = lc_action_value(action);
    return lc_is_follower_type(type)               ? DEED_DEPLOY
           : lc_has_trait(type, CARC_TRAIT_FIGURE) ? DEED_HELPER
                                                   : DEED_OTHER;
}

void lc_deploy(carc_game *game, int seat, piece figure) {
    lc_place_piece(game, figure);
    FOR_HOOK(user, game->rules, deployed) {
        const piece placed = figure;
        user->module->deployed(game, user, seat, &placed);
    }
}

void lc_apply_figure_action(carc_game *game, const rule *self, const frame *at, carc_action action) {
    bool is_placement = lc_action_type(action) == CARC_ACTION_PLACE;
    if (!is_placement && lc_deed_of(game, action) == DEED_FREE) {
        lc_ask_again(game, at);
        return;
    }
    if (at->args[ARG_SLOT] != SLOT_NONE) lc_spend_slot(game, at->args[ARG_SLOT], action);
    FOR_HOOK(user, game->rules, figure_chosen) {
        const figure_request ask = lc_request_of(game, at);
        user->module->figure_chosen(game, user, &ask, action);
    }
    if (is_placement) lc_deploy(game, at->seat, lc_piece_of(&game->board, action));
}

carc_status lc_explain_figure_action(const carc_game *game, const rule *self, const frame *at,
                                     carc_action action, carc_error *error) {
    if (lc_action_type(action) != CARC_ACTION_PLACE) return CARC_OK;
    const figure_request ask = lc_request_of(game, at);
    return lc_explain_placement(game, &ask, action, error);
}

const step lc_figure_step = {
    .name = "figure",
    .prompt = "Place a figure?",
    .pass_label = "Place nothing",
    .list = list_figure_actions,
    .apply = lc_apply_figure_action,
    .explain = lc_explain_figure_action,
    .allows = allows_figure_action,
    .has_any = has_figure_action,
    .pick = pick_figure_action,
    FIGURE_ARGUMENTS,
};

static NEVER_INLINE void ask_figure_of(carc_game *game, int seat) {
    const figure_request ask = lc_own_request(game, seat);
    lc_decide_at_once(game, &lc_figure_step, push_request(game, STEP_FIGURE, &ask));
}

void lc_ask_own_figure(carc_game *game, const rule *self) {
    int seat = lc_active(game);
    if (game->state.supplies[seat][CARC_PIECE_FOLLOWER] ||
        game->rules->follower_types > BIT(CARC_PIECE_FOLLOWER) || game->rules->hooks.figure_actions)
        ask_figure_of(game, seat);
}
