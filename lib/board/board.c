/* Laying and lifting tiles, which keeps the frontier and the features up to date. */
#include "board/board.h"

#include <string.h>

static const uint64_t OPEN_PORT = BIT(OPEN_SHIFT);

/* A plain tile sets up its segments this many at a time, since a loop of varying length would mispredict. */
enum { USUAL_SEGMENTS = 4 };

void lc_board_attach(board *table, const carc_tileset *set, const board_map *map, board_limits limits,
                     block_cutter *cutter) {
    int slots = lc_most_slots(limits);
    int cells = 64, side = 8;
    while (cells < 3 * limits.tiles + slots) cells *= 2;
    while (side * side < cells) side++;
    table->kinds = set->kinds;
    table->map = map;
    table->most_slots = slots;
    /* These are too common to be worth looking up. */
    table->indexed_symbols = set->symbols & ~(BIT(CARC_SYMBOL_PENNANT) | BIT(CARC_SYMBOL_JUNCTION));
    table->index_words = (limits.tiles + 63) / 64;
    table->has_dead_ends = map || set->has_sealed_sides;
    table->row_size = ROW_NEEDS + SIDE_COUNT * set->edge_count;
    /* The cells form a torus about as wide as high, so the squares of a compact layout never collide. Those
     * that do are sent far away, by the golden section. */
    table->cell_mask = (uint32_t)cells - 1;
    /* A square's number has a row's length in it already. */
    table->cell_stride = ((uint32_t)side | 1) - SQUARE_ROW;
    table->probe_step = (uint32_t)(cells * 618 / 1000) | 1;
    table->rows = lc_cut(cutter, (slots + 63) / 64 * table->row_size, sizeof *table->rows);
    table->pieces = lc_cut(cutter, limits.pieces, sizeof *table->pieces);
    table->piece_keys = lc_cut(cutter, (limits.pieces + KEYED_PIECES - 1) / KEYED_PIECES, sizeof(piece_keys));
    table->claimed_sites = lc_cut(cutter, limits.pieces, sizeof *table->claimed_sites);
    table->lifted_tiles = lc_cut(cutter, limits.may_scatter ? limits.tiles : 0, sizeof *table->lifted_tiles);
    table->symbol_index =
        lc_cut(cutter, lc_count_bits(table->indexed_symbols) * table->index_words, sizeof(uint64_t));
    table->cells = lc_cut(cutter, cells, sizeof *table->cells);
    table->tiles = lc_cut(cutter, limits.tiles, sizeof *table->tiles);
    table->slots = lc_cut(cutter, slots, sizeof *table->slots);
    table->segments = lc_cut(cutter, limits.segments + USUAL_SEGMENTS, sizeof *table->segments);
}

/* Two whole blocks of the base game would not fit a processor's first cache together. */
void lc_board_copy(board *table, const board *source, char *start, const char *source_start) {
    int slots = 64 * (source->used.rows - 1);
    for (uint64_t rest = lc_row(source, source->used.rows - 1)[ROW_USED]; rest; rest >>= 8) slots += 8;
    table->used = source->used;
    memcpy(start, source_start, (size_t)((const char *)(source->tiles + source->used.tiles) - source_start));
    memcpy(table->slots, source->slots, (size_t)lc_min(slots, source->most_slots) * sizeof *table->slots);
    memcpy(table->segments, source->segments, (size_t)source->used.segments * sizeof *table->segments);
}

static void clear_grid(board *table) {
    table->is_unlinked = false;
    memset(table->cells, 0xFF, (table->cell_mask + 1) * sizeof *table->cells);
    memset(table->symbol_index, 0,
           (size_t)(lc_count_bits(table->indexed_symbols) * table->index_words) * sizeof(uint64_t));
    table->used.rows = 1;
    memset(table->rows, 0, (size_t)table->row_size * sizeof *table->rows);
}

void lc_board_clear(board *table) {
    table->used = (board_usage){0};
    clear_grid(table);
}

static NEVER_INLINE int find_slot_in_later_row(board *table) {
    int row = 1;
    while (row < table->used.rows && lc_row(table, row)[ROW_USED] == UINT64_MAX) row++;
    if (row == table->used.rows)
        memset(lc_row(table, table->used.rows++), 0, (size_t)table->row_size * sizeof *table->rows);
    return 64 * row + lc_lowest_bit(~lc_row(table, row)[ROW_USED]);
}

