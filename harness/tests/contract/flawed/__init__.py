"""Each adapter wraps the reference, and gets one thing wrong. Importing its module adds it to `FLAWS`."""

from . import continuation, outcomes, requests
from .making import FLAWS

__all__ = ["FLAWS", "continuation", "outcomes", "requests"]
