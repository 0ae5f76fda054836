/* Plays many games between bots, to show what a set of rules does to the game. */
#define _POSIX_C_SOURCE 200809L

#include "report.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: simulate [--rules TEXT] [--players N] [--games N] [--seed N] [--bot BOT]... [--rotate]\n"
    "  --rules TEXT  such as \"classic river\", or @FILE (default: classic)\n"
    "  --players N   default: one for each bot named, and at least 2 if the rules allow\n"
    "  --games N     default: 1000\n"
    "  --seed N      default: 1\n"
    "  --bot BOT     once for each seat, or once for all (default: random). A bot is\n"
    "                " BOT_WORDS "\n"
    "  --rotate      move the bots on by a seat after each game, and report on each bot\n";

typedef struct settings {
    const char *rules;
    uint64_t players; /* 0 if not given. */
    uint64_t games;
    uint64_t seed;
    const char *bots[CARC_MAX_PLAYERS];
    int bot_count;
    bool rotates;
} settings;

typedef struct table {
    carc_game *game;
    carc_bot *bots[CARC_MAX_PLAYERS];
    int players;
    bool is_all_random;
} table;

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number) { is_interrupted = 1; }

static settings read_settings(int argc, char **argv) {
    settings wanted = {.rules = "classic", .games = 1000, .seed = 1, .bots = {"random"}};
    arguments args = arguments_of(argc, argv, USAGE);
    while (arguments_remain(&args)) {
        const char *bot = NULL;
        if (!take_text(&args, "--rules", &wanted.rules) &&
            !take_number(&args, "--players", 1, CARC_MAX_PLAYERS, &wanted.players) &&
            !take_number(&args, "--games", 1, UINT32_MAX, &wanted.games) &&
            !take_number(&args, "--seed", 0, UINT64_MAX, &wanted.seed) && !take_text(&args, "--bot", &bot) &&
            !take_flag(&args, "--rotate", &wanted.rotates))
            refuse_argument(&args);
        if (bot && wanted.bot_count == CARC_MAX_PLAYERS) {
            complain("a game has at most %d seats for --bot", CARC_MAX_PLAYERS);
            exit(EXIT_USAGE);
        }
        if (bot) wanted.bots[wanted.bot_count++] = bot;
    }
    return wanted;
}

static int count_players(const settings *wanted, const carc_rules *rules) {
    if (wanted->players) return (int)wanted->players;
    return wanted->bot_count > 1 ? wanted->bot_count : usual_players(rules);
}

static bool set_table(table *seated, settings *wanted, const carc_rules *rules) {
    seated->players = count_players(wanted, rules);
    if (wanted->bot_count > 1 && wanted->bot_count != seated->players)
        return complain("%d bots for %d players: give --bot once, or once for each seat", wanted->bot_count,
                        seated->players);
    carc_error error = {.size = sizeof error};
    carc_game_def def = {.size = sizeof def, .players = seated->players, .flags = CARC_GAME_NO_HISTORY};
    if (carc_game_new(rules, &def, &seated->game, &error) != CARC_OK) return complain("%s", error.message);
    seated->is_all_random = true;
    for (int i = 0; i < seated->players; i++) {
        if (wanted->bot_count <= 1) wanted->bots[i] = wanted->bots[0];
        seated->bots[i] = make_bot(wanted->bots[i], wanted->seed * CARC_MAX_PLAYERS + (uint64_t)i);
        if (!seated->bots[i]) return false;
        seated->is_all_random &= strcmp(wanted->bots[i], "random") == 0;
    }
    return true;
}

static bool play(const table *seated, uint64_t seed, int shift) {
    carc_game *game = seated->game;
    carc_status status = carc_game_restart(game, seed);
    /* The same uniform choices as random bots make, only faster. Its seed must not repeat the set-up's. */
    if (status == CARC_OK && seated->is_all_random) status = carc_game_playout(game, ~seed);
    while (status == CARC_OK && !carc_game_is_over(game) && !is_interrupted) {
        carc_bot *bot = seated->bots[(carc_game_decider(game) + seated->players - shift) % seated->players];
        carc_action action = 0;
        if (carc_bot_choose(bot, game, &action) != CARC_OK) return complain("%s", carc_bot_error(bot)->message);
        status = carc_game_apply(game, action);
    }
    return status == CARC_OK || complain("%s", carc_game_error(game)->message);
}

static void show_progress(uint64_t done, uint64_t games, time_t began, time_t *shown) {
    time_t now = time(NULL);
    if (done > 0 && now == *shown) return;
    *shown = now;
    fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " games", done, games);
    if (done > 0)
        fprintf(stderr, ", about %.0f s left", difftime(now, began) * (double)(games - done) / (double)done);
    fputs("\033[K", stderr);
}

static bool play_all(const table *seated, const settings *wanted, report *sums) {
    /* A large odd step keeps the games of one seed apart from those of the next. */
    const uint64_t first_seed = wanted->seed * UINT64_C(0xD1342543DE82EF95);
    bool shows_progress = isatty(STDERR_FILENO), is_sound = true;
    time_t began = time(NULL), shown = began;
    for (uint64_t i = 0; is_sound && i < wanted->games && !is_interrupted; i++) {
        if (shows_progress) show_progress(i, wanted->games, began, &shown);
        int shift = wanted->rotates ? (int)(i % (uint64_t)seated->players) : 0;
        is_sound = play(seated, first_seed + i, shift);
        if (is_sound && carc_game_is_over(seated->game)) report_add(sums, seated->game, shift);
    }
    if (shows_progress) fputs("\r\033[K", stderr);
    return is_sound;
}

static int simulate(const table *seated, const settings *wanted) {
    report sums;
    if (!report_open(&sums, carc_game_rules(seated->game), seated->players)) return EXIT_FAILURE;
    signal(SIGINT, interrupt);
    bool is_sound = play_all(seated, wanted, &sums);
    if (is_sound && sums.games > 0) report_print(&sums, wanted->bots, wanted->rotates);
    if (is_interrupted) is_sound = complain("interrupted after %" PRIu64 " games", sums.games);
    if (fflush(stdout) != 0) is_sound = complain("cannot write the report");
    report_close(&sums);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    settings wanted = read_settings(argc, argv);
    carc_rules *rules = load_rules(wanted.rules);
    table seated = {0};
    int status = rules && set_table(&seated, &wanted, rules) ? simulate(&seated, &wanted) : EXIT_USAGE;
    for (int i = 0; i < CARC_MAX_PLAYERS; i++) carc_bot_free(seated.bots[i]);
    carc_game_free(seated.game);
    carc_rules_free(rules);
    return status;
}
