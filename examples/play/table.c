/* All that is beside the board: seats, tiles, items and the menu. */
#include "../common/terminal.h"
#include "key.h"

#include <string.h>

enum { MOST_IN_A_ROW = 12, CARD_WIDTH = 14 };

/* Pictures of tiles side by side, each over its caption. */
typedef struct shelf {
    const screen *look;
    sketch cards[MOST_IN_A_ROW];
    char captions[MOST_IN_A_ROW][320];
    int count;
} shelf;

static int card_width(const shelf *row, int card) {
    int needed = (int)strlen(row->captions[card]) + 2;
    return needed > CARD_WIDTH ? needed : CARD_WIDTH;
}

static void print_cards(shelf *row) {
    for (int line = 0; row->count > 0 && line <= row->cards[0].height; line++) {
        int gap = 2;
        for (int i = 0; i < row->count; i++) {
            const sketch *card = &row->cards[i];
            printf("%*s", gap, "");
            if (line < card->height) print_keyed(row->look, card->cells[line], card->width);
            gap = card_width(row, i) - (line < card->height ? card->width : say("%s", row->captions[i]));
        }
        putchar('\n');
    }
    row->count = 0;
}

static void print_shelf(shelf *row) {
    print_cards(row);
    print_key(row->look, "Key:");
}

static void shelve(shelf *row, sketch card, const char *caption) {
    char marks[128];
    spell_marks(&card, marks, sizeof marks);
    int width = CARD_WIDTH + (int)(strlen(caption) + strlen(marks));
    for (int i = 0; i < row->count; i++) width += card_width(row, i);
    if (row->count == MOST_IN_A_ROW || width > screen_width()) print_cards(row);
    row->cards[row->count] = card;
    snprintf(row->captions[row->count++], sizeof *row->captions, "%s%s", caption, marks);
}

static const carc_tileset *tiles_of(const carc_game *game) { return carc_rules_tileset(carc_game_rules(game)); }

static const char *tile_name(const carc_game *game, int32_t tile) {
    carc_tile_info info = {.size = sizeof info, .name = own_words("hidden")};
    carc_tileset_tile(tiles_of(game), tile, &info, NULL);
    return info.name;
}

static void show_counts(const screen *look, const carc_game *game, const int32_t *counts, size_t kinds) {
    shelf row = {.look = look};
    for (int32_t tile = 0; tile < (int32_t)kinds; tile++) {
        char caption[sizeof *row.captions];
        if (counts[tile] == 0) continue;
        snprintf(caption, sizeof caption, counts[tile] > 1 ? "%s x%d" : "%s", tile_name(game, tile),
                 counts[tile]);
        shelve(&row, sketch_tile(tiles_of(game), tile, 0, look->is_large), caption);
    }
    print_shelf(&row);
}

static int sum(const int32_t *counts, size_t kinds) {
    int total = 0;
    for (size_t i = 0; i < kinds; i++) total += counts[i];
    return total;
}

void show_unseen(const screen *look, const carc_game *game) {
    int32_t counts[CARC_MAX_TILES];
    size_t kinds = carc_game_unseen(game, look->viewer, counts, CARC_MAX_TILES);
    say_line(own_words("Tiles that you have not seen: %d"), sum(counts, kinds));
    forget_key();
    show_counts(look, game, counts, kinds);
}

void show_fitting(const screen *look, const carc_game *game, int32_t x, int32_t y) {
    int32_t counts[CARC_MAX_TILES];
    size_t kinds = carc_game_remaining_fitting(game, look->viewer, x, y, counts, CARC_MAX_TILES);
    say_line(own_words("Remaining tiles that fit at %d,%d: %d"), x, y, sum(counts, kinds));
    show_counts(look, game, counts, kinds);
}

static void show_zone(const screen *look, const carc_game *game, int32_t zone, int32_t seat) {
    int32_t tiles[CARC_MAX_TILES], counts[CARC_MAX_TILES] = {0};
    size_t count = carc_game_zone(game, look->viewer, zone, seat, tiles, CARC_MAX_TILES), hidden = 0;
    if (count == 0) return;
    for (size_t i = 0; i < count; i++) {
        if (tiles[i] == CARC_NONE)
            hidden++;
        else
            counts[tiles[i]]++;
    }
    if (seat == CARC_NONE)
        say("%s", own_words(zone == CARC_ZONE_DRAWN ? "The tile in play:" : "On offer:"));
    else
        say(zone == CARC_ZONE_HAND ? own_words("The hand of %s:") : own_words("In front of %s:"),
            seat_words(game, seat).text);
    if (hidden) say(own_words(" %zu hidden"), hidden);
    if (count == 1 && !hidden) say(" %s", tile_words(game, tiles[0], 0).text);
    putchar('\n');
    show_counts(look, game, counts, CARC_MAX_TILES);
}

