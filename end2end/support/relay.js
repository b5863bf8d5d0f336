// A loopback relay that can go silent the way a sleeping phone's connections do: nothing closes.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  url = "";
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #server = createServer((near) => this.#accept(near));
  #port = 0;
  #silent = false;

  /** @param {string} target */
  async start(target) {
    this.#port = Number(new URL(target).port);
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}`;
    return this;
  }

  /** @param {import("node:net").Socket} near */
  #accept(near) {
    const far = connect(this.#port, "127.0.0.1");
    for (const socket of [near, far]) this.#sockets.add(socket.on("error", () => {}));
    if (!this.#silent) near.pipe(far).pipe(near);
  }

  /** Every open connection stays open and never carries another byte. So do new ones, until `wake`. */
  silence() {
    this.#silent = true;
    for (const socket of this.#sockets) socket.unpipe();
  }

  wake() {
    this.#silent = false;
  }

  stop() {
    for (const socket of this.#sockets) socket.destroy();
    this.#server.close();
  }
}
