/* Pieces between supplies, the board and captors. */
#include "game/engine.h"

static uint8_t *supply_of(carc_game *game, int owner, int type) {
    return &game->state.supplies[owner < 0 ? BANK : owner][type];
}

/* `figure->tile` may be NO_TILE for a piece off the board. */
static event *log_piece(carc_game *game, int type, const piece *figure, int holder) {
    event *changed = lc_event(game, type);
    if (!changed) return NULL;
    changed->piece = (int8_t)figure->type;
    changed->seat = figure->owner;
    changed->from_seat = (int8_t)holder;
    if (figure->tile == NO_TILE) return changed;
    changed->at = lc_square_of(&game->board, figure->tile);
    changed->spot = (int8_t)figure->spot;
    return changed;
}

static void announce_leaving(carc_game *game, const piece *gone) {
    FOR_HOOK(user, game->rules, piece_left) user->module->piece_left(game, user, gone);
}

void lc_place_piece(carc_game *game, piece figure) {
    --*supply_of(game, figure.owner, figure.type);
    lc_board_add_piece(&game->board, figure);
    log_piece(game, CARC_EVENT_PIECE_PLACED, &figure, CARC_NONE);
}

void lc_move_piece(carc_game *game, int index, int tile, int spot) {
    const piece before = game->board.pieces[index];
    lc_board_move_piece(&game->board, index, tile, spot);
    event *moved = log_piece(game, CARC_EVENT_PIECE_MOVED, &game->board.pieces[index], CARC_NONE);
    if (moved) {
        moved->from_at = lc_square_of(&game->board, before.tile);
        moved->from_spot = (int8_t)before.spot;
    }
    announce_leaving(game, &before);
}

void lc_send_home(carc_game *game, int index) {
    const piece gone = game->board.pieces[index];
    lc_board_remove_piece(&game->board, index);
    ++*supply_of(game, gone.owner, gone.type);
    log_piece(game, CARC_EVENT_PIECE_HOME, &gone, CARC_NONE);
    announce_leaving(game, &gone);
}

static void add_captive(carc_game *game, const piece *figure, int holder) {
    game->captives[game->state.captive_count++] = (captive){figure->type, figure->owner, (int8_t)holder};
    log_piece(game, CARC_EVENT_PIECE_TAKEN, figure, holder);
}

void lc_take_piece(carc_game *game, int index, int holder) {
    const piece gone = game->board.pieces[index];
    lc_board_remove_piece(&game->board, index);
    add_captive(game, &gone, holder);
    announce_leaving(game, &gone);
}

void lc_hold_piece(carc_game *game, int type, int owner, int holder) {
    const piece held = lc_piece(type, owner, NO_TILE, CARC_SPOT_TILE);
    --*supply_of(game, owner, type);
    add_captive(game, &held, holder);
}

static bool is_captive(const captive *held, int type, int owner, int holder) {
    return held->type == type && held->owner == owner && held->holder == holder;
}

void lc_release_piece(carc_game *game, int type, int owner, int holder) {
    const piece freed = lc_piece(type, owner, NO_TILE, CARC_SPOT_TILE);
    captive *held = game->captives;
    while (!is_captive(held, type, owner, holder)) held++;
    memmove(held, held + 1, (size_t)(game->captives + --game->state.captive_count - held) * sizeof *held);
    ++*supply_of(game, owner, type);
    log_piece(game, CARC_EVENT_PIECE_HOME, &freed, holder);
}

int lc_count_captives(const carc_game *game, int type, int owner, int holder) {
    int count = 0;
    for (int i = 0; i < game->state.captive_count; i++)
        count += is_captive(&game->captives[i], type, owner, holder);
    return count;
}

void lc_clear_feature(carc_game *game, int feature) {
    const board *table = &game->board;
    while (lc_is_occupied(table, feature)) {
        /* A hook may remove other pieces, so each search starts afresh; the newest is the likeliest. */
        const piece *figure = table->pieces + table->used.pieces - 1;
        while (lc_feature_under(table, figure) != feature || !lc_is_follower(figure)) figure--;
        lc_send_home(game, lc_piece_index(table, figure));
    }
}
