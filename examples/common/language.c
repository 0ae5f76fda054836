#include "language.h"

#include <stdlib.h>
#include <string.h>

/* Model-translated. */
static const char *const GERMAN[][2] = {
    {"Key: digits are seats' figures", "Legende: Ziffern sind die Figuren der Plätze"},
    {"Key:", "Legende:"},
    {"no remaining tile fits", "kein übriges Plättchen passt"},
    {"Marks:", "Zeichen:"},
    {" %s at %d,%d", " %s bei %d,%d"},
    {"The board runs from column %d to %d: \"board X\" shows column X.",
     "Das Spielfeld reicht von Spalte %d bis %d: \"board X\" zeigt Spalte X."},
    {"  %s: %s, %d tile, worth %d now", "  %s: %s, %d Plättchen, jetzt %d wert"},
    {"  %s: %s, %d tiles, worth %d now", "  %s: %s, %d Plättchen, jetzt %d wert"},
    {"complete", "fertig"},
    {"open", "offen"},
    {" and %d if completed", " und fertig %d"},
    {", held by %s", ", besetzt von %s"},
    {"no tile", "kein Plättchen"},
    {", at ", ", bei "},
    {" facing ", " nach "},
    {"north", "Norden"},
    {"north-east", "Nordosten"},
    {"east", "Osten"},
    {"south-east", "Südosten"},
    {"south", "Süden"},
    {"south-west", "Südwesten"},
    {"west", "Westen"},
    {"north-west", "Nordwesten"},
    {"centre", "Mitte"},
    {"barred", "gesperrt"},
    {"chip", "Chip"},
    {"start", "Start"},
    {"town", "Ort"},
    {"border", "Rand"},
    {"hidden", "verdeckt"},
    {"Tiles that you have not seen: %d", "Plättchen, die du nicht gesehen hast: %d"},
    {"Remaining tiles that fit at %d,%d: %d", "Übrige Plättchen, die bei %d,%d passen: %d"},
    {", resigned", ", hat aufgegeben"},
    {"The tile in play:", "Das Plättchen im Spiel:"},
    {"On offer:", "In der Auslage:"},
    {"The hand of %s:", "Die Hand von %s:"},
    {"In front of %s:", "Vor %s:"},
    {" %zu hidden", " %zu verdeckt"},
    {"On the board:", "Auf dem Spielfeld:"},
    {" %s (%s): %d points", " %s (%s): %d Punkte"},
    {", holds %s's %s x%d", ", hält von %s gefangen: %s x%d"},
    {"Tiles to draw: %zu.", "Plättchen zum Nachziehen: %zu."},
    {" Time used: %d:%02d.", " Verbrauchte Zeit: %d:%02d."},
    {"at %d,%d", "bei %d,%d"},
    {"%s, or the like", "%s, oder Ähnliches"},
    {" ... (%zu ways)", " ... (%zu Möglichkeiten)"},
    {" (or \"back\")", " (oder \"back\")"},
    {"Pass the keyboard to %s, then press Enter.",
     "Gib die Tastatur an %s weiter und drücke dann die Eingabetaste."},
    {"The game is not saved. Type \"save FILE\", or \"quit now\".",
     "Das Spiel ist nicht gespeichert. Tippe \"save DATEI\" oder \"quit now\"."},
    {"Type a number from the menu, or \"help\".", "Tippe eine Zahl aus dem Menü oder \"help\"."},
    {"Final scores", "Endstand"},
    {"Scores so far", "Zwischenstand"},
    {"  total", "  Summe"},
    {" (wins)", " (gewinnt)"},
    {"Not done: %s.", "Nicht ausgeführt: %s."},
    {"name a column, as in \"board -3\"", "nenne eine Spalte, etwa \"board -3\""},
    {"name a square, as in \"look 0,-1\"", "nenne ein Feld, etwa \"look 0,-1\""},
    {"name a file, as in \"save game.carc\"", "nenne eine Datei, etwa \"save spiel.carc\""},
    {"name a file, as in \"svg board.svg\"", "nenne eine Datei, etwa \"svg spielfeld.svg\""},
    {"there is no move to take back", "es gibt keinen Zug zum Zurücknehmen"},
    {"the game is not saved. Type \"save FILE\" first, or \"quit now\"",
     "das Spiel ist nicht gespeichert. Tippe erst \"save DATEI\", oder \"quit now\""},
    {"there is no move to play again", "es gibt keinen Zug zum Wiederholen"},
    {"the review has no such letter", "die Auswertung hat keinen solchen Buchstaben"},
    {"that must wait until the game is over", "das geht erst nach dem Spiel"},
    {"the game is over, and \"help\" lists what can still be done",
     "das Spiel ist zu Ende, und \"help\" nennt, was noch geht"},
    {"the menu has no such number", "das Menü hat keine solche Zahl"},
    {"the menu has no move at that square", "das Menü hat keinen Zug auf diesem Feld"},
    {"  %s (outlook %+.1f). Type: %s", "  %s (Aussicht %+.1f). Tippe: %s"},
    {"Taken back.", "Zurückgenommen."},
    {"Taken back, with a draw that you may have seen.",
     "Zurückgenommen, samt einem gezogenen Plättchen, das du vielleicht gesehen hast."},
    {"Saved. Go on later with --resume ", "Gespeichert. Spiele später weiter mit --resume "},
    {"Wrote %s", "%s geschrieben"},
    {"Not understood (\"help\" lists the commands): %s", "Nicht verstanden (\"help\" nennt die Befehle): %s"},
    {"Type a number from the menu, a square such as 1,-2, a move as a hint spells it, or:",
     "Tippe eine Zahl aus dem Menü, ein Feld wie 1,-2, einen Zug wie in einem Tipp, oder:"},
    {"return to the whole menu, or from a reviewed move",
     "zum ganzen Menü zurückkehren, oder von einem ausgewerteten Zug"},
    {"show the moves that a bot likes best", "die Züge zeigen, die ein Bot am besten findet"},
    {"let that bot make this move", "diesen Bot den Zug machen lassen"},
    {"take back the last move that a person made", "den letzten Zug eines Menschen zurücknehmen"},
    {"play again what was taken back", "Zurückgenommenes wieder ausführen"},
    {"show win chances and the worst moves, or open move A",
     "die Siegchancen und die schlechtesten Züge zeigen, oder Zug A auf dem Spielfeld"},
    {"show a square close up: its features' worth, or what fits",
     "ein Feld aus der Nähe zeigen, mit dem Wert seiner Gebiete oder den passenden Plättchen"},
    {"show the board again, around column X", "das Spielfeld um Spalte X erneut zeigen"},
    {"switch between small and large tiles", "zwischen kleinen und großen Plättchen wechseln"},
    {"switch between a whole map and the part in play",
     "zwischen der ganzen Landkarte und dem bespielten Teil wechseln"},
    {"show the tiles that you have not seen", "die Plättchen zeigen, die du nicht gesehen hast"},
    {"show the points by reason", "die Punkte nach Herkunft zeigen"},
    {"list the modules in play, and any changed options", "die Module im Spiel und geänderte Optionen nennen"},
    {"give up, while any others play on", "aufgeben, während etwaige andere weiterspielen"},
    {"save the game", "das Spiel speichern"},
    {"write a picture of the game", "ein Bild des Spiels schreiben"},
    {"end the game here, with final scoring", "das Spiel hier mit der Schlusswertung beenden"},
    {"leave", "das Programm verlassen"},
    {"show this list", "diese Liste zeigen"},
    {"Type \"review\" to go over the game, \"help\" or \"quit\".",
     "Tippe \"review\" für eine Auswertung des Spiels, \"help\" oder \"quit\"."},
    {"Reviewing: %d%%", "Auswertung: %d %%"},
    {"There is no move to review.", "Es gibt keinen Zug auszuwerten."},
    {"Win chances. Digits are seats, and * is several.",
     "Siegchancen. Ziffern sind Plätze, und * sind mehrere."},
    {"Turn", "Zug"},
    {"  %s: lost by moves %.1f, luck %+.1f", "  %s: durch Züge verloren %.1f, Glück %+.1f"},
    {"%c  Turn %d: %s loses %.1f to a better move",
     "%c  Zug %d: %s verliert %.1f gegenüber einem besseren Zug"},
    {"Type \"review A\" to see move A on the board.",
     "Tippe \"review A\", um Zug A auf dem Spielfeld zu sehen."},
    {"1 was played, and 2 is better:", "1 wurde gespielt, und 2 ist besser:"},
    {"for %s", "für %s"},
    {"a game", "ein Spiel"},
    {"Boxes, each a word for --rules", "Schachteln, jede ein Wort für --rules"},
    {"    Lacks: %s", "    Es fehlen: %s"},
};

