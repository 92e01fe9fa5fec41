// A file's first rows, from which the player picks the words' column and the text's encoding.
import type { Preview, Problem } from "../engine/engine.js";
import type { Read, Source } from "../engine/job-types.js";
import { byId, fill, make, setText } from "../view/dom.js";

/** `column` is the chosen radio button: a column's number, "all", or a JSON array's name. */
export interface Choices extends Pick<Source, "column" | "header" | "encoding"> {
  /** The JSON array that the reader offered to take alone. */
  member?: string;
}

/** By their labels in the Encoding Standard. */
const encodings = {
  "utf-8": "Unicode (UTF-8)",
  "utf-16le": "Unicode (UTF-16 LE)",
  "utf-16be": "Unicode (UTF-16 BE)",
  "windows-1252": "Western (Windows-1252, Latin-1)",
  macintosh: "Western (Mac)",
  "windows-1250": "Central European (Windows-1250)",
  "iso-8859-2": "Central European (Latin-2)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1255": "Hebrew (Windows-1255)",
  "windows-1256": "Arabic (Windows-1256)",
  gb18030: "Chinese (GB 18030)",
  big5: "Chinese (Big5)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-kr": "Korean (EUC-KR)",
};

const encoding = byId("encoding", HTMLSelectElement);
for (const [label, name] of Object.entries(encodings)) encoding.add(new Option(name, label));

const widthOf = (rows: Preview["rows"]) => Math.max(0, ...rows.map((row) => row.length));

function drawTable(rows: Preview["rows"], hasHeader: boolean): HTMLElement {
  const columns = Array.from({ length: widthOf(rows) }, (_, i) => i);
  const headings = columns.map((i) => {
    const radio = make("input", { type: "radio", name: "column", value: String(i + 1) });
    const name = hasHeader ? (rows[0]?.[i] ?? "") : "";
    const heading = name === "" ? `Column ${i + 1}` : name;
    return make("th", {}, make("label", { className: "check" }, radio, make("span", {}, heading)));
  });
  const drawRow = (row: string[]) =>
    make("tr", {}, ...columns.map((i) => make("td", {}, row[i] ?? "")));
  return make(
    "table",
    {},
    make("colgroup", {}, ...columns.map(() => make("col", {}))),
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...rows.slice(hasHeader ? 1 : 0).map(drawRow)),
  );
}

function markColumn(picked: string | undefined): void {
  const choice = byId("column-choice");
  for (const radio of choice.querySelectorAll<HTMLInputElement>("[type=radio]")) {
    radio.checked = radio.value === picked;
  }
  for (const [i, column] of choice.querySelectorAll("col").entries()) {
    column.className = picked === "all" || picked === String(i + 1) ? "chosen" : "";
  }
}

function showColumns(
  preview: Preview | undefined,
  refusal: Problem | undefined,
  choices: Choices,
  onChoice: (next: Choices) => void,
): void {
  const { rows = [], hasHeader = false, column = null } = preview ?? {};
  const member = refusal?.code === "unclear_member" ? refusal.subject : choices.member;
  const isAsked = widthOf(rows) > (refusal ? 0 : 1) || (choices.column ?? member) !== undefined;
  byId("column-choice").hidden = !isAsked && (rows.length === 0 || byId("encoding-choice").hidden);
  byId("column-choice").className = isAsked ? "" : "unasked";
  byId("preview").hidden = rows.length === 0;
  fill(byId("preview"), [rows, hasHeader], () => [drawTable(rows, hasHeader)]);
  byId("other-column", HTMLInputElement).value = member ?? "all";
  setText("other-column-text", member ? `Only “${member}”` : "All of them");
  const heading = byId("has-heading", HTMLInputElement);
  heading.checked = choices.header ?? false;
  byId("heading-choice").hidden = rows.length === 0 || (hasHeader && !choices.header);

  const taken = column === null || refusal ? undefined : String(column + 1);
  markColumn(choices.column ?? taken);
  byId("column-choice").onchange = () => {
    const radio = byId("column-choice").querySelector<HTMLInputElement>("[type=radio]:checked");
    onChoice({ ...choices, column: radio?.value, header: heading.checked, member });
  };
}

/** Offers only the choices that this file calls for. */
export function showChoices(
  read: Read | undefined,
  choices: Choices,
  onChoice: (next: Choices) => void,
): void {
  const refusal = read && "refusal" in read.list ? read.list.refusal : undefined;
  const needsEncoding =
    read?.isGarbled === true || refusal?.code === "not_text" || choices.encoding !== undefined;
  byId("encoding-choice").hidden = !needsEncoding;
  encoding.value = choices.encoding ?? "utf-8";
  // Another encoding may part the columns otherwise.
  encoding.onchange = () => onChoice({ encoding: encoding.value });
  showColumns(read?.preview, refusal, choices, onChoice);
}
