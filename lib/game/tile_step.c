/* The decision of where the turn's tile goes, and what happens when none fits. */
#include "game/deciding.h"
#include "game/saying.h"
#include "support/fast_bits.h"

int lc_playable_zone(const carc_game *game) {
    const tile_source *source = game->rules->source;
    if (game->state.drawn != NO_KIND) return ZONE_DRAWN;
    return source && source->zone != CARC_ZONE_BAG ? lc_zone_of(source->zone, lc_active(game)) : NO_ZONE;
}

static ALWAYS_INLINE void find_fitting(const carc_game *game, int kind, bool is_face_down, placements *found) {
    lc_find_placements(&game->board, is_face_down ? game->rules->back_kind : kind, found);
    found->stock_kind = kind;
    found->is_face_down = is_face_down;
}

static void widen(const carc_game *game, placements *found) {
    FOR_HOOK(user, game->rules, widen_placements) user->module->widen_placements(game, user, found);
}

static NEVER_INLINE void widen_and_filter(const carc_game *game, placements *found) {
    widen(game, found);
    FOR_HOOK(user, game->rules, filter_placements) user->module->filter_placements(game, user, found);
}

static ALWAYS_INLINE void find_legal(const carc_game *game, int kind, bool is_face_down, placements *found) {
    find_fitting(game, kind, is_face_down, found);
    if (UNLIKELY(game->rules->hooks.widen_placements || game->rules->hooks.filter_placements))
        widen_and_filter(game, found);
}

NEVER_INLINE void lc_legal_placements(const carc_game *game, int kind, bool is_face_down, placements *found) {
    find_legal(game, kind, is_face_down, found);
}

enum { ROW_PLACEMENTS = 4 * 64 };

/* Writes a row's placements, at most ROW_PLACEMENTS, and returns their end. */
static NEVER_INLINE carc_action *write_row(const slot *slots, const uint64_t *by_rotation, carc_action base,
                                           carc_action *next) {
    for (int rotation = 0; rotation < 4; rotation++, base += lc_action(0, NO_SQUARE, 0, 1, 0))
        for (uint64_t rest = by_rotation[rotation]; rest; rest &= rest - 1)
            *next++ = base | lc_action(0, slots[(unsigned)lc_lowest_bit(rest)].at, 0, 0, 0);
    return next;
}

static NEVER_INLINE void offer_row(const slot *slots, const uint64_t *by_rotation, carc_action base,
                                   sink *out) {
    carc_action buffer[ROW_PLACEMENTS], *end = write_row(slots, by_rotation, base, buffer);
    for (const carc_action *next = buffer; next < end; next++) lc_offer(out, *next);
}

static ALWAYS_INLINE void offer_placements(const board *table, const placements *found, int type, int kind,
                                           sink *out) {
    carc_action base = lc_action(type, NO_SQUARE, kind, found->is_face_down ? FACE_DOWN : 0, 0);
    for (int row = 0; row < found->rows; row++) {
        const slot *slots = &table->slots[(ptrdiff_t)64 * row];
        if (lc_only_stores(out, ROW_PLACEMENTS))
            out->count =
                (size_t)(write_row(slots, found->slots[row], base, out->stored + out->count) - out->stored);
        else
            offer_row(slots, found->slots[row], base, out);
    }
}

NEVER_INLINE void lc_offer_placements(const board *table, const placements *found, int type, int kind,
                                      sink *out) {
    offer_placements(table, found, type, kind, out);
}

void lc_offer_lays(const carc_game *game, int kind, sink *out) {
    placements found;
    find_legal(game, kind, false, &found);
    offer_placements(&game->board, &found, CARC_ACTION_LAY, kind, out);
    if (game->rules->back_kind == CARC_NONE) return;
    lc_legal_placements(game, kind, true, &found);
    lc_offer_placements(&game->board, &found, CARC_ACTION_LAY, kind, out);
}

