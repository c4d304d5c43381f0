// Reports calls, returns and how much has been printed, for a recording.
function $gridwalkCalls(files, emit, slots, restore) {
  const { Map } = globalThis;
  // For each live call of a function, what the call that it interrupts had in its variables.
  const live = new Map();
  let printed = 0;

  function reportOutput() {
    const { size } = files.fstatSync(1);
    if (size !== printed) emit(`"=${(printed = size)}"`);
  }

  function enter(scope) {
    reportOutput();
    emit(`">${scope}"`);
    if (!live.has(scope)) live.set(scope, []);
    const own = live.get(scope).length ? slots.filter((slot) => slot.name.startsWith(scope)) : [];
    const known = own.filter((slot) => slot.held || !slot.snapshot?.tag);
    live.get(scope).push(known.map((slot) => [slot, slot.held ?? slot.snapshot]));
  }

  function leave(scope) {
    reportOutput();
    emit(`"<${scope}"`);
    for (const [slot, value] of live.get(scope).pop()) restore(slot, value);
    emit('"|"');
  }

  return { reportOutput, enter, leave };
}
