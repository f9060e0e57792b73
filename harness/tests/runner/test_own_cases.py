"""A user's own case files, as people really save them."""

import pytest
from internals import SetupError, load_cases

CASE = """\
why: Norway is not false.
request:
  chat:
    messages:
      - {role: user, content: no}
    top_p: 1e-1
    user: 2026-10-21
"""
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefghij", "bcdefghijk", strict=True)
)


def load(folder, content):
    (folder / "mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_cases([folder], globs=["mine"])[0]


@pytest.mark.parametrize(
    "saved", [CASE, "\ufeff" + CASE, CASE.replace("\n", "\r\n"), CASE.rstrip(), f"---\n# Mine\n{CASE}\n\n"]
)
def test_a_case_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "._mine.yaml").write_bytes(b"\0\5\26\7")
    turns = [{"role": "user", "content": "no"}]
    assert load(tmp_path, saved).request == {"chat": {"messages": turns, "top_p": 0.1, "user": "2026-10-21"}}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CASE + "teir: core\n", r"mine.yaml:8: .*unknown field `teir`"),
        (CASE + "tier: vital\n", r"mine.yaml:8: tier: .*vital"),
        (CASE.replace("  chat:", "  openai:"), r"mine.yaml:3: .*the formats are chat"),
        (CASE.replace("role: user", "role: human"), r"mine.yaml:5: \$.messages\[0\].role"),
        (CASE + "about: [temprature]\n", r"mine.yaml:8: `temprature` is no kind of fact"),
        (CASE + "why: Twice.\n", r"mine.yaml:8: the key `why` is repeated"),
        (CASE.replace("    top_p", "\ttop_p"), r"mine.yaml:6: "),
        (
            CASE.replace("1e-1", "!!python/name:os.system ''"),
            r"mine.yaml:6: could not determine a constructor",
        ),
        (CASE.replace("no}", '"<<A>>"}') + "fill: {A: {text: ab, times: 9000000000}}", "limit of 64 MiB"),
        ("why: Nothing.\n", "has no request"),
        ("", "a case is a mapping"),
        (CASE.encode("utf-16"), "not UTF-8"),
        (BOMB, "aliases"),
        ("[" * 200, "nested deeper than the limit of 128"),
        ("[" * 100_000, "nest"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, content, cause):
    with pytest.raises(SetupError, match=cause):
        load(tmp_path, content)
