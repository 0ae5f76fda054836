/* What the bots choose. Budgets are in playouts and seeds are fixed, so nothing here depends on speed. */
#include "support/audit.h"
#include "unit/bot/helpers.h"

#include <limits.h>
#include <math.h>

/* Games that the first bot wins alone, with the seats swapped after each. It frees the bots. */
static int count_wins(const char *rules, carc_bot *first, carc_bot *second, int games) {
    carc_game *game = new_seeded(rules, 2, 0);
    int wins = 0;
    for (int i = 0; i < games; i++) {
        assert_int(carc_game_restart(game, (uint64_t)i), CARC_OK);
        while (!carc_game_is_over(game)) let_play(carc_game_decider(game) == i % 2 ? first : second, game, 1);
        wins += carc_game_winners(game) == 1U << i % 2;
    }
    carc_bot_free(first);
    carc_bot_free(second);
    return wins;
}

Test(play, greedy_beats_random_in_95_percent) {
    int wins = count_wins("classic", new_bot(CARC_BOT_GREEDY, 0, 1), new_bot(CARC_BOT_RANDOM, 0, 2), 200);
    cr_assert(wins >= 190, "%d of 200", wins);
}

Test(play, a_small_search_beats_greedy_in_80_percent) {
    int wins = count_wins("classic", new_bot(CARC_BOT_SEARCH, 60, 1), new_bot(CARC_BOT_GREEDY, 0, 2), 30);
    cr_assert(wins >= 24, "%d of 30", wins);
}

Test(play, search_finds_the_goal_of_other_games) {
    const char *const texts[] = {"classic exceed-authority.winner=lowest", "south-seas", "my-first"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        int wins = count_wins(texts[i], new_bot(CARC_BOT_SEARCH, 60, 1), new_bot(CARC_BOT_RANDOM, 0, 2), 10);
        cr_assert(wins >= 8, "%s: %d of 10", texts[i], wins);
    }
}

/* A first look sees little there, so many actions get a chance, and each playout goes to the end. */
Test(play, a_game_without_followers_is_played_out) {
    carc_bot *bot = new_bot(CARC_BOT_SEARCH, 1000, 1);
    choice_of(bot, mid_game("my-first", 2, 1));
    cr_assert(hint_of(bot, 11).playouts > 0);
    const carc_hint best = hint_of(bot, 0);
    double wins = best.win_rate * best.playouts;
    cr_assert(wins > 0 && fabs(wins - round(wins)) < 1e-6, "%f wins", wins);
    carc_bot_free(bot);
}

/* Two fish buy no ship, and score nothing at the end. */
Test(play, wares_in_hand_are_worth_more_than_their_final_score) {
    double values[2];
    for (int i = 0; i < 2; i++) {
        carc_game *game = new_seeded(i ? "south-seas.seat0-fish=2" : "south-seas", 2, 1);
        carc_bot *bot = new_skilled(9, 1);
        choice_of(bot, game);
        values[i] = hint_of(bot, 0).value;
        carc_bot_free(bot);
    }
    cr_assert(values[1] - values[0] > 0.5, "%f with them and %f without", values[1], values[0]);
}

Test(play, greedy_beats_random_where_the_lowest_score_wins) {
    int wins = count_wins("classic exceed-authority.winner=lowest", new_bot(CARC_BOT_GREEDY, 0, 1),
                          new_bot(CARC_BOT_RANDOM, 0, 2), 20);
    cr_assert(wins >= 16, "%d of 20", wins);
}

Test(play, the_puzzle_is_finished_without_a_wasted_move) {
    for (int level = CARC_BOT_GREEDY; level <= CARC_BOT_SEARCH; level++) {
        carc_game *game = new_seeded("puzzle", 1, (uint64_t)level);
        carc_bot *bot = new_bot(level, 0, 1);
        /* 71 tiles are turned up and laid, and one move finishes. Only a whole, valid layout wins. */
        let_play(bot, game, 2 * 71 + 1);
        assert_int(carc_game_winners(game), 1);
        carc_bot_free(bot);
    }
}

Test(play, a_tile_is_valued_with_its_follower) {
    /* Closing the start tile's city with a knight in it pays 2 tiles * 2. Nothing else pays as much. */
    carc_game *game = new_table("classic", 2);
    play(game, "draw base/E");
    carc_bot *bot = new_bot(CARC_BOT_GREEDY, 0, 1);
    let_play(bot, game, 1);
    cr_assert(hint_of(bot, 0).value == 4 && hint_of(bot, 1).value < 4);
    let_play(bot, game, 1);
    assert_scores(game, "4 0");
    carc_bot_free(bot);
}

Test(play, an_exact_lead_is_shown_as_it_is) {
    /* The last tile ends a road of 2 tiles, and the cloister would have 2 as well. Seat 0 has nothing else. */
    carc_game *game = new_table("classic begin tiles\ntile own/end x2 start\nroad S2\ncloister\n"
                                "field N E S1 S3 W\nend tiles",
                                2);
    play(game, "draw own/end");
    carc_bot *bot = new_bot(CARC_BOT_SEARCH, 500, 1);
    choice_of(bot, game);
    cr_assert(hint_of(bot, 0).value == 2, "%f", hint_of(bot, 0).value);
    carc_bot_free(bot);
}

