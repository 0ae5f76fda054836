/* Tile sets that are well formed and that no module's author had in mind. */
#include "fuzz/fuzz.h"

#include "board/tile.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 1 << 17 };

static const char *any_symbol(choices *source, uint32_t in_play) {
    bool is_foreign = !in_play || one_in(source, 4);
    return carc_name(CARC_TOPIC_SYMBOL, is_foreign
                                            ? pick(source, SYMBOL_COUNT)
                                            : lc_select_bit(in_play, pick(source, lc_count_bits(in_play))));
}

static int any_terrain(choices *source, uint32_t in_play) {
    if (one_in(source, 12)) return 1 + pick(source, TERRAIN_COUNT - 1);
    return lc_select_bit(in_play, pick(source, lc_count_bits(in_play)));
}

/* A new tile: each side is a side of some tile of the set, so that it fits, and the insides are arbitrary. */
static void write_new_tile(writer *out, const carc_tileset *set, choices *source, uint32_t terrains,
                           uint32_t symbols) {
    int terrain_of[CARC_MAX_SEGMENTS], count = 0;
    unsigned ports_of[CARC_MAX_SEGMENTS] = {0};
    int copies = pick(source, 6);
    lc_print(out, "tile odd%d x%d%s\n", (int)out->length, copies, one_in(source, 24) ? " start" : "");
    for (int side = 0; side < SIDE_COUNT; side++) {
        const tile_kind *model = &set->kinds[pick(source, lc_min(set->kind_count, 256))];
        const uint8_t *pattern = &model->port_terrains[3 * pick(source, SIDE_COUNT)];
        if (pattern[1] == CARC_TERRAIN_NONE || one_in(source, 16)) {
            lc_print(out, "edge %s %c\n", carc_name(CARC_TOPIC_TERRAIN, lc_max(pattern[0], 1)), "NESW"[side]);
            continue;
        }
        for (int i = 0; i < 3; i++) {
            int segment = count - 1;
            while (segment >= 0 && (terrain_of[segment] != pattern[i] || one_in(source, 4))) segment--;
            if (segment < 0) terrain_of[segment = count++] = pattern[i];
            ports_of[segment] |= 1U << (3 * side + i);
        }
    }
    for (int inner = pick(source, 4); inner > 0 || count == 0; inner--) {
        int terrain = any_terrain(source, terrains);
        terrain_of[count++] = carc_terrain_shape(terrain) == CARC_SHAPE_PATH ? CARC_TERRAIN_CLOISTER : terrain;
    }
    for (int segment = 0; segment < count; segment++) {
        lc_write(out, carc_name(CARC_TOPIC_TERRAIN, terrain_of[segment]));
        FOR_BITS(port, ports_of[segment]) lc_print(out, " %s", lc_port_names[port]);
        for (int i = 0; i < 3 && one_in(source, 4); i++) {
            lc_print(out, " %s", any_symbol(source, symbols));
            lc_write(out, one_in(source, 8) ? " x3" : " x1");
        }
        if (one_in(source, 16)) lc_write(out, " scenery");
        while (segment > 0 && one_in(source, 2)) lc_print(out, " borders %d", pick(source, segment));
        lc_write(out, "\n");
    }
    while (one_in(source, 4)) lc_print(out, "mark %s\n", any_symbol(source, symbols));
}

/* The set's own text, with a symbol added to a segment here and a mark there. */
static void write_with_strays(writer *out, const carc_tileset *set, choices *source, uint32_t symbols) {
    char *text = malloc(TEXT_SIZE);
    REQUIRE(text && carc_tileset_text(set, text, TEXT_SIZE) < TEXT_SIZE);
    uint64_t random = (uint64_t)pick(source, 256);
    choices strays = {.random = random};
    int rarity = random % 2 ? 0 : 4 << pick(source, 5);
    for (const char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        lc_write_bytes(out, line, (size_t)(end - line));
        bool is_segment = line[0] == ' ' && strncmp(line, "  edge", 6) != 0;
        if (is_segment && rarity && one_in(&strays, rarity)) {
            lc_write(out, one_in(&strays, 3) ? "\nmark " : " ");
            lc_write(out, any_symbol(&strays, symbols));
        }
        lc_write(out, "\n");
    }
    free(text);
}

static void write_counts(writer *out, const carc_tileset *set, choices *source) {
    int rarity = 1 << pick(source, 7);
    choices counts = {.random = (uint64_t)pick(source, 256)};
    for (const tile_kind *kind = set->kinds; kind < set->kinds + set->kind_count; kind++) {
        bool keeps = kind->count == 0 ? !one_in(&counts, 32) : kind->is_start && !one_in(&counts, 8);
        if (keeps || (kind->count == 0 && kind->sealed_sides && rarity > 1)) continue;
        int copies = one_in(&counts, rarity);
        if (copies) {
            bool has_more = one_in(&counts, 4);
            copies += has_more * pick(&counts, 8);
        }
        lc_print(out, "count %s x%d\n", kind->name, copies);
    }
}

carc_rules *with_odd_tiles(const carc_rules *rules, choices *source) {
    const carc_tileset *set = carc_rules_tileset(rules);
    uint32_t terrains = 0, symbols = 0;
    for (int kind = 0; kind < set->kind_count; kind++) {
        terrains |= set->kinds[kind].terrains;
        symbols |= set->kinds[kind].symbols;
    }
    char *text = malloc(TEXT_SIZE);
    REQUIRE(text);
    writer out = {text, TEXT_SIZE, carc_rules_text(rules, text, TEXT_SIZE)};
    lc_write(&out, "\nbegin tiles\n");
    write_with_strays(&out, set, source, symbols);
    write_counts(&out, set, source);
    for (int added = pick(source, 8); added > 0; added--) write_new_tile(&out, set, source, terrains, symbols);
    lc_write(&out, "end tiles\n");
    lc_finish(&out);
    carc_error error = {.size = sizeof error};
    carc_rules *odd;
    carc_status status = carc_rules_parse(text, &odd, &error);
    if (status != CARC_OK) check_refusal(status, &error);
    free(text);
    return odd;
}
