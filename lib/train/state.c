/* The modules' state, from their declarations. It is public: a module keeps no secret. Each variable is a group
 * of rows by columns, and a value takes as many columns as its meaning needs. */
#include "train/encoder.h"

#define FOR_VARIABLES(declared, owner) \
    for (const variable *declared = (owner)->module->state; (declared) && (declared)->name; (declared)++)

/* How a variable lies in a game. */
typedef struct extent {
    int rows;
    int values; /* In a row. */
} extent;

static extent extent_of(const carc_encoder *encoder, const rule *owner, const variable *declared) {
    int values = (int)(declared->size / declared->width);
    if (declared->scope == SCOPE_GAME) return (extent){values, 1};
    if (declared->scope == SCOPE_SEAT) return (extent){encoder->players, values / CARC_MAX_PLAYERS};
    return (extent){(int)(lc_variable_size(encoder->rules, owner, declared) / declared->size), values};
}

static meaning meaning_of(const variable *declared, int value) {
    if (declared->scope != SCOPE_ROW) return declared->holds[0];
    return value < COUNT_OF(declared->holds) ? declared->holds[value] : HOLDS_NUMBER;
}

static int count_columns(const carc_encoder *encoder, meaning held) {
    return held == HOLDS_SEATS ? encoder->players : held == HOLDS_SQUARE ? 3 : held == HOLDS_LAY ? 5 : 1;
}

bool lc_lay_out_state(carc_encoder *encoder) {
    size_t count = 1, letters = 0;
    FOR_RULES(owner, encoder->rules) FOR_VARIABLES(declared, owner) {
            count++;
            letters += strlen(owner->module->name) + strlen(declared->name) + sizeof ".";
        }
    carc_group *group = encoder->variables =
        lc_allocate(&encoder->rules->allocator, count * sizeof *group + letters);
    if (!group) return false;
    char *name = (char *)(group + count), *end = name + letters;
    *group++ = lc_group("arguments", FRAME_ARGUMENTS, 1, 1);
    FOR_RULES(owner, encoder->rules) FOR_VARIABLES(declared, owner) {
            extent size = extent_of(encoder, owner, declared);
            int columns = 0;
            for (int value = 0; value < size.values; value++)
                columns += count_columns(encoder, meaning_of(declared, value));
            *group++ = lc_group(name, size.rows, columns, 1);
            writer out = lc_writer(name, (size_t)(end - name));
            lc_write(&out, owner->module->name);
            lc_write(&out, ".");
            lc_write(&out, declared->name);
            name += lc_finish(&out) + 1;
        }
    encoder->parts[CARC_PART_STATE] =
        (part_layout){{lc_line_up(encoder->variables, (int)count)}, encoder->variables, (int)count};
    return true;
}

static void show_square(const viewpoint *view, square at, int16_t *columns) {
    if (at == NO_SQUARE) return;
    int x, y;
    lc_seen_square(view, at, &x, &y);
    columns[0] = 1, columns[1] = (int16_t)x, columns[2] = (int16_t)y;
}

/* A position that was typed can hold any value up to the maximum, so none is trusted to be a seat or a kind. */
static void show_value(const viewpoint *view, const variable *declared, meaning held, uint64_t value,
                       int16_t *columns) {
    uint64_t kinds = (uint64_t)view->game->rules->tiles->kind_count, first_seat = declared->maximum - MOST_SEAT;
    if (held == HOLDS_SEATS) {
        FOR_SEATS(seat, view->game) columns[lc_seen_seat(view, seat)] = (int16_t)(value >> seat & 1);
    } else if (held == HOLDS_SQUARE) {
        show_square(view, (square)value, columns);
    } else if (held == HOLDS_LAY) {
        if (value == NO_ACTION || (uint64_t)lc_action_value(value) >= kinds) return;
        show_square(view, lc_action_square(value), columns);
        columns[3] = (int16_t)lc_seen_kind(view, lc_action_value(value));
        columns[4] = (int16_t)lc_seen_turn(view, value);
    } else if (held == HOLDS_SEAT && value - first_seat < (uint64_t)view->encoder->players) {
        *columns = lc_narrow((int64_t)first_seat + lc_seen_seat(view, (int)(value - first_seat)));
    } else if (held == HOLDS_KIND && value - 1 < kinds) {
        *columns = (int16_t)(lc_seen_kind(view, (int)value - 1) + 1);
    } else {
        *columns = (int16_t)(value < INT16_MAX ? value : INT16_MAX);
    }
}

static void show_variable(const viewpoint *view, const rule *owner, const variable *declared,
                          const carc_group *group, int16_t *values) {
    const char *place = (const char *)lc_read_state(view->game, owner) + declared->offset;
    extent size = extent_of(view->encoder, owner, declared);
    for (int row = 0; row < size.rows; row++) {
        int seen_row = declared->scope == SCOPE_SEAT   ? lc_seen_seat(view, row)
                       : declared->scope == SCOPE_KIND ? lc_seen_kind(view, row)
                                                       : row;
        int16_t *columns = &values[group->first + seen_row * group->shape[1]];
        for (int value = 0; value < size.values; value++, place += declared->width) {
            meaning held = meaning_of(declared, value);
            show_value(view, declared, held, lc_load_value(place, declared->width), columns);
            columns += count_columns(view->encoder, held);
        }
    }
}

static int seen_argument(const viewpoint *view, meaning held, int value) {
    if (held == HOLDS_SEATS) {
        int seen = value & ~(int)lc_all_seats(view->game);
        FOR_SEATS(seat, view->game) seen |= (value >> seat & 1) << lc_seen_seat(view, seat);
        return seen;
    }
    int seat = held == HOLDS_SEAT ? value : held == HOLDS_ZONE ? lc_zone_seat(value) : CARC_NONE;
    return lc_is_seat(view->game, seat) ? value - seat + lc_seen_seat(view, seat) : value;
}

static void show_arguments(const viewpoint *view, const frame *at, int16_t *values) {
    const meaning *holds = view->game->rules->steps[at->step].step->holds;
    for (int i = 0; i < FRAME_ARGUMENTS; i++) values[i] = (int16_t)seen_argument(view, holds[i], at->args[i]);
}

void lc_observe_state(const viewpoint *view, int16_t *values) {
    const carc_game *game = view->game;
    const carc_group *group = view->encoder->variables;
    if (!game->state.is_over) show_arguments(view, lc_pending(game), values);
    FOR_RULES(owner, game->rules)
        FOR_VARIABLES(declared, owner) show_variable(view, owner, declared, ++group, values);
}
