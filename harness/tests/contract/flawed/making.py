"""Registers a flawed adapter with the case that catches it, and edits calls and answers."""

import pytest

from wirerelay.contract.conformance import contract as sound

FLAWS = []


def caught(case, rule, words, only=None):
    """The case fails on each of its formats, or on those in `only`, with this rule and these words."""

    def register(adapter):
        FLAWS.append(
            pytest.param(adapter, case, f"contract.{rule}", words, only, id=f"{adapter.__name__}-{case}")
        )
        return adapter

    return register


def profile(call):
    return call["deployment"]["profiles"]["fast-classifier"]


def refused(answer, code):
    return answer.get("refusal", {}).get("code") == code


def body(answer):
    return answer.get("request", {}).get("body", {})


def conversation(answer):
    return next(
        (body(answer)[name] for name in ("messages", "contents", "input") if name in body(answer)), []
    )


def retrying_without(call, code, *names):
    answer = sound(call)
    if not refused(answer, code):
        return answer
    for name in names:
        call.pop(name, None)
        call["request"].pop(name, None)
    return sound(call)


def changing(call, part, change):
    answer = sound(call)
    if answer.get(part):
        change(answer[part])
    return answer


def renaming_state(call, state):
    return changing(call, "outcome", lambda o: o.update(state="completed") if o["state"] == state else None)
