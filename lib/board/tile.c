/* Checks a tile's definition and derives the tables that play uses. */
#include "board/tile.h"

#include <string.h>

const char *const lc_port_names[PORT_COUNT + 1] = {"N1", "N2", "N3", "E1", "E2", "E3",
                                                   "S1", "S2", "S3", "W1", "W2", "W3"};
const char *const lc_side_names[SIDE_COUNT + 1] = {"north", "east", "south", "west"};

unsigned lc_segment_sides(const segment_kind *segment, int rotation) {
    unsigned sides = 0;
    FOR_BITS(port, lc_turn_ports(segment->ports, rotation)) sides |= 1U << port / 3;
    return sides;
}

static const char *segment_fault(const tile_kind *kind, int index) {
    const segment_kind *segment = &kind->segments[index];
    int shape = lc_terrains[segment->terrain].shape;
    const unsigned middle_ports = 0x492;
    if (segment->terrain == CARC_TERRAIN_CASTLE) return "comes about in play; print a city";
    if (shape == CARC_SHAPE_SITE && segment->ports) return "stands inside the tile and takes no port";
    if (shape == CARC_SHAPE_PATH && (!segment->ports || segment->ports & ~middle_ports))
        return "must run from the middle port of a side, such as N2";
    if (segment->borders >> kind->segment_count)
        return "borders a segment that the tile lacks; they count from 0";
    if (segment->borders >> index & 1) return "borders itself; segments count from 0";
    return NULL;
}

static carc_status check_definition(const tile_kind *kind, int line, carc_error *error) {
    unsigned owned = 0;
    FOR_BITS(side, kind->sealed_sides) {
        owned |= 7U << 3 * side;
        if (kind->sealed_terrains[side] == CARC_TERRAIN_NONE && kind->count > 0)
            return lc_fail_at(error, CARC_ERROR_SYNTAX, line,
                              "tile %s: only a printed tile, x0, can have a blank side", kind->name);
    }
    if (kind->segment_count == 0)
        return lc_fail_at(error, CARC_ERROR_SYNTAX, line, "tile %s has no segment", kind->name);
    for (int i = 0; i < kind->segment_count; i++) {
        const segment_kind *segment = &kind->segments[i];
        const char *fault = segment_fault(kind, i);
        if (fault)
            return lc_fail_at(error, CARC_ERROR_SYNTAX, line, "tile %s: the %s (segment %d) %s", kind->name,
                              carc_name(CARC_TOPIC_TERRAIN, segment->terrain), i, fault);
        if (owned & segment->ports)
            return lc_fail_at(error, CARC_ERROR_SYNTAX, line, "tile %s: two segments share port %s", kind->name,
                              lc_port_names[lc_lowest_bit(owned & segment->ports)]);
        owned |= segment->ports;
    }
    if (owned != 0xFFF)
        return lc_fail_at(error, CARC_ERROR_SYNTAX, line, "tile %s: no segment has port %s", kind->name,
                          lc_port_names[lc_lowest_bit(~owned)]);
    return CARC_OK;
}

static void derive_segments(tile_kind *kind) {
    kind->claimable = kind->closable = kind->sites = 0;
    kind->terrains = kind->blank_sides = 0;
    kind->has_enclosed = false;
    kind->symbols = kind->marks;
    FOR_BITS(side, kind->sealed_sides) memset(&kind->port_terrains[3 * side], kind->sealed_terrains[side], 3);
    for (int i = 0; i < kind->segment_count; i++) {
        segment_kind *segment = &kind->segments[i];
        const terrain_traits *traits = &lc_terrains[segment->terrain];
        uint16_t bit = (uint16_t)BIT(i);
        segment->symbol_mask = segment->twins = 0;
        for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
            if (segment->symbols[symbol]) segment->symbol_mask |= BIT(symbol);
        for (int earlier = 0; earlier < i; earlier++)
            if (kind->segments[earlier].terrain == segment->terrain) segment->twins |= (uint16_t)BIT(earlier);
        FOR_BITS(other, segment->borders) kind->segments[other].borders |= bit;
        FOR_BITS(port, segment->ports) kind->port_terrains[port] = segment->terrain;
        kind->port_counts[i] = (uint8_t)lc_count_bits(segment->ports);
        kind->terrains |= 1U << segment->terrain;
        kind->symbols |= segment->symbol_mask;
        if (traits->is_claimable && !segment->is_scenery) kind->claimable |= bit;
        if (traits->completion == COMPLETE_WHEN_CLOSED) kind->closable |= bit;
        kind->has_enclosed |= kind->closable & bit && !segment->ports;
        if (traits->completion == COMPLETE_WHEN_SURROUNDED) kind->sites |= bit;
    }
}

