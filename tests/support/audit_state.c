/* Audits of one position. */
#include "support/audit.h"

#include "game/clues.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void audit_fail(const carc_game *game, const char *condition, const char *file, int line) {
    char rules[512];
    carc_rules_text(carc_game_rules(game), rules, sizeof rules);
    fprintf(stderr, "%s:%d: audit failed: %s\n  rules: %s\n  players %d, seed %llu, turn %d; last error: %s\n",
            file, line, condition, rules, game->state.players, (unsigned long long)game->seed,
            game->state.turn.number, game->error.message);
    abort();
}

static void audit_tiles(const carc_game *game) {
    int counts[CARC_MAX_TILES] = {0};
    for (int zone = 0; zone <= ZONE_DRAWN; zone++)
        for (int i = 0; i < lc_zone_size(game, zone); i++) counts[lc_zone_tile(game, zone, i).kind]++;
    FOR_TILES(tile, &game->board)
        counts[game->board.tiles[tile].stock_kind] +=
            !(game->board.tiles[tile].flags & (TILE_PRINTED | TILE_SPARE));
    for (int kind = 0; kind < game->rules->tiles->kind_count; kind++)
        AUDIT(game, counts[kind] == lc_kind(game, kind)->count);
    for (int i = 0; i < game->state.zone_starts[LISTED_ZONES]; i++) {
        stock_tile tile = game->listed[i];
        AUDIT(game, tile.seen == SEEN_BY_ALL ? !tile.clues : !lc_broken_clues(game, tile.kind, tile.clues));
    }
    AUDIT(game, game->board.used.tiles <= game->rules->limits.tiles &&
                    game->board.used.segments <= game->rules->limits.segments);
    AUDIT(game, game->state.depth < game->rules->most_frames);
}

static void audit_pieces(const carc_game *game) {
    carc_board *unplayed;
    AUDIT(game,
          carc_board_new(game->rules,
                         &(carc_board_def){.size = sizeof(carc_board_def), .players = game->state.players},
                         &unplayed, NULL) == CARC_OK);
    int total = 0;
    for (int owner = CARC_NONE; owner < game->state.players; owner++) {
        for (int type = 0; type < PIECE_TYPE_COUNT; type++) {
            int count = lc_supply(game, owner, type), equipped = lc_supply(unplayed->game, owner, type);
            FOR_PIECES(figure, &game->board) count += figure->type == type && figure->owner == owner;
            for (int holder = CARC_NONE; holder < game->state.players; holder++)
                count += lc_count_captives(game, type, owner, holder);
            AUDIT(game, count == equipped);
            total += count;
        }
    }
    AUDIT(game, total <= game->rules->limits.pieces);
    FOR_PIECES(figure, &game->board) AUDIT(game, lc_square_of(&game->board, figure->tile) != NO_SQUARE);
    carc_board_free(unplayed);
}

static uint64_t value_at(const uint8_t *bytes, size_t width) {
    uint16_t half;
    uint32_t word;
    uint64_t whole;
    if (width == 1) return *bytes;
    if (width == 2) return memcpy(&half, bytes, width), half;
    if (width == 4) return memcpy(&word, bytes, width), word;
    return memcpy(&whole, bytes, width), whole;
}

/* Each variable keeps its range, and no byte outside them is in use. */
static void audit_variables(const carc_game *game) {
    FOR_RULES(owner, game->rules) {
        const uint8_t *state = lc_read_state(game, owner);
        long undeclared = 0;
        for (size_t at = 0; at < (owner->state_size + 7) / 8 * 8; at++) undeclared += state[at];
        for (const variable *declared = owner->module->state; declared && declared->name; declared++) {
            const uint8_t *first = state + declared->offset;
            for (size_t at = 0; at < lc_variable_size(game->rules, owner, declared); at++) {
                undeclared -= first[at];
                AUDIT(game, at % declared->width || value_at(first + at, declared->width) <= declared->maximum);
            }
        }
        AUDIT(game, undeclared == 0);
    }
}

