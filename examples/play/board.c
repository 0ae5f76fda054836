#define _DEFAULT_SOURCE

#include "../common/terminal.h"
#include "key.h"

#include <limits.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MARGIN = 5, WIDTH_IN_A_FILE = 160, MOST_COLUMNS = 48 };

static const char KEY_HEADING[] = "Key: digits are seats' figures";

int screen_width(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : WIDTH_IN_A_FILE;
}

/* Whether the tiles have reached a square that no remaining tile could fill. */
static bool is_dead(const screen *look, const carc_game *game, int32_t x, int32_t y) {
    int32_t counts[CARC_MAX_TILES];
    carc_square square = {.size = sizeof square};
    carc_board_square(carc_game_board(game), x, y, &square);
    if (!square.is_frontier || carc_game_is_over(game)) return false;
    size_t kinds = carc_game_remaining_fitting(game, look->viewer, x, y, counts, CARC_MAX_TILES);
    while (kinds > 0 && counts[kinds - 1] == 0) kinds--;
    return kinds == 0;
}

static void include(carc_bounds *area, int32_t x, int32_t y) {
    if (x < area->min_x) area->min_x = x;
    if (y < area->min_y) area->min_y = y;
    if (x > area->max_x) area->max_x = x;
    if (y > area->max_y) area->max_y = y;
}

