"""A Chat-to-Chat gateway with the quirks that its arguments name. A prompt can name one for its own request."""

import http.client
import json
import os
import sys
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

PORT, PROVIDER, *QUIRKS = sys.argv[1:]
cooling, served = False, count()
if "mortal" in QUIRKS and Path("dead").exists():
    sys.exit("the lock file is stale")


def call(method, path, body=None, headers=None):
    connection = http.client.HTTPConnection(urlsplit(PROVIDER).netloc)
    connection.request(method, path, body, headers or {})
    return connection.getresponse()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        global cooling
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        prompt, alias = request["messages"][0]["content"], request["model"]
        quirks = [*QUIRKS, prompt]
        if "mortal" in quirks and next(served) == 30:
            Path("dead").touch()
            os._exit(4)
        if "leaky" in quirks and "temperature" in request:
            secrets = (
                f"{self.headers} {os.environ['UPSTREAM']} {b64encode(self.headers['authorization'].encode())}"
            )
            print(secrets, file=sys.stderr, flush=True)
            return self.answer(500, json.dumps({"error": {"message": secrets}}).encode())
        if "exit-once" in quirks and not Path("died").exists():
            Path("died").touch()
            os._exit(5)
        if "stumble" in quirks and "seed" in request and not Path("stumbled").exists():
            Path("stumbled").touch()
            return self.answer(500, b'{"error": {"message": "the toy stumbles"}}')
        if "exit" in quirks:
            print("the toy gives up", file=sys.stderr, flush=True)
            os._exit(3)
        if "hang" in quirks:
            threading.Event().wait()
        for quirk, status in (("refuse", 422), ("fail", 500), ("locked", 401), ("cached", 200)):
            if quirk in quirks:
                return self.answer(status, b'{"error": {"message": "the toy says no"}}')
        if cooling:
            return self.answer(429, b"cooling down")
        if "environment" in quirks:
            request["messages"][0]["content"] = json.dumps({"pid": os.getpid(), **os.environ})
        if "fetch" in quirks:
            url = urlsplit(prompt[0]["image_url"]["url"])
            request["user"] = f"{url.hostname} {call('GET', url.path).read()[1:4].decode()}"
        if "one-result" in quirks and request["messages"][-1]["role"] == "tool":
            request["messages"].pop()
        if "quotes" in quirks and len(request["messages"]) > 2:
            return self.answer(500, json.dumps({"error": {"message": f"cannot parse {prompt}"}}).encode())
        for tool in request.get("tools", []) if "terse" in quirks else ():
            del tool["function"]["description"]
        request["model"] = alias if "alias" in quirks else alias.removeprefix("chat/")
        if "unary" in quirks or "streams" in quirks:
            request["stream"] = "streams" in quirks
            request.pop("stream_options", None)
        if "moderates" in quirks:
            verdict = [{"type": "function", "function": {"name": "moderate"}}]
            self.ask(request | {"tools": verdict}).read()
        if "searches" in quirks:
            request["tools"] = [{"type": "function", "function": {"name": "search"}}]
        answer = self.ask(request)
        if "searches" in quirks:
            called = json.load(answer)["choices"][0]["message"]
            found = {"role": "tool", "tool_call_id": called["tool_calls"][0]["id"], "content": "Nothing."}
            answer = self.ask(request | {"messages": [*request["messages"], called, found]})
        if answer.status == 400 and "repair" in quirks:
            answer = self.ask(request | {"temperature": 2})
        if answer.status == 429 and "retry" in quirks:
            answer = self.ask(request)
        cooling = answer.status == 401 and "cool" in quirks
        self.answer(answer.status, b"")
        for line in [answer.read()] if "buffer" in quirks else answer:
            self.wfile.write(line.replace(b'"gpt-4.1"', json.dumps(alias).encode()))
        return None

    def ask(self, request):
        path = "/chat/completions" if "no-v1" in QUIRKS else "/v1/chat/completions"
        path = "/v1/responses" if "responses" in QUIRKS else path
        return call(
            "POST", path, json.dumps(request), {} if "keyless" in QUIRKS else {"authorization": "Bearer k"}
        )

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("x-dropped", "seed, top_k")
        self.end_headers()
        self.wfile.write(body)


server = ThreadingHTTPServer(("127.0.0.1", int(PORT)), Handler)
print("listening", flush=True)
server.serve_forever()
