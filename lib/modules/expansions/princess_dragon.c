#include "board/around.h"
#include "modules/shared/expansion.h"

enum { OPTION_RULES, OPTION_PRINCESS, OPTION_FAIRY, OPTION_DRAGON, OPTION_PORTALS };
enum { PRINCESS_MAY, PRINCESS_MUST };
enum { FAIRY_FOLLOWER, FAIRY_TILE };
enum { DRAGON_BEFORE_SCORING, DRAGON_AFTER_SCORING };
/* A dragon frame holds the walk so far: its length, and two bits for each step, the latest lowest. */
enum { ARG_STEPS, ARG_PATH };
enum { DRAGON_STEPS = 6, FAIRY_TURN_POINTS = 1, FAIRY_FEATURE_POINTS = 3 };

/* ---- Portals ---- */

/* A portal serves one figure, and none that is bought. */
static unsigned open_portal(const carc_game *game, const rule *self, int slot, unsigned reach) {
    int tile = lc_new_tile_with(game, CARC_SYMBOL_PORTAL);
    if (tile == NO_TILE || slot == SLOT_NONE) return reach;
    carc_action first = lc_turn(game)->slots[SLOT_MAIN];
    bool is_used = lc_action_type(first) == CARC_ACTION_PLACE && lc_deed_of(game, first) == DEED_DEPLOY &&
                   lc_action_tile(lc_board(game), first) != tile && lc_action_spot(first) != SPOT_TOWER;
    return is_used ? reach : reach | REACH_EARLIER_TILES;
}

static const module portals = {.name = "portals", .reach = open_portal};

/* ---- The dragon ---- */

static void release_dragon_tiles(carc_game *game) {
    lc_move_tiles_with(game, CARC_SYMBOL_DRAGON, CARC_TERRAIN_NONE, ZONE_RESERVE, ZONE_BAG);
}

static void erupt(carc_game *game, int volcano) {
    lc_bring_neutral_figure(game, CARC_PIECE_DRAGON, volcano, CARC_SPOT_TILE);
    release_dragon_tiles(game);
}

static void hold_back_dragon_tiles(carc_game *game, const rule *self) {
    FOR_TILES(tile, lc_board(game)) {
        if (!lc_has_symbol(lc_kind_of(lc_board(game), tile), CARC_SYMBOL_VOLCANO)) continue;
        erupt(game, tile);
        return;
    }
    for (int kind = 0; kind < lc_rules(game)->tiles->kind_count; kind++) {
        if (!lc_kind(game, kind)->count || !lc_has_symbol(lc_kind(game, kind), CARC_SYMBOL_VOLCANO)) continue;
        lc_move_tiles_with(game, CARC_SYMBOL_DRAGON, CARC_TERRAIN_NONE, ZONE_BAG, ZONE_RESERVE);
        return;
    }
}

/* If no volcano ever came, the dragon tiles are played last, as plain ones. */
static void release_when_nothing_is_left(carc_game *game, const rule *self) {
    if (lc_zone_size(game, ZONE_BAG) > 0) return;
    for (int zone = ZONE_PILE; zone <= ZONE_DRAWN; zone++)
        if (lc_zone_size(game, zone) > 0) return;
    release_dragon_tiles(game);
}

/* What stands on a corner is not wholly on the tile. */
static uint64_t bar_dragon_tile(const carc_game *game, const rule *self, int tile, int type, uint64_t spots) {
    const piece *dragon = lc_neutral_figure(lc_board(game), CARC_PIECE_DRAGON);
    return dragon && dragon->tile == tile ? spots & BIT(SPOT_CORNER) : spots;
}

/* A walk is too short to go round a torus of 8 by 8 squares, so a word can hold it. */
static inline uint64_t footprint(square at) { return BIT(at % 8 + at / SQUARE_ROW % 8 * 8); }

/* The footprints of the walk that has led here. */
static uint64_t trail_of(const frame *walk, square here) {
    uint64_t trail = 0;
    for (int i = 0; i < walk->args[ARG_STEPS]; i++) {
        here = lc_beside(here, lc_opposite(walk->args[ARG_PATH] >> 2 * i & 3));
        trail |= footprint(here);
    }
    return trail;
}

