/* Terrains, symbols and pieces as data, so that the board and the game need no case for any of them. */
#ifndef LC_VOCABULARY_H
#define LC_VOCABULARY_H

#include <carc/types.h>
#include <stdbool.h>

enum {
    TERRAIN_COUNT = CARC_TERRAIN_HUT + 1,
    SYMBOL_COUNT = CARC_SYMBOL_WATCHTOWER + 1,
    PIECE_TYPE_COUNT = CARC_PIECE_SHED + 1
};

/* A bit for each carc_symbol or carc_piece_type. Symbols are as wide in the public masks. */
typedef uint64_t symbol_set, piece_set;
_Static_assert(SYMBOL_COUNT <= 64 && PIECE_TYPE_COUNT <= 64, "give a family of marks one symbol and a choice");

typedef enum completion { NEVER_COMPLETE, COMPLETE_WHEN_CLOSED, COMPLETE_WHEN_SURROUNDED } completion;

typedef struct terrain_traits {
    uint8_t shape;
    uint8_t completion;
    bool is_claimable; /* By a plain follower. */
    bool shelters;     /* Nothing can take a follower off it by force. */
} terrain_traits;

extern const terrain_traits lc_terrains[TERRAIN_COUNT];

typedef struct symbol_traits {
    const char *const *choices; /* If set, the mark is written with one of these words. */
    bool points;                /* It shows a direction, so that no two rotations of its tile are alike. */
    bool is_refuge;             /* A follower on this spot is out of play. */
} symbol_traits;

extern const symbol_traits lc_symbols[SYMBOL_COUNT];

/* As carc_piece_info. */
typedef struct piece_traits {
    uint16_t traits;
    uint16_t terrains;
    uint8_t strength;
    uint8_t makes;
} piece_traits;

extern const piece_traits lc_piece_types[PIECE_TYPE_COUNT];

static inline bool lc_has_trait(int type, unsigned trait) { return lc_piece_types[type].traits & trait; }
static inline bool lc_is_follower_type(int type) { return lc_has_trait(type, CARC_TRAIT_FOLLOWER); }
static inline bool lc_can_stand_on(int type, int terrain) {
    return lc_piece_types[type].terrains >> terrain & 1;
}

/* The NULL-terminated words of a carc_topic. */
const char *const *lc_topic_words(int topic);

/* What a player calls a value of a carc_topic, or NULL if that is its name with spaces for the hyphens. */
const char *lc_plainer_word(int topic, int value);

#endif
