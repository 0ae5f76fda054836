/* The city covers x -2 to 1 and y -1 to 1. A road leaves it north of 1,-1, and a city east of 1,1. */
#include "support/deck.h"

Test(count_city, it_is_one_completed_city_for_farmers_and_takes_no_knight) {
    carc_game *game = played("count-city princess-dragon", "princess-dragon/27 1,-2 r0");
    assert_int(carc_board_tiles(carc_game_board(game), NULL, 0), 13);
    cr_assert(!is_legal(game, "place follower seat0 0,0 segment0"));
    play(game, "place follower seat0 -1,-1 segment1");
    finish(game);
    assert_scores(game, "3 0");
}

Test(count_city, an_own_set_gets_one_city_whether_it_lists_it_or_not) {
    const char *rules[] = {"count-city\nbegin tiles\ninclude base\nend tiles",
                           "count-city\nbegin tiles\ninclude base\ninclude count\nend tiles"};
    for (int i = 0; i < 2; i++) {
        carc_game *game = new_table(rules[i], 2);
        assert_int(carc_board_tiles(carc_game_board(game), NULL, 0), 12);
        assert_int(zone_size(game, CARC_ZONE_BAG, CARC_NONE), 72);
    }
}

Test(count_on_the_tower, the_towers_own_rules_do_not_apply) {
    assert_contains(rules_error("count-on-the-tower tower").message,
                    "tower and count-on-the-tower do not go together");
    carc_game *game =
        played("count-on-the-tower tower.rules=off", "tower/12 -1,-2 r0 0; base/B 0,-2 r0; build-tower -1,-2");
    assert_decision(game, "draw", CARC_CHANCE);
    assert_int(supply_of(game, 0), 6);
    play(game, "base/B -2,-2 r0");
    cr_assert(!is_legal(game, "place follower seat0 -1,-2 tower"));
}

Test(count_on_the_tower, it_starts_from_the_city_with_the_count_inside_and_thirty_pieces) {
    carc_game *game = new_table("count-on-the-tower", 2);
    assert_int(carc_board_tiles(carc_game_board(game), NULL, 0), 12);
    assert_int(zone_size(game, CARC_ZONE_BAG, CARC_NONE), 72 + 18);
    assert_int(pieces_at(game, CARC_PIECE_THE_COUNT, -1, 0) + pieces_at(game, CARC_PIECE_THE_COUNT, 0, 0), 1);
    assert_int(carc_game_bank_supply(game, CARC_PIECE_FLOOR), 30);
}

Test(count_on_the_tower, the_first_player_lays_the_spring_against_a_matching_side) {
    carc_game *game = new_table("count-on-the-tower river revision=1", 2);
    assert_int(carc_game_legal_actions(game, NULL, 0), 1);
    play(game, "draw river/01");
    assert_decision(game, "tile", 0);
    /* Nine of the city's 14 outer sides are field, and the river may leave in three directions. */
    assert_int(count_actions(game, "lay"), 27);
    assert_int(refusal_of(game, "lay river/01 1,-2 r0"), CARC_REFUSAL_EDGE_MISMATCH);
    play(game, "lay river/01 2,0 r0; pass; draw river/06");
    assert_int(count_actions(game, "lay"), 1);
    cr_assert(is_legal(game, "lay river/06 3,0 r0"));
}

Test(count_on_the_tower, from_revision_2_the_spring_must_flow_away_from_the_city) {
    carc_game *game = played("count-on-the-tower river", "draw river/01");
    /* Straight out from each of the nine field sides, or past a corner from four. Along the wall the next tile
     * might not fit. */
    assert_int(count_actions(game, "lay"), 9 + 4);
    cr_assert(is_legal(game, "lay river/01 2,0 r0") && is_legal(game, "lay river/01 2,-1 r3"));
    assert_int(refusal_of(game, "lay river/01 2,0 r3"), CARC_REFUSAL_MODULE);
}

