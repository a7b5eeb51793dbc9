"""What differs between two states of plain data."""

from math import nan

import pytest

from saves.toml.differences import key_changes, list_changes


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("abc", "abc", []),
        ("", "ab", [(0, "", "ab")]),
        ("ab", "", [(0, "ab", "")]),
        ("aa", "aaa", [(2, "", "a")]),
        ("ab", "abab", [(2, "", "ab")]),
        ("abc", "xabc", [(0, "", "x")]),
        ("abc", "ac", [(1, "b", "")]),
        ("abc", "axc", [(1, "b", "x")]),
        ("aab", "ab", [(0, "a", "")]),
        ("abcde", "xbcdy", [(0, "a", "x"), (4, "e", "y")]),
        ("abcde", "bcdy", [(0, "a", ""), (4, "e", "y")]),
        ("abcde", "axybcd", [(1, "", "xy"), (4, "e", "")]),
        ("abcdef", "axdey", [(1, "bc", "x"), (5, "f", "y")]),
        ("abcde", "axycdz", [(1, "b", "xy"), (4, "e", "z")]),
        ("ab", "xy", [(0, "ab", "xy")]),
        ("xaaby", "aabz", [(0, "x", ""), (4, "y", "z")]),
        ("aaby", "xaabz", [(0, "", "x"), (3, "y", "z")]),
        ("xaay", "baaz", [(0, "x", "b"), (3, "y", "z")]),
        ("xay", "aaz", [(0, "x", "a"), (2, "y", "z")]),
        ("pqxaby", "pqabz", [(2, "x", ""), (5, "y", "z")]),
        ("p" + "x" * 50 + "aby", "pabz", [(1, "x" * 50, ""), (53, "y", "z")]),
        ("aby", "x" * 30 + "abz", [(0, "", "x" * 30), (2, "y", "z")]),
        ("ab", "x" * 50 + "ab", [(0, "", "x" * 50)]),
    ],
)
def test_a_list_changes_in_as_few_items_as_can_be(old, new, changes):
    found = list_changes(list(old), list(old), list(new))
    assert [(position, "".join(was), "".join(now)) for position, was, now in found] == changes


def test_names_are_found_where_the_file_has_them():
    assert list_changes(["B", "a", "b"], ["b", "b", "a"], ["b", "b", "c"]) == [(1, ["a"], []), (3, [], ["c"])]
    assert list_changes(["a", "b"], ["a", "b"], ["b", "a"]) != []
    assert list_changes(["?", "b"], ["a", "b"], ["b"]) == [(0, ["a"], [])]
    assert list_changes(["2", "1"], [2, 1], [2, 3]) == [(1, [1], [3])]
    assert list_changes(["1", "2"], [2, 1], [2, 3]) == [(1, [1], [3])]
    assert list_changes(["a b", "a-b"], ["a-b", "a b"], ["a-b"]) == [(0, ["a b"], [])]


def test_keys_go_by_the_files_spelling():
    old, new = {"dexterity": 1, "gone": 2, "odd": nan}, {"dexterity": 3, "odd": float("nan"), "come": 4}
    assert key_changes(["Dex", "odd", "other"], old, new) == [("Dex", 1, 3), ("gone", 2, None), ("come", None, 4)]
    assert key_changes(["Dex", "dexterity"], {"dexterity": 1}, {}) == [("dexterity", 1, None)]
    assert key_changes(["a-b"], {"a-b": 1}, {"a-b": 1, "a b": 2}) == [("a b", None, 2)]
    assert [len(key_changes([], {"a": was}, {"a": now})) for was, now in ((nan, 1), (1, nan))] == [1, 1]
