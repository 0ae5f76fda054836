/* Tiles and pieces on a grid. The board knows no turn and no rule, and never allocates.
 *
 * Tiles and their segments are numbered in the order of laying and keep their numbers when they move. A
 * feature goes by the number of one of its segments, which can change whenever a tile is laid or lifted. */
#ifndef LC_BOARD_H
#define LC_BOARD_H

#include "board/square.h"
#include "board/tile.h"

enum { NO_TILE = 0xFFFF, NO_FEATURE = 0xFFFF };

enum tile_flag {
    TILE_PRINTED = 1, /* Part of a map, not of the stock. */
    TILE_DORMANT = 2, /* Neighbours must match it, but it makes no square reachable. */
    TILE_FIXED = 4,   /* Players may not move it. */
    TILE_WAKES = 8,   /* It is dormant only until a tile that is not lies beside it. */
    TILE_SPARE = 16,  /* A player laid it, but not from the stock. */
    TILE_ALTERED = 32 /* A piece may have made another terrain of one of its features. */
};

typedef struct laid_tile {
    square at;           /* NO_SQUARE while it is lifted. */
    uint16_t kind;       /* The face that shows. */
    uint16_t stock_kind; /* The tile that it is: another kind if it lies face down or has a new face. */
    uint16_t first_segment;
    uint8_t rotation;
    uint8_t flags;
} laid_tile;

/* `tally` and `size` hold for a feature, in the segment that numbers it. The tally has each seat's strength,
 * then the count of pieces that claim it, then that of open ports, so one addition merges two features. */
typedef struct segment {
    uint64_t tally;
    union {
        struct {
            uint16_t feature;
            uint16_t next; /* The segments of a feature form a ring. */
            uint16_t tile;
            uint16_t size;
        };
        uint64_t links; /* Those four, for setting them at once. */
    };
} segment;

enum { STRENGTH_BITS = 6, CLAIM_SHIFT = STRENGTH_BITS * CARC_MAX_PLAYERS, OPEN_SHIFT = 48 };

typedef struct piece {
    uint16_t tile;
    uint8_t spot;
    uint8_t type;
    int8_t owner;  /* A seat, or CARC_NONE. */
    int8_t covers; /* A carc_symbol, or CARC_NONE. */
} piece;

/* The members of so many pieces once more, each in an array, so that one comparison can search them all. */
enum { KEYED_PIECES = 32 };
typedef struct piece_keys {
    uint8_t tile_low[KEYED_PIECES], tile_high[KEYED_PIECES];
    uint8_t spot[KEYED_PIECES], type[KEYED_PIECES], owner[KEYED_PIECES];
} piece_keys;

/* A square that holds a tile or is a slot, in an open hash table. A vacant cell has every bit set. */
typedef struct cell {
    square at;
    uint32_t content; /* A tile, or IS_SLOT with a slot. */
} cell;

#define VACANT UINT32_MAX
enum { IS_SLOT = 0x8000 };

/* An empty square beside a tile, with what faces it from each side. */
typedef struct slot {
    square at;
    uint16_t cell;
    uint16_t faced; /* A bit for each side that has a neighbour. */
    struct {
        uint16_t first_segment;
        packed_side side;
    } facing[SIDE_COUNT];
} slot;

/* Each 64 slots have a row of bitsets: these, then one for each edge and side, of the slots that need it.
 * A blank side needs whatever faces it, so its bitset is the one just before the needs. */
enum { ROW_USED, ROW_REACHED, ROW_FACED, ROW_NEEDS = ROW_FACED + SIDE_COUNT };

typedef struct board_limits {
    int tiles;
    int segments;
    int pieces;
    bool may_scatter; /* Whether tiles can be lifted, and so form many groups, which takes more slots. */
} board_limits;

/* A straight line has the longest frontier of any connected layout. */
static inline int lc_most_slots(board_limits limits) { return (limits.may_scatter ? 4 : 2) * limits.tiles + 8; }

typedef struct board_usage {
    int tiles; /* Lifted ones included. */
    int lifted;
    int last_lifted;
    int segments;
    int rows;
    int pieces;
    int claimed_sites;
    int has_closed;  /* Not 0 if the last tile laid may have closed a feature. */
    uint64_t relaid; /* A bit, modulo 64, for each tile that has been laid again since the last relink. */
} board_usage;

/* The arrays lie in one block without pointers; that block and `used` are all that a copy needs. */
typedef struct board {
    board_usage used;
    const tile_kind *kinds;
    const board_map *map;
    bool has_dead_ends; /* A side can face something that will never continue it. */
    int row_size;
    int most_slots;
    uint32_t cell_mask;
    uint32_t cell_stride; /* From a square's cell to that of the square south of it, */
    uint32_t probe_step;  /* and to the next cell that is tried if that one is taken. */
    uint64_t *rows;
    segment *segments;
    slot *slots;
    cell *cells;
    laid_tile *tiles;
    piece *pieces;
    piece_keys *piece_keys;
    uint16_t *claimed_sites; /* The segments that hold followers and are complete when surrounded. */
    uint16_t *lifted_tiles;
    symbol_set indexed_symbols;
    int index_words;
    uint64_t *symbol_index; /* For each of those symbols, a bit for each tile that bears it. */
    bool is_unlinked;  /* A feature may have been cut since lc_board_relink. Never so between public calls. */
    bool is_replaying; /* No caller looks at the board between actions. */
} board;