Test(count_on_the_tower, a_tower_tile_takes_a_follower_as_usual) {
    assert_int(supply_of(played("count-on-the-tower", "tower/11 -1,-2 r0 0"), 0), 6);
}

Test(count_on_the_tower, building_replaces_every_other_figure_action) {
    carc_game *game = played("count-on-the-tower traders-builders princess-dragon",
                             "base/G 2,1 r0 0; tower/12 -1,-2 r0 -; princess-dragon/06 3,1 r0");
    cr_assert(is_legal(game, "place builder seat0 3,1 segment0") && is_legal(game, "fairy 2,1 segment0") &&
              is_legal(game, "princess follower seat0 2,1 segment0"));
    cr_assert(!is_legal(game, "build-tower 3,1"));
    carc_game *placed = clone_of(game);
    play(game, "build-tower -1,-2");
    play(placed, "fairy 2,1 segment0");
    assert_decision(game, "draw", CARC_CHANCE);
    assert_decision(placed, "draw", CARC_CHANCE);
}

Test(count_on_the_tower, the_count_visits_the_latest_tower_and_locks_it) {
    carc_game *game = played("count-on-the-tower", "tower/12 -1,-2 r0; build-tower -1,-2; tower/11 0,-2 r0");
    assert_int(pieces_at(game, CARC_PIECE_THE_COUNT, -1, -2), 1);
    assert_int(refusal_of(game, "build-tower -1,-2"), CARC_REFUSAL_MODULE);
    play(game, "build-tower 0,-2; base/B -2,-2 r0; build-tower -1,-2");
    assert_int(pieces_at(game, CARC_PIECE_FLOOR, -1, -2), 2);
    assert_int(pieces_at(game, CARC_PIECE_THE_COUNT, 0, -2), 0);
}

/* Adds pieces to the towers at -1,-2 and 0,-2 by turns. */
static void build_by_turns(carc_game *game, int pieces) {
    for (int i = 0; i < pieces; i++) {
        lay_any_tile(game);
        play(game, i % 2 ? "build-tower 0,-2" : "build-tower -1,-2");
    }
}

#define TWO_BASES "tower/12 -1,-2 r0 -; tower/11 0,-2 r0 -;"

Test(count_on_the_tower, building_ends_when_the_stock_is_empty) {
    carc_game *game = played("count-on-the-tower", TWO_BASES);
    build_by_turns(game, 30);
    lay_any_tile(game);
    assert_int(count_actions(game, "build-tower"), 0);
}

Test(count_on_the_tower, a_road_of_three_with_towers_of_two_and_one_and_the_count_scores_seven) {
    carc_game *game =
        played("count-on-the-tower",
               "tower/10 1,-2 r1 1; base/B -1,-2 r0; build-tower 1,-2;"
               "tower/12 -2,-2 r0; build-tower -2,-2; base/B -2,-3 r0; build-tower 1,-2; tower/13 1,-3 r0");
    carc_game *count_elsewhere = clone_of(game);
    play(game, "build-tower 1,-3");
    assert_scores(game, "7 0"); /* 3 tiles, 3 pieces, the count. */
    play(count_elsewhere, "build-tower -2,-2");
    assert_scores(count_elsewhere, "5 0"); /* 3 tiles, 2 pieces. */
}

Test(count_on_the_tower, a_city_gets_the_towers_on_its_tiles) {
    carc_game *game = played("count-on-the-tower", "tower/03 2,1 r0 0; tower/05 2,0 r2; build-tower 2,1");
    assert_scores(game, "8 0"); /* 3 tiles x 2, a piece, the count. */
}

Test(count_on_the_tower, tied_owners_all_get_them_and_an_inn_does_not_double_them) {
    carc_game *game =
        played("count-on-the-tower inns-cathedrals",
               "inns-cathedrals/12 1,-2 r0 0; base/A -1,-2 r3 0; tower/10 0,-2 r0; build-tower 0,-2");
    assert_scores(game, "10 10"); /* 4 tiles x 2, a piece, the count. */
}

