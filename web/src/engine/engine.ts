/** The page's side of a worker. Calls are answered in order. */
import { parsed, part } from "../dom.ts";
import { Refusal } from "../notes.ts";
import type { Code, ModuleName } from "./modules.ts";
import type { Api, Reply, Request } from "./worker.ts";

/** worker.ts, bundled. A page opened from disk can start only a classic worker, from a Blob. */
declare const WORKER_SOURCE: string;

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const compiled: Partial<Record<ModuleName, WebAssembly.Module>> = {};

function codeOf(module: ModuleName): Code {
  return compiled[module] ?? part(`${module}-module`).textContent;
}

/** What a call is rejected with when its worker is stopped. Nobody needs telling. */
export class Cancelled extends Error {}

export type Answer<Name extends keyof Api> = Awaited<ReturnType<Api[Name]>>;

interface Call {
  began: number;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export class Engine {
  #worker: Worker | undefined;
  #calls: Call[] = [];

  /** False once it has been stopped or has crashed, and so has forgotten its maze. */
  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  call<Name extends keyof Api>(name: Name, ...parameters: Parameters<Api[Name]>): Promise<Answer<Name>> {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ name, parameters } satisfies Request);
    return new Promise((resolve, reject) => {
      this.#calls.push({ began: performance.now(), resolve, reject });
    });
  }

  /** Ends whatever it is doing, and gives back its memory. The next call starts it again. */
  stop(reason: Error = new Cancelled()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#calls.splice(0)) call.reject(reason);
  }

  /** Stops it if a new call would have to wait for a slow one. */
  interrupt(): void {
    const PATIENCE_MS = 400;
    const [oldest] = this.#calls;
    if (oldest && performance.now() - oldest.began > PATIENCE_MS) this.stop();
  }

  #start(): Worker {
    const worker = new Worker(source);
    const supply = (module: ModuleName): void =>
      worker.postMessage({ module, code: codeOf(module) } satisfies Request);
    supply("light");
    const crashed = (): void =>
      this.stop(new Error("that could not be finished: it may need more memory than there is"));
    worker.onerror = crashed;
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (this.#worker !== worker) return;
      if ("wants" in data) void parsed().then(() => supply(data.wants));
      else if ("compiled" in data) compiled[data.module] = data.compiled;
      else if ("value" in data) this.#calls.shift()?.resolve(data.value);
      else if (data.error.name === "RuntimeError") crashed();
      else this.#calls.shift()?.reject(new Refusal(data.error.name, data.error.note));
    };
    return worker;
  }
}

/** Runs `work`, and hands the words of any failure to `complain`. */
export async function attempt(work: () => Promise<void>, complain: (message: string) => void): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) complain(error instanceof Error ? error.message : String(error));
  }
}