/* Sums of marks stand for the sets of tiles and pieces: what is added and later removed cancels out. */
static uint64_t mark(int what, int whose, int x, int y, int detail) {
    return lc_mix(lc_mix((uint64_t)lc_square(x, y) << 32 | (uint64_t)what << 16 | (uint64_t)(whose + 2) << 8 |
                         (uint64_t)detail));
}

static uint64_t board_change(const carc_event *event) {
    uint64_t tile = mark(0, CARC_CHANCE, event->x, event->y, event->rotation);
    uint64_t figure =
        event->has_square ? mark(event->piece & 0xFF, event->seat, event->x, event->y, event->spot & 0xFF) : 0;
    if (event->type == CARC_EVENT_TILE_LAID) return tile;
    if (event->type == CARC_EVENT_TILE_LIFTED) return 0 - tile;
    if (event->type == CARC_EVENT_PIECE_PLACED) return figure;
    if (event->type == CARC_EVENT_PIECE_MOVED)
        return figure - mark(event->piece, event->seat, event->from_x, event->from_y, event->from_spot);
    return event->type == CARC_EVENT_PIECE_HOME || event->type == CARC_EVENT_PIECE_TAKEN ? 0 - figure : 0;
}

static uint64_t board_marks(const board *table) {
    uint64_t marks = 0;
    FOR_TILES(tile, table) {
        const laid_tile *laid = &table->tiles[tile];
        marks += mark(0, CARC_CHANCE, lc_x(laid->at), lc_y(laid->at), laid->rotation);
    }
    FOR_PIECES(figure, table) {
        square at = lc_square_of(table, figure->tile);
        marks += mark(figure->type, figure->owner, lc_x(at), lc_y(at), figure->spot);
    }
    return marks;
}

/* The last event about a square's tile names the face that shows there. */
static void audit_faces(const carc_game *game) {
    id_set named;
    lc_set_clear(&named, &game->board);
    for (size_t i = carc_game_event_count(game); i-- > 0;) {
        const event *change = (const event *)game->log.events.items + i;
        if (change->type != CARC_EVENT_TILE_LAID && change->type != CARC_EVENT_TILE_CHANGED) continue;
        int tile = lc_tile_at(&game->board, change->at);
        if (tile != NO_TILE && lc_set_add(&named, tile))
            AUDIT(game, game->board.tiles[tile].kind == change->kind);
    }
}

static int sum_of_lines(const carc_game *game, const carc_event *event) {
    int sum = 0;
    for (int i = 0; i < event->line_count; i++) {
        carc_score_line line = {.size = sizeof line};
        AUDIT(game, carc_game_event_line(game, event->index, i, &line) == CARC_OK);
        sum += line.count * line.each;
    }
    return sum;
}

enum { MAX_NAMES = INT8_MAX };

static void audit_events(const carc_game *game) {
    int points[CARC_MAX_PLAYERS][MAX_NAMES] = {{0}}, counters[CARC_MAX_PLAYERS][MAX_NAMES] = {{0}};
    uint64_t marks = 0;
    for (size_t i = 0; i < carc_game_event_count(game); i++) {
        carc_event event = {.size = sizeof event};
        AUDIT(game, carc_game_event(game, CARC_VIEW_PUBLIC, i, &event) == CARC_OK);
        marks += board_change(&event);
        if (event.type == CARC_EVENT_COUNTER) counters[event.seat][event.counter] += event.amount;
        if (event.type != CARC_EVENT_SCORE) continue;
        AUDIT(game, event.line_count > 0 && sum_of_lines(game, &event) == event.amount);
        FOR_BITS(seat, event.seats)
            *(event.counter == CARC_NONE ? &points[seat][event.category] : &counters[seat][event.counter]) +=
                event.amount;
    }
    AUDIT(game, marks == board_marks(&game->board));
    audit_faces(game);
    for (int seat = 0; seat < game->state.players; seat++) {
        const carc_player *player = carc_game_player(game, seat);
        int total = 0;
        for (int i = 0; i < MAX_NAMES; i++) {
            AUDIT(game, points[seat][i] == carc_player_category_score(player, i));
            AUDIT(game, counters[seat][i] == carc_player_counter(player, i));
            total += points[seat][i];
        }
        AUDIT(game, total == carc_player_score(player));
        const rule *handicap = lc_find_rule(game->rules, "handicap");
        int debt = handicap ? lc_min(0, handicap->options[seat]) : 0;
        AUDIT(game, total >= debt || game->state.is_over || lc_find_rule(game->rules, "bazaar") ||
                        game->rules->house);
    }
}

