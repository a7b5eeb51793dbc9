"""Both sides of each limit on a file, and what is said of a file that does not parse."""

import errno

import pytest

from saves.toml import Unreadable, dumps, encode, entry_lines, parse, read_bytes, reason
from tests.saves.toml.test_syntax_hints import cause

LONG_COMMENT = f"#{'x' * 6000}\n"


def test_a_file_may_have_two_million_bytes_and_no_more(tmp_path):
    path = tmp_path / "x.toml"
    path.write_bytes(b"#" * 2_000_000)
    assert len(read_bytes(path)) == 2_000_000
    path.write_bytes(b"#" * 2_000_001)
    with pytest.raises(Unreadable, match="is larger than 2,000,000 bytes"):
        read_bytes(path)


def test_what_is_written_leaves_room_for_a_drafts_first_line():
    letters = 1_990_000 - len('a = ""\n')
    assert len(encode({"a": "x" * letters})) == 1_990_000
    with pytest.raises(OSError, match="would pass the limit of 2,000,000 bytes"):
        encode({"a": "x" * (letters + 1)})


@pytest.mark.parametrize(("name", "why"), [("", "is not a file"), ("gone.toml", "No such file or directory")])
def test_what_is_no_file_is_refused_with_the_cause(tmp_path, name, why):
    with pytest.raises(Unreadable) as error:
        read_bytes(tmp_path / name)
    assert str(error.value) == f"{tmp_path / name}: {why}"


def test_a_reason_has_no_error_number_and_no_full_stop():
    assert [reason(OSError(errno.EIO, "It broke.")), reason(OSError("No place."))] == ["It broke", "No place"]


@pytest.mark.parametrize("before", ["", LONG_COMMENT], ids=["short", "long"])
@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: f"a = {'[' * depth}{']' * depth}",
        lambda depth: f"a = {'{ a = ' * depth}1{' }' * depth}",
        lambda depth: f"{'abc.' * depth}abc = 1",
        lambda depth: f"[{'.'.join(['a'] * depth)}]",
    ],
    ids=["lists", "inline tables", "dotted key", "header"],
)
def test_a_file_may_be_nested_thirty_two_levels_deep(before, nested):
    assert len(parse((before + nested(32)).encode(), "x")) == 1
    assert cause((before + nested(33)).encode()) == "nested more than 32 levels deep, which is the limit"


def test_dots_within_quotes_are_no_levels():
    key = "a." * 40
    assert parse(f'{LONG_COMMENT}"{key}".b.c = 1'.encode(), "x") == {key: {"b": {"c": 1}}}


def test_a_file_may_have_ten_thousand_dotted_keys():
    keys = "".join(f"a.b.c{number} = 1\n" for number in range(10_000))
    assert len(parse(keys.encode(), "x")["a"]["b"]) == 10_000
    assert cause(f"{keys}a.b.d = 1".encode()) == "has more than 10,000 dotted keys, which is the limit"


def test_every_whole_number_of_toml_is_read_and_a_larger_one_is_refused():
    assert parse(f"a = [{2**63 - 1}, {-(2**63)}]\nb = 1e30".encode(), "x") == {"a": [2**63 - 1, -(2**63)], "b": 1e30}
    assert cause(f"a = [1, [{-(2**63) - 1}]]".encode()) == "holds a number with too many digits"


def test_each_ledger_entry_is_one_line_however_long():
    note = "x" * 200
    line = f'    {{ note = "{note}" }},\n'.encode()
    assert dumps({"ledger": [{"note": note}]}) == b"ledger = [\n" + line + b"]\n"
    assert (entry_lines([{"note": note}] * 2), entry_lines([])) == (line * 2, b"")
    assert (dumps({"ledger": []}), dumps({"ledger": "ab"})) == (b"ledger = []\n", b'ledger = "ab"\n')


