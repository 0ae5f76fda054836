#include "rules/shared/hand.h"

void lc_fill_hand(carc_game *game, int seat, int size, bool is_open) {
    lc_draw(game, ZONE_BAG, ZONE_HAND + seat, is_open ? SEEN_BY_ALL : 1U << seat,
            size - lc_zone_size(game, ZONE_HAND + seat));
}

void lc_deal_hands(carc_game *game, int size, bool is_open) {
    for (int seat = game->state.players - 1; seat >= 0; seat--) lc_fill_hand(game, seat, size, is_open);
}
