/* What a rule module is: one constant descriptor. doc/adding-a-module.md walks through it.
 *
 * A module keeps no secret: its state and frames are public, and all that is hidden is a tile in a zone or a
 * draw not yet made. That is what lets the core alone resample, hash and show a game to a viewer. */
#ifndef LC_MODULE_H
#define LC_MODULE_H

#include "board/pieces.h"
#include "game/action.h"
#include "game/variable.h"

#include <carc/carc.h>

typedef struct module module;
typedef struct score score;
typedef struct farm_claim farm_claim;
typedef struct figure_request figure_request;
typedef struct facts facts;
typedef struct voice voice;

/* Marks a small function that is inline for the core, which sees the game's fields, and a call for modules. */
#ifndef ACCESSOR
#define ACCESSOR
#endif

enum { MAX_OPTIONS = 24 };

/* A module or a part of one, as one set of rules configures it. Every hook gets its own as `self`. */
typedef struct rule {
    const module *module;
    const char *name;         /* Its word in rules text. A part has that of its expansion, */
    int options[MAX_OPTIONS]; /* and its options too. */
    uint32_t written_options; /* A bit for each option that the rules text sets. */
    bool is_tiles_only;       /* Its option `rules` is off: it brings tiles and nothing else. */
    bool lacks_tiles;         /* The user's set has none of its tiles. */
    int number;               /* Its place among the running rules. */
    int first_step;
    int first_verb;
    int first_category;
    int first_counter;
    size_t state_offset;
    size_t state_size;
    const char *file; /* The decoded text of the user's file for this module, or NULL. */
    size_t file_length;
    int file_line; /* The number of its first line. */

    /* For `configure` to set. */
    int revision;        /* The module's, unless these rules differ from that. */
    int state_rows;      /* The length of a variable with SCOPE_ROW. */
    uint32_t idle_hooks; /* HOOK_BIT for each listed hook that its options leave with no work. */
    const void *data;    /* Constant, or built with lc_rules_allocate. */
} rule;

typedef struct option {
    const char *name;
    const char *description;
    int default_value;
    int minimum;
    int maximum;
    const char *const *choices; /* If set, these NULL-terminated words are the values 0, 1, ... */
} option;

/* "off", "on" */
extern const char *const lc_off_on[];

enum { FRAME_ARGUMENTS = 5 };

/* A pending step, kept as data on the game's stack. */
typedef struct frame {
    uint8_t step;
    int8_t seat; /* Who decides: a seat or CARC_CHANCE. */
    int16_t args[FRAME_ARGUMENTS];
} frame;

/* Names the reason for refusing an action, or returns CARC_OK to leave it to the core. */
typedef carc_status explainer(const carc_game *game, const rule *self, const frame *at, carc_action action,
                              carc_error *error);

/* A kind of decision. Its frame is popped before `apply` or `otherwise` runs. */
typedef struct step {
    const char *name;
    const char *prompt;
    /* If set, the decider may also pass, provided that `list` offers something. */
    const char *pass_label;
    /* Offers each action once. NULL makes the step mere deferred work, done by `otherwise`. */
    void (*list)(const carc_game *game, const rule *self, const frame *at, sink *out);
    /* Runs for any action but a pass, before the verb's own `apply`. */
    void (*apply)(carc_game *game, const rule *self, const frame *at, carc_action action);
    /* Runs on a pass, or unasked when `list` offers nothing. */
    void (*otherwise)(carc_game *game, const rule *self, const frame *at);
    /* The odds of a listed chance action; 1 each if NULL. */
    int (*weight)(const carc_game *game, const rule *self, const frame *at, carc_action action);
    explainer *explain;
    const char *requirement; /* Why placing a piece is refused, where `explain` names no nearer cause. */
    /* Shortcuts, which must agree with `list` and `weight`. `pick` gives NO_ACTION if there is none. */
    bool (*allows)(const carc_game *game, const rule *self, const frame *at, carc_action action);
    bool (*has_any)(const carc_game *game, const rule *self, const frame *at);
    carc_action (*pick)(const carc_game *game, const rule *self, const frame *at, uint64_t random);
    /* Which of its frame's `args` hold a seat (or CARC_NONE), a set of seats or a zone. */
    meaning holds[FRAME_ARGUMENTS];
} step;

