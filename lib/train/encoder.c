/* Making an encoder: what the rules use, and where each feature lies. */
#include "train/encoder.h"

enum { MAX_WINDOW = 255 };

static numbering number_members(uint64_t members) {
    numbering result = {0};
    for (int i = 0; i < COUNT_OF(result.of); i++)
        result.of[i] = (int8_t)(members >> i & 1 ? result.count++ : CARC_NONE);
    return result;
}

static void survey_tiles(carc_encoder *encoder) {
    const carc_tileset *set = encoder->rules->tiles;
    uint64_t terrains = 0, symbols = 0, marks = encoder->rules->spots;
    int most_inner = 0;
    for (const tile_kind *kind = set->kinds; kind < set->kinds + set->kind_count; kind++) {
        int inner = 0;
        for (int i = 0; i < kind->segment_count; i++) {
            terrains |= 1U << kind->segments[i].terrain;
            symbols |= kind->segments[i].symbol_mask;
            inner += kind->segments[i].ports == 0;
        }
        for (int port = 0; port < PORT_COUNT; port++) terrains |= 1U << kind->port_terrains[port];
        marks |= kind->marks;
        most_inner = lc_max(most_inner, inner);
    }
    encoder->terrains = number_members(terrains);
    encoder->symbols = number_members(symbols);
    encoder->marks = number_members(marks);
    encoder->segment_spots = PORT_COUNT + most_inner;
    encoder->spots = encoder->segment_spots + 1 + encoder->marks.count;
    encoder->has_mirror = lc_find_mirror_images(set, encoder->images);
}

/* Every piece that a game will ever have is handed out as it begins. */
static void survey_pieces(carc_encoder *encoder, const carc_game *fresh) {
    piece_set owned[2] = {0}; /* By seats, by the bank. */
    for (int owner = CARC_NONE; owner < encoder->players; owner++)
        for (int type = 0; type < PIECE_TYPE_COUNT; type++)
            owned[owner < 0] |= (piece_set)(lc_supply(fresh, owner, type) > 0) << type;
    FOR_PIECES(figure, &fresh->board) owned[figure->owner < 0] |= BIT(figure->type);
    for (const captive *held = fresh->captives; held < fresh->captives + fresh->state.captive_count; held++)
        owned[held->owner < 0] |= BIT(held->type);
    encoder->seat_pieces = number_members(owned[0]);
    encoder->pieces = number_members(owned[0] | owned[1]);
}

static int suitable_window(const carc_rules *rules) {
    if (rules->map) return lc_max(rules->map->width, rules->map->height);
    int side = 1;
    while (side * side < 4 * rules->limits.tiles) side += 2;
    return side + 2;
}

int lc_line_up(carc_group *groups, int count) {
    int features = 0;
    for (carc_group *group = groups; group < groups + count; group++) {
        group->first = features;
        features += group->shape[0] * group->shape[1] * group->shape[2];
    }
    return features;
}

static void lay_out_squares(carc_encoder *encoder) {
    const carc_rules *rules = encoder->rules;
    carc_group *groups = encoder->squares;
    int spots = encoder->segment_spots, players = encoder->players;
    groups[SQUARE_IS_TILE] = lc_group("is_tile", 1, 1, 1);
    groups[SQUARE_IS_FRONTIER] = lc_group("is_frontier", 1, 1, 1);
    groups[SQUARE_POSITION] = lc_group("position", 2, 1, 1);
    groups[SQUARE_JUST_LAID] = lc_group("just_laid", 1, 1, 1);
    groups[SQUARE_FIXED] = lc_group("fixed", rules->moves_tiles, 1, 1);
    groups[SQUARE_MAP] =
        lc_group("map", rules->map ? lc_count_words(lc_topic_words(CARC_TOPIC_SQUARE)) : 0, 1, 1);
    groups[SQUARE_KIND] = lc_group("kind", rules->tiles->kind_count, 1, 1);
    groups[SQUARE_ROTATION] = lc_group("rotation", 4, 1, 1);
    groups[SQUARE_MARKS] = lc_group("marks", encoder->marks.count, 1, 1);
    groups[SQUARE_TERRAIN] = lc_group("terrain", spots, encoder->terrains.count, 1);
    groups[SQUARE_SYMBOLS] = lc_group("symbols", spots, encoder->symbols.count, 1);
    groups[SQUARE_SPOTS] = lc_group("claimable", spots, 1, 1);
    groups[SQUARE_SIZE] = lc_group("size", spots, 1, 1);
    groups[SQUARE_OPEN_PORTS] = lc_group("open_ports", spots, 1, 1);
    groups[SQUARE_STRENGTH] = lc_group("strength", spots, players, 1);
    groups[SQUARE_OCCUPIED] = lc_group("occupied", encoder->spots, 1, 1);
    groups[SQUARE_PIECES] = lc_group("pieces", players + 1, encoder->pieces.count, 1);
    groups[SQUARE_ITEMS] = lc_group("items", rules->hooks.items ? players + 1 : 0, 2, 1);
    int features = encoder->square_features = lc_line_up(groups, SQUARE_GROUPS), side = encoder->window;
    encoder->parts[CARC_PART_PLANES] = (part_layout){{features, side, side}, groups, SQUARE_GROUPS};
    encoder->parts[CARC_PART_TILES] = (part_layout){{encoder->tile_rows, features}, groups, SQUARE_GROUPS};
    encoder->parts[CARC_PART_FRONTIER] =
        (part_layout){{encoder->frontier_rows, features}, groups, SQUARE_GROUPS};
}

