/* Arbitrary calls, with sense and without, on a game, a board alone and a bot under arbitrary rules. */
#include "fuzz/fuzz.h"

#include "audit/short_games.h"
#include "support/bits.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS = 120, ROOM = 24 };

typedef struct session {
    choices source;
    carc_game *game;
    carc_board *board;
    carc_action stale;
} session;

/* Mostly near the range from 0 to `count`, and sometimes far from it. */
static int32_t number(session *run, int count) {
    static const int32_t far[] = {INT32_MIN, INT32_MAX, -4096, -4095, 4095, 4096,
                                  65535,     65536,     -2,    -3,    255,  64};
    if (one_in(&run->source, 16)) return far[pick(&run->source, COUNT_OF(far))];
    return pick(&run->source, count + 2) - 1;
}

static int32_t coordinate(session *run) {
    int32_t value = number(run, 6);
    return value >= -1 && value <= 6 ? value - 2 : value;
}

static int32_t viewer(session *run) { return number(run, CARC_MAX_PLAYERS); }

static carc_rules *choose_rules(choices *source) {
    char text[2048];
    writer out = lc_writer(text, sizeof text);
    for (int modules = 1 + pick(source, 8); modules > 0; modules--) {
        uint64_t options = (uint64_t)pick(source, 256);
        write_random_module(&out, pick(source, carc_module_count()), &options);
    }
    lc_finish(&out);
    carc_rules *rules;
    if (carc_rules_parse(text, &rules, NULL) != CARC_OK) return NULL;
    rules = with_short_games(rules);
    if (one_in(source, 4)) return rules;
    carc_rules *odd = with_odd_tiles(rules, source);
    carc_rules_free(rules);
    return odd;
}

static carc_action any_action(session *run) {
    carc_action_info info = {.size = sizeof info, .type = number(run, 16)};
    int32_t *small[] = {&info.tile, &info.piece, &info.number, &info.seat, &info.rotation, &info.spot};
    for (int i = 0; i < COUNT_OF(small); i++) *small[i] = number(run, one_in(&run->source, 4) ? 44 : 3);
    info.x = coordinate(run);
    info.y = coordinate(run);
    info.is_face_down = one_in(&run->source, 8);
    carc_action action = run->stale;
    carc_action_encode(carc_game_rules(run->game), &info, &action, NULL);
    return one_in(&run->source, 8) ? action ^ BIT(pick(&run->source, 64)) : action;
}

static void play_on(session *run) {
    uint64_t random = (uint64_t)pick(&run->source, 256);
    for (int moves = 1 + pick(&run->source, 12); moves > 0 && !carc_game_is_over(run->game); moves--) {
        run->stale = choose_action(run->game, moves % 3, &random);
        AUDIT(run->game, carc_game_apply(run->game, run->stale) == CARC_OK);
    }
}

static void meddle(const carc_game *game, const carc_event *event, void *user) {
    AUDIT(game, carc_game_apply(user, carc_action_pass()) == CARC_ERROR_STATE);
    AUDIT(game, carc_game_event_text(game, CARC_VIEW_PUBLIC, event->index, NULL, 0) > 0);
}

static carc_status make_any_change(session *run) {
    carc_game *game = run->game;
    uint32_t value = (uint32_t)pick(&run->source, 256);
    switch (pick(&run->source, 12)) {
    case 0:
        return carc_game_undo(game);
    case 1:
        return carc_game_rewind(game, value);
    case 2:
        return carc_game_resample(game, viewer(run), value);
    case 3:
        return carc_game_set_manual_draws(game, value % 2);
    case 4:
        return carc_game_report_time(game, (uint32_t)number(run, 60) * value);
    case 5:
        return carc_game_stop(game);
    case 6:
        return carc_game_restart(game, value);
    case 7:
        return carc_game_playout(game, value);
    case 8:
        return carc_game_on_event(game, viewer(run), value % 2 ? meddle : NULL, game);
    case 9:
        return carc_game_apply(game, run->stale);
    default:
        return carc_game_apply(game, any_action(run));
    }
}

static void change_game(session *run) {
    uint64_t before = carc_game_hash(run->game, CARC_VIEW_ALL);
    carc_status status = make_any_change(run);
    if (status == CARC_OK) return;
    check_refusal(status, carc_game_error(run->game));
    AUDIT(run->game, carc_game_hash(run->game, CARC_VIEW_ALL) == before);
}

