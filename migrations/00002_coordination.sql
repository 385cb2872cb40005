-- What replicas share besides the ledger. None of it is connection state, so
-- it all works through a transaction pooler.

-- +goose Up

-- One row for each purchase that someone is making: its open Checkout Session,
-- and a lease for whoever is asking Stripe for one. Racers wait on the row.
create table checkout_claims (
    key         text collate "C" primary key, -- a digest, never an address
    stamp       uuid not null, -- changes with every write: compare and swap
    lease_until timestamptz not null,
    attempt     text not null default '', -- idempotency key of a call whose fate is unknown
    terms       text not null default '', -- digest of the session's parameters
    session_id  text collate "C" not null default '',
    url         text not null default '',
    expires_at  timestamptz not null default now()
);

-- Hits are numbered for each key, so "is the Nth last still in its window?" is
-- one index probe however large N is. Unlogged: counters are not worth an fsync.
create unlogged table rate_hits (
    key        text collate "C" not null,
    n          bigint not null,
    expires_at timestamptz not null,
    primary key (key, n)
);

-- +goose StatementBegin
create function rate_take(keys text[], sizes integer[], watches boolean[], span interval)
returns interval language plpgsql as $$
declare
    last_hits bigint[];
    moment timestamptz;
    wait interval := '0';
begin
    -- In one order, so that takes with several keys cannot deadlock.
    perform pg_advisory_xact_lock(1, hash) from (select hashtext(k) as hash from unnest(keys) k order by 1) sorted;
    moment := clock_timestamp();
    for i in 1 .. cardinality(keys) loop
        last_hits[i] := coalesce((select n from rate_hits where key = keys[i] order by n desc limit 1), 0);
        wait := greatest(wait, (select expires_at - moment from rate_hits where key = keys[i] and n = last_hits[i] - sizes[i] + 1));
    end loop;
    if wait = '0' then
        insert into rate_hits
        select keys[i], last_hits[i] + 1, moment + span from generate_subscripts(keys, 1) i where not watches[i];
    end if;
    return wait;
end $$;
-- +goose StatementEnd

create table reconciliation (
    only_row     boolean primary key default true check (only_row),
    -- When the last good run began. A new database has nothing to catch up on.
    succeeded_at timestamptz not null default now(),
    reread_at    timestamptz not null default now(), -- the same, of the daily full run
    lease_until  timestamptz not null default now(),
    last_error   text not null default ''
);
insert into reconciliation default values;

-- An operator dismisses one occurrence: the item returns if it goes wrong anew.
create table dismissals (
    item_id text collate "C" primary key,
    since   timestamptz not null
);

create table alerts (
    kind    text primary key,
    sent_at timestamptz not null
);
