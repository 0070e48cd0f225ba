import type { Page } from "../page.ts";
import { watchPointer } from "./pointer.ts";
import { type Entry, joined, type Part, Store } from "./store.ts";

/** A Snapshot of sharing.hpp; -1 marks a part that is new. */
interface Snapshot {
  generation: number;
  pristine: boolean;
  summary: string;
  parts: number[];
}

/** A run of saves, each of which replaces the one before. */
interface Line {
  /** The last entry known to be in the store. */
  stored?: Entry;
  /** The last entry sent to it. */
  sent?: Entry;
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** The entry that this tab last used for a lesson, which a reload prefers to other tabs'. */
function tabEntry(lesson: string, id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(`hopfield-${lesson}`, id);
    return sessionStorage.getItem(`hopfield-${lesson}`);
  } catch {
    return null;
  }
}

/** Saves each change at once, one write at a time, and never over work that it did not start from. */
export class Autosave {
  readonly #page: Page;
  readonly #store = new Store();
  readonly #pointerLifted = watchPointer();
  #lesson = "";
  #generation = 0;
  #line: Line = {};
  #parts: Part[] = [];
  #time = 0;
  #waiting?: { entry: Entry; parts: Part[] };
  #writes = 0;
  #unsaved = false;
  #forked = false;
  #earlier: Entry[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  /** Opens a link, and then the work saved for it. */
  async openLink(link: object, firstLoad: boolean): Promise<void> {
    this.saveNow();
    const lesson = this.#page.call<string | null>("openLink", { ...link, entropy: randomId() });
    if (!lesson) return;
    const line: Line = {};
    this.#lesson = lesson;
    this.#line = line;
    this.#forked = false;
    const entries = (await this.#store.list()).filter((entry) => entry.lesson === lesson);
    this.#unsaved = !this.#store.reachable;
    const own = entries.find(({ id }) => id === tabEntry(lesson));
    const entry = own ?? entries[0];
    if (entry) {
      const bytes = await this.#store.read(entry);
      if (this.#page.call<boolean>("resume", { bytes, reloaded: firstLoad && entry === own })) {
        line.sent = entry;
        this.#unsaved = this.#store.holds(entry);
        if (!this.#unsaved) line.stored = entry;
        this.#time = Math.max(this.#time, entry.time);
        tabEntry(lesson, entry.id);
      }
    }
    await this.list();
    if (firstLoad) void this.#store.sweepAll();
  }

  /** `parent` is saved work that the document has just been replaced by. */
  save(parent?: Entry): void {
    if (!this.#page.call<boolean>("hasNews")) return;
    const { generation, pristine, summary } = this.#snapshot();
    if (generation !== this.#generation) {
      void this.#write();
      this.#generation = generation;
      if (parent || !this.#line.sent?.pristine) this.#line = { sent: parent };
    }
    this.#time = Math.max(Date.now(), this.#time + 1);
    const parts = this.#parts.map(({ id }) => id);
    const entry = { id: randomId(), lesson: this.#lesson, time: this.#time, summary, pristine, parts };
    this.#waiting = { entry, parts: this.#parts };
    if (!this.#writes) void this.#write();
  }

  /** Without waiting for the write before, as the page or the document is about to go. */
  saveNow(): void {
    this.save();
    void this.#write();
  }

  /** The document's text as it stands. */
  text(): Uint8Array<ArrayBuffer> {
    this.save();
    this.#snapshot();
    return joined(this.#parts.map(({ bytes }) => bytes));
  }

  /** After a crash: saves what was waiting, and returns the last text seen, if there is work in it. */
  async rescue(): Promise<Uint8Array<ArrayBuffer> | undefined> {
    void this.#write();
    return this.#line.sent && this.#store.read(this.#line.sent);
  }

  /** Tells the page how saving stands, and what other work there is. */
  async list(): Promise<void> {
    const own = [this.#line.stored?.id, this.#line.sent?.id];
    const entries = await this.#store.list();
    own.push(this.#line.stored?.id, this.#line.sent?.id);
    this.#earlier = entries.filter(({ id, pristine }) => !pristine && !own.includes(id));
    const earlier = this.#earlier.map(({ id, summary, time, lesson }) => ({
      id,
      summary,
      time: new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
      ofThisLesson: lesson === this.#lesson,
    }));
    this.#page.call("setStorage", { unsaved: this.#unsaved, forked: this.#forked, earlier });
  }

  /** Changes places with earlier work of this lesson; another lesson's is copied. */
  async restore(id: string): Promise<void> {
    const entry = this.#earlier.find((candidate) => candidate.id === id);
    if (!entry) return;
    const bytes = await this.#store.read(entry);
    this.save();
    this.#page.call("openDocument", { bytes });
    this.save(entry.lesson === this.#lesson ? entry : undefined);
  }

  async remove(id: string): Promise<void> {
    const entry = this.#earlier.find((candidate) => candidate.id === id);
    if (entry) await this.#store.remove(entry);
    await this.list();
  }

  #snapshot(): Snapshot {
    const snapshot = this.#page.call<Snapshot>("snapshot");
    this.#parts = snapshot.parts.map(
      (earlier, index) => this.#parts[earlier] ?? { id: randomId(), bytes: this.#page.call("snapshotPart", { index }) },
    );
    return snapshot;
  }

  async #write(): Promise<void> {
    if (!this.#waiting) return;
    const { entry, parts } = this.#waiting;
    this.#waiting = undefined;
    const line = this.#line;
    const { stored, sent } = line;
    line.sent = entry;
    tabEntry(entry.lesson, entry.id);
    this.#writes++;
    const outcome = await this.#store.write(
      entry,
      parts,
      [...new Set([stored, sent])].flatMap((old) => old ?? []),
    );
    this.#writes--;
    const unsaved = outcome === "unsaved";
    const forked = outcome === "orphan" && stored !== undefined;
    const news = forked || unsaved !== this.#unsaved || (!stored && !unsaved) || !sent;
    if (!unsaved) line.stored = entry;
    this.#unsaved = unsaved;
    this.#forked ||= forked;
    if (!this.#writes) void this.#write();
    if (!news) return;
    // A notice would move the grid under a stroke.
    await this.#pointerLifted();
    // After a crash there is no page to tell.
    await this.list().catch(() => {});
  }
}
