// Every variable, under its scope.
import { button, element } from "../dom.js";
import { createBoards } from "./boards.js";
import { callerOf } from "./execution.js";
import { idOf, touchesOf } from "./touches.js";
import { isContainer, isList, keysOf, partOf, sizeOf, spell, spellKey } from "./values.js";
import { counted, say } from "./words.js";

/**
 * @typedef {import("./data.js").Place} Place
 * @typedef {import("./timeline.js").Call} Call
 *
 * @typedef {object} Scene
 * @property {Set<number>} live the variables that exist
 * @property {number[]} lines the current line of each live call
 * @property {Place[]} touched
 * @property {(place: Place) => string} marks
 * @property {Place | undefined} chosen
 * @property {number} width
 */

const MOST_ITEMS = 24,
  LONGEST_ITEM = 36,
  MOST_CALLS = 6,
  DEEPEST_FIELD = 2,
  INSET = 24;

/**
 * Makes a box hold these children. One that stays is not moved, so it keeps its scroll and the keyboard.
 * @param {HTMLElement} box
 * @param {HTMLElement[]} children
 */
function arrange(box, children) {
  for (const old of [...box.children]) if (!children.some((each) => each === old)) old.remove();
  children.forEach(
    (each, at) => box.children[at] === each || box.insertBefore(each, box.children[at] ?? null),
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("./pane.js").Context} context
 */
export function createVariables(root, context) {
  const { timeline, memory, ask, go } = context,
    { variables } = timeline.data,
    drawBoard = createBoards(context);
  const called = new Set(
    timeline.data.kinds.filter((kind) => kind.action === "call").map((kind) => kind.text),
  );
  /** @type {Map<string, HTMLElement>} */
  const sections = new Map();
  /** @type {Map<string, number>} How many items of each list have been asked for. */
  const opened = new Map();

  /**
   * @param {Place} place
   * @param {Scene} scene
   * @param {string} className
   * @param {...import("../dom.js").Child} children
   */
  function chip(place, scene, className, ...children) {
    const id = idOf(place),
      isChosen = scene.chosen && idOf(scene.chosen) === id;
    const made = button(
      `${className}${scene.marks(place)}${isChosen ? " chosen" : ""}`,
      () => ask(place),
      ...children,
    );
    made.dataset.id = id;
    return made;
  }

  /**
   * Its first items, and those that the step has touched.
   * @param {Place} place
   * @param {import("./values.js").List | import("./values.js").Keyed} value
   * @param {HTMLElement} name
   * @param {Scene} scene
   */
  function strip(place, value, name, scene) {
    const id = idOf(place),
      most = opened.get(id) ?? MOST_ITEMS,
      depth = place.path.length;
    const touched = [...scene.touched, ...(scene.chosen ? [scene.chosen] : [])].filter(
      (each) => idOf({ ...each, path: each.path.slice(0, depth) }) === id,
    );
    const more = touched
      .slice(-MOST_ITEMS)
      .map((each) => each.path[depth])
      .filter((key) => key !== undefined && partOf(value, [key]) !== undefined);
    const keys = [...new Set([...keysOf(value, most), ...more])],
      left = sizeOf(value) - keys.length;
    const items = keys.map((key) => {
      const label =
        value.tag !== "S" && element("small", "", value.tag === "R" ? key : spellKey(key));
      return chip(
        { ...place, path: [...place.path, key] },
        scene,
        "item",
        label,
        spell(partOf(value, [key]), LONGEST_ITEM),
      );
    });
    const open = () => (opened.set(id, most * 4), context.redraw());
    const end =
      left > 0
        ? button("link", open, say("more", { count: counted(left) }))
        : !keys.length && element("span", "hint", say("empty"));
    const made = element("div", "strip", name, ...items, end);
    made.dataset.name = name.textContent;
    return made;
  }

  /**
   * An object that holds containers is shown field by field, since one of them may be a grid.
   * @param {Place} place
   * @param {string} name
   * @returns {[Place, string][]}
   */
  function opening(place, name) {
    const value = memory.at(place);
    const isOpened =
      isContainer(value) &&
      value.tag === "R" &&
      place.path.length < DEEPEST_FIELD &&
      [...value.parts.values()].some(isList);
    return isOpened
      ? keysOf(value).flatMap((key) =>
          opening({ ...place, path: [...place.path, key] }, `${name}.${key}`),
        )
      : [[place, name]];
  }

  /**
   * @param {string} scope
   * @param {HTMLElement} heading
   * @param {Scene} scene
   */
  function section(scope, heading, scene) {
    const scalars = element("div", "scalars"),
      boards = [],
      strips = [];
    const own = [...scene.live].filter((variable) => variables[variable].scope === scope);
    for (const [place, text] of own.flatMap((variable) =>
      opening({ variable, path: [] }, variables[variable].name),
    )) {
      const value = memory.at(place);
      if (!isContainer(value)) {
        scalars.append(chip(place, scene, "scalar", element("b", "", text), " ", spell(value)));
        continue;
      }
      const name = chip(place, scene, "name", text),
        board = drawBoard(place, name, scene);
      if (board) boards.push(board);
      else strips.push(strip(place, value, name, scene));
    }
    const made = sections.get(scope) ?? element("section", "scope");
    sections.set(scope, made);
    made.dataset.scope = scope;
    arrange(made, [heading, scalars, ...boards, ...strips]);
    return made;
  }

  /** @param {Call} call */
  function heading(call) {
    const caller = callerOf(timeline, call),
      writes = timeline
        .eventsOf(call.first)
        .filter((event) => timeline.kind(event).action === "write");
    const given = writes.map((event) =>
      timeline.wire(event) === null
        ? timeline.kind(event).text
        : spell(timeline.value(event), MOST_ITEMS),
    );
    const from =
      caller !== undefined &&
      button("link", () => go(caller), say("calledAt", { line: timeline.lines[caller] }));
    const end = call.hasReturned && button("link", () => go(call.last), say("toItsEnd"));
    return element("h3", "", element("code", "", `${call.scope}(${given.join(", ")})`), from, end);
  }

  /**
   * @param {number} step
   * @param {Place | undefined} chosen
   * @param {Place[]} wrong
   */
  return function show(step, chosen, wrong) {
    const touches = touchesOf(memory, step),
      lines = [timeline.lines[step]],
      wrongIds = new Set(wrong.map(idOf));
    /** @type {Map<string, Call>} */
    const innermost = new Map(),
      calls = [];
    for (let call = timeline.callOf(step); call.parent; call = call.parent) {
      if (!innermost.has(call.scope)) innermost.set(call.scope, call);
      if (!lines.includes(timeline.lines[call.first - 1]))
        lines.push(timeline.lines[call.first - 1]);
      calls.push(call);
    }
    const live = new Set(
      [...variables.keys()].filter((variable) => {
        const { scope } = variables[variable],
          call = innermost.get(scope);
        if (memory.values[variable] === undefined) return false;
        return call
          ? Number(timeline.usesOf(call).get(variable)) <= step
          : !called.has(scope) || touches.variables.has(variable);
      }),
    );
    const marks = (/** @type {Place} */ place) =>
      touches.marks(place) + (wrong.length && wrongIds.has(idOf(place)) ? " wrong" : "");
    const scene = {
      live,
      lines,
      chosen,
      marks,
      touched: touches.places,
      width: root.clientWidth - INSET,
    };
    const others = new Set(
      [...live]
        .map((variable) => variables[variable].scope)
        .filter((scope) => !innermost.has(scope)),
    );
    const shared = [...others]
      .sort()
      .map((scope) =>
        section(
          scope,
          element("h3", "", scope ? element("code", "", scope) : say("globals")),
          scene,
        ),
      );
    const [current, ...outer] = [...innermost.values()].map((call) =>
      section(call.scope, heading(call), scene),
    );
    const waiting = calls.filter((call) => innermost.get(call.scope) !== call),
      left = waiting.length - MOST_CALLS;
    const listed = waiting
      .slice(0, MOST_CALLS)
      .map((call) => element("div", "waiting", heading(call)));
    // What the current line can see comes first.
    arrange(root, [
      ...(current ? [current] : []),
      ...shared,
      ...outer,
      ...listed,
      ...(left > 0 ? [element("p", "hint", say("moreCalls", { count: counted(left) }))] : []),
    ]);
  };
}
