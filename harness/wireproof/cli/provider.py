"""`wireproof provider`."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from wireproof.cli.common import DialectName, parse_dialect, say
from wireproof.errors import SetupError

if TYPE_CHECKING:
    from wireproof.provider import Attempt


def provider(
    port: Annotated[int, Option(min=0, max=65535, help="On 127.0.0.1; 0 takes a free one.")] = 8471,
    key: Annotated[str | None, Option(help="The one API key to take. By default, any.")] = None,
    bodies: Annotated[bool, Option("--bodies", help="Show each request's body.")] = False,
    dialect: DialectName = None,
) -> None:
    """Run the strict stand-in for every provider, and show what reaches it."""
    from wireproof.provider import StandIn

    host = parse_dialect(dialect)

    async def serve() -> None:
        async with StandIn(
            port=port, key=key, observer=lambda attempt: _show(attempt, bodies), dialect=host
        ) as stand_in:
            say(f"The stand-in provider listens at {stand_in.url}")
            await asyncio.Event().wait()

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve())
    except OSError as error:
        raise SetupError(f"cannot listen on port {port}: {error.strerror}; choose another --port") from None


def _show(attempt: "Attempt", with_body: bool) -> None:
    lines = [f"{attempt.reply.status if attempt.reply else '---'} {attempt.method} {attempt.path}"]
    lines += [f"  {f.level} {f.path}: {f.message} [{f.rule}]" for f in attempt.findings]
    if attempt.refused and attempt.reply and not attempt.findings:
        lines.append(f"  {attempt.reply.body.decode()}")
    if with_body and attempt.body:
        lines.append(f"  {attempt.body.decode(errors='replace')}")
    for line in lines:
        say(line)


COMMANDS = [provider]
