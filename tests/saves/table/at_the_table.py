"""Acting at a GM's table, and reading it. A fighter goes by its name."""

from random import Random

from rules.engine.character.ledger import Stamp
from rules.engine.rolling import Attempt
from rules.fight import GM, view
from rules.fight.resolving import Use
from rules.fight.running import Join
from saves.table.gm.seating import Seating
from tests.support.samples import encounter

THROAL = '[campaign]\nname = "Throal"\n'
AS_TYPED = """\
# For the second evening.
game = "earthdawn"
name = "The ford"
mood = 'grim'

[[opponent]]              # he is the traitor
name = "Ferryman"
initiative = "Step 5"
attacks = [{ name = "Pole", attack = 6.0, damage = 7 }]
death_rating = 30
unconsciousness_rating = "immune"
hat = 'green'  # with a feather
"""
"""An encounter with comments, unknown keys, and a book's way of writing figures."""


def chosen(library, *paths):
    return Seating(library, [library.open(path) for path in paths])


def fighter(table, name):
    return next(each for each in table.fight.fighters.values() if each.name == name)


def do(table, name, *plays):
    for play in plays:
        table.do(GM if name == GM else fighter(table, name).id, play, Random())


def add(table, *opponents):
    do(table, GM, Join(encounter(*opponents, game=table.record.game).opponents))


def roll(player, move_id, total):
    """The player rolls with real dice."""
    player.act(Use(move_id, attempt=Attempt(total=total)), Random(), Stamp(author="ann"), "play")


def party(table):
    return [each.name for each in table.fight.party]


def damage_of_opponents(table):
    return {each.name: each.body.career.damage for each in table.fight.opponents}


def initiatives(table):
    found = {each.name: each.standing.initiative for each in table.fight.fighters.values()}
    return {name: total for name, total in found.items() if total is not None}


def texts(lines):
    return [line.text for line in lines]


def gms_log(table):
    return texts(view(table.fight, GM).log)


def players_log(player):
    """All that the player can read, the oldest line first. Their screen has the same."""
    player.catch_up()
    whole = texts(player.whole_log())
    assert texts(player.newest_lines()) == whole
    return whole[::-1]
