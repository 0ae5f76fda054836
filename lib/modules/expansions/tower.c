#include "modules/shared/expansion.h"

#include <stdlib.h>

enum { OPTION_RULES, OPTION_EXCHANGE, OPTION_GUARDS, OPTION_RANSOM };
enum { EXCHANGE_STRONGEST, EXCHANGE_CHOOSE };
enum { STEP_CAPTURE, STEP_EXCHANGE };
enum { VERB_FLOOR, VERB_CAPTURE, VERB_RANSOM, VERB_EXCHANGE };
enum { CATEGORY_RANSOM };
/* The capture frame holds the tower's square, and the exchange frame the new prisoner. */
enum { ARG_X, ARG_Y };
enum { ARG_VICTIM, ARG_TYPE };
enum { RANSOM_POINTS = 3 };

typedef struct tower_state {
    bool is_ransom_paid;
} tower_state;

static carc_status configure(carc_rules *rules, rule *self, carc_error *error) {
    if (!self->options[OPTION_RANSOM]) self->idle_hooks = HOOK_BIT(tile_extras);
    return CARC_OK;
}

static piece_set guards_at_hand(const carc_game *game, const rule *self, const figure_request *ask) {
    if (!(ask->deeds & DEED_DEPLOY) || !self->options[OPTION_GUARDS]) return 0;
    piece_set types = 0;
    FOR_BITS(owner, ask->owners) types |= lc_types_at_hand(game, ask, owner);
    return types ? types & lc_types_with(game, CARC_TRAIT_ORDINARY) : 0;
}

static void offer_floors_and_guards(const carc_game *game, const rule *self, const figure_request *ask,
                                    sink *out) {
    const board *table = lc_board(game);
    bool has_floor = ask->deeds & DEED_OTHER && lc_supply(game, ask->seat, CARC_PIECE_FLOOR) > 0;
    piece_set guards = guards_at_hand(game, self, ask);
    if (!has_floor && !guards) return;
    id_set closed;
    lc_set_clear(&closed, table);
    FOR_PIECES_WHERE(figure, table, WITH(spot, SPOT_TOWER) & ~WITH(type, CARC_PIECE_FLOOR))
    if (lc_is_follower(figure)) lc_set_add(&closed, figure->tile);
    if (has_floor) {
        FOR_TILES_WITH(tile, table, CARC_SYMBOL_TOWER)
            if (lc_has_tower_base(table, tile) && !lc_set_has(&closed, tile))
                lc_offer(out, lc_action_at(table, lc_verb(self, VERB_FLOOR), tile, 0));
    }
    if (!guards) return;
    /* A tower joins the set at its first floor, so that it is offered once. */
    uint16_t towers[CARC_MAX_BOARD_TILES + 1], *end = towers;
    FOR_PIECES_WHERE(floor, table, WITH(type, CARC_PIECE_FLOOR)) {
        *end = floor->tile;
        end += lc_set_add(&closed, floor->tile);
    }
    for (const uint16_t *tile = towers; tile < end; tile++)
        lc_offer_on_spot(game, ask, guards, *tile, SPOT_TOWER, out);
}

static carc_status explain_floor(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                 carc_error *error) {
    int tile = lc_action_tile(lc_board(game), action);
    if (tile == NO_TILE || !lc_has_tower_base(lc_board(game), tile))
        return FORBID(error, "no-base", "that square has no tower base");
    if (lc_find_follower(lc_board(game), tile, SPOT_TOWER) != CARC_NONE)
        return FORBID(error, "closed", "a follower has closed that tower");
    if (at->seat < 0 || lc_supply(game, at->seat, CARC_PIECE_FLOOR) > 0) return CARC_OK;
    return FORBID(error, "no-floor", "you have no tower floor left");
}

static void add_floor(carc_game *game, const rule *self, const frame *at, carc_action action) {
    square tower = lc_action_square(action);
    lc_place_piece(game, lc_piece(CARC_PIECE_FLOOR, at->seat, lc_tile_at(lc_board(game), tower), SPOT_TOWER));
    frame *capture = lc_ask(game, self, STEP_CAPTURE, at->seat);
    capture->args[ARG_X] = (int16_t)lc_x(tower);
    capture->args[ARG_Y] = (int16_t)lc_y(tower);
}

