// Kalah as a peer in a load harness that wants `open(url, onState)`: two seats at one table,
// using the same requests and sockets as the page. Needs Node.js 22 for its WebSocket.

import { Agent, request } from "node:http";

/** @typedef {{ board: number[], turn: number, ply: number, over: boolean }} State */
/** @typedef {{ position: string, table: { counter: number } }} Update */

const agent = new Agent({ keepAlive: true, timeout: 20_000 });
const ROLES = ["host", "guest"];

/**
 * @param {string} url
 * @param {{ cookie?: string }} seat
 * @param {string} [body] a form
 * @returns {Promise<{ location?: string, text: string }>}
 */
function send(url, seat, body) {
  const headers = {
    cookie: seat.cookie ?? "",
    "content-type": "application/x-www-form-urlencoded",
  };
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { agent, headers, method: body ? "POST" : "GET" }, (reply) => {
      let text = "";
      seat.cookie ??= reply.headers["set-cookie"]?.[0].split(";")[0];
      reply
        .on("data", (part) => (text += part))
        .on("end", () => resolve({ location: reply.headers.location, text }));
    });
    outgoing.on("error", reject).end(body);
  });
}

/**
 * @param {string} site
 * @param {(seat: number, state: State) => void} onState
 */
export async function open(site, onState) {
  /** @type {{ cookie?: string }[]} */
  const seats = [{}, {}];
  const { location: table = "" } = await send(`${site}/t`, seats[0], "name=Host");
  const invite = (await send(site + table, seats[0])).text.match(/\/join\/\w+/)?.[0];
  await send(site + invite, seats[1]);
  await send(site + invite, seats[1], "name=Guest");

  let counter = 0;
  let board = /** @type {number[]} */ ([]);
  // A finished position names no side, but the harness expects whoever would have been next.
  let next = 0;
  /** @type {(url: string, seat: number, heard: (update: Update) => void) => WebSocket} */
  const listen = (url, seat, heard) => {
    const options = /** @type {never} */ ({ headers: { cookie: seats[seat].cookie } });
    const socket = new WebSocket(`${url.replace("http", "ws")}${table}/live`, options);
    socket.addEventListener("message", ({ data }) =>
      data === "beat" ? socket.send(data) : data.startsWith("{") && heard(JSON.parse(data)),
    );
    return socket;
  };
  const sockets = seats.map((_, seat) =>
    listen(site, seat, (update) => {
      counter = Math.max(counter, update.table.counter);
      const heard = state(update, next);
      if (heard.ply === counter) board = heard.board;
      onState(seat, heard);
    }),
  );
  return {
    move(/** @type {number} */ seat, /** @type {number} */ pit) {
      next = (pit + board[seat * 7 + pit]) % 13 === 6 ? seat : 1 - seat;
      const command = { sow: "SN"[seat] + (pit + 1) };
      // A move that is lost or refused shows in the harness as unanswered.
      sockets[seat].send(JSON.stringify({ id: table.slice(3), seat: ROLES[seat], counter, command }));
    },
    close: () => sockets.forEach((socket) => socket.close()),
    rejoin: (/** @type {string} */ url) =>
      new Promise((resolve) => listen(url, 0, (update) => resolve(state(update, next)))),
  };
}

/**
 * @param {Update} update
 * @param {number} next
 * @returns {State}
 */
function state({ position, table }, next) {
  const over = position.endsWith("-");
  const board = position.split(/\D+/, 14).map(Number);
  return { board, turn: over ? next : "SN".indexOf(position.slice(-1)), ply: table.counter, over };
}
