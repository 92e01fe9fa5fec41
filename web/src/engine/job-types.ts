// What the page and a worker send each other.
import type { Preview, Reading, Reply, Requests } from "./engine.js";
import type { CompiledList } from "./kept-lists.js";

export interface List extends CompiledList {
  /** For a built-in list: the common one, which tells the rare words. */
  common?: Blob;
}

/** A file, and how to read it. */
export interface Source {
  name: string;
  file: Blob;
  column?: string;
  /** The player says that the first row is a heading. */
  header?: boolean;
  encoding?: string;
}

export interface Read {
  list: Reply<Reading & { compiled: Blob }>;
  /** If it was asked for, and the file is text. */
  preview?: Preview;
  /** Some bytes are no text in the encoding. */
  isGarbled: boolean;
}

export interface Jobs {
  read: [Source & { withPreview?: boolean }, Read];
  /** The list comes with the first roll only. */
  solve: [Requests["solve"][0] & { list?: List }, Requests["solve"][1]];
}
