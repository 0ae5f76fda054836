/* Many games stepped together. A decision is listed once, and that list serves its mask and the next step. */
#include "game/guard.h"
#include "train/prefetch.h"

typedef struct lane {
    carc_game *game;
    viewpoint view;
    choice chosen;
    bool has_ended;
    uint8_t winners;
    uint8_t own_seat; /* Against opponents, the caller's. Else 0. */
    int32_t scores[CARC_MAX_PLAYERS];
    menu start;
    carc_game *previous; /* With records or house rules, two games take turns. */
} lane;

struct carc_batch {
    carc_encoder *encoder;
    size_t count;
    uint64_t random;
    uint32_t flags;
    carc_error failure; /* The first of the call under way. */
    carc_bot *bot;      /* For all opponents, or NULL. */
    carc_bot_def opponents;
    carc_allocator bot_allocator;
    /* Room for a page a game. The menus are packed from the start, so a step touches little of it. */
    int32_t *indexes;
    uint64_t *words;
    size_t used;
    /* Under house rules, the lanes before the call under way. Their menus stay, since there is room for two. */
    lane *saved;
    carc_error error;
    lane lanes[];
};

enum { BYTES_A_GAME = sizeof(lane) + MENU_PAGE * (sizeof(uint64_t) + sizeof(int32_t)) };

/* Const calls report through the batch too. */
static carc_error *error_of(const carc_batch *batch) { return batch ? (carc_error *)&batch->error : NULL; }

static carc_status fail_in_game(const carc_batch *batch, const lane *one, const carc_error *cause,
                                carc_error *error) {
    return lc_fail(error, cause->status, "game %d: %s", (int)(one - batch->lanes), cause->message);
}

static inline carc_status check_game(const carc_batch *batch, const lane *one) {
    if (lc_check_failure(one->game, &one->game->error) == CARC_OK) return CARC_OK;
    return fail_in_game(batch, one, &one->game->error, error_of(batch));
}

static void note_failure(carc_batch *batch, const lane *one, const carc_error *cause) {
    if (batch->failure.status == CARC_OK) fail_in_game(batch, one, cause, &batch->failure);
}

/* A game that cannot be put back gives up a history with a gap. */
static inline void note_game_failure(carc_batch *batch, const lane *one) {
    if (lc_check_failure(one->game, &one->game->error) == CARC_OK) return;
    note_failure(batch, one, &one->game->error);
    if (!batch->saved) one->game->keeps_history = false;
}

static void begin_change(carc_batch *batch) {
    batch->used = 0;
    if (!batch->saved) return;
    if (batch->lanes[0].start.words == batch->words) batch->used = batch->count * MENU_PAGE;
    memcpy(batch->saved, batch->lanes, batch->count * sizeof(lane));
    for (size_t i = 0; i < batch->count; i++) lc_take_snapshot(batch->lanes[i].game);
}

static inline bool must_roll_back(const carc_batch *batch) {
    return batch->saved && batch->failure.status != CARC_OK;
}

static carc_status end_change(carc_batch *batch, carc_error *error) {
    carc_status status = batch->failure.status;
    if (status == CARC_OK) return CARC_OK;
    for (size_t i = 0; batch->saved && i < batch->count; i++) {
        lane *one = &batch->lanes[i];
        /* A new game may have been started over the finished one. */
        if (one->game != batch->saved[i].game) one->game->keeps_history = false;
        *one = batch->saved[i];
        lc_restore_snapshot(one->game);
    }
    batch->failure.status = CARC_OK;
    return lc_fail(error, status, "%s", batch->failure.message);
}

static void take_up_decision(carc_batch *batch, lane *one) {
    menu *start = &one->start;
    *start = (menu){.words = batch->words + batch->used, .indexes = batch->indexes + batch->used};
    if (UNLIKELY(one->game->state.is_over)) {
        one->view.viewer = one->own_seat;
        start->count = 1;
        start->total = 1;
        start->words[0] = CARC_ACTION_PASS;
        start->indexes[0] = lc_action_index(&one->view, CARC_ACTION_PASS);
    } else {
        one->view.viewer = lc_pending(one->game)->seat;
        lc_read_menu(&one->view, start);
        note_game_failure(batch, one);
    }
    batch->used += (size_t)start->count;
}

