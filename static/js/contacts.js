// Printing a sheet, and copying one for an email.

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-copy-from]")) {
    document.getElementById(target.dataset.copyFrom).select();
    // The newer clipboard API is missing on a desk that is served without HTTPS.
    document.getElementById("copied").textContent = document.execCommand("copy") ? "Copied." : "Now copy the selection.";
  }
});
