/* What a score event keeps, so that it can be shown after the pieces have gone. */
#include "game/engine.h"

static void log_scored_tile(void *context, int tile) {
    carc_game *game = context;
    square *added = lc_log_item(game, &game->log.squares, sizeof *added);
    if (added) *added = lc_square_of(&game->board, tile);
}

static bool log_witness(carc_game *game, piece stood) {
    witness *added = lc_log_item(game, &game->log.witnesses, sizeof *added);
    if (added)
        *added = (witness){lc_square_of(&game->board, stood.tile), stood.spot, stood.type, stood.owner,
                           stood.covers};
    return added;
}

static event *newest_event(carc_game *game) {
    return (event *)game->log.events.items + game->log.events.count - 1;
}

/* A site's pieces may stand on a mark of its own, as a prior does. */
static NEVER_INLINE bool stands_by(const board *table, const piece *figure, int feature) {
    return lc_feature_under(table, figure) == feature ||
           (figure->spot >= CARC_SPOT_MARK && figure->tile == lc_tile_of(table, feature) &&
            lc_is_site(table, feature) &&
            lc_segment_kind(table, feature)->symbols[figure->spot - CARC_SPOT_MARK]);
}

/* Which of 64 pieces from `first` on stand on a feature, a bit each. */
static uint64_t find_standing(const board *table, int first, int feature) {
    uint64_t found = 0;
    for (const piece *figure = table->pieces + lc_min(table->used.pieces, first + 64);
         figure > table->pieces + first;) {
        figure--;
        found = 2 * found + (UNLIKELY(figure->spot >= CARC_SPOT_TILE)
                                 ? stands_by(table, figure, feature)
                                 : lc_feature_at(table, figure->tile, figure->spot) == feature);
    }
    return found;
}

void lc_log_contenders(carc_game *game, int feature) {
    event *scored = newest_event(game);
    int strengths[CARC_MAX_PLAYERS];
    lc_weigh_feature(game, feature, strengths);
    for (int first = 0; first < game->board.used.pieces; first += 64)
        FOR_BITS(bit, find_standing(&game->board, first, feature)) {
            const piece *figure = &game->board.pieces[first + bit];
            scored->piece_count += log_witness(game, *figure);
            if (lc_is_follower(figure) && lc_feature_under(&game->board, figure) != feature)
                strengths[figure->owner] += lc_piece_types[figure->type].strength;
        }
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++)
        scored->strengths[seat] = (int16_t)(scored->strengths[seat] + strengths[seat]);
}

void lc_log_paying_city(carc_game *game, int city) {
    const board *table = &game->board;
    newest_event(game)->city_count +=
        log_witness(game, lc_piece(0, CARC_NONE, lc_tile_of(table, city), lc_index_of(table, city)));
}

void lc_log_score(carc_game *game, const score *value, int total) {
    event *scored = lc_new_event(game, CARC_EVENT_SCORE);
    if (!scored) return;
    scored->name = game->rules->categories[value->category];
    scored->category = (int8_t)value->category;
    scored->counter = (int8_t)value->counter;
    scored->players = (uint8_t)value->payees;
    scored->amount = total;
    scored->is_final = game->state.next_instruction > game->rules->phase_starts[PHASE_CLOSING];
    scored->first_line = (uint32_t)game->log.lines.count;
    scored->line_count = (uint8_t)value->line_count;
    for (int i = 0; i < value->line_count; i++) {
        score_line *added = lc_log_item(game, &game->log.lines, sizeof *added);
        if (added) *added = value->lines[i];
    }
    if (value->feature == NO_FEATURE) return;
    const board *table = &game->board;
    scored->terrain = (uint8_t)value->terrain;
    scored->at = lc_square_of(table, lc_tile_of(table, value->feature));
    scored->spot = (int8_t)lc_index_of(table, value->feature);
    scored->first_square = (uint32_t)game->log.squares.count;
    lc_each_tile(table, value->feature, log_scored_tile, game);
    scored->square_count = (uint16_t)(game->log.squares.count - scored->first_square);
    scored->is_unfinished = lc_terrains[lc_terrain_of(table, value->feature)].completion != NEVER_COMPLETE &&
                            !lc_is_complete(table, value->feature);
    scored->first_witness = (uint32_t)game->log.witnesses.count;
    const rule *base = &game->rules->active[0];
    if (!base->module->log_farm || !base->module->log_farm(game, base, value))
        lc_log_contenders(game, value->feature);
}
