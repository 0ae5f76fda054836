/* The action space. Each type of action has a block with an axis for each member that it uses. A square is a
 * row of a table that has room for the most sprawling board, so the space never runs out. */
#include "train/encoder.h"

/* Without a hook or a decision of a module, a figure can go only on the tile just laid. */
static bool places_on_new_tile_only(const carc_rules *rules) {
    return rules->step_count == CORE_STEP_COUNT && !rules->hooks.reach && !rules->hooks.figure_actions &&
           !rules->hooks.open_spots && !rules->moves_tiles;
}

static int count_rows(const carc_encoder *encoder, int type) {
    if (type == CARC_ACTION_LAY) return encoder->frontier_rows;
    return type == CARC_ACTION_PLACE && places_on_new_tile_only(encoder->rules) ? 1 : encoder->tile_rows;
}

/* The core's actions move only the seats' own pieces; a module's may move the bank's too. */
static const numbering *pieces_of(const carc_encoder *encoder, int type) {
    return type == CARC_ACTION_PLACE ? &encoder->seat_pieces : &encoder->pieces;
}

static int count_values(const carc_encoder *encoder, int type) {
    const verb *used = encoder->rules->verbs[type].verb;
    if (used->fields & CARC_FIELD_ROTATION && !encoder->has_choice_of_tiles) return 1;
    if (used->fields & CARC_FIELD_TILE) return encoder->rules->tiles->kind_count;
    if (used->fields & CARC_FIELD_PIECE) return pieces_of(encoder, type)->count;
    if (used->number_words) return lc_count_words(used->number_words);
    return used->fields & CARC_FIELD_NUMBER ? MAX_ACTION_VALUE + 1 : 1;
}

static int count_details(const carc_encoder *encoder, const verb *used) {
    if (used->fields & CARC_FIELD_SPOT) return encoder->spots;
    if (!(used->fields & CARC_FIELD_ROTATION)) return 1;
    return encoder->rules->back_kind == CARC_NONE ? 4 : 2 * FACE_DOWN;
}

bool lc_lay_out_actions(carc_encoder *encoder) {
    int64_t count = 0;
    for (int type = CARC_ACTION_PASS; type < encoder->rules->verb_count; type++) {
        const verb *used = encoder->rules->verbs[type].verb;
        bool has_square = used->fields & CARC_FIELD_SQUARE;
        carc_group *block = &encoder->actions[type];
        *block = (carc_group){.first = (int32_t)count,
                              .shape = {has_square ? count_rows(encoder, type) : 1,
                                        type == CARC_ACTION_DRAW ? 0 : count_values(encoder, type),
                                        used->fields & CARC_FIELD_SEAT ? encoder->players : 1,
                                        count_details(encoder, used)},
                              .table = !has_square               ? CARC_NONE
                                       : type == CARC_ACTION_LAY ? CARC_PART_FRONTIER
                                                                 : CARC_PART_TILES,
                              .name = used->name};
        count += (int64_t)block->shape[0] * block->shape[1] * block->shape[2] * block->shape[3];
        if (count > INT32_MAX) return false;
    }
    encoder->action_count = (int)count;
    encoder->parts[CARC_PART_ACTIONS] =
        (part_layout){{encoder->action_count}, encoder->actions + 1, encoder->rules->verb_count - 1};
    return true;
}

static inline int seen_tile(const viewpoint *view, const carc_group *block, carc_action action) {
    return block->shape[AXIS_VALUE] == 1 ? 0 : lc_seen_kind(view, lc_action_value(action));
}

static inline int index_of_lay(const viewpoint *view, carc_action lay) {
    const carc_group *block = &view->encoder->actions[CARC_ACTION_LAY];
    int row = lc_slot_at(&view->game->board, lc_action_square(lay));
    if ((unsigned)row >= (unsigned)block->shape[AXIS_ROW]) return CARC_NONE;
    return block->first +
           (row * block->shape[AXIS_VALUE] + seen_tile(view, block, lay)) * block->shape[AXIS_DETAIL] +
           lc_seen_turn(view, lay);
}

