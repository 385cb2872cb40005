// Keeps a balance of credits from Oncepaid's messages. Copy it into your own service.
//
// Messages may come twice, out of order or at the same time, and each holds the whole state of
// its order. So it never adds to a balance: it keeps each order's highest revision, and sums the orders.
import { createServer } from "node:http";
import pg from "pg";
import { Webhook } from "standardwebhooks";

const KIND = "credits"; // its key under [kinds] in the catalogue
const CREDITS_PER_UNIT = 100n;
const MAX_BODY_BYTES = 1 << 20;

// In your own service, make this a migration.
const SCHEMA = `
  create table if not exists credit_orders (
    id          text primary key,
    revision    bigint not null, -- too large for an integer
    account     text,            -- null if no message has named one
    credits     bigint not null,
    amount_kept bigint not null, -- in the currency's smallest unit
    currency    text not null
  );
  create index if not exists credit_orders_account on credit_orders (account);
  create or replace view credit_balances as
    select account, sum(credits)::bigint as credits from credit_orders group by account`;

// One statement locks the row, so deliveries at the same time take turns. The account comes from
// any revision that has one: after an erasure, the newest may have no email and no reference.
const UPSERT = `
  insert into credit_orders as stored (id, revision, account, credits, amount_kept, currency)
  values ($1, $2, $3, $4, $5, $6)
  on conflict (id) do update set
    account     = coalesce(stored.account, excluded.account),
    revision    = greatest(stored.revision, excluded.revision),
    credits     = case when excluded.revision > stored.revision then excluded.credits else stored.credits end,
    amount_kept = case when excluded.revision > stored.revision then excluded.amount_kept else stored.amount_kept end`;

/**
 * The data of an order.changed message.
 * @typedef {object} Order
 * @property {string} id
 * @property {number} revision It is below 2^53, so a number holds it exactly.
 * @property {"paid" | "refunded" | "disputed"} status
 * @property {string} kind
 * @property {number} quantity
 * @property {string | null} tenantId
 * @property {string | null} reference
 * @property {string | null} email
 * @property {number} amount
 * @property {number} amountRefunded
 * @property {string} currency
 */

/** @typedef {{type: "order.changed", data: Order} | {type: "license.changed" | "subscription.changed" | "ping"}} Message */

const { DATABASE_URL, ONCEPAID_ENDPOINT_SECRET_APP, LISTEN_HOST, PORT } = process.env;
if (!DATABASE_URL || !ONCEPAID_ENDPOINT_SECRET_APP) {
  console.error("set DATABASE_URL and ONCEPAID_ENDPOINT_SECRET_APP");
  process.exit(1);
}
// There are two while one replaces the other.
const secrets = ONCEPAID_ENDPOINT_SECRET_APP.split(",").map((text) => new Webhook(text.trim()));
// Oncepaid waits 10 s for a reply.
const db = new pg.Pool({ connectionString: DATABASE_URL, connectionTimeoutMillis: 4000, query_timeout: 5000 });
// Without a listener, a restart of Postgres would end this process.
db.on("error", (error) => console.error(`an idle connection ended: ${error}`));

/**
 * Says whose credits they are. A buyer can type any reference or email,
 * so the prefix keeps those apart from tenants, whose ids are verified.
 * @param {Order} order
 */
function accountOf(order) {
  if (order.tenantId) return `tenant:${order.tenantId}`;
  if (order.reference) return `reference:${order.reference}`;
  if (order.email) return `email:${order.email}`;
  return null; // The order is still stored, for you to give to someone.
}

/**
 * Returns the order's credits, and the money that you still have for them.
 * @param {Order} order
 */
function worthOf(order) {
  // After a won dispute or a failed refund, a new revision says "paid" again.
  if (order.status !== "paid") return { credits: 0n, amountKept: 0 };
  const credits = BigInt(order.quantity) * CREDITS_PER_UNIT;
  if (order.amount === 0) return { credits, amountKept: 0 }; // A free order gets all of its credits.
  // A partial refund takes its share. BigInt's division rounds down.
  const amountKept = order.amount - order.amountRefunded;
  return { credits: (credits * BigInt(amountKept)) / BigInt(order.amount), amountKept };
}

/**
 * Stores an order of credits. It accepts ping, other types and other kinds, which would otherwise be retried.
 * @param {Message} message
 */
async function apply(message) {
  if (message.type !== "order.changed" || message.data.kind !== KIND) return;
  const order = message.data;
  const { credits, amountKept } = worthOf(order);
  // The account is a buyer's text. It goes into SQL only as a parameter; escape it if you show it on a page.
  await db.query(UPSERT, [order.id, order.revision, accountOf(order), credits, amountKept, order.currency]);
}

/**
 * Returns the raw body, or null if it is too large. In Express, use express.raw() and not express.json().
 * @param {AsyncIterable<Buffer>} request
 */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk); // The rest is dropped, so that the sender still gets a reply.
  }
  return size <= MAX_BODY_BYTES ? Buffer.concat(chunks) : null;
}

/**
 * The signature is of the exact bytes, so verify before you parse. The library also checks the timestamp.
 * @param {Buffer} body
 * @param {import("node:http").IncomingHttpHeaders} headers
 */
function isSigned(body, headers) {
  return secrets.some((secret) => {
    try {
      secret.verify(body, /** @type {Record<string, string>} */ (headers), { jsonParse: false });
      return true;
    } catch {
      return false;
    }
  });
}

const server = createServer({ requestTimeout: 10_000 }, async (request, response) => {
  /** @type {(status: number, text?: string) => void} */
  const reply = (status, text) => response.writeHead(status).end(text);
  try {
    if (request.method !== "POST" || request.url !== "/hooks/oncepaid") return reply(404, "There is no such route.");
    const body = await readBody(request);
    if (!body) return reply(413, "The body is too large.");
    if (!isSigned(body, request.headers)) return reply(401, "The signature or the timestamp is wrong.");
    await apply(JSON.parse(body.toString()));
    reply(204); // Only after the commit, because a 2xx ends the retries.
  } catch (error) {
    console.error(`message ${request.headers["webhook-id"]}: ${error}`);
    reply(500, "The message was not stored."); // Oncepaid sends it again.
  }
});

await db.query(SCHEMA);
server.listen(Number(PORT || 4300), LISTEN_HOST || "127.0.0.1", () => {
  console.log(`Listening on port ${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`);
});
