/* Items: chips, ships, markers and votes. One of a kind unknown here is a token with its text. */
#include "render/canvas.h"

#include <string.h>

static void draw_word(canvas *page, const char *word, int x, int y, int radius) {
    lc_draw_text(page, x, y + radius * 2 / 5,
                 (text_style){radius * 6 / 5, radius * 3 / 2, ALIGN_MIDDLE, true, false}, word);
}

void lc_draw_item(canvas *page, const carc_board *board, const carc_item *item, int x, int y, int radius) {
    static const char *const animals[] = {"beaver", "fox", "mink", NULL};
    int color = carc_board_color(board, item->owner), animal = lc_find_word(animals, item->text);
    bool is_ship = strcmp(item->kind, "ship") == 0;
    if (item->is_hidden) {
        lc_draw_sprite(page, SPRITE_DISC, x, y, radius, "fill='#c8322a'");
        lc_draw_sprite(page, SPRITE_LEAF, x, y, radius, NULL);
        return;
    }
    if (is_ship) {
        lc_draw_sprite(page, SPRITE_SHIP, x, y, radius, NULL);
    } else if (color != CARC_NONE && animal < 0) {
        lc_draw_badge(page, color, x, y, radius);
        if (*item->text)
            lc_draw_text(page, x, y + radius * 3 / 2,
                         (text_style){radius / 2, 4 * radius, ALIGN_MIDDLE, false, true}, item->text);
    } else {
        lc_draw_sprite(page, SPRITE_DISC, x, y, radius, "fill='" PAPER "'");
        if (animal >= 0)
            lc_draw_sprite(page, SPRITE_BEAVER + animal, x, y, radius * 9 / 10, NULL);
        else
            draw_word(page, *item->text ? item->text : item->kind, x, y, radius);
    }
    if (item->value)
        lc_draw_number(page, x + radius * 3 / 4, y + radius, (text_style){radius, 0, ALIGN_MIDDLE, true, true},
                       item->value);
}

void lc_draw_ship(canvas *page, const carc_item *ship, int x, int y) {
    lc_draw_box(page, (box){x, y, SHIP_WIDTH, SHIP_HEIGHT}, 60,
                "fill='#bfe3ee' stroke='#3c86b4' stroke-width='14'");
    lc_draw_sprite(page, SPRITE_SHIP, x + 280, y + 270, 220, NULL);
    lc_draw_number(page, x + 280, y + 690, (text_style){260, 480, ALIGN_MIDDLE, true, false}, ship->value);
    char word[sizeof ship->text];
    int wares = 0, index = 0;
    for (const char *cost = ship->text; lc_next_listed(&cost, word, sizeof word);) wares++;
    int columns = wares <= 4 ? lc_max(wares, 1) : wares <= 8 ? (wares + 1) / 2 : wares <= 18 ? 6 : 10;
    int rows = (wares + columns - 1) / columns,
        pitch = lc_min(330, lc_min(1300 / columns, 700 / lc_max(rows, 1)));
    for (const char *cost = ship->text; lc_next_listed(&cost, word, sizeof word); index++) {
        int across = x + 1200 + (2 * (index % columns) + 1 - columns) * pitch / 2;
        int down = y + SHIP_HEIGHT / 2 + (2 * (index / columns) + 1 - rows) * pitch / 2,
            symbol = lc_symbol_named(word);
        if (symbol != CARC_NONE) {
            lc_draw_symbol(page, symbol, across, down, pitch / 2);
        } else {
            lc_draw_sprite(page, SPRITE_DISC, across, down, pitch * 9 / 20, "fill='" PAPER "'");
            draw_word(page, lc_same_word(word, "any") ? "?" : word, across, down, pitch * 9 / 20);
        }
    }
}

int lc_symbol_named(const char *word) {
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        if (lc_same_word(carc_name(CARC_TOPIC_SYMBOL, symbol), word)) return symbol;
    return CARC_NONE;
}
