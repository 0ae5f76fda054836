/* The course of a game: the core's own tasks, and the program that threads the modules' hooks between them. */
#include "game/engine.h"

void lc_note(carc_game *game, const char *name, int seat, int amount, int kind, square at) {
    event *noted = lc_event(game, CARC_EVENT_NOTE);
    if (!noted) return;
    noted->name = name;
    noted->seat = (int8_t)seat;
    noted->amount = amount;
    noted->kind = (uint16_t)kind;
    noted->at = at;
}

void lc_pass_over(carc_game *game) {
    game->state.turn.is_passed_over = true;
    lc_go_to(game, PHASE_TURN_END);
}

void lc_end_game(carc_game *game) {
    lc_settle_queue(game);
    game->state.depth = 0;
    lc_go_to(game, PHASE_FINAL);
}

void lc_ask_each(carc_game *game, const rule *self, int own_step, int first) {
    for (int steps = game->state.players - 1; steps >= 0; steps--)
        lc_ask(game, self, own_step, lc_seat_after(game, first, steps));
}

enum { RUN_NEXT, RUN_END };

void lc_run_phases(carc_game *game, phase first, phase last) {
    frame *at = lc_push_frame(game, STEP_RUN_PHASES, CARC_CHANCE);
    at->args[RUN_NEXT] = (int16_t)game->rules->phase_starts[first];
    at->args[RUN_END] = (int16_t)game->rules->phase_starts[last + 1];
}

static void run_next_task(carc_game *game, const rule *self, const frame *at) {
    if (at->args[RUN_NEXT] == at->args[RUN_END]) return;
    const instruction *next = &game->rules->program[at->args[RUN_NEXT]];
    frame rest = *at;
    rest.args[RUN_NEXT]++;
    lc_ask_again(game, &rest);
    next->run(game, next->self);
}

const step lc_run_phases_step = {.name = "run-phases", .prompt = "", .otherwise = run_next_task};

void lc_begin_laying(carc_game *game) {
    turn_state *turn = &game->state.turn;
    turn->tile = turn->first_tile = NO_TILE;
    turn->is_reshaped = false;
    turn->slots[SLOT_MAIN] = turn->slots[SLOT_SECOND] = NO_ACTION;
    turn->stages_done = turn->queued = 0;
}

static void hand_out_pieces(carc_game *game, const rule *self) {
    FOR_SEATS(seat, game) lc_set_supply(game, seat, CARC_PIECE_FOLLOWER, game->rules->followers);
    FOR_RULES(user, game->rules) {
        for (const allotment *share = user->module->equipment; share && share->type; share++) {
            lc_set_supply(game, CARC_NONE, share->type, share->bank);
            FOR_SEATS(seat, game) lc_set_supply(game, seat, share->type, share->each[game->state.players - 1]);
        }
    }
}

static void lay_drawn_start_tile(carc_game *game, const rule *self, const frame *at) {
    if (game->state.drawn != NO_KIND)
        lc_lay_tile(game, ZONE_DRAWN, carc_action_lay(game->state.drawn, 0, 0, 0));
}

const step lc_start_tile_step = {.name = "start-tile", .otherwise = lay_drawn_start_tile};

void lc_lay_start_tile(carc_game *game, const rule *self) {
    for (int kind = 0; kind < game->rules->tiles->kind_count; kind++) {
        if (!lc_kind(game, kind)->is_start || lc_zone_count(game, ZONE_BAG, kind) == 0) continue;
        lc_lay_tile(game, ZONE_BAG, carc_action_lay(kind, 0, 0, 0));
        return;
    }
    lc_push_frame(game, STEP_START_TILE, CARC_CHANCE);
    lc_draw(game, ZONE_BAG, ZONE_DRAWN, SEEN_BY_ALL, 1);
}

static void start_if_empty(carc_game *game, const rule *self) {
    FOR_TILES(tile, &game->board)
        if (!(game->board.tiles[tile].flags & TILE_PRINTED)) return;
    lc_lay_start_tile(game, self);
}

