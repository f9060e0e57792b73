"""An error without an HTTP status keeps its cause, and gains none."""

import pytest
from internals import compare

import wireproof

CAUSE = ("changed.error.status.cause",)
STREAMS = {
    "chat": lambda error: [{"error": error}],
    "gemini": lambda error: [{"error": error}],
    "messages": lambda error: [{"type": "error", "error": error}],
    "interactions": lambda error: [{"event_type": "error", "error": error}],
    "responses": lambda error: [{"type": "error", **error}],
}


def found(judged, pair, said, arrived, message="No."):
    sides = zip(pair.split(":"), (said, arrived), strict=True)
    return judged(pair, *(STREAMS[name](error | {"message": message}) for name, error in sides), "stream")[1:]


@pytest.mark.parametrize(
    ("pair", "said", "arrived"),
    [
        ("chat:messages", {"code": "rate_limit_exceeded"}, {"type": "api_error"}),
        ("messages:chat", {"type": "rate_limit_error"}, {"type": "server_error"}),
        ("chat:messages", {"code": "model_not_found"}, {"type": "invalid_request_error"}),
        ("messages:gemini", {"type": "not_found_error"}, {"code": 405}),
        ("messages:gemini", {"type": "permission_error"}, {"code": 404}),
        ("messages:chat", {"type": "authentication_error"}, {"code": "insufficient_quota"}),
        ("chat:interactions", {"type": "invalid_request_error"}, {"code": "authentication"}),
        ("messages:interactions", {"type": "api_error"}, {"code": "unimplemented"}),
    ],
    ids=str,
)
def test_a_cause_is_neither_lost_nor_made_up(judged, pair, said, arrived):
    assert found(judged, pair, said, arrived) == CAUSE


@pytest.mark.parametrize(
    ("pair", "said", "arrived"),
    [
        ("messages:chat", {"type": "not_found_error"}, {"type": "invalid_request_error"}),  # as OpenAI has it
        (
            "messages:chat",
            {"type": "rate_limit_error"},
            {"type": "server_error", "code": "rate_limit_exceeded"},
        ),
        ("messages:chat", {"type": "rate_limit_error"}, {"type": "requests"}),
        ("messages:chat", {"type": "overloaded_error"}, {"code": "rate_limit_exceeded"}),
        ("messages:gemini", {"type": "authentication_error"}, {"code": 403}),
        ("messages:gemini", {"type": "overloaded_error"}, {"code": 500}),
        ("chat:messages", {"code": "insufficient_quota"}, {"type": "rate_limit_error"}),
        ("chat:messages", {"code": "insufficient_quota"}, {"type": "invalid_request_error"}),
        ("chat:messages", {"code": 403}, {"type": "invalid_request_error"}),
        ("chat:messages", {"type": "invalid_request_error", "code": "banned"}, {"type": "permission_error"}),
        ("gemini:chat", {"code": 429, "status": "RESOURCE_EXHAUSTED"}, {"code": "insufficient_quota"}),
        (
            "chat:messages",
            {"type": "invalid_request_error", "code": "model_not_found"},
            {"type": "invalid_request_error"},
        ),
        ("gemini:messages", {"code": 400, "status": "FAILED_PRECONDITION"}, {"type": "billing_error"}),
        ("interactions:messages", {"code": "cancelled"}, {"type": "api_error"}),
    ],
    ids=str,
)
def test_a_converter_may_choose_among_names_that_fit(judged, pair, said, arrived):
    assert found(judged, pair, said, arrived) == ()


@pytest.mark.parametrize(
    ("status", "message", "cause"),
    [
        (400, "API key not valid.", "authentication_error"),
        (400, "The token has expired.", "authentication_error"),
        (400, "x is not a valid model ID", "not_found_error"),
        (500, "Upstream returned 429", "rate_limit_error"),
        (500, "The engine is overloaded.", "rate_limit_error"),
        (500, "请求过于频繁", "rate_limit_error"),
    ],
)
def test_a_converter_may_take_the_cause_from_the_message(judged, status, message, cause):
    assert found(judged, "gemini:messages", {"code": status}, {"type": cause}, message) == ()


