// The box in the table's head ticks the whole page. It is of no use without a script, so it starts hidden.
const all = document.querySelector("[data-tick-all]");
if (all) {
  all.hidden = false;
  all.addEventListener("change", () => {
    for (const box of all.form.querySelectorAll('[name="problem"]')) box.checked = all.checked;
  });
}
