/* Laying and lifting tiles, which keeps the frontier and the features up to date. */
#include "board/board.h"

#include "board/pieces.h"

#include <string.h>

static const uint64_t OPEN_PORT = BIT(OPEN_SHIFT);

void lc_board_attach(board *table, const carc_tileset *set, const board_map *map, board_limits limits,
                     block_cutter *cutter) {
    /* A straight line has the longest frontier of any connected layout. */
    int slots = (limits.may_scatter ? 4 : 2) * limits.tiles + 8;
    int side = 8;
    while (side * side < 6 * limits.tiles) side += side / 8;
    int buckets = 64;
    while (buckets < 6 * limits.tiles) buckets *= 2;
    table->kinds = set->kinds;
    table->map = map;
    table->row_size = ROW_NEEDS + SIDE_COUNT * set->edge_count;
    /* The buckets form a torus about as wide as high, so the squares of a compact layout never collide. */
    table->bucket_mask = (uint32_t)buckets - 1;
    table->bucket_stride = (uint32_t)side | 1;
    table->rows = lc_cut(cutter, (slots + 63) / 64 * table->row_size, sizeof *table->rows);
    table->segments = lc_cut(cutter, limits.segments, sizeof *table->segments);
    table->slots = lc_cut(cutter, slots, sizeof *table->slots);
    table->cells = lc_cut(cutter, 1 + limits.tiles + slots, sizeof *table->cells);
    table->tiles = lc_cut(cutter, limits.tiles, sizeof *table->tiles);
    table->pieces = lc_cut(cutter, limits.pieces, sizeof *table->pieces);
    table->claimed_sites = lc_cut(cutter, limits.pieces, sizeof *table->claimed_sites);
    table->buckets = lc_cut(cutter, buckets, sizeof *table->buckets);
}

static void clear_grid(board *table) {
    memset(table->buckets, 0, (table->bucket_mask + 1) * sizeof *table->buckets);
    table->cells[0] = (cell){NO_SQUARE, 0, NO_TILE};
    table->used.cells = 1;
    table->used.rows = 0;
}

void lc_board_clear(board *table) {
    table->used = (board_usage){0};
    clear_grid(table);
}

static inline int add_slot(board *table, square at) {
    int row = 0;
    while (row < table->used.rows && lc_row(table, row)[ROW_USED] == UINT64_MAX) row++;
    uint64_t *bits = lc_row(table, row);
    if (UNLIKELY(row == table->used.rows)) {
        memset(bits, 0, (size_t)table->row_size * sizeof *bits);
        table->used.rows++;
    }
    int index = 64 * row + lc_lowest_bit(~bits[ROW_USED]);
    bits[ROW_USED] |= bits[ROW_USED] + 1;

    uint16_t *bucket = lc_bucket(table, at);
    uint16_t new_cell = (uint16_t)table->used.cells++;
    table->cells[new_cell] = (cell){at, *bucket, (uint16_t)(IS_SLOT | index)};
    *bucket = new_cell;
    table->slots[index].at = at;
    table->slots[index].cell = new_cell;
    table->slots[index].faced = 0;
    return index;
}

/* Joins two segments across `ports` ports. Renumbering the smaller feature makes every look-up one load. */
static inline void join(segment *segments, int a, int b, uint64_t ports) {
    int first = segments[a].feature, second = segments[b].feature;
    int kept = segments[first].size > segments[second].size ? first : second;
    int merged = first ^ second ^ kept;
    segments[kept].tally -= 2 * ports * OPEN_PORT;
    if (first == second) return;
    segments[kept].tally += segments[merged].tally;
    segments[kept].size = (uint16_t)(segments[kept].size + segments[merged].size);
    int member = merged;
    do {
        segments[member].feature = (uint16_t)kept;
        member = segments[member].next;
    } while (member != merged);
    uint16_t after_kept = segments[kept].next;
    segments[kept].next = segments[merged].next;
    segments[merged].next = after_kept;
}

/* Ends whatever reaches a side that nothing can continue. */
static void close_side(segment *segments, int first_segment, packed_side side) {
    if (lc_side_segment(side, 0) == NO_SEGMENT) return;
    for (int port = 0; port < 3; port++)
        segments[segments[first_segment + lc_side_segment(side, port)].feature].tally -= OPEN_PORT;
}

static inline void join_sides(segment *segments, int my_first, packed_side mine, int their_first,
                              packed_side theirs) {
    if (UNLIKELY(lc_side_segment(mine, 0) == NO_SEGMENT || lc_side_segment(theirs, 0) == NO_SEGMENT)) {
        close_side(segments, my_first, mine);
        close_side(segments, their_first, theirs);
        return;
    }
    bool is_split = ((mine ^ mine >> 4) | (theirs ^ theirs >> 4)) & 0xFF;
    join(segments, my_first + lc_side_segment(mine, 1), their_first + lc_side_segment(theirs, 1),
         is_split ? 1 : 3);
    if (!is_split) return;
    join(segments, my_first + lc_side_segment(mine, 0), their_first + lc_side_segment(theirs, 0), 1);
    join(segments, my_first + lc_side_segment(mine, 2), their_first + lc_side_segment(theirs, 2), 1);
}

