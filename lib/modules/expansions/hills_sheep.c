#include "modules/shared/expansion.h"

enum { OPTION_RULES, OPTION_SHEPHERD, OPTION_HILL, OPTION_VINEYARDS };
enum { HILL_ANY, HILL_MOST };
enum { VINEYARD_POINTS = 3 };

/* ---- Shepherds ---- */

enum { STEP_TOKEN, STEP_FLOCK, STEP_FENCE };
enum { VERB_TOKEN, VERB_GROW, VERB_STABLE };
/* The seat whose shepherd draws, or whose field is not fenced yet. */
enum { ARG_SEAT };
/* A token shows as many sheep as its number. */
enum { WOLF, TOKEN_FACES = 5 };

static const uint8_t tokens_in_all[TOKEN_FACES] = {2, 4, 5, 5, 2};

typedef struct flocks {
    uint8_t tokens[CARC_MAX_PLAYERS][TOKEN_FACES];
} flocks;

static int field_of(const carc_game *game, int seat) {
    return lc_feature_with(game, CARC_PIECE_SHEPHERD, seat);
}

static unsigned shepherds_in(const carc_game *game, int field) {
    unsigned seats = 0;
    FOR_SEATS(seat, game) seats |= (unsigned)(field_of(game, seat) == field) << seat;
    return seats;
}

static int count_sheep(const carc_game *game, const rule *self, unsigned seats) {
    const flocks *all = lc_read_state(game, self);
    int sheep = 0;
    FOR_BITS(seat, seats)
        for (int face = 1; face < TOKEN_FACES; face++) sheep += face * all->tokens[seat][face];
    return sheep;
}

static void offer_shepherd(const carc_game *game, const rule *self, const figure_request *ask, sink *out) {
    const board *table = lc_board(game);
    int tile = lc_turn(game)->tile;
    if (!(ask->deeds & DEED_HELPER) || !lc_supply(game, ask->seat, CARC_PIECE_SHEPHERD)) return;
    FOR_BITS(spot, lc_allowed_spots(game, tile, CARC_PIECE_SHEPHERD,
                                    lc_segments_for(lc_kind_of(table, tile), CARC_PIECE_SHEPHERD)))
        if (!shepherds_in(game, lc_feature_at(table, tile, spot)))
            lc_offer(out, lc_action(CARC_ACTION_PLACE, lc_square_of(table, tile), CARC_PIECE_SHEPHERD, spot,
                                    ask->seat));
}

static void send_shepherds_home(carc_game *game, int field) {
    FOR_BITS(seat, shepherds_in(game, field))
        lc_send_home(game, lc_find_piece(lc_board(game), CARC_PIECE_SHEPHERD, seat));
}

static void stable(carc_game *game, const rule *self, int field) {
    unsigned seats = shepherds_in(game, field);
    lc_pay_line(game, seats, lc_category(self, 0), field,
                (score_line){"sheep", count_sheep(game, self, seats), 1});
    send_shepherds_home(game, field);
}

static void return_tokens(carc_game *game, const rule *self, const piece *gone, departure cause) {
    if (gone->type == CARC_PIECE_SHEPHERD)
        memset(((flocks *)lc_state(game, self))->tokens[gone->owner], 0, TOKEN_FACES);
}

static void ask_for(carc_game *game, const rule *self, int own_step, int seat) {
    lc_ask(game, self, own_step, CARC_CHANCE)->args[ARG_SEAT] = (int16_t)seat;
}

/* In the order of deciding: a new shepherd's token, the closed fields of others, the flock, and its own field.
 */
static void tend_flocks(carc_game *game, const rule *self) {
    int active = lc_active(game), own = field_of(game, active), tile = lc_turn(game)->tile;
    bool is_extended = own != NO_FEATURE && tile != NO_TILE && count_sheep(game, self, 1U << active) > 0 &&
                       lc_feature_touches(lc_board(game), own, tile);
    ask_for(game, self, STEP_FENCE, CARC_NONE);
    if (is_extended) {
        lc_ask(game, self, STEP_FLOCK, active);
        ask_for(game, self, STEP_FENCE, active);
    }
    FOR_SEATS(seat, game)
        if (field_of(game, seat) != NO_FEATURE && count_sheep(game, self, 1U << seat) == 0)
            ask_for(game, self, STEP_TOKEN, seat);
}

