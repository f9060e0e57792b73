"""Writes docs/diagnostics.md from the registry of codes."""

from pathlib import Path

from wirerelay.model.diagnostics import CODES

PAGE = Path(__file__).parents[2] / "docs" / "diagnostics.md"

INTRODUCTION = """\
# wirerelay's diagnostics

A `Diagnostic` names something that a [conversion](wirerelay.md) could not carry as it was.
`python reference_adapter/tools/document_diagnostics.py` writes this page from the registry of codes.

| Field | Meaning |
|---|---|
| `code`, `severity` | From the tables below. Match on the code: a message may be reworded. |
| `path` | A JSON path in the payload as the caller spelled it. In a stream, `$[3]` is the fourth event. |
| `message` | What happened in this case. |
| `source`, `target` | The step's formats. On a detour, the path is in the payload that this step received. |

A stream reports each kind of loss once, at its first place, and at most 1,000 for each step.
"""
SECTIONS = {
    "error": (
        "Errors",
        "Content or tool behaviour changed. The `safe` and `strict` policies refuse the request, and the default "
        "one does if [the user's input is lost](wirerelay.md#lost-input).",
    ),
    "warning": ("Warnings", "A difference of presentation. Only the `strict` policy refuses the request."),
}


def render() -> str:
    page = INTRODUCTION
    for severity, (title, summary) in SECTIONS.items():
        page += f"\n## {title}\n\n{summary}\n\n| Code | Meaning |\n|---|---|\n"
        for code, (own_severity, meaning) in sorted(CODES.items()):
            if own_severity == severity:
                page += f"| `{code}` | {meaning} |\n"
    return page


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