static void lay_out_summary(carc_encoder *encoder) {
    const carc_rules *rules = encoder->rules;
    carc_group *groups = encoder->summary;
    int players = encoder->players, kinds = rules->tiles->kind_count, pieces = encoder->pieces.count;
    bool has_items = rules->hooks.items;
    groups[SUMMARY_DECISION] = lc_group("decision", rules->step_count, 1, 1);
    groups[SUMMARY_DECIDER] = lc_group("decider", players + 1, 1, 1);
    groups[SUMMARY_ACTIVE] = lc_group("active", players, 1, 1);
    groups[SUMMARY_IS_EXTRA] = lc_group("is_extra", 1, 1, 1);
    groups[SUMMARY_COLORS] = lc_group("colors", players, CARC_MAX_PLAYERS, 1);
    groups[SUMMARY_SCORES] = lc_group("scores", players, 1, 1);
    groups[SUMMARY_COUNTERS] = lc_group("counters", players, rules->counter_count, 1);
    groups[SUMMARY_SUPPLIES] = lc_group("supplies", players + 1, pieces, 1);
    groups[SUMMARY_CAPTIVES] = lc_group("captives", players + 1, players + 1, pieces);
    groups[SUMMARY_DRAWN] = lc_group("drawn", kinds, 1, 1);
    groups[SUMMARY_UNSEEN] = lc_group("unseen", kinds, 1, 1);
    groups[SUMMARY_STOCK] = lc_group("stock", 3, 1, 1);
    groups[SUMMARY_HANDS] = lc_group("hands", players, kinds + 1, 1);
    groups[SUMMARY_FRONTS] = lc_group("fronts", players, kinds + 1, 1);
    groups[SUMMARY_DISPLAY] = lc_group("display", kinds + 1, 1, 1);
    groups[SUMMARY_OWNED_ITEMS] = lc_group("owned_items", has_items ? players : 0, 2, 1);
    groups[SUMMARY_OFFERED_ITEMS] =
        lc_group("offered_items", has_items ? OFFERED_ITEMS : 0, OFFERED_ITEM_FEATURES, 1);
    encoder->parts[CARC_PART_SUMMARY] =
        (part_layout){{lc_line_up(groups, SUMMARY_GROUPS)}, groups, SUMMARY_GROUPS};

    encoder->modules[MODULES_ARGUMENTS] = lc_group("arguments", FRAME_ARGUMENTS, 1, 1);
    encoder->modules[MODULES_STATE] = lc_group("state", (int)rules->module_bytes, 1, 1);
    encoder->parts[CARC_PART_MODULES] =
        (part_layout){{lc_line_up(encoder->modules, MODULES_GROUPS)}, encoder->modules, MODULES_GROUPS};
}

static carc_status build(const carc_game *fresh, int window, carc_encoder **encoder, carc_error *error) {
    const carc_rules *rules = fresh->rules;
    carc_encoder *made =
        lc_allocate(&rules->allocator, sizeof *made + (size_t)rules->tiles->kind_count * sizeof(mirror_image));
    if (!made) return lc_fail_memory(error);
    atomic_init(&made->references, 1);
    made->rules = carc_rules_ref(rules);
    made->players = fresh->state.players;
    made->window = window ? window : suitable_window(rules);
    made->tile_rows = rules->limits.tiles;
    made->frontier_rows = lc_most_slots(rules->limits);
    made->has_choice_of_tiles = rules->source && rules->source->zone != CARC_ZONE_BAG;
    survey_tiles(made);
    survey_pieces(made, fresh);
    lay_out_squares(made);
    lay_out_summary(made);
    lc_lay_out_tables(made);
    if (!lc_lay_out_kinds(made) || !lc_lay_out_state(made)) {
        carc_encoder_free(made);
        return lc_fail_memory(error);
    }
    if (!lc_lay_out_actions(made)) {
        carc_encoder_free(made);
        return lc_fail(error, CARC_ERROR_LIMIT, "these rules need more than %d action indexes", INT32_MAX);
    }
    *encoder = made;
    return CARC_OK;
}

