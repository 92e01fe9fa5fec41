// The module that Emscripten makes of engine/exports.cpp.
export interface Module {
  HEAPU8: Uint8Array<ArrayBuffer>;
  ccall(name: "cubes_call", gives: "string", takes: ["string"], request: [string]): string;
  _cubes_room(size: number): number;
  _cubes_bytes(): number;
  _cubes_size(): number;
}

export default function load(): Promise<Module>;
