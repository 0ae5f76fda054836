#include "bot/search.h"

#include "bot/spread.h"

#include <math.h>

/* A first look counts as so many rollouts, so that a lucky one does not overturn it. */
static const float GUESS_WEIGHT = 6;
/* A candidate that looks this much worse than the best is no contender. */
static const float HOPELESS = 5;

/* In a rollout: how many placements and other actions are rated, and how many decisions a turn may have. */
enum { MOST_PLACEMENTS = 96, MOST_OTHERS = 12, DECISIONS_A_TURN = 32 };

/* A larger budget buys more contenders and longer rollouts. */
static const struct {
    double steps;
    size_t contenders;
    int turns;
} CONTESTS[] = {{16000, 8, 4}, {4000, 6, 4}, {1200, 4, 4}, {0, 3, 2}};

/* Rollouts at random are one step each, so a budget serves more contenders. */
enum { RANDOM_ROLLOUTS_A_CONTENDER = 40 };

carc_status lc_search_open(search *hunt, const carc_allocator *allocator, const carc_game *game, sight sees,
                           carc_error *error) {
    const uint32_t flags = CARC_GAME_NO_HISTORY | CARC_GAME_MANUAL_DRAWS;
    TRY(lc_rater_open(&hunt->looks, allocator, game, sees, error));
    if (!(hunt->known = lc_allocate(allocator, sizeof *hunt->known))) return lc_fail_memory(error);
    for (int i = 0; i < MOST_CONTENDERS; i++) TRY(carc_game_clone(game, flags, &hunt->worlds[i], error));
    return carc_game_clone(game, flags, &hunt->root, error);
}

void lc_search_close(search *hunt) {
    lc_release(hunt->looks.judge.allocator, hunt->candidates.items);
    lc_release(hunt->looks.judge.allocator, hunt->current.choices.items);
    for (int i = 0; i < MOST_CONTENDERS; i++) carc_game_free(hunt->worlds[i]);
    carc_game_free(hunt->root);
    lc_release(hunt->looks.judge.allocator, hunt->known);
    lc_rater_close(&hunt->looks);
    *hunt = (search){0};
}

/* Copies a game and deals anew what the decider cannot see. */
static carc_status deal_anew(const search *hunt, carc_game *copy, const carc_game *game, uint64_t seed) {
    TRY(lc_pass_on(copy, carc_game_copy(copy, game), hunt->looks.error));
    return lc_pass_on(copy, carc_game_resample(copy, hunt->seat, seed), hunt->looks.error);
}

static void move_up(search *hunt, size_t from, size_t to) {
    const candidate moved = *lc_candidate(hunt, from);
    memmove(lc_candidate(hunt, to + 1), lc_candidate(hunt, to), (from - to) * sizeof moved);
    *lc_candidate(hunt, to) = moved;
}

carc_status lc_search_start(search *hunt, const carc_game *game, const vector *actions, uint64_t seed) {
    hunt->candidates.count = hunt->rated = hunt->contenders = 0;
    hunt->deals = 0;
    hunt->luck = 0;
    hunt->seat = carc_game_decider(game);
    hunt->seed = lc_random(&seed);
    if (!lc_vector_reserve(hunt->looks.judge.allocator, &hunt->candidates, actions->count, sizeof(candidate)))
        return lc_fail_memory(hunt->looks.error);
    TRY(deal_anew(hunt, hunt->root, game, lc_random(&seed)));
    /* In a random order, so that ties and an early stop favour no part of the board. */
    for (size_t i = 0; i < actions->count; i++) {
        size_t place = (size_t)lc_random_below(&seed, (int)i + 1);
        if (place < i) *lc_candidate(hunt, i) = *lc_candidate(hunt, place);
        *lc_candidate(hunt, place) = (candidate){.action = ((const carc_action *)actions->items)[i]};
    }
    hunt->candidates.count = actions->count;
    hunt->effort = FULL_EFFORT;
    if (!lc_is_digression(game, actions)) return CARC_OK;
    /* If time runs out, it must have been weighed against declining. */
    hunt->effort = FULL_EFFORT / 2;
    for (size_t i = 0; i < actions->count; i++)
        if (lc_candidate(hunt, i)->action == CARC_ACTION_PASS) move_up(hunt, i, 0);
    return CARC_OK;
}

