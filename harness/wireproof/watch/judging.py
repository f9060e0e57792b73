"""The judge's own process. It is sent what the taps see, and sends results back. No request waits for it."""

import os
import signal
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from multiprocessing.queues import Queue
from multiprocessing.sharedctypes import Synchronized
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from wireproof.drivers.gateway.declarations import Declarations
from wireproof.formats.dialects import at_url, resolve
from wireproof.formats.registry import Format
from wireproof.masking import Mask
from wireproof.results import CaseInfo
from wireproof.runner.playing import Detail, Played
from wireproof.suite.hosting import load_dialect
from wireproof.tap import Judging, Pair, Pairing, View

Side = Literal["front", "behind"]
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
BEHIND = 32 << 20  # with so many bytes waiting, exchanges are counted and not judged


@dataclass(frozen=True)
class Settings:
    provider: str  # its URL
    dialect: str | None = None
    keep_text: bool = False
    loss_header: str | None = None
    manifest: tuple[str, ...] = ()


class Began(NamedTuple):
    side: Side
    number: int
    view: View
    keys: list[str]  # only to mask them where a payload quotes one
    size: int


class Ended(NamedTuple):
    side: Side
    number: int
    reply: dict[str, object]  # the fields that the view has gained
    size: int


class Verdicts(NamedTuple):
    case: CaseInfo | None
    played: list[Played]
    set_aside: list[str]
    unreached: Side | None = None  # the tap that could not connect to its server


class _Judge:
    def __init__(self, settings: Settings, send: Callable[[Verdicts], object]) -> None:
        self._settings, self._send = settings, send
        self._declarations = Declarations(settings.loss_header, settings.manifest, "")
        self._dialect = load_dialect(settings.dialect) if settings.dialect else None
        self._pairing = Pairing(self._on_pair, lambda view: self._set_aside("call that no client caused"))
        self._open: dict[int, View] = {}
        self._keys: WeakKeyDictionary[View, list[str]] = WeakKeyDictionary()
        self._provider: Format | None = None  # the format in which it was last asked
        self._count = 0
        self._name = f"watch/{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.getpid()}"  # no two watches share a case
        self.is_behind = False

    def take(self, event: Began | Ended) -> None:
        side = getattr(self._pairing, event.side)
        if isinstance(event, Began):
            self._open[event.number] = event.view
            self._keys[event.view] = event.keys
            side.began(event.view)
        else:
            view = self._open.pop(event.number)
            vars(view).update(event.reply)
            if view.unreached:
                self._send(Verdicts(None, [], [], event.side))
            side.ended(view)

    def _set_aside(self, reason: str) -> None:
        self._send(Verdicts(None, [], [reason]))

    def _on_pair(self, pair: Pair) -> None:
        if pair.attempts and pair.front.target.action == "generate":
            self._provider = pair.attempts[-1].target.format
        if pair.front.target.action == "unknown":
            self._set_aside("other call")
        elif pair.front.unreached:
            self._set_aside("request that could not reach the gateway")
        elif self.is_behind:
            self._set_aside("exchange that came faster than the judge could follow")
        elif self._provider is None:
            self._set_aside("request that came before any reached the provider")
        else:
            self._judge(pair, self._provider)

    def _judge(self, pair: Pair, provider: Format) -> None:
        url = self._settings.provider.rstrip("/") + (pair.attempts[-1].path if pair.attempts else "")
        dialect = self._dialect or resolve(at_url(url, provider), provider)
        judged = Judging(provider, None, self._declarations, dialect).judge(pair)
        self._count += 1
        played = judged.played(f"{self._name}/{self._count:09}", Detail(text=self._settings.keep_text))
        if any(not each.result or each.result.findings or each.result.diagnostics for each in played):
            mask = Mask(key for view in (pair.front, *pair.attempts) for key in self._keys[view])
            played = [each.masked(mask) for each in played]
        seen = f"{pair.front.target.format} call at {datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC"
        self._send(Verdicts(CaseInfo("traffic", source=seen), played, judged.set_aside))


def judge_all(
    settings: Settings, events: "Queue[Began | Ended | None]", waiting: "Synchronized[int]", out: Connection
) -> None:
    """Until it is sent None. `waiting` counts the bytes that it has yet to take."""
    for number in STOP_SIGNALS:  # its parent ends it, once all is judged
        signal.signal(number, signal.SIG_IGN)
    os.nice(10)  # the taps come first
    threading.Thread(target=_end_with_parent, daemon=True).start()
    judge = _Judge(settings, out.send)
    out.send(Verdicts(None, [], []))
    while event := events.get():
        with waiting.get_lock():
            waiting.value -= event.size
            judge.is_behind = waiting.value > BEHIND
        judge.take(event)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
