import re
from pathlib import Path

from wireproof.judge.adaptations import ADAPTATIONS, EXCUSES

PAGE = Path(__file__).parents[3] / "docs" / "verdicts.md"


def test_the_manual_lists_every_adaptation_with_its_reason():
    section = PAGE.read_text().partition("### Allowed adaptations")[2].partition("\n## ")[0]
    assert dict(re.findall(r"^\| `(.+?)` \| (.+) \|$", section, re.MULTILINE)) == ADAPTATIONS | EXCUSES
