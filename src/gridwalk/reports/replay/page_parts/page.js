// Stepping: the controls, the keys and the address.
(() => {
  // Faster play takes several steps at a time, so that the address can keep up.
  const SHORTEST_BEAT = 70, MOVING_SHARE = 0.6, STEP_ANIMATION = 400;
  const KEY_ZOOM = 2, KEY_PAN = 40;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  const reader = createReader(data), address = createAddress(), views = [];
  const map = byId("map") && createMap(byId("map"), data.trail);
  const stages = [...document.querySelectorAll(".run")].map((card, index) =>
    createStage(card, byId(`listing-${index}`), data.runs[index], reader, views));
  let step = null, timer = null;

  function show(wanted) {
    const previous = step;
    step = Math.max(data.first, Math.min(data.last, Math.trunc(wanted)));
    byId("slider").value = byId("jump").value = step;
    byId("missing").hidden = true;
    if (step === previous) return;
    for (const stage of stages) stage.show(step - data.first, step - 1 === previous);
    markCurrent(byId("input"), byId(`c${data.commands[step - data.first]}`));
    map?.show(step);
  }

  function go(wanted) {
    show(wanted);
    address.write(step);
  }

  function play(on) {
    clearInterval(timer);
    const beat = Number(byId("speed").value), button = byId("play");
    const stride = Math.ceil(SHORTEST_BEAT / beat);
    if (on && step === data.last) go(data.first);
    const advance = () => (go(step + stride), step === data.last && play(false));
    if (timer && !on) address.flush();
    timer = on ? setInterval(advance, beat * stride) : null;
    button.textContent = on ? button.dataset.pause : button.dataset.play;
    document.body.style.setProperty("--beat", `${on ? beat * MOVING_SHARE : STEP_ANIMATION}ms`);
    for (const stage of stages) stage.announce(!on);
  }

  const seek = (wanted) => (play(false), go(wanted));

  // A step that was asked for by its number may not be on this page.
  function seekNumber(wanted) {
    seek(wanted);
    byId("missing").hidden = step === Math.trunc(wanted);
  }

  function followAddress() {
    if (location.hash) return seekNumber(address.read() ?? step ?? data.opening);
    address.write(null);
    play(false);
    show(data.opening);
  }

  // The keys move the board that has the keyboard, or else the path, or else the first board.
  function zoomable() {
    const boards = stages.flatMap((stage) => stage.shownBoards()).filter((each) => each.canZoom());
    return boards.find((each) => each.figure.contains(document.activeElement)) ?? map ?? boards[0];
  }

  const actions = {
    first: () => seek(data.first),
    back: () => seek(step - 1),
    play: () => play(!timer),
    forward: () => seek(step + 1),
    last: () => seek(data.last),
  };
  const zoomBy = (factor) => () => zoomable()?.zoom(factor);
  const keys = {
    Home: actions.first, ArrowLeft: actions.back, ArrowRight: actions.forward, End: actions.last,
    " ": actions.play,
    "+": zoomBy(KEY_ZOOM), "=": zoomBy(KEY_ZOOM), "-": zoomBy(1 / KEY_ZOOM),
  };
  const pans = {
    ArrowLeft: [-KEY_PAN, 0], ArrowRight: [KEY_PAN, 0], ArrowUp: [0, -KEY_PAN], ArrowDown: [0, KEY_PAN],
  };

  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("slider").addEventListener("input", (event) => seek(event.target.valueAsNumber));
  // Play would write over what is being typed.
  for (const typing of ["focus", "input"]) byId("jump").addEventListener(typing, () => play(false));
  byId("jump").addEventListener("change", (event) => seekNumber(Number(event.target.value || step)));
  byId("speed").addEventListener("change", () => play(Boolean(timer)));
  addEventListener("hashchange", followAddress);
  addEventListener("resize", () => stages.forEach((stage) => stage.drawBoards()));
  addEventListener("keydown", (event) => {
    const hasOwnUse = event.key === " " ? "button, select" : "#jump, select";
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest?.(hasOwnUse)) return;
    const pan = event.shiftKey && pans[event.key];
    const action = pan ? () => zoomable()?.pan(...pan) : keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  followAddress();
})();
