// Does the work that may be slow, away from the page. It is cancelled by being terminated.
import type { Rules } from "../state/rules.js";
import { ask, bytesOf, bytesOfList, compiledList, startEngine, useList } from "./engine.js";
import { replyTo, type Reply } from "./engine.js";
import type { Jobs, Read } from "./job-types.js";

declare const FileReaderSync: new () => { readAsText(blob: Blob, encoding?: string): string };

type Job = Jobs[keyof Jobs][0] & { rules: Rules };

/** The engine gets a compiled list as it is, and text as UTF-8. The browser decodes it. */
async function read(rules: Rules, source: Jobs["read"][0]): Promise<Read> {
  const { name, file, column = "", header = false, encoding, withPreview } = source;
  const isCompiled = ask("compiled", rules, {}, await bytesOf(file.slice(0, 64)));
  const text = isCompiled ? "" : new FileReaderSync().readAsText(file, encoding);
  const bytes = isCompiled ? await bytesOf(file) : new TextEncoder().encode(text);
  const list = replyTo(() => ({
    ...ask("compile", rules, { name, column, header }, bytes),
    compiled: compiledList(),
  }));
  const shown =
    withPreview &&
    !isCompiled &&
    replyTo(() => ask("preview", rules, { name, column, header }, bytes));
  const preview = shown && "value" in shown ? shown.value : undefined;
  return { list, preview, isGarbled: text.includes("\ufffd") };
}

let started: Promise<void>;

async function work({ rules, ...job }: Job): Promise<Reply<unknown>> {
  await started;
  if ("file" in job) return { value: await read(rules, job) };
  const { list, ...question } = job;
  if (list) useList(rules, await bytesOfList(list));
  return replyTo(() => ask("solve", rules, question));
}

addEventListener("message", ({ data }: MessageEvent<Job | { code: WebAssembly.Module }>) => {
  if ("code" in data) started = startEngine(data.code, (line) => postMessage(line));
  else {
    void work(data)
      .catch((error: unknown) => ({ failure: String(error) }))
      .then((reply) => postMessage(reply));
  }
});
