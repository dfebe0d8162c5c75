// Choosing an excerpt without a mouse. It moves the browser's own selection, which the excerpt's form then sends.

const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const byId = (id) => document.getElementById(id);
const isChoosing = () => byId("choosing")?.hidden === false;

// The selection runs from the sentence at `anchor` to the one at `reach`.
let sentences, anchor, reach;

export function letExcerptsBeChosen() {
  document.addEventListener("click", ({ target }) => target.closest("#choose-excerpt") && start());
  document.addEventListener("keydown", steer, { capture: true });
}

function start() {
  const body = byId("source-body");
  // A PDF's picture stands in the place of its text.
  byId("pdf-page")?.removeAttribute("open");
  sentences = [...body.querySelectorAll("[data-text] :is(p, tr)")].flatMap(sentencesIn);
  if (!sentences.length) return;
  const focus = body.querySelector(".focus");
  const { top } = body.getBoundingClientRect();
  const isFirst = (range) => (focus ? range.intersectsNode(focus) : range.getBoundingClientRect().top >= top);
  anchor = reach = Math.max(sentences.findIndex(isFirst), 0);
  byId("choosing").hidden = false;
  body.focus();
  select();
}

function steer(event) {
  if (!isChoosing() || event.target !== byId("source-body")) return;
  if (event.key in STEPS) {
    reach = Math.min(Math.max(reach + STEPS[event.key], 0), sentences.length - 1);
    if (!event.shiftKey) anchor = reach;
    select();
  } else if (event.key === "Enter") {
    document.querySelector("#source-pane .use-selection").click();
  } else if (event.key === "Escape") {
    byId("choosing").hidden = true;
    getSelection().removeAllRanges();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

function select() {
  const [first, last] = [Math.min(anchor, reach), Math.max(anchor, reach)].map((at) => sentences[at]);
  getSelection().setBaseAndExtent(first.startContainer, first.startOffset, last.endContainer, last.endOffset);
  sentences[reach].endContainer.parentElement.scrollIntoView({ block: "nearest" });
  byId("chosen").textContent = getSelection().toString();
}

// A table's row is taken whole.
function sentencesIn(block) {
  const nodes = [...block.querySelectorAll("[data-start]")].flatMap((piece) => [...piece.childNodes]);
  const text = nodes.map((node) => node.data).join("");
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  const segments = block.matches("tr") ? [{ index: 0, segment: text }] : [...segmenter.segment(text.replaceAll("\n", " "))];
  return segments.filter(({ segment }) => segment.trim()).map(({ index, segment }) => {
    const range = new Range();
    range.setStart(...placeOf(index, nodes));
    const [node, offset] = placeOf(index + segment.trimEnd().length - 1, nodes);
    range.setEnd(node, offset + 1);
    return range;
  });
}

function placeOf(index, nodes) {
  for (const node of nodes) {
    if (index < node.length) return [node, index];
    index -= node.length;
  }
}
