
// Stepping. Every frame arrives finished and escaped, as a tree of shared pieces.
(() => {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  const map = byId("map") && createMap(byId("map"), data.trail);
  const stages = [...document.querySelectorAll(".run")];
  let step = null, timer = null, addressTimer = null;

  function markup(number) {
    const piece = data.pieces[number];
    return typeof piece === "string" ? piece : piece.map(markup).join("");
  }

  // Laying out text is what a seek costs, so whatever has not changed is kept.
  // The walker and the die are always replaced, which restarts their animation.
  function patch(shown, wanted) {
    const olds = [...shown.childNodes], news = [...wanted.childNodes];
    if (olds.length !== news.length) return shown.replaceChildren(...news);
    olds.forEach((old, index) => {
      const next = news[index];
      if (old.matches?.(".walker, .die") || !old.cloneNode().isEqualNode(next.cloneNode())) {
        old.replaceWith(next);
      } else if (!old.isEqualNode(next) || old.querySelector?.(".walker, .die")) {
        patch(old, next);
      }
    });
  }

  function showRun(stage, run) {
    const index = Math.min(step - data.first, run.frames.length - 1);
    const sentence = stage.querySelector(".sentence"), output = stage.querySelector("output");
    const ended = index < step - data.first;
    sentence.textContent = ended ? sentence.dataset.ended : run.sentences[index];
    const fresh = document.createElement("template");
    fresh.innerHTML = markup(run.frames[index]);
    patch(stage.querySelector(".frame"), fresh.content);
    output.textContent = run.results[index] ?? run.lines.slice(0, run.lineCounts[index]).join("\n");
    output.scrollTop = output.scrollHeight;
    return !ended;
  }

  function markCommand() {
    const input = byId("input"), command = byId(`c${data.commands[step - data.first]}`);
    input.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!command) return;
    command.setAttribute("aria-current", "step");
    input.scrollTop = command.offsetTop - input.clientHeight / 2;
  }

  function show(wanted) {
    const previous = step;
    step = Math.max(data.first, Math.min(data.last, Math.trunc(wanted)));
    byId("slider").value = byId("jump").value = step;
    if (step === previous) return;
    stages.forEach((stage, index) => {
      const live = showRun(stage, data.runs[index]);
      stage.classList.toggle("stepping", live && previous !== null && step === previous + 1);
    });
    markCommand();
    map?.show(step);
    if (previous === null) return;
    // Browsers limit how often the address may change, so it waits for a pause.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", `#step=${step}`), 100);
  }

  function play(on) {
    clearInterval(timer);
    const beat = Number(byId("speed").value), button = byId("play");
    if (on && step === data.last) show(data.first);
    timer = on ? setInterval(() => (show(step + 1), step === data.last && play(false)), beat) : null;
    button.textContent = on ? button.dataset.pause : button.dataset.play;
    document.body.style.setProperty("--beat", `${on ? beat * 0.6 : 400}ms`);
    for (const stage of stages) stage.querySelector(".sentence").ariaLive = on ? "off" : "polite";
  }

  const seek = (wanted) => (play(false), show(wanted));
  const fromAddress = () => Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? step ?? data.opening);
  const actions = {
    first: () => seek(data.first),
    back: () => seek(step - 1),
    play: () => play(!timer),
    forward: () => seek(step + 1),
    last: () => seek(data.last),
  };
  const keys = {
    Home: actions.first, ArrowLeft: actions.back, ArrowRight: actions.forward, End: actions.last,
    " ": actions.play,
    "+": () => map?.zoom(2), "=": () => map?.zoom(2), "-": () => map?.zoom(1 / 2),
  };
  const pans = { ArrowLeft: [-40, 0], ArrowRight: [40, 0], ArrowUp: [0, -40], ArrowDown: [0, 40] };

  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("slider").addEventListener("input", (event) => seek(event.target.valueAsNumber));
  byId("jump").addEventListener("change", (event) => seek(Number(event.target.value || step)));
  byId("speed").addEventListener("change", () => play(Boolean(timer)));
  addEventListener("hashchange", () => seek(fromAddress()));
  addEventListener("keydown", (event) => {
    const hasOwnUse = event.key === " " ? "button, select" : "#jump, select";
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest?.(hasOwnUse)) return;
    const pan = event.shiftKey && pans[event.key];
    const action = pan ? () => map?.pan(...pan) : keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  seek(fromAddress());
})();
