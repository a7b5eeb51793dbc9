"""Which part of a hand-written text a change touches."""

import pytest
import tomli

from saves.toml.editing import edited
from saves.toml.outline import comments_in, joined, lines_of
from saves.toml.values import key_text, value_text


def test_a_new_value_is_written_on_one_line():
    assert value_text({"a b": [1, (True, "x\ny")], "c": {}}) == '{ "a b" = [1, [true, "x\\ny"]], c = {} }'
    assert key_text("own", "Big Hat") == 'own."Big Hat"'


def test_brackets_and_hashes_in_text_or_comments_end_no_line():
    lines = ['a = "[#" # {\r\n', "b = [\n'#', # ]\n]\n", "c = '''\n'#'''\r", 'd = """\n\\""" #"""\n', "e = 1"]
    assert [line.text for line in lines_of("".join(lines))] == lines
    assert joined(lines_of("".join(lines[:-1]))) == "".join(lines[:-1]) and len(lines_of("a = 1\n")) == 1
    assert comments_in("".join(lines)) == ["# {", "# ]"]


EDITS = {
    "nothing": ("a=1", "a=1"),
    "a number": ("a  =  1  # why\nb=0x2\n", "a  =  3  # why\nb=0x2\n"),
    "a quoted key": ('"a=]" = 1\n', '"a=]" = 2\n'),
    "text that gains a line": ("a = 'x'\n", 'a = "x\\ny"\n'),
    "long text": ("a = '''x'''\n", 'a = """\nx\ny"""\n'),
    "long text with a return": ('a = """x"""\n', 'a = "x\\r\\ny"\n'),
    "long text with CRLF": ('a = """\r\nx"""\r\n', 'a = """\r\nx\r\ny"""\r\n'),
    "an indented key goes": ("[t]\n\ta = 1 # why\n\tb=2\n", "[t]\n\t# why\n\tb=2\n"),
    "a key goes with CRLF": ("a = 1 # why\r\nb=2\r\n", "# why\r\nb=2\r\n"),
    "a table goes": ("a=1\n[t] # one\nb = 1\n[t.u]\nc = 2 # two\n[v]\n", "a=1\n# one\n# two\n[v]\n"),
    "dotted keys go": ("t.a = 1\nb=2\nt.c = 3\n", "b=2\n"),
    "a key before the next table's comment": ("a=1\n\n# next\n[t]\n", "a=1\nb = 2\n\n# next\n[t]\n"),
    "a key after a last line without its end": ("a=1", "a=1\nb = 2\n"),
    "a key in an empty table": ("[t]\n[u]\n", "[t]\na = 1\n[u]\n"),
    "a deep dotted key": ("[t]\na.b.c=1\nd=1\n", "[t]\na.b.c=1\na.b.e = 2\nd=1\n"),
    "a table among dotted keys": ("a.b=1\n", "a.b=1\na.c = { d = 1 }\n"),
    "a new table": ("[t]\na=1\n[u]\n", "[t]\na=1\n[u]\n\n[t.v]\nb = 2\n"),
    "two new tables": ("a=1\n", "a=1\n\n[t]\nb = 2\n\n[u]\nc = 3\n"),
    "a change below an implied table": ("[t.u]\na=1\n", "[t.u]\na=2\n"),
    "a new list of names": ("a=1\n", 'a=1\nb = ["x", "y"]\nc = []\n'),
    "a new list of tables": ("a=1\r\n", "a=1\r\nb = [\r\n    { c = 1 },\r\n    { c = 2 },\r\n]\r\n"),
    "a new mixed list": ("a=1\n", "a=1\nb = [{ c = 1 }, 2]\n"),
    "a table becomes a number": ("a=1\n[t]\nb = 1\n", "a=1\nt = 2\n"),
    "a list becomes a number": ("t = [\n  1,\n]\n", "t = 2\n"),
    "an inline table becomes a list": ("t = {a=1}\n", "t = [1]\n"),
    "a list becomes an inline table": ("t = [1]\n", "t = { a = 1 }\n"),
    "an entry changes": ("[[t]]\na=0x1\n[[t]]\na=2 # two\nb=0x3\n", "[[t]]\na=0x1\n[[t]]\na=4 # two\nb=0x3\n"),
    "an entry comes first": ("# top\n[[t]]\na=1\n[[t]]\na=2\n", "# top\n[[t]]\na = 0\n\n[[t]]\na=1\n[[t]]\na=2\n"),
    "an entry comes between": ("[[t]]\na=1\n[[t]]\na=3\n", "[[t]]\na=1\n\n[[t]]\na = 2\n[[t]]\na=3\n"),
    "an entry goes between": ("[[t]]\na=1\n[[t]]\na=2\n[[t]]\na=3\n", "[[t]]\na=1\n[[t]]\na=3\n"),
    "all entries go": ("b=1\n[[t]]\na=1\n[[t]]\na=2\n", "b=1\n"),
    "a table within an entry": ("[[t]]\na=1\n", "[[t]]\na=1\nb = { c = 2 }\n"),
    "a table below an entry": (
        "[[t]]\na=1\n[[t]]\n[t.u]\nb=1\n",
        "[[t]]\na=1\n[[t]]\n[t.u]\nb=2\nc = { d = 1 }\n",
    ),
    "a row comes first": ("t = [ # top\n\t0x1\n]\n", "t = [ # top\n\t0,\n\t0x1\n]\n"),
    "a row comes between": ("t = [\n 0x1 , # one\n\n 0x3\n]\n", "t = [\n 0x1 , # one\n 2,\n\n 0x3\n]\n"),
    "a row changes": ("t = [\n 0x1,\n   2, # two\n 0x3\n]\n", "t = [\n 0x1,\n   9, # two\n 0x3\n]\n"),
    "the last row changes": ("t = [\n 0x1,\n 2\n]\n", "t = [\n 0x1,\n 9\n]\n"),
    "a row goes": ("t = [\n 0x1,\n 2, # two\n 0x3,\n]\n", "t = [\n 0x1,\n # two\n 0x3,\n]\n"),
    "two on a row": ("t = [\n 0x1, 2,\n 0x3,\n]\n", "t = [\n 0x1, 9,\n 0x3,\n]\n"),
    "commas first": ("t = [\n 0x1\n , 2\n]\n", "t = [\n 0x1\n , 9\n]\n"),
    "an item changes": ("t = [0x1, 2, 0x3]\n", "t = [0x1, 9, 0x3]\n"),
    "items come and go": ("t = [1, 0x2, 0x3, 4, 5]\n", "t = [0x2, 7, 8, 0x3, 9]\n"),
    "one item becomes two": ("t = [0x1, 2, 0x3]\n", "t = [0x1, 8, 9, 0x3]\n"),
    "an inline value": ("t = {a=1,b=0x2}\n", "t = {a=3,b=0x2}\n"),
    "an inline key goes": ("t = {a=1,b=0x2}\n", "t = { b = 0x2 }\n"),
    "an inline key comes": ("t = {a=0x1}\n", "t = { a = 0x1, b = 2 }\n"),
    "an inline key goes and another changes": ("t = {a=1,b=2,c=0x3}\n", "t = { b = 4, c = 0x3 }\n"),
    "a nested value": ("t = [{a=[0x1, 2]}]\n", "t = [{a=[0x1, 3]}]\n"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_change_touches_its_own_part_of_the_text(edit):
    before, after = EDITS[edit]
    assert edited(before, tomli.loads(before), tomli.loads(after)) == after


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("t = {a.b=1, c=2}\n", None, {"a": {"b": 1}, "c": 2, "d": 3}),
        ("t = {a=[\n1, # one\n]}\n", None, {"a": [1], "d": 3}),
        ("t = {\n a=1, # one\n}\n", None, {"a": 1, "d": 3}),
        ("t = [1, 2, # one\n 3]\n", None, [1, 2, 4, 5]),
        ("t = [1, # one\n 2 # two\n]\n", None, [3, 1, 4]),
        ("t = [1, 2 # two\n]\n", None, [1, 2, 3]),
        ("t = { a = 'x' }\n", {"a": ["x"]}, {"a": ["x", "y"]}),
        ("t = { a = 'x' }\n", {"a": {"x": 1}}, {"a": {"x": 2}}),
        ("t = ['x', 'x']\n", ["x"], ["x", "y"]),
        ("t = [\n'x', # one\n'x',\n]\n", ["x"], ["y"]),
        ("t = [\n'x', # one\n]\n", {"x": 1}, ["x", "y"]),
        ("t = ['x']\n", {"x": 1}, ["y"]),
        ("t = { x = 2 }\n", ["x", "x"], ["x"]),
        ("t = { x = 2 }\n", ["x", "x"], {"y": 1}),
        ("t = {}\n", {"x": 1}, {"y": 1}),
        ("[t] # one\nx = 2\n", ["x", "x"], ["x"]),
        ("[[t]] # one\nx = 1\n[[t]]\nx = 1\n", [{"x": 1}], [{"x": 2}]),
        ("[[t]] # one\nx = 1\n", {"x": 1}, [{"x": 2}]),
    ],
)
def test_a_value_in_an_awkward_form_reads_back_with_its_comments(text, old, new):
    found = edited(f"a = 1\n{text}", {"a": 1, "t": old or tomli.loads(text)["t"]}, {"a": 1, "t": new})
    assert tomli.loads(found) == {"a": 1, "t": new} and sorted(comments_in(found)) == comments_in(text)


