#include "data/vocabulary.h"

#include "support/bits.h"
#include "support/error.h"
#include "support/memory.h"

const terrain_traits lc_terrains[TERRAIN_COUNT] = {
    [CARC_TERRAIN_NONE] = {CARC_SHAPE_GROUND, NEVER_COMPLETE, .is_claimable = false},
    [CARC_TERRAIN_FIELD] = {CARC_SHAPE_GROUND, NEVER_COMPLETE, .is_claimable = true},
    [CARC_TERRAIN_ROAD] = {CARC_SHAPE_PATH, COMPLETE_WHEN_CLOSED, .is_claimable = true},
    [CARC_TERRAIN_CITY] = {CARC_SHAPE_REGION, COMPLETE_WHEN_CLOSED, .is_claimable = true},
    [CARC_TERRAIN_CLOISTER] = {CARC_SHAPE_SITE, COMPLETE_WHEN_SURROUNDED, .is_claimable = true},
    [CARC_TERRAIN_RIVER] = {CARC_SHAPE_PATH, NEVER_COMPLETE, .is_claimable = false},
    [CARC_TERRAIN_WATERWAY] = {CARC_SHAPE_PATH, COMPLETE_WHEN_CLOSED, .is_claimable = true},
    [CARC_TERRAIN_MOUNTAIN] = {CARC_SHAPE_SITE, NEVER_COMPLETE, .is_claimable = true},
    [CARC_TERRAIN_SEA] = {CARC_SHAPE_GROUND, COMPLETE_WHEN_CLOSED, .is_claimable = true},
    [CARC_TERRAIN_WALKWAY] = {CARC_SHAPE_PATH, COMPLETE_WHEN_CLOSED, .is_claimable = true},
    [CARC_TERRAIN_ISLAND] = {CARC_SHAPE_REGION, COMPLETE_WHEN_CLOSED, .is_claimable = true},
    [CARC_TERRAIN_MARKET] = {CARC_SHAPE_SITE, COMPLETE_WHEN_SURROUNDED, .is_claimable = true},
    [CARC_TERRAIN_GARDEN] = {CARC_SHAPE_SITE, COMPLETE_WHEN_SURROUNDED, .is_claimable = false},
    [CARC_TERRAIN_CASTLE] = {CARC_SHAPE_REGION, NEVER_COMPLETE, .shelters = true},
    [CARC_TERRAIN_HUT] = {CARC_SHAPE_SITE, COMPLETE_WHEN_SURROUNDED, .is_claimable = true},
};

#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

const symbol_traits lc_symbols[SYMBOL_COUNT] = {
    [CARC_SYMBOL_CASTLE_QUARTER] = {.is_refuge = true},
    [CARC_SYMBOL_BLACKSMITH_QUARTER] = {.is_refuge = true},
    [CARC_SYMBOL_CATHEDRAL_QUARTER] = {.is_refuge = true},
    [CARC_SYMBOL_MARKET_QUARTER] = {.is_refuge = true},
    /* In the order of lc_beside. */
    [CARC_SYMBOL_FLIER] = {CHOICES("north", "east", "south", "west", "north-east", "south-east", "south-west",
                                   "north-west"),
                           .points = true},
    [CARC_SYMBOL_CROP_CIRCLE] = {CHOICES("field", "road", "city")},
    [CARC_SYMBOL_WIND_ROSE] = {CHOICES("north-east", "south-east", "south-west", "north-west", "centre")},
    [CARC_SYMBOL_WATCHTOWER] = {CHOICES("pennant", "cloister", "follower", "road", "city")},
};

#define ON(terrain) (1U << CARC_TERRAIN_##terrain)

enum {
    A_FIGURE = CARC_TRAIT_FIGURE | CARC_TRAIT_EDIBLE,
    A_FOLLOWER = A_FIGURE | CARC_TRAIT_FOLLOWER | CARC_TRAIT_CLAIMS | CARC_TRAIT_CAPTURABLE,
    ORDINARY = A_FOLLOWER | CARC_TRAIT_ORDINARY,
    ON_ROADS_AND_BUILDINGS = ON(ROAD) | ON(CITY) | ON(CLOISTER) | ON(HUT),
    ANYWHERE = ON_ROADS_AND_BUILDINGS | ON(FIELD) | ON(WATERWAY) | ON(MOUNTAIN) | ON(SEA) | ON(WALKWAY) |
               ON(ISLAND) | ON(MARKET)
};

