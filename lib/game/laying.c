/* Tiles onto the board and off it, and which features a turn has completed. */
#include "game/engine.h"

static void log_square(carc_game *game, int type, const laid_tile *tile, int from, int to) {
    event *changed = lc_event(game, type);
    if (!changed) return;
    changed->kind = tile->kind;
    changed->at = tile->at;
    changed->rotation = tile->rotation;
    changed->from_zone = (uint8_t)from;
    changed->zone = (uint8_t)to;
}

static NEVER_INLINE void announce_laid(carc_game *game, int from, int number) {
    log_square(game, CARC_EVENT_TILE_LAID, &game->board.tiles[number], from, ZONE_BOARD);
    FOR_HOOK(user, game->rules, tile_laid) user->module->tile_laid(game, user, number);
}

static ALWAYS_INLINE int finish_laying(carc_game *game, int from, int number) {
    turn_state *turn = &game->state.turn;
    turn->tile = (uint16_t)number;
    if (turn->first_tile == NO_TILE) turn->first_tile = turn->tile;
    if (game->keeps_events || game->rules->hooks.tile_laid) announce_laid(game, from, number);
    return number;
}

/* For a spare, a tile that goes face down, or one that a module may change. */
static NEVER_INLINE int lay_altered(carc_game *game, int from, carc_action lay) {
    int kind = lc_action_value(lay);
    laid_tile tile = {
        .at = lc_action_square(lay),
        .kind = (uint16_t)(lc_action_is_face_down(lay) ? game->rules->back_kind : kind),
        .stock_kind = (uint16_t)kind,
        .rotation = (uint8_t)lc_action_rotation(lay),
    };
    if (from == NO_ZONE) {
        tile.flags = TILE_SPARE | TILE_FIXED;
        /* A blank side can complete a feature that has no part on its tile. */
        lc_begin_reshaping(game);
    }
    FOR_HOOK(user, game->rules, before_lay) user->module->before_lay(game, user, &tile);
    /* A tile laid face down is shown first, so that the board holds no secret. */
    if (lc_action_is_face_down(lay) && from != ZONE_DRAWN) {
        lc_move_tile(game, kind, from, ZONE_DRAWN, SEEN_BY_ALL);
        from = ZONE_DRAWN;
    }
    if (from != NO_ZONE) lc_take_from_zone(game, from, kind);
    return finish_laying(game, from, lc_board_lay(&game->board, &tile));
}

int lc_lay_tile(carc_game *game, int from, carc_action lay) {
    if (UNLIKELY(from == NO_ZONE || lc_action_is_face_down(lay) || game->rules->hooks.before_lay))
        return lay_altered(game, from, lay);
    if (UNLIKELY(from != ZONE_DRAWN))
        lc_take_from_zone(game, from, lc_action_value(lay));
    else
        game->state.drawn = NO_KIND;
    return finish_laying(
        game, from,
        lc_board_lay_plain(&game->board, lc_action_square(lay), lc_action_value(lay), lc_action_rotation(lay)));
}

int lc_print_tile(carc_game *game, int kind, square at, int rotation, unsigned flags) {
    const laid_tile tile = {at, (uint16_t)kind,    (uint16_t)kind,
                            0,  (uint8_t)rotation, (uint8_t)(flags | TILE_PRINTED | TILE_FIXED)};
    log_square(game, CARC_EVENT_TILE_LAID, &tile, NO_ZONE, ZONE_BOARD);
    return lc_board_lay(&game->board, &tile);
}

void lc_open_square(carc_game *game, square at) { lc_board_add_slot(&game->board, at); }

void lc_fix_tile(carc_game *game, int tile) { game->board.tiles[tile].flags |= TILE_FIXED; }

static void add_to_signature(void *sum, int tile) { *(uint64_t *)sum += lc_mix((uint64_t)tile + RANDOM_STEP); }

/* Stands for a feature's set of tiles. Never 0. */
static uint32_t signature(const board *table, int feature) {
    uint64_t sum = 0;
    lc_each_tile(table, feature, add_to_signature, &sum);
    return (uint32_t)(sum >> 32) | 1;
}