static NEVER_INLINE carc_status explain_lay(const carc_game *game, carc_action lay, carc_error *error) {
    const carc_rules *rules = game->rules;
    bool is_face_down = lc_action_is_face_down(lay);
    if (is_face_down && rules->back_kind == CARC_NONE)
        return REFUSE(error, CARC_REFUSAL_NOT_OFFERED, "no-face-down", "these rules lay no tile face down", 0);
    int kind = is_face_down ? rules->back_kind : lc_action_value(lay);
    square at = lc_action_square(lay);
    placements found;
    find_fitting(game, lc_action_value(lay), is_face_down, &found);
    widen(game, &found);
    int index = lc_slot_at(&game->board, at),
        rotation = lc_action_rotation(lay) % lc_kind(game, kind)->rotations;
    if (index == CARC_NONE || !lc_has_placement(&found, index, rotation))
        return lc_check_square(&game->board, kind, at, lc_action_rotation(lay), true, error);
    FOR_HOOK(user, rules, filter_placements) {
        user->module->filter_placements(game, user, &found);
        if (!lc_has_placement(&found, index, rotation))
            return lc_forbid(error, user, "placement", user->module->placement_rule,
                             &(facts){.at = at, .tile = kind});
    }
    return CARC_OK;
}

/* A lay for which this is false may be legal all the same. */
static ALWAYS_INLINE bool is_plainly_legal(const carc_game *game, carc_action lay) {
    int index = lc_slot_at(&game->board, lc_action_square(lay));
    return index != CARC_NONE && !game->rules->hooks.filter_placements && !lc_action_is_face_down(lay) &&
           lc_fits_slot(&game->board, lc_action_value(lay), index, lc_action_rotation(lay));
}

carc_status lc_check_lay(const carc_game *game, carc_action lay, carc_error *error) {
    return is_plainly_legal(game, lay) ? CARC_OK : explain_lay(game, lay, error);
}

static inline bool has_module_actions(const carc_rules *rules) {
    return rules->hooks.tile_moves || rules->hooks.tile_extras;
}

static void offer_module_actions(const carc_game *game, bool has_lays, sink *out) {
    size_t before = out->count;
    FOR_HOOK(user, game->rules, tile_moves) user->module->tile_moves(game, user, out);
    if (!has_lays && out->count == before) return;
    FOR_HOOK(user, game->rules, tile_extras) user->module->tile_extras(game, user, out);
}

static void list_tile_actions(const carc_game *game, const rule *self, const frame *at, sink *out) {
    size_t before = out->count;
    if (game->state.drawn != NO_KIND) {
        lc_offer_lays(game, game->state.drawn, out);
    } else {
        kind_set kinds;
        lc_zone_kinds(game, lc_playable_zone(game), &kinds);
        FOR_KINDS(kind, &kinds) lc_offer_lays(game, kind, out);
    }
    if (has_module_actions(game->rules)) offer_module_actions(game, out->count > before, out);
}

static carc_status explain_tile_action(const carc_game *game, const rule *self, const frame *at,
                                       carc_action action, carc_error *error) {
    if (lc_action_type(action) != CARC_ACTION_LAY) return CARC_OK;
    int kind = lc_action_value(action);
    if (kind != game->state.drawn && lc_zone_count(game, lc_playable_zone(game), kind) == 0)
        return REFUSE(error, CARC_REFUSAL_TILE_UNAVAILABLE, "tile-not-held", "you have no such tile to lay", 0);
    return lc_check_lay(game, action, error);
}

static NEVER_INLINE bool offers_tile_action(const carc_game *game, const rule *self, const frame *at,
                                            carc_action action) {
    if (lc_action_type(action) == CARC_ACTION_LAY)
        return explain_tile_action(game, self, at, action, NULL) == CARC_OK;
    sink search = {.wanted = action};
    list_tile_actions(game, self, at, &search);
    return search.has_wanted;
}

static bool allows_tile_action(const carc_game *game, const rule *self, const frame *at, carc_action action) {
    return (lc_action_type(action) == CARC_ACTION_LAY && lc_action_value(action) == game->state.drawn &&
            is_plainly_legal(game, action)) ||
           offers_tile_action(game, self, at, action);
}

/* Placements with the rank in a listing at which each of their bitsets starts. */
typedef struct ranked_placements {
    placements found;
    int starts[4 * MAX_ROWS + 1];
} ranked_placements;

/* Returns how many there are. */
static ALWAYS_INLINE int rank_placements(const carc_game *game, int kind, bool is_face_down,
                                         ranked_placements *ranked, int (*count_bits)(uint64_t)) {
    find_legal(game, kind, is_face_down, &ranked->found);
    int *start = ranked->starts, total = *start = 0;
    for (int rotation = 0; rotation < 4; rotation++)
        *++start = total += count_bits(ranked->found.slots[0][rotation]);
    for (int row = 1; UNLIKELY(row < ranked->found.rows); row++)
        for (int rotation = 0; rotation < 4; rotation++)
            *++start = total += count_bits(ranked->found.slots[row][rotation]);
    return total;
}

