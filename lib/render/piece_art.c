/* Figures and tokens, and where they stand on a board. */
#include "render/canvas.h"

enum { FIGURE_SIZE = 165, COVER_SIZE = 150, FLOOR_HEIGHT = 66, TOWER_BASE = 90, MOST_FLOORS_DRAWN = 4 };

static const char *const color_fills[COLORS] = {"fill='#d8281e'", "fill='#1f5fc4'", "fill='#14803c'",
                                                "fill='#ffd21f'", "fill='#26262b'", "fill='#b4b8bf'"};

static const struct {
    int size;            /* On the board, in percent of a follower. */
    int emblem_y;        /* In percent of the radius. */
    const char *neutral; /* Its fill when nobody owns it. */
} looks[PIECE_TYPES] = {
    [CARC_PIECE_FOLLOWER] = {100, 12, "fill='#fff'"},  [CARC_PIECE_BIG_FOLLOWER] = {130, 12, "fill='#fff'"},
    [CARC_PIECE_BUILDER] = {95, 32, "fill='#fff'"},    [CARC_PIECE_PIG] = {90, 0, "fill='#f4b6c2'"},
    [CARC_PIECE_DRAGON] = {230, 20, "fill='#b81d1d'"}, [CARC_PIECE_FAIRY] = {90, 40, "fill='#fff'"},
    [CARC_PIECE_FLOOR] = {100, 0, "fill='#fff'"},      [CARC_PIECE_THE_COUNT] = {120, 40, "fill='#7b3fb0'"},
    [CARC_PIECE_BOAT] = {100, 32, "fill='#9a6535'"},   [CARC_PIECE_GOODS] = {75, 18, "fill='#cf9a5a'"},
    [CARC_PIECE_PAWN] = {110, 36, "fill='#fff'"},
};

static void draw_emblem(canvas *page, int color, int x, int y, int radius) {
    lc_draw_sprite(page, SPRITE_EMBLEM + color, x, y, radius, NULL);
}

void lc_draw_piece(canvas *page, int type, int color, int x, int y, int radius) {
    bool is_owned = color != CARC_NONE && type != CARC_PIECE_FLOOR;
    lc_draw_sprite(page, SPRITE_PIECE + type, x, y, radius,
                   is_owned ? color_fills[color] : looks[type].neutral);
    if (is_owned) draw_emblem(page, color, x, y + radius * looks[type].emblem_y / 100, radius * 32 / 100);
}

void lc_draw_child(canvas *page, int color, int x, int y, int radius) {
    lc_draw_sprite(page, SPRITE_CHILD, x, y, radius, color_fills[color]);
    draw_emblem(page, color, x, y + radius / 5, radius * 28 / 100);
}

void lc_draw_badge(canvas *page, int color, int x, int y, int radius) {
    lc_draw_sprite(page, SPRITE_DISC, x, y, radius, color_fills[color]);
    draw_emblem(page, color, x, y, radius * 58 / 100);
}

static carc_piece read_piece(const carc_board *board, int index) {
    carc_piece piece = {.size = sizeof piece};
    carc_board_piece(board, index, &piece);
    return piece;
}

static bool lay_out_square(layout *tile, const canvas *page, carc_square square) {
    if (!lc_lay_out(tile, page->set, square.tile)) return false;
    lc_find_places(tile);
    return true;
}

static place turned_place(const layout *tile, int spot, int covers, int rotation) {
    const place *found = covers != CARC_NONE && spot < CARC_SPOT_TILE ? lc_place_of(tile, spot, covers) : NULL;
    if (!found) found = lc_place_of_spot(tile, spot);
    place turned = found ? *found : *lc_place_of_spot(tile, CARC_SPOT_TILE);
    turned.at = lc_turn_point(turned.at, rotation);
    return turned;
}

/* The pieces that share one piece's place. */
typedef struct company {
    int floors;
    int figures;
    int rank; /* The piece's own, among the floors or the figures. */
} company;

static company company_of(const carc_board *board, int index) {
    carc_piece piece = read_piece(board, index);
    company found = {0, 0, 0};
    for (int i = 0; i < carc_board_piece_count(board); i++) {
        carc_piece other = read_piece(board, i);
        if (other.x != piece.x || other.y != piece.y || other.spot != piece.spot ||
            other.covers != piece.covers)
            continue;
        int *count = other.type == CARC_PIECE_FLOOR ? &found.floors : &found.figures;
        if (i == index) found.rank = *count;
        *count += other.type != CARC_PIECE_DRAGON;
    }
    return found;
}

