"""A Chat client that starts at once. It notes its surroundings in the file that its second argument names."""

import http.client
import json
import os
import subprocess
import sys
import time
from pathlib import Path

QUIRK, NOTES, PROMPT = sys.argv[1:]
OWN_WORDS = "Our secret recipe calls for nine ripe quinces and a pinch of mace."
TOOL = {"name": "cat", "description": OWN_WORDS, "parameters": {"type": "object", "properties": {"file": {}}}}

sleeper = subprocess.Popen(["sleep", "300"], start_new_session=True) if QUIRK == "hangs" else None
notes = {"env": dict(os.environ), "cwd": str(Path.cwd()), "pids": [os.getpid(), sleeper and sleeper.pid]}
Path(NOTES).write_text(json.dumps(notes))
if QUIRK == "hangs":
    time.sleep(300)
turns = [{"role": "system", "content": OWN_WORDS}, {"role": "user", "content": PROMPT}]
while True:
    request = {"model": "mine", "messages": turns, "tools": [{"type": "function", "function": TOOL}]}
    connection = http.client.HTTPConnection(os.environ["URL"].removeprefix("http://"))
    connection.request("POST", "/v1/chat/completions", json.dumps(request), {"authorization": "Bearer a"})
    reply = connection.getresponse()
    if reply.status != 200:
        sys.exit(reply.read().decode())
    turns.append(message := json.load(reply)["choices"][0]["message"])
    if not message.get("tool_calls"):
        break
    for call in message["tool_calls"]:
        text = Path(json.loads(call["function"]["arguments"])["file"]).read_text()
        turns.append({"role": "tool", "tool_call_id": call["id"], "content": text})
sys.stdout.buffer.write(message["content"].encode())
