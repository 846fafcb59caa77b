// Moves the board with the slider, by having its live updates follow the chosen minute.
const form = document.querySelector("[data-slider]");
const region = document.querySelector("[data-board]");
const slider = form.elements.minute;

// A drag passes many minutes, and each would open a stream.
const paceMillis = 150;
let waiting = false;

/** @param {string} address */
const atMinute = (address) => {
  const url = new URL(address, location.href);
  url.searchParams.set("minute", slider.value);
  return url.pathname + url.search;
};

const travel = () => {
  waiting = false;
  region.dataset.live = atMinute(region.dataset.live);
  region.dispatchEvent(new Event("live-moved"));
  history.replaceState(null, "", atMinute(location.href));
  for (const link of document.querySelectorAll("[data-export]")) link.href = atMinute(link.href);
  document.querySelector("[role=search] [name=minute]").value = slider.value;
};

form.querySelector("button").hidden = true;
slider.addEventListener("input", () => {
  form.querySelector("[data-minute]").textContent = slider.value;
  if (!waiting) setTimeout(travel, paceMillis);
  waiting = true;
});
