"""Plays conversations against a server, and decides which results may take the place of a cassette.

New recordings wait in a hidden folder until the last one is made, so that a stopped run changes no cassette and loses
no paid call.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from wireproof.cassettes import behaviour
from wireproof.cassettes.behaviour import error_message, is_served, reply_reading
from wireproof.cassettes.carrying import Diverged, carry, check_same_tools
from wireproof.cassettes.client import CallFailed, Client
from wireproof.cassettes.drift import Change, drift
from wireproof.cassettes.planning import Conversation, Request, limited
from wireproof.cassettes.probes import enforces, probed_rule
from wireproof.cassettes.servers import Server
from wireproof.cassettes.store import Cassette, cassette_file, read_cassette
from wireproof.cassettes.vcr_files import VcrFiles
from wireproof.core.payload import Json
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS
from wireproof.outputs import write_files
from wireproof.results import Recording
from wireproof.suite.recordings import Recorded

Mode = Literal["record", "stale", "check"]  # writes every cassette, those that drifted, or none

UNFINISHED = ".unfinished"

_BAD_REQUEST = (400, 413, 422)
_NO_MODEL = re.compile(
    r"model_not_found|(?:invalid|unknown|no such) model"
    r"|model\W+(?:\S+\s+){0,4}?(?:not (?:found|exist)|decommissioned|retired|deprecated|no longer)",
    re.I,
)


@dataclass
class Result:
    conversation: Conversation
    cassette: Cassette  # as far as it came
    failure: str | None = None  # why it is not fit to keep
    changes: list[Change] = field(default_factory=list)


@dataclass
class Outcome:
    server: str
    mode: Mode
    results: list[Result] = field(default_factory=list)
    resumed: int = 0  # how many of them an earlier run recorded
    written: int = 0
    stopped: str | None = None  # why the run ended early

    @property
    def drifted(self) -> list[Result]:
        return [result for result in self.results if result.changes]

    @property
    def failed(self) -> list[Result]:
        return [result for result in self.results if result.failure]


@dataclass
class Recorder:
    server: Server
    conversations: Sequence[Conversation]
    mode: Mode
    folder: Path  # the server's
    vcr_files: VcrFiles | None = None

    def remaining(self) -> list[Conversation]:
        """What an unfinished run did not reach comes first, and then what failed in it."""
        left = [each for each in self.conversations if each.name not in self._resumable]
        return sorted(left, key=lambda each: self._unfinished(each).exists())

    def run(self, client: Client, progress: Callable[[int, int], object]) -> Outcome:
        outcome = Outcome(self.server.name, self.mode, list(self._resumable.values()), len(self._resumable))
        for conversation in self.remaining():
            try:
                result = _play(conversation, client)
            except SetupError as error:
                outcome.stopped = f"{error} (at {conversation.name})"
                break
            if self.mode != "check" and not result.failure:
                write_files({self._unfinished(conversation): cassette_file(result.cassette)})
            outcome.results.append(result)
            progress(len(outcome.results), len(self.conversations))
        outcome.results.sort(key=lambda result: result.conversation.name)
        _judge(outcome.results, self.mode)
        if self.mode != "check" and not outcome.stopped:
            self._write(outcome)
        return outcome

    def _write(self, outcome: Outcome) -> None:
        fit = [r for r in outcome.results if not r.failure and _is_wanted(r, self.mode)]
        write_files(dict(map(self._file, fit)))
        outcome.written = len(fit)
        for conversation in self.conversations:
            self._unfinished(conversation).unlink(missing_ok=True)
        made = [self.folder / UNFINISHED, self.folder, *([self.folder.parent] if self.vcr_files else [])]
        for folder in made:
            with suppress(OSError):  # it holds another run's work, or cassettes
                folder.rmdir()

    def _file(self, result: Result) -> tuple[Path, bytes]:
        conversation, cassette = result.conversation, result.cassette
        if self.vcr_files is None:
            return self.folder / f"{conversation.name}.yaml", cassette_file(cassette)
        turns = list(zip(conversation.stored, cassette.exchanges, strict=True))
        bodies = [carry(old.request, old.format, turns[:turn]) for turn, (old, _) in enumerate(turns)]
        return Path(conversation.name), self.vcr_files.refreshed(
            conversation.name, bodies, cassette.interactions
        )

    @cached_property
    def _resumable(self) -> dict[str, Result]:
        """An error is asked for again unless it was to be expected: the server may have been mended since."""
        found = {}
        for conversation in () if self.mode == "check" else self.conversations:
            if (path := self._unfinished(conversation)).exists():
                result = Result(conversation, read_cassette(path, conversation.name))
                if not _new_errors(result):
                    found[conversation.name] = result
        return found

    def _unfinished(self, conversation: Conversation) -> Path:
        """Named by all that decides the cassette, so that a run with another model or version resumes nothing."""
        decisive = ascii((conversation, self.server.version, self.server.authored, self.server.base_url))
        return self.folder / UNFINISHED / f"{hashlib.sha256(decisive.encode()).hexdigest()[:16]}.yaml"


def _play(conversation: Conversation, client: Client) -> Result:
    server = client.server
    how: Literal["authored", "recorded"] = "authored" if server.authored else "recorded"
    today = datetime.now(UTC).date().isoformat()
    recording = Recording(how, server.name, server.version, conversation.requests[0].model, today)
    cassette = Cassette(conversation.name, recording, [], [])

    def send(request: Request, body: Json) -> None:
        interaction = client.send(limited(replace(request, body=body), conversation.limit))
        cassette.interactions.append(interaction)
        cassette.exchanges.append(interaction.exchange())

    try:
        for request in conversation.requests:
            earlier = list(zip(conversation.stored, cassette.exchanges, strict=False))
            if any(is_served(old) and not is_served(new) for old, new in earlier):
                break
            send(request, carry(request.body, request.format, earlier) if earlier else request.body)
        last = cassette.exchanges[-1]
        if conversation.follows_up and is_served(last) and (reply := reply_reading(last)):
            send(
                request, FORMATS[request.format].client.next_request(request.body, reply.body, standard=False)
            )
    except CallFailed as error:
        return Result(conversation, cassette, str(error))
    except Diverged as error:
        return Result(conversation, cassette, _diverged(error))
    return Result(conversation, cassette)


def _diverged(error: Diverged) -> str:
    return f"{error}; try again, or let the test record it"


def _judge(results: Sequence[Result], mode: Mode) -> None:
    by_model = defaultdict(list)
    for result in results:
        first = result.conversation.requests[0]
        by_model[first.format, first.model].append(result)
    served = {e.format for result in results for e in result.cassette.exchanges if is_served(e)}
    for (format, model), group in by_model.items():
        # Some cases name a model that their provider never had. Its refusal is then the answer.
        is_exception = format in served and not any(result.conversation.stored for result in group)
        outage = None if is_exception else _outage(group, model)
        for result in group:
            conversation = result.conversation
            if outage and result.cassette.exchanges:
                result.failure = outage
                continue
            broken = _server_failure(result)
            if not broken:
                result.changes = drift(conversation.case_id, conversation.stored, result.cassette.exchanges)
            is_for_test = conversation.is_users and _is_wanted(result, mode)
            result.failure = result.failure or broken or (_unfit_for_test(result) if is_for_test else None)


def _is_wanted(result: Result, mode: Mode) -> bool:
    return mode == "record" or (mode == "stale" and bool(result.changes))


def _new_errors(result: Result) -> list[Recorded]:
    """Those that the cassette did not hold before, and that no probe asked for."""
    stored, rule = result.conversation.stored, probed_rule(result.conversation.case_id)

    def is_expected(turn: int, now: Recorded) -> bool:
        if rule:
            return enforces(now, rule) or any(error_message(old) == error_message(now) for old in stored)
        return turn < len(stored) and not is_served(stored[turn]) and stored[turn].status == now.status

    exchanges = enumerate(result.cassette.exchanges)
    return [now for turn, now in exchanges if not is_served(now) and not is_expected(turn, now)]


def _outage(group: Sequence[Result], model: str) -> str | None:
    """The one cause, where a model answered nothing: it is retired, or the address is wrong."""
    answered = [result for result in group if result.cassette.exchanges]
    errors = [error for result in answered for error in _new_errors(result)]
    if not errors or any(is_served(result.cassette.exchanges[0]) for result in answered):
        return None
    said = {error_message(result.cassette.exchanges[0]) for result in answered}
    cases = {result.conversation.case_id or result.conversation.name for result in answered}
    first = errors[0]
    if (
        first.status in _BAD_REQUEST
        and not _NO_MODEL.search(str(first.reply))
        and (len(said) > 1 or len(cases) == 1)
    ):
        return None  # each request is refused for a reason of its own
    return f"{model} is not served ({first.status}): {error_message(first)}; check --base-url, --model and --format"


def _server_failure(result: Result) -> str | None:
    """A failure on the server's side may pass, so it takes the place of no recording."""
    for error in _new_errors(result):
        is_servers = not 400 <= error.status < 500
        if is_servers and (result.conversation.stored or error.status < 400):
            return f"the server failed ({error.status}): {error_message(error)}"
    return None


def _unfit_for_test(result: Result) -> str | None:
    """What would send the user's test down another path than the one that its cassette holds."""
    for old, new in zip(result.conversation.stored, result.cassette.exchanges, strict=False):
        if (old.status, old.stream) != (new.status, new.stream):
            return "the server now answers in another way; let the test record it"
        limit = behaviour.value_of(behaviour.request_reading(new), "setting.max_tokens")
        is_ours = limit != behaviour.value_of(behaviour.request_reading(old), "setting.max_tokens")
        if is_ours and behaviour.TRUNCATION_HIDDEN in behaviour.conduct(new):
            return f"the reply was cut at {limit} tokens; raise --max-output-tokens"
        try:
            check_same_tools(reply_reading(old), reply_reading(new))
        except Diverged as error:
            return _diverged(error)
    return None
