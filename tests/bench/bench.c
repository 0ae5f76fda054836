#include <carc/carc.h>
#include <stdio.h>
#include <time.h>

int main(void) {
    carc_rules *rules;
    carc_game *game;
    carc_game_def def = {.size = sizeof def, .players = 2, .flags = CARC_GAME_NO_HISTORY};
    carc_rules_parse("classic", &rules, NULL);
    carc_game_new(rules, &def, &game, NULL);
    clock_t start = clock();
    double total = 0;
    enum { GAMES = 100000 };
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        int32_t scores[2];
        carc_game_restart(game, seed);
        carc_game_playout(game, seed);
        carc_game_scores(game, scores, 2);
        total += scores[0] + scores[1];
    }
    printf("playout-games-per-s %.0f\nmean-total %.3f\nstate-bytes %zu\n",
           GAMES / ((double)(clock() - start) / CLOCKS_PER_SEC), total / GAMES, carc_game_state_size(game));
    carc_game_free(game);
    carc_rules_free(rules);
    return 0;
}
