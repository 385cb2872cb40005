import type { Claims } from "./certificate.js";
import { at, hour, reset, seconds, type Clock } from "./clock.js";
import { certificateEnded, type OncepaidError } from "./error.js";
import { fields, parse, text, whole } from "./json.js";

/** Replaces `refreshEveryMs` after a failure, and while the app is not licensed. */
const retryEveryMs = 60_000;

export type Lock = "no_license" | "expired" | "device_limit";

export const isLock = (code: unknown): code is Lock => code === "no_license" || code === "expired" || code === "device_limit";

export interface Credentials {
  readonly email: string;
  readonly token: string;
}

/**
 * The file's content, which the Go client shares. Anybody can edit it,
 * so only a certificate's signature unlocks. Times are Unix seconds.
 */
export interface Stored extends Credentials {
  /** Counts the user's own changes, so that a reply from before one can be dropped. */
  readonly revision: number;
  readonly licenseId: string;
  readonly trial: boolean;
  /** The service's latest certificate. */
  readonly certificate: string;
  /** An operator's certificate, which may last longer. */
  readonly loaded: string;
  readonly lock: Lock | "";
  readonly expiredAt: number;
  /** When the last refresh ended, by the device's clock. */
  readonly askedAt: number;
  readonly failed: boolean;
  readonly retryAt: number;
  readonly clock: Clock;
}

/** The outcome of asking the service about a licence, at a time by the device's clock. */
export type Answer =
  | { at: number; claims: Claims; certificate: string; refusal: OncepaidError | null }
  | { at: number; claims: null; refusal: OncepaidError };

export function decode(json: string): Stored {
  const r = parse(json);
  const clock = fields(r.clock);
  return {
    email: text(r.email),
    token: text(r.token),
    revision: whole(r.revision),
    licenseId: text(r.licenseId),
    trial: r.trial === true,
    certificate: text(r.certificate),
    loaded: text(r.loaded),
    lock: isLock(r.lock) ? r.lock : "",
    expiredAt: whole(r.expiredAt),
    askedAt: whole(r.askedAt),
    failed: r.failed === true,
    retryAt: whole(r.retryAt),
    clock: { seen: whole(clock.seen), reading: whole(clock.reading), issued: whole(clock.issued) },
  };
}

/** A record with no licence. */
export const emptied = (r: Stored): Stored => ({ ...decode("{}"), revision: r.revision + 1, clock: r.clock });

export const isEmpty = (r: Stored) => !r.token && !r.loaded;

export const sameCredentials = (a: Credentials, b: Credentials) => a.email === b.email && a.token === b.token;

/** Records an answer about the record's own credentials. Nothing else locks the app. */
export function answered(before: Stored, got: Answer): Stored {
  const r = { ...before, askedAt: got.at, failed: got.refusal !== null, retryAt: 0 };
  if (got.claims) {
    const { sub, trial, iat } = got.claims;
    const loaded = sub === r.licenseId ? r.loaded : "";
    return { ...r, licenseId: sub, trial, certificate: got.certificate, loaded, lock: "", expiredAt: 0, clock: reset(r.clock, iat, got.at) };
  }
  if (isLock(got.refusal.code)) {
    // The certificates go, so that to delete the lock from the file unlocks nothing.
    return { ...r, certificate: "", loaded: "", lock: got.refusal.code, expiredAt: seconds(got.refusal.expiresAt) };
  }
  if (got.refusal.code === "too_many_changes") return r; // Its time is for freeing a device, and not for asking again.
  return { ...r, retryAt: seconds(got.refusal.retryAt) };
}

/** Records an activation. It returns null for a failure that must leave the stored licence as it is. */
export function activated(r: Stored, who: Credentials, got: Answer): Stored | null {
  if (got.claims) return answered({ ...r, ...who, revision: r.revision + 1 }, got);
  if (who.token && sameCredentials(who, r)) return answered(r, got); // It was a refresh by another name.
  if (got.refusal.code === "expired" && (r.lock || isEmpty(r))) return answered({ ...emptied(r), ...who }, got); // A renewal needs the token.
  return null;
}

/** Records an operator's certificate, or throws if it has ended. */
export function withLoaded(r: Stored, loaded: string, claims: Claims, now: number): Stored {
  // With no network, a new certificate is the only word of the service's time. An old one must not turn it back.
  const clock = claims.iat > r.clock.issued ? reset(r.clock, claims.iat, now) : at(r.clock, now);
  if (clock.seen >= claims.exp) throw certificateEnded();
  // The refusal of another licence's token, or of a replaced one, must not end this certificate.
  const kept = claims.sub !== r.licenseId || r.lock === "no_license" ? emptied(r) : r;
  return { ...kept, revision: r.revision + 1, licenseId: claims.sub, trial: claims.trial, loaded, lock: "", expiredAt: 0, clock };
}

/** Whether a check should start a refresh. */
export function due(r: Stored, now: number, licensed: boolean, everyMs: number): boolean {
  const pause = r.failed || !licensed ? Math.min(everyMs, retryEveryMs) : everyMs;
  return r.token !== "" && !mustWait(r, now) && (now < r.askedAt || now - r.askedAt >= Math.floor(pause / 1000));
}

/** Heeds Retry-After for an hour at most, because a proxy may have sent it. */
export const mustWait = (r: Stored, now: number) => r.askedAt <= now && now < Math.min(r.retryAt, r.askedAt + hour);
