/** The icons and the font that a drawing or a book can be given. */
import type { App } from "../app.ts";
import type { Attachments } from "../engine/worker.ts";
import { bytesOf, pickFile } from "../files.ts";
import type { Form, Group } from "../panels/form.ts";

const ACCEPTS: Record<string, string> = {
  "start-icon": "image/*",
  "goal-icon": "image/*",
  font: ".ttf,.otf",
};
const chooser = { kind: "button", unset: "Choose…", whole: false } as const;

export const ATTACHMENT_KEYS = Object.keys(ACCEPTS);
export const ATTACHMENT_GROUP: Group = {
  title: "Icons and font",
  fields: { "start-icon": chooser, "goal-icon": chooser, font: chooser },
};

/** Takes a change to the field `key`: an attachment is picked, or taken away, before `done` is called. */
export function attach(app: App, form: Form, attachments: Attachments, key: string, done: () => void): void {
  const accept = ACCEPTS[key];
  if (accept && !attachments[key]) {
    pickFile(accept, (file) =>
      app.attempt(async () => {
        attachments[key] = await bytesOf(app, file);
        form.set(key, file.name);
        done();
      }),
    );
    return;
  }
  if (accept) form.set(key, "");
  delete attachments[key];
  done();
}