static void list_dragon_steps(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const board *table = lc_board(game);
    const piece *dragon = lc_neutral_figure(table, CARC_PIECE_DRAGON),
                *fairy = lc_neutral_figure(table, CARC_PIECE_FAIRY);
    if (!dragon) return;
    square here = lc_square_of(table, dragon->tile);
    uint64_t trail = trail_of(at, here);
    const surroundings around = lc_surroundings(table, here);
    unsigned sides = lc_sides_below(&around, IS_SLOT);
    for (int side = 0; side < SIDE_COUNT; side++)
        sides &= ~((unsigned)((trail & footprint(lc_beside(here, side))) != 0) << side);
    FOR_BITS(side, sides) {
        int tile = around.beside[side];
        if (table->tiles[tile].flags & TILE_PRINTED || (fairy && fairy->tile == tile) ||
            lc_has_symbol(lc_kind_of(table, tile), CARC_SYMBOL_CENTRAL))
            continue;
        lc_offer(out, lc_action(lc_verb(self, 0), lc_beside(here, side), 0, 0, 0));
    }
}

static carc_status explain_dragon_step(const carc_game *game, const rule *self, const frame *at,
                                       carc_action action, carc_error *error) {
    const board *table = lc_board(game);
    const piece *dragon = lc_neutral_figure(table, CARC_PIECE_DRAGON),
                *fairy = lc_neutral_figure(table, CARC_PIECE_FAIRY);
    if (!dragon || at->step != self->first_step)
        return FORBID(error, "not-walking", "the dragon walks only when a dragon tile has been laid");
    int tile = lc_action_tile(table, action), side = 0;
    while (side < SIDE_COUNT && lc_neighbour(table, dragon->tile, side) != tile) side++;
    if (tile == NO_TILE || side == SIDE_COUNT)
        return FORBID(error, "not-beside", "the dragon steps only to a tile beside it");
    if (fairy && fairy->tile == tile) return FORBID(error, "fairy", "the dragon shuns the fairy's tile");
    if (trail_of(at, lc_square_of(table, dragon->tile)) & footprint(lc_action_square(action)))
        return FORBID(error, "visited", "the dragon has already been there on this walk");
    return FORBID(error, "barred", "the dragon cannot enter that tile");
}

static int find_prey(const board *table, int tile) {
    FOR_PIECES_WHERE(figure, table, ON_TILE(tile) & ~WITH(type, CARC_PIECE_DRAGON))
    if (lc_is_exposed(table, figure, CARC_TRAIT_EDIBLE)) return lc_piece_index(table, figure);
    return CARC_NONE;
}

static void step_dragon(carc_game *game, const rule *self, const frame *at, carc_action action) {
    const board *table = lc_board(game);
    const piece *dragon = lc_neutral_figure(table, CARC_PIECE_DRAGON);
    int tile = lc_action_tile(table, action), side = 0;
    for (int other = 1; other < SIDE_COUNT; other++)
        side += other * (lc_beside(lc_square_of(table, dragon->tile), other) == lc_action_square(action));
    if (at->args[ARG_STEPS] + 1 < DRAGON_STEPS) {
        frame *next = lc_ask(game, self, 0, lc_seat_after(game, at->seat, 1));
        next->args[ARG_STEPS] = (int16_t)(at->args[ARG_STEPS] + 1);
        next->args[ARG_PATH] = (int16_t)(at->args[ARG_PATH] << 2 | side);
    }
    lc_move_piece(game, lc_piece_index(table, dragon), tile, CARC_SPOT_TILE);
    for (int prey; (prey = find_prey(table, tile)) != CARC_NONE;) lc_send_home_for(game, prey, "eaten");
}

static void walk_dragon(carc_game *game, const rule *self, int moment) {
    if (self->options[OPTION_DRAGON] == moment && lc_new_tile_with(game, CARC_SYMBOL_DRAGON) != NO_TILE)
        lc_ask(game, self, 0, lc_active(game));
}

static void before_scoring(carc_game *game, const rule *self) {
    walk_dragon(game, self, DRAGON_BEFORE_SCORING);
}

static void after_scoring(carc_game *game, const rule *self) {
    walk_dragon(game, self, DRAGON_AFTER_SCORING);
    release_when_nothing_is_left(game, self);
}

static void erupt_if_new(carc_game *game, const rule *self) {
    int volcano = lc_new_tile_with(game, CARC_SYMBOL_VOLCANO);
    if (volcano != NO_TILE) erupt(game, volcano);
}

static const module dragon_part = {
    .name = "dragon",
    .steps = LIST(step, {.name = "dragon",
                         .prompt = "Where does the dragon step?",
                         .list = list_dragon_steps,
                         .apply = step_dragon}),
    .verbs = LIST(verb, {.name = "dragon",
                         .fields = CARC_FIELD_SQUARE,
                         .label = "Move the dragon to {square}",
                         .explain = explain_dragon_step}),
    .equipment = LIST(allotment, {CARC_PIECE_DRAGON, .bank = 1}),
    .phases = {[PHASE_STOCK] = hold_back_dragon_tiles,
               [PHASE_OFFER] = release_when_nothing_is_left,
               [PHASE_TILE] = erupt_if_new,
               [PHASE_BEFORE_SCORING] = before_scoring,
               [PHASE_AFTER_SCORING] = after_scoring},
    .filter_spots = bar_dragon_tile,
    .spot_rule = "no figure may go on the dragon's tile",
};

