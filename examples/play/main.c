/* A game at the terminal, for any rules. It knows none of them: it shows what the library offers. */
#define _XOPEN_SOURCE 700

#include "../common/results.h"
#include "../common/terminal.h"
#include "session.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: play [--rules TEXT] [--person NAME]... [--bot BOT]... [--seed N] [--save FILE] [--resume FILE]\n"
    "  --rules TEXT   a game and its modules, a box, or @FILE (default: classic)\n"
    "  --modules      list the games, modules and boxes\n"
    "  --person NAME  seat a person; seats are taken in the order given\n"
    "  --bot BOT      seat a bot: " BOT_WORDS "\n"
    "                 (default: you, against as few bots as the rules allow)\n"
    "  --seed N       default: from the clock\n"
    "  --save FILE    save after every move\n"
    "  --resume FILE  go on with a saved game; any --person and --bot fill its seats anew\n"
    "  --review       review the game once it is over, also one of bots or a resumed one\n"
    "  --language L   en, de, or a gettext file that ends in .po\n"
    "  --log LENGTH   short, normal (the default) or full: how many events are told\n"
    "  --color, --no-color  default: colour at a terminal, unless NO_COLOR is set\n"
    "  --large        start with large tiles\n";

typedef struct settings {
    const char *rules, *resume, *save, *language, *log;
    const char *names[CARC_MAX_PLAYERS], *bots[CARC_MAX_PLAYERS]; /* NULL keeps the name; NULL is a person. */
    int seats;
    uint64_t seed;
    bool lists_modules, color, no_color, is_large, wants_review;
} settings;

static settings read_settings(int argc, char **argv) {
    settings wanted = {.seed = (uint64_t)time(NULL), .language = "en", .log = "normal"};
    arguments args = arguments_of(argc, argv, USAGE);
    while (arguments_remain(&args)) {
        const char *name = NULL, *bot = NULL;
        if (!take_text(&args, "--rules", &wanted.rules) && !take_text(&args, "--person", &name) &&
            !take_text(&args, "--bot", &bot) && !take_number(&args, "--seed", 0, UINT64_MAX, &wanted.seed) &&
            !take_text(&args, "--save", &wanted.save) && !take_text(&args, "--resume", &wanted.resume) &&
            !take_text(&args, "--language", &wanted.language) && !take_text(&args, "--log", &wanted.log) &&
            !take_flag(&args, "--modules", &wanted.lists_modules) &&
            !take_flag(&args, "--color", &wanted.color) && !take_flag(&args, "--no-color", &wanted.no_color) &&
            !take_flag(&args, "--large", &wanted.is_large) &&
            !take_flag(&args, "--review", &wanted.wants_review))
            refuse_argument(&args);
        if (!name && !bot) continue;
        if (wanted.seats == CARC_MAX_PLAYERS) {
            complain("a game has at most %d seats", CARC_MAX_PLAYERS);
            exit(EXIT_USAGE);
        }
        wanted.names[wanted.seats] = name;
        wanted.bots[wanted.seats++] = bot;
    }
    if (wanted.rules && wanted.resume) {
        complain("a saved game brings its own rules: leave out --rules");
        exit(EXIT_USAGE);
    }
    return wanted;
}

static bool seat_players(session *table, const settings *wanted) {
    if (wanted->seats != carc_game_player_count(table->game))
        return complain("the game has %d seats, not %d", carc_game_player_count(table->game), wanted->seats);
    for (int seat = 0; seat < wanted->seats; seat++) {
        const char *word = wanted->bots[seat], *name = wanted->names[seat];
        char bot_name[CARC_MAX_NAME + 1];
        if (word) {
            if (strlen(word) > LONGEST_BOT_WORD) return complain("\"%s\" is too long for a bot", word);
            if (!(table->bots[seat] = make_bot(word, wanted->seed * CARC_MAX_PLAYERS + (uint64_t)seat)))
                return false;
            snprintf(table->bot_words[seat], sizeof *table->bot_words, "%s", word);
            snprintf(bot_name, sizeof bot_name, "Bot %d", seat + 1);
            if (!wanted->resume) name = bot_name;
        }
        if (name && carc_player_set_name(carc_game_player(table->game, seat), name) != CARC_OK)
            return complain("--person: %s", carc_game_error(table->game)->message);
    }
    return true;
}

