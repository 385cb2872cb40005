-- The language that a buyer's mail is written in. Both columns are optional, so the
-- previous release can run beside this one, and neither rewrites its table.

-- +goose NO TRANSACTION
-- +goose Up

-- What the buyer asked for at checkout, as a BCP 47 tag. Null if they did not say.
alter table purchases add if not exists locale text;

-- The language that a trial, an import or a gift came with. The holder's sales outrank it.
alter table licenses add if not exists locale text;
