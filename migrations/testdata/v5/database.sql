SET check_function_bodies = false;
SELECT pg_catalog.set_config('search_path', '', false);
CREATE TYPE public.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);


CREATE FUNCTION public.check_grant_unit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if new.feature <> '' or not exists (select from purchases where id = new.purchase_id and units >= new.unit) then
        raise check_violation using constraint = 'grants_unit_paid_for', message = format('the payment has no unit %s', new.unit);
    end if;
    return new;
end $$;


CREATE FUNCTION public.drop_email_key() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    new.email_key := null;
    return new;
end $$;


CREATE FUNCTION public.hold_duplicate() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if exists (select from held_sessions where id = new.session_id) then
        new.refund_order := null;
        new.refund_key := null;
    end if;
    return new;
end $$;


CREATE FUNCTION public.note_refund() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update purchases set had_refund = true where id = new.purchase_id and not had_refund;
    return null;
end $$;


CREATE FUNCTION public.rate_take(keys text[], sizes integer[], watches boolean[], span interval) RETURNS interval
    LANGUAGE plpgsql
    AS $$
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


CREATE FUNCTION public.refuse_earlier_release() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if new.license_id is distinct from old.license_id and exists (
        select from licenses l join licenses theirs on coalesce(theirs.email_key, theirs.email) = coalesce(l.email_key, l.email)
        where l.id = new.license_id and (theirs.additional or theirs.trial or theirs.product <> 'default')
    ) then
        raise 'this release does not know all the licences of this buyer: a newer replica must record the payment';
    end if;
    return new;
end $$;


