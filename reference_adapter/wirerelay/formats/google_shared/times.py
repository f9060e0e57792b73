"""Google writes times in RFC 3339."""

import time
from datetime import datetime

_YEAR_10000 = 253402300800


def unix_time(text: str | None) -> int:
    try:
        return max(int(datetime.fromisoformat(text).timestamp()), 0) if text else 0
    except (ValueError, OverflowError):
        return 0


def timestamp(seconds: int) -> str | None:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds)) if 0 < seconds < _YEAR_10000 else None
