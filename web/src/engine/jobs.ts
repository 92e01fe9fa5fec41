// The page's side of a worker.
import type { Rules } from "./engine.js";
import type { Jobs } from "./worker.js";

export const newWorker = () =>
  new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** One job at a time. If the worker is terminated, the promise never settles. */
export function run<Name extends keyof Jobs>(worker: Worker, rules: Rules, job: Jobs[Name][0]) {
  return new Promise<Jobs[Name][1]>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<{ value: Jobs[Name][1] } | { error: string }>) => {
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.value);
    };
    worker.onerror = () => reject(new Error("the solver could not be started"));
    worker.postMessage({ ...job, rules });
  });
}
