// Back and Forward return to where the player was. The browser cannot do it, as a screen is short until it has loaded.

/** How far down each entry of the history was left. @type {Map<number, number>} */
const offsets = new Map();
let entry = 0;

history.scrollRestoration = "manual";

/**
 * Scrolls to where a screen should open: where it was left, or else to its `.destination`, or else the top.
 * Call it before the previous screen is drawn over.
 * @param {ScreenContext} context the new screen's
 */
export function scrollOnOpening(context) {
  const left = entry;
  offsets.set(left, scrollY);
  entry = history.state?.entry ?? Math.random();
  history.replaceState({ entry }, "");
  scrollTo(0, 0);
  const offset = entry !== left && offsets.get(entry);

  const growth = new ResizeObserver(() => {
    if (offset) scrollTo(0, offset);
    else document.querySelector(".destination")?.scrollIntoView({ block: "nearest" });
    if (!document.querySelector(".loading")) stop();
  });
  const stop = () => growth.disconnect();
  growth.observe(document.body);
  context.onEnd(stop);
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, stop, { signal: context.signal, passive: true });
}
