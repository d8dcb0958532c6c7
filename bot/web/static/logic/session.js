// Signing in and out. Nothing else on the page knows about links or cookies.

import { Connection, Refused, Unreachable } from "./connection.js";

const PATIENCE_MS = 10_000;
const NO_COOKIES =
  "This browser blocks cookies, and the board needs one to keep you signed in. " +
  "Allow them for this site, or use another browser, and get a new link with /board in Discord.";

/** @typedef {Player & {refused?: string, held?: string, linked?: string, link?: string}} Reply */

export class Session {
  #token;
  /** Whose the link is, until they are signed in. */
  #linkOwner;
  /** Why the link was refused, if it was. */
  #linkRefusal = "";
  /** @type {Player | null} whom the link signed in, until the cookie is seen to have stuck */
  #linked = null;
  #askToSwitch;

  /**
   * @param {string} fragment of the address: `#CASE/TOKEN` in a link from Discord
   * @param {(held: string, linked: string) => Promise<boolean>} askToSwitch given both names
   */
  constructor(fragment, askToSwitch) {
    this.#askToSwitch = askToSwitch;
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
    if (this.#token) this.#linked = await this.#useLink();
    const linked = this.#linked;
    const answer = await request("GET", "session");
    if (answer.refused)
      throw new Refused(linked ? NO_COOKIES : this.#linkRefusal || answer.refused);
    if (!this.mayBe(answer)) throw new Unreachable(this.#linkRefusal);
    this.#linkOwner = this.#linkRefusal = "";
    this.#linked = null;
    return { ...answer, fresh: linked?.fresh };
  }

  /** Whom the link signed in, if anyone. */
  async #useLink() {
    const token = this.#token;
    let answer = await request("POST", "session", { token });
    if (answer.linked !== undefined) {
      if (await this.#askToSwitch(answer.held ?? "", answer.linked))
        answer = await request("POST", "session", { token, switch: true });
      else this.#linkOwner = "";
    }
    this.#token = "";
    this.#linkRefusal = answer.refused ?? "";
    return answer.refused ? null : answer;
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

  /** @param {boolean} everywhere */
  async signOut(everywhere) {
    const { refused } = await request("DELETE", everywhere ? "sessions" : "session");
    if (refused) throw new Refused(refused);
  }

  /** It signs in once, within the hour. */
  async linkForAnotherBrowser() {
    const { link, refused } = await request("POST", "link");
    if (!link) throw new Refused(refused ?? "");
    return link;
  }
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Reply>}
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
    if (response.ok || [400, 401, 409, 413].includes(response.status)) return answer;
    reason = answer.refused;
  } catch {
    // No network, or a page from something in between, such as a train's Wi-Fi portal.
  }
  throw new Unreachable(reason);
}