/* A slot, and its bit in the bitsets of its row. */
typedef struct slot_place {
    slot *slot;
    uint64_t *bits;
    uint64_t bit;
} slot_place;

static ALWAYS_INLINE slot_place place_of(const board *table, size_t index) {
    slot_place found = {&table->slots[index], table->rows, BIT(index % 64)};
    if (UNLIKELY(index >= 64)) found.bits = lc_row(table, (int)(index / 64));
    return found;
}

/* The slot of an empty square, made if need be. Whether it must be is a toss-up, so nothing branches on it. */
static ALWAYS_INLINE slot_place claim_slot(board *table, square at, unsigned newly_faced) {
    uint64_t room = ~table->rows[ROW_USED];
    uint32_t fresh =
        IS_SLOT + (uint32_t)(UNLIKELY(!room) ? find_slot_in_later_row(table) : lc_lowest_bit(room));
    size_t number = lc_cell_of(table, at);
    uint32_t held = table->cells[number].content, if_old = (held >> 31) - 1;
    uint32_t content = held & (fresh | if_old);
    table->cells[number] = (cell){at, content};
    slot_place claimed = place_of(table, content - IS_SLOT);
    claimed.slot->at = at;
    claimed.slot->cell = (uint16_t)number;
    claimed.slot->faced = (uint16_t)((claimed.slot->faced & if_old) | newly_faced);
    claimed.bits[ROW_USED] |= claimed.bit;
    return claimed;
}

NEVER_INLINE void lc_board_add_slot(board *table, square at) { claim_slot(table, at, 0); }

/* Makes one of two features, with `ports` fewer open on each, and returns its tally. Renumbering the smaller
 * makes every look-up one load. */
static NEVER_INLINE uint64_t merge(segment *segments, size_t first, size_t second, uint64_t ports) {
    if (first == second) return segments[first].tally -= 2 * ports * OPEN_PORT;
    size_t number = segments[first].size > segments[second].size ? first : second;
    segment *kept = &segments[number], *merged = &segments[first ^ second ^ number], *part = merged;
    do {
        part->feature = (uint16_t)number;
    } while ((part = &segments[part->next]) != merged);
    const uint16_t after_merged = merged->next;
    merged->next = kept->next;
    kept->next = after_merged;
    kept->size = (uint16_t)(kept->size + merged->size);
    return kept->tally += merged->tally - 2 * ports * OPEN_PORT;
}

/* The same for two segments. That of a new tile is mostly alone still, and just enters the other's ring. */
static ALWAYS_INLINE uint64_t join(segment *segments, size_t own, size_t other, uint64_t ports) {
    size_t number = segments[other].feature;
    segment *added = &segments[own], *kept = &segments[number];
    if (UNLIKELY(added->next != (uint16_t)own)) return merge(segments, added->feature, number, ports);
    added->feature = (uint16_t)number;
    added->next = kept->next;
    kept->next = (uint16_t)own;
    kept->size++;
    return kept->tally += added->tally - 2 * ports * OPEN_PORT;
}

/* Ends whatever reaches a side that nothing can continue. */
static NEVER_INLINE void close_side(board *table, int first_segment, packed_side side) {
    segment *segments = table->segments;
    if (lc_side_segment(side, 0) == NO_SEGMENT) return;
    for (int port = 0; port < 3; port++)
        segments[segments[first_segment + lc_side_segment(side, port)].feature].tally -= OPEN_PORT;
    table->used.has_closed = true;
}

