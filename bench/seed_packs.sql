-- Two years of packs of ten, as many as the setting bench.packs says. Their licences last
-- a year, so the first half have expired. Pack n's email and tokens follow from n, as they
-- do in seededPack. Nothing is due: whatever ends within 15 days has had its reminder.

set session_replication_role = replica; -- The foreign keys hold by construction.

create temporary table packs as
select n, at, at + interval '1 year' as ends_at, gen_random_uuid() as purchase,
       'office' || n || '@example.com' as email, 'pack_' || md5(n::text) as ref
from (select current_setting('bench.packs')::int as total) t,
     generate_series(1, total) n,
     lateral (select date_trunc('second', now()) - interval '12 hours' - interval '1 day' * (730::bigint * (total - n) / total) as at) a;

create temporary table units as
select packs.*, unit, gen_random_uuid() as license from packs, generate_series(1, 10) unit;

insert into purchases (id, session_id, payment_intent, kind, feature, email, amount, currency, payment, refunded, awaits_license,
                       duplicate, refundable, imported, erased, created_at, changed_at, product, units, sold_at, term_kind, term_length)
select purchase, 'cs_test_' || ref, 'pi_' || ref, 'product', '', email, 10000, 'gbp', 'paid', false, false,
       false, false, false, false, at, at, 'cli', 10, at, 'valid_for', '1y' from packs;

insert into licenses (id, email, token, created_at, product, additional, end_kind, ends_at, expired, reminded)
select license, email, 'PACK' || n || 'UNIT' || unit, at, 'cli', true, 'valid_for', ends_at, ends_at <= now(), ends_at <= now() + interval '15 days'
from units;

insert into grants (license_id, feature, purchase_id, unit)
select license, '', purchase, unit from units;

-- A part of the first was refunded, which needs attention.
insert into reversals (id, purchase_id, kind, amount, status, created_at, ticket)
select 're_' || ref, purchase, 'refund', 1000, 'succeeded', at, 2 from packs where n = 1;
update purchases set had_refund = true where id = (select purchase from packs where n = 1); -- Its trigger is off here.

drop table packs, units;
