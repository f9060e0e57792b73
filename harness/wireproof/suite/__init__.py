"""Cases and recorded traffic, expanded into exchanges."""

from wireproof.suite.cases import Case
from wireproof.suite.loading import load_cases

__all__ = ["Case", "load_cases"]
