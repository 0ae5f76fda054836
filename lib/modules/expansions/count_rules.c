#include "modules/shared/opening_river.h"

enum { OPTION_COUNT, OPTION_COUNT_MOVE, OPTION_COUNT_END };
enum { MOVE_FREE, MOVE_CLOCKWISE, MOVE_FOLLOWS };
enum { END_MARKET, END_ALL_QUARTERS };
enum { QUARTER_COUNT = 4 };

/* Clockwise. Each lies on one of the two central tiles. */
static const struct quarter {
    int symbol;
    int x;
    int serves;
} quarters[QUARTER_COUNT] = {
    {CARC_SYMBOL_CASTLE_QUARTER, -1, CARC_TERRAIN_CITY},
    {CARC_SYMBOL_MARKET_QUARTER, 0, CARC_TERRAIN_FIELD},
    {CARC_SYMBOL_BLACKSMITH_QUARTER, -1, CARC_TERRAIN_ROAD},
    {CARC_SYMBOL_CATHEDRAL_QUARTER, 0, CARC_TERRAIN_CLOISTER},
};

static piece in_quarter(const board *table, int type, int owner, int quarter) {
    return lc_piece(type, owner, lc_tile_at(table, lc_square(quarters[quarter].x, 0)),
                    lc_mark_spot(quarters[quarter].symbol));
}

/* CARC_NONE for any other spot. */
static int quarter_at(int spot) {
    for (int quarter = 0; quarter < QUARTER_COUNT; quarter++)
        if (lc_mark_spot(quarters[quarter].symbol) == spot) return quarter;
    return CARC_NONE;
}

static int blocked_quarter(const board *table) {
    const piece *count = lc_neutral_figure(table, CARC_PIECE_THE_COUNT);
    return count ? quarter_at(count->spot) : CARC_NONE;
}

static void bring_count(carc_game *game, int quarter) {
    const piece count = in_quarter(lc_board(game), CARC_PIECE_THE_COUNT, CARC_NONE, quarter);
    if (quarter != blocked_quarter(lc_board(game)))
        lc_bring_neutral_figure(game, count.type, count.tile, count.spot);
}

/* The river rises east of the city, and flows away from it. */
static void set_up(carc_game *game, const rule *self) {
    if (self->options[OPTION_COUNT]) bring_count(game, 0);
    lc_lay_spring(game, lc_square(2, -1), SIDE_EAST);
}

/* ---- Entering ---- */

enum { STEP_ENTER, STEP_MOVE_COUNT };

typedef struct earnings {
    uint32_t before[CARC_MAX_PLAYERS]; /* What each seat had from features when this turn's were collected. */
} earnings;

/* Notes the categories that pay for a feature, which are numbered in the order of the rules. */
static carc_status find_feature_categories(carc_rules *rules, rule *self, carc_error *error) {
    static const char names[] = "road city cloister garden castle barn-placed barn-joined watchtower waterway";
    int8_t *found = lc_rules_allocate(rules, sizeof names), category = 0;
    if (!found) return lc_fail_memory(error);
    self->data = found;
    FOR_RULES(other, rules)
        for (const char *const *name = other->module->categories; name && *name; name++, category++)
            if (lc_is_listed(names, *name)) *found++ = category;
    *found = CARC_NONE;
    return CARC_OK;
}

static uint32_t earned_from_features(const carc_game *game, const rule *self, int seat) {
    int sum = 0;
    for (const int8_t *category = self->data; *category != CARC_NONE; category++)
        sum += lc_category_points(game, seat, *category);
    return (uint32_t)sum;
}

static void note_earnings(carc_game *game, const rule *self) {
    earnings *seats = lc_state(game, self);
    FOR_SEATS(seat, game) seats->before[seat] = earned_from_features(game, self, seat);
}

static void ask_to_enter(carc_game *game, const rule *self) {
    const earnings *seats = lc_read_state(game, self);
    unsigned paid = 0;
    FOR_SEATS(seat, game)
        paid |= (unsigned)(earned_from_features(game, self, seat) > seats->before[seat]) << seat;
    if (paid && !(paid >> lc_active(game) & 1)) lc_ask(game, self, STEP_ENTER, lc_active(game));
}

static void list_entries(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const figure_request ask = lc_own_request(game, at->seat);
    FOR_BITS(type, lc_types_at_hand(game, &ask, at->seat)) {
        for (int quarter = 0; quarter < QUARTER_COUNT; quarter++) {
            const piece figure = in_quarter(lc_board(game), type, at->seat, quarter);
            if (lc_can_stand_on(type, quarters[quarter].serves))
                lc_offer(out, lc_action_on(lc_board(game), CARC_ACTION_PLACE, &figure));
        }
    }
}

