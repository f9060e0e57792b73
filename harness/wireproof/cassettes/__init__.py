"""Exchanges with real servers: recorded, compared for drift, graded, and replayed as cases."""

from wireproof.cassettes.replay import cassette_cases

__all__ = ["cassette_cases"]
