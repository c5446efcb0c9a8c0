// The package's entry in Node. Node 20 keeps its WebSocket behind a flag, but a thread can be given flags of its own.

import { Worker } from "node:worker_threads";
import { Client as PortableClient } from "./index.js";

export * from "./index.js";

const SOCKET_THREAD = `
const { parentPort, workerData } = require("node:worker_threads");
const socket = new WebSocket(workerData);
for (const type of ["open", "message", "error", "close"])
  socket.addEventListener(type, ({ data, code }) => parentPort.postMessage({ type, data, code }));
parentPort.on("message", (data) => socket.send(data));
`;

/** Node's own WebSocket, run in a thread. It has only what a live connection uses. */
class ThreadedSocket {
  #thread;

  constructor(url) {
    const execArgv = ["--experimental-websocket", "--no-warnings"];
    this.#thread = new Worker(SOCKET_THREAD, { eval: true, workerData: url, execArgv });
    this.#thread.on("message", (event) => this[`on${event.type}`]?.(event));
    this.#thread.on("error", (error) => this.onerror?.(error));
  }

  send(data) {
    this.#thread.postMessage(data);
  }

  close() {
    this.#thread.terminate();
  }
}

export class Client extends PortableClient {
  constructor(url, { WebSocket = globalThis.WebSocket ?? ThreadedSocket, ...options } = {}) {
    super(url, { ...options, WebSocket });
  }
}