static bool start_game(session *table, settings *wanted) {
    carc_rules *rules = load_rules(wanted->rules ? wanted->rules : "classic");
    if (!rules) return false;
    if (wanted->seats == 0)
        for (wanted->seats = 1; wanted->seats < usual_players(rules);) wanted->bots[wanted->seats++] = "search";
    carc_error error = {.size = sizeof error};
    carc_game_def def = {.size = sizeof def, .players = wanted->seats, .seed = wanted->seed};
    carc_status status = carc_game_new(rules, &def, &table->game, &error);
    carc_rules_free(rules);
    return status == CARC_OK ? seat_players(table, wanted) : complain("%s", error.message);
}

/* Any record can be resumed. Without the comment, people take all the seats. */
static void read_seats(settings *wanted, char *record, size_t length, int seats) {
    /* Without its zero bytes, the comment reads the same in UTF-16. */
    size_t kept = 0;
    for (size_t i = 0; i < length; i++)
        if (record[i]) record[kept++] = record[i];
    record[kept] = '\0';
    /* On the first line a byte-order mark may come before it. */
    char *comment = record + strspn(record, "\xEF\xBB\xBF\xFE\xFF");
    if (strncmp(comment, SEATS_COMMENT, strlen(SEATS_COMMENT)) != 0)
        comment = strstr(record, "\n" SEATS_COMMENT);
    wanted->seats = seats;
    if (!comment) return;
    comment += *comment == '\n';
    comment[strcspn(comment, "\r\n")] = '\0';
    char *word = strtok(comment + strlen(SEATS_COMMENT), " \t");
    for (int seat = 0; word && seat < seats; seat++, word = strtok(NULL, " \t"))
        wanted->bots[seat] = strcmp(word, PERSON) == 0 ? NULL : word;
}

static bool resume_game(session *table, settings *wanted) {
    size_t length = 0;
    char *record = read_file(wanted->resume, &length);
    table->game = record ? load_record(wanted->resume, record, length) : NULL;
    if (table->game && wanted->seats == 0)
        read_seats(wanted, record, length, carc_game_player_count(table->game));
    bool is_ready = table->game && seat_players(table, wanted);
    free(record);
    if (is_ready && !carc_game_is_over(table->game) && carc_game_set_manual_draws(table->game, 0) != CARC_OK)
        return complain("%s", carc_game_error(table->game)->message);
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++)
        table->events_told[seat] = carc_game_event_count(table->game);
    return is_ready;
}

static bool wants_color(const settings *wanted) {
    const char *refusal = getenv("NO_COLOR"), *kind = getenv("TERM");
    if (wanted->color || wanted->no_color) return !wanted->no_color;
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) && kind && strcmp(kind, "dumb") != 0;
}

static int32_t least_importance(const char *length) {
    static const char *const LENGTHS[] = {[CARC_IMPORTANCE_DETAIL] = "full",
                                          [CARC_IMPORTANCE_NORMAL] = "normal",
                                          [CARC_IMPORTANCE_MAJOR] = "short"};
    for (int32_t importance = 0; importance <= CARC_IMPORTANCE_MAJOR; importance++)
        if (strcmp(LENGTHS[importance], length) == 0) return importance;
    complain("--log takes short, normal or full, not \"%s\"", length);
    exit(EXIT_USAGE);
}

int main(int argc, char **argv) {
    settings wanted = read_settings(argc, argv);
    if (!choose_language(wanted.language)) return EXIT_FAILURE;
    if (wanted.lists_modules) {
        list_modules(NULL);
        list_boxes();
        return EXIT_SUCCESS;
    }
    signal(SIGXFSZ, SIG_IGN); /* Past a limit on the size of files, the save fails and the game goes on. */
    session table = {.look = {.has_color = wants_color(&wanted), .is_large = wanted.is_large},
                     .least_importance = least_importance(wanted.log),
                     .autosave = wanted.save,
                     .resumed = wanted.resume,
                     .wants_review = wanted.wants_review,
                     .is_saved = true};
    snprintf(table.path, sizeof table.path, "%s",
             wanted.save     ? wanted.save
             : wanted.resume ? wanted.resume
                             : "");
    bool is_done = (!wanted.save || may_replace(&table, wanted.save)) &&
                   (wanted.resume ? resume_game : start_game)(&table, &wanted) &&
                   (table.adviser = make_bot("search", wanted.seed)) && run_session(&table);
    for (int seat = 0; seat < CARC_MAX_PLAYERS; seat++) carc_bot_free(table.bots[seat]);
    carc_bot_free(table.adviser);
    menu_close(&table.offered);
    carc_game_free(table.game);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
