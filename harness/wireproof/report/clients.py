"""How real clients fared through a gateway: by client and provider, and task by task."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wireproof.report.bugs import bugs_in
from wireproof.report.figures import grouped
from wireproof.report.summary import adapter_title
from wireproof.report.text import markdown_table, markdown_text
from wireproof.results import Bug, ClientInfo, Result, Run

Standing = Literal["fails", "works with losses", "not judged", "works"]

# Worst first.
STANDINGS: dict[Standing, str] = {
    "fails": "A task's effect is missing.",
    "works with losses": "Every effect is there, and an exchange loses or changes something without notice.",
    "not judged": "A task fails without a gateway too, or the harness failed.",
    "works": "Every effect is there, and every exchange holds.",
}


class TaskRun(NamedTuple):
    """One task of one client, on one provider format."""

    name: str
    case: str
    standing: Standing
    reason: str | None  # why it fails
    bugs: list[Bug]  # what makes it fail, or else its losses, worst first


class ClientRun(NamedTuple):
    client: ClientInfo
    provider: str
    tasks: list[TaskRun]

    @property
    def standing(self) -> Standing:
        return min((task.standing for task in self.tasks), key=list(STANDINGS).index)

    @property
    def failed(self) -> list[TaskRun]:
        return [task for task in self.tasks if task.standing == "fails"]

    @property
    def bugs(self) -> list[Bug]:
        """Those that decide its standing."""
        deciding = (task for task in self.tasks if task.standing == self.standing)
        return list({bug.id: bug for task in deciding for bug in task.bugs}.values())


def client_runs(run: Run) -> list[ClientRun]:
    found = []
    for client in run.provenance.clients:
        own = [result for result in run.results if run.client_of(result) is client]
        by_provider = grouped(own, lambda result: result.provider)
        for provider in (name for name in run.formats if name in by_provider):
            by_case = grouped(by_provider[provider], lambda result: result.case)
            found.append(ClientRun(client, provider, [_task(run, *each) for each in by_case.items()]))
    return found


def _task(run: Run, case: str, results: Sequence[Result]) -> TaskRun:
    name = case.rpartition("/")[2]
    if effect := next((result for result in results if result.phase == "task" and result.fails), None):
        return TaskRun(name, case, "fails", effect.reason, bugs_in(run, [effect]))
    if any(result.verdict == "harness-error" for result in results):
        return TaskRun(name, case, "not judged", None, [])
    losses = [bug for bug in bugs_in(run, results) if bug.harm != "cosmetic"]
    return TaskRun(name, case, "works with losses" if losses else "works", None, losses)


def clients_table(runs: Sequence[Run]) -> list[str]:
    """In Markdown, with its legend: a row for each client and gateway."""
    formats = list(dict.fromkeys(name for run in runs for name in run.formats))
    rows = []
    for run in runs:
        for client, own in grouped(client_runs(run), lambda each: each.client).items():
            cells = {each.provider: _cell(each) for each in own}
            names = map(markdown_text, (f"{client.title} {client.version}", adapter_title(run)))
            rows.append([*names, *(cells.get(format, "-") for format in formats)])
    legend = "\n".join(f"- **{standing}**: {meaning}" for standing, meaning in STANDINGS.items())
    return [markdown_table(["Client", "Gateway", *formats], sorted(rows)), legend]


def _cell(each: ClientRun) -> str:
    return f"fails {len(each.failed)} of {len(each.tasks)}" if each.failed else each.standing
