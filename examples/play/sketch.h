/* One square drawn in characters, from the ports and terrains of its tile. */
#ifndef PLAY_SKETCH_H
#define PLAY_SKETCH_H

#include "../common/language.h"

enum { SMALL_WIDTH = 7, SMALL_HEIGHT = 3, LARGE_WIDTH = 11, LARGE_HEIGHT = 5 };

/* Colours are those of a 256-colour terminal; 0 is the terminal's own. */
typedef struct cell {
    char glyph;
    uint8_t ink, paper;
    int8_t segment;
    bool is_taken;       /* Something stands here that must not be drawn over. */
    const char *meaning; /* For the key, or NULL. */
} cell;

typedef struct sketch {
    int width, height;
    const carc_tileset *tiles;
    int32_t tile, rotation;
    cell cells[LARGE_HEIGHT][LARGE_WIDTH];
} sketch;

/* A turned tile. CARC_NONE gives a tile's back. */
sketch sketch_tile(const carc_tileset *tiles, int32_t tile, int32_t rotation, bool is_large);

/* A square of a game's board, with its pieces and items. `number` marks an empty square unless it is 0. */
sketch sketch_square(const carc_game *game, int32_t x, int32_t y, int number, bool is_dead, bool is_large);

/* Writes a menu's number on a spot of the tile. */
void sketch_number(sketch *drawn, int32_t spot, int number);

/* Writes the marks that have a word, which no glyph can show, each after a space. False if there are none. */
bool spell_marks(const sketch *drawn, char *text, size_t capacity);

/* A player's carc_color as a cell. */
cell seat_cell(int32_t seat, int32_t color);

void print_cells(const cell *cells, int count, bool has_color);

#endif
