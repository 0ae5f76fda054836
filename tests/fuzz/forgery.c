/* Positions as a dishonest server would send them: true ones of any rules, with lines changed, dropped and made
 * up. Changing bytes at random seldom gets so far. */
#include "fuzz/fuzz.h"

#include "audit/short_games.h"
#include "game/game.h"
#include "support/positions.h"

#include <stdlib.h>
#include <string.h>

static carc_game *some_game(choices *source) {
    uint64_t seed = (uint64_t)pick(source, 256) << 8;
    seed |= (uint64_t)pick(source, 256);
    int modules = one_in(source, 4) ? 1 + pick(source, 6) : 1;
    carc_rules *rules = random_rules(seed, modules, one_in(source, 8));
    carc_game_def def = {.size = sizeof def, .seed = seed, .flags = CARC_GAME_MANUAL_DRAWS};
    carc_game *game;
    def.players = 1 + pick(source, CARC_MAX_PLAYERS);
    while (carc_game_new(rules, &def, &game, NULL) != CARC_OK) def.players = def.players % CARC_MAX_PLAYERS + 1;
    carc_rules_free(rules);
    int stretches = pick(source, 16);
    for (int moves = stretches * pick(source, 16); moves > 0 && !carc_game_is_over(game); moves--)
        carc_game_apply(game, choose_action(game, 1, &seed));
    return game;
}

static void make_up_state(const carc_game *game, choices *source, writer *out) {
    int count = 0;
    FOR_RULES(owner, game->rules)
        for (const variable *declared = owner->module->state; declared && declared->name; declared++) count++;
    int left = pick(source, lc_max(1, count));
    FOR_RULES(owner, game->rules) {
        for (const variable *declared = owner->module->state; declared && declared->name; declared++) {
            if (left-- != 0) continue;
            lc_print(out, "state %s %s", owner->module->name, declared->name);
            for (int more = pick(source, 2) ? pick(source, 6) : 0; more >= 0; more--) {
                const uint64_t values[] = {0, 1, 2, 3, declared->maximum, lc_square(pick(source, 5) - 2, 0)};
                lc_write(out, " ");
                lc_write_number(values[pick(source, COUNT_OF(values))], out);
            }
        }
    }
}

static void make_up_piece(const carc_game *game, choices *source, writer *out) {
    int type = lc_select_bit(game->rules->piece_types, pick(source, lc_count_bits(game->rules->piece_types)));
    square at =
        game->board.used.tiles ? lc_square_of(&game->board, pick(source, 256) % game->board.used.tiles) : 0;
    bool is_captive = one_in(source, 6);
    lc_print(out, "%s %s ", is_captive ? "captive" : "piece", carc_name(CARC_TOPIC_PIECE, type));
    lc_write(out, one_in(source, 2) ? "neutral" : one_in(source, 2) ? "seat0" : "seat1");
    if (is_captive) {
        lc_print(out, " seat%d", pick(source, 2));
        lc_print(out, " %s", game->rules->active[pick(source, game->rules->active_count)].name);
        lc_print(out, " %d", pick(source, 2));
    } else if (one_in(source, 2)) {
        lc_print(out, " %d,%d segment%d", lc_x(at), lc_y(at), pick(source, 4));
    } else {
        lc_print(out, " %d,%d %s", lc_x(at), lc_y(at),
                 one_in(source, 2) ? "tile" : carc_name(CARC_TOPIC_SYMBOL, pick(source, SYMBOL_COUNT)));
    }
}

