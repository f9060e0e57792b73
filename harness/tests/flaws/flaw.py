"""A flawed adapter, with the case and the rule that must catch it."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from .wrapping import Edit, Wrapper


@dataclass(frozen=True)
class Flaw:
    name: str
    build: Callable[[], Wrapper]
    phase: str  # of the results that must fail
    pairs: str
    case: str
    rule: str  # where formats name the cause differently: several, or `*` for the format
    fault: str | None  # its slug, if it is a known kind

    def is_named_in(self, rules):
        return any(fnmatchcase(rule, wanted) for rule in rules for wanted in self.rule.split())


def _editing(when):
    def decorator(phase, pairs, case, rule, *, fault=None, seen_in=None):
        """`seen_in` is the phase that shows the flaw, where that is not the phase that has it."""

        def flaw(change):
            edit = Edit(when, phase, change)
            return Flaw(change.__name__, lambda: Wrapper(edit), seen_in or phase, pairs, case, rule, fault)

        return flaw

    return decorator


before, after = _editing("before"), _editing("after")


def on_the_wire(pairs, case, rule, *, fault=None):
    """Decorates a `Relay`, which sees the bytes of a stream as they come."""

    def flaw(relay):
        class Tampering(Wrapper):
            def open_stream(self, **route):
                self.edited += 1
                return relay(super().open_stream(**route))

        return Flaw(relay.__name__, Tampering, "stream", pairs, case, rule, fault)

    return flaw


def flaws_in(*modules):
    return [item for module in modules for item in vars(module).values() if isinstance(item, Flaw)]
