-- Seats, trials and paused collection. Every column is optional, so the previous
-- release can run beside this one, and nothing rewrites a table.

-- +goose NO TRANSACTION
-- +goose Up

alter table subscriptions
    -- By price, not by position, because the previous release changes prices and leaves this.
    -- Null until this release has read the subscription.
    add if not exists quantities jsonb,
    add if not exists trial_end  timestamptz,
    add if not exists paused     boolean not null default false;

-- These are on the tenant because they must outlast its Customer.
alter table tenants
    add if not exists trial_used    boolean not null default false,
    add if not exists trial_session text collate "C"; -- the last one handed out with a trial, until we know how it ended