Test(count_on_the_tower, a_tile_that_a_road_meets_twice_counts_once) {
    carc_game *game = played("count-on-the-tower", "base/V -1,-2 r2 0; base/V 0,-2 r1 -; tower/13 0,-3 r0;"
                                                   "build-tower 0,-3; base/V -1,-3 r3 -");
    assert_scores(game, "6 0"); /* 4 tiles, a piece, the count. */
}

Test(count_on_the_tower, a_cloister_gets_the_towers_on_all_nine_tiles) {
    carc_game *game =
        played("count-on-the-tower", "tower/11 -1,-2 r0 0; tower/12 -2,-2 r0; build-tower -1,-2;"
                                     "tower/05 -2,-3 r0; build-tower -2,-3; base/B -1,-3 r0; build-tower -2,-2;"
                                     "base/B 0,-3 r0 -; base/B 0,-2 r0 -");
    assert_scores(game, "13 0"); /* 9; a piece on its own tile, one beside it and one on a corner; the count. */
}

Test(count_on_the_tower, towers_pay_nothing_at_the_end) {
    carc_game *game = played("count-on-the-tower", "tower/10 1,-2 r1 1; tower/12 -1,-2 r0 0; base/B -2,-2 r0;"
                                                   "build-tower -1,-2; base/B -2,-3 r0; build-tower 1,-2");
    finish(game);
    assert_scores(game, "2 3"); /* An open road of 2; a field beside the Count's city. */
}

/* The dragon steps from -2,-2 onto a tower of this height, where the count stands. */
static carc_game *attacked_tower(int height) {
    carc_game *game = played("count-on-the-tower princess-dragon", TWO_BASES "princess-dragon/19 -2,-2 r0 -");
    build_by_turns(game, 2 * height - 1);
    play(game, "draw princess-dragon/09");
    lay_any_tile(game);
    play(game, "pass; dragon -1,-2");
    return game;
}

Test(count_on_the_tower, the_dragon_knocks_off_half_a_tower_and_the_count_flees) {
    carc_game *game = attacked_tower(7);
    assert_int(pieces_at(game, CARC_PIECE_FLOOR, -1, -2), 4);
    assert_int(carc_game_bank_supply(game, CARC_PIECE_FLOOR), 30 - 13 + 3);
    assert_int(pieces_at(game, CARC_PIECE_THE_COUNT, -1, 0), 1);
    play(game, "dragon 0,-2");
    assert_int(pieces_at(game, CARC_PIECE_FLOOR, 0, -2), 3);
}

Test(count_on_the_tower, a_tower_of_one_piece_loses_only_the_count) {
    carc_game *game = attacked_tower(1);
    assert_int(pieces_at(game, CARC_PIECE_FLOOR, -1, -2), 1);
    assert_int(pieces_at(game, CARC_PIECE_THE_COUNT, -1, 0), 1);
}

Test(count_on_the_tower, the_dragon_keeps_out_of_the_two_central_tiles) {
    carc_game *game = attacked_tower(1);
    play(game, "dragon -1,-1");
    assert_int(refusal_of(game, "dragon -1,0"), CARC_REFUSAL_MODULE);
    play(game, "dragon 0,-1");
    assert_int(refusal_of(game, "dragon 0,0"), CARC_REFUSAL_MODULE);
}

Test(count_on_the_tower, a_flood_sends_the_count_home) {
    /* The river starts at -2,-2, along the city's north side. The tower's road faces its next square. */
    carc_game *game = played("count-on-the-tower untamed-river",
                             "base/B -2,-3 r0 -; tower/06 -1,-3 r0; build-tower -1,-3; river/06 -1,-2 r0 -");
    assert_int(square_at(game, -1, -3).tile, CARC_NONE);
    assert_int(pieces_at(game, CARC_PIECE_THE_COUNT, -1, 0), 1);
}
