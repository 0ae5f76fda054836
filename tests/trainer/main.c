/* Teaches the bots' network by self-play: train-bot FILE [GAMES [FIRST]]
 *
 * It plays the games from FIRST up to GAMES, and writes the weights to FILE as it goes. With FIRST above 0 it
 * goes on from the weights in FILE. Each position at the start of a turn is taught the values of those after
 * it, by TD(lambda). */
#include "bot/rating.h"
#include "learner.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { USUAL_GAMES = 80000, MOST_TURNS = 400, MEMORY = 200000, BATCH = 256, REPEATS = 8 };
enum { GAMES_A_REPORT = 500, GAMES_AN_UPDATE = 8, EXPLORING_PERCENT = 2 };

static const float LAMBDA = 0.5F, FIRST_RATE = 0.0015F, LAST_RATE = 0.00006F;

/* The first third of the games are all of the first table, whose games are the quickest. The network plays
 * every seat: it cannot tell who a rival is, so games against a weaker one only blur its values. */
static const struct {
    const char *rules;
    int players;
    int per_thousand;
} TABLES[] = {
    {"classic", 2, 865},
    {"classic", 3, 15},
    {"classic", 4, 30},
    {"classic", 6, 5},
    {"classic river abbot", 2, 25},
    {"classic river abbot", 4, 5},
    {"classic inns-cathedrals", 2, 15},
    {"classic inns-cathedrals traders-builders", 2, 10},
    {"classic inns-cathedrals traders-builders", 5, 2},
    {"classic abbey-mayor", 2, 10},
    {"classic princess-dragon", 2, 5},
    {"classic tower", 3, 4},
    {"classic hills-sheep phantom", 2, 3},
    {"classic bridges-castles-bazaars", 2, 3},
    {"classic inns-cathedrals traders-builders princess-dragon tower abbey-mayor", 2, 3},
};

typedef struct table {
    carc_game *game;
    rater looks;
} table;

/* A position of the game in progress, from one seat's side. */
typedef struct moment {
    lesson *shown;
    int seat;
    float gain;     /* The network's part of that seat's lead. */
    tally leads;    /* As evaluated. */
    bool is_astray; /* An exploring move has led to it. */
} moment;

static carc_error error = {.size = sizeof error};
static carc_allocator allocator;
static uint64_t randomness = 1;
static learner pupil;
static network net;
static table tables[COUNT_OF(TABLES)];
static lesson *memory[MEMORY];
static size_t remembered;
static char text[NETWORK_ROWS * ROW_TEXT];

static void require(carc_status status) {
    if (status == CARC_OK) return;
    fprintf(stderr, "train-bot: %s\n", error.message);
    exit(1);
}

static void open_tables(void) {
    require(lc_import_allocator(&allocator, NULL, &error));
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        carc_rules *rules;
        carc_game_def def = {.size = sizeof def,
                             .players = TABLES[i].players,
                             .flags = CARC_GAME_NO_HISTORY | CARC_GAME_MANUAL_DRAWS};
        require(carc_rules_parse(TABLES[i].rules, &rules, &error));
        require(carc_game_new(rules, &def, &tables[i].game, &error));
        require(lc_rater_open(&tables[i].looks, &allocator, tables[i].game, SIGHT_LEARNED, &error));
        lc_release(&allocator, tables[i].looks.judge.net);
        tables[i].looks.judge.net = &net;
        carc_rules_free(rules);
    }
}

static carc_action choose(rater *looks, const carc_game *game, bool *is_astray) {
    static vector actions;
    require(lc_list_actions(&allocator, game, &actions, &error));
    int seat = carc_game_decider(game);
    if (seat == CARC_CHANCE) return lc_draw_by_odds(game, &actions, lc_random(&randomness));
    if (lc_is_digression(game, &actions)) return CARC_ACTION_PASS;
    lc_keep_modest(game, &actions);
    const carc_action *items = actions.items;
    carc_action best = items[lc_random_below(&randomness, (int)actions.count)];
    if (actions.count == 1) return best;
    if (lc_random_below(&randomness, 100) < EXPLORING_PERCENT) {
        *is_astray = true;
        return best;
    }
    float best_lead = -INFINITY;
    for (size_t i = 0; i < actions.count; i++) {
        tally leads;
        require(lc_rate(looks, game, items[i], QUICK_EFFORT, &leads));
        if (leads.of[seat] <= best_lead) continue;
        best_lead = leads.of[seat];
        best = items[i];
    }
    return best;
}

