// Draws the line numbers and the coloured text over the text area, whose own text is transparent. The text area still
// does all the editing, so undo, input methods and screen readers work as in any other. Only the lines in view are drawn.
// Send the text area "renumber" after setting its value.

// The rest of a longer line is drawn plain, since browsers are slow to lay out thousands of elements in a row.
const MAX_COLOURED_COLUMNS = 500;

/** @type {HTMLTextAreaElement} */
const area = document.querySelector("#source");
const [gutter, colours] = ["gutter", "colours chroma"].map((className) => {
  const layer = Object.assign(document.createElement("pre"), { className, ariaHidden: "true", translate: false });
  area.before(layer);
  return layer.appendChild(document.createElement("div"));
});

/** @type {Source} */
let latest;
const currentSource = () => {
  const syntax = SYNTAXES[area.form.elements.language.value] ?? UNKNOWN_SYNTAX;
  if (latest?.syntax !== syntax) latest = new Source(syntax);
  latest.update(area.value);
  return latest;
};

/** Browsers round a line's height when the page is zoomed, and the error adds up, so it is measured if it can be. */
const lineHeight = (lineCount) => {
  const style = getComputedStyle(area);
  const padding = parseFloat(style.paddingTop) + parseFloat(style.paddingBottom);
  const [stated, measured] = [parseFloat(style.lineHeight), (area.scrollHeight - padding) / lineCount];
  return area.scrollHeight > area.clientHeight && Math.abs(measured - stated) < 1 ? measured : stated;
};

/** @param {Token} token */
const isBracket = ({ kind }) => (OPENERS + CLOSERS).includes(kind);

/**
 * @param {Source} source
 * @returns {Map<Token, string>} the classes of the bracket beside the caret, and of its partner
 */
const bracketMarks = (source) => {
  if (document.activeElement !== area || area.selectionStart !== area.selectionEnd) return new Map();
  const { row, column } = source.locate(area.selectionStart);
  const bracket = source.tokens(row).find((token) => (token.to === column || token.from === column) && isBracket(token));
  if (!bracket) return new Map();
  const partner = source.partnerOf(bracket.kind, row, bracket.from);
  return new Map(partner ? [[bracket, "paired"], [partner.token, "paired"]] : [[bracket, "unpaired"]]);
};

/**
 * @param {string} text
 * @param {Token[]} tokens
 * @param {Map<Token, string>} marks
 */
const drawLine = (text, tokens, marks) => {
  const line = document.createElement("div");
  let done = 0;
  for (const token of tokens) {
    const className = marks.get(token) ?? (token.from < MAX_COLOURED_COLUMNS && !isBracket(token) && token.kind);
    if (!className) continue;
    const textContent = text.slice(token.from, token.to);
    line.append(text.slice(done, token.from), Object.assign(document.createElement("span"), { className, textContent }));
    done = token.to;
  }
  line.append(text.slice(done) + "\n");
  return line;
};

/** @type {Map<Token[], HTMLElement>} The drawn lines that can stay as long as their tokens do. */
let drawn = new Map();

const draw = () => {
  const source = currentSource();
  const count = source.lines.length;
  area.parentElement.style.setProperty("--gutter", `${Math.max(2, String(count).length) + 2}ch`);
  const { scrollTop, scrollLeft, clientWidth, clientHeight } = area;
  const height = lineHeight(count);
  const first = Math.max(0, Math.floor(scrollTop / height) - 1);
  const rows = source.lines.slice(first, first + clientHeight / height + 3).map((_, index) => first + index);
  const marks = bracketMarks(source);
  const kept = new Map();
  const lines = rows.map((row) => {
    const tokens = source.tokens(row);
    const marked = [...marks.keys()].some((token) => tokens.includes(token));
    const line = (!marked && drawn.get(tokens)) || drawLine(source.lines[row].text, tokens, marks);
    if (!marked) kept.set(tokens, line);
    return line;
  });
  drawn = kept;
  for (const line of [...colours.children]) if (!lines.includes(line)) line.remove();
  lines.forEach((line, index) => colours.children[index] === line || colours.insertBefore(line, colours.children[index] ?? null));
  const numbers = rows.map((row) => row + 1).join("\n");
  if (gutter.textContent !== numbers) gutter.textContent = numbers;
  const top = first * height - scrollTop;
  gutter.style.marginTop = `${top}px`;
  colours.style.margin = `${top}px 0 0 ${-scrollLeft}px`;
  Object.assign(colours.parentElement.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
};

let frame = 0;
const drawSoon = () => {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    draw();
  });
};

for (const name of ["renumber", "replace-text", "scroll", "focus", "blur"]) area.addEventListener(name, drawSoon);
for (const name of ["input", "change", "selectionchange"]) document.addEventListener(name, drawSoon);
new ResizeObserver(drawSoon).observe(area);
// An input method underlines its unfinished text in the text area's own colour.
area.addEventListener("compositionstart", () => area.classList.add("composing"));
area.addEventListener("compositionend", () => area.classList.remove("composing"));
draw();
