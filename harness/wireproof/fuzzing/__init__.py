"""Checks properties of an adapter on generated cases. docs/fuzzing.md lists them."""