static void copy_game(session *run) {
    carc_game *copy;
    if (carc_game_clone(run->game, (uint32_t)pick(&run->source, 9), &copy, NULL) != CARC_OK) return;
    carc_game *old = run->game;
    run->game = copy;
    play_on(run);
    if (one_in(&run->source, 2) && carc_game_copy(old, copy) == CARC_OK) run->game = old;
    carc_game_free(run->game == old ? copy : old);
}

static void ask_game(session *run) {
    const carc_game *game = run->game;
    int32_t numbers[2 * ROOM], who = viewer(run), index = number(run, 30), x = coordinate(run);
    carc_action action = any_action(run);
    carc_preview preview = {.size = sizeof preview};
    carc_item item = {.size = sizeof item};
    carc_score_line line = {.size = sizeof line};
    char text[ROOM];
    size_t recent = carc_game_event_count(game) - (size_t)index;
    carc_game_action_label(game, action, text, sizeof text);
    carc_action_text(carc_game_rules(game), action, text, sizeof text);
    carc_game_action_weight(game, action);
    carc_game_preview(game, action, &preview);
    carc_game_projected_scores(game, numbers, ROOM);
    carc_game_zone(game, who, index, viewer(run), numbers, ROOM);
    carc_game_unseen_fitting(game, who, x, coordinate(run), numbers, ROOM);
    carc_game_bank_supply(game, index);
    carc_game_item(game, index, &item);
    carc_game_hash(game, who);
    carc_game_event_line(game, recent, number(run, 2), &line);
    carc_game_event_squares(game, recent, numbers, ROOM);
    carc_game_events_json(game, who, recent, text, sizeof text);
    const carc_player *player = carc_game_player(game, viewer(run));
    carc_player_category_score(player, index);
    carc_player_supply(player, index);
    carc_player_captives(player, who, index);
    carc_player_counter(player, index);
    carc_player_hand(player, who, numbers, ROOM);
}

static void ask_board(session *run, const carc_board *board) {
    int32_t numbers[3 * ROOM], x = coordinate(run), y = coordinate(run), tile = number(run, 60),
                               segment = number(run, 4);
    carc_square square = {.size = sizeof square};
    carc_feature feature = {.size = sizeof feature};
    carc_bounds bounds = {.size = sizeof bounds};
    carc_piece piece = {.size = sizeof piece};
    carc_puzzle_result puzzle = {.size = sizeof puzzle};
    carc_anchor anchor = {.size = sizeof anchor};
    carc_action actions[ROOM];
    carc_board_square(board, x, y, &square);
    carc_board_bounds(board, &bounds);
    carc_board_frontier(board, numbers, ROOM);
    carc_board_fits(board, tile, x, y);
    carc_board_placements(board, tile, actions, ROOM);
    carc_board_piece(board, segment, &piece);
    carc_board_feature(board, x, y, segment, &feature);
    carc_board_feature_extent(board, x, y, segment, numbers, ROOM);
    carc_board_feature_symbol_count(board, x, y, segment, tile);
    carc_board_puzzle_score(board, &puzzle);
    const carc_tileset *set = carc_rules_tileset(carc_board_rules(board));
    int32_t rotation = number(run, 4);
    carc_tileset_outline_points(set, tile, rotation, segment, number(run, 2), numbers, ROOM);
    carc_tileset_spot_anchor(set, tile, 1, number(run, 44), &anchor, NULL);
    carc_tileset_hit(set, tile, 2, number(run, 250), 500);
    const carc_svg_options options = {
        sizeof options, (uint32_t)pick(&run->source, 64), 0, tile, x, y, segment, NULL};
    if (one_in(&run->source, 8)) carc_board_svg(board, &options, NULL, 0);
}

