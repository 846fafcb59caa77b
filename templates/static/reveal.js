// Steps through the reveal. The server draws each step, and the address holds its number, so a reload loses nothing.
const region = document.querySelector("[data-reveal]");
const lost = document.querySelector("#lost");

// Presenters' remote controls send Page Up and Page Down.
/** @type {Record<string, number>} */
const moves = { ArrowRight: 1, " ": 1, PageDown: 1, ArrowLeft: -1, Backspace: -1, PageUp: -1, Home: -Infinity };

/** @param {"step" | "steps"} name */
const shown = (name) => Number(region.querySelector("[data-step]").dataset[name]);

let wanted = shown("step");
let loading = false;

/** @param {number} step */
const queryOf = (step) => {
  const query = new URLSearchParams(location.search);
  query.set("step", String(step));
  return `?${query}`;
};

/** @param {number} step */
const load = async (step) => {
  const reply = await fetch(queryOf(step), { signal: AbortSignal.timeout(10000) });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const content = page.querySelector("[data-reveal]").childNodes;
  region.dispatchEvent(new Event("live-before"));
  region.replaceChildren(...content);
  region.dispatchEvent(new Event("live-update", { bubbles: true }));
  if (shown("step") === shown("steps")) region.querySelector(".board").scrollTo(0, 0);
  history.replaceState(null, "", queryOf(shown("step")));
};

/** @param {number} steps */
const move = async (steps) => {
  wanted = Math.max(0, Math.min(wanted + steps, shown("steps")));
  if (loading) return;
  loading = true;
  try {
    while (Math.min(wanted, shown("steps")) !== shown("step")) await load(wanted);
    lost.hidden = true;
  } catch {
    lost.hidden = false;
  }
  wanted = shown("step");
  loading = false;
};

document.addEventListener("keydown", (event) => {
  const onButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!moves[event.key] || onButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  move(moves[event.key]);
});

region.addEventListener("click", (event) => {
  const button = event.target.closest("[data-move]");
  if (!button) return;
  event.preventDefault();
  move(Number(button.dataset.move));
});

region.querySelector(".focus")?.scrollIntoView({ block: "center" });
