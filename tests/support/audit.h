/* Checks that hold under any rules. A failed one prints the rules, the seed and the cause, and aborts, so the
 * generic suite, the soak and the fuzzers can share them. */
#ifndef TEST_AUDIT_H
#define TEST_AUDIT_H

#include "support/text.h"

#include <carc/carc.h>
#include <stdbool.h>

#define AUDIT(game, condition) ((condition) ? (void)0 : audit_fail(game, #condition, __FILE__, __LINE__))
_Noreturn void audit_fail(const carc_game *game, const char *condition, const char *file, int line);

/* Tiles and pieces are conserved, and the events add up to the scores, the counters and the board. */
void audit_accounts(const carc_game *game);
/* Every feature equals a flood fill that shares no code with the library. */
void audit_features(const carc_game *game);
/* Listed actions apply, print and parse; others are refused with nothing changed. */
void audit_actions(carc_game *game, uint64_t *random);
/* Copies, undo and save and load give the same game. */
void audit_copies(const carc_game *game, uint64_t *random);
/* Games that differ only in secrets look the same to a viewer. */
void audit_secrets(const carc_game *game, uint64_t *random);

/* The game that its record loads to. The caller frees it. */
carc_game *reloaded(const carc_game *game);

/* The names of the actions, score reasons and line items that games have shown. */
typedef struct sightings {
    int count;
    const char *names[256];
} sightings;

bool was_sighted(const sightings *seen, const char *name);

/* Appends a module's name, and some of its options with random values. */
void write_random_module(writer *out, int index, uint64_t *random);
/* Rules with up to this many modules that go together, and some options changed. The caller frees them. */
carc_rules *random_rules(uint64_t seed, int modules, bool any_game);
/* A legal action. Style 0 is uniform; other styles favour rare types of action and compact boards. */
carc_action choose_action(const carc_game *game, int style, uint64_t *random);
/* Plays one random game with every audit at about one decision in `interval`, or at its end alone for 0.
 * Returns false if the rules refuse this number of players. `seen` may be NULL. */
bool audit_game(const carc_rules *rules, int players, uint64_t seed, int interval, sightings *seen);

#endif
