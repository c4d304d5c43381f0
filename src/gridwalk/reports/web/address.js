// The part of the address after #, which says where on the page the reader is.

// Browsers refuse to change the address much more often.
const SOONEST_AGAIN = 60;
// A page that is written inside another has no address to change.
const hasAddress = location.protocol !== "about:";

/** @type {string | null} */
let waiting = null;
let timer = 0;

/** Makes the address true now, since the reader may be about to leave it. */
export function flushAddress() {
  if (waiting === null || !hasAddress) return;
  try {
    history.replaceState(null, "", `#${waiting}`);
    waiting = null;
  } catch {
    // Safari refuses when there have been too many changes. The timer tries again.
  }
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    flushAddress();
  }, SOONEST_AGAIN);
}

/**
 * @param {URLSearchParams} place
 * @param {boolean} [isJump] whether Back should return to the place before
 */
export function writeAddress(place, isJump = false) {
  if (isJump && hasAddress) {
    flushAddress();
    if (location.hash !== `#${place}`) history.pushState(null, "", `#${place}`);
    return;
  }
  waiting = String(place);
  if (!timer) flushAddress();
}

export const readAddress = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {URLSearchParams} place
 * @param {string} name
 */
export function numberIn(place, name) {
  const text = place.get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/**
 * Calls `show` now, and after each link, Back and Forward.
 * @param {(place: URLSearchParams) => void} show
 */
export function followAddress(show) {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (link) flushAddress();
    if (link && link.hash && !hasAddress) {
      event.preventDefault(); // It would lead to the outer page's address.
      show(new URLSearchParams(link.hash.slice(1)));
    }
  });
  addEventListener("hashchange", () => {
    waiting = null;
    show(readAddress());
  });
  show(readAddress());
}
