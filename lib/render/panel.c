/* The panel beside a game's board: the turn, each player's card, and what is on offer. */
#include "render/canvas.h"

#include <carc/game.h>
#include <carc/player.h>
#include <carc/rules.h>
#include <carc/view.h>
#include <string.h>

enum { PADDING = 180, GAP = 90, ICON = 150, INNER_WIDTH = PANEL_WIDTH - 2 * PADDING };

enum { LABEL_SIZE = 256 };

/* lib/data/list_texts.py finds these for translators. */
enum heading { SETTING_UP, TURN, GAME_OVER, DRAWN, ON_OFFER, HAND, FACE_UP, HOLDS };
static const char *const headings[] = {"Setting up", "Turn {number}", "Game over", "Drawn",
                                       "On offer",   "Hand",          "Face up",   "Holds"};

/* Sets things in rows, left to right. */
typedef struct panel {
    canvas *page;
    const carc_game *game;
    int viewer;
    int x, y, row_height;
} panel;

static void end_row(panel *side) {
    if (side->row_height) side->y += side->row_height + GAP;
    side->x = PADDING;
    side->row_height = 0;
}

static box take_room(panel *side, int width, int height) {
    if (side->x + width > PANEL_WIDTH - PADDING) end_row(side);
    box room = {side->x, side->y, width, height};
    side->x += width + GAP;
    side->row_height = lc_max(side->row_height, height);
    return room;
}

static void add_line(panel *side, const char *text, int size, bool is_bold) {
    end_row(side);
    box room = take_room(side, INNER_WIDTH, size);
    lc_draw_text(side->page, room.x, room.y + size * 4 / 5,
                 (text_style){size, INNER_WIDTH, ALIGN_START, is_bold, false}, text);
}

static void add_heading(panel *side, enum heading which, int number) {
    char words[LABEL_SIZE], line[LABEL_SIZE];
    carc_say(side->page->translator, headings[which], words, sizeof words);
    const char *gap = strstr(words, "{number}");
    writer out = lc_writer(line, sizeof line);
    lc_write_bytes(&out, words, gap ? (size_t)(gap - words) : strlen(words));
    if (gap) lc_print(&out, "%d%s", number, gap + strlen("{number}"));
    lc_finish(&out);
    add_line(side, line, which <= GAME_OVER ? 330 : 200, which <= GAME_OVER);
}

static int count_digits(int number) {
    int digits = 1 + (number < 0);
    for (int rest = number / 10; rest; rest /= 10) digits++;
    return digits;
}

/* Writes a count, and returns the room for an icon before it. */
static box add_count(panel *side, int count, int icon_width) {
    box room = take_room(side, icon_width + 90 + 160 * count_digits(count), 2 * ICON);
    lc_draw_number(side->page, room.x + icon_width + 55, room.y + ICON + 85, (text_style){.size = 250}, count);
    return room;
}

static void add_pieces(panel *side, int type, int color, int count) {
    if (!count) return;
    box room = add_count(side, count, 2 * ICON);
    lc_draw_piece(side->page, type, color, room.x + ICON, room.y + ICON, ICON);
}

static void add_counter(panel *side, int counter, int count) {
    const char *name = carc_rules_counter_name(carc_game_rules(side->game), counter);
    char label[LABEL_SIZE];
    carc_say_counter(side->page->translator, carc_game_rules(side->game), counter, label, sizeof label);
    int width = lc_has_icon(name) ? 2 * ICON : lc_text_width(label, 210);
    box room = add_count(side, count, width);
    if (lc_has_icon(name))
        lc_draw_icon(side->page, name, room.x + ICON, room.y + ICON, ICON);
    else
        lc_draw_text(side->page, room.x + width, room.y + ICON + 85,
                     (text_style){.size = 210, .align = ALIGN_END}, label);
}

static void add_zone(panel *side, enum heading title, int zone, int seat, int percent) {
    int32_t tiles[CARC_MAX_TILES];
    size_t count = carc_game_zone(side->game, side->viewer, zone, seat, tiles, CARC_MAX_TILES);
    if (!count) return;
    add_heading(side, title, 0);
    if (count > 12) percent = count > 60 ? 30 : 48;
    for (size_t i = 0; i < count; i++) {
        box room = take_room(side, UNITS * percent / 100, UNITS * percent / 100);
        lc_draw_tile(side->page, tiles[i], 0, room.x, room.y, percent);
    }
}

