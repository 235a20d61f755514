// Keeps the second tap of a double tap from whatever the first has brought under it.

export const DOUBLE_TAP_MS = 400;
/** How far a thumb strays between the two, in pixels. */
const REACH = 32;
const CONTROL = "button, a, label, input, select, textarea, dialog";
/** The controls in which a second tap means something of its own. */
const REPEATS = ".repeats, .pending, textarea, input:is([type=number], [type=search], [type=range], [readonly])";

/** @typedef {{ x: number, y: number, time: number, control: Element | null | undefined, words: unknown }} Tap */

/**
 * @param {number} x
 * @param {number} y
 */
const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROL);

/**
 * Whether `second` was aimed at something that was there for `first`: a neighbour, or a control that repeats.
 * @param {Tap} first
 * @param {Tap} second
 */
function isMeant(first, second) {
  const now = controlAt(first.x, first.y);
  if (now !== first.control || now?.textContent !== first.words) return false;
  return second.control !== first.control || !now || now.matches(REPEATS);
}

export function guardTaps() {
  /** @type {Tap | undefined} */
  let latest;
  let [isTouch, isStray] = [false, false];
  /** @param {MouseEvent} event */
  const stopStray = (event) => {
    // A click by the keyboard has no count.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {MouseEvent} event */
  const judge = (event) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = controlAt(x, y);
    const [first, tap] = [latest, { x, y, time, control, words: control?.textContent }];
    latest = tap;
    // The system counts a mouse's clicks, at the speed that its owner has set. Not every phone counts taps.
    const isSecond = first && (isTouch ? time - first.time < DOUBLE_TAP_MS : event.detail > 1);
    isStray = Boolean(isSecond && Math.hypot(x - first.x, y - first.y) < REACH && !isMeant(first, tap));
    // A menu opens on the press.
    stopStray(event);
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  addEventListener("mousedown", judge, true);
  addEventListener("click", stopStray, true);
}
