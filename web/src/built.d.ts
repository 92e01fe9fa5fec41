// What tools/gather.js adds to the sources when it bundles them.

/** The module that Emscripten makes of engine/exports.cpp. */
declare module "built:cubes" {
  export interface Module {
    HEAPU8: Uint8Array<ArrayBuffer>;
    ccall(name: "cubes_call", gives: "string", takes: ["string"], request: [string]): string;
    _cubes_bytes(size: number): number;
    _cubes_size(): number;
  }

  export default function load(options: {
    print?(line: string): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<Module>;
}

/** A digest of the engine and the built-in lists. What was compiled under another is of no use. */
declare const ENGINE_VERSION: string;

/** The results that the page was built with; null if there were none. */
declare const RESULTS: import("./record/results.js").Results | null;
