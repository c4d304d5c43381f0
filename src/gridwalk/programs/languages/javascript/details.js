// The calls that report reads, writes and conditions. Each passes its value on.
function $gridwalkDetails(isOn, scale, append, scalar) {
  const { JSON, Object } = globalThis;
  const MOST_DETAIL_BYTES = 0;
  // For each site, the cells that are about to be written. A recursive call may come between.
  const pending = [];
  let bytes = 0;

  function report(text) {
    isOn = (bytes += text.length) < MOST_DETAIL_BYTES * scale;
    append(isOn ? text : "false,\n");
  }

  function note(site, value) {
    if (isOn) report(`[${site},${JSON.stringify(scalar(value))}],\n`);
    return value;
  }

  // Reports a cell without running a getter, or a key's `toString`.
  function look(site, { holder, key }) {
    const isPlain = Object(holder) === holder && Object(key) !== key;
    const cell = isPlain && Object.getOwnPropertyDescriptor(holder, key);
    if (!cell || !("value" in cell)) return false;
    note(site, cell.value);
    return true;
  }

  function hold(site, holder) {
    if (isOn) (pending[site] ??= []).push({ holder, key: null });
    return holder;
  }

  function at(site, readSite, key) {
    if (!isOn) return key;
    const cell = pending[site][pending[site].length - 1];
    cell.key = key;
    if (readSite !== null) look(readSite, cell);
    return key;
  }

  return {
    note,
    hold,
    at,
    first: (value) => value,
    owner(site, readSite, name, holder) {
      hold(site, holder);
      at(site, readSite, name);
      return holder;
    },
    wrote(site, value) {
      if (isOn && !look(site, pending[site].pop())) report(`[${site}],\n`);
      return value;
    },
  };
}
