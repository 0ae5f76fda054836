/* What lives beside a position: its events, and the history that replays it. */
#ifndef LC_LOG_H
#define LC_LOG_H

#include "board/square.h"
#include "support/memory.h"

#include <carc/event.h>

typedef struct event {
    const char *name;
    const char *cause; /* See lc_give_cause; or NULL. */
    square at;
    square from_at;
    int32_t turn;
    int32_t amount;
    uint32_t first_line;
    uint32_t first_square;
    uint32_t first_witness; /* A score's pieces, then its cities. */
    uint16_t piece_count;
    uint16_t city_count;
    int16_t strengths[CARC_MAX_PLAYERS];
    uint16_t square_count;
    uint16_t kind;
    uint8_t type;
    uint8_t seen;
    uint8_t zone;
    uint8_t from_zone;
    uint8_t rotation;
    uint8_t players;
    uint8_t terrain;
    uint8_t line_count;
    int8_t seat;
    int8_t from_seat;
    int8_t spot;
    int8_t from_spot;
    int8_t piece;
    int8_t category;
    int8_t counter;
    bool is_final;
    bool is_unfinished;
} event;

/* A piece that stood on a scored feature, or a segment of a city that paid a farm. */
typedef struct witness {
    square at;
    uint8_t spot;
    uint8_t type;
    int8_t owner;
    int8_t covers;
} witness;

typedef enum entry_type {
    ENTRY_MOVE,   /* A seat's action. */
    ENTRY_CHANCE, /* A chance action. */
    ENTRY_SEED,   /* The generator's new seed. */
    ENTRY_DEALT,  /* A kind for the ENTRY_REDEAL that follows. */
    ENTRY_REDEAL, /* The viewer whose hidden tiles become the kinds just before. */
    ENTRY_CLOCK,  /* Seconds. */
    ENTRY_STOP    /* 0 if the game is stopped, or one more than the seat that resigns. */
} entry_type;

typedef struct entry {
    uint64_t value;
    entry_type type;
} entry;

typedef struct game_log {
    vector history;   /* entry */
    vector events;    /* event */
    vector lines;     /* score_line */
    vector squares;   /* square */
    vector witnesses; /* witness */
} game_log;

/* A new event with nothing set, for the caller to fill; NULL if there is no memory. The game must keep events.
 */
event *lc_new_event(carc_game *game, int type);
/* Makes room for one more item in one of the game's logs, or notes that an entry is lost. */
bool lc_grow_log(carc_game *game, vector *list, size_t item_size);
void lc_drop_events(carc_game *game);
/* Calls the callbacks for the events from `first` on. A callback may free the game, so this comes last. */
void lc_deliver(carc_game *game, size_t first);

#endif