static void play_opponents(carc_batch *batch, const lane *one) {
    carc_game *game = one->game;
    while (!game->state.is_over && lc_pending(game)->seat != one->own_seat && !must_roll_back(batch)) {
        carc_action action;
        if (carc_bot_choose(batch->bot, game, &action) != CARC_OK) {
            note_failure(batch, one, carc_bot_error(batch->bot));
            if (must_roll_back(batch)) return;
            action = lc_pick_listed(game, lc_pending(game), lc_random(&batch->random));
        }
        lc_perform(game, action);
        lc_run(game);
        note_game_failure(batch, one);
    }
}

/* Runs to the caller's next decision. */
static inline void play_on(carc_batch *batch, const lane *one) {
    lc_run(one->game);
    note_game_failure(batch, one);
    if (batch->bot) play_opponents(batch, one);
}

static void start_game(carc_batch *batch, lane *one, uint64_t seed, size_t seat) {
    carc_game *game = one->previous ? one->previous : one->game;
    if (one->previous) one->previous = one->game;
    one->game = game;
    int symmetry = batch->flags & CARC_BATCH_USES_SYMMETRIES
                       ? lc_scale(lc_mix(~seed), carc_encoder_symmetry_count(batch->encoder))
                       : 0;
    one->view = (viewpoint){batch->encoder, game, 0, symmetry % 4, symmetry >= 4};
    one->own_seat = batch->bot ? (uint8_t)(seat % (size_t)batch->encoder->players) : 0;
    game->seed = seed;
    game->keeps_history = batch->flags & CARC_BATCH_KEEPS_RECORDS;
    game->log.history.count = 0;
    lc_reset(game);
    play_on(batch, one);
}

/* Mixed, so that batches with seeds 1, 2, 3 do not play each other's games. */
static uint64_t first_seed_of(uint64_t seed) { return lc_seed_state(seed); }

/* Seeds all but the games. */
static carc_status seed_choices(carc_batch *batch, uint64_t seed, carc_error *error) {
    if (batch->opponents.size) {
        carc_bot_def def = batch->opponents;
        carc_bot *bot;
        def.seed += lc_mix(first_seed_of(seed));
        TRY(carc_bot_new(&def, &bot, error));
        carc_bot_free(batch->bot);
        batch->bot = bot;
    }
    batch->random = ~first_seed_of(seed);
    return CARC_OK;
}

static carc_status start_games(carc_batch *batch, uint64_t seed, carc_error *error) {
    TRY(seed_choices(batch, seed, error));
    begin_change(batch);
    for (size_t i = 0; i < batch->count && !must_roll_back(batch); i++) {
        lane *one = &batch->lanes[i];
        start_game(batch, one, first_seed_of(seed) + i, i);
        one->has_ended = false;
        one->winners = 0;
        memcpy(one->scores, one->game->state.scores, sizeof one->scores);
        take_up_decision(batch, one);
    }
    return end_change(batch, error);
}

static carc_status fill(carc_batch *batch, const carc_batch_def *def, const carc_bot_def *opponents,
                        carc_error *error) {
    if (opponents) {
        TRY(lc_import(&batch->opponents, sizeof batch->opponents, opponents, error));
        batch->opponents.size = sizeof batch->opponents;
        TRY(lc_import_allocator(&batch->bot_allocator, batch->opponents.allocator, error));
        batch->opponents.allocator = &batch->bot_allocator;
    }
    const carc_rules *rules = batch->encoder->rules;
    const carc_game_def table = {
        .size = sizeof table, .players = batch->encoder->players, .flags = CARC_GAME_NO_HISTORY};
    for (lane *one = batch->lanes; one < batch->lanes + batch->count; one++) {
        TRY(lc_game_create(rules, &table, false, &one->game, error));
        if (batch->saved || batch->flags & CARC_BATCH_KEEPS_RECORDS)
            TRY(lc_game_create(rules, &table, false, &one->previous, error));
    }
    return start_games(batch, def->seed, error);
}

