/** The walk without end: its button, and the link that holds one's place. */
import type { App } from "../app.ts";
import { type Doc, without } from "../doc.ts";
import { button, part, setPressed } from "../dom.ts";

/** The size of a chunk that the button gives. */
const CHUNK = "16";

export function setUpEndless(app: App): void {
  const isOn = (): boolean => Boolean(app.value("endless"));
  /** The maze that the button has left, and comes back to. */
  let bounded: Doc | undefined;
  const toggle = button("endless", () => {
    const ends = without(["ends", "start", "goal"]);
    if (isOn() && bounded) void app.open(app.inSameView(bounded));
    else if (isOn()) app.carve({ ...ends, ...without(["endless", "chunk", "size"]) });
    else {
      bounded = app.doc;
      const plain = { ...ends, ...without(app.about?.bounded_by ?? []), size: CHUNK };
      app.carve({ ...plain, chunk: app.value("chunk") || "0,0", endless: "8,8" });
    }
  });
  app.on("opened", (_about, _resume, isLink) => {
    if (isLink) bounded = undefined;
  });
  app.on("described", () => {
    setPressed(toggle, isOn());
    part("hint").hidden = isOn();
  });
  app.on("framed", ({ game }) => {
    const [chunk, endless] = game?.place ?? [];
    if (
      chunk &&
      endless &&
      !app.isOpening &&
      (chunk !== app.value("chunk") || endless !== app.value("endless"))
    )
      app.amend({ chunk, endless });
  });
}
