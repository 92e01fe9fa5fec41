// Drops a tap that would land on a control which the player has not yet seen: the second of a double
// tap, whose first has changed the page, or one that comes just after the page changed by itself.

const doubleTapTime = 500;
const doubleTapReach = 24;

interface Tap {
  control: Element | null;
  /** A button that changes its words, as Finish does, counts as another. */
  words: string | null | undefined;
  event: MouseEvent;
}

let last: Tap | undefined;

const lookingTime = 1000;
let heldUntil = 0;

/** Drops all taps for as long as it takes to see that the page has changed. */
export const holdTaps = () => (heldUntil = performance.now() + lookingTime);

function tapOf(event: MouseEvent): Tap {
  const found = (event.target as Element).closest("button, a, label, input, select, #board, #tray");
  const control = found instanceof HTMLLabelElement ? found.control : found;
  return { control, words: control?.matches("button") ? control.textContent : null, event };
}

function isStraySecond(first: Tap, second: Tap): boolean {
  const [a, b] = [first.event, second.event];
  const isDouble =
    b.timeStamp - a.timeStamp < doubleTapTime && Math.hypot(b.x - a.x, b.y - a.y) < doubleTapReach;
  const isInTray = [first, second].every(({ control }) => control?.closest("#tray"));
  return (
    isDouble && !isInTray && (first.control !== second.control || first.words !== second.words)
  );
}

const isStray = (tap: Tap) => performance.now() < heldUntil || (!!last && isStraySecond(last, tap));

function drop(event: MouseEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

// A press would already move the focus, or open a menu.
addEventListener(
  "mousedown",
  (event) => {
    if (isStray(tapOf(event))) drop(event);
  },
  { capture: true },
);

addEventListener(
  "click",
  (event) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    const tap = tapOf(event);
    if (isStray(tap)) drop(event);
    else last = tap.control ? tap : undefined;
  },
  { capture: true },
);
