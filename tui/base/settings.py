"""The per-user config folder: the remembered theme, themes of one's own, and rebound keys."""

import os
from pathlib import Path

import themes
from rules.engine.words import fold, match, spelling_hint
from saves import toml
from saves.disk import write_atomically
from saves.library import toml_files_in
from saves.toml import Unreadable
from tui.base.key_names import key_name, why_unusable
from tui.base.keys import SHORTCUTS


class Settings:
    """The user's settings. A broken file never stops the app: the defaults hold, and `complaints` says why."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.complaints: list[str] = []
        stored = {fold(key): value for key, value in self._load("settings.toml").items()}
        self.theme_name = str(stored.get("theme", themes.DEFAULT))
        self.chosen_keys = self._chosen_keys()

    def _load(self, name: str) -> dict[str, object]:
        try:
            return toml.load(self.folder / name) if os.path.exists(self.folder / name) else {}
        except Unreadable as error:
            self.complaints.append(str(error))
            return {}

    def _chosen_keys(self) -> dict[str, list[str]]:
        chosen = {}
        path = self.folder / "keys.toml"
        for spelling, given in self._load("keys.toml").items():
            keys = [key_name(str(key)) for key in (given if isinstance(given, list) else [given])]
            if (action := match(spelling, SHORTCUTS)) is None:
                self.complaints.append(f"{path}: unknown action {spelling[:60]}; {spelling_hint(spelling, SHORTCUTS)}")
            elif fault := next(filter(None, map(why_unusable, keys)), ""):
                self.complaints.append(f"{path}: {spelling}: {fault}")
            else:
                chosen[action] = keys
        return chosen

    def theme_files(self) -> dict[str, Path]:
        return themes.built_in() | {Path(path).stem: Path(path) for path in toml_files_in(self.folder / "themes")}

    def read_palette(self, name: str) -> themes.Palette:
        files = self.theme_files()
        if (found := match(name, files)) is None:
            cause = f'theme: there is no "{name[:60]}"; {spelling_hint(name, files)}'
            raise Unreadable(self.folder / "settings.toml", cause)
        base = themes.built_in()[themes.SIXTEEN_COLOURS]
        try:
            return themes.palette_from(found, toml.load(files[found]), toml.load(base))
        except themes.BadTheme as error:
            raise Unreadable(files[found], str(error)) from None

    def remembered_palette(self) -> themes.Palette:
        try:
            return self.read_palette(self.theme_name)
        except Unreadable as error:
            self.complaints.append(str(error))
            return built_in_palette(themes.DEFAULT)

    def remember_theme(self, name: str) -> None:
        self.theme_name = name
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.folder / "settings.toml", toml.encode({"theme": name}))


def built_in_palette(name: str) -> themes.Palette:
    return themes.palette_from(name, toml.load(themes.built_in()[name]), {})
