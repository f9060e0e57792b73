"""A gateway that forwards each request as its JSON argument says: to `path`, with `headers`, or not at all."""

import http.client
import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

PORT, PROVIDER, SETTINGS = sys.argv[1], sys.argv[2], json.loads(bytes.fromhex(sys.argv[3]))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        status, said = SETTINGS.get("status"), b"no"
        if status is None:
            upstream = http.client.HTTPConnection(urlsplit(PROVIDER).netloc)
            upstream.request(
                SETTINGS.get("method", "POST"),
                SETTINGS.get("path", self.path),
                SETTINGS.get("body", body),
                SETTINGS.get("headers", {}),
            )
            answer = upstream.getresponse()
            status, said = answer.status, answer.read()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(said)

    def log_request(self, code):
        print(f"answered {code} to {self.headers['authorization']}", flush=True)


server = HTTPServer(("127.0.0.1", int(PORT)), Handler)
print(*(f"start-up line {number}" for number in range(20)), sep="\n", flush=True)
server.serve_forever()
