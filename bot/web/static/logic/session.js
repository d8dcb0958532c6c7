// Signing in and out. Nothing else on the page knows about links or cookies.

import { Connection, Refused, Unreachable } from "./connection.js";

const PATIENCE_MS = 10_000;

export class Session {
  #token;
  /** Why the link was refused, if it was. */
  #linkRefusal = "";

  /** @param {string} fragment of the address: `#CASE/TOKEN` in a link from Discord */
  constructor(fragment) {
    const [key, token] = fragment.slice(1).split("/");
    this.linkedCase = token ? key : null;
    this.#token = token;
  }

  /**
   * Who is signed in. A stale link does no harm on a device that already is.
   * @returns {Promise<Player>}
   */
  async player() {
    if (this.#token) {
      const answer = await request("POST", { token: this.#token });
      this.#token = "";
      if (!answer.refused) return answer;
      this.#linkRefusal = answer.refused;
    }
    const answer = await request("GET");
    if (answer.refused) throw new Refused(this.#linkRefusal || answer.refused);
    this.#linkRefusal = "";
    return answer;
  }

  /**
   * The player is named because another tab may sign in as someone else at any moment.
   * @param {Player} player
   */
  connect(player) {
    const address = new URL(`socket?player=${player.id}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    return Connection.open(address);
  }

  async signOut() {
    await request("DELETE");
  }
}

/**
 * @param {string} method
 * @param {object} [body]
 * @returns {Promise<Player & {refused?: string}>}
 */
async function request(method, body) {
  try {
    const response = await fetch("session", {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok || [400, 401, 413].includes(response.status)) return await response.json();
  } catch {
    // No network, or a page from something in between, such as a train's Wi-Fi portal.
  }
  throw new Unreachable();
}
