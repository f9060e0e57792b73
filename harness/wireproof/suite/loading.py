"""Finds and reads case files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import msgspec

from wireproof import inputs
from wireproof.core import paths
from wireproof.core.facts import KINDS, is_about
from wireproof.core.payload import MAX_BYTES
from wireproof.core.phases import PHASES
from wireproof.errors import SetupError
from wireproof.formats.base.writing import BY_WORD
from wireproof.formats.lint import betas_in, lint
from wireproof.formats.registry import FORMATS
from wireproof.suite import framing
from wireproof.suite.cases import Case

CONTRACT_FOLDER = "contract"  # its cases have a shape and a loader of their own

_PLACEHOLDER = re.compile(r"<<([A-Z_]+)>>")
_BUILT_IN_FILL = {"LONE_SURROGATE": "\ud83d", "LOW_SURROGATE": "\ude00"}  # YAML cannot spell one


def bundled(name: str) -> Path:
    """The `cases` or `cassettes` folder: beside the source in a checkout, and inside an installed package."""
    package = Path(__file__).parents[1]
    checkout = package.parents[1]
    return checkout / name if package.parent.name == "harness" else package / "bundled" / name


def matches(case_id: str, globs: Sequence[str]) -> bool:
    """A folder's name stands for all that is in it."""
    return not globs or any(fnmatchcase(case_id, g) or case_id.startswith(g.rstrip("/") + "/") for g in globs)


def load_cases(folders: Iterable[Path] = (), *, globs: Sequence[str] = ()) -> list[Case]:
    """The project's cases, then those of the user's own folders or files, which are checked as they load."""
    cases = {
        case_id: _load(path, case_id, trusted=True)
        for case_id, path in case_files(bundled("cases"))
        if matches(case_id, globs) and not case_id.startswith(f"{CONTRACT_FOLDER}/")
    }
    for folder in folders:
        found = list(case_files(folder))
        if not found:
            raise SetupError(f"{folder}: " + ("holds no .yaml file" if folder.exists() else "no such folder"))
        for case_id, path in found:
            if matches(case_id, globs):
                if case_id in cases:
                    raise SetupError(f"{path}: there is a case {case_id} already; rename the file")
                cases[case_id] = _load(path, case_id, trusted=False)
    return list(cases.values())


def case_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file's id and path. Hidden files, such as editors and archivers leave, are passed over."""
    for path in [folder] if folder.is_file() else sorted(folder.rglob("*")):
        relative = Path(path.name) if path == folder else path.relative_to(folder)
        hidden = any(part.startswith(".") for part in relative.parts)
        if path.suffix.lower() in (".yaml", ".yml") and not hidden:
            yield relative.with_suffix("").as_posix(), path


def _load(path: Path, case_id: str, *, trusted: bool) -> Case:
    fields = inputs.load_yaml(path, trusted=trusted)
    try:
        case = msgspec.convert(fields, Case)
    except msgspec.ValidationError as error:
        raise _mistake(path, *_place_of(str(error), fields)) from None
    case.id = case_id
    if not trusted:
        _check_fields(case, path)
    if case.fill or b"<<" in inputs.read_bytes(path):
        _fill(case, path)
    if trusted:  # every reply is streamed too
        for format in (format for format in case.response if format not in case.stream):
            case.stream[format] = FORMATS[format].unfold(case.response[format], BY_WORD)
    else:
        _check_payloads(case, path)
    return case


def _place_of(error: str, fields: Any) -> tuple[paths.Path, str]:
    message, _, place = error.partition(" - at `")
    steps = paths.parse(place.rpartition("`$")[2].removeprefix("$").rstrip("`").partition("[...]")[0])
    named = re.search(r"unknown field `(.*)`|enum value '(.*)'", message)
    if named and (named[1] or "key" in place):
        steps = (*steps, named[1] or named[2])
    if "key" in place:
        message += f": the formats are {', '.join(FORMATS)}"
    where = f"{paths.show(steps)[2:]}: " if steps else ""
    return steps, where + message if isinstance(fields, dict) else "a case is a mapping of fields"


def _mistake(path: Path, steps: paths.Path, message: str) -> SetupError:
    return SetupError(f"{path}:{inputs.yaml_line(path, steps)}: {message}")


def _fill(case: Case, path: Path) -> None:
    room = MAX_BYTES

    def text_for(match: re.Match[str]) -> str:
        nonlocal room
        if (fill := case.fill.get(match[1])) is None:
            return _BUILT_IN_FILL.get(match[1], match[0])
        room -= len(fill.text) * max(fill.times, 0)
        if room < 0:
            raise _mistake(path, ("fill",), f"fills come to more than the limit of {MAX_BYTES >> 20} MiB")
        return fill.text * fill.times

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [filled(item) for item in value]
        return _PLACEHOLDER.sub(text_for, value) if isinstance(value, str) else value

    for name in ("request", "next_request", "response", "stream"):
        setattr(case, name, filled(getattr(case, name)))
    case.fill = {}


def _check_fields(case: Case, path: Path) -> None:
    for index, topic in enumerate(case.about):
        if not any(is_about(kind, [topic]) for kind in KINDS):
            raise _mistake(path, ("about", index), f"`{topic}` is no kind of fact")
    if not any(case.exchanges()):
        raise _mistake(path, (), "the case has no request, response, stream or error for any pair")


def _check_payloads(case: Case, path: Path) -> None:
    """An invalid source would be blamed on the adapter."""
    betas = betas_in(case.headers)
    for phase in PHASES:
        for format, variant in case.variants(phase).items():
            if phase == "request":
                variant = FORMATS[format].client.filled(variant, "any-model", stream=None)
            try:
                payload = framing.as_sent(variant, format, phase)
            except (TypeError, ValueError) as error:
                raise _mistake(path, (phase, format), f"not JSON: {error}") from None
            for finding in (
                () if case.count_tokens else lint(payload, format=format, phase=phase, betas=betas)
            ):
                if finding.level == "must" and finding.rule not in case.departs:
                    steps = (
                        phase,
                        format,
                        *(["body"] if phase == "error" else []),
                        *paths.parse(finding.path),
                    )
                    advice = f"if that is on purpose, list {finding.rule} under `departs`"
                    raise _mistake(path, steps, f"{finding.path}: {finding.message}; {advice}")
