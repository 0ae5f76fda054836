/* The pending decision's arguments, as each seat sees them. */
#include "support/random.h"
#include "train/encoder.h"
#include "unit/train/arrays.h"

enum { PLAYERS = 3, MOST_GAMES = 200 };

typedef struct sought {
    const char *rules;
    const char *step;
    int argument;
    int by_viewer[PLAYERS]; /* What it holds at the first such decision where seat 0 sees the first of these. */
} sought;

static int argument_seen(const carc_encoder *encoder, const carc_game *game, int viewer, int argument) {
    float *values = observe(encoder, game, viewer, 0, CARC_PART_STATE);
    int seen = (int)values[group_named(encoder, CARC_PART_STATE, "arguments").first + argument];
    free(values);
    return seen;
}

static bool play_until(carc_game *game, const sought *decision, uint64_t seed) {
    for (carc_game_restart(game, seed); !carc_game_is_over(game);) {
        const frame *at = lc_pending(game);
        if (strcmp(game->rules->steps[at->step].step->name, decision->step) == 0 &&
            at->args[decision->argument] == decision->by_viewer[0])
            return true;
        assert_int(carc_game_apply(game, lc_pick_listed(game, at, lc_random(&seed))), CARC_OK);
    }
    return false;
}

Test(arguments, count_seats_from_the_viewer) {
    /* Seat 1 is 1 for seat 0, 0 for itself, and 2 for seat 2. */
#define SEAT_ONE \
    { 1, 0, 2 }
#define SET_OF_SEAT_ONE \
    { 2, 1, 4 }
    static const sought decisions[] = {
        {"classic", "figure", 1, SET_OF_SEAT_ONE},
        {"phantom", "phantom", 1, SET_OF_SEAT_ONE},
        {"rush", "rush", 1, SET_OF_SEAT_ONE},
        {"princess-dragon princess-dragon.princess=must", "princess", 1, SET_OF_SEAT_ONE},
        {"count-rules count-rules.count-end=all-quarters classic.followers=30", "last-redeploy", 0,
         SET_OF_SEAT_ONE},
        {"flier", "die", 1, SEAT_ONE},
        {"flier", "landing", 1, SEAT_ONE},
        {"flier", "landing", 2, SEAT_ONE},
        {"hills-sheep", "sheep", 0, SEAT_ONE},
        {"convents", "second-monk", 2, SEAT_ONE},
        {"tower inns-cathedrals abbey-mayor tower.exchange=choose tower.ransom=off", "exchange", 0, SEAT_ONE},
        {"tiles-in-hand", "draw", 1, {ZONE_HAND + 1, ZONE_HAND, ZONE_HAND + 2}},
        {"tiles-in-hand", "draw", 2, SET_OF_SEAT_ONE},
        /* What is no seat stays. */
        {"classic", "draw", 1, {ZONE_DRAWN, ZONE_DRAWN, ZONE_DRAWN}},
        {"classic", "draw", 2, {SEEN_BY_ALL, SEEN_BY_ALL, SEEN_BY_ALL}},
        {"princess-dragon", "dragon", 0, {1, 1, 1}},
    };
    for (const sought *decision = decisions; decision < decisions + COUNT_OF(decisions); decision++) {
        carc_game *game = new_table(decision->rules, PLAYERS);
        carc_encoder *encoder = new_encoder(game, 0);
        uint64_t seed = 0;
        while (!play_until(game, decision, seed)) cr_assert(++seed < MOST_GAMES, "no %s", decision->step);
        for (int viewer = 0; viewer < PLAYERS; viewer++)
            cr_assert(argument_seen(encoder, game, viewer, decision->argument) == decision->by_viewer[viewer],
                      "argument %d of %s, for seat %d", decision->argument, decision->step, viewer);
        carc_encoder_free(encoder);
    }
}