@pytest.mark.parametrize(("status", "rules"), [(401, ("invented.error.overflow",)), (403, ())])
def test_an_overflow_may_come_as_forbidden(judged, status, rules):
    said = {"error": {"message": "Too many tokens."}}
    arrived = {"error": {"message": "prompt is too long: Too many tokens."}}
    assert judged("chat:messages", said, arrived, "error", status=status, output_status=status)[1:] == rules


@pytest.mark.parametrize(
    ("message", "rules"),
    [
        ("Unknown parameter.", ("invented.error.overflow",)),
        ("Input too big.", ()),
        ("It does not fit.", ()),
        ("输入过长", ()),
    ],
)
def test_an_overflow_needs_words_that_could_tell_of_one(judged, message, rules):
    assert found(judged, "gemini:chat", {"code": 400}, {"code": "context_length_exceeded"}, message) == rules


def test_an_error_in_a_list_degrades_and_may_be_passed_on():
    """Google's Chat endpoint sends it so, and a Chat client still raises by the status."""
    error = [{"error": {"code": 429, "message": "Slow down.", "status": "RESOURCE_EXHAUSTED"}}]
    faults = wireproof.lint(error, format="chat", phase="error", status=429)
    assert [(fault.rule, fault.harm) for fault in faults] == [("error-in-list", "degrades")]
    route = {"target": "chat", "phase": "error", "status": 429, "output_status": 429}
    assert compare(error, error, source="chat", departs=["error-in-list"], **route).verdict == "faithful"
    assert compare(error, error, source="gemini", **route).verdict == "invalid"


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        ("rate_limit_exceeded", ()),
        ("rate_limit_error", ()),
        ("RESOURCE_EXHAUSTED", ()),
        ("slow_down", ()),
        ("RATE_LIMIT_EXCEEDED", CAUSE),
        ("upstream_error", CAUSE),
    ],
)
def test_a_responses_client_gets_a_known_code_for_a_rate_limit_or_the_providers_own(judged, code, rules):
    said = {"code": 429, "status": "RESOURCE_EXHAUSTED"}
    assert found(judged, "gemini:responses", said, {"code": code}) == rules


@pytest.mark.parametrize(
    ("kind", "rules"), [("invalid_request_error", ()), ("api_error", ("changed.error.status.retry",))]
)
@pytest.mark.parametrize("code", ["bio_policy", "image_too_large"])
def test_a_refused_prompt_invites_no_retry(judged, code, kind, rules):
    assert found(judged, "responses:messages", {"code": code}, {"type": kind}) == rules


@pytest.mark.parametrize(
    ("message", "kind", "rules"),
    [
        ("It stopped.", "api_error", ()),
        ("It stopped.", "invalid_request_error", ()),
        ("It stopped.", "authentication_error", CAUSE),
        ("It is busy.", "rate_limit_error", ()),
        ("The key is wrong.", "authentication_error", ()),
    ],
)
def test_words_alone_gain_no_cause_that_they_do_not_tell_of(judged, message, kind, rules):
    assert found(judged, "chat:messages", {}, {"type": kind}, message) == rules


@pytest.mark.parametrize(
    ("said", "message", "rules"),
    [
        ({"error": "It is down."}, "It is down.", ()),
        ({"error": "It is down."}, '{"error": "It is down."}', ()),
        ({"error": "It is down."}, "Unknown error", ("changed.error.message",)),
        ({"detail": "It is down."}, "It is down.", ()),
        ({"detail": "It is down."}, "Unknown error", ("changed.error.message",)),
        ({"error": "Bad Gateway", "errorMessage": "It is down."}, "It is down.", ()),
        ({"error": "Bad Gateway", "message": "It is down."}, "It is down.", ()),
    ],
    ids=str,
)
@pytest.mark.parametrize("source", ["chat", "responses", "gemini", "interactions"])
def test_an_error_that_is_only_a_text_keeps_its_words(judged, source, said, message, rules):
    arrived = {"type": "error", "error": {"type": "api_error", "message": message}}
    assert judged(f"{source}:messages", said, arrived, "error", status=502, output_status=502)[1:] == rules
