#include "bot/skill.h"

#include <carc/bot.h>

/* Tuned so that each wins about two games in three against the one before. */
static const manner SKILLS[CARC_BOT_MAX_SKILL] = {
    {SIGHT_FEATURES, 23, false, false, 0}, {SIGHT_FEATURES, 27, false, true, 0},
    {SIGHT_FEATURES, 35, false, true, 0},  {SIGHT_FEATURES, 46, false, true, 0},
    {SIGHT_FEATURES, 70, false, true, 0},  {SIGHT_FEATURES, 54, true, true, 0},
    {SIGHT_FEATURES, 90, true, true, 0},   {SIGHT_LEARNED, 65, true, true, 0},
    {SIGHT_LEARNED, 100, true, true, 0},   {SIGHT_LEARNED, 100, true, true, 10000},
};

manner lc_manner_of(int level, int skill) {
    if (level != CARC_BOT_SEARCH) return (manner){SIGHT_FIGURES, 100, true, true, 0};
    return skill ? SKILLS[skill - 1] : (manner){SIGHT_LEARNED, 100, true, true, CARC_BOT_DEFAULT_PLAYOUTS};
}

/* Whether a square continues a road or city of the seat's, or touches one of its cloisters. */
static bool is_own_business(const board *table, square at, int seat) {
    for (int i = 0; i < table->used.claimed_sites; i++) {
        int site = table->claimed_sites[i];
        if (lc_strength(table, site, seat) && lc_is_near(lc_square_of(table, lc_tile_of(table, site)), at))
            return true;
    }
    int index = lc_slot_at(table, at);
    FOR_BITS(side, index == CARC_NONE ? 0 : table->slots[index].faced) {
        const slot *empty = &table->slots[index];
        int middle = lc_side_segment(empty->facing[side].side, 1);
        if (middle == NO_SEGMENT) continue;
        int feature = table->segments[empty->facing[side].first_segment + middle].feature;
        if (lc_strength(table, feature, seat) && lc_terrain_of(table, feature) != CARC_TERRAIN_FIELD)
            return true;
    }
    return false;
}

/* A placement is noticed if this is below the player's attention. */
static int obscurity(const carc_game *game, carc_action action, uint64_t seed) {
    if (lc_action_type(action) != CARC_ACTION_LAY) return 0;
    square at = lc_action_square(action);
    return lc_scale(lc_mix(seed + at), is_own_business(&game->board, at, lc_pending(game)->seat) ? 60 : 100);
}

void lc_keep_noticed(const manner *style, const carc_game *game, vector *actions, uint64_t seed) {
    if (!style->farms) lc_drop_farmers(game, actions);
    if (style->attention >= 100) return;
    carc_action *items = actions->items;
    int plainest = 100;
    for (size_t i = 0; i < actions->count; i++)
        if (lc_action_type(items[i]) == CARC_ACTION_LAY)
            plainest = lc_min(plainest, obscurity(game, items[i], seed));
    size_t kept = 0;
    for (size_t i = 0; i < actions->count; i++)
        if (obscurity(game, items[i], seed) <= lc_max(plainest, style->attention - 1)) items[kept++] = items[i];
    actions->count = kept;
}