def test_dotted_keys_within_braces_keep_their_spelling():
    assert "a.b=0x1" in edited("t = {a.b=0x1}\n", {"t": {"a": {"b": 1}}}, {"t": {"a": {"b": 1}, "c": 2}})


def test_empty_long_text_is_filled_as_long_text():
    assert edited('a = """"""\n', {}, {"a": "x\ny"}) == 'a = """\nx\ny"""\n'


def test_a_file_with_returns_alone_keeps_them():
    assert edited("a=1\r", {"a": 1}, {"a": 1, "b": 2}) == "a=1\rb = 2\r"


@pytest.mark.parametrize(
    ("text", "old", "new", "expected"),
    [
        ("a = 1 # why\nb = 2", {"a": 1, "b": 2}, {"b": 2}, "# why\nb = 2\n"),
        ('a = "14" # why\n', {"a": 14}, {"a": 15}, "a = 15 # why\n"),
        ('a = "x" # why\n', {"a": ["x"]}, {"a": ["x", "y"]}, 'a = ["x", "y"] # why\n'),
        ('a = [\n "x", # why\n]\n', {"a": {"x": 1}}, {"a": {"x": 2}}, "# why\na = { x = 2 }\n"),
        ("a = ['X', 'y', 'x']\n", {"a": ["x", "x", "y"]}, {"a": ["x", "x"]}, "a = ['X', 'x']\n"),
        ("a = { X = 0x1 }\n", {"a": {"x": 1}}, {"a": {"x": 1, "y": 2}}, "a = { X = 0x1, y = 2 }\n"),
        ("a.x = 1\nb = 1\n", {"a": {"x": 1}}, {"a": {"x": 1, "y": 2}}, "a.x = 1\na.y = 2\nb = 1\n"),
        ("[a.x]\n", {}, {"a": {"y": 2}}, "[a.x]\n\n[a]\ny = 2\n"),
        ('a = """\n# x"""\n', {"a": "# x"}, {"a": "x\ny"}, 'a = """\nx\ny"""\n'),
        ("a = [] # why\n", {}, {"a": [{"x": 1}]}, "a = [\n    { x = 1 },\n] # why\n"),
    ],
)
def test_a_value_in_any_form_changes_in_place(text, old, new, expected):
    assert edited(text, old, new) == expected


def test_comments_stay_with_their_entries_when_many_are_removed():
    rows = [f"  {{ x = {number} }}, # {number}\n" for number in range(100)]
    old = [{"x": number} for number in range(100)]
    found = edited(f"a = [\n{''.join(rows)}]\n", {"a": old}, {"a": [*old[60:], {"x": 100}]})
    assert found.endswith(f"  # 59\n{''.join(rows[60:])}  {{ x = 100 }},\n]\n")
