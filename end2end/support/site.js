// The real binary on loopback, with a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BINARY =
  process.env.KALAH_BINARY ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/kalah");

export class Site {
  url = "http://127.0.0.1:0";
  #folder = mkdtempSync(join(tmpdir(), "kalah-"));
  #binary = BINARY;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  #flags;

  /** @param {string[]} [flags] for `kalah serve` */
  constructor(flags = []) {
    this.#flags = flags;
  }

  /** Starts the server, on the same port if it has run before. */
  async start() {
    const args = ["serve", "--listen", new URL(this.url).host, "--database", join(this.#folder, "kalah.db")];
    const server = spawn(this.#binary, [...args, ...this.#flags], { stdio: ["ignore", "pipe", "pipe"] });
    this.#process = server;
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    for await (const line of createInterface(server.stdout)) {
      this.url = line.replace("listening on ", "");
      return this;
    }
    throw new Error(`the server did not start: ${log}`);
  }

  async kill() {
    const server = this.#process;
    this.#process = undefined;
    if (server?.kill("SIGKILL")) await once(server, "exit");
  }

  /**
   * Replaces the server with another release: the same program under a new build id, which
   * moves every asset and makes a new service worker just as a rebuild would.
   * @returns {Promise<string>} the new id
   */
  async upgrade() {
    const page = await (await fetch(this.url)).text();
    const old = page.match(/\/pkg\/(\w+)\//)?.[1] ?? "";
    const next = [...old].toReversed().join("");
    const program = readFileSync(this.#binary, "latin1").replaceAll(old, next);
    await this.kill();
    this.#binary = join(this.#folder, next);
    writeFileSync(this.#binary, program, { encoding: "latin1", mode: 0o755 });
    await this.start();
    return next;
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
