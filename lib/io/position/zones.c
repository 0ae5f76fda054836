/* The lines for tiles off the board, with who has seen them and what all know of them. The bag is the rest. */
#include "game/clues.h"
#include "io/action_text.h"
#include "io/position/position.h"

/* Stands for "?" until the deal. */
enum { UNKNOWN = NO_KIND, DEALS_TRIED = 256 };

static unsigned usual_witnesses(int zone, bool is_unknown) {
    if (lc_public_zone(zone) == CARC_ZONE_HAND) return 1U << lc_zone_seat(zone);
    return is_unknown ? SEEN_BY_NONE : SEEN_BY_ALL;
}

static int clue_key(clue known) { return 2 * known.trait + known.is_had; }

/* The least key above `last` among some clues, or INT16_MAX. Which bit a clue has is an accident. */
static int next_key(const carc_game *game, unsigned clues, int last) {
    int least = INT16_MAX;
    FOR_BITS(bit, clues)
        if (clue_key(game->state.clues[bit]) > last) least = lc_min(least, clue_key(game->state.clues[bit]));
    return least;
}

static void write_knowledge(position_writer *text, int zone, stock_tile tile) {
    if (tile.seen != usual_witnesses(zone, tile.kind == UNKNOWN)) {
        lc_say(text, " seen-by%s", tile.seen == SEEN_BY_ALL ? " all" : tile.seen ? "" : " nobody");
        FOR_BITS(seat, tile.seen == SEEN_BY_ALL ? 0 : tile.seen)
            lc_say_seat(text, seat == CARC_MAX_PLAYERS ? CARC_NONE : seat, "spectators");
    }
    for (int key = -1; (key = next_key(text->game, tile.clues, key)) != INT16_MAX;) {
        int trait = key / 2;
        lc_say(text, key % 2 ? " with" : " without");
        if (trait >= FIRST_SYMBOL_TRAIT) {
            lc_say(text, " symbol %s", carc_name(CARC_TOPIC_SYMBOL, trait - FIRST_SYMBOL_TRAIT));
        } else if (trait >= FIRST_TERRAIN_TRAIT) {
            lc_say(text, " terrain %s", carc_name(CARC_TOPIC_TERRAIN, trait - FIRST_TERRAIN_TRAIT));
        } else {
            lc_say(text, " tile");
            lc_say_kind(text, trait);
        }
    }
    lc_say(text, "\n");
}

/* Where hidden tiles lie among the others is a secret, so a zone is written in an order that tells nothing. */
static bool goes_before(const carc_game *game, stock_tile a, stock_tile b) {
    if (a.seen != b.seen) return a.seen > b.seen;
    return a.kind == UNKNOWN &&
           next_key(game, a.clues & ~(unsigned)b.clues, -1) < next_key(game, b.clues & ~(unsigned)a.clues, -1);
}

void lc_say_zone(position_writer *text, int zone) {
    lc_say(text, "%s", carc_name(CARC_TOPIC_ZONE, lc_public_zone(zone)));
    if (lc_zone_seat(zone) != CARC_NONE) lc_say_seat(text, lc_zone_seat(zone), NULL);
}

static void write_zone(position_writer *text, int zone, const char *prefix) {
    enum { TILES_A_LINE = 8 };
    stock_tile tiles[CARC_MAX_TILES];
    int size = lc_zone_size(text->game, zone);
    for (int i = 0, place; i < size; i++) {
        stock_tile tile = lc_zone_tile(text->game, zone, i);
        if (!lc_sees(text->game, text->viewer, tile.seen)) tile.kind = UNKNOWN;
        for (place = i; place > 0 && goes_before(text->game, tile, tiles[place - 1]); place--)
            tiles[place] = tiles[place - 1];
        tiles[place] = tile;
    }
    for (int first = 0, end; first < size; first = end) {
        lc_say(text, "%s", prefix);
        lc_say_zone(text, zone);
        for (end = first; end < lc_min(size, first + TILES_A_LINE) && tiles[end].seen == tiles[first].seen &&
                          tiles[end].clues == tiles[first].clues;
             end++) {
            if (tiles[end].kind == UNKNOWN)
                lc_say(text, " ?");
            else
                lc_say_kind(text, tiles[end].kind);
        }
        write_knowledge(text, zone, tiles[first]);
    }
}

void lc_write_zones(position_writer *text, const char *prefix) {
    for (int zone = 0; zone < LISTED_ZONES; zone++) write_zone(text, zone, prefix);
    if (!*prefix) write_zone(text, ZONE_DRAWN, prefix);
}

