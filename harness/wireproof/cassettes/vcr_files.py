"""A user's own vcrpy cassettes: the calls to make again, and the file with only those calls changed."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml
from vcr.serializers import yamlserializer  # type: ignore[import-untyped]

from wireproof import inputs
from wireproof.cassettes.carrying import issued_ids
from wireproof.cassettes.planning import Conversation, Request, Selection, request_headers
from wireproof.cassettes.servers import Server, endpoint
from wireproof.cassettes.store import Interaction
from wireproof.core.payload import Json, json_or_text, to_bytes
from wireproof.errors import SetupError
from wireproof.formats.base.folding import as_object
from wireproof.formats.registry import FORMATS, Format
from wireproof.profiles.hosted import HOSTED
from wireproof.suite.recordings import Recorded
from wireproof.suite.recordings.exchanges import recognise
from wireproof.suite.recordings.files import suffix
from wireproof.suite.recordings.layouts import as_call

_SUFFIXES = (".yaml", ".yml", ".json")
# Any other error was recorded on purpose, as with a wrong key, and the same request would not get it again.
_REPEATABLE = (200, 400, 404, 413, 422)
_MARK = re.compile(rb"interactions|^requests:", re.MULTILINE)
_SHORTEST_ID = 8
_VERSION = re.compile(r"/v\d\w*(?=/)")


class VcrFiles:
    """The calls of one server in users' files. A request goes to that server, never to an address in a file."""

    def __init__(self, paths: Sequence[Path], server: Server) -> None:
        self._server = server
        self._calls = {str(file): list(_calls(file)) for path in paths for file in _files(path)}
        self._hosts = self._own_hosts()

    def conversations(self, selection: Selection, limit: int) -> list[Conversation]:
        planned = []
        for name in self._calls:
            stored = [exchange for _, exchange in self._own_calls(name)]
            is_wanted = any(exchange.format in (selection.formats or FORMATS) for exchange in stored)
            is_wanted = is_wanted and not self._obstacle(name)
            if is_wanted and selection.takes(
                Path(name).as_posix(), Path(name).name, Path(name.removesuffix(".gz")).stem
            ):
                requests = [self._request(exchange) for exchange in stored]
                planned.append(Conversation(name, "", requests, is_users=True, limit=limit, stored=stored))
        return planned

    def untouched(self) -> dict[str, str]:
        """Each file that cannot be refreshed, and why."""
        return {name: why for name in self._calls if (why := self._obstacle(name))}

    def refreshed(self, name: str, bodies: Sequence[Json], interactions: Sequence[Interaction]) -> bytes:
        """`bodies` are the requests as the user's test will now send them."""
        path = Path(name)
        document = _load(path)
        entries = _entries(document)
        for (index, old), body, new in zip(self._own_calls(name), bodies, interactions, strict=True):
            entry = entries[index]
            if body != old.request:
                _set_request(entry["request"], body, as_call(entry).request.body() or "", old.format)
            _set_response(entry["response"], new)
        if suffix(path) == ".json":
            data = json.dumps(document, indent=4).encode() + b"\n"
        else:
            data = yaml.dump(document, Dumper=yaml.CDumper, sort_keys=False).encode()
        return gzip.compress(data, mtime=0) if _is_packed(path) else data

    def _obstacle(self, name: str) -> str | None:
        own = dict(self._own_calls(name))
        if not own:
            return "holds no call to repeat at this server"
        others = [
            entry["request"] for index, entry in enumerate(_interactions(Path(name))) if index not in own
        ]
        ids = (token for exchange in own.values() for token in issued_ids(exchange))
        if others and any(len(token) >= _SHORTEST_ID and token in str(others) for token in ids):
            return (
                "a call that cannot be repeated, such as a poll, holds a reply's id; let the test record it"
            )
        return None

    def _own_calls(self, name: str) -> list[tuple[int, Recorded]]:
        return [(index, exchange) for index, host, exchange in self._calls[name] if host in self._hosts]

    def _own_hosts(self) -> set[str]:
        server = self._server
        found = {host for calls in self._calls.values() for _, host, _ in calls}
        if server.name in HOSTED:
            return {_host(server.base_url), _host(HOSTED[server.name].url)}
        if _host(server.base_url) not in found and len(found) > 1:
            raise SetupError(
                f"the cassettes call {', '.join(sorted(found))}: give --vcr only those that {server.name} is to answer"
            )
        return found if len(found) == 1 else {_host(server.base_url)}

    def _request(self, stored: Recorded) -> Request:
        format, model = stored.format, self._server.model or stored.model or ""
        stream = stored.stream or FORMATS[format].http.asks_to_stream(stored.path, {})
        path = endpoint(format, model, stream=stream)
        if str(stored.reply).lstrip().startswith("["):  # Google's other framing of a stream
            path = path.partition("?")[0]
        if (version := _VERSION.match(stored.path)) and "/openai/" not in stored.path:
            path = _VERSION.sub(version[0], path, count=1)
        body = (
            FORMATS[format].client.filled(stored.request, model, stream=None)
            if self._server.model
            else stored.request
        )
        headers = request_headers(format, stored.api_version, ",".join(stored.betas))
        return Request(format, model, path, headers, body)