carc_status carc_encoder_new(const carc_rules *rules, const carc_encoder_def *def, carc_encoder **encoder,
                             carc_error *error) {
    if (encoder) *encoder = NULL;
    if (!rules || !encoder) return lc_fail_null(error);
    carc_encoder_def full;
    TRY(lc_import(&full, sizeof full, def, error));
    if (full.window < 0 || full.window > MAX_WINDOW)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "a window is 1 to %d squares wide, not %d", MAX_WINDOW,
                       full.window);
    const carc_game_def table = {
        .size = sizeof table, .players = full.players, .flags = CARC_GAME_MANUAL_DRAWS | CARC_GAME_NO_HISTORY};
    carc_game *fresh;
    TRY(carc_game_new(rules, &table, &fresh, error));
    carc_status status = build(fresh, full.window, encoder, error);
    carc_game_free(fresh);
    return status;
}

void carc_encoder_free(carc_encoder *encoder) {
    if (!encoder || atomic_fetch_sub(&encoder->references, 1) > 1) return;
    carc_rules *rules = encoder->rules;
    lc_release(&rules->allocator, encoder->variables);
    lc_release(&rules->allocator, encoder->face_segments);
    lc_release(&rules->allocator, encoder);
    carc_rules_free(rules);
}

size_t carc_encoder_shape(const carc_encoder *encoder, int32_t part, int32_t *lengths, size_t capacity) {
    if (!encoder || part < 0 || part >= PART_COUNT) return 0;
    const int32_t *shape = encoder->parts[part].shape;
    size_t axes = 0;
    for (; shape[axes]; axes++)
        if (lengths && axes < capacity) lengths[axes] = shape[axes];
    return axes;
}

carc_status carc_encoder_group(const carc_encoder *encoder, int32_t part, int32_t index, carc_group *group,
                               carc_error *error) {
    if (!encoder) return lc_fail_null(error);
    if (part < 0 || part >= PART_COUNT || index < 0 || index >= encoder->parts[part].group_count)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "part %d has no group %d", part, index);
    return lc_export(group, &encoder->parts[part].groups[index], sizeof *group, error);
}

int32_t carc_encoder_symmetry_count(const carc_encoder *encoder) {
    return !encoder ? 0 : encoder->has_mirror ? 8 : 4;
}

carc_status lc_take_viewpoint(const carc_encoder *encoder, const carc_game *game, int viewer, int symmetry,
                              viewpoint *view, carc_error *error) {
    if (!encoder || !game) return lc_fail_null(error);
    *view = (viewpoint){encoder, game, viewer, symmetry % 4, symmetry >= 4};
    if (game->is_board_alone) return lc_fail(error, CARC_ERROR_ARGUMENT, "a scored board cannot be encoded");
    if (!lc_same_rules(encoder->rules, game->rules))
        return lc_fail(error, CARC_ERROR_ARGUMENT,
                       "the game is not played by the encoder's rules, which start \"%.*s\"",
                       (int)strcspn(encoder->rules->text, "\n"), encoder->rules->text);
    if (game->state.players != encoder->players)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "the game has %d players and the encoder is for %d",
                       game->state.players, encoder->players);
    if (lc_known_viewer(game, viewer) != viewer)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "%d is not a viewer of this game", viewer);
    if (symmetry < 0 || symmetry >= carc_encoder_symmetry_count(encoder))
        return lc_fail(error, CARC_ERROR_ARGUMENT, "these rules have the symmetries 0 to %d, not %d",
                       carc_encoder_symmetry_count(encoder) - 1, symmetry);
    return CARC_OK;
}

carc_status lc_check_room(const void *buffer, size_t capacity, size_t each, size_t count, carc_error *error) {
    if (!buffer) return lc_fail_null(error);
    if (capacity / count >= each) return CARC_OK;
    return lc_fail(error, CARC_ERROR_ARGUMENT, "the buffer has room for %llu numbers and needs %llu",
                   (unsigned long long)capacity, (unsigned long long)each * count);
}

carc_status lc_check_observation(const carc_encoder *encoder, int part, bool is_compact, const void *values,
                                 size_t capacity, size_t count, carc_error *error) {
    if (part < 0 || part == CARC_PART_ACTIONS || part >= CARC_PART_KINDS)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "%d is not a part of an observation", part);
    if (is_compact != (part >= CARC_PART_LAID))
        return lc_fail(error, CARC_ERROR_ARGUMENT, "%d is not a part of a %s observation", part,
                       is_compact ? "compact" : "dense");
    return lc_check_room(values, capacity, lc_part_size(encoder, part), count, error);
}
