/** The worker's side: it holds the WebAssembly, so that no maze, however large, blocks the controls. */
import * as wasm from "../../pkg/whole.js";
import type { Doc } from "../doc.ts";
import type {
  About,
  Action,
  Blanks,
  Board,
  Catalogue,
  MazePoint,
  Measure,
  Note,
  Report,
  Run,
  Salvage,
  Shot,
  State,
} from "../types.ts";
import { bytesInUse, type Demand, type Supply, started, supply } from "./modules.ts";

/** How long the timeline is run ahead before the worker looks for messages again. */
const SLICE_MS = 4;
/** The same before the first frame, which is enough to finish a small maze. */
const FIRST_SLICE_MS = 20;
const BOOK_SLICE_MS = 50;

export interface Pane {
  list: Float32Array;
  pixels: Uint32Array<ArrayBuffer>;
}

export interface Frame {
  state: State;
  panes: Pane[];
  /** The milliseconds that it took here, and the bytes of memory in use. */
  cost: { worker: number; memory: number };
}

/** What is near the eye, for the view from inside. */
export interface Triangles {
  corners: Float32Array;
  indices: Uint32Array;
}

export interface Saving {
  name: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Files that options name, by the option's key. */
export type Attachments = Record<string, { name: string; bytes: Uint8Array }[]>;

export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8Array<ArrayBuffer>;
}

/** A page of what would be saved, and what there is to say of it. */
export interface Preview {
  file: Saving;
  pages: number;
  millimetres: number[];
  notes: Note[];
}

/** A check's next maze, if it has one, and how it has gone so far. */
export interface Checking {
  board: Board | undefined;
  report: Report;
}

/** Each call waits for the one before it, and so they keep their order. */
let answered = Promise.resolve();
let session: wasm.Session | undefined;
let book: wasm.Book | undefined;
let exporter: wasm.Exporter | undefined;
let checker: wasm.Checker | undefined;
const idle = new MessageChannel();
let exploring = false;
/** What went wrong while running ahead, to be told in place of the next frame. */
const failures: unknown[] = [];

/** Runs a session ahead for a while, and returns whether it has more to do. */
function explore(open: wasm.Session, milliseconds: number): boolean {
  const end = performance.now() + milliseconds;
  while (open.explore()) if (performance.now() >= end) return true;
  return false;
}

function exploreWhenIdle(): void {
  if (!exploring) idle.port2.postMessage(0);
  exploring = true;
}

idle.port1.onmessage = (): void => {
  exploring = false;
  try {
    if (explore(opened(session), SLICE_MS)) exploreWhenIdle();
  } catch (thrown) {
    failures.push(thrown);
  }
};

function opened<T>(thing: T | undefined): T {
  if (!thing) throw new Error("nothing is open");
  return thing;
}

function options(fragment: string, attachments: Attachments): wasm.Options {
  const options = new wasm.Options(fragment);
  for (const [key, files] of Object.entries(attachments))
    for (const { name, bytes } of files) options.attach(key, name, bytes);
  return options;
}

/** Takes a document out of the WebAssembly's memory. */
function taken(saved: wasm.Saved): Doc {
  const doc = { fragment: saved.fragment, file: saved.file as Doc["file"] };
  saved.free();
  return doc;
}

function saving(download: wasm.Download): Saving {
  const file = {
    name: download.name,
    mediaType: download.media_type,
    bytes: download.bytes as Saving["bytes"],
  };
  download.free();
  return file;
}

function pixels(backdrop: wasm.Backdrop): Pixels {
  const { width, height, rgba } = backdrop;
  backdrop.free();
  return { width, height, rgba: rgba as Pixels["rgba"] };
}

function checking(open: wasm.Checker): Checking {
  return { board: open.next_board(), report: open.report() };
}

const moduleFor = (doc: Doc): Promise<Pick<typeof wasm, "Session" | "salvage">> =>
  started(doc.file || doc.run ? "whole" : "light");

/** What is asked of the maze on the stage. */
const stage = {
  catalogue: async (): Promise<Catalogue> => (await started("light")).catalogue(),
  sizeFor: async (grid: string, cells: number, aspect: number): Promise<string> =>
    (await started("light")).size_for(grid, cells, aspect),

  /** If it is refused, the maze that was open stays open. */
  async open(doc: Doc, blanks: Blanks): Promise<About> {
    const next = new (await moduleFor(doc)).Session(doc.fragment, doc.file, doc.run, blanks);
    try {
      if (explore(next, FIRST_SLICE_MS)) exploreWhenIdle();
    } catch (thrown) {
      next.free();
      throw thrown;
    }
    session?.free();
    session = next;
    failures.length = 0;
    return next.about();
  },

  salvage: async (doc: Doc, blanks: Blanks): Promise<Salvage> =>
    (await moduleFor(doc)).salvage(doc.fragment, doc.file, blanks),

  frame(shot: Shot): Frame {
    if (failures.length > 0) throw failures.pop();
    const began = performance.now();
    const open = opened(session);
    const panes = Array.from({ length: open.begin_frame(shot) }, (_, pane) => ({
      list: open.paint(pane),
      pixels: open.pixels(pane) as Pane["pixels"],
    }));
    const state = open.state();
    return {
      state,
      panes,
      cost: { worker: performance.now() - began, memory: bytesInUse() },
    };
  },

  scenery(eye: [number, number, number], lines: boolean): Triangles {
    const built = opened(session).scenery(...eye, lines);
    const { corners, indices } = built;
    built.free();
    return { corners, indices };
  },

  amend: (key: string, value: string): void => session?.amend(key, value),
  act: (action: Action): void => opened(session).act(action),

  /** The maze with its edits, if there are new ones. */
  save(): { doc: Doc; about: About } | undefined {
    const saved = opened(session).save();
    return saved && { doc: taken(saved), about: opened(session).about() };
  },

  withEndMoved(end: number, to: MazePoint): Doc | undefined {
    const saved = opened(session).with_end_moved(end, to);
    return saved && taken(saved);
  },

  packed: (): string | undefined => opened(session).packed(),
  paintedMask: (inside: boolean): string => opened(session).painted_mask(inside),
  backdrop: (): Pixels => pixels(opened(opened(session).backdrop())),
};

