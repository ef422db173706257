/**
 * Runs code apart from the page: in a worker, in a frame that has an origin of its own and a policy that
 * allows no request. The frame holds only the lines below. Nothing that comes back is trusted.
 */
import { make } from "../dom.ts";
import type { Board, Ending, Run } from "../types.ts";
import type { Program } from "./prepare.ts";
import { MOST_LINE_CHARACTERS, MOST_LOG_LINES, MOST_SECONDS, type Task } from "./terms.ts";

/** inside/main.ts, bundled. */
declare const SANDBOX_SOURCE: string;

/** A worker from a Blob has the policy of the frame that made it. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    self.script ??= URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));
    self.worker?.terminate();
    self.worker = new Worker(script);
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(data.task, [...ports]);
  };
</script>`;

/** The code stops itself in time, unless it is stuck outside any loop or has brought its process down. */
const GRACE_SECONDS = 2;
const STARTING_SECONDS = 30;
/** Far more than the sandbox sends of itself. */
const MOST_BULLETINS = 5000;

const STUCK: Ending = {
  kind: "timed-out",
  text: `stopped: it was still running after ${MOST_SECONDS} seconds, or had run out of memory`,
};
const STOPPED: Ending = { kind: "timed-out", text: "stopped by you" };
const GARBLED: Ending = { kind: "crashed", text: "it has tampered with the recording of its steps" };

export interface Outcome {
  run: Run;
  log: string[];
  /** How many lines more were written than are kept. */
  unlogged: number;
}

/** For one program. Each run has a new worker; the frame, which is slow to start, serves until one is cut off. */
export class Sandbox {
  #frame: { element: HTMLIFrameElement; loaded: Promise<unknown> } | undefined;

  constructor(readonly program: Program) {}

  /** If `signal` ends it early, it still gives the steps so far. */
  run(board: Board, signal: AbortSignal): Promise<Outcome> {
    const { port1: ours, port2: theirs } = new MessageChannel();
    const received = new Received(board);
    return new Promise((resolve, reject) => {
      const hangUp = (isCutOff: boolean): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        ours.onmessage = null;
        ours.close();
        if (isCutOff) this.close();
      };
      const finish = (ending?: Ending): void => {
        hangUp(ending !== undefined);
        resolve(received.outcome(ending));
      };
      const stop = (): void => finish(STOPPED);
      let timer = setTimeout(() => {
        hangUp(true);
        reject(new Error("this browser did not start the sandbox that code runs in"));
      }, STARTING_SECONDS * 1000);
      ours.onmessage = ({ data }: MessageEvent<unknown>): void => {
        if (received.count === 0) {
          clearTimeout(timer);
          timer = setTimeout(() => finish(STUCK), (MOST_SECONDS + GRACE_SECONDS) * 1000);
        }
        if (!received.take(data)) finish(GARBLED);
        else if (received.isComplete) finish();
      };
      signal.addEventListener("abort", stop);
      if (signal.aborted) stop();
      else void this.#send({ source: this.program.source, board }, theirs);
    });
  }

  /** Ends the frame, and with it whatever the code has left running. */
  close(): void {
    this.#frame?.element.remove();
    this.#frame = undefined;
  }

  async #send(task: Task, port: MessagePort): Promise<void> {
    if (!this.#frame) {
      const element = make("iframe", { hidden: true, title: "Where the code runs" });
      element.setAttribute("sandbox", "allow-scripts");
      element.srcdoc = FRAME;
      this.#frame = { element, loaded: new Promise((resolve) => element.addEventListener("load", resolve)) };
      document.body.append(element);
    }
    const { element, loaded } = this.#frame;
    await loaded;
    element.contentWindow?.postMessage({ worker: SANDBOX_SOURCE, task }, "*", [port]);
  }
}

/** The bulletins so far, as far as they have the right shape and size. What they mean is judged in Rust. */
class Received {
  count = 0;
  isComplete = false;
  #steps: Uint32Array[] = [];
  #numbers = 0;
  #texts: string[] = [];
  #log: string[] = [];
  #unlogged = 0;
  #answer: Pick<Run, "path" | "ending"> = {};

  constructor(readonly board: Board) {}

  /** It returns whether `data` was a bulletin. */
  take(data: unknown): boolean {
    const { steps, texts, log, end } = fieldsOf(data);
    const { most_steps, most_label_characters } = this.board;
    const isSound =
      this.count++ < MOST_BULLETINS &&
      areNumbers(steps, 3 * most_steps - this.#numbers) &&
      areTexts(texts, steps.length / 3, 2 * most_label_characters) &&
      areTexts(log, MOST_LOG_LINES - this.#log.length, MOST_LINE_CHARACTERS);
    if (!isSound) return false;
    this.#steps.push(steps);
    this.#numbers += steps.length;
    for (const text of texts) this.#texts.push(text);
    this.#log.push(...log);
    this.isComplete = end !== undefined;
    return !this.isComplete || this.#takeEnd(fieldsOf(end));
  }

  #takeEnd({ path, ending, unlogged }: Record<string, unknown>): boolean {
    this.#unlogged = Number.isSafeInteger(unlogged) ? Number(unlogged) : 0;
    if (ending !== undefined) {
      const { kind, text, line } = fieldsOf(ending);
      if ((kind !== "crashed" && kind !== "timed-out") || typeof text !== "string") return false;
      const place = typeof line === "number" && line === line >>> 0 ? { line } : {};
      this.#answer = { ending: { kind, text: text.slice(0, MOST_LINE_CHARACTERS), ...place } };
    } else if (areNumbers(path, this.board.most_steps)) this.#answer = { path: Array.from(path) };
    else return path === undefined;
    return true;
  }

  outcome(ending?: Ending): Outcome {
    const steps = new Uint32Array(this.#numbers);
    let filled = 0;
    for (const some of this.#steps) {
      steps.set(some, filled);
      filled += some.length;
    }
    const { role, stamp } = this.board;
    const run = { role, stamp, steps, texts: this.#texts, ...(ending ? { ending } : this.#answer) };
    return { run, log: this.#log, unlogged: this.#unlogged };
  }
}

function fieldsOf(data: unknown): Record<string, unknown> {
  return Object(data) as Record<string, unknown>;
}

function areNumbers(data: unknown, most: number): data is Uint32Array {
  return data instanceof Uint32Array && data.length <= most;
}

function areTexts(data: unknown, most: number, longest: number): data is string[] {
  const isText = (text: unknown): boolean => typeof text === "string" && text.length <= longest;
  return Array.isArray(data) && data.length <= most && Array.from(data).every(isText);
}
