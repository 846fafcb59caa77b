// Keeps each element with data-live="URL" up to date from the server-sent events at that URL.
// With data-then="PATH", the last event leads to that page. If the user is filling in a form, it renews the page around
// that form instead.
// The element gets "live-before" and "live-update" around each change, the latter with the event's data as its detail.
// Send it "live-moved" after changing its URL.
{
  const announcer = document.createElement("div");
  announcer.className = "unseen";
  announcer.setAttribute("role", "status");
  document.body.append(announcer);

  /** @param {HTMLElement} element */
  const announce = (element) => {
    const text = element.querySelector("[data-announce]")?.textContent ?? "";
    if (text !== announcer.textContent) announcer.textContent = text;
  };

  /** @param {HTMLElement} element */
  const follow = (element) => {
    /** @type {EventSource | null} */
    let stream = null;
    let shown = "";

    /** @param {string} data */
    const show = (data) => {
      /** @type {{html: string, final: boolean}} */
      const update = JSON.parse(data);
      shown = data;
      element.dispatchEvent(new Event("live-before"));
      element.innerHTML = update.html;
      element.dispatchEvent(new CustomEvent("live-update", { bubbles: true, detail: update }));
      announce(element);
      if (update.final) {
        delete element.dataset.live;
        stream.close();
        if (element.dataset.then) leadOn(element.dataset.then).then((added) => added.forEach(follow));
      }
    };

    // A server that has no room for a stream still sends its first event.
    /** @param {EventSource} refused */
    const poll = async (refused) => {
      const reply = await fetch(refused.url, { headers: { "Umpire-Once": "1" }, redirect: "error", signal: AbortSignal.timeout(10000) });
      const data = (await reply.text()).split("\n").find((line) => line.startsWith("data: "))?.slice("data: ".length);
      if (reply.ok && data && data !== shown && stream === refused) show(data);
    };

    // A browser has few connections for all its tabs, so only a visible tab holds one.
    const reconnect = () => {
      stream?.close();
      if (document.hidden || !element.dataset.live) return;
      const opened = (stream = new EventSource(element.dataset.live));
      opened.onmessage = (event) => show(event.data);
      // Browsers retry a lost connection themselves, but give up on an error page, such as a refusal or a proxy's.
      opened.onerror = async () => {
        if (opened.readyState !== EventSource.CLOSED) return;
        await poll(opened).catch(() => {}); // A failed poll is made good by the next.
        setTimeout(() => stream === opened && reconnect(), 5000);
      };
    };

    document.addEventListener("visibilitychange", reconnect);
    element.addEventListener("live-moved", reconnect);
    reconnect();
  };

  // A page's own script runs after this one, and must not miss the first update.
  document.addEventListener("DOMContentLoaded", () => document.querySelectorAll("[data-live]").forEach(follow));
}