static void make_up_line(const carc_game *game, choices *source, writer *out) {
    static const char *const zones[] = {"hand seat0", "hand seat1", "front seat0", "front seat1",
                                        "display",    "pile",       "reserve",     "out"};
    static const char *const others[] = {"resigned seat0",   "then stop", "then resign seat1",     "then pass",
                                         "then secret draw", "open 2,2",  "frontier none 0,1 1,0", "time 9999"};
    const char *tile = lc_kind(game, pick(source, lc_min(256, game->rules->tiles->kind_count)))->name;
    int sort = pick(source, 8);
    if (sort < 3) make_up_state(game, source, out);
    if (sort == 3 || sort == 4) make_up_piece(game, source, out);
    if (sort == 5) {
        lc_write(out, zones[pick(source, COUNT_OF(zones))]);
        lc_print(out, " %s", one_in(source, 3) ? "?" : tile);
    }
    if (sort == 6) lc_write(out, others[pick(source, COUNT_OF(others))]);
    if (sort == 7 && game->rules->counter_count) {
        lc_print(out, "counter seat0 %s", game->rules->counters[pick(source, game->rules->counter_count)]);
        lc_print(out, " %d", one_in(source, 2) ? 10000000 : 1);
    }
    lc_write(out, "\n");
}

static void change_digit(choices *source, char *line, size_t length) {
    size_t at = (size_t)pick(source, 256) % length;
    at += strcspn(line + at, "0123456789\n");
    if (line[at] != '\n') line[at] = (char)('0' + pick(source, 10));
}

/* Lines are counted from the end, so that the rules and players are seldom hit. */
static void forge_line(const carc_game *game, choices *source, char *text, size_t capacity) {
    static char changed[1 << 20];
    char *line = strstr(text, "end position\n");
    for (int back = one_in(source, 2) ? pick(source, 16) : pick(source, 128); back >= 0 && line > text; back--)
        do line--;
        while (line > text && line[-1] != '\n');
    size_t length = strcspn(line, "\n") + 1;
    int edit = pick(source, 8);
    writer out = lc_writer(changed, sizeof changed);
    if (edit == 0) change_digit(source, line, length);
    if (edit == 1) lc_write_bytes(&out, line, length);
    if (edit > 3) make_up_line(game, source, &out);
    if (edit == 3 && strncmp(line, "turn", 4) == 0) lc_write(&out, "turn seat0\n");
    lc_write(&out, edit == 2 || edit == 3 ? line + length : line);
    if (lc_finish(&out) < capacity - (size_t)(line - text)) memcpy(line, changed, out.length + 1);
}

/* Without its moves, a turn's start can be changed freely. */
static void drop_past(char *text) {
    char *past = strstr(text, "\nthen ");
    if (past) memcpy(past, "\nend position\n", sizeof "\nend position\n");
}

static bool is_accepted(const char *text) {
    const carc_position_def def = {.size = sizeof def, .flags = CARC_GAME_NO_HISTORY};
    carc_error error = {.size = sizeof error};
    carc_game *game;
    carc_status status = carc_game_from_position(text, strlen(text), &def, &game, &error);
    if (status != CARC_OK) check_refusal(status, &error);
    for (uint64_t seed = 0; status == CARC_OK && !has_long_games(game->rules) && seed < 2; seed++)
        AUDIT(game, carc_game_restart(game, seed) == CARC_OK && carc_game_playout(game, seed) == CARC_OK);
    carc_game_free(game);
    return status == CARC_OK;
}

void fuzz_forgery(const uint8_t *data, size_t size) {
    static char text[1 << 20], before[1 << 20];
    choices source = {data, size, size};
    carc_game *game = some_game(&source);
    int viewer = one_in(&source, 2) ? CARC_VIEW_ALL : 0;
    REQUIRE(carc_game_position(game, viewer, text, sizeof text) - 1 < sizeof text / 2);
    if (!one_in(&source, 4)) drop_past(text);
    /* An edit that is refused is taken back, so that many can add up. */
    for (int edits = 1 + pick(&source, 24); edits > 0; edits--) {
        memcpy(before, text, strlen(text) + 1);
        forge_line(game, &source, text, sizeof text);
        if (!is_accepted(text)) memcpy(text, before, strlen(before) + 1);
    }
    carc_game_free(game);
    fuzz_position((const uint8_t *)text, strlen(text));
}
