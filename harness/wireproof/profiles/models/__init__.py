"""What the judge knows of each model, as data, in one file for each provider."""

from wireproof.profiles.models.table import EFFORTS, UNKNOWN, Traits

__all__ = ["EFFORTS", "UNKNOWN", "Traits"]
