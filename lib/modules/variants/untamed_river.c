/* The river tiles come from the bag, and flood whatever is in their way. */
#include "board/around.h"
#include "modules/shared/flood.h"
#include "modules/shared/river_course.h"

enum { OPTION_START };
enum { START_STRAIGHT, START_SPRING };
enum { STEP_FIRST_TILE, STEP_FIND_LAKE, STEP_LAKE };
enum { ARG_KIND };
enum { THIRST_STEPS = 4 };

typedef struct river_state {
    square origin; /* The first river tile, or NO_SQUARE. */
} river_state;

static square origin_of(const carc_game *game, const rule *self) {
    return ((const river_state *)lc_read_state(game, self))->origin;
}

static bool is_river(const tile_kind *kind) { return lc_has_terrain(kind, CARC_TERRAIN_RIVER); }

static const char *check_position(const carc_game *game, const rule *self) {
    if (origin_of(game, self) == NO_SQUARE) return NULL;
    int tile = lc_tile_at(lc_board(game), origin_of(game, self));
    return tile != NO_TILE && is_river(lc_kind_of(lc_board(game), tile)) ? NULL : "the origin is a river tile";
}
static bool is_lake(const tile_kind *kind) { return lc_has_symbol(kind, CARC_SYMBOL_LAKE); }

/* ---- Setting up ---- */

/* A map draws its start tiles from the bag, and none of them may start a second river. */
static void hold_river_back(carc_game *game, const rule *self) {
    if (lc_rules(game)->map && !lc_is_board_alone(game))
        lc_move_tiles_with(game, CARC_NONE, CARC_TERRAIN_RIVER, ZONE_BAG, ZONE_RESERVE);
}

static void set_up(carc_game *game, const rule *self) {
    lc_move_tiles_with(game, CARC_NONE, CARC_TERRAIN_RIVER, ZONE_RESERVE, ZONE_BAG);
    lc_move_tiles_with(game, CARC_SYMBOL_LAKE, CARC_NONE, ZONE_BAG, ZONE_RESERVE);
    lc_ask(game, self, STEP_FIRST_TILE, CARC_CHANCE);
    FOR_TILES(tile, lc_board(game))
        if (!(lc_board(game)->tiles[tile].flags & TILE_PRINTED)) return;
    lc_lay_start_tile(game, self);
}

static bool starts_river(const rule *self, const tile_kind *kind) {
    if (self->options[OPTION_START] == START_SPRING) return lc_has_symbol(kind, CARC_SYMBOL_SPRING);
    unsigned sides = lc_river_sides(kind, 0), plain = 1U << CARC_TERRAIN_RIVER | 1U << CARC_TERRAIN_FIELD;
    return (sides == 5 || sides == 10) && kind->terrains == plain && !kind->symbols;
}

static bool flows_on(const board *table, int kind, square at, int rotation) {
    FOR_BITS(side, lc_river_sides(&table->kinds[kind], rotation))
        if (!lc_is_playable(table->map, lc_beside(at, side))) return false;
    return true;
}

/* Beside the oldest tile that has room, south of it if possible, and with the river running along it. */
static carc_action first_placement(const carc_game *game, int kind) {
    const board *table = lc_board(game);
    placements found;
    lc_legal_placements(game, kind, false, &found);
    FOR_TILES(tile, table) {
        for (int turn = 0; turn < SIDE_COUNT * 4; turn++) {
            int side = (SIDE_SOUTH + turn / 4) % SIDE_COUNT, rotation = turn % 4;
            square at = lc_beside(lc_square_of(table, tile), side);
            int index = lc_slot_at(table, at);
            if (index != CARC_NONE && lc_has_placement(&found, index, rotation) &&
                !(lc_river_sides(lc_kind(game, kind), rotation) >> side & 1) &&
                flows_on(table, kind, at, rotation))
                return lc_action(CARC_ACTION_LAY, at, kind, rotation, 0);
        }
    }
    return NO_ACTION;
}

/* If a set has no such tile, or no place for it, the first river tile that is drawn starts the river. */
static void lay_first_tile(carc_game *game, const rule *self, const frame *at) {
    kind_set kinds;
    lc_zone_kinds(game, ZONE_BAG, &kinds);
    FOR_KINDS(kind, &kinds) {
        if (origin_of(game, self) != NO_SQUARE || !starts_river(self, lc_kind(game, kind))) continue;
        carc_action lay = first_placement(game, kind);
        if (lay != NO_ACTION) lc_lay_tile(game, ZONE_BAG, lay);
    }
}

/* ---- Laying river tiles ---- */

static bool can_flood(const board *table, int kind, square at, int rotation) {
    FOR_BITS(side, lc_mismatched_sides(table, kind, at, rotation))
        if (lc_resists_flood(table, lc_tile_at(table, lc_beside(at, side)))) return false;
    return true;
}