@pytest.mark.parametrize(("data", "line"), [(b"\na = '\xe9'", 2), (b"a = 1\n\n\nb = '\xe9'\n\n", 4)])
def test_another_encoding_is_reported_with_its_line(data, line):
    assert cause(data) == f"line {line}: not UTF-8 text; save the file again as UTF-8"


NOT_CLOSED = 'is not closed on its line; close it, or put """ before and after text of several lines'


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("a = No", 'write No as false, or as "No" if it is text'),
        ("a = [1, YES] # why", 'write YES as true, or as "YES" if it is text'),
        ("a = [true, False]", "write False in lower case: false"),
        ("a = Yesterday", 'text needs "quotes"'),
        ("a = 1,500.25", "write 1,500.25 without a comma: 1500.25"),
        ("a = 1,50", "write 1,50 with a point: 1.50"),
        ("a = { b = 1,500   }", "write 1,500 without a comma: 1500"),
        ("a = { b = 1.5, c = 3/4 }", 'write 3/4 in quotes: "3/4"'),
        ("a = 31/01/27", "write 31/01/27 as year-month-day: 2027-01-31"),
        ("a = 01/31/2027", "write 01/31/2027 as year-month-day: 2027-01-31"),
        ("a = 2027/01/02", "write 2027/01/02 as year-month-day: 2027-01-02"),
        ("a = 3.3.2027", "write 3.3.2027 as year-month-day: 2027-03-03"),
        ("a = 31/31/2027", "31/31/2027 is not a day; write year-month-day, such as 2027-01-31"),
        ("a = ‘x’", 'use straight quotes (")'),
        ("a = „x“", 'use straight quotes (")'),
        ("```toml", "take out the ``` lines around the text"),
        ("a =\u00a01", "that is a special space, so type it again"),
        ("a b.c d = 1", 'write the key a b in quotes: "a b"'),
        ("a.c d = 1", 'write the key c d in quotes: "c d"'),
        ("[[a b]]", 'write the key a b in quotes: "a b"'),
        ("aë = 1", 'write the key aë in quotes: "aë"'),
        ("[a]\n  [a] # again", "[a] is there twice; put its keys in one place"),
        ("  b  = 1\nd = 4\n  b  = 2\nc = 3", "the key b is there twice; keep one of them"),
        ("a = { bcd = 1, bcd = 2 }", "the key bcd is there twice; keep one of them"),
        ('a = ["x", "it\'s', f"the text \"it's {NOT_CLOSED}"),
        ('a = ["x", \'y', f"the text 'y {NOT_CLOSED}"),
        ('"a = 1', f'the text "a = 1 {NOT_CLOSED}'),
        ("'a = 1", f"the text 'a = 1 {NOT_CLOSED}"),
        (f'a = "{"x" * 99}', f'the text "{"x" * 59} {NOT_CLOSED}'),
    ],
)
def test_the_cure_is_in_terms_of_what_was_typed(text, cure):
    assert cause(f'game = "edd2"\n{text}\n'.encode()).endswith(f"; {cure}")


@pytest.mark.parametrize(
    "text",
    [
        "a =",
        "a = \n",
        "a = ?",
        "a = 1 x",
        "a = true, 1",
        "a = 1-2",
        "a = [?, yes]",
        "a = { b = 3.5 ? }",
        "a = [1,500, ?]",
        "a ? b c = 1",
        "a = [1 2.5]",
        "a = { b c }",
    ],
)
def test_no_cure_is_made_up(text):
    assert ";" not in cause(f'game = "edd2"\n{text}'.encode())


def test_an_open_single_quote_is_placed_at_the_end_of_its_own_line():
    assert cause(b"\na = 'one\nb = 1\n").startswith(f"line 2, column {len('a = _one') + 1}: ")


def test_a_long_key_does_not_make_a_long_message():
    key = "k" * 1500
    assert len(cause(f"a = 1\n[{key}]\n[{key}]".encode())) < 350
