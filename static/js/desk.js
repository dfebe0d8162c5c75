// The pages around the review: pasting, choosing files and copying.

// A text box would drop the links of rich text, so the desk turns what is pasted into Markdown.
document.addEventListener("paste", async (event) => {
  const box = event.target.closest?.("textarea[data-rich-paste]");
  const html = event.clipboardData.getData("text/html");
  if (!box || !/<a\s[^>]*href/i.test(html)) return;
  event.preventDefault();

  let text = event.clipboardData.getData("text/plain");
  renewToken(box.form);
  const body = new URLSearchParams({ html, csrfmiddlewaretoken: box.form.csrfmiddlewaretoken.value });
  box.readOnly = true;
  const reply = await fetch(box.dataset.richPaste, { method: "POST", body, redirect: "error" }).catch(() => null);
  if (reply?.ok) text = (await reply.text()).trimEnd();
  else showError("The links in the pasted text could not be kept. Upload the file instead.");
  box.readOnly = false;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
});

// The desk would refuse it too, but only after all of it had been sent.
function faultIn(input) {
  const { mostMb, recordingMb, togetherMb, mostFiles } = input.dataset;
  const sizes = [...input.files].map((file) => file.size / 2 ** 20);
  const limitOf = (file) => (/^(audio|video)\//.test(file.type) ? recordingMb : mostMb);
  const large = [...input.files].find((file, index) => sizes[index] > limitOf(file));
  const isTooMuch = sizes.reduce((sum, size) => sum + size, 0) >= togetherMb || sizes.length > mostFiles;
  return (
    large ? `${large.name} is larger than the limit of ${limitOf(large)} MB.`
    : isTooMuch ? `One upload may hold ${mostFiles} files and ${togetherMb} MB in all. Choose fewer files at a time.`
    : ""
  );
}

document.addEventListener("change", ({ target: input }) => {
  if (!input.matches("input[type=file][data-most-mb]")) return;
  input.setCustomValidity(faultIn(input));
  input.reportValidity();
});

document.addEventListener("click", async ({ target: button }) => {
  if (!button.matches("[data-copies]")) return;
  const box = document.getElementById(button.dataset.copies);
  box.select();
  // Without HTTPS there is no clipboard to write to, and the text stays selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(box.value);
  button.textContent = "Copied";
});

// Files and folders that are dropped anywhere on a page with the form for sources are sent at once.
const LITTER = /^(\.|~\$|Thumbs\.db$|desktop\.ini$|__MACOSX$)/i;
const sourcesForm = () => document.querySelector("input[name=paths]")?.form;
const isForUs = (event) => sourcesForm() && event.dataTransfer.types.includes("Files");

async function filesIn(entry) {
  if (LITTER.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1), { type: file.type })];
  }
  const reader = entry.createReader();
  const files = [];
  // A folder gives its entries a hundred at a time.
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
  return files;
}

document.addEventListener("dragover", (event) => isForUs(event) && event.preventDefault());
document.addEventListener("drop", async (event) => {
  if (!isForUs(event)) return;
  event.preventDefault();
  const form = sourcesForm();
  if (form.ariaBusy) return showError("An upload is still under way. Drop these again when it is done.");
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = dropped.map((item) => (item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
  const files = await Promise.all(found).catch(() => null);
  if (!files) return showError("Not all of that could be opened, so none of it was sent.");
  const chosen = new DataTransfer();
  for (const file of files.flat()) chosen.items.add(file);
  form.uploads.files = chosen.files;
  const fault = chosen.files.length ? faultIn(form.uploads) : "There are no files in that folder.";
  if (fault) return showError(fault);
  form.uploads.setCustomValidity("");
  showNotice(`Sending ${chosen.files.length} file${chosen.files.length > 1 ? "s" : ""}…`);
  form.requestSubmit(form.querySelector("button"));
});

document.addEventListener("formdata", ({ formData }) => {
  if (formData.has("paths")) formData.set("paths", JSON.stringify(formData.getAll("uploads").map((file) => file.name)));
});
