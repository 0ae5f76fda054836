#include "modules/shared/flood.h"

#include "board/around.h"

/* Adds the part of the board that hangs on `start` to `lost`, or to `safe` once something holds it. The search
 * is breadth first, since the river is near. */
static void judge_part(const board *table, int start, id_set *lost, id_set *safe) {
    uint16_t part[CARC_MAX_BOARD_TILES + 1];
    id_set seen;
    int count = 0;
    bool is_held = false;
    lc_set_clear(&seen, table);
    lc_set_add(&seen, start);
    part[count++] = (uint16_t)start;
    for (int next = 0; next < count; next++) {
        is_held = lc_set_has(safe, part[next]) || lc_resists_flood(table, part[next]);
        if (is_held) break;
        const surroundings around = lc_surroundings(table, lc_square_of(table, part[next]));
        FOR_BITS(side, lc_sides_below(&around, IS_SLOT)) {
            part[count] = around.beside[side];
            count += !lc_set_has(lost, part[count]) & lc_set_add(&seen, part[count]);
        }
    }
    for (int i = 0; i < count; i++) lc_set_add(is_held ? safe : lost, part[i]);
}

/* Fills `lost` with the mismatched neighbours and the parts that they cut off. */
static void find_lost_tiles(const board *table, square at, unsigned mismatched, id_set *lost) {
    id_set safe;
    lc_set_clear(lost, table);
    lc_set_clear(&safe, table);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int tile = lc_tile_at(table, lc_beside(at, side));
        if (tile != NO_TILE) lc_set_add(mismatched >> side & 1 ? lost : &safe, tile);
    }
    FOR_BITS(direction, mismatched) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            int tile = lc_tile_at(table, lc_beside(lc_beside(at, direction), side));
            if (tile != NO_TILE && !lc_set_has(lost, tile)) judge_part(table, tile, lost, &safe);
        }
    }
}

/* Followers come last, or a builder would get home when its follower went. */
static int next_victim(const board *table, const id_set *lost) {
    int follower = CARC_NONE;
    FOR_PIECES(figure, table) {
        if (!lc_set_has(lost, figure->tile)) continue;
        if (!lc_is_follower(figure)) return lc_piece_index(table, figure);
        follower = lc_piece_index(table, figure);
    }
    return follower;
}

static void sweep_pieces(carc_game *game, const rule *self, const id_set *lost) {
    /* A hook may remove or move other pieces, so each search starts afresh. */
    for (int index; (index = next_victim(lc_board(game), lost)) != CARC_NONE;) {
        const piece *figure = &lc_board(game)->pieces[index];
        if (figure->owner == CARC_NONE && figure->type != CARC_PIECE_FLOOR)
            lc_send_home(game, index);
        else
            lc_take_piece(game, self, index, CARC_NONE, 0);
    }
}

void lc_flood_around(carc_game *game, const rule *self, const laid_tile *coming) {
    const board *table = lc_board(game);
    unsigned mismatched = lc_mismatched_sides(table, coming->kind, coming->at, coming->rotation);
    if (!mismatched) return;
    id_set lost;
    find_lost_tiles(table, coming->at, mismatched, &lost);
    int count = 0;
    int words = table->used.tiles / 64 + 1;
    for (int word = 0; word < words; word++) count += lc_count_bits(lost.bits[word]);
    lc_note(game, "flood", lc_active(game), count, coming->kind, coming->at);
    sweep_pieces(game, self, &lost);
    for (int word = 0; word < words; word++)
        FOR_BITS(bit, lost.bits[word]) lc_lift_tile(game, 64 * word + bit, ZONE_OUT);
    lc_mend(game);
}
