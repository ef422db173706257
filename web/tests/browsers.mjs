// Where the browsers and the page are, for the tests and the benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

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

/** Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the system's. */
export function launchFirefox() {
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
  };
  return puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox,
    timeout: 120_000,
  });
}
