/** Walking the maze. */
import type { App } from "../app.ts";
import { button, grouped, make, part, render, setIcon, setPressed, setText, titled } from "../dom.ts";
import type { Gesture } from "../stage/gestures.ts";
import type { Stage } from "../stage/stage.ts";
import type { Game, MazePoint, State } from "../types.ts";
import { setUpEndless } from "./endless.ts";
import { headingOf, keyOf, type ModeControls } from "./mode.ts";
import { isWithinReach } from "./watch.ts";

/** Where each heading is on the pad, as row and column, and the turn of its arrow in degrees. */
const PAD: Record<string, [number, number, number]> = {
  "north-west": [1, 1, -45],
  north: [1, 2, 0],
  "north-east": [1, 3, 45],
  west: [2, 1, -90],
  east: [2, 3, 90],
  "south-west": [3, 1, -135],
  south: [3, 2, 180],
  "south-east": [3, 3, 135],
  upstairs: [4, 1, 0],
  downstairs: [4, 3, 0],
};
/** What the keys do from inside. */
const FROM_INSIDE: Record<string, string> = {
  north: "step ahead",
  east: "turn right",
  south: "step back",
  west: "turn left",
};
/** Cells smaller than this many pixels are zoomed in on. */
const SMALLEST_SCALE = 14;
const ENDLESS_SCALE = 30;
const TICK_MS = 250;

export class Play implements ModeControls {
  #runs = false;
  /** Whether the whole maze is still in sight, as it is until the first move. */
  #isFresh = false;
  /** Whether the finished picture has been brought into sight. */
  #isUnveiled = false;
  #began: number | undefined;
  #ended: number | undefined;

  constructor(
    readonly app: App,
    readonly stage: Stage,
  ) {
    button("hint", () => app.act({ kind: "hint" }));
    button("take-back", () => this.undo());
    button("play-again", () => app.act({ kind: "restart" }));
    button("another", () => app.newMaze());
    button("again", () => app.act({ kind: "restart" }));
    const fog = button("fog", () => this.#toggleFog());
    const run = button("run", () => {
      this.#runs = !this.#runs;
      setPressed(run, this.#runs);
    });
    app.on("described", () => setPressed(fog, Boolean(app.value("fog"))));
    app.on("framed", ({ game }) => {
      this.#showFinish(game);
      if (game) this.#show(game);
    });
    setUpEndless(app);
    setInterval(() => setText(part("game-time"), this.#time()), TICK_MS);
  }

  begin(from: MazePoint, event: PointerEvent): Gesture {
    const { app, stage } = this;
    const walker = stage.state?.game?.at;
    const drag = (to: MazePoint): void => app.act({ kind: "drag", to });
    if (walker && isWithinReach(stage, from, walker, event)) return { move: drag };
    return {
      end: (to, tapped) =>
        tapped ? drag(to) : app.act({ kind: "swipe", by: { x: to.x - from.x, y: to.y - from.y } }),
    };
  }

  press(event: KeyboardEvent): boolean {
    const heading = headingOf(event);
    if (heading && event.repeat && this.stage.inside.isBehind) return true;
    if (heading) this.app.act({ kind: "walk", heading, run: event.shiftKey !== this.#runs });
    else if (keyOf(event) === "h") this.app.act({ kind: "hint" });
    else if (keyOf(event) === "f") this.#toggleFog();
    else if (keyOf(event) === "r") this.app.act({ kind: "restart" });
    else return false;
    return true;
  }

  undo(): void {
    this.app.act({ kind: "take-back" });
  }

  wording({ status, game }: State): string {
    if (game?.shortest === undefined) return status;
    this.#keepTime(game);
    return `${status} and ${this.#time()}. ${verdict(game)}`;
  }

  #toggleFog(): void {
    this.app.amend({ fog: this.app.value("fog") ? "" : "1" });
  }

  #keepTime({ moves, shortest }: Game): void {
    this.#began = moves === 0 ? undefined : (this.#began ?? performance.now());
    this.#ended = shortest === undefined ? undefined : (this.#ended ?? performance.now());
  }

  #time(): string {
    const seconds =
      this.#began === undefined ? 0 : Math.floor(((this.#ended ?? performance.now()) - this.#began) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  #show(game: Game): void {
    this.#keepTime(game);
    setText(part("game-moves"), grouped(game.moves));
    part("game-costs").hidden = game.cost === undefined;
    setText(part("game-cost"), grouped(game.cost ?? 0));
    const pad = part("pad");
    render(pad, { keys: game.keys, isInside: this.stage.inside.isShown }, ({ keys, isInside }) =>
      keys.map(([heading, letter]) => this.#padButton(heading, letter, isInside)),
    );
    for (const key of pad.querySelectorAll("button"))
      key.ariaDisabled = String(!game.open.includes(key.value));

    const { camera } = this.stage;
    const begins = this.#isFresh && game.moves > 0;
    this.#isFresh = (this.#isFresh || game.fresh) && !begins;
    const unveils = game.reveals && game.shortest !== undefined;
    if (game.fresh && game.place) {
      this.stage.fit();
      camera.zoom(ENDLESS_SCALE / camera.scale);
      camera.follow(game.at);
    } else if (game.fresh || (unveils && !this.#isUnveiled)) this.stage.fit();
    else if (begins && camera.scale < SMALLEST_SCALE) {
      camera.zoom((SMALLEST_SCALE * 1.5) / camera.scale);
      camera.follow(game.at);
      this.stage.refresh();
    }
    this.#isUnveiled = unveils;
  }

  #showFinish(game: Game | undefined): void {
    part("finish").hidden = game?.shortest === undefined;
    if (game?.shortest === undefined) return;
    const { moves, cost, shortest } = game;
    const praise = cost === undefined && moves === shortest ? "That is the shortest way." : verdict(game);
    setText(
      part("finish-text"),
      `${grouped(moves)} ${moves === 1 ? "move" : "moves"} in ${this.#time()}.\n${praise}`,
    );
  }

  #padButton(heading: string, letter: string, isInside: boolean): HTMLElement {
    const [row, column, turn] = PAD[heading] ?? [];
    const stairs = heading.endsWith("stairs");
    const onclick = (): void => this.app.act({ kind: "walk", heading, run: this.#runs });
    const name = stairs ? `${titled(heading.replace("stairs", ""))} ${letter}` : letter;
    const key = make(
      "button",
      {
        type: "button",
        className: "outlined",
        value: heading,
        ariaLabel: `${name}: ${(isInside && FROM_INSIDE[heading]) || `go ${heading}`}`,
        onclick,
      },
      name,
    );
    setIcon(key, stairs ? "stairs" : "arrow");
    key.style.gridArea = `${row} / ${column}`;
    key.style.setProperty("--turn", `${turn}deg`);
    return key;
  }
}

/** On terrain, it is the cost that counts. */
function verdict({ shortest = 0, cost, least_cost: least = 0 }: Game): string {
  if (cost === undefined) return `The shortest way is ${grouped(shortest)}.`;
  const best = cost > least ? `the cheapest way costs ${grouped(least)}` : "no way is cheaper";
  return `That cost ${grouped(cost)}, and ${best}.`;
}