static void allow_floods(const carc_game *game, const rule *self, placements *found) {
    const board *table = lc_board(game);
    const tile_kind *kind = &table->kinds[found->kind];
    if (!is_river(kind)) return;
    for (int row = 0; row < found->rows; row++) {
        FOR_BITS(bit, lc_slots_facing(table, lc_rules(game)->tiles, row, CARC_TERRAIN_RIVER)) {
            int index = 64 * row + bit;
            square at = table->slots[index].at;
            if (!lc_is_reached(table, index) || !lc_is_playable(table->map, at)) continue;
            for (int rotation = 0; rotation < kind->rotations; rotation++)
                if (can_flood(table, found->kind, at, rotation)) lc_add_placement(found, index, rotation);
        }
    }
}

static void keep_free_bends(const board *table, square origin, int index, placements *found) {
    square at = table->slots[index].at;
    unsigned mouths = lc_river_mouths(table, at);
    for (int rotation = 0; rotation < 4; rotation++) {
        if (!lc_has_placement(found, index, rotation)) continue;
        bool is_free = mouths != 0;
        FOR_BITS(side, mouths)
            is_free &= lc_bends_freely(table, origin, &table->kinds[found->kind], at, rotation, side);
        if (!is_free) lc_drop_placement(found, index, rotation);
    }
}

static void follow_river(const carc_game *game, const rule *self, placements *found) {
    const board *table = lc_board(game);
    if (!is_river(&table->kinds[found->kind]) || origin_of(game, self) == NO_SQUARE) return;
    for (int row = 0; row < found->rows; row++) {
        uint64_t mouths = lc_slots_facing(table, lc_rules(game)->tiles, row, CARC_TERRAIN_RIVER);
        for (int rotation = 0; rotation < 4; rotation++) found->slots[row][rotation] &= mouths;
        FOR_BITS(bit, mouths) keep_free_bends(table, origin_of(game, self), 64 * row + bit, found);
    }
}

static void flood(carc_game *game, const rule *self, laid_tile *tile) {
    if (is_river(lc_kind(game, tile->kind))) lc_flood_around(game, self, tile);
}

static void settle(carc_game *game, const rule *self, int tile) {
    river_state *state = lc_state(game, self);
    if (!is_river(lc_kind_of(lc_board(game), tile))) return;
    lc_fix_tile(game, tile);
    if (state->origin == NO_SQUARE) state->origin = lc_square_of(lc_board(game), tile);
}

/* ---- Thirst ---- */

static bool reaches_river(const board *table, int start) {
    uint16_t tiles[2 * THIRST_STEPS * (THIRST_STEPS + 1) + 2];
    tiles[0] = (uint16_t)start;
    id_set seen;
    lc_set_clear(&seen, table);
    lc_set_add(&seen, start);
    if (is_river(lc_kind_of(table, start))) return true;
    for (int steps = 0, next = 0, count = 1; steps < THIRST_STEPS; steps++) {
        /* Whether a side has a tile is a toss-up, so those of a whole step are gathered first. */
        uint16_t met[SIDE_COUNT * SIDE_COUNT * THIRST_STEPS], *end = met;
        for (; next < count; next++) {
            const surroundings around = lc_surroundings(table, lc_square_of(table, tiles[next]));
            for (int side = 0; side < SIDE_COUNT; side++) {
                *end = around.beside[side];
                end += around.beside[side] < IS_SLOT;
            }
        }
        bool is_wet = false;
        for (const uint16_t *other = met; other < end; other++) {
            if (table->tiles[*other].flags & TILE_PRINTED) continue;
            is_wet |= is_river(lc_kind_of(table, *other));
            tiles[count] = *other;
            count += lc_set_add(&seen, *other);
        }
        if (is_wet) return true;
    }
    return false;
}

static uint64_t bar_dry_land(const carc_game *game, const rule *self, int tile, int type, uint64_t spots) {
    bool can_thirst = lc_is_follower_type(type) && origin_of(game, self) != NO_SQUARE;
    return !can_thirst || reaches_river(lc_board(game), tile) ? spots : 0;
}

/* ---- The lake ---- */

/* Whether a river tile is neither laid nor openly discarded. That is public, even if its place is not. */
static bool is_river_to_come(const carc_game *game) {
    /* They are mostly at the end of the bag, so the search runs backwards. */
    for (int zone = ZONE_DRAWN; zone >= 0; zone--) {
        for (int i = lc_zone_size(game, zone) - 1; i >= 0; i--) {
            stock_tile tile = lc_zone_tile(game, zone, i);
            const tile_kind *kind = &lc_board(game)->kinds[tile.kind];
            if (is_river(kind) && !is_lake(kind) && (zone != ZONE_OUT || tile.seen != SEEN_BY_ALL)) return true;
        }
    }
    return false;
}

