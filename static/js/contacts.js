// Printing a sheet, copying one for an email, and keeping a confidence that was typed beside a call.

document.addEventListener("formdata", ({ formData }) => {
  if (formData.has("in_confidence_as")) formData.set("in_confidence_as", document.querySelector("[name=alias]").value);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-copy-from]")) {
    document.getElementById(target.dataset.copyFrom).select();
    // The newer clipboard API is missing on a desk that is served without HTTPS.
    document.getElementById("copied").textContent = document.execCommand("copy") ? "Copied." : "Now copy the selection.";
  }
});
