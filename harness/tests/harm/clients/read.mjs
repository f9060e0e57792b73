// What the TypeScript SDKs and the Vercel AI SDK make of each reply in the JSON list on stdin.
// A `fetch` of our own plays the reply, so nothing is sent anywhere.
import { json } from "node:stream/consumers";
import { runInNewContext } from "node:vm";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { APICallError, generateText, jsonSchema, streamText } from "ai";
import OpenAI from "openai";

let playing;
globalThis.fetch = async () => {
  const type = playing.phase === "stream" ? "text/event-stream" : "application/json";
  return new Response(playing.body, { status: playing.status, headers: { "content-type": type } });
};
globalThis.AI_SDK_LOG_WARNINGS = false;
console.warn = console.error = console.log = () => {};
// A helper that fails also rejects promises that nobody awaits.
process.on("unhandledRejection", () => {});

const options = { apiKey: "key", baseURL: "http://127.0.0.1:1", maxRetries: 0 };
const openai = new OpenAI(options);
const anthropic = new Anthropic(options);
const httpOptions = { baseUrl: options.baseURL };
const google = new GoogleGenAI({ apiKey: "key", httpOptions });
const messages = [{ role: "user", content: "Weather?" }];
const ofType = (list, type) => list.filter((each) => each.type === type);
// Each turn of a Gemini chat begins by reading its history, which never returns if a role is unknown.
const unlessItHangs = (call) => runInNewContext("call()", { call }, { timeout: 2000 });

const official = {
  async chat(stream) {
    const api = openai.chat.completions;
    const request = { model: "m", messages };
    const { choices, usage } = await (stream ? api.stream(request).finalChatCompletion() : api.create(request));
    const { message, finish_reason } = choices[0];
    return {
      text: message.content,
      calls: (message.tool_calls ?? []).map((c) => [c.id, c.function.name, JSON.parse(c.function.arguments)]),
      stop: finish_reason,
      usage: [usage?.prompt_tokens, usage?.completion_tokens, usage?.total_tokens],
    };
  },
  async responses(stream) {
    const request = { model: "m", input: messages };
    const reply = await (stream ? openai.responses.stream(request).finalResponse() : openai.responses.create(request));
    return {
      text: reply.output_text,
      calls: ofType(reply.output, "function_call").map((c) => [c.call_id, c.name, JSON.parse(c.arguments)]),
      stop: reply.status,
      usage: [reply.usage?.input_tokens, reply.usage?.output_tokens, reply.usage?.total_tokens],
    };
  },
  async messages(stream) {
    const request = { model: "m", max_tokens: 9, messages };
    const api = anthropic.messages;
    const reply = await (stream ? api.stream(request).finalMessage() : api.create(request));
    return {
      text: ofType(reply.content, "text").map((block) => block.text).join(""),
      calls: ofType(reply.content, "tool_use").map((block) => [block.id, block.name, block.input]),
      stop: reply.stop_reason,
      reasoning: ofType(reply.content, "thinking").map((block) => [block.thinking, block.signature]),
      usage: [reply.usage?.input_tokens, reply.usage?.output_tokens],
    };
  },
  async gemini(stream) {
    const chat = google.chats.create({ model: "m" });
    const request = { message: "Weather?" };
    const chunks = [];
    for await (const chunk of stream ? await chat.sendMessageStream(request) : [await chat.sendMessage(request)]) {
      chunks.push(chunk);
    }
    const usage = chunks.at(-1)?.usageMetadata;
    return {
      text: chunks.map((chunk) => chunk.text ?? "").join(""),
      calls: chunks.flatMap((chunk) => chunk.functionCalls ?? []).map((c) => [c.id, c.name, c.args]),
      stop: chunks.map((chunk) => chunk.candidates?.[0]?.finishReason).filter(Boolean),
      history: [...new Set(unlessItHangs(() => chat.getHistory(true)).map((content) => content.role))],
      usage: [usage?.promptTokenCount, usage?.totalTokenCount],
    };
  },
  async interactions(stream) {
    const reply = await google.interactions.create({ model: "m", input: "Weather?", stream }, { maxRetries: 0 });
    const ending = ({ status, usage }) => ({ stop: status, usage: [usage?.total_input_tokens, usage?.total_tokens] });
    if (!stream) {
      const calls = ofType(reply.steps, "function_call").map((step) => [step.id, step.name, step.arguments]);
      return { text: reply.output_text, calls, ...ending(reply) };
    }
    // The SDK has no accumulator, so this is the loop that its users write.
    const read = { text: "" };
    const calls = new Map();
    for await (const { event_type: type, index, step, delta, interaction, error } of reply) {
      if (type === "step.start" && step.type === "function_call") calls.set(index, [step.id, step.name, ""]);
      if (type === "step.delta" && delta.type === "text") read.text += delta.text;
      if (type === "step.delta" && delta.type === "arguments_delta") calls.get(index)[2] += delta.arguments;
      if (type === "interaction.completed") Object.assign(read, ending(interaction));
      if (type === "error") return { error: JSON.stringify(error) };
    }
    return { ...read, calls: [...calls.values()].map(([id, name, text]) => [id, name, JSON.parse(text)]) };
  },
};

const models = {
  chat: createOpenAI(options).chat("m"),
  responses: createOpenAI(options).responses("m"),
  messages: createAnthropic(options)("m"),
  gemini: createGoogleGenerativeAI(options)("m"),
  interactions: createGoogleGenerativeAI(options).interactions("m"),
};
const tools = { weather: { inputSchema: jsonSchema({ type: "object" }) } };

async function vercel(stream) {
  const errors = [];
  const request = { model: models[playing.format], messages, tools, maxRetries: 0, maxOutputTokens: 9 };
  const result = stream ? streamText({ ...request, onError: ({ error }) => errors.push(error) }) : await generateText(request);
  if (stream) await result.consumeStream({ onError: (error) => errors.push(error) });
  if (errors.length) throw errors[0];
  const usage = await result.usage;
  return {
    text: await result.text,
    calls: (await result.toolCalls).map((call) => [call.toolCallId, call.toolName, call.input]),
    stop: await result.finishReason,
    reasoning: await result.reasoningText,
    usage: [usage.inputTokens, usage.outputTokens, usage.inputTokenDetails, usage.outputTokenDetails],
  };
}

// `error` is the provider's failure as the client reports it, and `raised` is any other exception.
async function outcome(read) {
  try {
    return await read(playing.phase === "stream");
  } catch (error) {
    const isPlain = typeof error === "object" && !(error instanceof Error);
    const isReported =
      isPlain ||
      error instanceof OpenAI.APIError ||
      error instanceof Anthropic.APIError ||
      /ProviderError|ApiError/.test(error.name) ||
      (error.status ?? error.statusCode) >= 400 ||
      (APICallError.isInstance(error) && !error.cause);
    const text = isPlain ? JSON.stringify(error) : `${error.name ?? ""}: ${error.message ?? error} ${error.responseBody ?? ""}`;
    return { [isReported ? "error" : "raised"]: text };
  }
}

const readings = [];
for (playing of await json(process.stdin)) {
  readings.push({ TypeScript: await outcome(official[playing.format]), Vercel: await outcome(vercel) });
}
process.stdout.write(JSON.stringify(readings));
