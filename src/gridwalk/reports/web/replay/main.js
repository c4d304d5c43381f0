// A page that holds the true run alone.
import { followAddress, numberIn, writeAddress } from "../address.js";
import { find, isTaken } from "../dom.js";
import { createPlayer } from "./player.js";

/** @param {number} step */
const remember = (step) => writeAddress(new URLSearchParams({ step: String(step) }));
const player = createPlayer(find(document, ".replay"), remember);

followAddress((place) => {
  const asked = numberIn(place, "step");
  player.show(asked ?? (location.hash ? player.step() : player.opening));
  if (location.hash) remember(player.step());
});
addEventListener("keydown", (event) => isTaken(event) || player.onKey(event));
document.body.classList.add("ready");
