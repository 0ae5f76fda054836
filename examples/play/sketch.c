#include "sketch.h"

#include "key.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

enum { BLACK = 16, WHITE = 231, GRAY = 244, HIGHLIGHT = 213, ONE_STEP_GREENER = 6, PORTS = 12 };

/* Which port each cell belongs to: A to L on the rim, a to l inside. 0 to 3 are the corners before ports 0, 3,
 * 6 and 9, and + is the centre. */
static const char *const SMALL_PLAN[] = {"0AABCC1", "KKk+eEE", "3IIHGG2"};
static const char *const LARGE_PLAN[] = {"00AAABCCC11", "LL00abc11DD", "KKkkk+eeeEE", "JJ33ihg22FF",
                                         "33IIIHGGG22"};

/* A path has a glyph for each direction: upright, level, and the centre. */
static const struct look {
    const char *glyphs;
    uint8_t ink, paper;
    bool is_aside; /* A site that leaves the centre to the paths. */
} TERRAINS[] = {
    [CARC_TERRAIN_NONE] = {" ", 0, 0},
    [CARC_TERRAIN_FIELD] = {".", 71, 107},
    [CARC_TERRAIN_ROAD] = {"|-+", BLACK, 230},
    [CARC_TERRAIN_CITY] = {"#", 130, 173},
    [CARC_TERRAIN_CLOISTER] = {"A", WHITE, 124},
    [CARC_TERRAIN_RIVER] = {"~~~", WHITE, 32},
    [CARC_TERRAIN_WATERWAY] = {":=+", WHITE, 32},
    [CARC_TERRAIN_MOUNTAIN] = {"^", WHITE, 242},
    [CARC_TERRAIN_SEA] = {".", 31, 38},
    [CARC_TERRAIN_WALKWAY] = {"|-+", BLACK, 180},
    [CARC_TERRAIN_ISLAND] = {"#", 178, 221},
    [CARC_TERRAIN_MARKET] = {"M", WHITE, 124},
    [CARC_TERRAIN_GARDEN] = {"%", 198, 194, true},
    [CARC_TERRAIN_HUT] = {"\"", WHITE, 94},
};

static struct look look_of(int32_t terrain) {
    return terrain < COUNT_OF(TERRAINS) && TERRAINS[terrain].glyphs ? TERRAINS[terrain]
                                                                    : (struct look){.glyphs = "?"};
}

static carc_segment_info segment_of(const sketch *drawn, int32_t segment) {
    carc_segment_info info = {.size = sizeof info};
    carc_tileset_segment(drawn->tiles, drawn->tile, segment, &info, NULL);
    info.ports = (info.ports << 3 * drawn->rotation | info.ports >> (PORTS - 3 * drawn->rotation)) & 0xFFF;
    return info;
}

static cell terrain_cell(int32_t terrain, int32_t segment, int direction) {
    struct look look = look_of(terrain);
    return (cell){look.glyphs[look.glyphs[1] ? direction : 0],
                  look.ink,
                  look.paper,
                  (int8_t)segment,
                  false,
                  terrain == CARC_TERRAIN_NONE ? NULL : carc_name(CARC_TOPIC_TERRAIN, terrain)};
}

static bool joins_opposite_sides(uint32_t ports) {
    return (ports & 0x007 && ports & 0x1C0) || (ports & 0x038 && ports & 0xE00);
}

/* Whether a segment other than the ground fills a cell of the plan. */
static bool covers(const carc_segment_info *part, char role) {
    int32_t shape = carc_terrain_shape(part->terrain);
    if (shape == CARC_SHAPE_SITE && part->symbols >> CARC_SYMBOL_ABBEY & 1) return true;
    if (shape == CARC_SHAPE_SITE) return role == '+' && !look_of(part->terrain).is_aside;
    if (role >= 'A' && role <= 'L') return part->ports >> (role - 'A') & 1;
    if (role >= '0' && role <= '3')
        return part->ports >> 3 * (role - '0') & 1 && part->ports >> (3 * (role - '0') + PORTS - 1) % PORTS & 1;
    if (shape == CARC_SHAPE_REGION && !joins_opposite_sides(part->ports)) return role == '+' && !part->ports;
    return role == '+' || part->ports >> (role - 'a') & 1;
}

/* Lower for a ground segment with a port nearer to the cell. */
static int ground_distance(uint32_t ports, char role) {
    int half_port = role == '+'   ? 0
                    : role <= '3' ? 6 * (role - '0') - 1
                                  : 2 * ((role | ' ') - 'a'),
        least = PORTS + 1;
    for (int port = 0; port < PORTS; port++) {
        int apart = (2 * port - half_port + 2 * PORTS) % (2 * PORTS);
        if (apart > PORTS) apart = 2 * PORTS - apart;
        if (ports >> port & 1 && apart < least) least = apart;
    }
    return least;
}

