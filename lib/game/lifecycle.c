/* Making, copying and freeing games. */
#include "game/engine.h"
#include "game/guard.h"
#include "game/origin.h"

static void lay_out(carc_game *game, char *block) {
    const carc_rules *rules = game->rules;
    board_limits limits = rules->limits;
    limits.may_scatter |= game->is_board_alone;
    block_cutter cutter = {block, 0};
    game->house_steps = lc_cut(&cutter, rules->house != NULL, sizeof *game->house_steps);
    game->category_scores =
        lc_cut(&cutter, rules->category_count * CARC_MAX_PLAYERS, sizeof *game->category_scores);
    game->counters = lc_cut(&cutter, rules->counter_count * CARC_MAX_PLAYERS, sizeof *game->counters);
    game->module_states = lc_cut(&cutter, 1, rules->module_bytes);
    game->cleared_size = cutter.size;
    game->stack = lc_cut(&cutter, rules->most_frames, sizeof *game->stack);
    game->bag = lc_cut(&cutter, rules->tiles->tile_count, sizeof *game->bag);
    game->complete_before =
        lc_cut(&cutter, rules->changes_features ? limits.segments : 0, sizeof *game->complete_before);
    lc_board_attach(&game->board, rules->tiles, rules->map, limits, &cutter);
    /* These are mostly empty, so they are copied apart. */
    game->queue = lc_cut(&cutter, rules->most_queued, sizeof *game->queue);
    game->listed = lc_cut(&cutter, rules->tiles->tile_count, sizeof *game->listed);
    game->captives = lc_cut(&cutter, limits.pieces, sizeof *game->captives);
    game->block = block;
    game->block_size = cutter.size;
}

static carc_game *allocate_unguarded(const carc_rules *rules, bool is_board_alone) {
    enum { CACHE_LINE = 64 };
    carc_game plan = {.rules = rules, .is_board_alone = is_board_alone};
    lay_out(&plan, NULL);
    /* One line aligns the block. Those after it keep a game that another thread plays off its last lines. */
    carc_game *game = lc_allocate(&rules->allocator, sizeof *game + plan.block_size + (size_t)4 * CACHE_LINE);
    if (!game) return NULL;
    game->rules = carc_rules_ref(rules);
    game->is_board_alone = is_board_alone;
    char *end = (char *)(game + 1);
    lay_out(game, end + (0 - (uintptr_t)end) % CACHE_LINE);
    game->board_handle.game = game;
    game->error.size = sizeof game->error;
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) {
        game->players[seat] = (carc_player){.game = game, .seat = seat, .name = "Player 1"};
        game->players[seat].name[strlen("Player ")] = (char)('1' + seat);
    }
    return game;
}

carc_game *lc_game_allocate(const carc_rules *rules, bool is_board_alone) {
    carc_game *game = allocate_unguarded(rules, is_board_alone);
    if (!game || !rules->house) return game;
    game->guard = lc_allocate(&rules->allocator, sizeof *game->guard);
    if (game->guard && (game->guard->before = allocate_unguarded(rules, is_board_alone))) return game;
    lc_game_release(game);
    return NULL;
}

void lc_game_release(carc_game *game) {
    carc_rules *rules = (carc_rules *)game->rules;
    if (game->guard) lc_release_guard(game);
    lc_share_origin(game, NULL);
    lc_release(&rules->allocator, game->log.history.items);
    lc_release(&rules->allocator, game->log.events.items);
    lc_release(&rules->allocator, game->log.lines.items);
    lc_release(&rules->allocator, game->log.squares.items);
    lc_release(&rules->allocator, game->log.witnesses.items);
    lc_release(&rules->allocator, game->undone.items);
    lc_release(&rules->allocator, game);
    carc_rules_free(rules);
}

void carc_game_free(carc_game *game) {
    if (game && game->is_delivering)
        game->is_freed = true;
    else if (game)
        lc_game_release(game);
}

static void return_to_set_up(carc_game *game) {
    game_state *state = &game->state;
    game_state fresh = {.random = lc_seed_state(game->seed), .players = state->players, .drawn = NO_KIND};
    memcpy(fresh.colors, state->colors, sizeof fresh.colors);
    *state = fresh;
    lc_begin_laying(game);
    memset(game->block, 0, game->cleared_size);
    lc_board_clear(&game->board);
    state->bag_size = game->rules->tiles->tile_count;
    memcpy(game->bag, game->rules->full_bag, (size_t)state->bag_size * sizeof *game->bag);
}

