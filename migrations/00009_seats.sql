-- Seats, trials and paused collection. Everything here is optional, so the previous
-- release can run beside this one, and nothing rewrites a table.

-- +goose NO TRANSACTION
-- +goose Up

alter table subscriptions
    add if not exists quantities bigint[], -- one for each of prices; null until Stripe is next read
    add if not exists trial_end  timestamptz,
    add if not exists paused     boolean not null default false;
