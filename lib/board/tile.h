/* Kinds of tile and sets of them. */
#ifndef LC_TILE_H
#define LC_TILE_H

#include "data/vocabulary.h"
#include "support/atomics.h"
#include "support/bits.h"
#include "support/check.h"
#include "support/error.h"
#include "support/memory.h"

#include <carc/tileset.h>

enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT };
enum { PORT_COUNT = 12, TILE_NAME_SIZE = 64, NO_KIND = 0xFFFF };

/* An edge is a pattern of three terrains along a side; a set numbers its own. A blank side, which no
 * tile in the bag has, takes any neighbour and closes what meets it. */
enum { MAX_EDGES = 15, BLANK_EDGE = 15 };

/* A side packed in 16 bits: the segment at each of its three ports, clockwise, then its edge. */
typedef uint16_t packed_side;
enum { NO_SEGMENT = 15, EDGE_SHIFT = 12 };

static inline int lc_side_segment(packed_side side, int port) { return side >> (4 * port) & 15; }
static inline int lc_side_edge(packed_side side) { return side >> EDGE_SHIFT; }

typedef struct segment_kind {
    uint16_t ports;
    uint16_t borders;
    uint8_t terrain;
    bool is_scenery; /* No follower may stand on it, whatever its terrain. */
    uint8_t symbols[SYMBOL_COUNT];
    /* Derived when the kind joins a set. */
    uint16_t twins; /* Earlier segments of the same terrain, which may turn out to be the same feature. */
    symbol_set symbol_mask;
} segment_kind;

/* A tile in one rotation. */
typedef struct tile_face {
    packed_side sides[SIDE_COUNT];
    /* What a neighbour on that side sees: the same segments in its own port order, and the edge that it needs.
     */
    packed_side facing[SIDE_COUNT];
    int8_t needs[SIDE_COUNT]; /* Each side's bitset, counted from a row's needs; see board.h. */
    uint64_t distinct;        /* All ones, or 0 if a smaller rotation gives the same tile. */
} tile_face;

typedef struct tile_kind {
    /* Derived when the kind joins a set. */
    tile_face faces[4];
    uint8_t rotations;
    uint8_t port_counts[CARC_MAX_SEGMENTS]; /* A rule may add one for an end that only a link can close. */
    uint8_t blank_sides;
    uint8_t spares;     /* Copies outside the stock, which a rule hands out. */
    uint16_t claimable; /* Segments that take a follower. */
    uint16_t closable;  /* Segments that are complete when closed. */
    bool has_enclosed;  /* One of those has no port, so it is closed from the start. */
    uint16_t sites;     /* Segments that are complete when surrounded. */
    uint32_t terrains;  /* A bit for each terrain on the tile. */
    symbol_set symbols; /* A bit for each symbol, on a segment or as a mark. */
    uint8_t port_terrains[PORT_COUNT];

    /* The definition. */
    uint8_t segment_count;
    bool is_start;
    int count;
    symbol_set marks;
    uint8_t mark_choices[SYMBOL_COUNT];  /* For a mark that has choices, the index of its own. */
    uint8_t sealed_sides;                /* Sides that belong to no segment, */
    uint8_t sealed_terrains[SIDE_COUNT]; /* and what each looks like to a neighbour. */
    segment_kind segments[CARC_MAX_SEGMENTS];
    char name[TILE_NAME_SIZE];
} tile_kind;

struct carc_tileset {
    tile_kind *kinds;
    int kind_count;
    int tile_count;
    int edge_count;
    bool has_sealed_sides;
    symbol_set symbols; /* Those of all its kinds. */
    uint16_t edges[MAX_EDGES];
    size_t kind_capacity;
    carc_allocator allocator;
    atomic_int references;
    uint16_t by_name[CARC_MAX_TILES]; /* The kinds in the order of their names. */
};

static inline bool lc_has_symbol(const tile_kind *kind, int symbol) { return kind->symbols >> symbol & 1; }
static inline bool lc_has_terrain(const tile_kind *kind, int terrain) { return kind->terrains >> terrain & 1; }

/* The segments of a terrain, a bit each. */
static inline uint64_t lc_segments_of(const tile_kind *kind, int terrain) {
    uint64_t segments = 0;
    for (int i = 0; i < kind->segment_count; i++)
        segments |= (uint64_t)(kind->segments[i].terrain == terrain) << i;
    return segments;
}

/* The segments that bear a symbol, a bit each. */
static inline uint64_t lc_segments_with(const tile_kind *kind, int symbol) {
    uint64_t segments = 0;
    for (int i = 0; lc_has_symbol(kind, symbol) && i < kind->segment_count; i++)
        segments |= (uint64_t)(kind->segments[i].symbols[symbol] > 0) << i;
    return segments;
}

/* The segments on which a type of figure can stand, a bit each. */
static inline uint64_t lc_segments_for(const tile_kind *kind, int type) {
    if (lc_has_trait(type, CARC_TRAIT_ORDINARY)) return kind->claimable;
    uint64_t segments = 0;
    for (int i = 0; i < kind->segment_count; i++)
        segments |=
            (uint64_t)(lc_can_stand_on(type, kind->segments[i].terrain) && !kind->segments[i].is_scenery) << i;
    return segments;
}

/* The segment at a port of a turned tile, or NO_SEGMENT. */
static inline int lc_segment_at_port(const tile_kind *kind, int rotation, int port) {
    return lc_side_segment(kind->faces[rotation].sides[port / 3], port % 3);
}

static inline int lc_port_terrain(const tile_kind *kind, int rotation, int port) {
    return kind->port_terrains[(port + PORT_COUNT - 3 * rotation) % PORT_COUNT];
}

/* The terrain in the middle of a side. */
static inline int lc_side_terrain(const tile_kind *kind, int rotation, int side) {
    return lc_port_terrain(kind, rotation, 3 * side + 1);
}

static inline unsigned lc_turn_ports(unsigned ports, int rotation) {
    return (ports << (3 * rotation) | ports >> (PORT_COUNT - 3 * rotation)) & 0xFFF;
}

/* The sides that a segment of a turned tile touches, a bit each. */
unsigned lc_segment_sides(const segment_kind *segment, int rotation);

/* An empty set to add to, or NULL. Only its maker may change it, and only before sharing it. */
carc_tileset *lc_tileset_new(const carc_allocator *allocator);
/* Checks a kind's definition, derives the rest and appends it. A name already there must be the same tile,
 * and then the counts add up. `line` goes into any message. */
carc_status lc_tileset_add(carc_tileset *set, const tile_kind *definition, int line, carc_error *error);
carc_status lc_tileset_add_all(carc_tileset *set, const carc_tileset *other, int line, carc_error *error);
carc_status lc_tileset_set_count(carc_tileset *set, int kind, int count, int line, carc_error *error);
/* Hands the set to the caller on success and frees it otherwise. */
carc_status lc_tileset_hand_over(carc_tileset *set, carc_status status, carc_tileset **result);

extern const char *const lc_port_names[PORT_COUNT + 1];
extern const char *const lc_side_names[SIDE_COUNT + 1];

#endif