void lc_reset(carc_game *game) {
    if (game->origin && game->origin->start)
        lc_return_to_origin(game);
    else
        return_to_set_up(game);
    if (game->origin) game->state.prepared = game->origin->draw_count;
    lc_drop_events(game);
}

static carc_status check_table(const carc_rules *rules, carc_game_def *def, carc_error *error) {
    if (def->players < 1 || def->players > CARC_MAX_PLAYERS)
        return lc_fail(error, CARC_ERROR_RULES, "a game has 1 to %d players, not %d", CARC_MAX_PLAYERS,
                       def->players);
    bool has_colors = false;
    for (int seat = 0; seat < def->players; seat++) has_colors |= def->colors[seat] != 0;
    unsigned taken = 0;
    for (int seat = 0; seat < def->players; seat++) {
        int color = def->colors[seat] = has_colors ? def->colors[seat] : seat;
        if (!carc_name(CARC_TOPIC_COLOR, color))
            return lc_fail(error, CARC_ERROR_ARGUMENT, "%d is not a color", color);
        if (taken >> color & 1)
            return lc_fail(error, CARC_ERROR_RULES, "two players are %s", carc_name(CARC_TOPIC_COLOR, color));
        taken |= 1U << color;
    }
    FOR_RULES(user, rules) {
        const module *part = user->module;
        int fewest = lc_max(1, part->min_players),
            most = part->max_players ? part->max_players : CARC_MAX_PLAYERS;
        if (def->players < fewest || def->players > most)
            return lc_fail(error, CARC_ERROR_RULES, "%s takes %d to %d players, not %d", user->name, fewest,
                           most, def->players);
        if (part->check_players) TRY(part->check_players(user, def->players, def->colors, error));
    }
    return CARC_OK;
}

static carc_status check_flags(uint32_t flags, carc_error *error) {
    if (flags < 2 * CARC_GAME_NO_HISTORY) return CARC_OK;
    return lc_fail(error, CARC_ERROR_ARGUMENT, "the flags %#x have a bit that this version does not know",
                   (unsigned)flags);
}

static void set_flags(carc_game *game, uint32_t flags) {
    game->is_manual = flags & CARC_GAME_MANUAL_DRAWS;
    game->keeps_history = !(flags & CARC_GAME_NO_HISTORY);
    game->keeps_events = !(flags & (CARC_GAME_NO_EVENTS | CARC_GAME_NO_HISTORY));
}

uint32_t carc_game_flags(const carc_game *game) {
    if (!game) return 0;
    return (game->is_manual ? CARC_GAME_MANUAL_DRAWS : 0U) | (game->keeps_events ? 0U : CARC_GAME_NO_EVENTS) |
           (game->keeps_history ? 0U : CARC_GAME_NO_HISTORY);
}

carc_status lc_game_create(const carc_rules *rules, const carc_game_def *def, bool is_board_alone,
                           carc_game **game, carc_error *error) {
    carc_game_def full;
    TRY(lc_import(&full, sizeof full, def, error));
    TRY(check_flags(full.flags, error));
    TRY(check_table(rules, &full, error));
    carc_game *made = lc_game_allocate(rules, is_board_alone);
    if (!made) return lc_fail_memory(error);
    set_flags(made, full.flags);
    made->seed = full.seed;
    made->state.players = full.players;
    for (int seat = 0; seat < full.players; seat++) made->state.colors[seat] = (uint8_t)full.colors[seat];
    lc_reset(made);
    *game = made;
    return CARC_OK;
}

carc_status lc_hand_over(carc_game *made, carc_game **game, carc_error *error) {
    lc_run_on(made);
    if (made->guard) lc_try_listing(made);
    carc_status status = lc_check_failure(made, error);
    if (status == CARC_OK)
        *game = made;
    else
        lc_game_release(made);
    return status;
}

carc_status carc_game_new(const carc_rules *rules, const carc_game_def *def, carc_game **game,
                          carc_error *error) {
    if (game) *game = NULL;
    if (!rules || !game) return lc_fail_null(error);
    carc_game *made = NULL;
    TRY(lc_game_create(rules, def, false, &made, error));
    return lc_hand_over(made, game, error);
}

static inline void copy_items(void *target, const void *source, int count, size_t item_size) {
    if (count) memcpy(target, source, (size_t)count * item_size);
}

