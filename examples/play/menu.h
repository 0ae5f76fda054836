/* The legal actions as a short menu. Hundreds of placements are narrowed in steps: the tile, the square, the
 * rotation. It goes by the fields that an action has, so it serves every rule set. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "../common/language.h"

/* What the actions of one entry have in common. */
typedef enum grouping { BY_TILE, BY_SQUARE, BY_ACTION } grouping;

typedef struct choice {
    carc_action action;
    carc_action_info info;
    int entry; /* From 1. */
} choice;

typedef struct menu {
    choice *choices;
    size_t count;
    int entries;
    grouping level;
    bool is_narrowed;
} menu;

/* Fills a zeroed or used menu with all legal actions. */
bool menu_open(menu *offered, const carc_game *game);
/* Fills it with two actions alone, as entries 1 and 2. */
bool menu_compare(menu *offered, const carc_game *game, carc_action first, carc_action second);
void menu_close(menu *offered);

/* The first choice of an entry, and how many it has. */
const choice *menu_entry(const menu *offered, int entry, size_t *count);

/* The entry that stands for a square alone, or 0. */
int menu_entry_at(const menu *offered, int32_t x, int32_t y);

/* Keeps the choices of one entry, or those at one square. False, with no change, if there are none. */
bool menu_keep_entry(menu *offered, int entry);
bool menu_keep_square(menu *offered, int32_t x, int32_t y);

#endif
