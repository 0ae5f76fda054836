/* Handles, errors and the vocabulary that all other headers share. */
#ifndef CARC_TYPES_H
#define CARC_TYPES_H

#include <stddef.h>
#include <stdint.h>

#if defined(SWIG)
#define CARC_API
#elif defined(_WIN32) && defined(CARC_BUILDING_SHARED)
#define CARC_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CARC_API __attribute__((visibility("default")))
#else
#define CARC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define CARC_VERSION_MAJOR 1
#define CARC_VERSION_MINOR 1
#define CARC_VERSION_PATCH 0

/** The most seats in a game. */
#define CARC_MAX_PLAYERS 6
/** The most tiles in a game, and the most kinds of tile in a set. */
#define CARC_MAX_TILES 4096
/** The most tiles on a board, those printed on a map included. */
#define CARC_MAX_BOARD_TILES 5120
/** The most segments on one tile. */
#define CARC_MAX_SEGMENTS 15
/** The largest distance of a square from the origin along either axis. */
#define CARC_MAX_COORDINATE 4095
/** The most bytes of text that a call reads. */
#define CARC_MAX_TEXT 16777216

/** Kinds of tile and how many there are of each. Immutable and reference-counted. */
typedef struct carc_tileset carc_tileset;
/** A game with its modules, options and tiles. Immutable and reference-counted. */
typedef struct carc_rules carc_rules;
/** Rules that the host has written; see house.h. Immutable and reference-counted. */
typedef struct carc_house carc_house;
/** One game in progress. It keeps its rules alive. */
typedef struct carc_game carc_game;
/** Tiles and pieces on the table: borrowed from a game, or made alone. */
typedef struct carc_board carc_board;
/** One seat, borrowed from a game. */
typedef struct carc_player carc_player;

/** A move or a draw. It is never 0 and is below 2^53, so a double holds it. It has meaning under one set of
 * rules in one version of the library: store its text form, not the number. */
typedef uint64_t carc_action;

/** The result of a call that can fail: one of carc_status_code. */
typedef int32_t carc_status;

enum carc_status_code {
    CARC_OK = 0,
    CARC_ERROR_ARGUMENT = 1,  /**< A NULL handle, an index out of range or a struct without its size. */
    CARC_ERROR_MEMORY = 2,    /**< The allocator failed. */
    CARC_ERROR_SYNTAX = 3,    /**< Text that cannot be read. */
    CARC_ERROR_RULES = 4,     /**< Modules, options, tiles or players that do not go together. */
    CARC_ERROR_ILLEGAL = 5,   /**< A move that the rules refuse. */
    CARC_ERROR_STATE = 6,     /**< A call that the handle cannot take now, as from inside a callback. */
    CARC_ERROR_LIMIT = 7,     /**< Input past a stated limit. */
    CARC_ERROR_VERSION = 8,   /**< A file in a newer format. */
    CARC_ERROR_HOUSE_RULE = 9 /**< A hook of one of the host's own rules failed. */
};

/** Why a move was refused. */
enum carc_refusal {
    CARC_REFUSAL_NONE = 0,
    CARC_REFUSAL_GAME_OVER = 1,
    CARC_REFUSAL_NOT_OFFERED = 2,      /**< The pending decision has no such action. */
    CARC_REFUSAL_TILE_UNAVAILABLE = 3, /**< That tile is not there to be laid or drawn. */
    CARC_REFUSAL_SQUARE_TAKEN = 4,
    CARC_REFUSAL_SQUARE_BARRED = 5, /**< The square is off the map. */
    CARC_REFUSAL_NOT_ADJACENT = 6,
    CARC_REFUSAL_EDGE_MISMATCH = 7,
    CARC_REFUSAL_NO_PIECE = 8, /**< The supply has no such piece. */
    CARC_REFUSAL_BAD_SPOT = 9, /**< No piece can go there this turn. */
    CARC_REFUSAL_OCCUPIED = 10,
    CARC_REFUSAL_MODULE = 11 /**< A rule module forbids it; the message names the module. */
};

