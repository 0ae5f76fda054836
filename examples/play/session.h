/* A game with the people and bots around it. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "review.h"

#include <time.h>

enum { LONGEST_LINE = 4096, LONGEST_BOT_WORD = 63 };

/* A line of a saved game names who sits where, as in the browser game. To the library it is a comment. */
#define SEATS_COMMENT "# seats:"
#define PERSON "person"

typedef struct session {
    carc_game *game;
    carc_bot *bots[CARC_MAX_PLAYERS]; /* NULL for a person. */
    char bot_words[CARC_MAX_PLAYERS][LONGEST_BOT_WORD + 1];
    carc_bot *adviser;
    screen look;
    menu offered;
    size_t events_told[CARC_MAX_PLAYERS];
    int32_t least_importance; /* Of the events that are told. */
    int32_t last_viewer;
    bool shows_secret;       /* The screen holds something that only last_viewer may see. */
    const char *autosave;    /* Written after every move, or NULL. */
    const char *resumed;     /* The file that the game came from, or NULL. */
    char path[LONGEST_LINE]; /* Where `save` writes when it is given no file. */
    bool is_saved;
    time_t began;
    bool wants_review; /* Unasked, once the game is over. */
    findings found;
    carc_game *opened; /* The position before a reviewed move, while it is on the board. */
    int opened_rank;
} session;

/* What the loop does after a command. */
typedef enum outcome { ASK_AGAIN, SHOW_MENU, SHOW_ALL, GAME_CHANGED, LEAVE } outcome;

/* session.c */
bool run_session(session *table);
/* Refuses a file that holds anything but this game. */
bool may_replace(const session *table, const char *path);
bool save_session(session *table, const char *path);
/* The game that is on the board. */
const carc_game *shown_game(const session *table);
/* Puts the position before one of the worst moves on the board, or with CARC_NONE the game itself. */
bool open_position(session *table, int rank);

/* commands.c */
outcome obey(session *table, char *line);

#endif
