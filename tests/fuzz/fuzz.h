/* The fuzz targets. Each takes any bytes and aborts on a fault. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include "support/audit.h"
#include "support/text.h"

void fuzz_tiles(const uint8_t *data, size_t size);
void fuzz_rules(const uint8_t *data, size_t size);
void fuzz_map(const uint8_t *data, size_t size);
void fuzz_ships(const uint8_t *data, size_t size);
void fuzz_declares(const uint8_t *data, size_t size);
void fuzz_record(const uint8_t *data, size_t size);
void fuzz_position(const uint8_t *data, size_t size);
void fuzz_forgery(const uint8_t *data, size_t size);
void fuzz_po(const uint8_t *data, size_t size);
void fuzz_action(const uint8_t *data, size_t size);
void fuzz_api(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : require_failed(#condition, __FILE__, __LINE__))
_Noreturn void require_failed(const char *condition, const char *file, int line);

/* A fuzzer's bytes, taken as choices. Past their end the choices come from `random`. */
typedef struct choices {
    const uint8_t *data;
    size_t size;
    uint64_t random;
} choices;

/* A number below `count`, which is 256 at most. Compilers order a call's arguments differently, so two picks
 * among them would keep a finding from being replayed. */
int pick(choices *source, int count);
static inline bool one_in(choices *source, int count) { return pick(source, count) == count - 1; }

/* `rules` with other tiles: their own with changed counts and stray symbols, and tiles that no box has.
 * NULL if the library refuses those. The caller frees the result. */
carc_rules *with_odd_tiles(const carc_rules *rules, choices *source);

/* A refusal has its status and a message that can be shown. */
void check_refusal(carc_status status, const carc_error *error);
/* Asks for the game's picture, JSON and English. */
void show_game(const carc_game *game, int viewer);
/* Writes the rules and reads them back, then plays, audits and draws a game. */
void exercise_rules(const carc_rules *rules, uint64_t seed);
/* Audits and draws a game, and plays it to the end. */
void exercise_game(carc_game *game, uint64_t seed);

#endif
