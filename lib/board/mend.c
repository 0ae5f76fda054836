/* Relinking after lifts, which leave the grid right and most features whole. The numbers of slots and features
 * follow from the order of laying, and seeded games depend on them, so that order is acted out all the same. */
#include "board/around.h"
#include "board/relink.h"

enum { UNNUMBERED = 0xFFFF, MOST_SLOTS = 64 * MAX_ROWS };

/* A bit for each slot that is taken. */
typedef struct slot_pool {
    int rows;
    uint64_t taken[MAX_ROWS];
} slot_pool;

/* Takes the lowest free number if `number` is UNNUMBERED. That has all bits set, so nothing need branch on it.
 */
static inline uint16_t take_number(uint64_t *taken, unsigned first, unsigned number) {
    unsigned is_new = number >> 15, fresh = first + (unsigned)lc_lowest_bit(~*taken);
    *taken |= *taken + is_new;
    return (uint16_t)(number & (fresh | (is_new - 1)));
}

static NEVER_INLINE uint16_t take_later_number(slot_pool *pool, unsigned number) {
    int row = 1;
    while (row < pool->rows && pool->taken[row] == UINT64_MAX) row++;
    if (row == pool->rows) pool->taken[pool->rows++] = 0;
    return take_number(&pool->taken[row], 64 * (unsigned)row, number);
}

/* Gives each tile's square, and after those each slot, the number that it would get if all were laid anew. */
static void plan_slots(const board *table, const surroundings *around, uint16_t *numbers, slot_pool *pool) {
    const unsigned gap = IS_SLOT - (unsigned)table->used.tiles;
    uint64_t first_row = 0;
    pool->rows = 1;
    FOR_TILES(tile, table) {
        const surroundings here = around[tile];
        unsigned own = numbers[tile];
        if (own < 64)
            first_row &= ~BIT(own);
        else if (own != UNNUMBERED)
            pool->taken[own / 64] &= ~BIT(own % 64);
        numbers[tile] = 0;
        for (int side = 0; side < SIDE_COUNT; side++) {
            uint16_t *number = &numbers[here.beside[side] - here.beside[side] / IS_SLOT * gap];
            *number = UNLIKELY(first_row == UINT64_MAX) ? take_later_number(pool, *number)
                                                        : take_number(&first_row, 0, *number);
        }
    }
    pool->taken[0] = first_row;
}

/* Each takes the place of the next, up to one that is unused or has moved. */
static void move_slots(slot *slots, uint16_t *targets, unsigned first) {
    char carried[sizeof(slot)], displaced[sizeof(slot)];
    unsigned target = targets[first];
    targets[first] = UNNUMBERED;
    memcpy(carried, &slots[first], sizeof carried);
    while (target != UNNUMBERED) {
        unsigned next = targets[target];
        memcpy(displaced, &slots[target], sizeof displaced);
        memcpy(&slots[target], carried, sizeof carried);
        memcpy(carried, displaced, sizeof carried);
        targets[target] = UNNUMBERED;
        target = next;
    }
}

/* Enters the slots that are `taken`, of which those in `kept` have not moved and are there already. */
static void fill_row(board *table, int row, uint64_t taken, uint64_t kept) {
    const slot *slots = &table->slots[(ptrdiff_t)64 * row];
    uint64_t *bits = lc_row(table, row), faced[SIDE_COUNT] = {0};
    for (int i = 0, size = table->row_size; i < size; i++) bits[i] &= kept;
    bits[ROW_USED] = bits[ROW_REACHED] = taken;
    FOR_BITS(bit, taken & ~kept) {
        for (int side = 0; side < SIDE_COUNT; side++)
            faced[side] |= (uint64_t)(slots[bit].faced >> side & 1) << bit;
        table->cells[slots[bit].cell].content = (uint32_t)(IS_SLOT + 64 * row + bit);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        bits[ROW_FACED + side] |= faced[side];
        FOR_BITS(bit, faced[side])
            bits[ROW_NEEDS + SIDE_COUNT * lc_side_edge(slots[bit].facing[side].side) + side] |= BIT(bit);
    }
}

