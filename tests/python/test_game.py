import copy
import pickle

import carc


def test_the_documented_loop():
    game = carc.Game("classic mountains", players=3, seed=1)
    start = game.save()
    game.apply(game.legal_actions()[0])
    for twin in carc.Game.load(game.save()), copy.copy(game), pickle.loads(pickle.dumps(game)):
        assert twin.save() == game.save() != start
    game.undo()
    assert (game.save(), game.is_over, game.scores) == (start, False, [0, 0, 0])
