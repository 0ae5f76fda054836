"""The terminal game shows what the library can do."""

import re
from collections import Counter

from support import ANN_AND_BEN, ANN_AND_BOT, ROOT, Case

# Where a symbol's words for players are not its name in a tile file.
SYMBOL_OF_WORDS = {
    "Carcassonne": "carcassonne",
    "city centre": "central",
    "acrobat space": "acrobats",
    "flying machine": "flier",
    "lair of Solovei": "solovei",
    "lake of the vodyanoy": "vodyanoy",
    "pair of fish": "fish-pair",
}
SHORT_GAME = "1\n" * 16 + "stop\n"


def key_of(output):
    """Each character in the keys, with its meaning."""
    keys = re.findall(r"^Key:(.*(?:\n {5}\S .*)*)", output, re.MULTILINE)
    return [entry for key in keys for entry in re.findall(r"  (\S) (\S+(?: \S+)*)", key)]


class Catalogue(Case):
    def test_modules_are_listed_by_group_and_each_box_can_be_played(self):
        *groups, boxes = re.split(r"^== ", self.play("--modules"), flags=re.MULTILINE)[1:]
        group_of = {
            name: group.partition(" ==")[0] for group in groups for name in re.findall(r"\n([\w-]+) \(", group)
        }
        self.assertEqual(
            [group_of[name] for name in ("classic", "tower", "river", "tiles-in-hand")],
            ["Games", "Large expansions", "Small expansions", "Variants: tiles"],
        )
        self.assertRegex(boxes, r"big-box-5 .*\n    Lacks: .*Wheel")
        contents = re.findall(r"\n([\w-]+) \(.*\): (.*)", boxes)
        self.assertGreater(len(contents), 5)
        for box, words in contents:
            output = self.play("--rules", box, *ANN_AND_BEN, typed="rules\n")
            listed = re.findall(r"^(?:    )?([\w-]+(?= \((?:a game|for ))|\S+=[\w-]+)", output, re.MULTILINE)
            self.assertCountEqual(listed, words.split(), box)

    def test_the_list_in_german_shows_no_english(self):
        english = r"(?<!-)\b(?:the|for|a game|Boxes|Lacks|Games)\b"
        self.assertEqual(re.findall(english, self.play("--modules", "--language", "de")), [])
        self.assertEqual(len(set(re.findall(english, self.play("--modules")))), 6)

    def test_each_of_the_programs_own_texts_has_its_german(self):
        source = "".join(path.read_text("utf-8") for path in (ROOT / "examples/play").glob("*.c"))
        text = r'"(?:[^"\\]|\\.)+"'
        own = re.findall(rf"(?:own_words\(|refuse\(|print_key\([^,]*, |\.meaning = )\s*({text})", source)
        own += re.findall(rf'\{{"\w+", "[^"]*",\s+({text}),\s+\w+,', source)
        translated = re.findall(
            rf"\{{({text}),\s+{text}\}}", (ROOT / "examples/common/language.c").read_text("utf-8")
        )
        self.assertGreater(len(own), 70)
        self.assertEqual(set(own) - set(translated), set())


class Commands(Case):
    def test_redo_plays_the_same_moves_again(self):
        # A random bot that was asked again would move otherwise.
        seats, opening = ("--person", "Ann", "--bot", "random"), "1,0\npass\n" + "1\n" * 6
        self.play(*seats, "--save", "whole", typed=opening)
        self.play(*seats, "--save", "half", typed=opening + "undo\n" * 4 + "redo\n")
        output = self.play(*seats, "--save", "game", typed=opening + "undo\n" * 20 + "redo\n" * 20)
        self.assertEqual(self.read("game"), self.read("whole"))
        self.assertLess(len(self.moves("half")), len(self.moves("whole")))
        self.assertEqual(output.count("no move to play again"), output.count("no move to take back"))

    def test_another_move_forgets_what_was_taken_back(self):
        output = self.play(*ANN_AND_BOT, "--save", "game", typed="1,0\nundo\n-1,0\nredo\n")
        self.assertIn("no move to play again", output)
        self.assertEqual(self.moves("game"), ["draw base/U", "lay base/U -1,0 r0"])

    def test_a_player_resigns_and_the_others_play_on(self):
        output = self.play(*ANN_AND_BEN, "--person", "Cy", "--save", "game", typed="resign\nresign\n")
        self.assertRegex(output, r"(?s)Ann resigns.*Ann \(red\): 0 points, resigned.*Ben> resign.*Cy \(wins\)")
        self.assertEqual(self.position("game")["resigned"], [0, 1])

    def test_remaining_tiles_and_dead_squares(self):
        # Roads lie north and south of the start tile, and every other tile is a plain field.
        tiles = "tile start x1 start\nroad N S\nfield N3 E S1\nfield S3 W N1\ntile plain x5\nfield N E S W\n"
        rules = ("--rules", f"classic\nbegin tiles\n{tiles}end tiles\n")
        output = self.play(*rules, *ANN_AND_BEN, typed="tiles\nlook 1,0\nlook 0,1\n")
        board = output.partition("Key")[0]
        self.assertEqual(re.findall(r"^ *(-?\d) +xxx", board, re.MULTILINE), ["-1", "1"])
        self.assertEqual(board.count("xxx"), 2)
        self.assertIn(("x", "no remaining tile fits"), key_of(output))
        self.assertRegex(output, r"(?s)not seen: 4\n.*plain x4\n.*fit at 1,0: 5\n.*plain x5\n.*fit at 0,1: 0\n")
        self.assertNotIn("xxx", self.play(*ANN_AND_BEN))


