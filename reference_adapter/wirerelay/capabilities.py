"""What models take: the catalogue, and the fitting of settings to it."""

from wirerelay.profiles.catalogue import find_model
from wirerelay.profiles.model import Capability, Model

__all__ = ["Capability", "Model", "find_model"]