static ALWAYS_INLINE carc_action select_placement(const board *table, const ranked_placements *ranked, int rank,
                                                  int (*select_bit)(uint64_t, int)) {
    const placements *found = &ranked->found;
    const int *starts = ranked->starts;
    int row = 0;
    for (; UNLIKELY(rank >= starts[4]); starts += 4) row++;
    int rotation = (rank >= starts[1]) + (rank >= starts[2]) + (rank >= starts[3]);
    int index = 64 * row + select_bit(found->slots[row][rotation], rank - starts[rotation]);
    return lc_action(CARC_ACTION_LAY, table->slots[index].at, found->stock_kind,
                     rotation | (found->is_face_down ? FACE_DOWN : 0), 0);
}

/* Chooses among so many lays and the modules' actions. Returns a lay's rank, or CARC_NONE and sets `*other`. */
static NEVER_INLINE int rank_beside_modules(const carc_game *game, int lays, uint64_t random,
                                            carc_action *other) {
    sink others = {.stored = other};
    offer_module_actions(game, lays > 0, &others);
    int rank = lc_scale(random, lays + (int)others.count);
    if (rank < lays) return rank;
    *other = NO_ACTION;
    others = (sink){.stored = other, .skip = (size_t)(rank - lays), .capacity = 1};
    offer_module_actions(game, lays > 0, &others);
    return CARC_NONE;
}

/* For a choice among several kinds or faces. */
static NEVER_INLINE carc_action pick_among_kinds(const carc_game *game, uint64_t random) {
    enum { MOST_GROUPS = 256 };
    struct {
        uint16_t kind;
        bool is_face_down;
        int start;
    } groups[MOST_GROUPS], *group = groups;
    if (2 * lc_zone_size(game, lc_playable_zone(game)) > MOST_GROUPS)
        return lc_pick_listed(game, lc_pending(game), random);
    ranked_placements ranked;
    kind_set kinds;
    int lays = 0;
    lc_zone_kinds(game, lc_playable_zone(game), &kinds);
    FOR_KINDS(kind, &kinds) {
        for (int face = 0; face <= (game->rules->back_kind != CARC_NONE); face++, group++) {
            group->kind = (uint16_t)kind;
            group->is_face_down = face;
            group->start = lays;
            lays += rank_placements(game, kind, face, &ranked, lc_count_bits);
        }
    }
    carc_action other;
    int rank = rank_beside_modules(game, lays, random, &other);
    if (rank == CARC_NONE) return other;
    const void *last = --group;
    while (group->start > rank) group--;
    if (group != last) rank_placements(game, group->kind, group->is_face_down, &ranked, lc_count_bits);
    return select_placement(&game->board, &ranked, rank - group->start, lc_select_bit);
}

static ALWAYS_INLINE carc_action pick_drawn(const carc_game *game, uint64_t random, int (*count_bits)(uint64_t),
                                            int (*select_bit)(uint64_t, int)) {
    ranked_placements ranked;
    int total = rank_placements(game, game->state.drawn, false, &ranked, count_bits);
    int rank = lc_scale(random, total);
    if (UNLIKELY(total == 0 || has_module_actions(game->rules))) {
        carc_action other;
        rank = rank_beside_modules(game, total, random, &other);
        if (rank == CARC_NONE) return other;
    }
    return select_placement(&game->board, &ranked, rank, select_bit);
}

FAST_BITS static carc_action pick_drawn_fast(const carc_game *game, uint64_t random) {
    return pick_drawn(game, random, lc_fast_count_bits, lc_fast_select_bit);
}

static NEVER_INLINE carc_action pick_drawn_portably(const carc_game *game, uint64_t random) {
    return pick_drawn(game, random, lc_count_bits, lc_select_bit);
}

static inline carc_action pick_tile_action(const carc_game *game, const rule *self, const frame *at,
                                           uint64_t random) {
    if (game->state.drawn == NO_KIND || game->rules->back_kind != CARC_NONE)
        return pick_among_kinds(game, random);
    return game->rules->has_fast_bits ? pick_drawn_fast(game, random) : pick_drawn_portably(game, random);
}

