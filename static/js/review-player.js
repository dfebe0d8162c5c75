// A button with `data-play` starts the recording at that second. Pressed again while it plays, it stops it.

let started = null;

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-play]");
  if (!button) return;
  const player = document.getElementById("player");
  if (button === started && !player.paused) return player.pause();
  started = button;
  play(player, Number(button.dataset.play));
});

async function play(player, second) {
  const note = document.getElementById("player-note");
  if (note.hidden) player.currentTime = second;
  else player.src = `${player.dataset.clips}${second}.wav`;
  try {
    await player.play();
  } catch (error) {
    if (error.name !== "NotSupportedError" || !note.hidden) return;
    note.hidden = false;
    play(player, second);
  }
}

// Only the browser can tell whether an MP4 or WebM file has a picture.
document.addEventListener("loadedmetadata", ({ target }) => target.classList.toggle("picture", target.videoWidth > 0), true);
