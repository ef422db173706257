// Packs the package. `cargo xtask npm` runs this once it has put the two modules in pkg/.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { declared, initSync } from "../pkg/full.js";
import { declarations } from "./declare.mjs";

/** For the main entry, gzipped. One careless call would fill it with what `small` leaves out. */
const MOST_BYTES = 700_000;

const [version, tarball] = process.argv.slice(2);
if (!tarball) throw new Error("usage: node crates/npm/build/main.mjs VERSION TARBALL");
const target = resolve(tarball);
process.chdir(join(import.meta.dirname, ".."));
const FOLDER = "pkg/package";
const tool = (path) => join("../../node_modules", path);
const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });

/** Writes one entry as a single file with its WebAssembly inside, and returns its size when gzipped. */
async function bundle(entry, module) {
  const wasm = readFileSync(`pkg/${module}_bg.wasm`);
  const bindings = (build) =>
    build.onResolve({ filter: /^#bindings$/ }, () => ({ path: resolve(`pkg/${module}.js`) }));
  const outfile = `${FOLDER}/${entry}.js`;
  await build({
    absWorkingDir: process.cwd(),
    entryPoints: [`js/${entry}.ts`],
    outfile,
    bundle: true,
    // The lines stay short, since Node prints the one that an uncaught error comes from.
    minifySyntax: true,
    format: "esm",
    target: "es2022",
    define: { MODULE: JSON.stringify(deflateRawSync(wasm, { level: 9 }).toString("base64")) },
    plugins: [{ name: "bindings", setup: bindings }],
  });
  const bytes = gzipSync(readFileSync(outfile)).length;
  console.error(`${entry}.js: ${bytes} bytes gzipped`);
  return bytes;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
initSync({ module: readFileSync("pkg/full_bg.wasm") });
writeFileSync("pkg/declared.ts", declarations(JSON.parse(declared())));
node(tool("typescript/bin/tsc"));
// What follows the classes is for loading the module, and would need a browser's types.
const [classes] = readFileSync("pkg/full.d.ts", "utf8").split("export type InitInput");
writeFileSync(`${FOLDER}/types/pkg/full.d.ts`, classes);

await bundle("full", "full");
if ((await bundle("index", "small")) >= MOST_BYTES) {
  throw new Error(`keep the main entry under ${MOST_BYTES} bytes gzipped`);
}

const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), version };
writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
// Its links are to pages that the package does not hold.
const manual = readFileSync("../../docs/javascript.md", "utf8").replace(
  /!?\[([^[\]]*)\]\([^)]*\)/g,
  (link, text) => (link[0] === "!" ? "" : text),
);
writeFileSync(`${FOLDER}/README.md`, manual);
const copies = {
  "LICENSE-APACHE": "../../LICENSE-APACHE",
  "LICENSE-MIT": "../../LICENSE-MIT",
  "LICENSE-OFL": "../formats/fonts/OFL.txt",
  "LICENSE-fflate": tool("fflate/LICENSE"),
  examples: "examples",
};
for (const [name, source] of Object.entries(copies)) cpSync(source, join(FOLDER, name), { recursive: true });
const packed = execSync("npm pack --silent", { cwd: FOLDER, encoding: "utf8" }).trim();
copyFileSync(join(FOLDER, packed), target);
console.error(`wrote ${target}`);
