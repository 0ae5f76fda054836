/* libcarc: a rules engine for the Carcassonne family. This header brings in all of it.
 *
 * These conventions hold for every call:
 *
 * Ownership  A call with a `carc_x **` argument hands over a handle, which the caller releases with
 *            carc_x_free. It stores NULL on failure. Every other returned pointer is borrowed. No call keeps
 *            a pointer to the caller's text or structs.
 * Errors     A call that fails returns a status other than CARC_OK and changes nothing. It describes the
 *            cause in its `carc_error *` argument, which may be NULL, or else in the handle that it was
 *            given (carc_game_error, carc_board_error). A NULL handle is CARC_ERROR_ARGUMENT; a call with
 *            no status returns 0, NULL or CARC_NONE for it.
 * Structs    Set `size` to the struct's sizeof before any call. The library reads and writes that many bytes
 *            at most, so a program built against an older header keeps working.
 * Lists      A call fills the caller's buffer up to `capacity` and returns the number of items that there
 *            are. The buffer may be NULL to ask for that number.
 * Text       Output is UTF-8 and works as snprintf does: the call returns the length without the final NUL.
 * Threads    Tile sets and rules may be shared. Any other handle belongs to one thread at a time.
 * Squares    x grows to the east and y to the south. A rotation counts clockwise quarter turns.
 */
#ifndef CARC_H
#define CARC_H

#include "action.h"
#include "board.h"
#include "bot.h"
#include "event.h"
#include "game.h"
#include "geometry.h"
#include "player.h"
#include "puzzle.h"
#include "render.h"
#include "rules.h"
#include "tileset.h"
#include "train.h"
#include "types.h"
#include "view.h"

#endif
