"""A configuration file that cannot be read is named with the cause, by the gateway and the contract alike."""

import os

import pytest
from relay_internals import MAX_FILE_BYTES

from wirerelay import cli
from wirerelay.contract import Deployment, Refusal


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "Is a directory"),
        (lambda path: path.write_text("a = 1", "utf-16"), "not UTF-8"),
        (lambda path: path.write_text("a = " + "9" * 5_000), "not TOML"),
        (lambda path: path.write_text("a = " + "[" * 10_000), "nested too deeply"),
        (lambda path: path.write_text("a" + ".a" * 10_000 + " = 1"), "nested too deeply"),
        (
            lambda path: path.touch() or os.truncate(path, MAX_FILE_BYTES + 1),
            "larger than the limit of 16 MiB",
        ),
    ],
)
def test_a_bad_file_is_named(tmp_path, capsys, make, cause):
    make(path := tmp_path / "a.toml")
    with pytest.raises(Refusal, match=f"invalid_deployment: .*a.toml: {cause}"):
        Deployment.load(path)
    with pytest.raises(SystemExit) as ended:
        cli.main(["serve", str(path)])
    assert ended.value.code == 2
    assert f"a.toml: {cause}" in capsys.readouterr().err
