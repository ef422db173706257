/** The view from inside. The engine says where the walker is; this follows them, and asks for what is near. */
import type { App } from "../app.ts";
import { button, byId, make, part, setPressed } from "../dom.ts";
import { RIDDEN_MOVES_A_SECOND, reducedMotion } from "../pace.ts";
import type { Stance } from "../types.ts";
import { Glide } from "./glide.ts";
import { listenFromInside } from "./pointer.ts";
import { Renderer } from "./renderer.ts";
import { GARDEN, SCENERIES, type Vector } from "./sceneries.ts";

/** What is near is built again once the eye has gone this many corridors. */
const SLACK = 2;
const WALKED_MOVES_A_SECOND = 3.4;
/** More pixels than this cost more than they show. */
const MOST_PIXELS = 2_600_000;
/** A key that is held waits while the eye is this many corridors behind. */
const MOST_LAG = 0.35;

export class Inside {
  #canvas = make("canvas", { id: "inside" });
  #renderer: Renderer | undefined;
  #glide = new Glide();
  #stance: Stance | undefined;
  /** What each part was built for, and round where. */
  #built: Partial<Record<"ground" | "lines", { version: string; middle: Vector }>> = {};
  #isBuilding = false;
  /** The time of the last frame, while frames follow each other. */
  #lastFrame: number | undefined;
  #isDue = false;
  #menu = byId("scenery", HTMLSelectElement);

  constructor(readonly app: App) {
    button("go-inside", () => this.toggle());
    this.#menu.addEventListener("change", () => app.amend({ scenery: this.#menu.value }));
    listenFromInside(this.#canvas, app, this.#glide, () => this.#redraw());
    app.on("described", () => this.#arrange());
    app.on("opened", () => this.#forget());
    app.on("framed", ({ stance }) => (stance && this.isShown ? this.#follow(stance) : this.#forget()));
    this.#canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.#canvas.addEventListener("webglcontextrestored", () => {
      [this.#renderer, this.#built] = [undefined, {}];
      this.#arrange();
      app.emit("stale");
    });
  }

  get isShown(): boolean {
    return this.#isWanted && this.#renderer !== undefined;
  }

  /** Whether the eye has yet to catch up with a step or a turn. */
  get isBehind(): boolean {
    return this.isShown && (this.#glide.lag > MOST_LAG || (this.#glide.lag === 0 && this.#glide.isTurning));
  }

  get #isOffered(): boolean {
    return ["watch", "play"].includes(this.app.about?.mode ?? "") && !this.app.about?.on_picture;
  }

  get #isWanted(): boolean {
    return this.#isOffered && this.app.value("view") === "inside";
  }

  toggle(): void {
    if (this.#isOffered) this.app.amend({ view: this.isShown ? "" : "inside" });
  }

  #arrange(): void {
    if (this.#isWanted && !this.#renderer) this.#start();
    part("go-inside").hidden = !this.#isOffered;
    setPressed(part("go-inside"), this.isShown);
    document.body.classList.toggle("inside", this.isShown);
    this.#menu.value = this.app.value("scenery") || "garden";
  }

  #start(): void {
    let cause = "it has no WebGL 2, or has it turned off";
    try {
      this.#renderer = Renderer.on(this.#canvas);
    } catch (error) {
      cause = String(error);
    }
    if (this.#renderer) return;
    // After the listeners that have yet to hear of this link, since they clear the status.
    queueMicrotask(() => {
      this.app.amend({ view: "" });
      this.app.emit("refused", `this browser cannot draw the view from inside: ${cause}`, []);
    });
  }

  #forget(): void {
    [this.#stance, this.#built] = [undefined, {}];
    if (!this.isShown) this.#canvas.remove();
  }

  #follow(stance: Stance): void {
    if (!this.#canvas.isConnected) part("stage").append(this.#canvas);
    if (!stance.track) this.#built = {};
    this.#glide.follow(stance, reducedMotion.matches || !this.#stance);
    this.#stance = stance;
    this.#redraw();
  }

  #redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame((now) => {
      this.#isDue = false;
      this.#frame(now);
    });
  }

  #frame(now: number): void {
    const [glide, stance, canvas] = [this.#glide, this.#stance, this.#canvas];
    if (!stance || !this.#renderer) return;
    const pace = this.app.about?.mode === "play" ? WALKED_MOVES_A_SECOND : RIDDEN_MOVES_A_SECOND;
    glide.advance((now - (this.#lastFrame ?? now - 16)) / 1000, pace);
    const isMoving = glide.lag > 0 || glide.isTurning;
    this.#lastFrame = isMoving ? now : undefined;
    this.#build(stance);
    if (!this.#built.ground) return;

    const { clientWidth, clientHeight } = canvas;
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    const [width, height] = [Math.round(clientWidth * density), Math.round(clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const light = SCENERIES[this.#menu.value] ?? GARDEN;
    this.#renderer.draw({
      eye: glide.eye,
      yaw: glide.yaw,
      goals: stance.goals,
      storey: stance.storey,
      light,
    });
    canvas.dataset.rest = isMoving || this.#isBuilding ? "" : glide.feet.map((it) => it.toFixed(2)).join();
    if (isMoving) this.#redraw();
  }

  /** Asks for the first part that is out of date, if one is. */
  #build({ walls, lines, storey }: Stance): void {
    const [[x, y, z], built] = [this.#glide.feet, this.#built];
    const middle: Vector = [x, Math.max(Math.round(y / storey), 0) * storey, z];
    const versions = { ground: `${walls} ${middle[1]}`, lines: `${lines} ${middle[1]}` };
    const stale = (["ground", "lines"] as const).filter((name) => {
      const { version, middle: [oldX, , oldZ] = middle } = built[name] ?? {};
      return version !== versions[name] || Math.hypot(x - oldX, z - oldZ) > SLACK;
    });
    if (stale.length === 0 || this.#isBuilding || !this.app.isReady) return;
    this.#isBuilding = true;
    this.app.attempt(async () => {
      try {
        for (const name of stale) {
          const began = performance.now();
          const triangles = await this.app.engine.call("scenery", middle, name === "lines");
          if (built !== this.#built) return;
          this.#renderer?.load(name, triangles, middle);
          built[name] = { version: versions[name], middle };
          // For the benchmark, and for anyone with a profiler.
          performance.measure(name, { start: began, detail: { triangles: triangles.indices.length / 3 } });
        }
      } finally {
        this.#isBuilding = false;
        this.#redraw();
      }
    });
  }
}