static void draw_tower(canvas *page, int floors, int x, int y) {
    for (int floor = 0; floor < lc_min(floors, MOST_FLOORS_DRAWN); floor++)
        lc_draw_piece(page, CARC_PIECE_FLOOR, CARC_NONE, x, y + TOWER_BASE - floor * FLOOR_HEIGHT, 160);
    lc_draw_number(page, x + 130, y + 150, (text_style){.size = 200, .is_bold = true, .has_halo = true},
                   floors);
}

static void draw_standing(canvas *page, const carc_board *board, int index, const layout *tile,
                          carc_square square) {
    carc_piece piece = read_piece(board, index);
    company others = company_of(board, index);
    place spot =
        tile ? turned_place(tile, piece.spot, piece.covers, square.rotation) : (place){.at = {HALF, HALF}};
    int copies = carc_tileset_symbol_count(page->set, square.tile, piece.spot, piece.covers);
    if (piece.type == CARC_PIECE_DRAGON)
        spot.at = lc_point(HALF, HALF);
    else if (copies > 1 && others.rank < copies)
        spot = lc_copy_place(spot, others.rank, copies);
    else if (piece.type != CARC_PIECE_FLOOR)
        spot.at.x = (int16_t)(spot.at.x + (2 * others.rank + 1 - others.figures) *
                                              lc_min(95, 300 / lc_max(1, others.figures)));
    int x = piece.x * UNITS + spot.at.x, y = piece.y * UNITS + spot.at.y;
    if (piece.type == CARC_PIECE_FLOOR) {
        if (others.rank == 0) draw_tower(page, others.floors, x, y);
        return;
    }

    bool is_follower = piece.type == CARC_PIECE_FOLLOWER || piece.type == CARC_PIECE_BIG_FOLLOWER;
    int terrain = tile && piece.spot < tile->info.segment_count ? tile->segments[piece.spot].info.terrain
                                                                : CARC_TERRAIN_NONE;
    int size = FIGURE_SIZE * looks[piece.type].size / 100, color = carc_board_color(board, piece.owner);
    if (others.floors)
        y += TOWER_BASE + 30 - lc_min(others.floors, MOST_FLOORS_DRAWN) * FLOOR_HEIGHT - size * 85 / 100;
    if (piece.covers != CARC_NONE) {
        lc_draw_sprite(page, SPRITE_DISC, x, y, COVER_SIZE, "fill='" PAPER "'");
        size = COVER_SIZE * 3 / 4;
    }
    /* Farmers and fishers lie down, as at a table. */
    bool lies = is_follower && terrain != CARC_TERRAIN_NONE && carc_terrain_shape(terrain) == CARC_SHAPE_GROUND;
    lc_write(&page->out, "<g class='carc-piece'");
    if (lies) lc_print(&page->out, " transform='rotate(-90 %d %d)'", x, y);
    lc_write(&page->out, ">");
    lc_draw_piece(page,
                  piece.type == CARC_PIECE_FOLLOWER && terrain == CARC_TERRAIN_WATERWAY ? CARC_PIECE_BOAT
                                                                                        : piece.type,
                  color, x, y, size);
    lc_close_group(page);
}

/* Towers go under figures, and the dragon over all. */
static int piece_layer(int type) { return type == CARC_PIECE_FLOOR ? 0 : type == CARC_PIECE_DRAGON ? 2 : 1; }

void lc_draw_board_pieces(canvas *page, const carc_board *board) {
    layout tile;
    tile.tile = CARC_NONE;
    for (int layer = 0; layer < 3; layer++)
        for (int i = 0; i < carc_board_piece_count(board); i++) {
            carc_piece piece = read_piece(board, i);
            if (piece_layer(piece.type) != layer) continue;
            carc_square square = lc_read_square(board, piece.x, piece.y);
            bool has_tile =
                square.tile != CARC_NONE && (square.tile == tile.tile || lay_out_square(&tile, page, square));
            draw_standing(page, board, i, has_tile ? &tile : NULL, square);
        }
}

void lc_draw_spot(canvas *page, const carc_board *board, int x, int y, int spot) {
    layout tile;
    carc_square square = lc_read_square(board, x, y);
    if (!lay_out_square(&tile, page, square)) return;
    point at = turned_place(&tile, spot, CARC_NONE, square.rotation).at;
    lc_print(&page->out,
             "<circle class='carc-spot' cx='%d' cy='%d' r='85' fill='#fff' fill-opacity='.75' stroke='#c25e00' "
             "stroke-width='26'/>\n",
             x * UNITS + at.x, y * UNITS + at.y);
}
