/** Running the code, checking it and racing it. Nothing runs but what Run or Check was pressed on. */
import type { App } from "../app.ts";
import { changed, type Doc, linkValue, without } from "../doc.ts";
import { button, part } from "../dom.ts";
import { Engine } from "../engine/engine.ts";
import { Field } from "../panels/field.ts";
import { REVEAL_KEYS } from "../panels/mask.ts";
import type { About, Board, Choice, Failed } from "../types.ts";
import { Desk } from "./desk.ts";
import type { Kit } from "./load-kit.ts";
import { Output } from "./output.ts";
import type { Program } from "./prepare.ts";
import type { Sandbox } from "./sandbox.ts";

/** Those that the code is raced against, as far as they suit the maze. */
const RIVALS = { solver: ["bfs", "astar", "dfs"], generator: ["backtracker", "prim", "kruskal"] };

/** What a run or a check works with. */
interface Bench {
  sandbox: Sandbox;
  signal: AbortSignal;
  isWanted(): boolean;
}

export class Workshop {
  readonly desk: Desk;
  #output: Output;
  /** The text that the person has had run. It is run again on each new maze, until a link is followed. */
  #approved: string | undefined;
  /** The text whose run the open maze has. */
  #ran: string | undefined;
  /** Aborting the one stops the work under way, and clearing it drops the result too. */
  #work: AbortController | undefined;
  /** The last maze to have been opened with a new run. */
  #delivery: Doc | undefined;
  /** The maze that was open before one of Check's took its place, and that one's seed. */
  #detour: { from: Doc; seed: string | undefined } | undefined;
  #role: Board["role"] = "solver";
  #expects: Record<Board["role"], Field>;
  #grids = new Field(
    {
      key: "check-grids",
      label: "On",
      kind: "menu",
      unset: "Squares and this grid",
      choices: [{ name: "all", title: "Every kind of grid" }],
    },
    () => {},
  );

  constructor(
    readonly app: App,
    readonly kit: Kit,
  ) {
    this.desk = new Desk(app, kit);
    this.#output = new Output(this.desk.editor);
    const menu = (role: Board["role"]): Field =>
      new Field(
        {
          key: `expect-${role}`,
          label: "Check asks for",
          kind: "menu",
          choices: app.catalogue.expects[role],
        },
        (expect) => this.desk.setExpect(expect),
      );
    this.#expects = { solver: menu("solver"), generator: menu("generator") };
    part("check-fields").append(...[...Object.values(this.#expects), this.#grids].map((it) => it.element));
    this.desk.onChange = (isOther): void => this.#changed(isOther);
    this.desk.onRun = (): void => this.run();
    button("code-check", () => this.#unlessForeign((program) => this.#check(program)));
    button("code-race", () => this.#unlessForeign(({ role }) => this.#race(role)));
    button("check-back", () => this.#detour && void app.open(app.inSameView(this.#detour.from)));
    button("code-stop", () => this.#work?.abort());
  }

  get isBusy(): boolean {
    return this.#work !== undefined;
  }

  /** Run has been pressed. */
  run(): void {
    this.desk.adopt();
    this.#showButtons();
    this.#output.showCheck();
    const program = this.#approve();
    if (program) this.#run(program);
  }

  /** A link has been followed, and whatever it holds waits for Run. */
  distrust(): void {
    this.#approved = undefined;
    this.#abandon();
  }

  opened(about: About): void {
    const { app, desk } = this;
    if (this.#detour?.seed !== app.value("seed")) this.#detour = undefined;
    this.#output.offerWayBack(this.#detour !== undefined);
    const isDelivery = app.doc.run !== undefined && app.doc.run === this.#delivery?.run;
    if (isDelivery) this.#delivery = undefined;
    if (!about.takes_code || isDelivery) return;
    desk.writeLink();
    if (about.judgement && this.#ran !== desk.draft.text) this.#dropRun();
    if (about.judgement) return;
    this.#output.showRun();
    const program = this.#approved === desk.draft.text && this.kit.prepare(this.#approved);
    const [racing] = about.mode === "race" ? [about.lanes.length > 0 ? "generator" : "solver"] : [];
    if (program && "role" in program && (racing ?? program.role) === program.role) this.#run(program);
  }

  #changed(isOther: boolean): void {
    const { text, expect } = this.desk.draft;
    const program = this.kit.prepare(text);
    if ("role" in program) this.#role = program.role;
    for (const [role, field] of Object.entries(this.#expects)) field.element.hidden = role !== this.#role;
    this.#expects[this.#role].value = this.#expectation(expect).name;
    this.#showButtons();
    if (!isOther) return;
    this.distrust();
    this.#output.showRun();
    this.#output.showCheck();
    this.#dropRun();
  }

  /** The one that is named, if it suits the code, and else the strictest. */
  #expectation(named: string): Choice {
    return this.app.catalogue.expects[this.#role].reduce((kept, next) => (kept.name === named ? kept : next));
  }

  #showButtons(): void {
    for (const id of ["code-check", "code-race"]) part(id).ariaDisabled = String(!!this.desk.draft.isForeign);
  }

  #unlessForeign(action: (program: Program) => void): void {
    const program = !this.desk.draft.isForeign && this.#approve();
    if (program) action(program);
  }

  /** The code as it stands, unless it cannot be run, which is then told. */
  #approve(): Program | undefined {
    const { text } = this.desk.draft;
    const program = this.kit.prepare(text);
    this.#abandon();
    this.desk.writeLink();
    this.#approved = "role" in program ? text : undefined;
    if ("role" in program) return program;
    this.#output.showRun({ grade: "bad", text: program.flaw }, program.line);
    this.app.emit("refused", program.flaw, []);
    return undefined;
  }

  #abandon(): void {
    this.#work?.abort();
    this.#work = undefined;
    this.#output.showBusy(false);
    this.app.emit("stale");
  }

  #dropRun(): void {
    const { app } = this;
    const { run, ...doc } = app.doc;
    if (run && !app.isOpening) void app.open(doc, { entry: "same", undoable: false });
  }

  #begin(program: Program, work: (bench: Bench) => Promise<void>): void {
    this.#abandon();
    const controller = new AbortController();
    this.#work = controller;
    const isWanted = (): boolean => this.#work === controller;
    this.#output.showBusy(true);
    const sandbox = new this.kit.Sandbox(program);
    this.app.attempt(async () => {
      try {
        await work({ sandbox, signal: controller.signal, isWanted });
      } finally {
        sandbox.close();
        if (isWanted()) this.#abandon();
      }
    });
  }

  #run(program: Program): void {
    const { app, desk } = this;
    const { text } = desk.draft;
    this.#begin(program, async ({ sandbox, signal, isWanted }) => {
      await app.opened();
      const board = await app.engine.call("board", app.doc, program.role);
      const { run, ...logged } = await sandbox.run(board, signal);
      await app.opened();
      if (!isWanted() || !app.about?.takes_code) return;
      const before = this.#ran;
      this.#ran = text;
      this.#delivery = { ...app.doc, run };
      const isOpen = await app.open(this.#delivery, { entry: "same", undoable: false });
      if (!isOpen) this.#ran = before;
      const line = desk.draft.text === text ? run.ending?.line : undefined;
      if (isWanted()) this.#output.showRun(isOpen ? app.about.judgement : undefined, line, logged);
    });
  }

  #check(program: Program): void {
    const { name, title } = this.#expectation(this.desk.draft.expect);
    const settings = new URLSearchParams({ expect: name, grid: this.#grids.value || this.app.value("grid") });
    this.#output.showRun();
    this.#output.showCheck();
    this.#begin(program, async ({ sandbox, signal, isWanted }) => {
      const engine = new Engine();
      try {
        let { board, report } = await engine.call("beginCheck", program.role, settings.toString());
        while (board) {
          const { run } = await sandbox.run(board, signal);
          if (signal.aborted) break;
          ({ board, report } = await engine.call("answerCheck", run));
          if (isWanted()) this.#output.showProgress(report);
        }
        if (isWanted())
          this.#output.showCheck({ report, expect: title, open: (failed) => this.#show(failed) });
      } finally {
        engine.stop();
      }
    });
  }

  /** The code is run there as it now stands, so that a fix can be tried on the maze that called for it. */
  #show({ fragment }: Failed): void {
    const { app } = this;
    this.#unlessForeign(() => {
      const from = this.#detour?.from ?? { ...app.doc, run: undefined };
      this.#detour = { from, seed: linkValue({ fragment }, "seed") };
      void app.open(app.inSameView({ fragment }));
    });
  }

  #race(role: Board["role"]): void {
    const { app } = this;
    const suits = (name: string): boolean =>
      !app.about?.refusals.some(({ key, choice }) => key === "solver" && choice === name);
    const race = { race: ["code", ...RIVALS[role].filter(suits)].join(","), mode: "race" };
    if (role === "generator") app.carve({ ...race, ...without(REVEAL_KEYS) });
    else void app.open(changed({ ...app.doc, run: undefined }, race));
  }
}
