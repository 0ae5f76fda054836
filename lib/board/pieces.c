#include "board/pieces.h"

/* Adds a piece's claim and strength to its feature, or with `sign` -1 takes them away. */
static void weigh(board *table, const piece *figure, int sign) {
    int feature = lc_feature_under(table, figure);
    if (feature == NO_FEATURE) return;
    bool was_occupied = lc_is_occupied(table, feature);
    uint64_t weight =
        BIT(CLAIM_SHIFT) + ((uint64_t)lc_piece_types[figure->type].strength << STRENGTH_BITS * figure->owner);
    table->segments[feature].tally += (uint64_t)sign * weight;
    if (!((uint64_t)lc_kind_of(table, figure->tile)->sites >> figure->spot & 1)) return;
    if (!was_occupied) {
        table->claimed_sites[table->used.claimed_sites++] = (uint16_t)feature;
    } else if (!lc_is_occupied(table, feature)) {
        uint16_t *site = table->claimed_sites;
        while (*site != feature) site++;
        *site = table->claimed_sites[--table->used.claimed_sites];
    }
}

static bool has_inner_end(const board *table, const piece *token) {
    const tile_kind *kind = lc_kind_of(table, token->tile);
    return kind->port_counts[token->spot] > lc_count_bits(kind->segments[token->spot].ports);
}

/* Joins a piece's segment to that of the earlier piece that is its other half. */
static void link(board *table, const piece *second) {
    for (const piece *first = table->pieces; first < second; first++) {
        if (!lc_are_linked(second, first)) continue;
        lc_board_join(table, lc_feature_under(table, first), lc_feature_under(table, second),
                      has_inner_end(table, first) && has_inner_end(table, second));
        return;
    }
}

static inline void write_keys(board *table, size_t index) {
    const piece figure = table->pieces[index];
    piece_keys *keys = &table->piece_keys[index / KEYED_PIECES];
    index %= KEYED_PIECES;
    keys->tile_low[index] = (uint8_t)figure.tile;
    keys->tile_high[index] = (uint8_t)(figure.tile >> 8);
    keys->spot[index] = figure.spot;
    keys->type[index] = figure.type;
    keys->owner[index] = (uint8_t)figure.owner;
}

static inline void settle(board *table, const piece *figure) {
    write_keys(table, (size_t)(figure - table->pieces));
    if (lc_has_trait(figure->type, CARC_TRAIT_CLAIMS)) {
        weigh(table, figure, 1);
    } else if (lc_is_linking_type(figure->type)) {
        link(table, figure);
    } else if (lc_piece_types[figure->type].makes) {
        FOR_SEGMENTS(id, table, lc_feature_under(table, figure))
            table->tiles[lc_tile_of(table, id)].flags |= TILE_ALTERED;
    }
}

static inline void unsettle(board *table, const piece *figure) {
    if (lc_has_trait(figure->type, CARC_TRAIT_CLAIMS))
        weigh(table, figure, -1);
    else
        table->is_unlinked |= lc_is_linking_type(figure->type);
}

void lc_board_add_piece(board *table, piece figure) {
    piece *added = &table->pieces[table->used.pieces++];
    *added = figure;
    settle(table, added);
}

void lc_board_remove_piece(board *table, int index) {
    piece *figure = &table->pieces[index];
    unsettle(table, figure);
    for (int count = --table->used.pieces; index < count; index++) {
        table->pieces[index] = table->pieces[index + 1];
        write_keys(table, (size_t)index);
    }
}

void lc_board_move_piece(board *table, int index, int tile, int spot) {
    piece *figure = &table->pieces[index];
    unsettle(table, figure);
    figure->tile = (uint16_t)tile;
    figure->spot = (uint8_t)spot;
    settle(table, figure);
}

void lc_board_settle_pieces(board *table) {
    table->used.claimed_sites = 0;
    FOR_PIECES(figure, table) settle(table, figure);
}

int lc_find_follower(const board *table, int tile, int spot) {
    FOR_PIECES_WHERE(figure, table, ON_TILE(tile) & WITH(spot, spot))
    if (lc_is_follower(figure)) return lc_piece_index(table, figure);
    return CARC_NONE;
}

int lc_count_followers(const board *table, int feature, int owner) {
    int count = 0;
    if (!lc_is_occupied(table, feature)) return 0;
    FOR_PIECES(figure, table)
        count += (owner == CARC_NONE || figure->owner == owner) && lc_is_follower(figure) &&
                 lc_feature_under(table, figure) == feature;
    return count;
}

int lc_count_pieces(const board *table, int tile, int type) {
    int count = 0;
    FOR_PIECES_WHERE(figure, table, ON_TILE(tile)) count += type == CARC_NONE || figure->type == type;
    return count;
}
