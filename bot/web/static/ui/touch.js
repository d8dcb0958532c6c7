// Taps taken as the finger lifts. Making a `click` of one costs a slow phone 5 ms.

/**
 * @param {HTMLElement} area
 * @param {(event: TouchEvent) => boolean} take says whether it did; if not, a `click` follows
 * @param {AbortSignal} signal
 */
export function watchTaps(area, take, signal) {
  let isTap = false;

  /** @param {TouchEvent} event */
  function follow(event) {
    isTap = event.type === "touchstart" && event.touches.length === 1;
  }

  /** @param {TouchEvent} event a touch that stops a scroll cannot be cancelled */
  function end(event) {
    if (isTap && event.cancelable && take(event)) event.preventDefault();
  }

  area.addEventListener("touchstart", follow, { signal, passive: true });
  area.addEventListener("touchmove", follow, { signal, passive: true });
  area.addEventListener("touchend", end, { signal });
}
