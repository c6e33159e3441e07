// Serves the scratch folder on loopback, for what a browser does only over HTTP.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { scratch } from "./program.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Runs `use(addressOf, stop)`, where `addressOf` takes a path in the scratch folder. */
export async function serve(use) {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://127.0.0.1");
    const path = join(scratch, pathname.replace(/\/$/, "/index.html"));
    const body = await readFile(path).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  try {
    await use((path) => `http://127.0.0.1:${port}/${relative(scratch, path)}`, stop);
  } finally {
    stop();
  }
}