static void renumber_slots(board *table, const surroundings *around) {
    uint16_t numbers[CARC_MAX_BOARD_TILES + MOST_SLOTS], *targets = numbers + table->used.tiles;
    slot_pool pool;
    memset(numbers, 0xFF, (size_t)(table->used.tiles + table->most_slots) * sizeof *numbers);
    plan_slots(table, around, numbers, &pool);
    for (int row = 0; row < table->used.rows; row++) {
        uint64_t *used = &lc_row(table, row)[ROW_USED], moving = 0;
        FOR_BITS(bit, *used) moving |= (uint64_t)(targets[64 * row + bit] != 64 * row + bit) << bit;
        FOR_BITS(bit, moving) move_slots(table->slots, targets, (unsigned)(64 * row + bit));
        *used &= ~moving;
    }
    for (int row = 0; row < pool.rows; row++)
        fill_row(table, row, pool.taken[row], row < table->used.rows ? lc_row(table, row)[ROW_USED] : 0);
    table->used.rows = pool.rows;
}

/* Segments that must be joined anew, and their tiles. */
typedef struct tear {
    id_set segments, tiles;
} tear;

/* Makes each segment of a feature one by itself. */
static void tear_feature(board *table, int id, tear *torn) {
    while (lc_set_add(&torn->segments, id)) {
        segment *part = &table->segments[id];
        int next = part->next;
        lc_set_add(&torn->tiles, part->tile);
        part->tally = lc_kind_of(table, part->tile)->port_counts[lc_index_of(table, id)] * BIT(OPEN_SHIFT);
        part->feature = part->next = (uint16_t)id;
        part->size = 1;
        id = next;
    }
}

static void tear_tile(board *table, int tile, tear *torn) {
    const laid_tile *laid = &table->tiles[tile];
    for (int i = 0; i < table->kinds[laid->kind].segment_count; i++) {
        segment *part = &table->segments[laid->first_segment + i];
        if (part->feature == NO_FEATURE) return;
        tear_feature(table, laid->first_segment + i, torn);
        if (laid->at == NO_SQUARE) part->feature = NO_FEATURE;
    }
}

static void join_to_older(board *table, int tile, const surroundings *around, const id_set *segments) {
    static const int middle_first[] = {1, 0, 2};
    const laid_tile *own = &table->tiles[tile];
    FOR_BITS(side, lc_sides_below(around, tile)) {
        const laid_tile *other = &table->tiles[around->beside[side]];
        packed_side mine = table->kinds[own->kind].faces[own->rotation].sides[side],
                    theirs = table->kinds[other->kind].faces[other->rotation].facing[lc_opposite(side)];
        for (int i = 0; i < COUNT_OF(middle_first); i++) {
            int id = own->first_segment + lc_side_segment(mine, middle_first[i]);
            if (lc_set_has(segments, id))
                lc_board_join(table, id, other->first_segment + lc_side_segment(theirs, middle_first[i]), true);
        }
    }
}

static void rejoin_features(board *table, const surroundings *around) {
    tear torn;
    lc_set_clear(&torn.segments, table);
    lc_set_clear(&torn.tiles, table);
    FOR_PIECES(figure, table) {
        int feature = lc_feature_under(table, figure);
        if (feature == NO_FEATURE) continue;
        table->segments[feature].tally &= ~(BIT(OPEN_SHIFT) - 1);
        if (lc_is_linking_type(figure->type)) tear_feature(table, feature, &torn);
    }
    for (int i = 0; i < table->used.lifted; i++) tear_tile(table, table->lifted_tiles[i], &torn);
    FOR_BITS(first, table->used.relaid)
        for (int tile = first; tile < table->used.tiles; tile += 64) tear_tile(table, tile, &torn);
    for (int word = 0; 64 * word < table->used.tiles; word++)
        FOR_BITS(bit, torn.tiles.bits[word])
            if (lc_square_of(table, 64 * word + bit) != NO_SQUARE)
                join_to_older(table, 64 * word + bit, &around[64 * word + bit], &torn.segments);
    lc_board_settle_pieces(table);
}

/* Whether some side of a tile may lead to neither a slot nor a segment. */
static bool may_have_dead_end(const board *table) {
    bool found = table->has_dead_ends;
    for (const laid_tile *tile = table->tiles; tile < table->tiles + table->used.tiles; tile++)
        found |= table->kinds[tile->kind].sealed_sides || (!lc_is_central(tile->at) && tile->at != NO_SQUARE);
    return found;
}

void lc_board_mend(board *table) {
    if (may_have_dead_end(table)) {
        lc_board_relink(table);
        return;
    }
    surroundings around[CARC_MAX_BOARD_TILES];
    lc_look_around(table, around);
    renumber_slots(table, around);
    rejoin_features(table, around);
    table->used.relaid = 0;
    table->used.has_closed = true;
    table->is_unlinked = false;
}
