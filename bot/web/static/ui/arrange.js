// How a room's marks share its floor.

/** Marks shrink to fit, but no further than a finger can hit. With their gaps, in pixels. */
const SIZES = [64, 54, 46, 40, 34, 30, 26];
const SMALLEST = 26;
/** The width of a chip with its name beside it, in chips. */
const NAMED_WIDTH = 2.25;

/**
 * @typedef {object} Space in pixels
 * @property {number} width
 * @property {number} height
 * @property {number} struck the size of a chip that is crossed out
 */

/**
 * Each slot has its own lane if it can; failing that, all stand in one crowd. Chips that are
 * crossed out take the corner, even from a chip's name, and otherwise a strip of their own.
 * @param {string[][]} lanes
 * @param {number} struck how many chips are crossed out or missed
 * @param {Space} space
 */
export function arrange(lanes, struck, space) {
  const { width } = space;
  const roomy = largest(lanes, width, space.height);
  const fitsBeside = (/** @type {number} */ chips) =>
    Boolean(roomy && chips * roomy + struck * space.struck <= width);
  const struckBeside = fitsBeside(lanes[1].length || 1);
  const struckOverName = struck > 0 && struckBeside && !fitsBeside(NAMED_WIDTH);
  const strips = Math.min(2, Math.ceil(struck / Math.floor(width / space.struck)));
  const height = space.height - (struckBeside ? 0 : strips * space.struck);
  const size = largest(lanes, width, height);
  if (size) return { size, struckBeside, struckOverName, crowded: false, capacity: Infinity };
  const places = Math.floor(width / SMALLEST) * Math.max(1, Math.floor(height / SMALLEST));
  const capacity = lanes.flat().length > places ? places - 1 : places;
  return { size: SMALLEST, struckBeside, struckOverName, crowded: true, capacity };
}

/** @type {(lanes: string[][], width: number, height: number) => number | undefined} */
function largest(lanes, width, height) {
  return SIZES.find((size) => {
    const abreast = Math.floor(width / size);
    const rows = lanes.map((chips) => Math.ceil(chips.length / abreast) || 1);
    return size <= Math.max(SMALLEST, width / 2.5) && (rows[0] + rows[1]) * size <= height;
  });
}
