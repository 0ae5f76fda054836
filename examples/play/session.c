#define _POSIX_C_SOURCE 200809L

#include "session.h"

#include "../common/results.h"
#include "../common/terminal.h"
#include "key.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool may_replace(const session *table, const char *path) {
    return file_size(path) == 0 || (table->resumed && is_same_file(path, table->resumed)) ||
           complain("%s exists: save this game elsewhere, or go on with that one with --resume", path);
}

bool save_session(session *table, const char *path) {
    char heading[sizeof SEATS_COMMENT + sizeof table->bot_words + 1] = SEATS_COMMENT;
    size_t length = strlen(heading);
    for (int32_t seat = 0; seat < carc_game_player_count(table->game); seat++)
        length += (size_t)snprintf(heading + length, sizeof heading - length, " %s",
                                   table->bots[seat] ? table->bot_words[seat] : PERSON);
    heading[length] = '\n';
    if (!write_document(path, heading, DOCUMENT_RECORD, table->game, CARC_VIEW_ALL)) return false;
    return table->is_saved = true;
}

/* False at the end of the input. A line that is too long is dropped whole. */
static bool read_line(char line[LONGEST_LINE]) {
    fflush(stdout);
    size_t length = 0;
    int letter;
    while ((letter = getchar()) != EOF && letter != '\n')
        if (++length < LONGEST_LINE) line[length - 1] = (char)letter;
    if (letter == EOF && length == 0) return false;
    if (length >= LONGEST_LINE) complain("a line has at most %d bytes", LONGEST_LINE - 1);
    line[length < LONGEST_LINE ? length : 0] = '\0';
    line[strcspn(line, "\r")] = '\0';
    if (!isatty(STDIN_FILENO)) say_line("%s", line);
    return true;
}

static bool knows_secret(const carc_game *game, int32_t seat) {
    int32_t own[CARC_MAX_TILES], common[CARC_MAX_TILES];
    size_t kinds = carc_game_unseen(game, seat, own, CARC_MAX_TILES);
    carc_game_unseen(game, CARC_VIEW_PUBLIC, common, CARC_MAX_TILES);
    return memcmp(own, common, kinds * sizeof *own) != 0;
}

static void wipe_screen(void) {
    const char *kind = getenv("TERM");
    if (!isatty(STDOUT_FILENO)) return;
    if (kind && strcmp(kind, "dumb") != 0)
        fputs("\033[H\033[2J\033[3J", stdout); /* The last of these empties the scrollback. */
    else
        for (int line = 0; line < 200; line++) putchar('\n');
}

static int count_people(const session *table) {
    int people = 0;
    for (int32_t seat = 0; seat < carc_game_player_count(table->game); seat++) people += !table->bots[seat];
    return people;
}

/* Hides one person's tiles before the next sits down. False at the end of the input. */
static bool change_seats(session *table, int32_t seat) {
    char line[LONGEST_LINE];
    bool has_secret = knows_secret(table->game, seat), is_newcomer = seat != table->last_viewer;
    bool needs_curtain = is_newcomer && count_people(table) > 1 && (has_secret || table->shows_secret);
    table->shows_secret = has_secret || (table->shows_secret && !is_newcomer);
    table->last_viewer = seat;
    if (!needs_curtain) return true;
    wipe_screen();
    say_line(own_words("Pass the keyboard to %s, then press Enter."), seat_words(table->game, seat).text);
    return !isatty(STDIN_FILENO) || read_line(line);
}

/* Tells the events from `first` on as the viewer saw them. */
static void tell_events(const session *table, size_t first, int32_t viewer) {
    for (size_t i = first; i < carc_game_event_count(table->game); i++)
        if (carc_game_event_importance(table->game, i) >= table->least_importance)
            print_event(table->game, i, viewer);
}

const carc_game *shown_game(const session *table) { return table->opened ? table->opened : table->game; }

static void focus_on_last_tile(session *table) {
    carc_event event = {.size = sizeof event};
    for (size_t i = carc_game_event_count(shown_game(table)); i > 0 && event.type != CARC_EVENT_TILE_LAID; i--)
        carc_game_event(shown_game(table), CARC_VIEW_PUBLIC, i - 1, &event);
    if (event.type == CARC_EVENT_TILE_LAID) table->look.focus_x = event.x;
}

bool open_position(session *table, int rank) {
    carc_game_free(table->opened);
    table->opened = NULL;
    menu_close(&table->offered);
    if (rank == CARC_NONE) return true;
    const carc_verdict *verdict = &table->found.worst[rank];
    table->opened_rank = rank;
    if (carc_game_clone(table->game, carc_game_flags(table->game), &table->opened, NULL) != CARC_OK ||
        carc_game_rewind(table->opened, (size_t)verdict->index) != CARC_OK)
        return complain("out of memory");
    if (!menu_compare(&table->offered, table->opened, verdict->played, verdict->best)) return false;
    focus_on_last_tile(table);
    const carc_action_info *played = &table->offered.choices[0].info;
    if (played->fields & CARC_FIELD_SQUARE) table->look.focus_x = played->x;
    return true;
}

