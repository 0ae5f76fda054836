#include "tiles/stock.h"

Test(draw_ahead, the_next_tile_is_drawn_before_the_next_player_moves) {
    carc_game *game = new_table("draw-ahead", 2);
    draw(game, "base/U base/V");
    assert_int(refusal_of(game, "lay base/V 1,0 r0"), CARC_REFUSAL_TILE_UNAVAILABLE);
    play(game, "base/U 1,0 r0");
    assert_decision(game, "figure", 0);
    play(game, "pass; draw base/B");
    assert_decision(game, "tile", 1);
    assert_zone(game, HAND, 0, 0, "base/B");
    assert_zone(game, HAND, 0, 1, "?");
}

Test(draw_ahead, open_shows_the_tile) {
    carc_game *game = new_table("draw-ahead.open=on", 2);
    draw(game, "base/U base/V");
    assert_zone(game, HAND, 1, CARC_VIEW_PUBLIC, "base/V");
}

Test(draw_ahead, a_tile_that_no_longer_fits_is_shown_and_replaced) {
    carc_game *game = new_table("draw-ahead", 2);
    /* The all-city tile loses its only square when the start city is closed. */
    play(game, "draw base/E; draw base/C; base/E 0,-1 r2 -; draw base/U");
    assert_zone(game, OUT, 0, CARC_VIEW_PUBLIC, "base/C");
    draw(game, "base/V");
    assert_decision(game, "tile", 1);
    assert_zone(game, HAND, 1, 1, "base/V");
}

Test(tiles_in_hand, lay_any_tile_of_the_hand_then_draw) {
    carc_game *game = new_table("tiles-in-hand", 2);
    draw(game, "base/U base/B base/V base/E");
    assert_decision(game, "tile", 0);
    cr_assert(is_legal(game, "lay base/U 1,0 r0"));
    assert_int(refusal_of(game, "lay base/V 1,0 r0"), CARC_REFUSAL_TILE_UNAVAILABLE);
    assert_int(refusal_of(game, "discard base/U"), CARC_REFUSAL_NOT_OFFERED);
    play(game, "base/B 0,1 r0 -; draw base/X");
    assert_zone(game, HAND, 0, 0, "base/U base/X");
    assert_decision(game, "tile", 1);
}

Test(tiles_in_hand, a_hand_is_two_or_three_tiles) {
    assert_int(zone_size(new_seeded("tiles-in-hand", 3, 1), CARC_ZONE_HAND, 2), 2);
    assert_int(zone_size(new_seeded("tiles-in-hand.size=3", 3, 1), CARC_ZONE_HAND, 2), 3);
    assert_contains(rules_error("tiles-in-hand.size=4").message, "tiles-in-hand.size");
}

Test(tiles_in_hand, if_none_fits_the_player_discards_one_and_draws) {
    carc_game *game = new_tiny_table("tiles-in-hand", 2, (tiny_set){4, 0, 1, 1});
    draw(game, "town fort meadow meadow");
    assert_decision(game, "discard", 0);
    play(game, "discard fort; draw meadow");
    assert_decision(game, "tile", 0);
    assert_zone(game, HAND, 0, 1, "town ?");
    assert_zone(game, OUT, 0, 1, "fort");
}

Test(individual_planning, three_tiles_each_and_drawn_back_to_three) {
    carc_game *game = new_table("individual-planning", 2);
    draw(game, "base/U base/B base/X base/V base/V base/V");
    cr_assert(is_legal(game, "lay base/U 1,0 r0") && is_legal(game, "lay base/B 0,1 r0"));
    play(game, "base/X 1,0 r0 -; draw base/E");
    assert_zone(game, HAND, 0, 0, "base/U base/B base/E");
    assert_zone(game, HAND, 1, 0, "? ? ?");
    assert_decision(game, "tile", 1);
}

Test(hands, are_played_out) {
    const char *sources[] = {"draw-ahead", "tiles-in-hand", "individual-planning", "architects",
                             "cloister-battle"};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        int lays[CARC_MAX_PLAYERS];
        count_lays(new_tiny_table(sources[i], 2, (tiny_set){.meadows = 9}), lays);
        cr_assert(lays[0] == 5 && lays[1] == 4, "%s", sources[i]);
    }
}

Test(hands, two_sources_are_refused_by_name) {
    assert_contains(rules_error("draw-ahead architects").message,
                    "draw-ahead and architects do not go together");
}

