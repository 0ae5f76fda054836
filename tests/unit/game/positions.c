/* Typed positions, and the kept ones, which must open alike for ever. */
#include "support/positions.h"

#include "support/table.h"

#include <stdio.h>
#include <stdlib.h>

static carc_game *kept(const char *name, uint64_t seed) {
    char path[4096];
    size_t length;
    snprintf(path, sizeof path, TESTS_FOLDER "/compat/formats/v1.1/%s", name);
    return game_at(read_file(path, &length), 0, seed);
}

static void assert_both_scores(const carc_game *game, int first, int second) {
    int32_t scores[2];
    carc_game_scores(game, scores, 2);
    assert_int(scores[0], first);
    assert_int(scores[1], second);
}

static void apply_text(carc_game *game, const char *text) {
    carc_action action;
    assert_int(carc_action_parse(carc_game_rules(game), text, &action, NULL), CARC_OK);
    assert_int(carc_game_apply(game, action), CARC_OK);
}

Test(positions, a_typed_one_is_played_saved_and_undone) {
    carc_game *game = kept("typed.position", 1);
    assert_int(carc_game_decider(game), 1);
    apply_text(game, "lay base/E 0,-1 r2");
    apply_text(game, "pass");
    assert_both_scores(game, 10 + 2 * 2, 7);
    assert_contains(record_of(game), "carc record 2\n");
    carc_game *loaded = reloaded(game);
    cr_assert_str_eq(record_of(loaded), record_of(game));
    assert_int(carc_game_undo(loaded), CARC_OK);
    assert_int(carc_game_undo(loaded), CARC_OK);
    assert_int(carc_game_undo(loaded), CARC_ERROR_STATE);
    assert_both_scores(loaded, 10, 7);
    carc_game_free(game);
    assert_int(carc_game_restart(loaded, 9), CARC_OK);
    assert_int(carc_board_piece_count(carc_game_board(loaded)), 1);
    carc_game_free(loaded);
}

Test(positions, unknown_tiles_agree_with_their_clues) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        carc_game *game = kept("hands.position", seed);
        char *whole = position_text(game, CARC_VIEW_ALL), *own = position_text(game, 0);
        cr_assert(strstr(whole, "base/A with terrain cloister") ||
                  strstr(whole, "base/B with terrain cloister"));
        assert_contains(
            own, "hand seat0 base/E base/U base/V\nhand seat1 ? with terrain cloister\nhand seat1 ? ?\n");
        free(whole);
        free(own);
        carc_game_free(game);
    }
}

#define UNDER(rules) "carc position 1\nrules classic " rules "\nplayer red\nplayer blue\ntile base/D 0,0 r0\n"
#define HEAD UNDER("")
#define TAIL "turn seat0\nend position\n"
#define KNIGHT "piece follower red 0,0 segment0\n"

static void assert_refused(const char *text, carc_status status, int line, const char *cause) {
    const carc_position_def def = {.size = sizeof def};
    carc_error error = {.size = sizeof error};
    carc_game *game;
    assert_int(carc_game_from_position(text, strlen(text), &def, &game, &error), status);
    assert_contains(error.message, cause);
    assert_int(error.line, line);
}

Test(positions, impossible_ones_are_refused_with_the_line) {
    assert_refused(HEAD "tile base/C 0,-1 r0\nout base/C\n" TAIL, CARC_ERROR_ILLEGAL, 7, "too many copies");
    assert_refused(HEAD "tile base/C 1,0 r0\n" TAIL, CARC_ERROR_ILLEGAL, 6, "does not match");
    assert_refused(HEAD "tile base/C 5,0 r0\n" TAIL, CARC_ERROR_ILLEGAL, 6, "not connected");
    assert_refused(HEAD KNIGHT KNIGHT KNIGHT KNIGHT KNIGHT KNIGHT KNIGHT KNIGHT TAIL, CARC_ERROR_ILLEGAL, 13,
                   "red has no follower left");
    assert_refused(HEAD "piece follower red 0,0 segment9\n" TAIL, CARC_ERROR_ILLEGAL, 6, "cannot stand");
    assert_refused(HEAD "hand blue ? ? with tile base/C\n" TAIL, CARC_ERROR_ILLEGAL, 6, "clues");
    assert_refused(UNDER("mage-witch") "captive mage neutral red classic 0\n" TAIL, CARC_ERROR_ILLEGAL, 6,
                   "captive");
    assert_refused(HEAD "score seat2 1\n" TAIL, CARC_ERROR_SYNTAX, 6, "not a seat");
    assert_refused(HEAD "turn seat0\n", CARC_ERROR_SYNTAX, 6, "cut short");
    assert_refused("carc position 2\n", CARC_ERROR_VERSION, 1, "position format 2");
}

