/* What a person can type. */
#define _POSIX_C_SOURCE 200809L

#include "../common/results.h"
#include "../common/terminal.h"
#include "session.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { HINTS_SHOWN = 3, REASONS_SHOWN = 4 };

static outcome refuse(const char *reason) {
    say_line(own_words("Not done: %s."), own_words(reason));
    return ASK_AGAIN;
}

static outcome apply(session *table, carc_action action) {
    if (carc_game_apply(table->game, action) == CARC_OK) return GAME_CHANGED;
    words reason;
    carc_say_error(language(), table->game, carc_game_error(table->game), reason.text, sizeof reason.text);
    return refuse(reason.text);
}

/* Reads a coordinate and what separates it from the next. */
static bool parse_coordinate(const char **text, int32_t *coordinate) {
    char *end;
    long value = strtol(*text, &end, 10);
    if (end == *text || value < -CARC_MAX_COORDINATE || value > CARC_MAX_COORDINATE) return false;
    *coordinate = (int32_t)value;
    *text = end + strspn(end, ", ");
    return true;
}

static bool parse_square(const char *text, int32_t *x, int32_t *y) {
    return parse_coordinate(&text, x) && parse_coordinate(&text, y) && !*text;
}

static outcome back(session *table, const char *rest) {
    return open_position(table, CARC_NONE) && menu_open(&table->offered, table->game) ? SHOW_ALL : LEAVE;
}

static outcome board(session *table, const char *rest) {
    return !*rest || parse_coordinate(&rest, &table->look.focus_x)
               ? SHOW_ALL
               : refuse("name a column, as in \"board -3\"");
}

static outcome zoom(session *table, const char *rest) {
    table->look.is_large = !table->look.is_large;
    return SHOW_ALL;
}

static outcome overview(session *table, const char *rest) {
    table->look.shows_whole_map = !table->look.shows_whole_map;
    return SHOW_ALL;
}

static outcome look(session *table, const char *rest) {
    int32_t x, y;
    if (!parse_square(rest, &x, &y)) return refuse("name a square, as in \"look 0,-1\"");
    show_square(&table->look, shown_game(table), x, y);
    return ASK_AGAIN;
}

static outcome tiles(session *table, const char *rest) {
    show_unseen(&table->look, shown_game(table));
    return ASK_AGAIN;
}

static outcome scores(session *table, const char *rest) {
    print_score_sheet(shown_game(table));
    return ASK_AGAIN;
}

static outcome rules(session *table, const char *rest) {
    list_modules(carc_game_rules(table->game));
    return ASK_AGAIN;
}

static outcome hint(session *table, const char *rest) {
    carc_action best;
    if (carc_bot_choose(table->adviser, table->game, &best) != CARC_OK)
        return refuse(carc_bot_error(table->adviser)->message);
    int32_t rank = 0;
    do {
        char text[1024];
        carc_hint advice = {.size = sizeof advice, .action = best};
        carc_bot_hint(table->adviser, rank, &advice);
        carc_action_text(carc_game_rules(table->game), advice.action, text, sizeof text);
        say_line(own_words("  %s (outlook %+.1f). Type: %s"), action_words(table->game, advice.action).text,
                 advice.value, text);
    } while (++rank < HINTS_SHOWN && rank < carc_bot_hint_count(table->adviser));
    return ASK_AGAIN;
}

static outcome play_for_me(session *table, const char *rest) {
    carc_action best;
    return carc_bot_choose(table->adviser, table->game, &best) == CARC_OK
               ? apply(table, best)
               : refuse(carc_bot_error(table->adviser)->message);
}

static bool awaits_person(const session *table) {
    int32_t seat = carc_game_decider(table->game);
    return seat >= 0 && !table->bots[seat];
}

/* Goes back over the bots' moves to a person's. If there is none, it plays them again. */
static outcome undo(session *table, const char *rest) {
    bool takes_back_draw = false;
    for (int steps = 0; steps == 0 || !awaits_person(table); steps++) {
        takes_back_draw |= carc_game_undo_effect(table->game) == CARC_UNDO_TAKES_BACK_DRAW;
        if (carc_game_undo(table->game) == CARC_OK) continue;
        while (steps--) carc_game_redo(table->game);
        return refuse("there is no move to take back");
    }
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++)
        if (table->events_told[seat] > carc_game_event_count(table->game))
            table->events_told[seat] = carc_game_event_count(table->game);
    say_line("%s",
             own_words(takes_back_draw ? "Taken back, with a draw that you may have seen." : "Taken back."));
    return GAME_CHANGED;
}

