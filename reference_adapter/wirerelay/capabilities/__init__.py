"""What models take: the catalogue, and the fitting of settings to it."""

from wirerelay.capabilities.catalogue import find_model
from wirerelay.capabilities.model import Capability, Model

__all__ = ["Capability", "Model", "find_model"]
