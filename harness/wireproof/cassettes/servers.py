"""Where a request goes, and with which headers: as the official SDKs send it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

from wireproof.cassettes.signing import Signer, find_signer
from wireproof.errors import SetupError
from wireproof.formats.dialects import Dialect, checking, served
from wireproof.formats.registry import FORMATS, Format
from wireproof.profiles.hosted import COMPATIBLE, HOSTED

NO_KEY = "no-key"  # some servers want a key and take any

_HAS_VERSION = re.compile(r"/v\d\w*(?:/openai)?$")
_ACCOUNT_IN_ARN = re.compile(r"(arn(?:(?::|%3A)[\w-]{0,32}){3}(?::|%3A))\d{12}")
_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}")
_PRINTABLE = re.compile(r"[!-~]+")


@dataclass(frozen=True)
class Server:
    name: str
    base_url: str = field(repr=False)
    formats: Sequence[Format]
    key: str = field(default=NO_KEY, repr=False)
    version: str = "unknown"
    model: str | None = None  # in place of each case's own
    authored: bool = False
    dialect: Dialect | None = field(default=None, repr=False)
    signer: Signer | None = None

    def default_model(self, format: Format) -> str | None:
        host = served(self.dialect, format)
        return host.endpoints[format].default_model if host else None

    def limit_path(self, format: Format) -> tuple[str, ...]:
        """A limit that the host ignores would cap no cost."""
        api, host = FORMATS[format].api, served(self.dialect, format)
        is_unheeded = host and checking.check_request(host, format, {api.limit_path[0]: 1}, "")
        return (is_unheeded and api.older_limit_path) or api.limit_path

    def url(self, endpoint: str) -> str:
        base = urlsplit(self.base_url)
        path, _, query = endpoint.partition("?")
        prefix = base.path.rstrip("/")
        if _HAS_VERSION.search(prefix) and re.match(r"/v\d", path):
            path = path[path.index("/", 1) :]
        return base._replace(path=prefix + path, query="&".join(filter(None, [base.query, query]))).geturl()

    def public_url(self, endpoint: str) -> str:
        """What a cassette stores. Any other host, path or query than the provider's own can name an account."""
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(self.base_url))
        is_hosted = any(origin == hosted.url for hosted in HOSTED.values())
        return (origin if is_hosted else f"http://{self.name}.invalid") + without_account(endpoint)

    def authorized(self, format: Format, url: str, headers: Mapping[str, str], body: bytes) -> dict[str, str]:
        """A request's headers, with the key or a signature."""
        if self.signer:
            return self.signer.headers(url, headers, body)
        return {**headers, FORMATS[format].api.key_header: FORMATS[format].api.key_prefix + self.key}


def endpoint(format: Format, model: str, *, stream: bool) -> str:
    path = (stream and FORMATS[format].api.stream_endpoint) or FORMATS[format].api.endpoint
    return path.format(model=quote(model.removeprefix("models/"), safe=""))


def without_account(text: str) -> str:
    """Zeroes the account's number in each ARN, so that it stays an ARN."""
    return _ACCOUNT_IN_ARN.sub(r"\g<1>000000000000", text)


def with_keys(environment: Mapping[str, str]) -> list[str]:
    """The hosted providers whose key is set."""
    return [name for name, hosted in HOSTED.items() if any(map(environment.get, hosted.key_variables))]


def find_server(
    name: str,
    environment: Mapping[str, str],
    *,
    base_url: str | None,
    key_variable: str | None,
    needs_key: bool,
) -> Server:
    """A provider's usual key is read only for a server of that provider's name."""
    if not _NAME.fullmatch(name):
        raise SetupError("a server's name is a folder's: use lower-case letters, digits, `.`, `_` and `-`")
    hosted = HOSTED.get(name) or (None if base_url else COMPATIBLE.get(name))
    url = base_url or (hosted and (environment.get(hosted.url_variable) or hosted.url))
    if not url:
        raise SetupError(f"{name} is none of {', '.join(HOSTED | COMPATIBLE)}: give its --base-url")
    _check_url(url)
    variables = (key_variable,) if key_variable else hosted.key_variables if hosted else ()
    key = next(filter(None, (environment.get(variable, "").strip() for variable in variables)), None)
    may_sign = hosted and hosted.signing_name and needs_key and not (key or key_variable)
    signer = find_signer(hosted.signing_name, url, environment) if hosted and may_sign else None
    if variables and needs_key and not (key or signer):
        # What was given as --key-env is not repeated, as it may be the key itself.
        raise SetupError(
            f"{name}: set {'the variable of --key-env' if key_variable else ' or '.join(variables)}"
        )
    if key and not _PRINTABLE.fullmatch(key):
        raise SetupError(f"{name}: the key holds a space, or a character that no header can")
    formats = [
        each
        for each in FORMATS
        if (FORMATS[each].api.provider == name if name in HOSTED else FORMATS[each].api.is_common)
    ]
    return Server(name, url, formats, key or NO_KEY, signer=signer)


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or not _PRINTABLE.fullmatch(url):
        raise SetupError("write the base URL as http://HOST:PORT or https://HOST/PATH")
    if parts.username is not None:
        raise SetupError("the base URL holds a password: name a variable with --key-env instead")