static void list_captures(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const board *table = lc_board(game);
    int x = at->args[ARG_X], y = at->args[ARG_Y];
    int height = lc_tower_height(table, lc_tile_at(table, lc_square(x, y)));
    FOR_PIECES_WHERE(figure, table, ~WITH(type, CARC_PIECE_FLOOR)) {
        square there = lc_square_of(table, figure->tile);
        int across = abs(lc_x(there) - x), down = abs(lc_y(there) - y);
        /* Off its row and column, the product is out of any reach. */
        if (across + down + (int64_t)across * down * (height + 1) <= height &&
            lc_is_exposed(table, figure, CARC_TRAIT_CAPTURABLE))
            lc_offer_piece(table, figure, lc_verb(self, VERB_CAPTURE), out);
    }
}

static carc_status explain_capture(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                   carc_error *error) {
    const board *table = lc_board(game);
    if (at->step != self->first_step + STEP_CAPTURE)
        return FORBID(error, "no-new-floor", "a tower captures only when it has just got a floor");
    TRY(lc_explain_prey(game, action, CARC_TRAIT_CAPTURABLE, error));
    return REFUSE(error, CARC_REFUSAL_MODULE, "out-of-reach",
                  "the tower reaches {amount} square along its row and column|"
                  "the tower reaches {amount} squares along its row and column",
                  .amount =
                      lc_tower_height(table, lc_tile_at(table, lc_square(at->args[ARG_X], at->args[ARG_Y]))));
}

static void swap_prisoners(carc_game *game, const rule *self, int captor, int own_type, int victim, int taken) {
    lc_release_piece(game, lc_captive(self, taken, victim, captor, 0));
    lc_release_piece(game, lc_captive(self, own_type, captor, victim, 0));
}

static void capture(carc_game *game, const rule *self, const frame *at, carc_action action) {
    int index = lc_named_piece(lc_board(game), action), taken = lc_action_value(action),
        victim = lc_action_seat(action), captor = at->seat;
    if (victim == captor) {
        lc_send_home_for(game, index, "recalled");
        return;
    }
    lc_take_piece(game, self, index, captor, 0);
    piece_set own = lc_held_types(game, self, captor, victim, 0);
    if (own & (own - 1) && self->options[OPTION_EXCHANGE] == EXCHANGE_CHOOSE) {
        frame *choice = lc_ask(game, self, STEP_EXCHANGE, captor);
        choice->args[ARG_VICTIM] = (int16_t)victim;
        choice->args[ARG_TYPE] = (int16_t)taken;
    } else if (own) {
        swap_prisoners(game, self, captor, lc_type_by_strength(own, true), victim, taken);
    }
}

static void list_exchanges(const carc_game *game, const rule *self, const frame *at, sink *out) {
    FOR_BITS(type, lc_held_types(game, self, at->seat, at->args[ARG_VICTIM], 0))
        lc_offer(out, lc_own_action(self, VERB_EXCHANGE, type));
}

static void exchange(carc_game *game, const rule *self, const frame *at, carc_action action) {
    swap_prisoners(game, self, at->seat, lc_action_value(action), at->args[ARG_VICTIM], at->args[ARG_TYPE]);
}

static void allow_ransom(carc_game *game, const rule *self) {
    ((tower_state *)lc_state(game, self))->is_ransom_paid = false;
}

static void offer_ransoms(const carc_game *game, const rule *self, sink *out) {
    const tower_state *state = lc_read_state(game, self);
    int seat = lc_active(game);
    if (state->is_ransom_paid || lc_score_of(game, seat) < RANSOM_POINTS) return;
    FOR_SEATS(holder, game)
        FOR_BITS(type, lc_held_types(game, self, seat, holder, 0))
            lc_offer(out, lc_action(lc_verb(self, VERB_RANSOM), NO_SQUARE, type, 0, holder));
}

static carc_status explain_ransom(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                  carc_error *error) {
    int seat = lc_active(game), holder = lc_action_seat(action);
    if (!self->options[OPTION_RANSOM]) return FORBID(error, "no-ransom", "this game is played without ransoms");
    if (!(lc_held_types(game, self, seat, holder, 0) >> lc_action_value(action) & 1))
        return REFUSE(error, CARC_REFUSAL_MODULE, "no-prisoner", "{seat} holds no such prisoner of yours",
                      .seat = holder);
    if (lc_score_of(game, seat) >= RANSOM_POINTS) return CARC_OK;
    return REFUSE(error, CARC_REFUSAL_MODULE, "too-few-points",
                  "a ransom costs {amount} points, and you have too few", .amount = RANSOM_POINTS);
}

