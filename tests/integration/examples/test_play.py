import os
import pty
import random
import re
import resource
import select
import shlex
import signal
import subprocess

from support import ANN_AND_BEN, ANN_AND_BOT, PLAY, Case


class Play(Case):
    def test_every_module_plays_by_the_menu(self):
        modules = re.findall(r"^([\w-]+) \((?:a game|for ([\w-]+))", self.play("--modules"), re.MULTILINE)
        self.assertGreater(len(modules), 30)
        numbers = random.Random(1)
        typed = (
            "".join(f"{numbers.choice([1, 1, 2, 3])}\n" for _ in range(40))
            + "look 0,0\ntiles\nmap\nzoom\nstop\n"
        )
        for module, game in modules:
            with self.subTest(module):
                rules = ("--rules", f"{game} {module}")
                seats = self.seats_for(rules)
                output = self.play(*rules, *seats, "--save", "game", typed=typed)
                self.assertIn("Final scores", output)
                self.assertNotIn("\033", output)
                self.assertGreater(len(self.moves("game")), 10)
                self.assertIn("The game is over", self.replay("game"))

    def seats_for(self, rules):
        """One person, and random bots in the other seats that play fills by default."""
        self.play(*rules, "--save", "game")
        return ["--person", "Ann", *["--bot", "random"] * (self.read("game").count("\nplayer ") - 1)]

    def test_whole_game_by_the_menu(self):
        output = self.play(*ANN_AND_BOT, typed="1\n" * 200)
        self.assertRegex(output, r"Final scores\n.*total\n.*Ann\n.*Bot 2 \(wins\)\n")

    def test_start_tile_is_drawn_with_its_city_to_the_north(self):
        self.assertRegex(self.play(*ANN_AND_BOT), r"\.#####\. +\n +0 +\[\d\] +------- +\[\d\] +\n +\.{7}")

    def test_number_square_and_text_make_the_same_move(self):
        entry = re.search(r"(\d)\) -1,0", self.play(*ANN_AND_BOT))[1]
        for typed in (entry, " -1, 0\r", "LAY base/U -1,0 r0"):
            self.play(*ANN_AND_BOT, "--save", "game", typed=typed)
            self.assertEqual(self.moves("game"), ["draw base/U", "lay base/U -1,0 r0"])

    def test_bad_input_changes_nothing(self):
        typed = (
            "0\n99\n9,9\n99999999999,0\nlay base/U 0,0 r0\nxyzzy\nlook\nboard x\nundo\nsave /\n" + "1" * 9000
        )
        output = self.play(*ANN_AND_BOT, "--save", "game", typed=typed)
        self.assertEqual(len(re.findall("Not done|Not understood|error: ", output)), 11)
        self.assertEqual(self.moves("game"), ["draw base/U"])

    def test_a_refused_square_gets_the_librarys_reason(self):
        output = self.play(*ANN_AND_BOT, typed="0,0\n9,9\n0,-1\n")
        self.assertIn("Not done: A tile already lies at 0,0.", output)
        self.assertIn("Not done: 9,9 is not beside a laid tile.", output)
        for terrain in "field", "road":
            self.assertIn(f"the {terrain} on the tile's south side does not match the city beside it", output)

    def test_a_game_in_german_shows_no_english(self):
        typed = "9,9\nhelp\nlook 0,0\ntiles\nscores\n" + "1\n" * 60 + "undo\nredo\nredo\nreview\nresign\n"
        options = ("--rules", "big-box-6", *ANN_AND_BEN, "--log", "full")
        english = r"\b(?:the|of|and|at|to|tiles?|points?|follower|road|city|field)\b"
        output = self.play(*options, "--language", "de_DE.UTF-8", typed=typed)
        self.assertIn("Nicht ausgeführt: 9,9 grenzt an kein gelegtes Plättchen.", output)
        self.assertIn("Endstand", output)
        self.assertEqual(set(re.findall(english, output)), {"tiles"})  # The command.
        self.assertGreater(len(set(re.findall(english, self.play(*options, typed=typed)))), 8)

    def test_a_language_of_ones_own(self):
        (self.folder / "fr.po").write_text(
            'msgid "Where does the tile go?"\nmsgstr "Où va la tuile ?"\n', "utf-8"
        )
        self.assertIn("Où va la tuile ?", self.play("--language", "fr.po"))
        (self.folder / "fr.po").write_text('msgid "Pass"\nmsgstr "Passer\n')
        self.assertIn("fr.po: line 2", self.play("--language", "fr.po", status=1))
        self.assertIn("choose from en, de", self.play("--language", "fr", status=1))

    def test_the_log_has_three_lengths(self):
        bots = ("--bot", "greedy", "--bot", "greedy")
        for length, shown in ("short", 1), ("normal", 2), ("full", 3):
            output = self.play(*bots, "--log", length)
            told = [words in output for words in (" points for ", " is laid at ", " is drawn: ")]
            self.assertEqual(told, [True] * shown + [False] * (3 - shown))
        self.assertIn("short, normal or full", self.play("--log", "long", status=2))

    def test_a_hint_can_be_typed(self):
        move = re.search("Type: (.*)", self.play(*ANN_AND_BOT, typed="hint\n"))[1]
        self.play(*ANN_AND_BOT, "--save", "game", typed=move)
        self.assertEqual(self.moves("game")[1], move)

    def test_undo_goes_back_over_the_bot(self):
        output = self.play(*ANN_AND_BOT, "--save", "game", typed="1,0\npass\nundo\n")
        self.assertIn("with a draw", output)
        self.assertEqual(self.moves("game"), ["draw base/U", "lay base/U 1,0 r0"])

    def test_undo_leaves_a_bots_opening(self):
        output = self.play("--bot", "greedy", "--person", "Ann", "--save", "game", typed="undo\n")
        self.assertIn("no move to take back", output)
        self.assertEqual(len(self.moves("game")), 4)

    def test_resumed_game_equals_an_unbroken_one(self):
        self.play(*ANN_AND_BEN, "--save", "whole", typed="1,0\npass\n" + "1\n" * 20)
        self.play(*ANN_AND_BEN, typed="1,0\npass\n" + "save my game\n")
        self.play("--resume", "my game", "--save", "rest", typed="1\n" * 20)
        self.assertEqual(self.read("rest"), self.read("whole"))

    def test_resume_seats_the_same_bots(self):
        self.play(*ANN_AND_BOT, "--save", "game")
        self.assertIn("Turn 3: Ann", self.play("--resume", "game", typed="1,0\npass\n"))
        self.assertIn("2 seats, not 1", self.play("--resume", "game", "--bot", "greedy", status=1))

    def test_resumed_clock_counts_on(self):
        self.play("--rules", "puzzle", "--save", "game")
        (self.folder / "game").write_text(self.read("game").replace("end moves", "time 3000\nend moves"))
        self.assertNotIn("Time used", self.play())
        self.assertIn("Time used: 50:0", self.play("--resume", "game"))

    def test_failed_save_keeps_the_old_file(self):
        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

        self.play(*ANN_AND_BOT, "--save", "game")
        before = self.read("game")
        self.assertIn(
            "cannot write game", self.play("--resume", "game", typed="1\nsave\n", preexec_fn=fill_disk)
        )
        self.assertEqual((self.read("game"), os.listdir(self.folder)), (before, ["game"]))

    def test_a_finished_game_that_cannot_be_saved_can_go_elsewhere(self):
        def leave_room_for_the_start_only():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        # The limit is on files, so the pipe behind /dev/stderr stands for another disk.
        options = {"preexec_fn": leave_room_for_the_start_only}
        moves = "1\n" * 200
        output = self.play(*ANN_AND_BOT, "--save", "game", typed=moves + "save /dev/stderr\n", **options)
        self.assertRegex(output, r"(?s)Final scores.*The game is not saved.*Saved\.")
        (self.folder / "rescued").write_text(output[output.index("# seats:") :])
        self.assertIn("The game is over", self.replay("rescued"))
        for ending in "", "quit now\nsave /dev/stderr\n":
            output = self.play(*ANN_AND_BOT, "--save", "game", typed=moves + ending, status=1, **options)
            self.assertNotIn("Saved.", output)
        self.assertEqual(sorted(os.listdir(self.folder)), ["game", "rescued"])

    def test_quotes_are_no_part_of_a_files_name(self):
        typed = 'save "my game.carc"\nsave \'b c\'\nsave \u201cd e\u201d\nsvg "f g.svg"\nsave Ann\'s\n'
        output = self.play(*ANN_AND_BOT, typed=typed)
        names = ["my game.carc", "b c", "d e", "Ann's"]
        self.assertCountEqual(os.listdir(self.folder), [*names, "f g.svg"])
        advice = re.findall("--resume (.*)", output)
        self.assertEqual([shlex.split(words) for words in advice], [[name] for name in names])

    def test_a_new_game_leaves_an_old_save_alone(self):
        self.play(*ANN_AND_BOT, "--save", "game", typed="1\n")
        before = self.read("game")
        self.assertIn("game exists", self.run_example("play", "--save", "game", status=1))
        self.assertEqual(self.read("game"), before)

    def test_no_command_replaces_another_saved_game(self):
        self.play(*ANN_AND_BOT, "--save", "other", typed="1\n")
        self.play(*ANN_AND_BEN, "--save", "game")
        before = self.read("other"), self.read("game")
        self.assertIn("other exists", self.play("--resume", "game", "--save", "other", status=1))
        self.assertIn("other exists", self.play("--resume", "game", typed="save other\n"))
        for name in "other", "game":
            self.assertIn(f"{name} is a saved game", self.play("--resume", "game", typed=f"svg {name}\n"))
        self.assertEqual((self.read("other"), self.read("game")), before)
        typed = "svg a.svg\nsvg a.svg\nsave new\nsave new\nsave ./game\n"
        self.assertNotIn("error", self.play("--resume", "game", typed=typed))

    def test_seats_are_read_from_the_browser_games_file_and_from_utf16(self):
        self.play(*ANN_AND_BOT, "--save", "game")
        seats, record = self.read("game").split("\n", 1)
        for text, encoding in (f"{record}{seats}\n", "utf-8"), (f"{seats}\r\n{record}", "utf-16"):
            (self.folder / "game").write_text(text, encoding)
            self.play("--resume", "game", "--save", "game")
            self.assertEqual(self.read("game").partition("\n")[0], seats)
            self.assertNotEqual(seats, "# seats: person person")

    def test_names_stay_text(self):
        name = "Zoë\033[2J\u009b\u202e\n%n"
        output = self.play(
            "--person", name, "--bot", "greedy", "--save", "game", typed="1\n" * 9 + "\033[1m\nstop\n"
        )
        output += self.replay("game", "--list") + self.replay("no\033[1m", status=1)
        self.assertIn("Zoë\\u001b[2J\\u009b\\u202e\\u000a%n", output)
        self.assertNotRegex(output, "[\033\u009b\u202e]")

    def test_names_of_tiles_and_places_stay_text(self):
        # A pasted direction mark is dropped from a name; its escape puts it there.
        tiles = 'begin tiles\ntile "a\\u202eb" x9\nfield N E S W\nend tiles\n'
        place = 'begin map\nS start "c\\u202ed"\nbegin grid\nS..\n...\nend grid\nend map\n'
        output = self.play(
            "--rules", f"classic\n{tiles}{place}", *ANN_AND_BEN, typed="1\n1\nlook 0,0\nhint\ntiles\n"
        )
        self.assertIn("a\\u202eb", output)
        self.assertIn("c\\u202ed", output)
        self.assertNotIn("\u202e", output)

    def test_bad_command_lines(self):
        self.assertIn("nonsense", self.play("--rules", "nonsense", status=1))
        self.assertIn("not a bot", self.play("--bot", "clever", "--bot", "greedy", status=1))
        self.assertIn("at most 6", self.play(*ANN_AND_BEN * 4, status=2))
        self.assertIn("cannot read", self.play("--resume", "absent", status=1))


