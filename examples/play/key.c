#include "key.h"

#include "../common/terminal.h"

#include <ctype.h>
#include <string.h>

enum { MOST_VALUES = 64, MOST_MEANINGS = 160 };

/* What the terrains, the seats and the marks on squares leave free. */
static char free_glyphs[] = "abcdefghijklmnopqrstuvwyzBCDEFGHIJKLNOPQRSTUVWXYZ@&!<>(){};_\\`[]0789";
static char symbol_glyphs[MOST_VALUES] = {[CARC_SYMBOL_PENNANT] = '*'}, piece_glyphs[MOST_VALUES];

static struct {
    cell entries[MOST_MEANINGS];
    int count, explained;
} key;

static char take_glyph(const char *name, bool is_capital) {
    char *found = NULL;
    for (int pass = 0; pass < 2; pass++, is_capital = !is_capital)
        for (const unsigned char *at = (const unsigned char *)name; *at && !found; at++)
            if (isalpha(*at)) found = strchr(free_glyphs, is_capital ? toupper(*at) : tolower(*at));
    if (!found) found = free_glyphs;
    char glyph = *found;
    if (!glyph) return '?';
    memmove(found, found + 1, strlen(found));
    return glyph;
}

char glyph_for(int32_t topic, int32_t value) {
    char *glyphs = topic == CARC_TOPIC_PIECE ? piece_glyphs : symbol_glyphs;
    if (value >= MOST_VALUES) return '?';
    if (!glyphs[value]) glyphs[value] = take_glyph(name_words(topic, value).text, topic == CARC_TOPIC_PIECE);
    return glyphs[value];
}

void reserve_glyphs(const carc_tileset *tiles) {
    uint64_t symbols = 0;
    carc_tile_info info = {.size = sizeof info};
    carc_segment_info part = {.size = sizeof part};
    for (int32_t tile = 0; carc_tileset_tile(tiles, tile, &info, NULL) == CARC_OK; tile++) {
        symbols |= info.marks;
        for (int32_t segment = 0; carc_tileset_segment(tiles, tile, segment, &part, NULL) == CARC_OK; segment++)
            symbols |= part.symbols;
    }
    for (int32_t symbol = 0; symbol < MOST_VALUES; symbol++)
        if (symbols >> symbol & 1) glyph_for(CARC_TOPIC_SYMBOL, symbol);
}

/* A terrain has several glyphs and one entry. A symbol and a piece can share a name. */
static bool is_same_entry(const cell *a, const cell *b) {
    return strcmp(a->meaning, b->meaning) == 0 && a->is_taken == b->is_taken &&
           (!a->is_taken || a->glyph == b->glyph);
}

void print_keyed(const screen *look, const cell *cells, int count) {
    print_cells(cells, count, look->has_color);
    for (const cell *next = cells; next < cells + count; next++) {
        int known = 0;
        while (next->meaning && known < key.count && !is_same_entry(&key.entries[known], next)) known++;
        if (next->meaning && known == key.count && known < MOST_MEANINGS) key.entries[key.count++] = *next;
    }
}

/* Where a symbol and a piece share a name, their words for players can differ. */
static words meaning_of(const cell *sample) {
    const char *symbol = memchr(symbol_glyphs, sample->glyph, sizeof symbol_glyphs);
    return symbol && *symbol != '?' ? name_words(CARC_TOPIC_SYMBOL, (int32_t)(symbol - symbol_glyphs))
                                    : vocabulary_words(sample->meaning);
}

void print_key(const screen *look, const char *heading) {
    if (key.explained == key.count) return;
    int column = say("%s", own_words(heading));
    for (; key.explained < key.count; key.explained++) {
        cell sample = key.entries[key.explained];
        const words meaning = meaning_of(&sample);
        if (column + 4 + (int)strlen(meaning.text) >= screen_width()) column = printf("\n   ");
        column += say("  ") + 1;
        if (sample.glyph == ',') sample.glyph = '.';
        if (strchr("|+", sample.glyph)) sample.glyph = '-';
        print_cells(&sample, 1, look->has_color);
        column += say(" %s", meaning.text);
    }
    putchar('\n');
}

void forget_key(void) { key.count = key.explained = 0; }
