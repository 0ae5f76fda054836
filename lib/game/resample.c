/* Dealing again what a viewer cannot see. The result depends on what the viewer knows and the seed alone. */
#include "game/engine.h"

carc_status lc_check_viewer(const carc_game *game, int viewer) {
    if (viewer == CARC_VIEW_ALL || viewer == CARC_VIEW_PUBLIC || lc_is_seat(game, viewer)) return CARC_OK;
    return lc_fail(lc_error_of(game), CARC_ERROR_ARGUMENT, "%d is not a viewer of this game", viewer);
}

/* Counts, by kind, the bag and the tiles hidden from a viewer. Returns how many are hidden outside the bag. */
static int count_pool(const carc_game *game, int viewer, uint16_t *counts) {
    int hidden = 0;
    memset(counts, 0, (size_t)game->rules->tiles->kind_count * sizeof *counts);
    for (int i = 0; i < game->state.bag_size; i++) counts[game->bag[i]]++;
    for (int i = 0; i < game->state.zone_starts[LISTED_ZONES]; i++) {
        if (lc_sees(game, viewer, game->listed[i].seen)) continue;
        counts[game->listed[i].kind]++;
        hidden++;
    }
    return hidden;
}

static int spell_out(const carc_game *game, const uint16_t *counts, uint16_t *kinds) {
    int size = 0;
    for (int kind = 0; kind < game->rules->tiles->kind_count; kind++)
        for (int copy = 0; copy < counts[kind]; copy++) kinds[size++] = (uint16_t)kind;
    return size;
}

/* Where the hidden tiles lie among the shown ones depends on which of them were played. */
static void sort_by_seen(stock_tile *tiles, int count) {
    for (int i = 1; i < count; i++) {
        stock_tile moved = tiles[i];
        int place = i;
        for (; place > 0 && tiles[place - 1].seen < moved.seen; place--) tiles[place] = tiles[place - 1];
        tiles[place] = moved;
    }
}

static void redeal(carc_game *game, int viewer, uint16_t *counts, const uint16_t *kinds) {
    for (int zone = 0; zone < LISTED_ZONES; zone++)
        sort_by_seen(game->listed + game->state.zone_starts[zone], lc_zone_size(game, zone));
    for (int i = 0; i < game->state.zone_starts[LISTED_ZONES]; i++) {
        if (lc_sees(game, viewer, game->listed[i].seen)) continue;
        game->listed[i].kind = *kinds++;
        counts[game->listed[i].kind]--;
    }
    spell_out(game, counts, game->bag);
    lc_drop_events(game);
}

bool lc_is_valid_redeal(const carc_game *game, int viewer, const entry *entries, size_t count) {
    uint16_t counts[CARC_MAX_TILES];
    int hidden = count_pool(game, viewer, counts);
    for (; count > 0 && entries[count - 1].type == ENTRY_DEALT; count--, hidden--)
        if (counts[entries[count - 1].value]-- == 0) return false;
    return hidden == 0;
}

void lc_redeal_from_history(carc_game *game, int viewer, const entry *entries, size_t count) {
    uint16_t counts[CARC_MAX_TILES], kinds[CARC_MAX_TILES];
    for (int hidden = count_pool(game, viewer, counts); hidden > 0;)
        kinds[--hidden] = (uint16_t)entries[--count].value;
    redeal(game, viewer, counts, kinds);
}

carc_status carc_game_resample(carc_game *game, int32_t viewer, uint64_t seed) {
    TRY(lc_check_mutable(game));
    TRY(lc_check_viewer(game, viewer));
    size_t history = game->log.history.count;
    uint16_t counts[CARC_MAX_TILES], kinds[CARC_MAX_TILES];
    int hidden = count_pool(game, viewer, counts);
    int size = hidden ? spell_out(game, counts, kinds) : 0;
    lc_enter(game, (entry){seed, ENTRY_SEED});
    uint64_t shuffler = ~game->state.random;
    for (int i = 0; i < hidden; i++) {
        int chosen = i + lc_random_below(&shuffler, size - i);
        uint16_t kind = kinds[chosen];
        kinds[chosen] = kinds[i];
        kinds[i] = kind;
        lc_record(game, ENTRY_DEALT, kind);
    }
    redeal(game, viewer, counts, kinds);
    lc_record(game, ENTRY_REDEAL, (uint64_t)(int64_t)viewer);
    /* The decider's new hand may leave the pending decision with no action. */
    if (hidden) lc_run(game);
    return lc_commit(game, (checkpoint){history, 0});
}