def _host(url: str) -> str:
    return urlsplit(url).hostname or ""


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise SetupError(f"{path}: no such file or folder")
    if path.is_file():
        if not _interactions(path):
            raise SetupError(f"{path}: not a vcrpy cassette")
        return [path]
    return [
        file
        for file in sorted(path.rglob("*"))
        if suffix(file) in _SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and _MARK.search(_read(file))
    ]


def _is_packed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _read(path: Path) -> bytes:
    if not _is_packed(path):
        return inputs.read_bytes(path)
    try:
        with gzip.open(path) as file:
            data = file.read(inputs.MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise SetupError(f"{path}: {error}") from None
    if len(data) > inputs.MAX_FILE_BYTES:
        raise SetupError(f"{path}: unpacked, larger than the limit of {inputs.MAX_FILE_BYTES >> 20} MiB")
    return data


def _load(path: Path) -> Any:
    try:
        text = _read(path).decode("utf-8-sig")
        if suffix(path) == ".json":
            return json.loads(text)
        inputs.check_yaml(text)
        return yamlserializer.deserialize(text)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise SetupError(f"{path}: not a vcrpy cassette: {' '.join(str(error).split())}") from None


def _interactions(path: Path) -> list[Any]:
    return _entries(_load(path))


def _entries(document: object) -> list[Any]:
    """Each call, holding the document's own request and response. None for another recorder's file."""
    match document:
        case {
            "interactions": [{"request": {"url": _}}, *_]
        }:  # go-vcr, which could not read what is written here
            return []
        case {"interactions": list(entries)}:
            return entries
        case {"requests": list(requests), "responses": list(responses)}:  # as LangChain's tests save them
            return [{"request": q, "response": r} for q, r in zip(requests, responses, strict=False)]
    return []


def _calls(path: Path) -> Iterator[tuple[int, str, Recorded]]:
    """Each call to a model: its position in the file, its host, and the exchange."""
    for index, entry in enumerate(_interactions(path)):
        try:
            call = as_call(entry)
            exchange, host = recognise(call), _host(call.url)
        except (ValueError, zlib.error) as error:
            raise SetupError(f"{path}: call {index + 1}: {error}") from None
        if exchange and isinstance(exchange.request, dict) and exchange.status in _REPEATABLE:
            yield index, host, exchange


def _set_request(request: Json, body: Json, old_text: str, format: Format) -> None:
    """In the client's own style of JSON, for tests that match on the raw body."""
    if "parsed_body" in request:
        request["parsed_body"] = body
        return
    is_spaced = re.match(r'{"\w+": ', old_text) is not None
    # An old body of plain ASCII does not show whether its writer escapes. Python does by default.
    escapes = old_text.isascii() and (is_spaced or FORMATS[format].api.sdk_escapes or "\\u" in old_text)
    text = json.dumps(body, separators=None if is_spaced else (",", ":"), ensure_ascii=escapes)
    request["body"] = _like(request.get("body"), text)
    _set_headers(request, {"content-length": str(len(to_bytes(text)))})


def _like(old: object, text: str | bytes) -> str | bytes:
    """A serializer that saves bytes may hand them to the client as they are."""
    return text.encode() if isinstance(old, bytes) and isinstance(text, str) else text


def _set_response(response: Json, new: Interaction) -> None:
    """No header is added, as the user's own filters chose which to keep."""
    parsed = json_or_text(new.text)
    if "parsed_body" in response and not isinstance(parsed, str):
        response["parsed_body"] = parsed
    elif "content" in response:  # as vcrpy before 6 wrote httpx's
        response["content"] = new.reply
    else:
        response.pop("parsed_body", None)
        response["body"] = {"string": _like(as_object(response.get("body")).get("string"), new.reply)}
    if "status_code" in response:
        response["status_code"] = new.status
    elif as_object(response.get("status")).get("code") != new.status:
        response["status"] = {"code": new.status, "message": HTTPStatus(new.status).phrase}
    length = str(len(_like(b"", new.reply)))
    _set_headers(response, new.reply_headers | {"content-length": length, "content-encoding": None})


def _set_headers(message: Json, values: dict[str, Any]) -> None:
    headers = as_object(message.get("headers"))
    for name in [name for name in headers if name.lower() in values]:
        value = values[name.lower()]
        if value is None:
            del headers[name]
        else:
            headers[name] = [value] if isinstance(headers[name], list) else value
