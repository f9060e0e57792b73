"""A strict stand-in for every format's provider, on loopback."""

from wireproof.provider.lanes import Attempt, Lane
from wireproof.provider.replies import Reply
from wireproof.provider.server import StandIn

__all__ = ["Attempt", "Lane", "Reply", "StandIn"]