bool lc_has_tile_to_play(const carc_game *game, int seat) {
    return game->state.bag_size > 0 || lc_zone_size(game, ZONE_PILE) > 0 ||
           lc_zone_size(game, ZONE_DISPLAY) > 0 || lc_zone_size(game, ZONE_HAND + seat) > 0 ||
           lc_zone_size(game, ZONE_FRONT + seat) > 0;
}

static ALWAYS_INLINE bool has_move(const carc_game *game, int seat, bool is_extra) {
    if (lc_has_tile_to_play(game, seat)) return true;
    FOR_HOOK(user, game->rules, has_other_move)
        if (user->module->has_other_move(game, user, seat, is_extra)) return true;
    return false;
}

bool lc_takes_turns(const carc_game *game, int seat) {
    return !(game->state.resigned >> seat & 1) && has_move(game, seat, false);
}

/* Finds who plays next. False if every seat that takes turns is among `idle`, those passed over since the last
 * move. They are named, not counted, since a module can change the order of seats. */
static ALWAYS_INLINE bool find_next_seat(const carc_game *game, unsigned resigned, int *seat, unsigned *idle) {
    const turn_state *turn = &game->state.turn;
    *idle = turn->is_passed_over && !turn->is_extra ? turn->idle_seats | 1U << turn->seat : 0;
    *seat = CARC_NONE;
    for (int steps = 0, next = (uint8_t)turn->next_seat; steps < game->state.players;
         steps++, next = lc_seat_after(game, next, 1)) {
        if (resigned >> next & 1 || !has_move(game, next, false)) continue;
        if (*seat == CARC_NONE) *seat = next;
        if (!(*idle >> next & 1)) return true;
    }
    return false;
}

static ALWAYS_INLINE bool has_extra_tile(const carc_game *game, unsigned resigned) {
    return game->state.turn.earns_extra && !(resigned >> lc_active(game) & 1) &&
           has_move(game, lc_active(game), true);
}

bool lc_has_extra_tile(const carc_game *game) { return has_extra_tile(game, game->state.resigned); }

bool lc_is_last_turn(const carc_game *game) {
    int seat;
    unsigned idle;
    return !lc_has_extra_tile(game) && !find_next_seat(game, game->state.resigned, &seat, &idle);
}

static inline void begin_turn(carc_game *game, int seat) {
    turn_state *turn = &game->state.turn;
    turn->number++;
    turn->seat = (int8_t)seat;
    turn->next_seat = (int8_t)(seat + 1 == game->state.players ? 0 : seat + 1);
    event *began = lc_event(game, CARC_EVENT_TURN);
    if (began) began->seat = turn->seat;
    lc_go_to(game, PHASE_TURN_START);
}

static NEVER_INLINE void find_next_turn(carc_game *game) {
    turn_state *turn = &game->state.turn;
    unsigned resigned = game->state.resigned;
    if (game->state.halts_at_turn_end) {
        game->state.is_over = true;
        return;
    }
    if (resigned) lc_return_resigned_tiles(game);
    int seat;
    unsigned idle;
    bool goes_on = find_next_seat(game, resigned, &seat, &idle);
    lc_begin_laying(game);
    turn->is_extra = has_extra_tile(game, resigned);
    turn->is_passed_over = turn->earns_extra = false;
    turn->idle_seats = turn->is_extra ? 0 : (uint8_t)idle;
    if (turn->is_extra)
        lc_go_to(game, PHASE_OFFER);
    else if (goes_on)
        begin_turn(game, seat);
    else
        lc_go_to(game, PHASE_CLOSING);
}

static void next_turn(carc_game *game, const rule *self) {
    turn_state *turn = &game->state.turn;
    if (UNLIKELY(game->state.is_unusual || turn->is_passed_over || turn->earns_extra ||
                 game->state.bag_size == 0)) {
        find_next_turn(game);
    } else {
        lc_begin_laying(game);
        turn->is_extra = false;
        turn->idle_seats = 0;
        begin_turn(game, turn->next_seat);
    }
}

