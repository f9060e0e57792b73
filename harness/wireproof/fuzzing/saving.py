"""Writes a failure as a case file."""

import re
from hashlib import blake2b
from pathlib import Path

import msgspec
import yaml
from msgspec.structs import replace

from wireproof.formats.base.strategies.values import LONE_SURROGATE
from wireproof.fuzzing.failures import Failure
from wireproof.fuzzing.playing import as_json
from wireproof.outputs import write_files
from wireproof.runner import rules
from wireproof.suite.cases import Case

FOLDER = "fuzz"  # the start of the cases' ids, and so their feature
TAG = "fuzz"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Quotes all but plain words: versions of YAML differ in what they take for a number."""
        style = None if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_. -]*", text) else '"'
        spelled = text.replace(LONE_SURROGATE, "<<LONE_SURROGATE>>")
        return self.represent_scalar("tag:yaml.org,2002:str", spelled, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(case: Case) -> str:
    fields = msgspec.to_builtins(case)
    return yaml.dump(
        fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def save(failure: Failure, out: Path) -> Path:
    """The name depends on the content, so a later run adds to the folder and overwrites no other case."""
    symptom = failure.symptom
    why = rules.describe(symptom.rule).summary
    case = replace(failure.case, why=why, source="wireproof fuzz", tags=[TAG])
    digest = blake2b(as_json(case), digest_size=3).hexdigest()
    name = re.sub(r"[^a-z0-9]+", "-", f"{failure.format} {symptom.phase} {symptom.rule} {digest}".lower())
    path = out / FOLDER / f"{name}.yaml"
    write_files({path: as_yaml(case).encode()})
    return path
