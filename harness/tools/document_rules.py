"""Writes docs/rules.md from the rules themselves: `python harness/tools/document_rules.py`."""

from itertools import groupby
from pathlib import Path

from wireproof.core.findings import Rule
from wireproof.formats.lint import catalogue, harm_of_fault
from wireproof.formats.registry import FORMATS

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"

INTRODUCTION = """\
# Rules

`wireproof.lint` checks a payload against its format's schema, its stream grammar, and the provider's further
rules. Breaking a `must` rule makes a conversion `invalid`. Breaking a `should` rule is only shown, because
either the rule is unverified or real traffic breaks it too. [Calibration](calibration.md) measures the rules
against real traffic. [Harm](harm.md) says what a broken `must` does to the user. A request that breaks the
schema is refused; in a reply, the harm depends on the field.

A rule named `model-...` applies only to the models that `wireproof/profiles/models/` lists for it. A dated
name counts as its family, and an unlisted GPT, Claude or Gemini model counts as the newest of its family.
Any other model is assumed to accept everything. A rule named
`version-...` applies when `api_version` is given. Give the `anthropic-beta` header as `betas`, or with `--beta`.

| Evidence | Meaning |
|---|---|
| Twelve hex digits | The id of a recorded exchange |
| A file or a class | The provider's official Python SDK |
| `openai/openai-openapi` | OpenAI's published specification |
| An address | The provider's page, as read in copies and quotations |
| A widely reported error | The provider's message, as quoted in public repositories; no recording shows it |

No rule was tried against a live provider.
This page is written by `python harness/tools/document_rules.py`.
"""


def section(rule: Rule) -> str:
    prefix = rule.id.partition(".")[0]
    return prefix if prefix in FORMATS else "Every format"


def harm(rule: Rule) -> str:
    if rule.level != "must":
        return ""
    return "by field" if rule.id.endswith(".schema") else harm_of_fault(rule.at(()), "response")


def row(rule: Rule) -> str:
    cells = (f"`{rule.id}`", rule.level, harm(rule), rule.summary, rule.evidence)
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"


def page() -> str:
    order = ["Every format", *FORMATS]
    text = INTRODUCTION
    for name, rules in groupby(sorted(catalogue(), key=lambda rule: order.index(section(rule))), section):
        text += f"\n## {name}\n\n| Rule | Level | Harm | What holds | Evidence |\n|---|---|---|---|---|\n"
        text += "".join(map(row, rules))
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
