/* Pieces between supplies, the board and captors, and the decisions that deploy them. */
#ifndef LC_FIGURES_H
#define LC_FIGURES_H

#include "game/turn.h"

static inline piece lc_piece(int type, int owner, int tile, int spot) {
    return (piece){(uint16_t)tile, (uint8_t)spot, (uint8_t)type, (int8_t)owner, CARC_NONE};
}
/* The piece that an action names by its piece, seat, square and spot. */
static inline piece lc_piece_of(const board *table, carc_action action) {
    return lc_piece(lc_action_value(action), lc_action_seat(action),
                    lc_tile_at(table, lc_action_square(action)), lc_action_spot(action));
}
/* The action of a type that names a piece so. */
static inline carc_action lc_action_on(const board *table, int type, const piece *figure) {
    return lc_action(type, lc_square_of(table, figure->tile), figure->type, figure->spot, figure->owner);
}

/* `owner` is a seat, or CARC_NONE for the bank. */
ACCESSOR int lc_supply(const carc_game *game, int owner, int type);
/* For PHASE_EQUIP, to hand out fewer than the equipment. */
ACCESSOR void lc_set_supply(carc_game *game, int owner, int type, int count);

/* From the owner's supply, which must have one. */
void lc_place_piece(carc_game *game, piece figure);
void lc_move_piece(carc_game *game, int index, int tile, int spot);
void lc_send_home(carc_game *game, int index);
/* Sends home every follower on a feature. */
void lc_clear_feature(carc_game *game, int feature, departure cause);

/* A piece that is neither on the board nor in a supply. */
typedef struct captive {
    uint8_t type;
    int8_t owner;
    int8_t holder;  /* CARC_NONE once it has left the game. */
    uint8_t keeper; /* The rule that has it, */
    uint8_t tag;    /* and that rule's note on it. */
} captive;

static inline captive lc_captive(const rule *self, int type, int owner, int holder, int tag) {
    return (captive){(uint8_t)type, (int8_t)owner, (int8_t)holder, (uint8_t)self->number, (uint8_t)tag};
}

/* Off the board and to a captor, or with CARC_NONE out of the game. */
void lc_take_piece(carc_game *game, const rule *self, int index, int holder, int tag);
/* From its owner's supply to a captor. */
void lc_hold_piece(carc_game *game, captive held);
/* From a captor, who must have it, to its owner's supply. */
void lc_release_piece(carc_game *game, captive held);
/* How many captives are just like this one. */
int lc_count_held(const carc_game *game, captive held);
/* The types of the pieces of `owner` that `holder` has under this rule and tag. */
piece_set lc_held_types(const carc_game *game, const rule *self, int owner, int holder, int tag);
int lc_count_captives(const carc_game *game, int type, int owner, int holder);

/* Where a follower may go. */
enum reach {
    REACH_NEW_TILE = 1,
    REACH_EARLIER_TILES = 2,  /* Their unfinished features, */
    REACH_JUST_COMPLETED = 4, /* and those that this turn completed. */
    REACH_ANY_TILE = 8,       /* Every tile counts as an earlier one. */
    REACH_OCCUPIED = 16
};

/* The classes of action that a figure decision may admit. */
enum deed {
    DEED_DEPLOY = 1, /* Placing a follower. */
    DEED_HELPER = 2, /* Placing another figure of the deciding seat. */
    DEED_SHIFT = 4,  /* Moving or spending a follower. */
    DEED_OTHER = 8,
    DEED_URGENT = 16, /* As DEED_OTHER, but it may even replace a duty. */
    DEED_FREE = 32,   /* It spends no slot, so the decision is asked again. */
    ALL_DEEDS = 63
};

/* What a seat may do with figures. A figure decision is one, and a module can make one up to ask where a
 * follower could go. */
struct figure_request {
    int seat;
    int slot;        /* The decision lapses once this is spent. */
    unsigned owners; /* Whose followers it may place. */
    unsigned deeds;
    piece_set types;          /* The followers that it may place. */
    unsigned reach;           /* A figure decision gets this from the modules. */
    unsigned barred_terrains; /* A bit each. With any, only marks that stand for a terrain count. */
    /* If set, the seat's `types` are taken to be at hand, and a placement is this action with the piece, square
     * and spot filled in. */
    carc_action instead;
};

/* A seat's usual request: its own followers, and anything that replaces placing one. */
static inline figure_request lc_own_request(const carc_game *game, int seat) {
    return (figure_request){
        .seat = seat, .owners = 1U << seat, .deeds = ALL_DEEDS, .types = lc_rules(game)->follower_types};
}

/* Pushes a figure decision: STEP_FIGURE, or a module's step made with FIGURE_STEP. `types` is one type, or all.
 */
void lc_ask_figure(carc_game *game, int step_number, const figure_request *ask);
figure_request lc_request_of(const carc_game *game, const frame *at);
void lc_list_figure_actions(const carc_game *game, const rule *self, const frame *at, sink *out);
void lc_apply_figure_action(carc_game *game, const rule *self, const frame *at, carc_action action);
carc_status lc_explain_figure_action(const carc_game *game, const rule *self, const frame *at,
                                     carc_action action, carc_error *error);
/* The second argument of such a frame is the request's `owners`. */
#define FIGURE_ARGUMENTS .holds = {[1] = HOLDS_SEATS}
#define FIGURE_STEP \
    .list = lc_list_figure_actions, .apply = lc_apply_figure_action, .explain = lc_explain_figure_action, \
    FIGURE_ARGUMENTS

/* What an action counts as: one of `enum deed`, or 0. */
unsigned lc_deed_of(const carc_game *game, carc_action action);
/* Places a piece as a seat's figure action does, which modules may follow up. */
void lc_deploy(carc_game *game, int seat, piece figure);
/* Lets no figure action follow in a slot. */
ACCESSOR void lc_spend_slot(carc_game *game, int slot, carc_action action);

/* The types of follower that a request can place for an owner. */
piece_set lc_types_at_hand(const carc_game *game, const figure_request *ask, int owner);
bool lc_reaches(const carc_game *game, const figure_request *ask, int tile);
/* Whether a feature on a tile in reach is unfinished, or was completed late enough to be entered there. */
bool lc_may_enter(const carc_game *game, const figure_request *ask, int tile, int feature);
/* Those of `spots` on a tile that every module allows for a carc_piece_type. */
uint64_t lc_allowed_spots(const carc_game *game, int tile, int type, uint64_t spots);
/* The spots of a tile where the request lets a type of follower go. */
uint64_t lc_open_spots(const carc_game *game, const figure_request *ask, int tile, int type);
/* Offer the request's followers: on the open spots of a tile; those among `types`, on one spot. */
void lc_offer_followers(const carc_game *game, const figure_request *ask, int tile, sink *out);
void lc_offer_on_spot(const carc_game *game, const figure_request *ask, piece_set types, int tile, int spot,
                      sink *out);
/* Offers them on every tile in reach. */
void lc_offer_in_reach(const carc_game *game, const figure_request *ask, sink *out);
/* Names why a request does not offer a placement. */
carc_status lc_explain_placement(const carc_game *game, const figure_request *ask, carc_action action,
                                 carc_error *error);
/* Offers all that a figure decision would. */
void lc_offer_figure_actions(const carc_game *game, const figure_request *ask, sink *out);

/* The types that have a carc_trait, among those of these rules. */
piece_set lc_types_with(const carc_game *game, unsigned trait);

#endif
