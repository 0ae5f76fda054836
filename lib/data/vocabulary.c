#include "data/vocabulary.h"

#include "support/bits.h"
#include "support/text.h"

const terrain_traits lc_terrains[TERRAIN_COUNT] = {
    [CARC_TERRAIN_NONE] = {CARC_SHAPE_GROUND, NEVER_COMPLETE, false},
    [CARC_TERRAIN_FIELD] = {CARC_SHAPE_GROUND, NEVER_COMPLETE, true},
    [CARC_TERRAIN_ROAD] = {CARC_SHAPE_PATH, COMPLETE_WHEN_CLOSED, true},
    [CARC_TERRAIN_CITY] = {CARC_SHAPE_REGION, COMPLETE_WHEN_CLOSED, true},
    [CARC_TERRAIN_CLOISTER] = {CARC_SHAPE_SITE, COMPLETE_WHEN_SURROUNDED, true},
    [CARC_TERRAIN_RIVER] = {CARC_SHAPE_PATH, NEVER_COMPLETE, false},
    [CARC_TERRAIN_WATERWAY] = {CARC_SHAPE_PATH, COMPLETE_WHEN_CLOSED, true},
    [CARC_TERRAIN_MOUNTAIN] = {CARC_SHAPE_SITE, NEVER_COMPLETE, true},
    [CARC_TERRAIN_SEA] = {CARC_SHAPE_GROUND, COMPLETE_WHEN_CLOSED, true},
    [CARC_TERRAIN_WALKWAY] = {CARC_SHAPE_PATH, COMPLETE_WHEN_CLOSED, true},
    [CARC_TERRAIN_ISLAND] = {CARC_SHAPE_REGION, COMPLETE_WHEN_CLOSED, true},
    [CARC_TERRAIN_MARKET] = {CARC_SHAPE_SITE, COMPLETE_WHEN_SURROUNDED, true},
};

static const char *const terrains[TERRAIN_COUNT + 1] = {"none",     "field",   "road",     "city",
                                                        "cloister", "river",   "waterway", "mountain",
                                                        "sea",      "walkway", "island",   "market"};
static const char *const symbols[SYMBOL_COUNT + 1] = {
    "pennant",     "inn",     "cathedral", "wine",        "grain",       "cloth",       "princess",
    "volcano",     "dragon",  "portal",    "tower",       "spring",      "lake",        "junction",
    "carcassonne", "central", "harbor",    "marketplace", "banana",      "shell",       "fish",
    "fish-pair",   "boat",    "red-child", "blue-child",  "green-child", "yellow-child"};
static const char *const pieces[PIECE_TYPE_COUNT + 1] = {
    "follower", "big-follower", "builder", "pig", "dragon", "fairy", "floor", "count", "boat", "goods", "pawn"};
static const char *const colors[] = {"red", "blue", "green", "yellow", "black", "gray", NULL};
static const char *const zones[] = {"bag",     "pile",  "reserve", "hand", "front",
                                    "display", "drawn", "board",   "out",  NULL};
static const char *const events[] = {"turn",         "tile-moved",  "tile-shown", "tile-laid",   "tile-lifted",
                                     "piece-placed", "piece-moved", "piece-home", "piece-taken", "score",
                                     "counter",      "note",        "game-over",  NULL};
static const char *const squares[] = {"plain", "barred", "start", "town", "large-city", "border", NULL};
static const char *const statuses[] = {"ok",      "argument", "memory", "syntax",  "rules",
                                       "illegal", "state",    "limit",  "version", NULL};
static const char *const refusals[] = {"none",
                                       "game-over",
                                       "not-offered",
                                       "tile-unavailable",
                                       "square-taken",
                                       "square-barred",
                                       "not-adjacent",
                                       "edge-mismatch",
                                       "no-piece",
                                       "bad-spot",
                                       "occupied",
                                       "module",
                                       NULL};

const char *const *lc_topic_words(int topic) {
    static const char *const *const topics[] = {
        [CARC_TOPIC_TERRAIN] = terrains, [CARC_TOPIC_SYMBOL] = symbols,  [CARC_TOPIC_PIECE] = pieces,
        [CARC_TOPIC_COLOR] = colors,     [CARC_TOPIC_ZONE] = zones,      [CARC_TOPIC_EVENT] = events,
        [CARC_TOPIC_SQUARE] = squares,   [CARC_TOPIC_STATUS] = statuses, [CARC_TOPIC_REFUSAL] = refusals,
    };
    return topic >= 0 && topic < COUNT_OF(topics) ? topics[topic] : NULL;
}

const char *carc_name(int32_t topic, int32_t value) {
    const char *const *words = lc_topic_words(topic);
    return value >= 0 && value < lc_count_words(words) ? words[value] : NULL;
}

int32_t carc_terrain_shape(int32_t terrain) {
    return terrain >= 0 && terrain < TERRAIN_COUNT ? lc_terrains[terrain].shape : CARC_NONE;
}

#define SPELL(number) #number
#define VERSION_TEXT(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)

const char *carc_version(void) {
    return VERSION_TEXT(CARC_VERSION_MAJOR, CARC_VERSION_MINOR, CARC_VERSION_PATCH);
}