static cell plan_cell(const sketch *drawn, int32_t segments, char role) {
    cell best = terrain_cell(CARC_TERRAIN_NONE, CARC_NONE, 0);
    int best_rank = INT_MIN, direction = role == '+' ? 2 : strchr("BbHh", role) ? 0 : 1;
    for (int32_t segment = 0; segment < segments; segment++) {
        carc_segment_info part = segment_of(drawn, segment);
        int32_t shape = carc_terrain_shape(part.terrain);
        if (shape != CARC_SHAPE_GROUND && !covers(&part, role)) continue;
        int rank = shape == CARC_SHAPE_GROUND ? -ground_distance(part.ports, role)
                   : shape == CARC_SHAPE_PATH ? 1
                                              : 1 + shape;
        if (part.symbols >> CARC_SYMBOL_BRIDGE & 1 && shape == CARC_SHAPE_PATH) rank = INT_MAX;
        if (rank <= best_rank) continue;
        best_rank = rank;
        /* A straight path runs through the centre; any other bends or ends there. */
        bool is_straight = role == '+' && (part.ports == 0x082 || part.ports == 0x410);
        best = terrain_cell(part.terrain, segment, is_straight ? part.ports == 0x410 : direction);
    }
    return best;
}

static bool is_ground(const sketch *drawn, const cell *at) {
    return carc_terrain_shape(segment_of(drawn, at->segment).terrain) == CARC_SHAPE_GROUND;
}

static bool is_middle_of_side(const sketch *drawn, int row, int column) {
    if (row == drawn->height / 2) return column == 0 || column == drawn->width - 1;
    return column == drawn->width / 2 && (row == 0 || row == drawn->height - 1);
}

/* The free cell nearest to an anchor, within the segment if it has one free. CARC_NONE asks for any ground. */
static cell *cell_near(sketch *drawn, int32_t spot, const carc_anchor *anchor) {
    cell *best = &drawn->cells[drawn->height / 2][drawn->width / 2];
    int least = INT_MAX;
    for (int row = 0; row < drawn->height; row++)
        for (int column = 0; column < drawn->width; column++) {
            cell *at = &drawn->cells[row][column];
            int dx = (2 * column + 1) * CARC_TILE_UNITS / (2 * drawn->width) - anchor->x;
            int dy = (2 * row + 1) * CARC_TILE_UNITS / (2 * drawn->height) - anchor->y;
            bool is_outside =
                spot == CARC_NONE ? !is_ground(drawn, at) : spot < CARC_SPOT_TILE && at->segment != spot;
            /* What is on no segment leaves the ends of the paths in view. */
            is_outside |=
                spot >= CARC_SPOT_TILE && is_middle_of_side(drawn, row, column) && !is_ground(drawn, at);
            int cost = dx * dx + dy * dy + is_outside * 2 * CARC_TILE_UNITS * CARC_TILE_UNITS;
            if (at->is_taken || cost >= least) continue;
            least = cost;
            best = at;
        }
    return best;
}

static cell *cell_of_spot(sketch *drawn, int32_t spot) {
    carc_anchor anchor = {sizeof anchor, CARC_TILE_UNITS / 2, CARC_TILE_UNITS / 2, 0};
    carc_tileset_spot_anchor(drawn->tiles, drawn->tile, drawn->rotation, spot, &anchor, NULL);
    return cell_near(drawn, spot, &anchor);
}

static void draw_symbol(cell *at, int32_t symbol) {
    *at = (cell){glyph_for(CARC_TOPIC_SYMBOL, symbol), BLACK, at->paper, at->segment, true,
                 carc_name(CARC_TOPIC_SYMBOL, symbol)};
}

static void draw_symbols(sketch *drawn, const carc_tile_info *info) {
    for (int32_t symbol = 0; carc_name(CARC_TOPIC_SYMBOL, symbol); symbol++) {
        if (info->marks >> symbol & 1) draw_symbol(cell_of_spot(drawn, CARC_SPOT_MARK + symbol), symbol);
        for (int32_t segment = 0; segment < info->segment_count; segment++)
            for (int32_t left = carc_tileset_symbol_count(drawn->tiles, drawn->tile, segment, symbol); left > 0;
                 left--) {
                carc_anchor anchor = {.size = sizeof anchor};
                carc_tileset_symbol_anchor(drawn->tiles, drawn->tile, drawn->rotation, segment, symbol, &anchor,
                                           NULL);
                draw_symbol(cell_near(drawn, segment, &anchor), symbol);
            }
    }
}

