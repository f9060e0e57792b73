"""The `wirerelay` command. Exit 0: done; 1: refused, or no such model; 2: it could not run."""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from io import BufferedIOBase
from pathlib import Path
from typing import Any, cast

import argcomplete
import msgspec

import wirerelay
from wirerelay import ConversionError, Diagnostic, Options, RequestState
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import FORMATS
from wirerelay.options import LOSS_POLICIES
from wirerelay.profiles.model import CAPABILITIES
from wirerelay.wire import captures
from wirerelay.wire.media import mime_of_name


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "wirerelay", description="Convert between the wire formats of LLM providers."
    )
    parser.add_argument("--version", action="version", version=f"wirerelay {version('wireproof')}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help="run a small gateway", add_help=False)
    models = commands.add_parser("models", help="list the known models and their capabilities")
    models.add_argument("name", nargs="?", default="", help="a model, or a part of some models' names")
    models.add_argument("--format", choices=FORMATS, help="only what the contract can ask for in this format")
    models.add_argument("--capability", action="append", default=[], help="only the models that have it")
    models.add_argument("--json", action="store_true", help="one JSON array")
    convert = commands.add_parser("convert", help="convert one payload; diagnostics go to standard error")
    add = convert.add_argument
    add("file", nargs="?", default="-", help="by default, standard input")
    add("--source", "--from", choices=FORMATS)
    add("--target", "--to", choices=FORMATS)
    add("--phase", choices=("request", "response", "stream", "error"), default="request")
    add("--via", choices=FORMATS, action="append", help="a format to pass through")
    add("--converter", metavar="ID", help="the whole route, such as chat-messages")
    add("--model", help="the provider's model, in place of the request's")
    add("--stream", action="store_true", default=None, help="for a format that says so in its URL")
    add("--status", type=int, help="an error's HTTP status")
    add("--policy", choices=LOSS_POLICIES, help="which losses refuse a request")
    add(
        "--option",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="any option; VALUE is JSON or a word",
    )
    add(
        "--media",
        metavar="URL=FILE",
        type=_url_and_file,
        action="append",
        default=[],
        help="the bytes of a URL that must be fetched",
    )
    add("--state", type=Path, metavar="FILE", help="written for a request, and read for its reply")
    add("--json-diagnostics", action="store_true", help="one JSON object for each diagnostic")
    return parser


def _url_and_file(text: str) -> tuple[str, Path]:
    url, _, name = text.rpartition("=")
    if not url or not name:
        raise argparse.ArgumentTypeError(f"expected URL=FILE, got {text!r}")
    return url, Path(name)


def main(argv: Sequence[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    if argv[:1] == ["serve"]:
        from wirerelay.server import main as serve  # only this command needs aiohttp

        serve(argv[1:])
        return
    argcomplete.autocomplete(parser := _parser())
    arguments = parser.parse_args(argv)
    if arguments.command == "models":
        _list_models(arguments)
        return
    try:
        with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as file:
            diagnostics = _convert(cast(BufferedIOBase, file), arguments)
    except (OSError, ConversionError) as error:
        print(f"wirerelay: {_printable(str(error))}", file=sys.stderr)
        sys.exit(1 if isinstance(error, wirerelay.ConversionLossError | wirerelay.UnconvertibleError) else 2)
    for found in diagnostics:
        plain = _printable(f"{found.severity} {found.code} {found.path}: {found.message}")
        print(msgspec.json.encode(found).decode() if arguments.json_diagnostics else plain, file=sys.stderr)


def _list_models(arguments: argparse.Namespace) -> None:
    from wirerelay.contract import listing, support  # only this command needs the contract

    if unknown := set(arguments.capability) - (known := support.NAMES if arguments.format else CAPABILITIES):
        cause = "needs --format" if min(unknown) in support.NAMES else "is no capability"
        _parser().error(f"{min(unknown)!r} {cause}; there are {', '.join(sorted(known))}")
    found = list(listing.entries(arguments.name, arguments.format, arguments.capability))
    if not found:
        sys.exit(
            "wirerelay: no model in the catalogue fits; a profile's `capabilities` can describe any other"
        )
    with suppress(BrokenPipeError):  # as after `| head`
        print(
            msgspec.json.encode(found).decode() if arguments.json else "\n".join(map(str, found)), flush=True
        )


def _convert(file: BufferedIOBase, arguments: argparse.Namespace) -> list[Diagnostic]:
    route = {name: getattr(arguments, name) for name in ("source", "target", "via", "converter")}
    options, state, out = _options(arguments), arguments.state, sys.stdout.buffer
    request = RequestState.from_json(state.read_bytes()) if state and arguments.phase != "request" else None
    start, status, headers = captures.read_head(file)
    status = arguments.status or status
    if arguments.phase == "stream":
        stream = wirerelay.open_stream(**route, request=request, options=options)
        for piece in captures.stream_pieces(start, file, codec_of(stream.result.source).framing):
            out.write(stream.feed(piece))
            out.flush()
        out.write(stream.finish())
        return stream.diagnostics
    payload = captures.whole_body(start, file, may_be_empty=arguments.phase == "error" and bool(status))
    if arguments.phase == "request":
        result = wirerelay.convert_request(
            payload, **route, model=arguments.model, stream=arguments.stream, options=options
        )
        if state and result.state:
            state.write_bytes(result.state.to_json())
    elif arguments.phase == "response":
        result = wirerelay.convert_response(payload, **route, request=request, options=options)
    else:
        result = wirerelay.convert_error(payload, **route, status=status, headers=headers)
        lines = (f"{name}: {value}" for name, value in result.headers.items())
        print(f"status {result.status}", *lines, sep="\n", file=sys.stderr)
    out.write(result.body.rstrip() + b"\n")
    return result.diagnostics


def _options(arguments: argparse.Namespace) -> Options:
    fields: dict[str, Any] = {"loss_policy": arguments.policy} if arguments.policy else {}
    for name, _, value in (text.partition("=") for text in arguments.option):
        try:
            fields[name.replace("-", "_")] = json.loads(value)
        except ValueError:
            fields[name.replace("-", "_")] = value
    files = dict(arguments.media)

    def resolve_media(url: str) -> tuple[str, bytes]:
        if url not in files:
            raise LookupError("give its bytes with --media URL=FILE")
        return mime_of_name(files[url].name) or "", files[url].read_bytes()

    return msgspec.structs.replace(Options.from_fields(fields), resolve_media=resolve_media)


def _printable(text: str) -> str:
    """A field's name may hold an escape sequence."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
