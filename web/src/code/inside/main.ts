/** The worker in the sandbox. It runs one program on one maze, and is then thrown away. */
import type { Ending } from "../../types.ts";
import type { Guard, Task } from "../terms.ts";
import { argumentsFor, Cell, kindOf } from "./cells.ts";
import { arrange } from "./surroundings.ts";
import { Numbers, Tape } from "./tape.ts";

/** What the code is called in a stack trace. */
const NAME = "your-code.js";
const WANTED = "return a list of cells from the start to the goal, or null if there is no path";

// biome-ignore lint/security/noGlobalEval: running the person's code is what this worker is for
const evaluate = globalThis.eval;

function crashed(text: string, line?: number): { ending: Ending } {
  return { ending: { kind: "crashed", text, ...(line && { line }) } };
}

function answerOf(returned: unknown, most: number): { path?: Uint32Array; ending?: Ending } {
  if (returned === null) return {};
  if (!Array.isArray(returned))
    return crashed(
      `the function solve returned ${returned === undefined ? "nothing" : kindOf(returned)}: ${WANTED}`,
    );
  if (returned.length > most) return crashed(`the function solve returned a list of more than ${most} items`);
  const stray = returned.findIndex((item) => Cell.numberOf(item) === undefined);
  if (stray >= 0)
    return crashed(
      `the function solve returned a list whose item [${stray}] is ${kindOf(returned[stray])}, not a cell`,
    );
  return { path: Numbers.from(returned, (cell) => Cell.numberOf(cell) ?? 0) };
}

/** Each browser has its own words for this, and no type. */
function isTooDeep({ message }: Error): boolean {
  return /call stack size|too much recursion/.test(message);
}

function lineOf(thrown: unknown): number | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const frames = String(thrown.stack).split(`${NAME}:`).slice(1);
  const lines = frames.map((frame) => Number.parseInt(frame, 10));
  // The stack may run out anywhere. The call to blame is one that is on it again and again.
  const repeated = isTooDeep(thrown) && lines.find((line, at) => lines.includes(line, at + 1));
  return repeated || lines[0] || undefined;
}

function wordsFor(thrown: unknown): string {
  if (!(thrown instanceof Error))
    return `it threw ${typeof thrown === "object" ? kindOf(thrown) : String(thrown)}`;
  return isTooDeep(thrown)
    ? "the recursion went too deep. Either it never ends, or this maze needs a list as its stack"
    : `${thrown.name}: ${thrown.message}`;
}

async function run({ source, board }: Task, port: MessagePort): Promise<void> {
  const tape = new Tape(port.postMessage.bind(port), board.most_steps);
  const given = argumentsFor(board, tape);
  const guard: Guard = { round: () => tape.round(), left: (line, rounds) => tape.left(line, rounds) };
  arrange(tape, board.seed);
  tape.begin();
  try {
    const returned: unknown = await evaluate(`${source}\n//# sourceURL=${NAME}`)(guard)(...given);
    if (tape.halt) tape.finish({ ending: tape.halt });
    else if (kindOf(returned) === "a Generator")
      tape.finish(crashed("write a plain function, with no * or yield"));
    else tape.finish(board.role === "solver" ? answerOf(returned, board.most_steps) : {});
  } catch (thrown) {
    const { ending } = crashed(wordsFor(thrown), lineOf(thrown));
    tape.finish({ ending: { ...ending, ...tape.halt } });
  }
}

self.addEventListener("message", ({ data, ports: [port] }: MessageEvent<Task>) => port && run(data, port), {
  once: true,
});
