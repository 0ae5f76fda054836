/* Mending after lifts, held to a whole relink. */
#include "game/engine.h"
#include "support/table.h"

static void assert_same_slots(const board *mended, const board *linked) {
    /* Either may end with an empty row that the other lacks. */
    int rows = lc_min(mended->used.rows, linked->used.rows);
    cr_assert(lc_count_slots(mended) == lc_count_slots(linked));
    cr_assert(!memcmp(mended->rows, linked->rows, (size_t)(rows * linked->row_size) * sizeof(uint64_t)));
    for (int row = 0; row < linked->used.rows; row++) {
        FOR_BITS(bit, lc_row(linked, row)[ROW_USED]) {
            const slot *ours = &mended->slots[64 * row + bit], *theirs = &linked->slots[64 * row + bit];
            bool is_same = ours->at == theirs->at && ours->faced == theirs->faced &&
                           lc_slot_at(mended, ours->at) == 64 * row + bit &&
                           mended->cells[ours->cell].at == ours->at;
            FOR_BITS(side, ours->faced)
                is_same &= !memcmp(&ours->facing[side], &theirs->facing[side], sizeof *ours->facing);
            if (!is_same) cr_assert_fail("slot %d differs", 64 * row + bit);
        }
    }
}

static void assert_same_features(const board *mended, const board *linked) {
    for (int id = 0; id < linked->used.segments; id++) {
        const segment *ours = &mended->segments[id], *theirs = &linked->segments[id];
        bool is_same = ours->feature == theirs->feature &&
                       (ours->feature == NO_FEATURE || ours->next == theirs->next) &&
                       (ours->feature != id || (ours->tally == theirs->tally && ours->size == theirs->size));
        if (!is_same) cr_assert_fail("segment %d differs", id);
    }
    cr_assert(mended->used.claimed_sites == linked->used.claimed_sites);
}

/* Any tiles will do, even those that hold the board together. */
static void lift_some_and_compare(const carc_game *game, uint64_t *random) {
    carc_game *mended = lc_scratch_copy(game), *linked = lc_scratch_copy(game);
    for (int tries = 1 + lc_random_below(random, 4); tries > 0; tries--) {
        int tile = lc_random_below(random, game->board.used.tiles);
        if (lc_square_of(&mended->board, tile) == NO_SQUARE || lc_count_pieces(&game->board, tile, CARC_NONE))
            continue;
        lc_board_lift(&mended->board, tile);
        lc_board_lift(&linked->board, tile);
    }
    lc_board_mend(&mended->board);
    lc_board_relink(&linked->board);
    assert_same_slots(&mended->board, &linked->board);
    assert_same_features(&mended->board, &linked->board);
    carc_game_free(mended);
    carc_game_free(linked);
}

Test(mend, gives_the_board_that_a_relink_gives) {
    static const char *const rules[] = {
        "rebuilding", "rebuilding untamed-river",
        "rebuilding inns-cathedrals traders-builders ferries tunnel bridges-castles-bazaars",
        "rebuilding abbey-mayor", "rebuilding map"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        for (uint64_t seed = 0; seed < 3; seed++) {
            carc_game *game = new_seeded(rules[i], 3, seed);
            for (uint64_t random = seed; !carc_game_is_over(game);) {
                if (game->board.used.tiles) lift_some_and_compare(game, &random);
                assert_int(carc_game_apply(game, lc_pick_listed(game, lc_pending(game), lc_random(&random))),
                           CARC_OK);
            }
        }
    }
}
