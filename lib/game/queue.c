/* Which features are scored, and the queue that scores them. */
#include "game/engine.h"

static NEVER_INLINE void each_completed_site(carc_game *game, const rule *self, bool claimed_only,
                                             feature_task *visit) {
    const board *table = &game->board;
    square laid = lc_square_of(table, game->state.turn.tile);
    bool is_any_complete = !claimed_only;
    for (int i = 0; i < table->used.claimed_sites; i++) {
        int site = table->claimed_sites[i];
        is_any_complete |=
            lc_is_near(lc_square_of(table, lc_tile_of(table, site)), laid) && lc_is_complete(table, site);
    }
    for (int direction = -1; is_any_complete && direction < DIRECTION_COUNT; direction++) {
        int tile = lc_tile_at(table, direction < 0 ? laid : lc_beside(laid, direction));
        FOR_BITS(index, tile == NO_TILE ? 0 : lc_kind_of(table, tile)->sites) {
            int site = lc_feature_at(table, tile, index);
            if ((!claimed_only || lc_is_occupied(table, site)) && lc_is_complete(table, site))
                visit(game, self, site);
        }
    }
}

static NEVER_INLINE void each_closed(carc_game *game, const rule *self, bool claimed_only,
                                     feature_task *visit) {
    const board *table = &game->board;
    int tile = game->state.turn.tile;
    uint64_t closed = 0;
    FOR_BITS(index, lc_kind_of(table, tile)->closable) {
        int feature = lc_feature_at(table, tile, index);
        closed |=
            (uint64_t)((lc_open_ports(table, feature) == 0) & (!claimed_only | lc_is_occupied(table, feature)))
            << index;
    }
    FOR_BITS(index, closed) {
        int feature = lc_feature_at(table, tile, index), first = 0;
        while (lc_feature_at(table, tile, first) != feature) first++;
        /* A piece may have made it something that is never complete. */
        bool is_unmade = UNLIKELY(table->tiles[tile].flags & TILE_ALTERED) && !lc_is_complete(table, feature);
        if (first == index && !is_unmade) visit(game, self, feature);
    }
}

static NEVER_INLINE void each_fresh(carc_game *game, const rule *self, bool claimed_only, feature_task *visit) {
    const board *table = &game->board;
    FOR_CLOSED_FEATURES(feature, table)
        if ((!claimed_only || lc_is_occupied(table, feature)) && lc_is_fresh(game, feature))
            visit(game, self, feature);
}

static inline bool is_near_claimed_site(const board *table, int tile) {
    bool is_near = false;
    for (int i = 0; i < table->used.claimed_sites; i++)
        is_near |= lc_is_near(lc_square_of(table, lc_tile_of(table, table->claimed_sites[i])),
                              lc_square_of(table, tile));
    return is_near;
}

NEVER_INLINE void lc_each_completed(carc_game *game, const rule *self, bool claimed_only, feature_task *visit) {
    const turn_state *turn = &game->state.turn;
    if (UNLIKELY(turn->is_reshaped)) {
        each_fresh(game, self, claimed_only, visit);
    } else if (turn->tile != NO_TILE) {
        if (game->board.used.has_closed) each_closed(game, self, claimed_only, visit);
        if (!claimed_only || is_near_claimed_site(&game->board, turn->tile))
            each_completed_site(game, self, claimed_only, visit);
    }
}

void lc_each_claimed(carc_game *game, const rule *self, feature_task *visit) {
    const board *table = &game->board;
    id_set visited;
    lc_set_clear(&visited, table);
    FOR_PIECES(figure, table) {
        int feature = lc_feature_under(table, figure);
        if (feature != NO_FEATURE && lc_is_follower(figure) && lc_set_add(&visited, feature))
            visit(game, self, feature);
    }
    if (!game->rules->hooks.weigh_feature) return;
    /* A complete feature was paid for in its turn; only followers still on it show that it was not. */
    FOR_FEATURES(feature, table)
        if (!lc_set_has(&visited, feature) && !lc_is_complete(table, feature)) visit(game, self, feature);
}

static inline void queue_feature(carc_game *game, const rule *self, int feature) {
    lc_queue(game, feature, CARC_NONE, 0);
}

void lc_queue_completed(carc_game *game, const rule *self) {
    const turn_state *turn = &game->state.turn;
    /* Most turns complete nothing that is claimed. */
    if (game->rules->scores_unclaimed | turn->is_reshaped | game->board.used.has_closed ||
        (turn->tile != NO_TILE && is_near_claimed_site(&game->board, turn->tile)))
        lc_each_completed(game, self, !game->rules->scores_unclaimed, queue_feature);
}

void lc_unqueue(carc_game *game, int feature) {
    uint16_t kept = 0;
    FOR_QUEUED(next, game)
        if (lc_scored_feature(game, next) != feature) game->queue[kept++] = *next;
    game->state.turn.queued = kept;
}

enum { STAGE_PAY, STAGE_RELEASE, STAGES_A_SCORING };

/* Puts the rest of the queue beneath the frames that have been pushed above `depth`. */
static NEVER_INLINE void wait_for_answers(carc_game *game, int depth) {
    const frame rest = *lc_push_frame(game, STEP_SCORE_QUEUE, CARC_CHANCE);
    memmove(game->stack + depth + 1, game->stack + depth,
            (size_t)(game->state.depth - depth - 1) * sizeof rest);
    game->stack[depth] = rest;
}

static NEVER_INLINE void run_stages(carc_game *game) {
    turn_state *turn = &game->state.turn;
    int depth = game->state.depth;
    while (turn->stages_done < STAGES_A_SCORING * turn->queued && game->state.depth == depth) {
        const scoring *next = &game->queue[turn->stages_done / STAGES_A_SCORING];
        if (turn->stages_done++ % STAGES_A_SCORING == STAGE_PAY)
            lc_score(game, *next, false);
        else if (!next->seats)
            lc_clear_feature(game, lc_scored_feature(game, next), DEPARTURE_SCORED);
    }
    if (game->state.depth > depth) wait_for_answers(game, depth);
}

void lc_score_queue(carc_game *game, const rule *self) {
    if (game->state.turn.queued) run_stages(game);
}

void lc_settle_queue(carc_game *game) {
    turn_state *turn = &game->state.turn;
    for (; turn->stages_done < STAGES_A_SCORING * turn->queued; turn->stages_done += STAGES_A_SCORING) {
        const scoring *next = &game->queue[turn->stages_done / STAGES_A_SCORING];
        bool is_paid = turn->stages_done % STAGES_A_SCORING != STAGE_PAY;
        turn->stages_done -= is_paid;
        if (next->seats && !is_paid) lc_score(game, *next, false);
        if (!next->seats && is_paid) lc_clear_feature(game, lc_scored_feature(game, next), DEPARTURE_SCORED);
    }
}

static void resume_queue(carc_game *game, const rule *self, const frame *at) { run_stages(game); }

const step lc_score_queue_step = {.name = "score-queue", .otherwise = resume_queue};
