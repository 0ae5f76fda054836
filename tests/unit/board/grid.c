/* The board's own tables, held to a plain walk over its tiles and pieces. */
#include "game/game.h"
#include "support/table.h"

static board *empty_board(const char *rules) {
    board *table = &new_seeded(rules, 2, 1)->board;
    lc_board_clear(table);
    return table;
}

static int lay_kind(board *table, int kind, square at) {
    return lc_board_lay(table, &(laid_tile){.at = at, .kind = (uint16_t)kind, .stock_kind = (uint16_t)kind});
}

Test(grid, squares_that_share_a_cell_are_found_after_any_is_lifted) {
    enum { COUNT = 6 };
    for (int lifted = 0; lifted < COUNT; lifted++) {
        board *table = empty_board("rebuilding");
        square squares[COUNT];
        for (int i = 0; i < COUNT; i++) {
            squares[i] = lc_square(i * (int)(table->cell_mask + 1) - 3000, 0);
            cr_assert(lc_first_cell(table, squares[i]) == lc_first_cell(table, squares[0]));
            lay_kind(table, 0, squares[i]);
        }
        lc_board_lift(table, lifted);
        cr_assert(lc_count_slots(table) == SIDE_COUNT * (COUNT - 1));
        for (int i = 0; i < COUNT; i++) {
            cr_assert(lc_tile_at(table, squares[i]) == (i == lifted ? NO_TILE : i));
            for (int side = 0; side < SIDE_COUNT; side++) {
                square at = lc_beside(squares[i], side);
                int index = lc_slot_at(table, at);
                cr_assert((index == CARC_NONE) == (i == lifted));
                if (i != lifted) cr_assert(table->cells[table->slots[index].cell].at == at);
            }
        }
    }
}

Test(grid, tiles_with_a_symbol_are_those_that_a_walk_finds) {
    carc_game *game = new_seeded("tower rebuilding untamed-river", 2, 1);
    const board *table = &game->board;
    int towers = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        cr_assert(carc_game_restart(game, seed) == CARC_OK && carc_game_playout(game, seed) == CARC_OK);
        int walked[CARC_MAX_BOARD_TILES], count = 0, next = 0;
        FOR_TILES(tile, table)
            if (lc_has_symbol(lc_kind_of(table, tile), CARC_SYMBOL_TOWER)) walked[count++] = tile;
        FOR_TILES_WITH(tile, table, CARC_SYMBOL_TOWER) cr_assert(next < count && tile == walked[next++]);
        cr_assert(next == count);
        towers += count;
    }
    cr_assert(towers > 0);
}

Test(grid, pieces_are_found_by_tile_after_others_have_left_or_moved) {
    enum { COUNT = 70, FAR_TILE = 257 };
    board *table = empty_board("classic.followers=30 begin tiles\ninclude base x4\nend tiles");
    for (int tile = 0; tile <= FAR_TILE; tile++) lay_kind(table, 0, lc_square(2 * tile, 0));
    for (int i = 0; i < COUNT; i++)
        lc_board_add_piece(table, lc_piece(CARC_PIECE_FOLLOWER, 0, i % 2 ? 1 : FAR_TILE, CARC_SPOT_TILE));
    lc_board_remove_piece(table, 0);
    lc_board_move_piece(table, COUNT - 2, 2, CARC_SPOT_TILE);
    assert_int(lc_count_pieces(table, FAR_TILE, CARC_NONE), COUNT / 2 - 1);
    assert_int(lc_count_pieces(table, 1, CARC_NONE), COUNT / 2 - 1);
    assert_int(lc_find_follower(table, FAR_TILE, CARC_SPOT_TILE), 1);
    assert_int(lc_find_follower(table, 2, CARC_SPOT_TILE), COUNT - 2);
}

Test(grid, pieces_of_an_owner_are_found_beyond_the_first_64) {
    enum { COUNT = 150 };
    board *table = empty_board("classic.followers=30");
    lay_kind(table, 0, lc_square(0, 0));
    for (int i = 0; i < COUNT; i++)
        lc_board_add_piece(table, lc_piece(CARC_PIECE_FOLLOWER, i % 5, 0, CARC_SPOT_TILE));
    int next = 3;
    FOR_PIECES_WHERE(figure, table, WITH(owner, 3)) {
        cr_assert(lc_piece_index(table, figure) == next);
        next += 5;
    }
    cr_assert(next == COUNT + 3);
}