static void stable_closed_fields(carc_game *game, const rule *self, const frame *at) {
    int spared = at->args[ARG_SEAT] == CARC_NONE ? NO_FEATURE : field_of(game, at->args[ARG_SEAT]);
    FOR_SEATS(seat, game) {
        int field = field_of(game, seat);
        if (field != NO_FEATURE && field != spared && lc_open_ports(lc_board(game), field) == 0)
            stable(game, self, field);
    }
}

static int weigh_token(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    const flocks *all = lc_read_state(game, self);
    int face = lc_action_value(action), left = tokens_in_all[face];
    FOR_SEATS(seat, game) left -= all->tokens[seat][face];
    return left;
}

static void list_tokens(const carc_game *game, const rule *self, const frame *at, sink *out) {
    for (int face = 0; face < TOKEN_FACES; face++)
        if (weigh_token(game, self, at, lc_own_action(self, VERB_TOKEN, face)) > 0)
            lc_offer(out, lc_own_action(self, VERB_TOKEN, face));
}

static const char *check_flocks(const carc_game *game, const rule *self) {
    for (int face = 0; face < TOKEN_FACES; face++)
        if (weigh_token(game, self, NULL, lc_own_action(self, VERB_TOKEN, face)) < 0)
            return "there are too many tokens of one face";
    FOR_SEATS(seat, game)
        if (field_of(game, seat) == NO_FEATURE && count_sheep(game, self, 1U << seat) > 0)
            return "a flock needs its shepherd";
    return NULL;
}

static void draw_token(carc_game *game, const rule *self, const frame *at, carc_action action) {
    int seat = at->args[ARG_SEAT], face = lc_action_value(action);
    lc_note(game, face == WOLF ? "draws-the-wolf" : "draws-sheep", seat, face, NO_KIND, NO_SQUARE);
    if (face == WOLF)
        send_shepherds_home(game, field_of(game, seat));
    else
        ((flocks *)lc_state(game, self))->tokens[seat][face]++;
}

static void list_flock_choices(const carc_game *game, const rule *self, const frame *at, sink *out) {
    if (field_of(game, at->seat) == NO_FEATURE) return;
    lc_offer(out, lc_own_action(self, VERB_GROW, 0));
    lc_offer(out, lc_own_action(self, VERB_STABLE, 0));
}

static void grow_or_stable(carc_game *game, const rule *self, const frame *at, carc_action action) {
    if (lc_action_type(action) == lc_verb(self, VERB_GROW))
        ask_for(game, self, STEP_TOKEN, at->seat);
    else
        stable(game, self, field_of(game, at->seat));
}

static void show_flocks(const carc_game *game, const rule *self, item_sink *out) {
    FOR_SEATS(seat, game) {
        const carc_item flock = {.kind = "flock", .owner = seat, .value = count_sheep(game, self, 1U << seat)};
        if (flock.value) lc_offer_item(out, &flock);
    }
}

static const module shepherd = {
    .name = "shepherd",
    .after = "tunnel ferries",
    .steps = LIST(step,
                  {.name = "sheep",
                   .prompt = "Which token is drawn?",
                   .list = list_tokens,
                   .apply = draw_token,
                   .weight = weigh_token,
                   .holds = {[ARG_SEAT] = HOLDS_SEAT}},
                  {.name = "flock",
                   .prompt = "Draw for your flock, or stable it?",
                   .list = list_flock_choices,
                   .apply = grow_or_stable},
                  {.name = "fence", .otherwise = stable_closed_fields}),
    .verbs = LIST(verb,
                  {.name = "sheep",
                   .fields = CARC_FIELD_NUMBER,
                   .label = "The token shows {number} sheep|The token shows {number} sheep",
                   .number_words = NAMES("wolf", "1", "2", "3", "4"),
                   .requirement = "only a token that is in the bag is drawn, when a shepherd needs one"},
                  {.name = "grow-flock",
                   .label = "Draw a token for the flock",
                   .requirement = "a flock grows or is stabled when its own player extends its field"},
                  {.name = "stable-flock",
                   .label = "Stable the flock, and score it",
                   .requirement = "a flock grows or is stabled when its own player extends its field"}),
    .categories = NAMES("flock"),
    .state = LIST(variable, {FOR_EACH_SEAT(flocks, tokens, uint8_t), .maximum = 5}),
    .equipment = LIST(allotment, {CARC_PIECE_SHEPHERD, EACH(1), 0}),
    .phases = {[PHASE_FIGURE] = tend_flocks},
    .figure_actions = offer_shepherd,
    .piece_left = return_tokens,
    .check_position = check_flocks,
    .items = show_flocks,
};