static sketch filled(cell with, bool is_large) {
    sketch drawn = {.width = is_large ? LARGE_WIDTH : SMALL_WIDTH,
                    .height = is_large ? LARGE_HEIGHT : SMALL_HEIGHT};
    for (int row = 0; row < drawn.height; row++)
        for (int column = 0; column < drawn.width; column++) drawn.cells[row][column] = with;
    return drawn;
}

/* A site spreads over the ground beside the centre, so that a figure on it does not hide it. */
static void widen_site(sketch *drawn) {
    cell *centre = &drawn->cells[drawn->height / 2][drawn->width / 2];
    if (centre->segment == CARC_NONE ||
        carc_terrain_shape(segment_of(drawn, centre->segment).terrain) != CARC_SHAPE_SITE)
        return;
    for (cell *beside = centre - 1; beside <= centre + 1; beside += 2)
        if (is_ground(drawn, beside)) *beside = *centre;
}

static void draw_sites_aside(sketch *drawn, int32_t segments) {
    for (int32_t segment = 0; segment < segments; segment++) {
        int32_t terrain = segment_of(drawn, segment).terrain;
        carc_anchor anchor = {.size = sizeof anchor};
        if (!look_of(terrain).is_aside) continue;
        carc_tileset_spot_anchor(drawn->tiles, drawn->tile, drawn->rotation, segment, &anchor, NULL);
        *cell_near(drawn, CARC_NONE, &anchor) = terrain_cell(terrain, segment, 0);
    }
}

sketch sketch_tile(const carc_tileset *tiles, int32_t tile, int32_t rotation, bool is_large) {
    sketch drawn = filled((cell){.glyph = '/', .ink = GRAY}, is_large);
    carc_tile_info info = {.size = sizeof info};
    if (carc_tileset_tile(tiles, tile, &info, NULL) != CARC_OK) return drawn;
    drawn.tiles = tiles;
    drawn.tile = tile;
    drawn.rotation = rotation;
    for (int row = 0; row < drawn.height; row++)
        for (int column = 0; column < drawn.width; column++)
            drawn.cells[row][column] =
                plan_cell(&drawn, info.segment_count, (is_large ? LARGE_PLAN : SMALL_PLAN)[row][column]);
    widen_site(&drawn);
    draw_sites_aside(&drawn, info.segment_count);
    draw_symbols(&drawn, &info);
    return drawn;
}

static const char *turned(const char *direction, int32_t rotation) {
    static const char *const COMPASS[] = {"north", "north-east", "east", "south-east",
                                          "south", "south-west", "west", "north-west"};
    for (int i = 0; i < COUNT_OF(COMPASS); i++)
        if (strcmp(COMPASS[i], direction) == 0) return COMPASS[(i + 2 * rotation) % COUNT_OF(COMPASS)];
    return direction;
}

bool spell_marks(const sketch *drawn, char *text, size_t capacity) {
    size_t length = 0;
    *text = '\0';
    for (int32_t symbol = 0; carc_name(CARC_TOPIC_SYMBOL, symbol) && length < capacity; symbol++) {
        const char *word = carc_tileset_mark_choice(drawn->tiles, drawn->tile, symbol);
        if (!word) continue;
        /* A flight turns with its tile, and so does a rose that names no quadrant. */
        bool faces = strcmp(word, "centre") == 0;
        length += (size_t)snprintf(
            text + length, capacity - length, " %s %s%s%s", name_words(CARC_TOPIC_SYMBOL, symbol).text,
            vocabulary_words(symbol == CARC_SYMBOL_FLIER ? turned(word, drawn->rotation) : word).text,
            faces ? own_words(" facing ") : "", faces ? own_words(turned("north", drawn->rotation)) : "");
    }
    return length > 0;
}

cell seat_cell(int32_t seat, int32_t color) {
    static const uint8_t PAPERS[] = {160, 21, 22, 226, BLACK, 250};
    bool is_light = color == CARC_COLOR_YELLOW || color == CARC_COLOR_GRAY;
    return (cell){
        (char)('1' + seat), is_light ? BLACK : WHITE, PAPERS[color % COUNT_OF(PAPERS)], CARC_NONE, true, NULL};
}

