"""The harness as an HTTP client: it keeps no cookies, reads no proxy settings and sets its own time limits."""

import aiohttp

LONGEST_HEADER = 1 << 16
_IDLE_TIME = 1.0  # shorter than any server's, so that no request meets a connection as it is closed


def open_session(*, auto_decompress: bool = True) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_IDLE_TIME),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        auto_decompress=auto_decompress,
        max_line_size=LONGEST_HEADER,
        max_field_size=LONGEST_HEADER,
    )
