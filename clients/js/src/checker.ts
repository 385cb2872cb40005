import type { Claims, Verifier } from "./certificate.js";
import { seconds } from "./clock.js";
import type { Settings } from "./config.js";
import { caught } from "./error.js";
import { judge, type Status } from "./status.js";
import type { Store } from "./store.js";

/** Gives the status with no network, and tells the listener when it changes. */
export class Checker {
  readonly #settings: Settings;
  readonly #store: Store;
  readonly #verifier: Verifier;
  /** By certificate; null for one that was refused. */
  readonly #verified = new Map<string, Claims | null>();
  #last = "";

  constructor(settings: Settings, store: Store, verifier: Verifier) {
    this.#settings = settings;
    this.#store = store;
    this.#verifier = verifier;
  }

  async status(): Promise<Status> {
    const r = this.#store.tick(seconds(this.#settings.now()));
    const certificates = [r.certificate, r.loaded].filter(Boolean);
    const unknown = certificates.find((certificate) => !this.#verified.has(certificate));
    if (unknown) {
      const claims = await this.#verifier.verify(unknown).catch((error: unknown) => void caught(error));
      this.#verified.set(unknown, claims ?? null);
      return this.status(); // The record may have changed meanwhile.
    }
    for (const certificate of this.#verified.keys()) {
      if (!certificates.includes(certificate)) this.#verified.delete(certificate);
    }
    const genuine = certificates.flatMap((certificate) => this.#verified.get(certificate) ?? []);
    const status = judge(r, genuine);
    if (status.offlineUntil) this.#store.saveClock(seconds(status.offlineUntil));
    this.#note(status);
    return status;
  }

  #note(status: Status): void {
    // offlineUntil is left out, because every refresh moves it.
    const summary = JSON.stringify({ ...status, offlineUntil: null, features: Object.entries(status.features).sort() });
    // In a task of its own, so that a listener which throws cannot fail a check.
    if (this.#last && this.#last !== summary) queueMicrotask(() => this.#settings.onChange(status));
    this.#last = summary;
  }
}