/* A sketch has one digit for all of a seat's figures, and no room for a crowd, so words say the rest. */
static void list_pieces(const carc_board *board, int32_t seat) {
    for (int32_t i = 0; i < carc_board_piece_count(board); i++) {
        carc_piece piece = {.size = sizeof piece};
        carc_board_piece(board, i, &piece);
        const char *mark = carc_name(CARC_TOPIC_SYMBOL, piece.spot - CARC_SPOT_MARK);
        if (piece.owner != seat || (piece.type == CARC_PIECE_FOLLOWER && !mark)) continue;
        say(",");
        say(own_words(" %s at %d,%d"), name_words(CARC_TOPIC_PIECE, piece.type).text, piece.x, piece.y);
        if (mark) say(" (%s)", name_words(CARC_TOPIC_SYMBOL, piece.spot - CARC_SPOT_MARK).text);
    }
}

/* Where each piece that has no owner stands, with those alike counted together. The ends of a link say
 * nothing in a list. */
static void show_neutral_pieces(const carc_board *board) {
    int column = 0;
    for (int32_t i = 0; i < carc_board_piece_count(board); i++) {
        carc_piece piece = {.size = sizeof piece}, other = piece;
        int alike = 0, earlier = 0;
        carc_piece_info type = {.size = sizeof type};
        carc_board_piece(board, i, &piece);
        carc_piece_describe(piece.type, &type, NULL);
        if (type.traits & CARC_TRAIT_LINKS_ON_TILE) continue;
        for (int32_t j = 0; piece.owner == CARC_NONE && carc_board_piece(board, j, &other) == CARC_OK; j++)
            if (memcmp(&piece, &other, sizeof piece) == 0) alike++, earlier += j < i;
        if (!alike || earlier) continue;
        if (column && column + 3 * CARD_WIDTH >= screen_width()) column = printf("\n   ");
        column += say("%s ", column ? "" : own_words("On the board:"));
        column +=
            say(own_words(" %s at %d,%d"), name_words(CARC_TOPIC_PIECE, piece.type).text, piece.x, piece.y);
        if (piece.spot >= CARC_SPOT_MARK)
            column += say(" (%s)", name_words(CARC_TOPIC_SYMBOL, piece.spot - CARC_SPOT_MARK).text);
        if (alike > 1) column += say(" x%d", alike);
    }
    if (column) putchar('\n');
}

static void show_seat(const screen *look, const carc_game *game, int32_t seat) {
    const carc_player *player = carc_game_player(game, seat);
    const cell figure = seat_cell(seat, carc_player_color(player));
    words name;
    print_cells(&figure, 1, look->has_color);
    say(own_words(" %s (%s): %d points"), seat_words(game, seat).text,
        name_words(CARC_TOPIC_COLOR, carc_player_color(player)).text, carc_player_score(player));
    if (carc_game_resigned(game) >> seat & 1) say("%s", own_words(", resigned"));
    for (int32_t piece = 0; carc_say_name(language(), CARC_TOPIC_PIECE, piece, name.text, sizeof name.text);
         piece++) {
        if (carc_player_supply(player, piece)) say(", %s x%d", name.text, carc_player_supply(player, piece));
        for (int32_t owner = 0; owner < carc_game_player_count(game); owner++)
            if (carc_player_captives(player, owner, piece))
                say(own_words(", holds %s's %s x%d"), seat_words(game, owner).text, name.text,
                    carc_player_captives(player, owner, piece));
    }
    for (int32_t counter = 0;
         carc_say_counter(language(), carc_game_rules(game), counter, name.text, sizeof name.text); counter++)
        if (carc_player_counter(player, counter))
            say(", %s x%d", name.text, carc_player_counter(player, counter));
    list_pieces(carc_game_board(game), seat);
    putchar('\n');
}

static void show_items(const carc_game *game) {
    for (int32_t i = 0; i < carc_game_item_count(game); i++) {
        carc_item item = {.size = sizeof item};
        carc_game_item(game, i, &item);
        if (item.is_hidden && item.has_square) continue;
        words said;
        carc_say_item(language(), game, i, said.text, sizeof said.text);
        say_line("  %s", said.text);
    }
}