static float standing(const search *hunt, const candidate *rated) {
    return rated->guess.of[hunt->seat] + rated->surprise / ((float)rated->visits + GUESS_WEIGHT);
}

float lc_candidate_value(const search *hunt, const candidate *rated) {
    return standing(hunt, rated) + hunt->luck / ((float)hunt->deals + GUESS_WEIGHT);
}

static void rank_among_those_before(search *hunt, size_t index) {
    size_t place = index;
    float value = standing(hunt, lc_candidate(hunt, index));
    while (place > 0 && standing(hunt, lc_candidate(hunt, place - 1)) < value) place--;
    move_up(hunt, index, place);
}

carc_status lc_search_rate(search *hunt) {
    candidate *next = lc_candidate(hunt, hunt->rated);
    TRY(lc_rate(&hunt->looks, hunt->root, next->action, hunt->effort, &next->guess));
    rank_among_those_before(hunt, hunt->rated++);
    return CARC_OK;
}

static void begin_round(search *hunt, double spent) {
    hunt->round_end = spent + (1 - spent) / hunt->rounds_left--;
}

static void ready_rollout(search *hunt, size_t contender) {
    vector choices = hunt->current.choices;
    choices.count = 0;
    hunt->current = (rollout){.contender = contender, .choices = choices};
}

/* Without followers a first look sees no more than the score, and random play to the end tells more. */
static bool rolls_at_random(const search *hunt) { return hunt->root->rules->followers == 0; }

bool lc_search_begin_contest(search *hunt, double steps, double spent) {
    int size = 0;
    while (steps < CONTESTS[size].steps) size++;
    size_t most = CONTESTS[size].contenders;
    if (rolls_at_random(hunt)) most = (size_t)fmin(MOST_CONTENDERS, 2 + steps / RANDOM_ROLLOUTS_A_CONTENDER);
    hunt->turns = lc_max(CONTESTS[size].turns, lc_players(hunt->root));
    /* Near the end, a rollout goes all the way. */
    if (hunt->looks.judge.view->stock->tiles_left <= hunt->turns + 2) hunt->turns += 3;
    memset(hunt->known, 0, sizeof *hunt->known);
    hunt->contenders = 1;
    float best = standing(hunt, lc_candidate(hunt, 0)), last = best;
    bool tells_apart = lc_is_learned(&hunt->looks.judge);
    for (size_t i = 1; i < hunt->rated && hunt->contenders < most; i++) {
        float value = standing(hunt, lc_candidate(hunt, i));
        if (hunt->contenders > 1 && value < best - HOPELESS) break;
        /* Moves that look the same to the network hardly differ. */
        if (value != last || !tells_apart) move_up(hunt, i, hunt->contenders++);
        last = value;
    }
    hunt->rounds_left = 1;
    for (size_t left = hunt->contenders; left > 2; left = (left + 1) / 2) hunt->rounds_left++;
    begin_round(hunt, spent);
    ready_rollout(hunt, 0);
    /* Rollouts that never get to the end of a turn say nothing. */
    return hunt->contenders > 1 && !hunt->looks.judge.aim.has_endless_turns;
}

static bool is_at_leaf(const search *hunt, const carc_game *world) {
    return world->state.is_over || lc_turn(world)->number > lc_turn(hunt->root)->number + hunt->turns ||
           hunt->current.decisions > DECISIONS_A_TURN * (hunt->turns + 1);
}

static carc_status narrow_choices(search *hunt, const carc_game *world) {
    rollout *line = &hunt->current;
    const frame *asked = lc_pending(world);
    if (asked->step != STEP_TILE) {
        lc_keep_modest(world, &line->choices);
        lc_thin_actions(&line->choices, MOST_OTHERS);
        return CARC_OK;
    }
    lc_shortlist_keep(hunt->known, world, &line->choices);
    lc_thin_actions(&line->choices, MOST_PLACEMENTS);
    tally leads;
    TRY(lc_evaluate(&hunt->looks.judge, world, 1U << asked->seat, &leads, hunt->looks.error));
    line->lead_before = leads.of[asked->seat];
    return CARC_OK;
}

