"""Whether a provider would take a generated request, or send a generated reply."""

from wireproof.core.findings import Finding
from wireproof.core.phases import Phase
from wireproof.formats.lint import lint
from wireproof.formats.registry import FORMATS, Format


def faults(payload: object, format: Format, phase: Phase = "request") -> list[Finding]:
    """A request is taken to be for the format's default model."""
    wire = FORMATS[format]
    if phase == "request" and isinstance(payload, dict):
        payload = wire.client.filled(payload, wire.default_model, stream=None)
    found = lint(payload, format=format, phase=phase, model=wire.default_model)
    return [finding for finding in found if finding.level == "must"]