Test(positions, a_tile_is_not_hidden_from_those_who_may_lay_it) {
    assert_refused(UNDER("common-tiles") "display base/E seen-by nobody\n" TAIL, CARC_ERROR_ILLEGAL, 6, "seen");
    assert_refused(UNDER("common-tiles") "display ?\n" TAIL, CARC_ERROR_ILLEGAL, 6, "seen");
    assert_refused(UNDER("negotiation") "front red base/E seen-by red\n" TAIL, CARC_ERROR_ILLEGAL, 6, "seen");
    assert_refused(UNDER("tiles-in-hand") "hand red base/E seen-by blue\n" TAIL, CARC_ERROR_ILLEGAL, 6, "seen");
}

Test(positions, a_module_refuses_state_that_it_cannot_have) {
    assert_refused(UNDER("harbors") "state harbors port_count 1\n" TAIL, CARC_ERROR_ILLEGAL, 6, "harbors: ");
    assert_refused(UNDER("abbey-mayor") "state wagon squares 3\n" TAIL, CARC_ERROR_ILLEGAL, 6, "scored wagon");
    assert_refused(UNDER("negotiation") "state negotiation tiles 1\n" TAIL, CARC_ERROR_ILLEGAL, 6, "no trade");
    assert_refused(UNDER("bridges-castles-bazaars") "display base/E\n" TAIL, CARC_ERROR_ILLEGAL, 7, "display");
    assert_refused(UNDER("count-rules") "tile base/U -1,0 r0\npiece follower red 0,0 castle-quarter\n" TAIL,
                   CARC_ERROR_ILLEGAL, 8, "the castle");
    assert_refused(UNDER("hills-sheep") "state shepherd tokens 0 5\n" TAIL, CARC_ERROR_ILLEGAL, 6, "too many");
    assert_refused(UNDER("hills-sheep") "state shepherd tokens 0 1\n" TAIL, CARC_ERROR_ILLEGAL, 6,
                   "its shepherd");
    assert_refused(UNDER("big-top") "state circus shown 2\n" TAIL, CARC_ERROR_ILLEGAL, 6, "too many");
    assert_refused(UNDER("untamed-river") "state untamed-river origin 3\n" TAIL, CARC_ERROR_ILLEGAL, 6,
                   "origin");
    assert_refused(UNDER("capture") "captive follower blue red capture 0\n" TAIL, CARC_ERROR_ILLEGAL, 7,
                   "guard");
    assert_refused(UNDER("ferries") "piece ferry neutral 0,0 segment1\n" TAIL, CARC_ERROR_ILLEGAL, 7,
                   "two ends");
}

Test(positions, a_record_keeps_the_order_of_a_zone) {
    carc_game *game = game_at(HEAD "out ?\nout base/H\n" TAIL, 0, 1), *loaded = reloaded(game);
    int32_t before[2], after[2];
    carc_game_zone(game, CARC_VIEW_ALL, CARC_ZONE_OUT, 0, before, 2);
    carc_game_zone(loaded, CARC_VIEW_ALL, CARC_ZONE_OUT, 0, after, 2);
    cr_assert(before[0] != before[1] && memcmp(before, after, sizeof after) == 0);
    carc_game_free(loaded);
    carc_game_free(game);
}

#define DRAWN_E HEAD "drawn base/E\nturn seat0\nthen lay base/E 0,-1 r2\n"

Test(positions, the_middle_of_a_turn_is_its_start_and_the_moves_since) {
    carc_game *game = game_at(DRAWN_E "end position\n", 0, 1);
    assert_int(carc_game_undo(game), CARC_ERROR_STATE);
    apply_text(game, "place follower seat0 0,-1 segment0");
    assert_both_scores(game, 2 * 2, 0);
    carc_game_free(game);
}

Test(positions, moves_and_zones_that_cannot_be_are_refused) {
    assert_refused(DRAWN_E "then lay base/E 1,0 r0\nend position\n", CARC_ERROR_ILLEGAL, 9, "");
    assert_refused(DRAWN_E "then stop\nthen pass\nend position\n", CARC_ERROR_ILLEGAL, 10, "over");
    assert_refused(DRAWN_E "then secret draw\nend position\n", CARC_ERROR_ILLEGAL, 9, "secret");
    assert_refused(DRAWN_E "then shown hand red base/C\nend position\n", CARC_ERROR_ILLEGAL, 9, "hidden");
    assert_refused(DRAWN_E "now hand red ?\nend position\n", CARC_ERROR_ILLEGAL, 9, "other tiles");
    assert_refused(DRAWN_E "score red 5\nend position\n", CARC_ERROR_SYNTAX, 9, "cannot come after");
    assert_refused(HEAD "hand red base/E\nturn red\nthen stop\nend position\n", CARC_ERROR_ILLEGAL, 6,
                   "all may read");
}

Test(positions, a_game_without_history_has_one_only_at_its_tile_decision) {
    carc_game *game = game_at(HEAD "drawn base/E\n" TAIL, CARC_GAME_NO_HISTORY, 1);
    cr_assert(carc_game_position(game, 0, NULL, 0) > 0);
    apply_text(game, "lay base/E 0,-1 r2");
    cr_assert(carc_game_position(game, 0, NULL, 0) == 0);
    assert_int(carc_game_error(game)->status, CARC_ERROR_STATE);
    carc_game_free(game);
}
