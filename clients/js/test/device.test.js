// The Go client's samples, so that both derive one id on every system.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { deriveDeviceId, machineGuid, machineIdIn, platformUuid } from "../dist/device.js";

/** @type {{name: string, app: string, files?: string[], ioreg?: string, reg?: string, deviceId?: string}[]} */
const machines = JSON.parse(readFileSync(new URL("../../go/testdata/machines.json", import.meta.url), "utf8"));

for (const { name, app, files = [], ioreg = "", reg = "", deviceId } of machines) {
  test(name, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "oncepaid-"));
    t.after(() => rmSync(folder, { recursive: true }));
    files.forEach((text, i) => writeFileSync(join(folder, `${i}`), text));
    const machine = machineIdIn(join(folder, "0"), join(folder, "1")) || platformUuid(ioreg) || machineGuid(reg);
    if (deviceId) assert.equal(deriveDeviceId(machine, app), deviceId);
    else assert.throws(() => deriveDeviceId(machine, app), { code: "no_device_id" });
  });
}