static inline uint64_t lesser(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* `own` and `other` are the tiles' first segments, and `mine` and `theirs` their packed sides. */
static ALWAYS_INLINE void join_sides(board *table, size_t own, size_t mine, size_t other, size_t theirs) {
    segment *segments = table->segments;
    size_t both = mine | theirs << 16;
    uint64_t least;
    bool has_several_segments = (both ^ both >> 4) & 0xFF00FF;
    if (has_several_segments) {
        least = join(segments, own + (mine >> 4 & 15), other + (theirs >> 4 & 15), 1);
        least = lesser(least, join(segments, own + (mine & 15), other + (theirs & 15), 1));
        least = lesser(least, join(segments, own + (mine >> 8 & 15), other + (theirs >> 8 & 15), 1));
    } else {
        least = join(segments, own + (mine & 15), other + (theirs & 15), 3);
    }
    table->used.has_closed |= least < OPEN_PORT;
}

/* Whether nothing can ever continue a side that faces a square. */
static bool is_dead_end(const board *table, square at, packed_side shown) {
    if (lc_tile_at(table, at) != NO_TILE || lc_side_edge(shown) == BLANK_EDGE) return true;
    /* A printed tile that is yet to be laid there will find this side and join it. */
    return lc_map_square(table->map, at).kind == CARC_SQUARE_BARRED;
}

/* Shows a side of a tile to the square beyond it, which becomes a slot. */
static ALWAYS_INLINE void face_outward(board *table, square at, size_t back, size_t first_segment, size_t shown,
                                       uint64_t reaches) {
    slot_place beyond = claim_slot(table, at, 1U << back);
    beyond.slot->facing[back].first_segment = (uint16_t)first_segment;
    beyond.slot->facing[back].side = (packed_side)shown;
    uint64_t *by_side = beyond.bits + back;
    by_side[ROW_FACED] |= beyond.bit;
    by_side[ROW_NEEDS + SIDE_COUNT * (shown >> EDGE_SHIFT)] |= beyond.bit;
    beyond.bits[ROW_REACHED] |= beyond.bit & reaches;
}

/* Closes those of `sides` that lead nowhere and returns the others. */
static NEVER_INLINE unsigned close_dead_ends(board *table, const laid_tile *tile, const tile_face *face,
                                             unsigned sides) {
    FOR_BITS(side, sides) {
        if (!is_dead_end(table, lc_beside(tile->at, side), face->facing[side])) continue;
        close_side(table, tile->first_segment, face->facing[side]);
        sides &= ~(1U << side);
    }
    return sides;
}

/* Makes each of `count` segments of a tile, from its `first` on, a feature by itself. */
static ALWAYS_INLINE void start_segments(board *table, int number, const tile_kind *kind, size_t first_segment,
                                         size_t first, size_t count) {
    const segment step = {.feature = 1, .next = 1}, own = {.tile = 1}, single = {.size = 1};
    uint64_t links = step.links * (first_segment + first) | own.links * (unsigned)number | single.links;
    segment *next = &table->segments[first_segment + first];
    for (size_t i = 0; i < count; i++, next++, links += step.links) {
        next->tally = kind->port_counts[first + i] * OPEN_PORT;
        next->links = links;
    }
}

/* Puts a tile on its square and joins it to its neighbours. Returns the sides that have none. `is_plain`
 * promises a linked board and no sealed side. */
static ALWAYS_INLINE unsigned fill_slot(board *table, int number, square at, size_t first_segment,
                                        const tile_face *face, bool is_plain) {
    cell *own = lc_cell_at(table, at);
    if (UNLIKELY(own->content == VACANT)) lc_board_add_slot(table, at);
    const slot_place here = place_of(table, own->content - IS_SLOT);
    own->content = (uint32_t)number;
    here.bits[ROW_USED] &= ~here.bit;
    here.bits[ROW_REACHED] &= ~here.bit;
    for (unsigned sides = here.slot->faced; sides; sides &= sides - 1) {
        size_t side = (unsigned)lc_lowest_bit(sides), other = here.slot->facing[side].first_segment;
        size_t mine = face->sides[side], theirs = here.slot->facing[side].side;
        uint64_t *by_side = here.bits + side;
        by_side[ROW_FACED] &= ~here.bit;
        by_side[ROW_NEEDS + SIDE_COUNT * (theirs >> EDGE_SHIFT)] &= ~here.bit;
        if (!is_plain && table->is_unlinked) continue;
        if (is_plain || (mine % 16 != NO_SEGMENT && theirs % 16 != NO_SEGMENT)) {
            join_sides(table, first_segment, mine, other, theirs);
        } else {
            close_side(table, (int)first_segment, (packed_side)mine);
            close_side(table, (int)other, (packed_side)theirs);
        }
    }
    return ~here.slot->faced & 15U;
}

static ALWAYS_INLINE void face_neighbours(board *table, square at, size_t first_segment, const tile_face *face,
                                          unsigned sides, uint64_t reaches) {
    for (; sides; sides &= sides - 1) {
        size_t side = (unsigned)lc_lowest_bit(sides);
        face_outward(table, lc_beside(at, (int)side), side ^ 2, first_segment, face->facing[side], reaches);
    }
}

static NEVER_INLINE void start_and_link(board *table, int number) {
    const laid_tile *tile = &table->tiles[number];
    const tile_kind *kind = &table->kinds[tile->kind];
    const tile_face *face = &kind->faces[tile->rotation];
    start_segments(table, number, kind, tile->first_segment, 0, kind->segment_count);
    FOR_BITS(symbol, kind->symbols & table->indexed_symbols)
        lc_tiles_with(table, symbol)[number / 64] |= BIT(number % 64);
    table->used.has_closed = kind->has_enclosed;
    unsigned sides = fill_slot(table, number, tile->at, tile->first_segment, face, false);
    if (table->has_dead_ends || lc_is_at_limit(tile->at)) sides = close_dead_ends(table, tile, face, sides);
    face_neighbours(table, tile->at, tile->first_segment, face, sides,
                    tile->flags & TILE_DORMANT ? 0 : UINT64_MAX);
}

/* Takes a tile just like this one off the list of lifted tiles: the first from the last one lifted on. */
static NEVER_INLINE int recall_lifted(board *table, const laid_tile *like) {
    uint16_t *found = NULL;
    int nearest = table->used.tiles;
    for (uint16_t *number = table->lifted_tiles; number < table->lifted_tiles + table->used.lifted; number++) {
        const laid_tile *tile = &table->tiles[*number];
        if (tile->kind != like->kind || tile->stock_kind != like->stock_kind) continue;
        int distance = (*number - table->used.last_lifted + table->used.tiles) % table->used.tiles;
        if (distance >= nearest) continue;
        nearest = distance;
        found = number;
    }
    if (!found) return NO_TILE;
    int recalled = *found;
    table->used.relaid |= BIT(recalled % 64);
    *found = table->lifted_tiles[--table->used.lifted];
    return recalled;
}

static void wake(board *table, int tile) {
    table->tiles[tile].flags &= (uint8_t)~TILE_DORMANT;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int index = lc_slot_at(table, lc_beside(table->tiles[tile].at, side));
        if (index != CARC_NONE && table->slots[index].faced >> lc_opposite(side) & 1)
            lc_row(table, index / 64)[ROW_REACHED] |= BIT(index % 64);
    }
}

