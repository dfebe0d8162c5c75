// A key works the first enabled control whose `data-key` names it.

import { busyWith, inTurn } from "./review-turns.js";

const TEXT_FIELD = "textarea, input:not([type=radio], [type=checkbox], [type=hidden])";
const EDITING_KEYS = ["Enter", "Escape", "Backspace"];
const FORM_KEYS = "1234afqrm/";
const TYPING_PAUSE_MS = 700;

// If a key was to open a form and could not, the words meant for that form must not be taken for commands.
let deafUntil = 0;

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const { key } = event;
    // Some keyboards need AltGr, or Option, for a bracket.
    const isCommand = event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(key));
    if (isCommand || event.isComposing || !(key.length === 1 || EDITING_KEYS.includes(key))) return;
    // Holding a key down must not become a way to accept everything.
    if (event.repeat && !"jk".includes(key) && !event.target.matches(TEXT_FIELD)) return;
    if (busyWith()) {
      event.preventDefault();
      if (!event.repeat) inTurn(() => press(key, event.shiftKey) || typeLate(key));
    } else if (press(key, event.shiftKey)) {
      event.preventDefault();
    }
  });
  document.addEventListener("click", ({ target }) => {
    const details = target.closest("summary")?.parentElement;
    if (details?.matches(".menu, .inline") && !details.open) setTimeout(() => details.open && focusWithin(details));
  });
}

// Returns whether the key was a command.
function press(key, withShift) {
  const focused = document.activeElement;
  if (performance.now() < deafUntil) return turnDeaf();
  if (key === "Escape") return leave(focused);
  if (key === "Enter") return send(focused, withShift);
  if (focused.matches(`${TEXT_FIELD}, select`)) return false;
  // Within an open form, or under the list of keys, only its own keys work: a stray letter must decide nothing.
  const scope = document.querySelector(":popover-open") ?? focused.closest(".sheet, details.inline[open] form") ?? document;
  const control = scope.querySelector(`[data-key~="${CSS.escape(key)}"]:not(:disabled)`);
  if (control) {
    activate(control);
  } else if (focused.matches("[type=radio]") && key !== " ") {
    focused.form.elements.reason?.focus();
  } else if (scope === document && FORM_KEYS.includes(key)) {
    showError(`The key “${key}” does nothing here.`);
    return turnDeaf();
  }
  return Boolean(control);
}

export function turnDeaf() {
  deafUntil = performance.now() + TYPING_PAUSE_MS;
  return true;
}

function activate(control) {
  const details = control.closest("details");
  if (control.matches("[type=radio]")) {
    control.checked = details.open = true;
    details.querySelector("textarea").focus();
  } else if (control.matches("summary") && details.querySelector("form")) {
    details.open = true;
    focusWithin(details);
  } else if (control.matches(TEXT_FIELD)) {
    control.focus();
    control.select();
  } else {
    control.click();
  }
}

function focusWithin(details) {
  const field = details.querySelector(`:checked, ${TEXT_FIELD}, button`);
  field.focus();
  if (field.matches("textarea")) field.select();
}

function send(field, withShift) {
  if (withShift || !field.matches("textarea:not([data-lines]), input")) return false;
  field.form.requestSubmit();
  return true;
}

function leave(focused) {
  const form = focused.closest("details.inline") ?? document.querySelector("details.menu[open]");
  if (form) form.open = false;
  if (form || focused.matches(TEXT_FIELD)) (document.getElementById("wording") ?? document.body).focus();
  return Boolean(form) || focused.matches(TEXT_FIELD);
}

// A letter typed ahead of the form that it was meant for.
function typeLate(key) {
  const field = document.activeElement;
  if (!field.matches(TEXT_FIELD)) return;
  const { selectionStart: start, selectionEnd: end } = field;
  if (key === "Backspace") field.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  else field.setRangeText(key === "Enter" ? "\n" : key, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
