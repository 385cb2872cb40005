import { homedir, hostname } from "node:os";
import { isAbsolute, join } from "node:path";

import { deriveDeviceId, machineId } from "./device.js";
import { OncepaidError } from "./error.js";
import { isWebUrl } from "./service.js";
import type { Status } from "./status.js";

/** Describes an app. Nothing in it is a secret. */
export interface Config {
  /** The service's public address. */
  url: string;
  /** The catalogue's `app`. */
  app: string;
  /** A product's key in the catalogue. The default is `default`. */
  product?: string;
  /** From `oncepaid keygen`. A certificate may be signed by any of them. */
  publicKeys: readonly string[];

  /** Replaces the id that is derived from the machine's own. */
  deviceId?: string;
  /** What the buyer sees in a list of devices. The default is the host name. */
  deviceName?: string;
  /** Where the licence is stored. The default is in the user's config folder. */
  file?: string;

  /** The buyer's language, such as `de` or `pt-BR`, for the service's refusals, Stripe's page and mail. */
  locale?: string;
  /** For upgrades and renewals, such as `eur`. The default is the catalogue's own. */
  currency?: string;

  /** How old the service's last answer may be before `check` asks again. The default is an hour. */
  refreshEveryMs?: number;
  /** Limits each request. The default is five seconds. */
  timeoutMs?: number;

  /** Is told when the state or the terms of the licence change. */
  onChange?: (status: Status) => void;
  /** Is told why a refresh that `check` started has failed. */
  onError?: (error: OncepaidError) => void;

  /** Replaces the global `fetch`, for example with Electron's `net.fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Replaces the clock, for tests. */
  now?: () => Date;
}

export type Settings = Readonly<Required<Config>>;

export const invalidConfig = (message: string) => new OncepaidError("invalid_config", message);

/** Checks a config, and fills in its defaults. */
export function settle(config: Config): Settings {
  const product = config.product || "default";
  const refreshEveryMs = config.refreshEveryMs || 3_600_000;
  const timeoutMs = config.timeoutMs || 5000;
  if (!isWebUrl(config.url)) throw invalidConfig("The URL must begin with https:// or http://, and hold no password.");
  if (!isName(config.app) || !isName(product)) throw invalidConfig("The app and the product must be named as in the catalogue.");
  if (config.deviceId && cut(config.deviceId) !== config.deviceId) throw invalidConfig("A device id has at most 200 characters.");
  if (!(refreshEveryMs > 0 && timeoutMs > 0)) throw invalidConfig("A length of time must be positive.");
  return {
    url: config.url.replace(/\/+$/, ""),
    app: config.app,
    product,
    publicKeys: config.publicKeys ?? [],
    deviceId: config.deviceId || deriveDeviceId(machineId(), config.app),
    deviceName: cut(config.deviceName || hostname()),
    file: config.file || join(configFolder(), config.app, `oncepaid-${product}.json`),
    locale: config.locale ?? "",
    currency: config.currency ?? "",
    refreshEveryMs,
    timeoutMs: Math.min(Math.ceil(timeoutMs), 2 ** 31 - 1), // the most that a timer takes
    onChange: config.onChange ?? (() => {}),
    onError: config.onError ?? (() => {}),
    fetch: config.fetch ?? ((url, init) => fetch(url, init)),
    now: config.now ?? (() => new Date()),
  };
}

/** Whether a name can be part of a path. */
const isName = (name: string | undefined) => !/^\.*$|[/\\]/.test(name ?? "");

/** Shortens a text to the 200 characters that the service accepts. */
const cut = (text: string) => [...text].slice(0, 200).join("");

/** The folder that Go's os.UserConfigDir gives, so that both clients find one file. */
function configFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  const folder = process.platform === "win32" ? process.env.APPDATA : process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
  if (!folder || !isAbsolute(folder)) throw invalidConfig("This user has no config folder, so a file must be named.");
  return folder;
}
