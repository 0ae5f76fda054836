/* Filling in templates. */
#include "game/saying.h"

/* NOLINTBEGIN(misc-no-recursion): arguments have templates of their own, which name only simpler facts. */

bool lc_names(const char *english, const char *fact) { return lc_has_placeholder(english, lc_excerpt(fact)); }

const phrase *lc_find_phrase(const carc_rules *rules, const rule **owner, const char *format, ...) {
    char key[CLAUSE_SIZE];
    writer out = lc_writer(key, sizeof key);
    va_list arguments;
    va_start(arguments, format);
    lc_vprint(&out, format, arguments);
    va_end(arguments);
    lc_finish(&out);
    FOR_RULES(user, rules) {
        for (const phrase *known = user->module->phrases; known && known->key; known++) {
            if (strcmp(known->key, key) != 0) continue;
            if (owner) *owner = user;
            return known;
        }
    }
    return NULL;
}

/* The bar that starts a translation's next form, as in "Weg|dem=dem Weg"; else its end. */
static const char *next_form(const char *text) {
    for (; *text; text++)
        if (*text == '|' && text[1 + strcspn(text + 1, "=|{ ")] == '=') break;
    return text;
}

static excerpt pick_form(const char *translation, excerpt form) {
    const char *start = translation;
    for (const char *bar = next_form(translation); *bar && start == translation; bar = next_form(bar + 1))
        if (strncmp(bar + 1, form.start, form.length) == 0 && bar[1 + form.length] == '=')
            start = bar + form.length + 2;
    return (excerpt){start, (size_t)(next_form(start) - start)};
}

static void say_in_context(voice *to, const char *context, excerpt words, excerpt form) {
    const char *translation = lc_translate(to->translator, context, words, NULL, 1);
    if (translation) words = pick_form(translation, form);
    lc_write_bytes(&to->out, words.start, words.length);
}

static void say_word_in_form(voice *to, const char *context, const char *name, excerpt form) {
    char spaced[CLAUSE_SIZE];
    writer out = lc_writer(spaced, sizeof spaced);
    for (const char *at = name; *at; at++) lc_write_bytes(&out, *at == '-' ? " " : at, 1);
    lc_finish(&out);
    say_in_context(to, context, lc_excerpt(spaced), form);
}

void lc_tell_word(voice *to, const char *context, const char *name) {
    say_word_in_form(to, context, name, NO_FORM);
}

const phrase *lc_declared_phrase(const carc_rules *rules, const char *name) {
    FOR_RULES(user, rules)
        for (const phrase *known = user->module->phrases; known && known->key; known++)
            if (known->key == name) return known;
    return NULL;
}

void lc_tell_heading(voice *to, const carc_rules *rules, const char *context, const char *name) {
    const phrase *declared = lc_declared_phrase(rules, name);
    if (declared)
        say_in_context(to, context, lc_excerpt(declared->english), NO_FORM);
    else
        lc_tell_word(to, context, name);
}

bool lc_tell_name(voice *to, int topic, int value, excerpt form) {
    static const char *const contexts[] = {[CARC_TOPIC_TERRAIN] = "terrain",
                                           [CARC_TOPIC_SYMBOL] = "symbol",
                                           [CARC_TOPIC_PIECE] = "piece",
                                           [CARC_TOPIC_COLOR] = "color"};
    const char *name = topic >= 0 && topic < COUNT_OF(contexts) ? carc_name(topic, value) : NULL;
    if (!name) return false;
    const char *plainer = lc_plainer_word(topic, value);
    if (plainer)
        say_in_context(to, contexts[topic], lc_excerpt(plainer), form);
    else
        say_word_in_form(to, contexts[topic], name, form);
    return true;
}

void lc_tell_joint(voice *to, int index, int count) {
    if (index > 0) lc_tell(to, index + 1 < count ? WORDS(", ") : WORDS(" and "), NULL);
}

void lc_tell_seat(voice *to, int seat) {
    char unnamed[] = "Player 1";
    unnamed[strlen("Player ")] = (char)('1' + seat);
    if (seat < 0)
        lc_tell(to, WORDS("the bank"), NULL);
    else if (to->game && strcmp(to->game->players[seat].name, unnamed) != 0)
        lc_write(&to->out, to->game->players[seat].name);
    else
        lc_tell(to, WORDS("Player {number}"), &(facts){.number = seat + 1});
}

static void say_seats(voice *to, unsigned seats) {
    int index = 0;
    FOR_BITS(seat, seats) {
        lc_tell_joint(to, index++, lc_count_bits(seats));
        lc_tell_seat(to, seat);
    }
}

static void say_rotation(voice *to, int rotation) {
    const char *const turns[] = {WORDS("unturned"), WORDS("turned right"), WORDS("turned round"),
                                 WORDS("turned left")};
    lc_tell(to, rotation & FACE_DOWN ? WORDS("face down") : turns[rotation & 3], NULL);
}

static void say_tile(voice *to, const facts *about) {
    const carc_rules *rules = to->game ? to->game->rules : NULL;
    if (rules && about->tile >= 0 && about->tile < rules->tiles->kind_count)
        lc_tell_tile(to, lc_kind(to->game, about->tile), about->rotation & 3);
    else
        lc_tell(to, WORDS("unseen"), NULL);
}

