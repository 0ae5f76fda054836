#include "menu.h"

#include <stdlib.h>

enum { LONGEST_PLAIN_MENU = 20 };

static bool share_entry(const choice *a, const choice *b, grouping level) {
    if (level == BY_ACTION) return a->action == b->action;
    return a->info.type == b->info.type && a->info.tile == b->info.tile &&
           (level == BY_TILE || (a->info.x == b->info.x && a->info.y == b->info.y));
}

/* Numbers the entries. Returns how many are about a square. */
static int number_entries(menu *offered, grouping level) {
    int with_square = 0;
    offered->level = level;
    offered->entries = 0;
    for (size_t i = 0; i < offered->count; i++) {
        choice *next = &offered->choices[i];
        bool has_square = next->info.fields & CARC_FIELD_SQUARE;
        size_t like = has_square ? i : 0;
        while (like > 0 && !share_entry(&offered->choices[like - 1], next, level)) like--;
        next->entry = like ? offered->choices[like - 1].entry : ++offered->entries;
        with_square += has_square && !like;
    }
    return with_square;
}

static void arrange(menu *offered) {
    bool is_plain = offered->count <= LONGEST_PLAIN_MENU;
    for (size_t i = 0; i < offered->count; i++)
        is_plain &= !(offered->choices[i].info.fields & CARC_FIELD_ROTATION);
    if (is_plain || (number_entries(offered, BY_TILE) < 2 && number_entries(offered, BY_SQUARE) < 2))
        number_entries(offered, BY_ACTION);
}

static bool fill(menu *offered, const carc_game *game, const carc_action *actions, size_t count) {
    menu_close(offered);
    offered->choices = calloc(count + 1, sizeof *offered->choices);
    if (!offered->choices) return complain("out of memory");
    offered->count = count;
    for (size_t i = 0; i < count; i++) {
        offered->choices[i] = (choice){.action = actions[i], .info.size = sizeof(carc_action_info)};
        carc_action_decode(carc_game_rules(game), actions[i], &offered->choices[i].info, NULL);
    }
    return true;
}

bool menu_open(menu *offered, const carc_game *game) {
    size_t count = carc_game_legal_actions(game, NULL, 0);
    carc_action *actions = calloc(count + 1, sizeof *actions);
    if (!actions) return complain("out of memory");
    bool is_filled = fill(offered, game, actions, carc_game_legal_actions(game, actions, count));
    free(actions);
    arrange(offered);
    return is_filled;
}

bool menu_compare(menu *offered, const carc_game *game, carc_action first, carc_action second) {
    bool is_filled = fill(offered, game, (carc_action[]){first, second}, 2);
    number_entries(offered, BY_ACTION);
    return is_filled;
}

void menu_close(menu *offered) {
    free(offered->choices);
    *offered = (menu){0};
}

const choice *menu_entry(const menu *offered, int entry, size_t *count) {
    const choice *first = NULL;
    *count = 0;
    for (size_t i = 0; i < offered->count; i++)
        if (offered->choices[i].entry == entry && ++*count == 1) first = &offered->choices[i];
    return first;
}

static bool is_at(const choice *one, int32_t x, int32_t y) {
    return one->info.fields & CARC_FIELD_SQUARE && one->info.x == x && one->info.y == y;
}

int menu_entry_at(const menu *offered, int32_t x, int32_t y) {
    for (size_t i = 0; offered->level != BY_TILE && i < offered->count; i++)
        if (is_at(&offered->choices[i], x, y)) return offered->choices[i].entry;
    return 0;
}

bool menu_keep_entry(menu *offered, int entry) {
    size_t kept = 0;
    for (size_t i = 0; i < offered->count; i++)
        if (offered->choices[i].entry == entry) offered->choices[kept++] = offered->choices[i];
    if (kept == 0) return false;
    offered->count = kept;
    offered->is_narrowed = true;
    arrange(offered);
    return true;
}

bool menu_keep_square(menu *offered, int32_t x, int32_t y) {
    const int chosen = offered->entries + 1;
    for (size_t i = 0; i < offered->count; i++)
        if (is_at(&offered->choices[i], x, y)) offered->choices[i].entry = chosen;
    return menu_keep_entry(offered, chosen);
}
