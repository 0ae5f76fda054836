#include "modules/shared/expansion.h"

enum { STEP_DIE, STEP_LANDING };
enum { VERB_FLY, VERB_DIE };
/* Both frames hold the flier; the landing also holds the tile that it has reached, or CARC_NONE. */
enum { ARG_TYPE, ARG_OWNER, ARG_PILOT, ARG_TILE };
enum { LONGEST_FLIGHT = 3 };

/* The machine takes one follower, and none that is bought. */
static void offer_flights(const carc_game *game, const rule *self, const figure_request *ask, sink *out) {
    if (!(ask->deeds & DEED_DEPLOY) || ask->instead || ask->slot == SLOT_NONE ||
        lc_new_tile_with(game, CARC_SYMBOL_FLIER) == NO_TILE ||
        lc_action_type(lc_turn(game)->slots[SLOT_MAIN]) == lc_verb(self, VERB_FLY))
        return;
    FOR_BITS(owner, ask->owners)
        FOR_BITS(type, lc_types_at_hand(game, ask, owner))
            lc_offer(out, lc_action(lc_verb(self, VERB_FLY), NO_SQUARE, type, 0, owner));
}

static void take_off(carc_game *game, const rule *self, const frame *at, carc_action action) {
    frame *flight = lc_ask(game, self, STEP_DIE, CARC_CHANCE);
    flight->args[ARG_TYPE] = (int16_t)lc_action_value(action);
    flight->args[ARG_OWNER] = (int16_t)lc_action_seat(action);
    flight->args[ARG_PILOT] = at->seat;
}

static void list_throws(const carc_game *game, const rule *self, const frame *at, sink *out) {
    for (int face = 0; face < LONGEST_FLIGHT; face++) lc_offer(out, lc_own_action(self, VERB_DIE, face));
}

static void fly(carc_game *game, const rule *self, const frame *at, carc_action action) {
    const board *table = lc_board(game);
    int start = lc_turn(game)->first_tile, printed = lc_mark_choice(table, start, CARC_SYMBOL_FLIER),
        distance = lc_action_value(action) + 1;
    int direction = printed / SIDE_COUNT * SIDE_COUNT + (printed + table->tiles[start].rotation) % SIDE_COUNT;
    square target = lc_square_of(table, start);
    for (int i = 0; i < distance; i++) target = lc_beside(target, direction);
    int tile = lc_tile_at(table, target);
    lc_note(game, "the-die-shows", at->args[ARG_OWNER], distance, NO_KIND, NO_SQUARE);
    frame *landing = lc_ask(game, self, STEP_LANDING, at->args[ARG_PILOT]);
    memcpy(landing->args, at->args, sizeof at->args);
    landing->args[ARG_TILE] = (int16_t)(tile == NO_TILE ? CARC_NONE : tile);
}

static void list_landings(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const figure_request ask = {.seat = at->seat,
                                .owners = 1U << at->args[ARG_OWNER],
                                .types = BIT(at->args[ARG_TYPE]),
                                .reach = REACH_ANY_TILE | REACH_OCCUPIED,
                                .barred_terrains = 1U << CARC_TERRAIN_FIELD | 1U << CARC_TERRAIN_MOUNTAIN};
    if (at->args[ARG_TILE] != CARC_NONE) lc_offer_followers(game, &ask, at->args[ARG_TILE], out);
}

static carc_status explain_landing(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                   carc_error *error) {

    return REFUSE(
        error, CARC_REFUSAL_MODULE, "landing",
        "the {piece} lands at {square}, on something unfinished that it can stand on and that is no field",
        .piece = at->args[ARG_TYPE], .at = lc_square_of(lc_board(game), at->args[ARG_TILE]));
}

static void stay_home(carc_game *game, const rule *self, const frame *at) {
    lc_note(game, "no-place-to-land", at->args[ARG_OWNER], 0, NO_KIND, NO_SQUARE);
}

static void land(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_deploy(game, at->seat, lc_piece_of(lc_board(game), action));
}

const module lc_flier = {
    .name = "flier",
    .title = "The Flying Machines",
    .author = EXPANSION_AUTHOR,
    .description = "A follower can fly one to three squares, by the die, and land even where others stand.",
    .type = CARC_MODULE_EXPANSION,
    .tile_sets = "flier",
    .options = LIST(option, RULES_OPTION),
    .steps = LIST(step,
                  {.name = "die",
                   .prompt = "What does the die show?",
                   .list = list_throws,
                   .apply = fly,
                   .holds = {[ARG_OWNER] = HOLDS_SEAT, [ARG_PILOT] = HOLDS_SEAT}},
                  {.name = "landing",
                   .prompt = "Where does the flier land?",
                   .list = list_landings,
                   .apply = land,
                   .otherwise = stay_home,
                   .explain = explain_landing,
                   .holds = {[ARG_OWNER] = HOLDS_SEAT, [ARG_PILOT] = HOLDS_SEAT}}),
    .verbs =
        LIST(verb,
             {.name = "fly",
              .fields = CARC_FIELD_PIECE | CARC_FIELD_SEAT,
              .label = "Let {seat}'s {piece} fly",
              .requirement =
                  "one follower that could be placed may fly instead, from a new tile with a flying machine",
              .apply = take_off,
              .deed = DEED_DEPLOY},
             {.name = "die",
              .fields = CARC_FIELD_NUMBER,
              .label = "The die shows {number}",
              .number_words = NAMES("1", "2", "3"),
              .requirement = "the die is thrown when a follower flies"}),
    .figure_actions = offer_flights,
    .phrases = LIST(phrase,
                    TELL("the-die-shows", NORMAL,
                         "{seat}'s flier goes {amount} square|{seat}'s flier goes {amount} squares"),
                    TELL("no-place-to-land", NORMAL, "{seat}'s flier finds no place to land")),
};