static void wake_around(board *table, square from) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        int tile = lc_tile_at(table, lc_beside(from, side));
        if (tile == NO_TILE || ~table->tiles[tile].flags & (TILE_DORMANT | TILE_WAKES)) continue;
        wake(table, tile);
        wake_around(table, lc_beside(from, side));
    }
}

int lc_board_lay(board *table, const laid_tile *tile) {
    int number = table->used.lifted ? recall_lifted(table, tile) : NO_TILE;
    if (number == NO_TILE) {
        number = table->used.tiles++;
        table->tiles[number] = (laid_tile){.kind = tile->kind,
                                           .stock_kind = tile->stock_kind,
                                           .first_segment = (uint16_t)table->used.segments};
        table->used.segments += table->kinds[tile->kind].segment_count;
    }
    table->tiles[number].at = tile->at;
    table->tiles[number].rotation = tile->rotation & 3;
    table->tiles[number].flags = tile->flags;
    start_and_link(table, number);
    if (table->map && !(tile->flags & TILE_DORMANT)) wake_around(table, tile->at);
    return number;
}

/* Apart from its caller, so that its loop has the registers to itself. */
static NEVER_INLINE int finish_plain_tile(board *table, square at, size_t first_segment, const tile_face *face,
                                          unsigned sides) {
    face_neighbours(table, at, first_segment, face, sides, UINT64_MAX);
    return table->used.tiles++;
}