/* A type of action. Records spell it by `name`, which no other verb may have. */
typedef struct verb {
    const char *name;
    /* carc_field bits: at most one of tile, piece and number, and one of rotation and spot. */
    unsigned fields;
    /* A template; see game/wording.h. It may hold {tile} {piece} {number} {seat} {square} {rotation} {spot}. */
    const char *label;
    /* Needed when the verb is offered in a decision of the core or of another module. */
    void (*apply)(carc_game *game, const rule *self, const frame *at, carc_action action);
    unsigned deed;                   /* What it counts as in a figure decision: one of `enum deed`, or 0. */
    const char *const *number_words; /* If set, the NULL-terminated words for its numbers. */
    const char *requirement;         /* Why it is refused, where the step names no nearer cause. */
    explainer *explain;              /* For a nearer cause than that. */
} verb;

/* A game runs these in order and repeats from PHASE_TURN_START. The steps that one task pushes are finished
 * before the next task runs. */
typedef enum phase {
    PHASE_EQUIP,  /* Supplies and printed tiles. It runs for a board alone too, so it pushes no step. */
    PHASE_LAYOUT, /* Then the core lays the start tile, unless a tile from the stock is there. */
    PHASE_STOCK,  /* Tiles are held back or set aside. */
    PHASE_DEAL,   /* Then the tile source deals. */
    PHASE_TURN_START,
    PHASE_OFFER,  /* An extra tile or a replacement starts here. Then the source offers, unless one is drawn. */
    PHASE_TILE,   /* The core asks where the tile goes; tasks run after it is laid. */
    PHASE_FIGURE, /* The core asks for the figure action; tasks run after it. */
    PHASE_BEFORE_SCORING, /* The last chance to change what is complete. */
    PHASE_COLLECT,        /* The game queues what the turn completed; tasks may queue more. */
    PHASE_BEFORE_PAYING,  /* The queue is whole, and all figures still stand. */
    PHASE_SCORING,        /* The game pays and clears the queue's features; tasks run after that. */
    PHASE_AFTER_SCORING,
    PHASE_TURN_END, /* The source refills first. It runs for a turn passed over too. */
    PHASE_CLOSING,  /* The last decisions and draws. A game that is stopped has none. */
    PHASE_FINAL,    /* It also runs on copies, at any moment and on a board alone, so it pushes no step. */
    PHASE_COUNT
} phase;

typedef void task(carc_game *game, const rule *self);

/* Where tiles come from. Any function may be NULL. */
typedef struct tile_source {
    /* The carc_zone from which a seat lays tiles when none is drawn. CARC_ZONE_BAG for none. */
    int zone;
    task *deal;
    task *offer;
    task *refill;
    /* No tile of `zone` fits. If NULL, the zone is shown and the seat discards one. */
    task *nothing_fits;
    bool is_dealer;  /* It counts on what hands and the display hold, so house rules must leave them alone. */
    task *discarded; /* A tile of `zone` has been discarded, and is yet to be replaced. */
} tile_source;

/* The order in which modules change a feature's value. */
typedef enum stage { STAGE_RATE, STAGE_BONUS, STAGE_SCALE, STAGE_PAYEE, STAGE_COUNT } stage;

typedef void score_task(const carc_game *game, const rule *self, score *value);

/* Jobs that one module at most can have. A module with a `source` has the first. */
enum role {
    ROLE_TILE_SOURCE = 1,
    ROLE_FIGURE_ASKER = 2,
    ROLE_FINAL_SCORING = 4, /* No other module then closes the game or scores at its end. */
    ROLE_START_LAYOUT = 8
};

/* Why a piece has left its spot. */
typedef enum departure {
    DEPARTURE_SCORED,
    DEPARTURE_SENT_HOME,
    DEPARTURE_MOVED,
    DEPARTURE_HELD, /* By a seat. */
    DEPARTURE_LOST  /* It is out of the game. */
} departure;

