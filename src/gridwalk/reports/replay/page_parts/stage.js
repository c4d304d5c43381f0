// Marks `element` as the current one in a scrolling box, and brings it to the middle.
function markCurrent(box, element) {
  box.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!element) return;
  element.setAttribute("aria-current", "step");
  box.scrollTop = element.offsetTop - box.clientHeight / 2;
}

// One run's card. `views` is shared by all the runs, and has one for each panel.
function createStage(card, listing, steps, reader, views) {
  const part = (selector) => card.querySelector(selector);
  const sentence = part(".sentence"), panels = part(".panels"), output = part("output");
  const boards = [];

  function figure(index, place) {
    const panel = steps[index].panels[place];
    if (typeof panel === "number") {
      return document.createRange().createContextualFragment(reader.markup(panel)).firstChild;
    }
    boards[place] ??= createBoard(reader, (views[place] ??= createView()), place === 0);
    boards[place].show(reader.board(steps, index, place));
    return boards[place].figure;
  }

  // A board stays in the document, so that it keeps the keyboard and the fingers on it.
  function showPanels(index) {
    const figures = steps[index].panels.map((_, place) => figure(index, place));
    for (const old of [...panels.children]) if (!figures.includes(old)) old.remove();
    figures.forEach((each, place) => {
      if (!each.isConnected) panels.insertBefore(each, panels.children[place] ?? null);
    });
  }

  const shownBoards = () => boards.filter((board) => board.figure.isConnected);
  const drawBoards = () => shownBoards().forEach((board) => board.draw(true));

  function show(wanted, isNext) {
    const index = Math.min(wanted, steps.length - 1), step = steps[index], hasEnded = index < wanted;
    sentence.textContent = hasEnded ? sentence.dataset.ended : step.sentence;
    card.classList.toggle("stepping", isNext && !hasEnded);
    if (!step) return;
    part(".phase").textContent = step.phase ?? "";
    part(".facts").innerHTML = reader.markup(step.facts);
    const printed = () => steps.slice(0, index + 1).flatMap((each) => each.printed ?? []);
    output.textContent = step.result ?? printed().join("\n");
    showPanels(index);
    drawBoards();
    output.scrollTop = output.scrollHeight;
    if (listing) markCurrent(listing, hasEnded ? null : listing.children[step.line - 1]);
  }

  card.classList.toggle("phased", steps.some((step) => step.phase));
  return { show, drawBoards, shownBoards, announce: (on) => (sentence.ariaLive = on ? "polite" : "off") };
}
