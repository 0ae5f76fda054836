/* The scoring of Gudrun's puzzle, for any board. */
#ifndef CARC_PUZZLE_H
#define CARC_PUZZLE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a layout is worth as a puzzle. The terms are filled in for an invalid layout too, as a guide while
 * it is being built; a side that faces a gap then counts as an outer one. */
typedef struct carc_puzzle_result {
    uint32_t size;
    int32_t is_valid;            /**< 1 if there is one group and no gap. */
    int32_t group_count;         /**< Groups of tiles that are joined by their sides. */
    int32_t gap_count;           /**< Empty areas that tiles enclose. */
    int32_t tiles_left;          /**< Tiles of the set that are not on the board. */
    int32_t largest_city_tiles;  /**< The size of the largest completed city; 0 if there is none. */
    int32_t largest_city_points; /**< 20 if any city is completed. */
    int32_t other_city_points;   /**< -1 for each other completed city. */
    int32_t open_city_points;    /**< -2 for each open city. */
    int32_t road_points;         /**< -1 for each outer side with a road. */
    int32_t edge_points;         /**< n - 3 for each straight run of n > 3 outer sides. */
    int32_t total;               /**< The sum of the five terms. It stands only if the layout is valid. */
} carc_puzzle_result;

/** Scores a board, of any game or made alone, and ignores its pieces. It allocates nothing.
 * Errors, left in the board: CARC_ERROR_ARGUMENT. */
CARC_API carc_status carc_board_puzzle_score(const carc_board *board, carc_puzzle_result *result);

#ifdef __cplusplus
}
#endif
#endif
