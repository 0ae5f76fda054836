/* Plays random games under random rules with the audits on: soak GAMES [FIRST_BATCH].
 * A batch is up to 250 games under one rule set, and its number decides everything in it. */
#include "fuzz/fuzz.h"

#include "audit/short_games.h"
#include "support/bits.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BATCH = 250, CHOSEN = 5, FULL_AUDIT_INTERVAL = 100 };
/* A random game of many modules can take 20,000 moves. Such batches would use nine tenths of the time, so they
 * get fewer games, and their audits lie further apart. */
enum { MOVES_A_BATCH = 100000, AUDITS_A_LONG_GAME = 4 };

typedef struct tally {
    long games, chosen, fully_audited, rule_sets, odd_sets;
} tally;

static carc_rules *rules_for(uint64_t batch, tally *done) {
    choices source = {.random = lc_mix(batch)};
    int modules = one_in(&source, 20) ? carc_module_count() : 1 + pick(&source, 8);
    carc_rules *rules = with_short_games(random_rules(lc_mix(~batch), modules, one_in(&source, 2)));
    carc_rules *odd = one_in(&source, 2) ? with_odd_tiles(rules, &source) : NULL;
    done->rule_sets++;
    done->odd_sets += odd != NULL;
    if (odd) carc_rules_free(rules);
    return odd ? odd : rules;
}

/* Returns the number of moves, or 0 if the rules cannot be played so. */
static int play_out(const carc_rules *rules, int players, uint64_t seed) {
    const carc_game_def def = {.size = sizeof def, .players = players, .seed = seed};
    carc_game *game;
    if (carc_game_new(rules, &def, &game, NULL) == CARC_ERROR_RULES) return 0;
    AUDIT(game, carc_game_playout(game, seed) == CARC_OK && carc_game_is_over(game));
    audit_accounts(game);
    int moves = lc_max(1, (int)carc_game_history(game, NULL, 0));
    carc_game_free(game);
    return moves;
}

static void play_batch(uint64_t batch, tally *done) {
    carc_rules *rules = rules_for(batch, done);
    int fewest = carc_rules_min_players(rules), most = carc_rules_max_players(rules);
    int moves = lc_max(1, play_out(rules, fewest, batch));
    int games = lc_min(BATCH, CHOSEN + MOVES_A_BATCH / moves);
    int interval = lc_max(FULL_AUDIT_INTERVAL, moves / AUDITS_A_LONG_GAME);
    for (int i = 0; i < games; i++) {
        uint64_t seed = batch * BATCH + (uint64_t)i, random = seed;
        int players = fewest + lc_random_below(&random, most - fewest + 1);
        bool is_chosen = i < CHOSEN, is_full = i == 0;
        if (!(is_chosen ? audit_game(rules, players, seed + batch, is_full ? interval : 0, NULL)
                        : play_out(rules, players, seed) > 0))
            continue;
        done->games++;
        done->chosen += is_chosen;
        done->fully_audited += is_full;
    }
    carc_rules_free(rules);
}

static void report(const tally *done, const char *state) {
    printf("%s: %ld games under %ld rule sets (%ld with odd tiles); %ld played move by move, %ld of those with "
           "every audit; %.0f s of CPU\n",
           state, done->games, done->rule_sets, done->odd_sets, done->chosen, done->fully_audited,
           (double)clock() / CLOCKS_PER_SEC);
    fflush(stdout);
}

int main(int argc, char **argv) {
    long games = argc > 1 ? atol(argv[1]) : 0;
    if (games <= 0 || argc > 3) {
        fputs("usage: soak GAMES [FIRST_BATCH]\n", stderr);
        return 2;
    }
    tally done = {0};
    for (uint64_t batch = argc > 2 ? strtoull(argv[2], NULL, 10) : 0; done.games < games; batch++) {
        play_batch(batch, &done);
        if (done.rule_sets % 100 == 0) report(&done, "so far");
    }
    report(&done, "passed");
    return 0;
}
