/* Boards: tiles, features and pieces on the table. Nothing on a board is secret. */
#ifndef CARC_BOARD_H
#define CARC_BOARD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a map makes of a square. Without a map every square is plain. */
enum carc_square_kind {
    CARC_SQUARE_PLAIN = 0,
    CARC_SQUARE_BARRED = 1,
    CARC_SQUARE_START = 2,
    CARC_SQUARE_TOWN = 3,
    CARC_SQUARE_LARGE_CITY = 4, /**< Part of a printed city. */
    CARC_SQUARE_BORDER = 5      /**< A road or city printed on the border. */
};

/** One square, and the tile on it. */
typedef struct carc_square {
    uint32_t size;
    int32_t x;
    int32_t y;
    int32_t kind; /**< A carc_square_kind. */
    int32_t tile; /**< The face that shows here, or CARC_NONE. */
    int32_t rotation;
    int32_t is_printed;  /**< 1 if the tile is part of the map. */
    int32_t is_frontier; /**< 1 if it is empty and the tiles have reached it. */
    int32_t item;        /**< The item lying here, such as a chip (see carc_game_item), or CARC_NONE. */
    const char *name;    /**< Its name on the map, or empty. Borrowed from the rules. */
} carc_square;

/** A rectangle of squares, edges included. */
typedef struct carc_bounds {
    uint32_t size;
    int32_t min_x;
    int32_t min_y;
    int32_t max_x;
    int32_t max_y;
} carc_bounds;

/** A figure or token on the board. */
typedef struct carc_piece {
    uint32_t size;
    int32_t type;  /**< A carc_piece_type. */
    int32_t owner; /**< A seat, or CARC_NONE. */
    int32_t x;
    int32_t y;
    int32_t spot;   /**< A segment index or a carc_spot. */
    int32_t covers; /**< The carc_symbol that it stands on or hides, such as fish, or CARC_NONE. */
} carc_piece;

/** A road, city, field or other feature: segments joined across tiles. */
typedef struct carc_feature {
    uint32_t size;
    int32_t id; /**< The same for all its segments, until the tiles next change. */
    int32_t terrain;
    int32_t is_complete;
    int32_t tile_count;    /**< Its tiles, each once. For a cloister: its own and those around it. */
    int32_t opening_count; /**< Tile sides on which it can grow. For a cloister: empty squares around it. */
    uint32_t owners;       /**< Bit s is set if seat s has or shares the majority. */
    int32_t strength[CARC_MAX_PLAYERS]; /**< Each seat's weight in the majority. */
    int32_t value;                      /**< What it would pay an owner if the game ended now. */
    int32_t completed_value;            /**< What it would pay if it were completed at its present size. */
    int32_t counter;                    /**< The counter that it pays in, or CARC_NONE for points. */
} carc_feature;

/** What carc_board_new makes a board from. Zero what you do not use. */
typedef struct carc_board_def {
    uint32_t size;
    int32_t players;
    int32_t colors[CARC_MAX_PLAYERS]; /**< Each seat's carc_color. All 0 gives seat s color s. */
} carc_board_def;

/** Makes an empty board for an editor or a score calculator. It takes the tiles, pieces and scoring of
 * `rules`, and keeps them alive. The caller frees `*board`.
 * Errors: as carc_game_new. */
CARC_API carc_status carc_board_new(const carc_rules *rules, const carc_board_def *def, carc_board **board,
                                    carc_error *error);

/** Makes a board alone with the tiles and pieces of another, a game's included. The caller frees `*copy`.
 * Errors: CARC_ERROR_MEMORY. */
CARC_API carc_status carc_board_clone(const carc_board *board, carc_board **copy, carc_error *error);

/** Frees a board made alone. Does nothing for NULL or for a game's board. */
CARC_API void carc_board_free(carc_board *board);

/** The last failure on this board. Borrowed; the next failure overwrites it. */
CARC_API const carc_error *carc_board_error(const carc_board *board);

/** The rules that the board was made with. Borrowed. */
CARC_API const carc_rules *carc_board_rules(const carc_board *board);

