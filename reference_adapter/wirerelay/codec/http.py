"""Where a format is served: its URLs, its headers and its token counter. Nothing here does I/O."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from wirerelay.model.names import Json
from wirerelay.options import Options


class Operation(Struct, frozen=True):
    """What a URL says. Some formats name the model there, and whether the reply is a stream."""

    counts: bool = False  # it asks for a count of tokens, and not for a reply
    model: str | None = None
    stream: bool | None = None
    as_array: bool = False  # the stream is one JSON array


class TokenCounter(Struct, frozen=True):
    field: str  # of its answer
    to_request: Callable[[Json], Json]  # what it is given, as a request for a reply
    from_request: Callable[[Json, str], Json]  # the reverse, for a model
    envelope: Json  # the rest of its answer


def only(*names: str) -> Callable[[Json, str], Json]:
    """For a counter that takes some of a request's fields."""
    return lambda request, model: {name: request[name] for name in names if name in request}


class Endpoint(Struct, frozen=True):
    """Paths follow the API's version. A format whose URLs or headers say more overrides the methods."""

    path: str
    key_header: str = "authorization"  # which takes a bearer token. Any other takes the bare key
    feature_headers: tuple[str, ...] = ()  # they switch on features of one provider
    count_path: str | None = None
    counter: TokenCounter | None = None
    versions: tuple[str, ...] = ("/v1", "/v1beta")  # what a client's path may begin with

    def url(self, operation: Operation) -> str:
        return (operation.counts and self.count_path) or self.path

    def operation(self, path: str, query: Mapping[str, str]) -> Operation | None:
        """None for a URL of another format."""
        return Operation(path == self.count_path) if path in (self.path, self.count_path) else None

    def at_version(self, version: str | None, options: Options) -> tuple[str, Options]:
        """The start of the path, and the options, for a version of the API."""
        return f"/{version or 'v1'}", options

    def headers(self, options: Options) -> dict[str, str]:
        """Without the credentials."""
        return {"content-type": "application/json"}

    def failure_headers(self, status: int) -> dict[str, str]:
        """What a client reads of an error beside its body."""
        return {}

    def given_key(self, headers: Mapping[str, str]) -> str:
        """The key that a client of this format sent."""
        given = headers.get(self.key_header, "")
        return given.partition(" ")[2] if self.key_header == "authorization" else given

    def under_headers(
        self, options: Options, received: Mapping[str, str], sent: Mapping[str, str]
    ) -> Options:
        """The options, given the headers from a client of this format and those that go to the provider."""
        return options
