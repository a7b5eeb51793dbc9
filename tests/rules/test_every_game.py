"""What holds in every game, on characters made by pressing keys at random."""

import contextlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.character import LOOKS, NAME, NOTES, Character
from rules.installed import load
from rules.shapes import Misfit, Reading
from rules.steps.base import Choose, Listing, Refused
from rules.steps.pick import PickOne
from rules.suggest import finish, suggest
from saves.drafts import DraftKeeper
from saves.library import EXAMPLES, Library, Stored
from saves.writing import encode
from tests.support.characters import GAMES, random_character, result, rules_of, sheet, step, turn
from tui.session import Session

pytestmark = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 2**32)


def wander(game, seed, count=30):
    """The characters along a random walk, illegal and unfinished ones among them."""
    rng = Random(seed)
    character = random_character(game, seed) if seed % 2 else load(game).new()
    for _ in range(count):
        chosen = rng.choice([each for each in character.game.steps_for(character) if isinstance(each, Listing)])
        rows = [row for row in chosen.board(character, sheet(character)).rows if not row.heading]
        if not rows:
            continue
        acts = [
            chosen.press,
            lambda t, s=chosen: s.change(t, 1),
            lambda t, s=chosen: s.change(t, -1),
            lambda t, s=chosen: suggest(s, t),
        ]
        acts += [command.act for command in chosen.commands if command.when(character) and command.id != "compare"]
        with contextlib.suppress(Refused, Misfit):
            outcome = rng.choice(acts)(turn(character, rng.choice(rows).id, rng))
            outcome = result(rng.choice(outcome.options).then() if isinstance(outcome, Choose) else outcome)
            if isinstance(outcome, Character):
                character = outcome
                yield character


@given(seed=seeds, texts=st.tuples(*[st.text(max_size=60).map(str.strip)] * 3))
def test_every_character_survives_save_and_load(game, seed, texts):
    for character in wander(game, seed):
        for key, text in zip((NAME, LOOKS, NOTES), texts, strict=True):
            character = character.set(key, text)
        reopened = Library(EXAMPLES).decode(encode(character), EXAMPLES)
        assert reopened == character and sheet(reopened) == sheet(character)


@given(seed=seeds)
def test_parts_add_up_and_problems_name_a_step(game, seed):
    for character in wander(game, seed):
        derived = sheet(character)
        for value in derived.values.values():
            assert value.parts
            assert isinstance(value.value, str) or value.value == pytest.approx(
                sum(part.value for part in value.parts), abs=0.001
            )
        assert {problem.step for problem in derived.problems} <= {
            each.id for each in character.game.steps_for(character)
        }


@given(seed=seeds)
def test_race_a_b_a_equals_a(game, seed):
    start = random_character(game, seed)
    races = step(start, "race")
    for other in races.table.book:
        there = races.choose(start, other)
        back = races.choose(there, start[races.key])
        assert there.without(races.key) == start.without(races.key)
        assert back == start and sheet(back) == sheet(start)


@given(seed=seeds)
def test_undoing_everything_gives_the_start(game, seed, tmp_path):
    start = load(game).new()
    session = Session(Stored(start), DraftKeeper(Library(tmp_path)))
    for character in wander(game, seed):
        session.change(character, "race")
    end = session.character
    for travel, goal in ((session.undo, start), (session.redo, end)):
        with contextlib.suppress(Refused):
            while True:
                travel()
        assert session.character == goal and session.sheet == sheet(goal)
    session.keeper.drop()


@given(seed=seeds)
def test_a_suggestion_is_always_legal(game, seed):
    """Whatever the character was, suggesting each step after the picks leaves nothing illegal or open."""
    *_, character = load(game).new(), *wander(game, seed)
    for each in character.game.steps:
        if each.suggests and not each.after_creation and each.applies(character):
            character = (
                each.fill(turn(character))
                if isinstance(each, PickOne)
                else suggest(each, turn(character, rng=Random(seed)))
            )
            assert not [p for p in sheet(character).problems if p.step == each.id and p.kind != "advice"], each.id


@given(seed=seeds)
def test_finishing_leaves_nothing_open(game, seed):
    for character in list(wander(game, seed))[::6]:
        if rules_of(character, "unfinished") and not rules_of(character):
            assert not rules_of(finish(turn(character, rng=Random(seed))), "unfinished")


def test_the_packaged_tables_have_the_shapes_that_house_rules_must_have(game):
    character = load(game).new()
    for table in character.game.tables:
        for row in table.book.values():
            reading = Reading(character)
            table.record.read(
                table.record.write({name: getattr(row, name) for name in table.record.fields}), (row.id,), reading
            )
            assert not reading.strays
            assert row.source in ("", "another edition", "unconfirmed", "house rule")


def test_there_is_a_finished_example(game):
    examples = [Library(EXAMPLES).open(path).character for path in EXAMPLES.glob("*.toml")]
    assert [sheet(each).status for each in examples if each.game.id == game] == ["ready"]
