"""A failed outcome says whether another attempt may succeed, and when."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

FORMATS = ["chat", "responses", "messages", "gemini", "interactions"]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("status", [307, 400, 401, 402, 404, 408, 409, 413, 429, 500, 501, 502, 503, 529])
def test_the_status_tells(prepare, format, status):
    outcome = prepare(format).outcome({"error": {"message": "No."}}, status=status)
    assert (
        outcome.error.retryable is outcome.audit.retryable is (status in (408, 409, 429, 500, 502, 503, 529))
    )


@pytest.mark.parametrize(
    ("format", "event", "retryable"),
    [
        ("messages", {"type": "error", "error": {"type": "overloaded_error"}}, True),
        ("messages", {"type": "error", "error": {"type": "invalid_request_error"}}, False),
        ("responses", {"type": "error", "code": "server_error"}, True),
        ("responses", {"type": "error", "code": "insufficient_quota"}, False),
        ("chat", {"error": {"code": "context_length_exceeded"}}, False),
        ("gemini", {"error": {"code": 503}}, True),
        ("chat", {"choices": [{"delta": {"content": "Cut"}}]}, True),
    ],
)
def test_inside_a_stream_the_errors_type_tells(prepare, format, event, retryable):
    assert prepare(format).outcome(f"data: {json.dumps(event)}\n\n").error.retryable is retryable


def test_no_wait_mends_an_empty_account(prepare):
    reply = {"error": {"message": "Pay.", "type": "insufficient_quota", "code": "insufficient_quota"}}
    error = prepare("chat").outcome(reply, status=429, headers={"Retry-After": "1"}).error
    assert (error.retryable, error.retry_after) == (False, None)


@pytest.mark.parametrize(
    ("headers", "advice"),
    [
        ({}, (True, None)),
        ({"Retry-After": "7"}, (True, 7)),
        ({"retry-after": "7", "retry-after-ms": "6500"}, (True, 6.5)),
        ({"retry-after": "soon"}, (True, None)),
        ({"retry-after": "inf"}, (True, None)),
        ({"X-Should-Retry": "false", "retry-after": "7"}, (False, None)),
    ],
)
def test_the_headers_advise(prepare, headers, advice):
    error = prepare("messages").outcome("", status=429, headers=headers).error
    assert (error.retryable, error.retry_after) == advice


def test_a_wait_may_be_a_date_or_stand_in_googles_body(prepare):
    date = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    dated = prepare("chat").outcome("", status=503, headers={"retry-after": date})
    assert dated.error.retry_after == pytest.approx(3600, abs=600)
    reply = {"error": {"code": 429, "details": [{"retryDelay": "12s"}]}}
    assert prepare("gemini").outcome(reply, status=429).error.retry_after == 12
