// What the boards in one place of each run share, so that they show the same cells.
const createView = () => ({ boards: [], scale: null, centre: null, isFollowing: true, hasActors: false });

// A board that can be zoomed and panned, if it is too large to read whole.
// Pairs are [down, across]. A centre counts cells from the corner of the whole board.
function createBoard(reader, view, isMain) {
  const READABLE = 0.64, READABLE_WITH_ACTORS = 0.85, LARGEST = 2, BUTTON_ZOOM = 1.5;
  const ENLARGED = { most: 1.7, height: 360, width: 480 };
  const OVERHANG = 10, COLUMN_LABELS = 16, LARGE_FROM = 7, SHORTEST = 150;
  // While following, the view stays still until the focus leaves this share of it.
  const STILL_WITHIN = 0.7;
  const figure = document.getElementById("board").content.firstElementChild.cloneNode(true);
  const part = (selector) => figure.querySelector(selector);
  const svg = part("svg"), painter = createPainter(svg, reader);
  const pair = (each) => [0, 1].map(each);
  let board, geometry, centre;

  function measure() {
    const tile = [board.tileHeight, board.tileWidth], whole = pair((a) => board.size[a] * tile[a]);
    const margin = [board.labelWidths[1] && COLUMN_LABELS, board.labelWidths[0]];
    const around = pair((axis) => margin[axis] + 2 * OVERHANG);
    const roomy = Math.min(ENLARGED.most, ENLARGED.height / whole[0], ENLARGED.width / whole[1]);
    const natural = isMain ? Math.max(1, roomy) : 1;
    svg.style.width = `${whole[1] * natural + around[1]}px`;
    const most = [parseFloat(getComputedStyle(svg).maxHeight), svg.getBoundingClientRect().width];
    const fit = Math.min(natural, ...pair((a) => Math.max(1, most[a] - around[a]) / whole[a]));
    const readable = view.hasActors ? READABLE_WITH_ACTORS : READABLE, canZoom = fit < readable;
    const scale = canZoom ? Math.max(fit, view.scale ?? readable) : fit;
    const height = canZoom ? Math.max(SHORTEST, whole[0] * readable + around[0]) : whole[0] * fit + around[0];
    const span = [Math.min(most[0], height), most[1]];
    svg.style.height = `${span[0]}px`;
    const cell = pair((axis) => tile[axis] * scale);
    const reach = pair((axis) => (span[axis] - around[axis]) / 2 / cell[axis]);
    return { margin, overhang: OVERHANG, span, scale, fit, canZoom, cell, reach };
  }

  const middle = (axis) => (geometry.margin[axis] + geometry.span[axis]) / 2;
  const focus = () => board.focus && pair((axis) => board.corner[axis] + board.focus[axis] + 0.5);
  const sees = (spot, from, share = 1) =>
    pair((axis) => Math.abs(spot[axis] - from[axis]) <= geometry.reach[axis] * share).every(Boolean);
  const onBoard = (spot) => pair((axis) => {
    const first = board.corner[axis], reach = Math.min(geometry.reach[axis], board.size[axis] / 2);
    return Math.max(first + reach, Math.min(first + board.size[axis] - reach, spot[axis]));
  });

  // The first run's board moves the shared view. Another leaves it only to keep its own focus.
  function draw(seeksFocus) {
    geometry = measure();
    const leads = view.boards.find((each) => each.figure.isConnected) === self;
    centre = onBoard(view.centre ?? focus() ?? board.corner);
    if (view.isFollowing && focus() && (seeksFocus || !leads)) {
      if (!sees(focus(), centre, leads ? STILL_WITHIN : 1)) centre = onBoard(focus());
    }
    if (leads) view.centre = centre;
    const origin = pair((a) => middle(a) - (centre[a] - board.corner[a]) * geometry.cell[a]);
    painter.paint(board, { ...geometry, origin });
    figure.classList.toggle("zoomable", geometry.canZoom);
    figure.classList.toggle("zoomed", geometry.scale > geometry.fit);
    svg.tabIndex = geometry.canZoom ? 0 : -1;
    part(".follow").setAttribute("aria-pressed", view.isFollowing);
  }

  function drawAll(seeksFocus) {
    for (const each of view.boards) if (each.figure.isConnected) each.draw(seeksFocus);
  }

  // Moving the focus out of sight stops the following.
  function moveTo(spot) {
    view.centre = onBoard(spot);
    if (focus() && !sees(focus(), view.centre)) view.isFollowing = false;
    drawAll(false);
  }

  function pan(across, down) {
    moveTo(pair((axis) => centre[axis] + [down, across][axis] / geometry.cell[axis]));
  }

  function zoom(factor, at) {
    const before = geometry;
    view.scale = Math.max(before.fit, Math.min(LARGEST, before.scale * factor));
    if (!at) return drawAll(true);
    geometry = measure();
    const box = svg.getBoundingClientRect(), offset = [at[1] - box.top, at[0] - box.left];
    const slip = (a) => (offset[a] - middle(a)) * (1 / before.cell[a] - 1 / geometry.cell[a]);
    moveTo(pair((axis) => centre[axis] + slip(axis)));
  }

  function show(next) {
    board = next;
    view.hasActors ||= board.hasActors; // kept, so that the scale does not jump as actors go
    part("figcaption").textContent = board.title;
    svg.setAttribute("aria-label", board.title);
    part(".cropped").textContent = board.note;
    figure.classList.toggle("large", Math.max(...board.size) >= LARGE_FROM);
    painter.placeWalker(board);
  }

  const onClick = (selector, action) => part(selector).addEventListener("click", action);
  onClick(".zoom-in", () => zoom(BUTTON_ZOOM));
  onClick(".zoom-out", () => zoom(1 / BUTTON_ZOOM));
  onClick(".fit", () => zoom(0));
  onClick(".follow", () => ((view.isFollowing = !view.isFollowing), drawAll(true)));
  // The plain wheel is left to scroll the page, which a board can fill.
  const wants = (event) => geometry.canZoom && (event.type !== "wheel" || event.ctrlKey);
  onGestures(svg, { pan, zoom, wants });

  const self = { figure, show, draw, pan, zoom, canZoom: () => geometry.canZoom };
  view.boards.push(self);
  return self;
}
