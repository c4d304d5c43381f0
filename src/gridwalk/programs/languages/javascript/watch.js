// The calls that are added to a JavaScript program. This is hoisted from the end of its source.
function $gridwalkWatch(files, path) {
  // The learner's names may hide these.
  const { Array, ArrayBuffer, JSON, Map, Math, Number, Object, Set, process } = globalThis;
  const MOST_TICKS = 0, MOST_BYTES = 0, LONG_ARRAY = 0, MOST_PARTS = 0, MOST_DEPTH = 0;
  const BUFFER = 1 << 14, SMALL = 1000, LONGEST_STRING = 10000, UNUSED_ZEROS = 1 << 22;
  const request = files.readFileSync(path), hasDetails = request[0] === 32, scale = request[1] ?? 1;
  const file = files.openSync(path, "w"), slots = [], ancestors = [], revealed = [];
  let buffer = hasDetails ? " " : "\n", bytes = 0, ticks = 0, latestLine = 0, visited = 0, isOver = false;
  let isHurried = false;
  const calls = request[1] && $gridwalkCalls(files, emit, slots, (slot, value) => look(latestLine, slot, value));

  function flush() {
    if (!isOver) files.writeSync(file, buffer);
    buffer = "";
  }

  function append(text) {
    buffer += text;
    if (isHurried || buffer.length > BUFFER) flush();
  }

  function emit(event) {
    const text = event + ",\n";
    bytes += text.length;
    append(text);
    if (!isOver && (ticks >= MOST_TICKS * scale || bytes >= MOST_BYTES * scale)) {
      buffer += "null,\n";
      flush();
      isOver = true;
      process.exit(0);
    }
  }

  function tick(line) {
    calls?.reportOutput();
    ticks++;
    emit((latestLine = line));
  }

  function scalar(value) {
    if (typeof value === "string") return value.slice(0, LONGEST_STRING);
    if (!["number", "boolean", "bigint"].includes(typeof value)) return null;
    return Number.isFinite(Number(value)) ? Number(value) : null;
  }

  function privateFields(value) {
    return revealed.flatMap(([kind, fieldsOf]) => {
      try {
        return Object.prototype.isPrototypeOf.call(kind.prototype, value) ? fieldsOf(value) : [];
      } catch {
        return []; // a base class's constructor runs before they exist
      }
    });
  }

  // Its tag and its parts, or nothing for a stream or another object of Node's own.
  function open(value) {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return ["L", value];
    if (value instanceof Set) return ["S", [...value]];
    if (value instanceof Map) return ["D", [...value].flat()];
    if (value === files || typeof value.emit === "function") return null;
    let entries = Object.entries(value);
    if (revealed.length) entries.push(...privateFields(value));
    entries = entries.filter(([, part]) => typeof part !== "function");
    if (entries.every(([name]) => !/^\d+$/.test(name))) return ["R", entries.flat()];
    return ["D", entries.flatMap(([name, part]) => [/^\d+$/.test(name) ? +name : name, part])];
  }

  const isNode = (part) => typeof part === "object" && part !== null;
  const isZero = (part) => part === 0 || part === null || (isNode(part) && part.isZero);

  // A snapshot, which is `old` itself if nothing has changed.
  function take(value, old) {
    if (!isNode(value)) return scalar(value);
    if (ancestors.length >= MOST_DEPTH || ancestors.includes(value)) return null;
    const [tag, values] = open(value) ?? [];
    if (!tag) return null;
    const length = values.length, was = isNode(old) && old.tag === tag ? old.parts : null;
    const isLong = tag === "L" && length > LONG_ARRAY;
    let count = length;
    while (isLong && count && !values[count - 1] && values[count - 1] !== "") count--;
    visited += count + (length - count) * (MOST_PARTS / UNUSED_ZEROS);
    if (visited > MOST_PARTS) throw new RangeError();
    const parts = [];
    ancestors.push(value);
    for (let at = 0; at < count; at++) {
      const part = values[at];
      parts.push(was && part === was[at] && part !== undefined ? part : take(part, was?.[at]));
    }
    ancestors.pop();
    while (isLong && parts.length && isZero(parts[parts.length - 1])) parts.pop();
    const isSame = was && old.length === length && was.length === parts.length;
    if (isSame && parts.every((part, at) => part === was[at])) return old;
    return { tag, length, parts, isZero: tag === "L" && length > 0 && parts.every(isZero) };
  }

  function same(one, other) {
    if (one === other || !isNode(one) || !isNode(other)) return one === other;
    if (one.tag !== other.tag || one.length !== other.length) return false;
    if (one.parts.length !== other.parts.length) return false;
    return one.parts.every((part, at) => same(part, other.parts[at]));
  }

  // What the trace needs to make `now` from `old`.
  function change(now, old) {
    if (!isNode(now)) return now;
    const { tag, length, parts } = now, whole = (part) => change(part, null);
    if (!isNode(old) || old.tag !== tag) return [tag, length, ...parts.map(whole)];
    const was = old.parts;
    if (was.length === parts.length) {
      const patch = ["P", length];
      parts.forEach((part, at) => part === was[at] || patch.push(at, change(part, was[at])));
      return patch;
    }
    const most = Math.min(was.length, parts.length);
    let front = 0, back = 0;
    while (front < most && same(parts[front], was[front])) front++;
    while (front + back < most && same(parts[parts.length - 1 - back], was[was.length - 1 - back]))
      back++;
    return ["C", length, front, back, ...parts.slice(front, parts.length - back).map(whole)];
  }

  function look(line, slot, value) {
    let now = null;
    visited = ancestors.length = 0;
    try {
      if (!slot.isTooLarge) now = take(value, slot.snapshot);
    } catch {
      slot.isTooLarge = true;
    }
    slot.held = isNode(now) ? value : null;
    slot.size = visited;
    if (now === slot.snapshot) return;
    // A call has ticked since the statement did.
    if (line !== latestLine) tick(line);
    const event = JSON.stringify([slot.name, change(now, slot.snapshot)]);
    slot.snapshot = now;
    emit(event);
  }

  flush();
  // The learner's own listeners run after this one.
  process.on("exit", () => {
    isHurried = true;
    calls?.reportOutput();
    flush();
  });
  return {
    ...$gridwalkDetails(hasDetails, scale, append, scalar),
    tick,
    reveal: (kind, fieldsOf) => revealed.push([kind, fieldsOf]),
    see(line, number, name, value) {
      look(line, (slots[number] ??= { name, snapshot: null }), value);
    },
    sweep(line, isThroughAlias) {
      for (const slot of slots)
        if (slot?.held && (isThroughAlias || slot.size < SMALL)) look(line, slot, slot.held);
    },
    enter: (scope) => calls?.enter(scope),
    leave(scope) {
      for (const slot of slots) if (slot?.held && slot.name.startsWith(scope)) slot.held = null;
      calls?.leave(scope);
    },
  };
}
