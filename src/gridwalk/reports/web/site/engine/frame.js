// Starts the worker from a sandboxed frame, so that it has no origin, no storage and no network.

addEventListener("message", ({ source, data: { worker, ...files }, ports }) => {
  if (source !== parent) return;
  // A worker cannot start from a blob that has no origin. The name keeps stack traces short.
  const code = `${new TextDecoder().decode(worker)}\n//# sourceURL=worker.js`;
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
  const started = new Worker(address, { type: "module" });
  started.onerror = (event) => parent.postMessage({ failure: event.message ?? event.type }, "*");
  started.postMessage(files, [...ports, ...Object.values(files)]);
});