/* ---- The fairy ---- */

typedef struct fairy_state {
    uint8_t ward; /* The bit of the seat whose follower she was sent to. 0 if she cares for a whole tile. */
    uint8_t ward_type; /* See `type_for_fairy`. */
} fairy_state;

/* Where the fairy stands when she is with this follower. */
static int fairy_spot(const rule *self, const piece *follower) {
    return self->options[OPTION_FAIRY] == FAIRY_TILE ? CARC_SPOT_TILE : follower->spot;
}

/* The seats with a follower where the fairy stands: on this feature, or with NO_FEATURE on any. */
static unsigned seats_with_fairy(const board *table, const rule *self, const piece *fairy, int feature) {
    unsigned seats = 0;
    FOR_PIECES_WHERE(figure, table, ON_TILE(fairy->tile) & ~WITH(type, CARC_PIECE_FAIRY))
    if (lc_is_follower(figure) && fairy_spot(self, figure) == fairy->spot &&
        (feature == NO_FEATURE || lc_feature_under(table, figure) == feature))
        seats |= 1U << figure->owner;
    return seats;
}

static unsigned ward_of(const carc_game *game, const rule *self) {
    return ((const fairy_state *)lc_read_state(game, self))->ward;
}

/* A module can move another seat's follower onto her spot. On a board alone she may stand with no ward. */
static unsigned favoured_seats(const carc_game *game, const rule *self, const piece *fairy, int feature) {
    unsigned seats = seats_with_fairy(lc_board(game), self, fairy, feature), ward = seats & ward_of(game, self);
    return ward ? ward : seats;
}

/* For a seat that has a follower where she stands. */
static inline bool is_favoured(const carc_game *game, const rule *self, const piece *fairy, int seat) {
    return ward_of(game, self) >> seat & 1 || favoured_seats(game, self, fairy, NO_FEATURE) >> seat & 1;
}

/* She looks after a whole pyramid, and elsewhere after one follower. */
static int count_favoured(const carc_game *game, const rule *self, int seat) {
    const piece *fairy = lc_neutral_figure(lc_board(game), CARC_PIECE_FAIRY);
    if (!fairy) return 0;
    int count = 0;
    bool is_pyramid = fairy->spot == lc_mark_spot(CARC_SYMBOL_ACROBATS);
    FOR_PIECES_WHERE(figure, lc_board(game), ON_TILE(fairy->tile) & WITH(owner, seat))
    count += is_pyramid ? figure->spot == fairy->spot
                        : lc_is_follower(figure) && fairy_spot(self, figure) == fairy->spot;
    return count == 0 || is_pyramid ? count : is_favoured(game, self, fairy, seat);
}

/* A turn that has no tile of the stock, such as a late abbey's, earns nothing. */
static void pay_turn_point(carc_game *game, const rule *self) {
    int seat = lc_active(game), count = count_favoured(game, self, seat);
    if (count && lc_has_tile_to_play(game, seat))
        lc_pay_points(game, seat, lc_category(self, 0), "turn", count, FAIRY_TURN_POINTS);
}

static void pay_feature_bonus(carc_game *game, const rule *self, const score *paid) {
    const piece *fairy = lc_neutral_figure(lc_board(game), CARC_PIECE_FAIRY);
    if (fairy && lc_was_scored(paid))
        lc_pay_line(game, favoured_seats(game, self, fairy, paid->feature), lc_category(self, 0), paid->feature,
                    (score_line){"follower", 1, FAIRY_FEATURE_POINTS});
}

/* She has never told a seat's big follower from a plain one on the same spot, and records rely on that. */
static int type_for_fairy(const piece *follower) {
    return follower->type == CARC_PIECE_BIG_FOLLOWER ? CARC_PIECE_FOLLOWER : follower->type;
}

static bool is_with_ward(const carc_game *game, const rule *self, const piece *fairy) {
    const fairy_state *state = lc_read_state(game, self);
    FOR_PIECES_WHERE(figure, lc_board(game), ON_TILE(fairy->tile) & WITH(spot, fairy->spot))
    if (lc_is_follower(figure) && state->ward >> figure->owner & 1 &&
        type_for_fairy(figure) == state->ward_type)
        return true;
    return false;
}