bool lc_is_dealt(const carc_game *game) {
    return game->state.zone_starts[LISTED_ZONES] >
           lc_zone_size(game, ZONE_OUT) + lc_zone_size(game, ZONE_RESERVE);
}

void lc_fill_bag(position_reader *reader) {
    carc_game *game = reader->game;
    memset(reader->homes, ZONE_BAG, sizeof reader->homes);
    for (int zone = 0; zone < LISTED_ZONES; zone++) {
        for (int i = lc_zone_size(game, zone) - 1; i >= 0; i--) {
            int kind = lc_zone_tile(game, zone, i).kind;
            reader->homes[kind] = (uint8_t)zone;
            lc_move_tile(game, kind, zone, ZONE_BAG, SEEN_BY_ALL);
        }
    }
}

/* Tiles that the rules keep out of the bag, and that a typed position does not mention, stay out. */
void lc_hold_back_again(position_reader *reader) {
    carc_game *game = reader->game;
    for (int kind = 0; kind < game->rules->tiles->kind_count; kind++)
        while (reader->homes[kind] != ZONE_BAG && game->state.bag_size > reader->unknown &&
               lc_zone_count(game, ZONE_BAG, kind) > 0)
            lc_move_tile(game, kind, ZONE_BAG, reader->homes[kind], SEEN_BY_ALL);
}

static bool is_clue_word(const lexer *in) { return lc_lex_is(in, "with") || lc_lex_is(in, "without"); }

static int read_trait(position_reader *reader) {
    static const char *const sorts[] = {"tile", "terrain", "symbol", NULL};
    lexer *in = &reader->in;
    int sort = lc_lex_expect(in, "tile, terrain or symbol") ? lc_lex_choice(in, "a sort of clue", sorts) : 0;
    if (!lc_lex_expect(in, "a name")) return 0;
    if (sort == 0) return lc_kind_trait(lc_read_tile_name(in, reader->game->rules));
    if (sort == 1) return lc_terrain_trait(lc_lex_choice(in, "a terrain", lc_topic_words(CARC_TOPIC_TERRAIN)));
    return lc_symbol_trait(lc_lex_choice(in, "a symbol", lc_topic_words(CARC_TOPIC_SYMBOL)));
}

static uint8_t read_clue(position_reader *reader) {
    clue known = {.is_had = lc_lex_is(&reader->in, "with")}, *clues = reader->game->state.clues;
    known.trait = (uint16_t)read_trait(reader);
    int bit = 0;
    while (bit < reader->clue_count && clue_key(clues[bit]) != clue_key(known)) bit++;
    if (bit == MAX_CLUES)
        lc_lex_fail_as(&reader->in, CARC_ERROR_LIMIT, "a position has at most %d different clues", MAX_CLUES);
    if (reader->in.status != CARC_OK) return 0;
    reader->clue_count += bit == reader->clue_count;
    clues[bit] = known;
    return (uint8_t)BIT(bit);
}

static unsigned word_as_witnesses(position_reader *reader) {
    if (lc_lex_is(&reader->in, "all")) return SEEN_BY_ALL;
    if (lc_lex_is(&reader->in, "nobody")) return SEEN_BY_NONE;
    int seat = lc_word_as_seat(reader, "spectators");
    return seat == CARC_NONE ? SEEN_BY_SPECTATORS : 1U << seat;
}

static void add_tile(position_reader *reader, int zone) {
    lexer *in = &reader->in;
    carc_game *game = reader->game;
    int kind = lc_lex_is(in, "?") ? UNKNOWN : lc_read_tile_name(in, game->rules);
    if (zone == ZONE_DRAWN && (kind == UNKNOWN || game->state.drawn != NO_KIND))
        IMPOSSIBLE(in, "one tile is drawn at a time, and all see it");
    if (game->state.bag_size == reader->unknown) IMPOSSIBLE(in, "these rules do not have so many tiles");
    if (in->status != CARC_OK || (kind != UNKNOWN && !lc_use_copy(reader, kind))) return;
    if (kind == UNKNOWN && reader->unknown++ == 0) reader->first_hidden_line = in->line;
    lc_put_in_zone(game, zone, kind, usual_witnesses(zone, kind == UNKNOWN));
}

int lc_read_listed_zone(position_reader *reader) {
    int public_zone = lc_lex_choice(&reader->in, "a zone", lc_topic_words(CARC_TOPIC_ZONE));
    bool has_seat = public_zone == CARC_ZONE_HAND || public_zone == CARC_ZONE_FRONT;
    int zone = lc_zone_of(public_zone, has_seat ? lc_read_seat(reader, NULL) : 0);
    return zone < LISTED_ZONES ? zone
                               : lc_lex_fail(&reader->in, "\"%s\" does not belong here", reader->in.word);
}

