// The page's side of a worker.
import type { Rules } from "../state/rules.js";
import { code } from "./engine.js";
import type { Jobs } from "./worker.js";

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

  run<Name extends keyof Jobs>(rules: Rules, job: Jobs[Name][0]): Promise<Jobs[Name][1]> {
    const answered = new Promise<Jobs[Name][1]>((resolve, reject) => {
      type Reply = { value: Jobs[Name][1] } | { error: string };
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
    });
    this.worker.postMessage({ ...job, rules });
    return Promise.race([answered, this.broken]);
  }

  stop(): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }
}

/** Compiles a list in a worker of its own, which `signal` ends. */
export async function compile(rules: Rules, job: Jobs["compile"][0], signal: AbortSignal) {
  signal.throwIfAborted();
  const runner = new JobRunner();
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(new Error("it was cancelled")));
  });
  try {
    return await Promise.race([runner.run<"compile">(rules, job), aborted]);
  } finally {
    runner.stop();
  }
}
