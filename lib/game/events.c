/* The event log and its callbacks. */
#include "game/engine.h"
#include "game/guard.h"

NEVER_INLINE bool lc_grow_log(carc_game *game, vector *list, size_t item_size) {
    bool has_room = lc_vector_reserve(&game->rules->allocator, list, list->count + 1, item_size);
    game->has_lost_entry |= !has_room;
    return has_room;
}

static NEVER_INLINE event *grow_for_event(carc_game *game, int type) {
    return lc_grow_log(game, &game->log.events, sizeof(event)) ? lc_new_event(game, type) : NULL;
}

event *lc_new_event(carc_game *game, int type) {
    static const event blank = {
        .kind = NO_KIND,
        .seen = SEEN_BY_ALL,
        .zone = NO_ZONE,
        .from_zone = NO_ZONE,
        .seat = CARC_NONE,
        .from_seat = CARC_NONE,
        .spot = CARC_NONE,
        .from_spot = CARC_NONE,
        .piece = CARC_NONE,
        .category = CARC_NONE,
        .counter = CARC_NONE,
    };
    vector *events = &game->log.events;
    if (UNLIKELY(events->count == events->capacity)) return grow_for_event(game, type);
    event *added = (event *)events->items + events->count++;
    memcpy(added, &blank, sizeof blank);
    added->type = (uint8_t)type;
    added->turn = game->state.turn.number;
    return added;
}

void lc_drop_events(carc_game *game) {
    if (game->guard) lc_set_events_aside(game);
    game->log.events.count = game->log.lines.count = game->log.squares.count = game->log.witnesses.count = 0;
}

void lc_give_cause(carc_game *game, size_t first, int type, const char *cause) {
    event *events = game->log.events.items;
    while (first < game->log.events.count && events[first].type != type) first++;
    if (first < game->log.events.count) events[first].cause = cause;
}

static const event *event_at(const carc_game *game, size_t index) {
    return (const event *)game->log.events.items + index;
}

static carc_event describe(const carc_game *game, size_t index, int viewer) {
    const event *from = event_at(game, index);
    carc_event full = {
        .size = sizeof(carc_event),
        .type = from->type,
        .index = (uint32_t)index,
        .turn = from->turn,
        .seat = from->zone == NO_ZONE ? from->seat : lc_zone_seat(from->zone),
        .tile = from->kind != NO_KIND && lc_sees(game, viewer, from->seen) ? from->kind : CARC_NONE,
        .has_square = from->at != NO_SQUARE,
        .x = from->at ? lc_x(from->at) : 0,
        .y = from->at ? lc_y(from->at) : 0,
        .rotation = from->rotation,
        .spot = from->spot,
        .piece = from->piece,
        .zone = lc_public_zone(from->zone),
        .from_zone = lc_public_zone(from->from_zone),
        .from_seat = from->from_zone == NO_ZONE ? from->from_seat : lc_zone_seat(from->from_zone),
        .from_x = from->from_at ? lc_x(from->from_at) : 0,
        .from_y = from->from_at ? lc_y(from->from_at) : 0,
        .from_spot = from->from_spot,
        .seats = from->players,
        .amount = from->amount,
        .category = from->category,
        .counter = from->counter,
        .terrain = from->terrain,
        .is_final = from->is_final,
        .line_count = from->line_count,
        .square_count = from->square_count,
        .name = from->name ? from->name : lc_topic_words(CARC_TOPIC_EVENT)[from->type],
        .cause = from->cause ? from->cause : "",
        .piece_count = from->piece_count,
        .city_count = from->city_count,
    };
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) full.strengths[seat] = from->strengths[seat];
    return full;
}

static void notify(carc_game *game, const listener *receiver, size_t index) {
    if (!receiver->callback || game->is_freed) return;
    carc_event full = describe(game, index, receiver->viewer);
    receiver->callback(game, &full, receiver->user);
}

void lc_deliver(carc_game *game, size_t first) {
    game->is_delivering = true;
    for (size_t index = first; index < game->log.events.count; index++) {
        notify(game, &game->event_listener, index);
        if (event_at(game, index)->type == CARC_EVENT_SCORE) notify(game, &game->score_listener, index);
    }
    game->is_delivering = false;
    if (game->is_freed) lc_game_release(game);
}

