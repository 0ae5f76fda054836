/* Gudrun's puzzle: one long turn. The player picks a tile up and then puts it down, so that no decision has to
 * list every tile against every square. puzzle_score.c scores the layout. */
#include "modules/games/puzzle.h"

#include "game/module_api.h"
#include "parse/tiles_text.h"

enum { OPTION_CATEGORY, OPTION_MOVES };
enum { CATEGORY_A, CATEGORY_B, CATEGORY_C };
enum { STEP_PICK_UP, STEP_PUT_DOWN };
enum { VERB_TURN_UP, VERB_TAKE_UP, VERB_LIFT, VERB_FINISH, VERB_SET_ASIDE, VERB_SWAP };
enum { ZONE_ASIDE = ZONE_FRONT, ONE_HOUR = 3600 };

typedef struct puzzle_state {
    int32_t moves;
} puzzle_state;

static carc_status configure(carc_rules *rules, rule *self, carc_error *error) {
    rules->followers = 0;
    if (self->options[OPTION_CATEGORY] == CATEGORY_A || rules->own_tiles) return CARC_OK;
    TRY(lc_add_builtin_tiles(rules->tiles, "inns-cathedrals", error));
    return lc_add_builtin_tiles(rules->tiles, "traders-builders", error);
}

static void begin(carc_game *game, const rule *self) { lc_ask(game, self, STEP_PICK_UP, 0); }

/* Only the score needs features, so a replay relinks once, at its end. A game in play relinks after laying too,
 * so that both come to the same board. */
static void relink(carc_game *game) {
    if (!lc_board(game)->is_replaying) lc_relink(game);
}

static void lay(carc_game *game, carc_action action) {
    lc_lay_tile(game, ZONE_DRAWN, action);
    relink(game);
}

static bool has_tiles_left(const carc_game *game) {
    return lc_zone_size(game, ZONE_BAG) + lc_zone_size(game, ZONE_ASIDE) + lc_zone_size(game, ZONE_DRAWN) > 0;
}

/* Whether the layout has the tiles that it takes to finish and to win. */
static bool is_whole(const carc_game *game) { return lc_rules(game)->revision < 2 || !has_tiles_left(game); }

/* A hand can always take a tile or finish, and a tile can always be set aside. */
static bool always(const carc_game *game, const rule *self, const frame *at) { return true; }

/* Each step's `apply` runs before the verb's, whose draw must come before the next decision. */
static void count_move(carc_game *game, const rule *self, const frame *at, carc_action action) {
    puzzle_state *state = lc_state(game, self);
    int type = lc_action_type(action);
    if (type == CARC_ACTION_LAY) lay(game, action);
    bool is_hand_empty = type == CARC_ACTION_LAY || type == lc_verb(self, VERB_SET_ASIDE);
    if (++state->moves == self->options[OPTION_MOVES] || type == lc_verb(self, VERB_FINISH))
        lc_end_game(game);
    else
        lc_ask(game, self, is_hand_empty ? STEP_PICK_UP : STEP_PUT_DOWN, at->seat);
}

static void watch_clock(carc_game *game, const rule *self) {
    if (self->options[OPTION_CATEGORY] != CATEGORY_C && lc_seconds(game) >= ONE_HOUR) lc_end_game(game);
}

/* ---- With an empty hand ---- */

static carc_action plain(const rule *self, int own_verb) { return lc_own_action(self, own_verb, 0); }

static void list_pick_ups(const carc_game *game, const rule *self, const frame *at, sink *out) {
    const board *table = lc_board(game);
    if (lc_zone_size(game, ZONE_BAG) > 0) lc_offer(out, plain(self, VERB_TURN_UP));
    lc_offer_kinds(game, ZONE_ASIDE, lc_verb(self, VERB_TAKE_UP), out);
    /* One tile stays, for the others to be laid against. */
    if (table->used.tiles - table->used.lifted > 1) {
        FOR_TILES_TO_OFFER(tile, table, out)
            lc_offer(out, lc_action(lc_verb(self, VERB_LIFT), lc_square_of(table, tile), 0, 0, 0));
    }
    if (is_whole(game)) lc_offer(out, plain(self, VERB_FINISH));
}

static carc_status explain_pick_up(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                   carc_error *error) {
    if (action != plain(self, VERB_FINISH)) return CARC_OK;
    return FORBID(error, "tiles-left", "every tile must be laid first");
}

static void turn_up(carc_game *game, const rule *self, const frame *at, carc_action action) {
    const puzzle_state *state = lc_read_state(game, self);
    bool was_last_move = state->moves == self->options[OPTION_MOVES];
    if (!was_last_move) lc_draw(game, ZONE_BAG, ZONE_DRAWN, SEEN_BY_ALL, 1);
}

static void take_up(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_move_tile(game, lc_action_value(action), ZONE_ASIDE, ZONE_DRAWN, SEEN_BY_ALL);
}

