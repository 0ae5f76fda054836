/* The layout of observations and actions, and a game as one seat sees it in one symmetry. */
#ifndef LC_ENCODER_H
#define LC_ENCODER_H

#include "game/engine.h"

#include <carc/train.h>

/* Numbers the members of a set that these rules use, so that the others take no room. */
typedef struct numbering {
    int count;
    int8_t of[64]; /* CARC_NONE for a member that is not used. */
} numbering;

/* A kind's mirror image is `kind`, turned by `rotation`. */
typedef struct mirror_image {
    uint16_t kind;
    uint8_t rotation;
} mirror_image;

enum square_group {
    SQUARE_IS_TILE,
    SQUARE_IS_FRONTIER,
    SQUARE_POSITION,
    SQUARE_JUST_LAID,
    SQUARE_FIXED,
    SQUARE_MAP,
    SQUARE_KIND,
    SQUARE_ROTATION,
    SQUARE_MARKS,
    SQUARE_TERRAIN,
    SQUARE_SYMBOLS,
    SQUARE_SPOTS,
    SQUARE_SIZE,
    SQUARE_OPEN_PORTS,
    SQUARE_STRENGTH,
    SQUARE_OCCUPIED,
    SQUARE_PIECES,
    SQUARE_ITEMS,
    SQUARE_GROUPS
};

enum summary_group {
    SUMMARY_DECISION,
    SUMMARY_DECIDER,
    SUMMARY_ACTIVE,
    SUMMARY_IS_EXTRA,
    SUMMARY_COLORS,
    SUMMARY_SCORES,
    SUMMARY_COUNTERS,
    SUMMARY_SUPPLIES,
    SUMMARY_CAPTIVES,
    SUMMARY_DRAWN,
    SUMMARY_UNSEEN,
    SUMMARY_STOCK,
    SUMMARY_HANDS,
    SUMMARY_FRONTS,
    SUMMARY_DISPLAY,
    SUMMARY_OWNED_ITEMS,
    SUMMARY_OFFERED_ITEMS,
    SUMMARY_GROUPS
};

enum { MODULES_ARGUMENTS, MODULES_STATE, MODULES_GROUPS };

/* An item on offer shows 1, its value, and how many words of its text begin with each letter of either case. */
enum { OFFERED_ITEMS = 8, LETTERS = 26, OFFERED_ITEM_FEATURES = 2 + 2 * LETTERS };
enum { AXIS_ROW, AXIS_VALUE, AXIS_SEAT, AXIS_DETAIL };

enum { PART_COUNT = CARC_PART_KINDS + 1, MOST_COLUMN_GROUPS = 9 };

typedef struct part_layout {
    int32_t shape[4]; /* Up to a 0. */
    const carc_group *groups;
    int group_count;
} part_layout;

struct carc_encoder {
    carc_rules *rules;
    int players;
    int window;
    int tile_rows;
    int frontier_rows;
    /* Spots are the ports, then the segments that have none, then the whole tile, then the marks. */
    int segment_spots;
    int spots;
    numbering terrains, symbols, marks, pieces, seat_pieces;
    bool has_choice_of_tiles;
    bool has_mirror;
    int square_features, action_count;
    part_layout parts[PART_COUNT];
    carc_group squares[SQUARE_GROUPS];
    carc_group summary[SUMMARY_GROUPS];
    carc_group modules[MODULES_GROUPS];
    carc_group actions[MAX_VERBS];                      /* By type. */
    carc_group columns[PART_COUNT][MOST_COLUMN_GROUPS]; /* For the compact parts but the state. */
    carc_group *variables;                              /* Their names follow them in the same block. */
    int16_t *face_segments; /* By kind, rotation and spot: the segment there, or CARC_NONE. */
    atomic_int references;
    mirror_image images[]; /* By kind. */
};

typedef struct viewpoint {
    const carc_encoder *encoder;
    const carc_game *game;
    int viewer;
    int turns;
    bool is_mirrored;
} viewpoint;

