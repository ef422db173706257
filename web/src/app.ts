/** The open maze. Everything that changes it goes through here, and everything else listens. */
import { readAddress, writeAddress } from "./address.ts";
import { type Changes, changed, type Doc, linkValue, randomSeed, without } from "./doc.ts";
import { attempt, Cancelled, type Engine } from "./engine/engine.ts";
import type { About, Action, Catalogue, Room, State } from "./types.ts";

const MOST_UNDOS = 200;
/** A worker never gives memory back, so one that has held this many cells is replaced. */
const LARGE_CELLS = 2_000_000;

/** The keys that say how a maze is shown, and so go on applying to the next. */
export const VIEW_KEYS = ["mode", "speed", "embed", "heat", "fog"];

/** Where the timeline goes when a maze opens. */
export type Resume = "start" | "solving" | "same";

interface Events {
  /** A maze is on its way. */
  opening: [];
  /** Another maze has opened, or the same in another mode. */
  opened: [about: About, resume: Resume];
  /** The link has changed, whether or not a maze has opened. */
  described: [about: About];
  /** Something needs painting. */
  stale: [];
  framed: [state: State, about: About];
  /** A change was refused. `keys` are what it would have changed. */
  refused: [message: string, keys: string[]];
  /** Edits or an opened file have made way for another maze. */
  replaced: [];
  /** A picture cannot be solved until its ends are pointed out. */
  needsEnds: [doc: Doc, message: string];
}

interface Opening {
  resume?: Resume;
  /** Whether it gets an entry in the browser's history, or is there already. */
  entry?: "new" | "same";
  undoable?: boolean;
  keys?: string[];
  /** Whether a missing size is fitted to the window. */
  fits?: boolean;
}

export class App {
  doc: Doc = { fragment: "" };
  about: About | undefined;
  /** The doc with every change that has been asked for, of which some may still be opening. */
  #wanted = this.doc;
  #opening = 0;
  #undos: Doc[] = [];
  #redos: Doc[] = [];
  #listeners: { [Name in keyof Events]?: ((...details: Events[Name]) => void)[] } = {};

  constructor(
    readonly engine: Engine,
    readonly catalogue: Catalogue,
    /** What the window has room for. */
    readonly room: (doc: Doc) => Pick<Room, "cells" | "aspect">,
  ) {}

  get isReady(): boolean {
    return this.#opening === 0 && this.about !== undefined && this.engine.isRunning;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  on<Name extends keyof Events>(name: Name, listener: (...details: Events[Name]) => void): void {
    this.#listeners[name] ??= [];
    this.#listeners[name]?.push(listener);
  }

