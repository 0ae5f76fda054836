/* Squares, packed so that a neighbour is one addition away, and the maps that bound them. */
#ifndef LC_SQUARE_H
#define LC_SQUARE_H

#include <carc/board.h>
#include <stdbool.h>

/* 13 bits for each of x and y, both biased to be above 0. */
typedef uint32_t square;
enum { NO_SQUARE = 0, SQUARE_ROW = 8192, SQUARE_BIAS = 4096 };

/* NO_SQUARE for coordinates out of range. */
static inline square lc_square(int x, int y) {
    if (x < -CARC_MAX_COORDINATE || x > CARC_MAX_COORDINATE || y < -CARC_MAX_COORDINATE ||
        y > CARC_MAX_COORDINATE)
        return NO_SQUARE;
    return (square)(x + SQUARE_BIAS + (y + SQUARE_BIAS) * SQUARE_ROW);
}

static inline int lc_x(square at) { return (int)(at % SQUARE_ROW) - SQUARE_BIAS; }
static inline int lc_y(square at) { return (int)(at / SQUARE_ROW) - SQUARE_BIAS; }
static inline bool lc_is_square(square at) {
    return at % SQUARE_ROW != 0 && at / SQUARE_ROW - 1 < SQUARE_ROW - 1;
}

/* Whether a neighbour of the square is out of range. */
static inline bool lc_is_at_limit(square at) {
    return (at % SQUARE_ROW - 2 > SQUARE_ROW - 4) | (at / SQUARE_ROW - 2 > SQUARE_ROW - 4);
}

/* Whether a square is less than half way to the limits, which is quicker to tell. */
static inline bool lc_is_central(square at) {
    const square bias = SQUARE_BIAS * (SQUARE_ROW + 1);
    return (~(at + bias / 2) & bias) == 0;
}

/* Directions 0 to 3 are the sides, north first; 4 to 7 are the corners. */
enum { DIRECTION_COUNT = 8 };

static inline square lc_beside(square at, int direction) {
    static const int32_t steps[DIRECTION_COUNT] = {
        -SQUARE_ROW, 1, SQUARE_ROW, -1, 1 - SQUARE_ROW, 1 + SQUARE_ROW, SQUARE_ROW - 1, -SQUARE_ROW - 1};
    return at + (square)steps[direction];
}

static inline int lc_opposite(int side) { return side ^ 2; }

/* Whether two squares are the same or touch at a side or a corner. */
static inline bool lc_is_near(square a, square b) {
    return (a - b + SQUARE_ROW + 1 < 3 * SQUARE_ROW) & ((a - b + 1) % SQUARE_ROW < 3);
}

typedef struct map_square {
    uint8_t kind;     /* A carc_square_kind. */
    const char *name; /* NULL for none. */
} map_square;

/* A bounded board. Its north-west square is 0,0; all outside it is barred. */
typedef struct board_map {
    int width;
    int height;
    const map_square *squares; /* Row by row. */
} board_map;

/* `map` may be NULL, for a board without an edge. */
static inline map_square lc_map_square(const board_map *map, square at) {
    if (!lc_is_square(at)) return (map_square){CARC_SQUARE_BARRED, NULL};
    if (!map) return (map_square){CARC_SQUARE_PLAIN, NULL};
    int x = lc_x(at), y = lc_y(at);
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) return (map_square){CARC_SQUARE_BARRED, NULL};
    return map->squares[y * map->width + x];
}

static inline bool lc_is_playable(const board_map *map, square at) {
    int kind = lc_map_square(map, at).kind;
    return kind == CARC_SQUARE_PLAIN || kind == CARC_SQUARE_START || kind == CARC_SQUARE_TOWN;
}

#endif