/* A seat's digit stands for what holds something for it. Its other tokens keep their glyph, in its colour. */
static cell piece_cell(const carc_board *board, const carc_piece *piece) {
    carc_piece_info type = {.size = sizeof type};
    carc_piece_describe(piece->type, &type, NULL);
    cell own = piece->owner == CARC_NONE
                   ? (cell){.ink = WHITE, .paper = 90, .segment = CARC_NONE, .is_taken = true}
                   : seat_cell(piece->owner, carc_board_color(board, piece->owner));
    if (piece->owner != CARC_NONE && (type.traits & CARC_TRAIT_FIGURE || piece->covers != CARC_NONE))
        return own;
    own.glyph = glyph_for(CARC_TOPIC_PIECE, piece->type);
    own.meaning = carc_name(CARC_TOPIC_PIECE, piece->type);
    return own;
}

static void draw_pieces(sketch *drawn, const carc_board *board, int32_t x, int32_t y) {
    carc_piece piece = {.size = sizeof piece};
    for (int32_t i = 0; i < carc_board_piece_count(board); i++) {
        carc_board_piece(board, i, &piece);
        if (piece.x == x && piece.y == y) *cell_of_spot(drawn, piece.spot) = piece_cell(board, &piece);
    }
}

static void write_centred(sketch *drawn, int row, const char *text, cell style) {
    int length = (int)strlen(text), start = (drawn->width - length) / 2;
    for (int i = 0; i < length && start >= 0; i++) {
        style.glyph = text[i];
        drawn->cells[row][start + i] = style;
    }
}

static sketch sketch_empty(const carc_square *square, int number, bool is_dead, bool is_large) {
    const char *kind = carc_name(CARC_TOPIC_SQUARE, square->kind);
    bool is_barred = square->kind == CARC_SQUARE_BARRED;
    sketch drawn =
        filled(is_barred ? (cell){.glyph = '\'', .ink = 24, .meaning = kind} : (cell){.glyph = ' '}, is_large);
    if (!is_barred && square->kind != CARC_SQUARE_PLAIN)
        write_centred(&drawn, 0, own_words(kind), (cell){.ink = GRAY});
    char text[16];
    snprintf(text, sizeof text, "[%d]", number);
    if (is_dead)
        write_centred(&drawn, drawn.height / 2, "xxx",
                      (cell){.ink = GRAY, .meaning = "no remaining tile fits"});
    if (number) write_centred(&drawn, drawn.height / 2, text, (cell){.ink = HIGHLIGHT});
    return drawn;
}

/* Every other square has another ground, as on a chessboard, to show where tiles end. */
static void shade(sketch *drawn) {
    for (int row = 0; row < drawn->height; row++)
        for (cell *at = drawn->cells[row]; at < drawn->cells[row] + drawn->width; at++) {
            if (at->glyph != '.') continue;
            at->glyph = ',';
            at->paper += ONE_STEP_GREENER;
        }
}

sketch sketch_square(const carc_game *game, int32_t x, int32_t y, int number, bool is_dead, bool is_large) {
    const carc_board *board = carc_game_board(game);
    carc_square square = {.size = sizeof square, .tile = CARC_NONE, .item = CARC_NONE};
    carc_board_square(board, x, y, &square);
    sketch drawn = square.tile == CARC_NONE ? sketch_empty(&square, number, is_dead, is_large)
                                            : sketch_tile(carc_rules_tileset(carc_game_rules(game)),
                                                          square.tile, square.rotation, is_large);
    if ((x + y) % 2) shade(&drawn);
    draw_pieces(&drawn, board, x, y);
    carc_item item = {.size = sizeof item};
    const carc_anchor south = {sizeof south, CARC_TILE_UNITS / 2, CARC_TILE_UNITS, 0};
    if (square.item != CARC_NONE && carc_game_item(game, square.item, &item) == CARC_OK)
        *cell_near(&drawn, CARC_SPOT_TILE, &south) = (cell){'$', BLACK, 220, CARC_NONE, true, item.kind};
    return drawn;
}

void sketch_number(sketch *drawn, int32_t spot, int number) {
    cell *at = cell_of_spot(drawn, spot);
    *at = (cell){(char)('0' + number), BLACK, HIGHLIGHT, at->segment, true, NULL};
}

void print_cells(const cell *cells, int count, bool has_color) {
    cell last = {0};
    for (int i = 0; i < count; last = cells[i++]) {
        if (has_color && (cells[i].ink != last.ink || cells[i].paper != last.paper)) {
            fputs("\033[0m", stdout);
            if (cells[i].ink) printf("\033[38;5;%dm", cells[i].ink);
            if (cells[i].paper) printf("\033[48;5;%dm", cells[i].paper);
        }
        putchar(cells[i].glyph);
    }
    if (has_color && (last.ink || last.paper)) fputs("\033[0m", stdout);
}
