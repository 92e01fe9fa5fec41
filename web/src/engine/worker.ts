// Does the work that may be slow, away from the page. It is cancelled by being terminated.
import type { Rules, Verdict } from "./engine.js";

export interface Jobs {
  compile: [{ name: string; bytes: Uint8Array }, { notes: string[]; compiled: Uint8Array }];
  /** The compiled list comes with the first roll only. */
  solve: [{ roll: string; compiled: Uint8Array | undefined }, Verdict | null];
}

type Job = Jobs[keyof Jobs][0] & { rules: Rules };

// Imported this way, so that a job that comes while the engine loads is not missed.
const engine = import("./engine.js");

async function work(job: Job): Promise<Jobs[keyof Jobs][1]> {
  const { ask, compiledList } = await engine;
  if ("name" in job) {
    const notes = ask("compile", job.rules, { name: job.name }, job.bytes);
    return { notes, compiled: compiledList() };
  }
  if (job.compiled) ask("use", job.rules, {}, job.compiled);
  return ask("solve", job.rules, { roll: job.roll });
}

addEventListener("message", (event: MessageEvent<Job>) => {
  work(event.data).then(
    (value) => postMessage({ value }),
    (error: unknown) =>
      postMessage({ error: error instanceof Error ? error.message : "it failed" }),
  );
});
