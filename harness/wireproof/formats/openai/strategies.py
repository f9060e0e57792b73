"""What requests of Chat Completions and of Responses share."""

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import values
from wireproof.formats.base.strategies.conversations import named
from wireproof.formats.base.strategies.json_schemas import object_schema
from wireproof.formats.base.strategies.values import one_of, present, some_of

PLAIN_MODEL, REASONING_MODEL = "gpt-4.1", "gpt-5"
JSON_INSTRUCTION = {"role": "system", "content": "Answer in JSON."}  # JSON mode is refused without the word

efforts = st.sampled_from(("low", "minimal", "medium", "high"))
details = st.sampled_from(("auto", "low", "high"))


def function(draw: DrawFn, name: str) -> Json:
    strict = one_of(draw, False, None, True)
    return named(draw, name) | present(
        parameters=object_schema(draw, "strict" if strict else "free"), strict=strict
    )


def output_schema(draw: DrawFn) -> Json:
    strict = one_of(draw, True, False, None)
    return present(name="answer", schema=object_schema(draw, "strict" if strict else "free"), strict=strict)


def instruction(draw: DrawFn, part_type: str) -> Json:
    texts = draw(st.lists(values.texts, min_size=1, max_size=2))
    content = texts[0] if len(texts) == 1 else [{"type": part_type, "text": text} for text in texts]
    return {"role": one_of(draw, "system", "developer"), "content": content}


def settings(draw: DrawFn, model: str) -> Json:
    sampling = {"temperature": values.temperatures, "top_p": values.fractions}
    hints = {"store": values.booleans, "metadata": values.metadata, "prompt_cache_key": st.just("k1")}
    drawn = (some_of(draw, sampling) if model == PLAIN_MODEL else {}) | (
        some_of(draw, hints) if draw(values.sometimes) else {}
    )
    return drawn | {"store": True} if "metadata" in drawn else drawn  # Chat takes no labels otherwise
