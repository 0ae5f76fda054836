/* Tile sources that keep a hand at a fixed size. */
#ifndef LC_HAND_H
#define LC_HAND_H

#include "game/game.h"

/* Deals `size` tiles to each seat, the first seat first. */
void lc_deal_hands(carc_game *game, int size, bool is_open);
/* Draws a seat's hand up to `size`. */
void lc_fill_hand(carc_game *game, int seat, int size, bool is_open);

#endif