size_t carc_game_event_count(const carc_game *game) { return game ? game->log.events.count : 0; }

static carc_status check_index(const carc_game *game, size_t index) {
    if (!game) return CARC_ERROR_ARGUMENT;
    if (index < game->log.events.count) return CARC_OK;
    return lc_fail(lc_error_of(game), CARC_ERROR_ARGUMENT, "there is no event %lu", (unsigned long)index);
}

carc_status carc_game_event(const carc_game *game, int32_t viewer, size_t index, carc_event *event) {
    TRY(check_index(game, index));
    TRY(lc_check_viewer(game, viewer));
    carc_event full = describe(game, index, viewer);
    return lc_export(event, &full, sizeof full, lc_error_of(game));
}

carc_status carc_game_event_line(const carc_game *game, size_t index, int32_t line, carc_score_line *result) {
    TRY(check_index(game, index));
    const event *scored = event_at(game, index);
    if (line < 0 || line >= scored->line_count)
        return lc_fail(lc_error_of(game), CARC_ERROR_ARGUMENT, "the event has no line %d", line);
    const score_line *item = (const score_line *)game->log.lines.items + scored->first_line + line;
    carc_score_line full = {.count = item->count, .each = item->each, .name = item->name};
    return lc_export(result, &full, sizeof full, lc_error_of(game));
}

size_t carc_game_event_squares(const carc_game *game, size_t index, int32_t *squares, size_t capacity) {
    if (index >= carc_game_event_count(game)) return 0;
    const event *scored = event_at(game, index);
    for (size_t i = 0; squares && i < scored->square_count && i < capacity; i++) {
        square at = ((const square *)game->log.squares.items)[scored->first_square + i];
        squares[2 * i] = lc_x(at);
        squares[2 * i + 1] = lc_y(at);
    }
    return scored->square_count;
}

static const witness *witness_of(const carc_game *game, const event *scored, size_t index) {
    return (const witness *)game->log.witnesses.items + scored->first_witness + index;
}

carc_status carc_game_event_piece(const carc_game *game, size_t index, int32_t number, carc_piece *result) {
    TRY(check_index(game, index));
    if (number < 0 || number >= event_at(game, index)->piece_count)
        return lc_fail(lc_error_of(game), CARC_ERROR_ARGUMENT, "the event has no piece %d", number);
    const witness *stood = witness_of(game, event_at(game, index), (size_t)number);
    const carc_piece full = {0,           stood->type,  stood->owner, lc_x(stood->at), lc_y(stood->at),
                             stood->spot, stood->covers};
    return lc_export(result, &full, sizeof full, lc_error_of(game));
}

size_t carc_game_event_cities(const carc_game *game, size_t index, int32_t *segments, size_t capacity) {
    if (index >= carc_game_event_count(game)) return 0;
    const event *scored = event_at(game, index);
    for (size_t i = 0; segments && i < scored->city_count && i < capacity; i++) {
        const witness *city = witness_of(game, scored, scored->piece_count + i);
        segments[3 * i] = lc_x(city->at);
        segments[3 * i + 1] = lc_y(city->at);
        segments[3 * i + 2] = city->spot;
    }
    return scored->city_count;
}

static carc_status listen(carc_game *game, listener *place, listener receiver) {
    TRY(lc_check_viewer(game, receiver.viewer));
    if (receiver.callback && !game->keeps_events)
        return lc_fail(&game->error, CARC_ERROR_STATE, "the game keeps no events");
    *place = receiver;
    return CARC_OK;
}

carc_status carc_game_on_score(carc_game *game, carc_event_callback callback, void *user) {
    return game ? listen(game, &game->score_listener, (listener){callback, user, CARC_VIEW_PUBLIC})
                : CARC_ERROR_ARGUMENT;
}

carc_status carc_game_on_event(carc_game *game, int32_t viewer, carc_event_callback callback, void *user) {
    return game ? listen(game, &game->event_listener, (listener){callback, user, viewer}) : CARC_ERROR_ARGUMENT;
}
