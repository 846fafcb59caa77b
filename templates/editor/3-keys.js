// The editor's keys: indenting and toggling comments. Send the text area "replace-text", with the text as the detail,
// to replace all of it in a way that can be undone. A link with data-line selects that line.
const STEP = "    ";
// Chromium inserts text line by line, which takes seconds for a few hundred lines. The same text as HTML goes in at once.
const MAX_TYPED_LINES = 10;
// For a browser that takes no HTML here, a longer insertion is made in a way that cannot be undone.
const MAX_UNDOABLE_LINES = 2000;

document.querySelector("#editor-keys").hidden = false;

/**
 * Only execCommand keeps the browser's undo history.
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
const replace = (start, end, text) => {
  if (area.value.slice(start, end) === text) return;
  area.focus({ preventScroll: true });
  const before = area.value;
  const insert = (command, argument) => {
    area.setSelectionRange(start, end);
    document.execCommand(command, false, argument);
    if (area.value === before.slice(0, start) + text + before.slice(end)) return true;
    if (area.value !== before) area.value = before;
    return false;
  };
  const lines = text.split("\n").length;
  if (lines > MAX_TYPED_LINES && insert("insertHTML", text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"))) return;
  if (lines <= MAX_UNDOABLE_LINES && insert(text ? "insertText" : "delete", text)) return;
  area.setRangeText(text, start, end, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
};

/** @param {number} position */
const lineStart = (position) => area.value.slice(0, position).lastIndexOf("\n") + 1;
const step = () => (/^\t/m.test(area.value) ? "\t" : STEP);
/** @param {string} line */
const outdent = (line) => line.replace(/^(\t| {1,4})/, "");

/** @param {(lines: string[]) => string[]} change gets the lines that the selection touches */
const changeLines = (change) => {
  const { selectionStart: start, selectionEnd: end, value } = area;
  const first = lineStart(start);
  // A selection that ends at the start of a line leaves that line alone.
  const last = (value + "\n").indexOf("\n", end > start ? end - 1 : end);
  const lines = value.slice(first, last).split("\n");
  const changed = change(lines);
  const text = changed.join("\n");
  replace(first, last, text);
  const from = start === first && end > start ? first : Math.max(first, start + changed[0].length - lines[0].length);
  area.setSelectionRange(from, Math.max(from, end + text.length - (last - first)));
};

/** @param {boolean} back */
const indent = (back) => {
  const { selectionStart: start, selectionEnd: end } = area;
  const unit = step();
  if (!back && start === end) replace(start, end, unit === STEP ? STEP.slice((start - lineStart(start)) % STEP.length) : unit);
  else changeLines((lines) => lines.map(back ? outdent : (line) => line && unit + line));
};

/**
 * Comments the lines out, or back in if all of them are comments. Blank lines among others stay as they are.
 * @param {string[]} lines
 * @param {Span} comment
 */
const toggleComment = (lines, { open, close = "" }) => {
  const counts = (line) => line.trim() || lines.length === 1;
  const isComment = (line) => line.trim().startsWith(open) && line.trim().slice(open.length).endsWith(close);
  const uncomment = (line) => {
    const at = line.indexOf(open);
    const inner = line.slice(at + open.length, close ? line.lastIndexOf(close) : undefined).replace(/^ /, "");
    return line.slice(0, at) + (close ? inner.replace(/ $/, "") : inner);
  };
  const margin = lines.filter(counts).reduce((least, line) => Math.min(least, line.search(/[^ \t]|$/)), Infinity);
  const comment = (line) => `${line.slice(0, margin)}${open} ${line.slice(margin)}${close && " " + close}`;
  const toggle = lines.filter(counts).every(isComment) ? uncomment : comment;
  return lines.map((line) => (counts(line) ? toggle(line) : line));
};

const breakLine = () => {
  const { selectionStart: start, selectionEnd: end, value } = area;
  const before = value.slice(lineStart(start), start);
  const margin = "\n" + before.match(/^[ \t]*/)[0];
  const inner = /[{([:]$/.test(before.trimEnd()) ? margin + step() : margin;
  const betweenBrackets = ["{}", "()", "[]"].includes(before.at(-1) + value[end]);
  area.setSelectionRange(start, end);
  replace(start, end, betweenBrackets ? inner + margin : inner);
  area.setSelectionRange(start + inner.length, start + inner.length);
};

/** @returns {boolean} whether the brace was the first thing on its line, and so has been typed */
const closeBrace = () => {
  const first = lineStart(area.selectionStart);
  const before = area.value.slice(first, area.selectionStart);
  if (!/^[ \t]+$/.test(before)) return false;
  const source = currentSource();
  const opening = source.partnerOf("}", source.locate(first).row, before.length);
  if (!opening) return false;
  replace(first, area.selectionEnd, source.lines[opening.row].text.match(/^[ \t]*/)[0] + "}");
  return true;
};

let leaving = false;
area.addEventListener("blur", () => (leaving = false));
area.addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229 || event.key === "Shift") return;
  const mayLeave = leaving;
  leaving = event.key === "Escape";
  const comment = (event.ctrlKey || event.metaKey) && !event.altKey && event.key === "/" && currentSource().syntax.comments?.[0];
  if (comment) changeLines((lines) => toggleComment(lines, comment));
  else if (event.ctrlKey || event.metaKey || event.altKey) return;
  else if (event.key === "Tab" && !mayLeave) indent(event.shiftKey);
  else if (event.key === "Enter") breakLine();
  else if (event.key !== "}" || !closeBrace()) return;
  event.preventDefault();
});

area.addEventListener("replace-text", (event) => {
  replace(0, area.value.length, event.detail);
  area.setSelectionRange(0, 0);
  area.scrollTo(0, 0);
});
document.addEventListener("click", (event) => {
  const number = Number(event.target.closest('a[href="#source"][data-line]')?.dataset.line);
  if (!number) return;
  event.preventDefault();
  const lines = area.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(end - lines.at(-1).length, end);
  area.scrollTo(0, lines.length * lineHeight(currentSource().lines.length) - area.clientHeight / 2);
  area.scrollIntoView({ block: "nearest" });
});
