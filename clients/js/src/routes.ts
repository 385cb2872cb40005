import type { Verifier } from "./certificate.js";
import { seconds } from "./clock.js";
import type { Settings } from "./config.js";
import { caught, certificateEnded, notActivated, OncepaidError, strangeReply } from "./error.js";
import { text } from "./json.js";
import type { Answer, Credentials } from "./record.js";
import { isWebUrl, post } from "./service.js";

export async function validate(settings: Settings, verifier: Verifier, { email, token }: Credentials, replace = ""): Promise<Answer> {
  try {
    const device = { id: settings.deviceId, name: settings.deviceName };
    const reply = await post(settings, "/api/license/validate", { email, token, product: settings.product, device, replace });
    const certificate = text(reply.certificate);
    if (!text(reply.licenseId)) throw strangeReply();
    if (!certificate) {
      throw new OncepaidError("no_certificate", "The licence is good, but the service sent no certificate. Its operator must set ONCEPAID_SIGNING_KEY.");
    }
    const claims = await verifier.verify(certificate);
    const at = seconds(settings.now());
    return { at, claims, certificate, refusal: at >= claims.exp ? certificateEnded() : null };
  } catch (error) {
    return { at: seconds(settings.now()), claims: null, refusal: caught(error) };
  }
}

/** Asks the service to free this device's place, and says whether an operator's certificate holds it. */
export async function free(settings: Settings, { email, token }: Credentials): Promise<{ certified: boolean }> {
  const reply = await post(settings, "/api/license/deactivate", { email, token, device: { id: settings.deviceId } });
  if (typeof reply.freed !== "boolean") throw strangeReply();
  return { certified: reply.reason === "certified" };
}

export async function trial(settings: Settings, email: string): Promise<void> {
  const reply = await post(settings, "/api/license/trial", { email, product: settings.product });
  if (!text(reply.message)) throw strangeReply();
}

/** It never locks the app: a trial that works is refused here as no_license. */
export async function checkout(settings: Settings, path: string, { email, token }: Credentials, feature = ""): Promise<string> {
  if (!token) throw notActivated();
  const url = text((await post(settings, path, { email, token, feature, currency: settings.currency })).url);
  if (!isWebUrl(url)) throw strangeReply(); // The app hands it to the system, which would also open a file or a program.
  return url;
}
