"""`wireproof report` shares its folder with other things."""

import json

import pytest
from internals import RECORD, SetupError, write_site


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_command_writes_pages_badges_and_markdown(wireproof, version_1, tmp_path):
    done = wireproof("report", version_1, "--out", tmp_path, "--issues", "https://example.com/issues")
    written = contents(tmp_path)
    assert done.exit_code == 0
    assert b'href="https://example.com/issues"' in written["about.html"]
    assert b"The worst bugs" in written["adapters/sample/matrix.md"]
    assert b"discouraged" in written["adapters/sample/badges/chat-messages.svg"]


def test_an_address_for_disputes_must_be_of_the_web(wireproof, version_1, tmp_path):
    with pytest.raises(SetupError, match="--issues"):
        wireproof("report", version_1, "--out", tmp_path, "--issues", "javascript:alert(1)")


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path):
    write_site({"index.html": b"1", "gone/a.html": b"1", "kept/b.html": b"1", "edited.html": b"1"}, tmp_path)
    (tmp_path / "kept/notes.txt").write_bytes(b"mine")
    (tmp_path / "edited.html").write_bytes(b"mine")
    write_site({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"2", "kept/notes.txt": b"mine", "edited.html": b"mine"}
    assert not (tmp_path / "gone").exists()


def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(SetupError, match=r"index\.html is not as wireproof wrote it"):
        write_site({"a.html": b"1", "index.html": b"1"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_an_interrupted_build_can_be_run_again(tmp_path):
    write_site({"a.html": b"1"}, tmp_path)
    (tmp_path / "b").write_bytes(b"a file, where a folder is needed")
    with pytest.raises(SetupError):
        write_site({"a.html": b"2", "b/c.html": b"2"}, tmp_path)
    (tmp_path / "b").unlink()
    write_site({"a.html": b"3"}, tmp_path)
    assert contents(tmp_path) == {"a.html": b"3"}


def test_an_edited_record_removes_nothing_outside_the_folder(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "elsewhere" / "a.html"
    write_site({"a.html": b"1"}, outside.parent)
    write_site({"a.html": b"1"}, site)
    (site / "link").symlink_to(outside.parent)
    digests = json.loads((site / RECORD).read_text())["a.html"]
    names = ["../elsewhere/a.html", str(outside), "link/a.html"]
    (site / RECORD).write_text(json.dumps(dict.fromkeys(names, digests)))
    write_site({}, site)
    assert outside.read_bytes() == b"1"
