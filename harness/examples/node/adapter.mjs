// A small process adapter: plain text chats from a Chat client to a Messages provider, without streams.
// It declares the settings that it drops, and refuses what is not text. wireproof finds what it still gets wrong.
import { createInterface } from "node:readline";

const FINISH_REASONS = { end_turn: "stop", stop_sequence: "stop", max_tokens: "length", refusal: "content_filter" };
const isInstruction = ({ role }) => role === "system" || role === "developer";

function request(call) {
  const { model, messages, max_tokens, max_completion_tokens, ...rest } = JSON.parse(call.body);
  if (call.stream || rest.tools) return { unsupported: true };
  if (messages.some((message) => typeof message.content !== "string" || message.role === "tool")) {
    return { refusal: "only plain text is converted" };
  }
  const system = messages.filter(isInstruction).map(({ content }) => ({ type: "text", text: content }));
  const body = {
    model,
    max_tokens: max_completion_tokens ?? max_tokens ?? 4096,
    system: system.length ? system : undefined,
    messages: messages.filter((message) => !isInstruction(message)).map(({ role, content }) => ({ role, content })),
  };
  return { body, diagnostics: Object.keys(rest).map((name) => ({ path: `$.${name}`, message: "dropped" })) };
}

function response(call) {
  const { id, model, content, stop_reason, usage } = JSON.parse(call.body);
  const text = content.map((block) => block.text ?? "").join("");
  const message = { role: "assistant", content: text, refusal: null };
  const body = {
    id,
    object: "chat.completion",
    created: Math.floor(Date.now() / 1000),
    model,
    choices: [{ index: 0, message, logprobs: null, finish_reason: FINISH_REASONS[stop_reason] ?? "stop" }],
    usage: {
      prompt_tokens: usage.input_tokens,
      completion_tokens: usage.output_tokens,
      total_tokens: usage.input_tokens + usage.output_tokens,
    },
  };
  return { body };
}

const hello = () => ({ protocol: 1, name: "node-example", pairs: ["chat:messages"] });
const handlers = { hello, request, response };

for await (const line of createInterface({ input: process.stdin })) {
  const call = JSON.parse(line);
  const answer = handlers[call.op]?.(call) ?? { unsupported: true };
  console.log(JSON.stringify({ id: call.id, ...answer }));
}