/** The cause of a failure. */
typedef struct carc_error {
    uint32_t size;
    carc_status status;
    int32_t line;      /**< The line of the text at fault, from 1; else 0. */
    int32_t refusal;   /**< A carc_refusal when the status is CARC_ERROR_ILLEGAL. */
    char message[400]; /**< One sentence for people, with the line where there is one. */
    /** The rest is set for a refusal, and is else 0. Its stable key, such as "tower/too-few-points". */
    char key[112];
    const char *module;  /**< The module that refuses, or NULL. It lasts as long as the rules. */
    const char *pattern; /**< The English template of the message, or NULL. It lasts as long as the rules. */
    int32_t seat;        /**< This and the next four are CARC_NONE where they play no part. */
    int32_t tile;
    int32_t piece;
    int32_t spot;
    int32_t side; /**< From 0 for north, clockwise. */
    int32_t has_square;
    int32_t x;
    int32_t y;
    int32_t terrain;       /**< The carc_terrain in question, */
    int32_t other_terrain; /**< and the one that it does not match. */
    int32_t amount;        /**< The least that is needed, such as a ransom's points, */
    int32_t limit;         /**< and the most that is allowed. */
} carc_error;

/** The host's allocator. The library copies this struct; `user` must outlive every handle made with it. */
typedef struct carc_allocator {
    uint32_t size;
    /** Works as realloc does, alignment included. With `bytes` 0 it frees `block` and returns NULL. */
    void *(*reallocate)(void *user, void *block, size_t bytes);
    void *user;
} carc_allocator;

/** Values that stand in for a seat, a viewer or an index. Seats count from 0. */
enum carc_special {
    CARC_NONE = -1,        /**< No seat, tile, spot or index. */
    CARC_CHANCE = -2,      /**< The one who decides a draw. */
    CARC_VIEW_PUBLIC = -1, /**< A viewer who sees what a spectator sees. */
    CARC_VIEW_ALL = -3     /**< A viewer who sees every hand. */
};

enum carc_terrain {
    CARC_TERRAIN_NONE = 0,
    CARC_TERRAIN_FIELD = 1,
    CARC_TERRAIN_ROAD = 2,
    CARC_TERRAIN_CITY = 3,
    CARC_TERRAIN_CLOISTER = 4,
    CARC_TERRAIN_RIVER = 5,
    CARC_TERRAIN_WATERWAY = 6,
    CARC_TERRAIN_MOUNTAIN = 7,
    CARC_TERRAIN_SEA = 8,
    CARC_TERRAIN_WALKWAY = 9,
    CARC_TERRAIN_ISLAND = 10,
    CARC_TERRAIN_MARKET = 11,
    CARC_TERRAIN_GARDEN = 12,
    CARC_TERRAIN_CASTLE = 13, /**< A city that a player has made a castle. No tile is printed with one. */
    CARC_TERRAIN_HUT = 14
};

/** How a terrain lies on a tile. */
enum carc_shape {
    CARC_SHAPE_GROUND = 0, /**< It fills what the others leave: a field, a sea. */
    CARC_SHAPE_REGION = 1, /**< It grows from the sides: a city, an island. */
    CARC_SHAPE_PATH = 2,   /**< It runs from the middle of a side: a road, a river. */
    CARC_SHAPE_SITE = 3    /**< It touches no side: a cloister, a market. */
};

