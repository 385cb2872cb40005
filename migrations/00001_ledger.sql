-- The constraints in this file are the guarantee. The Go code takes locks and
-- looks before it writes, but with all of that gone nothing is granted twice.

-- +goose Up

create table installation (
    only_row    boolean primary key default true check (only_row),
    -- Reconciling never looks further back than this unless it is told to.
    created_at  timestamptz not null default now(),
    -- Set by the first Stripe key seen, so test licences never meet live money.
    stripe_mode text check (stripe_mode in ('test', 'live'))
);
insert into installation default values;

-- What Stripe told us. A row commits together with the job that works it.
create table events (
    id          text collate "C" primary key,
    type        text not null,
    -- A session, a Customer, or for a refund or dispute its PaymentIntent. The
    -- last is how a reversal that came before its sale is remembered, so rows
    -- are never deleted.
    subject     text collate "C" not null,
    buyer       text, -- lets an erasure find the bodies that name a person
    source      text not null check (source in ('webhook', 'reconcile')),
    received_at timestamptz not null default now(),
    outcome     text,
    finished_at timestamptz,
    body        bytea -- as signed; jsonb would refuse \u0000
);
-- Every body is compressed, and the default method is most of an insert's cost.
-- +goose StatementBegin
do $$ begin
    alter table events alter body set compression lz4;
exception when feature_not_supported then null; -- this Postgres was built without it
end $$;
-- +goose StatementEnd
create index events_subject on events (subject);
create index events_received_at on events (received_at);
create index events_reconciled on events (received_at) where source = 'reconcile';

create table licenses (
    id            uuid primary key, -- version 7, so newest sorts last
    email         text collate "C" not null unique,
    token         text collate "C" not null unique, -- normalised
    token_text    text, -- an imported token as its owner knows it
    token_version integer not null default 1,
    imported_as   uuid, -- a digest of the CSV row, by which a repeated import knows it
    revoked_at    timestamptz, -- the operator's word, which outranks payments
    created_at    timestamptz not null default now()
);
create index licenses_revoked on licenses (id) where revoked_at is not null;

-- One row for each payment. The columns are facts; status follows from them.
create table purchases (
    id             uuid primary key,
    -- An import may know only one of the two; a free order has no PaymentIntent.
    session_id     text collate "C" unique check (session_id <> ''),
    payment_intent text collate "C" unique check (payment_intent <> ''),
    kind           text not null,
    feature        text not null, -- '' for the licence itself
    email          text collate "C",
    license_id     uuid references licenses,
    amount         bigint, -- unknown for an import
    currency       text not null,
    payment        text not null check (payment in ('pending', 'failed', 'paid')),
    refunded       boolean not null,
    chargeback     text check (chargeback in ('open', 'lost')),
    problem        text, -- why it cannot be delivered
    awaits_license boolean not null, -- the problem ends when the buyer has a licence
    duplicate      boolean not null, -- something else is behind the grant
    refundable     boolean not null, -- without an operator, should it prove a duplicate
    -- A refund that we have decided on and not yet seen, and its idempotency key.
    refund_order   text check (refund_order in ('duplicate', 'operator')),
    refund_key     uuid,
    imported       boolean not null,
    erased         boolean not null,
    created_at     timestamptz not null default now(),
    changed_at     timestamptz not null default now(), -- when status last did
    status         text not null generated always as (case
        when refunded then 'refunded'
        when chargeback is not null then 'disputed'
        when payment = 'pending' then 'pending'
        when payment = 'failed' then 'payment_failed'
        when problem is not null then 'undeliverable'
        when duplicate then 'duplicate'
        else 'granted' end) stored,
    check (session_id is not null or payment_intent is not null),
    check ((refund_order is null) = (refund_key is null))
);
create index purchases_email on purchases (email);
create index purchases_license_id on purchases (license_id);
create index purchases_unmatched on purchases (id) where imported and payment_intent is null and amount is null;
create index purchases_unusual on purchases (status, id) where status <> 'granted';

-- What a licence has, and the payment behind it. One grant for each thing, and
-- one thing for each payment.
create table grants (
    license_id  uuid not null references licenses on delete cascade,
    feature     text not null, -- '' for the licence itself
    purchase_id uuid unique references purchases, -- null: given by an operator
    withheld    boolean not null default false, -- taken away by an operator
    primary key (license_id, feature)
);

-- Standing is derived, never stored, so the order of events cannot matter.
create view standing as
select g.license_id, g.feature, g.purchase_id,
       not g.withheld and coalesce(p.status = 'granted', true) as stands,
       -- The money has gone back for good, so the thing can be bought again.
       coalesce(p.refunded or p.chargeback = 'lost', false) as vacant
from grants g
-- "offset 0" keeps this one probe for each grant. A plan made while the tables
-- are young would otherwise scan every purchase, and is cached as they grow.
left join lateral (select status, refunded, chargeback from purchases where id = g.purchase_id offset 0) p on true;

-- A reader of Stripe takes a ticket before it asks, and a row yields only to a
-- later ticket, so a slow old answer cannot overwrite a newer one.
create sequence read_tickets start 2; -- 0 and 1 stand for "never read"

-- Refunds and disputes of our payments, as Stripe last described them.
create table reversals (
    id          text collate "C" primary key,
    purchase_id uuid not null references purchases,
    kind        text not null check (kind in ('refund', 'dispute')),
    amount      bigint not null,
    status      text not null,
    created_at  timestamptz not null, -- at Stripe
    changed_at  timestamptz not null default now(), -- when we learnt of its status
    ticket      bigint not null
);
create index reversals_purchase_id on reversals (purchase_id);
create index reversals_failed on reversals (purchase_id) where status = 'failed';

create table tenants (
    id          text collate "C" primary key,
    customer_id text collate "C" not null unique,
    created_at  timestamptz not null default now(),
    ticket      bigint not null default 0 -- of the read that subscriptions reflect; 0 until Stripe has shown us the Customer
);

create table subscriptions (
    id                 text collate "C" primary key,
    tenant_id          text collate "C" not null references tenants,
    status             text not null,
    prices             text[] not null,
    current_period_end timestamptz,
    cancel_at          timestamptz,
    created_at         timestamptz not null, -- at Stripe
    first_seen_at      timestamptz not null default now(),
    live               boolean not null generated always as (status not in ('canceled', 'incomplete_expired')) stored
);
create index subscriptions_tenant_id on subscriptions (tenant_id);

-- Who did what, when and why. It has no foreign keys: it outlives an erasure.
create table audit (
    id          bigint generated always as identity primary key,
    at          timestamptz not null default now(),
    actor       text not null,
    action      text not null,
    license_id  uuid,
    purchase_id uuid,
    ref         text not null, -- an event, job, tenant, feature or message
    detail      text not null,
    reason      text not null
);
create index audit_license_id on audit (license_id) where license_id is not null;
create index audit_operators on audit (id) where actor not in ('stripe', 'oncepaid');
create index audit_ref on audit (ref) where license_id is null and purchase_id is null;
create index audit_purchase_id on audit (purchase_id) where purchase_id is not null;