/* ---- encoder.c ---- */

/* Checks that the game is one of the encoder's, and that it has this viewer and symmetry. */
carc_status lc_take_viewpoint(const carc_encoder *encoder, const carc_game *game, int viewer, int symmetry,
                              viewpoint *view, carc_error *error);
carc_status lc_check_room(const void *buffer, size_t capacity, size_t each, size_t count, carc_error *error);
carc_status lc_check_observation(const carc_encoder *encoder, int part, bool is_compact, const void *values,
                                 size_t capacity, size_t count, carc_error *error);
/* Puts groups one after another, and returns how many features they have. */
int lc_line_up(carc_group *groups, int count);

static inline size_t lc_part_size(const carc_encoder *encoder, int part) {
    const int32_t *shape = encoder->parts[part].shape;
    return (size_t)shape[0] * (size_t)lc_max(shape[1], 1) * (size_t)lc_max(shape[2], 1);
}

static inline carc_group lc_group(const char *name, int rows, int columns, int layers) {
    return (carc_group){.shape = {rows, columns, layers, 1}, .table = CARC_NONE, .name = name};
}

static inline int16_t lc_narrow(int64_t number) {
    return (int16_t)(number < INT16_MIN ? INT16_MIN : number > INT16_MAX ? INT16_MAX : number);
}

/* Counts from the viewer. Whatever is no seat comes after the last. */
static inline int lc_seen_seat(const viewpoint *view, int seat) {
    int players = view->encoder->players, steps = seat - lc_max(0, view->viewer);
    return seat < 0 ? players : steps < 0 ? steps + players : steps;
}

static inline int lc_tile_row(const board *table, int tile) { return table->used.tiles - 1 - tile; }

/* ---- symmetry.c ---- */

/* Fills `images`, by kind. False if some kind has no mirror image with as many copies. */
bool lc_find_mirror_images(const carc_tileset *set, mirror_image *images);
void lc_seen_square(const viewpoint *view, square at, int *x, int *y);
/* The square that is seen at x, y. */
square lc_square_seen_at(const viewpoint *view, int x, int y);
/* The squares that the planes show, in seen coordinates. They are the same squares in every symmetry. */
typedef struct window_frame {
    int left, top, middle_x, middle_y;
} window_frame;
window_frame lc_seen_window(const viewpoint *view);
/* The encoder's number for a segment of a turned tile, seen as it is. */
int lc_segment_spot(const tile_kind *kind, int rotation, int index);
/* The encoder's number for a spot of a tile, or CARC_NONE. A segment goes by the first of its ports. */
int lc_seen_spot(const viewpoint *view, int tile, int spot);
/* The tile that is seen to bear a spot. It is another only for a corner, which goes by the tile south-east of
 * it. */
int lc_seen_bearer(const viewpoint *view, int tile, int spot);
/* A verb's number stays as it is, unless its word names sides of a square, as "north-south" does. */
int lc_seen_number(const viewpoint *view, const verb *used, int number);

static inline bool lc_is_plain(const viewpoint *view) { return !view->turns && !view->is_mirrored; }

static inline int lc_mirror_port(int port) { return (PORT_COUNT + 2 - port) % PORT_COUNT; }

static inline int lc_seen_port(const viewpoint *view, int port) {
    return ((view->is_mirrored ? lc_mirror_port(port) : port) + 3 * view->turns) % PORT_COUNT;
}

static inline int lc_seen_kind(const viewpoint *view, int kind) {
    return view->is_mirrored ? view->encoder->images[kind].kind : kind;
}

/* The least of the equal rotations of lc_seen_kind. */
static inline int lc_seen_rotation(const viewpoint *view, int kind, int rotation) {
    if (view->is_mirrored) rotation = 4 + view->encoder->images[kind].rotation - rotation;
    return (rotation + view->turns) & (lc_kind(view->game, kind)->rotations - 1);
}

