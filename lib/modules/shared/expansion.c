#include "modules/shared/expansion.h"

int lc_find_alike(const board *table, piece wanted) {
    FOR_PIECES_WHERE(figure, table,
                     ON_TILE(wanted.tile) & WITH(spot, wanted.spot) & WITH(type, wanted.type) &
                         WITH(owner, wanted.owner))
    return lc_piece_index(table, figure);
    return CARC_NONE;
}

void lc_offer_piece(const board *table, const piece *figure, int type, sink *out) {
    if (lc_find_alike(table, *figure) == lc_piece_index(table, figure))
        lc_offer(out, lc_action_on(table, type, figure));
}

carc_status lc_explain_prey(const carc_game *game, carc_action action, unsigned trait, carc_error *error) {
    const board *table = lc_board(game);
    int index = lc_named_piece(table, action), type = lc_action_value(action);
    if (index == CARC_NONE)
        return REFUSE(error, CARC_REFUSAL_MODULE, "no-such-piece", "{seat} has no {piece} on that spot",
                      .seat = lc_action_seat(action), .piece = type);
    if (lc_is_exposed(table, &table->pieces[index], trait)) return CARC_OK;
    return REFUSE(error, CARC_REFUSAL_MODULE, "protected", "the {piece} is safe there", .piece = type);
}

void lc_send_home_for(carc_game *game, int index, const char *cause) {
    size_t first = carc_game_event_count(game);
    lc_send_home(game, index);
    lc_give_cause(game, first, CARC_EVENT_PIECE_HOME, cause);
}

void lc_send_named_home(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_send_home_for(game, lc_named_piece(lc_board(game), action),
                     lc_rules(game)->verbs[lc_action_type(action)].verb->name);
}

bool lc_claim_includes(const board *table, const farm_claim *claim, int field) {
    if (claim->field != NO_FEATURE) return claim->field == field;
    FOR_SEGMENTS(id, table, claim->city)
        FOR_BITS(index, lc_segment_kind(table, id)->borders)
            if (lc_feature_at(table, lc_tile_of(table, id), index) == field) return true;
    return false;
}

int lc_type_by_strength(piece_set types, bool wants_strongest) {
    int best = lc_lowest_bit(types);
    FOR_BITS(type, types) {
        int lead = lc_piece_types[type].strength - lc_piece_types[best].strength;
        if (wants_strongest ? lead > 0 : lead < 0) best = type;
    }
    return best;
}

int lc_feature_with(const carc_game *game, int type, int owner) {
    const board *table = lc_board(game);
    int index = lc_supply(game, owner, type) ? CARC_NONE : lc_find_piece(table, type, owner);
    return index == CARC_NONE ? NO_FEATURE : lc_feature_under(table, &table->pieces[index]);
}

int lc_count_tiles_around(const board *table, int tile, symbol_set symbols) {
    int count = 0;
    FOR_TILES_AROUND(other, table, tile) count += (lc_kind_of(table, other)->symbols & symbols) != 0;
    return count;
}

int lc_count_followers_around(const board *table, int tile, int *counts) {
    int sum = 0;
    FOR_PIECES(figure, table) {
        if (!lc_is_follower(figure) || lc_is_in_refuge(figure) ||
            !lc_is_near(lc_square_of(table, figure->tile), lc_square_of(table, tile)))
            continue;
        counts[figure->owner]++;
        sum++;
    }
    return sum;
}

carc_status lc_remove_tiles(carc_rules *rules, const char *name, int copies, carc_error *error) {
    int kind = carc_tileset_find(rules->tiles, name);
    if (rules->own_tiles || kind == CARC_NONE) return CARC_OK;
    return lc_tileset_set_count(rules->tiles, kind, lc_max(0, rules->tiles->kinds[kind].count - copies), 0,
                                error);
}

void lc_bring_neutral_figure(carc_game *game, int type, int tile, int spot) {
    int index = lc_find_piece(lc_board(game), type, CARC_NONE);
    if (index != CARC_NONE)
        lc_move_piece(game, index, tile, spot);
    else
        lc_place_piece(game, lc_piece(type, CARC_NONE, tile, spot));
}
