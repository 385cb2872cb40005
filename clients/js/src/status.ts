import type { Claims } from "./certificate.js";
import { seconds } from "./clock.js";
import type { Stored } from "./record.js";

/**
 * Whether the app may run, and if not, why.
 *
 * - `not_activated`: ask for a token.
 * - `stale`: the certificate has ended. Ask for a connection, or a new file.
 * - `no_license`: the licence was refunded or revoked, or its token was replaced.
 * - `expired`: offer a renewal, or after a trial a purchase.
 * - `device_limit`: another device has taken this one's place.
 */
export type State = "licensed" | "not_activated" | "stale" | "no_license" | "expired" | "device_limit";

type Terms = Partial<Omit<Status, "state" | "licensed" | "covers">>;

/** What is known of the licence. Its fields survive Electron's IPC. */
export class Status {
  /** Whether `state` is `licensed`. */
  readonly licensed: boolean;
  readonly state: State;
  readonly licenseId: string | null;
  /** The product's upgrades. It is empty unless the app is licensed. */
  readonly features: Readonly<Record<string, boolean>>;
  readonly trial: boolean;
  /** When the licence stops working. */
  readonly expiresAt: Date | null;
  /** The date of the last release that the licence covers. */
  readonly updatesUntil: Date | null;
  /** How long the app stays licensed if it never reaches the service again. */
  readonly offlineUntil: Date | null;

  constructor(state: State, terms: Terms = {}) {
    this.licensed = state === "licensed";
    this.state = state;
    this.licenseId = terms.licenseId || null;
    this.features = this.licensed ? { ...terms.features } : {};
    this.trial = terms.trial ?? false;
    this.expiresAt = copy(terms.expiresAt);
    this.updatesUntil = copy(terms.updatesUntil);
    this.offlineUntil = copy(terms.offlineUntil);
  }

  /** Whether the app is licensed, and may run a release that was built at the given time. */
  covers(built: Date): boolean {
    return this.licensed && (this.updatesUntil === null || built <= this.updatesUntil);
  }
}

/** A Date can be changed, and the claims are kept for the next check. */
const copy = (time: Date | null | undefined) => (time ? new Date(time) : null);

/** The status of a record, given the claims of those of its certificates that are genuine. */
export function judge(r: Stored, certificates: readonly Claims[]): Status {
  if (r.lock) return new Status(r.lock, { licenseId: r.licenseId, trial: r.trial, expiresAt: r.expiredAt > 0 ? new Date(r.expiredAt * 1000) : null });
  // The newest certificate has the terms, and the longest says how long they hold.
  const [newest] = certificates.toSorted((a, b) => b.iat - a.iat);
  if (!newest) return new Status(r.token ? "stale" : "not_activated");
  const longest = Math.max(...certificates.filter((c) => c.sub === newest.sub).map((c) => c.exp));
  const end = newest.expiresAt ? seconds(newest.expiresAt) : Infinity;
  const until = Math.min(longest, end);
  const state = r.clock.seen < until ? "licensed" : r.clock.seen >= end ? "expired" : "stale";
  return new Status(state, { ...newest, licenseId: newest.sub, offlineUntil: new Date(until * 1000) });
}
