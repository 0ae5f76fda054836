#include "modules/shared/expansion.h"

enum { STEP_SECOND_MONK };
enum { VERB_LEAVE };
enum { ARG_TILE, ARG_SPOT, ARG_OWNER };
enum { CONVENT_MONKS = 2, CONVENT_POINTS = 5, TOO_LATE_VALUE = 6 };
enum { OPTION_FLOOR };

static bool may_take_second_monk(const carc_game *game, int tile, int spot, int owner) {
    const board *table = lc_board(game);
    int cloister = lc_feature_at(table, tile, spot);
    if (lc_count_followers(table, cloister, owner) != 1) return false;
    if (tile == lc_turn(game)->tile) return true;
    survey around;
    lc_survey(table, cloister, &around);
    return around.tiles < TOO_LATE_VALUE;
}

static void ask_for_second_monk(carc_game *game, const rule *self, int seat, const piece *monk) {
    if (lc_calling_of(lc_board(game), monk) != CARC_TERRAIN_CLOISTER) return;
    frame *second = lc_ask(game, self, STEP_SECOND_MONK, seat);
    second->args[ARG_TILE] = (int16_t)monk->tile;
    second->args[ARG_SPOT] = monk->spot;
    second->args[ARG_OWNER] = monk->owner;
}

static void offer_second_monks(const carc_game *game, figure_request ask, piece monk, sink *out) {
    if (!may_take_second_monk(game, monk.tile, monk.spot, monk.owner)) return;
    ask.owners = 1U << monk.owner;
    FOR_BITS(type, ask.types)
        if (lc_can_stand_on(type, CARC_TERRAIN_CLOISTER))
            lc_offer_on_spot(game, &ask, BIT(type), monk.tile, monk.spot, out);
}

static void list_second_monks(const carc_game *game, const rule *self, const frame *at, sink *out) {
    offer_second_monks(game, lc_own_request(game, at->seat),
                       lc_piece(0, at->args[ARG_OWNER], at->args[ARG_TILE], at->args[ARG_SPOT]), out);
}

static void place_second_monk(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_place_piece(game, lc_piece_of(lc_board(game), action));
}

static int find_monk(const board *table, int cloister, int owner) {
    FOR_PIECES(monk, table)
        if (monk->owner == owner && lc_is_follower(monk) && lc_feature_under(table, monk) == cloister)
            return lc_piece_index(table, monk);
    return CARC_NONE;
}

/* Joining or leaving later belongs to the player in turn, even to one who may not use the new tile. */
static void offer_later_actions(const carc_game *game, const rule *self, const figure_request *ask, sink *out) {
    if (ask->seat != lc_active(game)) return;
    const board *table = lc_board(game);
    unsigned owners = ask->owners ? ask->owners : 1U << ask->seat;
    FOR_PIECES(monk, table) {
        if (lc_calling_of(table, monk) != CARC_TERRAIN_CLOISTER) continue;
        int cloister = lc_feature_under(table, monk);
        if (ask->deeds & DEED_DEPLOY && owners >> monk->owner & 1) offer_second_monks(game, *ask, *monk, out);
        if (ask->deeds & DEED_OTHER && find_monk(table, cloister, ask->seat) == lc_piece_index(table, monk) &&
            lc_count_followers(table, cloister, ask->seat) >= CONVENT_MONKS)
            lc_offer(out, lc_action_at(table, lc_verb(self, VERB_LEAVE), monk->tile, monk->spot));
    }
}

/* From revision 2 leaving is free, and the owner holds the monks out of the supply until the turn ends. */
static void leave(carc_game *game, const rule *self, const frame *at, carc_action action) {
    const board *table = lc_board(game);
    int cloister = lc_feature_at(table, lc_action_tile(table, action), lc_action_spot(action));
    if (lc_rules(game)->revision < 2) {
        lc_spend_slot(game, SLOT_MAIN, action);
        lc_clear_feature(game, cloister, DEPARTURE_SENT_HOME);
    }
    for (int monk; (monk = find_monk(table, cloister, at->seat)) != CARC_NONE;)
        lc_take_piece(game, self, monk, at->seat, 0);
}

static void release_monks(carc_game *game, const rule *self) {
    int seat = lc_active(game);
    for (piece_set types; (types = lc_held_types(game, self, seat, seat, 0)) != 0;)
        lc_release_piece(game, lc_captive(self, lc_lowest_bit(types), seat, seat, 0));
}

static void value_convent(const carc_game *game, const rule *self, score *value) {
    if (value->terrain != CARC_TERRAIN_CLOISTER || value->line_count == 0 || value->seat == CARC_NONE) return;
    if (lc_count_followers(lc_board(game), value->feature, value->seat) < CONVENT_MONKS) return;
    if (value->is_complete) {
        lc_add_line(value, "convent", 1, CONVENT_POINTS);
        return;
    }
    int loss = self->options[OPTION_FLOOR] ? lc_min(CONVENT_POINTS, lc_score_total(value) - 1) : CONVENT_POINTS;
    if (loss > 0) lc_add_line(value, "unfinished-convent", 1, -loss);
}

static const option options[] = {
    [OPTION_FLOOR] = {.name = "floor",
                      .description = "An unfinished convent pays at least 1. Off, it can pay 0 or cost points.",
                      .default_value = 1,
                      .choices = lc_off_on},
    {0},
};

static const step steps[] = {
    [STEP_SECOND_MONK] = {.name = "second-monk",
                          .prompt = "Add a second monk, to found a convent?",
                          .pass_label = "Leave it at one monk",
                          .list = list_second_monks,
                          .apply = place_second_monk,
                          .holds = {[ARG_OWNER] = HOLDS_SEAT}},
    {0},
};

static const verb verbs[] = {
    [VERB_LEAVE] = {.name = "leave-convent",
                    .fields = CARC_FIELD_SQUARE | CARC_FIELD_SPOT,
                    .label = "Take both monks back from {spot} at {square}",
                    .apply = leave,
                    .deed = DEED_FREE,
                    .requirement = "only two monks of your own leave their convent, in your turn"},
    {0},
};

const module lc_convents = {
    .name = "convents",
    .title = "Convents",
    .author = "Achim Schopf",
    .description = "Two monks make a cloister a convent: 5 points more if it is completed, 5 fewer if not.",
    .type = CARC_MODULE_VARIANT,
    .revision = 2,
    .options = options,
    .steps = steps,
    .verbs = verbs,
    .lines = NAMES("convent", "unfinished-convent"),
    .phases = {[PHASE_TURN_END] = release_monks},
    .figure_actions = offer_later_actions,
    .deployed = ask_for_second_monk,
    .adjust = {[STAGE_BONUS] = value_convent},
    .phrases = LIST(phrase, SAY("line/convent", "the convent"),
                    SAY("line/unfinished-convent", "an unfinished convent")),
};
