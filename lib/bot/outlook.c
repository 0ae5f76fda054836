#include "bot/outlook.h"

#include "game/engine.h"

#include <math.h>

/* Tuned by self-play in the base game. */
static const float DRAWS_SPENT = 0.45F;   /* The share of a seat's draws that it can spare for one square. */
static const float SOON = 2.5F;           /* Draws. */
static const float LONG_GAME = 15;        /* With this many turns left, time is no limit. */
static const float GAP_DISCOUNT = 0.65F;  /* Rivals block squares, and tiles are wanted elsewhere. */
static const float REGION_GROWTH = 3.1F;  /* Points for each gap of a city that will be completed. */
static const float PATH_GROWTH = 0.65F;   /* The same for a road. */
static const float SITE_GROWTH = 0.42F;   /* Points for each gap around a cloister that will not be. */
static const float FIELD_GROWTH = 0.13F;  /* Points for each gap of a field. */
static const float FIELD_REGION = 3.3F;   /* Points for each city that a field may yet gain. */
static const float FIRST_FOLLOWER = 9.2F; /* Points for having one follower in supply. */
static const float NEXT_FOLLOWER = 0.75F; /* What each further one is worth against the one before. */

/* These are estimates. */
static const float SPARE_FOLLOWER = 1.15F; /* One that only some features take. */
static const float LAST_FOLLOWER = 2.25F;  /* It is worth this much more to a seat that has no other. */
static const float SPARE_SETTLER = 9; /* A figure that takes a feature for good, so it waits for a rich one. */
static const float COUNTER_WORTH = 0.5F; /* Points for each ware or the like that a feature pays in. */
static const float IN_CASH = 0.4F;       /* What one that can be spent adds to its final score, */
static const float SPENT_A_TURN = 3;     /* and how many a turn can use. */
static const float SPARE_TOKEN = 0.25F;
static const float HELPER_AT_WORK = 0.75F;
static const float STAKE_KEPT = 0.7F;     /* The share of what a helper has gathered that will be paid. */
static const float FIRST_WAITING = 2;     /* Points for a follower that waits. */
static const float NEXT_WAITING = 1.5F;   /* Each further one is worth this much less. */
static const float STILL_OF_USE = 0.7F;   /* How far a waiting follower counts as one in supply. */
static const float NEW_NEIGHBOUR = 3;     /* Points that a made feature gets from one that is not there yet. */
static const float NEIGHBOUR_SOON = 0.7F; /* The chance that some neighbour of it ends shortly. */

/* The chances that a feature is completed. */
typedef struct odds {
    float ever, soon;
} odds;

typedef struct guess {
    const land *view;
    const carc_game *game;
    scope_of_guess covers;
    float turns; /* Left for each seat. */
    float time;  /* 1 while time is no limit, and 0 at the end. */
    tally points;
    tally spares;    /* Points that fade as the turns run out. */
    tally supplies;  /* Ordinary followers in supply, */
    tally returning; /* and those that soon will be. */
    tally waiting;
    uint64_t counted[MOST_PLOTS / 64];
} guess;

static float least(float a, float b) { return a < b ? a : b; }
static float most(float a, float b) { return a > b ? a : b; }

static bool is_helper(int type) {
    return lc_has_trait(type, CARC_TRAIT_FIGURE) && !lc_has_trait(type, CARC_TRAIT_CLAIMS);
}

/* Points for having in supply a piece that is no ordinary follower. */
static float spare_worth(const guess *sums, int type, int seat) {
    if (lc_is_follower_type(type)) return SPARE_FOLLOWER + LAST_FOLLOWER / (1 + sums->supplies.of[seat]);
    if (lc_has_trait(type, CARC_TRAIT_CLAIMS)) return SPARE_SETTLER;
    return is_helper(type) ? 0 : SPARE_TOKEN;
}

/* The chance of drawing one of so many tiles in so many draws. */
static float chance_to_draw(const guess *sums, int tiles, float draws) {
    float missed = 1, factor = most(0, 1 - draws / most(1, (float)sums->view->stock->tiles_left));
    for (; tiles > 0; tiles /= 2) {
        if (tiles % 2) missed *= factor;
        factor *= factor;
    }
    return 1 - missed;
}

