"""Anthropic's API has its version in a header."""

from collections.abc import Mapping

from msgspec.structs import replace

from wirerelay.codec.http import Endpoint, TokenCounter, only
from wirerelay.options import Options

_ANY_LIMIT = 32_000
_COUNTED = ("model", "messages", "system", "tools", "tool_choice", "thinking", "output_config")
_COUNTER = TokenCounter("input_tokens", lambda body: {"max_tokens": _ANY_LIMIT} | body, only(*_COUNTED), {})


class _Endpoint(Endpoint, frozen=True):
    def at_version(self, version: str | None, options: Options) -> tuple[str, Options]:
        return "/v1", replace(options, anthropic_version=version or options.anthropic_version)

    def headers(self, options: Options) -> dict[str, str]:
        return super().headers(options) | {"anthropic-version": options.anthropic_version}

    def under_headers(
        self, options: Options, received: Mapping[str, str], sent: Mapping[str, str]
    ) -> Options:
        version = received.get("anthropic-version") or options.anthropic_version
        beta = sent.get("anthropic-beta", "").encode("ascii", "replace").decode() or options.anthropic_beta
        return replace(options, anthropic_version=version, anthropic_beta=beta)


ENDPOINT = _Endpoint("/messages", "x-api-key", ("anthropic-beta",), "/messages/count_tokens", _COUNTER)
