/* Adding up finished games, and printing what they show. */
#ifndef SIMULATE_REPORT_H
#define SIMULATE_REPORT_H

#include "../common/common.h"

/* The results of one seat, or of one bot wherever it sat. */
typedef struct results {
    double wins; /* A win that several share counts as a fraction. */
    double points;
    double *categories;
} results;

typedef struct report {
    const carc_rules *rules;
    int players;
    int categories;
    uint64_t games;
    uint64_t shared_wins;
    uint64_t no_winner;
    double turns;
    double total;
    double total_squared;
    results seats[CARC_MAX_PLAYERS];
    results bots[CARC_MAX_PLAYERS];
} report;

bool report_open(report *sums, const carc_rules *rules, int players);
void report_close(report *sums);

/* Bot b sat in seat (b + shift) % players. */
void report_add(report *sums, const carc_game *game, int shift);

/* With `is_rotated` the bots get lines of their own. */
void report_print(const report *sums, const char *const *bots, bool is_rotated);

#endif