static carc_translator *chosen;
static bool is_german;

static void forget_language(void) { carc_translator_free(chosen); }

static bool add_file(const char *path) {
    carc_error error = {.size = sizeof error};
    size_t length = 0;
    char *text = read_file(path, &length);
    bool is_added = text && (carc_translator_add(chosen, text, length, &error) == CARC_OK ||
                             complain("%s: %s", path, error.message));
    free(text);
    return is_added;
}

bool choose_language(const char *code_or_path) {
    const char *ending = strrchr(code_or_path, '.');
    bool is_file = ending && strcmp(ending, ".po") == 0;
    carc_error error = {.size = sizeof error};
    if (carc_translator_new(is_file ? "en" : code_or_path, NULL, &chosen, &error) != CARC_OK)
        return complain("--language: %s", error.message);
    atexit(forget_language);
    is_german = !is_file && strspn(code_or_path, "deDE") == 2;
    return !is_file || add_file(code_or_path);
}

const carc_translator *language(void) { return chosen; }

const char *own_words(const char *english) {
    for (size_t i = 0; is_german && i < sizeof GERMAN / sizeof *GERMAN; i++)
        if (strcmp(GERMAN[i][0], english) == 0) return GERMAN[i][1];
    return english;
}

words name_words(int32_t topic, int32_t value) {
    words said;
    carc_say_name(chosen, topic, value, said.text, sizeof said.text);
    return said;
}

words vocabulary_words(const char *name) {
    static const int32_t TOPICS[] = {CARC_TOPIC_TERRAIN, CARC_TOPIC_PIECE, CARC_TOPIC_SYMBOL};
    for (size_t i = 0; i < sizeof TOPICS / sizeof *TOPICS; i++)
        for (int32_t value = 0; carc_name(TOPICS[i], value); value++)
            if (strcmp(carc_name(TOPICS[i], value), name) == 0) return name_words(TOPICS[i], value);
    return catalogue_words(own_words(name));
}

words catalogue_words(const char *english) {
    words said;
    carc_say(chosen, english, said.text, sizeof said.text);
    return said;
}

words seat_words(const carc_game *game, int32_t seat) {
    words said;
    carc_say_seat(chosen, game, seat, said.text, sizeof said.text);
    return said;
}

words action_words(const carc_game *game, carc_action action) {
    words said;
    carc_say_action(chosen, game, action, said.text, sizeof said.text);
    return said;
}

words tile_words(const carc_game *game, int32_t tile, int32_t rotation) {
    words said;
    carc_say_tile(chosen, carc_rules_tileset(carc_game_rules(game)), tile, rotation, said.text,
                  sizeof said.text);
    return said;
}
