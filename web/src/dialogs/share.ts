/** The dialog that gives a link to the maze. */
import { linkTo, MOST_CHARACTERS } from "../address.ts";
import { type App, BOOK } from "../app.ts";
import { changed, type Doc, linkValue, without } from "../doc.ts";
import { button, byId, part, setNews } from "../dom.ts";
import { laneMenu } from "../panels/lane.ts";

const UNSENT = "A link holds the maze, but not the recording. To show that, send the file.";

/** Why a link to `doc` would not give its maze to someone else, if it would not. */
function obstacle(doc: Doc): string | undefined {
  if (linkValue(doc, "file") && !linkValue(doc, "maze"))
    return "This maze is too large for a link. Download it, and send the file.";
  return undefined;
}

export async function copyLink(doc: Doc, say: (message: string, failed: boolean) => void): Promise<void> {
  const isLong = doc.fragment.length > MOST_CHARACTERS;
  const refusal = obstacle(doc);
  if (refusal) return say(refusal, true);
  try {
    await navigator.clipboard.writeText(linkTo(doc));
    say(isLong ? "The link is copied, but it is too long for Firefox." : "The link is copied.", false);
  } catch {
    say("The link could not be copied: select it under Share, and copy it from there.", true);
  }
}

/** It returns what shows the dialog. */
export function setUpShare(app: App): () => void {
  const dialog = byId("share", HTMLDialogElement);
  const solving = ["race", ...app.catalogue.solve.map(({ key }) => key)];
  /** The maze whole, where it has no recipe, or one that would tell the player what its solution paints. */
  let sealed: Doc | undefined;
  const docs = {
    play: (): Doc =>
      changed(sealed ?? app.subject, {
        ...without([...app.viewKeys, ...solving]),
        mode: "play",
        ...Object.fromEntries(["fog", "view", "scenery"].map((key) => [key, app.value(key)])),
      }),
    view: (): Doc =>
      changed(app.doc, {
        ...without(app.viewKeys.filter((key) => key.startsWith(BOOK))),
        ...(!app.about?.takes_code && without(["code", "expect"])),
        ...(app.value("race").split(",").includes("recording") && without(["race"])),
      }),
  };
  const say = (message: string, failed: boolean): void => setNews(part("share-message"), message, failed);

  async function refresh(): Promise<void> {
    const own = app.hasRun ? app.about?.own_maze : undefined;
    const maze = own ?? (app.about?.names_its_picture ? await app.engine.call("packed") : undefined);
    sealed = maze ? changed({ fragment: "" }, { maze }) : undefined;
    const refusal = obstacle(app.doc);
    say(refusal ?? (app.about?.judgement?.from_file ? UNSENT : ""), Boolean(refusal));
    part("share-links").hidden = Boolean(refusal);
    for (const [name, doc] of Object.entries(docs))
      byId(`share-${name}`, HTMLInputElement).value = linkTo(doc());
  }

  part("share-links").prepend(laneMenu(app));
  part("share-local").hidden = location.protocol !== "file:";
  for (const [name, doc] of Object.entries(docs)) {
    const box = byId(`share-${name}`, HTMLInputElement);
    box.addEventListener("focus", () => box.select());
    button(`copy-${name}`, () => void copyLink(doc(), say));
  }
  app.on("subject", () => dialog.open && app.attempt(refresh));
  return (): void =>
    app.attempt(async () => {
      await refresh();
      dialog.showModal();
    });
}
