"""Makes the calls: counts them, tries again where that may help, and lets no secret out."""

import re
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import monotonic, sleep
from urllib.parse import urlsplit

import httpx
import tenacity

from wireproof.cassettes.behaviour import error_message, reply_reading, stop_state
from wireproof.cassettes.planning import Request
from wireproof.cassettes.scrub import Scrubber
from wireproof.cassettes.servers import Server
from wireproof.cassettes.store import Interaction
from wireproof.core.payload import MAX_BYTES, to_json
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS

ATTEMPTS = 5
LONGEST_WAIT = 300  # seconds

_PATIENCE = 3  # after so many failed calls in a row, each gets one attempt until one succeeds
_BUSY = (408, 409, 429)
_BUSY_IN_BODY = re.compile(
    r"overload|throttl|rate.?limit|too.many|exhausted|unavailable|time.?out|try again", re.I
)
_SERVER_ERRORS = (500, 501)
_NO_ACCESS = (401, 402, 403)
_NO_ACCESS_AS_400 = re.compile(r"API key not valid|API_KEY_INVALID|API key expired|credit balance")
_MISSING_AS_403 = re.compile(r"CachedContent|access the File")
_GOOGLE_DELAY = re.compile(r'"retryDelay":\s*"([\d.]+)s"')
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class CallFailed(Exception):
    """The call says nothing of how the server answers its request. Other calls may still succeed."""


class _Retry(CallFailed):
    def __init__(self, problem: str, wait: float | None = None) -> None:
        super().__init__(problem)
        self.wait = wait


class CallLimit:
    """Counts calls, repeated ones too, over all the servers of a run."""

    def __init__(self, most: int | None = None) -> None:
        self.most, self.spent = most, 0

    def spend(self) -> None:
        if self.spent == self.most:
            raise SetupError(f"stopped at the cap of {self.most} calls")
        self.spent += 1


class Client:
    def __init__(self, server: Server, limit: CallLimit, *, timeout: float) -> None:
        self.server = server
        self._limit, self._timeout = limit, timeout
        self._scrubber = Scrubber(server)
        self._failures_in_a_row = 0
        # It follows no redirect, so the key goes to no other address than the one that was given.
        self._http = httpx.Client(
            headers={"accept": "application/json", "accept-encoding": "identity", "user-agent": "wireproof"},
            timeout=timeout,
            verify=ssl.create_default_context(),
            trust_env=urlsplit(server.base_url).hostname not in _LOOPBACK,
        )

    def close(self) -> None:
        self._http.close()

    def send(self, request: Request) -> Interaction:
        """Raises `CallFailed`, or `SetupError` where no other call would fare better."""
        attempts = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_Retry),
            stop=tenacity.stop_after_attempt(ATTEMPTS if self._failures_in_a_row < _PATIENCE else 1),
            wait=_wait,
            sleep=sleep,
            reraise=True,
        )
        self._failures_in_a_row += 1
        interaction = attempts(lambda: self._attempt(request, attempts.statistics["attempt_number"]))
        self._failures_in_a_row = 0
        return interaction

    def _attempt(self, request: Request, number: int) -> Interaction:
        interaction = self._post(request)
        status, text = interaction.status, interaction.text
        if 300 <= status < 400:
            raise SetupError(f"redirects ({status}); give the final address as --base-url")
        exchange = interaction.exchange()
        said, stop = error_message(exchange), stop_state(reply_reading(exchange))
        if _denies_access(status, text):
            raise SetupError(f"no access ({status}): {said}")
        is_error_in_body = status < 400 and stop == "failed"
        is_error = status in _SERVER_ERRORS or is_error_in_body
        is_busy = status in _BUSY or status > max(_SERVER_ERRORS) or (is_error and _is_busy(text))
        # Some servers answer a request that they cannot serve with 500. One that is repeated is the answer.
        if is_busy or (is_error and number == 1 and self._failures_in_a_row <= _PATIENCE):
            wait = _asked_wait(interaction)
            if wait is not None and wait > LONGEST_WAIT:
                raise SetupError(f"asks for a wait of {wait:.0f} s; the limit is {LONGEST_WAIT} s")
            raise _Retry(f"still busy ({status}): {said}", wait)
        if exchange.stream and stop == "cut":
            raise _Retry("the stream breaks off")
        return interaction

    def _post(self, request: Request) -> Interaction:
        self._limit.spend()
        body, reply = to_json(request.body), bytearray()
        deadline = monotonic() + self._timeout
        url, scrubber = self.server.url(request.endpoint), self._scrubber
        headers = self.server.authorized(request.format, url, request.headers, body)
        try:
            with self._http.stream("POST", url, content=body, headers=headers) as response:
                for piece in response.iter_bytes():
                    reply += piece
                    if len(reply) > MAX_BYTES:
                        raise CallFailed(f"the reply is larger than the limit of {MAX_BYTES >> 20} MiB")
                    if monotonic() > deadline:
                        raise httpx.ReadTimeout("timed out")
        except httpx.HTTPError as error:
            problem = f"no answer: {scrubber.text(str(error), is_error=True) or type(error).__name__}"
            raise (CallFailed if isinstance(error, httpx.ConnectError) else _Retry)(problem) from None
        scrubber.learn(response.headers.multi_items())
        wire, is_error = FORMATS[request.format], response.status_code >= 400
        is_binary = (
            wire.framing.is_binary
            and not is_error
            and wire.http.asks_to_stream(request.endpoint, request.body)
        )
        return Interaction(
            self.server.public_url(request.endpoint),
            scrubber.headers(request.headers),
            scrubber.text(body.decode()),
            response.status_code,
            scrubber.headers(response.headers),
            wire.framing.edited(bytes(reply), scrubber.data)
            if is_binary
            else scrubber.text(reply.decode(errors="replace"), is_error=is_error),
        )


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.wait if isinstance(error, _Retry) else None
    return tenacity.wait_exponential()(state) if asked is None else asked


def _is_busy(reply: str) -> bool:
    """By the error alone, and not by what the model said before it."""
    return (
        _BUSY_IN_BODY.search(reply, max(reply.rfind('"error"'), reply.rfind(":exception-type"), 0))
        is not None
    )


def _denies_access(status: int, reply: str) -> bool:
    """Google answers a wrong key with 400, and a request that names an unknown cache or file with 403."""
    if status == 400:
        return _NO_ACCESS_AS_400.search(reply) is not None
    return status in _NO_ACCESS and not _MISSING_AS_403.search(reply)


def _asked_wait(interaction: Interaction) -> float | None:
    """`Retry-After` is seconds or a date. Google says it in the body."""
    in_body = _GOOGLE_DELAY.search(interaction.text)
    written = interaction.reply_headers.get("retry-after") or (in_body[1] if in_body else "")
    if re.fullmatch(r"\d+(?:\.\d+)?", written):
        return float(written)
    with suppress(TypeError, ValueError):
        return max(0, (parsedate_to_datetime(written) - datetime.now(UTC)).total_seconds())
    return None
