/* Terrains, symbols and pieces as data, so that the board and the game need no case for any of them. */
#ifndef LC_VOCABULARY_H
#define LC_VOCABULARY_H

#include <carc/types.h>
#include <stdbool.h>

enum { TERRAIN_COUNT = 12, SYMBOL_COUNT = 27, PIECE_TYPE_COUNT = 11 };

typedef enum completion { NEVER_COMPLETE, COMPLETE_WHEN_CLOSED, COMPLETE_WHEN_SURROUNDED } completion;

typedef struct terrain_traits {
    uint8_t shape;
    uint8_t completion;
    bool is_claimable;
} terrain_traits;

extern const terrain_traits lc_terrains[TERRAIN_COUNT];

/* The weight in a majority. A piece with any weight is a follower: it claims the feature that it stands on. */
static inline int lc_piece_strength(int type) { return type <= CARC_PIECE_BIG_FOLLOWER ? type + 1 : 0; }
#define FOLLOWER_TYPE_COUNT (CARC_PIECE_BIG_FOLLOWER + 1)

/* The NULL-terminated words of a carc_topic. */
const char *const *lc_topic_words(int topic);

#endif
