#include "modules/shared/loose_tiles.h"

enum { STEP_LIFT, STEP_RELAY };
enum { VERB_LIFT };
enum { CATEGORY_REBUILDING };
/* The relay frame holds the action that would put the tile back. */
enum { ARG_X, ARG_Y, ARG_DETAIL };

/* From revision 2, where each tile that was lifted this turn lay at first. */
typedef struct origins {
    int count;
    struct origin {
        square at;
        int tile;
        int rotation;
    } of[];
} origins;

static carc_status configure(carc_rules *rules, rule *self, carc_error *error) {
    if (rules->revision >= 2)
        self->state_rows = rules->tiles->tile_count;
    else
        self->idle_hooks = HOOK_BIT(filter_spots);
    return CARC_OK;
}

static void note_origin(origins *lifted, const board *table, int tile) {
    for (int i = 0; i < lifted->count; i++)
        if (lifted->of[i].tile == tile) return;
    lifted->of[lifted->count++] = (struct origin){lc_square_of(table, tile), tile, table->tiles[tile].rotation};
}

static void forget_origins(carc_game *game, const rule *self) {
    origins *lifted = lc_state(game, self);
    if (lifted->count) memset(lifted, 0, sizeof *lifted + (size_t)lifted->count * sizeof *lifted->of);
}

/* A tile that has come back to lie as it did has not moved. */
static void find_moved_tiles(const board *table, const origins *lifted, id_set *moved) {
    lc_set_clear(moved, table);
    for (const struct origin *first = lifted->of; first < lifted->of + lifted->count; first++) {
        const laid_tile *now = &table->tiles[first->tile];
        if (now->at != first->at || (now->rotation - first->rotation) % table->kinds[now->kind].rotations != 0)
            lc_set_add(moved, first->tile);
    }
}

static bool holds_old_part(const carc_game *game, int feature, const id_set *moved) {
    const board *table = lc_board(game);
    if (lc_terrains[lc_terrain_of(table, feature)].completion == NEVER_COMPLETE) return false;
    FOR_SEGMENTS(id, table, feature)
        if (lc_was_in_complete_feature(game, id) && !lc_set_has(moved, lc_tile_of(table, id))) return true;
    return false;
}

static uint64_t bar_rebuilt_features(const carc_game *game, const rule *self, int tile, int type,
                                     uint64_t spots) {
    const board *table = lc_board(game);
    if (!lc_turn(game)->is_reshaped || !lc_is_follower_type(type)) return spots;
    id_set moved;
    find_moved_tiles(table, lc_read_state(game, self), &moved);
    FOR_BITS(spot, spots & lc_segments_for(lc_kind_of(table, tile), type))
        if (holds_old_part(game, lc_feature_at(table, tile, spot), &moved)) spots &= ~BIT(spot);
    return spots;
}

static void ask_to_lift(carc_game *game, const rule *self) {
    if (lc_score_of(game, lc_active(game)) > 0) lc_ask(game, self, STEP_LIFT, lc_active(game));
}

/* Whether the tile fits a square beside its own once its own side no longer counts there. */
static NEVER_INLINE bool fits_next_door(const board *table, int tile, int side) {
    square at = lc_beside(lc_square_of(table, tile), side);
    int index = lc_slot_at(table, at);
    unsigned others = ~(1U << lc_opposite(side));
    if (index == CARC_NONE) return false;
    bool is_reached = false;
    FOR_BITS(other, table->slots[index].faced & others)
        is_reached |= lc_is_link(table, lc_tile_at(table, lc_beside(at, other)));
    for (int rotation = 0; is_reached && rotation < 4; rotation++)
        if (!(lc_mismatched_sides(table, table->tiles[tile].kind, at, rotation) & others)) return true;
    return false;
}

static bool fits_elsewhere(const carc_game *game, int tile) {
    const board *table = lc_board(game);
    const laid_tile *laid = &table->tiles[tile];
    placements found;
    lc_legal_placements(game, laid->stock_kind, laid->kind != laid->stock_kind, &found);
    /* Only four squares can be beside it. */
    uint64_t others = found.slots[0][0] | found.slots[0][1] | found.slots[0][2] | found.slots[0][3];
    for (int side = 0; side < SIDE_COUNT; side++) others &= others - 1;
    if (others) return true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int index = lc_slot_at(table, lc_beside(laid->at, side));
        for (int rotation = 0; index != CARC_NONE && rotation < 4; rotation++)
            lc_drop_placement(&found, index, rotation);
    }
    if (lc_any_placement(&found)) return true;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (fits_next_door(table, tile, side)) return true;
    return false;
}

static void list_lifts(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const board *table = lc_board(game);
    if (lc_turn(game)->tile == NO_TILE || lc_score_of(game, at->seat) <= 0) return;
    id_set loose;
    lc_find_loose_tiles(table, &loose);
    FOR_PIECES(figure, table) loose.bits[figure->tile / 64] &= ~BIT(figure->tile % 64);
    for (int word = 0; 64 * word < table->used.tiles; word++) {
        FOR_BITS(bit, loose.bits[word]) {
            int tile = 64 * word + bit;
            if (table->tiles[tile].flags & TILE_FIXED || !fits_elsewhere(game, tile)) continue;
            lc_offer(out, lc_action(lc_verb(self, VERB_LIFT), lc_square_of(table, tile), 0, 0, 0));
            if (out->needs_one) return;
        }
    }
}

