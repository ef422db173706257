/** The editor and the sandbox stand packed at the end of the page until they are first wanted. */
import { make, parsed, part } from "../dom.ts";
import { decode, inflated } from "../engine/unpack.ts";

export type Kit = typeof import("./kit.ts");

/** The name under which web/build.mjs has the bundle leave its exports. */
declare const mazewrightKit: Kit;

let loading: Promise<Kit> | undefined;

async function load(): Promise<Kit> {
  await parsed();
  const source = await new Response(inflated(decode(part("kit-module").textContent))).text();
  document.head.append(make("script", {}, source));
  return mazewrightKit;
}

export function loadKit(): Promise<Kit> {
  loading ??= load();
  return loading;
}
