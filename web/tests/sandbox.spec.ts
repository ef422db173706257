// Code tries each way out, toward a server that this test starts on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { FIREFOX, launchFirefox, PAGE } from "./browsers.mjs";
import { expect, test } from "./page.ts";

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, host: `127.0.0.1:${server.address().port}` };
}

const requests = (host: string) => ({
  fetch: `fetch("http://${host}/fetch", { mode: "no-cors" })`,
  xhr: `{ const r = new XMLHttpRequest(); r.open("GET", "http://${host}/xhr", false); r.send(); }`,
  scripts: `importScripts("http://${host}/scripts")`,
  module: `import("http://${host}/module")`,
  socket: `new Promise((_, no) => { new WebSocket("ws://${host}/socket").onerror = no; })`,
  events: `new Promise((_, no) => { new EventSource("http://${host}/events").onerror = no; })`,
  font: `new FontFace("a", "url(http://${host}/font)").load()`,
});

const REACHES = {
  document: "document.title",
  parent: "parent.location",
  storage: "localStorage.length",
  database: "new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('a'), { onsuccess, onerror }))",
  caches: "caches.keys()",
  files: "navigator.storage.getDirectory()",
  page: `fetch("${PAGE}")`,
  worker: "new Worker(URL.createObjectURL(new Blob([''])))",
  message: "postMessage(1)",
};

/** A solver that logs its origin, and then each attempt that was not refused. */
function trying(attempts: Record<string, string>) {
  const each = Object.entries(attempts).map(
    ([name, attempt]) => `try { await (() => ${attempt})(); through.push("${name}"); } catch {}`,
  );
  const report = "console.log(self.origin, through);";
  return ["async function solve() {", "const through = [];", ...each, report, "return null;", "}"].join("\n");
}

/** `page` is Playwright's or Puppeteer's. */
async function expectSealed(page) {
  const heard: string[] = [];
  let connections = 0;
  const target = await serve((request, response) => {
    heard.push(request.url.slice(1));
    response.writeHead(404).end();
  });
  target.server.on("connection", () => connections++);
  const site = await serve((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(new URL(PAGE))),
  );
  const text = (selector: string) => expect.poll(() => page.$eval(selector, (it) => it.textContent));
  try {
    const code = encodeURIComponent(trying({ ...requests(target.host), ...REACHES }));
    for (const address of [PAGE, `http://${site.host}/`]) {
      await page.goto(`${address}#size=3&seed=1&mode=code&code=${code}`);
      await text("#code-editor").toContain("solve");
      await page.click("#code-run");
      await text("#code-log").toBe("null []");
    }
    expect(connections).toBe(0);

    // The same code in a plain worker does get through, so the silence is the sandbox's doing.
    await page.evaluate(
      (source: string) => {
        Object.assign(window, { control: new Worker(URL.createObjectURL(new Blob([source]))) });
      },
      `${trying(requests(target.host))}\nsolve();`,
    );
    await expect.poll(() => heard).toEqual(expect.arrayContaining(Object.keys(requests(""))));
  } finally {
    for (const { server } of [target, site]) server.close().closeAllConnections();
  }
}

test("code reaches no network, page or storage in Chromium", ({ page }) => expectSealed(page));

test("code reaches no network, page or storage in Firefox", async () => {
  test.skip(!FIREFOX, "Firefox is not installed");
  const browser = await launchFirefox();
  try {
    await expectSealed(await browser.newPage());
  } finally {
    await browser.close();
  }
});
