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

/* Where the hidden tiles lie among the shown ones depends on which of them were played, so each zone is sorted.
 */
static void sort_zones(carc_game *game) {
    for (int zone = 0; zone < LISTED_ZONES; zone++) {
        stock_tile *tiles = game->listed + game->state.zone_starts[zone];
        for (int i = 1; i < lc_zone_size(game, zone); i++) {
            stock_tile moved = tiles[i];
            int place = i;
            for (; place > 0 && lc_known_rank(&tiles[place - 1]) < lc_known_rank(&moved); place--)
                tiles[place] = tiles[place - 1];
            tiles[place] = moved;
        }
    }
}

static void swap_kinds(uint16_t *a, uint16_t *b) {
    uint16_t kept = *a;
    *a = *b;
    *b = kept;
}

/* Shuffles the pool, whose first kinds go to the hidden tiles. One with a known terrain then trades for a kind
 * that has it, chosen evenly among those not yet given for that reason. */
static void shuffle_pool(const carc_game *game, int viewer, uint16_t *kinds, int size, int hidden) {
    uint64_t shuffler = ~game->state.random, settled[CARC_MAX_TILES / 64] = {0};
    for (int i = 0; i < hidden; i++) swap_kinds(&kinds[i], &kinds[i + lc_random_below(&shuffler, size - i)]);
    for (int i = 0, place = -1; i < game->state.zone_starts[LISTED_ZONES]; i++) {
        int terrain = game->listed[i].known_terrain, chosen = CARC_NONE, fitting = 0;
        if (lc_sees(game, viewer, game->listed[i].seen)) continue;
        place++;
        for (int j = 0; terrain != CARC_TERRAIN_NONE && j < size; j++)
            if (!(settled[j / 64] >> j % 64 & 1) && lc_has_terrain(lc_kind(game, kinds[j]), terrain) &&
                lc_random_below(&shuffler, ++fitting) == 0)
                chosen = j;
        if (chosen == CARC_NONE) continue;
        swap_kinds(&kinds[place], &kinds[chosen]);
        settled[place / 64] |= BIT(place % 64);
    }
}

static void redeal(carc_game *game, int viewer, uint16_t *counts, const uint16_t *kinds) {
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
    uint16_t counts[CARC_MAX_TILES], kinds[CARC_MAX_TILES] = {0};
    sort_zones(game);
    for (int hidden = count_pool(game, viewer, counts); hidden > 0;)
        kinds[--hidden] = (uint16_t)entries[--count].value;
    redeal(game, viewer, counts, kinds);
}

carc_status carc_game_resample(carc_game *game, int32_t viewer, uint64_t seed) {
    TRY(lc_check_mutable(game));
    TRY(lc_check_viewer(game, viewer));
    size_t history = game->log.history.count;
    uint16_t counts[CARC_MAX_TILES], kinds[CARC_MAX_TILES] = {0};
    int hidden = count_pool(game, viewer, counts);
    lc_enter(game, (entry){seed, ENTRY_SEED});
    sort_zones(game);
    shuffle_pool(game, viewer, kinds, spell_out(game, counts, kinds), hidden);
    for (int i = 0; i < hidden; i++) lc_record(game, ENTRY_DEALT, kinds[i]);
    redeal(game, viewer, counts, kinds);
    lc_record(game, ENTRY_REDEAL, (uint64_t)(int64_t)viewer);
    /* The decider's new hand may leave the pending decision with no action. */
    if (hidden) lc_run(game);
    return lc_commit(game, (checkpoint){history, 0});
}