static void enter(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_place_piece(game, lc_piece_of(lc_board(game), action));
    if (!self->options[OPTION_COUNT]) return;
    if (self->options[OPTION_COUNT_MOVE] == MOVE_FREE)
        lc_ask(game, self, STEP_MOVE_COUNT, at->seat);
    else if (self->options[OPTION_COUNT_MOVE] == MOVE_CLOCKWISE)
        bring_count(game, (blocked_quarter(lc_board(game)) + 1) % QUARTER_COUNT);
    else
        bring_count(game, quarter_at(lc_action_spot(action)));
}

static void list_count_moves(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const board *table = lc_board(game);
    for (int quarter = 0; quarter < QUARTER_COUNT; quarter++) {
        const piece count = in_quarter(table, CARC_PIECE_THE_COUNT, CARC_NONE, quarter);
        if (quarter != blocked_quarter(table))
            lc_offer(out, lc_action_at(table, lc_verb(self, 0), count.tile, count.spot));
    }
}

static void move_count(carc_game *game, const rule *self, const frame *at, carc_action action) {
    bring_count(game, quarter_at(lc_action_spot(action)));
}

static const module entering = {
    .name = "entering",
    .after = "circus dragon",
    .steps =
        LIST(step,
             {.name = "enter",
              .prompt = "Send a follower to Carcassonne?",
              .pass_label = "Send nobody",
              .list = list_entries,
              .apply = enter,
              .requirement = "a follower from your supply enters a quarter that serves what it can stand on"},
             {.name = "count",
              .prompt = "Move the count?",
              .pass_label = "Leave the count",
              .list = list_count_moves,
              .apply = move_count}),
    .verbs = LIST(verb, {.name = "move-count",
                         .fields = SPOT_FIELDS,
                         .label = "Move the count to {spot}",
                         .requirement = "the count moves to another quarter"}),
    .state = LIST(variable, {FOR_EACH_SEAT(earnings, before, uint32_t), .maximum = UINT32_MAX}),
    .configure = find_feature_categories,
    .phases = {[PHASE_COLLECT] = note_earnings, [PHASE_AFTER_SCORING] = ask_to_enter},
};

/* ---- Moving out ---- */

enum { STEP_REDEPLOY, STEP_LAST_REDEPLOY };
enum { ARG_PASSED };

/* The types that a seat has waiting for each terrain, in quarters that are open. Returns whether it has any. */
static bool find_waiting(const board *table, int seat, piece_set *waiting) {
    int blocked = blocked_quarter(table);
    bool has_any = false;
    FOR_PIECES(figure, table) {
        int quarter = figure->owner == seat ? quarter_at(figure->spot) : CARC_NONE;
        if (quarter == CARC_NONE || quarter == blocked) continue;
        waiting[quarters[quarter].serves] |= BIT(figure->type);
        has_any = true;
    }
    return has_any;
}

static void offer_feature(const carc_game *game, const rule *self, int seat, int feature,
                          const piece_set *waiting, sink *out) {
    const board *table = lc_board(game);
    const figure_request ask = {.seat = seat,
                                .owners = 1U << seat,
                                .types = waiting[lc_terrain_of(table, feature)],
                                .instead = lc_own_action(self, 0, 0)};
    if (!ask.types) return;
    FOR_SEGMENTS(id, table, feature)
        if (!lc_segment_kind(table, id)->is_scenery)
            lc_offer_on_spot(game, &ask, ask.types, lc_tile_of(table, id), lc_index_of(table, id), out);
}

static void ask_to_redeploy(carc_game *game, const rule *self) {
    if (lc_turn(game)->queued) lc_ask_each(game, self, STEP_REDEPLOY, lc_seat_after(game, lc_active(game), 1));
}

static void list_redeployments(const carc_game *game, const rule *self, const frame *at, sink *out) {
    piece_set waiting[TERRAIN_COUNT] = {0};
    if (!find_waiting(lc_board(game), at->seat, waiting)) return;
    FOR_QUEUED(entry, game)
        if (!entry->seats) offer_feature(game, self, at->seat, lc_scored_feature(game, entry), waiting, out);
}

static void redeploy(carc_game *game, const rule *self, const frame *at, carc_action action) {
    const board *table = lc_board(game);
    const piece target = lc_piece_of(table, action);
    int quarter = 0;
    while (quarters[quarter].serves != lc_terrain_under(table, &target)) quarter++;
    lc_move_piece(game, lc_find_alike(table, in_quarter(table, target.type, at->seat, quarter)), target.tile,
                  target.spot);
}

static void ask_again(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_ask_again(game, at);
}

/* At the end the seats move one follower each in turn, until all have passed. */
static void ask_next(carc_game *game, const rule *self, int seat, unsigned passed) {
    if (passed == lc_all_seats(game)) return;
    do seat = lc_seat_after(game, seat, 1);
    while (passed >> seat & 1);
    lc_ask(game, self, STEP_LAST_REDEPLOY, seat)->args[ARG_PASSED] = (int16_t)passed;
}

