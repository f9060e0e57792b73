"""What each model takes."""

from wirerelay.capabilities.model import Model

MODELS: dict[str, Model] = {}
