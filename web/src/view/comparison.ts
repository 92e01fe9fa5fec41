// How a roll's optimum compares with those of other throws.
import * as v from "valibot";
import { ask, type Solution } from "../engine/engine.js";
import type { Rules } from "../state/rules.js";
import { redraw } from "../state/store.js";
import { fill, make, styled } from "./dom.js";
import { grouped, signed } from "./wording.js";

const sampleFile = v.object({
  throws: v.number(),
  mean: v.number(),
  histogram: v.array(v.object({ score: v.number(), throws: v.number() })),
  rules: v.looseObject({}),
  inputs: v.looseObject({}),
});
type Sample = v.InferOutput<typeof sampleFile>;

let sample: Sample | undefined;

/** Nothing waits for this. Without the sample, the page says nothing of other throws. */
export async function loadSample(): Promise<void> {
  try {
    sample = v.parse(sampleFile, await (await fetch("sample.json")).json());
  } catch {
    return;
  }
  redraw();
}

/** Never rounds to all or none. */
function percent(share: number): string {
  if (share > 0.999) return "over 99.9%";
  if (share < 0.001) return "under 0.1%";
  return `about ${(100 * share).toFixed(share > 0.99 || share < 0.01 ? 1 : 0)}%`;
}

function drawChart({ histogram }: Sample, score: number): HTMLElement {
  const scores = [score, ...histogram.map((bar) => bar.score)];
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const peak = Math.max(...histogram.map((bar) => bar.throws));
  const bars = histogram.map((bar) =>
    styled(make("i", { className: bar.score < score ? "lower" : "" }), {
      at: bar.score - least,
      height: bar.throws / peak,
    }),
  );
  const mark = styled(make("b", {}, signed(score)), { at: score - least });
  const chart = make("div", { className: "chart", ariaHidden: "true" }, ...bars, mark);
  return styled(chart, { bars: most - least + 1 });
}

/** Nothing unless the roll is a whole throw of the very game that was sampled. */
function drawLuck(roll: string, rules: Rules, { grids, terms }: Solution): HTMLElement[] {
  const score = grids[0]?.score;
  if (!sample || score === undefined || !ask("roll", rules, { roll }).whole) return [];
  const stored = { rules: sample.rules, inputs: sample.inputs };
  if (rules.required.length > 0 || !ask("same", rules, { stored, terms })) return [];
  const lower = sample.histogram.reduce(
    (sum, bar) => sum + (bar.score < score ? bar.throws : 0),
    0,
  );
  const throws = `${grouped(sample.throws)} random throws`;
  const proviso = rules.familySafe ? ", solved without the family-safe rule," : "";
  return [
    make("h2", {}, `This roll beats ${percent(lower / sample.throws)} of sampled throws`),
    drawChart(sample, score),
    make("p", {}, `The best scores of ${throws}${proviso} average ${sample.mean.toFixed(1)}.`),
  ];
}

export function showComparison(
  card: HTMLElement,
  roll: string,
  rules: Rules,
  solved?: Solution,
): void {
  const facts = solved && [roll, rules, solved.terms, !!sample];
  fill(card, facts, () => (solved ? drawLuck(roll, rules, solved) : []));
}
