import { createHash } from "node:crypto";

import type { JWK } from "jose";
import { compactVerify } from "jose/jws/compact/verify";

import { invalidConfig, type Settings } from "./config.js";
import { OncepaidError } from "./error.js";
import { date, fields, parse, text, whole, type Fields } from "./json.js";

/** What a certificate says. `iat` and `exp` are Unix seconds. */
export interface Claims {
  readonly sub: string;
  readonly features: Readonly<Record<string, boolean>>;
  readonly trial: boolean;
  readonly expiresAt: Date | null;
  readonly updatesUntil: Date | null;
  readonly iat: number;
  readonly exp: number;
}

/** Accepts the certificates of one product on one device. */
export class Verifier {
  readonly #settings: Settings;
  readonly #keys: ReadonlyMap<string | undefined, JWK>;

  constructor(settings: Settings) {
    if (settings.publicKeys.length === 0) throw invalidConfig('A public key from "oncepaid keygen" is required.');
    this.#settings = settings;
    this.#keys = new Map([...settings.publicKeys].map(parseKey));
  }

  /**
   * Checks all but the time. An ended certificate still says why it ended, and
   * one that seems to be from the future only shows that this device's clock is slow.
   */
  async verify(certificate: string): Promise<Claims> {
    const said = await this.#signed(certificate);
    const { app, product, deviceId } = this.#settings;
    const [sub, iat, exp] = [text(said.sub), whole(said.iat), whole(said.exp)];
    if (!sub || !iat || !exp) throw new OncepaidError("invalid_certificate", "That is not a certificate, or it has been changed.");
    if (said.iss !== app || ![said.aud].flat().includes(product)) throw new OncepaidError("wrong_product", "The certificate is for another product.");
    if (said.device !== deviceId) throw new OncepaidError("wrong_device", "The certificate is for another device.");
    const features = Object.fromEntries(Object.entries(fields(said.features)).map(([name, on]) => [name, on === true]));
    return { sub, iat, exp, features, trial: said.trial === true, expiresAt: date(said.expiresAt), updatesUntil: date(said.updatesUntil) };
  }

  /** The payload, or no fields if the signature is wrong. */
  async #signed(certificate: string): Promise<Fields> {
    try {
      const { payload } = await compactVerify(certificate, ({ kid }) => this.#key(kid), { algorithms: ["EdDSA"] });
      return parse(Buffer.from(payload).toString());
    } catch (error) {
      if (error instanceof OncepaidError) throw error;
      return {};
    }
  }

  #key(kid: string | undefined): JWK {
    const key = this.#keys.get(kid);
    if (key) return key;
    throw new OncepaidError("unknown_key", "The certificate is signed by a key that this version of the app does not know. Update the app.");
  }
}

/** Returns a public key after its RFC 7638 thumbprint, which certificates carry as `kid`. */
function parseKey(given: unknown): [string, JWK] {
  const x = text(given).trim();
  if (x.includes("oncepaid_sk_")) throw invalidConfig("One of the keys is a private key. An app must hold only the public key.");
  if (!/^[\w-]{43}$/.test(x)) throw invalidConfig('One of the keys is not a public key from "oncepaid keygen".');
  const key = { crv: "Ed25519", kty: "OKP", x };
  return [createHash("sha256").update(JSON.stringify(key)).digest("base64url"), key];
}