/* Pieces that a module brings. */
typedef struct allotment {
    uint8_t type;
    uint8_t each[CARC_MAX_PLAYERS]; /* For each seat, by the number of players from 1. */
    uint8_t bank;
} allotment;

#define EACH(count) .each = {count, count, count, count, count, count}
#define LIST(type, ...) ((const type[]){__VA_ARGS__, {0}})
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PARTS(...) ((const module *const[]){__VA_ARGS__, NULL})

/* The template for a name that the module uses. doc/adding-a-module.md lists the kinds of key. */
typedef struct phrase {
    const char *key;
    const char *english;
    int importance; /* Of an event. */
} phrase;

#define SAY(name, text) \
    { .key = (name), .english = (text) }
#define TELL(name, level, text) \
    { .key = "event/" name, .english = (text), .importance = CARC_IMPORTANCE_##level }

typedef struct conflict {
    const char *name;
    const char *reason;
} conflict;

typedef struct item_sink {
    int count;
    int wanted;
    square wanted_square;
    int found_index;
    carc_item found;
} item_sink;

void lc_offer_item(item_sink *out, const carc_item *item);

/* The hooks for which rules keep a list of the modules that have them. */
/* clang-format off */
#define LISTED_HOOKS(HOOK) \
    HOOK(has_other_move) HOOK(widen_placements) HOOK(filter_placements) HOOK(tile_moves) HOOK(tile_extras) \
    HOOK(intercept_lay) HOOK(before_lay) HOOK(tile_laid) HOOK(reach) HOOK(open_spots) HOOK(filter_spots) \
    HOOK(figure_actions) HOOK(figure_chosen) HOOK(deployed) HOOK(piece_left) HOOK(weigh_feature) \
    HOOK(break_tie) HOOK(weigh_farm) HOOK(feature_scored) HOOK(winners) HOOK(clock) HOOK(items)
/* clang-format on */

enum {
#define HOOK(name) HOOK_INDEX_##name,
    LISTED_HOOKS(HOOK)
#undef HOOK
};
#define HOOK_BIT(name) (1U << HOOK_INDEX_##name)

/* Lists end with a zeroed entry, and lists of names are split by spaces. */
struct module {
    const char *name;
    const char *title;
    const char *author;
    const char *description;
    int type;        /* A carc_module_type. */
    int revision;    /* The last revision of the rules that changed it; 0 for none. */
    int min_players; /* 0 for no limit of its own. */
    int max_players;
    const char *games;     /* NULL for the first game of the registry alone. */
    const char *needs;     /* Modules that it turns on. */
    const char *tile_sets; /* Built-in sets that it brings, unless the user gave a set. */
    const char *file;      /* The kind of user's file that it reads, such as "map". */
    const conflict *conflicts;
    const option *options;
    /* Each part is a descriptor with a name and any of the members below. It is in play unless the option of
     * that name is "off". */
    const module *const *parts;

    /* Modules or parts whose tasks and hooks run later or earlier than its own. Ties go by the registry. */
    const char *before;
    const char *after;
    unsigned roles;
    const step *steps;
    const verb *verbs;
    const char *const *categories; /* Its reasons for scoring. */
    const char *const *lines;      /* The line items that it adds to others' scores. */
    const char *const *counters;
    const phrase *phrases;
    const variable *state;
    const allotment *equipment;
    symbol_set spots;      /* The marks that pieces stand on although no tile bears them as marks. */
    bool moves_tiles;      /* It may lift tiles. */
    bool changes_features; /* It may link segments, replace a face or lay a blank side. */

    /* Runs once, when all tile sets are in. It may add kinds and set the members of the rules meant for it. */
    carc_status (*configure)(carc_rules *rules, rule *self, carc_error *error);
    /* Refuses a table that the player range alone does not. */
    carc_status (*check_players)(const rule *self, int players, const int32_t *colors, carc_error *error);
    /* Why a position that was read cannot be, or NULL. Each variable is within its maximum. */
    const char *(*check_position)(const carc_game *game, const rule *self);
    task *phases[PHASE_COUNT];
    const tile_source *source;
    task *ask_figures; /* With ROLE_FIGURE_ASKER: calls lc_ask_figure in place of the core. */
    /* Whether a seat with no tile gets its turn, or its extra tile, all the same. One yes is enough. */
    bool (*has_other_move)(const carc_game *game, const rule *self, int seat, bool is_extra);

    /* Laying. All widen first; then filters only clear bits. */
    void (*widen_placements)(const carc_game *game, const rule *self, placements *found);
    void (*filter_placements)(const carc_game *game, const rule *self, placements *found);
    const char *placement_rule; /* Why the filter refuses. */
    /* More actions for the tile decision. Extras are offered only beside a placement or a move. */
    void (*tile_moves)(const carc_game *game, const rule *self, sink *out);
    void (*tile_extras)(const carc_game *game, const rule *self, sink *out);
    /* The first to say true takes over the active seat's choice, and later calls lc_lay_choice. */
    bool (*intercept_lay)(carc_game *game, const rule *self, carc_action action);
    /* All are told of these two, for start tiles too. The first may give the tile another face. */
    void (*before_lay)(carc_game *game, const rule *self, laid_tile *tile);
    void (*tile_laid)(carc_game *game, const rule *self, int tile);

    /* Figures. Each module gets the reach so far, and changes only the bits that it cares about. */
    unsigned (*reach)(const carc_game *game, const rule *self, int slot, unsigned reach);
    /* Each gets the open spots so far, on a tile within reach, for a type of follower. Then filters, which
     * serve every type of figure, only clear bits. Spots have a bit each, marks included. */
    uint64_t (*open_spots)(const carc_game *game, const rule *self, const figure_request *ask, int tile,
                           int type, uint64_t spots);
    uint64_t (*filter_spots)(const carc_game *game, const rule *self, int tile, int type, uint64_t spots);
    const char *spot_rule; /* Why the filter refuses. */
    /* More actions for a figure decision, of the deeds that it admits. */
    void (*figure_actions)(const carc_game *game, const rule *self, const figure_request *ask, sink *out);
    /* All are told of these three. An action has spent a slot, and is yet to be done; */
    void (*figure_chosen)(carc_game *game, const rule *self, const figure_request *ask, carc_action action);
    /* a seat's figure decision has put a piece on the board; */
    void (*deployed)(carc_game *game, const rule *self, int seat, const piece *figure);
    /* a piece has left the spot that `gone` names. */
    void (*piece_left)(carc_game *game, const rule *self, const piece *gone, departure cause);

    /* Scoring. A game gives a feature its first lines, and may name seats to be valued besides the owners. */
    score_task *value;
    unsigned (*claimants)(const carc_game *game, const rule *self, int feature, unsigned owners);
    /* If a score that is being logged is a farm's, logs its contenders and cities and returns true. */
    bool (*log_farm)(carc_game *game, const rule *self, const score *paid);
    score_task *adjust[STAGE_COUNT]; /* Stage by stage, each module gets the lines so far. */
    /* Each adds to the strengths. With this hook on, features without followers are scored too. */
    void (*weigh_feature)(const carc_game *game, const rule *self, int feature, int *strengths);
    /* Each gets the seats that are still tied, and returns at least one of them. */
    unsigned (*break_tie)(const carc_game *game, const rule *self, int feature, unsigned seats);
    void (*weigh_farm)(const carc_game *game, const rule *self, farm_claim *claim); /* Each in turn. */
    /* All are told after the owners are paid and before the followers leave. `paid` is the first owner's. */
    void (*feature_scored)(carc_game *game, const rule *self, const score *paid);
    /* Each gets the winners so far. */
    unsigned (*winners)(const carc_game *game, const rule *self, unsigned winners);

    task *clock; /* The host has reported the time. */
    void (*items)(const carc_game *game, const rule *self, item_sink *out);
    /* Says an argument of its templates that is no common fact. */
    void (*say_argument)(voice *to, const rule *self, const char *name, const facts *about);
};

#endif