/* An item with no picture of its own. That of a tile stands in for the description after the colon. */
static void add_label(panel *side, int index, const carc_item *item) {
    char label[LABEL_SIZE];
    int tile = carc_tileset_find(side->page->set, item->text), picture = tile == CARC_NONE ? 0 : 520;
    carc_say_item(side->page->translator, side->game, index, label, sizeof label);
    if (picture && strrchr(label, ':')) *strrchr(label, ':') = '\0';
    int width = lc_min(lc_text_width(label, 210), INNER_WIDTH - 2 * GAP - picture);
    box room = take_room(side, width + 2 * GAP + picture, lc_max(picture, 2 * ICON));
    lc_draw_box(side->page, room, 60, "fill='" TABLE "' stroke='#8a7a55' stroke-width='12'");
    lc_draw_text(side->page, room.x + GAP, room.y + room.height / 2 + 70,
                 (text_style){.size = 210, .width = width}, label);
    if (picture)
        lc_draw_tile(side->page, tile, 0, room.x + room.width - picture, room.y, picture * 100 / UNITS);
}

/* On the token its value would be too small, so it follows on a tag, which tells it from a count. */
static void add_token(panel *side, carc_item item) {
    enum { RADIUS = 185, VALUE_SIZE = 300, DIGIT_WIDTH = 210 };
    int value = item.value;
    box room = take_room(side, 2 * RADIUS + (value ? GAP + DIGIT_WIDTH * count_digits(value) : 0), 2 * RADIUS);
    if (value) {
        lc_draw_box(side->page, room, RADIUS, "fill='" TABLE "' stroke='#8a7a55' stroke-width='12'");
        lc_draw_number(side->page, room.x + 2 * RADIUS + 15, room.y + RADIUS + 105,
                       (text_style){.size = VALUE_SIZE, .is_bold = true}, value);
    }
    item.value = 0;
    lc_draw_item(side->page, carc_game_board(side->game), &item, room.x + RADIUS, room.y + RADIUS, RADIUS);
}

/* The items of a seat, or of nobody, that are not on the board. */
static void add_items(panel *side, int owner) {
    for (int i = 0; i < carc_game_item_count(side->game); i++) {
        carc_item item = {.size = sizeof item};
        if (carc_game_item(side->game, i, &item) != CARC_OK || item.has_square || item.owner != owner) continue;
        if (lc_is_offer(&item)) {
            box room = take_room(side, OFFER_WIDTH, OFFER_HEIGHT);
            lc_draw_offer(side->page, &item, room.x, room.y);
        } else if (lc_has_picture(&item)) {
            add_token(side, item);
        } else {
            add_label(side, i, &item);
        }
    }
}

static void add_categories(panel *side, const carc_player *player) {
    char name[LABEL_SIZE];
    end_row(side);
    for (int category = 0;
         carc_say_category(side->page->translator, carc_game_rules(side->game), category, name, sizeof name);
         category++) {
        int points = carc_player_category_score(player, category);
        if (!points) continue;
        char label[LABEL_SIZE];
        writer out = lc_writer(label, sizeof label);
        lc_print(&out, "%s %+d", name, points);
        lc_finish(&out);
        box room = take_room(side, lc_text_width(label, 200) + GAP, 200);
        lc_draw_text(side->page, room.x, room.y + 170, (text_style){.size = 200}, label);
    }
}