  emit<Name extends keyof Events>(name: Name, ...details: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) listener(...details);
  }

  /** The value in force for a key of the link, given or not. */
  value(key: string): string {
    const values = this.about?.values.filter(([name]) => name === key) ?? [];
    return values.map(([, value]) => value).join(" ");
  }

  /** Opens what the address bar holds. */
  follow(): void {
    void this.open(readAddress(), { entry: "same", undoable: this.about?.custom ?? false });
  }

  /** Changes keys of the link that leave the walls as they are. */
  change(changes: Changes, resume: Resume = "start"): void {
    void this.open(changed(this.#wanted, changes), {
      resume,
      keys: Object.keys(changes),
      undoable: !("mode" in changes),
    });
  }

  /** Changes the recipe, which carves a new maze in place of any that was edited or opened. */
  carve(changes: Changes): void {
    const custom = this.about?.custom && {
      ...without(["maze", "file", "start", "goal", ...this.catalogue.read.map((setting) => setting.key)]),
      ...Object.fromEntries(this.about.plan),
    };
    const { fragment } = changed(this.#wanted, { ...custom, ...changes });
    void this.open({ fragment }, { keys: Object.keys(changes), fits: true });
  }

  newMaze(): void {
    this.carve({ seed: randomSeed(), start: undefined, goal: undefined });
  }

  /** Changes one of the keys that only say how the maze is shown, without opening it again. */
  amend(key: "speed" | "heat" | "fog", value: string): void {
    if (!this.about) return;
    const values = this.about.values.filter(([other]) => other !== key);
    if (value) values.push([key, value]);
    this.attempt(() => this.engine.call("amend", key, value));
    this.#wanted = changed(this.#wanted, { [key]: value });
    this.#describe(changed(this.doc, { [key]: value }), { ...this.about, values }, "same");
  }

  /** `doc`, to be shown as the open maze is. */
  inSameView(doc: Doc): Doc {
    return changed(doc, Object.fromEntries(VIEW_KEYS.map((key) => [key, linkValue(this.doc, key)])));
  }

  act(action: Action): void {
    if (!this.isReady) return;
    this.attempt(() => this.engine.call("act", action));
    this.emit("stale");
  }

  /** Makes the edits so far one step of undo, and puts them in the link. */
  commit(): void {
    if (!this.isReady) return;
    this.attempt(async () => {
      const saved = await this.engine.call("save");
      if (!saved) return;
      this.#remember();
      this.#wanted = saved.doc;
      this.#describe(saved.doc, saved.about, "same");
    });
  }

  undo(): void {
    this.#travel(this.#undos, this.#redos);
  }

  redo(): void {
    this.#travel(this.#redos, this.#undos);
  }

  /** Runs `work`, and shows why if it fails. */
  attempt(work: () => Promise<void>, keys: string[] = []): void {
    void attempt(work, async (message) => {
      // A maze that has brought the worker down is not tried again.
      if (!this.engine.isRunning) {
        this.#remember();
        await this.#recover([]);
      }
      this.emit("refused", message, keys);
    });
  }

  async open(
    doc: Doc,
    { resume = "start", entry = "new", undoable = true, keys = [], fits = false }: Opening = {},
  ): Promise<void> {
    this.#wanted = doc;
    this.engine.interrupt();
    if ((this.about?.cells ?? 0) > LARGE_CELLS) this.engine.stop();
    const forgot = !this.engine.isRunning || !this.about;
    try {
      const about = await this.#load(doc, fits);
      const before = this.about;
      if (undoable && before) this.#remember();
      const opened = { ...doc, fragment: about.fragment };
      if (this.#wanted === doc) this.#wanted = opened;
      this.#describe(opened, about, entry);
      this.emit("opened", about, resume);
      if (undoable && before?.custom && !about.custom) this.emit("replaced");
    } catch (error) {
      if (error instanceof Cancelled || !(error instanceof Error)) return;
      if (forgot || !this.engine.isRunning) await this.#recover([this.doc]);
      if (this.#wanted === doc) this.#wanted = this.doc;
      if (error.name === "NeedsEnds") this.emit("needsEnds", doc, error.message);
      else this.emit("refused", error.message, keys);
    }
  }

  /** Gives a worker that has no maze the first of `docs` that opens, or failing them a fresh one. */
  async #recover(docs: Doc[]): Promise<void> {
    for (const doc of [...docs, { fragment: "" }]) {
      const about = await this.#load(doc).catch((error: unknown) =>
        error instanceof Cancelled ? null : undefined,
      );
      if (about === null) return;
      if (!about) continue;
      this.#wanted = this.doc = { ...doc, fragment: about.fragment };
      this.about = about;
      this.emit("described", about);
      this.emit("opened", about, "start");
      return;
    }
  }

  async #load(doc: Doc, fits = false): Promise<About> {
    this.#opening++;
    this.emit("opening");
    try {
      return await this.engine.call("open", doc, { ...this.room(doc), seed: randomSeed(), fits });
    } finally {
      this.#opening--;
      this.emit("stale");
    }
  }

  #describe(doc: Doc, about: About, entry: "new" | "same"): void {
    this.doc = doc;
    this.about = about;
    writeAddress(doc, entry);
    this.emit("described", about);
    this.emit("stale");
  }

  #remember(): void {
    this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), this.doc];
    this.#redos = [];
  }

  #travel(from: Doc[], to: Doc[]): void {
    const doc = from.pop();
    if (!doc) return;
    to.push(this.#wanted);
    void this.open(this.inSameView(doc), { entry: "same", undoable: false });
  }
}
