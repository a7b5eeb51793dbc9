"""Both sides of each limit on a file."""

import errno

import pytest

from saves.toml import Unreadable, dumps, encode, parse, read_bytes, reason
from tests.saves.files import why_unreadable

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
    assert why_unreadable((before + nested(33)).encode()) == "nested more than 32 levels deep, which is the limit"


def test_dots_within_quotes_are_no_levels():
    key = "a." * 40
    assert parse(f'{LONG_COMMENT}"{key}".b.c = 1'.encode(), "x") == {key: {"b": {"c": 1}}}


def test_a_file_may_have_ten_thousand_dotted_keys():
    keys = "".join(f"a.b.c{number} = 1\n" for number in range(10_000))
    assert len(parse(keys.encode(), "x")["a"]["b"]) == 10_000
    assert why_unreadable(f"{keys}a.b.d = 1".encode()) == "has more than 10,000 dotted keys, which is the limit"


def test_every_whole_number_of_toml_is_read_and_a_larger_one_is_refused():
    assert parse(f"a = [{2**63 - 1}, {-(2**63)}]\nb = 1e30".encode(), "x") == {"a": [2**63 - 1, -(2**63)], "b": 1e30}
    assert why_unreadable(f"a = [1, [{-(2**63) - 1}]]".encode()) == "holds a number with too many digits"


def test_each_ledger_entry_is_one_line_however_long():
    note = "x" * 200
    line = f'    {{ note = "{note}" }},\n'.encode()
    assert dumps({"ledger": [{"note": note}]}) == b"ledger = [\n" + line + b"]\n"
    assert (dumps({"ledger": []}), dumps({"ledger": "ab"})) == (b"ledger = []\n", b'ledger = "ab"\n')
