/* The search tree. A node is a decision as its decider sees it, so one move leads to a node for each draw. */
#ifndef LC_BOT_TREE_H
#define LC_BOT_TREE_H

#include "bot/rating.h"

typedef struct move {
    carc_action action;
    tally guess; /* The leads at first sight. */
    double sum;  /* The decider's outcomes. */
    uint32_t visits;
    uint32_t wins;
    uint32_t name; /* Tells it from every other move, wherever it is sorted. */
} move;

typedef struct tree {
    rater *judge;
    carc_game *world; /* One way that things may be, and go on. */
    vector nodes;
    vector moves;
    vector actions;
    uint32_t *buckets;
    uint32_t names; /* How many moves have been named. */
} tree;

/* Makes a zeroed tree ready for games with the rules of this one. Close it even on failure. */
carc_status lc_tree_open(tree *search, rater *judge, const carc_game *game, carc_error *error);
void lc_tree_close(tree *search);

/* Forgets all nodes. The caller names its own moves below `first_name`. */
void lc_tree_clear(tree *search, uint32_t first_name);

/* Deals what the decider cannot see from `seed`, makes the move, descends the tree, plays out, and credits
 * the moves on the way. False, with nothing credited, if memory runs out. */
bool lc_tree_simulate(tree *search, const carc_game *root, move *first, uint64_t seed);

/* The guess counts as a few outcomes, so that one lucky playout does not overturn it. */
static inline double lc_move_value(const move *made, int seat) {
    const double weight = 6;
    return (made->sum + weight * made->guess.of[seat]) / (made->visits + weight);
}

#endif