void show_table(const screen *look, const carc_game *game) {
    int32_t seats = carc_game_player_count(game);
    for (int32_t seat = 0; seat < seats; seat++) show_seat(look, game, seat);
    show_neutral_pieces(carc_game_board(game));
    show_items(game);
    say(own_words("Tiles to draw: %zu."),
        carc_game_zone(game, look->viewer, CARC_ZONE_BAG, CARC_NONE, NULL, 0) +
            carc_game_zone(game, look->viewer, CARC_ZONE_PILE, CARC_NONE, NULL, 0));
    int64_t seconds = carc_game_time(game);
    if (seconds != CARC_NONE) say(own_words(" Time used: %d:%02d."), (int)(seconds / 60), (int)(seconds % 60));
    putchar('\n');
    for (int32_t seat = 0; seat < seats; seat++) {
        show_zone(look, game, CARC_ZONE_FRONT, seat);
        show_zone(look, game, CARC_ZONE_HAND, seat);
    }
    show_zone(look, game, CARC_ZONE_DISPLAY, CARC_NONE);
    show_zone(look, game, CARC_ZONE_DRAWN, CARC_NONE);
}

static void show_rotations(const screen *look, const carc_game *game, const menu *offered) {
    shelf row = {.look = look};
    for (const choice *next = offered->choices; next < offered->choices + offered->count; next++) {
        char caption[16];
        if (!(next->info.fields & CARC_FIELD_ROTATION)) continue;
        snprintf(caption, sizeof caption, "    [%d]", next->entry);
        shelve(&row,
               sketch_tile(tiles_of(game), next->info.is_face_down ? CARC_NONE : next->info.tile,
                           next->info.rotation, true),
               caption);
    }
    print_shelf(&row);
}

/* The tile that the first spot is on, with each entry's number on its spot. Only one digit has room. */
static void show_spots(const screen *look, const carc_game *game, const menu *offered) {
    carc_square square = {.size = sizeof square, .tile = CARC_NONE};
    shelf row = {.look = look};
    uint64_t numbered = 0;
    for (const choice *next = offered->choices; next < offered->choices + offered->count && next->entry <= 9;
         next++) {
        const carc_action_info *info = &next->info;
        if (!(info->fields & CARC_FIELD_SPOT) || !(info->fields & CARC_FIELD_SQUARE)) continue;
        if (row.count == 0) {
            char caption[32];
            carc_board_square(carc_game_board(game), info->x, info->y, &square);
            snprintf(caption, sizeof caption, own_words("at %d,%d"), info->x, info->y);
            shelve(&row, sketch_tile(tiles_of(game), square.tile, square.rotation, true), caption);
        }
        if (info->x != square.x || info->y != square.y || numbered >> info->spot & 1) continue;
        numbered |= UINT64_C(1) << info->spot;
        sketch_number(&row.cards[0], info->spot, next->entry);
    }
    print_shelf(&row);
}

/* A preview stops short of any draw, so it tells the decider nothing secret. */
static void print_action(const carc_game *game, const choice *one) {
    carc_preview preview = {.size = sizeof preview};
    say("%3d  %s", one->entry, action_words(game, one->action).text);
    if (carc_game_preview(game, one->action, &preview) == CARC_OK && preview.points[carc_game_decider(game)])
        say(" (%+d)", preview.points[carc_game_decider(game)]);
    putchar('\n');
}

static void print_group(const carc_game *game, const choice *first) {
    if (first->info.type == CARC_ACTION_LAY)
        say("%s: %s", tile_name(game, first->info.tile), tile_words(game, first->info.tile, 0).text);
    else
        say(own_words("%s, or the like"), action_words(game, first->action).text);
}

static void print_squares(const carc_game *game, const menu *offered) {
    int column = 0;
    for (int entry = 1; entry <= offered->entries; entry++) {
        size_t count;
        const choice *first = menu_entry(offered, entry, &count);
        if (!(first->info.fields & CARC_FIELD_SQUARE)) continue;
        if (column == 0) say("  "), print_group(game, first);
        if (column == 0 || column + 2 * CARD_WIDTH > screen_width()) column = printf("\n");
        int used = printf("%4d) %d,%d", entry, first->info.x, first->info.y);
        column += used + printf("%*s", used < 12 ? 12 - used : 0, "");
    }
    putchar('\n');
}

void show_menu(const screen *look, const carc_game *game, const menu *offered) {
    if (offered->level == BY_SQUARE) print_squares(game, offered);
    if (offered->level == BY_ACTION) {
        show_rotations(look, game, offered);
        show_spots(look, game, offered);
    }
    for (int entry = 1; entry <= offered->entries; entry++) {
        size_t count;
        const choice *first = menu_entry(offered, entry, &count);
        if (offered->level == BY_SQUARE && first->info.fields & CARC_FIELD_SQUARE) continue;
        if (count == 1) {
            print_action(game, first);
            continue;
        }
        say("%3d  ", entry);
        print_group(game, first);
        say_line(own_words(" ... (%zu ways)"), count);
    }
}
