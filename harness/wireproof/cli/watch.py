"""`wireproof watch`."""

import asyncio
import signal
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Exit, Option
from yarl import URL

from wireproof.cli.common import DialectName, complain, parse_dialect, say
from wireproof.cli.conclusion import DEFAULT_OUT, Conclusion, Out
from wireproof.drivers.base import Identity
from wireproof.drivers.config import GatewayTable, load_adapter_file
from wireproof.errors import SetupError
from wireproof.report.bugs import example_of, wording
from wireproof.results import WATCH

Port = Annotated[int, Option(min=0, max=65535, help="Where clients call; 0 takes a free one.")]


def watch(
    gateway: Annotated[str, Option(metavar="URL", help="Where the gateway listens.")],
    provider: Annotated[
        str, Option(metavar="URL", help="The real provider, such as https://api.openai.com.")
    ],
    port: Port = 8470,
    provider_port: Annotated[int, Option(min=0, max=65535, help="Where the gateway calls.")] = 8471,
    host: Annotated[str, Option(help="The address to listen on. The taps check no key.")] = "127.0.0.1",
    adapter: Annotated[
        Path | None,
        Option(metavar="FILE", help="The gateway's .toml file, for its name and declared losses."),
    ] = None,
    dialect: DialectName = None,
    keep_text: Annotated[bool, Option("--keep-text", help="Show and keep the prompts of failures.")] = False,
    out: Out = DEFAULT_OUT,
) -> None:
    """Judge live traffic, with a tap in front of a running gateway and one behind it. Ctrl-C ends it."""
    from wireproof.drivers.gateway.declarations import Declarations
    from wireproof.watch import Settings, Tally, Watch
    from wireproof.watch.judging import STOP_SIGNALS, Verdicts

    for option, url in (("--gateway", gateway), ("--provider", provider)):
        _check_url(option, url, (port, provider_port))
    parse_dialect(dialect)
    identity, table = Identity("gateway", WATCH), GatewayTable()
    if adapter:
        file = load_adapter_file(adapter)
        identity, table = (
            replace(file.identity(adapter), driver=WATCH, reference=False),
            file.gateway or table,
        )
        Declarations(table.loss_header, table.manifest, str(adapter))  # which names a mistake in them
    settings = Settings(provider, dialect, keep_text, table.loss_header, tuple(table.manifest))
    conclusion, tally = Conclusion(out, None, update=False), Tally(identity)

    servers = {"front": f"the gateway at {gateway}", "behind": f"the provider at {provider}"}

    def show(verdicts: Verdicts) -> None:
        bugs = list(tally.add(verdicts))
        with suppress(OSError, SystemExit):  # a closed terminal or pipe must not cost the results
            if server := servers.pop(verdicts.unreached or "", None):
                complain(f"Cannot connect to {server}.")
            for run, bug in bugs:
                result, findings = example_of(run, bug)
                say(f"{bug.harm:9}  {bug.title} ({result.pair})", "bold")
                say(f"{'':9}  {wording(run, findings[0])}")

    def warn() -> None:
        complain("The judge has stopped. Traffic still passes, and is no longer judged.")

    async def relay() -> bool:
        stop = asyncio.Event()
        for number in STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under `nohup`
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with Watch(gateway, settings, show, warn, host=host, ports=(port, provider_port)) as taps:
            say(f"Point clients at {taps.front.url}, and the gateway's provider at {taps.behind.url}")
            await stop.wait()
        return taps.has_failed

    try:
        has_failed = asyncio.run(relay())
    except OSError as error:
        raise SetupError(
            f"cannot listen: {error.strerror}; choose another --port or --provider-port"
        ) from None
    for number in STOP_SIGNALS:  # a second Ctrl-C must not cost the results
        signal.signal(number, signal.SIG_IGN)
    run = tally.run()
    if not run.results:
        aside = ", ".join(f"{count} {why}" for why, count in run.set_aside.items())
        advice = f"set aside: {aside}" if aside else "no client called the tap"
        raise SetupError(f"nothing was judged: {advice}")
    status = conclusion.conclude(run)
    raise Exit(2 if has_failed else status)


def _check_url(option: str, written: str, taps: tuple[int, int]) -> None:
    try:
        url = URL(written)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.query_string or url.user:
        raise SetupError(f"{option} takes a URL such as http://127.0.0.1:4000, without a query or a user")
    if url.host in ("127.0.0.1", "localhost") and url.port in taps:
        raise SetupError(f"{option} names a tap's own port, {url.port}: give the real server's address")


COMMANDS = [watch]
