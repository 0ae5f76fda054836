/* The small drawings that pictures are made of. Each fills about SPRITE_RADIUS around 0, 0. */
#ifndef LC_SPRITES_H
#define LC_SPRITES_H

#include <carc/types.h>

enum { SPRITE_RADIUS = 100, PIECE_TYPES = CARC_PIECE_PAWN + 1, COLORS = CARC_COLOR_GRAY + 1 };

/* A sprite below SPRITE_CHILD is the carc_symbol of that number. */
enum {
    SPRITE_CHILD = CARC_SYMBOL_RED_CHILD,
    SPRITE_PIECE,                               /* Add a carc_piece_type. */
    SPRITE_EMBLEM = SPRITE_PIECE + PIECE_TYPES, /* Add a carc_color. */
    SPRITE_CLOISTER = SPRITE_EMBLEM + COLORS,
    SPRITE_MOUNTAIN,
    SPRITE_HOUSE,
    SPRITE_TALL_HOUSE,
    SPRITE_TURRET,
    SPRITE_GATE,
    SPRITE_TREE,
    SPRITE_TUFT,
    SPRITE_BUSH,
    SPRITE_PALM,
    SPRITE_WAVE,
    SPRITE_ROCK,
    SPRITE_STONE,
    SPRITE_BACK,
    SPRITE_SHIP,
    SPRITE_DISC,
    SPRITE_LEAF,
    SPRITE_BEAVER,
    SPRITE_FOX,
    SPRITE_MINK,
    SPRITE_CROWN,
    SPRITE_COUNT
};

typedef struct sprite_art {
    const char *details; /* Markup, outlined in ink. What has no fill takes that of its user. */
    const char *body;    /* A piece's silhouette as path data, drawn first with a white halo. */
} sprite_art;

extern const sprite_art lc_sprites[SPRITE_COUNT];

#endif
