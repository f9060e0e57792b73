"""What a model can be relied on to do in a format. Unlike a conversion, this gives no benefit of the doubt."""

from collections.abc import Collection

from msgspec.structs import replace

from wirerelay.formats.registry import codec_of
from wirerelay.model.names import EFFORTS, Format
from wirerelay.profiles.model import CAPABILITIES, Model

# What the API offers, whichever of the provider's models is behind it.
_SERVICES = frozenset({"streaming", "stateful_continuation", "caching", "latency_tier"})
NAMES: frozenset[str] = CAPABILITIES | _SERVICES
# A profile that lists its capabilities need not list these.
_BASIC = frozenset({"instructions", "streaming"})


class Support:
    """`declared` is the deployment's list. It narrows what the catalogue knows, and stands for what it does not."""

    def __init__(
        self, format: Format, model: str, known: Model | None, declared: Collection[str] | None
    ) -> None:
        self._format, self._model, self._declared = format, model, declared
        self._known, self._native = known, codec_of(format).native

    def why_not(self, capability: str) -> str | None:
        """None if the capability is there."""
        known, declared = self._known, self._declared
        if capability not in NAMES:
            return f"there is no such capability; there are {', '.join(sorted(NAMES))}"
        if capability in self._native.lacks:
            return f"the {self._format} format cannot ask for it"
        if known is None and declared is None:
            return f"{self._model} is not in the catalogue, and the profile declares no `capabilities`"
        if known and capability not in known.capabilities | _SERVICES:
            return f"{self._model} does not have it"
        quirk, verb = self._native.needs_quirk.get(capability, ("", ""))
        if known and quirk and quirk not in known.quirks:
            return f"{self._model} does not {verb} in the {self._format} format"
        if declared is not None and capability not in {*declared, *_BASIC}:
            return "it is not among the profile's `capabilities`"
        return None

    def model(self) -> Model:
        """The model as the encoders are to see it."""
        capabilities = frozenset(name for name in CAPABILITIES if self.why_not(name) is None)
        model = self._known or Model(efforts=EFFORTS if "reasoning" in capabilities else ())
        return replace(model, capabilities=capabilities)
