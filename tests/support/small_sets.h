/* Scripts and checks that the tests of the small sets share. The start tile has a city to the north and a road
 * from west to east. */
#ifndef TEST_SMALL_SETS_H
#define TEST_SMALL_SETS_H

#include "support/deck.h"

/* Six turns with no figure, which leave 1,2 as the last gap around 0,1; then the turn that fills it. */
#define ALMOST_SURROUND \
    "base/U -1,0 r0 -; base/U 1,0 r0 -; base/E -1,1 r3 -; base/E 1,1 r1 -; base/E -1,2 r2 -; base/E 0,2 r2 -;"
#define SURROUND ALMOST_SURROUND "base/E 1,2 r2 -;"

/* The scores if the game ended now. */
static inline const char *final_scores(const carc_game *game) {
    carc_game *ended = clone_of(game);
    finish(ended);
    return scores_text(ended);
}
#define assert_final(game, expected) \
    cr_assert_str_eq(final_scores(game), expected, "final scores are %s, expected %s", final_scores(game), \
                     expected)

#endif
