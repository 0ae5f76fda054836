/* Settling the pending step. It is inline so that the file of a step that comes every turn, whose functions the
 * compiler sees, can have a playout's choice made without a call through a pointer. */
#ifndef LC_DECIDING_H
#define LC_DECIDING_H

#include "game/engine.h"

/* Pops the frame, of which `at` is a copy, and does the action. NO_ACTION stands for a step that had nothing to
 * offer. */
static ALWAYS_INLINE void lc_resolve(carc_game *game, bound_step bound, const frame at, carc_action action) {
    game->state.depth--;
    if (action != NO_ACTION && at.seat == CARC_CHANCE)
        lc_spend_chance(game, action);
    else if (action != NO_ACTION)
        lc_record(game, ENTRY_MOVE, action);
    if (action <= CARC_ACTION_PASS) {
        if (bound.step->otherwise) bound.step->otherwise(game, bound.self, &at);
        return;
    }
    if (bound.step->apply) bound.step->apply(game, bound.self, &at, action);
    const bound_verb *used = &game->rules->verbs[lc_action_type(action)];
    if (used->verb->apply) used->verb->apply(game, used->self, &at, action);
}

/* A random action of a step that has no `pick` of its own, by its weights if it has them; or NO_ACTION. */
carc_action lc_pick_by_listing(const carc_game *game, const frame *at, uint64_t random);

static ALWAYS_INLINE carc_action lc_pick(const carc_game *game, bound_step bound, const frame *at,
                                         uint64_t random) {
    return bound.step->pick ? bound.step->pick(game, bound.self, at, random)
                            : lc_pick_by_listing(game, at, random);
}

/* A playout's choice for a seat. Only a choice made uses up a number, so that skipping empty steps early cannot
 * change the game. */
static ALWAYS_INLINE carc_action lc_choose(carc_game *game, bound_step bound, const frame *at) {
    carc_action action = lc_pick(game, bound, at, lc_mix(game->choices + RANDOM_STEP));
    game->choices += action == NO_ACTION ? 0 : RANDOM_STEP;
    return action;
}

/* For a seat's decision that a task has pushed as its last act. In a playout it does what the engine would do
 * next, unless a house rule has wrapped the step. */
static ALWAYS_INLINE void lc_decide_at_once(carc_game *game, const step *asked, const frame *at) {
    const bound_step bound = {asked, NULL};
    if (!game->is_playing_out || game->rules->steps[at->step].step != asked) return;
    carc_action action = lc_choose(game, bound, at);
    /* Copied only now, since a wide load must wait for the narrow stores that made the frame. */
    lc_resolve(game, bound, *at, action);
}

#endif
