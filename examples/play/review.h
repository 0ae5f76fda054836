/* The review of a finished game: a graph of the win chances, and the moves that lost most. */
#ifndef PLAY_REVIEW_H
#define PLAY_REVIEW_H

#include "screen.h"

#include <carc/analysis.h>

enum { WORST_SHOWN = 5 };

/* Zero it before use. The worst moves go by letters from A. */
typedef struct findings {
    carc_review *review;
    carc_verdict worst[WORST_SHOWN];
    int worst_count;
} findings;

/* Judges the game's moves, unless that has been done. */
bool review_game(findings *found, const carc_game *game);
void forget_findings(findings *found);

void show_findings(const screen *look, const findings *found);
/* Names one of the worst moves, on a line of its own. */
void describe_worst(const findings *found, int rank);

#endif
