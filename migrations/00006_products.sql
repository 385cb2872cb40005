-- Several products, several licences for an address, terms and trials. Every licence
-- that exists becomes a plain one of the default product, with no end.
--
-- Each statement commits by itself and is safe to repeat, and none rewrites a table. A
-- constraint is dropped only after the one that replaces it is there.

-- +goose NO TRANSACTION
-- +goose Up

alter table licenses
    add if not exists product     text collate "C" not null default 'default',
    -- One that was wanted beside the address's plain licence, such as a pack's.
    add if not exists additional  boolean not null default false,
    -- A trial has no grant. The first one that it gets ends the trial.
    add if not exists trial       boolean not null default false,
    -- The end that an import, an operator or a trial set. Later terms are added to it.
    add if not exists set_kind    text check (set_kind in ('valid_for', 'updates_for')),
    add if not exists set_ends_at timestamptz,
    -- The end that follows from that and from the payments' terms. Null is never.
    add if not exists end_kind    text check (end_kind in ('valid_for', 'updates_for')),
    add if not exists ends_at     timestamptz,
    add if not exists expired     boolean not null default false, -- as endpoints were last told; validate goes by the clock
    add if not exists reminded    boolean not null default false; -- the reminder of this end has been queued
create index if not exists licenses_to_remind on licenses (ends_at) where ends_at is not null and not reminded;
create index if not exists licenses_to_expire on licenses (ends_at) where end_kind = 'valid_for' and not expired;

-- One plain licence for an address and product, in any spelling. An additional
-- licence has null in the second column, and nulls never clash.
create unique index if not exists licenses_one_plain on licenses (email, (case when not additional then product end));
create unique index if not exists licenses_one_plain_spelling on licenses (coalesce(email_key, email), (case when not additional then product end));

-- A payment has one row, so it has one term.
alter table purchases
    add if not exists product       text collate "C", -- '' if none is known; null from a release that had only the default one
    -- How many licences a pack gives. It belongs to none of them: their grants name it.
    add if not exists units         integer constraint purchases_pack check (units is null or (units > 0 and license_id is null)),
    add if not exists sold_at       timestamptz, -- its session's "created", which puts terms in order
    add if not exists term_kind     text check (term_kind in ('valid_for', 'updates_for')), -- as the catalogue had it; null never ends
    add if not exists term_length   text,
    add if not exists term_replaced boolean not null default false, -- by an end that was set later
    add if not exists had_refund    boolean not null default false; -- of any amount, since this column exists
create index if not exists purchases_packs_with_refunds on purchases (id) where had_refund and units is not null and status = 'granted';

-- A partly refunded pack needs attention. This keeps them few to look through, whichever release stores the refund.
-- +goose StatementBegin
create or replace function note_refund() returns trigger language plpgsql as $$
begin
    update purchases set had_refund = true where id = new.purchase_id and not had_refund;
    return null;
end $$;
-- +goose StatementEnd
create or replace trigger note_refund after insert on reversals for each row when (new.kind = 'refund') execute function note_refund();

-- One licence for each unit of a pack. Any other payment has one unit, so it funds one grant.
alter table grants add if not exists unit integer not null default 1 check (unit > 0);
create unique index if not exists grants_one_for_each_unit on grants (purchase_id, unit);

-- +goose StatementBegin
create or replace function check_grant_unit() returns trigger language plpgsql as $$
begin
    if new.feature <> '' or not exists (select from purchases where id = new.purchase_id and units >= new.unit) then
        raise check_violation using constraint = 'grants_unit_paid_for', message = format('the payment has no unit %s', new.unit);
    end if;
    return new;
end $$;
-- +goose StatementEnd
create or replace trigger check_grant_unit before insert or update on grants
for each row when (new.unit > 1) execute function check_grant_unit();

-- An earlier release takes any licence of an address for its only one, and could refund a
-- purchase as a duplicate of it. Its job fails here instead, and a newer replica retries it.
-- +goose StatementBegin
create or replace function refuse_earlier_release() returns trigger language plpgsql as $$
begin
    if new.license_id is distinct from old.license_id and exists (
        select from licenses l join licenses theirs on coalesce(theirs.email_key, theirs.email) = coalesce(l.email_key, l.email)
        where l.id = new.license_id and (theirs.additional or theirs.trial or theirs.product <> 'default')
    ) then
        raise 'this release does not know all the licences of this buyer: a newer replica must record the payment';
    end if;
    return new;
end $$;
-- +goose StatementEnd
create or replace trigger refuse_earlier_release before insert or update of license_id on purchases
for each row when (new.license_id is not null and current_setting('oncepaid.knows_products', true) is distinct from 'on')
execute function refuse_earlier_release();

alter table grants drop constraint if exists grants_purchase_id_key;
alter table licenses drop constraint if exists licenses_email_key;
drop index if exists licenses_email_spellings;
