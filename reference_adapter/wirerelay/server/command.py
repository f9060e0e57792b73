"""The command line."""

import argparse
import logging
import sys
from collections.abc import Sequence
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web

from wirerelay.server.config import ConfigError, load_config
from wirerelay.server.masking import MaskingFormatter
from wirerelay.server.relay import application


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("wirerelay serve", description="Run a small gateway for every format.")
    parser.add_argument("config", type=Path, help="a TOML file with an [[upstream]] for each provider")
    parser.add_argument("--host", default="127.0.0.1", help="any other than loopback needs a client key")
    parser.add_argument("--port", type=int, default=8470)
    arguments = parser.parse_args(argv)
    try:
        config = load_config(arguments.config)
        if not config.key and not _is_loopback(arguments.host):
            raise ConfigError(f"anyone who reaches {arguments.host} could spend your keys: set `key_env`")
        errors = logging.StreamHandler()
        errors.setFormatter(MaskingFormatter(config.secrets))
        logging.basicConfig(level=logging.ERROR, handlers=[errors])
        # Cancelling the handler is what passes a client's disconnect on to the provider.
        web.run_app(
            application(config),
            host=arguments.host,
            port=arguments.port,
            handler_cancellation=True,
            shutdown_timeout=1,
            access_log=None,
            print=lambda text: print(text, flush=True),
        )
    except (ConfigError, OSError, OverflowError) as error:
        print(f"wirerelay serve: {error}", file=sys.stderr)
        sys.exit(2)


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
