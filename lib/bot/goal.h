/* What counts as doing well under a set of rules. */
#ifndef LC_BOT_GOAL_H
#define LC_BOT_GOAL_H

#include <carc/carc.h>
#include <stdbool.h>

/* A number for each seat. */
typedef struct tally {
    float of[CARC_MAX_PLAYERS];
} tally;

typedef struct goal {
    int players;
    float direction; /* 1 if more points win, -1 if fewer do. */
    float spread;    /* How far a lead typically lies from its mean at the end of a random game. */
    float toll;      /* Where fewer points win: the least that a follower costs its owner once it is placed. */
    uint64_t currencies;    /* A bit for each counter that seats spend. */
    bool has_endless_turns; /* Random play does and undoes things without getting on. */
} goal;

/* Turns points into each seat's lead over the others. */
tally lc_leads(const goal *aim, const tally *points);

tally lc_points(const carc_game *game);

/* The leads in a finished game. If the points have not decided it, the winners lead by a spread. */
tally lc_result(const goal *aim, const carc_game *game);

#endif
