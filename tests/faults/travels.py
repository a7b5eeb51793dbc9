"""A character in three libraries, whose exports are imported late, out of order and more than once.

When all have heard from all, each has every act once, and the server has the GM's under the GM's name.
"""

from collections import Counter
from itertools import permutations
from random import Random

from rules.engine.character.ledger import GM
from rules.games.earthdawn.events.legend import AwardLegend
from saves.library import writing
from tests.support.fights import warrior
from tests.support.places import Place


def run(root, count, seed=0):
    """Returns how many files were imported."""
    rng, imports, done = Random(seed), 0, 0
    while done < count:
        folder = root / f"travels-{done}"
        server, *homes = Place(folder / "server", "ann", None, 10**7), Place(folder / "desk"), Place(folder / "laptop")
        writing.save_copy(server.library, warrior(), server.library.root)
        places, files, acts = (server, *homes), [server.export()], {}
        for home in homes:
            home.bring(files[0])
        for _ in range(min(count - done, rng.choice([20, 120]))):
            done, place, draw = done + 1, rng.choice(places), rng.random()
            if draw < 0.4:
                acts[done] = GM if place is server and rng.random() < 0.5 else "ann"
                place.do(AwardLegend(done), acts[done])
            elif draw < 0.65:
                files.append(place.export())
            else:
                place.bring(rng.choice(files[-rng.choice([1, 3, 99]) :]))
                imports += 1
        for giver, taker in [*permutations(places, 2)] * 2:
            taker.bring(giver.export())
        for place in places:
            assert Counter(event.points for event, _ in place.entries) == Counter(list(acts)), (seed, done)
        assert {event.points: author for event, author in server.entries} == acts
    return imports
