// Packs the page into one file. `cargo xtask page` runs this once it has filled web/pkg.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { brotliCompressSync, constants, deflateSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 5_000_000;
/** The first frame waits for the light module, which one careless call would fill with readers or writers. */
const MOST_LIGHT_BYTES = 1_400_000;

const [stamp, ...flags] = process.argv.slice(2);
if (!stamp) throw new Error("usage: node web/build.mjs STAMP [--quick]");
const quick = flags.includes("--quick");
const inWeb = (path) => join(import.meta.dirname, path);
const read = (path) => readFileSync(inWeb(path), "utf8");

function build(entry, define = {}, options = {}) {
  return buildSync({
    entryPoints: [inWeb(entry)],
    bundle: true,
    minify: !quick,
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    // The bindings mention their own address, for a way of loading that the page never takes.
    define: { "import.meta.url": '""', ...define },
    write: false,
    ...options,
  });
}

const bundle = (entry, define) => build(entry, define).outputFiles[0].text.trim();

/** The editor and the sandbox, under the licences of the packages that they are made with. */
function kit() {
  const examples = readdirSync(inWeb("examples")).map((file) => [
    basename(file, ".js"),
    read(`examples/${file}`),
  ]);
  const define = {
    EXAMPLE_SOURCES: JSON.stringify(Object.fromEntries(examples.sort())),
    SANDBOX_SOURCE: JSON.stringify(bundle("src/code/inside/main.ts")),
  };
  const { outputFiles, metafile } = build("src/code/kit.ts", define, {
    globalName: "mazewrightKit",
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const licences = [...new Set(folders)].map((folder) => readFileSync(join(folder, "LICENSE"), "utf8"));
  return Buffer.from(`/*\n${[...new Set(licences)].sort().join("\n")}*/\n${outputFiles[0].text}`);
}

function wasm(name) {
  const built = inWeb(`pkg/${name}_bg.wasm`);
  if (quick) return readFileSync(built);
  const optimised = inWeb(`pkg/${name}_optimised.wasm`);
  const wasmOpt = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
  execFileSync(process.execPath, [wasmOpt, "-O1", "--strip-debug", built, "-o", optimised], {
    stdio: "inherit",
  });
  return readFileSync(optimised);
}

// Five characters for four bytes, from "(" to "}" but for "<", which could end the script element.
// The length comes first, since the last four are padded. src/engine/unpack.ts reads it.
function base85(bytes) {
  const words = Buffer.alloc(4 + Math.ceil(bytes.length / 4) * 4);
  words.writeUInt32LE(bytes.length);
  bytes.copy(words, 4);
  const text = Buffer.alloc((words.length / 4) * 5);
  for (let index = 0; index < text.length; index++) {
    const digit = Math.floor(words.readUInt32LE(Math.floor(index / 5) * 4) / 85 ** (4 - (index % 5))) % 85;
    text[index] = 40 + digit + (digit >= 20 ? 1 : 0);
  }
  return text.toString("latin1");
}

function within(limit, what, text) {
  const bytes = Buffer.byteLength(text);
  if (!quick && bytes >= limit) throw new Error(`${what} would be ${bytes} bytes: keep it under ${limit}`);
  console.error(`${what}: ${bytes} bytes`);
  return text;
}

const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: quick ? 2 : 11, [constants.BROTLI_PARAM_LGWIN]: 23 };

const packed = (name, bytes) => `<script id="${name}-module" type="text/plain">${base85(bytes)}</script>`;
const deflated = (bytes) => deflateSync(bytes, { level: 9 });

const parts = {
  stamp: () => `<meta name="mazewright-stamp" content="${stamp}">`,
  style: () => `<style>${bundle("styles/index.css")}</style>`,
  icons: () => read("icons.svg"),
  panels: () => filled(read("panels.html")),
  lessons: () => read("lessons.html"),
  dialogs: () => read("dialogs.html"),
  code: () => read("code.html"),
  light: () => within(MOST_LIGHT_BYTES, "the light module", packed("light", deflated(wasm("light")))),
  kit: () => packed("kit", deflated(kit())),
  whole: () => packed("whole", brotliCompressSync(wasm("whole"), { params: BROTLI })),
  script: () =>
    `<script>${bundle("src/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")) })}</script>`,
};

function filled(html) {
  return html.replace(/<!-- insert (\w+) -->/g, (_, part) => parts[part]());
}

writeFileSync(inWeb("../index.html"), within(MOST_BYTES, "index.html", filled(read("page.html"))));
