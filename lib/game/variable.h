/* A module's state is a struct of named integer arrays, all zero at the start. Declaring them lets the core
 * size, check, show and reset the state without knowing what it means. */
#ifndef LC_VARIABLE_H
#define LC_VARIABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* What a variable's first index is. The last three are for a struct's last member, of which the core keeps
 * only as many rows as the rules need. */
typedef enum scope { SCOPE_GAME, SCOPE_SEAT, SCOPE_TILE, SCOPE_KIND, SCOPE_ROW } scope;

/* What a value stands for, so that an observation can count it from its viewer and turn it with the table. */
typedef enum meaning {
    HOLDS_NUMBER,
    HOLDS_SEAT,   /* The six highest values, up to the maximum, are the seats. */
    HOLDS_SEATS,  /* A bit for each. */
    HOLDS_SQUARE, /* Or NO_SQUARE. */
    HOLDS_KIND,   /* A kind of tile plus 1, or 0. */
    HOLDS_LAY,    /* An action that lays a tile, or NO_ACTION. */
    HOLDS_ZONE    /* For a step's argument alone. */
} meaning;

typedef struct variable {
    const char *name;
    size_t offset;
    size_t width; /* The bytes of one value, which is unsigned. */
    size_t size;  /* Of the whole member, or of one row of a flexible one. */
    scope scope;
    uint64_t maximum;
    meaning holds[3]; /* With SCOPE_ROW, one for each of a row's first values. Else the first serves all. */
    bool is_on_board; /* It tells how things lie on the table, so a clone of the board keeps it. */
} variable;

#define VARIABLE_OF(type, member, value, bytes) \
    .name = #member, .offset = offsetof(type, member), .width = sizeof(value), .size = sizeof(bytes)

/* These fill a variable's first members. `value` is the type of one value. */
#define FOR_GAME(type, member, value) VARIABLE_OF(type, member, value, ((type *)0)->member), .scope = SCOPE_GAME
#define FOR_EACH_SEAT(type, member, value) \
    VARIABLE_OF(type, member, value, ((type *)0)->member), .scope = SCOPE_SEAT
#define FOR_EACH(rows, type, member, value) \
    VARIABLE_OF(type, member, value, ((type *)0)->member[0]), .scope = SCOPE_##rows

/* Common maximums. */
enum { MOST_SEAT = 5, MOST_SEAT_SET = 63, MOST_SQUARE = (1 << 26) - 1 };

static inline uint64_t lc_load_value(const char *place, size_t width) {
    uint16_t half;
    uint32_t word;
    uint64_t whole;
    if (width == sizeof half) return memcpy(&half, place, width), half;
    if (width == sizeof word) return memcpy(&word, place, width), word;
    if (width == sizeof whole) return memcpy(&whole, place, width), whole;
    return (uint8_t)*place;
}

#endif
