/* Tiles off the board: zones, who has seen what, and draws. */
#include "game/clues.h"
#include "game/engine.h"
#include "game/origin.h"

static const uint8_t zones_by_public_zone[] = {
    [CARC_ZONE_BAG] = ZONE_BAG,     [CARC_ZONE_PILE] = ZONE_PILE,   [CARC_ZONE_RESERVE] = ZONE_RESERVE,
    [CARC_ZONE_HAND] = ZONE_HAND,   [CARC_ZONE_FRONT] = ZONE_FRONT, [CARC_ZONE_DISPLAY] = ZONE_DISPLAY,
    [CARC_ZONE_DRAWN] = ZONE_DRAWN, [CARC_ZONE_BOARD] = ZONE_BOARD, [CARC_ZONE_OUT] = ZONE_OUT,
};

int lc_zone_of(int public_zone, int seat) {
    if (public_zone < 0 || public_zone >= COUNT_OF(zones_by_public_zone)) return NO_ZONE;
    if (public_zone != CARC_ZONE_HAND && public_zone != CARC_ZONE_FRONT)
        return zones_by_public_zone[public_zone];
    return seat >= 0 && seat < CARC_MAX_PLAYERS ? zones_by_public_zone[public_zone] + seat : NO_ZONE;
}

int lc_zone_seat(int zone) {
    return zone >= ZONE_FRONT && zone < ZONE_DISPLAY ? (zone - ZONE_FRONT) % CARC_MAX_PLAYERS : CARC_NONE;
}

int lc_public_zone(int zone) {
    for (int public_zone = 0; public_zone < COUNT_OF(zones_by_public_zone); public_zone++)
        if (zones_by_public_zone[public_zone] == zone - lc_max(0, lc_zone_seat(zone))) return public_zone;
    return CARC_NONE;
}

void lc_zone_kinds(const carc_game *game, int zone, kind_set *kinds) {
    kinds->words = (game->rules->tiles->kind_count + 63) / 64;
    memset(kinds->bits, 0, (size_t)kinds->words * sizeof kinds->bits[0]);
    for (int i = lc_zone_size(game, zone) - 1; i >= 0; i--) {
        int kind = lc_zone_tile(game, zone, i).kind;
        kinds->bits[kind / 64] |= BIT(kind % 64);
    }
}

int lc_next_kind(const kind_set *kinds, int kind) {
    for (; kind / 64 < kinds->words; kind = (kind | 63) + 1) {
        uint64_t rest = kinds->bits[kind / 64] >> kind % 64;
        if (rest) return kind + lc_lowest_bit(rest);
    }
    return CARC_NONE;
}

int lc_zone_count(const carc_game *game, int zone, int kind) {
    int count = 0, size = lc_zone_size(game, zone);
    if (zone == ZONE_BAG) {
        for (int i = 0; i < size; i++) count += game->bag[i] == (uint16_t)kind;
        return count;
    }
    for (int i = 0; i < size; i++) count += lc_zone_tile(game, zone, i).kind == kind;
    return count;
}

void lc_offer_kinds(const carc_game *game, int zone, int type, sink *out) {
    kind_set kinds;
    lc_zone_kinds(game, zone, &kinds);
    FOR_KINDS(kind, &kinds) lc_offer(out, lc_action(type, NO_SQUARE, kind, 0, 0));
}

static void take_from_bag(carc_game *game, int kind) {
    /* A seeded draw has just pointed at its tile. A replay must take that very copy, or later draws would
     * differ. */
    int index = lc_scale(lc_mix(game->state.random), game->state.bag_size);
    if (UNLIKELY(game->bag[index] != kind))
        for (index = 0; game->bag[index] != kind;) index++;
    game->bag[index] = game->bag[--game->state.bag_size];
}

/* Takes a tile that those in `seen` then see. Returns it with what is known of it. */
static inline stock_tile take(carc_game *game, int zone, int kind, unsigned seen) {
    stock_tile tile = {.kind = (uint16_t)kind, .seen = (uint8_t)seen};
    if (zone == ZONE_DRAWN) {
        game->state.drawn = NO_KIND;
        tile.seen = SEEN_BY_ALL;
        return tile;
    }
    if (zone == ZONE_BAG) {
        take_from_bag(game, kind);
        return tile;
    }
    /* Of equal tiles the best known goes; taking another would show that there was another. */
    uint16_t *starts = game->state.zone_starts;
    stock_tile *taken = game->listed + starts[zone];
    while (taken->kind != kind) taken++;
    for (stock_tile *other = taken + 1; other < game->listed + starts[zone + 1]; other++)
        if (other->kind == kind && other->seen > taken->seen) taken = other;
    tile.seen |= taken->seen;
    if (taken->seen != SEEN_BY_ALL) tile.clues = lc_part_clues(game, zone, taken, tile.seen == SEEN_BY_ALL);
    for (int later = zone + 1; later <= LISTED_ZONES; later++) starts[later]--;
    memmove(taken, taken + 1, (size_t)(game->listed + starts[LISTED_ZONES] - taken) * sizeof *taken);
    return tile;
}

