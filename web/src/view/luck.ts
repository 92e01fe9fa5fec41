// How a roll's optimum compares with those of other throws.
import { ask } from "../engine/engine.js";
import { state } from "../state.js";
import { make, signed, styled } from "./dom.js";

interface Sample {
  throws: number;
  mean: number;
  histogram: { score: number; throws: number }[];
}

const text = await fetch("sample.json").then(
  (response) => (response.ok ? response.text() : "null"),
  () => "null",
);
const sample = JSON.parse(text) as Sample | null;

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
export function drawLuck(roll: string, score: number): HTMLElement[] {
  if (!sample || !ask("roll", state.rules, { roll }).whole) return [];
  if (!ask("sampled", state.rules, {}, new TextEncoder().encode(text))) return [];
  const lower = sample.histogram.reduce(
    (sum, bar) => sum + (bar.score < score ? bar.throws : 0),
    0,
  );
  const throws = sample.throws.toLocaleString("en");
  return [
    make("h2", {}, `This roll beats ${percent(lower / sample.throws)} of throws`),
    drawChart(sample, score),
    make("p", {}, `The best scores of ${throws} random throws average ${sample.mean.toFixed(1)}.`),
  ];
}
