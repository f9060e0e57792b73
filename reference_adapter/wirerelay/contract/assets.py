"""Prompts, schemas, toolsets and context selectors by version. A version names one content for good."""

import hashlib
import hmac
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import jsonschema_rs
import rfc8785
from msgspec import Meta

from wirerelay.contract.refusal import Refusal, read_text, typed
from wirerelay.contract.request import Closed
from wirerelay.model.names import Json
from wirerelay.wire import jsontext

Kind = Literal["prompts", "schemas", "toolsets", "context_selectors"]
KINDS: tuple[Kind, ...] = get_args(Kind)
PINS_FILE = "digests.json"


class Function(Closed, frozen=True):
    name: Annotated[str, Meta(pattern=r"\A[a-zA-Z_][a-zA-Z0-9_-]{0,63}\Z")]  # legal in every format
    parameters: Json
    description: str | None = None
    strict: bool = False


class Toolset(Closed, frozen=True):
    functions: tuple[Function, ...] = ()
    web_search: bool = False


def digest(content: Any, key: bytes | None = None) -> str:
    """Of the content's canonical JSON (RFC 8785). A key keeps short content from being guessed."""
    return digest_bytes(rfc8785.dumps(content), key)


def digest_bytes(data: bytes, key: bytes | None) -> str:
    if key is None:
        return f"sha256:{hashlib.sha256(data).hexdigest()}"
    return f"hmac-sha256:{hmac.digest(key, data, 'sha256').hex()}"


def validator_of(schema: Json) -> jsonschema_rs.Validator:
    """`offline` makes a `$ref` to another document an error, where it would otherwise be fetched."""
    return jsonschema_rs.validator_for(schema, offline=True, validate_formats=True)


class Assets:
    """`digests` pins versions to their content, as `digests()` gave them earlier."""

    def __init__(
        self,
        *,
        prompts: Mapping[str, str] | None = None,
        schemas: Mapping[str, Json] | None = None,
        toolsets: Mapping[str, Json] | None = None,
        context_selectors: Mapping[str, Any] | None = None,
        digests: Mapping[str, str] | None = None,
    ) -> None:
        self._content: dict[tuple[Kind, str], bytes] = {}  # as JSON, so that no caller can change it
        self._digests = dict(digests or {})
        for kind, given in zip(KINDS, (prompts, schemas, toolsets, context_selectors), strict=True):
            for version, content in (given or {}).items():
                self.add(kind, version, content)

    @classmethod
    def load(cls, folder: str | PathLike[str]) -> "Assets":
        """`prompts/VERSION.txt`, `KIND/VERSION.json` for the other kinds, and `digests.json` if it is there."""
        folder = Path(folder)
        if not (folder / "prompts").is_dir():
            raise Refusal("invalid_asset", f"{folder}: there is no `prompts` folder in it")
        pins = folder / PINS_FILE
        assets = cls(digests=_read_json(pins, dict[str, str]) if pins.exists() else None)
        for kind in KINDS:
            for path in sorted((folder / kind).glob("[!.]*.txt" if kind == "prompts" else "[!.]*.json")):
                content = read_text(path, "invalid_asset") if kind == "prompts" else _read_json(path, Any)
                assets.add(kind, path.stem, content)
        return assets

    def add(self, kind: Kind, version: str, content: Any) -> None:
        name = f"{kind}/{version}"
        try:
            found = digest(content)
        except (rfc8785.CanonicalizationError, RecursionError) as error:
            raise Refusal("invalid_asset", f"{name} has no canonical JSON form: {error}") from None
        _check(kind, name, content)
        if self._digests.setdefault(name, found) != found:
            raise Refusal("asset_changed", f"the content of {name} has changed; give it a new version")
        self._content[kind, version] = jsontext.encode(content)

    def get(self, kind: Kind, version: str) -> Any:
        if (kind, version) not in self._content:
            known = ", ".join(name for own, name in self._content if own == kind) or "none"
            raise Refusal("unknown_asset", f"there is no `{version}` among the {kind}; there are: {known}")
        return jsontext.decode(self._content[kind, version])

    def digests(self) -> dict[str, str]:
        """What to save as `digests.json`."""
        return dict(sorted(self._digests.items()))


def _read_json(path: Path, type: Any) -> Any:
    return typed(read_text(path, "invalid_asset"), type, "invalid_asset", str(path))


def _check(kind: Kind, name: str, content: Any) -> None:
    if kind not in KINDS:
        raise Refusal("invalid_asset", f"`{kind}` is no kind of asset; there are {', '.join(KINDS)}")
    if kind == "prompts" and not isinstance(content, str):
        raise Refusal("invalid_asset", f"{name}: a prompt is text")
    if kind == "schemas":
        _check_schema(name, typed(jsontext.encode(content), dict, "invalid_asset", name))
    if kind == "toolsets":
        functions = typed(jsontext.encode(content), Toolset, "invalid_asset", name).functions
        if len({function.name for function in functions}) < len(functions):
            raise Refusal("invalid_asset", f"{name}: two functions have the same name")
        for function in functions:
            _check_schema(f"{name}: {function.name}", function.parameters)


def _check_schema(name: str, schema: Json) -> None:
    try:
        validator_of(schema)
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        reason = str(error).partition("\n")[0]
        raise Refusal("invalid_asset", f"{name} is not a JSON Schema that stands alone: {reason}") from None
