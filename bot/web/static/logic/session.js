// Signing in and out. Nothing else on the page knows about links or cookies.

import { Connection, Refused, Unreachable } from "./connection.js";

const PATIENCE_MS = 10_000;

export class Session {
  #token;
  /** Whose the link is, until they are signed in. */
  #linkOwner;
  /** Why the link was refused, if it was. */
  #linkRefusal = "";

  /** @param {string} fragment of the address: `#CASE/TOKEN` in a link from Discord */
  constructor(fragment) {
    const [key, token] = fragment.slice(1).split("/");
    this.linkedCase = token ? key : null;
    this.#token = token;
    this.#linkOwner = token?.split("_")[0];
  }

  /**
   * Whoever follows a link is never shown the board of the device's last player in its place.
   * @param {Player} player
   */
  mayBe(player) {
    return !this.#linkOwner || this.#linkOwner === player.id;
  }

  /**
   * Who is signed in. A stale link does no harm on a device where its player already is.
   * @returns {Promise<Player>}
   */
  async player() {
    if (this.#token) {
      const answer = await request("POST", "session", { token: this.#token });
      this.#token = "";
      if (!answer.refused) return this.#welcome(answer);
      this.#linkRefusal = answer.refused;
    }
    const answer = await request("GET", "session");
    if (answer.refused) throw new Refused(this.#linkRefusal || answer.refused);
    if (!this.mayBe(answer)) throw new Unreachable(this.#linkRefusal);
    return this.#welcome(answer);
  }

  /**
   * The player is named because another tab may sign in as someone else at any moment.
   * @param {Player} player
   */
  async connect(player) {
    const route = `socket?player=${player.id}`;
    const address = new URL(route, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    try {
      return await Connection.open(address);
    } catch (error) {
      await request("POST", route); // which throws the reason: a browser hides a socket's own
      throw error;
    }
  }

  async signOut() {
    await request("DELETE", "session");
  }

  /** @param {Player} player */
  #welcome(player) {
    this.#linkOwner = this.#linkRefusal = "";
    return player;
  }
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Player & {refused?: string}>}
 */
async function request(method, route, body) {
  let reason = "";
  try {
    const response = await fetch(route, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer = await response.json();
    if (response.ok || [400, 401, 413].includes(response.status)) return answer;
    reason = answer.refused;
  } catch {
    // No network, or a page from something in between, such as a train's Wi-Fi portal.
  }
  throw new Unreachable(reason);
}