/* Whether laying a tile has to do with lifted tiles, dead ends, the index of symbols or many segments. */
static ALWAYS_INLINE bool needs_care(const board *table, square at, const tile_kind *kind) {
    return table->used.lifted || table->is_unlinked || table->has_dead_ends || !lc_is_central(at) ||
           kind->symbols & table->indexed_symbols || kind->segment_count > 2 * USUAL_SEGMENTS;
}

int lc_board_lay_plain(board *table, square at, int kind_number, int rotation) {
    const tile_kind *kind = &table->kinds[kind_number];
    const tile_face *face = &kind->faces[rotation];
    const uint16_t shown = (uint16_t)kind_number;
    if (UNLIKELY(needs_care(table, at, kind)))
        return lc_board_lay(table, &(laid_tile){at, shown, shown, 0, (uint8_t)rotation, 0});
    int number = table->used.tiles;
    size_t first = (unsigned)table->used.segments;
    table->tiles[number] = (laid_tile){at, shown, shown, (uint16_t)first, (uint8_t)rotation, 0};
    table->used.segments += kind->segment_count;
    table->used.has_closed = kind->has_enclosed;
    start_segments(table, number, kind, first, 0, USUAL_SEGMENTS);
    if (UNLIKELY(kind->segment_count > USUAL_SEGMENTS))
        start_segments(table, number, kind, first, USUAL_SEGMENTS, USUAL_SEGMENTS);
    return finish_plain_tile(table, at, first, face, fill_slot(table, number, at, first, face, true));
}

/* The squares that may have been sent past its cell look for theirs again. */
static void drop_cell(board *table, square at) {
    const cell vacant = {VACANT, VACANT};
    size_t next = lc_cell_of(table, at);
    table->cells[next] = vacant;
    while (table->cells[next = lc_next_cell(table, next)].at != VACANT) {
        const cell moved = table->cells[next];
        table->cells[next] = vacant;
        size_t number = lc_cell_of(table, moved.at);
        table->cells[number] = moved;
        if (moved.content >= IS_SLOT) table->slots[moved.content - IS_SLOT].cell = (uint16_t)number;
    }
}

/* Undoes face_outward. */
static void face_away(board *table, square at, int back) {
    int index = lc_slot_at(table, at);
    if (index == CARC_NONE || !(table->slots[index].faced >> back & 1)) return;
    slot *beyond = &table->slots[index];
    uint64_t *bits = lc_row(table, index / 64), others = ~BIT(index % 64);
    bits[ROW_FACED + back] &= others;
    bits[ROW_NEEDS + SIDE_COUNT * lc_side_edge(beyond->facing[back].side) + back] &= others;
    beyond->faced &= (uint16_t)~BIT(back);
    if (beyond->faced) return;
    bits[ROW_USED] &= others;
    bits[ROW_REACHED] &= others;
    drop_cell(table, at);
}

void lc_board_lift(board *table, int tile) {
    square at = lc_square_of(table, tile);
    table->tiles[tile].at = NO_SQUARE;
    table->lifted_tiles[table->used.lifted++] = (uint16_t)tile;
    table->used.last_lifted = tile;
    table->is_unlinked = true;
    drop_cell(table, at);
    for (int side = 0; side < SIDE_COUNT; side++) face_away(table, lc_beside(at, side), lc_opposite(side));
    for (int side = 0; side < SIDE_COUNT; side++) {
        int other = lc_tile_at(table, lc_beside(at, side));
        if (other == NO_TILE) continue;
        const laid_tile *left = &table->tiles[other];
        packed_side shown = lc_kind_of(table, other)->faces[left->rotation].facing[lc_opposite(side)];
        if (!is_dead_end(table, at, shown))
            face_outward(table, at, (size_t)side, left->first_segment, shown, UINT64_MAX);
    }
}

void lc_board_link_tiles(board *table) {
    clear_grid(table);
    FOR_TILES(tile, table) start_and_link(table, tile);
    table->used.has_closed = true;
}

void lc_board_join(board *table, int first, int second, bool closes_ends) {
    table->used.has_closed |= merge(table->segments, table->segments[first].feature,
                                    table->segments[second].feature, closes_ends) < OPEN_PORT;
}
