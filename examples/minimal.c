/* A whole game in one loop. Build it with: cc minimal.c $(pkg-config --cflags --libs carc) */
#include <carc/carc.h>
#include <stdio.h>
#include <stdlib.h>

static void print_score(const carc_game *game, const carc_event *event, void *user) {
    char text[256];
    carc_game_event_text(game, CARC_VIEW_PUBLIC, event->index, text, sizeof text);
    puts(text);
}

int main(int argc, char **argv) {
    carc_error error = {.size = sizeof error};
    carc_game_def def = {.size = sizeof def, .players = 2, .seed = 1};
    carc_rules *rules = NULL;
    carc_game *game = NULL;
    if (carc_rules_parse(argc > 1 ? argv[1] : "classic", &rules, &error) == CARC_OK)
        carc_game_new(rules, &def, &game, &error);
    carc_rules_free(rules); /* The game keeps its own reference. */
    if (!game) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    carc_game_on_score(game, print_score, NULL);
    carc_status status = CARC_OK;
    while (status == CARC_OK && !carc_game_is_over(game)) {
        carc_action actions[1024];
        size_t count = carc_game_legal_actions(game, actions, 1024);
        status = carc_game_apply(game, actions[(size_t)rand() % (count < 1024 ? count : 1024)]);
    }
    printf("%d to %d\n", carc_player_score(carc_game_player(game, 0)),
           carc_player_score(carc_game_player(game, 1)));
    carc_game_free(game);
    return status != CARC_OK;
}
