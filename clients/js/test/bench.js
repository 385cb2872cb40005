// Times an offline check. Run it with "npm run bench".
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [given] = process.argv.slice(2);
if (given) await firstCheck(JSON.parse(given));
else await measure();

/** Runs in a new process, which has loaded nothing yet. @param {import("../dist/index.js").Config} config */
async function firstCheck(config) {
  const started = performance.now();
  const { Client } = await import("../dist/index.js");
  const imported = performance.now();
  await check(new Client(config));
  console.log(JSON.stringify([imported - started, performance.now() - imported]));
}

async function measure() {
  const { Client } = await import("../dist/index.js");
  const folder = mkdtempSync(join(tmpdir(), "oncepaid-"));
  try {
    const { certificate, publicKey } = await sign();
    const config = { url: "http://127.0.0.1:1", app: "rentwatch", publicKeys: [publicKey], deviceId: "bench", file: join(folder, "state.json") };
    writeFileSync(join(folder, "certificate"), certificate);
    const client = new Client(config);
    await client.loadCertificate(join(folder, "certificate"));

    report("warm: the same client", await time(5000, () => check(client)));
    report("cold: a new client", await time(1000, () => check(new Client(config))));
    const args = [fileURLToPath(import.meta.url), JSON.stringify(config)];
    /** @type {[number, number][]} */
    const runs = Array.from({ length: 21 }, () => JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
    report("a new process: import", runs.map((run) => run[0]));
    report("a new process: first check", runs.map((run) => run[1]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function sign() {
  const jose = await import("jose");
  const keys = await jose.generateKeyPair("EdDSA");
  const jwk = await jose.exportJWK(keys.publicKey);
  const certificate = await new jose.SignJWT({ iss: "rentwatch", aud: ["default"], sub: "licence", device: "bench", features: { auto_reply: true } })
    .setProtectedHeader({ alg: "EdDSA", kid: await jose.calculateJwkThumbprint(jwk) })
    .setIssuedAt()
    .setExpirationTime("30d")
    .sign(keys.privateKey);
  return { certificate, publicKey: String(jwk.x) };
}

/** @param {import("../dist/index.js").Client} client */
async function check(client) {
  if (!(await client.check()).licensed) throw new Error("The check did not unlock.");
}

/** @param {number} runs @param {() => Promise<void>} run */
async function time(runs, run) {
  const times = [];
  while (times.length < runs) {
    const started = performance.now();
    await run();
    times.push(performance.now() - started);
  }
  return times;
}

/** @param {string} name @param {number[]} times */
function report(name, times) {
  const at = (/** @type {number} */ share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]?.toFixed(3);
  console.log(`${name.padEnd(28)} median ${at(0.5)} ms, p99 ${at(0.99)} ms, ${times.length} runs`);
}
