"""Paths, payloads, facts and findings: the values that every other part speaks in."""
