import { Verifier } from "./certificate.js";
import { Checker } from "./checker.js";
import { seconds } from "./clock.js";
import { settle, type Config, type Settings } from "./config.js";
import { caught, notActivated, OncepaidError } from "./error.js";
import { readCertificate } from "./load.js";
import { activated, answered, due, emptied, isEmpty, isLock, mustWait, sameCredentials, withLoaded, type Stored } from "./record.js";
import { checkout, free, trial, validate } from "./routes.js";
import type { Status } from "./status.js";
import { Store } from "./store.js";

/** What a buyer types. Pass the email and the token as they were typed. */
export interface Activation {
  /** May be left out if the catalogue has `require_email = false`. */
  email?: string;
  token?: string;
  /**
   * The `ref` of a device whose place this one takes, if no place is free.
   * With `replace` and no `token`, the stored email and token are used.
   */
  replace?: string;
}

/** Holds one product's licence on this device. Every error that it throws is an OncepaidError. */
export class Client {
  /** What an operator needs to issue a certificate for this device. */
  readonly deviceId: string;

  readonly #settings: Settings;
  readonly #verifier: Verifier;
  readonly #store: Store;
  readonly #checker: Checker;
  /** The last request that takes or frees a place. The service must get those in the order in which they were made. */
  #turn: Promise<unknown> = Promise.resolve();
  /** The refresh that is under way. */
  #flight: Promise<Status> | null = null;

  /** Sends no request, and writes no file. */
  constructor(config: Config) {
    this.#settings = settle(config);
    this.#verifier = new Verifier(this.#settings);
    this.#store = new Store(this.#settings.file);
    this.#checker = new Checker(this.#settings, this.#store, this.#verifier);
    this.deviceId = this.#settings.deviceId;
  }

  /** Answers at once, from the stored certificate. If a refresh is due, it starts one in the background. It never throws. */
  async check(): Promise<Status> {
    const status = await this.#checker.status();
    if (!this.#flight && due(this.#store.read(), this.#now(), status.licensed, this.#settings.refreshEveryMs)) {
      this.refresh().catch((error: unknown) => this.#settings.onError(caught(error)));
    }
    return status;
  }

  /** Asks the service now, or joins a refresh that is under way. */
  refresh(): Promise<Status> {
    return (this.#flight ??= this.#inTurn(() => this.#refresh()).finally(() => (this.#flight = null)));
  }

  /** Gives the status once no refresh is under way. Call it between `check` and `process.exit`. It never throws. */
  async wait(): Promise<Status> {
    await this.#flight?.catch(caught);
    return this.#checker.status();
  }

  /** Takes a place for this device, and stores the licence. A failure leaves another stored licence as it was. */
  activate({ email = "", token = "", replace = "" }: Activation): Promise<Status> {
    return this.#inTurn(async () => {
      if (!token && replace) {
        ({ email, token } = this.#store.read());
        if (!token) throw notActivated();
      }
      const got = await validate(this.#settings, this.#verifier, { email, token }, replace);
      this.#save(activated(this.#store.read(), { email, token }, got), got.refusal);
    });
  }

  /** Frees this device's place, and removes the licence from it. If the place cannot be freed, the licence stays. */
  deactivate(): Promise<Status> {
    return this.#inTurn(async () => {
      const r = this.#store.read();
      let certified = !r.token && r.loaded !== "";
      try {
        if (r.token) ({ certified } = await free(this.#settings, r));
      } catch (error) {
        if (!isLock(caught(error).code)) throw error; // A token that does not work can free no place, and that must not keep it stored.
      }
      if (certified) throw new OncepaidError("certified", "This device has a certificate from the seller, so only the seller can free its place.");
      this.#store.write(emptied(this.#store.read()));
    });
  }

  /** Removes the licence from this device, and does not tell the service. The place stays taken. */
  forget(): Promise<Status> {
    return this.#changing(async () => this.#store.write(emptied(this.#store.read())));
  }

  /** Stores an operator's certificate from a file, and needs no network. A failure leaves the stored licence as it was. */
  loadCertificate(path: string): Promise<Status> {
    return this.#changing(async () => {
      const certificate = await readCertificate(path);
      const claims = await this.#verifier.verify(certificate);
      this.#store.write(withLoaded(this.#store.read(), certificate, claims, this.#now()));
    });
  }

  /** Asks the service to mail a trial's token, which the user then activates. It succeeds even if the address has had its trial and gets no mail. */
  startTrial(email: string): Promise<void> {
    return trial(this.#settings, email);
  }

  /** Gives the page where the user pays for a feature. Call `refresh` after they have paid. */
  upgradeUrl(feature: string): Promise<string> {
    return checkout(this.#settings, "/api/checkout/upgrade", this.#store.read(), feature);
  }

  /** Gives the page where the user pays for one more term. Call `refresh` after they have paid. */
  renewalUrl(): Promise<string> {
    return checkout(this.#settings, "/api/checkout/renewal", this.#store.read());
  }

  async #refresh(): Promise<void> {
    const before = this.#store.read();
    if (!before.token) throw notActivated();
    if (mustWait(before, this.#now())) {
      throw new OncepaidError("rate_limited", "The licence service asked for a pause. Try again later.", { retryAt: new Date(before.retryAt * 1000) });
    }
    const got = await validate(this.#settings, this.#verifier, before);
    const r = this.#store.read();
    // Otherwise the answer is about a licence that the user has changed since.
    if (r.revision === before.revision && sameCredentials(r, before)) return this.#save(answered(r, got), got.refusal);
    // Another process deactivated, and this request may have taken the place again.
    if (got.claims && isEmpty(r)) await free(this.#settings, before).catch(caught);
  }

  /** Writes a record, if there is one. A refusal is thrown in preference to a failure of the disk. */
  #save(r: Stored | null, refusal: OncepaidError | null): void {
    try {
      if (r) this.#store.write(r);
    } catch (error) {
      throw refusal ?? error;
    }
    if (refusal) throw refusal;
  }

  #inTurn(change: () => Promise<void>): Promise<Status> {
    const done = this.#turn.then(() => this.#changing(change));
    this.#turn = done.catch(() => {}); // Its own caller gets the error.
    return done;
  }

  /** Takes the status before and after a change, so that the listener is told even of one that ends in an error. */
  async #changing(change: () => Promise<void>): Promise<Status> {
    await this.#checker.status();
    try {
      await change();
    } catch (error) {
      await this.#checker.status();
      throw error;
    }
    return this.#checker.status();
  }

  #now(): number {
    return seconds(this.#settings.now());
  }
}
