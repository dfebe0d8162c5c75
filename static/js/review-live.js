// Keeps the panes up with the checking and with colleagues, and leaves alone any that a person is using.

import { markCurrent, remember, shown, work } from "./review-panes.js";
import { hasSelection } from "./review-selection.js";
import { busyWith, turnsBegun } from "./review-turns.js";
import { wouldHideUnsentText } from "./review-unsent.js";

const PAUSE_MS = 400;
const overview = document.getElementById("overview");
const postponed = new Map();
let lastTouch = { target: null, until: 0 };

export function keepLive() {
  const touch = (ms) => ({ target }) => (lastTouch = { target, until: performance.now() + ms });
  document.addEventListener("pointerdown", touch(10_000));
  for (const type of ["pointerup", "pointercancel", "wheel", "touchmove"]) {
    document.addEventListener(type, touch(PAUSE_MS), { passive: true });
  }

  let wasChecking = isChecking();
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    if (!isInUse(detail.target)) return;
    detail.shouldSwap = false;
    whenFree(detail.target, refreshOverview);
  });
  overview.addEventListener("htmx:afterSwap", () => {
    markCurrent();
    if (hasMovedOn() || (wasChecking && !isChecking())) whenFree(work, refreshPanes);
    if (hasMovedOn() && isInUse(work)) sayItHasMovedOn();
    wasChecking = isChecking();
  });
  watchQuietly();

  return {
    decided() {
      // A job that the decision began may be over before the overview is read.
      wasChecking ||= "awaited" in shown();
      whenFree(overview, refreshOverview);
    },
  };
}

// Nobody asked for these requests, so a hidden tab makes none, and a failure takes the place of no other notice.
function watchQuietly() {
  const on = (type, action) => overview.addEventListener(type, (event) => event.target.id === "watching" && action(event));
  on("htmx:beforeRequest", (event) => document.hidden && event.preventDefault());
  on("htmx:beforeOnLoad", (event) => event.detail.xhr.status !== 200 && event.preventDefault());
  on("htmx:sendError", (event) => event.stopPropagation());
}

function sayItHasMovedOn() {
  const pin = document.getElementById(shown().entry);
  if (!pin || busyWith() || "awaited" in shown()) return;
  const decision = pin.dataset.decision;
  const news = decision ? `This claim has just been changed, and stands as “${decision}”.` : "This claim has just been changed.";
  document.getElementById("moved-on").textContent = `${news} It is shown when you finish here, or press Esc. What you typed is kept.`;
}

const isChecking = () => Boolean(document.getElementById("polling"));
const hasMovedOn = () => document.getElementById(shown().entry)?.dataset.stamp !== shown().stamp;
const refreshOverview = () => htmx.trigger(overview, "refresh");

function isInUse(pane) {
  const focused = document.activeElement;
  const holdsFocus = pane.contains(focused) && focused.matches("input, textarea, select, :focus-visible:not([id])");
  const isTouched = pane.contains(lastTouch.target) && performance.now() < lastTouch.until;
  const isPlaying = pane.querySelector("video")?.paused === false;
  return holdsFocus || isTouched || isPlaying || hasSelection(pane);
}

function whenFree(pane, action) {
  clearTimeout(postponed.get(pane));
  const attempt = () => (busyWith() || isInUse(pane) ? postponed.set(pane, setTimeout(attempt, PAUSE_MS)) : action());
  postponed.set(pane, setTimeout(attempt));
}

async function refreshPanes() {
  const turn = turnsBegun();
  const response = await fetch(shown().url, { headers: { "HX-Request": "true" }, redirect: "error" }).catch(() => null);
  const html = response?.ok && (await response.text());
  if (!html) return;
  // The reply is to a question asked earlier. If the person has done anything since, ask again.
  if (turn !== turnsBegun() || isInUse(work)) return whenFree(work, refreshPanes);
  // A warning stays until the person has acted on it.
  if (work.querySelector("[role=alert]")) return;
  // So does a form with unsent text, if the claim no longer offers it. Sending it will say what has happened.
  if (wouldHideUnsentText(html)) return;
  const restore = remember();
  htmx.swap(work, html, { swapStyle: "innerHTML", settleDelay: 0 });
  restore();
}
