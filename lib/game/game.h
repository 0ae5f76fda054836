/* A game's fields, for the core and what is built beside it. Modules include game/module_api.h instead. */
#ifndef LC_GAME_H
#define LC_GAME_H

#ifndef ACCESSOR
#define ACCESSOR static inline
#endif

#include "board/relink.h"
#include "game/log.h"
#include "game/module_api.h"
#include "support/random.h"

/* What all know of a tile that not all have seen: that it has a trait, or lacks it. */
typedef struct clue {
    uint16_t trait; /* See game/clues.h. */
    bool is_had;
} clue;

enum { MAX_CLUES = 8 };

/* How long the history is as text. It lies in the state so that copies carry it and a replay clears it. */
typedef struct record_size {
    uint32_t measured_entries;
    uint32_t measured_bytes;
    uint32_t safe_entries; /* A history of so many is sure to fit. */
} record_size;

enum { BANK = CARC_MAX_PLAYERS };

typedef struct game_state {
    uint64_t random;
    turn_state turn;
    int next_instruction;
    int depth;
    int players;
    int bag_size;
    int drawn; /* A kind, or NO_KIND. */
    int captive_count;
    int prepared;     /* How many of the origin's draws are yet to come. */
    uint32_t seconds; /* As the host last reported. */
    record_size record;
    union {
        struct {
            bool halts_at_turn_end; /* For previews. */
            uint8_t resigned;       /* A bit for each seat. */
        };
        uint16_t is_unusual; /* Either is set; a turn tests both at once. */
    };
    bool is_over;
    uint8_t winners;
    uint8_t colors[CARC_MAX_PLAYERS];
    int32_t scores[CARC_MAX_PLAYERS];
    uint16_t zone_starts[LISTED_ZONES + 1];
    clue clues[MAX_CLUES];
    uint8_t supplies[CARC_MAX_PLAYERS + 1][PIECE_TYPE_COUNT];
} game_state;

/* What house rules have added to a turn, so that they cannot make one last for ever. */
typedef struct house_steps {
    int turn;
    int count;
} house_steps;

struct carc_board {
    carc_game *game;
};

struct carc_player {
    carc_game *game;
    int seat;
    void *user;
    char name[CARC_MAX_NAME + 1];
};

typedef struct listener {
    carc_event_callback callback;
    void *user;
    int viewer;
} listener;

struct carc_game {
    const carc_rules *rules;
    /* A position is `state`, `board.used` and the block. */
    game_state state;
    board board;
    /* These point into the block. */
    frame *stack;
    scoring *queue;
    uint16_t *bag;
    stock_tile *listed; /* The tiles of the listed zones, one zone after another. */
    captive *captives;
    int32_t *category_scores;  /* By category, then seat. */
    int32_t *counters;         /* By counter, then seat. */
    uint32_t *complete_before; /* By segment; see lc_is_fresh. */
    house_steps *house_steps;
    char *module_states;
    char *block;
    size_t block_size;
    size_t cleared_size; /* The part of the block, from its start, that a new game zeroes. */

    bool is_manual;
    bool keeps_history;
    bool keeps_events;
    bool has_lost_entry; /* A log could not grow or a house rule failed, so the call must be rolled back. */
    bool is_delivering;  /* A callback is running. */
    bool is_freed;       /* A callback freed the game. */
    bool is_board_alone;
    bool is_score_sheet; /* The result of carc_board_score, which has no past to change. */
    bool is_playing_out; /* The engine chooses for the seats, */
    uint64_t choices;    /* with this generator. */
    uint64_t seed;
    struct origin *origin; /* NULL for a game that started with set-up and no prepared draws. */
    struct guard *guard;   /* NULL without house rules. */
    game_log log;
    vector undone;    /* The entries that redo would play, the next one last. */
    size_t undone_at; /* The length of the history that they follow on. */
    listener score_listener;
    listener event_listener;
    carc_board board_handle;
    carc_player players[CARC_MAX_PLAYERS];
    carc_error error;
};

static inline size_t lc_position_size(const carc_game *game) {
    return sizeof game->state + sizeof game->board.used + game->block_size;
}

/* For the operations that log a move of their own. Taking shows the tile to all. */
void lc_take_from_zone(carc_game *game, int zone, int kind);
void lc_put_in_zone(carc_game *game, int zone, int kind, unsigned seen);
/* Comes before any change to features but their growing onto a new tile. */
void lc_begin_reshaping(carc_game *game);

void lc_resign(carc_game *game, int seat);
/* What is answered for a decider that has resigned; NO_ACTION for any other. */
carc_action lc_forced_answer(const carc_game *game);
void lc_answer_for_resigned(carc_game *game);
void lc_play_out_without_resigned(carc_game *game, uint64_t choices);
/* Tiles that were bought for a coming turn go back to the bag. Dealt hands stay, and stay hidden. */
void lc_return_resigned_tiles(carc_game *game);
/* Does an entry, and neither runs on nor checks it. A redeal needs the `index` entries before it. */
void lc_do_entry(carc_game *game, const entry *entries, size_t index, entry next);
/* House rules may not play alike twice, and the engine must never be given an illegal action. */
bool lc_can_play_again(const carc_game *game, const entry *next);
/* As carc_game_restart. A failure goes back to `old_origin`. */
carc_status lc_restart(carc_game *game, uint64_t seed, struct origin *old_origin);
/* As lc_run, past the decisions of seats that have resigned. */
void lc_run_on(carc_game *game);

#include "game/accessors.h"

#endif
