/* Which tiles can be taken out without tearing the board. */
#ifndef LC_LOOSE_TILES_H
#define LC_LOOSE_TILES_H

#include "game/module_api.h"

/* Fills `loose` with the tiles that have one neighbour, or two that stay connected without them. Only links
 * count; see lc_is_link. */
void lc_find_loose_tiles(const board *table, id_set *loose);

#endif
