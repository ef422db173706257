/** The open maze. Everything that changes it goes through here, and everything else listens. */
import { Address, type Unkept } from "./address.ts";
import { type Changes, changed, type Doc, linkValue, randomSeed, without } from "./doc.ts";
import { attempt, Cancelled, type Engine } from "./engine/engine.ts";
import { plainly, Refusal } from "./notes.ts";
import type { About, Action, Blanks, Catalogue, Note, Salvage, State } from "./types.ts";

const MOST_UNDOS = 200;
/** A worker never gives memory back, so one that has held this many cells is replaced. */
const LARGE_CELLS = 2_000_000;

const VIEW_KEYS = ["mode", "speed", "embed", "heat", "fog", "view", "scenery", "code", "expect"];
/** The settings of the book's dialog stand in the link with this in front of their keys. */
export const BOOK = "book-";

/** Where the timeline goes when a maze opens. */
export type Resume = "start" | "solving" | "same";

interface Events {
  /** A maze is on its way. */
  opening: [doc: Doc];
  /** Another maze has opened, or the same in another mode. */
  opened: [about: About, resume: Resume, isLink: boolean];
  /** The link has changed, whether or not a maze has opened. */
  described: [about: About];
  /** The maze that is measured and saved may be another. */
  subject: [];
  /** Something needs painting. */
  stale: [];
  framed: [state: State, about: About];
  /** A change was refused. `keys` are what it would have changed. */
  refused: [message: string, keys: string[]];
  /** Edits or an opened file have made way for another maze. */
  replaced: [];
  /** A picture cannot be solved until its ends are pointed out. */
  needsEnds: [doc: Doc];
  /** A file did not open. */
  fileRefused: [doc: Doc, note: Note];
  /** A link did not open, and what was sound in it has. */
  salvaged: [salvage: Salvage];
  /** Undo would now do something else. */
  remembered: [];
  /** The address has been written, or has failed to be. */
  unkept: [unkept: Unkept];
}

interface Opening {
  resume?: Resume;
  /** Whether it gets an entry in the browser's history, or is there already. */
  entry?: "new" | "same";
  undoable?: boolean;
  keys?: string[];
  /** Whether a missing size is fitted to the window. */
  fits?: boolean;
  /** Whether it is a link from elsewhere, of which as much is opened as can be. */
  isLink?: boolean;
  /** Whether that has been seen to. */
  isSalvaged?: boolean;
}

export class App {
  doc: Doc = { fragment: "" };
  about: About | undefined;
  /** The doc with every change that has been asked for, of which some may still be opening. */
  #wanted = this.doc;
  #opening = 0;
  #lane = 0;
  #address = new Address((unkept) => this.emit("unkept", unkept));
  #undos: Doc[] = [];
  #redos: Doc[] = [];
  #listeners: { [Name in keyof Events]?: ((...details: Events[Name]) => void)[] } = {};

  constructor(
    readonly engine: Engine,
    readonly catalogue: Catalogue,
    /** What the window has room for. */
    readonly room: (doc: Doc) => Pick<Blanks, "cells" | "aspect">,
  ) {}

  get isReady(): boolean {
    return this.#opening === 0 && this.about !== undefined && this.engine.isRunning;
  }

  get isOpening(): boolean {
    return this.#opening > 0;
  }

  /** The keys that say nothing of the maze itself, and so go on applying to the next. */
  get viewKeys(): string[] {
    const keys = [...this.catalogue.book, ...this.catalogue.recipe].map(({ key }) => BOOK + key);
    return [...VIEW_KEYS, ...keys];
  }

  get lane(): number {
    return this.#lane < (this.about?.lanes.length ?? 0) ? this.#lane : 0;
  }

  /** The maze that is measured, saved and sent: the open one, or in a race of generators one lane's. */
  get subject(): Doc {
    const fragment = this.about?.lanes[this.lane];
    if (fragment) return { fragment };
    return this.doc.run && !this.about?.takes_code ? { ...this.doc, run: undefined } : this.doc;
  }