/** What is printed on a segment, or on a tile as a mark. */
enum carc_symbol {
    CARC_SYMBOL_PENNANT = 0,
    CARC_SYMBOL_INN = 1,
    CARC_SYMBOL_CATHEDRAL = 2,
    CARC_SYMBOL_WINE = 3,
    CARC_SYMBOL_GRAIN = 4,
    CARC_SYMBOL_CLOTH = 5,
    CARC_SYMBOL_PRINCESS = 6,
    CARC_SYMBOL_VOLCANO = 7,
    CARC_SYMBOL_DRAGON = 8,
    CARC_SYMBOL_PORTAL = 9,
    CARC_SYMBOL_TOWER = 10,
    CARC_SYMBOL_SPRING = 11,
    CARC_SYMBOL_LAKE = 12,
    CARC_SYMBOL_JUNCTION = 13,
    CARC_SYMBOL_CARCASSONNE = 14,
    CARC_SYMBOL_CENTRAL = 15,
    CARC_SYMBOL_HARBOR = 16,
    CARC_SYMBOL_MARKETPLACE = 17,
    CARC_SYMBOL_BANANA = 18,
    CARC_SYMBOL_SHELL = 19,
    CARC_SYMBOL_FISH = 20,
    CARC_SYMBOL_FISH_PAIR = 21,
    CARC_SYMBOL_BOAT = 22,
    CARC_SYMBOL_RED_CHILD = 23,
    CARC_SYMBOL_BLUE_CHILD = 24,
    CARC_SYMBOL_GREEN_CHILD = 25,
    CARC_SYMBOL_YELLOW_CHILD = 26,
    CARC_SYMBOL_CORNER = 27,         /**< On no tile: the spot at the north-west corner of a square. */
    CARC_SYMBOL_CASTLE_QUARTER = 28, /**< The four quarters are spots in the middle of Carcassonne. */
    CARC_SYMBOL_BLACKSMITH_QUARTER = 29,
    CARC_SYMBOL_CATHEDRAL_QUARTER = 30,
    CARC_SYMBOL_MARKET_QUARTER = 31,
    CARC_SYMBOL_MONASTERY = 32,
    CARC_SYMBOL_ACROBATS = 33,
    CARC_SYMBOL_SOLOVEI = 34,
    CARC_SYMBOL_VODYANOY = 35,
    CARC_SYMBOL_CIRCUS = 36,
    CARC_SYMBOL_BRIDGE = 37, /**< On a road that a player has built across a tile. */
    CARC_SYMBOL_ABBEY = 38,
    CARC_SYMBOL_SHRINE = 39,
    CARC_SYMBOL_CHURCH = 40,
    CARC_SYMBOL_BESIEGED = 41,
    CARC_SYMBOL_DARMSTADTIUM = 42,
    CARC_SYMBOL_TUNNEL = 43, /**< On a road that ends at a tunnel mouth. */
    CARC_SYMBOL_LABYRINTH = 44,
    CARC_SYMBOL_PIG_HERD = 45,
    CARC_SYMBOL_BAZAAR = 46,
    CARC_SYMBOL_HILL = 47,
    CARC_SYMBOL_VINEYARD = 48,
    CARC_SYMBOL_FLIER = 49, /**< This mark and the last three have a choice: see carc_tileset_mark_choice. */
    CARC_SYMBOL_FERRY = 50,
    CARC_SYMBOL_GOLD = 51,
    CARC_SYMBOL_MAGE = 52,
    CARC_SYMBOL_FESTIVAL = 53,
    CARC_SYMBOL_CROP_CIRCLE = 54,
    CARC_SYMBOL_WIND_ROSE = 55,
    CARC_SYMBOL_WATCHTOWER = 56
};

/** Figures and tokens. */
enum carc_piece_type {
    CARC_PIECE_FOLLOWER = 0,
    CARC_PIECE_BIG_FOLLOWER = 1,
    CARC_PIECE_BUILDER = 2,
    CARC_PIECE_PIG = 3,
    CARC_PIECE_DRAGON = 4,
    CARC_PIECE_FAIRY = 5,
    CARC_PIECE_FLOOR = 6,
    CARC_PIECE_THE_COUNT = 7, /**< The Count of Carcassonne. */
    CARC_PIECE_BOAT = 8,
    CARC_PIECE_GOODS = 9,
    CARC_PIECE_PAWN = 10,
    CARC_PIECE_ABBOT = 11,
    CARC_PIECE_MAYOR = 12,
    CARC_PIECE_WAGON = 13,
    CARC_PIECE_BARN = 14,
    CARC_PIECE_PHANTOM = 15,
    CARC_PIECE_RINGMASTER = 16,
    CARC_PIECE_SHEPHERD = 17,
    CARC_PIECE_BIG_TOP = 18,
    CARC_PIECE_BRIDGE = 19,
    CARC_PIECE_CASTLE = 20,
    CARC_PIECE_FERRY = 21, /**< One end of a ferry: two on a tile join their roads. */
    CARC_PIECE_GOLD = 22,
    CARC_PIECE_MAGE = 23,
    CARC_PIECE_WITCH = 24,
    CARC_PIECE_TUNNEL_A = 25, /**< A seat's two tunnel tokens of one letter join their roads. */
    CARC_PIECE_TUNNEL_B = 26,
    CARC_PIECE_TUNNEL_C = 27,
    CARC_PIECE_LITTLE_TOWER = 28,
    CARC_PIECE_HOUSE = 29,
    CARC_PIECE_SHED = 30
};

