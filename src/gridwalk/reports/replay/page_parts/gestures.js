"use strict";

// Dragging, pinching and the wheel, as calls of pan(across, down) and zoom(factor, [x, y]).
// All are in the screen's pixels. `wants(event)` may leave an event to the browser.
function onGestures(element, { pan, zoom, wants = () => true }) {
  const WHEEL_ZOOM = 1.5, PIXELS_PER_NOTCH = 50;
  const fingers = new Map();

  function grip() {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
  }
  const place = (event) => fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !wants(event)) return;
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
  for (const ending of ["pointerup", "pointercancel"]) {
    element.addEventListener(ending, (event) => fingers.delete(event.pointerId));
  }
  element.addEventListener("wheel", (event) => {
    if (!wants(event)) return;
    event.preventDefault();
    // A touchpad sends many small turns, and a mouse a few large ones.
    const notches = Math.max(-1, Math.min(1, event.deltaY / PIXELS_PER_NOTCH));
    zoom(WHEEL_ZOOM ** -notches, [event.clientX, event.clientY]);
  }, { passive: false });
}
