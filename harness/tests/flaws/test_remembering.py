"""An adapter may remember things by call id, so the stand-in repeats none."""

from .editing import values
from .playing import play
from .wrapping import Edit, Wrapper


def ids_seen(case, provider):
    seen = set()

    def note(body):
        for holder in ("functionCall", "tool_calls", "content"):
            for found in values(body, holder):
                calls = found if isinstance(found, list) else [found]
                seen.update(call["id"] for call in calls if isinstance(call, dict) and call.get("id"))

    play(Wrapper(Edit("before", "response", note)), {case: [("responses", provider, "response")]})
    assert seen
    return seen


def test_ids_that_a_variation_adds_are_not_repeated_in_another_case():
    first, second = (f"tools/{name} varied" for name in ("reply-parallel-calls", "round-trip-call"))
    assert not ids_seen(first, "gemini") & ids_seen(second, "gemini")


def test_two_providers_give_a_call_of_one_case_different_ids():
    case = "tools/reply-arguments-like-syntax"
    assert not ids_seen(case, "chat") & ids_seen(case, "messages")
