import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import { at, worthSaving } from "./clock.js";
import { caught, OncepaidError } from "./error.js";
import { fields } from "./json.js";
import { decode, type Stored } from "./record.js";

/**
 * Keeps a record in a file. While the file cannot be written, the record lives in memory.
 * Its calls are synchronous, so that nothing else in the process runs between a read and a write.
 */
export class Store {
  readonly #path: string;
  /** The file, when it was last read or written. */
  #text = "";
  #record = decode("{}");
  /** The clock at that time, or at the last write that failed. */
  #saved = this.#record.clock;

  constructor(path: string) {
    this.#path = path;
  }

  /** Looks at the file each time, because another process of the app may have changed it. */
  read(): Stored {
    let text: string;
    try {
      text = readFileSync(this.#path, "utf8");
    } catch (error) {
      text = fields(error).code === "ENOENT" ? "" : this.#text;
    }
    if (text !== this.#text) {
      this.#text = text;
      this.#record = decode(text);
      this.#saved = this.#record.clock;
    }
    return this.#record;
  }

  /** Reads the record, and moves its clock on. */
  tick(reading: number): Stored {
    const before = this.read();
    return (this.#record = { ...before, clock: at(before.clock, reading) });
  }

  /** Writes the record if its clock is worth a write, for a certificate with the given end. */
  saveClock(end: number): void {
    try {
      if (worthSaving(this.#record.clock, this.#saved, end)) this.write(this.#record);
    } catch (error) {
      caught(error); // A full or read-only disk must not fail a check.
    }
  }

  write(r: Stored): void {
    this.#record = r;
    this.#saved = r.clock;
    const text = JSON.stringify(r);
    try {
      replaceFile(this.#path, text);
    } catch (cause) {
      throw new OncepaidError("storage", "The licence could not be saved on this device.", { cause });
    }
    this.#text = text;
  }
}

/** Leaves the old content or the new, even after a power cut. Only its user can read the file. */
function replaceFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, text, { flag: "wx", mode: 0o600, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