class AtATerminal(Case):
    def start(self, *arguments, **environment):
        self.terminal, theirs = pty.openpty()
        environment = {"TERM": "xterm", **environment}
        self.process = process = subprocess.Popen(
            [PLAY, "--seed", "3", *arguments], stdin=theirs, stdout=theirs, env=environment
        )
        os.close(theirs)
        self.addCleanup(lambda: (process.kill(), process.wait(), os.close(self.terminal)))

    def type(self, line, until):
        os.write(self.terminal, line.encode())
        output = b""
        while until.encode() not in output:
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], output)
            output += os.read(self.terminal, 65536)
        return output.decode()

    def test_a_hand_is_wiped_before_the_next_person_looks(self):
        self.start("--rules", "classic tiles-in-hand", *ANN_AND_BEN, "--no-color", "--log", "full")
        self.assertNotIn("base/", self.type("", "press Enter"))
        self.assertRegex(self.type("\n", "Ann> "), r"(?s)hand of Ann:\r\n.*base/.*hand of Ben: 2 hidden")
        self.type("auto\n", "Ann> ")
        _, wipe, after = self.type("pass\n", "press Enter").partition("\033[2J\033[3J")
        self.assertTrue(wipe)
        self.assertEqual(after.strip(" .\r\n"), "Pass the keyboard to Ben, then press Enter")
        seen = self.type("\n", "Ben> ")
        self.assertIn("hand of Ann: 2 hidden", seen)
        self.assertNotRegex(seen, r"Ann gets a tile: (?!unseen)")

    def test_colour_and_unsaved_games(self):
        self.start(*ANN_AND_BEN)
        self.assertIn("\033[48;5;", self.type("", "Ann> "))
        self.type("1\n", "Ann> ")
        self.assertIn("not saved", self.type("quit\n", "Ann> "))

    def test_a_finished_game_stays_open_for_its_review(self):
        self.start(*ANN_AND_BEN, "--no-color")
        self.type("", "Ann> ")
        self.assertIn('Type "review"', self.type("resign\n", "\n> "))
        self.assertIn("no move to review", self.type("review\n", "\n> "))
        self.type("undo\n", "Ann> ")
        self.type("1\n", "Ann> ")
        self.type("stop\n", "\n> ")
        self.assertRegex(self.type("review\n", "\n> "), r"(?s)Reviewing: 0%\r.*Win chances")
        os.write(self.terminal, b"quit\n")
        self.assertEqual(self.process.wait(60), 0)

    def test_no_color(self):
        self.start(*ANN_AND_BEN, NO_COLOR="1")
        self.assertNotIn("\033", self.type("", "Ann> "))