static outcome redo(session *table, const char *rest) {
    if (carc_game_redo(table->game) != CARC_OK) return refuse("there is no move to play again");
    while (!awaits_person(table) && carc_game_redo(table->game) == CARC_OK) continue;
    return GAME_CHANGED;
}

static outcome review(session *table, const char *rest) {
    if (!review_game(&table->found, table->game)) return ASK_AGAIN;
    if (!*rest) {
        show_findings(&table->look, &table->found);
        return ASK_AGAIN;
    }
    int rank = toupper((unsigned char)*rest) - 'A';
    if (rest[1] || rank < 0 || rank >= table->found.worst_count) return refuse("the review has no such letter");
    return open_position(table, rank) ? SHOW_ALL : LEAVE;
}

/* Prints a path so that a shell reads it back. */
static void say_for_shell(const char *path) {
    bool is_plain = !strpbrk(path, " \t\"'\\`$&|;<>()[]{}*?!#~");
    if (!is_plain) say("'");
    for (const char *mark; (mark = strchr(path, '\'')); path = mark + 1)
        say("%.*s'\\''", (int)(mark - path), path);
    say_line("%s%s", path, is_plain ? "" : "'");
}

static outcome save(session *table, const char *rest) {
    const char *path = *rest ? rest : table->path;
    if (!*path) return refuse("name a file, as in \"save game.carc\"");
    bool is_own = is_same_file(path, table->path) || (table->autosave && is_same_file(path, table->autosave));
    if (!(is_own || may_replace(table, path)) || !save_session(table, path)) return ASK_AGAIN;
    if (*rest) snprintf(table->path, sizeof table->path, "%s", rest);
    say("%s", own_words("Saved. Go on later with --resume "));
    say_for_shell(table->path);
    return ASK_AGAIN;
}

static outcome picture(session *table, const char *rest) {
    if (!*rest) return refuse("name a file, as in \"svg board.svg\"");
    if (may_write_over(rest, DOCUMENT_SVG) &&
        write_document(rest, "", DOCUMENT_SVG, shown_game(table), table->look.viewer))
        say_line(own_words("Wrote %s"), rest);
    return ASK_AGAIN;
}

static outcome stop(session *table, const char *rest) {
    return carc_game_stop(table->game) == CARC_OK ? GAME_CHANGED
                                                  : refuse(carc_game_error(table->game)->message);
}

static outcome resign(session *table, const char *rest) {
    return carc_game_resign(table->game, carc_game_decider(table->game)) == CARC_OK
               ? GAME_CHANGED
               : refuse(carc_game_error(table->game)->message);
}

static outcome quit(session *table, const char *rest) {
    bool is_done_with = carc_game_is_over(table->game) && !table->autosave;
    if (table->is_saved || is_done_with || !isatty(STDIN_FILENO) || strcasecmp(rest, "now") == 0) return LEAVE;
    return refuse("the game is not saved. Type \"save FILE\" first, or \"quit now\"");
}

static outcome help(session *table, const char *rest);

typedef enum moment { ALWAYS, IN_PLAY, AFTERWARDS } moment;

static const struct command {
    const char *word, *operand, *help;
    outcome (*run)(session *table, const char *rest);
    moment when;
} COMMANDS[] = {
    {"back", "", "return to the whole menu, or from a reviewed move", back, ALWAYS},
    {"hint", "", "show the moves that a bot likes best", hint, IN_PLAY},
    {"auto", "", "let that bot make this move", play_for_me, IN_PLAY},
    {"undo", "", "take back the last move that a person made", undo, ALWAYS},
    {"redo", "", "play again what was taken back", redo, IN_PLAY},
    {"review", "[A]", "show win chances and the worst moves, or open move A", review, AFTERWARDS},
    {"look", "X,Y", "show a square close up: its features' worth, or what fits", look, ALWAYS},
    {"board", "[X]", "show the board again, around column X", board, ALWAYS},
    {"zoom", "", "switch between small and large tiles", zoom, ALWAYS},
    {"map", "", "switch between a whole map and the part in play", overview, ALWAYS},
    {"tiles", "", "show the tiles that you have not seen", tiles, ALWAYS},
    {"scores", "", "show the points by reason", scores, ALWAYS},
    {"rules", "", "list the modules in play, and any changed options", rules, ALWAYS},
    {"save", "[FILE]", "save the game", save, ALWAYS},
    {"svg", "FILE", "write a picture of the game", picture, ALWAYS},
    {"resign", "", "give up, while any others play on", resign, IN_PLAY},
    {"stop", "", "end the game here, with final scoring", stop, IN_PLAY},
    {"quit", "[now]", "leave", quit, ALWAYS},
    {"help", "", "show this list", help, ALWAYS},
    {0},
};