static void open_last_round(carc_game *game, const rule *self) { ask_next(game, self, lc_active(game), 0); }

static void go_on(carc_game *game, const rule *self, const frame *at, carc_action action) {
    ask_next(game, self, at->seat, (unsigned)at->args[ARG_PASSED]);
}

static void drop_out(carc_game *game, const rule *self, const frame *at) {
    ask_next(game, self, at->seat, (unsigned)at->args[ARG_PASSED] | 1U << at->seat);
}

static void list_last_redeployments(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const board *table = lc_board(game);
    piece_set waiting[TERRAIN_COUNT] = {0};
    if (!find_waiting(table, at->seat, waiting)) return;
    FOR_FEATURES(feature, table)
        if (lc_terrain_of(table, feature) == CARC_TERRAIN_FIELD ||
            (self->options[OPTION_COUNT_END] == END_ALL_QUARTERS && !lc_is_complete(table, feature)))
            offer_feature(game, self, at->seat, feature, waiting, out);
}

static const module redeploying = {
    .name = "redeploying",
    /* Followers move in before anything counts them. */
    .before = "watchtowers church castles circus",
    .steps = LIST(step,
                  {.name = "redeploy",
                   .prompt = "Move a follower from Carcassonne into what is scored?",
                   .pass_label = "Move nobody",
                   .list = list_redeployments,
                   .apply = ask_again},
                  {.name = "last-redeploy",
                   .prompt = "Move a follower from Carcassonne before the final scoring?",
                   .pass_label = "Move no more",
                   .list = list_last_redeployments,
                   .apply = go_on,
                   .otherwise = drop_out,
                   .holds = {[ARG_PASSED] = HOLDS_SEATS}}),
    .verbs = LIST(verb, {.name = "redeploy",
                         .fields = SPOT_FIELDS | CARC_FIELD_PIECE,
                         .label = "Move your {piece} from Carcassonne to {spot} at {square}",
                         .requirement = "a follower leaves a quarter without the count for what that quarter "
                                        "serves: a feature about to be scored, or at the end a field",
                         .apply = redeploy}),
    .phases = {[PHASE_BEFORE_PAYING] = ask_to_redeploy, [PHASE_CLOSING] = open_last_round},
};

static const option options[] = {
    [OPTION_COUNT] = SWITCH("count", "The count blocks a quarter."),
    [OPTION_COUNT_MOVE] = {.name = "count-move",
                           .description =
                               "When a follower enters. free: its player may move the count. clockwise: he "
                               "goes to the next quarter. follows: he goes where it went.",
                           .choices = NAMES("free", "clockwise", "follows")},
    [OPTION_COUNT_END] = {.name = "count-end",
                          .description = "The quarters whose followers may move out at the end of the game.",
                          .choices = NAMES("market", "all-quarters")},
    {0},
};

static const char *check_position(const carc_game *game, const rule *self) {
    const board *table = lc_board(game);
    for (int quarter = 0; quarter < QUARTER_COUNT; quarter++)
        if (lc_tile_at(table, lc_square(quarters[quarter].x, 0)) == NO_TILE) return "the city must lie at 0,0";
    FOR_PIECES(figure, table) {
        int quarter = quarter_at(figure->spot);
        if (quarter != CARC_NONE && figure->tile != in_quarter(table, 0, 0, quarter).tile)
            return "the castle and the blacksmith are at -1,0, and the market and the cathedral at 0,0";
    }
    return NULL;
}

const module lc_count_rules = {
    .name = "count-rules",
    .title = "The Count of Carcassonne",
    .author = EXPANSION_AUTHOR,
    .description = "Followers wait in the quarters of Carcassonne and move into features as these are scored. "
                   "The count blocks one quarter.",
    .type = CARC_MODULE_EXPANSION,
    .needs = "count-city",
    .conflicts = LIST(conflict, {"count-on-the-tower", "each has its own rules for the count"}),
    .options = options,
    .check_position = check_position,
    .parts = PARTS(&entering, &redeploying),
    .after = "count-city",
    .before = "opening-river",
    .equipment = LIST(allotment, {CARC_PIECE_THE_COUNT, .bank = 1}),
    .spots = BIT(CARC_SYMBOL_CASTLE_QUARTER) | BIT(CARC_SYMBOL_MARKET_QUARTER) |
             BIT(CARC_SYMBOL_BLACKSMITH_QUARTER) | BIT(CARC_SYMBOL_CATHEDRAL_QUARTER),
    .phases = {[PHASE_LAYOUT] = set_up},
    .phrases = LIST(phrase, TELL("piece-placed/count", NORMAL, "The count moves to {spot}"),
                    TELL("piece-moved/count", NORMAL, "The count moves to {spot}")),
};
