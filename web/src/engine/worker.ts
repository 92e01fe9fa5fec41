// Does the work that may be slow, away from the page. It is cancelled by being terminated.
import type { Rules } from "../state/rules.js";
import { ask, bytesOf, compiledList, startEngine, type Reading, type Requests } from "./engine.js";

declare const FileReaderSync: new () => { readAsText(blob: Blob): string };

export interface Jobs {
  compile: [Requests["compile"][0] & { file: Blob }, Reading & { compiled: Blob }];
  /** The compiled list comes with the first roll only. */
  solve: [Requests["solve"][0] & { compiled?: Blob }, Requests["solve"][1]];
}

type Job = Jobs[keyof Jobs][0] & { rules: Rules };

/** A compiled list as it is, and text as UTF-8. The browser decodes it. */
async function contentOf(file: Blob, rules: Rules): Promise<Uint8Array> {
  if (ask("compiled", rules, {}, await bytesOf(file.slice(0, 64)))) return bytesOf(file);
  return new TextEncoder().encode(new FileReaderSync().readAsText(file));
}

let started: Promise<void>;

async function work({ rules, ...job }: Job): Promise<void> {
  await started;
  if ("file" in job) {
    const { file, ...details } = job;
    const reading = ask("compile", rules, details, await contentOf(file, rules));
    postMessage({ value: { ...reading, compiled: compiledList() } });
  } else {
    const { compiled, ...query } = job;
    if (compiled) ask("use", rules, {}, await bytesOf(compiled));
    postMessage({ value: ask("solve", rules, query) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Job | { code: WebAssembly.Module }>) => {
  if ("code" in data) started = startEngine(data.code);
  else {
    work(data).catch((error: unknown) =>
      postMessage({ error: error instanceof Error ? error.message : String(error) }),
    );
  }
});
