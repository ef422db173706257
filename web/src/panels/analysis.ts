/** The drawer of measurements, which are taken by a worker of its own. */
import type { App } from "../app.ts";
import { changed, type Doc, isSame, without } from "../doc.ts";
import { figures, grouped, part, sentence, setText } from "../dom.ts";
import { attempt, Engine } from "../engine/engine.ts";
import { Drawer } from "./drawer.ts";
import { Field } from "./field.ts";
import { bind } from "./form.ts";
import { laneMenu } from "./lane.ts";

export function setUpAnalysis(app: App): void {
  const engine = new Engine();
  const [progress, measures] = [part("analysis-progress"), part("measures")];
  let measured: Doc | undefined;

  const measure = (): void => {
    const run = app.about?.own_maze ? app.subject.run : undefined;
    const maze = changed({ ...app.subject, run }, without([...app.viewKeys, "race", "solver"]));
    if (!drawer.isOpen || isSame(maze, measured)) return;
    measured = maze;
    engine.interrupt();
    measures.replaceChildren();
    setText(progress, "Measuring…");
    const work = async (): Promise<void> => {
      const rows = await engine.call("analyse", app.subject);
      measures.replaceChildren(
        ...figures(rows.map(({ name, value }) => [name, value === undefined ? "No path" : grouped(value)])),
      );
      setText(progress, "");
    };
    void attempt(work, (message) => setText(progress, sentence(message)));
  };
  const drawer = new Drawer("analysis", measure);
  app.on("subject", measure);

  const help = "Colours each cell by its distance from the start";
  const heat = new Field({ key: "heat", label: "Heat map", kind: "switch", whole: true, help }, (heat) =>
    app.amend({ heat }),
  );
  part("analysis-fields").append(laneMenu(app), bind(app, heat).element);
  app.on("described", ({ mode }) => {
    heat.element.hidden = mode === "play" || mode === "race";
  });
}