/* Plays on until there are choices to rate, or the rollout is at its end. */
static carc_status find_choices(search *hunt, carc_game *world) {
    rollout *line = &hunt->current;
    vector *choices = &line->choices;
    for (line->rated = choices->count = 0; !is_at_leaf(hunt, world); line->decisions++, choices->count = 0) {
        TRY(lc_list_actions(hunt->looks.judge.allocator, world, choices, hunt->looks.error));
        const frame *asked = lc_pending(world);
        carc_action action = *(const carc_action *)choices->items;
        if (asked->seat == CARC_CHANCE) {
            int number = asked->step == STEP_DRAW ? line->draws++ : FIRST_DIE + line->dice++;
            action = lc_draw_by_odds(world, choices, lc_spread(hunt->seed, hunt->deals, number));
        } else if (lc_is_digression(world, choices)) {
            action = CARC_ACTION_PASS;
        } else if (choices->count > 1) {
            return narrow_choices(hunt, world);
        }
        choices->count = 0;
        TRY(lc_play(world, action, hunt->looks.error));
    }
    return CARC_OK;
}

static carc_status rate_choice(search *hunt, carc_game *world) {
    rollout *line = &hunt->current;
    carc_action action = ((const carc_action *)line->choices.items)[line->rated];
    tally leads;
    TRY(lc_rate(&hunt->looks, world, action, QUICK_EFFORT, &leads));
    float lead = leads.of[lc_pending(world)->seat];
    if (lc_pending(world)->step == STEP_TILE)
        lc_shortlist_note(hunt->known, world, action, lead - line->lead_before);
    if (line->rated == 0 || lead > line->best_lead) {
        line->best = action;
        line->best_lead = lead;
    }
    if (line->rated + 1 == line->choices.count) {
        TRY(lc_play(world, line->best, hunt->looks.error));
        line->decisions++;
    }
    line->rated++;
    return CARC_OK;
}

static carc_status judge_leaves(search *hunt, float *outcomes) {
    for (size_t i = 0; i < hunt->contenders; i++) {
        tally leads;
        TRY(lc_evaluate(&hunt->looks.judge, hunt->worlds[i], 1U << hunt->seat, &leads, hunt->looks.error));
        outcomes[i] = leads.of[hunt->seat];
    }
    return CARC_OK;
}

static carc_status conclude_deal(search *hunt, double spent) {
    float outcomes[MOST_CONTENDERS], luck = 0;
    TRY(judge_leaves(hunt, outcomes));
    for (size_t i = 0; i < hunt->contenders; i++) luck += outcomes[i] - standing(hunt, lc_candidate(hunt, i));
    luck /= (float)hunt->contenders;
    hunt->luck += luck;
    hunt->deals++;
    for (size_t i = 0; i < hunt->contenders; i++) {
        candidate *judged = lc_candidate(hunt, i);
        const game_state *end = &hunt->worlds[i]->state;
        judged->surprise += outcomes[i] - luck - judged->guess.of[hunt->seat];
        judged->visits++;
        judged->wins += end->is_over ? end->winners >> hunt->seat & 1U : outcomes[i] > 0;
    }
    for (size_t i = 1; i < hunt->contenders; i++) rank_among_those_before(hunt, i);
    if (hunt->rounds_left > 0 && spent >= hunt->round_end) {
        hunt->contenders = (hunt->contenders + 1) / 2;
        begin_round(hunt, spent);
    }
    return CARC_OK;
}

carc_status lc_search_roll(search *hunt, double spent) {
    rollout *line = &hunt->current;
    carc_game *world = hunt->worlds[line->contender];
    if (!line->has_begun) {
        TRY(deal_anew(hunt, world, hunt->root, lc_mix(~hunt->seed + hunt->deals)));
        TRY(lc_play(world, lc_candidate(hunt, line->contender)->action, hunt->looks.error));
        line->has_begun = true;
    }
    if (rolls_at_random(hunt))
        TRY(lc_pass_on(world, carc_game_playout(world, lc_mix(hunt->seed + hunt->deals)), hunt->looks.error));
    if (line->rated == line->choices.count) TRY(find_choices(hunt, world));
    size_t contender = line->contender;
    if (line->choices.count > 0) {
        TRY(rate_choice(hunt, world));
    } else if (contender + 1 < hunt->contenders) {
        ready_rollout(hunt, contender + 1);
    } else {
        TRY(conclude_deal(hunt, spent));
        ready_rollout(hunt, contender = 0);
    }
    lc_candidate(hunt, contender)->steps++;
    return CARC_OK;
}