/* Whoever lays from a zone sees its tiles, since the legal actions name them. */
static unsigned needed_witnesses(const carc_game *game, int zone) {
    const tile_source *source = game->rules->source;
    return source && source->zone == lc_public_zone(zone) ? usual_witnesses(zone, false) : SEEN_BY_NONE;
}

static void read_tiles_of(position_reader *reader, int zone) {
    lexer *in = &reader->in;
    carc_game *game = reader->game;
    int first = lc_zone_size(game, zone);
    bool has_word = lc_lex_expect(in, "a tile");
    for (; has_word && !lc_lex_is(in, "seen-by") && !is_clue_word(in); has_word = lc_lex_word(in))
        add_tile(reader, zone);
    bool names_witnesses = has_word && lc_lex_is(in, "seen-by");
    unsigned seen = SEEN_BY_NONE, clues = 0;
    if (names_witnesses)
        for (has_word = lc_lex_expect(in, "a seat"); has_word && !is_clue_word(in); has_word = lc_lex_word(in))
            seen |= word_as_witnesses(reader);
    for (; has_word && is_clue_word(in); has_word = lc_lex_word(in)) clues |= read_clue(reader);
    if (has_word || (zone == ZONE_DRAWN && (clues || names_witnesses)))
        lc_lex_fail(in, "\"%s\" does not belong here", in->word);
    for (int i = first; zone != ZONE_DRAWN && i < lc_zone_size(game, zone); i++) {
        stock_tile *tile = &game->listed[game->state.zone_starts[zone] + i];
        if (names_witnesses) tile->seen = (uint8_t)seen;
        tile->clues = tile->seen == SEEN_BY_ALL ? 0 : (uint8_t)clues;
        if (tile->kind != UNKNOWN && lc_broken_clues(game, tile->kind, clues))
            IMPOSSIBLE(in, "%s does not agree with its clues", lc_kind(game, tile->kind)->name);
        if ((zone == ZONE_PILE || zone == ZONE_RESERVE) && tile->seen != SEEN_BY_ALL)
            IMPOSSIBLE(in, "all know which tiles are in the %s",
                       carc_name(CARC_TOPIC_ZONE, lc_public_zone(zone)));
        if (needed_witnesses(game, zone) & ~(unsigned)tile->seen)
            IMPOSSIBLE(in, "those who may lay a tile have seen it");
        if (tile->kind == UNKNOWN && !lc_is_secret(*tile))
            IMPOSSIBLE(in, "a tile that spectators have seen cannot be \"?\"");
        if (reader->has_past && !reader->is_at_now && tile->kind != UNKNOWN && lc_is_secret(*tile))
            IMPOSSIBLE(in, "all may read the lines before \"then\", so a hidden tile is \"?\" there");
    }
}

void lc_read_zone_line(position_reader *reader) {
    read_tiles_of(reader, lc_lex_is(&reader->in, "drawn") ? ZONE_DRAWN : lc_read_listed_zone(reader));
}

static void sort_by_witnesses(stock_tile *tiles, int count) {
    for (int i = 1, place; i < count; i++) {
        const stock_tile tile = tiles[i];
        for (place = i; place > 0 && tile.seen > tiles[place - 1].seen; place--)
            tiles[place] = tiles[place - 1];
        tiles[place] = tile;
    }
}

/* The order would otherwise depend on that of the lines, which a record writes anew. */
static void sort_stock(carc_game *game) {
    for (int zone = 0; zone < LISTED_ZONES; zone++)
        sort_by_witnesses(game->listed + game->state.zone_starts[zone], lc_zone_size(game, zone));
    uint16_t counts[CARC_MAX_TILES] = {0};
    for (int i = 0; i < game->state.bag_size; i++) counts[game->bag[i]]++;
    for (int kind = 0, size = 0; size < game->state.bag_size; kind++)
        for (int copy = 0; copy < counts[kind]; copy++) game->bag[size++] = (uint16_t)kind;
}

/* Makes `dealer` a game that has the unknown tiles alone, so that resampling deals these and no others. */
static void gather_unknown(const carc_game *game, carc_game *dealer) {
    memset(dealer->state.zone_starts, 0, sizeof dealer->state.zone_starts);
    dealer->state.is_over = true;
    for (int i = 0, count = 0; i < game->state.zone_starts[LISTED_ZONES]; i++) {
        if (game->listed[i].kind != UNKNOWN) continue;
        lc_put_in_zone(dealer, ZONE_OUT, dealer->bag[--dealer->state.bag_size], SEEN_BY_NONE);
        dealer->listed[count++].clues = game->listed[i].clues;
    }
}