/** The carc_color of a seat's pieces, or CARC_NONE past the last seat. */
CARC_API int32_t carc_board_color(const carc_board *board, int32_t seat);

/** Lays a tile on a board made alone. It must match its neighbours but need not have any.
 * Errors: CARC_ERROR_ILLEGAL (also when every copy is laid), CARC_ERROR_STATE for a game's board. */
CARC_API carc_status carc_board_lay(carc_board *board, int32_t tile, int32_t x, int32_t y, int32_t rotation);

/** Takes a tile, and the pieces on it, off a board made alone.
 * Errors: CARC_ERROR_ARGUMENT if no tile was laid there, CARC_ERROR_STATE for a game's board. */
CARC_API carc_status carc_board_lift(carc_board *board, int32_t x, int32_t y);

/** Puts a piece on a board made alone, occupied or not. `owner` is a seat or CARC_NONE.
 * Errors: CARC_ERROR_ILLEGAL for a bad spot or an empty supply, CARC_ERROR_STATE for a game's board. */
CARC_API carc_status carc_board_place(carc_board *board, int32_t piece, int32_t owner, int32_t x, int32_t y,
                                      int32_t spot);

/** Takes piece `index` off a board made alone; later pieces move down by one.
 * Errors: CARC_ERROR_ARGUMENT, CARC_ERROR_STATE for a game's board. */
CARC_API carc_status carc_board_remove(carc_board *board, int32_t index);

/** Runs final scoring on a copy of the board. `*result` is a finished game whose scores and score events
 * are the answer; the caller frees it. A game's board brings its points so far. Errors: CARC_ERROR_MEMORY. */
CARC_API carc_status carc_board_score(const carc_board *board, carc_game **result, carc_error *error);

/** Lists the squares that hold tiles, printed ones included, as x, y pairs. `capacity` and the result count
 * squares, so the buffer holds twice as many numbers. */
CARC_API size_t carc_board_tiles(const carc_board *board, int32_t *squares, size_t capacity);

/** Lists the empty squares that the tiles have reached, as carc_board_tiles does. */
CARC_API size_t carc_board_frontier(const carc_board *board, int32_t *squares, size_t capacity);

/** The rectangle around the map, or else around the tiles. Errors: CARC_ERROR_ARGUMENT. */
CARC_API carc_status carc_board_bounds(const carc_board *board, carc_bounds *bounds);

/** Describes any square, empty or not. Errors: CARC_ERROR_ARGUMENT. */
CARC_API carc_status carc_board_square(const carc_board *board, int32_t x, int32_t y, carc_square *square);

/** The rotations in which a tile's edges fit an empty frontier square: bit r for rotation r. Modules that
 * restrict placement are not asked; carc_game_check asks them. */
CARC_API uint32_t carc_board_fits(const carc_board *board, int32_t tile, int32_t x, int32_t y);

/** Lists every place where a tile's edges fit, as lay actions. Equal rotations count once. */
CARC_API size_t carc_board_placements(const carc_board *board, int32_t tile, carc_action *actions,
                                      size_t capacity);

/** How many pieces are on the board. */
CARC_API int32_t carc_board_piece_count(const carc_board *board);

/** Describes a piece; they are in the order of their placing. Errors: CARC_ERROR_ARGUMENT. */
CARC_API carc_status carc_board_piece(const carc_board *board, int32_t index, carc_piece *piece);

/** Describes the feature that a segment is part of. Errors: CARC_ERROR_ARGUMENT for no such segment. */
CARC_API carc_status carc_board_feature(const carc_board *board, int32_t x, int32_t y, int32_t segment,
                                        carc_feature *feature);

/** Lists the segments of that feature as x, y, segment triples. `capacity` and the result count segments. */
CARC_API size_t carc_board_feature_extent(const carc_board *board, int32_t x, int32_t y, int32_t segment,
                                          int32_t *segments, size_t capacity);

/** How many of a carc_symbol that feature bears; 0 if there is no such segment. */
CARC_API int32_t carc_board_feature_symbol_count(const carc_board *board, int32_t x, int32_t y, int32_t segment,
                                                 int32_t symbol);

#ifdef __cplusplus
}
#endif
#endif