/* The rotation of an action that lays a tile, and from FACE_DOWN on that of its back. */
static inline int lc_seen_turn(const viewpoint *view, carc_action action) {
    int back = view->game->rules->back_kind;
    if (!lc_action_is_face_down(action) || back == CARC_NONE)
        return lc_seen_rotation(view, lc_action_value(action), lc_action_rotation(action));
    return FACE_DOWN + lc_seen_rotation(view, back, lc_action_rotation(action));
}

/* A face with a bridge has no one kind and rotation in every symmetry, so a tile goes by the kind that it was.
 */
static inline int lc_shown_kind(const carc_game *game, const laid_tile *laid) {
    return laid->kind == game->rules->back_kind ? laid->kind : laid->stock_kind;
}

/* ---- actions.c ---- */

/* False if there are too many. */
bool lc_lay_out_actions(carc_encoder *encoder);
/* The index of a legal action. CARC_NONE would mean that a module offers what its verb's block cannot hold. */
int lc_action_index(const viewpoint *view, carc_action action);
carc_status lc_fail_unnumbered(const viewpoint *view, carc_action action, carc_error *error);
/* The one kind that is being laid, as far as the viewer knows, or NO_KIND. */
int lc_kind_in_play(const viewpoint *view);

static inline bool lc_is_to_decide(const viewpoint *view) {
    return view->viewer >= 0 && !view->game->state.is_over && lc_pending(view->game)->seat == view->viewer;
}

/* ---- menu.c ---- */

enum { MENU_PAGE = 256 };

/* The first page of the viewer's legal actions. What takes a menu reads any other pages itself. */
typedef struct menu {
    /* If set, the actions are the placements of the drawn tile, and the words are their bitsets. Else the words
     * are actions. */
    bool is_placements;
    int count;    /* Of words. */
    size_t total; /* Of words on all pages. */
    uint64_t *words;
    int32_t *indexes; /* One for each word that is an action. */
} menu;

typedef struct menu_room {
    menu page;
    uint64_t words[MENU_PAGE];
    int32_t indexes[MENU_PAGE];
} menu_room;

/* Fills a menu whose arrays have room for a page. */
void lc_read_menu(const viewpoint *view, menu *start);
const menu *lc_open_menu(const viewpoint *view, menu_room *room);
carc_status lc_write_mask(const viewpoint *view, const menu *start, int8_t *mask, carc_error *error);

/* An action, found without reading the game. With a slot it is a lay, and lacks the square and the tile. */
typedef struct choice {
    carc_action action;
    int slot; /* Or CARC_NONE. */
} choice;

static inline carc_action lc_chosen_action(const carc_game *game, choice chosen) {
    if (chosen.slot == CARC_NONE) return chosen.action;
    return chosen.action | lc_action(0, game->board.slots[chosen.slot].at, game->state.drawn, 0, 0);
}

/* The action with an index, or NO_ACTION. */
choice lc_find_in_menu(const viewpoint *view, const menu *start, int index);
/* The index of a uniform choice. The menu must not be empty. */
int lc_pick_from_menu(const viewpoint *view, const menu *start, uint64_t random);

/* ---- squares.c, summary.c ---- */

/* It writes into zeroes. */
void lc_observe_squares(const viewpoint *view, int part, float *values);
carc_status lc_observe(const viewpoint *view, int part, float *values, carc_error *error);

/* ---- compact.c, kinds.c, state.c ---- */

void lc_lay_out_tables(carc_encoder *encoder);
/* These two are false if there is no memory. */
bool lc_lay_out_kinds(carc_encoder *encoder);
bool lc_lay_out_state(carc_encoder *encoder);
/* It writes into zeroes. */
void lc_observe_state(const viewpoint *view, int16_t *values);
carc_status lc_observe_compact(const viewpoint *view, int part, int16_t *values, carc_error *error);

static inline const int16_t *lc_face_segments(const carc_encoder *encoder, int kind, int rotation) {
    return encoder->face_segments + (ptrdiff_t)(4 * kind + rotation) * encoder->segment_spots;
}

#endif
