"""What holds in every game, on characters made by actions chosen at random."""

from itertools import chain
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import Refusal, new_character, offers
from rules.catalogue import load
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.character.keys import LOOKS, NAME, NOTES
from rules.engine.creation.book import FromYourBook
from rules.engine.creation.pick import PickOne
from rules.engine.creation.spend import Spend
from rules.engine.schema.reading import Reading
from saves.library import EXAMPLES, Library
from saves.library.writing import encode
from tests.support.characters import GAMES, after, rules_of, sheet
from tests.support.wandering import wander

SEEDS = range(40)


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return request.param


@pytest.fixture(scope="module")
def walks(game):
    """The characters along each seed's walk. The tests share them, as making them is most of the work."""
    return [[new_character(game), *wander(game, seed)] for seed in SEEDS]


def saved_and_loaded(character):
    return Library(EXAMPLES).decode(encode(character), EXAMPLES)


def test_every_character_survives_save_and_load(walks):
    for character in chain(*walks):
        assert saved_and_loaded(character) == character


def test_a_loaded_character_has_the_same_sheet(walks):
    """A game remembers its last few sheets, so all of one side are made before the other."""
    characters = [walk[-1] for walk in walks]
    before = [sheet(each) for each in characters]
    assert [sheet(saved_and_loaded(each)) for each in characters] == before


@given(seed=st.sampled_from(SEEDS), texts=st.tuples(*[st.text(max_size=60).map(str.strip)] * 3))
def test_any_text_survives_save_and_load(walks, seed, texts):
    character = walks[seed][-1]
    for key, text in zip((NAME, LOOKS, NOTES), texts, strict=True):
        character = character.set(key, text)
    assert saved_and_loaded(character) == character and sheet(character).name == character.name


def test_values_have_parts_and_problems_name_a_step(game, walks):
    for character in chain(*walks):
        derived = sheet(character)
        steps = {step.id for step in load(game).steps if step.applies(character)}
        assert all(value.parts for value in derived.values.values())
        assert {problem.step for problem in derived.problems} <= {*steps, "review", "advance", "ledger"}


def subjects_on(step, character):
    """The rows of a step that a problem may name."""
    if isinstance(step, Spend):
        items = {(pool.id, item) for pool in step.pools for item in (*pool.offered(character), *character[pool.key])}
        return items | {(pool.id,) for pool in step.pools}
    return {(name,) for name in (step.blanks if isinstance(step, FromYourBook) else ())}


def test_a_problem_names_the_row_that_mends_it(game, walks):
    steps = {step.id: step for step in load(game).steps}
    for character, problem in ((each, problem) for each in chain(*walks) for problem in sheet(each).problems):
        step = steps.get(problem.step)
        if problem.step == "ledger":
            assert character.ledger.find(*problem.subject)
        elif isinstance(step, Spend | FromYourBook):
            assert problem.subject in subjects_on(step, character), problem
        elif problem.rule.startswith("attribute-range:"):
            assert problem.rule == f"attribute-range:{problem.subject[0]}"


def test_an_offer_is_refused_if_and_as_it_says(game, walks):
    for character, offer in ((walk[-1], offer) for walk in walks for offer in offers(walk[-1])):
        try:
            changed = after(character, offer.action)
        except Refusal as refusal:
            assert str(refusal) == offer.refusal
        else:
            assert not offer.refusal
            if offer.step == "advance":
                history, entry = load(game).ledger.history(changed), changed.ledger[len(character.ledger)]
                assert history.costs.get(entry.id, 0) == offer.cost
                assert entry.rule not in {fault.rule for fault in history.faults}


@given(seed=st.integers(0, 2**32))
def test_a_suggestion_is_always_legal(game, seed):
    """Whatever the character was, suggesting each step after the picks leaves nothing illegal or open."""
    *_, character = new_character(game), *wander(game, seed, plays=False)
    for step in load(game).steps:
        if step.suggests and step.applies(character):
            if isinstance(step, PickOne):
                character = step.fill(character, Random(seed))
            else:
                character = after(character, Suggest(step.id), rng=Random(seed))
            assert not [each for each in sheet(character).problems if each.step == step.id and each.kind != "advice"]


def test_finishing_leaves_nothing_open(walks):
    for seed, walk in enumerate(walks):
        for character in walk[1::6]:
            if rules_of(character, "unfinished") and not rules_of(character):
                assert not rules_of(after(character, Finish(), rng=Random(seed)), "unfinished"), seed


def test_the_packaged_tables_have_the_shapes_that_house_rules_must_have(game):
    character = new_character(game)
    for table in load(game).tables:
        for row in table.packaged.values():
            reading = Reading(character)
            table.record.read(
                table.record.write({name: getattr(row, name) for name in table.record.fields}), (row.id,), reading
            )
            assert not reading.unknown
            assert row.source in ("", "another edition", "unconfirmed", "house rule")


def test_there_is_a_finished_example(game):
    examples = [Library(EXAMPLES).open(path).document for path in EXAMPLES.glob("*.toml")]
    assert [sheet(each).status for each in examples if each.game == game] == ["ready"]
