// A user's project, outside the checkout, with the tarball installed in it.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const inCheckout = (path) => join(import.meta.dirname, "../../..", path);

const project = mkdtempSync(join(tmpdir(), "mazewright-npm-"));
process.on("exit", () => rmSync(project, { recursive: true, force: true }));
export const inProject = (path) => join(project, path);

export function write(name, text) {
  writeFileSync(inProject(name), text);
  return inProject(name);
}

/** Runs Node in the project, and returns what it printed. */
export const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });

write("package.json", '{ "private": true, "type": "module" }');
copyFileSync(
  process.env.MAZEWRIGHT_TARBALL ?? inCheckout("target/mazewright.tgz"),
  inProject("mazewright.tgz"),
);
execSync("npm install --offline --no-audit --no-fund ./mazewright.tgz", { cwd: project });

/** Imports an entry by its name, as the project's own code would. */
export const entry = (name) =>
  import(pathToFileURL(write(`${name.replace("/", "-")}.js`, `export * from "${name}";`)));
