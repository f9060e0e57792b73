"""What is sent to a server: the suite's own requests, unary and streamed, and the probes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from wireproof.cassettes.probes import CONDUCT, PROBES
from wireproof.cassettes.servers import Server
from wireproof.cassettes.store import Cassette
from wireproof.core.payload import Json
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite import framing
from wireproof.suite.cases import DEFAULT_API_VERSION, Case
from wireproof.suite.loading import load_cases, matches

PROBE_FOLDER = "invalid"

_STREAM = ".stream"
_LARGEST_REQUEST = 32 * 1024  # the cases of sheer size would cost much and show nothing new


@dataclass(frozen=True)
class Scene:
    """What makes one cassette."""

    id: str  # a case's, or a probe's
    format: Format
    model: str
    body: Json
    headers: Mapping[str, str]
    stream: bool = False
    goes_on: bool = False  # a second turn sends the reply back, with its real ids and signatures

    @property
    def name(self) -> str:
        return f"{self.format}/{self.id}" + _STREAM * self.stream

    @property
    def calls(self) -> int:
        return 1 + self.goes_on


def plan(
    server: Server, globs: Sequence[str] = (), tags: Sequence[str] = (), core: bool = False
) -> list[Scene]:
    cases = [
        case
        for case in load_cases(globs=globs)
        if (case.tier == "core" or not core) and (not tags or set(tags) & set(case.tags))
    ]
    scenes: list[Scene] = []
    for format in server.formats:
        scenes += (scene for case in cases for scene in _of_case(case, format, server))
        if not tags:
            scenes += (scene for scene in _probes(format, server) if matches(scene.id, globs))
    return scenes


def scene_of(cassette: Cassette, model: str | None = None) -> Scene:
    """The request as it was recorded, so that an edited case is not taken for a changed server."""
    first, model = cassette.exchanges[0], model or cassette.recording.model
    return Scene(
        scene_id(cassette),
        first.format,
        model,
        FORMATS[first.format].client.filled(first.request, model, stream=None),
        cassette.interactions[0].request_headers,
        stream=cassette.name.endswith(_STREAM),
        goes_on=len(cassette.exchanges) > 1,
    )


def scene_id(cassette: Cassette) -> str:
    return cassette.name.partition("/")[2].removesuffix(_STREAM)


def _of_case(case: Case, format: Format, server: Server) -> Iterator[Scene]:
    request = case.request.get(format)
    if request is None or case.count_tokens or len(framing.to_json(request)) > _LARGEST_REQUEST:
        return
    model = server.model or case.model(format)
    headers = _headers(format, case.api_version, case.headers)
    goes_on = case.next_turn is not None or "tool.choice" in case.about
    for stream in (False, True):
        body = FORMATS[format].client.filled(request, model, stream=stream)
        if stream and format == "chat":
            body = {"stream_options": {"include_usage": True}} | body
        yield Scene(case.id, format, model, body, headers, stream, goes_on)


def _probes(format: Format, server: Server) -> Iterator[Scene]:
    model = server.model or FORMATS[format].default_model
    for name, requests in CONDUCT.items():
        yield from _of_case(Case(id=f"conduct/{name}", why="", request=requests), format, server)
    plain = FORMATS[format].client.plain_request((), stream=False) | (
        {"max_tokens": 16} if format == "messages" else {}
    )
    for rule, fields in PROBES[format].items():
        body = FORMATS[format].client.filled(plain | fields, model, stream=None)
        yield Scene(f"{PROBE_FOLDER}/{rule}", format, model, body, _headers(format, DEFAULT_API_VERSION, {}))


def _headers(format: Format, api_version: str, further: Mapping[str, str]) -> dict[str, str]:
    headers = {"content-type": "application/json"}
    if format == "messages":
        headers["anthropic-version"] = api_version
        headers |= {
            name.lower(): value for name, value in further.items() if name.lower() == "anthropic-beta"
        }
    return headers