CREATE FUNCTION public.river_job_state_in_bitmask(bitmask bit, state public.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;


CREATE TABLE public.alerts (
    kind text NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    detail text DEFAULT ''::text NOT NULL
);


CREATE TABLE public.audit (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    license_id uuid,
    purchase_id uuid,
    ref text NOT NULL,
    detail text NOT NULL,
    reason text NOT NULL,
    job_subject text
);


ALTER TABLE public.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.checkout_claims (
    key text NOT NULL COLLATE pg_catalog."C",
    stamp uuid NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    attempt text DEFAULT ''::text NOT NULL,
    terms text DEFAULT ''::text NOT NULL,
    session_id text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    url text DEFAULT ''::text NOT NULL,
    expires_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.console_forms (
    key text NOT NULL COLLATE pg_catalog."C",
    sent_at timestamp with time zone DEFAULT now() NOT NULL,
    notice text
);


CREATE TABLE public.dismissals (
    item_id text NOT NULL COLLATE pg_catalog."C",
    since timestamp with time zone NOT NULL
);


CREATE TABLE public.endpoint_health (
    name text NOT NULL COLLATE pg_catalog."C",
    in_catalog boolean NOT NULL,
    registered_at timestamp with time zone DEFAULT now() NOT NULL,
    last_success_at timestamp with time zone,
    failing_since timestamp with time zone,
    recovered_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    last_error text DEFAULT ''::text NOT NULL,
    probe_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.endpoint_messages (
    id text NOT NULL COLLATE pg_catalog."C",
    endpoint text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    cause text NOT NULL,
    body text NOT NULL,
    email text COLLATE pg_catalog."C",
    erased boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    delivered_at timestamp with time zone,
    dismissed_at timestamp with time zone
);


CREATE TABLE public.events (
    id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    buyer text,
    source text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    outcome text,
    finished_at timestamp with time zone,
    body bytea,
    CONSTRAINT events_source_check CHECK ((source = ANY (ARRAY['webhook'::text, 'reconcile'::text])))
);


CREATE TABLE public.former_emails (
    license_id uuid NOT NULL,
    email text NOT NULL COLLATE pg_catalog."C",
    email_key text COLLATE pg_catalog."C",
    moved_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.grants (
    license_id uuid NOT NULL,
    feature text NOT NULL,
    purchase_id uuid,
    withheld boolean DEFAULT false NOT NULL,
    unit integer DEFAULT 1 NOT NULL,
    CONSTRAINT grants_unit_check CHECK ((unit > 0))
);


CREATE TABLE public.held_sessions (
    id text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    stripe_mode text,
    message_catalog jsonb,
    CONSTRAINT installation_only_row_check CHECK (only_row),
    CONSTRAINT installation_stripe_mode_check CHECK ((stripe_mode = ANY (ARRAY['test'::text, 'live'::text])))
);


CREATE TABLE public.licenses (
    id uuid NOT NULL,
    email text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C",
    token_text text,
    token_version integer DEFAULT 1 NOT NULL,
    imported_as uuid,
    revoked_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    email_key text COLLATE pg_catalog."C",
    token_mail uuid,
    inactive_since timestamp with time zone,
    product text DEFAULT 'default'::text NOT NULL COLLATE pg_catalog."C",
    additional boolean DEFAULT false NOT NULL,
    trial boolean DEFAULT false NOT NULL,
    set_kind text,
    set_ends_at timestamp with time zone,
    end_kind text,
    ends_at timestamp with time zone,
    expired boolean DEFAULT false NOT NULL,
    reminded boolean DEFAULT false NOT NULL,
    CONSTRAINT licenses_end_kind_check CHECK ((end_kind = ANY (ARRAY['valid_for'::text, 'updates_for'::text]))),
    CONSTRAINT licenses_set_kind_check CHECK ((set_kind = ANY (ARRAY['valid_for'::text, 'updates_for'::text])))
);


CREATE TABLE public.oncepaid_migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.oncepaid_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.oncepaid_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.purchases (
    id uuid NOT NULL,
    session_id text COLLATE pg_catalog."C",
    payment_intent text COLLATE pg_catalog."C",
    kind text NOT NULL,
    feature text NOT NULL,
    email text COLLATE pg_catalog."C",
    license_id uuid,
    amount bigint,
    currency text NOT NULL,
    payment text NOT NULL,
    refunded boolean NOT NULL,
    chargeback text,
    problem text,
    awaits_license boolean NOT NULL,
    duplicate boolean NOT NULL,
    refundable boolean NOT NULL,
    refund_order text,
    refund_key uuid,
    imported boolean NOT NULL,
    erased boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    status text GENERATED ALWAYS AS (
CASE
    WHEN refunded THEN 'refunded'::text
    WHEN (chargeback IS NOT NULL) THEN 'disputed'::text
    WHEN (payment = 'pending'::text) THEN 'pending'::text
    WHEN (payment = 'failed'::text) THEN 'payment_failed'::text
    WHEN (problem IS NOT NULL) THEN 'undeliverable'::text
    WHEN duplicate THEN 'duplicate'::text
    ELSE 'granted'::text
END) STORED NOT NULL,
    unconfirmed text,
    payer text COLLATE pg_catalog."C",
    endpoint text,
    quantity bigint,
    tenant_id text COLLATE pg_catalog."C",
    reference text,
    metadata json,
    product text COLLATE pg_catalog."C",
    units integer,
    sold_at timestamp with time zone,
    term_kind text,
    term_length text,
    term_replaced boolean DEFAULT false NOT NULL,
    had_refund boolean DEFAULT false NOT NULL,
    CONSTRAINT purchases_chargeback_check CHECK ((chargeback = ANY (ARRAY['open'::text, 'lost'::text]))),
    CONSTRAINT purchases_check CHECK (((session_id IS NOT NULL) OR (payment_intent IS NOT NULL))),
    CONSTRAINT purchases_check1 CHECK (((refund_order IS NULL) = (refund_key IS NULL))),
    CONSTRAINT purchases_pack CHECK (((units IS NULL) OR ((units > 0) AND (license_id IS NULL)))),
    CONSTRAINT purchases_payment_check CHECK ((payment = ANY (ARRAY['pending'::text, 'failed'::text, 'paid'::text]))),
    CONSTRAINT purchases_payment_intent_check CHECK ((payment_intent <> ''::text)),
    CONSTRAINT purchases_refund_order_check CHECK ((refund_order = ANY (ARRAY['duplicate'::text, 'operator'::text]))),
    CONSTRAINT purchases_session_id_check CHECK ((session_id <> ''::text)),
    CONSTRAINT purchases_term_kind_check CHECK ((term_kind = ANY (ARRAY['valid_for'::text, 'updates_for'::text])))
);


CREATE UNLOGGED TABLE public.rate_hits (
    key text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE SEQUENCE public.read_tickets
    START WITH 2
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


CREATE TABLE public.reconciliation (
    only_row boolean DEFAULT true NOT NULL,
    succeeded_at timestamp with time zone DEFAULT now() NOT NULL,
    reread_at timestamp with time zone DEFAULT now() NOT NULL,
    lease_until timestamp with time zone DEFAULT now() NOT NULL,
    last_error text DEFAULT ''::text NOT NULL,
    CONSTRAINT reconciliation_only_row_check CHECK (only_row)
);


CREATE TABLE public.reversals (
    id text NOT NULL COLLATE pg_catalog."C",
    purchase_id uuid NOT NULL,
    kind text NOT NULL,
    amount bigint NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    ticket bigint NOT NULL,
    CONSTRAINT reversals_kind_check CHECK ((kind = ANY (ARRAY['refund'::text, 'dispute'::text])))
);


CREATE TABLE public.river_job (
    id bigint NOT NULL,
    state public.river_job_state DEFAULT 'available'::public.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);


CREATE SEQUENCE public.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.river_job_id_seq OWNED BY public.river_job.id;


CREATE UNLOGGED TABLE public.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);


CREATE TABLE public.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);


CREATE TABLE public.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);


CREATE SEQUENCE public.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.river_notification_id_seq OWNED BY public.river_notification.id;


CREATE TABLE public.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


CREATE TABLE public.sent_emails (
    subject_id uuid NOT NULL,
    message_id text NOT NULL COLLATE pg_catalog."C",
    sent_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE VIEW public.standing AS
 SELECT g.license_id,
    g.feature,
    g.purchase_id,
    ((NOT g.withheld) AND COALESCE((p.status = 'granted'::text), true)) AS stands,
    COALESCE((p.refunded OR (p.chargeback = 'lost'::text)), false) AS vacant
   FROM (public.grants g
     LEFT JOIN LATERAL ( SELECT purchases.status,
            purchases.refunded,
            purchases.chargeback
           FROM public.purchases
          WHERE (purchases.id = g.purchase_id)
         OFFSET 0) p ON (true));


COMMENT ON VIEW public.standing IS 'Not read by this release. Replicas of earlier releases read it during a rollout.';


CREATE TABLE public.subscription_sessions (
    id text NOT NULL COLLATE pg_catalog."C",
    customer_id text NOT NULL COLLATE pg_catalog."C",
    subscription_id text NOT NULL COLLATE pg_catalog."C",
    payment text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT subscription_sessions_payment_check CHECK ((payment = ANY (ARRAY['pending'::text, 'failed'::text, 'paid'::text])))
);


CREATE TABLE public.subscriptions (
    id text NOT NULL COLLATE pg_catalog."C",
    tenant_id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    prices text[] NOT NULL,
    current_period_end timestamp with time zone,
    cancel_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    first_seen_at timestamp with time zone DEFAULT now() NOT NULL,
    live boolean GENERATED ALWAYS AS ((status <> ALL (ARRAY['canceled'::text, 'incomplete_expired'::text]))) STORED NOT NULL
);


CREATE TABLE public.tenants (
    id text NOT NULL COLLATE pg_catalog."C",
    customer_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    ticket bigint DEFAULT 0 NOT NULL
);


ALTER TABLE ONLY public.river_job ALTER COLUMN id SET DEFAULT nextval('public.river_job_id_seq'::regclass);


ALTER TABLE ONLY public.river_notification ALTER COLUMN id SET DEFAULT nextval('public.river_notification_id_seq'::regclass);


INSERT INTO public.alerts (kind, sent_at, detail) VALUES
	('held', '2026-12-29 19:12:07.36878+00', ''),
	('undeliverable', '2026-12-29 19:12:07.369624+00', '');


INSERT INTO public.audit (id, at, actor, action, license_id, purchase_id, ref, detail, reason, job_subject) OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-29 19:11:59.368399+00', 'stripe', 'purchase.granted', '01a2c337-6d8b-7834-b68a-5d284bb381ae', '01a2c337-6d8b-77d2-a1ad-f510e72e4749', 'cs_test_224YLIXEXQBQEY4VME7AMLPTIR', '', 'evt_ZLLRSLHBNNCBZLT3E3IQTSBU4P', NULL),
	(2, '2026-12-29 19:11:59.388304+00', 'oncepaid', 'mail.sent', '01a2c337-6d8b-7834-b68a-5d284bb381ae', '01a2c337-6d8b-77d2-a1ad-f510e72e4749', 'token.01a2c337-6d8b-77d2-a1ad-f510e72e4749.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 19:11:59.610835+00', 'stripe', 'purchase.granted', '01a2c337-6e7b-76a8-a063-68e375db842d', '01a2c337-6e7b-7650-ae53-1e5eaa9738aa', 'cs_test_3APBPEJCSQULVNJWX2WZQXOJY6', '', 'evt_UCZ4RVUSRHTZKNVDLFGVQAON53', NULL),
	(4, '2026-12-29 19:11:59.617498+00', 'oncepaid', 'mail.sent', '01a2c337-6e7b-76a8-a063-68e375db842d', '01a2c337-6e7b-7650-ae53-1e5eaa9738aa', 'token.01a2c337-6e7b-7650-ae53-1e5eaa9738aa.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 19:11:59.870716+00', 'stripe', 'purchase.granted', '01a2c337-6f7f-74ff-82c1-554ae116238e', '01a2c337-6f7f-74d6-a16e-9ad99a8e5dab', 'cs_test_E2RIBNQV3YUJ226VS7XILM3S5T', '', 'evt_ABBF2BJVB3JT4PHGDRIB4CCVGJ', NULL),
	(6, '2026-12-29 19:11:59.875645+00', 'oncepaid', 'mail.sent', '01a2c337-6f7f-74ff-82c1-554ae116238e', '01a2c337-6f7f-74d6-a16e-9ad99a8e5dab', 'token.01a2c337-6f7f-74d6-a16e-9ad99a8e5dab.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 19:12:00.099605+00', 'stripe', 'purchase.granted', '01a2c337-7064-70ad-b405-ada3447b9624', '01a2c337-7064-708b-8b3c-39021ff13823', 'cs_test_HKA22C3RDLLF637USVT37NHWD7', '', 'evt_5M26Y6PN4YVUHUGH4BGZMCPTYL', NULL),
	(8, '2026-12-29 19:12:00.107665+00', 'oncepaid', 'mail.sent', '01a2c337-7064-70ad-b405-ada3447b9624', '01a2c337-7064-708b-8b3c-39021ff13823', 'token.01a2c337-7064-708b-8b3c-39021ff13823.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 19:12:00.620663+00', 'stripe', 'purchase.granted', '01a2c337-726d-7192-91ba-a6f08ccdda44', '01a2c337-726d-716a-b7da-2ff401265730', 'cs_test_R3KRYI5DAO5DTPWS4RRKSTYSNU', '', 'evt_D37EWDBMHH3MY6GI2MMAWDHYVS', NULL),
	(12, '2026-12-29 19:12:00.628708+00', 'oncepaid', 'mail.sent', '01a2c337-726d-7192-91ba-a6f08ccdda44', '01a2c337-726d-716a-b7da-2ff401265730', 'token.01a2c337-726d-716a-b7da-2ff401265730.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 19:12:00.854604+00', 'stripe', 'purchase.granted', '01a2c337-7357-7218-bb65-60bdd0fd2763', '01a2c337-7357-71dc-9926-61f4d9764505', 'cs_test_O6DRMTMEPEZ4H4ZRUXHMJQ37UT', '', 'evt_SVPB5EJZNJTITYOOZPU4JLAGE7', NULL),
	(14, '2026-12-29 19:12:00.860087+00', 'oncepaid', 'mail.sent', '01a2c337-7357-7218-bb65-60bdd0fd2763', '01a2c337-7357-71dc-9926-61f4d9764505', 'token.01a2c337-7357-71dc-9926-61f4d9764505.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 19:12:01.119902+00', 'stripe', 'purchase.granted', '01a2c337-7460-7519-80e7-87f13054672e', '01a2c337-7460-74f5-9cf9-18c6603c2cc2', 'cs_test_JZ347IVJMYMWBMZXX3GRKONLZB', '', 'evt_OGW45DZSSEEKWYGFSHBX7BFWRT', NULL),
	(16, '2026-12-29 19:12:01.124479+00', 'oncepaid', 'mail.sent', '01a2c337-7460-7519-80e7-87f13054672e', '01a2c337-7460-74f5-9cf9-18c6603c2cc2', 'token.01a2c337-7460-74f5-9cf9-18c6603c2cc2.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 19:12:01.382145+00', 'stripe', 'purchase.granted', '01a2c337-7566-78b1-9c61-355d7381a14c', '01a2c337-7566-788c-bbf8-2c5f40bd3bed', 'cs_test_TMC6JE5HRBFMX3D5LGMF7ZEKLO', '', 'evt_LOE3N26PBHY6SIIXY6YXPOGCCO', NULL),
	(18, '2026-12-29 19:12:01.386612+00', 'oncepaid', 'mail.sent', '01a2c337-7566-78b1-9c61-355d7381a14c', '01a2c337-7566-788c-bbf8-2c5f40bd3bed', 'token.01a2c337-7566-788c-bbf8-2c5f40bd3bed.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 19:12:01.614819+00', 'stripe', 'purchase.granted', '01a2c337-6d8b-7834-b68a-5d284bb381ae', '01a2c337-764f-7491-9c97-7bd537f6a422', 'cs_test_WDHFK2FFGNPQWXFZ6MV6DDUZSJ', '', 'evt_X3W6AU5Y3JNRFCU4JXFIJWRK2P', NULL),
	(20, '2026-12-29 19:12:01.623903+00', 'oncepaid', 'mail.sent', '01a2c337-6d8b-7834-b68a-5d284bb381ae', '01a2c337-764f-7491-9c97-7bd537f6a422', 'upgrade.01a2c337-764f-7491-9c97-7bd537f6a422', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 19:12:01.87663+00', 'stripe', 'purchase.refunded', '01a2c337-6e7b-76a8-a063-68e375db842d', '01a2c337-6e7b-7650-ae53-1e5eaa9738aa', 'cs_test_3APBPEJCSQULVNJWX2WZQXOJY6', 'was granted', 'evt_UZBNH7KOSPELODQSA2JYSSJGKS', NULL),
	(22, '2026-12-29 19:12:02.356698+00', 'stripe', 'purchase.disputed', '01a2c337-6f7f-74ff-82c1-554ae116238e', '01a2c337-6f7f-74d6-a16e-9ad99a8e5dab', 'cs_test_E2RIBNQV3YUJ226VS7XILM3S5T', 'was granted', 'evt_BQN2ERFOM4XKXVKSOQYSCPRCV7', NULL),
	(23, '2026-12-29 19:12:02.859913+00', 'operator', 'license.revoked', '01a2c337-7064-70ad-b405-ada3447b9624', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 19:12:00.359861+00', 'stripe', 'purchase.granted', '01a2c337-7168-74c9-9ac7-576f0627ad46', '01a2c337-7168-74a1-a6e5-da583aa85f0f', 'cs_test_L2FA56EGEC44KUFSBM75M4MV35', '', 'evt_XGY4I77FISJFALFCOSD5LSQMWM', NULL),
	(10, '2026-12-29 19:12:00.364445+00', 'oncepaid', 'mail.sent', '01a2c337-7168-74c9-9ac7-576f0627ad46', '01a2c337-7168-74a1-a6e5-da583aa85f0f', 'token.01a2c337-7168-74a1-a6e5-da583aa85f0f.1', '', '', NULL),
	(24, '2026-12-29 19:12:02.869102+00', 'operator', 'license.erased', '01a2c337-7168-74c9-9ac7-576f0627ad46', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 19:12:02.887468+00', 'operator', 'license.imported', '01a2c337-7b4b-7ac5-b1fa-74c32cde1a4c', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 19:12:02.901456+00', 'stripe', 'purchase.duplicate', '01a2c337-7b4b-7ac5-b1fa-74c32cde1a4c', '01a2c337-7b55-7b57-a412-74edf42ac3cb', 'cs_test_K34TEYW4BB5RABW7B2NCRSZDLR', '', 'evt_EB6YK7QSGPL2P3DSRAZ3HMYIWU', NULL),
	(27, '2026-12-29 19:12:03.093171+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c337-7c15-79da-a07d-db3511bccf0b', 'cs_test_PC64GC56XTCPIV7SBNLEDHHSWJ', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_PZ3VAWACEL66XSZ22VIZDW3NJA', NULL),
	(28, '2026-12-29 19:12:03.358745+00', 'stripe', 'purchase.pending', NULL, '01a2c337-7d1f-75e1-9cb9-ba1018120df9', 'cs_test_B4PPEZFWUWCXCGJF6IQHFWYBSV', '', 'evt_GLYARVAT3XR7I2PTVN2YCPSKKP', NULL),
	(29, '2026-12-29 19:12:03.625025+00', 'stripe', 'purchase.granted', NULL, '01a2c337-7e29-7719-94d1-d6593f0fddbe', 'cs_test_24UFQ36AIBO3QR6M2U5EUVBWRF', '', 'evt_INUBMOOV7KAJDPGKTPWE55TS7U', NULL),
	(30, '2026-12-29 19:12:03.642874+00', 'oncepaid', 'mail.sent', NULL, '01a2c337-7e29-7719-94d1-d6593f0fddbe', 'pack.01a2c337-7e29-7719-94d1-d6593f0fddbe', 'Your Studio licence tokens', '', NULL),
	(31, '2026-12-29 19:12:03.857145+00', 'stripe', 'purchase.granted', '01a2c337-7e29-7768-a10b-35d4dbe14aa9', '01a2c337-7f14-7223-a861-24e638667886', 'cs_test_I2JDIR4W2GTK7QPGPZJ2U3GBWC', '', 'evt_BXCDZ5OLIZ2F2NDRVFNDS7EROE', NULL),
	(32, '2026-12-29 19:12:03.874818+00', 'oncepaid', 'mail.sent', '01a2c337-7e29-7768-a10b-35d4dbe14aa9', '01a2c337-7f14-7223-a861-24e638667886', 'renewal.01a2c337-7f14-7223-a861-24e638667886', 'Your Studio licence is renewed', '', NULL),
	(33, '2026-12-29 19:12:04.117295+00', 'oncepaid', 'license.trial_started', '01a2c337-8016-72e4-b87a-e6287f719647', NULL, '', 'until 2066-12-29T19:12:04Z', 'asked for at the shop', NULL),
	(34, '2026-12-29 19:12:04.128528+00', 'oncepaid', 'mail.sent', '01a2c337-8016-72e4-b87a-e6287f719647', NULL, 'token_issued.0db71e46-0866-4691-b002-85dd6eaaee76.1', 'Your Studio trial token', '', NULL),
	(35, '2026-12-29 19:12:04.139046+00', 'stripe', 'purchase.granted', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', '01a2c337-802b-79bb-8fb4-b653a0025ba3', 'cs_test_RAA6O3Y7QK4SYAX2ZE446GF6FH', '', 'evt_OIO3H33BOTOD4N5A7Q3JRPYN32', NULL),
	(36, '2026-12-29 19:12:04.146314+00', 'oncepaid', 'mail.sent', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', '01a2c337-802b-79bb-8fb4-b653a0025ba3', 'token.01a2c337-802b-79bb-8fb4-b653a0025ba3.1', 'Your Studio licence token', '', NULL),
	(37, '2026-12-29 19:12:04.357305+00', 'operator', 'license.extended', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', NULL, '', 'until 2020-01-01T00:00:00Z', 'for the upgrade test', NULL),
	(38, '2026-12-29 19:12:04.357305+00', 'operator', 'license.expired', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', NULL, '', '', 'for the upgrade test', NULL),
	(39, '2026-12-29 19:12:04.650638+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_UPIYEAA33Z33HVTBDEPZA4ZRLR', 'evt_7J2TB5BQJAB3UNG24JATUOJACN', NULL),
	(40, '2026-12-29 19:12:05.133389+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_EEGBTXGJZP4C7FZ5IJLZDEGSHB', 'evt_YCHVTXHV7IR6NBA44DHGBQZCWY', NULL),
	(41, '2026-12-29 19:12:05.608875+00', 'stripe', 'purchase.granted', '01a2c337-85e9-7581-81de-5a461bdeb6ba', '01a2c337-85e9-755c-a2d8-f0f45d4c91f1', 'cs_test_MTPA5J2RD3HNGNXZFOYLHAFBHL', '', 'evt_L4CSM7DAMY36XFUEXWIOHUMBR3', NULL),
	(42, '2026-12-29 19:12:05.870907+00', 'stripe', 'purchase.granted', NULL, '01a2c337-86ef-77a2-8bc4-51308977218a', 'cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK', '', 'evt_JE2B6V6E4K5MG45U4CGSFMAF2N', NULL),
	(43, '2026-12-29 19:12:06.095762+00', 'stripe', 'purchase.granted', NULL, '01a2c337-87d0-7374-97f5-6b48b14f1961', 'cs_test_X2U2JZYGVW7OD3PWYXTGBJC5RA', '', 'evt_PWEUNL5CXZBNYUQ3LF7IM7LDIS', NULL),
	(44, '2026-12-29 19:12:06.351547+00', 'stripe', 'purchase.granted', NULL, '01a2c337-88d0-7146-9df2-627ea8d8395b', 'cs_test_XX3T5HFFGZAOBRGI73OPKRD75A', '', 'evt_3SCYBPJM7OJRNC54PVE2WJ7QEA', NULL),
	(45, '2026-12-29 19:12:06.606084+00', 'stripe', 'purchase.granted', NULL, '01a2c337-89ce-79de-b2e1-a7f0b9a76d7c', 'cs_test_XFZDXWCUQVA4TZR3VO7CKK6SU7', '', 'evt_FI7IBGLHS4WRIWPHHCMLXZCYI6', NULL),
	(46, '2026-12-29 19:12:06.867461+00', 'stripe', 'purchase.granted', NULL, '01a2c337-8ad4-7188-a64d-6e471ab227a9', 'cs_test_YMWSKU7EMHJ2HQVIHQ7VKC4FQK', '', 'evt_MKGFQAAF4VUZMLNBRN2KVK44QE', NULL),
	(51, '2026-12-29 19:12:07.396083+00', 'stripe', 'purchase.duplicate', '01a2c337-726d-7192-91ba-a6f08ccdda44', '01a2c337-8ce4-7417-8b8b-bdbac279905d', 'cs_test_CMACPRPVEQPVMZB5QPBWJZZCZS', '', 'evt_MHO4MRVAJLF642NDB4JF7PVG5E', NULL),
	(52, '2026-12-29 19:12:07.396083+00', 'stripe', 'refund.ordered', '01a2c337-726d-7192-91ba-a6f08ccdda44', '01a2c337-8ce4-7417-8b8b-bdbac279905d', 'cs_test_CMACPRPVEQPVMZB5QPBWJZZCZS', 'ordered as: duplicate', 'evt_MHO4MRVAJLF642NDB4JF7PVG5E', NULL),
	(47, '2026-12-29 19:12:07.124539+00', 'stripe', 'purchase.granted', NULL, '01a2c337-8bd5-71e7-958c-63287cc448dd', 'cs_test_L6ODHI6ENMTJAENS7FMS7MNFPE', '', 'evt_UDSYHOKFXBLMA65RUTBFHORXOC', NULL),
	(48, '2026-12-29 19:12:07.34733+00', 'stripe', 'purchase.granted', NULL, '01a2c337-8cb3-7dc3-9fde-7be6fb943516', 'cs_test_Q2UPXX6YQQAJUBHOVBLKWOFZZH', '', 'evt_XPDVULBCFAGSR4IXKIB6R6LZQ6', NULL),
	(49, '2026-12-29 19:12:07.384741+00', 'stripe', 'purchase.granted', '01a2c337-8cd9-7823-820c-7d9c33f37490', '01a2c337-8cd9-77fe-be20-6401f452ae05', 'cs_test_BCWRAQD4HAGNEGJG7C2JD3TTXC', '', 'evt_4WSJPFOAII4MECLBMPDETYYUNW', NULL),
	(50, '2026-12-29 19:12:07.395441+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c337-8ce3-7ecd-b427-37b3e908267e', 'cs_test_LWOMC3G4JJE7QBFH636WV7AUMK', '', 'evt_7LUJWXHQMYQ5KZYMEU7WKEN5PK', NULL),
	(53, '2026-12-29 19:12:07.72899+00', 'operator', 'license.resent', '01a2c337-7566-78b1-9c61-355d7381a14c', NULL, '', '', 'for the upgrade test', NULL),
	(54, '2026-12-29 19:12:07.768625+00', 'operator', 'license.issued', '01a2c337-8e5a-7619-83fb-9cb3e7db51ab', NULL, '', '', 'for the upgrade test', NULL),
	(55, '2026-12-29 19:12:07.784259+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', 'eda3deca-a24c-42dd-af28-8d3889889572', '2026-12-29 19:11:59.35201+00', '', '136df027c537c5576f85c7fbe16768db', 'cs_test_224YLIXEXQBQEY4VME7AMLPTIR', 'http://127.0.0.1:35331/pay/cs_test_224YLIXEXQBQEY4VME7AMLPTIR', '2026-12-30 19:11:59+00'),
	('f406c311bcc1448eedea49dbdc34854c9bbf9f81f317f7942af984b5f5146c1a', '907b4adc-48fd-4542-8ba0-863cf3ce902b', '2026-12-29 19:12:03.850486+00', '', '8d9fc18aabe1414ab121074b52a0e47d', 'cs_test_I2JDIR4W2GTK7QPGPZJ2U3GBWC', 'http://127.0.0.1:35331/pay/cs_test_I2JDIR4W2GTK7QPGPZJ2U3GBWC', '2026-12-30 19:12:03+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', 'cc734549-e7b6-4776-bc2c-fad5f189d3fc', '2026-12-29 19:11:59.603707+00', '', '0a06c490c25f1fb42c8bfb4a3e1d3cd9', 'cs_test_3APBPEJCSQULVNJWX2WZQXOJY6', 'http://127.0.0.1:35331/pay/cs_test_3APBPEJCSQULVNJWX2WZQXOJY6', '2026-12-30 19:11:59+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', '8f9403a3-f2f6-435f-be93-87aa922d9ce2', '2026-12-29 19:11:59.865751+00', '', 'd9fb714f386f6e57a7482603a2dc6d04', 'cs_test_E2RIBNQV3YUJ226VS7XILM3S5T', 'http://127.0.0.1:35331/pay/cs_test_E2RIBNQV3YUJ226VS7XILM3S5T', '2026-12-30 19:11:59+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', '5d1a9bfb-623b-4b10-a9ca-c9720317bf15', '2026-12-29 19:12:00.094219+00', '', '4cb4a4fbf85578406ec0769978104068', 'cs_test_HKA22C3RDLLF637USVT37NHWD7', 'http://127.0.0.1:35331/pay/cs_test_HKA22C3RDLLF637USVT37NHWD7', '2026-12-30 19:12:00+00'),
	('21d40b22c6965cc9a316a5b9453f6b79933d6f155d1c6bb0dda8aad7ea2b4436', '917ed694-8fea-4309-9b97-ed007ab58ef2', '2026-12-29 19:12:04.132862+00', '', '45851e7336b82e7a6d9dac2c4a15b19e', 'cs_test_RAA6O3Y7QK4SYAX2ZE446GF6FH', 'http://127.0.0.1:35331/pay/cs_test_RAA6O3Y7QK4SYAX2ZE446GF6FH', '2026-12-30 19:12:04+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', '360f7083-0229-4497-915e-9d0d06fc0ade', '2026-12-29 19:12:00.355238+00', '', '9538794045d6eb39fa823a9b492ae8b1', 'cs_test_L2FA56EGEC44KUFSBM75M4MV35', 'http://127.0.0.1:35331/pay/cs_test_L2FA56EGEC44KUFSBM75M4MV35', '2026-12-30 19:12:00+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '38c90a05-3d3b-446d-849b-d279aa60a748', '2026-12-29 19:12:00.614244+00', '', 'b47c01772e6ca016b34c2ef0abcb05c6', 'cs_test_R3KRYI5DAO5DTPWS4RRKSTYSNU', 'http://127.0.0.1:35331/pay/cs_test_R3KRYI5DAO5DTPWS4RRKSTYSNU', '2026-12-30 19:12:00+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', 'ad953633-8141-4fb0-80fa-9d0ff8f7937c', '2026-12-29 19:12:00.849393+00', '', '993cb6368153ec78dfaa2187f7c8963a', 'cs_test_O6DRMTMEPEZ4H4ZRUXHMJQ37UT', 'http://127.0.0.1:35331/pay/cs_test_O6DRMTMEPEZ4H4ZRUXHMJQ37UT', '2026-12-30 19:12:00+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', '9f70d3ba-4190-4995-8d22-d1cbaebd9390', '2026-12-29 19:12:01.114756+00', '', '8c3e0087d9da25a041f5eb5820e47213', 'cs_test_JZ347IVJMYMWBMZXX3GRKONLZB', 'http://127.0.0.1:35331/pay/cs_test_JZ347IVJMYMWBMZXX3GRKONLZB', '2026-12-30 19:12:01+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', 'f7a5a580-06c1-46cf-bf79-7888455e49e6', '2026-12-29 19:12:04.62935+00', '', '65b417604e97b58b0def8c2c6377fd7c', 'cs_test_GLVYNGCK52VTJA2EUWI4743S2A', 'http://127.0.0.1:35331/pay/cs_test_GLVYNGCK52VTJA2EUWI4743S2A', '2026-12-30 19:12:04+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', 'd2fb5900-34da-4237-80c1-b6c19f07fc5c', '2026-12-29 19:12:01.376432+00', '', '0e8e9537ff8654bcf9146e14fb551db4', 'cs_test_TMC6JE5HRBFMX3D5LGMF7ZEKLO', 'http://127.0.0.1:35331/pay/cs_test_TMC6JE5HRBFMX3D5LGMF7ZEKLO', '2026-12-30 19:12:01+00'),
	('ac0fa808666a5af86f0efae533b7a41251b7cc2c50e8cc30e0b06f5b94321e68', '2c7b70af-0c54-4069-aeca-31a8bc9e3fa8', '2026-12-29 19:12:01.609632+00', '', '07257269c81ee0b13c20932232a03bcc', 'cs_test_WDHFK2FFGNPQWXFZ6MV6DDUZSJ', 'http://127.0.0.1:35331/pay/cs_test_WDHFK2FFGNPQWXFZ6MV6DDUZSJ', '2026-12-30 19:12:01+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', '44aa7baf-a9c3-4110-8c1a-5d363a201b4e', '2026-12-29 19:12:03.614589+00', '', '237c5ec67acc97367ef672d0c5c7a1ff', 'cs_test_W3SOW4PYCB3XWBHJPCJMOXJXTP', 'http://127.0.0.1:35331/pay/cs_test_W3SOW4PYCB3XWBHJPCJMOXJXTP', '2026-12-30 19:12:03+00'),
	('d5e146502906b16f8a833a9e5b46a12128c2c9a5b106ffa45349874f53534927', '25a47c94-5bb2-4623-85e4-a334226ef0f2', '2026-12-29 19:12:03.619672+00', '', '58fb3e3e7021c82266184c232a8a9eea', 'cs_test_24UFQ36AIBO3QR6M2U5EUVBWRF', 'http://127.0.0.1:35331/pay/cs_test_24UFQ36AIBO3QR6M2U5EUVBWRF', '2026-12-30 19:12:03+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', '0716e598-bec8-4b75-93e8-e9cd5707d262', '2026-12-29 19:12:05.124418+00', '', '738f839db2dedd19b945ece558c8fba2', 'cs_test_D4KUX4B3XQSTDDNVATVJECMTO5', 'http://127.0.0.1:35331/pay/cs_test_D4KUX4B3XQSTDDNVATVJECMTO5', '2026-12-30 19:12:05+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', '37c0e15a-ef26-4471-ba57-744f9ac818a3', '2026-12-29 19:12:05.864811+00', '', '8ec0b7ef84d6a59f23cb97985c02663e', 'cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK', 'http://127.0.0.1:35331/pay/cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK', '2026-12-30 19:12:05+00'),
	('fd26748797f6cb0b49cbdba2ec7c85130ed2c725d0efc04de3e15307933a1c95', '36b80409-c816-409c-bf3f-d3a4b3635fb4', '2026-12-29 19:12:07.693518+00', '', '7b19e82c3dca88c4a803f0e8d0364818', 'cs_test_2ZJSZPO4LWKHJNZK7IVZN3BVXV', 'http://127.0.0.1:35331/pay/cs_test_2ZJSZPO4LWKHJNZK7IVZN3BVXV', '2026-12-30 19:12:07+00');


INSERT INTO public.endpoint_health (name, in_catalog, registered_at, last_success_at, failing_since, recovered_at, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 19:11:59.277121+00', '2026-12-29 19:12:05.875463+00', '2026-12-29 19:12:06.099329+00', NULL, 5, 'it answered 503', '2026-12-29 19:22:07.129462+00');


INSERT INTO public.endpoint_messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c3376d8b7b37847f0a6f1c832a82', 'app', 'license.changed', '01a2c337-6d8b-7834-b68a-5d284bb381ae', 1798571519378947, 'payment', '{"data": {"id": "01a2c337-6d8b-7834-b68a-5d284bb381ae", "cause": "payment", "email": "upgraded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571519378947, "expiresAt": null, "licenseId": "01a2c337-6d8b-7834-b68a-5d284bb381ae", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:11:59.378947Z"}', 'upgraded@example.com', false, '2026-12-29 19:11:59.378947+00', '[{"at": "2026-12-29T19:11:59.387529992Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:11:59.389574+00', NULL),
	('msg_01a2c3376e7b7857b23063ddc007655c', 'app', 'license.changed', '01a2c337-6e7b-76a8-a063-68e375db842d', 1798571519612888, 'payment', '{"data": {"id": "01a2c337-6e7b-76a8-a063-68e375db842d", "cause": "payment", "email": "refunded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571519612888, "expiresAt": null, "licenseId": "01a2c337-6e7b-76a8-a063-68e375db842d", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:11:59.612888Z"}', 'refunded@example.com', false, '2026-12-29 19:11:59.612888+00', '[{"at": "2026-12-29T19:11:59.615386624Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:11:59.61589+00', NULL),
	('msg_01a2c3376f7f767582ee65dec066694b', 'app', 'license.changed', '01a2c337-6f7f-74ff-82c1-554ae116238e', 1798571519872579, 'payment', '{"data": {"id": "01a2c337-6f7f-74ff-82c1-554ae116238e", "cause": "payment", "email": "disputed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571519872579, "expiresAt": null, "licenseId": "01a2c337-6f7f-74ff-82c1-554ae116238e", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:11:59.872579Z"}', 'disputed@example.com', false, '2026-12-29 19:11:59.872579+00', '[{"at": "2026-12-29T19:11:59.876038329Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:11:59.876823+00', NULL),
	('msg_01a2c337706471f4a9edcab501a5671d', 'app', 'license.changed', '01a2c337-7064-70ad-b405-ada3447b9624', 1798571520101023, 'payment', '{"data": {"id": "01a2c337-7064-70ad-b405-ada3447b9624", "cause": "payment", "email": "revoked@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571520101023, "expiresAt": null, "licenseId": "01a2c337-7064-70ad-b405-ada3447b9624", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:00.101023Z"}', 'revoked@example.com', false, '2026-12-29 19:12:00.101023+00', '[{"at": "2026-12-29T19:12:00.103951455Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:00.104363+00', NULL),
	('msg_01a2c337726d7466881f1cb41c31c19c', 'app', 'license.changed', '01a2c337-726d-7192-91ba-a6f08ccdda44', 1798571520622422, 'payment', '{"data": {"id": "01a2c337-726d-7192-91ba-a6f08ccdda44", "cause": "payment", "email": "twice@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571520622422, "expiresAt": null, "licenseId": "01a2c337-726d-7192-91ba-a6f08ccdda44", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:00.622422Z"}', 'twice@example.com', false, '2026-12-29 19:12:00.622422+00', '[{"at": "2026-12-29T19:12:00.627987844Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:00.62855+00', NULL),
	('msg_01a2c3377168765e976f723763387e06', 'app', 'license.changed', '01a2c337-7168-74c9-9ac7-576f0627ad46', 1798571520361598, 'payment', '{"data": {"id": "01a2c337-7168-74c9-9ac7-576f0627ad46", "cause": "payment", "email": null, "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571520361598, "expiresAt": null, "licenseId": "01a2c337-7168-74c9-9ac7-576f0627ad46", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:00.361598Z"}', NULL, true, '2026-12-29 19:12:00.361598+00', '[{"at": "2026-12-29T19:12:00.363882149Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:00.36434+00', NULL),
	('msg_01a2c3377357739aae7645f5fd0683a8', 'app', 'license.changed', '01a2c337-7357-7218-bb65-60bdd0fd2763', 1798571520856315, 'payment', '{"data": {"id": "01a2c337-7357-7218-bb65-60bdd0fd2763", "cause": "payment", "email": "upgrading@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571520856315, "expiresAt": null, "licenseId": "01a2c337-7357-7218-bb65-60bdd0fd2763", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:00.856315Z"}', 'upgrading@example.com', false, '2026-12-29 19:12:00.856315+00', '[{"at": "2026-12-29T19:12:00.858643002Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:00.859402+00', NULL),
	('msg_01a2c3377460764fb8a987c3bfd73765', 'app', 'license.changed', '01a2c337-7460-7519-80e7-87f13054672e', 1798571521121463, 'payment', '{"data": {"id": "01a2c337-7460-7519-80e7-87f13054672e", "cause": "payment", "email": "refunding@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571521121463, "expiresAt": null, "licenseId": "01a2c337-7460-7519-80e7-87f13054672e", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:01.121463Z"}', 'refunding@example.com', false, '2026-12-29 19:12:01.121463+00', '[{"at": "2026-12-29T19:12:01.123402232Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:01.123784+00', NULL),
	('msg_01a2c33775667a838048ed7dac04c4cd', 'app', 'license.changed', '01a2c337-7566-78b1-9c61-355d7381a14c', 1798571521383776, 'payment', '{"data": {"id": "01a2c337-7566-78b1-9c61-355d7381a14c", "cause": "payment", "email": "forgetful@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571521383776, "expiresAt": null, "licenseId": "01a2c337-7566-78b1-9c61-355d7381a14c", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:01.383776Z"}', 'forgetful@example.com', false, '2026-12-29 19:12:01.383776+00', '[{"at": "2026-12-29T19:12:01.386533212Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:01.387404+00', NULL),
	('msg_01a2c33776527d25a1be17cf3fce4e68', 'app', 'license.changed', '01a2c337-6d8b-7834-b68a-5d284bb381ae', 1798571521620049, 'payment', '{"data": {"id": "01a2c337-6d8b-7834-b68a-5d284bb381ae", "cause": "payment", "email": "upgraded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": true}, "revision": 1798571521620049, "expiresAt": null, "licenseId": "01a2c337-6d8b-7834-b68a-5d284bb381ae", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:01.620049Z"}', 'upgraded@example.com', false, '2026-12-29 19:12:01.620049+00', '[{"at": "2026-12-29T19:12:01.622737329Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:01.623501+00', NULL),
	('msg_01a2c337775773928ca309d3f0be7d22', 'app', 'license.changed', '01a2c337-6e7b-76a8-a063-68e375db842d', 1798571521883589, 'refund', '{"data": {"id": "01a2c337-6e7b-76a8-a063-68e375db842d", "cause": "refund", "email": "refunded@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798571521883589, "expiresAt": null, "licenseId": "01a2c337-6e7b-76a8-a063-68e375db842d", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:01.883589Z"}', 'refunded@example.com', false, '2026-12-29 19:12:01.883589+00', '[{"at": "2026-12-29T19:12:01.886221597Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:01.886835+00', NULL),
	('msg_01a2c3377936737f8364e7473003fc37', 'app', 'license.changed', '01a2c337-6f7f-74ff-82c1-554ae116238e', 1798571522358944, 'dispute', '{"data": {"id": "01a2c337-6f7f-74ff-82c1-554ae116238e", "cause": "dispute", "email": "disputed@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798571522358944, "expiresAt": null, "licenseId": "01a2c337-6f7f-74ff-82c1-554ae116238e", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:02.358944Z"}', 'disputed@example.com', false, '2026-12-29 19:12:02.358944+00', '[{"at": "2026-12-29T19:12:02.360718229Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:02.361132+00', NULL),
	('msg_01a2c3377e2b728a80f0257ae162fd33', 'app', 'license.changed', '01a2c337-7e29-7768-a10b-35d4dbe14aa9', 1798571523628842, 'payment', '{"data": {"id": "01a2c337-7e29-7768-a10b-35d4dbe14aa9", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798571523628842, "expiresAt": "2076-12-29T19:12:03Z", "licenseId": "01a2c337-7e29-7768-a10b-35d4dbe14aa9", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:03.628842Z"}', 'team@example.com', false, '2026-12-29 19:12:03.628842+00', '[{"at": "2026-12-29T19:12:03.63154171Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:03.641003+00', NULL),
	('msg_01a2c3377e2b728397ae5543dad851f9', 'app', 'license.changed', '01a2c337-7e29-774f-835b-0da4054c52e8', 1798571523628842, 'payment', '{"data": {"id": "01a2c337-7e29-774f-835b-0da4054c52e8", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798571523628842, "expiresAt": "2076-12-29T19:12:03Z", "licenseId": "01a2c337-7e29-774f-835b-0da4054c52e8", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:03.628842Z"}', 'team@example.com', false, '2026-12-29 19:12:03.628842+00', '[{"at": "2026-12-29T19:12:03.631797992Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:03.643638+00', NULL),
	('msg_01a2c337840f7915988bfd73ecdede84', 'app', 'subscription.changed', 'leaving', 1798571525135714, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798571525135714, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T19:12:05Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T19:12:05.135714Z"}', NULL, false, '2026-12-29 19:12:05.135714+00', '[{"at": "2026-12-29T19:12:05.137996804Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:05.138698+00', NULL),
	('msg_01a2c3377b307c239d658759e87af18f', 'app', 'license.changed', '01a2c337-7064-70ad-b405-ada3447b9624', 1798571522867931, 'revoked', '{"data": {"id": "01a2c337-7064-70ad-b405-ada3447b9624", "cause": "revoked", "email": "revoked@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798571522867931, "expiresAt": null, "licenseId": "01a2c337-7064-70ad-b405-ada3447b9624", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:02.867931Z"}', 'revoked@example.com', false, '2026-12-29 19:12:02.867931+00', '[{"at": "2026-12-29T19:12:02.871289605Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:02.871807+00', NULL),
	('msg_01a2c3377b437b918ae5ce7b9830c5ed', 'app', 'license.changed', '01a2c337-7168-74c9-9ac7-576f0627ad46', 1798571522884881, 'erased', '{"data": {"id": "01a2c337-7168-74c9-9ac7-576f0627ad46", "cause": "erased", "email": null, "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798571522884881, "expiresAt": null, "licenseId": "01a2c337-7168-74c9-9ac7-576f0627ad46", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:02.884881Z"}', NULL, true, '2026-12-29 19:12:02.884881+00', '[{"at": "2026-12-29T19:12:02.887927113Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:02.888432+00', NULL),
	('msg_01a2c3377f197bd4a1fda2c8d6f692ad', 'app', 'license.changed', '01a2c337-7e29-7768-a10b-35d4dbe14aa9', 1798571523871242, 'payment', '{"data": {"id": "01a2c337-7e29-7768-a10b-35d4dbe14aa9", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798571523871242, "expiresAt": "2126-12-29T19:12:03Z", "licenseId": "01a2c337-7e29-7768-a10b-35d4dbe14aa9", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:03.871242Z"}', 'team@example.com', false, '2026-12-29 19:12:03.871242+00', '[{"at": "2026-12-29T19:12:03.874304115Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:03.874759+00', NULL),
	('msg_01a2c3378016750b86268dde52206243', 'app', 'license.changed', '01a2c337-8016-72e4-b87a-e6287f719647', 1798571524124471, 'trial_started', '{"data": {"id": "01a2c337-8016-72e4-b87a-e6287f719647", "cause": "trial_started", "email": "trying@example.com", "trial": true, "active": true, "product": "studio", "features": {}, "revision": 1798571524124471, "expiresAt": "2066-12-29T19:12:04Z", "licenseId": "01a2c337-8016-72e4-b87a-e6287f719647", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:04.124471Z"}', 'trying@example.com', false, '2026-12-29 19:12:04.124471+00', '[{"at": "2026-12-29T19:12:04.127416194Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:04.127911+00', NULL),
	('msg_01a2c337802b7c4b9d0383f8842127d4', 'app', 'license.changed', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', 1798571524142128, 'payment', '{"data": {"id": "01a2c337-802b-79ea-8fd6-b9b96ec2c064", "cause": "payment", "email": "lapsed@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798571524142128, "expiresAt": "2076-12-29T19:12:04Z", "licenseId": "01a2c337-802b-79ea-8fd6-b9b96ec2c064", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:04.142128Z"}', 'lapsed@example.com', false, '2026-12-29 19:12:04.142128+00', '[{"at": "2026-12-29T19:12:04.14428764Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:04.144864+00', NULL),
	('msg_01a2c337810b7736ad23c3d165274998', 'app', 'license.changed', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', 1798571524365169, 'extended', '{"data": {"id": "01a2c337-802b-79ea-8fd6-b9b96ec2c064", "cause": "extended", "email": "lapsed@example.com", "trial": false, "active": false, "product": "studio", "features": {}, "revision": 1798571524365169, "expiresAt": "2020-01-01T00:00:00Z", "licenseId": "01a2c337-802b-79ea-8fd6-b9b96ec2c064", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:04.365169Z"}', 'lapsed@example.com', false, '2026-12-29 19:12:04.365169+00', '[{"at": "2026-12-29T19:12:04.367326493Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:04.367757+00', NULL),
	('msg_01a2c337822d76d5b741ded855588a54', 'app', 'subscription.changed', 'steady', 1798571524653559, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798571524653559, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T19:12:04Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T19:12:04.653559Z"}', NULL, false, '2026-12-29 19:12:04.653559+00', '[{"at": "2026-12-29T19:12:04.65616832Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:04.656587+00', NULL),
	('msg_01a2c3378bd57306883418349abd1c4b', 'app', 'order.changed', 'cs_test_L6ODHI6ENMTJAENS7FMS7MNFPE', 1798571527126127, 'payment', '{"data": {"id": "cs_test_L6ODHI6ENMTJAENS7FMS7MNFPE", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798571527126127, "tenantId": null, "reference": null, "paymentIntent": "pi_A5QFSQEQ335YUNEK66P22CUGCB", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:07.126127Z"}', 'uncredited@example.com', false, '2026-12-29 19:12:07.126127+00', '[{"at": "2026-12-29T19:12:07.1282963Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3378cb37eda80f43cab3adc31c0', 'app', 'order.changed', 'cs_test_Q2UPXX6YQQAJUBHOVBLKWOFZZH', 1798571527348810, 'payment', '{"data": {"id": "cs_test_Q2UPXX6YQQAJUBHOVBLKWOFZZH", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798571527348810, "tenantId": null, "reference": null, "paymentIntent": "pi_K3KKTASVWU6DKGAJDPODNCXR2I", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:07.348810Z"}', 'uncredited@example.com', false, '2026-12-29 19:12:07.34881+00', '[]', NULL, NULL),
	('msg_01a2c3378cd97a76b4e09590628a4eba', 'app', 'license.changed', '01a2c337-8cd9-7823-820c-7d9c33f37490', 1798571527386994, 'payment', '{"data": {"id": "01a2c337-8cd9-7823-820c-7d9c33f37490", "cause": "payment", "email": "unmailed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571527386994, "expiresAt": null, "licenseId": "01a2c337-8cd9-7823-820c-7d9c33f37490", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:07.386994Z"}', 'unmailed@example.com', false, '2026-12-29 19:12:07.386994+00', '[]', NULL, NULL),
	('msg_01a2c33785e976db90820dbdbfc0ab42', 'app', 'license.changed', '01a2c337-85e9-7581-81de-5a461bdeb6ba', 1798571525610630, 'payment', '{"data": {"id": "01a2c337-85e9-7581-81de-5a461bdeb6ba", "cause": "payment", "email": "bounced@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571525610630, "expiresAt": null, "licenseId": "01a2c337-85e9-7581-81de-5a461bdeb6ba", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:05.610630Z"}', 'bounced@example.com', false, '2026-12-29 19:12:05.61063+00', '[{"at": "2026-12-29T19:12:05.612641558Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:05.613396+00', NULL),
	('msg_01a2c33786ef7972afcc75911f3eb5b2', 'app', 'order.changed', 'cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK', 1798571525872664, 'payment', '{"data": {"id": "cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798571525872664, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_YNRTZYER77Y2ZCRAGH5JNILZUR", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:05.872664Z"}', 'credited@example.com', false, '2026-12-29 19:12:05.872664+00', '[{"at": "2026-12-29T19:12:05.874698876Z", "status": 200, "milliseconds": 0}]', '2026-12-29 19:12:05.875463+00', NULL),
	('msg_01a2c33787d074ab9a629b1b7a5c3af5', 'app', 'order.changed', 'cs_test_X2U2JZYGVW7OD3PWYXTGBJC5RA', 1798571526097147, 'payment', '{"data": {"id": "cs_test_X2U2JZYGVW7OD3PWYXTGBJC5RA", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798571526097147, "tenantId": null, "reference": null, "paymentIntent": "pi_IPJIR35YSA7CVWBMBNKERDTGYO", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:06.097147Z"}', 'uncredited@example.com', false, '2026-12-29 19:12:06.097147+00', '[{"at": "2026-12-29T19:12:06.099329283Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c33788d07250b501e63c76721c7f', 'app', 'order.changed', 'cs_test_XX3T5HFFGZAOBRGI73OPKRD75A', 1798571526353066, 'payment', '{"data": {"id": "cs_test_XX3T5HFFGZAOBRGI73OPKRD75A", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798571526353066, "tenantId": null, "reference": null, "paymentIntent": "pi_6UHS7EL2OA2A2FOCKVMHYISOAK", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:06.353066Z"}', 'uncredited@example.com', false, '2026-12-29 19:12:06.353066+00', '[{"at": "2026-12-29T19:12:06.355706805Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c33789ce7b17b7f10c271de38471', 'app', 'order.changed', 'cs_test_XFZDXWCUQVA4TZR3VO7CKK6SU7', 1798571526607629, 'payment', '{"data": {"id": "cs_test_XFZDXWCUQVA4TZR3VO7CKK6SU7", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798571526607629, "tenantId": null, "reference": null, "paymentIntent": "pi_LBYNWUU3LEC7PTQLI2HVKRL5QK", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:06.607629Z"}', 'uncredited@example.com', false, '2026-12-29 19:12:06.607629+00', '[{"at": "2026-12-29T19:12:06.609796463Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3378ad472a3b4a32ee4105ee46b', 'app', 'order.changed', 'cs_test_YMWSKU7EMHJ2HQVIHQ7VKC4FQK', 1798571526869157, 'payment', '{"data": {"id": "cs_test_YMWSKU7EMHJ2HQVIHQ7VKC4FQK", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798571526869157, "tenantId": null, "reference": null, "paymentIntent": "pi_KKCSKOF2TX56UN2EJ7L5YEG5FD", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T19:12:06.869157Z"}', 'uncredited@example.com', false, '2026-12-29 19:12:06.869157+00', '[{"at": "2026-12-29T19:12:06.87145118Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3378e5b7a438927fd2ba9c78b28', 'app', 'license.changed', '01a2c337-8e5a-7619-83fb-9cb3e7db51ab', 1798571527775414, 'issued', '{"data": {"id": "01a2c337-8e5a-7619-83fb-9cb3e7db51ab", "cause": "issued", "email": "gifted@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798571527775414, "expiresAt": null, "licenseId": "01a2c337-8e5a-7619-83fb-9cb3e7db51ab", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T19:12:07.775414Z"}', 'gifted@example.com', false, '2026-12-29 19:12:07.775414+00', '[]', NULL, NULL);


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_ZLLRSLHBNNCBZLT3E3IQTSBU4P', 'checkout.session.completed', 'cs_test_224YLIXEXQBQEY4VME7AMLPTIR', 'upgraded@example.com', 'webhook', '2026-12-29 19:11:59.35637+00', 'granted', '2026-12-29 19:11:59.368399+00', '\x7b0a2020226964223a20226576745f5a4c4c52534c48424e4e43425a4c543345334951545342553450222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313531392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f323234594c49584558514251455934564d4537414d4c50544952222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313531392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373931392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5857354f454d5a4b3559444454573545453647475a4d5a4f3335222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UCZ4RVUSRHTZKNVDLFGVQAON53', 'checkout.session.completed', 'cs_test_3APBPEJCSQULVNJWX2WZQXOJY6', 'refunded@example.com', 'webhook', '2026-12-29 19:11:59.605971+00', 'granted', '2026-12-29 19:11:59.610835+00', '\x7b0a2020226964223a20226576745f55435a34525655535248545a4b4e56444c46475651414f4e3533222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313531392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3341504250454a435351554c564e4a575832575a51584f4a5936222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313531392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373931392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5642344158463237504d4f554f52594c4b49334e565035554a4d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ABBF2BJVB3JT4PHGDRIB4CCVGJ', 'checkout.session.completed', 'cs_test_E2RIBNQV3YUJ226VS7XILM3S5T', 'disputed@example.com', 'webhook', '2026-12-29 19:11:59.867616+00', 'granted', '2026-12-29 19:11:59.870716+00', '\x7b0a2020226964223a20226576745f4142424632424a5642334a54345048474452494234434356474a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313531392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f45325249424e51563359554a32323656533758494c4d33533554222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313531392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373931392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f573434415153514f3241515749354136454d525a454543544e42222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5M26Y6PN4YVUHUGH4BGZMCPTYL', 'checkout.session.completed', 'cs_test_HKA22C3RDLLF637USVT37NHWD7', 'revoked@example.com', 'webhook', '2026-12-29 19:12:00.096202+00', 'granted', '2026-12-29 19:12:00.099605+00', '\x7b0a2020226964223a20226576745f354d32365936504e34595655485547483442475a4d435054594c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f484b413232433352444c4c463633375553565433374e48574437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f44483744464e4558325933494d3650374332494d35593243375a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_D37EWDBMHH3MY6GI2MMAWDHYVS', 'checkout.session.completed', 'cs_test_R3KRYI5DAO5DTPWS4RRKSTYSNU', 'twice@example.com', 'webhook', '2026-12-29 19:12:00.616136+00', 'granted', '2026-12-29 19:12:00.620663+00', '\x7b0a2020226964223a20226576745f443337455744424d4848334d59364749324d4d41574448595653222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f52334b5259493544414f3544545057533452524b535459534e55222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f33505a47434f52594e4a454548574556524352334f4436413642222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_SVPB5EJZNJTITYOOZPU4JLAGE7', 'checkout.session.completed', 'cs_test_O6DRMTMEPEZ4H4ZRUXHMJQ37UT', 'upgrading@example.com', 'webhook', '2026-12-29 19:12:00.851547+00', 'granted', '2026-12-29 19:12:00.854604+00', '\x7b0a2020226964223a20226576745f5356504235454a5a4e4a544954594f4f5a5055344a4c41474537222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f3644524d544d4550455a3448345a525558484d4a5133375554222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e374e4a554756484c344e3436374e57354645344d4b42434a41222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OGW45DZSSEEKWYGFSHBX7BFWRT', 'checkout.session.completed', 'cs_test_JZ347IVJMYMWBMZXX3GRKONLZB', 'refunding@example.com', 'webhook', '2026-12-29 19:12:01.116614+00', 'granted', '2026-12-29 19:12:01.119902+00', '\x7b0a2020226964223a20226576745f4f47573435445a535345454b5759474653484258374246575254222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a5a33343749564a4d594d57424d5a58583347524b4f4e4c5a42222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f58555a45424d4c594f584837324e4b5251505a59594b474b504d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_XGY4I77FISJFALFCOSD5LSQMWM', 'checkout.session.completed', 'cs_test_L2FA56EGEC44KUFSBM75M4MV35', NULL, 'webhook', '2026-12-29 19:12:00.356997+00', 'granted', '2026-12-29 19:12:00.359861+00', NULL),
	('evt_LOE3N26PBHY6SIIXY6YXPOGCCO', 'checkout.session.completed', 'cs_test_TMC6JE5HRBFMX3D5LGMF7ZEKLO', 'forgetful@example.com', 'webhook', '2026-12-29 19:12:01.37883+00', 'granted', '2026-12-29 19:12:01.382145+00', '\x7b0a2020226964223a20226576745f4c4f45334e323650424859365349495859365958504f4743434f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f544d43364a4535485242464d583344354c474d46375a454b4c4f222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a44584a5751415541465a35524632424548355832345943354d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_X3W6AU5Y3JNRFCU4JXFIJWRK2P', 'checkout.session.completed', 'cs_test_WDHFK2FFGNPQWXFZ6MV6DDUZSJ', 'upgraded@example.com', 'webhook', '2026-12-29 19:12:01.611529+00', 'granted', '2026-12-29 19:12:01.614819+00', '\x7b0a2020226964223a20226576745f5833573641553559334a4e52464355344a5846494a57524b3250222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f574448464b324646474e50515758465a364d56364444555a534a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633333372d366438622d373833342d623638612d356432383462623338316165220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f434e55533741464e33334d4f4d4d594d5035495a4e4b42334643222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UZBNH7KOSPELODQSA2JYSSJGKS', 'refund.created', 'pi_VB4AXF27PMOUORYLKI3NVP5UJM', NULL, 'webhook', '2026-12-29 19:12:01.866076+00', 'refunded', '2026-12-29 19:12:01.87663+00', '\x7b0a2020226964223a20226576745f555a424e48374b4f5350454c4f44515341324a5953534a474b53222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f373455334d35324a524a373346534a4957344b514b48365a4642222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383537313532312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f444b5a4536514d45525a4f57585732444f5448534d59414e484d222c0a202020202020227061796d656e745f696e74656e74223a202270695f5642344158463237504d4f554f52594c4b49334e565035554a4d222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VE7CSKVNY7EG3FHZQDHB3EA2LL', 'charge.refunded', 'pi_VB4AXF27PMOUORYLKI3NVP5UJM', 'refunded@example.com', 'webhook', '2026-12-29 19:12:02.123719+00', 'unchanged', '2026-12-29 19:12:02.132489+00', '\x7b0a2020226964223a20226576745f56453743534b564e593745473346485a51444842334541324c4c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f444b5a4536514d45525a4f57585732444f5448534d59414e484d222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383537313531392c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5642344158463237504d4f554f52594c4b49334e565035554a4d220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BQN2ERFOM4XKXVKSOQYSCPRCV7', 'charge.dispute.created', 'pi_W44AQSQO2AQWI5A6EMRZEECTNB', NULL, 'webhook', '2026-12-29 19:12:02.34946+00', 'disputed', '2026-12-29 19:12:02.356698+00', '\x7b0a2020226964223a20226576745f42514e324552464f4d34584b58564b534f515953435052435637222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f4855535932584e58445550524f4e515a4342474836514a484951222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383537313532322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f5559324c4d544c4d434b344a36324b3349514f55595a5a4d4b42222c0a202020202020227061796d656e745f696e74656e74223a202270695f573434415153514f3241515749354136454d525a454543544e42220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_X72WZTZZOC4FZIN36OVPC3LNQU', 'charge.dispute.funds_withdrawn', 'pi_W44AQSQO2AQWI5A6EMRZEECTNB', NULL, 'webhook', '2026-12-29 19:12:02.605164+00', 'unchanged', '2026-12-29 19:12:02.613866+00', '\x7b0a2020226964223a20226576745f583732575a545a5a4f4334465a494e33364f565043334c4e5155222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f4855535932584e58445550524f4e515a4342474836514a484951222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383537313532322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f5559324c4d544c4d434b344a36324b3349514f55595a5a4d4b42222c0a202020202020227061796d656e745f696e74656e74223a202270695f573434415153514f3241515749354136454d525a454543544e42220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_B2LZEDJ4DVJR4QJF7345UP6HNH', 'refund.created', 'pi_XUZEBMLYOXH72NKRQPZYYKGKPM', NULL, 'webhook', '2026-12-29 19:12:07.707719+00', NULL, NULL, '\x7b0a2020226964223a20226576745f42324c5a45444a3444564a5234514a4637333435555036484e48222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f514b354758443253534a585a46324b5552374f57515758564252222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f324d484f4e353541415058454d4251555537574c44454542524f222c0a202020202020227061796d656e745f696e74656e74223a202270695f58555a45424d4c594f584837324e4b5251505a59594b474b504d222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EB6YK7QSGPL2P3DSRAZ3HMYIWU', 'checkout.session.completed', 'cs_test_K34TEYW4BB5RABW7B2NCRSZDLR', 'imported@example.com', 'webhook', '2026-12-29 19:12:02.897613+00', 'duplicate', '2026-12-29 19:12:02.901456+00', '\x7b0a2020226964223a20226576745f454236594b37515347504c325033445352415a33484d59495755222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4b33345445595734424235524142573742324e4352535a444c52222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f32344c514359593749564d4a5142574c53494748434755574649222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_PZ3VAWACEL66XSZ22VIZDW3NJA', 'checkout.session.completed', 'cs_test_PC64GC56XTCPIV7SBNLEDHHSWJ', 'upgraded@example.com', 'webhook', '2026-12-29 19:12:03.090169+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f505a335641574143454c363658535a323256495a4457334e4a41222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f50433634474335365854435049563753424e4c4544484853574a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f54424a374e44594157444b324f5542544c434c555a4b5634364f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GLYARVAT3XR7I2PTVN2YCPSKKP', 'checkout.session.completed', 'cs_test_B4PPEZFWUWCXCGJF6IQHFWYBSV', 'clearing@example.com', 'webhook', '2026-12-29 19:12:03.350049+00', 'pending', '2026-12-29 19:12:03.358745+00', '\x7b0a2020226964223a20226576745f474c5941525641543358523749325054564e32594350534b4b50222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f42345050455a46575557435843474a4636495148465759425356222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f36544141474a343546434444373258475132474a36344d4d4c56222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_INUBMOOV7KAJDPGKTPWE55TS7U', 'checkout.session.completed', 'cs_test_24UFQ36AIBO3QR6M2U5EUVBWRF', 'team@example.com', 'webhook', '2026-12-29 19:12:03.622016+00', 'granted', '2026-12-29 19:12:03.625025+00', '\x7b0a2020226964223a20226576745f494e55424d4f4f56374b414a4450474b54505745353554533755222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f323455465133364149424f335152364d32553545555642575246222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313830302c0a20202020202022616d6f756e745f746f74616c223a20313830302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227465616d406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f222c0a2020202020202020227175616e74697479223a202232220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f4435334b49514f4d4333515a534a4842364f3249345a554752222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BXCDZ5OLIZ2F2NDRVFNDS7EROE', 'checkout.session.completed', 'cs_test_I2JDIR4W2GTK7QPGPZJ2U3GBWC', 'team@example.com', 'webhook', '2026-12-29 19:12:03.852716+00', 'granted', '2026-12-29 19:12:03.857145+00', '\x7b0a2020226964223a20226576745f425843445a354f4c495a3246324e445256464e44533745524f45222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49324a44495234573247544b37515047505a4a32553347425743222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a203930302c0a20202020202022616d6f756e745f746f74616c223a203930302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227465616d406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202272656e6577616c222c0a2020202020202020226c6963656e73654964223a202230316132633333372d376532392d373736382d613130622d333564346462653134616139220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f513350543436344644374f534a365a4733455554334f4d4c57222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f72656e6577616c3d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OIO3H33BOTOD4N5A7Q3JRPYN32', 'checkout.session.completed', 'cs_test_RAA6O3Y7QK4SYAX2ZE446GF6FH', 'lapsed@example.com', 'webhook', '2026-12-29 19:12:04.135028+00', 'granted', '2026-12-29 19:12:04.139046+00', '\x7b0a2020226964223a20226576745f4f494f33483333424f544f44344e35413751334a5250594e3332222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f524141364f335937514b3453594158325a453434364746364648222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a203930302c0a20202020202022616d6f756e745f746f74616c223a203930302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e4e564e4c4d504d4f594a3437363445324e53593746444e5550222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7J2TB5BQJAB3UNG24JATUOJACN', 'customer.subscription.created', 'cus_6EPHN52RAXIWW47G3TAXWWZOQG', NULL, 'webhook', '2026-12-29 19:12:04.632065+00', 'synced', '2026-12-29 19:12:04.650638+00', '\x7b0a2020226964223a20226576745f374a3254423542514a414233554e4732344a4154554f4a41434e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f5550495945414133335a3333485654424445505a41345a524c52222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383537313532342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f364550484e35325241584957573437473354415857575a4f5147222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f59355a46574d4c3252524849514135493636464f325548583754222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f375835524846464c5643414b43534a41594f4433584b49323251222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383537313532342c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313234393932342c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_AX7R5RFUEK2P5HS7STZDQG6JD6', 'checkout.session.completed', 'cus_6EPHN52RAXIWW47G3TAXWWZOQG', NULL, 'webhook', '2026-12-29 19:12:04.855167+00', 'synced', '2026-12-29 19:12:04.86701+00', '\x7b0a2020226964223a20226576745f4158375235524655454b32503548533753545a445147364a4436222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f474c56594e47434b353256544a41324555574934373433533241222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932342c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f364550484e35325241584957573437473354415857575a4f5147222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f5550495945414133335a3333485654424445505a41345a524c52222c0a20202020202022696e766f696365223a2022696e5f59355a46574d4c3252524849514135493636464f325548583754222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3430313237222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3430313237222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YCHVTXHV7IR6NBA44DHGBQZCWY', 'customer.subscription.created', 'cus_V6QVEY5FZLCZ5A3KFKJH4C6LJU', NULL, 'webhook', '2026-12-29 19:12:05.126692+00', 'synced', '2026-12-29 19:12:05.133389+00', '\x7b0a2020226964223a20226576745f5943485654584856374952364e4241343444484742515a435759222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f454547425458474a5a50344337465a35494a4c5a444547534842222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383537313532352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f56365156455935465a4c435a3541334b464b4a483443364c4a55222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f4359435443485a5735375a343533414944454f524d4b47494947222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f5436494355325547505932494c534b4e42543543503246484647222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383537313532352c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313234393932352c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OBFNOE5GNYX5XPOGMVWAUXFAYA', 'checkout.session.completed', 'cus_V6QVEY5FZLCZ5A3KFKJH4C6LJU', NULL, 'webhook', '2026-12-29 19:12:05.349527+00', 'synced', '2026-12-29 19:12:05.356674+00', '\x7b0a2020226964223a20226576745f4f42464e4f4535474e59583558504f474d565741555846415941222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f44344b55583442335851535444444e564154564a45434d544f35222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932352c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f56365156455935465a4c435a3541334b464b4a483443364c4a55222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f454547425458474a5a50344337465a35494a4c5a444547534842222c0a20202020202022696e766f696365223a2022696e5f4359435443485a5735375a343533414944454f524d4b47494947222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3430313237222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3430313237222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_L4CSM7DAMY36XFUEXWIOHUMBR3', 'checkout.session.completed', 'cs_test_MTPA5J2RD3HNGNXZFOYLHAFBHL', 'bounced@example.com', 'webhook', '2026-12-29 19:12:05.605504+00', 'granted', '2026-12-29 19:12:05.608875+00', '\x7b0a2020226964223a20226576745f4c3443534d3744414d593336584655455857494f48554d425233222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d545041354a32524433484e474e585a464f594c48414642484c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5458555945494b415947434846484e4f584f49524654344c424a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JE2B6V6E4K5MG45U4CGSFMAF2N', 'checkout.session.completed', 'cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK', 'credited@example.com', 'webhook', '2026-12-29 19:12:05.867244+00', 'granted', '2026-12-29 19:12:05.870907+00', '\x7b0a2020226964223a20226576745f4a45324236563645344b354d4734355534434753464d4146324e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f344d585454344d354b5133454958463733534951534a5933524b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f594e52545a594552373759325a4352414748354a4e494c5a5552222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_PWEUNL5CXZBNYUQ3LF7IM7LDIS', 'checkout.session.completed', 'cs_test_X2U2JZYGVW7OD3PWYXTGBJC5RA', 'uncredited@example.com', 'webhook', '2026-12-29 19:12:06.092615+00', 'granted', '2026-12-29 19:12:06.095762+00', '\x7b0a2020226964223a20226576745f505745554e4c3543585a424e595551334c4637494d374c444953222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f583255324a5a59475657374f4433505759585447424a43355241222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f49504a4952333559534137435657424d424e4b4552445447594f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3SCYBPJM7OJRNC54PVE2WJ7QEA', 'checkout.session.completed', 'cs_test_XX3T5HFFGZAOBRGI73OPKRD75A', 'uncredited@example.com', 'webhook', '2026-12-29 19:12:06.348529+00', 'granted', '2026-12-29 19:12:06.351547+00', '\x7b0a2020226964223a20226576745f3353435942504a4d374f4a524e43353450564532574a37514541222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5858335435484646475a414f4252474937334f504b5244373541222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3655485337454c324f41324132464f434b564d485949534f414b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FI7IBGLHS4WRIWPHHCMLXZCYI6', 'checkout.session.completed', 'cs_test_XFZDXWCUQVA4TZR3VO7CKK6SU7', 'uncredited@example.com', 'webhook', '2026-12-29 19:12:06.602329+00', 'granted', '2026-12-29 19:12:06.606084+00', '\x7b0a2020226964223a20226576745f4649374942474c48533457524957504848434d4c585a43594936222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f58465a445857435551564134545a5233564f37434b4b36535537222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c42594e575555334c4543375054514c493248564b524c35514b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MKGFQAAF4VUZMLNBRN2KVK44QE', 'checkout.session.completed', 'cs_test_YMWSKU7EMHJ2HQVIHQ7VKC4FQK', 'uncredited@example.com', 'webhook', '2026-12-29 19:12:06.864107+00', 'granted', '2026-12-29 19:12:06.867461+00', '\x7b0a2020226964223a20226576745f4d4b4746514141463456555a4d4c4e42524e324b564b34345145222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f594d57534b5537454d484a3248515649485137564b433446514b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b4b43534b4f463254583536554e32454a374c35594547354644222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UDSYHOKFXBLMA65RUTBFHORXOC', 'checkout.session.completed', 'cs_test_L6ODHI6ENMTJAENS7FMS7MNFPE', 'uncredited@example.com', 'webhook', '2026-12-29 19:12:07.12098+00', 'granted', '2026-12-29 19:12:07.124539+00', '\x7b0a2020226964223a20226576745f55445359484f4b4658424c4d4136355255544246484f52584f43222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c364f44484936454e4d544a41454e5337464d53374d4e465045222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f413551465351455133333559554e454b36365032324355474342222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_XPDVULBCFAGSR4IXKIB6R6LZQ6', 'checkout.session.completed', 'cs_test_Q2UPXX6YQQAJUBHOVBLKWOFZZH', 'uncredited@example.com', 'webhook', '2026-12-29 19:12:07.344049+00', 'granted', '2026-12-29 19:12:07.34733+00', '\x7b0a2020226964223a20226576745f58504456554c424346414753523449584b49423652364c5a5136222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f51325550585836595151414a5542484f56424c4b574f465a5a48222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b334b4b54415356575536444b47414a44504f444e4358523249222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MHO4MRVAJLF642NDB4JF7PVG5E', 'checkout.session.completed', 'cs_test_CMACPRPVEQPVMZB5QPBWJZZCZS', 'twice@example.com', 'webhook', '2026-12-29 19:12:07.384852+00', 'duplicate', '2026-12-29 19:12:07.396083+00', '\x7b0a2020226964223a20226576745f4d484f344d5256414a4c463634324e4442344a46375056473545222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f434d414350525056455150564d5a4235515042574a5a5a435a53222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f374d4b35465136325259555a574955354b4134514a4933504443222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4WSJPFOAII4MECLBMPDETYYUNW', 'checkout.session.completed', 'cs_test_BCWRAQD4HAGNEGJG7C2JD3TTXC', 'unmailed@example.com', 'webhook', '2026-12-29 19:12:07.381507+00', 'granted', '2026-12-29 19:12:07.384741+00', '\x7b0a2020226964223a20226576745f3457534a50464f414949344d45434c424d504445545959554e57222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f42435752415144344841474e45474a473743324a443354545843222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f443345455a534a454c4152354d37354941584a43575853494936222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7LUJWXHQMYQ5KZYMEU7WKEN5PK', 'checkout.session.async_payment_failed', 'cs_test_LWOMC3G4JJE7QBFH636WV7AUMK', 'declined@example.com', 'webhook', '2026-12-29 19:12:07.390481+00', 'payment_failed', '2026-12-29 19:12:07.395441+00', '\x7b0a2020226964223a20226576745f374c554a575848514d5951354b5a594d455537574b454e35504b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c574f4d433347344a4a45375142464836333657563741554d4b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f584852575354465457424f3744585332523646584942453552222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZCH4WB3CXP4Z2JWMA5D4BKBLO7', 'checkout.session.completed', 'cs_test_MFJN4GWBTFS47VDYO5D4XVEUOJ', 'crashed@example.com', 'webhook', '2026-12-29 19:12:07.662074+00', NULL, NULL, '\x7b0a2020226964223a20226576745f5a434834574233435850345a324a574d41354434424b424c4f37222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d464a4e3447574254465334375644594f354434585645554f4a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4835344e57554c4233545937514c573554414a3353454f595055222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OJJVE74J6EPJQUWUUJPWEJYVVG', 'checkout.session.completed', 'cs_test_PMDILZD7ZQS4ASNOZJJT32TN64', 'paid@example.com', 'webhook', '2026-12-29 19:12:07.670077+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4f4a4a564537344a3645504a51555755554a5057454a59565647222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f504d44494c5a44375a51533441534e4f5a4a4a543332544e3634222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f554846534b5134505a5a5951484f34485853365a4e5632344353222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_APGWM2PCR67QGNRNKP7WNLFCP7', 'checkout.session.completed', 'cs_test_2ZJSZPO4LWKHJNZK7IVZN3BVXV', 'upgrading@example.com', 'webhook', '2026-12-29 19:12:07.698878+00', NULL, NULL, '\x7b0a2020226964223a20226576745f415047574d32504352363751474e524e4b5037574e4c46435037222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f325a4a535a504f344c574b484a4e5a4b3749565a4e3342565856222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633333372d373335372d373231382d626236352d363062646430666432373633220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5335445052375550415333554f32464f414b4f4356474f595a47222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303132372f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BT2ZCGNJKLOYFSA4PDQZ3XWYRC', 'charge.refunded', 'pi_XUZEBMLYOXH72NKRQPZYYKGKPM', 'refunding@example.com', 'webhook', '2026-12-29 19:12:07.711677+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4254325a43474e4a4b4c4f59465341345044515a335857595243222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f324d484f4e353541415058454d4251555537574c44454542524f222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383537313532312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f58555a45424d4c594f584837324e4b5251505a59594b474b504d220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NULF2XSXIOJWNXC64EF2ZGI3PR', 'customer.subscription.deleted', 'cus_V6QVEY5FZLCZ5A3KFKJH4C6LJU', NULL, 'webhook', '2026-12-29 19:12:07.717205+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4e554c4632585358494f4a574e584336344546325a4749335052222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f454547425458474a5a50344337465a35494a4c5a444547534842222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383537313532352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f56365156455935465a4c435a3541334b464b4a483443364c4a55222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383537313532372c0a202020202020226c61746573745f696e766f696365223a2022696e5f4359435443485a5735375a343533414944454f524d4b47494947222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f5436494355325547505932494c534b4e42543543503246484647222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383537313532352c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313234393932352c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EFYF2P5Z5VORC64NLXV4RH4LKC', 'checkout.session.completed', 'cs_test_3YKDHV6PF7DJUVSZYKLGYG45LF', 'reviewed@example.com', 'webhook', '2026-12-29 19:12:07.72309+00', NULL, NULL, '\x7b0a2020226964223a20226576745f454659463250355a35564f524336344e4c5856345248344c4b43222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f33594b44485636504637444a5556535a594b4c47594734354c46222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c34364e524a4a4f454657484e33435454434e5956565159474d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_6Y5WWEL2NCC7LGQYVVC2O2QSFU', 'checkout.session.async_payment_succeeded', 'cs_test_3YKDHV6PF7DJUVSZYKLGYG45LF', 'reviewed@example.com', 'webhook', '2026-12-29 19:12:07.726002+00', NULL, NULL, '\x7b0a2020226964223a20226576745f3659355757454c324e4343374c475159565643324f3251534655222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f33594b44485636504637444a5556535a594b4c47594734354c46222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c34364e524a4a4f454657484e33435454434e5956565159474d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZZQSDAITLVCNAFX7KOMBONVBMO', 'checkout.session.completed', 'cs_test_B3XG2NPJAPXC5DMWMLH46UDEZU', 'office@example.com', 'webhook', '2026-12-29 19:12:07.766172+00', NULL, NULL, '\x7b0a2020226964223a20226576745f5a5a5153444149544c56434e414658374b4f4d424f4e56424d4f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383537313532372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f42335847324e504a4150584335444d574d4c4834365544455a55222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383537313532372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383635373932372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f34534949514e48585a4f46584d335358585a4c414b504132464b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld, unit) VALUES
	('01a2c337-6d8b-7834-b68a-5d284bb381ae', '', '01a2c337-6d8b-77d2-a1ad-f510e72e4749', false, 1),
	('01a2c337-6e7b-76a8-a063-68e375db842d', '', '01a2c337-6e7b-7650-ae53-1e5eaa9738aa', false, 1),
	('01a2c337-6f7f-74ff-82c1-554ae116238e', '', '01a2c337-6f7f-74d6-a16e-9ad99a8e5dab', false, 1),
	('01a2c337-7064-70ad-b405-ada3447b9624', '', '01a2c337-7064-708b-8b3c-39021ff13823', false, 1),
	('01a2c337-726d-7192-91ba-a6f08ccdda44', '', '01a2c337-726d-716a-b7da-2ff401265730', false, 1),
	('01a2c337-7357-7218-bb65-60bdd0fd2763', '', '01a2c337-7357-71dc-9926-61f4d9764505', false, 1),
	('01a2c337-7460-7519-80e7-87f13054672e', '', '01a2c337-7460-74f5-9cf9-18c6603c2cc2', false, 1),
	('01a2c337-7566-78b1-9c61-355d7381a14c', '', '01a2c337-7566-788c-bbf8-2c5f40bd3bed', false, 1),
	('01a2c337-6d8b-7834-b68a-5d284bb381ae', 'auto_reply', '01a2c337-764f-7491-9c97-7bd537f6a422', false, 1),
	('01a2c337-7b4b-7ac5-b1fa-74c32cde1a4c', '', NULL, false, 1),
	('01a2c337-7b4b-7ac5-b1fa-74c32cde1a4c', 'auto_reply', NULL, false, 1),
	('01a2c337-7e29-774f-835b-0da4054c52e8', '', '01a2c337-7e29-7719-94d1-d6593f0fddbe', false, 1),
	('01a2c337-7e29-7768-a10b-35d4dbe14aa9', '', '01a2c337-7e29-7719-94d1-d6593f0fddbe', false, 2),
	('01a2c337-802b-79ea-8fd6-b9b96ec2c064', '', '01a2c337-802b-79bb-8fb4-b653a0025ba3', false, 1),
	('01a2c337-85e9-7581-81de-5a461bdeb6ba', '', '01a2c337-85e9-755c-a2d8-f0f45d4c91f1', false, 1),
	('01a2c337-8cd9-7823-820c-7d9c33f37490', '', '01a2c337-8cd9-77fe-be20-6401f452ae05', false, 1),
	('01a2c337-8e5a-7619-83fb-9cb3e7db51ab', '', NULL, false, 1);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 19:11:59.141711+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Product": "default", "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since, product, additional, trial, set_kind, set_ends_at, end_kind, ends_at, expired, reminded) VALUES
	('01a2c337-6d8b-7834-b68a-5d284bb381ae', 'upgraded@example.com', '4GN97XKM85UY', NULL, 1, NULL, NULL, '2026-12-29 19:11:59.368399+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-726d-7192-91ba-a6f08ccdda44', 'twice@example.com', 'H5AWA552WUS3', NULL, 1, NULL, NULL, '2026-12-29 19:12:00.620663+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-7357-7218-bb65-60bdd0fd2763', 'upgrading@example.com', '98HJK8JB9WVP', NULL, 1, NULL, NULL, '2026-12-29 19:12:00.854604+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-7460-7519-80e7-87f13054672e', 'refunding@example.com', 'WUJG63D5HRYD', NULL, 1, NULL, NULL, '2026-12-29 19:12:01.119902+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-7566-78b1-9c61-355d7381a14c', 'forgetful@example.com', 'K3FX2TGUNPXT', NULL, 1, NULL, NULL, '2026-12-29 19:12:01.382145+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-6e7b-76a8-a063-68e375db842d', 'refunded@example.com', 'WM7ARF9WXFTU', NULL, 1, NULL, NULL, '2026-12-29 19:11:59.610835+00', NULL, NULL, '2026-12-29 19:12:01.87663+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-6f7f-74ff-82c1-554ae116238e', 'disputed@example.com', 'AVGAN6G8K8EX', NULL, 1, NULL, NULL, '2026-12-29 19:11:59.870716+00', NULL, NULL, '2026-12-29 19:12:02.356698+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-7064-70ad-b405-ada3447b9624', 'revoked@example.com', 'WTHBY2SFUX42', NULL, 1, NULL, '2026-12-29 19:12:02.859913+00', '2026-12-29 19:12:00.099605+00', NULL, NULL, '2026-12-29 19:12:02.859913+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-7b4b-7ac5-b1fa-74c32cde1a4c', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 19:12:02.887468+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-7e29-774f-835b-0da4054c52e8', 'team@example.com', 'XDT33BTT9JS3', NULL, 1, NULL, NULL, '2026-12-29 19:12:03.625025+00', NULL, NULL, NULL, 'studio', true, false, NULL, NULL, 'valid_for', '2076-12-29 19:12:03+00', false, false),
	('01a2c337-7e29-7768-a10b-35d4dbe14aa9', 'team@example.com', '2P4DC5V5KFT2', NULL, 1, NULL, NULL, '2026-12-29 19:12:03.625025+00', NULL, NULL, NULL, 'studio', true, false, NULL, NULL, 'valid_for', '2126-12-29 19:12:03+00', false, false),
	('01a2c337-8016-72e4-b87a-e6287f719647', 'trying@example.com', '3EYQUWD24AYX', NULL, 1, NULL, NULL, '2026-12-29 19:12:04.117295+00', NULL, '0db71e46-0866-4691-b002-85dd6eaaee76', NULL, 'studio', false, true, 'valid_for', '2066-12-29 19:12:04+00', 'valid_for', '2066-12-29 19:12:04+00', false, false),
	('01a2c337-802b-79ea-8fd6-b9b96ec2c064', 'lapsed@example.com', 'F968ZVWBMQCM', NULL, 1, NULL, NULL, '2026-12-29 19:12:04.139046+00', NULL, NULL, NULL, 'studio', false, false, 'valid_for', '2020-01-01 00:00:00+00', 'valid_for', '2020-01-01 00:00:00+00', true, false),
	('01a2c337-85e9-7581-81de-5a461bdeb6ba', 'bounced@example.com', '762ANMFAVVDM', NULL, 1, NULL, NULL, '2026-12-29 19:12:05.608875+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-8cd9-7823-820c-7d9c33f37490', 'unmailed@example.com', 'KPEU84GFUF58', NULL, 1, NULL, NULL, '2026-12-29 19:12:07.384741+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false),
	('01a2c337-8e5a-7619-83fb-9cb3e7db51ab', 'gifted@example.com', 'ETRG69B8AJ9C', NULL, 1, NULL, NULL, '2026-12-29 19:12:07.768625+00', NULL, 'cf45439c-5b9e-4122-ba21-a1cd4447c238', NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 19:11:59.088764'),
	(2, 1, true, '2026-12-29 19:11:59.141711'),
	(3, 2, true, '2026-12-29 19:11:59.158453'),
	(4, 3, true, '2026-12-29 19:11:59.219138'),
	(5, 4, true, '2026-12-29 19:11:59.22207'),
	(6, 5, true, '2026-12-29 19:11:59.240577'),
	(7, 6, true, '2026-12-29 19:11:59.273248');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata, product, units, sold_at, term_kind, term_length, term_replaced, had_refund) VALUES
	('01a2c337-6d8b-77d2-a1ad-f510e72e4749', 'cs_test_224YLIXEXQBQEY4VME7AMLPTIR', 'pi_XW5OEMZK5YDDTW5EE6GGZMZO35', 'license', '', 'upgraded@example.com', '01a2c337-6d8b-7834-b68a-5d284bb381ae', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:11:59.368399+00', '2026-12-29 19:11:59.368399+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:11:59+00', NULL, NULL, false, false),
	('01a2c337-7064-708b-8b3c-39021ff13823', 'cs_test_HKA22C3RDLLF637USVT37NHWD7', 'pi_DH7DFNEX2Y3IM6P7C2IM5Y2C7Z', 'license', '', 'revoked@example.com', '01a2c337-7064-70ad-b405-ada3447b9624', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:00.099605+00', '2026-12-29 19:12:00.099605+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:00+00', NULL, NULL, false, false),
	('01a2c337-726d-716a-b7da-2ff401265730', 'cs_test_R3KRYI5DAO5DTPWS4RRKSTYSNU', 'pi_3PZGCORYNJEEHWEVRCR3OD6A6B', 'license', '', 'twice@example.com', '01a2c337-726d-7192-91ba-a6f08ccdda44', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:00.620663+00', '2026-12-29 19:12:00.620663+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:00+00', NULL, NULL, false, false),
	('01a2c337-7357-71dc-9926-61f4d9764505', 'cs_test_O6DRMTMEPEZ4H4ZRUXHMJQ37UT', 'pi_N7NJUGVHL4N467NW5FE4MKBCJA', 'license', '', 'upgrading@example.com', '01a2c337-7357-7218-bb65-60bdd0fd2763', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:00.854604+00', '2026-12-29 19:12:00.854604+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:00+00', NULL, NULL, false, false),
	('01a2c337-7460-74f5-9cf9-18c6603c2cc2', 'cs_test_JZ347IVJMYMWBMZXX3GRKONLZB', 'pi_XUZEBMLYOXH72NKRQPZYYKGKPM', 'license', '', 'refunding@example.com', '01a2c337-7460-7519-80e7-87f13054672e', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:01.119902+00', '2026-12-29 19:12:01.119902+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:01+00', NULL, NULL, false, false),
	('01a2c337-7566-788c-bbf8-2c5f40bd3bed', 'cs_test_TMC6JE5HRBFMX3D5LGMF7ZEKLO', 'pi_ZDXJWQAUAFZ5RF2BEH5X24YC5M', 'license', '', 'forgetful@example.com', '01a2c337-7566-78b1-9c61-355d7381a14c', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:01.382145+00', '2026-12-29 19:12:01.382145+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:01+00', NULL, NULL, false, false),
	('01a2c337-764f-7491-9c97-7bd537f6a422', 'cs_test_WDHFK2FFGNPQWXFZ6MV6DDUZSJ', 'pi_CNUS7AFN33MOMMYMP5IZNKB3FC', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c337-6d8b-7834-b68a-5d284bb381ae', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:01.614819+00', '2026-12-29 19:12:01.614819+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:01+00', NULL, NULL, false, false),
	('01a2c337-6e7b-7650-ae53-1e5eaa9738aa', 'cs_test_3APBPEJCSQULVNJWX2WZQXOJY6', 'pi_VB4AXF27PMOUORYLKI3NVP5UJM', 'license', '', 'refunded@example.com', '01a2c337-6e7b-76a8-a063-68e375db842d', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:11:59.610835+00', '2026-12-29 19:12:01.87663+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:11:59+00', NULL, NULL, false, true),
	('01a2c337-6f7f-74d6-a16e-9ad99a8e5dab', 'cs_test_E2RIBNQV3YUJ226VS7XILM3S5T', 'pi_W44AQSQO2AQWI5A6EMRZEECTNB', 'license', '', 'disputed@example.com', '01a2c337-6f7f-74ff-82c1-554ae116238e', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:11:59.870716+00', '2026-12-29 19:12:02.356698+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:11:59+00', NULL, NULL, false, false),
	('01a2c337-7168-74a1-a6e5-da583aa85f0f', 'cs_test_L2FA56EGEC44KUFSBM75M4MV35', 'pi_7MN5OALBYDLLMJKZU3642T2YOQ', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 19:12:00.359861+00', '2026-12-29 19:12:00.359861+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:00+00', NULL, NULL, false, false),
	('01a2c337-7b55-7b57-a412-74edf42ac3cb', 'cs_test_K34TEYW4BB5RABW7B2NCRSZDLR', 'pi_24LQCYY7IVMJQBWLSIGHCGUWFI', 'license', '', 'imported@example.com', '01a2c337-7b4b-7ac5-b1fa-74c32cde1a4c', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 19:12:02.901456+00', '2026-12-29 19:12:02.901456+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:02+00', NULL, NULL, false, false),
	('01a2c337-7c15-79da-a07d-db3511bccf0b', 'cs_test_PC64GC56XTCPIV7SBNLEDHHSWJ', 'pi_TBJ7NDYAWDK2OUBTLCLUZKV46O', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:03.093171+00', '2026-12-29 19:12:03.093171+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', NULL, '2026-12-29 19:12:03+00', NULL, NULL, false, false),
	('01a2c337-7d1f-75e1-9cb9-ba1018120df9', 'cs_test_B4PPEZFWUWCXCGJF6IQHFWYBSV', 'pi_6TAAGJ45FCDD72XGQ2GJ64MMLV', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:03.358745+00', '2026-12-29 19:12:03.358745+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:03+00', NULL, NULL, false, false),
	('01a2c337-7e29-7719-94d1-d6593f0fddbe', 'cs_test_24UFQ36AIBO3QR6M2U5EUVBWRF', 'pi_OD53KIQOMC3QZSJHB6O2I4ZUGR', 'product', '', 'team@example.com', NULL, 1800, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:03.625025+00', '2026-12-29 19:12:03.625025+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', 2, '2026-12-29 19:12:03+00', 'valid_for', '50y', false, false),
	('01a2c337-7f14-7223-a861-24e638667886', 'cs_test_I2JDIR4W2GTK7QPGPZJ2U3GBWC', 'pi_OQ3PT464FD7OSJ6ZG3EUT3OMLW', 'renewal', '', 'team@example.com', '01a2c337-7e29-7768-a10b-35d4dbe14aa9', 900, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:03.857145+00', '2026-12-29 19:12:03.857145+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', NULL, '2026-12-29 19:12:03+00', 'valid_for', '50y', false, false),
	('01a2c337-802b-79bb-8fb4-b653a0025ba3', 'cs_test_RAA6O3Y7QK4SYAX2ZE446GF6FH', 'pi_NNVNLMPMOYJ4764E2NSY7FDNUP', 'product', '', 'lapsed@example.com', '01a2c337-802b-79ea-8fd6-b9b96ec2c064', 900, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:04.139046+00', '2026-12-29 19:12:04.139046+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', NULL, '2026-12-29 19:12:04+00', 'valid_for', '50y', true, false),
	('01a2c337-85e9-755c-a2d8-f0f45d4c91f1', 'cs_test_MTPA5J2RD3HNGNXZFOYLHAFBHL', 'pi_TXUYEIKAYGCHFHNOXOIRFT4LBJ', 'license', '', 'bounced@example.com', '01a2c337-85e9-7581-81de-5a461bdeb6ba', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:05.608875+00', '2026-12-29 19:12:05.608875+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:05+00', NULL, NULL, false, false),
	('01a2c337-86ef-77a2-8bc4-51308977218a', 'cs_test_4MXTT4M5KQ3EIXF73SIQSJY3RK', 'pi_YNRTZYER77Y2ZCRAGH5JNILZUR', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:05.870907+00', '2026-12-29 19:12:05.870907+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}', '', NULL, '2026-12-29 19:12:05+00', NULL, NULL, false, false),
	('01a2c337-87d0-7374-97f5-6b48b14f1961', 'cs_test_X2U2JZYGVW7OD3PWYXTGBJC5RA', 'pi_IPJIR35YSA7CVWBMBNKERDTGYO', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:06.095762+00', '2026-12-29 19:12:06.095762+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 19:12:06+00', NULL, NULL, false, false),
	('01a2c337-88d0-7146-9df2-627ea8d8395b', 'cs_test_XX3T5HFFGZAOBRGI73OPKRD75A', 'pi_6UHS7EL2OA2A2FOCKVMHYISOAK', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:06.351547+00', '2026-12-29 19:12:06.351547+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 19:12:06+00', NULL, NULL, false, false),
	('01a2c337-89ce-79de-b2e1-a7f0b9a76d7c', 'cs_test_XFZDXWCUQVA4TZR3VO7CKK6SU7', 'pi_LBYNWUU3LEC7PTQLI2HVKRL5QK', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:06.606084+00', '2026-12-29 19:12:06.606084+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 19:12:06+00', NULL, NULL, false, false),
	('01a2c337-8ad4-7188-a64d-6e471ab227a9', 'cs_test_YMWSKU7EMHJ2HQVIHQ7VKC4FQK', 'pi_KKCSKOF2TX56UN2EJ7L5YEG5FD', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:06.867461+00', '2026-12-29 19:12:06.867461+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 19:12:06+00', NULL, NULL, false, false),
	('01a2c337-8bd5-71e7-958c-63287cc448dd', 'cs_test_L6ODHI6ENMTJAENS7FMS7MNFPE', 'pi_A5QFSQEQ335YUNEK66P22CUGCB', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:07.124539+00', '2026-12-29 19:12:07.124539+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 19:12:07+00', NULL, NULL, false, false),
	('01a2c337-8cb3-7dc3-9fde-7be6fb943516', 'cs_test_Q2UPXX6YQQAJUBHOVBLKWOFZZH', 'pi_K3KKTASVWU6DKGAJDPODNCXR2I', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:07.34733+00', '2026-12-29 19:12:07.34733+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 19:12:07+00', NULL, NULL, false, false),
	('01a2c337-8cd9-77fe-be20-6401f452ae05', 'cs_test_BCWRAQD4HAGNEGJG7C2JD3TTXC', 'pi_D3EEZSJELAR5M75IAXJCWXSII6', 'license', '', 'unmailed@example.com', '01a2c337-8cd9-7823-820c-7d9c33f37490', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 19:12:07.384741+00', '2026-12-29 19:12:07.384741+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:07+00', NULL, NULL, false, false),
	('01a2c337-8ce3-7ecd-b427-37b3e908267e', 'cs_test_LWOMC3G4JJE7QBFH636WV7AUMK', 'pi_OXHRWSTFTWBO7DXS2R6FXIBE5R', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 19:12:07.395441+00', '2026-12-29 19:12:07.395441+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:07+00', NULL, NULL, false, false),
	('01a2c337-8ce4-7417-8b8b-bdbac279905d', 'cs_test_CMACPRPVEQPVMZB5QPBWJZZCZS', 'pi_7MK5FQ62RYUZWIU5KA4QJI3PDC', 'license', '', 'twice@example.com', '01a2c337-726d-7192-91ba-a6f08ccdda44', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', '361b1c61-c88a-4b0a-969d-09a8db93ce35', false, false, '2026-12-29 19:12:07.396083+00', '2026-12-29 19:12:07.396083+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 19:12:07+00', NULL, NULL, false, false);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 19:12:59.313767+00'),
	('all_license_checkouts:all', 1, '2026-12-29 19:12:59.344736+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 19:12:59.596777+00'),
	('all_license_checkouts:all', 2, '2026-12-29 19:12:59.599791+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 19:12:59.860155+00'),
	('all_license_checkouts:all', 3, '2026-12-29 19:12:59.861989+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 19:13:00.089574+00'),
	('all_license_checkouts:all', 4, '2026-12-29 19:13:00.091029+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 19:13:00.349764+00'),
	('all_license_checkouts:all', 5, '2026-12-29 19:13:00.351681+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 19:13:00.610077+00'),
	('all_license_checkouts:all', 6, '2026-12-29 19:13:00.611593+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 19:13:00.844294+00'),
	('all_license_checkouts:all', 7, '2026-12-29 19:13:00.846066+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 19:13:01.105068+00'),
	('all_license_checkouts:all', 8, '2026-12-29 19:13:01.111061+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 19:13:01.369175+00'),
	('all_license_checkouts:all', 9, '2026-12-29 19:13:01.37086+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 19:13:01.601821+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 19:13:01.605973+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 19:13:03.608742+00'),
	('all_license_checkouts:all', 10, '2026-12-29 19:13:03.610532+00'),
	('license_checkout:198.18.0.12', 1, '2026-12-29 19:13:03.615589+00'),
	('all_license_checkouts:all', 11, '2026-12-29 19:13:03.616619+00'),
	('upgrade_checkout:198.18.0.13', 1, '2026-12-29 19:13:03.844288+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 19:13:03.846942+00'),
	('recover:198.18.0.14', 1, '2026-12-29 19:13:04.106323+00'),
	('all_trials:all', 1, '2026-12-29 19:13:04.106955+00'),
	('recover_mail:307dea6844901a798b9860b9233ce51dfc9aedf57f10665c99f443220269f359', 1, '2026-12-29 20:12:04.116144+00'),
	('license_checkout:198.18.0.15', 1, '2026-12-29 19:13:04.126258+00'),
	('all_license_checkouts:all', 12, '2026-12-29 19:13:04.128971+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 19:13:05.113724+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 19:13:05.116519+00'),
	('order_checkout:198.18.0.18', 1, '2026-12-29 19:13:05.859736+00'),
	('all_order_checkouts:all', 1, '2026-12-29 19:13:05.860882+00'),
	('stripe_calls', 32, '2026-12-29 19:12:08.451672+00'),
	('stripe_calls:background', 13, '2026-12-29 19:12:08.451672+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 19:12:08.451672+00'),
	('stripe_calls:not_known', 26, '2026-12-29 19:12:08.451672+00'),
	('stripe_calls', 33, '2026-12-29 19:12:08.454186+00'),
	('stripe_calls:background', 14, '2026-12-29 19:12:08.454186+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 19:12:08.454186+00'),
	('stripe_calls:not_known', 27, '2026-12-29 19:12:08.454186+00'),
	('stripe_calls', 34, '2026-12-29 19:12:08.460061+00'),
	('stripe_calls:background', 15, '2026-12-29 19:12:08.460061+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 19:12:08.460061+00'),
	('stripe_calls:not_known', 28, '2026-12-29 19:12:08.460061+00'),
	('stripe_calls', 35, '2026-12-29 19:12:08.464985+00'),
	('stripe_calls:background', 16, '2026-12-29 19:12:08.464985+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 19:12:08.464985+00'),
	('stripe_calls:not_known', 29, '2026-12-29 19:12:08.464985+00'),
	('stripe_calls', 36, '2026-12-29 19:12:08.470694+00'),
	('stripe_calls:background', 17, '2026-12-29 19:12:08.470694+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 19:12:08.470694+00'),
	('stripe_calls:not_known', 30, '2026-12-29 19:12:08.470694+00'),
	('tenant_checkout:steady', 1, '2026-12-29 19:13:04.617753+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 19:13:04.620379+00'),
	('upgrade_checkout:198.18.0.19', 1, '2026-12-29 19:13:07.67807+00'),
	('all_upgrade_checkouts:all', 3, '2026-12-29 19:13:07.68882+00'),
	('stripe_calls', 37, '2026-12-29 19:12:08.740373+00'),
	('stripe_calls:known', 1, '2026-12-29 19:12:08.740373+00'),
	('stripe_calls:not_anonymous', 24, '2026-12-29 19:12:08.740373+00'),
	('stripe_calls:not_background', 1, '2026-12-29 19:12:08.740373+00'),
	('recover:198.18.0.20', 1, '2026-12-29 19:13:07.748545+00'),
	('recover_mail:a96e3689637c79fb389b70f6a2ff545458d0796e44c61722e8a569b58fcecf85', 1, '2026-12-29 20:12:07.759992+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 19:11:59.158453+00', '2026-12-29 19:11:59.158453+00', '2026-12-29 19:11:59.158453+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_74U3M52JRJ73FSJIW4KQKH6ZFB', '01a2c337-6e7b-7650-ae53-1e5eaa9738aa', 'refund', 2000, 'succeeded', '2026-12-29 19:12:01+00', '2026-12-29 19:12:01.87663+00', 3),
	('du_HUSY2XNXDUPRONQZCBGH6QJHIQ', '01a2c337-6f7f-74d6-a16e-9ad99a8e5dab', 'dispute', 2000, 'needs_response', '2026-12-29 19:12:02+00', '2026-12-29 19:12:02.356698+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 93, '2026-12-29 19:11:59.362969+00', '2026-12-29 19:11:59.35637+00', '2026-12-29 19:11:59.380059+00', '2026-12-29 19:11:59.35637+00', 1, '{"event": "evt_ZLLRSLHBNNCBZLT3E3IQTSBU4P"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 19:12:01.621554+00', '2026-12-29 19:12:01.614819+00', '2026-12-29 19:12:01.623861+00', '2026-12-29 19:12:01.614819+00', 2, '{"message": "msg_01a2c33776527d25a1be17cf3fce4e68", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 19:12:01.621552+00', '2026-12-29 19:12:01.614819+00', '2026-12-29 19:12:01.624151+00', '2026-12-29 19:12:01.614819+00', 2, '{"letter": "upgrade", "license": "01a2c337-6d8b-7834-b68a-5d284bb381ae", "occasion": "01a2c337-764f-7491-9c97-7bd537f6a422"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 19:12:01.885229+00', '2026-12-29 19:12:01.87663+00', '2026-12-29 19:12:01.887319+00', '2026-12-29 19:12:01.87663+00', 2, '{"message": "msg_01a2c337775773928ca309d3f0be7d22", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 19:12:02.126113+00', '2026-12-29 19:12:02.123719+00', '2026-12-29 19:12:02.134864+00', '2026-12-29 19:12:02.123719+00', 1, '{"event": "evt_VE7CSKVNY7EG3FHZQDHB3EA2LL"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 19:12:02.351213+00', '2026-12-29 19:12:02.34946+00', '2026-12-29 19:12:02.359482+00', '2026-12-29 19:12:02.34946+00', 1, '{"event": "evt_BQN2ERFOM4XKXVKSOQYSCPRCV7"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 19:12:02.899263+00', '2026-12-29 19:12:02.897613+00', '2026-12-29 19:12:02.90437+00', '2026-12-29 19:12:02.897613+00', 1, '{"event": "evt_EB6YK7QSGPL2P3DSRAZ3HMYIWU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 19:12:03.091891+00', '2026-12-29 19:12:03.090169+00', '2026-12-29 19:12:03.094848+00', '2026-12-29 19:12:03.090169+00', 1, '{"event": "evt_PZ3VAWACEL66XSZ22VIZDW3NJA"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:03.092545116Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 19:12:03.357311+00', '2026-12-29 19:12:03.350049+00', '2026-12-29 19:12:03.360571+00', '2026-12-29 19:12:03.350049+00', 1, '{"event": "evt_GLYARVAT3XR7I2PTVN2YCPSKKP"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 19:12:03.62388+00', '2026-12-29 19:12:03.622016+00', '2026-12-29 19:12:03.629511+00', '2026-12-29 19:12:03.622016+00', 1, '{"event": "evt_INUBMOOV7KAJDPGKTPWE55TS7U"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 19:12:03.854296+00', '2026-12-29 19:12:03.852716+00', '2026-12-29 19:12:03.872192+00', '2026-12-29 19:12:03.852716+00', 1, '{"event": "evt_BXCDZ5OLIZ2F2NDRVFNDS7EROE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 19:12:04.136984+00', '2026-12-29 19:12:04.135028+00', '2026-12-29 19:12:04.142866+00', '2026-12-29 19:12:04.135028+00', 1, '{"event": "evt_OIO3H33BOTOD4N5A7Q3JRPYN32"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 19:12:04.64413+00', '2026-12-29 19:12:04.632065+00', '2026-12-29 19:12:04.654418+00', '2026-12-29 19:12:04.632065+00', 1, '{"event": "evt_7J2TB5BQJAB3UNG24JATUOJACN"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 19:12:04.856938+00', '2026-12-29 19:12:04.855167+00', '2026-12-29 19:12:04.868417+00', '2026-12-29 19:12:04.855167+00', 1, '{"event": "evt_AX7R5RFUEK2P5HS7STZDQG6JD6"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(58, 'completed', 1, 93, '2026-12-29 19:12:05.128482+00', '2026-12-29 19:12:05.126692+00', '2026-12-29 19:12:05.136452+00', '2026-12-29 19:12:05.126692+00', 1, '{"event": "evt_YCHVTXHV7IR6NBA44DHGBQZCWY"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(77, 'pending', 0, 93, NULL, '2026-12-29 19:12:07.34733+00', NULL, '2026-12-29 19:12:07.34733+00', 1, '{"message": "msg_01a2c3378cb37eda80f43cab3adc31c0", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(81, 'pending', 0, 93, NULL, '2026-12-29 19:12:07.384741+00', NULL, '2026-12-29 19:12:07.384741+00', 2, '{"message": "msg_01a2c3378cd97a76b4e09590628a4eba", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(86, 'available', 0, 93, NULL, '2026-12-29 19:12:07.670077+00', NULL, '2026-12-29 19:12:07.670077+00', 1, '{"event": "evt_OJJVE74J6EPJQUWUUJPWEJYVVG"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(85, 'running', 1, 93, '2026-12-29 19:11:07.673847+00', '2026-12-29 19:12:07.662074+00', NULL, '2026-12-29 19:12:07.662074+00', 1, '{"event": "evt_ZCH4WB3CXP4Z2JWMA5D4BKBLO7"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(87, 'available', 0, 93, NULL, '2026-12-29 19:12:07.698878+00', NULL, '2026-12-29 19:12:07.698878+00', 1, '{"event": "evt_APGWM2PCR67QGNRNKP7WNLFCP7"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(88, 'available', 0, 93, NULL, '2026-12-29 19:12:07.707719+00', NULL, '2026-12-29 19:12:07.707719+00', 1, '{"event": "evt_B2LZEDJ4DVJR4QJF7345UP6HNH"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(89, 'available', 0, 93, NULL, '2026-12-29 19:12:07.711677+00', NULL, '2026-12-29 19:12:07.711677+00', 1, '{"event": "evt_BT2ZCGNJKLOYFSA4PDQZ3XWYRC"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 19:12:03.630056+00', '2026-12-29 19:12:03.625025+00', '2026-12-29 19:12:03.643659+00', '2026-12-29 19:12:03.625025+00', 2, '{"message": "msg_01a2c3377e2b728a80f0257ae162fd33", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(90, 'available', 0, 93, NULL, '2026-12-29 19:12:07.717205+00', NULL, '2026-12-29 19:12:07.717205+00', 1, '{"event": "evt_NULF2XSXIOJWNXC64EF2ZGI3PR"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(91, 'available', 0, 93, NULL, '2026-12-29 19:12:07.72309+00', NULL, '2026-12-29 19:12:07.72309+00', 1, '{"event": "evt_EFYF2P5Z5VORC64NLXV4RH4LKC"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(92, 'available', 0, 93, NULL, '2026-12-29 19:12:07.726002+00', NULL, '2026-12-29 19:12:07.726002+00', 1, '{"event": "evt_6Y5WWEL2NCC7LGQYVVC2O2QSFU"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(93, 'available', 0, 93, NULL, '2026-12-29 19:12:07.72899+00', NULL, '2026-12-29 19:12:07.72899+00', 2, '{"letter": "token_again", "license": "01a2c337-7566-78b1-9c61-355d7381a14c", "occasion": "385fd932-16c7-435d-8913-a43b3232124a"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(94, 'available', 0, 93, NULL, '2026-12-29 19:12:07.761665+00', NULL, '2026-12-29 19:12:07.761665+00', 2, '{"letter": "token_all", "license": "01a2c337-7e29-774f-835b-0da4054c52e8", "occasion": "fc14297e-659a-440d-86f4-43e2eb1eb853"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(95, 'available', 0, 93, NULL, '2026-12-29 19:12:07.766172+00', NULL, '2026-12-29 19:12:07.766172+00', 1, '{"event": "evt_ZZQSDAITLVCNAFX7KOMBONVBMO"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(96, 'available', 0, 93, NULL, '2026-12-29 19:12:07.768625+00', NULL, '2026-12-29 19:12:07.768625+00', 2, '{"letter": "token_issued", "license": "01a2c337-8e5a-7619-83fb-9cb3e7db51ab", "occasion": "cf45439c-5b9e-4122-ba21-a1cd4447c238"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(97, 'pending', 0, 93, NULL, '2026-12-29 19:12:07.768625+00', NULL, '2026-12-29 19:12:07.768625+00', 2, '{"message": "msg_01a2c3378e5b7a438927fd2ba9c78b28", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(98, 'available', 0, 93, NULL, '2026-12-29 19:12:07.784259+00', NULL, '2026-12-29 19:12:07.784259+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(99, 'available', 0, 93, NULL, '2026-12-29 19:12:07.789919+00', NULL, '2026-12-29 19:12:07.789919+00', 1, '{"alert": "missed_sales", "occasion": "c1bf1928-706b-4a9e-97c4-2ac0683b4a2f"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 19:11:59.380958+00', '2026-12-29 19:11:59.368399+00', '2026-12-29 19:11:59.389652+00', '2026-12-29 19:11:59.368399+00', 2, '{"letter": "token", "license": "01a2c337-6d8b-7834-b68a-5d284bb381ae", "occasion": "01a2c337-6d8b-77d2-a1ad-f510e72e4749"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 19:11:59.381464+00', '2026-12-29 19:11:59.368399+00', '2026-12-29 19:11:59.390427+00', '2026-12-29 19:11:59.368399+00', 2, '{"message": "msg_01a2c3376d8b7b37847f0a6f1c832a82", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 19:11:59.608341+00', '2026-12-29 19:11:59.605971+00', '2026-12-29 19:11:59.613603+00', '2026-12-29 19:11:59.605971+00', 1, '{"event": "evt_UCZ4RVUSRHTZKNVDLFGVQAON53"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 19:11:59.614379+00', '2026-12-29 19:11:59.610835+00', '2026-12-29 19:11:59.616437+00', '2026-12-29 19:11:59.610835+00', 2, '{"message": "msg_01a2c3376e7b7857b23063ddc007655c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 19:11:59.614387+00', '2026-12-29 19:11:59.610835+00', '2026-12-29 19:11:59.61839+00', '2026-12-29 19:11:59.610835+00', 2, '{"letter": "token", "license": "01a2c337-6e7b-76a8-a063-68e375db842d", "occasion": "01a2c337-6e7b-7650-ae53-1e5eaa9738aa"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 19:11:59.869552+00', '2026-12-29 19:11:59.867616+00', '2026-12-29 19:11:59.873216+00', '2026-12-29 19:11:59.867616+00', 1, '{"event": "evt_ABBF2BJVB3JT4PHGDRIB4CCVGJ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 19:11:59.873866+00', '2026-12-29 19:11:59.870716+00', '2026-12-29 19:11:59.875986+00', '2026-12-29 19:11:59.870716+00', 2, '{"letter": "token", "license": "01a2c337-6f7f-74ff-82c1-554ae116238e", "occasion": "01a2c337-6f7f-74d6-a16e-9ad99a8e5dab"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 19:11:59.874513+00', '2026-12-29 19:11:59.870716+00', '2026-12-29 19:11:59.87747+00', '2026-12-29 19:11:59.870716+00', 2, '{"message": "msg_01a2c3376f7f767582ee65dec066694b", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 19:12:00.098205+00', '2026-12-29 19:12:00.096202+00', '2026-12-29 19:12:00.101552+00', '2026-12-29 19:12:00.096202+00', 1, '{"event": "evt_5M26Y6PN4YVUHUGH4BGZMCPTYL"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 19:12:00.102063+00', '2026-12-29 19:12:00.099605+00', '2026-12-29 19:12:00.104782+00', '2026-12-29 19:12:00.099605+00', 2, '{"message": "msg_01a2c337706471f4a9edcab501a5671d", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 19:12:00.102014+00', '2026-12-29 19:12:00.099605+00', '2026-12-29 19:12:00.108+00', '2026-12-29 19:12:00.099605+00', 2, '{"letter": "token", "license": "01a2c337-7064-70ad-b405-ada3447b9624", "occasion": "01a2c337-7064-708b-8b3c-39021ff13823"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 19:12:00.3586+00', '2026-12-29 19:12:00.356997+00', '2026-12-29 19:12:00.362111+00', '2026-12-29 19:12:00.356997+00', 1, '{"event": "evt_XGY4I77FISJFALFCOSD5LSQMWM"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 19:12:00.362616+00', '2026-12-29 19:12:00.359861+00', '2026-12-29 19:12:00.364683+00', '2026-12-29 19:12:00.359861+00', 2, '{"message": "msg_01a2c3377168765e976f723763387e06", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 19:12:00.618057+00', '2026-12-29 19:12:00.616136+00', '2026-12-29 19:12:00.623695+00', '2026-12-29 19:12:00.616136+00', 1, '{"event": "evt_D37EWDBMHH3MY6GI2MMAWDHYVS"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 19:12:00.624659+00', '2026-12-29 19:12:00.620663+00', '2026-12-29 19:12:00.629026+00', '2026-12-29 19:12:00.620663+00', 2, '{"letter": "token", "license": "01a2c337-726d-7192-91ba-a6f08ccdda44", "occasion": "01a2c337-726d-716a-b7da-2ff401265730"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 19:12:00.625858+00', '2026-12-29 19:12:00.620663+00', '2026-12-29 19:12:00.629269+00', '2026-12-29 19:12:00.620663+00', 2, '{"message": "msg_01a2c337726d7466881f1cb41c31c19c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 19:12:00.853116+00', '2026-12-29 19:12:00.851547+00', '2026-12-29 19:12:00.857121+00', '2026-12-29 19:12:00.851547+00', 1, '{"event": "evt_SVPB5EJZNJTITYOOZPU4JLAGE7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 19:12:00.857759+00', '2026-12-29 19:12:00.854604+00', '2026-12-29 19:12:00.85976+00', '2026-12-29 19:12:00.854604+00', 2, '{"message": "msg_01a2c3377357739aae7645f5fd0683a8", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 19:12:00.857759+00', '2026-12-29 19:12:00.854604+00', '2026-12-29 19:12:00.860426+00', '2026-12-29 19:12:00.854604+00', 2, '{"letter": "token", "license": "01a2c337-7357-7218-bb65-60bdd0fd2763", "occasion": "01a2c337-7357-71dc-9926-61f4d9764505"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 19:12:01.118339+00', '2026-12-29 19:12:01.116614+00', '2026-12-29 19:12:01.121932+00', '2026-12-29 19:12:01.116614+00', 1, '{"event": "evt_OGW45DZSSEEKWYGFSHBX7BFWRT"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 19:12:01.122501+00', '2026-12-29 19:12:01.119902+00', '2026-12-29 19:12:01.124806+00', '2026-12-29 19:12:01.119902+00', 2, '{"message": "msg_01a2c3377460764fb8a987c3bfd73765", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 19:12:01.122497+00', '2026-12-29 19:12:01.119902+00', '2026-12-29 19:12:01.124772+00', '2026-12-29 19:12:01.119902+00', 2, '{"letter": "token", "license": "01a2c337-7460-7519-80e7-87f13054672e", "occasion": "01a2c337-7460-74f5-9cf9-18c6603c2cc2"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 19:12:01.380666+00', '2026-12-29 19:12:01.37883+00', '2026-12-29 19:12:01.38438+00', '2026-12-29 19:12:01.37883+00', 1, '{"event": "evt_LOE3N26PBHY6SIIXY6YXPOGCCO"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 19:12:01.384843+00', '2026-12-29 19:12:01.382145+00', '2026-12-29 19:12:01.386957+00', '2026-12-29 19:12:01.382145+00', 2, '{"letter": "token", "license": "01a2c337-7566-78b1-9c61-355d7381a14c", "occasion": "01a2c337-7566-788c-bbf8-2c5f40bd3bed"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 19:12:01.384913+00', '2026-12-29 19:12:01.382145+00', '2026-12-29 19:12:01.387867+00', '2026-12-29 19:12:01.382145+00', 2, '{"message": "msg_01a2c33775667a838048ed7dac04c4cd", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 19:12:01.613113+00', '2026-12-29 19:12:01.611529+00', '2026-12-29 19:12:01.620735+00', '2026-12-29 19:12:01.611529+00', 1, '{"event": "evt_X3W6AU5Y3JNRFCU4JXFIJWRK2P"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 19:12:01.867816+00', '2026-12-29 19:12:01.866076+00', '2026-12-29 19:12:01.884416+00', '2026-12-29 19:12:01.866076+00', 1, '{"event": "evt_UZBNH7KOSPELODQSA2JYSSJGKS"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 19:12:00.362625+00', '2026-12-29 19:12:00.359861+00', '2026-12-29 19:12:00.364722+00', '2026-12-29 19:12:00.359861+00', 2, '{"letter": "token", "license": "01a2c337-7168-74c9-9ac7-576f0627ad46", "occasion": "01a2c337-7168-74a1-a6e5-da583aa85f0f"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 19:12:02.359942+00', '2026-12-29 19:12:02.356698+00', '2026-12-29 19:12:02.361598+00', '2026-12-29 19:12:02.356698+00', 2, '{"message": "msg_01a2c3377936737f8364e7473003fc37", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 19:12:02.607267+00', '2026-12-29 19:12:02.605164+00', '2026-12-29 19:12:02.616038+00', '2026-12-29 19:12:02.605164+00', 1, '{"event": "evt_X72WZTZZOC4FZIN36OVPC3LNQU"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 19:12:02.870149+00', '2026-12-29 19:12:02.859913+00', '2026-12-29 19:12:02.872296+00', '2026-12-29 19:12:02.859913+00', 2, '{"message": "msg_01a2c3377b307c239d658759e87af18f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 19:12:02.886578+00', '2026-12-29 19:12:02.869102+00', '2026-12-29 19:12:02.889119+00', '2026-12-29 19:12:02.869102+00', 2, '{"message": "msg_01a2c3377b437b918ae5ce7b9830c5ed", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 19:12:03.630056+00', '2026-12-29 19:12:03.625025+00', '2026-12-29 19:12:03.644105+00', '2026-12-29 19:12:03.625025+00', 2, '{"message": "msg_01a2c3377e2b728397ae5543dad851f9", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 19:12:03.630927+00', '2026-12-29 19:12:03.625025+00', '2026-12-29 19:12:03.643342+00', '2026-12-29 19:12:03.625025+00', 2, '{"purchase": "01a2c337-7e29-7719-94d1-d6593f0fddbe"}', '{replica}', NULL, 'pack_mail', '{}', 'mail', '{}', NULL, NULL),
	(83, 'available', 1, 93, '2026-12-29 19:12:07.398813+00', '2026-12-29 19:12:07.395441+00', NULL, '2026-12-29 19:12:08.383579+00', 2, '{"purchase": "01a2c337-8ce3-7ecd-b427-37b3e908267e"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:07.39924777Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:42819 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL),
	(84, 'available', 1, 93, '2026-12-29 19:12:07.399388+00', '2026-12-29 19:12:07.396083+00', NULL, '2026-12-29 19:12:08.333944+00', 1, '{"purchase": "01a2c337-8ce4-7417-8b8b-bdbac279905d"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:07.399721167Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL),
	(60, 'completed', 1, 93, '2026-12-29 19:12:05.351393+00', '2026-12-29 19:12:05.349527+00', '2026-12-29 19:12:05.357825+00', '2026-12-29 19:12:05.349527+00', 1, '{"event": "evt_OBFNOE5GNYX5XPOGMVWAUXFAYA"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 19:12:05.607509+00', '2026-12-29 19:12:05.605504+00', '2026-12-29 19:12:05.611286+00', '2026-12-29 19:12:05.605504+00', 1, '{"event": "evt_L4CSM7DAMY36XFUEXWIOHUMBR3"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(64, 'completed', 1, 93, '2026-12-29 19:12:05.869068+00', '2026-12-29 19:12:05.867244+00', '2026-12-29 19:12:05.873338+00', '2026-12-29 19:12:05.867244+00', 1, '{"event": "evt_JE2B6V6E4K5MG45U4CGSFMAF2N"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 19:12:06.094323+00', '2026-12-29 19:12:06.092615+00', '2026-12-29 19:12:06.097839+00', '2026-12-29 19:12:06.092615+00', 1, '{"event": "evt_PWEUNL5CXZBNYUQ3LF7IM7LDIS"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(68, 'completed', 1, 93, '2026-12-29 19:12:06.350165+00', '2026-12-29 19:12:06.348529+00', '2026-12-29 19:12:06.353811+00', '2026-12-29 19:12:06.348529+00', 1, '{"event": "evt_3SCYBPJM7OJRNC54PVE2WJ7QEA"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(70, 'completed', 1, 93, '2026-12-29 19:12:06.604495+00', '2026-12-29 19:12:06.602329+00', '2026-12-29 19:12:06.608358+00', '2026-12-29 19:12:06.602329+00', 1, '{"event": "evt_FI7IBGLHS4WRIWPHHCMLXZCYI6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(72, 'completed', 1, 93, '2026-12-29 19:12:06.866225+00', '2026-12-29 19:12:06.864107+00', '2026-12-29 19:12:06.869971+00', '2026-12-29 19:12:06.864107+00', 1, '{"event": "evt_MKGFQAAF4VUZMLNBRN2KVK44QE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(74, 'completed', 1, 93, '2026-12-29 19:12:07.122838+00', '2026-12-29 19:12:07.12098+00', '2026-12-29 19:12:07.126918+00', '2026-12-29 19:12:07.12098+00', 1, '{"event": "evt_UDSYHOKFXBLMA65RUTBFHORXOC"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(76, 'completed', 1, 93, '2026-12-29 19:12:07.345804+00', '2026-12-29 19:12:07.344049+00', '2026-12-29 19:12:07.349469+00', '2026-12-29 19:12:07.344049+00', 1, '{"event": "evt_XPDVULBCFAGSR4IXKIB6R6LZQ6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(78, 'completed', 1, 93, '2026-12-29 19:12:07.383242+00', '2026-12-29 19:12:07.381507+00', '2026-12-29 19:12:07.387514+00', '2026-12-29 19:12:07.381507+00', 1, '{"event": "evt_4WSJPFOAII4MECLBMPDETYYUNW"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(79, 'completed', 1, 93, '2026-12-29 19:12:07.393907+00', '2026-12-29 19:12:07.384852+00', '2026-12-29 19:12:07.398516+00', '2026-12-29 19:12:07.384852+00', 1, '{"event": "evt_MHO4MRVAJLF642NDB4JF7PVG5E"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(82, 'completed', 1, 93, '2026-12-29 19:12:07.393907+00', '2026-12-29 19:12:07.390481+00', '2026-12-29 19:12:07.39821+00', '2026-12-29 19:12:07.390481+00', 1, '{"event": "evt_7LUJWXHQMYQ5KZYMEU7WKEN5PK"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 19:12:03.872862+00', '2026-12-29 19:12:03.857145+00', '2026-12-29 19:12:03.875049+00', '2026-12-29 19:12:03.857145+00', 2, '{"letter": "renewal", "license": "01a2c337-7e29-7768-a10b-35d4dbe14aa9", "occasion": "01a2c337-7f14-7223-a861-24e638667886"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 19:12:03.8731+00', '2026-12-29 19:12:03.857145+00', '2026-12-29 19:12:03.875245+00', '2026-12-29 19:12:03.857145+00', 2, '{"message": "msg_01a2c3377f197bd4a1fda2c8d6f692ad", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'completed', 1, 93, '2026-12-29 19:12:04.126076+00', '2026-12-29 19:12:04.117295+00', '2026-12-29 19:12:04.129038+00', '2026-12-29 19:12:04.117295+00', 2, '{"letter": "token_issued", "license": "01a2c337-8016-72e4-b87a-e6287f719647", "occasion": "0db71e46-0866-4691-b002-85dd6eaaee76"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 19:12:04.126564+00', '2026-12-29 19:12:04.117295+00', '2026-12-29 19:12:04.128313+00', '2026-12-29 19:12:04.117295+00', 2, '{"message": "msg_01a2c3378016750b86268dde52206243", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 19:12:04.143377+00', '2026-12-29 19:12:04.139046+00', '2026-12-29 19:12:04.146646+00', '2026-12-29 19:12:04.139046+00', 2, '{"letter": "token", "license": "01a2c337-802b-79ea-8fd6-b9b96ec2c064", "occasion": "01a2c337-802b-79bb-8fb4-b653a0025ba3"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 19:12:04.143376+00', '2026-12-29 19:12:04.139046+00', '2026-12-29 19:12:04.145277+00', '2026-12-29 19:12:04.139046+00', 2, '{"message": "msg_01a2c337802b7c4b9d0383f8842127d4", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(54, 'completed', 1, 93, '2026-12-29 19:12:04.366435+00', '2026-12-29 19:12:04.357305+00', '2026-12-29 19:12:04.368188+00', '2026-12-29 19:12:04.357305+00', 2, '{"message": "msg_01a2c337810b7736ad23c3d165274998", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'completed', 1, 93, '2026-12-29 19:12:04.6552+00', '2026-12-29 19:12:04.650638+00', '2026-12-29 19:12:04.65698+00', '2026-12-29 19:12:04.650638+00', 2, '{"message": "msg_01a2c337822d76d5b741ded855588a54", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 19:12:05.137156+00', '2026-12-29 19:12:05.133389+00', '2026-12-29 19:12:05.139149+00', '2026-12-29 19:12:05.133389+00', 2, '{"message": "msg_01a2c337840f7915988bfd73ecdede84", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 19:12:05.611884+00', '2026-12-29 19:12:05.608875+00', '2026-12-29 19:12:05.613829+00', '2026-12-29 19:12:05.608875+00', 2, '{"message": "msg_01a2c33785e976db90820dbdbfc0ab42", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'cancelled', 1, 93, '2026-12-29 19:12:05.611892+00', '2026-12-29 19:12:05.608875+00', '2026-12-29 19:12:05.613751+00', '2026-12-29 19:12:05.608875+00', 2, '{"letter": "token", "license": "01a2c337-85e9-7581-81de-5a461bdeb6ba", "occasion": "01a2c337-85e9-755c-a2d8-f0f45d4c91f1"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:05.612349622Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:42819 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 19:12:05.873842+00', '2026-12-29 19:12:05.870907+00', '2026-12-29 19:12:05.875884+00', '2026-12-29 19:12:05.870907+00', 1, '{"message": "msg_01a2c33786ef7972afcc75911f3eb5b2", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(67, 'retryable', 1, 93, '2026-12-29 19:12:06.09844+00', '2026-12-29 19:12:06.095762+00', NULL, '2026-12-29 19:22:06.099621+00', 1, '{"message": "msg_01a2c33787d074ab9a629b1b7a5c3af5", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:06.099011589Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(69, 'retryable', 1, 93, '2026-12-29 19:12:06.354492+00', '2026-12-29 19:12:06.351547+00', NULL, '2026-12-29 19:22:06.356144+00', 1, '{"message": "msg_01a2c33788d07250b501e63c76721c7f", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:06.355248231Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(71, 'retryable', 1, 93, '2026-12-29 19:12:06.609012+00', '2026-12-29 19:12:06.606084+00', NULL, '2026-12-29 19:22:06.610105+00', 1, '{"message": "msg_01a2c33789ce7b17b7f10c271de38471", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:06.609495214Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(73, 'retryable', 1, 93, '2026-12-29 19:12:06.870474+00', '2026-12-29 19:12:06.867461+00', NULL, '2026-12-29 19:22:06.871799+00', 1, '{"message": "msg_01a2c3378ad472a3b4a32ee4105ee46b", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:06.871007288Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(75, 'retryable', 1, 93, '2026-12-29 19:12:07.127458+00', '2026-12-29 19:12:07.124539+00', NULL, '2026-12-29 19:22:07.128751+00', 1, '{"message": "msg_01a2c3378bd57306883418349abd1c4b", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:07.127954801Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(80, 'available', 1, 93, '2026-12-29 19:12:07.388342+00', '2026-12-29 19:12:07.384741+00', NULL, '2026-12-29 19:12:08.375753+00', 2, '{"letter": "token", "license": "01a2c337-8cd9-7823-820c-7d9c33f37490", "occasion": "01a2c337-8cd9-77fe-be20-6401f452ae05"}', '{replica}', '{"{\"at\": \"2026-12-29T19:12:07.388772669Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:42819 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 19:11:59.09683+00'),
	('main', 2, '2026-12-29 19:11:59.101946+00'),
	('main', 3, '2026-12-29 19:11:59.116924+00'),
	('main', 4, '2026-12-29 19:11:59.118941+00'),
	('main', 5, '2026-12-29 19:11:59.124131+00'),
	('main', 6, '2026-12-29 19:11:59.132011+00'),
	('main', 7, '2026-12-29 19:11:59.135481+00'),
	('main', 8, '2026-12-29 19:11:59.140073+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('mail', '2026-12-29 19:11:59.293498+00', '{}', NULL, '2026-12-29 19:11:59.293498+00'),
	('notify_app', '2026-12-29 19:11:59.296078+00', '{}', NULL, '2026-12-29 19:11:59.296078+00'),
	('stripe', '2026-12-29 19:11:59.296664+00', '{}', NULL, '2026-12-29 19:11:59.296664+00'),
	('sales', '2026-12-29 19:11:59.299481+00', '{}', NULL, '2026-12-29 19:11:59.299481+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c337-6d8b-7834-b68a-5d284bb381ae', 'token.01a2c337-6d8b-77d2-a1ad-f510e72e4749.1', '2026-12-29 19:11:59.388304+00'),
	('01a2c337-6e7b-76a8-a063-68e375db842d', 'token.01a2c337-6e7b-7650-ae53-1e5eaa9738aa.1', '2026-12-29 19:11:59.617498+00'),
	('01a2c337-6f7f-74ff-82c1-554ae116238e', 'token.01a2c337-6f7f-74d6-a16e-9ad99a8e5dab.1', '2026-12-29 19:11:59.875645+00'),
	('01a2c337-7064-70ad-b405-ada3447b9624', 'token.01a2c337-7064-708b-8b3c-39021ff13823.1', '2026-12-29 19:12:00.107665+00'),
	('01a2c337-7168-74c9-9ac7-576f0627ad46', 'token.01a2c337-7168-74a1-a6e5-da583aa85f0f.1', '2026-12-29 19:12:00.364445+00'),
	('01a2c337-726d-7192-91ba-a6f08ccdda44', 'token.01a2c337-726d-716a-b7da-2ff401265730.1', '2026-12-29 19:12:00.628708+00'),
	('01a2c337-7357-7218-bb65-60bdd0fd2763', 'token.01a2c337-7357-71dc-9926-61f4d9764505.1', '2026-12-29 19:12:00.860087+00'),
	('01a2c337-7460-7519-80e7-87f13054672e', 'token.01a2c337-7460-74f5-9cf9-18c6603c2cc2.1', '2026-12-29 19:12:01.124479+00'),
	('01a2c337-7566-78b1-9c61-355d7381a14c', 'token.01a2c337-7566-788c-bbf8-2c5f40bd3bed.1', '2026-12-29 19:12:01.386612+00'),
	('01a2c337-6d8b-7834-b68a-5d284bb381ae', 'upgrade.01a2c337-764f-7491-9c97-7bd537f6a422', '2026-12-29 19:12:01.623903+00'),
	('01a2c337-7e29-7719-94d1-d6593f0fddbe', 'pack.01a2c337-7e29-7719-94d1-d6593f0fddbe', '2026-12-29 19:12:03.642874+00'),
	('01a2c337-7e29-7768-a10b-35d4dbe14aa9', 'renewal.01a2c337-7f14-7223-a861-24e638667886', '2026-12-29 19:12:03.874818+00'),
	('01a2c337-8016-72e4-b87a-e6287f719647', 'token_issued.0db71e46-0866-4691-b002-85dd6eaaee76.1', '2026-12-29 19:12:04.128528+00'),
	('01a2c337-802b-79ea-8fd6-b9b96ec2c064', 'token.01a2c337-802b-79bb-8fb4-b653a0025ba3.1', '2026-12-29 19:12:04.146314+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_GLVYNGCK52VTJA2EUWI4743S2A', 'cus_6EPHN52RAXIWW47G3TAXWWZOQG', 'sub_UPIYEAA33Z33HVTBDEPZA4ZRLR', 'paid', '2026-12-29 19:12:04.859324+00'),
	('cs_test_D4KUX4B3XQSTDDNVATVJECMTO5', 'cus_V6QVEY5FZLCZ5A3KFKJH4C6LJU', 'sub_EEGBTXGJZP4C7FZ5IJLZDEGSHB', 'paid', '2026-12-29 19:12:05.353266+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_UPIYEAA33Z33HVTBDEPZA4ZRLR', 'steady', 'active', '{price_team}', '2027-01-29 19:12:04+00', NULL, '2026-12-29 19:12:04+00', '2026-12-29 19:12:04.652748+00'),
	('sub_EEGBTXGJZP4C7FZ5IJLZDEGSHB', 'leaving', 'active', '{price_team}', '2027-01-29 19:12:05+00', NULL, '2026-12-29 19:12:05+00', '2026-12-29 19:12:05.135042+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_6EPHN52RAXIWW47G3TAXWWZOQG', '2026-12-29 19:12:04.624291+00', 7),
	('leaving', 'cus_V6QVEY5FZLCZ5A3KFKJH4C6LJU', '2026-12-29 19:12:05.119724+00', 9),
	('adopted', 'cus_XRYXLF43V266K3Z6HLT2JAXVL5', '2026-12-29 19:12:07.784259+00', 0);


SELECT pg_catalog.setval('public.audit_id_seq', 55, true);


SELECT pg_catalog.setval('public.oncepaid_migrations_id_seq', 7, true);


SELECT pg_catalog.setval('public.read_tickets', 11, true);


SELECT pg_catalog.setval('public.river_job_id_seq', 99, true);


SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);


ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (kind);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.checkout_claims
    ADD CONSTRAINT checkout_claims_pkey PRIMARY KEY (key);


ALTER TABLE ONLY public.console_forms
    ADD CONSTRAINT console_forms_pkey PRIMARY KEY (key);


ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT dismissals_pkey PRIMARY KEY (item_id);


ALTER TABLE ONLY public.endpoint_health
    ADD CONSTRAINT endpoint_health_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.endpoint_messages
    ADD CONSTRAINT endpoint_messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.former_emails
    ADD CONSTRAINT former_emails_pkey PRIMARY KEY (license_id, email);


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (license_id, feature);


ALTER TABLE ONLY public.held_sessions
    ADD CONSTRAINT held_sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.licenses
    ADD CONSTRAINT licenses_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.licenses
    ADD CONSTRAINT licenses_token_key UNIQUE (token);


ALTER TABLE ONLY public.oncepaid_migrations
    ADD CONSTRAINT oncepaid_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_payment_intent_key UNIQUE (payment_intent);


ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_session_id_key UNIQUE (session_id);


ALTER TABLE ONLY public.rate_hits
    ADD CONSTRAINT rate_hits_pkey PRIMARY KEY (key, n);


ALTER TABLE ONLY public.reconciliation
    ADD CONSTRAINT reconciliation_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);


ALTER TABLE ONLY public.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.sent_emails
    ADD CONSTRAINT sent_emails_pkey PRIMARY KEY (subject_id, message_id);


ALTER TABLE ONLY public.subscription_sessions
    ADD CONSTRAINT subscription_sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_customer_id_key UNIQUE (customer_id);


ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);


CREATE INDEX audit_grants ON public.audit USING btree (at) WHERE (action = 'purchase.granted'::text);


CREATE INDEX audit_license_id ON public.audit USING btree (license_id) WHERE (license_id IS NOT NULL);


CREATE INDEX audit_operators ON public.audit USING btree (id) WHERE (actor <> ALL (ARRAY['stripe'::text, 'oncepaid'::text]));


CREATE INDEX audit_purchase_id ON public.audit USING btree (purchase_id) WHERE (purchase_id IS NOT NULL);


CREATE INDEX audit_ref ON public.audit USING btree (ref) WHERE ((license_id IS NULL) AND (purchase_id IS NULL));


CREATE INDEX endpoint_messages_subject ON public.endpoint_messages USING btree (subject, revision);


CREATE INDEX endpoint_messages_waiting ON public.endpoint_messages USING btree (endpoint, created_at) INCLUDE (type) WHERE ((delivered_at IS NULL) AND (dismissed_at IS NULL));


CREATE INDEX events_received_at ON public.events USING btree (received_at);


CREATE INDEX events_reconciled ON public.events USING btree (received_at) WHERE (source = 'reconcile'::text);


CREATE INDEX events_subject ON public.events USING btree (subject);


CREATE INDEX former_emails_email_key ON public.former_emails USING btree (email_key);


CREATE UNIQUE INDEX grants_one_for_each_unit ON public.grants USING btree (purchase_id, unit);


CREATE UNIQUE INDEX licenses_one_plain ON public.licenses USING btree (email, (
CASE
    WHEN (NOT additional) THEN product
    ELSE NULL::text
END));


CREATE UNIQUE INDEX licenses_one_plain_spelling ON public.licenses USING btree (COALESCE(email_key, email), (
CASE
    WHEN (NOT additional) THEN product
    ELSE NULL::text
END));


CREATE INDEX licenses_revoked ON public.licenses USING btree (id) WHERE (revoked_at IS NOT NULL);


CREATE INDEX licenses_to_expire ON public.licenses USING btree (ends_at) WHERE ((end_kind = 'valid_for'::text) AND (NOT expired));


CREATE INDEX licenses_to_remind ON public.licenses USING btree (ends_at) WHERE ((ends_at IS NOT NULL) AND (NOT reminded));


CREATE INDEX licenses_without_key ON public.licenses USING btree (id) WHERE ((email_key IS NULL) AND (email ~ '[^[:ascii:]]'::text));


CREATE INDEX purchases_email ON public.purchases USING btree (email);


CREATE INDEX purchases_license_id ON public.purchases USING btree (license_id);


CREATE INDEX purchases_packs_with_refunds ON public.purchases USING btree (id) WHERE (had_refund AND (units IS NOT NULL) AND (status = 'granted'::text));


CREATE INDEX purchases_payer ON public.purchases USING btree (payer) WHERE (payer IS NOT NULL);


CREATE INDEX purchases_reference ON public.purchases USING btree (reference) WHERE (reference IS NOT NULL);


CREATE INDEX purchases_tenant_id ON public.purchases USING btree (tenant_id) WHERE (tenant_id IS NOT NULL);


CREATE INDEX purchases_unmatched ON public.purchases USING btree (id) WHERE (imported AND (payment_intent IS NULL) AND (amount IS NULL));


CREATE INDEX purchases_unusual ON public.purchases USING btree (status, id) WHERE (status <> 'granted'::text);


CREATE INDEX reversals_failed ON public.reversals USING btree (purchase_id) WHERE (status = 'failed'::text);


CREATE INDEX reversals_purchase_id ON public.reversals USING btree (purchase_id);


CREATE INDEX river_job_args_index ON public.river_job USING gin (args);


CREATE INDEX river_job_kind ON public.river_job USING btree (kind);


CREATE INDEX river_job_metadata_index ON public.river_job USING gin (metadata);


CREATE INDEX river_job_prioritized_fetching_index ON public.river_job USING btree (state, queue, priority, scheduled_at, id);


CREATE INDEX river_job_state_and_finalized_at_index ON public.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);


CREATE UNIQUE INDEX river_job_unique_idx ON public.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND public.river_job_state_in_bitmask(unique_states, state));


CREATE INDEX river_notification_created_at_idx ON public.river_notification USING btree (created_at);


CREATE INDEX river_notification_topic_id_idx ON public.river_notification USING btree (topic, id);


CREATE INDEX subscription_sessions_unpaid ON public.subscription_sessions USING btree (payment) WHERE (payment <> 'paid'::text);


CREATE INDEX subscriptions_tenant_id ON public.subscriptions USING btree (tenant_id);


CREATE TRIGGER check_grant_unit BEFORE INSERT OR UPDATE ON public.grants FOR EACH ROW WHEN ((new.unit > 1)) EXECUTE FUNCTION public.check_grant_unit();


CREATE TRIGGER drop_stale_email_key BEFORE UPDATE OF email ON public.licenses FOR EACH ROW WHEN (((new.email <> old.email) AND (new.email_key = old.email_key))) EXECUTE FUNCTION public.drop_email_key();


CREATE TRIGGER hold_duplicate BEFORE INSERT OR UPDATE ON public.purchases FOR EACH ROW WHEN ((new.refund_order = 'duplicate'::text)) EXECUTE FUNCTION public.hold_duplicate();


CREATE TRIGGER note_refund AFTER INSERT ON public.reversals FOR EACH ROW WHEN ((new.kind = 'refund'::text)) EXECUTE FUNCTION public.note_refund();


CREATE TRIGGER refuse_earlier_release BEFORE INSERT OR UPDATE OF license_id ON public.purchases FOR EACH ROW WHEN (((new.license_id IS NOT NULL) AND (current_setting('oncepaid.knows_products'::text, true) IS DISTINCT FROM 'on'::text))) EXECUTE FUNCTION public.refuse_earlier_release();


ALTER TABLE ONLY public.former_emails
    ADD CONSTRAINT former_emails_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_purchase_id_fkey FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);


ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id);


ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_purchase_id_fkey FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);


ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