/* Gives the unknown tiles the dealer's kinds. False if these defy the clues. */
static bool take_deal(carc_game *game, const carc_game *dealer) {
    uint16_t next[1 << MAX_CLUES] = {0};
    for (int i = 0; i < game->state.zone_starts[LISTED_ZONES]; i++) {
        stock_tile *tile = &game->listed[i];
        if (tile->kind != UNKNOWN) continue;
        while (dealer->listed[next[tile->clues]].clues != tile->clues) next[tile->clues]++;
        tile->kind = dealer->listed[next[tile->clues]++].kind;
        if (lc_broken_clues(game, tile->kind, tile->clues)) return false;
    }
    game->state.bag_size = dealer->state.bag_size;
    memcpy(game->bag, dealer->bag, (size_t)game->state.bag_size * sizeof *game->bag);
    return true;
}

/* A hand that leaves its seat no action cannot be the true one, since the game has stopped to ask. */
static bool has_choice(const carc_game *game) {
    sink probe = {.needs_one = true};
    if (game->state.is_over || game->state.depth == 0) return true;
    lc_list(game, lc_pending(game), &probe);
    return probe.count > 0;
}

static void deal_until_playable(position_reader *reader, const carc_game *undealt, carc_game *dealer) {
    carc_game *game = reader->game;
    gather_unknown(game, dealer);
    for (uint64_t attempt = 0; attempt < DEALS_TRIED && reader->in.status == CARC_OK; attempt++) {
        lc_copy_position(game, undealt);
        carc_game_resample(dealer, CARC_VIEW_PUBLIC, lc_mix(game->seed) + attempt);
        if (!take_deal(game, dealer))
            IMPOSSIBLE(&reader->in, "the tiles that are left cannot give each \"?\" what its clues ask for");
        else if (has_choice(game))
            break;
    }
}

void lc_deal_unknown_tiles(position_reader *reader) {
    sort_stock(reader->game);
    if (reader->unknown == 0) return;
    carc_game *undealt = lc_scratch_copy(reader->game), *dealer = lc_scratch_copy(reader->game);
    reader->in.line = reader->first_hidden_line;
    if (undealt && dealer)
        deal_until_playable(reader, undealt, dealer);
    else
        lc_lex_adopt(&reader->in, lc_fail_memory(reader->in.error));
    carc_game_free(undealt);
    carc_game_free(dealer);
}

static void read_now_line(position_reader *reader) {
    if (lc_lex_expect(&reader->in, "a zone")) read_tiles_of(reader, lc_read_listed_zone(reader));
}

static bool look_alike(const carc_game *game, const carc_game *other, int zone) {
    int16_t surplus[CARC_MAX_TILES] = {0};
    if (lc_zone_size(game, zone) != lc_zone_size(other, zone)) return false;
    for (int i = 0; i < lc_zone_size(game, zone); i++) {
        stock_tile mine = lc_zone_tile(game, zone, i), theirs = lc_zone_tile(other, zone, i);
        if (!lc_is_secret(mine)) surplus[mine.kind]++;
        if (!lc_is_secret(theirs)) surplus[theirs.kind]--;
    }
    for (int kind = 0; kind < game->rules->tiles->kind_count; kind++)
        if (surplus[kind]) return false;
    return true;
}

static void refill_zones(position_reader *reader, text_span lines, const carc_game *before) {
    game_state *state = &reader->game->state;
    for (int i = 0; i < state->zone_starts[LISTED_ZONES]; i++)
        reader->game->bag[state->bag_size++] = before->listed[i].kind;
    memset(state->zone_starts, 0, sizeof state->zone_starts);
    reader->unknown = reader->clue_count = 0;
    reader->is_at_now = true;
    lc_read_each(reader, lines, "now", read_now_line);
    for (int zone = 0; zone < LISTED_ZONES && reader->in.status == CARC_OK; zone++) {
        if (look_alike(reader->game, before, zone)) continue;
        reader->in.line = lines.first_line;
        IMPOSSIBLE(&reader->in, "the \"now\" lines give a %s other tiles than the moves do",
                   carc_name(CARC_TOPIC_ZONE, lc_public_zone(zone)));
    }
    if (reader->in.status == CARC_OK) lc_deal_unknown_tiles(reader);
}

void lc_read_zones_anew(position_reader *reader, text_span lines) {
    sort_stock(reader->game);
    if (!lines.length) return;
    carc_game *before = lc_scratch_copy(reader->game);
    if (before)
        refill_zones(reader, lines, before);
    else
        lc_lex_adopt(&reader->in, lc_fail_memory(reader->in.error));
    carc_game_free(before);
}
