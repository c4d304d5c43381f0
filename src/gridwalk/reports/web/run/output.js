// What the program has printed, in the pieces that each step printed.
import { button, element } from "../dom.js";
import { countBelow } from "./data.js";
import { say } from "./words.js";

const MOST_PIECES = 300,
  LONGEST_PIECE = 5000;

/** @param {import("./timeline.js").Timeline} timeline */
export function createPrints(timeline) {
  const bytes = new TextEncoder().encode(timeline.data.output),
    decoder = new TextDecoder();
  const events = timeline.select("prints", (kind) => kind.action === "print");
  const ends = Array.from(events, (event) => Number(timeline.wire(event)));
  const start = (/** @type {number} */ piece) => ends[piece - 1] ?? 0;

  /** @param {number} piece one past the last is whatever no step was seen to print */
  function text(piece) {
    const whole = decoder.decode(bytes.subarray(start(piece), ends[piece]));
    return whole.length > 2 * LONGEST_PIECE
      ? `${whole.slice(0, LONGEST_PIECE)}…${whole.slice(-LONGEST_PIECE)}`
      : whole;
  }

  return {
    events,
    start,
    text,
    /** @param {number} offset in bytes */
    pieceAt: (offset) => countBelow(ends, offset + 1),
  };
}

/**
 * @param {HTMLElement} box
 * @param {import("./pane.js").Context} context
 */
export function createOutput(box, { timeline, prints, askOutput }) {
  let drawn = "";

  /**
   * @param {number} step
   * @param {number | undefined} asked an offset in the output
   */
  return function show(step, asked) {
    const count = countBelow(prints.events, timeline.starts[step + 1]),
      first = Math.max(0, count - MOST_PIECES);
    const fresh = countBelow(prints.events, timeline.starts[step]),
      chosen = asked === undefined ? -1 : prints.pieceAt(asked);
    const isOver = step === timeline.length - 1 && timeline.data.isWhole;
    if (drawn === (drawn = String([count, fresh, chosen, isOver]))) return;
    const pieces = Array.from({ length: count - first }, (_, index) => first + index).flatMap(
      (piece) => {
        const className = `piece${piece >= fresh ? " written" : ""}${piece === chosen ? " chosen" : ""}`;
        // A button cannot go on across lines, so each line of a piece is one.
        const parts = prints.text(piece).split(/(\r?\n)/);
        return parts.map((part) =>
          part.trim() ? button(className, () => askOutput(prints.start(piece)), part) : part,
        );
      },
    );
    box.replaceChildren(first ? "…\n" : "", ...pieces, isOver ? prints.text(count) : "");
    if (!box.textContent) box.append(element("span", "hint", say("nothingPrinted")));
    box.scrollTop = box.scrollHeight;
  };
}
