#include "report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Standard deviations to either side that hold 95%. */
static const double Z = 1.96;

bool report_open(report *sums, const carc_rules *rules, int players) {
    *sums = (report){.rules = rules, .players = players};
    while (carc_rules_category_name(rules, sums->categories)) sums->categories++;
    double *cells = sums->seats[0].categories =
        calloc(2 * (size_t)players * (size_t)sums->categories + 1, sizeof *cells);
    if (!cells) return complain("out of memory");
    for (int i = 0; i < players; i++) {
        sums->seats[i].categories = cells + 2 * i * sums->categories;
        sums->bots[i].categories = sums->seats[i].categories + sums->categories;
    }
    return true;
}

void report_close(report *sums) { free(sums->seats[0].categories); }

static void add_player(results *sum, const carc_player *player, int categories, double win) {
    sum->wins += win;
    sum->points += carc_player_score(player);
    for (int i = 0; i < categories; i++) sum->categories[i] += carc_player_category_score(player, i);
}

void report_add(report *sums, const carc_game *game, int shift) {
    uint32_t winners = carc_game_winners(game);
    int winner_count = 0;
    for (int seat = 0; seat < sums->players; seat++) winner_count += winners >> seat & 1;
    double total = 0;
    for (int bot = 0; bot < sums->players; bot++) {
        int seat = (bot + shift) % sums->players;
        const carc_player *player = carc_game_player(game, seat);
        double win = winners >> seat & 1 ? 1.0 / winner_count : 0;
        add_player(&sums->seats[seat], player, sums->categories, win);
        add_player(&sums->bots[bot], player, sums->categories, win);
        total += carc_player_score(player);
    }
    carc_decision last = {.size = sizeof last};
    carc_game_decision(game, &last);
    sums->games++;
    sums->shared_wins += winner_count > 1;
    sums->no_winner += winner_count == 0;
    sums->turns += last.turn;
    sums->total += total;
    sums->total_squared += total * total;
}

/* The interval is Wilson's, which stays sound near 0% and 100%. */
static void print_wins(const char *kind, int index, const char *bot, const results *sum, double games) {
    double rate = sum->wins / games, stretch = 1 + Z * Z / games;
    double middle = (rate + Z * Z / (2 * games)) / stretch;
    double half = Z * sqrt(fmax(0, rate * (1 - rate)) / games + Z * Z / (4 * games * games)) / stretch;
    printf("%-4s %d  %-14s wins %5.1f%% (%.1f%% to %.1f%%)  mean-points %.2f\n", kind, index + 1, bot,
           100 * rate, 100 * fmax(0, middle - half), 100 * fmin(1, middle + half), sum->points / games);
}

static void print_categories(const report *sums, bool is_rotated) {
    double games = (double)sums->games;
    printf("\n%-20s %8s", "points a game", "all");
    for (int i = 0; i < sums->players; i++) printf("   seat %d", i + 1);
    for (int i = 0; is_rotated && i < sums->players; i++) printf("    bot %d", i + 1);
    for (int category = 0; category < sums->categories; category++) {
        double all = 0;
        for (int i = 0; i < sums->players; i++) all += sums->seats[i].categories[category];
        printf("\n%-20s %8.2f", carc_rules_category_name(sums->rules, category), all / games);
        for (int i = 0; i < sums->players; i++) printf(" %8.2f", sums->seats[i].categories[category] / games);
        for (int i = 0; is_rotated && i < sums->players; i++)
            printf(" %8.2f", sums->bots[i].categories[category] / games);
    }
    putchar('\n');
}

void report_print(const report *sums, const char *const *bots, bool is_rotated) {
    double games = (double)sums->games, mean = sums->total / games;
    printf("games %" PRIu64 "\n", sums->games);
    printf("mean-total %.2f\n", mean);
    printf("deviation-total %.2f\n", sqrt(fmax(0, sums->total_squared / games - mean * mean)));
    printf("mean-turns %.2f\n", sums->turns / games);
    printf("shared-wins %" PRIu64 "\n", sums->shared_wins);
    printf("no-winner %" PRIu64 "\n", sums->no_winner);
    puts("\nWins, with 95% intervals; a shared win is split.");
    for (int i = 0; i < sums->players; i++)
        print_wins("seat", i, is_rotated ? "(each bot)" : bots[i], &sums->seats[i], games);
    for (int i = 0; is_rotated && i < sums->players; i++) print_wins("bot", i, bots[i], &sums->bots[i], games);
    print_categories(sums, is_rotated);
}
