/* A decision's legal actions by index. The usual tile decision stays in the board's own bitsets, since a slot
 * is a row of the action space; any other is listed a page at a time. */
#include "train/encoder.h"

static void read_page(const viewpoint *view, size_t first, menu *page) {
    sink out = {.stored = page->words, .skip = first, .capacity = MENU_PAGE};
    if (lc_is_to_decide(view)) lc_list(view->game, lc_pending(view->game), &out);
    page->is_placements = false;
    page->total = out.count;
    /* A house rule that fails can leave the list shorter than it was. */
    size_t left = out.count > first ? out.count - first : 0;
    page->count = left < MENU_PAGE ? (int)left : MENU_PAGE;
    for (int i = 0; i < page->count; i++) page->indexes[i] = lc_action_index(view, page->words[i]);
}

static menu *page_in(menu_room *room) {
    room->page = (menu){.words = room->words, .indexes = room->indexes};
    return &room->page;
}

/* The page after the one that starts at `*first`; NULL after the last. */
static const menu *turn_page(const viewpoint *view, size_t total, size_t *first, menu_room *spare) {
    if ((*first += MENU_PAGE) >= total) return NULL;
    read_page(view, *first, page_in(spare));
    return &spare->page;
}

/* Whether the decision is just where the drawn tile goes, seen as it is. */
static bool is_plain_lay(const viewpoint *view) {
    const carc_game *game = view->game;
    const carc_rules *rules = game->rules;
    return lc_is_to_decide(view) && lc_pending(game)->step == STEP_TILE && game->state.drawn != NO_KIND &&
           lc_is_plain(view) && !view->encoder->has_choice_of_tiles && rules->back_kind == CARC_NONE &&
           !rules->house && !rules->hooks.tile_moves && !rules->hooks.tile_extras &&
           4 * game->board.used.rows <= MENU_PAGE;
}

void lc_read_menu(const viewpoint *view, menu *start) {
    if (!is_plain_lay(view)) {
        read_page(view, 0, start);
        return;
    }
    placements found;
    lc_legal_placements(view->game, view->game->state.drawn, false, &found);
    start->is_placements = true;
    start->count = 4 * found.rows;
    start->total = (size_t)start->count;
    for (int row = 0; row < found.rows; row++)
        memcpy(&start->words[4 * row], found.slots[row], sizeof found.slots[row]);
}

const menu *lc_open_menu(const viewpoint *view, menu_room *room) {
    lc_read_menu(view, page_in(room));
    return &room->page;
}

static int index_of_placement(const viewpoint *view, int word, int bit) {
    return view->encoder->actions[CARC_ACTION_LAY].first + 4 * (64 * (word / 4) + bit) + word % 4;
}

static void mask_placements(const viewpoint *view, const menu *start, int8_t *mask) {
    for (int word = 0; word < start->count; word += 4) {
        const uint64_t turns[4] = {start->words[word], start->words[word + 1], start->words[word + 2],
                                   start->words[word + 3]};
        int8_t *row = mask + index_of_placement(view, word, 0);
        FOR_BITS(bit, turns[0] | turns[1] | turns[2] | turns[3])
            for (int rotation = 0; rotation < 4; rotation++)
                row[4 * bit + rotation] = (int8_t)(turns[rotation] >> bit & 1);
    }
}

carc_status lc_write_mask(const viewpoint *view, const menu *start, int8_t *mask, carc_error *error) {
    memset(mask, 0, (size_t)view->encoder->action_count);
    if (start->is_placements) {
        mask_placements(view, start, mask);
        return CARC_OK;
    }
    menu_room spare;
    size_t first = 0;
    for (const menu *page = start; page; page = turn_page(view, start->total, &first, &spare)) {
        for (int i = 0, count = page->count; i < count; i++) {
            int index = page->indexes[i];
            if (UNLIKELY(index == CARC_NONE || mask[index]))
                return lc_fail_unnumbered(view, page->words[i], error);
            mask[index] = 1;
        }
    }
    /* Without house rules nothing can have failed, and a batch need not load the game. */
    return view->encoder->rules->house ? lc_check_failure(view->game, error) : CARC_OK;
}

static const choice no_choice = {NO_ACTION, CARC_NONE};

static choice find_placement(const viewpoint *view, const menu *start, int index) {
    int offset = index - index_of_placement(view, 0, 0), place = offset / 4, rotation = offset % 4;
    if (offset < 0 || place >= 64 * (start->count / 4) ||
        !(start->words[4 * (place / 64) + rotation] >> place % 64 & 1))
        return no_choice;
    return (choice){lc_action(CARC_ACTION_LAY, NO_SQUARE, 0, rotation, 0), place};
}

choice lc_find_in_menu(const viewpoint *view, const menu *start, int index) {
    if (index < 0) return no_choice;
    if (start->is_placements) return find_placement(view, start, index);
    menu_room spare;
    size_t first = 0;
    for (const menu *page = start; page; page = turn_page(view, start->total, &first, &spare))
        for (int i = 0; i < page->count; i++)
            if (page->indexes[i] == index) return (choice){page->words[i], CARC_NONE};
    return no_choice;
}

static int pick_placement(const viewpoint *view, const menu *start, uint64_t random) {
    int counts_before[MENU_PAGE + 1], word = 0;
    counts_before[0] = 0;
    for (int i = 0; i < start->count; i++)
        counts_before[i + 1] = counts_before[i] + lc_count_bits(start->words[i]);
    int rank = lc_scale(random, counts_before[start->count]);
    for (int i = 1; i < start->count; i++) word += counts_before[i] <= rank;
    return index_of_placement(view, word, lc_select_bit(start->words[word], rank - counts_before[word]));
}

int lc_pick_from_menu(const viewpoint *view, const menu *start, uint64_t random) {
    if (start->is_placements) return pick_placement(view, start, random);
    int rank = lc_scale(random, (int)start->total);
    if (rank < MENU_PAGE) return start->indexes[rank];
    menu_room later;
    read_page(view, (size_t)rank, page_in(&later));
    return later.page.count ? later.indexes[0] : CARC_NONE;
}