static void lift(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_lift_tile(game, lc_tile_at(lc_board(game), lc_action_square(action)), ZONE_DRAWN);
    relink(game);
}

/* ---- With a tile in hand ---- */

/* Whether the held tile would match the neighbours of a laid one. */
static bool fits_instead(const carc_game *game, int tile, int rotation) {
    const board *table = lc_board(game);
    const tile_face *face = &lc_kind(game, lc_drawn(game))->faces[rotation];
    for (int side = 0; side < SIDE_COUNT; side++) {
        int other = lc_neighbour(table, tile, side);
        if (other == NO_TILE) continue;
        packed_side needed =
            lc_kind_of(table, other)->faces[table->tiles[other].rotation].facing[lc_opposite(side)];
        if (lc_side_edge(face->sides[side]) != lc_side_edge(needed)) return false;
    }
    return true;
}

static bool lies_already(const carc_game *game, int tile, int rotation) {
    const laid_tile *laid = &lc_board(game)->tiles[tile];
    return laid->kind == lc_drawn(game) &&
           (laid->rotation - rotation) % lc_kind(game, laid->kind)->rotations == 0;
}

static void list_put_downs(const carc_game *game, const rule *self, const frame *at, sink *out) {
    int held = lc_drawn(game);
    lc_offer_lays(game, held, out);
    FOR_TILES_TO_OFFER(tile, lc_board(game), out)
        for (int rotation = 0; rotation < lc_kind(game, held)->rotations; rotation++)
            if (fits_instead(game, tile, rotation) && !lies_already(game, tile, rotation))
                lc_offer(out, lc_action(lc_verb(self, VERB_SWAP), lc_square_of(lc_board(game), tile), held,
                                        rotation, 0));
    lc_offer(out, plain(self, VERB_SET_ASIDE));
}

static carc_status check_swap(const carc_game *game, const rule *self, carc_action action, carc_error *error) {
    square target = lc_action_square(action);
    int tile = lc_tile_at(lc_board(game), target), rotation = lc_action_rotation(action);
    if (lc_action_is_face_down(action) || tile == NO_TILE || lies_already(game, tile, rotation))
        return FORBID(error, "swap", "a swap puts a tile face up in place of a different one");
    if (fits_instead(game, tile, rotation)) return CARC_OK;
    return REFUSE(error, CARC_REFUSAL_EDGE_MISMATCH, "swap-mismatch",
                  "the tile does not match the neighbours of {square}", .at = target);
}

static carc_status check_put_down(const carc_game *game, const rule *self, const frame *at, carc_action action,
                                  carc_error *error) {
    int type = lc_action_type(action);
    if (type == lc_verb(self, VERB_SET_ASIDE)) return CARC_OK;
    if (type != CARC_ACTION_LAY && type != lc_verb(self, VERB_SWAP))
        return REFUSE(error, CARC_REFUSAL_NOT_OFFERED, "hand-full",
                      "the tile in hand must be laid, swapped or set aside first", 0);
    if (lc_action_value(action) != lc_drawn(game))
        return REFUSE(error, CARC_REFUSAL_TILE_UNAVAILABLE, "other-tile", "the tile to lay is another: {tile}",
                      .tile = lc_drawn(game));
    return type == CARC_ACTION_LAY ? lc_check_lay(game, action, error) : check_swap(game, self, action, error);
}

static bool allows_put_down(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    return check_put_down(game, self, at, action, NULL) == CARC_OK;
}

static void set_aside(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_move_tile(game, lc_drawn(game), ZONE_DRAWN, ZONE_ASIDE, SEEN_BY_ALL);
}

static void swap(carc_game *game, const rule *self, const frame *at, carc_action action) {
    int tile = lc_tile_at(lc_board(game), lc_action_square(action)),
        replaced = lc_board(game)->tiles[tile].kind;
    lc_lift_tile(game, tile, ZONE_ASIDE);
    lay(game, action);
    lc_move_tile(game, replaced, ZONE_ASIDE, ZONE_DRAWN, SEEN_BY_ALL);
}

/* ---- The end ---- */

static void add_term(score *value, const char *name, int points, int each) {
    if (points) lc_add_line(value, name, points / each, each);
}

static const char *fault_of(const carc_puzzle_result *result) {
    return !result->gap_count ? "parts" : result->group_count == 1 ? "gap" : "gap-and-parts";
}

static void score_final(carc_game *game, const rule *self) {
    if (lc_board(game)->is_unlinked) lc_relink(game);
    const carc_puzzle_result result = lc_judge_puzzle(game);
    if (result.tiles_left) lc_note(game, "tiles-left", 0, result.tiles_left, NO_KIND, NO_SQUARE);
    if (!result.is_valid) {
        size_t note = carc_game_event_count(game);
        lc_note(game, "invalid-layout", 0, 0, NO_KIND, NO_SQUARE);
        lc_give_cause(game, note, CARC_EVENT_NOTE, fault_of(&result));
        return;
    }
    score value;
    lc_begin_score(game, &value, lc_category(self, 0), 1, NO_FEATURE);
    add_term(&value, "largest-city", result.largest_city_points, LARGEST_CITY_POINTS);
    add_term(&value, "straight-edge", result.edge_points, 1);
    add_term(&value, "other-city", result.other_city_points, OTHER_CITY_POINTS);
    add_term(&value, "open-city", result.open_city_points, OPEN_CITY_POINTS);
    add_term(&value, "road-out", result.road_points, ROAD_OUT_POINTS);
    lc_pay(game, &value);
}

