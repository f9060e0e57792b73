"""AWS's Signature Version 4, for a user of Bedrock who has an access key and no API key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec

from wireproof.errors import SetupError

_REGION_IN_HOST = re.compile(r"\.([a-z]{2}(?:-[a-z]+)+-\d)\.")


@dataclass(frozen=True)
class Signer:
    service: str
    region: str
    secrets: tuple[str, str, str] = field(
        repr=False
    )  # the access key's id, its secret, and a session's token

    def headers(self, url: str, headers: Mapping[str, str], body: bytes) -> dict[str, str]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest
        from botocore.credentials import Credentials

        request = AWSRequest("POST", url, dict(headers), body)
        SigV4Auth(Credentials(*self.secrets), self.service, self.region).add_auth(request)
        return dict(request.headers)


def find_signer(service: str, url: str, environment: Mapping[str, str]) -> Signer | None:
    """Only the environment is read: botocore's own search would also ask the instance's metadata service."""
    key_id, secret, token = (
        environment.get(f"AWS_{name}", "").strip()
        for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN")
    )
    if not (key_id and secret):
        return None
    if not re.fullmatch(r"[!-~]+", key_id + secret + token):
        raise SetupError("the AWS credentials hold a space, or a character that no header can")
    if not find_spec("botocore"):
        raise SetupError("signing with an access key needs botocore: install wireproof[aws]")
    in_host = _REGION_IN_HOST.search(url)
    region = in_host[1] if in_host else environment.get("AWS_REGION") or "us-east-1"
    return Signer(service, region, (key_id, secret, token))
