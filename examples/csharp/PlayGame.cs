// Plays a game from C# and reads its score events after each action, as a Unity or Godot script would each frame.
// .ci/swig-languages.sh shows how to generate the binding and build this.
using System;
using System.Text;

static class PlayGame
{
    const int Players = 2;

    static int Main(string[] args)
    {
        try
        {
            Play(args.Length > 0 ? args[0] : "classic");
            return 0;
        }
        catch (InvalidOperationException failure)
        {
            Console.Error.WriteLine(failure.Message);
            return 1;
        }
    }

    static void Check(int status, carc_error error)
    {
        if (status != carc.CARC_OK) throw new InvalidOperationException(error.message);
    }

    static void Play(string rulesText)
    {
        var error = new carc_error();
        carc_rules rules;
        carc_game game;
        Check(carc.carc_rules_parse(rulesText, out rules, error), error);
        var setup = new carc_game_def
        {
            players = Players,
            seed = 1,
            colors = new[] { carc.CARC_COLOR_GREEN, carc.CARC_COLOR_RED },
        };
        // The game keeps its rules alive.
        using (rules) Check(carc.carc_game_new(rules, setup, out game, error), error);

        using (game)
        {
            var random = new Random(1);
            var fromEvents = new int[Players];
            uint cursor = 0;
            while (carc.carc_game_is_over(game) == 0)
            {
                var actions = new ulong[carc.carc_game_legal_actions(game, null)];
                carc.carc_game_legal_actions(game, actions);
                Check(carc.carc_game_apply(game, actions[random.Next(actions.Length)]), carc.carc_game_error(game));
                for (; cursor < carc.carc_game_event_count(game); cursor++) ShowScore(game, cursor, fromEvents);
            }

            var scores = new int[Players];
            carc.carc_game_scores(game, scores);
            Console.WriteLine("from-events " + string.Join(" ", fromEvents));
            Console.WriteLine("scores " + string.Join(" ", scores));
        }
    }

    static void ShowScore(carc_game game, uint index, int[] totals)
    {
        using (var change = new carc_event())
        {
            Check(carc.carc_game_event(game, carc.CARC_VIEW_PUBLIC, index, change), carc.carc_game_error(game));
            if (change.type != carc.CARC_EVENT_SCORE) return;
            for (int seat = 0; seat < totals.Length; seat++)
                if ((change.seats >> seat & 1) != 0 && change.counter == carc.CARC_NONE) totals[seat] += change.amount;

            var text = new byte[carc.carc_game_event_text(game, carc.CARC_VIEW_PUBLIC, index, null) + 1];
            carc.carc_game_event_text(game, carc.CARC_VIEW_PUBLIC, index, text);
            Console.WriteLine("Turn {0}: {1}", change.turn, Encoding.UTF8.GetString(text, 0, text.Length - 1));
        }
    }
}
