/** The canvases, and the loop that asks the engine for a frame whenever one is needed. */
import type { App } from "../app.ts";
import { button, make, part, render } from "../dom.ts";
import { Inside } from "../inside/inside.ts";
import type { Player } from "../player.ts";
import type { Theme } from "../theme.ts";
import type { About, MazePoint, State, View } from "../types.ts";
import { bitmapOf } from "./backdrop.ts";
import { Camera } from "./camera.ts";
import { blank, paint, paintPicture } from "./painter.ts";

/** How often progress is shown while the engine is running ahead to where the timeline was sent. */
const WAITING_MS = 150;
const ZOOM_STEP = 1.5;

export class Stage {
  readonly element = part("stage");
  readonly camera = new Camera();
  readonly inside: Inside;
  state: State | undefined;
  /** While set, it paints in the maze's place. */
  curtain: ((context: CanvasRenderingContext2D, view: View) => void) | undefined;
  #canvases: HTMLCanvasElement[] = [];
  #picture: ImageBitmap | undefined;
  #stale = false;
  #busy = false;

  constructor(
    readonly app: App,
    readonly player: Player,
    readonly theme: Theme,
  ) {
    this.inside = new Inside(app);
    const refresh = (): void => this.refresh();
    app.on("stale", refresh);
    app.on("opened", (about) => this.arrange(about));
    theme.onChange = refresh;
    new ResizeObserver(refresh).observe(this.element);
    this.#watchDensity();
    button("zoom-in", () => this.zoom(1));
    button("zoom-out", () => this.zoom(-1));
    button("zoom-fit", () => this.fit());
  }

  zoom(steps: number): void {
    this.camera.zoom(ZOOM_STEP ** steps);
    this.refresh();
  }

  fit(): void {
    this.camera.fit();
    this.refresh();
  }

  refresh(): void {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    requestAnimationFrame((now) => {
      this.app.attempt(() => this.#frame(now).finally(() => this.#rest()));
    });
  }

  /** Where an event is on the canvas that it is over, or on `canvas` if given. */
  locate(event: MouseEvent, canvas: EventTarget | null = event.target): MazePoint {
    const box = (canvas instanceof HTMLCanvasElement ? canvas : this.element).getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  /** One canvas for each title. */
  divide(titles: string[]): void {
    render(this.element, titles, () => {
      this.#canvases = titles.map(() => make("canvas"));
      return this.#canvases.map((canvas, index) =>
        make("figure", {}, make("figcaption", { hidden: titles.length === 1 }, titles[index] ?? ""), canvas),
      );
    });
  }

  /** Sets the stage for a maze. */
  arrange(about: About): void {
    this.divide(about.panes);
    this.element.ariaLabel = about.description;
    this.camera.headroom = about.levels > 1 ? 1 : 0;
    this.camera.show(about);
    this.#picture = undefined;
    const { file } = this.app.doc;
    if (!about.on_picture || !file) return;
    this.app.attempt(async () => {
      const picture = await bitmapOf(await this.app.engine.call("backdrop"));
      if (this.app.doc.file === file) this.#picture = picture;
      this.refresh();
    });
  }

  /** Lays the panes out in as many columns as make the mazes largest, and measures one. */
  #measure(about: About): View {
    const { width, height } = this.element.getBoundingClientRect();
    const count = this.#canvases.length;
    const scale = (columns: number): number =>
      Math.min(width / columns / about.width, height / Math.ceil(count / columns) / about.height);
    const [columns] = [1, 2, count].filter((columns) => columns <= count).sort((a, b) => scale(b) - scale(a));
    this.element.style.setProperty("--columns", String(columns));
    const canvas = (this.#canvases[0] ?? this.element).getBoundingClientRect();
    // The small map has a view of its own, and the flat one waits as it was.
    this.camera.canvas = this.inside.isShown ? { width, height } : canvas;
    return this.camera.view(devicePixelRatio, canvas);
  }

  async #frame(now: number): Promise<void> {
    const { app, player } = this;
    this.#stale = false;
    if (!app.about || !app.isReady) return;
    const view = this.#measure(app.about);
    if (this.curtain) {
      for (const canvas of this.#canvases) this.curtain(blank(canvas, view), view);
      return;
    }
    const target = player.advance(now);
    const picture = app.about.on_picture ? this.#picture : undefined;
    const switches = {
      heat: Boolean(app.value("heat")),
      fog: Boolean(app.value("fog")),
      bare: Boolean(picture),
      inside: this.inside.isShown,
    };
    const shot = { target, view, palette: this.theme.palette, ...switches };
    const { state, panes, cost } = await app.engine.call("frame", shot);
    if (!app.isReady || this.curtain) return;

    const began = performance.now();
    for (const [index, canvas] of this.#canvases.entries()) {
      const [context, pane] = [blank(canvas, view), panes[index]];
      if (picture) paintPicture(context, picture, app.about, view);
      if (pane) paint(context, pane);
    }
    this.state = state;
    if (state.shift) this.camera.shift(state.shift);
    this.element.dataset.fingerprint = state.fingerprint ?? "";
    player.settle(target, state.progress);
    app.emit("framed", state, app.about);
    // For the benchmark, and for anyone with a profiler.
    performance.measure("frame", { start: began, detail: { ...cost, settled: !state.unsettled } });
    performance.clearMeasures();

    if (player.isWaiting) setTimeout(() => this.refresh(), WAITING_MS);
    else this.#stale ||= player.isPlaying || state.unsettled;
  }

  #rest(): void {
    this.#busy = false;
    if (this.#stale) this.refresh();
  }

  /** Moving the window to another screen can change the density and nothing else. */
  #watchDensity(): void {
    const changed = (): void => {
      this.refresh();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }
}
