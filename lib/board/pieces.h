/* Pieces on the board, oldest first. Removing one moves the later ones down. */
#ifndef LC_PIECES_H
#define LC_PIECES_H

#include "board/feature.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static inline int lc_mark_spot(int symbol) { return CARC_SPOT_MARK + symbol; }
enum { SPOT_CORNER = CARC_SPOT_MARK + CARC_SYMBOL_CORNER };

/* The feature at a spot, or NO_FEATURE if the spot is on no segment. */
static inline int lc_feature_on_spot(const board *table, int tile, int spot) {
    if (UNLIKELY(spot == SPOT_CORNER))
        spot = lc_segment_at_port(lc_kind_of(table, tile), table->tiles[tile].rotation, 0);
    return spot < CARC_SPOT_TILE ? lc_feature_at(table, tile, spot) : NO_FEATURE;
}

static inline int lc_feature_under(const board *table, const piece *figure) {
    return lc_feature_on_spot(table, figure->tile, figure->spot);
}

/* CARC_TERRAIN_NONE for a piece on no segment. */
static inline int lc_terrain_under(const board *table, const piece *figure) {
    int feature = lc_feature_under(table, figure);
    return feature == NO_FEATURE ? CARC_TERRAIN_NONE : lc_terrain_of(table, feature);
}

static inline bool lc_is_follower(const piece *figure) { return lc_is_follower_type(figure->type); }
static inline bool lc_is_in_refuge(const piece *figure) {
    return figure->spot >= CARC_SPOT_MARK && lc_symbols[figure->spot - CARC_SPOT_MARK].is_refuge;
}
/* Whether a piece has a carc_trait, such as edible, and stands where that can be used against it. */
static inline bool lc_is_exposed(const board *table, const piece *figure, unsigned trait) {
    return lc_has_trait(figure->type, trait) && !lc_is_in_refuge(figure) &&
           !lc_terrains[lc_terrain_under(table, figure)].shelters;
}
static inline bool lc_is_linking_type(int type) {
    return lc_has_trait(type, CARC_TRAIT_LINKS_ON_TILE | CARC_TRAIT_LINKS_BY_OWNER);
}

/* Whether two pieces, of which the first is of a type that links, are the halves of one link. */
static inline bool lc_are_linked(const piece *first, const piece *second) {
    return first->type == second->type &&
           (lc_has_trait(first->type, CARC_TRAIT_LINKS_BY_OWNER) ? first->owner == second->owner
                                                                 : first->tile == second->tile);
}

/* Declares `figure`, a const piece *, and runs the body for each piece. The body must not remove any. */
#define FOR_PIECES(figure, table) \
    for (const piece *figure = (table)->pieces; (figure) < (table)->pieces + (table)->used.pieces; (figure)++)

/* Which of KEYED_PIECES keys have a value, a bit each. */
static inline uint32_t lc_match_keys(const uint8_t *keys, int value) {
    uint32_t found = 0;
#ifdef __SSE2__
    for (int i = 0; i < KEYED_PIECES; i += 16) {
        __m128i equal = _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(keys + i)), _mm_set1_epi8((char)value));
        found |= (uint32_t)_mm_movemask_epi8(equal) << i;
    }
#else
    for (int i = 0; i < KEYED_PIECES; i++) found |= (uint32_t)(keys[i] == (uint8_t)value) << i;
#endif
    return found;
}

/* The keys of a block that are in use, if it and the later ones hold `count` pieces. */
static inline uint32_t lc_used_keys(int count) { return (uint32_t)(BIT(lc_min(count, KEYED_PIECES)) - 1); }

/* FOR_PIECES for those that meet a condition, which is made of ON_TILE and WITH (a spot, type or owner) by the
 * operators for bits. A test in the body would often mispredict. */
#define FOR_PIECES_WHERE(figure, table, condition) \
    for ( \
        struct { \
            const piece_keys *keys; \
            int first; \
        } block_ = {(table)->piece_keys, 0}; \
        block_.first < (table)->used.pieces; block_.keys++, block_.first += KEYED_PIECES) \
        FOR_BITS(figure##_bit, (condition)&lc_used_keys((table)->used.pieces - block_.first)) \
            for (const piece *figure = &(table)->pieces[block_.first + figure##_bit]; figure; (figure) = NULL)
#define WITH(member, value) lc_match_keys(block_.keys->member, value)
#define ON_TILE(tile) (WITH(tile_low, (tile)&0xFF) & WITH(tile_high, (tile) >> 8))

static inline int lc_piece_index(const board *table, const piece *figure) {
    return (int)(figure - table->pieces);
}

void lc_board_add_piece(board *table, piece figure);
/* A piece that links leaves the board unlinked when it goes or moves. */
void lc_board_remove_piece(board *table, int index);
void lc_board_move_piece(board *table, int index, int tile, int spot);
/* Adds every piece's strength and link to features that have just been worked out from the tiles. */
void lc_board_settle_pieces(board *table);

/* The index of the first piece of a type and owner, or CARC_NONE. */
static inline int lc_find_piece(const board *table, int type, int owner) {
    FOR_PIECES_WHERE(figure, table, WITH(type, type) & WITH(owner, owner)) return lc_piece_index(table, figure);
    return CARC_NONE;
}
/* The index of the first follower on a spot, or CARC_NONE. */
int lc_find_follower(const board *table, int tile, int spot);
/* How many followers a seat, or with CARC_NONE anyone, has on a feature. */
int lc_count_followers(const board *table, int feature, int owner);
/* How many pieces of a type are on a tile; with CARC_NONE, of any type. */
int lc_count_pieces(const board *table, int tile, int type);

#endif
