"""Loads a dialect, and puts a reply of the format in the shape in which that host sends it."""

import re
from copy import deepcopy
from pathlib import Path
from typing import Any

from wireproof import inputs
from wireproof.core.payload import Json
from wireproof.core.phases import Phase
from wireproof.errors import SetupError
from wireproof.formats import dialects
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.framing import Delivery
from wireproof.formats.dialects import Dialect
from wireproof.formats.dialects.file import Edit
from wireproof.formats.dialects.places import find, fits
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.variations import Bundle, Source, table

_PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
_LARGEST_FILE = 1 << 20
_STATUS_IN_STREAM = 502


def load_dialect(name_or_file: str | Path) -> Dialect:
    """A shipped dialect by its name, or your own from a `.toml` file. A mistake raises `SetupError`."""
    spec = str(name_or_file)
    if not spec.lower().endswith(".toml"):
        try:
            return dialects.shipped(spec.strip().lower())
        except ValueError as error:
            raise SetupError(f"{error}, or a .toml file") from None
    path = Path(spec)
    try:
        return dialects.parse(inputs.load_toml(path, limit=_LARGEST_FILE), path.stem.lower(), spec)
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{path}: {error}") from None


def hosted_reply(dialect: Dialect, format: Format, phase: Phase, reply: Any, varied: Bundle = ()) -> Any:
    """`reply` is a response or a stream's events, and is left as it is. A habit gives way to `varied`."""
    endpoint, source = dialect.endpoints[format], Source.of(reply, format, phase)
    touched = {subject for variation in varied for subject in variation.touches}
    habits: Bundle = ()
    for habit in _habits(dialect, format, phase):
        # To stream a reply anew would undo what a case's stream is about.
        applies = habit.stage == ("stream" if phase == "stream" else "reply") and not habit.touches & touched
        if applies and source.varied((*habits, habit)) is not None:
            habits = (*habits, habit)
    reply = deepcopy(source.varied(habits) if habits else reply)
    for edit in endpoint.replies:
        for body in (reply if phase == "stream" else [reply]) if edit.only in (None, phase) else ():
            _apply(edit, body)
    if phase == "stream" and endpoint.errors and (shape := endpoint.errors.event):
        envelope = as_object(reply[0] if reply else None)
        return [_as_error(shape, format, event, _STATUS_IN_STREAM, envelope) for event in reply]
    return reply


def hosted_error(dialect: Dialect, format: Format, status: int, body: Any) -> Any:
    """What is not the format's envelope, such as a proxy's page, stays as it is."""
    errors = dialect.endpoints[format].errors
    return _as_error(errors.body, format, body, status, {}) if errors and errors.body else body


def hosted_delivery(dialect: Dialect, format: Format, delivery: Delivery) -> Delivery:
    habits = (habit.delivery for habit in _habits(dialect, format, "stream") if habit.delivery)
    return next(habits, delivery) if delivery == "events" else delivery


def streamed_to(dialect: Dialect | None, format: Format, request: Json, events: list[Any]) -> list[Any]:
    """What the provider sends of a stream in answer to this request."""
    wire = FORMATS[format]
    if (
        dialect
        and dialect.capabilities[format].streams_usage_unasked > wire.capabilities.streams_usage_unasked
    ):
        return events
    return wire.http.streamed_to(request, events)


def _habits(dialect: Dialect, format: Format, phase: Phase) -> Bundle:
    names = {name for line in dialect.endpoints[format].habits for name in line.variations}
    return tuple(variation for variation in table(format, phase) if variation.name in names)


def _as_error(shape: Any, format: Format, body: Any, status: int, envelope: Json) -> Any:
    if not isinstance(body, dict):
        return body
    error = read(body, format=format, phase="error")
    if not (message := error.first("error.message")):
        return body
    codes = {str(fact.path[-1]): fact.value for fact in error.of("error.code") if isinstance(fact.value, str)}
    return _fill(shape, envelope | codes | {"message": message.value, "status": status}, [])


def _apply(edit: Edit, body: Any) -> None:
    for _, owner, _ in find(body, edit.within):
        if isinstance(owner, dict) and fits(edit.where, owner):
            missing: list[str] = []
            fields = _fill(edit.set, owner, missing)
            if not missing:
                for place in list(find(owner, *edit.drop)):
                    if isinstance(place.parent, dict):
                        del place.parent[place.path[-1]]
                _merge(owner, fields)


def _fill(template: Any, values: Json, missing: list[str]) -> Any:
    """A string `{a.b}` stands for that field of `values`. One that is absent or empty is noted in `missing`."""
    if isinstance(template, dict):
        return {name: _fill(child, values, missing) for name, child in template.items()}
    if isinstance(template, list):
        return [_fill(child, values, missing) for child in template]
    if not isinstance(template, str) or not (named := _PLACEHOLDER.fullmatch(template)):
        return template
    value: Any = values
    for name in named[1].split("."):
        value = as_object(value).get(name)
    if value in (None, ""):
        missing.append(named[1])
    return deepcopy(value)


def _merge(owner: Json, fields: Json) -> None:
    for name, value in fields.items():
        if isinstance(value, dict) and isinstance(owner.get(name), dict):
            _merge(owner[name], value)
        else:
            owner[name] = value
