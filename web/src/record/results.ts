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

/** With the large list. */
export interface Ranking {
  /** The most extreme first. */
  rolls: { roll: string; score: number }[];
  /** The results end before it is known how many rolls tie with the first. */
  mayLackTies: boolean;
}

export interface Results {
  maxima: Maximum[];
  best: Ranking;
  worst: Ranking;
  hasReport: boolean;
}
