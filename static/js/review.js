// The review page. Its links and forms are ordinary ones that htmx sends; this puts them in turn and binds the keys.

import { letExcerptsBeChosen } from "./review-excerpt.js";
import { listenForKeys, turnDeaf } from "./review-keys.js";
import { keepLive } from "./review-live.js";
import { arrive, remember, shown, work } from "./review-panes.js";
import "./review-player.js";
import { hasSelection, watchSelections } from "./review-selection.js";
import { begin, busyWith, finish, inTurn, startOver } from "./review-turns.js";
import { keepUnsentText } from "./review-unsent.js";

// Nothing here is animated, and the content policy forbids the style attribute that settling would copy.
htmx.config.attributesToSettle = [];

const outline = document.getElementById("outline");
const live = keepLive();

function open(url) {
  // A page that is slow to come is given up. A decision is not: the move waits for it.
  if (busyWith()?.verb === "get") startOver();
  inTurn(() => htmx.ajax("get", url, { source: work }));
}

outline.addEventListener("click", (event) => {
  const key = event.target.closest("[data-entries]")?.dataset.entries.split(" ")[0];
  const link = event.target.closest("a") ?? (key && document.getElementById(key));
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!hasSelection(outline)) open(link.getAttribute("href"));
});

// The second half of a double click would fall on the next claim's button.
work.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.target === work && !work.contains(detail.elt)) detail.parameters.claim = shown().claim;
});

document.addEventListener("htmx:beforeRequest", (event) => {
  const { target, elt, xhr, requestConfig } = event.detail;
  if (target !== work) return;
  if (busyWith()) {
    // A form sent now belongs to a claim that is about to leave the screen, and is most often a double click.
    event.preventDefault();
    if (elt.matches("a")) open(elt.getAttribute("href"));
    return;
  }
  document.getElementById("notices").replaceChildren();
  let restore;
  begin({ xhr, verb: requestConfig.verb, beforeSwap: () => (restore = remember(elt)) });
  xhr.addEventListener("loadend", () => {
    restore?.({ focus: true });
    if (requestConfig.verb === "post") live.decided();
    // With no form to take them, the keys that follow a refusal must not become commands.
    if (work.querySelector("[role=alert]") && !work.querySelector("form.refused")) turnDeaf();
    finish(xhr, xhr.status === 200);
  });
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target === work && detail.shouldSwap) busyWith().beforeSwap();
});

listenForKeys();
watchSelections();
letExcerptsBeChosen();
keepUnsentText();
arrive();
