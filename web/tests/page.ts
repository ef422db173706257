// The page as the tests handle it. Any error in it, or any request off the disk, fails the test.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { Camera } from "../src/stage/camera.ts";
import { PAGE } from "./browsers.mjs";

export { expect };

export const PHONE = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Runs the command line, which `cargo xtask test` names, and gives what it prints. */
export function mazewright(...args: string[]) {
  const built = process.env.MAZEWRIGHT_BIN;
  const [program, ...before] = built ? [built] : ["cargo", "run", "--quiet", "--"];
  return execFileSync(program, [...before, ...args], {
    stdio: ["ignore", "pipe", "ignore"],
    maxBuffer: 2 ** 26,
  });
}

/** The flags that say what a link's fragment says. */
export function flags(fragment: string) {
  return [...new URLSearchParams(fragment)].map(([key, value]) => `--${key}=${value}`);
}

export class MazePage {
  constructor(readonly page: Page) {}

  get status() {
    return this.page.getByRole("status");
  }

  get stage() {
    return this.page.locator("#stage");
  }

  get spoken() {
    return this.page.locator("#spoken");
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "Code" });
  }

  get verdict() {
    return this.page.locator("#code-verdict");
  }

  /** Puts `code` in place of what the editor holds. */
  async write(code: string) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  /** Runs `code`, or what the editor holds, and waits until that has ended. */
  async run(code?: string) {
    await expect(this.editor).toBeVisible();
    if (code) await this.write(code);
    await this.page.locator("#code-run").click();
    await expect(this.page.locator("#code-busy")).toBeHidden();
  }

  /** Loads the page afresh, and waits for its first frame. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${PAGE}#${fragment}`);
    await this.settled();
  }

  /** Goes to another link as editing the address does, without a load. */
  async follow(fragment: string) {
    await this.page.evaluate(
      (hash) =>
        new Promise((arrived) => {
          addEventListener("hashchange", arrived, { once: true });
          location.hash = hash;
        }),
      fragment,
    );
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async settled() {
    await expect(this.status).not.toHaveText(/^(Starting|Working)…$/);
  }

  key(key: string) {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(key);
  }

  async expectKey(key: string, value: string | null) {
    await expect.poll(() => this.key(key)).toBe(value);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The control for a key that is in sight. */
  field(key: string) {
    return this.page.locator(`[name="${key}"]:visible`).last();
  }

  async type(key: string, text: string) {
    await this.field(key).fill(text);
    await this.field(key).press("Enter");
  }

  async unfold(title: string) {
    await this.page.locator("summary:visible", { hasText: title }).click();
  }

  async step() {
    const text = await this.page.getByLabel("Timeline").getAttribute("aria-valuetext");
    return Number(/^Step ([\d,]+)/.exec(text ?? "")?.[1].replaceAll(",", ""));
  }

  /** Where on the screen a point of a maze of this extent is, while the whole of it is shown. */
  async screen(width: number, height: number) {
    const camera = new Camera();
    const box = await this.stage.locator("canvas").first().boundingBox();
    camera.canvas = box;
    camera.show({ width, height });
    return (x: number, y: number): [number, number] => {
      const at = camera.toCanvas({ x, y });
      return [box.x + at.x, box.y + at.y];
    };
  }

  async drag(first: [number, number], ...rest: [number, number][]) {
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const point of rest) await this.page.mouse.move(...point, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Real touches: each argument is where the fingers are next. */
  async touch(...moments: [number, number][][]) {
    const client = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of moments.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await client.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await client.detach();
  }

  picture() {
    return this.stage
      .locator("canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** How many pixels of the canvas have one of the theme's colours. */
  pixels(ink: string) {
    return this.stage
      .locator("canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement, ink) => {
        const hex = getComputedStyle(canvas).getPropertyValue(`--${ink}`).trim();
        const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
        return count;
      }, ink);
  }

  /** The canvas's colour at a place on the screen, as `#rrggbb`. */
  colourAt(place: [number, number]) {
    return this.stage
      .locator("canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1);
        return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      }, place);
  }

  /** The text of an SVG that a preview shows. */
  async shown(alt: string) {
    const image = this.page.locator("dialog[open]").getByAltText(alt);
    let text = "";
    // The next preview takes this one's address away, so it may take a second try.
    await expect(async () => {
      await expect(image).toBeVisible();
      text = await image.evaluate(async ({ src }: HTMLImageElement) => (await fetch(src)).text());
    }).toPass();
    return text;
  }

  async saved(buttonId: string) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.locator(buttonId).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async download(format: string) {
    await this.page.locator("#show-export").click();
    await this.field("format").selectOption(format);
    const file = await this.saved("#export-save");
    await this.page.keyboard.press("Escape");
    return file;
  }

  async choose(opener: ReturnType<Page["locator"]>, name: string, buffer: Buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), opener.click()]);
    await chooser.setFiles({ name, buffer, mimeType: "" });
  }

  async openFile(name: string, contents: Buffer | string) {
    await this.choose(this.button("Open a maze or a picture"), name, Buffer.from(contents));
  }

  async drop(name: string, contents: Buffer | string, type = "") {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes, type]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
        return transfer;
      },
      [name, [...Buffer.from(contents)], type] as const,
    );
    await this.stage.dispatchEvent("drop", { dataTransfer });
  }

  /** A PNG of black shapes on white, each an SVG path that is stroked, or with no width filled. */
  async png(size: number, path: string, width = 0) {
    const address = await this.page.evaluate(
      ([size, path, lineWidth]) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
        const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white", lineWidth });
        context.fillRect(0, 0, size, size);
        context.fillStyle = "black";
        context[lineWidth ? "stroke" : "fill"](new Path2D(path));
        return canvas.toDataURL();
      },
      [size, path, width] as const,
    );
    return Buffer.from(address.split(",")[1], "base64");
  }
}

export const test = base.extend<{ maze: MazePage }>({
  maze: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(`a dialog said ${dialog.message()}`));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(new MazePage(page));
    expect(faults).toEqual([]);
  },
});
