// Downloads the page's parts and starts it, or says why it cannot start.

/** A module whose one function has a vector instruction inside a `try`. */
const featureProbe = new Uint8Array([
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // the header
  ...[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0], // the function's type
  ...[10, 13, 1, 11, 0, 0x06, 0x40, 0x41, 0, 0xfd, 0x0f, 0x1a, 0x19, 0x0b, 0x0b], // its code
]);

function fail(message: string): void {
  document.getElementById("progress")?.setAttribute("hidden", "");
  document.getElementById("notice")?.removeAttribute("hidden");
  document.getElementById("notice-text")?.replaceChildren(message);
  const button = document.getElementById("notice-close");
  button?.replaceChildren("Reload");
  button?.addEventListener("click", () => location.reload());
}

async function downloadEngine(): Promise<WebAssembly.Module> {
  const response = await fetch("cubes.wasm");
  return WebAssembly.compile(await response.arrayBuffer());
}

async function start(): Promise<void> {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(featureProbe)) {
    fail("This page needs WebAssembly with SIMD and exceptions. Try a newer browser.");
    return;
  }
  const parts = await Promise.all([import("./page.js"), downloadEngine()]).catch(() => undefined);
  if (parts) await parts[0].startPage(parts[1]);
  else fail("A part of the page could not be downloaded. Check your connection.");
}

start().catch((error: unknown) => fail(`The page could not start: ${String(error)}`));
