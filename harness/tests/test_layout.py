"""A format lies in its folder, so that adding one touches nothing else."""

import ast
from pathlib import Path

import pytest
from internals import FORMATS

import wireproof

SOURCE = Path(wireproof.__file__).parent
HOMES = (*(f"formats/{name}/" for name in (*FORMATS, "openai", "google")), "formats/registry.py", "profiles/")
# The same word in another sense: a field of the contract's request or of a recorder's file, and a strategy.
HOMONYMS = {
    "contract/": {"messages"},
    "cassettes/store.py": {"interactions", "responses"},
    "cassettes/vcr_files.py": {"interactions", "responses"},
    "suite/recordings/entries.py": {"interactions", "responses"},
    "strategies.py": {"responses"},
}
PUBLIC = {"wireproof.cli", "wireproof.pytest_plugin", "wireproof.strategies"}


def formats_named(source):
    named = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            named.add(node.value)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("wireproof.formats"):
            named |= {*node.module.split("."), *(alias.name for alias in node.names)}
    return named & set(FORMATS)


@pytest.mark.parametrize(
    "source",
    [
        'if target == "chat": pass',
        "from wireproof.formats.chat.fold import fold",
        "from wireproof.formats import chat",
    ],
)
def test_a_branch_or_an_import_counts_as_naming(source):
    assert formats_named(source) == {"chat"}


def test_no_format_is_named_outside_its_folder_the_profiles_and_the_registry():
    strays = {}
    for file in SOURCE.rglob("*.py"):
        name = file.relative_to(SOURCE).as_posix()
        homonyms = {word for place, words in HOMONYMS.items() if name.startswith(place) for word in words}
        if not name.startswith(HOMES) and (named := formats_named(file.read_text()) - homonyms):
            strays[name] = named
    assert strays == {}


def test_tests_take_private_names_from_the_facade():
    private = [
        (file.name, node.module)
        for file in Path(__file__).parents[2].glob("*/tests/**/*.py")
        if file.name != "internals.py"
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("wireproof.")
        if node.module not in PUBLIC
    ]
    assert private == []