static moment moment_of(evaluator *judge, const carc_game *game, bool is_astray) {
    int players = lc_players(game);
    moment now = {.seat = players == 2 ? 1 - lc_active(game) : lc_random_below(&randomness, players),
                  .is_astray = is_astray};
    require(lc_evaluate(judge, game, lc_all_seats(game), &now.leads, &error));
    if (players > 2) require(lc_evaluate(judge, game, 1U << now.seat, &(tally){{0}}, &error));
    now.gain = (float)lc_network_run(&net, judge->seen, &(layers){0}) / UNIT_ONE;
    now.shown = lesson_of(judge->seen);
    return now;
}

/* Works back from the result. What follows an exploring move says nothing of the position before it. */
static void remember(const moment *moments, int count, tally outcome) {
    for (const moment *at = moments + count - 1; at >= moments; at--) {
        bool is_followed_astray = at + 1 < moments + count && at[1].is_astray;
        if (is_followed_astray) {
            outcome = at->leads;
            free(at->shown);
            continue;
        }
        at->shown->target = at->gain + outcome.of[at->seat] - at->leads.of[at->seat];
        free(memory[remembered % MEMORY]);
        memory[remembered++ % MEMORY] = at->shown;
        for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++)
            outcome.of[seat] = LAMBDA * outcome.of[seat] + (1 - LAMBDA) * at->leads.of[seat];
    }
}

static void play_game(table *at) {
    static moment moments[MOST_TURNS];
    carc_game *game = at->game;
    int count = 0, turn = CARC_NONE;
    bool is_astray = false;
    carc_game_restart(game, 0);
    while (!carc_game_is_over(game)) {
        if (lc_turn(game)->number != turn && lc_turn(game)->number > 0 && count < MOST_TURNS) {
            moments[count++] = moment_of(&at->looks.judge, game, is_astray);
            is_astray = false;
        }
        turn = lc_turn(game)->number;
        require(lc_play(game, choose(&at->looks, game, &is_astray), &error));
    }
    remember(moments, count, lc_result(&at->looks.judge.aim, game));
}

static int draw_table(void) {
    int index = 0;
    for (int left = lc_random_below(&randomness, 1000); (left -= TABLES[index].per_thousand) >= 0;) index++;
    return index;
}

/* Returns the mean squared error. */
static double study_batch(float rate) {
    double squares = 0;
    int known = remembered < MEMORY ? (int)remembered : MEMORY;
    for (int i = 0; i < BATCH; i++)
        squares += pow(learner_study(&pupil, memory[lc_random_below(&randomness, known)]), 2);
    learner_step(&pupil, rate);
    return squares / BATCH;
}

static void transfer(const char *path, bool is_writing) {
    FILE *file = fopen(path, is_writing ? "wb" : "rb");
    if (file && (is_writing ? fwrite(text, sizeof text, 1, file) : fread(text, sizeof text, 1, file)) &&
        fclose(file) == 0)
        return;
    fprintf(stderr, "train-bot: cannot %s the weights in %s\n", is_writing ? "write" : "read", path);
    exit(1);
}

static long number_of(const char *word) {
    char *end;
    long number = strtol(word, &end, 10);
    return *end || end == word ? -1 : number;
}

int main(int count, char **words) {
    long games = count > 2 ? number_of(words[2]) : USUAL_GAMES, first = count > 3 ? number_of(words[3]) : 0;
    if (count < 2 || count > 4 || first < 0 || games <= first) {
        fprintf(stderr, "Usage: train-bot FILE [GAMES [FIRST]], with FIRST below GAMES\n");
        return 2;
    }
    open_tables();
    lc_network_load(&net);
    randomness = lc_mix((uint64_t)first + 1);
    learner_randomize(&pupil, randomness);
    if (first > 0) {
        transfer(words[1], false);
        lc_network_read(&net, text, sizeof text);
        learner_start_from(&pupil, &net);
    }
    /* Weights that are good already would only learn a small memory by heart. */
    size_t studied = first > 0 ? (size_t)REPEATS * MEMORY / 4 : 0;
    double squares = 0;
    for (long game = first; game < games; game++) {
        if ((game - first) % GAMES_AN_UPDATE == 0) {
            learner_write(&pupil, text);
            lc_network_read(&net, text, sizeof text);
        }
        play_game(&tables[game < games / 3 ? 0 : draw_table()]);
        float rate = FIRST_RATE * powf(LAST_RATE / FIRST_RATE, (float)game / (float)games);
        for (; studied + BATCH < remembered * REPEATS; studied += BATCH)
            squares += (study_batch(rate) - squares) / 100;
        if ((game + 1) % GAMES_A_REPORT != 0 && game + 1 < games) continue;
        learner_write(&pupil, text);
        transfer(words[1], true);
        printf("%ld games, %.0f s, error %.2f points\n", game + 1, (double)clock() / CLOCKS_PER_SEC,
               sqrt(squares));
        fflush(stdout);
    }
    return 0;
}
