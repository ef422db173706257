/** CodeMirror, set up for a short program. Its colours are in styles/code.css. */
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { clamp } from "../dom.ts";

export interface Listener {
  /** Whether the code may have this many characters. */
  admits(length: number): boolean;
  edited(text: string): void;
  run(): void;
}

const METHODS = ["neighbours", "costTo", "estimate", "open", "close", "isOpen", "mark", "label"];
const PROPERTIES = ["address", "column", "row", "level", "cost", "isGoal", "cells", "start", "goal"];

function members(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\.\w{2,}/);
  if (!typed) return null;
  const word = typed.text.slice(1);
  // Only what the typing begins is offered, since it may as well be a method of a list.
  const options = [...METHODS, ...PROPERTIES].filter((name) => name.startsWith(word) && name !== word);
  return { from: typed.from + 1, options: options.map((label) => ({ label })), filter: false };
}

const blame = StateEffect.define<number | undefined>();

/** The line of an error, until the code is changed. */
const blamed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, docChanged }) {
    const effect = effects.find((effect) => effect.is(blame));
    if (!effect) return docChanged ? Decoration.none : lines;
    const from = effect.value as number | undefined;
    return Decoration.set(from === undefined ? [] : Decoration.line({ class: "blamed" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view: EditorView;
  #extensions: Extension;

  constructor(parent: HTMLElement, listener: Listener) {
    const run = (): boolean => {
      listener.run();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      javascript(),
      javascriptLanguage.data.of({ autocomplete: members }),
      syntaxHighlighting(classHighlighter),
      blamed,
      keymap.of([
        { key: "Mod-Enter", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      // A file that is dropped is for the page to open.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Code",
        "aria-describedby": "code-keys",
        tabindex: "0",
      }),
      EditorState.changeFilter.of(({ docChanged, newDoc }) => !docChanged || listener.admits(newDoc.length)),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && listener.edited(state.doc.toString()),
      ),
    ];
    this.#view = new EditorView({ parent });
  }

  /** Turns to other code. Undo does not lead back from it. */
  show(text: string): void {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Marks the line of an error, or none. */
  blame(line: number | undefined): void {
    const from = line === undefined ? undefined : this.#startOf(line);
    this.#view.dispatch({ effects: blame.of(from) });
    // Only the editor scrolls, so that the maze stays where it is.
    const { scrollDOM } = this.#view;
    if (from !== undefined)
      scrollDOM.scrollTop = this.#view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(clamp(line, 1, doc.lines)).from;
  }
}
