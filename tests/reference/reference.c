/* Replays games that JCloisterZone recorded, through the public API, and compares every recorded figure. */
#include <carc/carc.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ACTIONS = 8192 };

typedef struct replay {
    const json_t *record;
    carc_game *game;
    size_t entry;
    char fault[512];
} replay;

#define FAIL(run, ...) (snprintf((run)->fault, sizeof(run)->fault, __VA_ARGS__), false)

static int number(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static int tile_named(const replay *run, const json_t *name) {
    return carc_tileset_find(carc_rules_tileset(carc_game_rules(run->game)), json_string_value(name));
}

static bool apply(replay *run, carc_action action) {
    return carc_game_apply(run->game, action) == CARC_OK ||
           FAIL(run, "%s", carc_game_error(run->game)->message);
}

static bool expect(replay *run, const char *what, long actual, long expected) {
    return actual == expected || FAIL(run, "%s is %ld, recorded %ld", what, actual, expected);
}

static bool play_entry(replay *run, const json_t *entry) {
    static carc_action actions[MOST_ACTIONS];
    size_t i;
    const json_t *value;
    json_array_foreach(json_object_get(entry, "discarded"), i,
                       value) if (!apply(run, carc_action_draw(tile_named(run, value)))) return false;
    int tile = tile_named(run, json_object_get(entry, "tile")), x = number(entry, "x"), y = number(entry, "y"),
        seat = number(entry, "player");
    if (!apply(run, carc_action_draw(tile)) || !expect(run, "player", carc_game_decider(run->game), seat))
        return false;
    if (!expect(run, "legal", (long)carc_game_legal_actions(run->game, actions, MOST_ACTIONS),
                number(entry, "legal")))
        return false;
    if (!apply(run, carc_action_lay(tile, x, y, number(entry, "rot")))) return false;
    long spots = 0, recorded = 0;
    for (int spot = 0; spot < CARC_MAX_SEGMENTS; spot++)
        spots |= (long)(carc_game_check(run->game, carc_action_place(CARC_PIECE_FOLLOWER, seat, x, y, spot)) ==
                        CARC_OK)
                 << spot;
    json_array_foreach(json_object_get(entry, "spots"), i, value) recorded |= 1L << json_integer_value(value);
    if (!expect(run, "the mask of spots", spots, recorded)) return false;
    const json_t *action = json_object_get(entry, "action");
    if (action && !apply(run, carc_action_place(CARC_PIECE_FOLLOWER, seat, x, y, number(action, "feature"))))
        return false;
    if (!action && spots && !apply(run, carc_action_pass())) return false;
    json_array_foreach(
        json_object_get(entry, "supply"), i,
        value) if (!expect(run, "supply",
                           carc_player_supply(carc_game_player(run->game, (int)i), CARC_PIECE_FOLLOWER),
                           json_integer_value(value))) return false;
    json_array_foreach(json_object_get(entry, "scores"), i,
                       value) if (!carc_game_is_over(run->game) &&
                                  !expect(run, "score", carc_player_score(carc_game_player(run->game, (int)i)),
                                          json_integer_value(value))) return false;
    return true;
}

static bool play_game(replay *run) {
    carc_rules *rules;
    carc_game_def def = {
        .size = sizeof def, .players = number(run->record, "players"), .flags = CARC_GAME_MANUAL_DRAWS};
    carc_rules_parse("classic", &rules, NULL);
    carc_game_new(rules, &def, &run->game, NULL);
    carc_rules_free(rules);
    size_t i;
    const json_t *value;
    json_array_foreach(json_object_get(run->record, "turns"), run->entry,
                       value) if (!play_entry(run, value)) return false;
    carc_game_stop(run->game);
    json_array_foreach(json_object_get(run->record, "final"), i,
                       value) if (!expect(run, "final", carc_player_score(carc_game_player(run->game, (int)i)),
                                          json_integer_value(value))) return false;
    return true;
}

int main(int argc, char **argv) {
    int passed = 0, failed = 0;
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "r");
        for (json_t *record; file && (record = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));
             json_decref(record)) {
            replay run = {.record = record};
            if (play_game(&run))
                passed++;
            else
                failed++, printf("%s, entry %zu: %s\n", json_string_value(json_object_get(record, "name")),
                                 run.entry, run.fault);
            carc_game_free(run.game);
        }
        if (file) fclose(file);
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
