/** A menu of solvers. With a recording of one open, that is the solver of a link that names none. */
import type { App } from "../app.ts";
import type { About, Choice } from "../types.ts";
import type { Field } from "./field.ts";

const RECORDED = { name: "", title: "The recording" };

export function solverChoices(app: App): Choice[] {
  return [RECORDED, ...app.catalogue.solvers];
}

export function offerRecorded(menu: Field | undefined, { recorded }: About): void {
  menu?.offer(RECORDED.name, recorded.includes("solver"));
}
