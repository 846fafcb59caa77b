// The form around the editor: starter code, the draft, files, and the checks before anything is sent.
/** @type {HTMLFormElement} */
const form = document.querySelector("#submit");
const { source, language, style, file, input, owner } = form.elements;
const words = form.dataset;
const maxBytes = words.maxKib * 1024;
const draftKey = `umpire draft ${owner.value} ${words.problem}`;
const choiceKey = `umpire language ${owner.value}`;

// The browser's own memory of a form knows no accounts.
form.autocomplete = "off";
const fileHelp = form.querySelector("#file-help");
fileHelp.textContent = fileHelp.dataset.scripted;

/** @param {string} message */
const tell = (message) => (form.querySelector("#draft-state").textContent = message);
/** @param {string} message */
const warn = (message) => Object.assign(form.querySelector("#editor-alert"), { textContent: message, hidden: !message });
/** @param {string} text */
const replaceText = (text) => source.dispatchEvent(new CustomEvent("replace-text", { detail: text }));
/** @param {string} text */
const setText = (text) => {
  source.value = text;
  source.dispatchEvent(new Event("renumber"));
};

const inputIsTooLong = () => input && new Blob([input.value]).size > input.dataset.maxKib * 1024;

const starters = [...language.options].flatMap((option) => [option.dataset.program, option.dataset.function]);
const isUntouched = () => !source.value.trim() || starters.includes(source.value);
const offerStarter = () => {
  if (isUntouched()) setText(language.selectedOptions[0]?.dataset[style?.value ?? "program"] ?? "");
};

/** @typedef {{language?: string, style?: string, source?: string, input?: string}} Draft */

/**
 * @param {string} key
 * @returns {Draft | null}
 */
const recall = (key) => {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
};

/** @param {Draft | null} draft */
const choose = (draft) => {
  for (const select of [language, style]) {
    const option = [...(select?.options ?? [])].find(({ value }) => value && value === draft?.[select.name]);
    if (option) option.selected = true;
  }
};

const save = () => {
  const choice = { language: language.value, style: style?.value };
  const draft = { ...choice, source: isUntouched() ? "" : source.value, input: inputIsTooLong() ? "" : input?.value };
  try {
    localStorage.setItem(choiceKey, JSON.stringify(choice));
    if (draft.source || draft.input) localStorage.setItem(draftKey, JSON.stringify(draft));
    else localStorage.removeItem(draftKey);
    tell(draft.source && words.saved);
  } catch {
    tell(words.unsaved);
  }
  // A reload must bring this draft, and not the submission or the form that the page began with.
  if (words.origin) history.replaceState(null, "", words.problem);
  words.origin = "";
};

const restore = () => {
  const draft = recall(draftKey);
  const given = source.value;
  if (words.origin === "post") return;
  if (input && draft?.input) [input.value, form.querySelector("#own-input").open] = [draft.input, true];
  if (words.origin === "submission" && draft?.source && draft.source !== given) {
    setText(draft.source);
    replaceText(given);
    tell(words.replaced);
  } else if (!words.origin && !given) {
    choose(draft?.source ? draft : recall(choiceKey));
    setText(draft?.source ?? "");
    tell(draft?.source ? words.restored : "");
    offerStarter();
  }
};

const guesses = ["GBK", "Windows-1252"];

/**
 * @param {Uint8Array} bytes
 * @returns {{text: string, encoding: string} | null} null for a file that is no text in any encoding tried
 */
const decode = (bytes) => {
  /** @param {number} parity */
  const zeros = (parity) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  let encodings = words.encoding ? ["utf-8", words.encoding] : ["utf-8", ...guesses];
  if (bytes[0] === 0xff && bytes[1] === 0xfe) encodings = ["utf-16le"];
  else if (bytes[0] === 0xfe && bytes[1] === 0xff) encodings = ["utf-16be"];
  else if (bytes.includes(0)) encodings = [zeros(1) > zeros(0) ? "utf-16le" : "utf-16be"];
  for (const encoding of encodings) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      return /[\0-\x06]/.test(text) ? null : { text: text.replace(/\r\n?/g, "\n"), encoding };
    } catch {
      continue;
    }
  }
  return null;
};

