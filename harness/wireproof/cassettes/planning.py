"""What is sent to a server: the cases' requests, unary and streamed, the probes, and stored requests again."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from wireproof.cassettes.probes import CONDUCT, FEATURE, INVALID, PLAIN
from wireproof.cassettes.servers import Server, endpoint
from wireproof.cassettes.store import STREAM_SUFFIX, Cassette
from wireproof.core.payload import Json, to_json
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import read
from wireproof.formats.registry import FORMATS, Format
from wireproof.profiles.hosted import HOSTED
from wireproof.suite.cases import DEFAULT_API_VERSION, Case
from wireproof.suite.loading import load_cases, matches
from wireproof.suite.recordings import Recorded

_LARGEST_REQUEST = 32 * 1024  # the suite's cases of sheer size would cost much and show nothing new
_LIMIT = "setting.max_tokens"


class Selection(NamedTuple):
    formats: Sequence[Format] = ()
    globs: Sequence[str] = ()
    excluded: Sequence[str] = ()
    tags: Sequence[str] = ()
    core: bool = False
    own_cases: Sequence[Path] = ()

    def takes(self, *names: str) -> bool:
        """`names` are those that one cassette goes by."""
        is_excluded = self.excluded and any(matches(name, self.excluded) for name in names)
        return not is_excluded and any(matches(name, self.globs) for name in names)


@dataclass(frozen=True)
class Request:
    format: Format
    model: str
    endpoint: str
    headers: Mapping[str, str]
    body: Json
    limit_path: tuple[str, ...] = field(default=(), repr=False)  # in place of the format's


@dataclass(frozen=True)
class Conversation:
    """The requests that make one cassette."""

    name: str  # the cassette's: `<format>/<case>`, or the path of a user's vcrpy file
    case_id: str
    requests: Sequence[Request]
    follows_up: bool = False  # one more turn sends the reply back, with its real ids and signatures
    is_users: bool = False  # the user's own tests replay it
    limit: int = 0  # of output tokens, for each request that sets none
    stored: Sequence[Recorded] = field(default=(), repr=False)  # the exchanges that the cassette holds now

    @property
    def calls(self) -> int:
        return len(self.requests) + self.follows_up


def from_cases(
    server: Server, selection: Selection, stored: Sequence[Cassette] = (), limit: int = 0
) -> list[Conversation]:
    """Unless `server` names a model, each cassette keeps its own, and a new one takes that of its neighbours."""
    by_name = {cassette.name: cassette for cassette in stored}
    suite = {case.id for case in load_cases(globs=selection.globs)} if selection.own_cases else None
    cases = _cases(selection)
    planned = []
    for format in _formats(server, selection, stored):
        usual = _usual_model(server, format, stored) or server.default_model(format)
        sendable = [case for case in cases if _is_sendable(case, format, suite is None or case.id in suite)]
        probes = [] if selection.tags else [case for case in _probes(format) if selection.takes(case.id)]
        for case in sendable + probes:
            pinned = case.models.get(format) if server.name in HOSTED and not server.dialect else None
            for stream in (None,) if case in probes and case.id.startswith(INVALID) else (False, True):
                name = f"{format}/{case.id}" + STREAM_SUFFIX * bool(stream)
                old = by_name.get(name)
                model = server.model or (
                    old.recording.model if old else pinned or usual or case.model(format)
                )
                conversation = Conversation(
                    name,
                    case.id,
                    [replace(_request(case, format, model, stream), limit_path=server.limit_path(format))],
                    follows_up=case.next_turn is not None or "tool.choice" in case.about,
                    limit=0 if _LIMIT in case.about else limit,
                    stored=old.exchanges if old else (),
                )
                planned += [conversation] if selection.takes(case.id, name) else []
    return planned


def from_cassettes(
    server: Server, selection: Selection, stored: Sequence[Cassette], limit: int = 0
) -> list[Conversation]:
    """The requests as they were recorded, so that an edited case is not taken for a changed server."""
    cases = {case.id: case for case in _cases(selection._replace(globs=[c.case_id for c in stored]))}
    planned = []
    for cassette in stored:
        first, case = cassette.exchanges[0], cases.get(cassette.case_id)
        is_probe = cassette.case_id.startswith((f"{INVALID}/", f"{CONDUCT}/"))
        is_narrowed_out = not case and (selection.tags or (selection.core and not is_probe))
        if first.format not in (selection.formats or FORMATS) or is_narrowed_out:
            continue
        model = server.model or cassette.recording.model
        request = Request(
            first.format,
            model,
            endpoint(first.format, model, stream=cassette.name.endswith(STREAM_SUFFIX)),
            cassette.interactions[0].request_headers,
            FORMATS[first.format].client.filled(first.request, model, stream=None),
            server.limit_path(first.format),
        )
        conversation = Conversation(
            cassette.name,
            cassette.case_id,
            [request],
            follows_up=len(cassette.exchanges) > 1,
            limit=0 if case and _LIMIT in case.about else limit,
            stored=cassette.exchanges,
        )
        planned += [conversation] if selection.takes(cassette.case_id, cassette.name) else []
    return planned


def from_probes(server: Server, selection: Selection, limit: int) -> list[Conversation]:
    """What shows a dialect: a plain request, each invalid one, and each feature."""
    planned = []
    for format in _formats(server, selection, ()):
        wire = FORMATS[format]
        model = server.model or server.default_model(format) or wire.default_model
        probes = {
            PLAIN: ({}, False),
            **{f"{INVALID}/{rule}": (fields, False) for rule, fields in wire.api.invalid.items()},
            **{f"{FEATURE}/{name}": (each.request, each.stream) for name, each in wire.api.features.items()},
        }
        for name, (fields, stream) in probes.items():
            body = wire.client.plain_request((), stream=False) | fields
            request = Request(
                format,
                model,
                endpoint(format, model, stream=stream),
                request_headers(format, None, ""),
                wire.client.filled(body, model, stream=stream or None),
                wire.api.older_limit_path,
            )
            planned.append(Conversation(f"{format}/{name}", name, [request], limit=limit))
    return planned


def limited(request: Request, limit: int) -> Request:
    """With an output limit if it has none. A reasoning budget counts towards the limit, so it comes on top."""
    reading = read(request.body, format=request.format, phase="request")
    if not limit or reading.first(_LIMIT):
        return request
    budget = reading.first("reasoning.budget")
    limit += max(budget.value, 0) if budget and isinstance(budget.value, int) else 0
    path = request.limit_path or FORMATS[request.format].api.limit_path
    return replace(request, body=_with(request.body, path, limit))


def request_headers(format: Format, api_version: str | None, betas: str) -> dict[str, str]:
    names = FORMATS[format].api
    given = {
        FORMATS[format].http.version_header: api_version or DEFAULT_API_VERSION,
        names.beta_header: betas,
    }
    return {"content-type": "application/json"} | {
        name: text for name, text in given.items() if name and text
    }


def _with(body: Json, path: Sequence[str], value: object) -> Json:
    # Google takes a field's name in either casing, but only once.
    name = next((key for key in body if key.replace("_", "").lower() == path[0].lower()), path[0])
    return body | {name: _with(as_object(body.get(name)), path[1:], value) if path[1:] else value}


def _cases(selection: Selection) -> list[Case]:
    return [
        case
        for case in load_cases(selection.own_cases, globs=selection.globs)
        if (case.tier == "core" or not selection.core)
        and (not selection.tags or set(selection.tags) & set(case.tags))
    ]


def _is_sendable(case: Case, format: Format, is_suites: bool) -> bool:
    if format not in case.request or case.count_tokens:
        return False
    return not is_suites or len(to_json(case.request[format])) <= _LARGEST_REQUEST


def _formats(server: Server, selection: Selection, stored: Sequence[Cassette]) -> list[Format]:
    if server.name in HOSTED:
        return [format for format in server.formats if format in (selection.formats or FORMATS)]
    wanted = selection.formats or {cassette.format for cassette in stored} or server.formats
    return [format for format in FORMATS if format in wanted]


def _usual_model(server: Server, format: Format, stored: Sequence[Cassette]) -> str | None:
    near = [c for c in stored if c.format == format] or ([] if server.name in HOSTED else stored)
    return next((model for model, _ in Counter(c.recording.model for c in near).most_common(1)), None)


def _probes(format: Format) -> Iterator[Case]:
    for name, request in FORMATS[format].api.conduct.items():
        yield Case(id=f"{CONDUCT}/{name}", why="", request={format: request})
    plain = FORMATS[format].client.plain_request((), stream=False)
    for rule, fields in FORMATS[format].api.invalid.items():
        yield Case(id=f"{INVALID}/{rule}", why="", request={format: plain | fields})


def _request(case: Case, format: Format, model: str, stream: bool | None) -> Request:
    body = FORMATS[format].client.filled(case.request[format], model, stream=stream)
    betas = next(
        (text for name, text in case.headers.items() if name.lower() == FORMATS[format].api.beta_header), ""
    )
    return Request(
        format,
        model,
        endpoint(format, model, stream=bool(stream)),
        request_headers(format, case.api_version, betas),
        FORMATS[format].api.stream_fields | body if stream else body,
    )
