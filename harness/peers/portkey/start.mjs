// Portkey has no option for its address, and would listen on all of them.
import { Server } from "node:net";

const listen = Server.prototype.listen;
Server.prototype.listen = function (port, ...rest) {
  return listen.call(this, port, "127.0.0.1", ...rest.filter((argument) => typeof argument === "function"));
};

await import("./node_modules/@portkey-ai/gateway/build/start-server.js");