static void add_player(panel *side, int seat) {
    const carc_player *player = carc_game_player(side->game, seat);
    const carc_rules *rules = carc_game_rules(side->game);
    int color = carc_player_color(player);
    bool has_won = carc_game_winners(side->game) >> seat & 1;
    char name[LABEL_SIZE];
    carc_say_seat(side->page->translator, side->game, seat, name, sizeof name);
    box room = take_room(side, INNER_WIDTH, 440);
    lc_draw_badge(side->page, color, room.x + 210, room.y + 220, 210);
    lc_draw_text(side->page, room.x + 520, room.y + 330, (text_style){310, 2000, ALIGN_START, true, false},
                 name);
    if (has_won) lc_draw_sprite(side->page, SPRITE_CROWN, room.x + 2780, room.y + 220, 170, NULL);
    lc_draw_number(side->page, room.x + room.width, room.y + 360,
                   (text_style){440, 950, ALIGN_END, true, false}, carc_player_score(player));
    for (int type = 0; type < PIECE_TYPE_COUNT; type++)
        add_pieces(side, type, color, carc_player_supply(player, type));
    for (int counter = 0; carc_rules_counter_name(rules, counter); counter++)
        if (carc_player_counter(player, counter))
            add_counter(side, counter, carc_player_counter(player, counter));
    add_items(side, seat);
    bool has_captives = false;
    for (int owner = 0; owner < carc_game_player_count(side->game); owner++)
        for (int type = 0; type < PIECE_TYPE_COUNT; type++) {
            int count = carc_player_captives(player, owner, type);
            if (count && !has_captives) add_heading(side, HOLDS, 0), has_captives = true;
            add_pieces(side, type, carc_board_color(carc_game_board(side->game), owner), count);
        }
    add_zone(side, HAND, CARC_ZONE_HAND, seat, 88);
    add_zone(side, FACE_UP, CARC_ZONE_FRONT, seat, 88);
    if (carc_game_is_over(side->game)) add_categories(side, player);
}

static void add_table(panel *side, int unused) {
    carc_decision decision = {.size = sizeof decision};
    char prompt[LABEL_SIZE];
    bool is_over = carc_game_is_over(side->game);
    carc_game_decision(side->game, &decision);
    carc_say_prompt(side->page->translator, side->game, prompt, sizeof prompt);
    add_heading(side, is_over ? GAME_OVER : decision.turn ? TURN : SETTING_UP, decision.turn);
    if (!is_over) add_line(side, prompt, 220, false);
    int left = (int)(carc_game_zone(side->game, side->viewer, CARC_ZONE_BAG, CARC_NONE, NULL, 0) +
                     carc_game_zone(side->game, side->viewer, CARC_ZONE_PILE, CARC_NONE, NULL, 0));
    if (left) {
        box room = add_count(side, left, 2 * ICON);
        lc_draw_tile(side->page, CARC_NONE, 0, room.x, room.y, 2 * ICON * 100 / UNITS);
    }
    for (int type = 0; type < PIECE_TYPE_COUNT; type++)
        add_pieces(side, type, CARC_NONE, carc_game_bank_supply(side->game, type));
    add_zone(side, DRAWN, CARC_ZONE_DRAWN, CARC_NONE, 160);
    add_zone(side, ON_OFFER, CARC_ZONE_DISPLAY, CARC_NONE, 88);
    end_row(side);
    add_items(side, CARC_NONE);
}

/* Fills a card twice: first with the writer set aside, to learn how high the paper under it must be. */
static void add_card(panel *side, void (*fill)(panel *, int), int seat, bool is_deciding) {
    writer out = side->page->out;
    int top = side->y, height = 0;
    side->page->out = lc_writer(NULL, 0);
    for (int pass = 0; pass < 2; pass++) {
        side->y = top + PADDING;
        fill(side, seat);
        end_row(side);
        if (pass) break;
        height = side->y - GAP + PADDING - top;
        side->page->out = out;
        lc_draw_box(side->page, (box){0, top, PANEL_WIDTH, height}, 120,
                    is_deciding ? "fill='#fff' stroke='" INK "' stroke-width='44'"
                                : "fill='" PAPER "' stroke='#cdbf9c' stroke-width='14'");
    }
    lc_write(&side->page->out, "\n");
    side->y = top + height + 140;
}

int lc_draw_panel(canvas *page, const carc_game *game, int viewer) {
    panel side = {.page = page, .game = game, .viewer = viewer, .x = PADDING};
    add_card(&side, add_table, CARC_NONE, false);
    for (int seat = 0; seat < carc_game_player_count(game); seat++)
        add_card(&side, add_player, seat, seat == carc_game_decider(game));
    return side.y - 140;
}
