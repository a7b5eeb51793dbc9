"""An act at a table is in all of its files or in none, and can be taken back whole."""

import os
from contextlib import suppress
from random import Random

import pytest

from rules import Refusal
from rules.downtime.treasure import Belongings, Give
from rules.engine.career.conditions import StartCondition
from rules.engine.character.ledger import Stamp
from rules.engine.rolling import Attempt
from rules.fight import GM, choices
from rules.fight.answers import Answer
from rules.fight.resolving import Do, Hurt
from rules.fight.running import Award, Join, RollInSecret
from rules.fight.state.loot import Loot
from rules.fight.turns import EndRound, EndTheFight, EndTurn, NextTurn, RollInitiative, SetInitiative
from saves.library import Library, writing
from saves.table.gm import GmTable
from saves.table.gm.seating import Seating
from saves.table.logs import Log
from saves.table.shared import SharedTable
from tests.saves.table.at_the_table import add, do, fighter, gms_log
from tests.support.characters import GAMES, LoadedDice
from tests.support.fights import GOB, thief, warrior, wizard
from tests.support.random_fights import any_play, party_of
from tests.support.samples import encounter


def seated(folder, *party):
    library = Library(folder)
    return Seating(library, [writing.save(library, each, writing.path_for(folder, each)) for each in party]).table


def id_of(table, name):
    return next(each.id for each in table.fight.fighters.values() if each.name == name)


def use(table, name, label, *faces, at=(), attempt=None, by_gm=False):
    choice = next(each for each in choices(table.fight, id_of(table, name)) if each.label == label)
    rng = LoadedDice(*faces)
    rng.seed(len(table.fight.log))
    choice = choice.at(*(id_of(table, each) for each in at)).trying(attempt or Attempt())
    return table.act(id_of(table, name), choice, rng, Stamp(author=name), by_gm=by_gm)


def in_the_files(table):
    return {
        each.path.stem: [entry.kind.name for entry in table.library.open(each.path).document.ledger]
        for each in table.members.values()
    }


@pytest.fixture
def table(folder):
    table = seated(folder, warrior({"battle-shout": 1}), thief())
    table.do(GM, Join(encounter({**GOB, "social_defense": 5}).opponents), Random(1))
    table.do(GM, RollInitiative(), Random(2))
    return table


class Killed(BaseException):
    pass


def kill_at(monkeypatch, step):
    """Ends all at that write, as SIGKILL would: nothing that follows is done."""
    steps = iter(range(99))

    def dying(write):
        def write_or_die(*arguments):
            if next(steps) >= step:
                raise Killed
            return write(*arguments)

        return write_or_die

    monkeypatch.setattr(os, "replace", dying(os.replace))
    monkeypatch.setattr(Log, "add", dying(Log.add))


@pytest.mark.parametrize("step", range(10))
def test_a_kill_at_any_write_leaves_the_act_whole_or_undone(table, monkeypatch, step):
    with monkeypatch.context() as patches, suppress(Killed):
        kill_at(patches, step)
        use(table, "Ada", "Battle Shout", at=["Tam", "Gob"], attempt=Attempt(total=30))
    other = SharedTable(table.folder)
    other.catch_up()
    traces = (
        in_the_files(other),
        len(other.fight.opponents[0].sheet.conditions),
        sum("Battle Shout: 30" in line.text for line in other.whole_log(GM)),
    )
    assert traces == (({"ada": ["test"], "tam": ["condition"]}, 1, 1) if step else ({"ada": [], "tam": []}, 0, 0))
    assert not other.record.deliveries


def fail_to_write(monkeypatch, name):
    real = os.replace

    def replace(source, target):
        if os.path.basename(target) == name:
            raise OSError(28, "No space left on device")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)


