import { execFileSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { OncepaidError } from "./error.js";

/**
 * Hides the machine's id, so that two vendors cannot tell that they see one machine.
 * The Go client derives the same id, and a change would cost every device its place.
 */
export function deriveDeviceId(machine: string, app: string): string {
  const key = normalMachineId(machine);
  if (!key) throw new OncepaidError("no_device_id", "This machine has no id of its own, so the app must give a device id.");
  return createHmac("sha256", key).update(`oncepaid:${app}`).digest("hex").slice(0, 32);
}

/** An id's 32 hex digits, or "" for what many machines share, such as "uninitialized" or all zeros. */
function normalMachineId(text: string): string {
  const id = text.trim().toLowerCase().replace(/[-{}]/g, "");
  return /^(?!0+$)[0-9a-f]{32}$/.test(id) ? id : "";
}

export function machineId(): string {
  switch (process.platform) {
    case "darwin":
      return platformUuid(output("/usr/sbin/ioreg", "-rd1", "-c", "IOPlatformExpertDevice"));
    case "win32": {
      const reg = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "reg.exe");
      // Without /reg:64, a 32-bit app sees another key, which has no such value.
      return machineGuid(output(reg, "query", "HKLM\\SOFTWARE\\Microsoft\\Cryptography", "/v", "MachineGuid", "/reg:64"));
    }
    default:
      return machineIdIn("/etc/machine-id", "/var/lib/dbus/machine-id");
  }
}

/** The id in the first of the files that has one. */
export const machineIdIn = (...paths: string[]) => paths.map((path) => orNothing(() => readFileSync(path, "utf8"))).find(normalMachineId) ?? "";

/** Finds the id in what macOS's ioreg prints. */
export const platformUuid = (printed: string) => /"IOPlatformUUID"\s*=\s*"([^"]*)"/.exec(printed)?.[1] ?? "";

/** Finds the id in what Windows's reg prints. */
export const machineGuid = (printed: string) => /MachineGuid\s+REG_SZ\s+(\S+)/i.exec(printed)?.[1] ?? "";

const output = (program: string, ...args: string[]) =>
  orNothing(() => execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"], timeout: 5000, windowsHide: true }));

function orNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
