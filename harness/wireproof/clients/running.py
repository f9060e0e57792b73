"""A whole run of clients: from a gateway's file to the results file."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wireproof import results
from wireproof.clients import grading
from wireproof.clients.file import Client
from wireproof.clients.playing import Outcome, Route, play
from wireproof.clients.sandbox import installed_version
from wireproof.clients.tasks import TASKS, Task
from wireproof.clients.withholding import Withholding
from wireproof.drivers.choice import is_python, open_driver
from wireproof.drivers.config import CLIENT_KEY
from wireproof.drivers.gateway import GatewayDriver
from wireproof.drivers.gateway.addressing import Steering
from wireproof.errors import SetupError
from wireproof.formats.dialects import served
from wireproof.formats.registry import FORMATS, Format
from wireproof.provider import StandIn
from wireproof.runner.playing import Detail, Played, unplayed
from wireproof.runner.running import Progress, provenance_of, settle
from wireproof.runner.selection import Selection
from wireproof.suite.loading import matches
from wireproof.tap import Judging


def run(
    adapter: str,
    clients: Sequence[Client],
    selection: Selection,
    *,
    timeout: float,
    keep_text: bool = False,
    progress: Progress | None = None,
) -> results.Run:
    """Of `selection`, the pairs, globs, models and dialect count. Raises `SetupError`."""
    driver = None if is_python(adapter) else open_driver(adapter, timeout=timeout, dialect=selection.dialect)
    if not isinstance(driver, GatewayDriver):
        raise SetupError("--client needs a gateway's .toml file; `wireproof init gateway` writes one")
    if repeated := [name for name, count in Counter(client.name for client in clients).items() if count > 1]:
        raise SetupError(f"two clients are named {repeated[0]}: give one, or rename a file")
    runner = _Runner(driver, selection, timeout, keep_text, progress or (lambda done, total: None))
    asyncio.run(runner.play(clients))
    return runner.finish(adapter)


@dataclass
class _Runner:
    driver: GatewayDriver
    selection: Selection
    timeout: float
    keep_text: bool
    progress: Progress
    played: list[Played] = field(default_factory=list)
    cases: dict[str, results.CaseInfo] = field(default_factory=dict)
    clients: list[results.ClientInfo] = field(default_factory=list)
    set_aside: Counter[str] = field(default_factory=Counter)

    async def play(self, clients: Sequence[Client]) -> None:
        chosen = [client for client in clients if self._providers(client) and self._tasks(client)]
        if not chosen:
            raise SetupError(
                "nothing matches: the gateway offers these clients no chosen pair, or no task is chosen"
            )
        for client in chosen:
            version, file = await installed_version(client), client.file
            self.clients.append(
                results.ClientInfo(client.name, file.title, version, file.format, client.spec, file.install)
            )
        pairs = [(client.file.format, provider) for client in chosen for provider in self._providers(client)]
        self.driver.expect((p, self._model(client, p)) for client in chosen for p in self._providers(client))
        async with self.driver:
            await self.driver.preflight(list(dict.fromkeys(pairs)))
            done = 0
            for client in chosen:
                control = await self._control(client)
                for provider in self._providers(client):
                    self.played += await self._through_gateway(client, provider, control)
                    self.progress(done := done + 1, len(pairs))

    def _providers(self, client: Client) -> list[Format]:
        pairs = (pair for pair in self.selection.pairs if self.driver.offers(*pair))
        return [provider for own, provider in pairs if own == client.file.format]

    def _tasks(self, client: Client) -> list[Task]:
        """Those that were chosen, and that it has the means for."""
        chosen = (task for task in TASKS if matches(grading.case_id(client, task.name), self.selection.globs))
        return [task for task in chosen if all(map(client.can, task.needs))]

    async def _control(self, client: Client) -> list[Outcome]:
        """The same tasks with no gateway, and the client's own format as the provider's."""
        file = client.file
        async with StandIn() as stand_in:
            route = Route(
                file.format, stand_in.url, Steering(file.model, CLIENT_KEY, {}, ""), stand_in.lane()
            )
            conversations = await play(client, route, self._tasks(client), self.timeout)
        if not self.keep_text:
            withheld = Withholding(each.pair.front for played in conversations for each in played.exchanges)
            for outcome in (outcome for played in conversations for outcome in played.outcomes):
                outcome.printed, outcome.refusal = withheld(outcome.printed), withheld(outcome.refusal)
        return [outcome for played in conversations for outcome in played.outcomes]

    async def _through_gateway(
        self, client: Client, provider: Format, control: list[Outcome]
    ) -> list[Played]:
        played = list(self._unfair(client, provider, control))
        model, dialect = self._model(client, provider), self.selection.dialect
        async with self.driver.route(client.file.format, provider, model) as (url, steering, lane):
            fair = [outcome.task for outcome in control if not outcome.failure]
            conversations = await play(client, Route(provider, url, steering, lane), fair, self.timeout)
        judging = Judging(provider, model, self.driver.declarations, dialect, trusts_client=True)
        for conversation in conversations:
            withheld = Withholding(each.pair.front for each in conversation.exchanges)
            for each in grading.graded(client, conversation, judging, self.set_aside):
                played.append((each if self.keep_text else withheld.of(each)).masked(self.driver.mask))
        return played

    def _unfair(self, client: Client, provider: Format, control: list[Outcome]) -> Iterator[Played]:
        dialect = self.selection.dialect
        for outcome in control:
            case = grading.case_id(client, outcome.task.name)
            self.cases[case] = results.CaseInfo(outcome.task.name, "core", outcome.task.why)
            if outcome.failure:
                message = (
                    f"It fails without a gateway too, so the fault is not the gateway's: {outcome.account}"
                )
                exchange: tuple[str, str, results.Phase] = client.file.format, provider, "task"
                yield unplayed(
                    case, exchange, "harness-error", message, Detail(), dialect.name if dialect else None
                )

    def _model(self, client: Client, provider: Format) -> str:
        if named := self.selection.models.get(provider):
            return named
        if host := served(self.selection.dialect, provider):
            return host.endpoints[provider].default_model
        return client.file.model if provider == client.file.format else FORMATS[provider].default_model

    def finish(self, adapter: str) -> results.Run:
        selection, made = self.selection, provenance_of(self.driver.identity, adapter)
        made.clients = self.clients
        made.arguments = [f"--model={format}={model}" for format, model in selection.models.items()]
        made.whole = not selection.is_narrowed
        if dialect := selection.dialect:
            made.arguments.append(f"--dialect={dialect.spec}")
            made.dialect, made.dialect_title = dialect.name, dialect.title
        run = results.Run(
            adapter=self.driver.identity.name,
            provenance=made,
            pairs=[],
            results=[played.result for played in self.played if played.result],
            cases=self.cases,
            rules={r.id: results.RuleInfo(r.summary, r.evidence) for r in (dialect.rules if dialect else ())},
            set_aside=dict(self.set_aside),
            payloads={key: text for played in self.played for key, text in played.payloads.items()},
        )
        return settle(run, selection.pairs)
