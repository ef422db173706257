// Where the browsers and the page are, for the tests and the benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PAGE = new URL("../../index.html", import.meta.url).href;

function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] || paths.find((path) => existsSync(path));
}

// With no path, Playwright uses its own Chromium.
export const CHROMIUM = {
  executablePath: find("MAZEWRIGHT_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export const FIREFOX = find("MAZEWRIGHT_FIREFOX", ["firefox-esr", "firefox"]);
