import { readFile } from "node:fs/promises";

import { OncepaidError } from "./error.js";

/**
 * Keeps only visible ASCII, which is all that a certificate has. That undoes
 * line wrapping, a byte order mark, and the UTF-16 that PowerShell writes.
 */
export async function readCertificate(path: string): Promise<string> {
  try {
    return (await readFile(path, "latin1")).replace(/[^!-~]/g, "");
  } catch (cause) {
    throw new OncepaidError("storage", "The certificate's file could not be read.", { cause });
  }
}
