"""Judges a gateway from outside: one tap in front of it, one behind it, and their two views of each exchange.

A `Tap` relays and tells one side of a `Pairing` what passes. `Judging` makes ordinary results of each `Pair`.
"""

from wireproof.tap.judging import Judged, Judging
from wireproof.tap.pairing import Pair, Pairing
from wireproof.tap.relay import Outgoing, Tap
from wireproof.tap.views import View

__all__ = ["Judged", "Judging", "Outgoing", "Pair", "Pairing", "Tap", "View"]
