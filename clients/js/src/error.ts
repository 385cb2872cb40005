/** The service's own codes, by status. Any other refusal may be a proxy's, so it counts as an outage. */
export const refusals = {
  400: ["invalid_body", "invalid_email", "invalid_device", "unknown_product", "unknown_feature", "unknown_currency", "retired", "not_renewable", "no_trial"],
  403: ["no_license", "expired"],
  409: ["device_limit", "too_many_changes", "already_owned", "payment_pending"],
  413: ["too_large"],
  429: ["rate_limited", "busy"],
  502: ["stripe_unavailable"],
  503: ["unavailable"],
} as const;

/** What went wrong. The manual explains each code. */
export type Code =
  | (typeof refusals)[keyof typeof refusals][number]
  | "invalid_config"
  | "no_device_id"
  | "storage"
  | "not_activated"
  | "certified"
  | "no_certificate"
  | "invalid_certificate"
  | "unknown_key"
  | "wrong_product"
  | "wrong_device"
  | "certificate_ended";

/** A device that holds one of a licence's places. */
export interface Device {
  /** Names the device in `activate({ replace })`. */
  readonly ref: string;
  readonly name: string | null;
  readonly lastSeenAt: Date | null;
  /** The time until which only an operator can free the place. */
  readonly certifiedUntil: Date | null;
}

type Details = Partial<Pick<OncepaidError, "reason" | "devices" | "expiresAt" | "retryAt" | "cause">>;

/** A refusal by the service, or a failure on this side. Its message is for people, and never holds a token. */
export class OncepaidError extends Error {
  override readonly name = "OncepaidError";
  readonly code: Code;
  /** Tells apart the cases of some codes. */
  readonly reason: string | null;
  /** Those that hold the places, with the code `device_limit`. */
  readonly devices: readonly Device[];
  /** When the licence ended, with the code `expired`. */
  readonly expiresAt: Date | null;
  /** When another attempt may succeed, if the service said so. */
  readonly retryAt: Date | null;

  constructor(code: Code, message: string, details: Details = {}) {
    super(message, details.cause === undefined ? {} : { cause: details.cause });
    this.code = code;
    this.reason = details.reason ?? null;
    this.devices = details.devices ?? [];
    this.expiresAt = details.expiresAt ?? null;
    this.retryAt = details.retryAt ?? null;
  }
}

/** Returns a refusal as a value. Any other error is a bug, and is thrown again. */
export function caught(error: unknown): OncepaidError {
  if (error instanceof OncepaidError) return error;
  throw error;
}

export const notActivated = () => new OncepaidError("not_activated", "No licence token is stored on this device.");

export const strangeReply = () =>
  new OncepaidError("unavailable", "The reply was not from the licence service. A proxy or a sign-in page may be in the way.");

export const certificateEnded = () => new OncepaidError("certificate_ended", "The certificate has ended. Check this device's date and time.");