const piece_traits lc_piece_types[PIECE_TYPE_COUNT] = {
    [CARC_PIECE_FOLLOWER] = {ORDINARY, ANYWHERE, .strength = 1},
    [CARC_PIECE_BIG_FOLLOWER] = {ORDINARY, ANYWHERE, .strength = 2},
    [CARC_PIECE_PHANTOM] = {ORDINARY, ANYWHERE, .strength = 1},
    [CARC_PIECE_RINGMASTER] = {ORDINARY, ANYWHERE, .strength = 1},
    [CARC_PIECE_ABBOT] = {A_FOLLOWER, ON(CLOISTER) | ON(GARDEN), .strength = 1},
    [CARC_PIECE_MAYOR] = {A_FOLLOWER, ON(CITY), .strength = 0},
    [CARC_PIECE_WAGON] = {A_FOLLOWER, ON_ROADS_AND_BUILDINGS, .strength = 1},
    [CARC_PIECE_BUILDER] = {A_FIGURE, .terrains = ON(ROAD) | ON(CITY)},
    [CARC_PIECE_PIG] = {A_FIGURE, .terrains = ON(FIELD)},
    [CARC_PIECE_SHEPHERD] = {A_FIGURE, .terrains = ON(FIELD)},
    [CARC_PIECE_BARN] = {CARC_TRAIT_FIGURE | CARC_TRAIT_CLAIMS, .terrains = ON(FIELD)},
    [CARC_PIECE_CASTLE] = {.makes = CARC_TERRAIN_CASTLE},
    [CARC_PIECE_FERRY] = {.traits = CARC_TRAIT_LINKS_ON_TILE},
    [CARC_PIECE_TUNNEL_A] = {.traits = CARC_TRAIT_LINKS_BY_OWNER},
    [CARC_PIECE_TUNNEL_B] = {.traits = CARC_TRAIT_LINKS_BY_OWNER},
    [CARC_PIECE_TUNNEL_C] = {.traits = CARC_TRAIT_LINKS_BY_OWNER},
};

static const char *const terrains[TERRAIN_COUNT + 1] = {"none",   "field",    "road",     "city",   "cloister",
                                                        "river",  "waterway", "mountain", "sea",    "walkway",
                                                        "island", "market",   "garden",   "castle", "hut"};
static const char *const symbols[SYMBOL_COUNT + 1] = {"pennant",
                                                      "inn",
                                                      "cathedral",
                                                      "wine",
                                                      "grain",
                                                      "cloth",
                                                      "princess",
                                                      "volcano",
                                                      "dragon",
                                                      "portal",
                                                      "tower",
                                                      "spring",
                                                      "lake",
                                                      "junction",
                                                      "carcassonne",
                                                      "central",
                                                      "harbor",
                                                      "marketplace",
                                                      "banana",
                                                      "shell",
                                                      "fish",
                                                      "fish-pair",
                                                      "boat",
                                                      "red-child",
                                                      "blue-child",
                                                      "green-child",
                                                      "yellow-child",
                                                      "corner",
                                                      "castle-quarter",
                                                      "blacksmith-quarter",
                                                      "cathedral-quarter",
                                                      "market-quarter",
                                                      "monastery",
                                                      "acrobats",
                                                      "solovei",
                                                      "vodyanoy",
                                                      "circus",
                                                      "bridge",
                                                      "abbey",
                                                      "shrine",
                                                      "church",
                                                      "besieged",
                                                      "darmstadtium",
                                                      "tunnel",
                                                      "labyrinth",
                                                      "pig-herd",
                                                      "bazaar",
                                                      "hill",
                                                      "vineyard",
                                                      "flier",
                                                      "ferry",
                                                      "gold",
                                                      "mage",
                                                      "festival",
                                                      "crop-circle",
                                                      "wind-rose",
                                                      "watchtower"};
