// A web server for the tests that need more than one version or copy of the site, or a bad day.
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { build } from "../playwright.config.js";

const types: Record<string, string> = {
  ".css": "text/css",
  ".gz": "application/gzip",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Serves the site in every folder. */
export class Host {
  /** By folder, "first" unless set. It starts the pages' titles, and makes a build of its own. */
  readonly editions: Record<string, string> = {};
  /** The files that it fails to give: with an error, or with a network's sign-in page instead. */
  failures: Record<string, "error" | "sign-in"> = {};
  private readonly server = http.createServer(({ url = "" }, response) => {
    const [, folder = "", name = "index.html"] = /^(.*\/)([^?]+)?/.exec(url) ?? [];
    const [status, type, body] = this.answer(folder, name);
    response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
  });

  private answer(folder: string, name: string): [number, string, string | Buffer] {
    const file = path.join(build, "site", name);
    if (this.failures[name] === "sign-in") return [200, "text/html", "<title>Sign in</title>"];
    if (this.failures[name] || !fs.existsSync(file)) return [503, "text/plain", ""];
    const [bytes, edition] = [fs.readFileSync(file), this.editions[folder] ?? "first"];
    const type = types[path.extname(name)] ?? "application/octet-stream";
    if (!/\.(html|js)$/.test(name)) return [200, type, bytes];
    const text = String(bytes)
      .replace("<title>", `$&${edition} `)
      .replace(/"[0-9a-f]{16}(?=")/g, `$&${edition}`);
    return [200, type, text];
  }

  /** Gives its address, without a folder. */
  async start(): Promise<string> {
    await new Promise<void>((done) => this.server.listen(0, "127.0.0.1", done));
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