static bool was_resampled(const carc_game *game) {
    for (size_t i = 0; i < game->log.history.count; i++)
        if (((const entry *)game->log.history.items)[i].type == ENTRY_REDEAL) return true;
    return false;
}

void audit_accounts(const carc_game *game) {
    audit_tiles(game);
    audit_pieces(game);
    audit_variables(game);
    if (game->keeps_events && !game->origin && !was_resampled(game)) audit_events(game);
}

typedef struct flood {
    const carc_game *game;
    const carc_tileset *set;
    size_t count;
    int32_t (*squares)[2];
    carc_square *tiles;
    int *labels; /* By tile and segment; 0 until it is reached. */
    carc_feature found;
    size_t segments;
    bool is_open;
} flood;

static int tile_index(const flood *fill, int x, int y) {
    for (size_t i = 0; i < fill->count; i++)
        if (fill->squares[i][0] == x && fill->squares[i][1] == y) return (int)i;
    return CARC_NONE;
}

static bool is_gap(const flood *fill, int x, int y) {
    carc_square square = {.size = sizeof square};
    carc_board_square(carc_game_board(fill->game), x, y, &square);
    return square.tile == CARC_NONE && square.kind != CARC_SQUARE_BARRED;
}

static int segment_on_port(const flood *fill, const carc_square *tile, int port) {
    carc_segment_info info = {.size = sizeof info};
    for (int i = 0; carc_tileset_segment(fill->set, tile->tile, i, &info, NULL) == CARC_OK; i++)
        if (info.ports >> (port + 12 - 3 * tile->rotation) % 12 & 1) return i;
    return CARC_NONE;
}

static void spread(flood *fill, int index, int segment, int label, int id) {
    static const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    int *labels = &fill->labels[(size_t)index * CARC_MAX_SEGMENTS];
    if (labels[segment]) return;
    const carc_square *tile = &fill->tiles[index];
    bool is_new_tile = true;
    for (int i = 0; i < CARC_MAX_SEGMENTS; i++) is_new_tile &= labels[i] != label;
    labels[segment] = label;
    fill->found.tile_count += is_new_tile;
    fill->segments++;
    const board *table = &fill->game->board;
    AUDIT(fill->game, lc_feature_at(table, lc_tile_at(table, lc_square(tile->x, tile->y)), segment) == id);
    int links = 0;
    FOR_PIECES(figure, table) {
        if (figure->spot != segment || lc_square_of(table, figure->tile) != lc_square(tile->x, tile->y))
            continue;
        carc_piece_info type = {.size = sizeof type};
        carc_piece_describe(figure->type, &type, NULL);
        if (type.strength) fill->found.strength[figure->owner] += type.strength;
        FOR_PIECES(other, table) {
            bool is_linked = type.traits & CARC_TRAIT_LINKS_BY_OWNER
                                 ? other->owner == figure->owner
                                 : type.traits & CARC_TRAIT_LINKS_ON_TILE && other->tile == figure->tile;
            if (other == figure || other->type != figure->type || !is_linked) continue;
            square there = lc_square_of(table, other->tile);
            spread(fill, tile_index(fill, lc_x(there), lc_y(there)), other->spot, label, id);
            links++;
        }
    }

    carc_segment_info info = {.size = sizeof info};
    carc_tileset_segment(fill->set, tile->tile, segment, &info, NULL);
    bool is_mouth = info.terrain == CARC_TERRAIN_ROAD && info.symbols >> CARC_SYMBOL_TUNNEL & 1;
    fill->is_open |= is_mouth && !links && lc_find_rule(fill->game->rules, "tunnel");
    FOR_BITS(unturned, info.ports) {
        int port = (unturned + 3 * tile->rotation) % 12, side = port / 3,
            facing = (side + 2) % 4 * 3 + 2 - port % 3;
        int other = tile_index(fill, tile->x + dx[side], tile->y + dy[side]);
        if (other == CARC_NONE) {
            fill->is_open |= is_gap(fill, tile->x + dx[side], tile->y + dy[side]);
            continue;
        }
        int terrain =
            carc_tileset_port_terrain(fill->set, fill->tiles[other].tile, fill->tiles[other].rotation, facing);
        AUDIT(fill->game, terrain == info.terrain || terrain == CARC_TERRAIN_NONE);
        int joined = segment_on_port(fill, &fill->tiles[other], facing);
        if (joined != CARC_NONE) spread(fill, other, joined, label, id);
    }
}

