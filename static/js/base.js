// What every page needs: notices, and a token that is up to date.

const SUCCESS_SHOWN_MS = 8000;
const INBOX_REFRESHED_MS = 30000;

function showNotice(text, tone = "") {
  const notice = document.createElement("p");
  notice.className = `notice ${tone}`;
  notice.textContent = text;
  notice.dataset.dismiss = "";
  document.getElementById("notices").replaceChildren(notice);
}
const showError = (text) => showNotice(text, "error");

document.addEventListener("click", (event) => event.target.closest("[data-dismiss]")?.closest(".notice").remove());

// Signing in again, in any tab, changes the token that this page was given.
function renewToken(form) {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token && form.csrfmiddlewaretoken) form.csrfmiddlewaretoken.value = token;
}
document.addEventListener("submit", ({ target }) => renewToken(target), { capture: true });

function greet() {
  for (const notice of document.querySelectorAll("#notices .success")) setTimeout(() => notice.remove(), SUCCESS_SHOWN_MS);
  document.querySelector("[aria-invalid=true]")?.focus();
}
greet();

// A checker keeps one page open for hours. If the desk is away or they are signed out, the count stays as it was.
async function refreshInbox() {
  const count = document.querySelector("[data-refreshed-from]");
  if (!count || document.hidden) return;
  const reply = await fetch(count.dataset.refreshedFrom, { redirect: "manual" }).catch(() => null);
  if (reply?.ok) count.innerHTML = await reply.text();
}
setInterval(refreshInbox, INBOX_REFRESHED_MS);
document.addEventListener("visibilitychange", refreshInbox);
