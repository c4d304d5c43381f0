// Keeps `#step=N` in the address true, as often as browsers allow it to change.
function createAddress() {
  const SOONEST_AGAIN = 60;
  let waiting = null, timer = null;
  // A page that is written inside another has no address to change.
  const hasAddress = location.protocol !== "about:";

  function flush() {
    if (waiting === null || !hasAddress) return;
    try {
      history.replaceState(null, "", `#step=${waiting}`);
      waiting = null;
    } catch {
      // Safari refuses when there have been too many changes. The timer tries again.
    }
    clearTimeout(timer);
    timer = setTimeout(() => ((timer = null), flush()), SOONEST_AGAIN);
  }

  // The entry that a link leaves behind must name the step that was on the screen.
  addEventListener("click", (event) => event.target.closest("a") && flush());
  return {
    flush,
    read: () => (/^#step=\d+$/.test(location.hash) ? Number(location.hash.split("=")[1]) : null),
    write(step) {
      waiting = step;
      if (!timer) flush();
    },
  };
}