/* Shows a side of a tile to the square beyond it, which becomes a slot unless it is barred. */
static inline void face_outward(board *table, const laid_tile *tile, const tile_face *face, int side) {
    square at = lc_beside(tile->at, side);
    packed_side shown = face->facing[side];
    int content = table->cells[lc_cell_at(table, at)].content;
    if (UNLIKELY(!(content & IS_SLOT) || lc_side_edge(shown) == BLANK_EDGE ||
                 !lc_is_playable(table->map, at))) {
        /* A printed tile that is yet to be laid there will find this side and join it. */
        int kind = lc_map_square(table->map, at).kind;
        bool awaits_print = content & IS_SLOT && (kind == CARC_SQUARE_LARGE_CITY || kind == CARC_SQUARE_BORDER);
        if (!awaits_print || lc_side_edge(shown) == BLANK_EDGE) {
            close_side(table->segments, tile->first_segment, shown);
            return;
        }
    }
    int index = content == NO_TILE ? add_slot(table, at) : content - IS_SLOT;
    int back = lc_opposite(side);
    slot *beyond = &table->slots[index];
    beyond->faced |= (uint16_t)BIT(back);
    beyond->facing[back].first_segment = tile->first_segment;
    beyond->facing[back].side = shown;
    uint64_t *bits = lc_row(table, index / 64), bit = BIT(index % 64);
    bits[ROW_FACED + back] |= bit;
    bits[ROW_NEEDS + SIDE_COUNT * lc_side_edge(shown) + back] |= bit;
    bits[ROW_REACHED] |= tile->flags & TILE_DORMANT ? 0 : bit;
}

static void link_tile(board *table, int number) {
    const laid_tile tile = table->tiles[number];
    const tile_kind *kind = &table->kinds[tile.kind];
    const tile_face *face = &kind->faces[tile.rotation];
    segment *segments = table->segments;
    for (int i = 0; i < kind->segment_count; i++) {
        uint16_t id = (uint16_t)(tile.first_segment + i);
        segments[id] = (segment){kind->port_counts[i] * OPEN_PORT, id, id, (uint16_t)number, 1};
    }

    int index = lc_slot_at(table, tile.at);
    if (UNLIKELY(index == CARC_NONE)) index = add_slot(table, tile.at);
    const slot *here = &table->slots[index];
    unsigned faced = here->faced;
    uint64_t *bits = lc_row(table, index / 64), others = ~BIT(index % 64);
    table->cells[here->cell].content = (uint16_t)number;
    FOR_BITS(side, faced) {
        packed_side theirs = here->facing[side].side;
        bits[ROW_FACED + side] &= others;
        bits[ROW_NEEDS + SIDE_COUNT * lc_side_edge(theirs) + side] &= others;
        join_sides(segments, tile.first_segment, face->sides[side], here->facing[side].first_segment, theirs);
    }
    bits[ROW_USED] &= others;
    bits[ROW_REACHED] &= others;
    FOR_BITS(side, ~faced & 15) face_outward(table, &tile, face, side);
}

static int find_lifted(const board *table, const laid_tile *like) {
    for (int i = 0; i < table->used.tiles; i++) {
        int number = (table->used.last_lifted + i) % table->used.tiles;
        const laid_tile *tile = &table->tiles[number];
        if (tile->at == NO_SQUARE && tile->kind == like->kind && tile->stock_kind == like->stock_kind)
            return number;
    }
    return NO_TILE;
}

static void wake(board *table, int tile) {
    table->tiles[tile].flags &= (uint8_t)~TILE_DORMANT;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int index = lc_slot_at(table, lc_beside(table->tiles[tile].at, side));
        if (index != CARC_NONE && table->slots[index].faced >> lc_opposite(side) & 1)
            lc_row(table, index / 64)[ROW_REACHED] |= BIT(index % 64);
    }
}

/* Wakes the printed cities beside a square, and so from square to square the whole of each. */
static void reach_large_cities(board *table, square from) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        square at = lc_beside(from, side);
        int city =
            lc_map_square(table->map, at).kind == CARC_SQUARE_LARGE_CITY ? lc_tile_at(table, at) : NO_TILE;
        if (city == NO_TILE || !(table->tiles[city].flags & TILE_DORMANT)) continue;
        wake(table, city);
        reach_large_cities(table, at);
    }
}

int lc_board_lay(board *table, laid_tile tile) {
    int number = UNLIKELY(table->used.lifted) ? find_lifted(table, &tile) : NO_TILE;
    if (number == NO_TILE) {
        number = table->used.tiles++;
        tile.first_segment = (uint16_t)table->used.segments;
        table->used.segments += table->kinds[tile.kind].segment_count;
    } else {
        tile.first_segment = table->tiles[number].first_segment;
        table->used.lifted--;
    }
    table->tiles[number] = tile;
    link_tile(table, number);
    if (UNLIKELY(table->map != NULL) && !(tile.flags & TILE_DORMANT)) reach_large_cities(table, tile.at);
    return number;
}

/* Features cannot be split, so they are worked out again from the tiles. */
static void rebuild(board *table) {
    clear_grid(table);
    FOR_TILES(tile, table) link_tile(table, tile);
    lc_board_weigh_pieces(table);
}

void lc_board_lift(board *table, int tile) {
    table->tiles[tile].at = NO_SQUARE;
    table->used.lifted++;
    table->used.last_lifted = tile;
    rebuild(table);
}

void lc_board_copy_layout(board *table, const board *source) {
    table->used = source->used;
    memcpy(table->tiles, source->tiles, (size_t)source->used.tiles * sizeof *table->tiles);
    memcpy(table->pieces, source->pieces, (size_t)source->used.pieces * sizeof *table->pieces);
    rebuild(table);
}