Test(play, no_tile_is_moved_back_and_forth) {
    carc_game *game = new_seeded("classic rebuilding", 2, 1);
    carc_bot *bot = new_bot(CARC_BOT_SEARCH, 100, 1);
    carc_action made[20];
    int moves = 0;
    for (int turn = 0, count = 0; turn < 30; turn = turn_of(game)) {
        for (count = 0; turn_of(game) == turn; count++) {
            cr_assert(count < 20, "in turn %d", turn);
            made[count] = choice_of(bot, game);
            for (int earlier = 0; earlier < count && strcmp(decision_of(game), "relay") == 0; earlier++)
                cr_assert(made[earlier] != made[count], "in turn %d", turn);
            moves += strcmp(decision_of(game), "relay") == 0;
            assert_int(carc_game_apply(game, made[count]), CARC_OK);
        }
    }
    cr_assert(moves > 0);
    carc_bot_free(bot);
}

Test(play, random_is_uniform) {
    enum { EACH = 400, MOST = 16 };
    carc_game *game = new_table("classic", 2);
    play(game, "draw base/V");
    carc_action actions[MOST];
    int counts[MOST] = {0}, count = (int)carc_game_legal_actions(game, actions, MOST);
    carc_bot *bot = new_bot(CARC_BOT_RANDOM, 0, 1);
    for (int i = 0; i < EACH * count; i++) {
        carc_action chosen = choice_of(bot, game);
        for (int k = 0; k < count; k++) counts[k] += actions[k] == chosen;
    }
    /* The standard deviation is below 20. */
    for (int k = 0; k < count; k++) cr_assert(counts[k] > EACH - 80 && counts[k] < EACH + 80, "%d", counts[k]);
    carc_bot_free(bot);
}

Test(play, draws_follow_the_odds) {
    carc_game *game = new_table("classic", 2);
    carc_bot *bot = new_bot(CARC_BOT_SEARCH, 0, 1);
    carc_action curve = action_of(game, "draw base/V");
    int curves = 0;
    for (int i = 0; i < 7100; i++) curves += choice_of(bot, game) == curve;
    /* 9 of the 71 tiles: 900, with a standard deviation of 28. A uniform choice of kind would give 296. */
    cr_assert(curves > 790 && curves < 1010, "%d", curves);
    carc_bot_free(bot);
}

/* Random play carries the game along, so that the search meets all its stages at little cost. */
static void sample_game(const carc_rules *rules, uint64_t seed) {
    int fewest = carc_rules_min_players(rules), choices = carc_rules_max_players(rules) - fewest + 1;
    carc_game_def def = {.size = sizeof def, .seed = seed, .flags = seed % 2 ? CARC_GAME_MANUAL_DRAWS : 0};
    carc_game *game = NULL;
    for (int i = 0; !game && i < choices; i++) {
        def.players = fewest + (int)((seed / 2 + (uint64_t)i) % (uint64_t)choices);
        carc_game_new(rules, &def, &game, NULL);
    }
    cr_assert_not_null(game);
    carc_bot *bots[] = {new_bot(CARC_BOT_RANDOM, 0, seed), new_bot(CARC_BOT_GREEDY, 0, seed),
                        new_bot(CARC_BOT_SEARCH, 15, seed)};
    uint64_t kinds_met = 0;
    for (int i = 0; !carc_game_is_over(game); i++) {
        carc_decision asked = {.size = sizeof asked};
        carc_game_decision(game, &asked);
        uint64_t kind = UINT64_C(1) << asked.kind % 64;
        int level = !(kinds_met & kind) || i % 23 == 0 ? CARC_BOT_SEARCH
                    : i % 23 == 11                     ? CARC_BOT_GREEDY
                                                       : CARC_BOT_RANDOM;
        kinds_met |= kind;
        let_play(bots[level], game, 1);
    }
    audit_accounts(game);
    for (int level = CARC_BOT_RANDOM; level <= CARC_BOT_SEARCH; level++) carc_bot_free(bots[level]);
    carc_game_free(game);
}

Test(play, every_module_and_kind_of_decision) {
    for (int i = 0; i < carc_module_count(); i++) {
        carc_module_info info = {.size = sizeof info};
        assert_int(carc_module_describe(i, &info, NULL), CARC_OK);
        sample_game(make_rules(info.name), (uint64_t)i);
    }
}

Test(play, random_sets_of_modules) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        carc_rules *rules = random_rules(seed, 6, true);
        sample_game(rules, seed);
        carc_rules_free(rules);
    }
}

Test(play, search_alone_outscores_random) {
    int scores[2];
    for (int i = 0; i < 2; i++) {
        carc_game *game = new_seeded("classic", 1, 1);
        carc_bot *bot = new_bot(i ? CARC_BOT_SEARCH : CARC_BOT_RANDOM, 20, 1);
        let_play(bot, game, INT_MAX);
        scores[i] = score_of(game, 0);
        carc_bot_free(bot);
    }
    cr_assert(scores[1] > 3 * scores[0], "%d against %d", scores[1], scores[0]);
}
