"""Starts a gateway on its rendered configuration, or finds one that is running."""

import asyncio
import json
import socket
from collections.abc import Iterable, Sequence
from pathlib import Path

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, Undefined, meta
from jinja2.sandbox import SandboxedEnvironment

from wireproof.drivers.child import Child
from wireproof.drivers.config import GatewayTable, fill
from wireproof.drivers.gateway.addressing import PROVIDER_KEY, check_loopback, steering
from wireproof.errors import SetupError
from wireproof.formats.registry import Format, traits
from wireproof.masking import Mask

_POLL = 0.05


def _literal(value: object) -> str:
    """A JSON literal is one in YAML and TOML too, so no value can become part of the file's structure."""
    if isinstance(value, Undefined):
        return str(value)  # raises
    escaped = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() or ord(c) > 0xFFFF else f"\\u{ord(c):04x}" for c in escaped)


_TEMPLATES = SandboxedEnvironment(
    undefined=StrictUndefined,
    finalize=_literal,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


class Host:
    def __init__(
        self, table: GatewayTable, file: Path, providers: Sequence[Format], mask: Mask, dialect: str = ""
    ) -> None:
        self._dialect = dialect
        self._table, self._file, self._providers, self._mask = table, file, providers, mask
        self.child: Child | None = None
        self.url = ""
        if table.command is None and ("{port}" in table.url or table.config or table.env):
            raise SetupError(f"{file}: give a `command`, or only the `url` of a gateway that is running")
        check_loopback(fill(table.url, {"port": 1}, f"{file}: url"), str(file))
        try:
            parsed = _TEMPLATES.parse(table.config or "")
            self._template = _TEMPLATES.from_string(parsed)
        except TemplateSyntaxError as error:
            raise SetupError(f"{file}: config, line {error.lineno}: {error.message}") from None
        self.lists_models = "models" in meta.find_undeclared_variables(_TEMPLATES.parse(table.config or ""))

    async def start(self, lanes: Sequence[str], models: Iterable[tuple[Format, str]]) -> None:
        """`lanes` are the stand-in's URLs. A gateway that was started is stopped first."""
        table, port = self._table, _free_port()
        self.url = fill(table.url, {"port": port}, f"{self._file}: url").rstrip("/")
        address = check_loopback(self.url, str(self._file))
        if table.command is None:
            if not await _is_listening(*address):
                raise SetupError(f"{self._file}: nothing listens at {self.url}; start the gateway first")
            return
        child = self.child = self.child or Child(self._file, table.command, table.env, self._mask)
        child.stop()
        if await _is_listening(*address):
            raise SetupError(f"{self._file}: {self.url} is taken; put {{port}} in `url` and in `command`")
        values = {"port": port, "provider": lanes[0], "provider_key": PROVIDER_KEY, "key": table.key}
        values["dialect"] = self._dialect
        if table.config is not None:
            values["config"] = path = child.folder / table.config_name
            path.touch(mode=0o600)
            path.write_text(self._render(values | child.placeholders, lanes, models), encoding="utf-8")
        since = child.log_size()
        child.start(values)
        await self._await_start(child, address, since)

    def close(self) -> None:
        if self.child:
            self.child.close()

    def _render(
        self, values: dict[str, object], lanes: Sequence[str], models: Iterable[tuple[Format, str]]
    ) -> str:
        def routes(named: Iterable[tuple[Format, str]]) -> list[dict[str, object]]:
            return [
                {"format": format, "model": model, "lane": lane, "url": url}
                | {"alias": steer.alias, "key": steer.key}
                | {"takes_images": known.image_input is not False, "reasons": known.reasons is not False}
                for format, model in sorted(named)
                for lane, url in enumerate(lanes)
                if format in self._providers
                for known in [traits(format, model)]
                for steer in [steering(self._table, format, model, lane, url, str(self._file), self._dialect)]
            ]

        texts = {name: str(value) if isinstance(value, Path) else value for name, value in values.items()}
        upstreams = routes((format, "*") for format in self._providers)
        try:
            return self._template.render(texts, upstreams=upstreams, models=routes(models))
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            known = ", ".join([*texts, "upstreams", "models"])
            raise SetupError(f"{self._file}: config: {error}; the template is given {known}") from None

    async def _await_start(self, child: Child, address: tuple[str, int], since: int) -> None:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + self._table.start_timeout
        while not await _is_listening(*address):
            if child.status is not None:
                problem = f"ended with status {child.status} as it started; check `command` and `config`"
            elif loop.time() > deadline:
                problem = f"did not listen at {self.url} in time; give it {{port}}, or raise `start_timeout`"
            else:
                await asyncio.sleep(_POLL)
                continue
            raise SetupError(f"{self._file}: the gateway {problem}\n{child.log(since)}".strip())


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


async def _is_listening(host: str, port: int) -> bool:
    try:
        _, writer = await asyncio.open_connection(host, port)
    except OSError:
        return False
    writer.close()
    return True
