// The page's side of a worker.
import type { Rules } from "../state/rules.js";
import { code, valueOf, type Reply } from "./engine.js";
import type { Jobs } from "./job-types.js";

/** Does one job at a time. After `stop`, the job's promise never settles. */
export class JobRunner {
  private readonly worker = new Worker("worker.js", { type: "module" });
  private readonly broken = new Promise<never>((_, reject) => {
    this.worker.onerror = () => reject(new Error("a part of the page could not be downloaded"));
  });

  constructor() {
    this.broken.catch(() => undefined); // It is told when a job is run.
    this.worker.postMessage({ code });
  }

  /** `onLine` gets what the engine prints meanwhile. */
  run<Name extends keyof Jobs>(
    rules: Rules,
    job: Jobs[Name][0],
    onLine?: (line: string) => void,
  ): Promise<Jobs[Name][1]> {
    const answered = new Promise<Reply<Jobs[Name][1]>>((resolve) => {
      this.worker.onmessage = ({ data }: MessageEvent<Reply<Jobs[Name][1]> | string>) =>
        typeof data === "string" ? onLine?.(data) : resolve(data);
    });
    this.worker.postMessage({ ...job, rules });
    return Promise.race([answered.then(valueOf), this.broken]);
  }

  stop(): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }
}

/** Reads a list in a worker of its own, which `signal` ends. */
export async function read(rules: Rules, job: Jobs["read"][0], signal: AbortSignal) {
  signal.throwIfAborted();
  const runner = new JobRunner();
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(new Error("it was cancelled")));
  });
  try {
    return await Promise.race([runner.run<"read">(rules, job), aborted]);
  } finally {
    runner.stop();
  }
}

export const compile = async (rules: Rules, job: Jobs["read"][0], signal: AbortSignal) =>
  valueOf((await read(rules, job, signal)).list);