static void show(session *table, int32_t seat, outcome wanted) {
    words prompt;
    carc_say_prompt(language(), table->game, prompt.text, sizeof prompt.text);
    if (wanted == SHOW_ALL) {
        show_board(&table->look, table->game, &table->offered);
        tell_events(table, table->events_told[seat], seat);
        table->events_told[seat] = carc_game_event_count(table->game);
        show_table(&table->look, table->game);
    }
    if (wanted != ASK_AGAIN) {
        say_line("%s%s", prompt.text, table->offered.is_narrowed ? own_words(" (or \"back\")") : "");
        show_menu(&table->look, table->game, &table->offered);
    }
    say("%s> ", seat_words(table->game, seat).text);
}

/* A game that is not timed ignores this. False if the time has run out. */
static bool report_time(session *table) {
    double seconds = difftime(time(NULL), table->began);
    if (seconds > (double)carc_game_time(table->game) && seconds < UINT32_MAX)
        carc_game_report_time(table->game, (uint32_t)seconds);
    return !carc_game_is_over(table->game);
}

static outcome ask_person(session *table, int32_t seat) {
    char line[LONGEST_LINE];
    if (!change_seats(table, seat) || !menu_open(&table->offered, table->game)) return LEAVE;
    table->look.viewer = seat;
    focus_on_last_tile(table);
    outcome next = SHOW_ALL;
    while (next != GAME_CHANGED && next != LEAVE) {
        show(table, seat, next);
        next = !read_line(line) ? LEAVE : !report_time(table) ? GAME_CHANGED : obey(table, line);
    }
    return next;
}

static bool let_bot_move(session *table, carc_bot *bot) {
    carc_action action;
    fflush(stdout);
    if (!report_time(table)) return true;
    if (carc_bot_choose(bot, table->game, &action) != CARC_OK)
        return complain("%s", carc_bot_error(bot)->message);
    return carc_game_apply(table->game, action) == CARC_OK ||
           complain("%s", carc_game_error(table->game)->message);
}

static void note_change(session *table) {
    table->is_saved = false;
    /* A failure is reported and play goes on, so that the game can still be saved elsewhere. */
    if (table->autosave) save_session(table, table->autosave);
}

/* Until the game is over or a person leaves. False if a bot fails. */
static bool play_on(session *table) {
    carc_game *game = table->game;
    size_t first_untold = table->events_told[0];
    while (!carc_game_is_over(game)) {
        int32_t seat = carc_game_decider(game);
        if (table->bots[seat]) {
            if (!let_bot_move(table, table->bots[seat])) return false;
        } else if (ask_person(table, seat) == LEAVE) {
            putchar('\n');
            return true;
        } else {
            first_untold = table->events_told[seat];
        }
        note_change(table);
        if (count_people(table) > 0) continue;
        tell_events(table, first_untold, CARC_VIEW_PUBLIC);
        first_untold = carc_game_event_count(game);
    }
    menu_close(&table->offered);
    if (table->shows_secret && count_people(table) > 1) wipe_screen();
    show_board(&table->look, game, &table->offered);
    tell_events(table, first_untold, CARC_VIEW_PUBLIC);
    print_score_sheet(game);
    return true;
}

static void show_after_game(session *table) {
    show_board(&table->look, shown_game(table), &table->offered);
    if (!table->opened) return;
    show_table(&table->look, table->opened);
    describe_worst(&table->found, table->opened_rank);
    say_line("%s", own_words("1 was played, and 2 is better:"));
    show_menu(&table->look, table->opened, &table->offered);
}

static bool lacks_its_save(const session *table) { return table->autosave && !table->is_saved; }

/* Takes commands for a finished game: from people at a terminal, after --review, and as the last chance for a
 * game that --save could not write. A script that knows none of this is not kept waiting. */
static outcome linger(session *table) {
    bool has_people = count_people(table) > 0, is_typed = isatty(STDIN_FILENO);
    bool stays = table->wants_review || (has_people && is_typed);
    char line[LONGEST_LINE] = "review";
    table->look.viewer = CARC_VIEW_ALL;
    outcome next = table->wants_review ? obey(table, line) : stays ? SHOW_MENU : ASK_AGAIN;
    while (next != GAME_CHANGED && next != LEAVE &&
           (stays || (lacks_its_save(table) && (has_people || is_typed)))) {
        if (next == SHOW_ALL) show_after_game(table);
        if (next == SHOW_MENU)
            say_line("%s", own_words("Type \"review\" to go over the game, \"help\" or \"quit\"."));
        if (lacks_its_save(table))
            say_line("%s", own_words("The game is not saved. Type \"save FILE\", or \"quit now\"."));
        say("> ");
        next = read_line(line) ? obey(table, line) : (putchar('\n'), LEAVE);
    }
    open_position(table, CARC_NONE);
    forget_findings(&table->found);
    return next;
}

bool run_session(session *table) {
    table->last_viewer = CARC_NONE;
    table->began = time(NULL) - (time_t)carc_game_time(table->game);
    reserve_glyphs(carc_rules_tileset(carc_game_rules(table->game)));
    if (table->autosave && !save_session(table, table->autosave)) return false;
    if (count_people(table) > 0 && !carc_game_is_over(table->game))
        say_line("%s", own_words("Type a number from the menu, or \"help\"."));
    while (play_on(table)) {
        if (!carc_game_is_over(table->game))
            return !table->autosave || save_session(table, table->autosave) || table->is_saved;
        if (linger(table) != GAME_CHANGED) return !lacks_its_save(table);
        note_change(table);
    }
    return false;
}