/* Without her ward she steps aside, so that another follower on that spot does not inherit her. */
static void leave_fairy(carc_game *game, const rule *self, const piece *gone, departure cause) {
    const piece *fairy = lc_is_follower(gone) ? lc_neutral_figure(lc_board(game), CARC_PIECE_FAIRY) : NULL;
    if (fairy && fairy->tile == gone->tile && fairy->spot == gone->spot && !is_with_ward(game, self, fairy))
        lc_bring_neutral_figure(game, CARC_PIECE_FAIRY, gone->tile, CARC_SPOT_TILE);
}

static inline carc_action fairy_move(const board *table, const rule *self, const piece *figure, int seat) {
    if (figure->owner != seat || !lc_is_follower(figure) || lc_is_in_refuge(figure)) return NO_ACTION;
    return lc_action(lc_verb(self, 0), lc_square_of(table, figure->tile), 0, fairy_spot(self, figure), 0);
}

/* Of the followers that give the same move, the first offers it. */
static NEVER_INLINE bool is_first_to_give(const board *table, const rule *self, const piece *figure,
                                          carc_action move) {
    const piece *first = table->pieces;
    while (fairy_move(table, self, first, figure->owner) != move) first++;
    return first == figure;
}

static void offer_fairy_moves(const carc_game *game, const rule *self, const figure_request *ask, sink *out) {
    if (!(ask->deeds & DEED_OTHER)) return;
    const board *table = lc_board(game);
    const piece *fairy = lc_neutral_figure(table, CARC_PIECE_FAIRY);
    carc_action stay = fairy ? lc_action_at(table, lc_verb(self, 0), fairy->tile, fairy->spot) : NO_ACTION;
    id_set visited;
    lc_set_clear(&visited, table);
    FOR_PIECES_WHERE(figure, table, WITH(owner, ask->seat)) {
        carc_action move = fairy_move(table, self, figure, figure->owner);
        if (move == NO_ACTION || (move == stay && is_favoured(game, self, fairy, figure->owner))) continue;
        if (lc_set_add(&visited, figure->tile) || is_first_to_give(table, self, figure, move))
            lc_offer(out, move);
    }
}

static carc_status explain_fairy_move(const carc_game *game, const rule *self, const frame *at,
                                      carc_action action, carc_error *error) {
    const piece *fairy = lc_neutral_figure(lc_board(game), CARC_PIECE_FAIRY);
    FOR_PIECES(figure, lc_board(game)) {
        if (fairy_move(lc_board(game), self, figure, at->seat) != action) continue;
        return fairy && fairy->tile == figure->tile && fairy->spot == lc_action_spot(action)
                   ? FORBID(error, "already-there", "the fairy is there already")
                   : CARC_OK;
    }
    return FORBID(error, "no-follower", "you have no follower there for the fairy to look after");
}

/* Of a seat's followers on one spot, she goes to the last that came. */
static void move_fairy(carc_game *game, const rule *self, const frame *at, carc_action action) {
    const board *table = lc_board(game);
    int tile = lc_action_tile(table, action);
    FOR_PIECES_WHERE(figure, table, ON_TILE(tile) & WITH(owner, at->seat))
    if (self->options[OPTION_FAIRY] == FAIRY_FOLLOWER && fairy_move(table, self, figure, at->seat) == action)
        *(fairy_state *)lc_state(game, self) =
            (fairy_state){(uint8_t)BIT(at->seat), (uint8_t)type_for_fairy(figure)};
    lc_bring_neutral_figure(game, CARC_PIECE_FAIRY, tile, lc_action_spot(action));
}

static const module fairy_part = {
    .name = "fairy",
    .verbs = LIST(verb, {.name = "fairy",
                         .fields = SPOT_FIELDS,
                         .label = "Move the fairy to {spot} at {square}",
                         .apply = move_fairy,
                         .explain = explain_fairy_move,
                         .requirement = "the fairy is moved instead of placing a figure"}),
    .categories = NAMES("fairy"),
    .state =
        LIST(variable,
             {FOR_GAME(fairy_state, ward, uint8_t), .maximum = MOST_SEAT_SET, .holds = {HOLDS_SEATS},
              .is_on_board = true},
             {FOR_GAME(fairy_state, ward_type, uint8_t), .maximum = PIECE_TYPE_COUNT - 1, .is_on_board = true}),
    .equipment = LIST(allotment, {CARC_PIECE_FAIRY, .bank = 1}),
    .phases = {[PHASE_TURN_START] = pay_turn_point},
    .figure_actions = offer_fairy_moves,
    .piece_left = leave_fairy,
    .feature_scored = pay_feature_bonus,
};