static void offer_from_source(carc_game *game, const rule *self) {
    if (game->state.drawn == NO_KIND && game->rules->source->offer) game->rules->source->offer(game, self);
}

static inline unsigned find_winners(const carc_game *game) {
    const game_state *state = &game->state;
    int best = state->scores[0];
    unsigned winners = 0;
    for (int seat = 1; seat < state->players; seat++) best = lc_max(best, state->scores[seat]);
    for (int seat = 0; seat < state->players; seat++)
        winners |= (unsigned)(state->scores[seat] == best) << seat;
    FOR_HOOK(judge, game->rules, winners) winners = judge->module->winners(game, judge, winners);
    return winners;
}

/* Whatever score wins, a seat that resigned keeps nobody from winning if it is judged as tied with another. */
static unsigned find_remaining_winners(carc_game *game) {
    game_state *state = &game->state;
    unsigned remaining = lc_all_seats(game) & ~(unsigned)state->resigned;
    if (!remaining) return 0;
    int32_t scores[CARC_MAX_PLAYERS];
    memcpy(scores, state->scores, sizeof scores);
    FOR_BITS(seat, state->resigned) state->scores[seat] = scores[lc_lowest_bit(remaining)];
    unsigned winners = find_winners(game) & remaining;
    memcpy(state->scores, scores, sizeof scores);
    return winners;
}

static void declare_winners(carc_game *game, const rule *self) {
    game_state *state = &game->state;
    state->winners = (uint8_t)(UNLIKELY(state->resigned) ? find_remaining_winners(game) : find_winners(game));
    state->is_over = true;
    event *ended = lc_event(game, CARC_EVENT_GAME_OVER);
    if (ended) ended->players = state->winners;
}

static void emit(carc_rules *rules, int *length, task *run, const rule *self) {
    if (run && rules->program) rules->program[*length] = (instruction){run, self};
    *length += run != NULL;
}

static bool takes_part(const carc_rules *rules, const rule *user, int at) {
    return at < PHASE_CLOSING || !(rules->roles & ROLE_FINAL_SCORING) ||
           user->module->roles & ROLE_FINAL_SCORING;
}

int lc_write_program(carc_rules *rules) {
    const tile_source source = rules->source ? *rules->source : (tile_source){0};
    instruction before[PHASE_COUNT] = {
        [PHASE_EQUIP] = {hand_out_pieces, NULL},
        [PHASE_TILE] = {lc_ask_tile, NULL},
        [PHASE_FIGURE] = {lc_ask_own_figure, NULL},
        [PHASE_TURN_END] = {source.refill, rules->source_rule},
    };
    const instruction after[PHASE_COUNT] = {
        [PHASE_LAYOUT] = {start_if_empty, NULL},
        [PHASE_DEAL] = {source.deal, rules->source_rule},
        [PHASE_OFFER] = {rules->source ? offer_from_source : lc_draw_turn_tile, rules->source_rule},
        [PHASE_TURN_END] = {next_turn, NULL},
        [PHASE_FINAL] = {declare_winners, NULL},
    };
    FOR_RULES(user, rules)
        if (user->module->ask_figures) before[PHASE_FIGURE] = (instruction){user->module->ask_figures, user};

    int length = 0;
    for (int at = 0; at < PHASE_COUNT; at++) {
        if (at == PHASE_TURN_START) emit(rules, &length, next_turn, NULL);
        rules->phase_starts[at] = length;
        emit(rules, &length, before[at].run, before[at].self);
        FOR_RULES(user, rules)
            if (takes_part(rules, user, at)) emit(rules, &length, user->module->phases[at], user);
        emit(rules, &length, after[at].run, after[at].self);
    }
    return length;
}