/* The laid tiles, the dead squares and those on offer; of a map, what is beside them. */
static carc_bounds area_to_show(const screen *look, const carc_game *game, const menu *offered) {
    const carc_board *board = carc_game_board(game);
    carc_bounds whole = {.size = sizeof whole}, area = {sizeof area, INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    carc_square square = {.size = sizeof square};
    bool has_map = false;
    carc_board_bounds(board, &whole);
    for (int32_t y = whole.min_y; y <= whole.max_y; y++)
        for (int32_t x = whole.min_x; x <= whole.max_x; x++) {
            carc_board_square(board, x, y, &square);
            has_map |= square.kind != CARC_SQUARE_PLAIN;
            if (look->shows_whole_map || (square.tile != CARC_NONE && !square.is_printed)) include(&area, x, y);
        }
    for (int32_t y = whole.min_y - 1; y <= whole.max_y + 1; y++)
        for (int32_t x = whole.min_x - 1; x <= whole.max_x + 1; x++)
            if (is_dead(look, game, x, y)) include(&area, x, y);
    for (size_t i = 0; i < offered->count; i++)
        if (offered->choices[i].info.fields & CARC_FIELD_SQUARE)
            include(&area, offered->choices[i].info.x, offered->choices[i].info.y);
    if (area.min_x > area.max_x) return whole;
    int32_t border = has_map && !look->shows_whole_map;
    return (carc_bounds){sizeof area, area.min_x - border, area.min_y - border, area.max_x + border,
                         area.max_y + border};
}

static void print_columns(const carc_bounds *area, int width) {
    printf("%*d", MARGIN + width / 2 + 1, area->min_x);
    for (int32_t x = area->min_x + 1; x <= area->max_x; x++) printf("%*d", width, x);
    putchar('\n');
}

static void print_row(const screen *look, const carc_game *game, const menu *offered, const carc_bounds *area,
                      int32_t y) {
    int height = look->is_large ? LARGE_HEIGHT : SMALL_HEIGHT;
    sketch squares[MOST_COLUMNS], *end = squares;
    for (int32_t x = area->min_x; x <= area->max_x; x++)
        *end++ =
            sketch_square(game, x, y, menu_entry_at(offered, x, y), is_dead(look, game, x, y), look->is_large);
    for (int row = 0; row < height; row++) {
        if (row == height / 2)
            printf("%*d ", MARGIN - 1, y);
        else
            printf("%*s", MARGIN, "");
        for (const sketch *drawn = squares; drawn < end; drawn++)
            print_keyed(look, drawn->cells[row], drawn->width);
        putchar('\n');
    }
}

static void print_marks(const carc_game *game, const carc_bounds *area) {
    int column = 0;
    for (int32_t y = area->min_y; y <= area->max_y; y++)
        for (int32_t x = area->min_x; x <= area->max_x; x++) {
            char marks[128];
            carc_square square = {.size = sizeof square, .tile = CARC_NONE};
            carc_board_square(carc_game_board(game), x, y, &square);
            const sketch tile = {.tiles = carc_rules_tileset(carc_game_rules(game)),
                                 .tile = square.tile,
                                 .rotation = square.rotation};
            if (!spell_marks(&tile, marks, sizeof marks)) continue;
            if (column == 0) column = say("%s", own_words("Marks:"));
            if (column + 14 + (int)strlen(marks) >= screen_width()) column = printf("\n   ");
            column += say(own_words(" %s at %d,%d"), marks, x, y);
        }
    if (column) putchar('\n');
}

void show_board(const screen *look, const carc_game *game, const menu *offered) {
    const carc_bounds wanted = area_to_show(look, game, offered);
    carc_bounds area = wanted;
    int width = look->is_large ? LARGE_WIDTH : SMALL_WIDTH, room = (screen_width() - MARGIN) / width;
    if (room > MOST_COLUMNS) room = MOST_COLUMNS;
    while (area.max_x > area.min_x && area.max_x - area.min_x >= room) {
        if (look->focus_x - area.min_x > area.max_x - look->focus_x)
            area.min_x++;
        else
            area.max_x--;
    }
    forget_key();
    putchar('\n');
    print_columns(&area, width);
    for (int32_t y = area.min_y; y <= area.max_y; y++) print_row(look, game, offered, &area, y);
    print_columns(&area, width);
    if (area.min_x != wanted.min_x || area.max_x != wanted.max_x)
        say_line(own_words("The board runs from column %d to %d: \"board X\" shows column X."), wanted.min_x,
                 wanted.max_x);
    print_key(look, KEY_HEADING);
    print_marks(game, &area);
}

static void describe_feature(const carc_game *game, const carc_feature *feature) {
    say(feature->tile_count == 1 ? own_words("  %s: %s, %d tile, worth %d now")
                                 : own_words("  %s: %s, %d tiles, worth %d now"),
        name_words(CARC_TOPIC_TERRAIN, feature->terrain).text,
        own_words(feature->is_complete ? "complete" : "open"), feature->tile_count, feature->value);
    if (feature->completed_value != feature->value)
        say(own_words(" and %d if completed"), feature->completed_value);
    for (int32_t seat = 0; seat < carc_game_player_count(game); seat++)
        if (feature->owners >> seat & 1) say(own_words(", held by %s"), seat_words(game, seat).text);
    putchar('\n');
}

void show_square(const screen *look, const carc_game *game, int32_t x, int32_t y) {
    const carc_board *board = carc_game_board(game);
    carc_square square = {.size = sizeof square, .tile = CARC_NONE, .name = ""};
    carc_tile_info tile = {.size = sizeof tile, .name = own_words("no tile")};
    carc_board_square(board, x, y, &square);
    carc_tileset_tile(carc_rules_tileset(carc_game_rules(game)), square.tile, &tile, NULL);
    screen close = *look;
    close.is_large = true;
    const carc_bounds around = {sizeof around, x - 1, y - 1, x + 1, y + 1};
    forget_key();
    print_columns(&around, LARGE_WIDTH);
    for (int32_t row = y - 1; row <= y + 1; row++) print_row(&close, game, &(menu){0}, &around, row);
    print_key(look, KEY_HEADING);
    print_marks(game, &around);
    say_line("%d,%d: %s%s%s", x, y, tile.name, *square.name ? own_words(", at ") : "", square.name);
    if (square.tile != CARC_NONE) say_line("  %s", tile_words(game, square.tile, square.rotation).text);
    if (square.is_frontier && !carc_game_is_over(game)) show_fitting(look, game, x, y);
    for (int32_t segment = 0; segment < tile.segment_count; segment++) {
        carc_feature feature = {.size = sizeof feature};
        if (carc_board_feature(board, x, y, segment, &feature) == CARC_OK) describe_feature(game, &feature);
    }
}
