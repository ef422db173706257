/** Solvers or generators side by side, and their table. */
import type { App } from "../app.ts";
import { showGraded } from "../code/output.ts";
import { without } from "../doc.ts";
import { button, byId, make, part, render, setPressed, setText } from "../dom.ts";
import { Field } from "../panels/field.ts";
import { REVEAL_KEYS } from "../panels/mask.ts";
import type { Stage } from "../stage/stage.ts";
import type { About, Choice, Table } from "../types.ts";
import { offerTerrain } from "./example.ts";
import { Watch } from "./watch.ts";

const LANES = ["First", "Second", "Third", "Fourth"];
const FEWEST = 2;
export const RECORDED_CARVERS = "recording,backtracker,prim,kruskal";

export class Race extends Watch {
  #menus = { solver: [] as Field[], generator: [] as Field[] };

  constructor(app: App, stage: Stage) {
    super(app, stage);
    this.#addMenus("solver", app.catalogue.solvers);
    this.#addMenus("generator", app.catalogue.generators);
    button("race-solvers", () => app.change({ race: undefined }));
    button("race-generators", () => {
      if (app.about?.recorded.includes("generator")) app.change({ race: RECORDED_CARVERS });
      else app.carve({ race: "backtracker,prim,kruskal,wilson", ...without(REVEAL_KEYS) });
    });
    offerTerrain(app, "race-terrain", { race: "bfs,dijkstra,astar,greedy" });
    app.on("described", (about) => about.mode === "race" && this.#showRacers(about));
    app.on("refused", () => app.about?.mode === "race" && this.#showRacers(app.about));
    app.on("framed", ({ table }) => table && showTable(table));
  }

  #addMenus(kind: "solver" | "generator", choices: Choice[]): void {
    const menus = this.#menus[kind];
    const enter = (): void => {
      const racers = menus.map((menu) => menu.value).filter(Boolean);
      this.app.change({ race: racers.join(",") }, "solving");
    };
    for (const [lane, name] of LANES.entries()) {
      const spec = {
        key: `${kind}-${lane + 1}`,
        label: `${name} ${kind}`,
        choices: [...choices, ...this.app.catalogue.guests],
        unset: lane < FEWEST ? "" : "Nobody",
      };
      menus.push(new Field({ ...spec, kind: "menu" }, enter));
    }
    part("racers").append(...menus.map((menu) => menu.element));
  }

  #showRacers({ refusals, lanes, judgement, takes_code, recorded }: About): void {
    const racers = this.app.value("race").split(",");
    const racing = lanes.length > 0 ? "generator" : "solver";
    const isGuest = (name: string): boolean => this.app.catalogue.guests.some((guest) => guest.name === name);
    const said = judgement && {
      ...judgement,
      text: `${judgement.from_file ? "the recording" : "your code"}: ${judgement.text}`,
    };
    showGraded(part("race-verdict"), racers.some(isGuest) ? said : undefined);
    part("race-own").hidden = !racers.some(isGuest);
    part("results").hidden = part("race-rule").hidden = takes_code && !judgement;
    for (const [kind, menus] of Object.entries(this.#menus)) {
      setPressed(part(`race-${kind}s`), kind === racing);
      for (const [lane, menu] of menus.entries()) {
        menu.element.hidden = kind !== racing;
        menu.value = racers[lane] ?? "";
        const isTaken = racers.some((name, other) => other !== lane && isGuest(name));
        menu.refuse((name) => {
          if (isGuest(name) && isTaken) return "only one lane can be your own";
          return refusals.find(({ key, choice }) => key === kind && choice === name)?.reason;
        });
        menu.offer("recording", recorded.includes(racing) && !isTaken);
      }
    }
  }
}

function showTable({ columns, rows, rule }: Table): void {
  const { tHead, tBodies } = byId("results", HTMLTableElement);
  if (!tHead || !tBodies[0]) return;
  render(tHead, columns, () => [
    make("tr", {}, ...columns.map((name) => make("th", { scope: "col" }, name))),
  ]);
  render(tBodies[0], rows, () =>
    rows.map(([name = "", ...cells]) =>
      make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((cell) => make("td", {}, cell))),
    ),
  );
  setText(part("race-rule"), rule);
}
