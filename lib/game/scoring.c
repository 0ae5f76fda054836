#include "game/scoring.h"

#include "game/engine.h"

void lc_begin_score(const carc_game *game, score *value, int category, unsigned payees, int feature) {
    value->category = category;
    value->counter = CARC_NONE;
    value->payees = payees;
    value->line_count = 0;
    value->feature = feature;
    value->terrain = feature == NO_FEATURE ? CARC_TERRAIN_NONE : lc_terrain_of(&game->board, feature);
}

void lc_set_rate(score *value, int each) {
    for (int i = 0; i < value->line_count; i++) value->lines[i].each = each;
}

int lc_score_total(const score *value) {
    int total = 0;
    for (int i = 0; i < value->line_count; i++) total += value->lines[i].count * value->lines[i].each;
    return total;
}

static void log_scored_tile(void *context, int tile) {
    carc_game *game = context;
    square *added = lc_log_item(game, &game->log.squares, sizeof *added);
    if (added) *added = lc_square_of(&game->board, tile);
}

static void log_score(carc_game *game, const score *value, int total) {
    event *scored = lc_event(game, CARC_EVENT_SCORE);
    if (!scored) return;
    scored->name = game->rules->categories[value->category];
    scored->category = (int8_t)value->category;
    scored->counter = (int8_t)value->counter;
    scored->players = (uint8_t)value->payees;
    scored->amount = total;
    scored->is_final = game->state.next_instruction > game->rules->phase_starts[PHASE_FINAL];
    scored->first_line = (uint32_t)game->log.lines.count;
    scored->line_count = (uint8_t)value->line_count;
    for (int i = 0; i < value->line_count; i++) {
        score_line *added = lc_log_item(game, &game->log.lines, sizeof *added);
        if (added) *added = value->lines[i];
    }
    if (value->feature == NO_FEATURE) return;
    const board *table = &game->board;
    scored->terrain = (uint8_t)value->terrain;
    scored->at = lc_square_of(table, lc_tile_of(table, value->feature));
    scored->spot = (int8_t)lc_index_of(table, value->feature);
    scored->first_square = (uint32_t)game->log.squares.count;
    lc_each_tile(table, value->feature, log_scored_tile, game);
    scored->square_count = (uint16_t)(game->log.squares.count - scored->first_square);
}

void lc_pay(carc_game *game, const score *value) {
    if (value->line_count == 0 || value->payees == 0) return;
    int total = lc_score_total(value);
    FOR_BITS(seat, value->payees) {
        if (value->counter == CARC_NONE) {
            game->state.scores[seat] += total;
            game->category_scores[value->category * CARC_MAX_PLAYERS + seat] += total;
        } else {
            game->counters[value->counter * CARC_MAX_PLAYERS + seat] += total;
        }
    }
    log_score(game, value, total);
}

void lc_pay_points(carc_game *game, int seat, int category, const char *line, int count, int each) {
    score value;
    lc_begin_score(game, &value, category, 1U << seat, NO_FEATURE);
    lc_add_line(&value, line, count, each);
    lc_pay(game, &value);
}

void lc_add_to_counter(carc_game *game, int seat, int counter, int amount) {
    game->counters[counter * CARC_MAX_PLAYERS + seat] += amount;
    event *changed = lc_event(game, CARC_EVENT_COUNTER);
    if (!changed) return;
    changed->name = game->rules->counters[counter];
    changed->seat = (int8_t)seat;
    changed->counter = (int8_t)counter;
    changed->amount = amount;
}

unsigned lc_majority(const int *strengths) {
    int most = 1;
    unsigned seats = 0;
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) most = lc_max(most, strengths[seat]);
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) seats |= (unsigned)(strengths[seat] == most) << seat;
    return seats;
}

unsigned lc_weigh_feature(const carc_game *game, int feature, int *strengths) {
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++)
        strengths[seat] = lc_strength(&game->board, feature, seat);
    FOR_HOOK(user, game->rules, weigh_feature) user->module->weigh_feature(game, user, feature, strengths);
    return lc_majority(strengths);
}

void lc_describe_feature(const carc_game *game, int feature, unsigned owners, bool is_final, score *value) {
    lc_begin_score(game, value, 0, 0, feature);
    value->is_complete = lc_is_complete(&game->board, feature);
    value->is_final = is_final;
    value->owners = owners;
    /* Only what can be completed is paid by its size, and fields are the longest to walk. */
    if (lc_terrains[value->terrain].completion == NEVER_COMPLETE)
        value->survey = (survey){0};
    else
        lc_survey(&game->board, feature, &value->survey);
}