void lc_copy_position(carc_game *target, const carc_game *source) {
    target->seed = source->seed;
    if (UNLIKELY(target->origin != source->origin)) lc_share_origin(target, source->origin);
    target->state = source->state;
    copy_items(target->queue, source->queue, source->state.turn.queued, sizeof *source->queue);
    copy_items(target->listed, source->listed, source->state.zone_starts[LISTED_ZONES], sizeof *source->listed);
    copy_items(target->captives, source->captives, source->state.captive_count, sizeof *source->captives);
    if (target->block_size == source->block_size) {
        lc_board_copy(&target->board, &source->board, target->block, source->block);
    } else {
        /* A board alone has more slots; all before the board's own arrays is laid out alike. */
        memcpy(target->block, source->block, (size_t)((char *)source->board.rows - source->block));
        lc_board_copy_layout(&target->board, &source->board);
    }
}

carc_game *lc_scratch_copy(const carc_game *game) {
    carc_game *copy = lc_game_allocate(game->rules, game->is_board_alone);
    if (!copy) return NULL;
    copy->is_manual = true;
    if (game->guard && game->guard->caller) {
        copy->guard->running = game->guard->running;
        copy->guard->outer = game;
    }
    lc_copy_position(copy, game);
    return copy;
}

static bool copy_logs(carc_game *target, const carc_game *source) {
    const struct {
        vector *to;
        const vector *from;
        size_t item_size;
    } logs[] = {
        {&target->log.history, &source->log.history, sizeof(entry)},
        {&target->log.events, &source->log.events, sizeof(event)},
        {&target->log.lines, &source->log.lines, sizeof(score_line)},
        {&target->log.squares, &source->log.squares, sizeof(square)},
        {&target->log.witnesses, &source->log.witnesses, sizeof(witness)},
    };
    int count = target->keeps_events ? COUNT_OF(logs) : target->keeps_history;
    for (int i = 0; i < count; i++)
        if (!lc_vector_reserve(&target->rules->allocator, logs[i].to, logs[i].from->count, logs[i].item_size))
            return false;
    target->undone.count = 0;
    for (int i = 0; i < count; i++) {
        logs[i].to->count = logs[i].from->count;
        if (logs[i].from->count)
            memcpy(logs[i].to->items, logs[i].from->items, logs[i].from->count * logs[i].item_size);
    }
    return true;
}

carc_status carc_game_clone(const carc_game *game, uint32_t flags, carc_game **copy, carc_error *error) {
    if (copy) *copy = NULL;
    if (!game || !copy) return lc_fail_null(error);
    TRY(check_flags(flags, error));
    TRY(lc_check_settled(game, error));
    carc_game *made = lc_scratch_copy(game);
    if (!made) return lc_fail_memory(error);
    set_flags(made, flags | (carc_game_flags(game) & ~(uint32_t)CARC_GAME_MANUAL_DRAWS));
    made->is_score_sheet = game->is_score_sheet;
    if (game->is_score_sheet) made->keeps_events = !(flags & (CARC_GAME_NO_EVENTS | CARC_GAME_NO_HISTORY));
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) {
        made->players[seat] = game->players[seat];
        made->players[seat].game = made;
    }
    made->has_lost_entry = !copy_logs(made, game);
    return lc_hand_over(made, copy, error);
}

static carc_status copy_settled(carc_game *target, const carc_game *source) {
    if (target->keeps_history && !copy_logs(target, source)) return lc_fail_memory(&target->error);
    lc_copy_position(target, source);
    return CARC_OK;
}

carc_status carc_game_copy(carc_game *target, const carc_game *source) {
    TRY(lc_check_mutable(target));
    if (!source) return lc_fail_null(&target->error);
    if (!lc_same_rules(source->rules, target->rules) || source->is_score_sheet)
        return lc_fail(&target->error, CARC_ERROR_ARGUMENT,
                       "a copy needs two playable games with the same rules");
    if (target->keeps_history > source->keeps_history || target->keeps_events > source->keeps_events)
        return lc_fail(&target->error, CARC_ERROR_ARGUMENT,
                       "the target keeps history or events that the source does not");
    if (target == source) return CARC_OK;
    TRY(lc_check_settled(source, &target->error));
    bool must_draw = !target->is_manual && carc_game_decider(source) == CARC_CHANCE;
    if (!must_draw || (!target->keeps_history && !target->guard)) {
        TRY(copy_settled(target, source));
        if (must_draw) lc_run_on(target);
        return CARC_OK;
    }
    /* The pending draws add to the logs and run house rules, which can fail, so they are made in a clone first.
     */
    carc_game *drawn = NULL;
    TRY(carc_game_clone(source, carc_game_flags(target), &drawn, &target->error));
    carc_status status = copy_settled(target, drawn);
    lc_game_release(drawn);
    return status;
}