static int waiting_lake(const carc_game *game) {
    for (int i = 0; i < lc_zone_size(game, ZONE_RESERVE); i++) {
        int kind = lc_zone_tile(game, ZONE_RESERVE, i).kind;
        if (is_lake(&lc_board(game)->kinds[kind])) return kind;
    }
    return CARC_NONE;
}

static void end_turn(carc_game *game, const rule *self) {
    if (waiting_lake(game) == CARC_NONE) return;
    if ((!is_river_to_come(game) && !lc_has_extra_tile(game)) || lc_is_last_turn(game))
        lc_ask(game, self, STEP_FIND_LAKE, CARC_CHANCE);
}

static void list_lake_places(const carc_game *game, const rule *self, const frame *at, sink *out) {
    placements found;
    lc_legal_placements(game, at->args[ARG_KIND], false, &found);
    lc_offer_placements(lc_board(game), &found, CARC_ACTION_LAY, at->args[ARG_KIND], out);
}

/* The lake is no turn, so it gets the scoring and nothing around it. */
static void lay_lake(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_run_phases(game, PHASE_COLLECT, PHASE_SCORING);
    lc_begin_laying(game);
    lc_lay_tile(game, ZONE_RESERVE, action);
}

/* The active player is asked only if the river still has several ends. */
static void find_lake_a_place(carc_game *game, const rule *self, const frame *at) {
    int kind = waiting_lake(game);
    if (kind == CARC_NONE) return;
    lc_ask_again(game, at); /* A set may have several lakes. */
    const frame choice = {.args = {[ARG_KIND] = (int16_t)kind}};
    carc_action only = NO_ACTION;
    sink places = {.stored = &only, .capacity = 1};
    list_lake_places(game, self, &choice, &places);
    if (places.count == 0)
        lc_move_tile(game, kind, ZONE_RESERVE, ZONE_OUT, SEEN_BY_ALL);
    else if (places.count == 1)
        lay_lake(game, self, &choice, only);
    else
        lc_ask(game, self, STEP_LAKE, lc_active(game))->args[ARG_KIND] = (int16_t)kind;
}

static carc_status explain_lake(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                carc_error *error) {
    if (lc_action_type(action) != CARC_ACTION_LAY) return CARC_OK;
    if (lc_action_value(action) != at->args[ARG_KIND])
        return REFUSE(error, CARC_REFUSAL_TILE_UNAVAILABLE, "lake-is-due", "the lake must be laid now", 0);
    return lc_check_lay(game, action, error);
}

static const step steps[] = {
    [STEP_FIRST_TILE] = {.name = "first-river-tile", .otherwise = lay_first_tile},
    [STEP_FIND_LAKE] = {.name = "find-lake", .otherwise = find_lake_a_place},
    [STEP_LAKE] = {.name = "lake",
                   .prompt = "Which end of the river gets the lake?",
                   .list = list_lake_places,
                   .apply = lay_lake,
                   .explain = explain_lake},
    {0},
};

static const option options[] = {
    [OPTION_START] = {.name = "start",
                      .description = "The river tile beside the start tile. straight: the river has two open "
                                     "ends, and the spring is in the bag. spring: it has one.",
                      .choices = NAMES("straight", "spring")},
    {0},
};

const module lc_untamed_river = {
    .name = "untamed-river",
    .title = "Untamed river",
    .author = "Christian Fielitz",
    .description = "The river tiles are in the bag and flood the tiles that they do not match. Followers must "
                   "stay within four steps of the river.",
    .type = CARC_MODULE_VARIANT,
    .tile_sets = "river",
    .conflicts =
        (const conflict[]){{"river", "one lays the river tiles first, and the other shuffles them in"}, {0}},
    .after = "map count-city",
    .options = options,
    .steps = steps,
    .state = LIST(variable, {FOR_GAME(river_state, origin, square), .maximum = MOST_SQUARE,
                             .holds = {HOLDS_SQUARE}, .is_on_board = true}),
    .check_position = check_position,
    .moves_tiles = true,
    .phases = {[PHASE_EQUIP] = hold_river_back, [PHASE_LAYOUT] = set_up, [PHASE_TURN_END] = end_turn},
    .widen_placements = allow_floods,
    .filter_placements = follow_river,
    .placement_rule =
        "a river tile must continue the river, which never bends the same way on two tiles side by "
        "side, nor three times running",
    .before_lay = flood,
    .tile_laid = settle,
    .filter_spots = bar_dry_land,
    .spot_rule = "a follower needs a river tile within four steps",
    .phrases = LIST(
        phrase,
        TELL("flood", MAJOR,
             "The river floods {amount} tile around {square}|The river floods {amount} tiles around {square}")),
};
