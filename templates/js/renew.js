// leadOn is for live.js. It goes to a path, unless that would lose what the user has typed: then it renews this page in
// place. It resolves to the elements with data-live that are new.
const leadOn = (() => {
  const postedFrom = document.body.dataset.postedFrom;
  /** @type {Set<HTMLInputElement>} */
  const changed = new Set();
  document.addEventListener("input", ({ target }) => target.form && changed.add(target));

  let composed = Promise.resolve();
  document.addEventListener("compositionstart", () => {
    composed = new Promise((resolve) => document.addEventListener("compositionend", resolve, { once: true }));
  });

  /** @param {HTMLFormElement} form */
  const addressOf = (form) => new URL(form.getAttribute("action") ?? "", location.href).pathname;
  /** @param {HTMLFormElement} form */
  const nameOf = (form) => form.getAttribute("id") ?? addressOf(form);
  /** @param {HTMLInputElement} field */
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";

  // A form that lists things is renewed, and only its changed fields are carried over. Any other stays as it is, with
  // the revision that it started from, if the user has written in it or it has come back refused.
  /** @param {HTMLFormElement} form */
  const stays = (form) =>
    (postedFrom && addressOf(form) === location.pathname && form.querySelector("textarea, [type=text], input:not([type])")) ||
    [...changed].some((field) => field.form === form && (field.type === "textarea" || !(isTick(field) || form.querySelector("td"))));

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLFormElement | undefined} fresh
   */
  const renewButtons = (form, fresh) => {
    const others = [...(fresh?.querySelectorAll("button") ?? [])];
    for (const button of form.querySelectorAll("button")) {
      button.disabled = others.find((other) => other.textContent === button.textContent)?.disabled ?? false;
    }
  };

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLFormElement | undefined} fresh
   */
  const carryFields = (form, fresh) => {
    for (const field of [...changed].filter((field) => field.form === form)) {
      const twin = [...(fresh?.elements ?? [])].find((other) => other.name === field.name && (!isTick(field) || other.value === field.value));
      changed.delete(field);
      if (twin) changed.add(Object.assign(twin, isTick(field) ? { checked: field.checked } : { value: field.value }));
    }
  };

  /** @param {HTMLElement} fresh */
  const renew = (fresh) => {
    const main = document.querySelector("main");
    const [oldNodes, oldForms, freshForms] = [[...main.childNodes], [...main.querySelectorAll("form")], [...fresh.querySelectorAll("form")]];
    const focused = document.activeElement;
    const top = focused.getBoundingClientRect().top;
    for (const part of fresh.querySelectorAll("noscript")) part.remove();
    main.append(...fresh.childNodes);
    for (const form of oldForms) {
      const twin = freshForms.find((other) => nameOf(other) === nameOf(form));
      if (!stays(form)) {
        carryFields(form, twin);
        continue;
      }
      renewButtons(form, twin);
      const parent = twin?.parentNode ?? main;
      // Where a browser has moveBefore, the field keeps its focus and its scrolling.
      (parent.moveBefore ?? parent.insertBefore).call(parent, form, twin?.isConnected ? twin : null);
      twin?.remove();
    }
    for (const node of oldNodes) if (!oldForms.includes(node) || !stays(node)) node.remove();
    if (main.contains(focused)) {
      focused.focus({ preventScroll: true });
      scrollBy(0, focused.getBoundingClientRect().top - top);
    }
    main.dispatchEvent(new Event("live-update", { bubbles: true }));
    return [...main.querySelectorAll("[data-live]")];
  };

  /** @param {string} address */
  const load = async (address) => {
    const reply = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(30000) });
    return reply.ok ? new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main") : null;
  };

  /** @param {string} path */
  return async (path) => {
    if (!changed.size && ![...document.forms].some(stays)) {
      location.replace(path);
      return [];
    }
    for (;;) {
      // The page itself may be gone, like that of a test which the task has replaced.
      const fresh = await load(postedFrom ?? location.href).then((page) => page ?? load(path)).catch(() => null);
      await composed;
      if (fresh) return renew(fresh);
      for (const form of document.forms) renewButtons(form);
      await new Promise((resolve) => setTimeout(resolve, 5000));
    }
  };
})();
