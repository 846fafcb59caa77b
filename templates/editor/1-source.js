// The editor's picture of the source: its lines, and the tokens in each. The files of this folder are joined into
// editor.js, after the constant SYNTAXES, which has each language's syntax by its id. The Go package syntax explains the keys.

/** @typedef {{open: string, close?: string, multiline?: boolean, escapes?: boolean, nests?: boolean, character?: boolean}} Span */
/** @typedef {{span: Span, depth: number} | null} State The comment or string that a line starts or ends within. */
/** @typedef {{from: number, to: number, kind: string}} Token Its kind is one of chroma's class names, or a bracket. */
/** @typedef {{text: string, before?: State, after?: State, tokens?: Token[]}} Line */
/** @typedef {{row: number, token: Token}} Place */

const UNKNOWN_SYNTAX = { strings: [{ open: '"', close: '"', escapes: true }] };
const OPENERS = "([{";
const CLOSERS = ")]}";
// The quote is C++'s digit separator.
const NUMBER = String.raw`\d(?:[eE][-+]\d|\w|['.](?=\d))*`;
// A word may be C's #include. In Perl and the shell, $# starts no comment.
const WORD = String.raw`\$#|#?[\p{L}_][\p{L}\p{N}_]*`;

/** @param {string} text */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/**
 * No pattern here looks far ahead, so the time for a line is linear in its length, whatever is in it.
 * @returns {(text: string, before: State) => {tokens: Token[], after: State}}
 */
const lexerFor = ({ comments = [], strings = [], keywords = "", types = "", ignoreCase }) => {
  const fold = (word) => (ignoreCase ? word.toLowerCase() : word);
  const kinds = new Map([[keywords, "k"], [types, "kt"]].flatMap(([words, kind]) => words.split(/\s+/).map((word) => [fold(word), kind])));
  const spans = [...comments, ...strings].sort((a, b) => b.open.length - a.open.length);
  const opening = ({ open, close, character }) =>
    literally(open) + (character ? String.raw`(?=(?:\\.[\w{}]{0,9}|[^\\])${literally(close)})` : "");
  const starts = new RegExp(`(${spans.map(opening).join("|") || "(?!)"})|(${NUMBER})|(${WORD})|[()[\\]{}]`, "gu");
  const inside = ({ open, close, escapes, character, nests }) =>
    [close ? `(${literally(close)})` : "(?!)", nests && `(${literally(open)})`, (escapes || character) && "\\\\."].filter(Boolean).join("|");
  const ends = new Map(spans.map((span) => [span, new RegExp(inside(span), "g")]));

  return (text, before) => {
    const tokens = [];
    let after = null;
    /** Reads the rest of a comment or a string, and returns where it ends. */
    const finish = (span, depth, from, position) => {
      const pattern = Object.assign(ends.get(span), { lastIndex: position });
      for (let match; depth > 0 && (match = pattern.exec(text)); ) depth += match[1] ? -1 : match[2] ? 1 : 0;
      const to = depth > 0 ? text.length : pattern.lastIndex;
      tokens.push({ from, to, kind: comments.includes(span) ? "c" : "s" });
      if (depth > 0 && span.multiline) after = { span, depth };
      return to;
    };
    starts.lastIndex = before ? finish(before.span, before.depth, 0, 0) : 0;
    for (let match; (match = starts.exec(text)); ) {
      const [whole, open, number, word] = match;
      const kind = number ? "m" : word ? kinds.get(fold(word)) : whole;
      if (open) starts.lastIndex = finish(spans.find((span) => span.open === open), 1, match.index, starts.lastIndex);
      else if (kind) tokens.push({ from: match.index, to: starts.lastIndex, kind });
    }
    return { tokens, after };
  };
};

/** A line is lexed when it is first asked for, and again only if it, or the state in which it starts, has changed. */
class Source {
  text = "";
  /** @type {Line[]} */
  lines = [{ text: "" }];
  /** The tokens of so many lines, from the top, are up to date. */
  #known = 0;
  #lex;

  constructor(syntax) {
    this.syntax = syntax;
    this.#lex = lexerFor(syntax);
  }

  /** @param {string} text */
  update(text) {
    if (text === this.text) return;
    const [old, texts] = [this.lines, text.split("\n")];
    const shared = Math.min(old.length, texts.length);
    let [head, tail] = [0, 0];
    while (head < shared && old[head].text === texts[head]) head++;
    while (head + tail < shared && old.at(-1 - tail).text === texts.at(-1 - tail)) tail++;
    this.lines = texts.map((line, row) => {
      if (row >= head && row < texts.length - tail) return { text: line };
      // A piece of the old text would keep all of that text in memory.
      return Object.assign(old[row < head ? row : row - texts.length + old.length], { text: line });
    });
    this.text = text;
    this.#known = Math.min(this.#known, head);
  }

  /** @param {number} row */
  tokens(row) {
    for (; this.#known <= row; this.#known++) {
      const line = this.lines[this.#known];
      const before = this.lines[this.#known - 1]?.after ?? null;
      if (line.tokens && line.before?.span === before?.span && line.before?.depth === before?.depth) continue;
      Object.assign(line, { before }, this.#lex(line.text, before));
    }
    return this.lines[row].tokens;
  }

  /** @param {number} position */
  locate(position) {
    let row = 0;
    for (; position > this.lines[row].text.length; row++) position -= this.lines[row].text.length + 1;
    return { row, column: position };
  }

  /**
   * Finds the partner of a bracket that stands, or is about to be typed, at a place.
   * @param {string} bracket
   * @param {number} row
   * @param {number} column
   * @returns {Place | null}
   */
  partnerOf(bracket, row, column) {
    const way = OPENERS.includes(bracket) ? 1 : -1;
    const partner = way > 0 ? CLOSERS[OPENERS.indexOf(bracket)] : OPENERS[CLOSERS.indexOf(bracket)];
    for (let at = row, depth = 1; this.lines[at]; at += way) {
      const tokens = this.tokens(at);
      for (let index = way > 0 ? 0 : tokens.length - 1; tokens[index]; index += way) {
        const token = tokens[index];
        if (at === row && (token.from - column) * way <= 0) continue;
        if (token.kind === bracket) depth++;
        else if (token.kind === partner && --depth === 0) return { row: at, token };
      }
    }
    return null;
  }
}