def test_a_round_that_cannot_be_saved_passes_for_nobody(table, monkeypatch):
    table.do(id_of(table, "Ada"), Do(StartCondition("Dazed", rounds=2)), Random(3))
    fail_to_write(monkeypatch, "table.json")
    with pytest.raises(OSError, match="No space"):
        table.do(GM, EndRound(), Random(4))
    table.catch_up()
    assert table.fight.round == 1 and in_the_files(table) == {"ada": ["condition"], "tam": []}


def test_a_file_that_cannot_be_written_gets_its_part_later_and_only_once(table, monkeypatch):
    with monkeypatch.context() as patches:
        fail_to_write(patches, "tam.toml")
        table.do(GM, Award(50), Random(3))
        table.do(id_of(table, "Tam"), Hurt(4), Random(4))
        assert in_the_files(table) == {"ada": ["legend"], "tam": []}
        assert table.fight.party[1].sheet.values["legend_points"].value == 50
    for _ in range(2):
        table.catch_up()
        assert in_the_files(table) == {"ada": ["legend"], "tam": ["legend", "hit"]}


def test_undo_takes_back_an_attack_with_its_dodge_its_wound_and_its_knockdown(table):
    start, player = table.record.fight, SharedTable(table.folder)
    use(table, "Gob", "Blow attack", 8, 2, at=["Tam"])
    player.catch_up()
    use(player, "Tam", "Take the blow", 6, 5)
    use(player, "Tam", "Knockdown", 1)
    assert in_the_files(player)["tam"] == ["hit", "test"]
    table.undo()
    assert in_the_files(table)["tam"] == [] and table.record.fight == start


def test_undo_leaves_what_a_player_did_to_themselves_alone(table):
    table.do(id_of(table, "Ada"), Hurt(11), Random(3))
    use(SharedTable(table.folder), "Ada", "Initiative", 7)
    SharedTable(table.folder).act(id_of(table, "Ada"), Hurt(1), Random(4), Stamp(), by_gm=False)
    table.undo()
    ada = table.fight.party[0]
    assert (ada.body.career.damage, ada.standing.initiative, ada.questions) == (1, 7, [])


def test_what_was_done_before_the_table_was_opened_stays(table):
    with pytest.raises(Refusal, match="nothing to undo"):
        GmTable(table.folder).undo()


@pytest.mark.parametrize(("game", "seed"), [*((game, 0) for game in GAMES), ("earthdawn", 1)])
def test_after_a_random_fight_the_files_hold_what_the_table_does_and_undo_gives_the_start(folder, game, seed):
    party, rng = party_of(game, seed), Random(seed)
    table = seated(folder, *party)
    start, done = table.fight.fighters, 0
    for _ in range(120):
        fighter, play, _ = any_play(table.fight, rng)
        with suppress(Refusal):
            outcome = table.do(fighter, play, rng)
            assert table.fight.fighters == outcome.fight.fighters
            done += 1
    assert done > 60 and SharedTable(table.folder).fight == table.fight
    table.do(GM, RollInSecret(False), rng)
    with pytest.raises(Refusal, match="nothing to undo"):
        for _ in range(done + 2):
            table.undo()
    fresh = SharedTable(table.folder).fight
    assert (fresh.fighters, fresh.round, fresh.turn) == (start, 0, "")


def last_line(table):
    return next(table.whole_log(GM)).text


@pytest.mark.parametrize(
    ("label", "at", "quote"), [("Blow attack", ["Ada"], "Gob → Ada: Blow attack: 2"), ("Perception", [], "Gob: Percep")]
)
def test_undo_takes_back_a_roll_that_changed_nothing_and_not_the_act_before_it(table, label, at, quote):
    table.do(GM, Award(50), Random(3))
    use(table, "Gob", label, at=at, attempt=Attempt(total=2), by_gm=True)
    table.undo()
    assert last_line(table).startswith(f"Taken back: {quote}") and in_the_files(table)["ada"] == ["legend"]


