/* A tile set for tests that need room: the base tiles, many of `plain`, which starts the game, and gardens. */
#ifndef TEST_MEADOW_H
#define TEST_MEADOW_H

#include "support/deck.h"

#define MEADOW_WITH(more) \
    "\nbegin tiles\ntile plain x30 start\nfield N E S W\ntile garden x3\nfield N E S W\ngarden\n" \
    "include base\n" more "\nend tiles"
#define MEADOW MEADOW_WITH("")

/* Six turns that leave a hole at 0,1 with seven tiles around it. -1,0 stays empty. */
#define HOLE "plain 1,0 r0 -; plain 1,1 r0 -; plain 1,2 r0 -; plain 0,2 r0 -; plain -1,2 r0 -; plain -1,1 r0 -;"
/* Seven turns that complete the ring around 1,0. */
#define RING \
    "plain 0,1 r0 -; plain 1,1 r0 -; plain 2,1 r0 -; plain 2,0 r0 -; plain 2,-1 r0 -; plain 1,-1 r0 -;" \
    "plain 0,-1 r0"
/* Seat 0 farms beside a completed city of two tiles. Seat 1 has laid 1,1 and may build a barn on its corner. */
#define FARM "base/E 1,0 r0 1; base/E 1,-1 r2 -; plain 0,1 r0 -; plain 1,1 r0;"
#define BARN "place barn seat1 1,1 corner;"
/* Beside Carcassonne, seat 1 completes seat 0's city for 6, and may enter. */
#define GIFT "base/G 2,1 r0 0; base/E 3,1 r3; pass;"

static inline carc_game *finished(const char *rules, const char *script) {
    carc_game *game = played(rules, script);
    finish(game);
    return game;
}

#endif
