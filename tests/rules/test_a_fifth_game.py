"""A game is one folder: with the toy's on the path of `rules.games`, every screen and command has it."""

import json
from pathlib import Path

import pytest

import rules.games


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setattr(rules.games, "__path__", [*rules.games.__path__, str(Path(__file__).with_name("toy"))])


def test_it_is_made_saved_and_shown(play, cli):
    player = play().press("enter").select("Tiny Quest").press("enter").select("Badger").press("enter").type("12")
    assert "Health 28" in player.words and "2 over" in player.words
    player.press("down").type("8").press("f").type("Brock").press("ctrl+s")
    code, out, _ = cli("show", "Brock", "--json")
    assert (code, json.loads(out)["values"]["health"]["value"], json.loads(out)["problems"]) == (0, 28, [])
    assert cli("export", "Brock", "-o", "brock.pdf")[0] == 0


def test_it_has_campaigns_and_instant_characters(cli, tmp_path):
    (tmp_path / "big.toml").write_text('game = "tiny quest"\n[start]\npoints = 36\n[allowed]\nraces = ["badger"]')
    path = cli("random", "--campaign", "big.toml", "-o", "made")[1].strip()
    assert json.loads(cli("show", path, "--json")[1])["values"]["health"]["value"] == 2 * (18 + 2)
