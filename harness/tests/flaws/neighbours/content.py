"""Mistakes with the texts and media of a request."""

import unicodedata

from ..editing import drop, having, lists, objects, remove, remove_type, rewrite, strings, swap, turns
from ..flaw import after, before


@after("request", "*:*", "content/long-text", "changed.text")
def caps_a_long_text(request):
    return strings(request, lambda text: text[:32_768])


@after("request", "*:*", "content/code-and-white-space", "changed.text.spacing")
def trims_every_text(request):
    return strings(request, str.strip)


@after("request", "*:*", "content/code-and-white-space", "changed.text")
def expands_tabs(request):
    return swap(request, "\t", "    ")


@after("request", "*:*", "content/code-and-white-space", "changed.text")
def normalises_line_ends(request):
    return swap(request, "\r\n", "\n")


@after("request", "*:*", "content/unicode", "changed.text")
def normalises_unicode(request):
    return strings(request, lambda text: unicodedata.normalize("NFKC", text))


@after("request", "*:*", "content/unicode", "changed.text")
def keeps_only_the_basic_plane(request):
    return strings(request, lambda text: "".join(letter for letter in text if ord(letter) < 0x10000))


@after("request", "*:*", "content/control-characters", "changed.text")
def ends_a_text_at_a_null(request):
    return strings(request, lambda text: text.partition("\0")[0])


@after("request", "*:*", "content/multi-turn", "changed.text.order")
def reverses_the_history(request):
    turns(request).reverse()


@after("request", "*:*", "content/multi-turn", "lost.text")
def sends_only_the_last_turn(request):
    del turns(request)[:-1]


@after("request", "*:*", "content/multi-turn", "invented.text changed.text")
def sends_the_last_turn_twice(request):
    turns(request).append(turns(request)[-1])


@before("request", "*:*", "content/multi-turn", "changed.text.role")
def lets_the_user_say_everything(request):
    rewrite(request, "role", "user")
    return swap(request, "model_output", "user_input")


@before("request", "*:*", "content/text-parts", "lost.text")
def reads_only_the_first_part(request):
    rewrite(request, "content parts", lambda parts: parts[:1] if isinstance(parts, list) else parts)


@before("request", "*:*", "content/text-parts", "changed.text.order")
def reverses_the_parts(request):
    rewrite(request, "content parts", lambda parts: parts[::-1] if isinstance(parts, list) else parts)


@before("request", "*:*", "content/same-role-twice", "lost.text")
def keeps_one_of_two_neighbouring_turns(request):
    del turns(request)[0]


@after("request", "*:*", "content/single-turn", "invented.instruction")
def adds_its_own_system_prompt(request, target):
    prompt = "You are a helpful assistant."
    field = {"responses": "instructions", "messages": "system", "interactions": "system_instruction"}
    if target == "chat":
        request["messages"].insert(0, {"role": "system", "content": prompt})
    elif target == "gemini":
        request["systemInstruction"] = {"parts": [{"text": prompt}]}
    else:
        request[field[target]] = prompt


@before("request", "*:*", "instructions/several-leading", "lost.instruction")
def drops_the_second_instruction(request):
    instructions = objects(request, role="system") + objects(request, role="developer")
    remove(request, lambda turn: turn in instructions[1:2])
    rewrite(request, "system", lambda blocks: blocks[:1])
    rewrite(request, "systemInstruction", lambda content: {"parts": content["parts"][:1]})


@before("request", "chat:* responses:*", "instructions/several-leading", "changed.instruction.order")
def swaps_two_instructions(request):
    turns(request)[:2] = turns(request)[1::-1]


@before("request", "chat:*", "instructions/system-prompt", "changed.instruction.role")
def lets_the_user_say_the_system_prompt(request):
    return swap(request, "system", "user")


@before("request", "*:*", "instructions/after-tool-result", "lost.instruction")
def drops_an_instruction_after_a_result(request):
    turns(request)[1:] = [
        turn for turn in turns(request)[1:] if turn.get("role") not in ("system", "developer")
    ]


@after("request", "*:*", "media/image-jpeg", "changed.media.type changed.media messages.image-type")
def calls_every_image_png(request):
    return swap(request, "image/jpeg", "image/png")


@after("request", "*:*", "media/image-inline", "changed.media")
def cuts_the_end_off_an_image(request):
    return strings(request, lambda text: text[:-8] if "iVBOR" in text else text)


@after("request", "*:*", "media/image-url", "changed.media")
def drops_the_query_of_a_url(request):
    return strings(request, lambda text: text.partition("?")[0] if text.startswith("https:") else text)


@before("request", "*:*", "media/images-between-texts", "changed.media.order changed.text.order")
def puts_images_after_the_text(request):
    for parts in lists(turns(request))[1:]:
        parts.sort(key=lambda part: "text" not in part)


@before("request", "*:*", "media/images-between-texts", "lost.media")
def keeps_only_the_first_image(request):
    parts = turns(request)[0].get("content") or turns(request)[0]["parts"]
    parts.remove([part for part in parts if "text" not in part][-1])


@after("request", "*:chat *:responses", "media/image-detail", "lost.media.detail changed.media.detail")
def leaves_the_detail_to_the_provider(request):
    rewrite(request, "detail", "auto")


@after("request", "*:*", "media/audio-mp3", "changed.media.type changed.media messages.image-type")
def calls_all_audio_wav(request):
    rewrite(request, "format", "wav")
    rewrite(request, "mimeType mime_type", "audio/wav")


@before("request", "*:*", "media/video", "lost.media")
def drops_video(request):
    remove_type(request, "video")
    remove(request, lambda part: "inlineData" in part or "fileData" in part)


@before("request", "*:*", "media/images-in-parallel-results", "changed.media.pairing changed.media.order")
def swaps_the_images_of_two_results(request):
    first, second = objects(request, type="image") or objects(request, type="input_image")
    for name in list(first):
        first[name], second[name] = second[name], first[name]


@before("request", "*:*", "content/participant-names", "lost.participant")
def drops_the_names_of_participants(request):
    drop(request, "name")


@after(
    "request",
    "messages:messages",
    "state/cache-marker-between-blocks",
    "lost.cache.marker changed.cache.marker",
)
def moves_a_cache_marker_to_the_end(request):
    marker = having(request, "cache_control")[0].pop("cache_control")
    objects(request, type="text")[-1]["cache_control"] = marker


@after("request", "*:messages", "state/no-cache-markers", "invented.cache.marker")
def caches_without_being_asked(request):
    request["cache_control"] = {"type": "ephemeral"}
