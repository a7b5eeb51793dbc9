"""From a terminal's bytes to keys. The sequences are those of xterm's "Control Sequences"."""

import pytest
from textual import constants, events

from rules.engine.character.keys import NOTES
from saves.library import Library
from tests.support.terminal import CHARWRIGHT, Terminal, ctrl, environment
from tui.base.key_names import NAMED_KEYS
from tui.base.settings import Settings
from tui.terminal.driver import KeyParser


@pytest.fixture
def keys_of(monkeypatch):
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", True)
    monkeypatch.setattr(constants, "ESCAPE_DELAY", 1e-9)

    def parse(sent):
        parser = KeyParser()
        found = [*parser.feed(sent), *parser.tick()]
        return [each.key if isinstance(each, events.Key) else type(each).__name__ for each in found]

    return parse


@pytest.mark.parametrize(
    ("sent", "key"),
    [
        ("\x1b[27;2;13~", "shift+enter"),
        ("\x1b[27;5;13~", "ctrl+enter"),
        ("\x1b[13;2u", "shift+enter"),
        ("\x1b[27;5;49~", "ctrl+1"),
        ("\x1b[27;2;65~", "A"),
        ("\x1b[27;2;32~", "space"),
        ("\x1b[1;3D", "alt+left"),
        ("\x1b[1;7C", "alt+ctrl+right"),
        ("\x1b[3;3~", "alt+delete"),
        ("\x1b[[A", "f1"),
        ("\x1b[<0;3;4M", "MouseDown"),
        ("\x1b[<0;3;4m", "MouseUp"),
        ("\x1b[?2026;1$y", "TerminalSupportsSynchronizedOutput"),
    ],
)
def test_a_sequence_is_one_key(keys_of, sent, key):
    assert keys_of(f"{sent}x") == [key, "x"]


@pytest.mark.parametrize("sent", ["\x1b[99~", "\x1b[99;5~", "\x1b[?62;4c", "\x1b[1:2;3u", "\x1b[9999999;2u", "\x1bOz"])
def test_an_unknown_sequence_is_dropped(keys_of, sent):
    assert keys_of(f"{sent}x") == ["x"]


def test_every_key_that_may_be_bound_is_sent_by_something(keys_of):
    plain = [chr(code) for code in range(128)]
    sent = [*plain, *(f"\x1b{each}" for each in plain[32:]), "\x1b[Z", *(f"\x1bO{end}" for end in "PQRS")]
    for modifiers in range(1, 9):
        sent += [f"\x1b[1;{modifiers}{end}" for end in "ABCDFHPQS"]
        sent += [f"\x1b[{code};{modifiers}~" for code in range(2, 25)]
    sent += ["\x1b[28~"]
    assert NAMED_KEYS - {keys[0] for each in sent if len(keys := keys_of(each)) == 1} == set()


@pytest.mark.parametrize(
    ("typed", "chosen", "complaint"),
    [
        ("Alt+D", "alt+d", ""),
        ("shift + ctrl + up", "ctrl+shift+up", ""),
        ("ctrl+i", "", "a terminal sends ctrl+i as tab"),
        ("ctrl+shift+s", "", "terminals do not send"),
        ("ctrl+1", "", "terminals do not send"),
        ("<any>", "", "unknown key"),
    ],
)
def test_keys_toml_takes_only_keys_that_arrive(tmp_path, typed, chosen, complaint):
    (tmp_path / "keys.toml").write_text(f'suggest = "{typed}"')
    settings = Settings(tmp_path)
    assert settings.chosen_keys == ({"suggest": [chosen]} if chosen else {})
    assert [complaint in each for each in settings.complaints] == ([True] if complaint else [])


def test_modified_keys_neither_type_nor_leave(tmp_path, pip_file):
    (tmp_path / "keys.toml").write_text('go-to = "alt+g"')
    variables = environment(tmp_path, CHARWRIGHT_CONFIG=str(tmp_path))
    with Terminal([CHARWRIGHT, "open", pip_file, "--step", "attributes"], variables) as terminal:
        terminal.expect("Dexterity").send("\x1b[27;2;13~").expect("shift+enter does nothing here")
        terminal.send("\x1b[1;3D").expect("alt+left does nothing here")
        terminal.send("\x1bg").expect("Go to").send("details\r").expect("Looks")
        terminal.send("\r" * 3, "one\x1b[27;2;13~three\x1b[1;3Dtwo \x1b[99~", ctrl("s")).expect("Saved as")
    assert Library(pip_file.parent).open(pip_file).document[NOTES] == "one\ntwo three"
    assert "dexterity = 10" in pip_file.read_text()
