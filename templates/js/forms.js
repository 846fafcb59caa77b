// The server puts a token into each of a page's forms, by which it knows whose form it is, and whether it has had it
// before. A form that a live update has brought gets the same token here, so a double click counts once even if the
// form is replaced between the clicks.
{
  const name = document.body.dataset.formField;
  const selector = 'input[name^="_form."]';
  const fresh = () => crypto.getRandomValues(new Uint32Array(4)).join("-") + (document.body.dataset.postedFrom ?? "");
  let value = document.querySelector(selector)?.value ?? fresh();

  /** @param {SubmitEvent} event */
  const addToken = ({ target: form }) => {
    if (!name || form.getAttribute("method") !== "post" || form.hasAttribute("data-harmless")) return;
    form.querySelector(selector)?.remove();
    form.prepend(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  };
  document.addEventListener("submit", addToken, { capture: true });

  // A page that Back brings from the browser's memory is as new as one that it loads again.
  addEventListener("pageshow", (event) => event.persisted && (value = fresh()));

  // Unlike a link, the browser's own Back fills in what was typed.
  document.querySelector("a[data-back]")?.addEventListener("click", (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}