static bool is_available(const session *table, const struct command *known) {
    return known->when != (carc_game_is_over(table->game) ? IN_PLAY : AFTERWARDS);
}

static outcome help(session *table, const char *rest) {
    if (!carc_game_is_over(table->game))
        say_line(
            "%s",
            own_words("Type a number from the menu, a square such as 1,-2, a move as a hint spells it, or:"));
    for (const struct command *next = COMMANDS; next->word; next++)
        if (is_available(table, next))
            say_line("  %-6s %-7s %s", next->word, next->operand, own_words(next->help));
    return ASK_AGAIN;
}

static outcome go_on_from_narrowed(session *table) {
    const menu *offered = &table->offered;
    if (offered->count == 1) return apply(table, offered->choices[0].action);
    return offered->level == BY_SQUARE ? SHOW_ALL : SHOW_MENU;
}

/* Asks the library why the menu's moves cannot be made at a square, whichever way they are turned. */
static outcome refuse_square(const session *table, int32_t x, int32_t y) {
    words reasons[REASONS_SHOWN];
    int count = 0;
    for (size_t i = 0; i < table->offered.count; i++) {
        carc_action_info info = table->offered.choices[i].info;
        int turns = !(info.fields & CARC_FIELD_SQUARE) ? 0 : info.fields & CARC_FIELD_ROTATION ? 4 : 1;
        info.x = x, info.y = y;
        for (info.rotation = 0; info.rotation < turns && count < REASONS_SHOWN; info.rotation++) {
            carc_action action;
            if (carc_action_encode(carc_game_rules(table->game), &info, &action, NULL) != CARC_OK ||
                !carc_say_refusal(language(), table->game, action, reasons[count].text, sizeof reasons->text))
                continue;
            int same = 0;
            while (strcmp(reasons[same].text, reasons[count].text) != 0) same++;
            count += same == count;
        }
    }
    refuse(count ? reasons[0].text : "the menu has no move at that square");
    for (int i = 1; i < count; i++) say_line("  %s.", reasons[i].text);
    return ASK_AGAIN;
}

static outcome choose(session *table, const char *line) {
    uint64_t entry;
    int32_t x, y;
    if (parse_number(line, 0, INT32_MAX, &entry))
        return menu_keep_entry(&table->offered, (int)entry) ? go_on_from_narrowed(table)
                                                            : refuse("the menu has no such number");
    if (parse_square(line, &x, &y))
        return menu_keep_square(&table->offered, x, y) ? go_on_from_narrowed(table)
                                                       : refuse_square(table, x, y);
    carc_error error = {.size = sizeof error};
    carc_action action;
    if (carc_action_parse(carc_game_rules(table->game), line, &action, &error) == CARC_OK)
        return apply(table, action);
    say_line(own_words("Not understood (\"help\" lists the commands): %s"), error.message);
    return ASK_AGAIN;
}

/* Quotes around a file's name, straight or curly, are no part of it. */
static char *unquote(char *text) {
    static const char *const PAIRS[][2] = {
        {"\"", "\""}, {"'", "'"}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"\xE2\x80\x98", "\xE2\x80\x99"}};
    size_t length = strlen(text);
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        size_t width = strlen(PAIRS[i][0]);
        if (length < 2 * width || strncmp(text, PAIRS[i][0], width) != 0 ||
            strcmp(text + length - width, PAIRS[i][1]) != 0)
            continue;
        text[length - width] = '\0';
        return text + width;
    }
    return text;
}

static char *trim(char *line) {
    line += strspn(line, " \t");
    for (size_t end = strlen(line); end > 0 && strchr(" \t", line[end - 1]);) line[--end] = '\0';
    return line;
}

/* The command that a trimmed line gives, or NULL. Its operand goes to `*rest`. */
static const struct command *find_command(char *line, char **rest) {
    size_t length = strcspn(line, " \t");
    *rest = line + length + strspn(line + length, " \t");
    for (const struct command *next = COMMANDS; next->word; next++) {
        if (strlen(next->word) != length || strncasecmp(next->word, line, length) != 0 ||
            (**rest && !*next->operand))
            continue;
        *rest = unquote(*rest);
        return next;
    }
    return NULL;
}

outcome obey(session *table, char *line) {
    char *rest;
    line = trim(line);
    if (!*line) return SHOW_MENU;
    const struct command *found = find_command(line, &rest);
    if (found && is_available(table, found)) return found->run(table, rest);
    if (carc_game_is_over(table->game))
        return refuse("the game is over, and \"help\" lists what can still be done");
    return found ? refuse("that must wait until the game is over") : choose(table, line);
}
