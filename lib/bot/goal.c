#include "bot/goal.h"

#include "support/error.h"

#include <math.h>

enum { TRIAL_GAMES = 16 };

/* What winning adds to a lead, and losing takes from it, in spreads. */
static const float WIN_BONUS = 0.3F;

tally lc_points(const carc_game *game) {
    int32_t scores[CARC_MAX_PLAYERS] = {0};
    carc_game_scores(game, scores, CARC_MAX_PLAYERS);
    tally points;
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) points.of[seat] = (float)scores[seat];
    return points;
}

tally lc_leads(const goal *aim, const tally *points) {
    tally leads = {{0}};
    for (int seat = 0; seat < aim->players; seat++) {
        float best = -INFINITY, sum = 0;
        for (int other = 0; other < aim->players; other++) {
            if (other == seat) continue;
            float theirs = aim->direction * points->of[other];
            best = theirs > best ? theirs : best;
            sum += theirs;
        }
        /* The leader matters most, but any of the others may yet become the leader. */
        float rival = aim->players > 1 ? (best + sum / (float)(aim->players - 1)) / 2 : 0;
        leads.of[seat] = aim->direction * points->of[seat] - rival;
    }
    return leads;
}

tally lc_result(const goal *aim, const carc_game *game) {
    tally points = lc_points(game), result = lc_leads(aim, &points);
    uint32_t winners = carc_game_winners(game), everyone = (1U << aim->players) - 1;
    if (winners == 0 || (winners == everyone && aim->players > 1)) return result;
    for (int seat = 0; seat < aim->players; seat++)
        result.of[seat] += (winners >> seat & 1 ? WIN_BONUS : -WIN_BONUS) * aim->spread;
    return result;
}

/* Plays the first action of each decision, and compares each placing with declining it. */
static carc_status find_toll(carc_game *trial, float *toll) {
    bool is_first = true;
    for (carc_game_restart(trial, 0); !carc_game_is_over(trial);) {
        carc_action action = 0;
        carc_action_info info = {.size = sizeof info};
        carc_game_legal_actions(trial, &action, 1);
        carc_action_decode(carc_game_rules(trial), action, &info, NULL);
        if (info.type == CARC_ACTION_PLACE && info.piece == CARC_PIECE_FOLLOWER &&
            carc_game_action_weight(trial, carc_action_pass())) {
            carc_preview placed = {.size = sizeof placed}, declined = placed;
            TRY(carc_game_preview(trial, action, &placed));
            TRY(carc_game_preview(trial, carc_action_pass(), &declined));
            if (placed.followers[info.seat] < declined.followers[info.seat]) {
                float cost = fmaxf(0, (float)(placed.projected[info.seat] - declined.projected[info.seat]));
                *toll = is_first ? cost : fminf(*toll, cost);
                is_first = false;
            }
        }
        carc_game_apply(trial, action);
    }
    return CARC_OK;
}

carc_status lc_find_goal(const carc_game *game, goal *found, carc_error *error) {
    goal aim = {.players = carc_game_player_count(game), .direction = 1};
    carc_game_def def = {.size = sizeof def, .players = aim.players, .flags = CARC_GAME_NO_HISTORY};
    for (int seat = 0; seat < aim.players; seat++)
        def.colors[seat] = carc_player_color(carc_game_player(game, seat));
    carc_game *trial = NULL;
    TRY(carc_game_new(carc_game_rules(game), &def, &trial, error));
    float sum = 0, squares = 0, winners_leads = 0;
    for (uint64_t seed = 0; seed < TRIAL_GAMES; seed++) {
        carc_game_restart(trial, seed);
        carc_game_playout(trial, seed);
        tally points = lc_points(trial), leads = lc_leads(&aim, &points);
        sum += leads.of[0];
        squares += leads.of[0] * leads.of[0];
        for (int seat = 0; seat < aim.players; seat++)
            if (carc_game_winners(trial) >> seat & 1) winners_leads += leads.of[seat];
    }
    float mean = sum / TRIAL_GAMES;
    aim.spread = sqrtf(fmaxf(1, squares / TRIAL_GAMES - mean * mean));
    if (aim.players > 1 && winners_leads < 0) aim.direction = -1;
    carc_status status = aim.direction < 0 ? find_toll(trial, &aim.toll) : CARC_OK;
    carc_game_free(trial);
    *found = aim;
    return status == CARC_OK ? CARC_OK : lc_fail_memory(error);
}