carc_status carc_batch_new_with(const carc_encoder *encoder, const carc_batch_def *def, uint32_t flags,
                                const carc_bot_def *opponents, carc_batch **batch, carc_error *error) {
    if (batch) *batch = NULL;
    if (!encoder || !batch) return lc_fail_null(error);
    carc_batch_def full;
    TRY(lc_import(&full, sizeof full, def, error));
    if (full.count < 1)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "a batch has one game or more, not %d", full.count);
    if (flags & ~(uint32_t)(CARC_BATCH_USES_SYMMETRIES | CARC_BATCH_KEEPS_RECORDS))
        return lc_fail(error, CARC_ERROR_ARGUMENT, "%u has bits that are not flags of a batch",
                       (unsigned)flags);
    size_t count = (size_t)full.count, rooms = encoder->rules->house ? 2 * count : count;
    carc_batch *made = rooms > (SIZE_MAX - sizeof *made) / BYTES_A_GAME
                           ? NULL
                           : lc_allocate(&encoder->rules->allocator, sizeof *made + rooms * BYTES_A_GAME);
    if (!made) return lc_fail_memory(error);
    made->encoder = (carc_encoder *)encoder;
    atomic_fetch_add(&made->encoder->references, 1);
    made->count = count;
    made->flags = flags;
    made->error.size = made->failure.size = sizeof(carc_error);
    made->saved = rooms > count ? made->lanes + count : NULL;
    made->words = (uint64_t *)(made->lanes + rooms);
    made->indexes = (int32_t *)(made->words + rooms * MENU_PAGE);
    carc_status status = fill(made, &full, opponents, error);
    if (status == CARC_OK)
        *batch = made;
    else
        carc_batch_free(made);
    return status;
}

carc_status carc_batch_new(const carc_encoder *encoder, const carc_batch_def *def, carc_batch **batch,
                           carc_error *error) {
    return carc_batch_new_with(encoder, def, 0, NULL, batch, error);
}

void carc_batch_free(carc_batch *batch) {
    if (!batch) return;
    carc_encoder *encoder = batch->encoder;
    for (size_t i = 0; i < batch->count; i++) {
        carc_game_free(batch->lanes[i].game);
        carc_game_free(batch->lanes[i].previous);
    }
    carc_bot_free(batch->bot);
    lc_release(&encoder->rules->allocator, batch);
    carc_encoder_free(encoder);
}

const carc_error *carc_batch_error(const carc_batch *batch) {
    return batch ? &batch->error : carc_game_error(NULL);
}

const carc_game *carc_batch_game(const carc_batch *batch, int32_t index) {
    return batch && index >= 0 && (size_t)index < batch->count ? batch->lanes[index].game : NULL;
}

const carc_game *carc_batch_finished(const carc_batch *batch, int32_t index) {
    if (!carc_batch_game(batch, index) || !batch->lanes[index].has_ended) return NULL;
    const carc_game *finished = batch->lanes[index].previous;
    return finished && finished->keeps_history ? finished : NULL;
}

carc_status carc_batch_reset(carc_batch *batch, uint64_t seed) {
    return batch ? start_games(batch, seed, &batch->error) : CARC_ERROR_ARGUMENT;
}

carc_status carc_batch_reseed(carc_batch *batch, uint64_t seed) {
    if (!batch) return CARC_ERROR_ARGUMENT;
    TRY(seed_choices(batch, seed, &batch->error));
    for (size_t i = 0; i < batch->count; i++) {
        carc_game *game = batch->lanes[i].game;
        game->seed = first_seed_of(seed) + i;
        game->state.random = lc_seed_state(game->seed);
    }
    return CARC_OK;
}

static inline void fetch_for_step(const carc_batch *batch, size_t i) {
    if (i + 4 >= batch->count) return;
    const lane *ahead = &batch->lanes[i];
    lc_fetch_fields(ahead[4].game);
    lc_fetch_for_move(ahead[3].game, lc_max(0, ahead[3].chosen.slot));
    if (ahead[2].chosen.slot != CARC_NONE) lc_fetch_around_slot(&ahead[2].game->board, ahead[2].chosen.slot);
    if (ahead[1].chosen.slot != CARC_NONE) lc_fetch_beyond_slot(&ahead[1].game->board, ahead[1].chosen.slot);
}

static inline void fetch_for_part(const carc_batch *batch, size_t i, int part) {
    if (i + 6 >= batch->count) return;
    lc_fetch_fields(batch->lanes[i + 6].game);
    lc_fetch_for_part(batch->lanes[i + 2].game, part);
}

static void advance(carc_batch *batch, lane *one) {
    carc_game *game = one->game;
    if (!game->state.is_over) {
        lc_perform(game, lc_chosen_action(game, one->chosen));
        play_on(batch, one);
    }
    memcpy(one->scores, game->state.scores, sizeof one->scores);
    one->winners = game->state.winners;
    one->has_ended = game->state.is_over;
    if (one->has_ended) start_game(batch, one, game->seed + batch->count, one->own_seat + 1U);
    take_up_decision(batch, one);
}