static bool same_look(const segment_kind *a, const segment_kind *b) {
    return a->terrain == b->terrain && a->is_scenery == b->is_scenery &&
           memcmp(a->symbols, b->symbols, sizeof a->symbols) == 0;
}

/* Whether turning the tile gives the same segments, with the same contacts, on the same ports. */
static bool is_symmetric(const tile_kind *kind, int rotation) {
    int image[CARC_MAX_SEGMENTS] = {0};
    FOR_BITS(mark, kind->marks)
        if (lc_symbols[mark].points) return false;
    for (int port = 0; port < PORT_COUNT; port++)
        if (lc_port_terrain(kind, rotation, port) != kind->port_terrains[port]) return false;
    for (int i = 0; i < kind->segment_count; i++) {
        const segment_kind *segment = &kind->segments[i];
        image[i] = segment->ports ? CARC_NONE : i;
        for (int j = 0; j < kind->segment_count && segment->ports; j++)
            if (kind->segments[j].ports == lc_turn_ports(segment->ports, rotation)) image[i] = j;
        if (image[i] == CARC_NONE || !same_look(segment, &kind->segments[image[i]])) return false;
    }
    for (int i = 0; i < kind->segment_count; i++)
        FOR_BITS(other, kind->segments[i].borders)
            if (!(kind->segments[image[i]].borders >> image[other] & 1)) return false;
    return true;
}

/* The set's number for a pattern of terrains, or CARC_NONE if it has too many. */
static int edge_number(carc_tileset *set, int first, int middle, int last) {
    uint16_t pattern = (uint16_t)(first | middle << 4 | last << 8);
    if (middle == CARC_TERRAIN_NONE) return BLANK_EDGE;
    for (int edge = 0; edge < set->edge_count; edge++)
        if (set->edges[edge] == pattern) return edge;
    if (set->edge_count == MAX_EDGES) return CARC_NONE;
    set->edges[set->edge_count] = pattern;
    return set->edge_count++;
}

static bool derive_faces(carc_tileset *set, tile_kind *kind) {
    int owners[PORT_COUNT];
    for (int port = 0; port < PORT_COUNT; port++) owners[port] = NO_SEGMENT;
    for (int i = 0; i < kind->segment_count; i++)
        FOR_BITS(port, kind->segments[i].ports) owners[port] = i;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const uint8_t *terrain = &kind->port_terrains[3 * side];
        const int *owner = &owners[3 * side];
        int edge = edge_number(set, terrain[0], terrain[1], terrain[2]);
        int mate = edge_number(set, terrain[2], terrain[1], terrain[0]);
        if (edge == CARC_NONE || mate == CARC_NONE) return false;
        kind->blank_sides |= (uint8_t)((edge == BLANK_EDGE) << side);
        set->has_sealed_sides |= owner[0] == NO_SEGMENT;
        for (int rotation = 0; rotation < 4; rotation++) {
            tile_face *face = &kind->faces[rotation];
            face->needs[(side + rotation) & 3] =
                (int8_t)(SIDE_COUNT * (edge == BLANK_EDGE ? -1 : edge) + ((side + rotation) & 3));
            face->sides[(side + rotation) & 3] =
                (packed_side)(owner[0] | owner[1] << 4 | owner[2] << 8 | edge << 12);
            face->facing[(side + rotation) & 3] =
                (packed_side)(owner[2] | owner[1] << 4 | owner[0] << 8 | mate << 12);
        }
    }
    kind->rotations = is_symmetric(kind, 1) ? 1 : is_symmetric(kind, 2) ? 2 : 4;
    for (int rotation = 0; rotation < 4; rotation++)
        kind->faces[rotation].distinct = rotation < kind->rotations ? UINT64_MAX : 0;
    return true;
}

