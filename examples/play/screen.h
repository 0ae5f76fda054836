/* What a person sees: the board, the table around it, and the menu. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "menu.h"

typedef struct screen {
    bool has_color;
    bool is_large;
    bool shows_whole_map;
    int32_t viewer;  /* A seat, CARC_VIEW_PUBLIC or CARC_VIEW_ALL. */
    int32_t focus_x; /* The column in the middle, when the board is wider than the terminal. */
} screen;

int screen_width(void);

/* board.c. The squares of `offered` bear their numbers. */
void show_board(const screen *look, const carc_game *game, const menu *offered);
void show_square(const screen *look, const carc_game *game, int32_t x, int32_t y);

/* table.c */
void show_table(const screen *look, const carc_game *game);
void show_unseen(const screen *look, const carc_game *game);
/* The remaining tiles that could fill an empty square. */
void show_fitting(const screen *look, const carc_game *game, int32_t x, int32_t y);
void show_menu(const screen *look, const carc_game *game, const menu *offered);

/* catalogue.c. With `rules`, only the modules that are on, and the options that are changed. */
void list_modules(const carc_rules *rules);
void list_boxes(void);

#endif