static void put(carc_game *game, int zone, stock_tile tile) {
    if (zone == ZONE_DRAWN) {
        game->state.drawn = tile.kind;
    } else if (zone == ZONE_BAG) {
        if (tile.seen == SEEN_BY_ALL) lc_note_arrival(game, lc_kind_trait(tile.kind));
        game->bag[game->state.bag_size++] = tile.kind;
    } else {
        uint16_t *starts = game->state.zone_starts;
        stock_tile *place = game->listed + starts[zone + 1];
        memmove(place + 1, place, (size_t)(starts[LISTED_ZONES] - starts[zone + 1]) * sizeof *place);
        *place = tile;
        for (int later = zone + 1; later <= LISTED_ZONES; later++) starts[later]++;
    }
}

void lc_take_from_zone(carc_game *game, int zone, int kind) { take(game, zone, kind, SEEN_BY_ALL); }

void lc_put_in_zone(carc_game *game, int zone, int kind, unsigned seen) {
    put(game, zone, (stock_tile){.kind = (uint16_t)kind, .seen = (uint8_t)seen});
}

static void log_tile(carc_game *game, int type, int kind, int from, int to, unsigned seen) {
    event *moved = lc_event(game, type);
    if (!moved) return;
    moved->kind = (uint16_t)kind;
    moved->from_zone = (uint8_t)from;
    moved->zone = (uint8_t)to;
    moved->seen = (uint8_t)seen;
}

void lc_move_tile(carc_game *game, int kind, int from, int to, unsigned seen) {
    stock_tile tile = take(game, from, kind, to == ZONE_DRAWN ? SEEN_BY_ALL : seen);
    put(game, to, tile);
    log_tile(game, CARC_EVENT_TILE_MOVED, kind, from, to, tile.seen);
}

void lc_move_tiles_with(carc_game *game, int symbol, int terrain, int from, int to) {
    int trait = symbol == CARC_NONE ? lc_terrain_trait(terrain) : lc_symbol_trait(symbol);
    kind_set kinds;
    lc_zone_kinds(game, from, &kinds);
    FOR_KINDS(kind, &kinds) {
        if (!lc_kind_has(game, kind, trait)) continue;
        /* One clue then serves for all of these kinds. */
        if (to == ZONE_BAG) lc_note_arrival(game, trait);
        for (int left = lc_zone_count(game, from, kind); left > 0; left--)
            lc_move_tile(game, kind, from, to, SEEN_BY_ALL);
    }
}

void lc_show_zone(carc_game *game, int zone) {
    for (int i = game->state.zone_starts[zone]; i < game->state.zone_starts[zone + 1]; i++) {
        if (game->listed[i].seen == SEEN_BY_ALL) continue;
        game->listed[i].seen = SEEN_BY_ALL;
        game->listed[i].clues = 0;
        log_tile(game, CARC_EVENT_TILE_SHOWN, game->listed[i].kind, NO_ZONE, zone, SEEN_BY_ALL);
    }
}

enum { DRAW_FROM, DRAW_TO, DRAW_SEEN, DRAW_COUNT, DRAW_TERRAIN };

frame *lc_draw(carc_game *game, int from, int to, unsigned seen, int count) {
    /* All know what the pile holds, so what is left of it would show the tile. */
    LC_ASSERT(from == ZONE_BAG || seen == SEEN_BY_ALL);
    frame *at = lc_push_frame(game, STEP_DRAW, CARC_CHANCE);
    at->args[DRAW_FROM] = (int16_t)from;
    at->args[DRAW_TO] = (int16_t)to;
    at->args[DRAW_SEEN] = (int16_t)seen;
    at->args[DRAW_COUNT] = (int16_t)count;
    return at;
}

static NEVER_INLINE void log_turn_tile(carc_game *game) {
    lc_record(game, ENTRY_CHANCE, lc_action(CARC_ACTION_DRAW, NO_SQUARE, game->state.drawn, 0, 0));
    log_tile(game, CARC_EVENT_TILE_MOVED, game->state.drawn, ZONE_BAG, ZONE_DRAWN, SEEN_BY_ALL);
}

