import type { Settings } from "./config.js";
import { OncepaidError, refusals, type Code } from "./error.js";
import { date, fields, list, parse, text, type Fields } from "./json.js";

const maxReply = 1 << 20;

/** Sends a request to Oncepaid. A captive portal answers 200 too, so a caller checks for the field that it needs. */
export async function post(settings: Settings, path: string, body: Fields): Promise<Fields> {
  const { fetch } = settings;
  let response: Response, reply: Fields;
  try {
    response = await fetch(settings.url + path, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: "application/json", ...(settings.locale && { "Accept-Language": settings.locale }) },
      body: JSON.stringify(body, (_, value: unknown) => (value === "" ? undefined : value)),
      redirect: "manual", // A redirect would carry the token to another host, and let that host lock the app.
      signal: AbortSignal.timeout(settings.timeoutMs),
    });
    reply = parse(await read(response));
  } catch (cause) {
    throw new OncepaidError("unavailable", "The licence service could not be reached.", { cause });
  }
  if (response.status !== 200 && response.status !== 202) throw refusal(response, reply, settings.now());
  return reply;
}

async function read(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    if ((size += chunk.length) > maxReply) break;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function refusal(response: Response, reply: Fields, now: Date): OncepaidError {
  const after = response.headers.get("Retry-After") ?? "";
  const retryAt = /^\d{1,9}$/.test(after) ? new Date(now.getTime() + Number(after) * 1000) : after.endsWith("GMT") ? date(after) : null;
  const own: Partial<Record<number, readonly Code[]>> = refusals;
  const code = own[response.status]?.find((known) => known === reply.code);
  if (!code || !text(reply.error)) {
    // A stranger's page is not quoted, because it may repeat the request.
    return new OncepaidError("unavailable", `The licence service could not be reached (HTTP ${response.status}).`, { retryAt });
  }
  return new OncepaidError(code, text(reply.error), {
    reason: text(reply.reason) || null,
    expiresAt: date(reply.expiresAt),
    retryAt: retryAt ?? date(reply.retryAt),
    devices: list(reply.devices)
      .map(fields)
      .map((d) => ({ ref: text(d.ref), name: text(d.name) || null, lastSeenAt: date(d.lastSeenAt), certifiedUntil: date(d.certifiedUntil) })),
  });
}

export function isWebUrl(address: string): boolean {
  const url = URL.canParse(address) ? new URL(address) : null;
  return url !== null && (url.protocol === "https:" || url.protocol === "http:") && !url.username && !url.password;
}