class Review(Case):
    def review(self, typed="", *more):
        return self.play(*ANN_AND_BEN, "--save", "game", "--review", *more, typed=SHORT_GAME + typed)

    def test_the_graph_has_each_decision_and_marks_the_worst(self):
        output = self.review()
        rows = {int(chance): row for chance, row in re.findall(r"^ *(\d+)% \|(.*)", output, re.MULTILINE)}
        self.assertEqual(list(rows), list(range(100, -1, -10)))
        decisions = [move for move in self.moves("game") if move.split()[0] not in ("draw", "stop")]
        self.assertEqual(len(rows[50]), len(decisions))
        for column in range(len(decisions)):
            chances = [chance for seat in "12" for chance, row in rows.items() if row[column] in (seat, "*")]
            self.assertEqual((len(chances), sum(chances)), (2, 100))
        worst = re.findall(r"^([A-E])  Turn (\d+): \w+ loses (\S+)", output, re.MULTILINE)
        losses = [float(loss) for _, _, loss in worst]
        self.assertEqual((len(losses), losses), (5, sorted(losses, reverse=True)))
        marks = re.search(r" Turn  1 .*\n {7}(.*)", output)[1]
        for letter, turn, _ in worst:
            self.assertEqual(
                sum(move.startswith("lay") for move in decisions[: marks.index(letter) + 1]), int(turn)
            )

    def test_a_worst_move_opens_on_the_board(self):
        self.play(*ANN_AND_BEN, "--save", "before", typed=SHORT_GAME)
        output = self.review("review a\nsvg then.svg\nback\nsvg end.svg\nreview F\n1\nhint\n")
        opened = output.partition("> review a\n")[2].partition("> svg")[0]
        turn = re.search(r"^A  Turn (\d+)", opened, re.MULTILINE)[1]
        self.assertIn(f"Tiles to draw: {71 - int(turn)}.", opened)
        played, better = re.findall(r"^  [12]  (\w.*)", opened, re.MULTILINE)
        self.assertNotEqual(played, better)
        self.assertIn(f"Turn {turn}<", self.read("then.svg"))
        self.assertIn("Game over", self.read("end.svg"))
        self.assertEqual((output.count("no such letter"), output.count("the game is over")), (1, 2))
        self.assertEqual(self.read("game"), self.read("before"))

    def test_a_review_waits_for_the_end_and_piped_input_must_ask_for_it(self):
        output = self.play(*ANN_AND_BEN, typed="review\nstop\nreview\n")
        self.assertIn("must wait until the game is over", output)
        self.assertRegex(output, r"Ben( \(wins\))?\n$")

    def test_a_review_in_german_shows_no_english(self):
        output = self.review("review A\nhelp\n1\n", "--language", "de")
        self.assertIn("1 wurde gespielt", output)
        self.assertEqual(re.findall(r"\b(?:the|and|to|is|by|Turn|Type|moves?)\b", output), [])


class Symbols(Case):
    """What is expected comes from the files of the built-in sets, in which every symbol follows its ports."""

    def symbols_by_tile(self):
        tiles = {}
        for path in sorted((ROOT / "lib/data/tiles").glob("*.tiles")):
            # A blank side is for printed tiles alone.
            text = re.sub("#.*", "", path.read_text("utf-8")).replace("edge none", "edge field")
            for name, body in re.findall(r"^tile (\S+).*((?:\n +\S.*)*)", text, re.MULTILINE):
                lines = [line.split(None, 1) for line in body.strip().splitlines()]
                words = " ".join(line[1] for line in lines if len(line) > 1 and line[0] != "edge")
                symbols = Counter()
                for word, count in re.findall(r"(?<!\S)([a-z][a-z-]+)(?:=\S+)?(?: x(\d+))?", words):
                    symbols[word] += int(count or 1) * (word not in ("borders", "scenery"))
                if +symbols:
                    tiles[name] = body, +symbols
        return tiles

    def cards(self, output, width, height):
        lines = output.splitlines()
        return {
            caption[1]: "".join(line[caption.start() :][:width] for line in lines[row - height : row])
            for row, line in enumerate(lines)
            for caption in re.finditer(r"own-(\S+) x\d", line)
        }

    def test_every_symbol_of_every_built_in_tile_is_drawn_and_has_its_own_key(self):
        tiles = self.symbols_by_tile()
        names = {name for _, symbols in tiles.values() for name in symbols}
        self.assertGreater(len(names), 45)
        own = "".join(f"tile own-{name} x4{body}\n" for name, (body, _) in tiles.items())
        start = "tile start x1 start\nfield N E S W\n"
        (self.folder / "rules").write_text(f"classic\nbegin tiles\n{start}{own}end tiles\n")
        for size, flags in ((7, 3), ()), ((11, 5), ("--large",)):
            output = self.play("--rules", "@rules", *ANN_AND_BEN, *flags, typed="tiles\n").partition("> tiles")[
                2
            ]
            key = key_of(output)
            glyphs = {SYMBOL_OF_WORDS.get(meaning, meaning.replace(" ", "-")): glyph for glyph, meaning in key}
            self.assertEqual(len({glyphs[name] for name in names}), len(names))
            cards = self.cards(output, *size)
            for tile, (_, symbols) in tiles.items():
                drawn = Counter({name: cards[tile].count(glyphs[name]) for name in names})
                self.assertEqual(+drawn, symbols, tile)

    def test_a_piece_is_told_from_the_symbol_of_its_name(self):
        output = self.play("--rules", "classic princess-dragon", "--bot", "random", "--bot", "random")
        self.assertLessEqual({("d", "dragon"), ("D", "dragon"), ("F", "fairy")}, set(key_of(output)))