static NEVER_INLINE bool has_legal_placement(const carc_game *game, int kind) {
    placements found;
    lc_legal_placements(game, kind, false, &found);
    return lc_any_placement(&found);
}

static inline bool can_lay(const carc_game *game, int kind) {
    return game->rules->hooks.filter_placements ? has_legal_placement(game, kind)
                                                : lc_fits_anywhere(&game->board, kind);
}

/* The first tile that fits settles it, however many a hand holds. */
static NEVER_INLINE bool search_tile_actions(const carc_game *game, const frame *at) {
    int zone = lc_playable_zone(game);
    for (int i = lc_zone_size(game, zone) - 1; i >= 0; i--)
        if (can_lay(game, lc_zone_tile(game, zone, i).kind)) return true;
    return pick_tile_action(game, NULL, at, 0) != NO_ACTION;
}

/* A drawn tile nearly always fits somewhere unturned. */
static bool has_tile_action(const carc_game *game, const rule *self, const frame *at) {
    int kind = game->state.drawn;
    return (kind != NO_KIND && !game->rules->hooks.filter_placements &&
            lc_fitting_slots(lc_row(&game->board, 0), &lc_kind(game, kind)->faces[0])) ||
           search_tile_actions(game, at);
}

void lc_lay_choice(carc_game *game, carc_action lay) { lc_lay_tile(game, lc_playable_zone(game), lay); }

static NEVER_INLINE void discard_and_replace(carc_game *game, int kind) {
    const tile_source *source = game->rules->source;
    int zone = lc_playable_zone(game);
    lc_move_tile(game, kind, zone, ZONE_OUT, SEEN_BY_ALL);
    if (zone != ZONE_DRAWN && source->discarded) source->discarded(game, game->rules->source_rule);
    lc_go_to(game, PHASE_OFFER);
    if (source && source->refill) source->refill(game, game->rules->source_rule);
}

static NEVER_INLINE void lay_unless_intercepted(carc_game *game, carc_action lay) {
    FOR_HOOK(user, game->rules, intercept_lay)
        if (user->module->intercept_lay(game, user, lay)) return;
    lc_lay_choice(game, lay);
}

static inline void apply_tile_action(carc_game *game, const rule *self, const frame *at, carc_action action) {
    if (lc_action_type(action) == CARC_ACTION_DISCARD)
        discard_and_replace(game, lc_action_value(action));
    else if (lc_action_type(action) == CARC_ACTION_LAY && game->rules->hooks.intercept_lay)
        lay_unless_intercepted(game, action);
    else if (lc_action_type(action) == CARC_ACTION_LAY)
        lc_lay_choice(game, action);
}

static NEVER_INLINE void handle_no_fit(carc_game *game, const rule *self, const frame *at) {
    int zone = lc_playable_zone(game), size = lc_zone_size(game, zone);
    if (size == 0) {
        lc_pass_over(game);
    } else if (zone != ZONE_DRAWN && game->rules->source->nothing_fits) {
        game->rules->source->nothing_fits(game, game->rules->source_rule);
    } else if (size == 1) {
        discard_and_replace(game, lc_zone_tile(game, zone, 0).kind);
    } else {
        /* As at a table, the player shows that nothing fits; a resampled game then agrees with that. */
        lc_show_zone(game, zone);
        lc_push_frame(game, STEP_DISCARD, at->seat);
    }
}

const step lc_tile_step = {
    .name = "tile",
    .prompt = "Where does the tile go?",
    .list = list_tile_actions,
    .apply = apply_tile_action,
    .otherwise = handle_no_fit,
    .explain = explain_tile_action,
    .allows = allows_tile_action,
    .has_any = has_tile_action,
    .pick = pick_tile_action,
};

void lc_ask_tile(carc_game *game, const rule *self) {
    lc_decide_at_once(game, &lc_tile_step, lc_push_frame(game, STEP_TILE, lc_active(game)));
}

static void list_discards(const carc_game *game, const rule *self, const frame *at, sink *out) {
    lc_offer_kinds(game, lc_playable_zone(game), CARC_ACTION_DISCARD, out);
}

const step lc_discard_step = {
    .name = "discard",
    .prompt = "No tile fits. Which one is discarded?",
    .list = list_discards,
    .apply = apply_tile_action,
};