void lc_value_feature(const carc_game *game, score *value, int seat) {
    const rule *base = &game->rules->active[0];
    value->seat = seat;
    value->payees = seat == CARC_NONE ? 0 : 1U << seat;
    value->line_count = 0;
    if (base->module->value) base->module->value(game, base, value);
    for (const bound_adjuster *adjuster = game->rules->adjusters; adjuster->run; adjuster++)
        adjuster->run(game, adjuster->self, value);
}

static bool same_sum(const score *a, const score *b) {
    if (a->category != b->category || a->line_count != b->line_count || a->payees & b->payees) return false;
    for (int i = 0; i < a->line_count; i++) {
        const score_line *mine = &a->lines[i], *theirs = &b->lines[i];
        if (mine->count != theirs->count || mine->each != theirs->each || strcmp(mine->name, theirs->name) != 0)
            return false;
    }
    return true;
}

void lc_pay_feature(carc_game *game, score *value, unsigned seats) {
    lc_value_feature(game, value, lc_lowest_bit(seats));
    score others[CARC_MAX_PLAYERS];
    int other_count = 0;
    FOR_BITS(seat, seats & (seats - 1)) {
        score *next = &others[other_count];
        *next = *value;
        lc_value_feature(game, next, seat);
        if (same_sum(value, next))
            value->payees |= next->payees;
        else
            other_count++;
    }
    lc_pay(game, value);
    for (int i = 0; i < other_count; i++) lc_pay(game, &others[i]);
    FOR_HOOK(user, game->rules, feature_scored) user->module->feature_scored(game, user, value);
}

void lc_score_feature(carc_game *game, int feature, bool is_final) {
    int strengths[CARC_MAX_PLAYERS];
    unsigned owners = lc_weigh_feature(game, feature, strengths);
    if (!owners) return;
    score value;
    lc_describe_feature(game, feature, owners, is_final, &value);
    lc_pay_feature(game, &value, owners);
}

static ALWAYS_INLINE void each_completed_site(carc_game *game, const rule *self, bool claimed_only,
                                              feature_task *visit) {
    const board *table = &game->board;
    square laid = lc_square_of(table, game->state.turn.tile);
    bool is_any_near = !claimed_only;
    for (int i = 0; i < table->used.claimed_sites; i++) {
        int site = table->claimed_sites[i];
        is_any_near |=
            lc_is_near(lc_square_of(table, lc_tile_of(table, site)), laid) && lc_is_complete(table, site);
    }
    for (int direction = -1; is_any_near && direction < DIRECTION_COUNT; direction++) {
        int tile = lc_tile_at(table, direction < 0 ? laid : lc_beside(laid, direction));
        FOR_BITS(index, tile == NO_TILE ? 0 : lc_kind_of(table, tile)->sites) {
            int site = lc_feature_at(table, tile, index);
            if ((!claimed_only || lc_is_occupied(table, site)) && lc_is_complete(table, site))
                visit(game, self, site);
        }
    }
}

static ALWAYS_INLINE void each_completed(carc_game *game, const rule *self, bool claimed_only,
                                         feature_task *visit) {
    const board *table = &game->board;
    int tile = game->state.turn.tile;
    if (UNLIKELY(game->state.turn.is_reshaped)) {
        FOR_FEATURES(feature, table)
            if ((!claimed_only || lc_is_occupied(table, feature)) && lc_is_fresh(game, feature))
                visit(game, self, feature);
        return;
    }
    if (tile == NO_TILE) return;
    uint64_t closed = 0;
    FOR_BITS(index, table->used.has_closed ? lc_kind_of(table, tile)->closable : 0) {
        int feature = lc_feature_at(table, tile, index);
        closed |=
            (uint64_t)((lc_open_ports(table, feature) == 0) & (!claimed_only || lc_is_occupied(table, feature)))
            << index;
    }
    FOR_BITS(index, closed) {
        int feature = lc_feature_at(table, tile, index), first = 0;
        while (lc_feature_at(table, tile, first) != feature) first++;
        if (first == index) visit(game, self, feature);
    }
    each_completed_site(game, self, claimed_only, visit);
}

void lc_each_completed(carc_game *game, const rule *self, bool claimed_only, feature_task *visit) {
    each_completed(game, self, claimed_only, visit);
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
    if (!game->rules->hooks.weigh_feature[0]) return;
    /* A complete feature was paid for in its turn; only followers still on it show that it was not. */
    FOR_FEATURES(feature, table)
        if (!lc_set_has(&visited, feature) && !lc_is_complete(table, feature)) visit(game, self, feature);
}

static void score_and_clear(carc_game *game, const rule *self, int feature) {
    lc_score_feature(game, feature, false);
    lc_clear_feature(game, feature);
}

void lc_score_completed(carc_game *game, const rule *self) {
    if (game->rules->hooks.weigh_feature[0])
        lc_each_completed(game, self, false, score_and_clear);
    else
        each_completed(game, self, true, score_and_clear);
}
