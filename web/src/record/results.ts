// The project's results, as tools/results.js reads them when the page is built.

export interface Maximum {
  list: string;
  words: number;
  score: number;
  roll: string;
  grid: string;
  /** For each tile in reading order, all the faces of the die that shows it. */
  faces: string[];
}

export interface RankedRoll {
  roll: string;
  score: number;
}

export interface Results {
  maxima: Maximum[];
  /** With the large list, the most extreme first. */
  best: RankedRoll[];
  worst: RankedRoll[];
  hasReport: boolean;
}
