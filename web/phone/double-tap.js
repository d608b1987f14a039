// Keeps the second tap of a double tap off a button that the first tap put under the finger.
// This covers the page's own buttons. src/pc/input/double_click.rs does the same for the PC's screen.

const LONGEST_GAP_MILLISECONDS = 500;
/** How many pixels a finger may slip between the two taps. */
const SLIP = 24;
/** A function key may end a turn, so it never counts twice. */
const FUNCTION_KEY = /^F\d/;

export function ignoreDoubleTaps() {
  /** @type {{tap: MouseEvent, buttons: {label: string | null, box: DOMRect}[]} | undefined} */
  let first;

  /** @param {MouseEvent} tap */
  const isSlip = (tap) => {
    if (!first || tap.timeStamp - first.tap.timeStamp > LONGEST_GAP_MILLISECONDS) return false;
    if (Math.hypot(tap.x - first.tap.x, tap.y - first.tap.y) > SLIP) return false;
    const labelBefore = first.buttons.findLast(({ box }) => contains(box, tap))?.label;
    const label = tap.target instanceof Element ? tap.target.closest("button")?.textContent : undefined;
    return label !== labelBefore || FUNCTION_KEY.test(label ?? "");
  };

  /** @param {MouseEvent} tap */
  const judge = (tap) => {
    // A button that is pressed from the keyboard gets a click with no `detail`.
    if (!tap.detail) return;
    if (isSlip(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      const buttons = [...document.querySelectorAll("button")];
      first = { tap, buttons: buttons.map((it) => ({ label: it.textContent, box: it.getBoundingClientRect() })) };
    }
  };

  document.addEventListener("click", judge, { capture: true });
  document.addEventListener("input", () => (first = undefined), { capture: true });
}

/**
 * @param {DOMRect} box
 * @param {MouseEvent} tap
 */
function contains(box, { x, y }) {
  return box.width > 0 && x >= Math.floor(box.left) && x <= box.right && y >= Math.floor(box.top) && y <= box.bottom;
}
