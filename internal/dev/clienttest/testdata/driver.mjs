// This program makes the calls that a test posts to it, with the JavaScript client. It ends when its input does.
import { EventEmitter, on } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { inspect } from "node:util";

import { Client, OncepaidError } from "oncepaid";

const apps = new Map();

function start({ client, config }) {
  const events = new EventEmitter();
  const app = { clockMs: 0, changes: on(events, "change"), errors: on(events, "failure") };
  app.client = new Client({
    ...config,
    now: () => new Date(Date.now() + app.clockMs),
    onChange: (status) => events.emit("change", status),
    onError: (error) => events.emit("failure", error),
  });
  apps.set(client, app);
}

async function perform(call) {
  if (call.do === "start") return start(call);
  const { client, changes, errors } = Object.assign(apps.get(call.client), { clockMs: call.clockMs });
  return {
    check: () => client.check(),
    wait: () => client.wait(),
    refresh: () => client.refresh(),
    activate: () => client.activate(call.activation),
    deactivate: () => client.deactivate(),
    forget: () => client.forget(),
    load: () => client.loadCertificate(call.arg),
    trial: () => client.startTrial(call.arg),
    upgrade: () => client.upgradeUrl(call.arg),
    renew: () => client.renewalUrl(),
    covers: async () => String((await client.check()).covers(new Date(call.arg))),
    heard: async () => (await changes.next()).value[0],
    reported: async () => Promise.reject((await errors.next()).value[0]),
  }[call.do]();
}

const server = createServer(async (request, response) => {
  const call = await json(request);
  const print = (value) => inspect([value, apps.get(call.client)?.client], { depth: 10, showHidden: true });
  try {
    const result = await perform(call);
    response.end(JSON.stringify({ [typeof result === "string" ? "value" : "status"]: result, printed: print(result) }));
  } catch (error) {
    if (!(error instanceof OncepaidError)) throw error;
    response.end(JSON.stringify({ error: { ...error, error: error.message }, printed: print(error) }));
  }
});
server.keepAliveTimeout = 0; // Otherwise it may close a connection just as the test uses it again.
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
process.stdin.on("end", () => process.exit()).resume();
