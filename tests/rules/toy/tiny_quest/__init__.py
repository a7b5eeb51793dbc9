"""A whole game, in one folder."""

from typing import NamedTuple

from rules.engine.character.keys import Key
from rules.engine.character.settings import Setting
from rules.engine.creation.details import Details
from rules.engine.creation.pick import PickOne, choice_key
from rules.engine.creation.score_methods import Buy
from rules.engine.creation.scores import Attribute, SetScores
from rules.engine.creation.spend import Pool, Spend
from rules.engine.game import Game, GameInfo
from rules.engine.schema.containers import Bag
from rules.engine.schema.shapes import LABEL
from rules.engine.sheet import Part, line
from rules.engine.tables import PlainRow, Table


class Race(NamedTuple):
    id: str
    label: str
    brawn: int = 0
    source: str = ""


RACES = Table(__file__, "races", "race", Race)
RACE = choice_key("race", RACES)
POINTS = Setting("points", "Points", 20, (6, 36))
SCORES = SetScores(
    [Attribute("Brawn", "For lifting."), Attribute("Wits", "For riddles.")],
    Table(__file__, "methods", "method", PlainRow),
    Buy("buy", POINTS, {score: score for score in range(3, 19)}),
)


class Tricks(Pool):
    id, title, key = "tricks", "Tricks", Key("tricks", Bag(LABEL), {})

    def offered(self, character):
        return {name: name for name in ("Burrow", "Squeak", "Hoard")}

    def budget(self, character):
        return 2


def derive(character, sheet):
    race, scores = RACES.get(character, character[RACE]), SCORES.scores(character)
    brawn = sheet.total("brawn", "Brawn", Part("Bought", scores["brawn"]), Part(race.label, race.brawn, race.source))
    sheet.grid("Attributes", (), [line(brawn), line(sheet.total("wits", "Wits", Part("Bought", scores["wits"])))])
    sheet.figures("Body", sheet.total("health", "Health", Part("Twice Brawn", 2 * brawn.whole)))
    sheet.prose("Traits", ("Tricks", ", ".join(character[Tricks.key])))


GAME = Game(
    GameInfo.beside(__file__),
    steps=[
        PickOne(RACES, RACE),
        SCORES,
        Spend("tricks", "Tricks", Tricks()),
        Details(lambda _: "homely"),
    ],
    derive=derive,
    summary=lambda character: RACES.get(character, character[RACE]).label,
    tables=[RACES],
    restricted=[RACES],
    settings=[POINTS],
)