static odds odds_to_complete(const guess *sums, const plot *open) {
    /* A tile that fits a gap in a city or road often leaves a new gap. */
    static const odds CLOSES_GROUND = {0.6F, 0.3F};
    static const odds CLOSES[FAMILY_COUNT] = {
        [FAMILY_REGION] = {0.85F, 0.65F}, [FAMILY_PATH] = {0.9F, 0.6F}, [FAMILY_SITE] = {0.98F, 0.9F}};
    if (open->family == FAMILY_FIELD || open->gap_count > MOST_GAPS) return (odds){0, 0};
    const odds *closes = open->is_ground ? &CLOSES_GROUND : &CLOSES[open->family];
    odds all = {1, 1};
    float draws = sums->turns * DRAWS_SPENT;
    for (const gap *next = open->gaps; next < open->gaps + open->gap_count; next++) {
        float soon = chance_to_draw(sums, next->fitting, least(SOON, draws / 2));
        all.ever *= chance_to_draw(sums, next->fitting, draws) * closes->ever * GAP_DISCOUNT *
                    (1 - (1 - closes->soon) * (1 - soon));
        all.soon *= soon * closes->soon;
    }
    return all;
}

static float chance_to_end_soon(const guess *sums, const plot *open) {
    const odds end = odds_to_complete(sums, open);
    return end.soon + (end.ever - end.soon) * sums->time / 2;
}

static float promise_of_field(const guess *sums, const plot *field) {
    const land *view = sums->view;
    /* Whole numbers add up alike in any order. */
    int coming = 0;
    for (const plot *other = view->plots; field->open_regions && other < view->plots + view->plot_count;
         other++)
        if (lc_is_beside(view, field, other)) coming += (int)(CERTAIN * odds_to_complete(sums, other).ever);
    return FIELD_REGION * (float)coming / CERTAIN +
           FIELD_GROWTH * sums->time * least(12, (float)field->gap_count);
}

/* The points that a feature is likely to add for its owners. */
static float promise_of(const guess *sums, const plot *open) {
    if (open->family == FAMILY_FIELD) return promise_of_field(sums, open);
    float gaps = (float)open->gap_count, ever = odds_to_complete(sums, open).ever;
    float gain = ever * (float)(open->full_value - open->value);
    if (open->family != FAMILY_SITE)
        return gain +
               ever * gaps * (open->family == FAMILY_REGION && !open->is_ground ? REGION_GROWTH : PATH_GROWTH);
    int fillable = 0;
    for (int i = 0; i < open->gap_count; i++) fillable += open->gaps[i].fitting > 0;
    return gain + (1 - ever) * SITE_GROWTH * least(1, sums->turns / 8) * (float)fillable;
}

/* A feature that a piece has made has no value of its own. It takes that of one which touches all its tiles. */
static float promise_of_neighbours(const guess *sums, const piece *figure) {
    const board *table = &sums->game->board;
    float unknown = NEW_NEIGHBOUR * sums->time, best = unknown;
    FOR_TILES_AROUND(tile, table, figure->tile) {
        bool touches_all = true;
        FOR_SEGMENTS(id, table, lc_feature_under(table, figure))
            touches_all &= lc_is_near(lc_square_of(table, lc_tile_of(table, id)), lc_square_of(table, tile));
        for (int index = 0; touches_all && index < lc_kind_of(table, tile)->segment_count; index++) {
            const plot *open = lc_plot_of(sums->view, lc_feature_at(table, tile, index));
            if (!open || open->family == FAMILY_FIELD) continue;
            float soon = chance_to_end_soon(sums, open);
            best = most(best, soon * ((float)open->value + promise_of(sums, open)) + (1 - soon) * unknown);
        }
    }
    return best;
}

static void weigh_claim(guess *sums, const piece *figure, int feature) {
    const board *table = &sums->game->board;
    bool is_ordinary = lc_has_trait(figure->type, CARC_TRAIT_ORDINARY);
    bool is_made = lc_terrain_of(table, feature) != lc_segment_kind(table, feature)->terrain;
    const plot *held = lc_plot_of(sums->view, feature);
    if (!is_made && (!held || (is_ordinary && sums->covers != GUESS_ALL_CLAIMS))) return;
    float soon = is_made ? NEIGHBOUR_SOON : chance_to_end_soon(sums, held);
    if (is_ordinary)
        sums->returning.of[figure->owner] += soon;
    else
        sums->spares.of[figure->owner] += soon * spare_worth(sums, figure->type, figure->owner);
    if (is_made) {
        sums->points.of[figure->owner] += promise_of_neighbours(sums, figure);
        /* The network does not see this follower come back. */
        if (sums->covers == GUESS_NO_FEATURES) sums->spares.of[figure->owner] += soon * SPARE_FOLLOWER;
        return;
    }
    if (sums->covers == GUESS_NO_FEATURES) return;
    ptrdiff_t index = held - sums->view->plots;
    if (sums->counted[index / 64] >> index % 64 & 1) return;
    sums->counted[index / 64] |= BIT(index % 64);
    float points = promise_of(sums, held) * (held->pays_counter ? COUNTER_WORTH : 1);
    FOR_BITS(seat, held->owners | held->settlers) sums->points.of[seat] += points;
}