static unsigned win_if_valid(const carc_game *game, const rule *self, unsigned highest_scorers) {
    return is_whole(game) && lc_judge_puzzle(game).is_valid ? highest_scorers : 0;
}

static const step steps[] = {
    [STEP_PICK_UP] = {.name = "pick-up",
                      .prompt = "Which tile do you pick up?",
                      .list = list_pick_ups,
                      .apply = count_move,
                      .explain = explain_pick_up,
                      .has_any = always},
    [STEP_PUT_DOWN] = {.name = "put-down",
                       .prompt = "Where does the tile in your hand go?",
                       .list = list_put_downs,
                       .apply = count_move,
                       .explain = check_put_down,
                       .allows = allows_put_down,
                       .has_any = always},
    {0},
};

static const verb verbs[] = {
    [VERB_TURN_UP] = {.name = "turn-up",
                      .label = "Turn up the top tile",
                      .apply = turn_up,
                      .requirement = "a tile is turned up with an empty hand, while the stack lasts"},
    [VERB_TAKE_UP] = {.name = "take-up",
                      .fields = CARC_FIELD_TILE,
                      .label = "Take up a tile that was set aside: {tile}",
                      .apply = take_up,
                      .requirement = "only a tile that was set aside is taken up, with an empty hand"},
    [VERB_LIFT] = {.name = "lift",
                   .fields = CARC_FIELD_SQUARE,
                   .label = "Lift the tile at {square}",
                   .apply = lift,
                   .requirement = "a laid tile is lifted with an empty hand, and one must stay"},
    [VERB_FINISH] = {.name = "finish", .label = "Finish and score the layout"},
    [VERB_SET_ASIDE] = {.name = "set-aside",
                        .label = "Set the tile aside",
                        .apply = set_aside,
                        .requirement = "only a tile in your hand can be set aside"},
    [VERB_SWAP] = {.name = "swap",
                   .fields = CARC_FIELD_TILE | CARC_FIELD_SQUARE | CARC_FIELD_ROTATION,
                   .label = "Swap your tile, {rotation}, for the one at {square}: {tile}",
                   .apply = swap,
                   .requirement = "only a tile in your hand can be swapped"},
    {0},
};

static const option options[] = {
    [OPTION_CATEGORY] = {.name = "category",
                         .description = "a: the base tiles in one hour. b: with the tiles of the first two "
                                        "expansions, in one hour. c: those tiles, untimed.",
                         .choices = NAMES("a", "b", "c")},
    [OPTION_MOVES] = {.name = "moves",
                      .description = "The game ends after this many actions.",
                      .default_value = 10000,
                      .minimum = 1,
                      .maximum = 1000000},
    {0},
};

static const variable variables[] = {
    {FOR_GAME(puzzle_state, moves, int32_t), .maximum = 1000000},
    {0},
};

static const phrase phrases[] = {
    TELL("tiles-left", MAJOR, "{amount} tile is not laid|{amount} tiles are not laid"),
    TELL("gap", MAJOR, "The layout scores nothing: its tiles enclose a gap"),
    TELL("parts", MAJOR, "The layout scores nothing: it is not in one piece"),
    TELL("gap-and-parts", MAJOR,
         "The layout scores nothing: its tiles enclose a gap, and it is not in one piece"),
    SAY("score/layout", "the layout"),
    SAY("line/largest-city", "the largest city"),
    SAY("line/straight-edge", "long straight edges"),
    SAY("line/other-city", "{count} other completed city|{count} other completed cities"),
    SAY("line/open-city", "{count} open city|{count} open cities"),
    SAY("line/road-out", "{count} road leading out|{count} roads leading out"),
    {0},
};

const module lc_puzzle = {
    .name = "puzzle",
    .title = "Gudrun's Carcassonne puzzle",
    .author = "Gudrun and Martin Ebel",
    .description = "Alone, lay and rearrange the tiles into a rectangle with one large city and few roads out.",
    .type = CARC_MODULE_GAME,
    .revision = 2,
    .min_players = 1,
    .max_players = 1,
    .tile_sets = "base",
    .options = options,
    .steps = steps,
    .verbs = verbs,
    .categories = NAMES("layout"),
    .state = variables,
    .moves_tiles = true,
    .configure = configure,
    .phases = {[PHASE_TURN_START] = begin, [PHASE_FINAL] = score_final},
    .winners = win_if_valid,
    .clock = watch_clock,
    .phrases = phrases,
};
