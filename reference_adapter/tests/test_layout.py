"""A format lives in its folder, and the tests reach private names through one file."""

import ast
import re
from pathlib import Path

import pytest
from relay_internals import FORMATS

import wirerelay

PACKAGE = Path(wirerelay.__file__).parent
LISTS = ("model/names.py", "formats/registry.py")
# The same words in another sense.
HOMONYMS = {
    "contract/turns.py": {"messages"},  # a field of the contract's request
    "contract/audit.py": {"chat", "gemini"},  # OpenTelemetry's names for an operation and a provider
    "pipeline/adapt/suffixes.py": {"gemini"},  # a family of models
}
PUBLIC = re.compile(r"wirerelay(\.(capabilities|cli|conformance|contract|server|formats\.\w+\.wire))?")


def formats_in(source):
    """Those that the code spells, alone or in a route, or imports. Prose does not count."""
    words = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if " " not in text:
                words.update(re.split(r"[-:.]", text))
            case ast.ImportFrom(module, names):
                words.update(module.split("."), (alias.name for alias in names))
            case ast.Import(names):
                words.update(step for alias in names for step in alias.name.split("."))
    return words & set(FORMATS)


@pytest.mark.parametrize(
    "source",
    [
        'ctx.target == "gemini"',
        'PAIRS = ["chat:other"]',
        "from wirerelay.formats import chat",
        "import a.chat.b",
    ],
)
def test_each_way_to_name_a_format_is_seen(source):
    assert formats_in(source)


def test_a_format_is_named_only_in_its_folder_the_profiles_and_the_registry():
    strays = {}
    for file in PACKAGE.rglob("*.py"):
        place = file.relative_to(PACKAGE)
        if place.parts[0] == "profiles" or place.as_posix() in LISTS:
            continue
        allowed = {place.parent.name} | HOMONYMS.get(place.as_posix(), set())
        allowed |= {"messages"} if place.parent.name in ("chat", "converse") else set()  # their field
        if named := formats_in(file.read_bytes()) - allowed:
            strays[place.as_posix()] = named
    assert strays == {}


def test_the_tests_import_private_modules_only_through_the_facade():
    private = [
        (file.name, node.module)
        for file in Path(__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wirerelay")
        if file.name != "relay_internals.py" and not PUBLIC.fullmatch(node.module)
    ]
    assert private == []
