"""Decodes a payload, adapts it to the target, and encodes it. It is the same for every pair."""
