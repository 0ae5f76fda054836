/* Which character stands for which symbol or piece, and the key that tells the player. */
#ifndef PLAY_KEY_H
#define PLAY_KEY_H

#include "screen.h"
#include "sketch.h"

/* The character of a symbol or a piece, by its carc_topic and value. There are more of them than letters, so
 * each takes one when it is first needed: from its name if it can, small for a symbol and capital for a piece.
 */
char glyph_for(int32_t topic, int32_t value);

/* Serves a set's symbols first, so that the same tiles have the same characters in every game. */
void reserve_glyphs(const carc_tileset *tiles);

/* Prints cells, and notes their meanings for the key. */
void print_keyed(const screen *look, const cell *cells, int count);

/* Explains what has been noted since the last key, if anything, after a heading. */
void print_key(const screen *look, const char *heading);

/* Starts a new page, on which nothing has been explained yet. */
void forget_key(void);

#endif
