import runpy
from pathlib import Path


def test_rules_page_is_current():
    """If this fails, run `python harness/tools/document_rules.py`."""
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "document_rules.py"))
    assert tool["PAGE"].read_text(encoding="utf-8") == tool["page"]()
