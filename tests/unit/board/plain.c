/* The quick way to lay a tile, held to the general one. */
#include "game/game.h"
#include "support/table.h"

static void assert_alike(const board *quick, const board *general) {
    cr_assert(quick->used.segments == general->used.segments && quick->used.rows == general->used.rows &&
              quick->used.has_closed == general->used.has_closed);
    cr_assert_arr_eq(quick->tiles, general->tiles, (size_t)quick->used.tiles * sizeof *quick->tiles);
    cr_assert_arr_eq(quick->segments, general->segments, (size_t)quick->used.segments * sizeof(segment));
    cr_assert_arr_eq(quick->cells, general->cells, (quick->cell_mask + 1) * sizeof(cell));
    cr_assert_arr_eq(quick->rows, general->rows,
                     (size_t)(quick->used.rows * quick->row_size) * sizeof(uint64_t));
}

/* Lays a finished game's tiles both ways, moved so that the last in a direction lies at `reach`. */
static void lay_both_ways(const board *played, int side, int reach, board *quick, board *general) {
    int furthest = 0;
    FOR_TILES(number, played) {
        square at = lc_square_of(played, number);
        const int along[SIDE_COUNT] = {-lc_y(at), lc_x(at), lc_y(at), -lc_x(at)};
        furthest = lc_max(furthest, along[side]);
    }
    lc_board_clear(quick);
    lc_board_clear(general);
    FOR_TILES(number, played) {
        laid_tile tile = played->tiles[number];
        tile.at += (square)(reach - furthest) * lc_beside(0, side);
        cr_assert(lc_board_lay_plain(quick, tile.at, tile.kind, tile.rotation) == lc_board_lay(general, &tile));
        assert_alike(quick, general);
    }
}

Test(plain_tiles, are_laid_as_any_other_in_the_middle_and_at_the_limits) {
    const char *const rules[] = {"classic", "inns-cathedrals traders-builders tower"};
    const int reaches[] = {20, SQUARE_BIAS / 2 + 2, CARC_MAX_COORDINATE};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        carc_game *game = new_seeded(rules[i], 2, 1), *quick = clone_of(game), *general = clone_of(game);
        cr_assert(carc_game_playout(game, 1) == CARC_OK);
        for (int side = 0; side < SIDE_COUNT; side++)
            for (int k = 0; k < COUNT_OF(reaches); k++)
                lay_both_ways(&game->board, side, reaches[k], &quick->board, &general->board);
    }
}
