"""A seeded sample of mutmut's mutants of wirerelay's conversion code."""

import difflib
import random
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from mutmut.mutation.file_mutation import create_mutations, deep_replace

PACKAGE = Path("reference_adapter/wirerelay")
_CONVERSION = ("formats", "pipeline", "wire")
# These serve only the contract, the gateway, the command, or options that a run of the suite does not set.
_OUTSIDE = ("native.py", "http.py", "files.py", "captures.py", "routes.py", "state.py", "suffixes.py")


class Mutant(NamedTuple):
    file: Path
    lines: range
    code: str  # the whole file
    change: str  # as a diff

    @property
    def id(self) -> str:
        """It outlives edits elsewhere in the file."""
        return f"{self.file.relative_to(PACKAGE).as_posix()}:{blake2b(self.change.encode(), digest_size=4).hexdigest()}"


def conversion_files() -> list[Path]:
    return sorted(
        file
        for folder in _CONVERSION
        for file in (PACKAGE / folder).rglob("*.py")
        if file.name not in _OUTSIDE
    )


def sample(size: int, seed: int) -> list[Mutant]:
    everything = []
    for file in conversion_files():
        module, mutations, *_ = create_mutations(str(file), file.read_text(encoding="utf-8"))
        everything += [(file, module, mutation) for mutation in mutations]
    mutants = []
    for file, module, mutation in random.Random(seed).sample(everything, size):
        code = deep_replace(module, mutation.original_node, mutation.mutated_node).code
        diff = list(difflib.unified_diff(module.code.splitlines(), code.splitlines(), lineterm="", n=0))[2:]
        change = "\n".join(line[0] + line[1:].strip() for line in diff if not line.startswith("@@"))
        span = mutation.source_span
        mutants.append(Mutant(file, range(span.start_line, span.end_line + 1), code, change))
    print(f"{size} of {len(everything):,} mutants, with the seed {seed}")
    return mutants