int lc_action_index(const viewpoint *view, carc_action action) {
    int type = lc_action_type(action), tile = NO_TILE, place[4] = {0};
    if (type == CARC_ACTION_LAY) return index_of_lay(view, action);
    const carc_group *block = &view->encoder->actions[type];
    const board *table = &view->game->board;
    const verb *used = view->game->rules->verbs[type].verb;
    unsigned fields = used->fields;
    if (fields & CARC_FIELD_SQUARE) {
        tile = lc_tile_at(table, lc_action_square(action));
        if (fields & CARC_FIELD_SPOT && tile != NO_TILE)
            tile = lc_seen_bearer(view, tile, lc_action_spot(action));
        place[AXIS_ROW] = tile == NO_TILE ? CARC_NONE : lc_tile_row(table, tile);
    }
    place[AXIS_VALUE] = fields & CARC_FIELD_TILE ? seen_tile(view, block, action)
                        : fields & CARC_FIELD_PIECE
                            ? pieces_of(view->encoder, type)->of[lc_action_value(action)]
                            : lc_seen_number(view, used, lc_action_value(action));
    if (fields & CARC_FIELD_SEAT) place[AXIS_SEAT] = lc_seen_seat(view, lc_action_seat(action));
    if (fields & CARC_FIELD_ROTATION) place[AXIS_DETAIL] = lc_seen_turn(view, action);
    if (fields & CARC_FIELD_SPOT)
        place[AXIS_DETAIL] = tile == NO_TILE ? CARC_NONE : lc_seen_spot(view, tile, lc_action_spot(action));
    int offset = 0;
    for (int axis = 0; axis < COUNT_OF(place); axis++) {
        if ((unsigned)place[axis] >= (unsigned)block->shape[axis]) return CARC_NONE;
        offset = offset * block->shape[axis] + place[axis];
    }
    return block->first + offset;
}

carc_status lc_fail_unnumbered(const viewpoint *view, carc_action action, carc_error *error) {
    return lc_fail(error, CARC_ERROR_LIMIT, "a legal \"%s\" has no index of its own in the action space",
                   view->encoder->actions[lc_action_type(action)].name);
}

int lc_kind_in_play(const viewpoint *view) {
    const carc_game *game = view->game;
    if (game->state.drawn != NO_KIND || !lc_is_to_decide(view)) return game->state.drawn;
    if (view->encoder->has_choice_of_tiles) return NO_KIND;
    /* A module may have a tile laid that was never drawn. */
    carc_action first = NO_ACTION;
    lc_list(game, lc_pending(game), &(sink){.stored = &first, .capacity = 1});
    return lc_action_type(first) == CARC_ACTION_LAY ? lc_action_value(first) : NO_KIND;
}

carc_status carc_encoder_mask(const carc_encoder *encoder, const carc_game *game, int32_t viewer,
                              int32_t symmetry, int8_t *mask, size_t capacity, carc_error *error) {
    viewpoint view;
    menu_room room;
    TRY(lc_take_viewpoint(encoder, game, viewer, symmetry, &view, error));
    TRY(lc_check_room(mask, capacity, (size_t)encoder->action_count, 1, error));
    return lc_write_mask(&view, lc_open_menu(&view, &room), mask, error);
}

static int decider_or_public(const carc_game *game) {
    return lc_max(carc_game_decider(game), CARC_VIEW_PUBLIC);
}

carc_status carc_encoder_index(const carc_encoder *encoder, const carc_game *game, int32_t symmetry,
                               carc_action action, int32_t *index, carc_error *error) {
    viewpoint view;
    if (!index) return lc_fail_null(error);
    TRY(lc_take_viewpoint(encoder, game, decider_or_public(game), symmetry, &view, error));
    carc_status status = lc_check(game, action, error);
    TRY(lc_check_failure(game, error));
    TRY(status);
    if (!lc_is_to_decide(&view))
        return lc_fail(error, CARC_ERROR_STATE, "chance is to decide, and only seats' actions have an index");
    int found = lc_action_index(&view, action);
    if (found == CARC_NONE) return lc_fail_unnumbered(&view, action, error);
    *index = found;
    return CARC_OK;
}

carc_status carc_encoder_action(const carc_encoder *encoder, const carc_game *game, int32_t symmetry,
                                int32_t index, carc_action *action, carc_error *error) {
    viewpoint view;
    menu_room room;
    if (!action) return lc_fail_null(error);
    TRY(lc_take_viewpoint(encoder, game, decider_or_public(game), symmetry, &view, error));
    if (game->state.is_over) return lc_refuse(error, CARC_REFUSAL_GAME_OVER, "the game is over");
    carc_action found = lc_chosen_action(game, lc_find_in_menu(&view, lc_open_menu(&view, &room), index));
    TRY(lc_check_failure(game, error));
    if (found == NO_ACTION)
        return lc_refuse(error, CARC_REFUSAL_NOT_OFFERED, "no legal action has the index %d", index);
    *action = found;
    return CARC_OK;
}