/* ---- Hills ---- */

static void bury_tile(carc_game *game, const rule *self) {
    if (lc_new_tile_with(game, CARC_SYMBOL_HILL) != NO_TILE) lc_draw(game, ZONE_BAG, ZONE_OUT, SEEN_BY_NONE, 1);
}

static unsigned favour_hills(const carc_game *game, const rule *self, int feature, unsigned seats) {
    const board *table = lc_board(game);
    int on_hills[CARC_MAX_PLAYERS] = {0};
    FOR_PIECES(figure, table)
        if (lc_is_follower(figure) && seats >> figure->owner & 1 &&
            lc_feature_under(table, figure) == feature &&
            lc_has_symbol(lc_kind_of(table, figure->tile), CARC_SYMBOL_HILL))
            on_hills[figure->owner] = self->options[OPTION_HILL] == HILL_MOST ? on_hills[figure->owner] + 1 : 1;
    return lc_majority(on_hills) ? lc_majority(on_hills) : seats;
}

static void say_that_hill_won(const carc_game *game, const rule *self, score *value) {
    if (value->line_count == 0 || value->is_awarded || !value->owners) return;
    int strengths[CARC_MAX_PLAYERS];
    if (lc_weigh_feature(game, value->feature, strengths) != lc_majority(strengths))
        lc_add_line(value, "tie-won-by-hill", 1, 0);
}

static const module hill = {
    .name = "hill",
    .lines = NAMES("tie-won-by-hill"),
    .phases = {[PHASE_TILE] = bury_tile},
    .adjust = {[STAGE_BONUS] = say_that_hill_won},
    .break_tie = favour_hills,
};

/* ---- Vineyards ---- */

static void add_vineyards(const carc_game *game, const rule *self, score *value) {
    const board *table = lc_board(game);
    if (value->terrain != CARC_TERRAIN_CLOISTER || !value->is_complete || value->line_count == 0) return;
    int tile = lc_tile_of(table, value->feature);
    int count = lc_count_tiles_around(table, tile, BIT(CARC_SYMBOL_VINEYARD)) -
                lc_has_symbol(lc_kind_of(table, tile), CARC_SYMBOL_VINEYARD);
    if (count) lc_add_line(value, "vineyard", count, VINEYARD_POINTS);
}

static const module vineyards = {
    .name = "vineyards", .lines = NAMES("vineyard"), .adjust = {[STAGE_BONUS] = add_vineyards}};

static const option options[] = {
    [OPTION_RULES] = RULES_OPTION,
    [OPTION_SHEPHERD] = SWITCH("shepherd", "Each player has a shepherd."),
    [OPTION_HILL] = {.name = "hill",
                     .description = "Who wins a tie. any: all with a follower on a hill. most: those with the "
                                    "most there. off: hills do nothing.",
                     .choices = NAMES("any", "most", "off")},
    [OPTION_VINEYARDS] = SWITCH("vineyards", "Vineyards add to a completed cloister."),
    {0},
};

static const phrase phrases[] = {
    SAY("action/sheep/wolf", "The token shows the wolf"),
    TELL("draws-sheep", NORMAL, "{seat} draws {amount} sheep|{seat} draws {amount} sheep"),
    TELL("draws-the-wolf", MAJOR, "{seat} draws the wolf, and the flock is lost"),
    SAY("item/flock", "{seat}'s flock of {amount} sheep|{seat}'s flock of {amount} sheep"),
    SAY("score/flock", "the flock at {square}"),
    SAY("line/sheep", "{count} sheep|{count} sheep"),
    SAY("line/tie-won-by-hill", "a tie won from a hill"),
    SAY("line/vineyard", "{count} vineyard|{count} vineyards"),
    {0},
};

const module lc_hills_sheep = {
    .name = "hills-sheep",
    .title = "Hills & Sheep",
    .author = PUBLISHER,
    .description = "A shepherd gathers sheep until he stables them or the wolf comes. Hills break ties, and "
                   "vineyards enrich cloisters.",
    .type = CARC_MODULE_EXPANSION,
    .tile_sets = "hills-sheep",
    .options = options,
    .parts = PARTS(&shepherd, &hill, &vineyards),
    .phrases = phrases,
};
