// A stand-in push service on loopback, and browsers that subscribe to it. It decrypts by RFC 8291
// with Node's own ciphers, so it shares no code with the server.

import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** @typedef {import("@playwright/test").Page} Page */

export class PushService {
  origin = "";
  /** @type {{ title: string, body: string, path: string, tag: string, waiting: number }[]} */
  notices = [];
  #keys = createECDH("prime256v1");
  #publicKey = this.#keys.generateKeys();
  #auth = randomBytes(16);
  #server = createServer(async (request, response) => {
    this.notices.push(JSON.parse(this.#decrypt(await buffer(request))));
    response.writeHead(201).end();
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.origin = `http://127.0.0.1:${port}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * Has this browser subscribe here, in place of its maker's service, which is never contacted.
   * @param {import("@playwright/test").BrowserContext} context
   */
  async serve(context) {
    await context.grantPermissions(["notifications"]);
    const keys = { p256dh: this.#publicKey.toString("base64url"), auth: this.#auth.toString("base64url") };
    await context.addInitScript(
      (json) => {
        const unsubscribe = async () => (sessionStorage.setItem("unsubscribed", "yes"), true);
        const subscription = async () => ({ toJSON: () => json, unsubscribe });
        Object.assign(PushManager.prototype, { subscribe: subscription, getSubscription: subscription });
      },
      { endpoint: `${this.origin}/device`, keys },
    );
  }

  /** @param {Buffer} body */
  #decrypt(body) {
    /** @type {(secret: Buffer, salt: Buffer, info: string | Buffer, bytes: number) => Buffer} */
    const derive = (secret, salt, info, bytes) => Buffer.from(hkdfSync("sha256", secret, salt, info, bytes));
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#publicKey, sender]);
    const secret = derive(this.#keys.computeSecret(sender), this.#auth, info, 32);
    const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const cipher = createDecipheriv(
      "aes-128-gcm",
      key,
      derive(secret, salt, "Content-Encoding: nonce\0", 12),
    );
    cipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/**
 * Hands a notice to the page's service worker, as the browser would on receiving a push.
 * @param {Page} page
 * @param {object} notice
 */
export async function deliver(page, notice) {
  const browser = await page.context().newCDPSession(page);
  /** @type {Promise<string>} */
  const registration = new Promise((resolve) =>
    browser.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await browser.send("ServiceWorker.enable");
  const push = { origin: new URL(page.url()).origin, data: JSON.stringify(notice) };
  await browser.send("ServiceWorker.deliverPushMessage", { ...push, registrationId: await registration });
}

/** The text of each notification that the site is showing. */
export const notifications = (/** @type {Page} */ page) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => `${title}: ${body}`);
  });
