"""What the grammars of Messages' blocks and Interactions' steps share."""

from typing import ClassVar

from wireproof.formats.base.grammar import START, Grammar, StreamRules, Table


class BlockRules:
    """`by_index` and `by_stop` are the evidence that clients rely on a block's index, and on its stop."""

    def __init__(self, rules: StreamRules, noun: str, *, by_index: str, by_stop: str) -> None:
        self.index = rules.must(f"{noun}-index", f"Each {noun} takes the next index, from 0", by_index)
        self.delta_type = rules.must("delta-type", f"A delta is of its {noun}'s type", by_index)
        unstarted = rules.must(f"{noun}-not-started", f"A {noun} starts before its deltas and stop", by_index)
        stopped = rules.must(f"{noun}-after-stop", f"Nothing of a {noun} follows its stop", by_stop)
        left_open = rules.must(f"{noun}-left-open", f"Every {noun} stops before a normal end", by_stop)
        self.overlap = rules.should(
            f"{noun}-overlap",
            f"A {noun} stops before the next starts",
            "no recorded stream of the provider overlaps them, but clients that go by index cope",
        )
        self.table = Table(
            (START, "start", "open"),
            (START, "delta", "open", unstarted),
            (START, "stop", "stopped", unstarted),
            ("open", "stop", "stopped"),
            ("open", "end", "stopped", left_open),
            ("open | stopped", "start", "open", self.index),
            ("stopped", "delta | stop", "stopped", stopped),
        )


class Blocks(Grammar):
    """A stream of numbered blocks, each started, continued by deltas, and stopped."""

    block_rules: ClassVar[BlockRules]
    delta_fits: ClassVar[dict[str, tuple[str, ...]]]  # for a type of delta, how its block's type may end

    def __init__(self) -> None:
        super().__init__()
        self.next_index = 0
        self._types: dict[int, str] = {}
        self._open: set[int] = set()

    def read_block(self, move: str, index: int | None, kind: str) -> None:
        """`kind` is the type of the block that starts, or of the delta."""
        if index is None:
            return
        rules = self.block_rules
        is_new = self.state(rules.table, index) == START
        self.step(rules.table, move, index, ("index",))
        if move == "start":
            if is_new and index != self.next_index:
                self.report(rules.index, ("index",), f"{rules.index.summary}: {self.next_index} was due")
            if self._open and is_new:
                self.report(rules.overlap)
            self.next_index += 1
            self._types[index] = kind
            self._open.add(index)
        elif move == "stop":
            self._open.discard(index)
        elif (owner := self._types.get(index)) and not owner.endswith(self.delta_fits.get(kind, "")):
            self.report(rules.delta_type, ("delta", "type"), f"a `{kind}` delta cannot continue `{owner}`")

    def end_blocks(self) -> None:
        self.step_all(self.block_rules.table, "end")
