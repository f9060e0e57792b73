"""Turns a run's failures into bugs and grades. It needs only the results, so it serves old files too."""

from wireproof.bugs.assessment import assess

__all__ = ["assess"]