/** @type {{file: File, text: string} | null} */
let opened = null;

// The server prefers a file to the text, so the form holds one only while the two are the same.
const syncFile = () => {
  const files = new DataTransfer();
  if (opened?.text === source.value) files.items.add(opened.file);
  file.files = files.files;
};

/** @param {string} fileName */
const chooseLanguageOf = (fileName) => {
  const name = fileName.toLowerCase().replace(/\.txt$/, "");
  /** @param {HTMLOptionElement} option */
  const fits = (option) => option.dataset.extensions?.split(" ").some((end) => end && name.endsWith(end));
  const match = [...language.selectedOptions, ...language.options].find(fits);
  if (match) match.selected = true;
};

/**
 * @param {File} chosen
 * @returns {Promise<string>} why the file is refused, or ""
 */
const load = async (chosen) => {
  if (chosen.size > maxBytes) return words.tooLong;
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const decoded = decode(bytes);
  if (!decoded) return words.encoding && !bytes.includes(0) ? words.misencoded : words.binary;
  const { text, encoding } = decoded;
  if (!text.trim()) return words.empty;
  const hadCode = !isUntouched() && text !== source.value;
  // A copy, since a browser refuses to send a file that has changed on disk.
  opened = { file: new File([bytes], chosen.name), text };
  chooseLanguageOf(chosen.name);
  replaceText(text);
  save();
  const notes = [hadCode && words.replaced, guesses.includes(encoding) && words.guessed.replace("%s", encoding)].filter(Boolean);
  if (notes.length > 0) tell(notes.join(" "));
  return "";
};

/** @param {File | undefined} chosen */
const openFile = async (chosen) => {
  warn(chosen ? await load(chosen).catch(() => words.unreadable) : "");
  syncFile();
};

/**
 * @param {HTMLButtonElement | null} button
 * @returns {string} why the form must not be sent, or ""
 */
const objection = (button) => {
  if ((file.files[0] ?? new Blob([source.value])).size > maxBytes) return words.tooLong;
  if (button?.id === "run-input" && inputIsTooLong()) return input.dataset.tooLong;
  if (file.files.length) return "";
  if (!source.value.trim()) return words.empty;
  return !button?.formAction.includes("/run#") && isUntouched() ? words.onlyStarter : "";
};

restore();

// A tab that was only read follows the one that is typed in, or its next save would bring back an older draft.
let follows = !words.origin;
window.addEventListener("storage", ({ key }) => {
  const draft = follows && key === draftKey && recall(key);
  if (!draft?.source) return;
  choose(draft);
  setText(draft.source);
});

form.addEventListener("input", ({ target }) => {
  if (target === file) return;
  if (target === language || target === style) offerStarter();
  if (target === source) follows = false;
  if (target === source && opened) syncFile();
  warn("");
  save();
});
file.addEventListener("change", () => openFile(file.files[0]));

for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", name === "dragover");
    if (name === "drop") openFile(event.dataTransfer.files[0]);
  });
}

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
  event.preventDefault();
  const runs = event.shiftKey || event.target === input;
  const run = form.querySelector(event.target === input ? "#run-input" : "#run-samples, #run-input");
  if (!event.repeat && (run || !runs)) form.requestSubmit(runs ? run : null);
});

// An input that cannot be run must not make the form too large for anything else.
form.addEventListener("formdata", ({ formData }) => inputIsTooLong() && formData.set("input", ""));

form.addEventListener("submit", (event) => {
  const reason = event.submitter?.name === "locale" ? "" : objection(event.submitter);
  warn(reason);
  if (reason) event.preventDefault();
  else save();
});