carc_status carc_batch_step(carc_batch *batch, const int32_t *indexes, size_t count) {
    carc_error *error = error_of(batch);
    if (!batch || !indexes) return lc_fail_null(error);
    if (count != batch->count)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "the batch has %d games, and was given %llu actions",
                       (int)batch->count, (unsigned long long)count);
    for (size_t i = 0; i < count; i++) {
        lane *one = &batch->lanes[i];
        one->chosen = lc_find_in_menu(&one->view, &one->start, indexes[i]);
        if (batch->saved) TRY(check_game(batch, one));
        if (one->chosen.action == NO_ACTION)
            return lc_refuse(error, CARC_REFUSAL_NOT_OFFERED, "game %d has no legal action with the index %d",
                             (int)i, indexes[i]);
    }
    begin_change(batch);
    for (size_t i = 0; i < count && !must_roll_back(batch); i++) {
        fetch_for_step(batch, i);
        advance(batch, &batch->lanes[i]);
    }
    if (!must_roll_back(batch)) batch->random += count * RANDOM_STEP;
    return end_change(batch, error);
}

carc_status carc_batch_read(const carc_batch *batch, int32_t column, int32_t *values, size_t capacity) {
    carc_error *error = error_of(batch);
    if (!batch) return lc_fail_null(error);
    if (column < 0 || column > CARC_BATCH_SYMMETRY)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "%d is not a column of a batch", column);
    size_t players = (size_t)batch->encoder->players;
    bool is_by_seat = column == CARC_BATCH_SCORES || column == CARC_BATCH_PROJECTED;
    TRY(lc_check_room(values, capacity, is_by_seat ? players : 1, batch->count, error));
    uint64_t random = batch->random;
    for (const lane *one = batch->lanes; one < batch->lanes + batch->count; one++) {
        switch (column) {
        case CARC_BATCH_DECIDER:
            *values++ = one->view.viewer;
            break;
        case CARC_BATCH_ENDED:
            *values++ = one->has_ended;
            break;
        case CARC_BATCH_WINNERS:
            *values++ = one->winners;
            break;
        case CARC_BATCH_RANDOM:
            *values++ = lc_pick_from_menu(&one->view, &one->start, lc_random(&random));
            if (batch->saved) TRY(check_game(batch, one));
            break;
        case CARC_BATCH_SYMMETRY:
            *values++ = one->view.turns + 4 * one->view.is_mirrored;
            break;
        default:
            for (size_t seat = 0; seat < players; seat++) values[seat] = one->scores[seat];
            if (column == CARC_BATCH_PROJECTED && !one->has_ended &&
                carc_game_projected_scores(one->game, values, players) != CARC_OK)
                return fail_in_game(batch, one, &one->game->error, error);
            values += players;
        }
    }
    return CARC_OK;
}

carc_status carc_batch_mask(const carc_batch *batch, int8_t *mask, size_t capacity) {
    carc_error *error = error_of(batch);
    if (!batch) return lc_fail_null(error);
    size_t size = (size_t)batch->encoder->action_count;
    TRY(lc_check_room(mask, capacity, size, batch->count, error));
    for (size_t i = 0; i < batch->count; i++)
        TRY(lc_write_mask(&batch->lanes[i].view, &batch->lanes[i].start, mask + i * size, error));
    return CARC_OK;
}

carc_status carc_batch_observe(const carc_batch *batch, int32_t part, float *values, size_t capacity) {
    carc_error *error = error_of(batch);
    if (!batch) return lc_fail_null(error);
    TRY(lc_check_observation(batch->encoder, part, false, values, capacity, batch->count, error));
    size_t size = lc_part_size(batch->encoder, part);
    for (size_t i = 0; i < batch->count; i++) {
        fetch_for_part(batch, i, part);
        TRY(lc_observe(&batch->lanes[i].view, part, values + i * size, error));
    }
    return CARC_OK;
}

carc_status carc_batch_observe_compact(const carc_batch *batch, int32_t part, int16_t *values,
                                       size_t capacity) {
    carc_error *error = error_of(batch);
    if (!batch) return lc_fail_null(error);
    TRY(lc_check_observation(batch->encoder, part, true, values, capacity, batch->count, error));
    size_t size = lc_part_size(batch->encoder, part);
    for (size_t i = 0; i < batch->count; i++) {
        fetch_for_part(batch, i, part);
        TRY(lc_observe_compact(&batch->lanes[i].view, part, values + i * size, error));
    }
    return CARC_OK;
}
