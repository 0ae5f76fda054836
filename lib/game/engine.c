#include "game/deciding.h"
#include "game/saying.h"

void lc_list(const carc_game *game, const frame *at, sink *out) {
    const bound_step *bound = &game->rules->steps[at->step];
    size_t before = out->count;
    if (bound->step->list) bound->step->list(game, bound->self, at, out);
    if (bound->step->pass_label && out->count > before && !out->withholds_pass) lc_offer(out, CARC_ACTION_PASS);
}

NEVER_INLINE bool lc_lists_any(const carc_game *game, const frame *at) {
    sink probe = {.needs_one = true};
    lc_list(game, at, &probe);
    return probe.count > 0;
}

enum { WINDOW = 256 };

carc_action lc_pick_listed(const carc_game *game, const frame *at, uint64_t random) {
    carc_action window[WINDOW];
    sink all = {.stored = window, .capacity = WINDOW};
    lc_list(game, at, &all);
    if (all.count == 0) return NO_ACTION;
    size_t chosen = (size_t)lc_scale(random, (int)all.count);
    if (chosen < WINDOW) return window[chosen];
    sink one = {.stored = window, .skip = chosen, .capacity = 1};
    lc_list(game, at, &one);
    return window[0];
}

/* Adds up the weights. The action at which the sum first passes `target` goes in `*reached`. */
static int add_weights(const carc_game *game, const frame *at, int target, carc_action *reached) {
    const bound_step *bound = &game->rules->steps[at->step];
    carc_action window[WINDOW];
    int sum = 0;
    for (size_t skip = 0, count = 1; skip < count; skip += WINDOW) {
        sink part = {.stored = window, .skip = skip, .capacity = WINDOW};
        lc_list(game, at, &part);
        count = part.count;
        for (size_t i = 0; i < WINDOW && skip + i < count; i++) {
            if (sum <= target) *reached = window[i];
            sum += bound->step->weight(game, bound->self, at, window[i]);
        }
    }
    return sum;
}

carc_action lc_pick_by_listing(const carc_game *game, const frame *at, uint64_t random) {
    if (!game->rules->steps[at->step].step->weight) return lc_pick_listed(game, at, random);
    carc_action action = NO_ACTION;
    int total = add_weights(game, at, -1, &action);
    add_weights(game, at, lc_scale(random, total), &action);
    return action;
}

static inline bool has_action(const carc_game *game, const bound_step *bound, const frame *at) {
    if (bound->step->has_any) return bound->step->has_any(game, bound->self, at);
    if (bound->step->pick) return bound->step->pick(game, bound->self, at, 0) != NO_ACTION;
    return lc_lists_any(game, at);
}

void lc_perform(carc_game *game, carc_action action) {
    lc_resolve(game, game->rules->steps[lc_pending(game)->step], *lc_pending(game), action);
}

static NEVER_INLINE void answer_at_random(carc_game *game, const bound_step *bound, const frame *at) {
    lc_resolve(game, *bound, *at,
               at->seat == CARC_CHANCE ? lc_pick(game, *bound, at, lc_next_chance(game))
                                       : lc_choose(game, *bound, at));
}

void lc_run(carc_game *game) {
    const instruction *program = game->rules->program;
    game_state *state = &game->state;
    while (!state->is_over) {
        if (!UNLIKELY(state->depth)) {
            const instruction *next = &program[state->next_instruction++];
            next->run(game, next->self);
            continue;
        }
        const frame *at = lc_pending(game);
        const bound_step *bound = &game->rules->steps[at->step];
        if (game->is_playing_out || (at->seat == CARC_CHANCE && !game->is_manual))
            answer_at_random(game, bound, at);
        else if (has_action(game, bound, at))
            return;
        else
            lc_perform(game, NO_ACTION);
    }
}

void lc_run_at_random(carc_game *game, uint64_t choices) {
    game->choices = choices;
    game->is_playing_out = true;
    lc_run(game);
    game->is_playing_out = false;
}

static NEVER_INLINE bool is_listed(const carc_game *game, const frame *at, carc_action action) {
    const bound_step *bound = &game->rules->steps[at->step];
    if (action == CARC_ACTION_PASS && bound->step->pass_label) return has_action(game, bound, at);
    sink search = {.wanted = action};
    lc_list(game, at, &search);
    return search.has_wanted;
}

bool lc_is_legal(const carc_game *game, carc_action action) {
    if (game->state.is_over || !lc_is_well_formed(game->rules, action)) return false;
    const frame *at = lc_pending(game);
    const bound_step *bound = &game->rules->steps[at->step];
    return bound->step->allows ? bound->step->allows(game, bound->self, at, action)
                               : is_listed(game, at, action);
}

carc_status lc_refuse_action(const carc_game *game, carc_action action, carc_error *error) {
    if (game->state.is_over) return REFUSE(error, CARC_REFUSAL_GAME_OVER, "game-over", "the game is over", 0);
    if (!lc_is_well_formed(game->rules, action))
        return REFUSE(error, CARC_REFUSAL_NOT_OFFERED, "no-such-action", "these rules have no such action", 0);
    return lc_explain_refusal(game, action, error);
}
