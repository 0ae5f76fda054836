#define _POSIX_C_SOURCE 200809L

#include "review.h"

#include "../common/terminal.h"
#include "sketch.h"

#include <string.h>
#include <unistd.h>

enum { STEPS_AT_ONCE = 200, TOP_ROW = 10, MARGIN = 7, MOST_COLUMNS = 100, LABEL_EVERY = 10 };

/* A smaller loss would read as 0.0. */
static const double LEAST_LOSS = 0.05;

static carc_verdict verdict_at(const carc_review *review, int32_t index) {
    carc_verdict verdict = {.size = sizeof verdict};
    carc_review_verdict(review, index, &verdict);
    return verdict;
}

static void rank_verdict(findings *found, carc_verdict verdict) {
    int rank = found->worst_count;
    for (; rank > 0 && found->worst[rank - 1].loss < verdict.loss; rank--)
        if (rank < WORST_SHOWN) found->worst[rank] = found->worst[rank - 1];
    if (rank < WORST_SHOWN) found->worst[rank] = verdict;
    if (found->worst_count < WORST_SHOWN) found->worst_count++;
}

static bool think(carc_review *review) {
    bool shows_progress = isatty(STDOUT_FILENO);
    carc_status status = CARC_OK;
    int width = 0;
    while (status == CARC_OK && !carc_review_is_done(review)) {
        if (shows_progress) {
            width = say(own_words("Reviewing: %d%%"), (int)(100 * carc_review_progress(review)));
            putchar('\r');
            fflush(stdout);
        }
        status = carc_review_think(review, STEPS_AT_ONCE);
    }
    if (width) printf("%*s\r", width, "");
    return status == CARC_OK || complain("%s", carc_review_error(review)->message);
}

bool review_game(findings *found, const carc_game *game) {
    if (found->review) return true;
    const carc_analysis_def def = {.size = sizeof def, .seed = 1};
    carc_error error = {.size = sizeof error};
    if (carc_review_new(game, &def, &found->review, &error) != CARC_OK) return complain("%s", error.message);
    if (!think(found->review)) {
        forget_findings(found);
        return false;
    }
    for (int32_t i = 0; i < carc_review_verdict_count(found->review); i++)
        if (verdict_at(found->review, i).loss >= LEAST_LOSS) rank_verdict(found, verdict_at(found->review, i));
    return true;
}

void forget_findings(findings *found) {
    carc_review_free(found->review);
    *found = (findings){0};
}

/* A column stands for a run of decisions, and shows the last of them. */
static carc_verdict verdict_of_column(const carc_review *review, int column, int columns) {
    return verdict_at(review,
                      (int32_t)((int64_t)(column + 1) * carc_review_verdict_count(review) / columns) - 1);
}

static cell graph_cell(const carc_game *game, const carc_verdict *verdict, int row) {
    cell drawn = {.glyph = row % (TOP_ROW / 2) ? ' ' : '.'};
    for (int32_t seat = 0; seat < carc_game_player_count(game); seat++)
        if ((int)(verdict->win_chances[seat] * TOP_ROW + 0.5) == row)
            drawn = drawn.is_taken ? (cell){.glyph = '*', .is_taken = true}
                                   : seat_cell(seat, carc_player_color(carc_game_player(game, seat)));
    return drawn;
}

/* A letter whose column is taken goes in a line further down. */
static void print_letters(const findings *found, int columns) {
    char lines[WORST_SHOWN][MOST_COLUMNS];
    int lengths[WORST_SHOWN] = {0};
    memset(lines, ' ', sizeof lines);
    for (int rank = 0; rank < found->worst_count; rank++) {
        int column = 0, line = 0;
        while (verdict_of_column(found->review, column, columns).index < found->worst[rank].index) column++;
        while (lines[line][column] != ' ') line++;
        lines[line][column] = (char)('A' + rank);
        if (lengths[line] <= column) lengths[line] = column + 1;
    }
    for (int line = 0; line < WORST_SHOWN && lengths[line]; line++)
        printf("%*s%.*s\n", MARGIN, "", lengths[line], lines[line]);
}

static void print_graph(const screen *look, const findings *found) {
    const carc_review *review = found->review;
    int columns = carc_review_verdict_count(review), room = screen_width() - 2 * MARGIN;
    if (columns > MOST_COLUMNS) columns = MOST_COLUMNS;
    if (columns > room && room > 0) columns = room;
    say_line("%s", own_words("Win chances. Digits are seats, and * is several."));
    for (int row = TOP_ROW; row >= 0; row--) {
        cell cells[MOST_COLUMNS];
        for (int column = 0; column < columns; column++) {
            const carc_verdict verdict = verdict_of_column(review, column, columns);
            cells[column] = graph_cell(carc_review_game(review), &verdict, row);
        }
        printf("%*d%% |", MARGIN - 3, 100 * row / TOP_ROW);
        print_cells(cells, columns, look->has_color);
        putchar('\n');
    }
    say("%*s  ", MARGIN - 2, own_words("Turn"));
    for (int column = 0; column < columns; column += LABEL_EVERY)
        say("%-*d", column + LABEL_EVERY < columns ? LABEL_EVERY : 0,
            verdict_of_column(review, column, columns).turn);
    putchar('\n');
    print_letters(found, columns);
}

void describe_worst(const findings *found, int rank) {
    const carc_verdict *verdict = &found->worst[rank];
    say_line(own_words("%c  Turn %d: %s loses %.1f to a better move"), 'A' + rank, verdict->turn,
             seat_words(carc_review_game(found->review), verdict->seat).text, verdict->loss);
}

void show_findings(const screen *look, const findings *found) {
    const carc_game *game = carc_review_game(found->review);
    if (carc_review_verdict_count(found->review) == 0) {
        say_line("%s", own_words("There is no move to review."));
        return;
    }
    print_graph(look, found);
    carc_account account = {.size = sizeof account};
    for (int32_t seat = 0; carc_review_account(found->review, seat, &account) == CARC_OK; seat++) {
        const cell figure = seat_cell(seat, carc_player_color(carc_game_player(game, seat)));
        print_cells(&figure, 1, look->has_color);
        say_line(own_words("  %s: lost by moves %.1f, luck %+.1f"), seat_words(game, seat).text, account.loss,
                 account.luck);
    }
    for (int rank = 0; rank < found->worst_count; rank++) describe_worst(found, rank);
    if (found->worst_count) say_line("%s", own_words("Type \"review A\" to see move A on the board."));
}
