// The finding: each output opens at its first wrong token, and the input can be copied.
(() => {
  for (const mark of document.querySelectorAll("#finding mark")) {
    mark.parentElement.scrollTop = mark.offsetTop - mark.parentElement.clientHeight / 2;
  }

  const button = document.getElementById("copy");
  button?.addEventListener("click", async () => {
    const input = document.getElementById("failing-input");
    try {
      await navigator.clipboard.writeText(input.textContent);
      button.textContent = button.dataset.copied;
    } catch {
      getSelection().selectAllChildren(input);
      button.textContent = button.dataset.selected;
    }
  });
})();