/* ---- The princess ---- */

static NEVER_INLINE void offer_knights_near(const board *table, const rule *self, int tile, sink *out) {
    id_set cities;
    lc_set_clear(&cities, table);
    FOR_BITS(index, lc_segments_with(lc_kind_of(table, tile), CARC_SYMBOL_PRINCESS))
        lc_set_add(&cities, lc_feature_at(table, tile, index));
    FOR_PIECES(figure, table)
        if (lc_calling_of(table, figure) && lc_set_has(&cities, lc_feature_under(table, figure)))
            lc_offer_piece(table, figure, lc_verb(self, 0), out);
}

static inline void offer_knights(const carc_game *game, const rule *self, sink *out) {
    int tile = lc_new_tile_with(game, CARC_SYMBOL_PRINCESS);
    if (tile != NO_TILE) offer_knights_near(lc_board(game), self, tile, out);
}

static void offer_if_she_may(const carc_game *game, const rule *self, const figure_request *ask, sink *out) {
    if (ask->deeds & DEED_OTHER && self->options[OPTION_PRINCESS] == PRINCESS_MAY)
        offer_knights(game, self, out);
}

static void ask_if_she_must(carc_game *game, const rule *self) {
    if (self->options[OPTION_PRINCESS] != PRINCESS_MUST) return;
    figure_request duty = lc_own_request(game, lc_active(game));
    duty.deeds = DEED_URGENT;
    lc_ask_figure(game, self->first_step, &duty);
}

static void list_duties(const carc_game *game, const rule *self, const frame *at, sink *out) {
    size_t before = out->count;
    offer_knights(game, self, out);
    if (out->count > before) lc_list_figure_actions(game, self, at, out);
}

static void remove_knight(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_spend_slot(game, SLOT_SECOND, action);
    lc_send_named_home(game, self, at, action);
}

static const module princess = {
    .name = "princess",
    .steps = LIST(step, {.name = "princess",
                         .prompt = "Which knight does the princess send home?",
                         .list = list_duties,
                         .apply = lc_apply_figure_action,
                         FIGURE_ARGUMENTS}),
    .verbs = LIST(verb,
                  {.name = "princess",
                   .fields = PIECE_FIELDS,
                   .label = "Have the princess send home {seat}'s {piece} from {spot} at {square}",
                   .apply = remove_knight,
                   .requirement =
                       "the princess sends home a knight from her own city, when her tile has just been laid"}),
    .phases = {[PHASE_TILE] = ask_if_she_must},
    .figure_actions = offer_if_she_may,
};

static const option options[] = {
    [OPTION_RULES] = RULES_OPTION,
    [OPTION_PRINCESS] = {.name = "princess",
                         .description =
                             "Whether the princess may or must send a knight home. off: no princess.",
                         .choices = NAMES("may", "must", "off")},
    [OPTION_FAIRY] =
        {.name = "fairy",
         .description =
             "Whether the fairy looks after one follower, or all followers on a tile. off: no fairy.",
         .choices = NAMES("follower", "tile", "off")},
    [OPTION_DRAGON] = {.name = "dragon",
                       .description = "When in the turn the dragon walks. off: no dragon.",
                       .choices = NAMES("before-scoring", "after-scoring", "off")},
    [OPTION_PORTALS] = SWITCH("portals", "A portal takes a follower to an earlier tile."),
    {0},
};

static const phrase phrases[] = {
    TELL("piece-placed/dragon", NORMAL, "The dragon appears at {square}"),
    TELL("piece-moved/dragon", NORMAL, "The dragon moves to {square}"),
    TELL("eaten", MAJOR, "The dragon eats {seat}'s {piece} at {square}"),
    TELL("princess", MAJOR, "The princess sends {seat}'s {piece} home from {square}"),
    SAY("score/fairy", "the fairy"),
    SAY("line/fairy/turn", "a turn begun beside the fairy"),
    SAY("line/fairy/follower", "a follower scored beside the fairy"),
    {0},
};

const module lc_princess_dragon = {
    .name = "princess-dragon",
    .title = "The Princess & the Dragon",
    .author = EXPANSION_AUTHOR,
    .description = "A dragon and a princess send figures home, a fairy guards them, and portals reach earlier "
                   "tiles.",
    .type = CARC_MODULE_EXPANSION,
    .tile_sets = "princess-dragon",
    .options = options,
    .parts = PARTS(&dragon_part, &fairy_part, &princess, &portals),
    .phrases = phrases,
};
