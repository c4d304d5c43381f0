// Why a place holds its value, and why something was printed.
import { button, element, present } from "../dom.js";
import { account, nameOf, stepLink, valueChip } from "./account.js";
import { isEntry } from "./execution.js";
import { arrivalOf, isUnseen } from "./history.js";
import { isContainer, isList, isSame, keysOf, partOf, spell, spellPlace } from "./values.js";
import { counted, say } from "./words.js";

/**
 * @typedef {import("./pane.js").Context} Context
 * @typedef {import("./data.js").Place} Place
 * @typedef {import("./history.js").Entry} Entry
 */

const ENTRIES_AT_ONCE = 40,
  MOST_PARTS = 12,
  LONGEST_VALUE = 200,
  LONGEST_ENTRY = 24;

/**
 * All of a history, some entries at a time.
 * @param {Context} context
 * @param {Entry[]} entries
 * @param {number} current
 */
function historyList(context, entries, current) {
  const { timeline } = context,
    list = element("div", "history");

  /** @param {Entry} entry */
  function summary({ value, event }) {
    if (!isContainer(value)) return spell(value, LONGEST_ENTRY);
    const isSet = timeline.kind(event).action === "set" && timeline.path(event).length > 0;
    return isSet
      ? `${spellPlace("", undefined, timeline.path(event))} = ${spell(timeline.value(event), LONGEST_ENTRY)}`
      : "…";
  }

  /** @param {number} wanted */
  function fill(wanted) {
    const first = Math.max(0, Math.min(wanted, entries.length - ENTRIES_AT_ONCE)),
      stop = Math.min(entries.length, first + ENTRIES_AT_ONCE);
    const items = entries.slice(first, stop).map((entry, index) => {
      const when = element(
        "small",
        "",
        say("lineAndStep", { line: timeline.lines[entry.step], step: counted(entry.step) }),
      );
      const tone = first + index === current ? " chosen" : first + index > current ? " later" : "";
      return button(`item${tone}`, () => context.go(entry.step, true), when, summary(entry));
    });
    list.replaceChildren(
      ...present([
        first > 0 &&
          button(
            "link",
            () => fill(first - ENTRIES_AT_ONCE),
            say("earlier", { count: counted(first) }),
          ),
        ...items,
        stop < entries.length &&
          button("link", () => fill(stop), say("later", { count: counted(entries.length - stop) })),
      ]),
    );
  }

  fill(current - ENTRIES_AT_ONCE / 2);
  return list;
}

/**
 * Where an item came from, if its list has shifted it to this index.
 * @param {Context} context
 * @param {Place} place
 * @param {Entry} entry
 * @param {import("./values.js").Held} value
 */
function arrival(context, place, entry, value) {
  const { timeline } = context,
    end = timeline.starts[entry.step + 1];
  const splice = timeline
    .eventsOf(entry.step)
    .find(
      (event) =>
        timeline.kind(event).action === "splice" &&
        timeline.kind(event).variable === place.variable,
    );
  const depth = splice === undefined ? Infinity : timeline.path(splice).length;
  if (depth >= place.path.length) return undefined;
  const list = { ...place, path: place.path.slice(0, depth) },
    past = context.past.seek(end);
  const item = past.at({ ...place, path: place.path.slice(0, depth + 1) });
  const step =
    isList(past.at(list)) && isSame(past.at(place), value)
      ? arrivalOf(timeline, list, item, end)
      : undefined;
  if (step === undefined || step === entry.step) return undefined;
  return element(
    "p",
    "",
    say("arrived", {
      item: spell(item),
      name: nameOf(context, list),
      where: stepLink(context, step),
    }),
  );
}

/**
 * @param {Context} context
 * @param {Place} place
 * @param {number} before the event just before which its value is meant
 * @param {number} step
 */
export function whyValue(context, place, before, step) {
  const { timeline, past } = context,
    entries = context.historyOf(place, step);
  const current = entries.findLastIndex((entry) => entry.event < before),
    entry = entries[current];
  const isRead = before < timeline.starts[step + 1] && timeline.kind(before).action === "read";
  const held = past.seek(before).at(place),
    name = nameOf(context, place);
  // The record keeps a local's last value after its call has ended, and before the next sets it.
  const { scope } = timeline.data.variables[place.variable];
  const isLocal = timeline.data.kinds.some((kind) => kind.action === "call" && kind.text === scope);
  const isGone = isLocal && !isRead && !(entry && timeline.innermost(step, scope));
  const kept = isGone ? undefined : held;
  const value = isRead && timeline.wire(before) !== null ? timeline.value(before) : kept;
  const text = spell(value, LONGEST_VALUE),
    title = element("code", "", value === undefined ? name : `${name} = ${text}`);
  const keys = isContainer(value) ? keysOf(value, MOST_PARTS) : [];
  const parts = keys.map((key) =>
    valueChip(context, { ...place, path: [...place.path, key] }, partOf(value, [key]), before),
  );
  const isSeen =
    entry && !isUnseen(timeline, entry.event) && (isContainer(value) || isSame(entry.value, value));
  /** @type {import("../dom.js").Child[]} */
  let body = [element("p", "", say(value === undefined ? "noValue" : "unseen"))];
  if (isSeen && value !== undefined) {
    const old = entries[current - 1]?.value,
      where = stepLink(context, entry.step, true);
    const isGiven = isEntry(timeline, entry.step);
    const id = isGiven
      ? "given"
      : isContainer(value)
        ? "changedAt"
        : !entry.isChange
          ? "rewritten"
          : old === undefined || isContainer(old)
            ? "setAt"
            : "changedFrom";
    const subject = { place, value: isContainer(value) ? undefined : value };
    const sentence = element("p", "", say(id, { where, old: element("code", "", spell(old)) }));
    body = [
      sentence,
      arrival(context, place, entry, value),
      account(context, entry.step, subject.value === undefined ? undefined : subject),
    ];
  }
  if (parts.length) body.push(element("h4", "", say("parts")), element("div", "chips", ...parts));
  if (entries.length)
    body.push(
      element("h4", "", say("history", { count: counted(entries.length) })),
      historyList(context, entries, current),
    );
  return { title: say("why", { what: title }), body };
}

/**
 * @param {Context} context
 * @param {number} offset in the output
 */
export function whyPrinted(context, offset) {
  const { timeline, prints } = context,
    piece = prints.pieceAt(offset);
  const title = say("whyPrinted", { what: element("code", "", spell(prints.text(piece).trim())) });
  if (piece >= prints.events.length) return { title, body: [element("p", "", say("unseenPrint"))] };
  const step = timeline.stepOf(prints.events[piece]);
  return {
    title,
    body: [
      element("p", "", say("printedAt", { where: stepLink(context, step, true) })),
      account(context, step),
    ],
  };
}
