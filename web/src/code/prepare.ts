/** Reads code without running it: what it is, where its syntax is wrong, and where its loops are. */
import { type Node, parse, type Program as Tree } from "acorn";
import { ancestor } from "acorn-walk";
import type { Board } from "../types.ts";
import { GUARD } from "./terms.ts";

export interface Program {
  role: Board["role"];
  source: string;
}

/** Why code cannot be run. */
export interface Flaw {
  flaw: string;
  line?: number | undefined;
}

const ROLES = { solve: "solver", generate: "generator" } as const;

export function prepare(text: string): Program | Flaw {
  try {
    const tree = parse(text, { ecmaVersion: "latest", locations: true, allowHashBang: false });
    const [name, other] = (["solve", "generate"] as const).filter((name) => declares(tree, name));
    if (!name) return { flaw: "There is no function solve(start, goal), and no function generate(grid)" };
    if (other) return { flaw: "There is both a solve and a generate: rename the one that is not to run" };
    // Nothing adds a line before the code or within it, so an error's line is the editor's.
    return { role: ROLES[name], source: `(function (${GUARD}) {${guarded(text, tree)}\n;return ${name}})` };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const flaw = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
    const isCutShort = (error as { pos?: number }).pos === text.length;
    const hint = isCutShort ? " at the end of the code. Is a bracket left open?" : "";
    return { flaw: `${loc ? `Line ${loc.line}: ` : ""}${flaw}${hint}`, line: loc?.line };
  }
}

function declares({ body }: Tree, name: string): boolean {
  return body.some((statement) =>
    statement.type === "VariableDeclaration"
      ? statement.declarations.some(({ id }) => id.type === "Identifier" && id.name === name)
      : statement.type === "FunctionDeclaration" && statement.id.name === name,
  );
}

/** Has each loop count its rounds, so that one that never ends can be stopped and named. */
function guarded(text: string, tree: Tree): string {
  const insertions: { at: number; order: number; words: string }[] = [];
  // At one place, what ends comes before what begins, and the inner lies within the outer.
  const wrap = ({ start, end }: Node, depth: number, before: string, after: string): void => {
    insertions.push({ at: start, order: depth, words: before }, { at: end, order: -depth, words: after });
  };
  const guard = (loop: Node & { body: Node }, _: unknown, ancestors: Node[]): void => {
    // A label must stay next to its loop.
    const outermost =
      ancestors.findLastIndex((node) => node !== loop && node.type !== "LabeledStatement") + 1;
    const [rounds, depth] = [`${GUARD}Rounds`, 2 * ancestors.length];
    const left = `${GUARD}.left(${loop.loc?.start.line},${rounds})`;
    wrap(ancestors[outermost] ?? loop, depth, `{let ${rounds}=0;try{`, `}finally{${left}}}`);
    wrap(loop.body, depth + 1, `{${rounds}++;${GUARD}.round();`, "}");
  };
  ancestor(tree, {
    WhileStatement: guard,
    DoWhileStatement: guard,
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
  });
  insertions.sort((a, b) => a.at - b.at || a.order - b.order);
  const pieces = insertions.map(({ at, words }, index) => text.slice(insertions[index - 1]?.at, at) + words);
  return pieces.join("") + text.slice(insertions.at(-1)?.at);
}