/* A follower in a refuge waits to go somewhere else, and cannot while a neutral piece shares its spot. */
static void weigh_waiting(guess *sums, const piece *figure) {
    sums->spares.of[figure->owner] -= NEXT_WAITING * sums->waiting.of[figure->owner]++;
    FOR_PIECES(other, &sums->game->board)
        if (other->owner == CARC_NONE && other->spot == figure->spot && other->tile == figure->tile) return;
    sums->spares.of[figure->owner] += FIRST_WAITING;
    if (lc_has_trait(figure->type, CARC_TRAIT_ORDINARY)) sums->returning.of[figure->owner] += STILL_OF_USE;
}

/* What helpers gather shows as numbered items of their owners, and in no score until it is paid. */
static void weigh_stakes(guess *sums) {
    for (int i = carc_game_item_count(sums->game); i-- > 0;) {
        const carc_item item = lc_search_items(sums->game, i, NO_SQUARE).found;
        if (item.owner != CARC_NONE) sums->spares.of[item.owner] += STAKE_KEPT * (float)item.value;
    }
}

static void weigh_pieces(guess *sums) {
    const carc_game *game = sums->game;
    piece_set types = game->rules->piece_types | game->rules->follower_types;
    FOR_BITS(type, types)
        FOR_SEATS(seat, game)
            if (lc_has_trait(type, CARC_TRAIT_ORDINARY))
                sums->supplies.of[seat] += (float)lc_supply(game, seat, type);
    FOR_BITS(type, types)
        FOR_SEATS(seat, game)
            if (!lc_has_trait(type, CARC_TRAIT_ORDINARY))
                sums->spares.of[seat] += (float)lc_supply(game, seat, type) * spare_worth(sums, type, seat);
    bool has_helpers = false;
    FOR_PIECES(figure, &game->board) {
        if (figure->owner == CARC_NONE) continue;
        int feature = lc_feature_under(&game->board, figure);
        has_helpers |= is_helper(figure->type);
        if (is_helper(figure->type))
            sums->spares.of[figure->owner] += HELPER_AT_WORK;
        else if (lc_is_follower(figure) && lc_is_in_refuge(figure))
            weigh_waiting(sums, figure);
        else if (feature != NO_FEATURE && lc_has_trait(figure->type, CARC_TRAIT_CLAIMS))
            weigh_claim(sums, figure, feature);
    }
    if (has_helpers) weigh_stakes(sums);
}

/* Each further follower is worth less. */
static float worth_of_followers(float followers) {
    float worth = 0, next = FIRST_FOLLOWER;
    for (int whole = 0; (float)whole < followers; whole++) {
        worth += next * least(1, followers - (float)whole);
        next *= NEXT_FOLLOWER;
    }
    return worth;
}

static float worth_of_cash(const guess *sums, const goal *aim, int seat) {
    int cash = 0;
    FOR_BITS(counter, aim->currencies) cash += lc_read_counter(sums->game, seat, counter);
    return IN_CASH * least((float)cash, SPENT_A_TURN * sums->turns);
}

tally lc_promise(const land *view, const goal *aim, const carc_game *game, scope_of_guess covers) {
    bool is_plain = (game->rules->piece_types | game->rules->follower_types) == BIT(CARC_PIECE_FOLLOWER);
    if (is_plain && covers == GUESS_NO_FEATURES) return (tally){{0}};
    guess sums = {.view = view, .game = game, .covers = covers};
    sums.turns = (float)view->stock->tiles_left / (float)aim->players;
    sums.time = least(1, sums.turns / LONG_GAME);
    weigh_pieces(&sums);
    for (int seat = 0; seat < aim->players; seat++) {
        float followers = least(sums.supplies.of[seat] + sums.returning.of[seat], sums.turns);
        if (covers == GUESS_ALL_CLAIMS) sums.spares.of[seat] += worth_of_followers(followers);
        if (covers == GUESS_ALL_CLAIMS) sums.points.of[seat] += worth_of_cash(&sums, aim, seat);
        /* Where points are bad, rivals will place a seat's followers for as long as there is time. */
        sums.points.of[seat] += aim->direction < 0 ? aim->toll * least(sums.supplies.of[seat], sums.turns)
                                                   : sums.spares.of[seat] * sqrtf(sums.time);
    }
    return sums.points;
}
