package sitetest

import "github.com/chromedp/chromedp"

// cutOff lists the elements that hide some of their text. Text must wrap. Only a table or a formula may scroll sideways,
// and whatever scrolls must show it by a shadow at its edge, since phones hide their scroll bars.
const cutOff = `(() => {
	// Fields scroll as they are typed in, and the stage turns its own pages. An excerpt leads to the whole text.
	const exempt = "input, select, textarea, .code-editor *, .unseen, .skip, .stage .board", excerpts = ".glimpse, .notice > span";
	const closed = [...document.querySelectorAll("details:not([open])")];
	closed.forEach((details) => details.open = true);
	const faults = [...document.querySelectorAll("body *")].filter((element) => {
		const style = getComputedStyle(element);
		if (style.overflow === "visible" || element.matches(exempt) || !element.textContent.trim()) return false;
		const wide = style.overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
		const tall = style.overflowY !== "visible" && element.scrollHeight > element.clientHeight + 1 && !element.matches("math");
		if (element.matches(excerpts)) return wide && style.textOverflow !== "ellipsis" || tall && style.webkitLineClamp === "none";
		const shadowed = (overflow) => overflow === "auto" && style.backgroundAttachment.includes("local");
		const mayScroll = element.matches("table, math, :has(table, math)");
		return wide && !(mayScroll && shadowed(style.overflowX)) || tall && !shadowed(style.overflowY);
	});
	closed.forEach((details) => details.open = false);
	return faults.map((element) => element.outerHTML.slice(0, 160)).join("\n");
})()`

// CheckNothingIsCutOff fails if the page hides part of a text, on a desktop or on a phone. It leaves the window narrow.
func (b *Browser) CheckNothingIsCutOff(name string) {
	b.t.Helper()
	for _, width := range []int64{1200, 390} {
		b.Do(chromedp.EmulateViewport(width, 760))
		if faults := b.Evaluate(cutOff); faults != "" {
			b.t.Errorf("at %d px, the page %s cuts off:\n%s", width, name, faults)
		}
	}
}