static bool same_tile(const tile_kind *a, const tile_kind *b) {
    if (a->segment_count != b->segment_count || a->marks != b->marks ||
        memcmp(a->mark_choices, b->mark_choices, SYMBOL_COUNT) != 0 ||
        memcmp(a->port_terrains, b->port_terrains, PORT_COUNT) != 0)
        return false;
    for (int i = 0; i < a->segment_count; i++) {
        const segment_kind *mine = &a->segments[i], *theirs = &b->segments[i];
        if (mine->ports != theirs->ports || mine->borders != theirs->borders || !same_look(mine, theirs))
            return false;
    }
    return true;
}

carc_status lc_tileset_set_count(carc_tileset *set, int kind, int count, int line, carc_error *error) {
    tile_kind changed = set->kinds[kind];
    int others = set->tile_count - changed.count;
    if (count > CARC_MAX_TILES - others)
        return lc_fail_at(error, CARC_ERROR_LIMIT, line, "a set holds at most %d tiles", CARC_MAX_TILES);
    changed.count = count;
    TRY(check_definition(&changed, line, error));
    set->kinds[kind].count = count;
    set->tile_count = others + count;
    return CARC_OK;
}

/* The first place in `by_name` whose name does not come before this one. */
static int place_by_name(const carc_tileset *set, const char *name) {
    int low = 0;
    for (int high = set->kind_count; low < high;) {
        int middle = (low + high) / 2;
        if (lc_compare_words(set->kinds[set->by_name[middle]].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const char *carc_tileset_mark_choice(const carc_tileset *tileset, int32_t tile, int32_t symbol) {
    if (tile < 0 || tile >= carc_tileset_kind_count(tileset) || symbol < 0 || symbol >= SYMBOL_COUNT)
        return NULL;
    const tile_kind *kind = &tileset->kinds[tile];
    const char *const *choices = lc_symbols[symbol].choices;
    return choices && kind->marks >> symbol & 1 ? choices[kind->mark_choices[symbol]] : NULL;
}

int32_t carc_tileset_find(const carc_tileset *tileset, const char *name) {
    if (!tileset || !name) return CARC_NONE;
    int place = place_by_name(tileset, name);
    bool is_there =
        place < tileset->kind_count && lc_same_word(tileset->kinds[tileset->by_name[place]].name, name);
    return is_there ? tileset->by_name[place] : CARC_NONE;
}

carc_status lc_tileset_add(carc_tileset *set, const tile_kind *definition, int line, carc_error *error) {
    tile_kind kind = *definition;
    TRY(check_definition(&kind, line, error));
    derive_segments(&kind);
    if (!derive_faces(set, &kind))
        return lc_fail_at(error, CARC_ERROR_LIMIT, line,
                          "tile %s: a set has at most %d patterns of terrain along a side", kind.name,
                          MAX_EDGES);
    int index = carc_tileset_find(set, kind.name);
    if (index == CARC_NONE) {
        if (set->kind_count == CARC_MAX_TILES)
            return lc_fail_at(error, CARC_ERROR_LIMIT, line, "a set holds at most %d kinds of tile",
                              CARC_MAX_TILES);
        vector kinds = {set->kinds, (size_t)set->kind_count, set->kind_capacity};
        if (!lc_vector_push(&set->allocator, &kinds, sizeof kind)) return lc_fail_memory(error);
        set->kinds = kinds.items;
        set->kind_capacity = kinds.capacity;
        int place = place_by_name(set, kind.name);
        index = set->kind_count++;
        memmove(set->by_name + place + 1, set->by_name + place, (size_t)(index - place) * sizeof *set->by_name);
        set->by_name[place] = (uint16_t)index;
        set->kinds[index] = kind;
        set->kinds[index].count = 0;
    } else if (!same_tile(&kind, &set->kinds[index])) {
        return lc_fail_at(error, CARC_ERROR_RULES, line, "two different tiles are named %s", kind.name);
    }
    set->symbols |= kind.symbols;
    set->kinds[index].is_start |= kind.is_start;
    return lc_tileset_set_count(set, index, set->kinds[index].count + kind.count, line, error);
}
