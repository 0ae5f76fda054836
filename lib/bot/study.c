#include "bot/study.h"

#include "bot/choices.h"

#include <math.h>

enum { TRIAL_GAMES = 16, WATCHED_COUNTERS = 64 };

/* A turn with more decisions than this is taken to have no end. */
enum { DECISIONS_A_TURN = 64, DECISIONS_A_TILE = 4 };

/* Work is counted in tiles laid by playouts. */
enum { WORK_A_STEP = 1200, WORK_A_PREVIEWED_MOVE = 4 };

carc_status lc_study_open(study *trials, const carc_game *game, goal *aim, carc_error *error) {
    *aim = (goal){.players = carc_game_player_count(game), .direction = 1, .spread = 1};
    carc_game_def def = {.size = sizeof def, .players = aim->players, .flags = CARC_GAME_NO_HISTORY};
    for (int seat = 0; seat < aim->players; seat++)
        def.colors[seat] = carc_player_color(carc_game_player(game, seat));
    return carc_game_new(carc_game_rules(game), &def, &trials->trial, error);
}

void lc_study_close(study *trials) {
    carc_game_free(trials->trial);
    *trials = (study){0};
}

/* A counter that goes down is one that seats spend. */
static carc_status apply_and_watch_counters(carc_game *trial, carc_action action, goal *aim) {
    int seat = lc_active(trial), count = lc_min(trial->rules->counter_count, WATCHED_COUNTERS);
    int before[WATCHED_COUNTERS];
    for (int counter = 0; counter < count; counter++) before[counter] = lc_read_counter(trial, seat, counter);
    TRY(carc_game_apply(trial, action));
    for (int counter = 0; counter < count; counter++)
        if (lc_read_counter(trial, seat, counter) < before[counter]) aim->currencies |= BIT(counter);
    return CARC_OK;
}

/* Plays at random to the end, and stops a game whose turn goes on and on. */
static carc_status play_with_care(carc_game *trial, goal *aim) {
    int most_decisions = DECISIONS_A_TURN + DECISIONS_A_TILE * trial->rules->tiles->tile_count;
    uint64_t random = 0;
    for (int turn = CARC_NONE, decisions = 0; !carc_game_is_over(trial); decisions++) {
        if (lc_turn(trial)->number != turn) decisions = 0;
        turn = lc_turn(trial)->number;
        aim->has_endless_turns = decisions > most_decisions;
        if (aim->has_endless_turns) return carc_game_stop(trial);
        carc_action action = lc_pick_listed(trial, lc_pending(trial), lc_random(&random));
        TRY(lc_check_failure(trial, &trial->error));
        TRY(apply_and_watch_counters(trial, action, aim));
    }
    return CARC_OK;
}

static carc_status play_random_game(study *trials, goal *aim) {
    carc_game *trial = trials->trial;
    uint64_t seed = (uint64_t)trials->games;
    TRY(carc_game_restart(trial, seed));
    TRY(seed == 0 ? play_with_care(trial, aim) : carc_game_playout(trial, seed));
    trials->games++;
    const goal most_points = {.players = aim->players, .direction = 1};
    tally points = lc_points(trial), leads = lc_leads(&most_points, &points);
    trials->leads += leads.of[0];
    trials->squared_leads += leads.of[0] * leads.of[0];
    for (int seat = 0; seat < aim->players; seat++)
        if (carc_game_winners(trial) >> seat & 1) trials->winners_leads += leads.of[seat];
    float games = (float)trials->games, mean = trials->leads / games;
    aim->spread = sqrtf(fmaxf(1, trials->squared_leads / games - mean * mean));
    aim->direction = aim->players > 1 && trials->winners_leads < 0 ? -1 : 1;
    /* Where fewer points win, one more game finds the toll. */
    return trials->games == TRIAL_GAMES && aim->direction < 0 ? carc_game_restart(trial, 0) : CARC_OK;
}

/* Plays the first action of a decision. If that places a follower, it is compared with declining. */
static carc_status seek_toll(study *trials, goal *aim) {
    carc_game *trial = trials->trial;
    carc_action action = 0;
    carc_action_info info = {.size = sizeof info};
    if (carc_game_legal_actions(trial, &action, 1) == 0) return trial->error.status;
    carc_action_decode(carc_game_rules(trial), action, &info, NULL);
    if (info.type == CARC_ACTION_PLACE && carc_game_action_weight(trial, carc_action_pass())) {
        carc_preview placed = {.size = sizeof placed}, declined = placed;
        TRY(carc_game_preview(trial, action, &placed));
        TRY(carc_game_preview(trial, carc_action_pass(), &declined));
        if (placed.followers[info.seat] < declined.followers[info.seat]) {
            float cost = fmaxf(0, (float)(placed.projected[info.seat] - declined.projected[info.seat]));
            aim->toll = trials->has_toll ? fminf(aim->toll, cost) : cost;
            trials->has_toll = true;
        }
    }
    TRY(lc_check_failure(trial, &trial->error));
    return carc_game_apply(trial, action);
}

carc_status lc_study_step(study *trials, goal *aim, carc_error *error) {
    int tiles = carc_tileset_tile_count(carc_rules_tileset(carc_game_rules(trials->trial)));
    for (int work = 0; work < WORK_A_STEP && !lc_study_is_complete(trials);) {
        if (trials->games < TRIAL_GAMES) {
            TRY(lc_pass_on(trials->trial, play_random_game(trials, aim), error));
            work += tiles;
        } else {
            TRY(lc_pass_on(trials->trial, seek_toll(trials, aim), error));
            work += WORK_A_PREVIEWED_MOVE;
        }
        bool has_played_all = trials->games == TRIAL_GAMES && carc_game_is_over(trials->trial);
        if (has_played_all || aim->has_endless_turns) lc_study_close(trials);
    }
    return CARC_OK;
}