def test_undo_takes_back_secret_rolls_and_names_the_end_of_a_fight(table):
    table.do(id_of(table, "Ada"), Do(StartCondition("Harried")), Random(3))
    table.do(GM, EndTheFight(), Random(4))
    table.do(GM, RollInSecret(), Random(5))
    table.undo()
    assert (table.fight.is_secret, table.fight.round) == (False, 0)
    table.undo()
    assert last_line(table) == "Taken back: The fight is over."


def test_a_spell_on_oneself_is_the_players_own(folder):
    table = seated(folder, wizard(("iron-hand",)), thief())
    while not next(each for each in choices(table.fight, id_of(table, "Ysa")) if each.label == "Iron Hand").targets:
        use(table, "Ysa", "Iron Hand", attempt=Attempt(total=20))
    outcome, logged = use(table, "Ysa", "Iron Hand", at=["Ysa"], attempt=Attempt(total=20))
    assert outcome.reports[0].targets == ("Ysa",) and logged.is_a_players_own


def test_an_initiative_that_was_paid_for_is_taken_back_whole_and_only_by_the_gm(table):
    _, logged = use(table, "Ada", "Initiative", attempt=Attempt(with_karma=True, total=9))
    assert not logged.is_a_players_own and in_the_files(table)["ada"] == ["test"]
    table.undo()
    assert (table.fight.party[0].standing.initiative, in_the_files(table)["ada"]) == (None, [])


def test_while_the_log_cannot_be_written_no_further_act_displaces_the_last(table, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patches:
        patches.setattr(Log, "add", fail)
        table.do(id_of(table, "Ada"), Hurt(3), Random(3))
        with pytest.raises(OSError, match="No space"):
            table.do(id_of(table, "Ada"), Hurt(2), Random(4))
    table.undo()
    assert last_line(table) == "Taken back: Ada: Hit for 3, 0 stopped: 3 damage." and in_the_files(table)["ada"] == []


def test_the_end_of_a_turn_and_an_attack_that_missed_are_the_gms_to_take_back(gm_table, playing):
    add(gm_table, GOB)
    do(gm_table, "Ada", SetInitiative(99))
    do(gm_table, GM, RollInitiative(), NextTurn())
    ada = playing("ada")
    miss = next(each for each in ada.choices if each.label == "Broadsword attack").trying(Attempt(total=2))
    for play in (miss.at(fighter(gm_table, "Gob").id), EndTurn()):
        ada.act(play, Random(), Stamp(author="ann"), "play")
    gm_table.undo()
    assert gm_table.fight.turn == ada.me
    gm_table.undo()
    assert gm_table.fight.turn == ada.me and "Broadsword attack" in gms_log(gm_table)[-1]


def test_an_answer_that_comes_after_another_act_is_taken_back_alone(gm_table):
    do(gm_table, "Ada", Hurt(11))
    do(gm_table, "Tam", Hurt(2))
    do(gm_table, "Ada", Answer(fighter(gm_table, "Ada").questions[0], declines=True))
    gm_table.undo()
    assert [each.body.career.damage for each in gm_table.fight.party] == [11, 2] and fighter(gm_table, "Ada").questions


def test_a_change_that_follows_an_attack_is_the_players_to_undo(gm_table, playing, library, folder):
    add(gm_table, GOB)
    do(gm_table, GM, RollInitiative())
    ada = playing("ada")
    miss = next(each for each in ada.choices if each.label == "Broadsword attack").trying(Attempt(total=2))
    ada.act(miss.at(fighter(gm_table, "Gob").id), Random(), Stamp(author="ann"), "play")
    ada.act(Give(Belongings(ada.me), Loot({}, 1), [fighter(gm_table, "Tam").id]), Random(), Stamp(author="ann"), "play")
    ada.change(library.open(folder / "ada.toml").document.renamed("Adah"), "details")
    assert ada.undo() == "details" and library.open(folder / "ada.toml").document.name == "Ada"
