"""A whole game, in one folder."""

from typing import NamedTuple

from rules.character import LABEL, Key
from rules.game import Game
from rules.installed import info_of
from rules.shapes import Bag
from rules.sheet import Part, line
from rules.steps.pages import Characteristics, Details, Review
from rules.steps.pick import PickOne, choice_key
from rules.steps.score_methods import Buy
from rules.steps.scores import Attribute, MethodRow, SetScores
from rules.steps.spend import Pool, Spend
from rules.tables import Setting, Table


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
    Table(__file__, "methods", "method", MethodRow),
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
    sheet.table("Attributes", (), [line(brawn), line(sheet.total("wits", "Wits", Part("Bought", scores["wits"])))])
    sheet.figures("Body", sheet.total("health", "Health", Part("Twice Brawn", 2 * brawn.whole)))
    sheet.prose("Traits", ("Tricks", ", ".join(character[Tricks.key])))


GAME = Game(
    *info_of(__file__),
    steps=[
        PickOne(RACES, RACE),
        SCORES,
        Spend("tricks", "Tricks", "Pick two.", Tricks()),
        Characteristics(),
        Details(lambda _: "homely"),
        Review(),
    ],
    derive=derive,
    summary=lambda character: RACES.get(character, character[RACE]).label,
    tables=[RACES],
    restricted=[RACES],
    settings=[POINTS],
)
