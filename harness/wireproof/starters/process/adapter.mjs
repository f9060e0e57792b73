// An adapter for wireproof. As it stands it passes Chat through; put your converter's calls in its place.
// Only answers may go to stdout: log with console.error.
import { createInterface } from "node:readline";

// An answer may also have `diagnostics: [{ path, message }]`, or be `{ refusal: "why" }`.
const handlers = {
  hello: () => ({ protocol: 1, name: "my-adapter", pairs: ["chat:chat"] }),
  // `state` is any JSON. It comes back with the request's reply.
  request: ({ body, model }) => ({ body, state: { model } }),
  response: ({ body }) => ({ body }),
  error: ({ body, status, headers }) => ({ body, status, headers }),
  // Later calls name a stream by this call's `id`, in `stream`. Its pieces are cut anywhere.
  stream_open: () => ({}),
  stream_feed: ({ base64 }) => ({ base64 }),
  stream_finish: () => ({}),
};

async function answer(call) {
  try {
    return call.op in handlers ? await handlers[call.op](call) : { unsupported: true };
  } catch (error) {
    console.error(error);
    return { crash: String(error) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const call = JSON.parse(line);
  console.log(JSON.stringify({ id: call.id, ...(await answer(call)) }));
}
