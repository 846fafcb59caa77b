// Shows the result of a run in place. It listens on the document, so that the form's own checks come first.
/** @type {HTMLElement} */
const panel = document.querySelector("#tryout");
const announcer = Object.assign(document.createElement("div"), { className: "unseen" });
announcer.setAttribute("role", "status");
document.body.append(announcer);

/**
 * @param {string} className
 * @param {string} textContent
 */
const paragraph = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });

/** @param {HTMLButtonElement} button */
const run = async (button) => {
  const body = new FormData(button.form);
  body.set(button.name, button.value);
  const address = Object.assign(new URL(button.formAction), { search: "part=result" });
  const reply = await fetch(address, { method: "POST", body }).catch(() => null);
  const html = (await reply?.text().catch(() => "")) ?? "";
  if (html && reply.headers.has("Umpire-Part")) return void (panel.innerHTML = html);
  // Anything else is a whole error page, perhaps a proxy's.
  const reason = new DOMParser().parseFromString(html, "text/html").querySelector("main [role=alert]")?.textContent;
  panel.replaceChildren(paragraph("alert", reason ?? panel.dataset.failed));
};

document.addEventListener("submit", async (event) => {
  if (event.defaultPrevented || event.submitter?.name !== "on") return;
  event.preventDefault();
  if (panel.getAttribute("aria-busy") === "true") return;
  panel.setAttribute("aria-busy", "true");
  panel.prepend(paragraph("muted", (announcer.textContent = panel.dataset.running)));
  panel.hidden = false;
  panel.firstChild.scrollIntoView({ block: "nearest" });
  await run(event.submitter);
  panel.setAttribute("aria-busy", "false");
  announcer.textContent = [...panel.querySelectorAll("h2, .alert, [open] > summary")].map((part) => part.textContent).join(" ");
  panel.scrollIntoView({ block: "nearest" });
});
