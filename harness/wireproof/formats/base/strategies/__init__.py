"""What each format's Hypothesis strategies are built from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hypothesis.strategies import SearchStrategy

from wireproof.formats.base.strategies.conversations import Conversation
from wireproof.formats.base.strategies.replies import Reply


class Strategies(NamedTuple):
    conversations: SearchStrategy[Conversation]
    replies: Callable[[Sequence[str]], SearchStrategy[Reply]]  # by the names of the tools on offer
    tool_names: tuple[str, ...]  # that the format takes. Some are illegal in another
    other_model: str | None = None  # beside the default, one that takes other settings
    reply_model: str | None = None  # to ask, where the default could not have given these replies
