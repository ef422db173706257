/** What the panel says of a run and of a check. All of it may quote the code, and goes in as text. */
import { button, byId, grouped, make, part, sentence, setText, speak } from "../dom.ts";
import type { Failed, Judgement, Report } from "../types.ts";
import type { Editor } from "./editor.ts";
import type { Outcome } from "./sandbox.ts";

export function showGraded(element: HTMLElement, said: Pick<Judgement, "grade" | "text"> | undefined): void {
  element.hidden = !said;
  element.dataset.grade = said?.grade ?? "";
  setText(element, sentence(said?.text ?? ""));
}

function counted(count: number, unit: string): string {
  return `${grouped(count)} ${unit}${count === 1 ? "" : "s"}`;
}

export class Output {
  #line: number | undefined;
  #toLine = button("code-line", () => this.#line && this.editor.goTo(this.#line));

  constructor(readonly editor: Editor) {}

  showBusy(isBusy: boolean): void {
    if (!isBusy && part("code-busy").contains(document.activeElement)) part("code-run").focus();
    part("code-busy").hidden = !isBusy;
    part("code-progress").removeAttribute("value");
    this.#fit();
  }

  showProgress({ passed, failures, total }: Report): void {
    byId("code-progress", HTMLProgressElement).value = (passed + failures.length) / total;
  }

  showRun(said?: Pick<Judgement, "grade" | "text">, line?: number, logged?: Omit<Outcome, "run">): void {
    part("code-outcome").hidden = !said;
    showGraded(part("code-verdict"), said);
    const { log = [], unlogged = 0 } = logged ?? {};
    const more = unlogged > 0 ? [`… and ${counted(unlogged, "line")} more`] : [];
    part("code-log").hidden = log.length === 0;
    setText(part("code-log"), [...log, ...more].join("\n"));
    this.#line = line;
    this.#toLine.hidden = line === undefined;
    setText(this.#toLine, `Go to line ${line}`);
    this.#fit();
    part("code-output").scrollTop = 0;
    this.editor.blame(line);
    if (said) speak(sentence(said.text));
  }

  /** `expect` is what it was held to, in words. */
  showCheck(check?: { report: Report; expect: string; open(failed: Failed): void }): void {
    const list = part("check-failures");
    const item = (failed: Failed): HTMLElement => {
      const title = make("b", {}, `${sentence(failed.case)}, ${counted(failed.cells, "cell")} `);
      const link = make("button", { type: "button", className: "outlined" }, title, sentence(failed.why));
      link.addEventListener("click", () => {
        for (const other of list.querySelectorAll("button")) other.ariaCurrent = String(other === link);
        check?.open(failed);
      });
      return make("li", {}, link);
    };
    list.replaceChildren(...(check?.report.failures ?? []).map(item));
    list.hidden = list.childElementCount === 0;
    const said = check && summary(check.report, check.expect);
    showGraded(part("check-summary"), said);
    this.#fit();
    if (said) speak(said.text);
  }

  offerWayBack(isOffered: boolean): void {
    if (!isOffered && document.activeElement === part("check-back")) part("code-run").focus();
    part("check-back").hidden = !isOffered;
    this.#fit();
  }

  #fit(): void {
    const output = part("code-output");
    output.hidden = !output.querySelector(":scope > :not([hidden])");
  }
}

function summary({ passed, failures, total }: Report, expect: string): Pick<Judgement, "grade" | "text"> {
  const asked = `(${expect.toLowerCase()})`;
  if (passed === total) return { grade: "good", text: `Passed on all ${total} mazes ${asked}` };
  const untried = total - passed - failures.length;
  const stopped = untried > 0 ? ` Stopped with ${untried} untried.` : "";
  const offer = failures.length > 0 ? " Choose one that failed, to watch it:" : "";
  return {
    grade: failures.length > 0 ? "bad" : "fair",
    text: `Passed on ${passed} of ${total} mazes ${asked}.${stopped}${offer}`,
  };
}
