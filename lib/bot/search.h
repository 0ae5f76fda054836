/* The search for one decision: a first look at every action, then rollouts of those that look best.
 *
 * A rollout plays a few turns on by first looks, and has the position judged. All contenders get the same
 * deals, and the worse half is dropped after each share of the budget. The work comes in steps of one first
 * look each. */
#ifndef LC_BOT_SEARCH_H
#define LC_BOT_SEARCH_H

#include "bot/rating.h"
#include "bot/shortlist.h"

enum { MOST_CONTENDERS = 16 };

typedef struct candidate {
    carc_action action;
    tally guess;     /* Each seat's lead at first sight, as lc_rate gives it. */
    float surprise;  /* By how much its rollouts beat that guess in all, less the luck of their deals. */
    uint32_t visits; /* Its rollouts that have been judged, */
    uint32_t wins;   /* and those of them that left the decider ahead. */
    uint32_t steps;  /* The work that went into them. */
} candidate;

typedef struct rollout {
    size_t contender;
    bool has_begun;
    int decisions, draws, dice;
    vector choices; /* Those of its pending decision, */
    size_t rated;   /* of which so many have been rated. */
    carc_action best;
    float best_lead, lead_before;
} rollout;

typedef struct search {
    rater looks;
    carc_game *root; /* The position as the decider may know it. */
    carc_game *worlds[MOST_CONTENDERS];
    shortlist *known;

    int seat;
    size_t effort;     /* Of each first look. */
    vector candidates; /* The rated ones come first, best first. */
    size_t rated;
    size_t contenders; /* How many get rollouts; 0 until the contest begins. */
    int turns;         /* The length of a rollout. */
    int rounds_left;
    double round_end; /* The share of the budget at which this round ends. */
    uint64_t seed;
    uint32_t deals; /* How many have been judged, */
    float luck;     /* and by how much they went better than expected, in all. */
    rollout current;
} search;

/* Makes a zeroed search ready for games with the rules and seats of this one. Close it even on failure. It must
 * not move afterwards. All its failures go to `error`. The owner sets `looks.judge.aim`: see bot/study.h. */
carc_status lc_search_open(search *hunt, const carc_allocator *allocator, const carc_game *game, sight sees,
                           carc_error *error);
void lc_search_close(search *hunt);

/* Takes up a seat's pending decision, with these legal actions as the candidates. */
carc_status lc_search_start(search *hunt, const carc_game *game, const vector *actions, uint64_t seed);

/* Gives the next candidate its first look. This step and lc_search_roll can be repeated if they fail. */
carc_status lc_search_rate(search *hunt);

/* Once all are rated: picks the contenders for a budget of about so many steps, of which the share `spent` is
 * gone. False if there is nothing to choose between. */
bool lc_search_begin_contest(search *hunt, double steps, double spent);

/* One step of a rollout. */
carc_status lc_search_roll(search *hunt, double spent);

static inline candidate *lc_candidate(const search *hunt, size_t rank) {
    return (candidate *)hunt->candidates.items + rank;
}

/* The decider's expected final lead after a rated candidate, in points. */
float lc_candidate_value(const search *hunt, const candidate *rated);

#endif
