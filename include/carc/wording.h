/* Text for players, in English or in a language that a translator gives. doc/wording.md is the guide.
 *
 * Each carc_say call takes NULL as its translator for English, writes UTF-8 and returns the length, or 0 if
 * there is no such thing to say. What a translator lacks stays English. */
#ifndef CARC_WORDING_H
#define CARC_WORDING_H

#include "render.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The translations of one language. Any number of games and threads may read one at once. */
typedef struct carc_translator carc_translator;

/** Translates a template, as gettext's npgettext does. `context` is empty and `plural` is NULL if it has none.
 * Returns NULL, or UTF-8 that lasts until the carc_say call returns. It must not change the game. */
typedef const char *(*carc_lookup_callback)(const char *context, const char *english, const char *plural,
                                            uint32_t count, void *user);

/** The code of a built-in language, such as "de", or NULL past the last. Static text. */
CARC_API const char *carc_language_name(int32_t language);

/** Makes a translator for a built-in language; "en" gives one with no translations. A region, as in "de_AT" or
 * "de-AT", is ignored. `allocator` may be NULL. The caller frees `*translator`.
 * Errors: CARC_ERROR_ARGUMENT for an unknown language, CARC_ERROR_MEMORY. */
CARC_API carc_status carc_translator_new(const char *language, const carc_allocator *allocator,
                                         carc_translator **translator, carc_error *error);

/** Adds the text of a gettext .po file in UTF-8, whose entries then come before the earlier ones. Nobody may
 * read the translator meanwhile. Errors: CARC_ERROR_SYNTAX with the line, CARC_ERROR_LIMIT, CARC_ERROR_MEMORY.
 */
CARC_API carc_status carc_translator_add(carc_translator *translator, const char *text, size_t length,
                                         carc_error *error);

/** Sets the host's own lookup, which is asked before the translator's files; NULL removes it. Nobody may read
 * the translator meanwhile. Errors: CARC_ERROR_ARGUMENT. */
CARC_API carc_status carc_translator_set_lookup(carc_translator *translator, carc_lookup_callback callback,
                                                void *user, carc_error *error);

/** Frees a translator. Accepts NULL. */
CARC_API void carc_translator_free(carc_translator *translator);

/** Translates a text of the catalogue: a title, an author, a description, the name of an option, or what a
 * preset lacks. */
CARC_API size_t carc_say(const carc_translator *translator, const char *english, char *buffer, size_t capacity);

/** Names a terrain, a symbol, a piece or a color, by its carc_topic and value, such as "big follower". */
CARC_API size_t carc_say_name(const carc_translator *translator, int32_t topic, int32_t value, char *buffer,
                              size_t capacity);

/** Names a reason for scoring, as the heading of a score sheet's column. */
CARC_API size_t carc_say_category(const carc_translator *translator, const carc_rules *rules, int32_t category,
                                  char *buffer, size_t capacity);

/** Names something that seats collect, likewise. */
CARC_API size_t carc_say_counter(const carc_translator *translator, const carc_rules *rules, int32_t counter,
                                 char *buffer, size_t capacity);

/** Describes a tile in a rotation, such as "city to the north; road from east to west". */
CARC_API size_t carc_say_tile(const carc_translator *translator, const carc_tileset *set, int32_t tile,
                              int32_t rotation, char *buffer, size_t capacity);

/** Describes a spot of a laid tile, such as "the field in the south-west". No two of a tile read alike. */
CARC_API size_t carc_say_spot(const carc_translator *translator, const carc_game *game, int32_t x, int32_t y,
                              int32_t spot, char *buffer, size_t capacity);

/** Names a seat. A name that the host has set is never translated. */
CARC_API size_t carc_say_seat(const carc_translator *translator, const carc_game *game, int32_t seat,
                              char *buffer, size_t capacity);

/** Asks the question of the pending decision. */
CARC_API size_t carc_say_prompt(const carc_translator *translator, const carc_game *game, char *buffer,
                                size_t capacity);

/** Says what an action does in the game as it stands. */
CARC_API size_t carc_say_action(const carc_translator *translator, const carc_game *game, carc_action action,
                                char *buffer, size_t capacity);

/** Says why an action would be refused; 0 if it is legal. It can tell of the decider's hand. The key and the
 * facts are in carc_game_error after carc_game_check. */
CARC_API size_t carc_say_refusal(const carc_translator *translator, const carc_game *game, carc_action action,
                                 char *buffer, size_t capacity);

/** Says the refusal in an error that the library has filled, whose rules are still alive. `game` gives names
 * and tiles, and may be NULL. Errors that are meant for programmers give their English message. */
CARC_API size_t carc_say_error(const carc_translator *translator, const carc_game *game,
                               const carc_error *cause, char *buffer, size_t capacity);

/** Tells an event as the viewer saw it, a score with its arithmetic. */
CARC_API size_t carc_say_event(const carc_translator *translator, const carc_game *game, int32_t viewer,
                               size_t index, char *buffer, size_t capacity);

/** Tells one line of the score event at `index`, such as "the inn: +3". */
CARC_API size_t carc_say_line(const carc_translator *translator, const carc_game *game, size_t index,
                              int32_t line, char *buffer, size_t capacity);

/** Describes an item, such as a ship with its cost. */
CARC_API size_t carc_say_item(const carc_translator *translator, const carc_game *game, int32_t index,
                              char *buffer, size_t capacity);

/** As carc_game_json, with its names of seats, prompt and labels translated. */
CARC_API size_t carc_say_json(const carc_translator *translator, const carc_game *game, int32_t viewer,
                              char *buffer, size_t capacity);

/** As carc_game_events_json, with its texts translated. */
CARC_API size_t carc_say_events_json(const carc_translator *translator, const carc_game *game, int32_t viewer,
                                     size_t first, char *buffer, size_t capacity);

/** As carc_game_svg, with its panel translated. */
CARC_API size_t carc_say_svg(const carc_translator *translator, const carc_game *game, int32_t viewer,
                             const carc_svg_options *options, char *buffer, size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
