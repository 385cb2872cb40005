-- A year of finished sales, as many as the setting bench.licenses says. Buyer n's
-- email and token follow from n, as they do in seededBuyer. Their events, audit
-- rows and jobs are left out unless bench.history is true.

set session_replication_role = replica; -- The foreign keys hold by construction.
set work_mem = '256MB';

create temporary table sales as
select n, at,
       (stamp || '7001' || substr(hash, 1, 16))::uuid as license,
       (stamp || '7002' || substr(hash, 1, 16))::uuid as purchase,
       substr(hash, 1, 16) || '@example.com' as email,
       upper(substr(hash, 17)) as token,
       'evt_' || hash as event,
       'cs_test_' || hash || reverse(hash) as session,
       'pi_' || hash as payment
from (select current_setting('bench.licenses')::int as total) t,
     generate_series(1, total) n,
     encode(substr(sha256(n::text::bytea), 1, 14), 'hex') hash,
     lateral (select now() - interval '365 days' * (1 - n::float8 / total) as at) a,
     lpad(to_hex((extract(epoch from at) * 1000)::bigint), 12, '0') stamp;

insert into licenses (id, email, token, created_at)
select license, email, token, at from sales;

insert into purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment,
                       refunded, awaits_license, duplicate, refundable, imported, erased, created_at, changed_at)
select purchase, session, payment, 'license', '', email, license, 2000, 'gbp', 'paid',
       false, false, false, true, false, false, at, at from sales;

insert into grants (license_id, feature, purchase_id)
select license, '', purchase from sales;

insert into events (id, type, subject, buyer, source, received_at, outcome, finished_at)
select event, 'checkout.session.completed', session, email, 'webhook', at, 'granted', at from sales
where current_setting('bench.history')::bool;

insert into audit (at, actor, action, license_id, purchase_id, ref, detail, reason)
select at, actor, action, license, purchase, ref, detail, reason
from sales, lateral (values
    ('stripe', 'purchase.granted', session, '', event),
    ('oncepaid', 'mail.sent', 'token.' || purchase || '.1', 'Your Rentwatch licence', '')
) entry (actor, action, ref, detail, reason)
where current_setting('bench.history')::bool;

-- Finished jobs are kept for a week.
insert into river_job (kind, queue, args, state, attempt, max_attempts, created_at, scheduled_at, attempted_at, finalized_at)
select kind, queue, args, 'completed', 1, 25, at, at, at, at
from sales, lateral (values
    ('fulfil', 'sales', jsonb_build_object('event', event)),
    ('mail', 'mail', jsonb_build_object('letter', 'token', 'license', license, 'occasion', purchase))
) job (kind, queue, args)
where at > now() - interval '167 hours' and current_setting('bench.history')::bool;

drop table sales;
