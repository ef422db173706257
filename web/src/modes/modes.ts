/** The tabs, and which mode has the pointer, the keys and the panel. */
import type { App } from "../app.ts";
import type { Caption } from "../caption.ts";
import { without } from "../doc.ts";
import { part, setPressed } from "../dom.ts";
import { closeDrawers } from "../panels/drawer.ts";
import { listenToPointers } from "../stage/gestures.ts";
import type { Stage } from "../stage/stage.ts";
import type { About } from "../types.ts";
import { Code } from "./code.ts";
import { Edit } from "./edit.ts";
import { Learn } from "./learn.ts";
import type { ModeControls } from "./mode.ts";
import { PickEnds } from "./pick-ends.ts";
import { Play } from "./play.ts";
import { Race, RECORDED_CARVERS } from "./race.ts";
import { Watch } from "./watch.ts";

type Mode = About["mode"];

const PANELS: Partial<Record<Mode, string>> = {
  learn: "learn",
  race: "race",
  edit: "edit",
  play: "game",
  code: "code",
};

export class Modes {
  readonly edit: Edit;
  #controls: Record<Mode, ModeControls>;
  #pickEnds: PickEnds;
  #shown: Mode | undefined;
  #tabs = [...part("modes").querySelectorAll("button")];

  constructor(
    readonly app: App,
    readonly stage: Stage,
    caption: Caption,
  ) {
    this.edit = new Edit(app, stage);
    this.#pickEnds = new PickEnds(app, stage, caption);
    const code = new Code(app, stage);
    this.#controls = {
      watch: new Watch(app, stage),
      learn: new Learn(app, stage),
      race: new Race(app, stage),
      edit: this.edit,
      play: new Play(app, stage),
      code,
    };
    caption.wording = (state): string =>
      code.isAwaited ? "Running…" : (this.current.wording?.(state) ?? state.status);
    listenToPointers(stage, {
      begin: (at, event) => this.current.begin?.(at, event),
      hover: (at) => this.current.hover?.(at) ?? "",
    });
    for (const tab of this.#tabs) tab.addEventListener("click", () => this.enter(tab.value as Mode));
    app.on("described", (about) => this.#show(about.mode, about.genetic, Boolean(app.value("embed"))));
    app.on("framed", ({ follow }) => {
      if (!follow || !stage.camera.isZoomed) return;
      stage.camera.follow(follow);
      stage.refresh();
    });
  }

  get current(): ModeControls {
    return this.#pickEnds.isActive ? this.#pickEnds : this.#controls[this.app.about?.mode ?? "watch"];
  }

  enter(mode: Mode): void {
    const from = this.app.about?.mode;
    closeDrawers();
    if (mode === from) return;
    if (from === "play") this.stage.camera.fit();
    const carriesOn = from === "learn" && mode === "watch";
    // A line-up is kept for the next race, but generators cannot race on a maze that is not theirs.
    const { custom, own_maze, judgement } = this.app.about ?? {};
    const racers = this.app.value("race").split(",");
    const isOver = custom && this.app.catalogue.generators.some(({ name }) => racers.includes(name));
    // A maze that the code has carved goes along, to be solved, drawn on or played.
    const isCarried = from === "code" && own_maze && mode !== "race";
    const isRecorded = mode === "race" && judgement?.from_file && judgement.role === "generator";
    this.app.change(
      {
        mode: mode === "watch" ? undefined : mode,
        ...(isOver && { race: undefined }),
        ...(isRecorded && { race: RECORDED_CARVERS }),
        ...(isCarried && { ...without(["file", "start", "goal"]), maze: own_maze }),
      },
      carriesOn ? "same" : "start",
    );
    // A screen reader passes the arrow keys on only while the maze has the focus.
    if (mode === "play") this.stage.element.focus();
  }

  /** Lays the page out as a link will have it, before its maze has opened. */
  prepare(link: URLSearchParams): void {
    const tab = this.#tabs.find((tab) => tab.value === link.get("mode"));
    this.#show((tab?.value ?? "watch") as Mode, false, link.get("embed") === "1");
  }

  #show(mode: Mode, genetic: boolean, embedded: boolean): void {
    if (mode !== this.#shown) part("mode-panel").scrollTop = 0;
    this.#shown = mode;
    for (const tab of this.#tabs) setPressed(tab, tab.value === mode);
    for (const id of Object.values(PANELS)) part(id).hidden = id !== PANELS[mode];
    part("mode-panel").hidden = !PANELS[mode] && !genetic;
    part("transport").hidden = mode === "edit" || mode === "play";
    document.body.classList.toggle("embedded", embedded);
  }
}
