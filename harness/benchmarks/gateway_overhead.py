"""The harness's own CPU time per gateway exchange. The gateway is another process, and is not counted.

Run it: python harness/benchmarks/gateway_overhead.py [--all]. It exits 1 above the target.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from wireproof.drivers.base import DEFAULT_TIMEOUT, ClientRequest, Script, Trace
from wireproof.drivers.config import load_adapter_file
from wireproof.drivers.gateway import GatewayDriver
from wireproof.formats.registry import Format
from wireproof.runner import running
from wireproof.runner.selection import Selection

TARGET_MS = 5.0
CONTROL = Path(__file__).parents[1] / "examples" / "wirerelay-gateway.toml"


class Metered(GatewayDriver):
    """Counts from the end of the preflight to the last exchange: client, stand-in, runner and judge."""

    exchanges = 0
    started = ended = 0.0

    async def preflight(self, pairs: Sequence[tuple[Format, Format]]) -> None:
        await super().preflight(pairs)
        self.started = time.process_time()

    async def exchange(self, request: ClientRequest, script: Script | None = None) -> Trace:
        self.exchanges += 1
        return await super().exchange(request, script)

    async def overlap(self, exchanges: Sequence[tuple[ClientRequest, Script]]) -> list[Trace]:
        self.exchanges += len(exchanges)
        return await super().overlap(exchanges)

    async def __aexit__(self, *error: object) -> None:
        self.ended = time.process_time()
        await super().__aexit__(*error)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="every case, not only the core ones")
    driver = Metered(load_adapter_file(CONTROL), CONTROL, DEFAULT_TIMEOUT)
    running.run(driver, Selection(core=not parser.parse_args().all))
    each = (driver.ended - driver.started) * 1000 / driver.exchanges
    print(f"{driver.exchanges:,} exchanges, {each:.2f} ms of CPU each; the target is {TARGET_MS:g} ms")
    return int(each > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
