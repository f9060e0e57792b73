"""The manual is current, and its examples run."""

import ast
import doctest
import re
import runpy
from pathlib import Path

from relay_internals import CODES

import wirerelay

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "wirerelay.md").read_text(encoding="utf-8")


def calls_and_texts():
    """The codes that are passed straight to `report`, and every string, in the source outside the registry."""
    reported, texts = set(), set()
    for file in Path(wirerelay.__file__).parent.rglob("*.py"):
        if file.name == "diagnostics.py" or {"contract", "server"} & set(file.parts[-2:]):
            continue
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Constant(str(text)):
                    texts.add(text)
                case ast.Call(ast.Attribute(attr="report" | "report_as_written"), [ast.Constant(code), *_]):
                    reported.add(code)
    return reported, texts


def test_the_page_of_diagnostics_is_current():
    """Run reference_adapter/tools/document_diagnostics.py if it is not."""
    tool = runpy.run_path(str(ROOT / "reference_adapter" / "tools" / "document_diagnostics.py"))
    assert tool["PAGE"].read_text(encoding="utf-8") == tool["render"]()


def test_every_code_is_emitted_somewhere_and_none_is_unregistered():
    reported, texts = calls_and_texts()
    assert CODES.keys() - texts == set()
    assert reported - CODES.keys() == set()


def test_the_manuals_examples_give_what_they_show():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    outcome = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, "manual", None, 0)
    )
    assert (outcome.failed, outcome.attempted > 10) == (0, True)


def test_the_manual_names_every_export_and_option():
    names = [*wirerelay.__all__, *wirerelay.Options.__struct_fields__, *wirerelay.Suffixes.__struct_fields__]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", MANUAL)] == []
