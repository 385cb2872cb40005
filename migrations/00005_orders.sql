-- Orders of the vendor's own kinds, and messages to the vendor's endpoints. Everything
-- here is added and optional, so the previous release can run beside this one.
--
-- Each statement commits by itself and is safe to repeat. One transaction would
-- hold several tables at once, and could deadlock with the sales of running replicas.

-- +goose NO TRANSACTION
-- +goose Up

-- An order is a purchase that has an endpoint. Its identity is its session, which is unique.
alter table purchases
    add if not exists endpoint  text, -- who fulfils it, if its kind leaves the catalogue
    add if not exists quantity  bigint,
    add if not exists tenant_id text collate "C", -- as its session says; it may name no row of tenants
    add if not exists reference text, -- the session's client_reference_id
    add if not exists metadata  json;
create index if not exists purchases_tenant_id on purchases (tenant_id) where tenant_id is not null;
create index if not exists purchases_reference on purchases (reference) where reference is not null;

-- The part of the servers' catalogue that messages are written from. Commands
-- that need no catalogue file change licences too, and they read it here.
alter table installation add if not exists message_catalog jsonb;

-- The health of each endpoint, which all replicas share.
create table if not exists endpoint_health (
    name            text collate "C" primary key,
    in_catalog      boolean not null, -- of the server that wrote it last
    registered_at   timestamptz not null default now(), -- when in_catalog last changed
    last_success_at timestamptz,
    failing_since   timestamptz, -- null again after any success
    recovered_at    timestamptz, -- the success that last ended an outage which needed attention
    failures        integer not null default 0, -- how many different messages have failed since then
    last_error      text not null default '', -- our words, never the endpoint's reply
    probe_at        timestamptz not null default now() -- while it is down, when one message may be tried
);

-- One row for each change and endpoint. It commits with the change, and with the job that delivers it.
create table if not exists endpoint_messages (
    id           text collate "C" primary key, -- the webhook-id; newest sorts last
    endpoint     text collate "C" not null,
    type         text not null,
    subject      text collate "C" not null, -- data.id: a session, a licence or a tenant
    revision     bigint not null,
    cause        text not null,
    body         text not null, -- the bytes that are signed; only an erasure changes them
    email        text collate "C", -- lets an erasure find the bodies that name a person
    erased       boolean not null, -- replies are not kept, because they may quote the person
    created_at   timestamptz not null,
    attempts     jsonb not null default '[]', -- oldest first
    delivered_at timestamptz,
    dismissed_at timestamptz -- by an operator; its retries go on
);
create index if not exists endpoint_messages_subject on endpoint_messages (subject, revision);
create index if not exists endpoint_messages_waiting on endpoint_messages (endpoint, created_at) include (type) where delivered_at is null and dismissed_at is null;