static void edit_board(session *run) {
    carc_board *board = run->board;
    int32_t x = coordinate(run), y = coordinate(run), value = number(run, 60), detail = number(run, 4);
    carc_action fits[ROOM];
    carc_action_info info = {.size = sizeof info};
    size_t count = carc_board_placements(board, value, fits, ROOM);
    carc_game *sheet;
    switch (pick(&run->source, 8)) {
    case 0:
        carc_board_lay(board, value, x, y, detail);
        break;
    case 1:
        if (count == 0) break;
        carc_action_decode(carc_board_rules(board), fits[pick(&run->source, lc_min((int)count, ROOM))], &info,
                           NULL);
        carc_board_lay(board, value, info.x, info.y, info.rotation);
        break;
    case 2:
        carc_board_lift(board, x, y);
        break;
    case 3:
        carc_board_remove(board, detail);
        break;
    case 4:
        carc_board_free(board);
        REQUIRE(carc_board_clone(carc_game_board(run->game), &run->board, NULL) == CARC_OK);
        break;
    case 5:
        REQUIRE(carc_board_score(board, &sheet, NULL) == CARC_OK);
        audit_features(sheet);
        if (one_in(&run->source, 4)) show_game(sheet, CARC_VIEW_ALL);
        carc_game_free(sheet);
        break;
    default:
        for (int owner = CARC_NONE; owner < 2; owner++)
            carc_board_place(board, value % 11, owner, x, y,
                             one_in(&run->source, 2) ? detail : number(run, 44));
    }
}

static void ask_bot(session *run) {
    carc_bot_def def = {.size = sizeof def, .level = pick(&run->source, 3), .seed = 1};
    if (def.level == CARC_BOT_SEARCH) def.playouts = 5;
    carc_bot *bot;
    REQUIRE(carc_bot_new(&def, &bot, NULL) == CARC_OK);
    if (carc_bot_start(bot, run->game) == CARC_OK) {
        AUDIT(run->game, carc_bot_think(bot, 6) == CARC_OK);
        AUDIT(run->game, carc_game_apply(run->game, carc_bot_best(bot)) == CARC_OK);
    }
    carc_bot_free(bot);
}

/* Every part is written into a buffer of just its size, and a legal action has an index that leads back to it.
 */
static void encode(session *run) {
    const carc_game *game = run->game;
    const carc_encoder_def def = {sizeof def, carc_game_player_count(game), pick(&run->source, 12)};
    carc_encoder *encoder;
    AUDIT(game, carc_encoder_new(carc_game_rules(game), &def, &encoder, NULL) == CARC_OK);
    int32_t part = pick(&run->source, CARC_PART_ACTIONS), lengths[] = {1, 1, 1}, index,
            symmetry = pick(&run->source, carc_encoder_symmetry_count(encoder));
    carc_encoder_shape(encoder, part, lengths, COUNT_OF(lengths));
    size_t size = (size_t)lengths[0] * (size_t)lengths[1] * (size_t)lengths[2];
    float *values = malloc(size * sizeof *values + 1);
    AUDIT(game, carc_encoder_observe(encoder, game, 0, symmetry, part, values, size, NULL) == CARC_OK);
    free(values);
    uint64_t random = size;
    carc_action action = carc_game_decider(game) >= 0 ? choose_action(game, 1, &random) : 0, again;
    AUDIT(game, !action || (carc_encoder_index(encoder, game, symmetry, action, &index, NULL) == CARC_OK &&
                            carc_encoder_action(encoder, game, symmetry, index, &again, NULL) == CARC_OK &&
                            again == action));
    carc_encoder_action(encoder, game, symmetry, number(run, 250), &again, NULL);
    carc_encoder_free(encoder);
}

/* A batch takes its own random choices, and refuses any other index that is not in the mask. */
static void step_batch(session *run) {
    enum { GAMES = 2 };
    const carc_encoder_def layout = {sizeof layout, carc_game_player_count(run->game), 1};
    const carc_batch_def def = {sizeof def, GAMES, (uint64_t)pick(&run->source, 256)};
    carc_encoder *encoder;
    carc_batch *batch;
    REQUIRE(carc_encoder_new(carc_game_rules(run->game), &layout, &encoder, NULL) == CARC_OK);
    REQUIRE(carc_batch_new(encoder, &def, &batch, NULL) == CARC_OK);
    carc_encoder_free(encoder);
    for (int steps = pick(&run->source, 24); steps > 0; steps--) {
        int32_t indexes[GAMES], column[GAMES * CARC_MAX_PLAYERS];
        REQUIRE(carc_batch_read(batch, CARC_BATCH_RANDOM, indexes, GAMES) == CARC_OK);
        bool is_spoilt = one_in(&run->source, 4);
        if (is_spoilt) indexes[1] = number(run, 250);
        carc_status status = carc_batch_step(batch, indexes, GAMES);
        REQUIRE(status == CARC_OK || is_spoilt);
        if (status != CARC_OK) check_refusal(status, carc_batch_error(batch));
        carc_batch_read(batch, number(run, 5), column, COUNT_OF(column));
    }
    audit_accounts(carc_batch_game(batch, 1));
    carc_batch_free(batch);
}

