// Starts the WebAssembly, which the build puts in this very file: so importing it is all that a
// program does, wherever it runs, and no bundler needs to be told of an asset.
import { inflateSync } from "fflate";
import * as engine from "#bindings";

/** The module, deflated and in Base64. */
declare const MODULE: string;

function unpacked(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return inflateSync(bytes);
}

engine.initSync({ module: unpacked(MODULE) });

export { engine };
