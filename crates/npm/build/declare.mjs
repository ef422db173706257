// Writes the engine's tables of settings as TypeScript, so that a new setting needs no change here.

/** The options whose names have a type of their own. */
const NAMED = {
  grid: "Grid",
  shape: "Shape",
  generator: "Generator",
  solver: "Solver",
  format: "Format",
  from: "InputFormat",
};

const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");

function typeOfOne({ name, kind, value, choices }, isList) {
  if (value === "CELL") return "Address | string";
  if (name === "size") return "number | [columns: number, rows: number] | string";
  if (name === "chunk") return "[x: number, y: number] | string";
  if (name === "seed") return "number | bigint | string";
  // It draws a solution on the picture that its maze was read from.
  if (name === "format") return 'Format | "original"';
  if (kind === "choice" && choices.every((it) => /^\d+$/.test(it))) return choices.join(" | ");
  if (kind === "choice")
    return isList ? `${union(choices)} | (string & {})` : (NAMED[name] ?? union(choices));
  const types = {
    switch: "boolean",
    number: "number",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a type, to be written out
    fraction: "number | `${number}%`",
    colour: "string",
    text: "string | number",
  };
  return types[kind] ?? "Bytes";
}

function field(setting, isList) {
  const { name, help, fallback, alone, repeats } = setting;
  const one = typeOfOne(setting, isList);
  const type = [one, alone && "boolean", repeats && `(${one})[]`, "undefined"].filter(Boolean).join(" | ");
  const doc = `${help}.${fallback ? ` Default: ${fallback}.` : ""}`;
  const spellings = new Set([name, name.replace(/Colour$/, "Color")]);
  return [...spellings].map((it) => `  /** ${doc} */\n  ${it}?: ${type};\n`).join("");
}

export function declarations({ options, names }) {
  // A book takes lists and ranges of names, where the others take one.
  const { BookOptions: _, ...single } = options;
  const settings = Object.values(single).flat();
  const named = Object.entries(NAMED).map(([name, type]) => [
    type,
    settings.find((setting) => setting.name === name).choices,
  ]);
  const unions = [...named, ...Object.entries(names)].map(
    ([type, all]) => `export type ${type} = ${union(all)};`,
  );
  const interfaces = Object.entries(options).map(([type, all]) => {
    const fields = all.map((setting) => field(setting, !(type in single)));
    return `export interface ${type} extends Listening {\n${fields.join("")}}`;
  });
  return ['import type { Address, Bytes, Listening } from "../js/types.js";', ...unions, ...interfaces].join(
    "\n",
  );
}