/* The segments of a tile, a bit each, that were in a complete feature with this signature. */
static unsigned vouching_segments(const carc_game *game, int tile, uint32_t tiles) {
    const uint32_t *before = &game->complete_before[game->board.tiles[tile].first_segment];
    unsigned segments = 0;
    for (int i = 0; i < lc_kind_of(&game->board, tile)->segment_count; i++)
        segments |= (unsigned)(before[i] == tiles) << i;
    return segments;
}

static bool is_complete_on(const board *table, int feature, uint32_t tiles) {
    return lc_is_complete(table, feature) && signature(table, feature) == tiles;
}

/* Any segment may vouch for it: which one numbers a feature is an accident. From revision 2, so may the other
 * segments of its terrain on its tiles, unless they are still in what they were in. */
static bool was_complete(const carc_game *game, int feature) {
    const board *table = &game->board;
    uint32_t tiles = signature(table, feature);
    FOR_SEGMENTS(id, table, feature) {
        int tile = lc_tile_of(table, id);
        FOR_BITS(index, vouching_segments(game, tile, tiles)) {
            int other = lc_feature_at(table, tile, index);
            if (index == lc_index_of(table, id)) return true;
            if (game->rules->revision >= 2 &&
                lc_kind_of(table, tile)->segments[index].terrain == lc_terrain_of(table, id) &&
                !is_complete_on(table, other, tiles))
                return true;
        }
    }
    return false;
}

bool lc_is_fresh(const carc_game *game, int feature) {
    const board *table = &game->board;
    const turn_state *turn = &game->state.turn;
    if (!lc_is_complete(table, feature)) return false;
    if (turn->is_reshaped) return !was_complete(game, feature);
    if (turn->tile == NO_TILE) return false;
    if (lc_terrains[lc_terrain_of(table, feature)].completion == COMPLETE_WHEN_SURROUNDED)
        return lc_is_near(lc_square_of(table, lc_tile_of(table, feature)), lc_square_of(table, turn->tile));
    return lc_feature_touches(table, feature, turn->tile);
}

bool lc_was_in_complete_feature(const carc_game *game, int id) { return game->complete_before[id] != 0; }

/* So far the new tile alone has told what is fresh. From here on it takes a note of what was complete. */
void lc_begin_reshaping(carc_game *game) {
    if (game->state.turn.is_reshaped) return;
    const board *table = &game->board;
    memset(game->complete_before, 0, (size_t)game->rules->limits.segments * sizeof *game->complete_before);
    FOR_CLOSED_FEATURES(feature, table) {
        if (!lc_is_complete(table, feature) || lc_is_fresh(game, feature)) continue;
        uint32_t tiles = signature(table, feature);
        FOR_SEGMENTS(id, table, feature) game->complete_before[id] = tiles;
    }
    game->state.turn.is_reshaped = true;
}

void lc_relink(carc_game *game) {
    if (game->state.turn.is_reshaped || game->board.is_unlinked) lc_board_relink(&game->board);
}

void lc_mend(carc_game *game) { lc_board_mend(&game->board); }

void lc_reface_tile(carc_game *game, int tile, int kind) {
    const laid_tile *changed = &game->board.tiles[tile];
    lc_begin_reshaping(game);
    memcpy(&game->complete_before[game->board.used.segments], &game->complete_before[changed->first_segment],
           lc_kind_of(&game->board, tile)->segment_count * sizeof *game->complete_before);
    lc_board_reface(&game->board, tile, kind);
    log_square(game, CARC_EVENT_TILE_CHANGED, changed, ZONE_BOARD, ZONE_BOARD);
}

void lc_lift_tile(carc_game *game, int tile, int to) {
    turn_state *turn = &game->state.turn;
    lc_begin_reshaping(game);
    const laid_tile lifted = game->board.tiles[tile];
    lc_board_lift(&game->board, tile);
    lc_put_in_zone(game, to, lifted.stock_kind, SEEN_BY_ALL);
    if (turn->tile == tile) turn->tile = NO_TILE;
    log_square(game, CARC_EVENT_TILE_LIFTED, &lifted, ZONE_BOARD, to);
}
