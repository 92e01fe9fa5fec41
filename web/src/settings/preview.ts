// A file's first rows, from which the player picks the words' column and the text's encoding.
import type { Preview } from "../engine/engine.js";
import type { Read, Source } from "../engine/worker.js";
import { byId, fill, make } from "../view/dom.js";

export type Choices = Pick<Source, "column" | "encoding">;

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

const widthOf = ({ rows }: Preview) => Math.max(0, ...rows.map((row) => row.length));

function drawTable(preview: Preview): HTMLElement {
  const { rows, hasHeader } = preview;
  const columns = Array.from({ length: widthOf(preview) }, (_, i) => i);
  const headings = columns.map((i) => {
    const radio = make("input", { type: "radio", name: "column", value: String(i + 1) });
    const heading = (hasHeader && rows[0]?.[i]) || `Column ${i + 1}`;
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

function markColumn(chosen: string): void {
  const choice = byId("column-choice");
  for (const radio of choice.querySelectorAll("input")) radio.checked = radio.value === chosen;
  for (const [i, column] of choice.querySelectorAll("col").entries()) {
    column.className = chosen === "all" || chosen === String(i + 1) ? "chosen" : "";
  }
}

/** Offers only the choices that this file calls for. */
export function showChoices(
  read: Read | undefined,
  choices: Choices,
  onChoice: (next: Choices) => void,
): void {
  const preview = read?.preview;
  const isNoText = read && "refusal" in read.list && read.list.refusal.code === "not_text";
  const needsEncoding = Boolean(read?.isGarbled || isNoText || choices.encoding);
  byId("encoding-choice").hidden = !needsEncoding;
  encoding.value = choices.encoding ?? "utf-8";
  // Another encoding may part the columns otherwise.
  encoding.onchange = () => onChoice({ encoding: encoding.value });

  const hasColumns = preview !== undefined && widthOf(preview) > 1;
  byId("column-choice").hidden = !preview?.rows.length || !(hasColumns || needsEncoding);
  byId("column-choice").className = hasColumns ? "" : "single";
  fill(byId("preview"), [preview?.rows, preview?.hasHeader], () =>
    preview ? [drawTable(preview)] : [],
  );
  markColumn(choices.column ?? String((preview?.column ?? NaN) + 1));
  byId("column-choice").onchange = ({ target }) =>
    onChoice({ ...choices, column: (target as HTMLInputElement).value });
}
