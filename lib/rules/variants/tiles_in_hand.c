#include "rules/shared/hand.h"

enum { OPTION_SIZE };

static void deal(carc_game *game, const rule *self) { lc_deal_hands(game, self->options[OPTION_SIZE], false); }

static void refill(carc_game *game, const rule *self) {
    lc_fill_hand(game, lc_active(game), self->options[OPTION_SIZE], false);
}

static const tile_source source = {.zone = CARC_ZONE_HAND, .deal = deal, .refill = refill};

static const option options[] = {
    [OPTION_SIZE] =
        {.name = "size", .description = "Tiles in each hand.", .default_value = 2, .minimum = 2, .maximum = 3},
    {0},
};

const module lc_tiles_in_hand = {
    .name = "tiles-in-hand",
    .title = "Several tiles in hand",
    .author = "Traditional, collected by Hans im Gl\xC3\xBC"
              "ck",
    .description = "Each player holds a private hand, lays one tile from it and draws another.",
    .type = CARC_MODULE_VARIANT,
    .games = "classic south-seas my-first",
    .options = options,
    .source = &source,
};
