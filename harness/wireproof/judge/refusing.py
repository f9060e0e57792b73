"""What a pair cannot carry, whatever the adapter, and so whether a refusal was fair."""

from collections.abc import Collection

from msgspec.structs import replace

from wireproof.core.facts import KINDS, Fact
from wireproof.core.findings import Finding, Rule
from wireproof.core.payload import Payload
from wireproof.formats.dialects import Dialect, meanings
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import check_format
from wireproof.judge.align.outcome import ended
from wireproof.judge.capability import can_express
from wireproof.judge.diff import Diff, Difference, Route
from wireproof.judge.features import refused_features
from wireproof.judge.support.carrying import is_carried
from wireproof.judge.verdicts import Judgement
from wireproof.judge.weighing import level_in, level_of, weight_of

NEEDLESS_REFUSAL = Rule(
    "refused.needlessly",
    "must",
    "The adapter converts what the target can say in full.",
    "Every content and control fact of the payload has a witness in the target format.",
)


def unsayable(
    payload: object,
    *,
    source: str,
    target: str,
    phase: str,
    model: str | None = None,
    api_version: str | None = None,
    about: Collection[str] = (),
    dialect: Dialect | None = None,
) -> list[Fact]:
    """The facts that decide a verdict and that the target is not known to take, even adapted."""
    said = read(payload, format=source, phase=phase)
    route = Route.of(source, target, phase, model, api_version, dialect)
    diff = Diff(route, said, Reading(check_format(target), {}, []), is_refusal=True)
    deciding = (fact for fact in said.facts if level_of(weight_of(route, fact), fact, about) == "must")
    return [fact for fact in deciding if _must_be_lost(diff, Difference("lost", fact), about)]


def _must_be_lost(diff: Diff, lost: Difference, about: Collection[str]) -> bool:
    return (
        not can_express(diff, lost)
        and level_in(diff, lost, about) == "must"
        and not is_carried(diff, lost.fact)
    )


def judge_refusal(
    payload: object,
    *,
    source: str,
    target: str,
    phase: str,
    model: str | None = None,
    api_version: str | None = None,
    about: Collection[str] = (),
    reason: str = "",
    dialect: Dialect | None = None,
) -> Judgement:
    """A refusal holds only where content or control cannot be said. `reason` is the adapter's."""
    payload = Payload.of(payload)
    reasons = unsayable(
        payload,
        source=source,
        target=target,
        phase=phase,
        model=model,
        api_version=api_version,
        about=about,
        dialect=dialect,
    )
    said = read(payload, format=source, phase=phase)
    said = meanings.as_meant(dialect, said, phase) if dialect and phase != "request" else said
    if not reasons and not _invites_refusal(said, Route.of(source, target, phase, dialect=dialect)):
        return Judgement(
            "avoidable",
            [
                replace(
                    NEEDLESS_REFUSAL.at((), reason or "the adapter refused it"),
                    side="source",
                    verdict="avoidable",
                )
            ],
        )
    findings = [
        Finding(
            rule=f"lost.{fact.kind}",
            level="must",
            path=said.locate(fact.path),
            message=f"{KINDS[fact.kind].noun}: {target} has no known way to say it, and the adapter refused",
            side="source",
            declared=True,
            verdict="declared",
        )
        for fact in reasons
    ]
    features = refused_features(said, reasons, reason, is_request=phase == "request")
    return Judgement("declared", findings, features=features)


def _invites_refusal(said: Reading, route: Route) -> bool:
    """A library signals a broken reply by raising. And only OpenAI takes instructions alone."""
    if not route.is_request:
        return route.phase != "error" and (said.cut or ended(said, "failed"))
    is_mute = all(fact.role in (None, "system") for fact in said.facts)
    is_instructed = any(str(fact.value).strip() for fact in said.of("instruction"))
    return is_mute and route.cross_format and not (is_instructed and route.target.takes_instructions_alone)