/** What needs the whole module. */
const jobs = {
  pictureMask: (picture: Uint8Array): string => wasm.picture_mask(picture),
  openPicture: (doc: Doc): Pixels => pixels(wasm.open_picture(doc.fragment, opened(doc.file))),
  withClickedEnds: (doc: Doc): string => wasm.with_clicked_ends(doc.fragment, opened(doc.file)),
  analyse: (doc: Doc): Measure[] => wasm.analyse(doc.fragment, doc.file, doc.run),
  board: (doc: Doc, role: Board["role"]): Board => wasm.board(doc.fragment, doc.file, role),

  beginCheck(role: Board["role"], settings: string): Checking {
    checker = new wasm.Checker(role, options(settings, {}));
    return checking(checker);
  },
  answerCheck(run: Run): Checking {
    opened(checker).answer(run);
    return checking(opened(checker));
  },

  beginExport(doc: Doc): void {
    exporter?.free();
    exporter = undefined;
    exporter = new wasm.Exporter(doc.fragment, doc.file, doc.run);
  },
  exportSettings: (settings: string): string[] => opened(exporter).settings(options(settings, {})),
  write: (settings: string, attachments: Attachments): Saving[] =>
    opened(exporter).write(options(settings, attachments)).map(saving),
  preview(settings: string, attachments: Attachments, page: number): Preview {
    const made = opened(exporter).preview(options(settings, attachments), page);
    const preview = {
      file: saving(made.file),
      pages: made.pages,
      millimetres: [...made.millimetres],
      notes: made.notes(),
    };
    made.free();
    return preview;
  },

  /** It returns the number of pages, the first with a puzzle, and the settings that have an effect. */
  beginBook(
    settings: string,
    attachments: Attachments,
  ): { pages: number; first: number; settings: string[] } {
    const next = new wasm.Book(options(settings, attachments));
    book?.free();
    book = next;
    return { pages: next.page_count(), first: next.first_puzzle_page(), settings: next.settings() };
  },
  /** Makes mazes for a while. It returns how many there are so far, unless all are made. */
  sortBook(): number | undefined {
    const [open, end] = [opened(book), performance.now() + BOOK_SLICE_MS];
    while (!open.is_in_order()) {
      open.step();
      if (performance.now() >= end) return open.mazes_made();
    }
    return undefined;
  },
  bookPage: (page: number): string => opened(book).page_svg(page),
  bookCover: (): string => opened(book).cover_svg(),
  bookNotes: (): Note[] => opened(book).notes(),
  stepBook: (): number => opened(book).step(),
  finishBook(): Saving[] {
    const finished = opened(book);
    book = undefined;
    return finished.finish().map(saving);
  },
};

const api = { ...stage, ...jobs };

export type Api = typeof api;

type Call = { name: keyof Api; parameters: unknown[] };
export type Request = Supply | Call;
export type Reply = Demand | { value: unknown } | { error: { name: string; note: Note } };

/** The buffers of a frame are large and made anew each time, so they are moved, not copied. */
function buffers(request: keyof Api, value: unknown): ArrayBufferLike[] {
  if (request === "scenery") return Object.values(value as Triangles).map(({ buffer }) => buffer);
  return request === "frame"
    ? (value as Frame).panes.flatMap(({ list, pixels }) => [list.buffer, pixels.buffer])
    : [];
}

async function answer(call: Call): Promise<void> {
  try {
    if (call.name in jobs) await started("whole");
    const value: unknown = await Reflect.apply(api[call.name], api, call.parameters);
    self.postMessage({ value } satisfies Reply, { transfer: buffers(call.name, value) as ArrayBuffer[] });
  } catch (thrown) {
    const { name, message, cause } = thrown instanceof Error ? thrown : new Error(String(thrown));
    const note = (cause ?? { kind: "fact", text: message }) as Note;
    self.postMessage({ error: { name, note } } satisfies Reply);
  }
}

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  if ("code" in data) supply(data);
  else answered = answered.then(() => answer(data));
};
