/** All that only Code needs. It is a bundle of its own, which load-kit.ts unpacks. */
export { Editor } from "./editor.ts";
export { EXAMPLES, EXERCISES } from "./examples.ts";
export { prepare } from "./prepare.ts";
export { Sandbox } from "./sandbox.ts";