  /** Whether that maze has a run of one's own on it, from the code or from a file. */
  get hasRun(): boolean {
    return Boolean(this.about?.judgement) && !this.about?.lanes[this.lane];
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

  /** Waits for any maze that is on its way. */
  async opened(): Promise<void> {
    while (this.isOpening) await new Promise((resume) => setTimeout(resume, 50));
  }

  chooseLane(lane: number): void {
    this.#lane = lane;
    this.emit("subject");
  }

  /** Opens what the address bar holds. */
  follow(): void {
    void this.open(this.#address.read(), {
      entry: "same",
      undoable: this.about?.custom ?? false,
      isLink: true,
    });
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

  /** Changes some of the view's keys, without opening the maze again. */
  amend(changes: Record<string, string>): void {
    if (this.isOpening) void this.opened().then(() => this.amend(changes));
    if (this.isOpening || !this.about) return;
    const given = Object.entries(changes);
    const values = [
      ...this.about.values.filter(([key]) => !(key in changes)),
      ...given.filter(([, value]) => value),
    ];
    for (const [key, value] of given) this.attempt(() => this.engine.call("amend", key, value));
    this.#wanted = changed(this.#wanted, changes);
    this.#describe(changed(this.doc, changes), { ...this.about, values }, "same");
  }

  /** `doc`, to be shown as the open maze is. */
  inSameView(doc: Doc): Doc {
    return changed(doc, Object.fromEntries(this.viewKeys.map((key) => [key, linkValue(this.doc, key)])));
  }

  act(action: Action): void {
    if (!this.isReady) return;
    this.attempt(() => this.engine.call("act", action));
    this.emit("stale");
  }

  /** Makes the edits so far one step of undo, and puts them in the link. */
  commit(entry: "new" | "same" = "same"): void {
    if (!this.isReady) return;
    this.attempt(async () => {
      const saved = await this.engine.call("save");
      this.emit("stale");
      if (!saved) return;
      this.#remember();
      this.#wanted = saved.doc;
      this.#describe(saved.doc, saved.about, entry);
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

  /** It returns whether the maze has opened. */
  async open(doc: Doc, opening: Opening = {}): Promise<boolean> {
    const { resume = "start", entry = "new", undoable = true, keys = [], fits = false } = opening;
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
      this.emit("opened", about, resume, opening.isLink ?? false);
      if (undoable && before?.custom && !about.custom) this.emit("replaced");
      return true;
    } catch (error) {
      if (error instanceof Cancelled || !(error instanceof Error)) return false;
      const refusal = error instanceof Refusal ? error : undefined;
      const isLink = opening.isLink && !opening.isSalvaged && refusal && refusal.name !== "needs-ends";
      if (isLink && (await this.#salvage(doc, opening))) return true;
      if (forgot || !this.engine.isRunning) await this.#recover([this.doc]);
      if (this.#wanted === doc) this.#wanted = this.doc;
      if (refusal?.name === "needs-ends") this.emit("needsEnds", doc);
      else if (refusal && doc.file && doc.file !== this.doc.file) {
        this.emit("refused", `cannot open ${plainly(refusal.note)}`, []);
        this.emit("fileRefused", doc, refusal.note);
      } else this.emit("refused", error.message, keys);
      return false;
    }
  }

  async #salvage(doc: Doc, opening: Opening): Promise<boolean> {
    const salvage = await this.working(doc, this.engine.call("salvage", doc, this.#blanks(doc))).catch(
      () => undefined,
    );
    if (!salvage || this.#wanted !== doc) return this.#wanted !== doc;
    const isOpen = await this.open({ ...doc, fragment: salvage.fragment }, { ...opening, isSalvaged: true });
    if (isOpen) this.emit("salvaged", salvage);
    return true;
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
      this.emit("subject");
      this.emit("opened", about, "start", false);
      return;
    }
  }

  #load(doc: Doc, fits = false): Promise<About> {
    return this.working(doc, this.engine.call("open", doc, this.#blanks(doc, fits)));
  }

  #blanks(doc: Doc, fits = false): Blanks {
    return { ...this.room(doc), seed: randomSeed(), fits };
  }

  /** Shows that `work` on `doc` is going on, and holds back the frames that would wait behind it. */
  async working<T>(doc: Doc, work: Promise<T>): Promise<T> {
    this.#opening++;
    this.emit("opening", doc);
    try {
      return await work;
    } finally {
      this.#opening--;
      this.emit("stale");
    }
  }

  #describe(doc: Doc, about: About, entry: "new" | "same"): void {
    this.doc = doc;
    this.about = about;
    this.#address.write(doc, entry);
    this.emit("described", about);
    this.emit("subject");
    this.emit("stale");
  }

  #remember(): void {
    this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), { ...this.doc, run: undefined }];
    this.#redos = [];
    this.emit("remembered");
  }

  #travel(from: Doc[], to: Doc[]): void {
    const doc = from.pop();
    if (!doc) return;
    to.push(this.#wanted);
    void this.open(this.inSameView(doc), { entry: "same", undoable: false });
  }
}
