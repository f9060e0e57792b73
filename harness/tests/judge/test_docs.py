import runpy
from pathlib import Path

from internals import ADAPTATIONS


def test_the_manual_has_the_current_table_of_adaptations():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "document_adaptations.py"))
    page = tool["PAGE"].read_text(encoding="utf-8")
    assert all(f"| `{name}` |" in page for name in ADAPTATIONS)
    assert tool["render"](page) == page, "run harness/tools/document_adaptations.py"
