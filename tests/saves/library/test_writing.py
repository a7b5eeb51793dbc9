"""A save replaces nothing that it has not seen."""

import errno
from concurrent.futures import ThreadPoolExecutor

import pytest

from saves.library import Conflict, batch, writing
from tests.saves.files import saved_with_notes
from tests.support.characters import PIP
from tests.support.samples import pip


def test_a_save_never_replaces_what_it_has_not_seen(library, stored):
    with pytest.raises(Conflict):
        writing.save(library, pip(), stored.path)
    saved_with_notes(library, stored, "from another app")
    with pytest.raises(Conflict):
        saved_with_notes(library, stored, "from this one")
    assert "another app" in stored.path.read_text()


@pytest.mark.parametrize("existing", ["Zoë.toml", "zoe\u0308.TOML"])
def test_a_name_that_differs_only_by_case_or_accent_form_is_taken(library, stored, folder, existing):
    (folder / existing).write_text(PIP)
    with pytest.raises(Conflict) as conflict:
        writing.save(library, pip(), folder / "zoë.toml")
    assert conflict.value.path == folder / existing
    assert writing.rename(library, stored, "Zoë").path.name == "zoë-2.toml"
    assert batch.NewFiles(folder).write(pip(name="Zoë")) == folder / "zoë-3.toml"


@pytest.mark.parametrize("name", ["pip.toml", "PIP.toml"])
def test_a_conflict_carries_what_it_takes_to_replace_the_file(library, stored, folder, name):
    with pytest.raises(Conflict, match=r"pip\.toml") as error:
        writing.save(library, pip(name="Tam"), folder / name)
    writing.save(library, pip(name="Tam"), error.value.path, error.value.fingerprint)
    assert library.open(stored.path).document.name == "Tam"


def test_a_folder_with_the_name_in_another_case_is_no_conflict(library, folder):
    (folder / "PIP.toml").mkdir()
    assert library.holds(writing.save(library, pip(), writing.path_for(folder, pip())))


def test_a_save_gives_up_while_another_holds_the_folder(library, stored, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "LOCK_SECONDS", 0.01)
    with writing.locked(folder / "other.toml"), ThreadPoolExecutor() as pool:
        error = pool.submit(saved_with_notes, library, stored).exception()
        assert pool.submit(writing.save_copy, library, stored.document, tmp_path).result().path.exists()
    assert error.errno == errno.EBUSY and "Another Charwright is saving" in error.strerror
    assert library.holds(stored) and library.holds(saved_with_notes(library, stored))