Test(architects, all_tiles_are_dealt_round) {
    carc_game *game = new_seeded("architects", 3, 1);
    /* 71 = 24 + 24 + 23. */
    for (int seat = 0; seat < 3; seat++) assert_int(zone_size(game, CARC_ZONE_HAND, seat), seat < 2 ? 24 : 23);
    assert_int(zone_size(game, CARC_ZONE_BAG, 0), 0);
}

Test(architects, any_tile_of_the_own_pile_may_be_laid) {
    carc_game *game = new_tiny_table("architects", 2, (tiny_set){.meadows = 4, .abbeys = 1});
    draw(game, "meadow meadow meadow meadow abbey");
    assert_zone(game, HAND, 0, 0, "meadow meadow abbey");
    assert_zone(game, HAND, 0, 1, "? ? ?");
    cr_assert(is_legal(game, "lay abbey 1,0 r0"));
    play(game, "meadow 1,0 r0 -");
    assert_decision(game, "tile", 1);
    assert_int(refusal_of(game, "lay abbey 2,0 r0"), CARC_REFUSAL_TILE_UNAVAILABLE);
}

Test(architects, cloisters_can_be_dealt_first_and_evenly) {
    carc_game *game = new_tiny_table("architects.deal-cloisters=on", 2, (tiny_set){.meadows = 3, .abbeys = 3});
    assert_int(refusal_of(game, "draw meadow"), CARC_REFUSAL_TILE_UNAVAILABLE);
    draw(game, "abbey abbey abbey meadow meadow meadow");
    assert_zone(game, HAND, 0, 1, "? ? ?");
    assert_zone(game, HAND, 1, 0, "? ? ?");
    cr_assert_null(strstr(events_of(game, CARC_VIEW_PUBLIC), "abbey"));
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_zone(game, HAND, 0, 0, "abbey abbey meadow");
        assert_zone(game, HAND, 1, 1, "abbey meadow meadow");
        cr_assert(carc_game_resample(game, CARC_VIEW_PUBLIC, seed) == CARC_OK);
    }
}

static carc_game *battle(const char *rules) {
    carc_game *game = new_tiny_table(rules, 3, (tiny_set){.meadows = 20, .abbeys = 2});
    draw(game, "abbey meadow meadow meadow abbey meadow");
    return game;
}

Test(cloister_battle, each_player_chooses_from_two_tiles) {
    carc_game *game = battle("cloister-battle");
    assert_decision(game, "tile", 0);
    assert_zone(game, HAND, 0, 0, "abbey meadow");
    assert_zone(game, HAND, 2, 0, "? ?");
}

Test(cloister_battle, an_unfinished_cloister_pays_the_next_seat) {
    carc_game *game = battle("cloister-battle");
    play(game, "abbey 1,0 r0 0; draw meadow; meadow -1,0 r0 -; draw meadow; abbey 2,0 r0 0");
    finish(game);
    /* Seat 0's abbey has two neighbours: 3 to seat 1. Seat 2's has one: 2 to seat 0. */
    assert_scores(game, "2 3 0");
    assert_int(category_of(game, 1, "forfeited-cloister"), 3);
}

Test(cloister_battle, a_completed_cloister_pays_its_owner) {
    carc_game *game = battle("cloister-battle");
    play(game, "abbey 1,0 r0 0; draw meadow; meadow 0,1 r0 -; draw meadow; meadow 1,1 r0 -; draw meadow;"
               "meadow 2,1 r0 -; draw meadow; meadow 2,0 r0 -; draw meadow; meadow 2,-1 r0 -; draw meadow;"
               "meadow 1,-1 r0 -; draw meadow; meadow 0,-1 r0 -");
    finish(game);
    assert_scores(game, "9 0 0");
}

Test(cloister_battle, other_unfinished_features_pay_their_owners) {
    carc_game *game = new_table("cloister-battle", 2);
    draw(game, "base/U base/U base/V base/V");
    play(game, "base/U 1,0 r0 0");
    finish(game);
    assert_scores(game, "2 0"); /* A road of two tiles. */
}

Test(cloister_battle, another_source_replaces_the_hand) {
    carc_game *game = new_table("cloister-battle common-tiles", 2);
    play(game, "draw base/B; draw base/U; base/B 0,1 r0 0");
    assert_int(zone_size(game, CARC_ZONE_HAND, 0), 0);
    finish(game);
    assert_scores(game, "0 2"); /* The cloister and the start tile. */
}
