/* What the tests of the expansions share. */
#ifndef TEST_DECK_H
#define TEST_DECK_H

#include "support/table.h"

/* A two-player table whose only tiles are those named in `deck`. */
carc_game *table_with_deck(const char *rules, const char *deck);
/* Applies the first legal action until the figure decision is pending. */
void lay_any_tile(carc_game *game);
bool is_extra_tile(const carc_game *game);
int active_seat(const carc_game *game);
int piece_supply(const carc_game *game, int seat, int type);

/* A two-player table after a script. */
static inline carc_game *played(const char *rules, const char *script) {
    carc_game *game = new_table(rules, 2);
    play(game, script);
    return game;
}

#define assert_refused(game, action, cause) \
    do { \
        carc_game *refusing = (game); \
        refusal_of(refusing, action); \
        assert_contains(carc_game_error(refusing)->message, cause); \
    } while (0)

#endif