/** What a type of piece is, so that a bot or a picture needs no list of types. */
enum carc_trait {
    CARC_TRAIT_FOLLOWER = 1, /**< It competes for the feature that it stands on. */
    CARC_TRAIT_CLAIMS = 2,   /**< It keeps other followers out of that feature. */
    CARC_TRAIT_ORDINARY = 4, /**< It can go wherever a plain follower can, such as on a tower. */
    CARC_TRAIT_FIGURE = 8,   /**< A player's figure, follower or not, and no token. */
    CARC_TRAIT_EDIBLE = 16,  /**< A dragon sends it home. */
    CARC_TRAIT_CAPTURABLE = 32,
    CARC_TRAIT_LINKS_ON_TILE = 64,  /**< Two on one tile join the segments that they stand on. */
    CARC_TRAIT_LINKS_BY_OWNER = 128 /**< One seat's two of this type join the segments that they stand on. */
};

/** One type of piece. */
typedef struct carc_piece_info {
    uint32_t size;
    uint32_t traits;   /**< carc_trait bits. */
    uint32_t terrains; /**< For a figure: bit t is set if it can stand on carc_terrain t. */
    int32_t strength;  /**< Its own weight in a majority. Rules can add to it, as pennants do for a mayor. */
    int32_t makes;     /**< The carc_terrain that it turns its feature into, or CARC_TERRAIN_NONE. */
} carc_piece_info;

/** Where on a tile a piece stands. A spot below CARC_SPOT_TILE is the index of a segment. */
enum carc_spot {
    CARC_SPOT_TILE = 15, /**< On the tile as a whole. */
    CARC_SPOT_MARK = 16  /**< Add a carc_symbol: on that mark, such as a junction or a tower. */
};

enum carc_color {
    CARC_COLOR_RED = 0,
    CARC_COLOR_BLUE = 1,
    CARC_COLOR_GREEN = 2,
    CARC_COLOR_YELLOW = 3,
    CARC_COLOR_BLACK = 4,
    CARC_COLOR_GRAY = 5
};

/** Where a tile is. */
enum carc_zone {
    CARC_ZONE_BAG = 0,     /**< Face down, to be drawn. */
    CARC_ZONE_PILE = 1,    /**< Face down, drawn before the bag: a river. */
    CARC_ZONE_RESERVE = 2, /**< Held back until a rule brings it in. */
    CARC_ZONE_HAND = 3,    /**< One seat's hand. */
    CARC_ZONE_FRONT = 4,   /**< Face up in front of one seat. */
    CARC_ZONE_DISPLAY = 5, /**< On offer to all. */
    CARC_ZONE_DRAWN = 6,   /**< The one tile being played. */
    CARC_ZONE_BOARD = 7,
    CARC_ZONE_OUT = 8 /**< Out of the game. */
};

/** The enumerations that carc_name spells. */
enum carc_topic {
    CARC_TOPIC_TERRAIN = 0,
    CARC_TOPIC_SYMBOL = 1,
    CARC_TOPIC_PIECE = 2,
    CARC_TOPIC_COLOR = 3,
    CARC_TOPIC_ZONE = 4,
    CARC_TOPIC_EVENT = 5,
    CARC_TOPIC_SQUARE = 6,
    CARC_TOPIC_STATUS = 7,
    CARC_TOPIC_REFUSAL = 8
};

/** The running library's version, such as "1.2.0". Static text; never fails. */
CARC_API const char *carc_version(void);

/** The word for an enumerator, as files and JSON spell it. Static text. Values count from 0, and the first
 * value past the end gives NULL, so a loop finds those that a later version adds. */
CARC_API const char *carc_name(int32_t topic, int32_t value);

/** A terrain's carc_shape, or CARC_NONE for an unknown terrain. */
CARC_API int32_t carc_terrain_shape(int32_t terrain);

/** Describes a carc_piece_type. Errors: CARC_ERROR_ARGUMENT. */
CARC_API carc_status carc_piece_describe(int32_t piece, carc_piece_info *info, carc_error *error);

#ifdef __cplusplus
}
#endif
#endif
