/* Running the program from decision to decision. Modules need nothing from here. */
#ifndef LC_ENGINE_H
#define LC_ENGINE_H

#include "game/game.h"

/* A new item at the end of one of the game's logs; NULL if there is no memory. */
static inline void *lc_log_item(carc_game *game, vector *list, size_t item_size) {
    if (UNLIKELY(list->count == list->capacity) && !lc_grow_log(game, list, item_size)) return NULL;
    return (char *)list->items + list->count++ * item_size;
}

/* A new event to fill, or NULL if the game keeps none. */
static inline event *lc_event(carc_game *game, int type) {
    return game->keeps_events ? lc_new_event(game, type) : NULL;
}

static inline void lc_record(carc_game *game, entry_type type, uint64_t value) {
    entry *added = game->keeps_history ? lc_log_item(game, &game->log.history, sizeof *added) : NULL;
    if (added) *added = (entry){value, type};
}

static inline uint64_t lc_next_chance(const carc_game *game) {
    return lc_mix(game->state.random + RANDOM_STEP);
}

/* A draw uses up one number whoever makes it, so a replay leaves the generator where it was. */
static inline void lc_spend_chance(carc_game *game, carc_action outcome) {
    lc_record(game, ENTRY_CHANCE, outcome);
    game->state.random += RANDOM_STEP;
}

/* Draws the turn's tile from the bag, unless one is drawn. A seeded draw, the commonest step of all, is made
 * without a frame. */
void lc_draw_turn_tile(carc_game *game, const rule *self);
/* Asks the active seat where the tile goes. */
void lc_ask_tile(carc_game *game, const rule *self);
/* Asks the active seat for its figure action, if it can have one. */
void lc_ask_own_figure(carc_game *game, const rule *self);
/* As lc_open_spots, for a seat's own plain follower on the new tile. */
uint64_t lc_plain_spots(const carc_game *game, int seat, int slot, unsigned deeds);

static inline const entry *lc_history(const carc_game *game) { return game->log.history.items; }
static inline const frame *lc_pending(const carc_game *game) { return &game->stack[game->state.depth - 1]; }

/* Runs until a decision needs the caller, or the game ends. */
void lc_run(carc_game *game);
/* Runs to the end, choosing uniformly with the generator `choices`. */
void lc_run_at_random(carc_game *game, uint64_t choices);
/* Does a legal action of the pending decision and records it. */
void lc_perform(carc_game *game, carc_action action);
/* Lists a decision's actions, the pass included. */
void lc_list(const carc_game *game, const frame *at, sink *out);
bool lc_lists_any(const carc_game *game, const frame *at);
/* A uniform choice among them, or NO_ACTION. */
carc_action lc_pick_listed(const carc_game *game, const frame *at, uint64_t random);
bool lc_is_legal(const carc_game *game, carc_action action);
/* Names why an action is not legal. */
carc_status lc_refuse_action(const carc_game *game, carc_action action, carc_error *error);
static inline carc_status lc_check(const carc_game *game, carc_action action, carc_error *error) {
    return lc_is_legal(game, action) ? CARC_OK : lc_refuse_action(game, action, error);
}

/* A game with no position yet, or NULL. */
carc_game *lc_game_allocate(const carc_rules *rules, bool is_board_alone);
void lc_game_release(carc_game *game);
/* A game with its seats and flags, before set-up. */
carc_status lc_game_create(const carc_rules *rules, const carc_game_def *def, bool is_board_alone,
                           carc_game **game, carc_error *error);
/* Runs PHASE_EQUIP alone. */
void lc_equip(carc_game *game);
/* Whether a type of piece can stand on a spot of a tile, whatever else is on its feature. */
bool lc_has_spot(const carc_game *game, int tile, int type, int spot);
/* Runs a new game to its next decision and hands it over, or frees it. */
carc_status lc_hand_over(carc_game *made, carc_game **game, carc_error *error);
/* Goes back to its origin or to before set-up, with the game's seed. The history is left alone. */
void lc_reset(carc_game *game);
void lc_copy_position(carc_game *target, const carc_game *source);
/* A copy that keeps no log and draws nothing by itself, or NULL. */
carc_game *lc_scratch_copy(const carc_game *game);

/* Begins a change, or refuses it if the game cannot be changed now. */
carc_status lc_check_mutable(carc_game *game);
/* Refuses to copy a game for the host while a hook runs, since the engine is then in the middle of a step. */
carc_status lc_check_settled(const carc_game *game, carc_error *error);
/* For a game with `has_lost_entry`: reports the cause, and clears it. */
carc_status lc_take_failure(const carc_game *game, carc_error *error);
static inline carc_status lc_check_failure(const carc_game *game, carc_error *error) {
    return UNLIKELY(game->has_lost_entry) ? lc_take_failure(game, error) : CARC_OK;
}
/* Does and records one history entry, then runs on. It must be valid. */
void lc_enter(carc_game *game, entry next);
/* Makes the game what the first `count` entries of its history give. It allocates nothing. */
void lc_replay(carc_game *game, size_t count);

typedef struct checkpoint {
    size_t history;
    size_t events;
} checkpoint;

static inline checkpoint lc_checkpoint(const carc_game *game) {
    return (checkpoint){game->log.history.count, game->log.events.count};
}
/* Whether the record is short enough to save. The history must not be empty. */
bool lc_record_fits(carc_game *game);
/* Ends a change: rolls it back if a log could not grow or the game could not be saved, and else calls the
 * callbacks. */
carc_status lc_commit(carc_game *game, checkpoint before);

static inline uint64_t lc_seed_state(uint64_t seed) { return lc_mix(seed + RANDOM_STEP); }

/* Gives the tiles hidden from a viewer the kinds of the ENTRY_DEALT entries that end `entries`. */
void lc_redeal_from_history(carc_game *game, int viewer, const entry *entries, size_t count);
/* Says whether those entries are a deal of the tiles that the viewer has not seen. */
bool lc_is_valid_redeal(const carc_game *game, int viewer, const entry *entries, size_t count);
carc_status lc_check_viewer(const carc_game *game, int viewer);
/* The public, for a value that is no viewer. */
static inline int lc_known_viewer(const carc_game *game, int viewer) {
    return viewer == CARC_VIEW_ALL || lc_is_seat(game, viewer) ? viewer : CARC_VIEW_PUBLIC;
}
/* Counts the items and finds the one with an index or on a square. */
item_sink lc_search_items(const carc_game *game, int index, square at);

#endif