/* Says a number or a name of the vocabulary, if the argument is one. */
static bool say_simple_fact(voice *to, excerpt name, excerpt form, const facts *about) {
    const struct {
        const char *name;
        int value, topic;
    } simple[] = {
        {"count", about->count, CARC_NONE},
        {"amount", about->amount, CARC_NONE},
        {"limit", about->limit, CARC_NONE},
        {"number", about->number, CARC_NONE},
        {"piece", about->piece, CARC_TOPIC_PIECE},
        {"terrain", about->terrain, CARC_TOPIC_TERRAIN},
        {"other_terrain", about->other_terrain, CARC_TOPIC_TERRAIN},
    };
    for (int i = 0; i < COUNT_OF(simple); i++) {
        if (!lc_excerpt_is(name, simple[i].name)) continue;
        if (!lc_tell_name(to, simple[i].topic, simple[i].value, form))
            lc_print(&to->out, "%d", simple[i].value);
        return true;
    }
    return false;
}

static bool say_fact(voice *to, excerpt name, excerpt form, const facts *about) {
    for (const char *const *text = about->texts; text && *text; text += 2) {
        if (!lc_excerpt_is(name, text[0])) continue;
        lc_write(&to->out, text[1]);
        return true;
    }
    if (lc_excerpt_is(name, "seat") || lc_excerpt_is(name, "other_seat"))
        lc_tell_seat(to, *name.start == 's' ? about->seat : about->other_seat);
    else if (lc_excerpt_is(name, "seats"))
        say_seats(to, about->seats);
    else if (lc_excerpt_is(name, "square") && about->at == NO_SQUARE)
        lc_write(&to->out, "?"); /* A house rule's reason has met an action without one. */
    else if (lc_excerpt_is(name, "square"))
        lc_print(&to->out, "%d,%d", lc_x(about->at), lc_y(about->at));
    else if (lc_excerpt_is(name, "side") || lc_excerpt_is(name, "other_side"))
        lc_tell_sides(to, 1U << ((*name.start == 's' ? about->side : about->other_side) & 3));
    else if (lc_excerpt_is(name, "sides"))
        lc_tell_sides(to, about->sides);
    else if (lc_excerpt_is(name, "spot"))
        lc_tell_spot(to, about, form);
    else if (lc_excerpt_is(name, "tile"))
        say_tile(to, about);
    else if (lc_excerpt_is(name, "rotation"))
        say_rotation(to, about->rotation);
    else
        return say_simple_fact(to, name, form, about);
    return true;
}

static bool say_own_fact(voice *to, excerpt name, const facts *about) {
    char word[32];
    if (!about->self || !about->self->module->say_argument || name.length >= sizeof word) return false;
    memcpy(word, name.start, name.length);
    word[name.length] = '\0';
    about->self->module->say_argument(to, about->self, word, about);
    return true;
}

/* The template to fill in: translated, and in the right number and form. */
static excerpt choose_template(const voice *to, const char *english, const facts *about, excerpt form) {
    const char *bar = strchr(english, '|');
    const int *n = !bar                      ? NULL
                   : lc_names(bar, "count")  ? &about->count
                   : lc_names(bar, "amount") ? &about->amount
                   : lc_names(bar, "number") ? &about->number
                                             : NULL;
    const excerpt singular = n ? (excerpt){english, (size_t)(bar - english)} : lc_excerpt(english);
    uint32_t size = !n ? 1 : *n < 0 ? 0U - (uint32_t)*n : (uint32_t)*n;
    const char *translation = lc_translate(to->translator, "", singular, n ? bar + 1 : NULL, size);
    return translation ? pick_form(translation, form) : size == 1 ? singular : lc_excerpt(bar + 1);
}

void lc_tell_in_form(voice *to, const char *english, const facts *about, excerpt form) {
    static const facts none = {0};
    const excerpt chosen = choose_template(to, english, about ? about : &none, form);
    for (const char *at = chosen.start; at < chosen.start + chosen.length;) {
        placeholder found;
        /* A translation gets only the English text's arguments, so it cannot make this recur for ever. */
        if (about && lc_read_placeholder(at, &found) && lc_has_placeholder(english, found.name) &&
            (say_fact(to, found.name, found.form.length ? found.form : form, about) ||
             say_own_fact(to, found.name, about)))
            at = found.end;
        else
            lc_write_bytes(&to->out, at++, 1);
    }
}

void lc_tell(voice *to, const char *english, const facts *about) {
    lc_tell_in_form(to, english, about, NO_FORM);
}

/* NOLINTEND(misc-no-recursion) */

facts lc_facts_of(const carc_game *game, carc_action action) {
    const bound_verb *bound = &game->rules->verbs[lc_action_type(action)];
    unsigned fields = bound->verb->fields;
    int value = lc_action_value(action);
    return (facts){.seat = fields & CARC_FIELD_SEAT ? lc_action_seat(action) : CARC_NONE,
                   .at = lc_action_square(action),
                   .spot = fields & CARC_FIELD_SPOT ? lc_action_spot(action) : CARC_NONE,
                   .tile = fields & CARC_FIELD_TILE ? value : CARC_NONE,
                   .rotation = fields & CARC_FIELD_ROTATION ? lc_action_spot(action) : 0,
                   .piece = fields & CARC_FIELD_PIECE ? value : CARC_NONE,
                   .number = fields & CARC_FIELD_NUMBER ? value : 0,
                   .self = bound->self};
}