static const char *const pieces[PIECE_TYPE_COUNT + 1] = {
    "follower",   "big-follower", "builder",  "pig",      "dragon",       "fairy", "floor", "count",
    "boat",       "goods",        "pawn",     "abbot",    "mayor",        "wagon", "barn",  "phantom",
    "ringmaster", "shepherd",     "big-top",  "bridge",   "castle",       "ferry", "gold",  "mage",
    "witch",      "tunnel-a",     "tunnel-b", "tunnel-c", "little-tower", "house", "shed"};
static const char *const colors[] = {"red", "blue", "green", "yellow", "black", "gray", NULL};
static const char *const zones[] = {"bag",     "pile",  "reserve", "hand", "front",
                                    "display", "drawn", "board",   "out",  NULL};
static const char *const events[] = {"turn",         "tile-moved",  "tile-shown", "tile-laid",    "tile-lifted",
                                     "piece-placed", "piece-moved", "piece-home", "piece-taken",  "score",
                                     "counter",      "note",        "game-over",  "tile-changed", NULL};
static const char *const squares[] = {"plain", "barred", "start", "town", "large-city", "border", NULL};
static const char *const statuses[] = {"ok",    "argument", "memory",  "syntax",     "rules", "illegal",
                                       "state", "limit",    "version", "house-rule", NULL};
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

const char *lc_plainer_word(int topic, int value) {
    static const char *const plainer_symbols[SYMBOL_COUNT] = {
        [CARC_SYMBOL_CARCASSONNE] = "Carcassonne",       [CARC_SYMBOL_CENTRAL] = "city centre",
        [CARC_SYMBOL_CORNER] = "north-west corner",      [CARC_SYMBOL_ACROBATS] = "acrobat space",
        [CARC_SYMBOL_FLIER] = "flying machine",          [CARC_SYMBOL_SOLOVEI] = "lair of Solovei",
        [CARC_SYMBOL_VODYANOY] = "lake of the vodyanoy", [CARC_SYMBOL_FISH_PAIR] = "pair of fish",
    };
    static const char *const plainer_pieces[PIECE_TYPE_COUNT] = {
        [CARC_PIECE_FLOOR] = "tower floor",       [CARC_PIECE_GOLD] = "gold bar",
        [CARC_PIECE_GOODS] = "goods token",       [CARC_PIECE_TUNNEL_A] = "tunnel token A",
        [CARC_PIECE_TUNNEL_B] = "tunnel token B", [CARC_PIECE_TUNNEL_C] = "tunnel token C",
    };
    if (!carc_name(topic, value)) return NULL;
    if (topic == CARC_TOPIC_SYMBOL) return plainer_symbols[value];
    return topic == CARC_TOPIC_PIECE ? plainer_pieces[value] : NULL;
}

const char *carc_name(int32_t topic, int32_t value) {
    const char *const *words = lc_topic_words(topic);
    return value >= 0 && value < lc_count_words(words) ? words[value] : NULL;
}

int32_t carc_terrain_shape(int32_t terrain) {
    return terrain >= 0 && terrain < TERRAIN_COUNT ? lc_terrains[terrain].shape : CARC_NONE;
}

carc_status carc_piece_describe(int32_t piece, carc_piece_info *info, carc_error *error) {
    if (piece < 0 || piece >= PIECE_TYPE_COUNT)
        return lc_fail(error, CARC_ERROR_ARGUMENT, "%d is not a type of piece", piece);
    const piece_traits *type = &lc_piece_types[piece];
    const carc_piece_info full = {0, type->traits, type->terrains, type->strength, type->makes};
    return lc_export(info, &full, sizeof full, error);
}

#define SPELL(number) #number
#define VERSION_TEXT(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)

const char *carc_version(void) {
    return VERSION_TEXT(CARC_VERSION_MAJOR, CARC_VERSION_MINOR, CARC_VERSION_PATCH);
}
