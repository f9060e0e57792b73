"""Reads what generateContent and Interactions write in the same way."""

from wireproof.formats.base import reader

SIGNALS_OVERFLOW = reader.message_matches("exceeds the maximum number of tokens")