static void pay_ransom(carc_game *game, const rule *self, const frame *at, carc_action action) {
    int holder = lc_action_seat(action), category = lc_category(self, CATEGORY_RANSOM);
    lc_ask_again(game, at);
    ((tower_state *)lc_state(game, self))->is_ransom_paid = true;
    lc_pay_points(game, at->seat, category, "prisoner", 1, -RANSOM_POINTS);
    lc_pay_points(game, holder, category, "prisoner", 1, RANSOM_POINTS);
    lc_release_piece(game, lc_captive(self, lc_action_value(action), at->seat, holder, 0));
}

static const step steps[] = {
    [STEP_CAPTURE] = {.name = "tower-capture",
                      .prompt = "Capture a follower from the tower?",
                      .pass_label = "Capture nobody",
                      .list = list_captures,
                      .apply = capture},
    [STEP_EXCHANGE] = {.name = "exchange",
                       .prompt = "Which of your prisoners comes back?",
                       .list = list_exchanges,
                       .apply = exchange,
                       .holds = {[ARG_VICTIM] = HOLDS_SEAT}},
    {0},
};

static const verb verbs[] = {
    [VERB_FLOOR] = {.name = "floor",
                    .fields = CARC_FIELD_SQUARE,
                    .label = "Add a floor to the tower at {square}",
                    .apply = add_floor,
                    .explain = explain_floor,
                    .requirement = "a floor is added instead of placing a figure"},
    [VERB_CAPTURE] = {.name = "tower-capture",
                      .fields = PIECE_FIELDS,
                      .label = "Capture {seat}'s {piece} on {spot} at {square}",
                      .explain = explain_capture},
    [VERB_RANSOM] = {.name = "ransom",
                     .fields = CARC_FIELD_PIECE | CARC_FIELD_SEAT,
                     .label = "Pay 3 points to {seat} to free your {piece}",
                     .apply = pay_ransom,
                     .explain = explain_ransom,
                     .requirement =
                         "one prisoner of yours can be bought back in a turn, before you lay your tile"},
    [VERB_EXCHANGE] =
        {.name = "exchange",
         .fields = CARC_FIELD_PIECE,
         .label = "Take back your {piece}",
         .requirement =
             "you take back one of your followers from the player whose follower you have just captured"},
    {0},
};

static const option options[] = {
    [OPTION_RULES] = RULES_OPTION,
    [OPTION_EXCHANGE] = {.name = "exchange",
                         .description = "Which of a captor's prisoners comes back in an exchange: the "
                                        "strongest, or as printed the one that they choose.",
                         .choices = NAMES("strongest", "choose")},
    [OPTION_GUARDS] = SWITCH("guards", "A follower can close a tower."),
    [OPTION_RANSOM] = SWITCH("ransom", "A prisoner can be bought back."),
    {0},
};

const module lc_tower = {
    .name = "tower",
    .title = "The Tower",
    .author = EXPANSION_AUTHOR,
    .description =
        "Build towers to capture followers in their row and column, and trade or ransom the prisoners.",
    .type = CARC_MODULE_EXPANSION,
    .tile_sets = "tower",
    .options = options,
    .steps = steps,
    .verbs = verbs,
    .categories = NAMES("ransom"),
    .state = LIST(variable, {FOR_GAME(tower_state, is_ransom_paid, bool), .maximum = 1}),
    .equipment = LIST(allotment, {CARC_PIECE_FLOOR, .each = {10, 10, 9, 7, 6, 5}}),
    .configure = configure,
    .phases = {[PHASE_TURN_START] = allow_ransom},
    .tile_extras = offer_ransoms,
    .figure_actions = offer_floors_and_guards,
    .phrases = LIST(phrase, TELL("piece-placed/floor", NORMAL, "{seat} adds a floor to the tower at {square}"),
                    SAY("line/prisoner", "a prisoner's ransom")),
};
