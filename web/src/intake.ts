/** Other people's mazes, by drop, paste or file picker. */
import type { App } from "./app.ts";
import { changed } from "./doc.ts";
import { button, isInEditor } from "./dom.ts";
import { bytesOf, pickFile } from "./files.ts";
import { carvePicture } from "./panels/mask.ts";

function openFile(app: App, file: File): void {
  app.attempt(async () => {
    const doc = changed({ fragment: "", file: await bytesOf(app, file) }, { file: file.name || "picture" });
    const isOpen = await app.open(app.inSameView(doc));
    // A recording is opened to be watched.
    const isHidden = ["edit", "play", "code"].includes(app.about?.mode ?? "");
    if (isOpen && isHidden && app.about?.recorded.length) app.change({ mode: undefined });
  });
}

/** `wantsMask` says whether a picture is meant as a shape to carve in. */
export function setUpIntake(app: App, wantsMask: () => boolean): void {
  const take = (data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
    const link = /^(?:https?|file):\S*?#(\S+)$/.exec(text.trim())?.[1];
    if (file?.type.startsWith("image/") && wantsMask()) carvePicture(app, file);
    else if (file) openFile(app, file);
    else if (link) void app.open({ fragment: link }, { isLink: true });
    else if (text.trim()) openFile(app, new File([text], "pasted text"));
  };
  const hover = (over: boolean): void => void document.body.classList.toggle("dropping", over);

  button("open", () => pickFile("", (file) => openFile(app, file)));
  document.addEventListener("paste", (event) => {
    const typing =
      isInEditor(event) || (event.target instanceof HTMLInputElement && event.target.type === "text");
    if (!typing && !document.querySelector("dialog[open]")) take(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => {
    if (isInEditor(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hover(true);
  });
  document.addEventListener("dragleave", (event) => hover(event.relatedTarget !== null));
  document.addEventListener("drop", (event) => {
    hover(false);
    if (isInEditor(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
