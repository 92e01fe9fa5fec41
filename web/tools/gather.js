// node gather.js ENGINE LISTS SITE: makes the folder SITE of all that the page consists of. ENGINE
// is the folder of Emscripten's output, and LISTS that of the built-in word lists.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { readResults } from "./results.js";

const [engine = "", lists = "", site = ""] = process.argv
  .slice(2)
  .map((name) => path.resolve(name));
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {(from: string, name?: string) => void} */
const copy = (from, name = path.basename(from)) => fs.copyFileSync(from, path.join(site, name));

/** @type {(file: string) => string} */
const textOf = (file) => fs.readFileSync(file, "utf8");

/** @type {(names: string[]) => string} */
function digestOf(names) {
  const hash = createHash("sha256");
  for (const name of names) hash.update(name).update(fs.readFileSync(path.join(site, name)));
  return hash.digest("hex").slice(0, 16);
}

/** @type {(entryPoints: string[], constants: Record<string, unknown>) => void} */
function bundle(entryPoints, constants) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  buildSync({
    entryPoints,
    absWorkingDir: process.cwd(),
    outdir: site,
    entryNames: "[name]",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    alias: { "built:cubes": path.join(engine, "cubes.js") },
    external: ["./page.js", "*.svg", "*.woff2"],
    define: Object.fromEntries(define),
    logLevel: "warning",
  });
}

/**
 * The report stands alone. The site's copy also leads back to the game, and takes its theme.
 * @type {(file: string) => void}
 */
function gatherReport(file) {
  bundle(["src/record/report-theme.ts"], {});
  const script = '<script src="report-theme.js"></script>';
  const link = '<nav aria-label="Game"><a href="./">← Back to the game</a></nav>';
  const style = `<style>
nav[aria-label="Game"] { position: sticky; top: 0; z-index: 1; width: fit-content; padding-top: 6px; }
html { scroll-padding-top: 4rem; }
</style>`;
  const report = textOf(file).replace("<main>", `${script}\n${style}\n${link}\n<main>`);
  fs.writeFileSync(path.join(site, "report.html"), report);
}

fs.mkdirSync(site, { recursive: true });
for (const name of fs.readdirSync(site)) fs.rmSync(path.join(site, name), { recursive: true });

copy(path.join(engine, "cubes.wasm"));
// Compressed here, so that the first load is small whatever the server does.
for (const list of ["large", "common", "international"]) {
  const text = fs.readFileSync(path.join(lists, `${list}.txt`));
  fs.writeFileSync(path.join(site, `${list}.txt.gz`), gzipSync(text));
}
const resultsFolder = path.resolve("..", process.env.RESULTS ?? "results");
const results = readResults(resultsFolder, "../data/sample.json");
bundle(["src/main.ts", "src/page.ts", "src/engine/worker.ts", "styles/style.css"], {
  ENGINE_VERSION: digestOf(fs.readdirSync(site).sort()),
  RESULTS: results,
});

fs.cpSync("static", site, { recursive: true });
// A part of the page may have its markup beside its code.
const page = textOf("static/index.html").replace(/<!-- include (\S+) -->/g, (_, part) =>
  textOf(`src/${part}`),
);
fs.writeFileSync(path.join(site, "index.html"), page);
const font = "node_modules/@fontsource-variable/nunito";
copy(`${font}/files/nunito-latin-wght-normal.woff2`, "nunito.woff2");
copy(`${font}/LICENSE`, "NUNITO-LICENSE.txt");
copy(path.join(lists, "SCOWL-NOTICE.txt"));
const licences = ["idb-keyval/LICENCE", "valibot/LICENSE.md"].map(
  (file) => `${path.dirname(file)}\n\n${fs.readFileSync(`node_modules/${file}`, "utf8")}`,
);
fs.writeFileSync(path.join(site, "LIBRARY-LICENSES.txt"), licences.join("\n\n"));
const needed = fs.readdirSync(site);

copy("../data/sample.json");
if (results?.hasReport) gatherReport(path.join(resultsFolder, "report.html"));
const optional = fs.readdirSync(site).filter((name) => !needed.includes(name));
const version = digestOf(fs.readdirSync(site).sort());
bundle(["service-worker/service-worker.ts"], { SITE: { version, needed, optional } });