static void change_tileset(session *run) {
    const carc_tileset *set = carc_rules_tileset(carc_game_rules(run->game));
    carc_error error = {.size = sizeof error};
    carc_tileset *counted, *merged = NULL;
    int32_t tile = number(run, 60);
    carc_status status = carc_tileset_with_count(set, tile, number(run, 250), &counted, &error);
    if (status == CARC_OK) status = carc_tileset_merge(set, counted, &merged, &error);
    if (status == CARC_OK)
        REQUIRE(carc_tileset_tile_count(merged) ==
                carc_tileset_tile_count(set) + carc_tileset_tile_count(counted));
    else
        check_refusal(status, &error);
    carc_tileset_free(counted);
    carc_tileset_free(merged);
}

/* Whatever name is accepted comes back from the record. */
static void rename_player(session *run) {
    char name[9] = {0};
    for (int i = pick(&run->source, sizeof name); i > 0; i--) name[i - 1] = (char)pick(&run->source, 256);
    if (carc_player_set_name(carc_game_player(run->game, 0), name) != CARC_OK ||
        carc_game_save(run->game, NULL, 0) == 0)
        return;
    carc_game *loaded = reloaded(run->game);
    AUDIT(run->game, strcmp(carc_player_name(carc_game_player(loaded, 0)), name) == 0);
    carc_game_free(loaded);
}

static void make_rare_call(session *run) {
    static void (*const calls[])(session *) = {encode, encode, step_batch, change_tileset, rename_player};
    calls[pick(&run->source, COUNT_OF(calls))](run);
}

static void audit_some(session *run) {
    uint64_t random = (uint64_t)pick(&run->source, 256);
    carc_game *game = run->game;
    bool has_logs = !(carc_game_flags(game) & (CARC_GAME_NO_EVENTS | CARC_GAME_NO_HISTORY));
    audit_accounts(game);
    if (random % 5 == 0) audit_features(game);
    if (random % 5 == 1 && !carc_game_is_over(game)) audit_actions(game, &random);
    if (random % 5 == 2 && has_logs) audit_copies(game, &random);
    if (random % 5 == 3 && has_logs) audit_secrets(game, &random);
    if (random % 20 == 4) show_game(game, CARC_VIEW_ALL);
}

static void ask_a_board(session *run) {
    ask_board(run, one_in(&run->source, 2) ? run->board : carc_game_board(run->game));
}

void fuzz_api(const uint8_t *data, size_t size) {
    static void (*const calls[])(session *) = {
        play_on,  play_on,     play_on,    play_on,    change_game, change_game, change_game, copy_game,
        ask_game, ask_a_board, edit_board, edit_board, edit_board,  ask_bot,     audit_some,  make_rare_call};
    session run = {.source = {data, size, size}};
    carc_rules *rules = choose_rules(&run.source);
    if (!rules) return;
    carc_game_def def = {.size = sizeof def, .players = 1 + pick(&run.source, CARC_MAX_PLAYERS)};
    def.seed = (uint64_t)pick(&run.source, 256);
    def.flags = one_in(&run.source, 2) ? (uint32_t)pick(&run.source, 8) : 0;
    if (carc_game_new(rules, &def, &run.game, NULL) == CARC_OK) {
        REQUIRE(carc_board_new(rules, &(carc_board_def){.size = sizeof(carc_board_def), .players = def.players},
                               &run.board, NULL) == CARC_OK);
        for (int i = 0; i < MOST_CALLS && (run.source.size > 0 || i < 8); i++)
            calls[pick(&run.source, COUNT_OF(calls))](&run);
        AUDIT(run.game, carc_game_playout(run.game, def.seed) == CARC_OK);
        audit_accounts(run.game);
    }
    carc_board_free(run.board);
    carc_game_free(run.game);
    carc_rules_free(rules);
}
