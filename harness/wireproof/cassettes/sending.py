"""Makes the calls: counts them, waits when told to, and lets no secret out."""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import NamedTuple
from urllib import request as http
from urllib.parse import urlsplit

from wireproof.cassettes.scenes import Scene
from wireproof.cassettes.scrub import Scrubber
from wireproof.cassettes.servers import Server
from wireproof.cassettes.store import Interaction
from wireproof.core.payload import MAX_BYTES, Json
from wireproof.errors import SetupError
from wireproof.suite import framing

ATTEMPTS = 5
LONGEST_WAIT = 300  # seconds

_BUSY = (408, 409, 429, 502, 503, 504, 529)
# Some servers answer a bad request with 500. One that is repeated is taken as the answer.
_SERVER_ERROR = 500
_NO_ACCESS = (401, 402, 403)
_NO_ACCESS_AS_400 = re.compile(r"API key not valid|API_KEY_INVALID|API key expired|credit balance")
_MISSING_AS_403 = re.compile(r"CachedContent|access the File")
_GOOGLE_DELAY = re.compile(r'"retryDelay":\s*"([\d.]+)s"')
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Budget:
    """Counts calls, repeated ones too, over all the servers of a run."""

    def __init__(self, most: int | None = None) -> None:
        self.most, self.spent = most, 0

    def spend(self) -> None:
        if self.spent == self.most:
            raise SetupError(f"stopped at the cap of {self.most} calls")
        self.spent += 1


class _Answer(NamedTuple):
    status: int
    headers: Message
    text: str


class Sender:
    def __init__(
        self, server: Server, budget: Budget, *, timeout: float, sleep: Callable[[float], object] = time.sleep
    ) -> None:
        self.server = server
        self._budget, self._timeout, self._sleep = budget, timeout, sleep
        self._scrubber = Scrubber(server)
        # Without a redirect handler, the key goes to no other address than the one that was given.
        self._opener = http.OpenerDirector()
        self._opener.add_handler(http.HTTPHandler())
        self._opener.add_handler(http.HTTPSHandler())
        if urlsplit(server.base_url).hostname not in _LOOPBACK:
            self._opener.add_handler(http.ProxyHandler())

    def send(self, scene: Scene, body: Json) -> Interaction:
        """Raises `SetupError` where the answer says nothing of the request: no access, or no capacity."""
        data = framing.to_json(body)
        headers = {"accept": "application/json", "user-agent": "wireproof", **scene.headers}
        url = self.server.url(scene.format, scene.model, stream=scene.stream)
        answer = self._patiently(http.Request(url, data, headers | self.server.credentials(scene.format)))
        if _denies_access(answer):
            raise self._failure(f"no access ({answer.status}): {answer.text}")
        if answer.status < 200 or 300 <= answer.status < 400:
            raise self._failure(f"redirects ({answer.status}); give the final address as --base-url")
        return Interaction(
            self.server.public_url(scene.format, scene.model, stream=scene.stream),
            self._scrubber.headers(scene.headers),
            self._scrubber.text(data.decode()),
            answer.status,
            self._scrubber.headers({name.lower(): value for name, value in answer.headers.items()}),
            self._scrubber.text(answer.text, is_error=answer.status >= 400),
        )

    def _patiently(self, request: http.Request) -> _Answer:
        for attempt in range(ATTEMPTS):
            wait: float | None = None
            try:
                answer = self._call(request)
            except (OSError, HTTPException) as error:
                reason = getattr(error, "reason", error)
                problem = f"no answer: {reason}"
                if isinstance(reason, ConnectionRefusedError):
                    break
            else:
                if answer.status not in _BUSY and (answer.status != _SERVER_ERROR or attempt):
                    return answer
                problem, wait = f"still busy ({answer.status}): {answer.text}", _asked_wait(answer)
            if wait is not None and wait > LONGEST_WAIT:
                raise self._failure(f"asks for a wait of {wait:.0f} s; the limit is {LONGEST_WAIT} s")
            if attempt + 1 < ATTEMPTS:
                self._sleep(2**attempt if wait is None else wait)
        raise self._failure(problem)

    def _call(self, request: http.Request) -> _Answer:
        self._budget.spend()
        deadline, data = time.monotonic() + self._timeout, bytearray()
        with self._opener.open(request, timeout=self._timeout) as response:
            while piece := response.read1(65536):
                data += piece
                if len(data) > MAX_BYTES:
                    raise self._failure(f"a reply is larger than the limit of {MAX_BYTES >> 20} MiB")
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
            if response.length:
                raise ConnectionError("the reply was cut short")
        self._scrubber.learn(response.headers.items())
        return _Answer(response.status, response.headers, data.decode(errors="replace"))

    def _failure(self, problem: str) -> SetupError:
        shown = " ".join(self._scrubber.text(problem, is_error=True).split())
        return SetupError(f"{self.server.name}: {shown[:300]}")


def _denies_access(answer: _Answer) -> bool:
    """Google answers a wrong key with 400, and a request that names an unknown cache or file with 403."""
    if answer.status == 400:
        return _NO_ACCESS_AS_400.search(answer.text) is not None
    return answer.status in _NO_ACCESS and not _MISSING_AS_403.search(answer.text)


def _asked_wait(answer: _Answer) -> float | None:
    """`Retry-After` is seconds or a date. Google says it in the body."""
    in_body = _GOOGLE_DELAY.search(answer.text)
    written = answer.headers.get("retry-after") or (in_body[1] if in_body else "")
    if re.fullmatch(r"\d+(?:\.\d+)?", written):
        return float(written)
    try:
        return max(0, (parsedate_to_datetime(written) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None
