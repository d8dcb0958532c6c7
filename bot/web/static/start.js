// Starts the page only in a browser that can show all of it. Old browsers must parse this file.

const TOO_OLD =
  "This browser is too old for the board, which needs Safari 16.5, Chrome 112 or Firefox 119. Update it, or open your link in another. The board in Discord works anywhere.";
const NOT_LOADED = "The board did not load. Check your connection, and reload the page.";

/** @param {string} words */
function say(words) {
  /** @type {HTMLElement} */ (document.getElementById("gate-words")).textContent = words;
}

if (CSS.supports("selector(&)") && "ariaLabel" in Element.prototype) {
  import("./main.js").catch((error) => {
    say(NOT_LOADED);
    throw error;
  });
} else say(TOO_OLD);
