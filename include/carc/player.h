/* Players: one seat of a game. A player is borrowed and lives as long as its game. */
#ifndef CARC_PLAYER_H
#define CARC_PLAYER_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most bytes in a player's name. */
#define CARC_MAX_NAME 127

/** The player in a seat. Borrowed from the game; NULL if there is no such seat. */
CARC_API carc_player *carc_game_player(const carc_game *game, int32_t seat);

/** The player's seat, from 0. */
CARC_API int32_t carc_player_seat(const carc_player *player);

/** The player's carc_color. */
CARC_API int32_t carc_player_color(const carc_player *player);

/** The player's name; "Player 1" and so on until it is set. Borrowed; valid until it is set again. */
CARC_API const char *carc_player_name(const carc_player *player);

/** Copies in a name, which records keep. Errors, left in the game: CARC_ERROR_ARGUMENT unless it is UTF-8,
 * CARC_ERROR_LIMIT past CARC_MAX_NAME bytes. */
CARC_API carc_status carc_player_set_name(carc_player *player, const char *name);

/** The pointer last given to carc_player_set_user. The host owns it. */
CARC_API void *carc_player_user(const carc_player *player);

/** Stores a pointer for the host. Clones carry it; records do not. Never fails. */
CARC_API void carc_player_set_user(carc_player *player, void *user);

/** The player's points. */
CARC_API int32_t carc_player_score(const carc_player *player);

/** The player's points for one reason (see carc_rules_category_name); 0 for an unknown one. */
CARC_API int32_t carc_player_category_score(const carc_player *player, int32_t category);

/** How many pieces of a carc_piece_type the player has in supply. */
CARC_API int32_t carc_player_supply(const carc_player *player, int32_t piece);

/** How many pieces of a carc_piece_type that belong to seat `owner` the player holds off the board. */
CARC_API int32_t carc_player_captives(const carc_player *player, int32_t owner, int32_t piece);

/** How much of a counter (see carc_rules_counter_name) the player has; 0 for an unknown one. */
CARC_API int32_t carc_player_counter(const carc_player *player, int32_t counter);

/** Lists the player's hand as `viewer` sees it: CARC_NONE for each hidden tile, after the others. */
CARC_API size_t carc_player_hand(const carc_player *player, int32_t viewer, int32_t *tiles, size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