/* Hands out consecutive arrays of a block. With a NULL block it only adds up their size. */
typedef struct block_cutter {
    char *block;
    size_t size;
} block_cutter;

static inline void *lc_cut(block_cutter *cutter, int count, size_t item_size) {
    size_t start = cutter->size;
    cutter->size += ((size_t)count * item_size + 7) & ~(size_t)7;
    return cutter->block ? cutter->block + start : NULL;
}

void lc_board_attach(board *table, const carc_tileset *set, const board_map *map, board_limits limits,
                     block_cutter *cutter);
void lc_board_clear(board *table);
/* Copies the part of the block that is in use, from `start` on, between boards with the same limits. */
void lc_board_copy(board *table, const board *source, char *start, const char *source_start);

/* Lays a tile on any empty square; it must match its neighbours. Returns its number, which is that of a lifted
 * tile if there is one just like it; a tile that is lifted and laid again at once keeps its own. */
int lc_board_lay(board *table, const laid_tile *tile);
/* The same for a tile that shows its own face and has no flag. It is quicker, unless the board is unusual. */
int lc_board_lay_plain(board *table, square at, int kind, int rotation);
/* The tile must bear no piece. Until lc_board_relink, tiles can be found, fitted, laid and lifted, but features
 * and pieces must be left alone, and a slot beside dormant tiles alone may pass for reached. */
void lc_board_lift(board *table, int tile);
/* Works out the frontier and the features from the tiles alone. See board/relink.h. */
void lc_board_link_tiles(board *table);
/* Makes one feature of two segments, and closes an end of each if `closes_ends`. */
void lc_board_join(board *table, int first, int second, bool closes_ends);

static inline size_t lc_first_cell(const board *table, square at) {
    return (at + at / SQUARE_ROW * table->cell_stride) & table->cell_mask;
}
static inline size_t lc_next_cell(const board *table, size_t tried) {
    return (tried + table->probe_step) & table->cell_mask;
}

/* Gives an empty square a slot, which no tile has reached, until the next relink. */
void lc_board_add_slot(board *table, square at);

/* The cell of a square, or the vacant one that it would get. */
static inline size_t lc_cell_of(const board *table, square at) {
    size_t number = lc_first_cell(table, at);
    /* A vacant cell differs in the top bit, which makes one rare branch of two tests that would each
     * mispredict. */
    while (UNLIKELY((int32_t)(table->cells[number].at ^ (at & INT32_MAX)) > 0))
        number = lc_next_cell(table, number);
    return number;
}
static inline cell *lc_cell_at(const board *table, square at) { return &table->cells[lc_cell_of(table, at)]; }

/* The tile on a square, or NO_TILE. */
static inline int lc_tile_at(const board *table, square at) {
    uint32_t content = lc_cell_at(table, at)->content;
    return content < IS_SLOT ? (int)content : NO_TILE;
}

/* The slot of a square, or CARC_NONE. */
static inline int lc_slot_at(const board *table, square at) {
    uint32_t index = lc_cell_at(table, at)->content - IS_SLOT;
    return index < IS_SLOT ? (int)index : CARC_NONE;
}

static inline uint64_t *lc_row(const board *table, int row) {
    return table->rows + (ptrdiff_t)row * table->row_size;
}
static inline int lc_count_slots(const board *table) {
    int count = 0;
    for (int row = 0; row < table->used.rows; row++) count += lc_count_bits(lc_row(table, row)[ROW_USED]);
    return count;
}
static inline bool lc_is_reached(const board *table, int index) {
    return lc_row(table, index / 64)[ROW_REACHED] >> index % 64 & 1;
}
static inline const tile_kind *lc_kind_of(const board *table, int tile) {
    return &table->kinds[table->tiles[tile].kind];
}
static inline square lc_square_of(const board *table, int tile) { return table->tiles[tile].at; }
/* The tile in a direction from another, or NO_TILE. */
static inline int lc_neighbour(const board *table, int tile, int direction) {
    return lc_tile_at(table, lc_beside(table->tiles[tile].at, direction));
}

/* Declares `tile` and runs the body for each tile that lies on the board. */
#define FOR_TILES(tile, table) \
    for (int tile = 0; (tile) < (table)->used.tiles; (tile)++) \
        if ((table)->tiles[tile].at != NO_SQUARE)

static inline uint64_t *lc_tiles_with(const board *table, int symbol) {
    return table->symbol_index + table->index_words * lc_count_bits(table->indexed_symbols & (BIT(symbol) - 1));
}

/* The same for the tiles that bear a symbol that the base game lacks, at no cost for the others. */
#define FOR_TILES_WITH(tile, table, symbol) \
    for (int tile##_word = 0; \
         (table)->indexed_symbols >> (symbol)&1 && 64 * tile##_word < (table)->used.tiles; tile##_word++) \
        FOR_BITS(tile##_bit, lc_tiles_with(table, symbol)[tile##_word]) \
            for (int tile = 64 * tile##_word + tile##_bit; (tile) != NO_TILE; (tile) = NO_TILE) \
                if ((table)->tiles[tile].at != NO_SQUARE)

#endif
