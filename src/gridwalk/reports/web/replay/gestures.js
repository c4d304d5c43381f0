// Dragging, pinching and the wheel.

const WHEEL_ZOOM = 1.5,
  PIXELS_PER_NOTCH = 50;

/**
 * @typedef {object} Movable all in the screen's pixels
 * @property {(across: number, down: number) => void} pan
 * @property {(factor: number, at?: number[]) => void} zoom
 */

/**
 * The plain wheel is left to scroll the page, which a picture can fill.
 * @param {SVGSVGElement} element
 * @param {Movable} movable
 * @param {() => boolean} [canMove]
 */
export function onGestures(element, { pan, zoom }, canMove = () => true) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();

  function grip() {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
  }
  const place = (/** @type {PointerEvent} */ event) =>
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  const lift = (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId);

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !canMove()) return;
    element.setPointerCapture(event.pointerId);
    place(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    place(event);
    const now = grip();
    pan(before.x - now.x, before.y - now.y);
    if (before.spread && now.spread) zoom(now.spread / before.spread, [now.x, now.y]);
  });
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey || !canMove()) return;
      event.preventDefault();
      // A touchpad sends many small turns, and a mouse a few large ones.
      const notches = Math.max(-1, Math.min(1, event.deltaY / PIXELS_PER_NOTCH));
      zoom(WHEEL_ZOOM ** -notches, [event.clientX, event.clientY]);
    },
    { passive: false },
  );
}