void lc_draw_turn_tile(carc_game *game, const rule *self) {
    game_state *state = &game->state;
    if (UNLIKELY(state->drawn != NO_KIND)) return;
    if (game->is_manual || state->bag_size == 0 || state->prepared) {
        lc_draw(game, ZONE_BAG, ZONE_DRAWN, SEEN_BY_ALL, 1);
        return;
    }
    uint16_t *drawn = &game->bag[lc_scale(lc_next_chance(game), state->bag_size)];
    state->drawn = *drawn;
    *drawn = game->bag[--state->bag_size];
    state->random += RANDOM_STEP;
    if (game->keeps_history || game->keeps_events) log_turn_tile(game);
}

void lc_draw_with_terrain(carc_game *game, int terrain, int from, int to, unsigned seen, int count) {
    lc_draw(game, from, to, seen, count)->args[DRAW_TERRAIN] = (int16_t)terrain;
}

static bool may_draw(const carc_game *game, const frame *at, int kind) {
    int terrain = at->args[DRAW_TERRAIN];
    return at->args[DRAW_COUNT] > 0 &&
           (terrain == CARC_TERRAIN_NONE || lc_has_terrain(lc_kind(game, kind), terrain));
}

static void list_draws(const carc_game *game, const rule *self, const frame *at, sink *out) {
    kind_set kinds;
    lc_zone_kinds(game, at->args[DRAW_FROM], &kinds);
    FOR_KINDS(kind, &kinds)
        if (may_draw(game, at, kind)) lc_offer(out, carc_action_draw(kind));
}

static int weigh_draw(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    return lc_zone_count(game, at->args[DRAW_FROM], lc_action_value(action));
}

static carc_action pick_draw(const carc_game *game, const rule *self, const frame *at, uint64_t random) {
    int zone = at->args[DRAW_FROM], size = lc_zone_size(game, zone);
    if (size == 0 || at->args[DRAW_COUNT] <= 0) return NO_ACTION;
    int prepared = lc_prepared_draw(game);
    if (UNLIKELY(prepared != NO_KIND) && may_draw(game, at, prepared) && lc_zone_count(game, zone, prepared))
        return carc_action_draw(prepared);
    if (at->args[DRAW_TERRAIN] == CARC_TERRAIN_NONE)
        return lc_action(CARC_ACTION_DRAW, NO_SQUARE, lc_zone_tile(game, zone, lc_scale(random, size)).kind, 0,
                         0);
    int eligible = 0;
    for (int i = 0; i < size; i++) eligible += may_draw(game, at, lc_zone_tile(game, zone, i).kind);
    for (int i = 0, skip = lc_scale(random, eligible); i < size; i++) {
        int kind = lc_zone_tile(game, zone, i).kind;
        if (may_draw(game, at, kind) && skip-- == 0) return carc_action_draw(kind);
    }
    return NO_ACTION;
}

static bool allows_draw(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    if (lc_action_type(action) != CARC_ACTION_DRAW || !may_draw(game, at, lc_action_value(action)))
        return false;
    /* A record mostly holds the seed's own draws; counting the bag for each would make loading quadratic. */
    return action == pick_draw(game, self, at, lc_next_chance(game)) || weigh_draw(game, self, at, action) > 0;
}

static void apply_draw(carc_game *game, const rule *self, const frame *at, carc_action action) {
    if (lc_action_value(action) == lc_prepared_draw(game)) game->state.prepared--;
    lc_move_tile(game, lc_action_value(action), at->args[DRAW_FROM], at->args[DRAW_TO],
                 (unsigned)at->args[DRAW_SEEN]);
    int to = at->args[DRAW_TO], terrain = at->args[DRAW_TERRAIN];
    if (terrain != CARC_TERRAIN_NONE && to < LISTED_ZONES)
        lc_note_trait(game, &game->listed[game->state.zone_starts[to + 1] - 1], lc_terrain_trait(terrain));
    if (at->args[DRAW_COUNT] == 1) return;
    frame rest = *at;
    rest.args[DRAW_COUNT]--;
    lc_ask_again(game, &rest);
}

static carc_status explain_draw(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                carc_error *error) {
    if (lc_action_type(action) != CARC_ACTION_DRAW) return CARC_OK;
    return REFUSE(error, CARC_REFUSAL_TILE_UNAVAILABLE, "tile-not-in-stock",
                  "that tile is not among those that can be drawn now", 0);
}

const step lc_draw_step = {
    .name = "draw",
    .prompt = "Which tile is drawn?",
    .list = list_draws,
    .apply = apply_draw,
    .weight = weigh_draw,
    .explain = explain_draw,
    .allows = allows_draw,
    .pick = pick_draw,
    .holds = {[DRAW_FROM] = HOLDS_ZONE, [DRAW_TO] = HOLDS_ZONE, [DRAW_SEEN] = HOLDS_SEATS},
};
