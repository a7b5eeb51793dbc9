"""Short, seeded versions of `./dev faults`."""

import pytest

from tests.faults import crowd, kills, mutations, random_keys, table_changes, travels
from tests.support.characters import GAMES


@pytest.mark.parametrize("trouble", kills.TROUBLES)
def test_kills(tmp_path, trouble):
    kills.run(tmp_path, trouble, 2)  # Each run asserts that every file is whole.


@pytest.mark.parametrize("game", GAMES)
def test_random_keys(tmp_path, game):
    assert random_keys.run(tmp_path, game, 300) >= 5


@pytest.mark.parametrize("game", ["earthdawn", "edd2"])
def test_random_keys_at_the_table(tmp_path, game):
    assert random_keys.run_at_the_table(tmp_path, game, 200) > 10


def test_mutated_files(tmp_path):
    read, refused = mutations.run(tmp_path, 400)
    assert read > 100 and refused > 100


def test_imports_among_three_libraries(tmp_path):
    assert travels.run(tmp_path, 140) > 30


def test_files_past_a_limit_are_refused_within_512_mb(tmp_path):
    assert dict(mutations.refuse_past_limits(tmp_path)).keys() == mutations.OVER_LIMITS.keys()


def test_a_crowd_over_ssh_loses_no_action(tmp_path):
    assert crowd.run(tmp_path, 50)[0] >= 50


def test_each_pattern_of_figures_matches_some():
    figures = table_changes.all_figures()
    for pattern in (*table_changes.FROM_EXCERPTS, *table_changes.LEFT_OUT):
        assert any(figure.is_in([pattern]) for figure in figures), pattern


def test_a_changed_figure_fails_a_table_test(tmp_path):
    of_edd2 = [figure for figure in table_changes.figures()[0] if figure.game == "edd2"]
    assert not table_changes.survivors(tmp_path, of_edd2, 1, 1)