static void compare_feature(flood *fill, int index, int segment) {
    const carc_game *game = fill->game;
    const carc_square *tile = &fill->tiles[index];
    carc_feature reported = {.size = sizeof reported};
    AUDIT(game, carc_board_feature(carc_game_board(game), tile->x, tile->y, segment, &reported) == CARC_OK);
    fill->found = (carc_feature){0};
    fill->segments = 0;
    fill->is_open = false;
    spread(fill, index, segment, reported.id + 1, reported.id);
    completion completes = lc_terrains[reported.terrain].completion;
    for (int i = 0; completes == COMPLETE_WHEN_SURROUNDED && i < 9; i++) {
        fill->found.tile_count +=
            i != 4 && tile_index(fill, tile->x + i % 3 - 1, tile->y + i / 3 - 1) != CARC_NONE;
        fill->is_open |= is_gap(fill, tile->x + i % 3 - 1, tile->y + i / 3 - 1);
    }
    AUDIT(game, carc_board_feature_extent(carc_game_board(game), tile->x, tile->y, segment, NULL, 0) ==
                    fill->segments);
    AUDIT(game, reported.tile_count == fill->found.tile_count);
    AUDIT(game, (reported.opening_count > 0) == fill->is_open);
    AUDIT(game, reported.is_complete == (completes != NEVER_COMPLETE && !fill->is_open));
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++)
        AUDIT(game, lc_strength(&game->board, reported.id, seat) == fill->found.strength[seat]);
}

void audit_features(const carc_game *game) {
    const carc_board *handle = carc_game_board(game);
    flood fill = {
        .game = game, .set = carc_rules_tileset(game->rules), .count = carc_board_tiles(handle, NULL, 0)};
    fill.squares = calloc(fill.count + 1, sizeof *fill.squares);
    fill.tiles = calloc(fill.count + 1, sizeof *fill.tiles);
    fill.labels = calloc(fill.count + 1, CARC_MAX_SEGMENTS * sizeof *fill.labels);
    AUDIT(game, fill.squares && fill.tiles && fill.labels);
    carc_board_tiles(handle, &fill.squares[0][0], fill.count);
    for (size_t i = 0; i < fill.count; i++) {
        fill.tiles[i].size = sizeof fill.tiles[i];
        carc_board_square(handle, fill.squares[i][0], fill.squares[i][1], &fill.tiles[i]);
    }
    for (size_t i = 0; i < fill.count; i++)
        for (int segment = 0; segment < lc_kind(game, fill.tiles[i].tile)->segment_count; segment++)
            if (!fill.labels[i * CARC_MAX_SEGMENTS + (size_t)segment]) compare_feature(&fill, (int)i, segment);
    free(fill.squares);
    free(fill.tiles);
    free(fill.labels);
}
