"""The driver for an HTTP gateway. The harness is both its client and its provider, on loopback."""

from wireproof.drivers.gateway.driver import GatewayDriver

__all__ = ["GatewayDriver"]