static void lift(carc_game *game, const rule *self, const frame *at, carc_action action) {
    int tile = lc_tile_at(lc_board(game), lc_action_square(action));
    const laid_tile laid = lc_board(game)->tiles[tile];
    lc_pay_points(game, at->seat, lc_category(self, CATEGORY_REBUILDING), "tile-moved", 1, -1);
    if (lc_rules(game)->revision >= 2) note_origin(lc_state(game, self), lc_board(game), tile);
    lc_lift_tile(game, tile, ZONE_DRAWN);
    lc_mend(game);
    frame *relay = lc_ask(game, self, STEP_RELAY, at->seat);
    relay->args[ARG_X] = (int16_t)lc_x(laid.at);
    relay->args[ARG_Y] = (int16_t)lc_y(laid.at);
    relay->args[ARG_DETAIL] = (int16_t)(laid.rotation | (laid.kind != laid.stock_kind ? FACE_DOWN : 0));
}

static carc_action way_back(const carc_game *game, const frame *at) {
    return lc_action(CARC_ACTION_LAY, lc_square(at->args[ARG_X], at->args[ARG_Y]), lc_drawn(game),
                     at->args[ARG_DETAIL], 0);
}

static void list_relays(const carc_game *game, const rule *self, const frame *at, sink *out) {
    carc_action back = way_back(game, at);
    placements found;
    lc_legal_placements(game, lc_drawn(game), lc_action_is_face_down(back), &found);
    int origin = lc_slot_at(lc_board(game), lc_action_square(back));
    for (int rotation = 0; origin != CARC_NONE && rotation < 4; rotation++)
        lc_drop_placement(&found, origin, rotation);
    lc_offer_placements(lc_board(game), &found, CARC_ACTION_LAY, lc_drawn(game), out);
}

static carc_status explain_relay(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                 carc_error *error) {
    carc_action back = way_back(game, at);
    if (lc_action_type(action) != CARC_ACTION_LAY) return CARC_OK;
    if (lc_action_value(action) != lc_drawn(game) ||
        lc_action_is_face_down(action) != lc_action_is_face_down(back))
        return REFUSE(error, CARC_REFUSAL_TILE_UNAVAILABLE, "not-the-lifted-tile",
                      "the lifted tile must be laid, with the same side up", 0);
    if (lc_action_square(action) == lc_action_square(back))
        return FORBID(error, "same-square", "a lifted tile must go to another square");
    return lc_check_lay(game, action, error);
}

static bool allows_relay(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    return lc_action_type(action) == CARC_ACTION_LAY && explain_relay(game, self, at, action, NULL) == CARC_OK;
}

static void relay(carc_game *game, const rule *self, const frame *at, carc_action action) {
    /* Pushed first, so that what the laying sets off is settled before the next move. */
    lc_ask(game, self, STEP_LIFT, lc_active(game));
    lc_lay_tile(game, ZONE_DRAWN, action);
}

/* Another module has barred every square that the edges allow. The point stays spent, so this cannot repeat for
 * ever. */
static void put_back(carc_game *game, const rule *self, const frame *at) {
    relay(game, self, at, way_back(game, at));
}

static const step steps[] = {
    [STEP_LIFT] = {.name = "rebuild",
                   .prompt = "Spend a point to move a tile?",
                   .pass_label = "Move no tile",
                   .list = list_lifts,
                   .apply = lift},
    [STEP_RELAY] = {.name = "relay",
                    .prompt = "Where does the lifted tile go?",
                    .list = list_relays,
                    .apply = relay,
                    .otherwise = put_back,
                    .explain = explain_relay,
                    .allows = allows_relay},
    {0},
};

static const verb verbs[] = {
    [VERB_LIFT] = {.name = "rebuild",
                   .fields = CARC_FIELD_SQUARE,
                   .label = "Spend a point to move the tile at {square}",
                   .requirement =
                       "for a point, a loose tile with nothing on it moves to another place where it fits"},
    {0},
};

static const char *check_position(const carc_game *game, const rule *self) {
    const origins *lifted = lc_read_state(game, self);
    if (lifted->count > self->state_rows) return "more tiles were lifted than there are";
    for (int i = 0; i < lifted->count; i++)
        if (lifted->of[i].tile >= lc_board(game)->used.tiles || lifted->of[i].rotation > 3)
            return "a lifted tile's number or rotation is out of range";
    return NULL;
}

static const variable variables[] = {
    {FOR_GAME(origins, count, int), .maximum = CARC_MAX_TILES},
    {FOR_EACH(ROW, origins, of, uint32_t), .maximum = MOST_SQUARE, .holds = {HOLDS_SQUARE}},
    {0},
};

const module lc_rebuilding = {
    .name = "rebuilding",
    .title = "Rebuilding",
    .author = "Tobias Stapelfeldt",
    .description = "After laying your tile, spend points to move loose, unoccupied tiles: one point a tile.",
    .type = CARC_MODULE_VARIANT,
    .revision = 2,
    .steps = steps,
    .verbs = verbs,
    .categories = NAMES("rebuilding"),
    .check_position = check_position,
    .state = variables,
    .moves_tiles = true,
    .configure = configure,
    .phases = {[PHASE_TILE] = ask_to_lift, [PHASE_TURN_END] = forget_origins},
    .filter_spots = bar_rebuilt_features,
    .spot_rule = "that feature holds an unmoved part of one that was complete when the turn began",
    .phrases = LIST(phrase, SAY("line/tile-moved", "moving a tile")),
};
