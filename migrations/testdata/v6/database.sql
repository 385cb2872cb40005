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


CREATE FUNCTION public.free_license_devices() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from license_devices where license_id = new.id;
    return null;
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


CREATE TABLE public.buyer_page_links (
    digest text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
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
    moved_at timestamp with time zone DEFAULT now() NOT NULL,
    transfer uuid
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


CREATE TABLE public.license_device_changes (
    license_id uuid NOT NULL,
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    old_name text,
    new_name text
);


CREATE TABLE public.license_devices (
    license_id uuid NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    ref text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    certified_until timestamp with time zone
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
    device_limit integer,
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
	('held', '2026-12-29 23:01:51.532937+00', ''),
	('undeliverable', '2026-12-29 23:01:51.533501+00', '');


INSERT INTO public.audit (id, at, actor, action, license_id, purchase_id, ref, detail, reason, job_subject) OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-29 23:01:43.536938+00', 'stripe', 'purchase.granted', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', '01a2c409-c1f5-7144-81ed-21929ac18bed', 'cs_test_2XWP7IGZ3WMSPXQE64K6Z6Q4OS', '', 'evt_IBIKASJ2OIE4HMXU7JEKXO5BMG', NULL),
	(2, '2026-12-29 23:01:43.559593+00', 'oncepaid', 'mail.sent', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', '01a2c409-c1f5-7144-81ed-21929ac18bed', 'token.01a2c409-c1f5-7144-81ed-21929ac18bed.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 23:01:43.800636+00', 'stripe', 'purchase.granted', '01a2c409-c2f9-7242-816c-ee1e7d7bb649', '01a2c409-c2f9-7212-b01e-c9993e6d425a', 'cs_test_I4L2JQOBUSXLPYWPIKVAGEJ4WU', '', 'evt_PGXHH3CHAIXLM4OWWZWYGIUXRK', NULL),
	(4, '2026-12-29 23:01:43.810663+00', 'oncepaid', 'mail.sent', '01a2c409-c2f9-7242-816c-ee1e7d7bb649', '01a2c409-c2f9-7212-b01e-c9993e6d425a', 'token.01a2c409-c2f9-7212-b01e-c9993e6d425a.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 23:01:44.031012+00', 'stripe', 'purchase.granted', '01a2c409-c3df-7704-9c68-be85d076dd2c', '01a2c409-c3df-76d2-9542-a76f71810472', 'cs_test_AEZKFLTCUKGTUAK2ASF5FDYVDU', '', 'evt_QRQX2CTH7R5CRHM7HSHX2CKWIP', NULL),
	(6, '2026-12-29 23:01:44.035882+00', 'oncepaid', 'mail.sent', '01a2c409-c3df-7704-9c68-be85d076dd2c', '01a2c409-c3df-76d2-9542-a76f71810472', 'token.01a2c409-c3df-76d2-9542-a76f71810472.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 23:01:44.288653+00', 'stripe', 'purchase.granted', '01a2c409-c4e1-71e5-93eb-17e8f0973ce9', '01a2c409-c4e1-71bc-9249-ca1b928af442', 'cs_test_KDQUIAM4GOHV3G2KY3IHTYS57N', '', 'evt_WXITYPOKJZGIEIOFQEQMEH6TY2', NULL),
	(8, '2026-12-29 23:01:44.293513+00', 'oncepaid', 'mail.sent', '01a2c409-c4e1-71e5-93eb-17e8f0973ce9', '01a2c409-c4e1-71bc-9249-ca1b928af442', 'token.01a2c409-c4e1-71bc-9249-ca1b928af442.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 23:01:44.771371+00', 'stripe', 'purchase.granted', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', '01a2c409-c6c3-7d33-959e-46081f0362fe', 'cs_test_3ZSFTODICSRDH2DKREHZZ63AMC', '', 'evt_CU2CPJLU5JTKDWH4J632CM4RCU', NULL),
	(12, '2026-12-29 23:01:44.777003+00', 'oncepaid', 'mail.sent', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', '01a2c409-c6c3-7d33-959e-46081f0362fe', 'token.01a2c409-c6c3-7d33-959e-46081f0362fe.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 23:01:45.030545+00', 'stripe', 'purchase.granted', '01a2c409-c7c7-717f-abc5-2dbe028fef1f', '01a2c409-c7c7-7150-a671-cff2cd740f13', 'cs_test_5XSJBBAMANOC7HWWGYJP5GCXXQ', '', 'evt_5AHN5EIMTCTBFZIG65TM53BPD2', NULL),
	(14, '2026-12-29 23:01:45.036517+00', 'oncepaid', 'mail.sent', '01a2c409-c7c7-717f-abc5-2dbe028fef1f', '01a2c409-c7c7-7150-a671-cff2cd740f13', 'token.01a2c409-c7c7-7150-a671-cff2cd740f13.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 23:01:45.297126+00', 'stripe', 'purchase.granted', '01a2c409-c8d1-7a8f-a78c-75630e1a89af', '01a2c409-c8d1-7a54-ad9f-f88707adbd3f', 'cs_test_NEOP4KSTNEEMOHU72ZWTSODULX', '', 'evt_2HXWV3ARUHGBSXNW3HQYUBDRYT', NULL),
	(16, '2026-12-29 23:01:45.306732+00', 'oncepaid', 'mail.sent', '01a2c409-c8d1-7a8f-a78c-75630e1a89af', '01a2c409-c8d1-7a54-ad9f-f88707adbd3f', 'token.01a2c409-c8d1-7a54-ad9f-f88707adbd3f.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 23:01:45.532173+00', 'stripe', 'purchase.granted', '01a2c409-c9bc-7abf-a851-729b52646f9f', '01a2c409-c9bc-7a89-88b1-3397ce9f8f1a', 'cs_test_JJJWBSYR5TEZC6X5TPABS5HQKM', '', 'evt_GFAGVL4SD3LDUT3XCKIQP2ZNXY', NULL),
	(18, '2026-12-29 23:01:45.536951+00', 'oncepaid', 'mail.sent', '01a2c409-c9bc-7abf-a851-729b52646f9f', '01a2c409-c9bc-7a89-88b1-3397ce9f8f1a', 'token.01a2c409-c9bc-7a89-88b1-3397ce9f8f1a.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 23:01:45.787436+00', 'stripe', 'purchase.granted', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', '01a2c409-cabc-700a-a93d-b4e9a8854135', 'cs_test_GLA45RTNXRU6QK5F76QEUPCG5T', '', 'evt_XQIG6TSWRC5CVHA5ZPBWZZBUP6', NULL),
	(20, '2026-12-29 23:01:45.798148+00', 'oncepaid', 'mail.sent', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', '01a2c409-cabc-700a-a93d-b4e9a8854135', 'upgrade.01a2c409-cabc-700a-a93d-b4e9a8854135', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 23:01:46.047046+00', 'stripe', 'purchase.refunded', '01a2c409-c2f9-7242-816c-ee1e7d7bb649', '01a2c409-c2f9-7212-b01e-c9993e6d425a', 'cs_test_I4L2JQOBUSXLPYWPIKVAGEJ4WU', 'was granted', 'evt_VVKMGRZERDJPFBU7Q5IJX22CGB', NULL),
	(22, '2026-12-29 23:01:46.552737+00', 'stripe', 'purchase.disputed', '01a2c409-c3df-7704-9c68-be85d076dd2c', '01a2c409-c3df-76d2-9542-a76f71810472', 'cs_test_AEZKFLTCUKGTUAK2ASF5FDYVDU', 'was granted', 'evt_U6FFFQ5BXOQZU5EXN736RMGEBN', NULL),
	(23, '2026-12-29 23:01:47.018437+00', 'operator', 'license.revoked', '01a2c409-c4e1-71e5-93eb-17e8f0973ce9', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 23:01:44.545068+00', 'stripe', 'purchase.granted', '01a2c409-c5e1-799e-9fdd-14978f6da80a', '01a2c409-c5e1-78de-ad71-3f9512225028', 'cs_test_Q2YO4SPHQDTHDHHLEIOERSP5DJ', '', 'evt_7NYO55B7NQLKGUFOZBXZBNRBVD', NULL),
	(10, '2026-12-29 23:01:44.551044+00', 'oncepaid', 'mail.sent', '01a2c409-c5e1-799e-9fdd-14978f6da80a', '01a2c409-c5e1-78de-ad71-3f9512225028', 'token.01a2c409-c5e1-78de-ad71-3f9512225028.1', '', '', NULL),
	(24, '2026-12-29 23:01:47.026449+00', 'operator', 'license.erased', '01a2c409-c5e1-799e-9fdd-14978f6da80a', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 23:01:47.046038+00', 'operator', 'license.imported', '01a2c409-cfa9-747d-89b4-79998872a42c', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 23:01:47.058416+00', 'stripe', 'purchase.duplicate', '01a2c409-cfa9-747d-89b4-79998872a42c', '01a2c409-cfb2-7b53-9d94-5091cb5f226e', 'cs_test_TEJVNKBYMAZTPZICGJ5TIVCMTO', '', 'evt_5JWMZWFZXPDJKBZ564F7H4CQKZ', NULL),
	(27, '2026-12-29 23:01:47.317662+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c409-d0b6-7313-ab9e-f4b9acc28c48', 'cs_test_ATAY6AJXAE372V42C5NNA4DFRJ', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_P57LAA3NKSTTHKX2XZXWUN2UJF', NULL),
	(28, '2026-12-29 23:01:47.518653+00', 'stripe', 'purchase.pending', NULL, '01a2c409-d17f-72e1-a86f-dca9da7596ab', 'cs_test_OXYJT5HZGJ33DCSS6BAV2SSAZ5', '', 'evt_GBAWWLS65JIKNSWC676HGBUKKJ', NULL),
	(29, '2026-12-29 23:01:47.784674+00', 'stripe', 'purchase.granted', NULL, '01a2c409-d289-7090-9746-720f8da2e993', 'cs_test_25SLLGRISNQO5QVFRF4PKITPPD', '', 'evt_AQZR6KZUNIQMFPW6ZGEUWEMSLB', NULL),
	(30, '2026-12-29 23:01:47.79496+00', 'oncepaid', 'mail.sent', NULL, '01a2c409-d289-7090-9746-720f8da2e993', 'pack.01a2c409-d289-7090-9746-720f8da2e993', 'Your Studio licence tokens', '', NULL),
	(31, '2026-12-29 23:01:48.042489+00', 'stripe', 'purchase.granted', '01a2c409-d289-70d4-82bd-02f1b59d49c5', '01a2c409-d38d-747e-ae47-f40637eb272d', 'cs_test_HPQRRPZEV443QU6JG4JCZGY3QB', '', 'evt_ZJOSI4VDTDVFRZUXRYNX36N6TZ', NULL),
	(32, '2026-12-29 23:01:48.057903+00', 'oncepaid', 'mail.sent', '01a2c409-d289-70d4-82bd-02f1b59d49c5', '01a2c409-d38d-747e-ae47-f40637eb272d', 'renewal.01a2c409-d38d-747e-ae47-f40637eb272d', 'Your Studio licence is renewed', '', NULL),
	(33, '2026-12-29 23:01:48.302925+00', 'oncepaid', 'license.trial_started', '01a2c409-d48f-7de0-ad75-ec3f3bab4ad0', NULL, '', 'until 2066-12-29T23:01:48Z', 'asked for at the shop', NULL),
	(34, '2026-12-29 23:01:48.314182+00', 'oncepaid', 'mail.sent', '01a2c409-d48f-7de0-ad75-ec3f3bab4ad0', NULL, 'token_issued.9de0b3e7-e871-43ce-95f2-d1a199927d97.1', 'Your Studio trial token', '', NULL),
	(35, '2026-12-29 23:01:48.321228+00', 'stripe', 'purchase.granted', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', '01a2c409-d4a1-7bb9-a8da-1998bb160af9', 'cs_test_J3EWUAF6P45UOSJU6FLSKR6FOK', '', 'evt_ASB5XGUB3JDCGUFFQK576IO5DC', NULL),
	(36, '2026-12-29 23:01:48.326998+00', 'oncepaid', 'mail.sent', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', '01a2c409-d4a1-7bb9-a8da-1998bb160af9', 'token.01a2c409-d4a1-7bb9-a8da-1998bb160af9.1', 'Your Studio licence token', '', NULL),
	(37, '2026-12-29 23:01:48.539472+00', 'operator', 'license.extended', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', NULL, '', 'until 2020-01-01T00:00:00Z', 'for the upgrade test', NULL),
	(38, '2026-12-29 23:01:48.539472+00', 'operator', 'license.expired', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', NULL, '', '', 'for the upgrade test', NULL),
	(39, '2026-12-29 23:01:48.779004+00', 'stripe', 'purchase.granted', '01a2c409-d66c-7163-821f-083ddf041889', '01a2c409-d66c-70ca-ade6-a9db383041d5', 'cs_test_6PFKDFR6G2XE4JASU7J6PL5MJF', '', 'evt_G2SO5JYKLLCPACR7VRPDET4RT6', NULL),
	(40, '2026-12-29 23:01:48.786027+00', 'oncepaid', 'mail.sent', '01a2c409-d66c-7163-821f-083ddf041889', '01a2c409-d66c-70ca-ade6-a9db383041d5', 'token.01a2c409-d66c-70ca-ade6-a9db383041d5.1', 'Your Rentwatch licence token', '', NULL),
	(41, '2026-12-29 23:01:49.03689+00', 'stripe', 'purchase.granted', '01a2c409-d76d-75bc-ab2d-08e60947f58e', '01a2c409-d76d-7582-963b-1489725da4d1', 'cs_test_WIKTFQAXBZNX5WN3VLRDKF3BZC', '', 'evt_N3Q3XOC77OGNZADXWWVIHDW2HS', NULL),
	(42, '2026-12-29 23:01:49.042603+00', 'oncepaid', 'mail.sent', '01a2c409-d76d-75bc-ab2d-08e60947f58e', '01a2c409-d76d-7582-963b-1489725da4d1', 'token.01a2c409-d76d-7582-963b-1489725da4d1.1', 'Your Rentwatch licence token', '', NULL),
	(43, '2026-12-29 23:01:49.298298+00', 'stripe', 'purchase.granted', '01a2c409-d872-7af6-b7a5-06b94141dd54', '01a2c409-d872-7ad2-8d8f-de9f2a418a57', 'cs_test_HFEGSIF3HLRUTWOVAKCFONJBJZ', '', 'evt_YJSUMCJBFSUI3T4VE4EDAS4OX6', NULL),
	(44, '2026-12-29 23:01:49.302232+00', 'oncepaid', 'mail.sent', '01a2c409-d872-7af6-b7a5-06b94141dd54', '01a2c409-d872-7ad2-8d8f-de9f2a418a57', 'token.01a2c409-d872-7ad2-8d8f-de9f2a418a57.1', 'Your Rentwatch licence token', '', NULL),
	(45, '2026-12-29 23:01:49.514994+00', 'operator', 'license.devices_set', '01a2c409-d66c-7163-821f-083ddf041889', NULL, '', 'to 3', 'for the upgrade test', NULL),
	(46, '2026-12-29 23:01:49.519351+00', 'operator', 'device.certified', '01a2c409-d66c-7163-821f-083ddf041889', NULL, 'dev_ayvp4pjzzfeox53i', 'until 2076-12-29T23:01:49Z', 'for the upgrade test', NULL),
	(47, '2026-12-29 23:01:49.524562+00', 'oncepaid', 'device.activated', '01a2c409-d66c-7163-821f-083ddf041889', NULL, 'dev_p3jmseft76egyqqh', '', 'asked for by the app', NULL),
	(48, '2026-12-29 23:01:49.527136+00', 'oncepaid', 'device.freed', '01a2c409-d66c-7163-821f-083ddf041889', NULL, 'dev_p3jmseft76egyqqh', '', 'asked for by the app', NULL),
	(49, '2026-12-29 23:01:49.529385+00', 'oncepaid', 'device.activated', '01a2c409-d66c-7163-821f-083ddf041889', NULL, 'dev_nwooq4faqrrgrhai', '', 'asked for by the app', NULL),
	(50, '2026-12-29 23:01:49.531238+00', 'oncepaid', 'device.activated', '01a2c409-d66c-7163-821f-083ddf041889', NULL, 'dev_fvh2kvcgkf7thpjq', '', 'asked for by the app', NULL),
	(51, '2026-12-29 23:01:49.536752+00', 'buyer', 'license.transferred', '01a2c409-d76d-75bc-ab2d-08e60947f58e', NULL, '', 'from giver@example.com to given@example.com with a new token', '', NULL),
	(52, '2026-12-29 23:01:49.549837+00', 'oncepaid', 'mail.sent', '01a2c409-d76d-75bc-ab2d-08e60947f58e', NULL, 'token_issued.042d724f-3092-41c4-a58d-92ab6ffda196.2', 'You have been given a Rentwatch licence', '', NULL),
	(53, '2026-12-29 23:01:49.550594+00', 'oncepaid', 'mail.sent', '01a2c409-d76d-75bc-ab2d-08e60947f58e', NULL, 'transfer.042d724f-3092-41c4-a58d-92ab6ffda196', 'You have given away a Rentwatch licence', '', NULL),
	(54, '2026-12-29 23:01:49.770371+00', 'oncepaid', 'mail.sent', '01a2c409-d76d-75bc-ab2d-08e60947f58e', NULL, 'link.23a6117b-0862-4185-ba7b-faf269c76174', 'Your link to your Rentwatch account', '', NULL),
	(55, '2026-12-29 23:01:50.035002+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_3AZEECISO53KQFIWBQM72VHXOU', 'evt_WJQEQREB35BPGOHRJSHTAR2IM4', NULL),
	(56, '2026-12-29 23:01:50.559337+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_ZYAGAR2E67EMMWFEBMRVWA53GY', 'evt_X5I2SAOG4SET4DWMYGFWEWJ2II', NULL),
	(57, '2026-12-29 23:01:51.031345+00', 'stripe', 'purchase.granted', '01a2c409-df37-7dcc-a384-aa2fb9a5c5c2', '01a2c409-df37-7d96-83a0-8c860dac55b4', 'cs_test_2NLMMID7G3B3GLCGOACPDB467E', '', 'evt_CYNYNCFHUC6PU27ODR4GOFMYS4', NULL),
	(67, '2026-12-29 23:01:52.834311+00', 'stripe', 'purchase.duplicate', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', '01a2c409-e642-796b-a541-ff19f3b911b7', 'cs_test_S2HMESUG74CJ6M3LHCKRT5TMFD', '', 'evt_FKWPOO5ORAR4F7G64PYUHTE35T', NULL),
	(68, '2026-12-29 23:01:52.834311+00', 'stripe', 'refund.ordered', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', '01a2c409-e642-796b-a541-ff19f3b911b7', 'cs_test_S2HMESUG74CJ6M3LHCKRT5TMFD', 'ordered as: duplicate', 'evt_FKWPOO5ORAR4F7G64PYUHTE35T', NULL),
	(58, '2026-12-29 23:01:51.289775+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e03a-751b-9119-a23b23d529d6', 'cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT', '', 'evt_4OKTWFIKB2FIM5WXBDHG3XPPYK', NULL),
	(59, '2026-12-29 23:01:51.544816+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e139-7529-9c42-b7c87b58b21e', 'cs_test_66LMICPPC3KWV7ZNRQWCBQIYQ4', '', 'evt_EXETN4N5CWSZM2USBHK3ULKTCU', NULL),
	(60, '2026-12-29 23:01:51.76827+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e218-7e85-a5f8-1cee5c2e0b69', 'cs_test_ESIZ6S6VHRPL2MFLATWA7QFD5I', '', 'evt_4HZTNQRYSNGLQ74OSFFOMSKM4M', NULL),
	(61, '2026-12-29 23:01:52.021991+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e316-78d0-a2e1-584c30722b45', 'cs_test_3OIHRZN6A4BFRBOPIN6AJRFMIB', '', 'evt_MZZHWQX5DHCUYDCWDWU4SYZ65Z', NULL),
	(62, '2026-12-29 23:01:52.283032+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e41c-7eaf-975c-d52cffe24a62', 'cs_test_YYGGZECUFKO7ZX6CHLUN2Z46TK', '', 'evt_HZOSKCDK2PDJ22D6NFXBXHZMFC', NULL),
	(63, '2026-12-29 23:01:52.534181+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e516-7b67-8725-bb6a216d8cc2', 'cs_test_XKENIU4CRMB57DGQXEHBEHUIO5', '', 'evt_YEEWMYZRP3Z5GQVWASXNICKXL3', NULL),
	(64, '2026-12-29 23:01:52.786932+00', 'stripe', 'purchase.granted', NULL, '01a2c409-e613-75db-9c26-9f45914db34c', 'cs_test_D7KHBLJIGSRRX4CATRNLGCAWJU', '', 'evt_47UV3V45I47I4IZOB5MLYJWLQA', NULL),
	(65, '2026-12-29 23:01:52.823203+00', 'stripe', 'purchase.granted', '01a2c409-e637-7e07-9496-7c027fc145c4', '01a2c409-e637-7dd8-8704-32fff23d8239', 'cs_test_GOLEXGGHPLWYBC7GOCPEHTKYON', '', 'evt_F74VCL2OVHOF23Y4IPN5WDXBI7', NULL),
	(66, '2026-12-29 23:01:52.833107+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c409-e641-7bca-a2f9-aceb09418837', 'cs_test_LCYTOTOZXP6E4VSVEJGF62Q7XT', '', 'evt_VGDJ5NYEMRBV4NO32KVQCRZGOF', NULL),
	(69, '2026-12-29 23:01:53.138096+00', 'operator', 'license.resent', '01a2c409-c9bc-7abf-a851-729b52646f9f', NULL, '', '', 'for the upgrade test', NULL),
	(70, '2026-12-29 23:01:53.183354+00', 'oncepaid', 'device.replaced', '01a2c409-d66c-7163-821f-083ddf041889', NULL, 'dev_vlpuizyjuvpeptqo', 'in place of dev_fvh2kvcgkf7thpjq', 'asked for by the app', NULL),
	(71, '2026-12-29 23:01:53.186949+00', 'buyer', 'license.transferred', '01a2c409-d872-7af6-b7a5-06b94141dd54', NULL, '', 'from giving@example.com to receiving@example.com with a new token', '', NULL),
	(72, '2026-12-29 23:01:53.196945+00', 'operator', 'license.issued', '01a2c409-e7ae-70df-a748-df83453b99da', NULL, '', '', 'for the upgrade test', NULL),
	(73, '2026-12-29 23:01:53.204868+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.buyer_page_links (digest, email, expires_at) VALUES
	('6afde2e67a7010899f3af7f6d660abad355b88685ffe09f6fca90926fffafdd2', 'given@example.com', '2026-12-29 23:31:49.769036+00');


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', '96e5ad9f-2b76-4149-af9f-0c94abda6768', '2026-12-29 23:01:43.5216+00', '', 'f38c4451e445fced4eb6a2817c8e82b4', 'cs_test_2XWP7IGZ3WMSPXQE64K6Z6Q4OS', 'http://127.0.0.1:37115/pay/cs_test_2XWP7IGZ3WMSPXQE64K6Z6Q4OS', '2026-12-30 23:01:43+00'),
	('f37078e130c7594e905d00b1bb3040c85a80b23db47802866f904559dee77ab1', 'd9b97229-ed80-43dd-80fa-bd437ae786e1', '2026-12-29 23:01:48.037364+00', '', '4d31caac4dac224269ad42104b96b782', 'cs_test_HPQRRPZEV443QU6JG4JCZGY3QB', 'http://127.0.0.1:37115/pay/cs_test_HPQRRPZEV443QU6JG4JCZGY3QB', '2026-12-30 23:01:48+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', 'c27aea57-5190-431b-99dc-e4c37ffd85fc', '2026-12-29 23:01:43.796032+00', '', '36a6057a4a9079a81d0662d51febbca0', 'cs_test_I4L2JQOBUSXLPYWPIKVAGEJ4WU', 'http://127.0.0.1:37115/pay/cs_test_I4L2JQOBUSXLPYWPIKVAGEJ4WU', '2026-12-30 23:01:43+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', '2b55c929-11c2-462c-abb1-441a19ff5c0e', '2026-12-29 23:01:44.025699+00', '', '6b7e88c85e93a39c081865198555e0db', 'cs_test_AEZKFLTCUKGTUAK2ASF5FDYVDU', 'http://127.0.0.1:37115/pay/cs_test_AEZKFLTCUKGTUAK2ASF5FDYVDU', '2026-12-30 23:01:44+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', '9efc9064-d56e-4a2e-9e69-09876405faec', '2026-12-29 23:01:50.551314+00', '', 'ebbbd4f5a43675386211b3722569c4eb', 'cs_test_NXWLLRL47SZR2H5EIGBL6XOCJK', 'http://127.0.0.1:37115/pay/cs_test_NXWLLRL47SZR2H5EIGBL6XOCJK', '2026-12-30 23:01:50+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', 'b9c83d20-552f-454d-ae72-92f3523fc874', '2026-12-29 23:01:44.284684+00', '', 'ad35a5423c415bc5a089186c08d95c79', 'cs_test_KDQUIAM4GOHV3G2KY3IHTYS57N', 'http://127.0.0.1:37115/pay/cs_test_KDQUIAM4GOHV3G2KY3IHTYS57N', '2026-12-30 23:01:44+00'),
	('21d40b22c6965cc9a316a5b9453f6b79933d6f155d1c6bb0dda8aad7ea2b4436', 'c991faac-97b0-44c2-b122-01e8598b11e5', '2026-12-29 23:01:48.316747+00', '', '0b65b067aa5cd945e46d9c3e42a7d584', 'cs_test_J3EWUAF6P45UOSJU6FLSKR6FOK', 'http://127.0.0.1:37115/pay/cs_test_J3EWUAF6P45UOSJU6FLSKR6FOK', '2026-12-30 23:01:48+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', 'ce672eb7-e4e1-49d4-8b78-c1310cd69f6f', '2026-12-29 23:01:44.540452+00', '', 'dacd4eed8775aeb4853e630851c7bf0d', 'cs_test_Q2YO4SPHQDTHDHHLEIOERSP5DJ', 'http://127.0.0.1:37115/pay/cs_test_Q2YO4SPHQDTHDHHLEIOERSP5DJ', '2026-12-30 23:01:44+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', 'c5f5cc9c-a0d8-4947-b1b5-652a757f4c04', '2026-12-29 23:01:44.76722+00', '', '371ee46fe2c7c3f989500da24462a60d', 'cs_test_3ZSFTODICSRDH2DKREHZZ63AMC', 'http://127.0.0.1:37115/pay/cs_test_3ZSFTODICSRDH2DKREHZZ63AMC', '2026-12-30 23:01:44+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', 'dc573b46-961a-4648-bf46-f93182029bbe', '2026-12-29 23:01:45.025286+00', '', '7b0cb7ee97eeca2b310ac55bca6a215d', 'cs_test_5XSJBBAMANOC7HWWGYJP5GCXXQ', 'http://127.0.0.1:37115/pay/cs_test_5XSJBBAMANOC7HWWGYJP5GCXXQ', '2026-12-30 23:01:45+00'),
	('95428d6a27b8594c4e96df01dcac88b9f94aa895af14666123a04c581c5e56a4', 'ce6241ff-e82b-4292-9d81-baa825183d9d', '2026-12-29 23:01:48.771128+00', '', '65b851b9f466bdb0bfbee085461f492f', 'cs_test_6PFKDFR6G2XE4JASU7J6PL5MJF', 'http://127.0.0.1:37115/pay/cs_test_6PFKDFR6G2XE4JASU7J6PL5MJF', '2026-12-30 23:01:48+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', '5dd3d7c7-f2b8-4623-9cb1-a257dd4d139c', '2026-12-29 23:01:45.291415+00', '', 'c4ee9f63d69e90d0a85447a66833985a', 'cs_test_NEOP4KSTNEEMOHU72ZWTSODULX', 'http://127.0.0.1:37115/pay/cs_test_NEOP4KSTNEEMOHU72ZWTSODULX', '2026-12-30 23:01:45+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', 'cda841bc-8aa7-4371-ae8d-1e0ab265d225', '2026-12-29 23:01:45.518634+00', '', 'c28bfc4c26d11c8c4e3468f8a06986d5', 'cs_test_JJJWBSYR5TEZC6X5TPABS5HQKM', 'http://127.0.0.1:37115/pay/cs_test_JJJWBSYR5TEZC6X5TPABS5HQKM', '2026-12-30 23:01:45+00'),
	('06cf3640ac302925b55ffec664e1def14b39c063d93783b33a2e3198438e2ec3', '8b2d22a4-ce27-4c12-8d7c-0b6fe369ca0c', '2026-12-29 23:01:45.780679+00', '', 'a21b1f49e92ae5efa4e5d5635ac3e7e3', 'cs_test_GLA45RTNXRU6QK5F76QEUPCG5T', 'http://127.0.0.1:37115/pay/cs_test_GLA45RTNXRU6QK5F76QEUPCG5T', '2026-12-30 23:01:45+00'),
	('519d418b7a1634bf01f62f9cf3108015ce7f3096451d1526e5d22cbf9491810a', '3463c7cf-2553-4079-a746-a48a813a01d0', '2026-12-29 23:01:49.031362+00', '', 'a1e3a5165ea1d8e84a4793d18b7a7535', 'cs_test_WIKTFQAXBZNX5WN3VLRDKF3BZC', 'http://127.0.0.1:37115/pay/cs_test_WIKTFQAXBZNX5WN3VLRDKF3BZC', '2026-12-30 23:01:49+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', '1f28ffde-233c-4f05-8776-8e40d7c96e5f', '2026-12-29 23:01:47.774314+00', '', '157c3bbb9cdd5b863be7259236765fe2', 'cs_test_YJRGNZWQLGEXEN3R4WKD4ZG3JZ', 'http://127.0.0.1:37115/pay/cs_test_YJRGNZWQLGEXEN3R4WKD4ZG3JZ', '2026-12-30 23:01:47+00'),
	('d5e146502906b16f8a833a9e5b46a12128c2c9a5b106ffa45349874f53534927', '3a818fc9-ba50-41f0-9480-04bb821048ba', '2026-12-29 23:01:47.779125+00', '', '6d6a134e2f8e7141cd0bb558d19c018e', 'cs_test_25SLLGRISNQO5QVFRF4PKITPPD', 'http://127.0.0.1:37115/pay/cs_test_25SLLGRISNQO5QVFRF4PKITPPD', '2026-12-30 23:01:47+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', '727387e9-cfa0-45e6-8aa3-aef6227a4611', '2026-12-29 23:01:51.285076+00', '', '7dc5ce4d6d4ae40d172f3a4ebbecc4b2', 'cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT', 'http://127.0.0.1:37115/pay/cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT', '2026-12-30 23:01:51+00'),
	('73344f217e0c2a88066812b31f911f0608c6fbb7c2e2e42fb5307ddffe25ddf0', 'ac58cfa8-c749-4c72-811b-c0379203cf06', '2026-12-29 23:01:49.293865+00', '', '28b04e6c6fd63ba669beace1ba8860b1', 'cs_test_HFEGSIF3HLRUTWOVAKCFONJBJZ', 'http://127.0.0.1:37115/pay/cs_test_HFEGSIF3HLRUTWOVAKCFONJBJZ', '2026-12-30 23:01:49+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', 'b5c4d64c-4f19-48a7-99f6-4564039b1e4f', '2026-12-29 23:01:50.025545+00', '', 'fa0dea73229d851877e21f024c751c47', 'cs_test_UHKFON5EKJNS5NRP44ESY5XD5X', 'http://127.0.0.1:37115/pay/cs_test_UHKFON5EKJNS5NRP44ESY5XD5X', '2026-12-30 23:01:50+00'),
	('3fa1273d4efc8e08aedea57b8046f7990d8fca9c61934c984805db976a53fc76', '9ee36afd-2ad1-4d25-b85c-7730ac014bf5', '2026-12-29 23:01:53.104874+00', '', '58ad10c5bbc6c0f2626afadf8af8a630', 'cs_test_FZXRYUTVT5J4JAVENK4UUDO7W4', 'http://127.0.0.1:37115/pay/cs_test_FZXRYUTVT5J4JAVENK4UUDO7W4', '2026-12-30 23:01:53+00');


INSERT INTO public.endpoint_health (name, in_catalog, registered_at, last_success_at, failing_since, recovered_at, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 23:01:43.449159+00', '2026-12-29 23:01:51.29419+00', '2026-12-29 23:01:51.54818+00', NULL, 5, 'it answered 503', '2026-12-29 23:11:52.539586+00');


INSERT INTO public.endpoint_messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c409c1f574b9a43404a0837627a5', 'app', 'license.changed', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 1798585303549456, 'payment', '{"data": {"id": "01a2c409-c1f5-71bc-b3ef-4bd7ded4592a", "cause": "payment", "email": "upgraded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585303549456, "expiresAt": null, "licenseId": "01a2c409-c1f5-71bc-b3ef-4bd7ded4592a", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:43.549456Z"}', 'upgraded@example.com', false, '2026-12-29 23:01:43.549456+00', '[{"at": "2026-12-29T23:01:43.558164216Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:43.559944+00', NULL),
	('msg_01a2c409c2f97617a8d94b761612f695', 'app', 'license.changed', '01a2c409-c2f9-7242-816c-ee1e7d7bb649', 1798585303804380, 'payment', '{"data": {"id": "01a2c409-c2f9-7242-816c-ee1e7d7bb649", "cause": "payment", "email": "refunded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585303804380, "expiresAt": null, "licenseId": "01a2c409-c2f9-7242-816c-ee1e7d7bb649", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:43.804380Z"}', 'refunded@example.com', false, '2026-12-29 23:01:43.80438+00', '[{"at": "2026-12-29T23:01:43.811957607Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:43.812808+00', NULL),
	('msg_01a2c409c3df7895bcf945e850c75935', 'app', 'license.changed', '01a2c409-c3df-7704-9c68-be85d076dd2c', 1798585304032784, 'payment', '{"data": {"id": "01a2c409-c3df-7704-9c68-be85d076dd2c", "cause": "payment", "email": "disputed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585304032784, "expiresAt": null, "licenseId": "01a2c409-c3df-7704-9c68-be85d076dd2c", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:44.032784Z"}', 'disputed@example.com', false, '2026-12-29 23:01:44.032784+00', '[{"at": "2026-12-29T23:01:44.03539295Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:44.036392+00', NULL),
	('msg_01a2c409c4e1733daf34583e27a43c38', 'app', 'license.changed', '01a2c409-c4e1-71e5-93eb-17e8f0973ce9', 1798585304290441, 'payment', '{"data": {"id": "01a2c409-c4e1-71e5-93eb-17e8f0973ce9", "cause": "payment", "email": "revoked@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585304290441, "expiresAt": null, "licenseId": "01a2c409-c4e1-71e5-93eb-17e8f0973ce9", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:44.290441Z"}', 'revoked@example.com', false, '2026-12-29 23:01:44.290441+00', '[{"at": "2026-12-29T23:01:44.292739045Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:44.293304+00', NULL),
	('msg_01a2c409c6c37e2989a535858e0038fc', 'app', 'license.changed', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', 1798585304773228, 'payment', '{"data": {"id": "01a2c409-c6c3-7d51-82c2-3215b2a244b9", "cause": "payment", "email": "twice@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585304773228, "expiresAt": null, "licenseId": "01a2c409-c6c3-7d51-82c2-3215b2a244b9", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:44.773228Z"}', 'twice@example.com', false, '2026-12-29 23:01:44.773228+00', '[{"at": "2026-12-29T23:01:44.775558547Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:44.775918+00', NULL),
	('msg_01a2c409c5e17b019768ffe928662180', 'app', 'license.changed', '01a2c409-c5e1-799e-9fdd-14978f6da80a', 1798585304547026, 'payment', '{"data": {"id": "01a2c409-c5e1-799e-9fdd-14978f6da80a", "cause": "payment", "email": null, "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585304547026, "expiresAt": null, "licenseId": "01a2c409-c5e1-799e-9fdd-14978f6da80a", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:44.547026Z"}', NULL, true, '2026-12-29 23:01:44.547026+00', '[{"at": "2026-12-29T23:01:44.549880386Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:44.550347+00', NULL),
	('msg_01a2c409db55755085f20ab249d57637', 'app', 'subscription.changed', 'steady', 1798585310037466, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798585310037466, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T23:01:50Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T23:01:50.037466Z"}', NULL, false, '2026-12-29 23:01:50.037466+00', '[{"at": "2026-12-29T23:01:50.039374476Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:50.039878+00', NULL),
	('msg_01a2c409dd60794ab8ec6416e6daf38e', 'app', 'subscription.changed', 'leaving', 1798585310560714, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798585310560714, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T23:01:50Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T23:01:50.560714Z"}', NULL, false, '2026-12-29 23:01:50.560714+00', '[{"at": "2026-12-29T23:01:50.562908974Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:50.563593+00', NULL),
	('msg_01a2c409df377f229c96762df81d7fdb', 'app', 'license.changed', '01a2c409-df37-7dcc-a384-aa2fb9a5c5c2', 1798585311033517, 'payment', '{"data": {"id": "01a2c409-df37-7dcc-a384-aa2fb9a5c5c2", "cause": "payment", "email": "bounced@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585311033517, "expiresAt": null, "licenseId": "01a2c409-df37-7dcc-a384-aa2fb9a5c5c2", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:51.033517Z"}', 'bounced@example.com', false, '2026-12-29 23:01:51.033517+00', '[{"at": "2026-12-29T23:01:51.036399105Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:51.036834+00', NULL),
	('msg_01a2c409c7c772f0a3816cf80ff83a26', 'app', 'license.changed', '01a2c409-c7c7-717f-abc5-2dbe028fef1f', 1798585305032372, 'payment', '{"data": {"id": "01a2c409-c7c7-717f-abc5-2dbe028fef1f", "cause": "payment", "email": "upgrading@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585305032372, "expiresAt": null, "licenseId": "01a2c409-c7c7-717f-abc5-2dbe028fef1f", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:45.032372Z"}', 'upgrading@example.com', false, '2026-12-29 23:01:45.032372+00', '[{"at": "2026-12-29T23:01:45.034809786Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:45.035478+00', NULL),
	('msg_01a2c409c8d17c0fb6efc8cfcff940fd', 'app', 'license.changed', '01a2c409-c8d1-7a8f-a78c-75630e1a89af', 1798585305299201, 'payment', '{"data": {"id": "01a2c409-c8d1-7a8f-a78c-75630e1a89af", "cause": "payment", "email": "refunding@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585305299201, "expiresAt": null, "licenseId": "01a2c409-c8d1-7a8f-a78c-75630e1a89af", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:45.299201Z"}', 'refunding@example.com', false, '2026-12-29 23:01:45.299201+00', '[{"at": "2026-12-29T23:01:45.306121989Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:45.306642+00', NULL),
	('msg_01a2c409c9bc7c25a83c6b9b3f6b9fdf', 'app', 'license.changed', '01a2c409-c9bc-7abf-a851-729b52646f9f', 1798585305533925, 'payment', '{"data": {"id": "01a2c409-c9bc-7abf-a851-729b52646f9f", "cause": "payment", "email": "forgetful@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585305533925, "expiresAt": null, "licenseId": "01a2c409-c9bc-7abf-a851-729b52646f9f", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:45.533925Z"}', 'forgetful@example.com', false, '2026-12-29 23:01:45.533925+00', '[{"at": "2026-12-29T23:01:45.535535086Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:45.536051+00', NULL),
	('msg_01a2c409cac07171bbde9866a669cdc9', 'app', 'license.changed', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 1798585305793486, 'payment', '{"data": {"id": "01a2c409-c1f5-71bc-b3ef-4bd7ded4592a", "cause": "payment", "email": "upgraded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": true}, "revision": 1798585305793486, "expiresAt": null, "licenseId": "01a2c409-c1f5-71bc-b3ef-4bd7ded4592a", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:45.793486Z"}', 'upgraded@example.com', false, '2026-12-29 23:01:45.793486+00', '[{"at": "2026-12-29T23:01:45.796074902Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:45.796487+00', NULL),
	('msg_01a2c409cbc17279877559c97fe5ad01', 'app', 'license.changed', '01a2c409-c2f9-7242-816c-ee1e7d7bb649', 1798585306053814, 'refund', '{"data": {"id": "01a2c409-c2f9-7242-816c-ee1e7d7bb649", "cause": "refund", "email": "refunded@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798585306053814, "expiresAt": null, "licenseId": "01a2c409-c2f9-7242-816c-ee1e7d7bb649", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:46.053814Z"}', 'refunded@example.com', false, '2026-12-29 23:01:46.053814+00', '[{"at": "2026-12-29T23:01:46.056096165Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:46.056676+00', NULL),
	('msg_01a2c409cdba7373ac38aa4120138819', 'app', 'license.changed', '01a2c409-c3df-7704-9c68-be85d076dd2c', 1798585306555030, 'dispute', '{"data": {"id": "01a2c409-c3df-7704-9c68-be85d076dd2c", "cause": "dispute", "email": "disputed@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798585306555030, "expiresAt": null, "licenseId": "01a2c409-c3df-7704-9c68-be85d076dd2c", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:46.555030Z"}', 'disputed@example.com', false, '2026-12-29 23:01:46.55503+00', '[{"at": "2026-12-29T23:01:46.556870748Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:46.557334+00', NULL),
	('msg_01a2c409d28a75ffbe3319dec773c949', 'app', 'license.changed', '01a2c409-d289-70d4-82bd-02f1b59d49c5', 1798585307787844, 'payment', '{"data": {"id": "01a2c409-d289-70d4-82bd-02f1b59d49c5", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798585307787844, "expiresAt": "2076-12-29T23:01:47Z", "licenseId": "01a2c409-d289-70d4-82bd-02f1b59d49c5", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:47.787844Z"}', 'team@example.com', false, '2026-12-29 23:01:47.787844+00', '[{"at": "2026-12-29T23:01:47.790196154Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:47.798431+00', NULL),
	('msg_01a2c409d28a75f7b73254ce83a0e71d', 'app', 'license.changed', '01a2c409-d289-70bf-890e-c4aecd77df7c', 1798585307787844, 'payment', '{"data": {"id": "01a2c409-d289-70bf-890e-c4aecd77df7c", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798585307787844, "expiresAt": "2076-12-29T23:01:47Z", "licenseId": "01a2c409-d289-70bf-890e-c4aecd77df7c", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:47.787844Z"}', 'team@example.com', false, '2026-12-29 23:01:47.787844+00', '[{"at": "2026-12-29T23:01:47.790344843Z", "status": 200, "milliseconds": 2}]', '2026-12-29 23:01:47.800148+00', NULL),
	('msg_01a2c409d8727bfea4e0cc24494f6c3c', 'app', 'license.changed', '01a2c409-d872-7af6-b7a5-06b94141dd54', 1798585309299852, 'payment', '{"data": {"id": "01a2c409-d872-7af6-b7a5-06b94141dd54", "cause": "payment", "email": "giving@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585309299852, "expiresAt": null, "licenseId": "01a2c409-d872-7af6-b7a5-06b94141dd54", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:49.299852Z"}', 'giving@example.com', false, '2026-12-29 23:01:49.299852+00', '[{"at": "2026-12-29T23:01:49.301321282Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:49.301654+00', NULL),
	('msg_01a2c409cf8d7ebab1a0d7931dec11c2', 'app', 'license.changed', '01a2c409-c4e1-71e5-93eb-17e8f0973ce9', 1798585307025241, 'revoked', '{"data": {"id": "01a2c409-c4e1-71e5-93eb-17e8f0973ce9", "cause": "revoked", "email": "revoked@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798585307025241, "expiresAt": null, "licenseId": "01a2c409-c4e1-71e5-93eb-17e8f0973ce9", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:47.025241Z"}', 'revoked@example.com', false, '2026-12-29 23:01:47.025241+00', '[{"at": "2026-12-29T23:01:47.028588064Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:47.029065+00', NULL),
	('msg_01a2c409cfa373c19af2f7396193ea83', 'app', 'license.changed', '01a2c409-c5e1-799e-9fdd-14978f6da80a', 1798585307044310, 'erased', '{"data": {"id": "01a2c409-c5e1-799e-9fdd-14978f6da80a", "cause": "erased", "email": null, "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798585307044310, "expiresAt": null, "licenseId": "01a2c409-c5e1-799e-9fdd-14978f6da80a", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:47.044310Z"}', NULL, true, '2026-12-29 23:01:47.04431+00', '[{"at": "2026-12-29T23:01:47.0468871Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:47.04739+00', NULL),
	('msg_01a2c409d3917c57bbf3a3ecd25c1c48', 'app', 'license.changed', '01a2c409-d289-70d4-82bd-02f1b59d49c5', 1798585308054015, 'payment', '{"data": {"id": "01a2c409-d289-70d4-82bd-02f1b59d49c5", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798585308054015, "expiresAt": "2126-12-29T23:01:47Z", "licenseId": "01a2c409-d289-70d4-82bd-02f1b59d49c5", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:48.054015Z"}', 'team@example.com', false, '2026-12-29 23:01:48.054015+00', '[{"at": "2026-12-29T23:01:48.056011847Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:48.056422+00', NULL),
	('msg_01a2c409d490708c9140f63440e809b5', 'app', 'license.changed', '01a2c409-d48f-7de0-ad75-ec3f3bab4ad0', 1798585308309297, 'trial_started', '{"data": {"id": "01a2c409-d48f-7de0-ad75-ec3f3bab4ad0", "cause": "trial_started", "email": "trying@example.com", "trial": true, "active": true, "product": "studio", "features": {}, "revision": 1798585308309297, "expiresAt": "2066-12-29T23:01:48Z", "licenseId": "01a2c409-d48f-7de0-ad75-ec3f3bab4ad0", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:48.309297Z"}', 'trying@example.com', false, '2026-12-29 23:01:48.309297+00', '[{"at": "2026-12-29T23:01:48.312659041Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:48.314192+00', NULL),
	('msg_01a2c409d4a17d10b94d65a3c4c53d3a', 'app', 'license.changed', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', 1798585308323709, 'payment', '{"data": {"id": "01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb", "cause": "payment", "email": "lapsed@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798585308323709, "expiresAt": "2076-12-29T23:01:48Z", "licenseId": "01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:48.323709Z"}', 'lapsed@example.com', false, '2026-12-29 23:01:48.323709+00', '[{"at": "2026-12-29T23:01:48.325286699Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:48.325654+00', NULL),
	('msg_01a2c409d581718e8149a5f7ae0bc903', 'app', 'license.changed', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', 1798585308546930, 'extended', '{"data": {"id": "01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb", "cause": "extended", "email": "lapsed@example.com", "trial": false, "active": false, "product": "studio", "features": {}, "revision": 1798585308546930, "expiresAt": "2020-01-01T00:00:00Z", "licenseId": "01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:48.546930Z"}', 'lapsed@example.com', false, '2026-12-29 23:01:48.54693+00', '[{"at": "2026-12-29T23:01:48.549820362Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:48.550327+00', NULL),
	('msg_01a2c409d66c73dd81f3f9580845acbe', 'app', 'license.changed', '01a2c409-d66c-7163-821f-083ddf041889', 1798585308781364, 'payment', '{"data": {"id": "01a2c409-d66c-7163-821f-083ddf041889", "cause": "payment", "email": "placed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585308781364, "expiresAt": null, "licenseId": "01a2c409-d66c-7163-821f-083ddf041889", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:48.781364Z"}', 'placed@example.com', false, '2026-12-29 23:01:48.781364+00', '[{"at": "2026-12-29T23:01:48.784821351Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:48.785771+00', NULL),
	('msg_01a2c409d76d771784a0b2a5f2c27226', 'app', 'license.changed', '01a2c409-d76d-75bc-ab2d-08e60947f58e', 1798585309038821, 'payment', '{"data": {"id": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "cause": "payment", "email": "giver@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585309038821, "expiresAt": null, "licenseId": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:49.038821Z"}', 'giver@example.com', false, '2026-12-29 23:01:49.038821+00', '[{"at": "2026-12-29T23:01:49.04108219Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:49.041622+00', NULL),
	('msg_01a2c409d9637ceaa699de812c92e041', 'app', 'license.changed', '01a2c409-d76d-75bc-ab2d-08e60947f58e', 1798585309544527, 'transferred', '{"data": {"id": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "cause": "transferred", "email": "given@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585309544527, "expiresAt": null, "licenseId": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:49.544527Z"}', 'given@example.com', false, '2026-12-29 23:01:49.544527+00', '[{"at": "2026-12-29T23:01:49.547646384Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:49.550094+00', NULL),
	('msg_01a2c409e03a76df9dfee1cf728a1b52', 'app', 'order.changed', 'cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT', 1798585311291657, 'payment', '{"data": {"id": "cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798585311291657, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_KMMY2SVPBDMRMZHIP2PSWFJ6ER", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:51.291657Z"}', 'credited@example.com', false, '2026-12-29 23:01:51.291657+00', '[{"at": "2026-12-29T23:01:51.293679026Z", "status": 200, "milliseconds": 0}]', '2026-12-29 23:01:51.29419+00', NULL),
	('msg_01a2c409e13976078054b54f01542b02', 'app', 'order.changed', 'cs_test_66LMICPPC3KWV7ZNRQWCBQIYQ4', 1798585311546359, 'payment', '{"data": {"id": "cs_test_66LMICPPC3KWV7ZNRQWCBQIYQ4", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798585311546359, "tenantId": null, "reference": null, "paymentIntent": "pi_2YRK7EWUMGQJ2T7UORSV35ODHB", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:51.546359Z"}', 'uncredited@example.com', false, '2026-12-29 23:01:51.546359+00', '[{"at": "2026-12-29T23:01:51.548180505Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c409e219707aaaecc6448d8a4210', 'app', 'order.changed', 'cs_test_ESIZ6S6VHRPL2MFLATWA7QFD5I', 1798585311770011, 'payment', '{"data": {"id": "cs_test_ESIZ6S6VHRPL2MFLATWA7QFD5I", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798585311770011, "tenantId": null, "reference": null, "paymentIntent": "pi_7OYKKMFHB2LEHFS3FRQ4A7YHQK", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:51.770011Z"}', 'uncredited@example.com', false, '2026-12-29 23:01:51.770011+00', '[{"at": "2026-12-29T23:01:51.772299901Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c409e31679e59f5412b5d965fb76', 'app', 'order.changed', 'cs_test_3OIHRZN6A4BFRBOPIN6AJRFMIB', 1798585312023707, 'payment', '{"data": {"id": "cs_test_3OIHRZN6A4BFRBOPIN6AJRFMIB", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798585312023707, "tenantId": null, "reference": null, "paymentIntent": "pi_CXTTK7XKOHTQHPMJZ42RV4BKM3", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:52.023707Z"}', 'uncredited@example.com', false, '2026-12-29 23:01:52.023707+00', '[{"at": "2026-12-29T23:01:52.026218527Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c409e41d70da8ca2e2d97e2b162c', 'app', 'order.changed', 'cs_test_YYGGZECUFKO7ZX6CHLUN2Z46TK', 1798585312286098, 'payment', '{"data": {"id": "cs_test_YYGGZECUFKO7ZX6CHLUN2Z46TK", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798585312286098, "tenantId": null, "reference": null, "paymentIntent": "pi_7A3Q2PIAFT2D2XDECEOEEFYRFK", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:52.286098Z"}', 'uncredited@example.com', false, '2026-12-29 23:01:52.286098+00', '[{"at": "2026-12-29T23:01:52.290204488Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 1}]', NULL, NULL),
	('msg_01a2c409e5167c6289b7d8dc9b854eb7', 'app', 'order.changed', 'cs_test_XKENIU4CRMB57DGQXEHBEHUIO5', 1798585312535748, 'payment', '{"data": {"id": "cs_test_XKENIU4CRMB57DGQXEHBEHUIO5", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798585312535748, "tenantId": null, "reference": null, "paymentIntent": "pi_OXKMCZGNIDINGVE72PKDYMMAWD", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:52.535748Z"}', 'uncredited@example.com', false, '2026-12-29 23:01:52.535748+00', '[{"at": "2026-12-29T23:01:52.539067209Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c409e613773da642f907dcb9f7a4', 'app', 'order.changed', 'cs_test_D7KHBLJIGSRRX4CATRNLGCAWJU', 1798585312788249, 'payment', '{"data": {"id": "cs_test_D7KHBLJIGSRRX4CATRNLGCAWJU", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798585312788249, "tenantId": null, "reference": null, "paymentIntent": "pi_22M4MAUJG2SXI757KSRPZUESJX", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T23:01:52.788249Z"}', 'uncredited@example.com', false, '2026-12-29 23:01:52.788249+00', '[]', NULL, NULL),
	('msg_01a2c409e638700eadcfe6443afe4c44', 'app', 'license.changed', '01a2c409-e637-7e07-9496-7c027fc145c4', 1798585312825351, 'payment', '{"data": {"id": "01a2c409-e637-7e07-9496-7c027fc145c4", "cause": "payment", "email": "unmailed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585312825351, "expiresAt": null, "licenseId": "01a2c409-e637-7e07-9496-7c027fc145c4", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:52.825351Z"}', 'unmailed@example.com', false, '2026-12-29 23:01:52.825351+00', '[]', NULL, NULL),
	('msg_01a2c409e7a57c4e847a44bfb0a2cabe', 'app', 'license.changed', '01a2c409-d872-7af6-b7a5-06b94141dd54', 1798585313195571, 'transferred', '{"data": {"id": "01a2c409-d872-7af6-b7a5-06b94141dd54", "cause": "transferred", "email": "receiving@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585313195571, "expiresAt": null, "licenseId": "01a2c409-d872-7af6-b7a5-06b94141dd54", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:53.195571Z"}', 'receiving@example.com', false, '2026-12-29 23:01:53.195571+00', '[]', NULL, NULL),
	('msg_01a2c409e7ae75e084ba7bbbb8579cf5', 'app', 'license.changed', '01a2c409-e7ae-70df-a748-df83453b99da', 1798585313200629, 'issued', '{"data": {"id": "01a2c409-e7ae-70df-a748-df83453b99da", "cause": "issued", "email": "gifted@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798585313200629, "expiresAt": null, "licenseId": "01a2c409-e7ae-70df-a748-df83453b99da", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T23:01:53.200629Z"}', 'gifted@example.com', false, '2026-12-29 23:01:53.200629+00', '[]', NULL, NULL);


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_IBIKASJ2OIE4HMXU7JEKXO5BMG', 'checkout.session.completed', 'cs_test_2XWP7IGZ3WMSPXQE64K6Z6Q4OS', 'upgraded@example.com', 'webhook', '2026-12-29 23:01:43.525156+00', 'granted', '2026-12-29 23:01:43.536938+00', '\x7b0a2020226964223a20226576745f4942494b41534a324f494534484d5855374a454b584f35424d47222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f325857503749475a33574d535058514536344b365a3651344f53222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4836504735465847564c4d48474752514f583652374e49335a5a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_PGXHH3CHAIXLM4OWWZWYGIUXRK', 'checkout.session.completed', 'cs_test_I4L2JQOBUSXLPYWPIKVAGEJ4WU', 'refunded@example.com', 'webhook', '2026-12-29 23:01:43.797445+00', 'granted', '2026-12-29 23:01:43.800636+00', '\x7b0a2020226964223a20226576745f50475848483343484149584c4d344f57575a575947495558524b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49344c324a514f425553584c50595750494b564147454a345755222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b3459554f41514c374c344c3448334556374433424f4a374949222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QRQX2CTH7R5CRHM7HSHX2CKWIP', 'checkout.session.completed', 'cs_test_AEZKFLTCUKGTUAK2ASF5FDYVDU', 'disputed@example.com', 'webhook', '2026-12-29 23:01:44.027386+00', 'granted', '2026-12-29 23:01:44.031012+00', '\x7b0a2020226964223a20226576745f51525158324354483752354352484d374853485832434b574950222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f41455a4b464c5443554b475455414b3241534635464459564455222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5241375a4232563537334f33555a58573757464e584333534835222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WXITYPOKJZGIEIOFQEQMEH6TY2', 'checkout.session.completed', 'cs_test_KDQUIAM4GOHV3G2KY3IHTYS57N', 'revoked@example.com', 'webhook', '2026-12-29 23:01:44.286213+00', 'granted', '2026-12-29 23:01:44.288653+00', '\x7b0a2020226964223a20226576745f5758495459504f4b4a5a474945494f465145514d454836545932222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4b44515549414d34474f48563347324b5933494854595335374e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f323634574a374b36503453454d5a5346414a495a37454b374534222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_CU2CPJLU5JTKDWH4J632CM4RCU', 'checkout.session.completed', 'cs_test_3ZSFTODICSRDH2DKREHZZ63AMC', 'twice@example.com', 'webhook', '2026-12-29 23:01:44.768983+00', 'granted', '2026-12-29 23:01:44.771371+00', '\x7b0a2020226964223a20226576745f43553243504a4c55354a544b445748344a363332434d34524355222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f335a5346544f4449435352444832444b5245485a5a3633414d43222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f46454357364a3634504834443544494b573547545a4243455458222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5AHN5EIMTCTBFZIG65TM53BPD2', 'checkout.session.completed', 'cs_test_5XSJBBAMANOC7HWWGYJP5GCXXQ', 'upgrading@example.com', 'webhook', '2026-12-29 23:01:45.027212+00', 'granted', '2026-12-29 23:01:45.030545+00', '\x7b0a2020226964223a20226576745f3541484e3545494d54435442465a49473635544d353342504432222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3558534a4242414d414e4f433748575747594a50354743585851222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f42454f594f544f4e454f344c4e54375759415945525a58453358222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2HXWV3ARUHGBSXNW3HQYUBDRYT', 'checkout.session.completed', 'cs_test_NEOP4KSTNEEMOHU72ZWTSODULX', 'refunding@example.com', 'webhook', '2026-12-29 23:01:45.293794+00', 'granted', '2026-12-29 23:01:45.297126+00', '\x7b0a2020226964223a20226576745f32485857563341525548474253584e5733485159554244525954222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e454f50344b53544e45454d4f485537325a5754534f44554c58222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a514e58464b4647593456473250494447444f434f514a44484b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7NYO55B7NQLKGUFOZBXZBNRBVD', 'checkout.session.completed', 'cs_test_Q2YO4SPHQDTHDHHLEIOERSP5DJ', NULL, 'webhook', '2026-12-29 23:01:44.542038+00', 'granted', '2026-12-29 23:01:44.545068+00', NULL),
	('evt_GFAGVL4SD3LDUT3XCKIQP2ZNXY', 'checkout.session.completed', 'cs_test_JJJWBSYR5TEZC6X5TPABS5HQKM', 'forgetful@example.com', 'webhook', '2026-12-29 23:01:45.520242+00', 'granted', '2026-12-29 23:01:45.532173+00', '\x7b0a2020226964223a20226576745f47464147564c345344334c4455543358434b495150325a4e5859222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a4a4a57425359523554455a4336583554504142533548514b4d222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f334549464b5353584d34425932413536463257474f364d364f44222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_XQIG6TSWRC5CVHA5ZPBWZZBUP6', 'checkout.session.completed', 'cs_test_GLA45RTNXRU6QK5F76QEUPCG5T', 'upgraded@example.com', 'webhook', '2026-12-29 23:01:45.784252+00', 'granted', '2026-12-29 23:01:45.787436+00', '\x7b0a2020226964223a20226576745f585149473654535752433543564841355a5042575a5a42555036222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f474c41343552544e58525536514b354637365145555043473554222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633430392d633166352d373162632d623365662d346264376465643435393261220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f345250514d51345133364d4c4b4c4c4144543258564159595253222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VVKMGRZERDJPFBU7Q5IJX22CGB', 'refund.created', 'pi_K4YUOAQL7L4L4H3EV7D3BOJ7II', NULL, 'webhook', '2026-12-29 23:01:46.037497+00', 'refunded', '2026-12-29 23:01:46.047046+00', '\x7b0a2020226964223a20226576745f56564b4d47525a4552444a50464255375135494a583232434742222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f56463434484734494c56425036594e52325844414f4f59464c4e222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383538353330362c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f524153584e4a344555364d335157514151555846435051365732222c0a202020202020227061796d656e745f696e74656e74223a202270695f4b3459554f41514c374c344c3448334556374433424f4a374949222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_AWTFUTPMHBFXMM6YFFB2YLHV7T', 'charge.refunded', 'pi_K4YUOAQL7L4L4H3EV7D3BOJ7II', 'refunded@example.com', 'webhook', '2026-12-29 23:01:46.288824+00', 'unchanged', '2026-12-29 23:01:46.2957+00', '\x7b0a2020226964223a20226576745f415754465554504d484246584d4d365946464232594c48563754222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f524153584e4a344555364d335157514151555846435051365732222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383538353330332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b3459554f41514c374c344c3448334556374433424f4a374949220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U6FFFQ5BXOQZU5EXN736RMGEBN', 'charge.dispute.created', 'pi_RA7ZB2V573O3UZXW7WFNXC3SH5', NULL, 'webhook', '2026-12-29 23:01:46.541378+00', 'disputed', '2026-12-29 23:01:46.552737+00', '\x7b0a2020226964223a20226576745f5536464646513542584f515a553545584e373336524d4745424e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f4f355252374752453643423657554f433343444742584e565755222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383538353330362c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f3247594d4d36544e545846515445594e4854574436445754454e222c0a202020202020227061796d656e745f696e74656e74223a202270695f5241375a4232563537334f33555a58573757464e584333534835220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YSKJZMLPS4AG2JIYW4YVER6URT', 'charge.dispute.funds_withdrawn', 'pi_RA7ZB2V573O3UZXW7WFNXC3SH5', NULL, 'webhook', '2026-12-29 23:01:46.765897+00', 'unchanged', '2026-12-29 23:01:46.772721+00', '\x7b0a2020226964223a20226576745f59534b4a5a4d4c5053344147324a495957345956455236555254222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f4f355252374752453643423657554f433343444742584e565755222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383538353330362c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f3247594d4d36544e545846515445594e4854574436445754454e222c0a202020202020227061796d656e745f696e74656e74223a202270695f5241375a4232563537334f33555a58573757464e584333534835220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MGAX6FCN5QXYHYRB6UINJV6PTH', 'refund.created', 'pi_ZQNXFKFGY4VG2PIDGDOCOQJDHK', NULL, 'webhook', '2026-12-29 23:01:53.111507+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4d4741583646434e35515859485952423655494e4a5636505448222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f4c32445457325752573259374436544a43594b325744464d5933222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4c33374d375850575853355a47594e444543463545324f524356222c0a202020202020227061796d656e745f696e74656e74223a202270695f5a514e58464b4647593456473250494447444f434f514a44484b222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5JWMZWFZXPDJKBZ564F7H4CQKZ', 'checkout.session.completed', 'cs_test_TEJVNKBYMAZTPZICGJ5TIVCMTO', 'imported@example.com', 'webhook', '2026-12-29 23:01:47.054113+00', 'duplicate', '2026-12-29 23:01:47.058416+00', '\x7b0a2020226964223a20226576745f354a574d5a57465a5850444a4b425a3536344637483443514b5a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f54454a564e4b42594d415a54505a4943474a35544956434d544f222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3253454d4359345751455736544c365355484f4d355143455852222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_P57LAA3NKSTTHKX2XZXWUN2UJF', 'checkout.session.completed', 'cs_test_ATAY6AJXAE372V42C5NNA4DFRJ', 'upgraded@example.com', 'webhook', '2026-12-29 23:01:47.314056+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f5035374c4141334e4b535454484b5832585a5857554e32554a46222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4154415936414a58414533373256343243354e4e41344446524a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f58425a59594737373243585955483654483236594256584b4654222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GBAWWLS65JIKNSWC676HGBUKKJ', 'checkout.session.completed', 'cs_test_OXYJT5HZGJ33DCSS6BAV2SSAZ5', 'clearing@example.com', 'webhook', '2026-12-29 23:01:47.514577+00', 'pending', '2026-12-29 23:01:47.518653+00', '\x7b0a2020226964223a20226576745f47424157574c5336354a494b4e535743363736484742554b4b4a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f58594a5435485a474a33334443535336424156325353415a35222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a46594f353343444a4b374a5a584e454e34544c4f5a52504656222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_AQZR6KZUNIQMFPW6ZGEUWEMSLB', 'checkout.session.completed', 'cs_test_25SLLGRISNQO5QVFRF4PKITPPD', 'team@example.com', 'webhook', '2026-12-29 23:01:47.78175+00', 'granted', '2026-12-29 23:01:47.784674+00', '\x7b0a2020226964223a20226576745f41515a52364b5a554e49514d465057365a47455557454d534c42222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3235534c4c475249534e514f35515646524634504b4954505044222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313830302c0a20202020202022616d6f756e745f746f74616c223a20313830302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227465616d406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f222c0a2020202020202020227175616e74697479223a202232220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f4752505236565a445435445841453457543758425347415449222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZJOSI4VDTDVFRZUXRYNX36N6TZ', 'checkout.session.completed', 'cs_test_HPQRRPZEV443QU6JG4JCZGY3QB', 'team@example.com', 'webhook', '2026-12-29 23:01:48.038903+00', 'granted', '2026-12-29 23:01:48.042489+00', '\x7b0a2020226964223a20226576745f5a4a4f534934564454445646525a555852594e5833364e36545a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4850515252505a45563434335155364a47344a435a4759335142222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a203930302c0a20202020202022616d6f756e745f746f74616c223a203930302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227465616d406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202272656e6577616c222c0a2020202020202020226c6963656e73654964223a202230316132633430392d643238392d373064342d383262642d303266316235396434396335220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f46444544514e474a5a354d4d4d49574c32574132324e504c3735222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f72656e6577616c3d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ASB5XGUB3JDCGUFFQK576IO5DC', 'checkout.session.completed', 'cs_test_J3EWUAF6P45UOSJU6FLSKR6FOK', 'lapsed@example.com', 'webhook', '2026-12-29 23:01:48.318241+00', 'granted', '2026-12-29 23:01:48.321228+00', '\x7b0a2020226964223a20226576745f4153423558475542334a444347554646514b353736494f354443222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a33455755414636503435554f534a5536464c534b5236464f4b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a203930302c0a20202020202022616d6f756e745f746f74616c223a203930302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f354a5a434a464d44464d3737435a4a575548595a454c5659504b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_G2SO5JYKLLCPACR7VRPDET4RT6', 'checkout.session.completed', 'cs_test_6PFKDFR6G2XE4JASU7J6PL5MJF', 'placed@example.com', 'webhook', '2026-12-29 23:01:48.773154+00', 'granted', '2026-12-29 23:01:48.779004+00', '\x7b0a2020226964223a20226576745f4732534f354a594b4c4c43504143523756525044455434525436222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3650464b4446523647325845344a415355374a36504c354d4a46222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022706c61636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022706c61636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022706c61636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f57584f364e59533235374949444f554c57514356574636323656222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_N3Q3XOC77OGNZADXWWVIHDW2HS', 'checkout.session.completed', 'cs_test_WIKTFQAXBZNX5WN3VLRDKF3BZC', 'giver@example.com', 'webhook', '2026-12-29 23:01:49.033936+00', 'granted', '2026-12-29 23:01:49.03689+00', '\x7b0a2020226964223a20226576745f4e335133584f4337374f474e5a41445857575649484457324853222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f57494b5446514158425a4e5835574e33564c52444b4633425a43222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226769766572406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226769766572406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226769766572406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f32483433324957375244434d35594d32445a4546494e3554574b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YJSUMCJBFSUI3T4VE4EDAS4OX6', 'checkout.session.completed', 'cs_test_HFEGSIF3HLRUTWOVAKCFONJBJZ', 'giving@example.com', 'webhook', '2026-12-29 23:01:49.295417+00', 'granted', '2026-12-29 23:01:49.298298+00', '\x7b0a2020226964223a20226576745f594a53554d434a424653554933543456453445444153344f5836222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353330392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4846454753494633484c525554574f56414b43464f4e4a424a5a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353330392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313730392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022676976696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022676976696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022676976696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f56434b59443357445a5946335a484532504a5435585436575347222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WJQEQREB35BPGOHRJSHTAR2IM4', 'customer.subscription.created', 'cus_RSJ3MFCBLIY3V2PMZGPJNTPPYU', NULL, 'webhook', '2026-12-29 23:01:50.027323+00', 'synced', '2026-12-29 23:01:50.035002+00', '\x7b0a2020226964223a20226576745f574a51455152454233354250474f48524a534854415232494d34222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f33415a45454349534f35334b5146495742514d37325648584f55222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383538353331302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f52534a334d4643424c4959335632504d5a47504a4e5450505955222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f57424e4e33534a54525a595347414a415634494749553343484f222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f54574132474453574e3349594a55334449494c464d344e5a5155222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383538353331302c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313236333731302c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_A326ZNZ4OMY4GM42TEMJC622ZS', 'checkout.session.completed', 'cus_RSJ3MFCBLIY3V2PMZGPJNTPPYU', NULL, 'webhook', '2026-12-29 23:01:50.280174+00', 'synced', '2026-12-29 23:01:50.288024+00', '\x7b0a2020226964223a20226576745f413332365a4e5a344f4d5934474d343254454d4a433632325a53222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f55484b464f4e35454b4a4e53354e525034344553593558443558222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731302c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f52534a334d4643424c4959335632504d5a47504a4e5450505955222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f33415a45454349534f35334b5146495742514d37325648584f55222c0a20202020202022696e766f696365223a2022696e5f57424e4e33534a54525a595347414a415634494749553343484f222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3339313439222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3339313439222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_X5I2SAOG4SET4DWMYGFWEWJ2II', 'customer.subscription.created', 'cus_MKMZV2DJ2B2BSJ32E4AY7X4E5H', NULL, 'webhook', '2026-12-29 23:01:50.553794+00', 'synced', '2026-12-29 23:01:50.559337+00', '\x7b0a2020226964223a20226576745f5835493253414f47345345543444574d5947465745574a324949222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f5a594147415232453637454d4d574645424d5256574135334759222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383538353331302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f4d4b4d5a5632444a32423242534a333245344159375834453548222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f4c3341473436324a42524a494942443349593258494f5a59574f222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4b415843364353575952354951465358575958594d46444e4b35222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383538353331302c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313236333731302c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_D4FSF5556PXZQC7BSA2N35NFK6', 'checkout.session.completed', 'cus_MKMZV2DJ2B2BSJ32E4AY7X4E5H', NULL, 'webhook', '2026-12-29 23:01:50.774894+00', 'synced', '2026-12-29 23:01:50.78139+00', '\x7b0a2020226964223a20226576745f44344653463535353650585a514337425341324e33354e464b36222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e58574c4c524c3437535a52324835454947424c36584f434a4b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731302c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f4d4b4d5a5632444a32423242534a333245344159375834453548222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f5a594147415232453637454d4d574645424d5256574135334759222c0a20202020202022696e766f696365223a2022696e5f4c3341473436324a42524a494942443349593258494f5a59574f222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3339313439222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3339313439222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_CYNYNCFHUC6PU27ODR4GOFMYS4', 'checkout.session.completed', 'cs_test_2NLMMID7G3B3GLCGOACPDB467E', 'bounced@example.com', 'webhook', '2026-12-29 23:01:51.028156+00', 'granted', '2026-12-29 23:01:51.031345+00', '\x7b0a2020226964223a20226576745f43594e594e434648554336505532374f445234474f464d595334222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f324e4c4d4d49443747334233474c43474f414350444234363745222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f36515a4f5647554c5946483553564b344c5054525943524132222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4OKTWFIKB2FIM5WXBDHG3XPPYK', 'checkout.session.completed', 'cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT', 'credited@example.com', 'webhook', '2026-12-29 23:01:51.28692+00', 'granted', '2026-12-29 23:01:51.289775+00', '\x7b0a2020226964223a20226576745f344f4b545746494b423246494d3557584244484733585050594b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5934344e575a3453353433534447504b47494946515359495254222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b4d4d593253565042444d524d5a48495032505357464a364552222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EXETN4N5CWSZM2USBHK3ULKTCU', 'checkout.session.completed', 'cs_test_66LMICPPC3KWV7ZNRQWCBQIYQ4', 'uncredited@example.com', 'webhook', '2026-12-29 23:01:51.540774+00', 'granted', '2026-12-29 23:01:51.544816+00', '\x7b0a2020226964223a20226576745f455845544e344e354357535a4d32555342484b33554c4b544355222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f36364c4d4943505043334b5756375a4e52515743425149595134222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3259524b374557554d47514a325437554f52535633354f444842222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4HZTNQRYSNGLQ74OSFFOMSKM4M', 'checkout.session.completed', 'cs_test_ESIZ6S6VHRPL2MFLATWA7QFD5I', 'uncredited@example.com', 'webhook', '2026-12-29 23:01:51.76343+00', 'granted', '2026-12-29 23:01:51.76827+00', '\x7b0a2020226964223a20226576745f34485a544e515259534e474c5137344f5346464f4d534b4d344d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4553495a365336564852504c324d464c41545741375146443549222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f374f594b4b4d464842324c45484653334652513441375948514b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MZZHWQX5DHCUYDCWDWU4SYZ65Z', 'checkout.session.completed', 'cs_test_3OIHRZN6A4BFRBOPIN6AJRFMIB', 'uncredited@example.com', 'webhook', '2026-12-29 23:01:52.018714+00', 'granted', '2026-12-29 23:01:52.021991+00', '\x7b0a2020226964223a20226576745f4d5a5a485751583544484355594443574457553453595a36355a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f334f4948525a4e364134424652424f50494e36414a52464d4942222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f435854544b37584b4f48545148504d4a5a3432525634424b4d33222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HZOSKCDK2PDJ22D6NFXBXHZMFC', 'checkout.session.completed', 'cs_test_YYGGZECUFKO7ZX6CHLUN2Z46TK', 'uncredited@example.com', 'webhook', '2026-12-29 23:01:52.27513+00', 'granted', '2026-12-29 23:01:52.283032+00', '\x7b0a2020226964223a20226576745f485a4f534b43444b3250444a323244364e46584258485a4d4643222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f595947475a454355464b4f375a583643484c554e325a3436544b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3741335132504941465432443258444543454f4545465952464b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YEEWMYZRP3Z5GQVWASXNICKXL3', 'checkout.session.completed', 'cs_test_XKENIU4CRMB57DGQXEHBEHUIO5', 'uncredited@example.com', 'webhook', '2026-12-29 23:01:52.530755+00', 'granted', '2026-12-29 23:01:52.534181+00', '\x7b0a2020226964223a20226576745f594545574d595a5250335a35475156574153584e49434b584c33222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f584b454e49553443524d42353744475158454842454855494f35222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f584b4d435a474e4944494e4756453732504b44594d4d415744222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_47UV3V45I47I4IZOB5MLYJWLQA', 'checkout.session.completed', 'cs_test_D7KHBLJIGSRRX4CATRNLGCAWJU', 'uncredited@example.com', 'webhook', '2026-12-29 23:01:52.783691+00', 'granted', '2026-12-29 23:01:52.786932+00', '\x7b0a2020226964223a20226576745f34375556335634354934374934495a4f42354d4c594a574c5141222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f44374b48424c4a49475352525834434154524e4c474341574a55222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f32324d344d41554a47325358493735374b5352505a5545534a58222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_F74VCL2OVHOF23Y4IPN5WDXBI7', 'checkout.session.completed', 'cs_test_GOLEXGGHPLWYBC7GOCPEHTKYON', 'unmailed@example.com', 'webhook', '2026-12-29 23:01:52.820365+00', 'granted', '2026-12-29 23:01:52.823203+00', '\x7b0a2020226964223a20226576745f46373456434c324f56484f463233593449504e35574458424937222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f474f4c4558474748504c5759424337474f43504548544b594f4e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f503658323753423544543648373343374e56545a4c45504b4f56222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FKWPOO5ORAR4F7G64PYUHTE35T', 'checkout.session.completed', 'cs_test_S2HMESUG74CJ6M3LHCKRT5TMFD', 'twice@example.com', 'webhook', '2026-12-29 23:01:52.822933+00', 'duplicate', '2026-12-29 23:01:52.834311+00', '\x7b0a2020226964223a20226576745f464b57504f4f354f524152344637473634505955485445333554222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5332484d455355473734434a364d334c48434b525435544d4644222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4359344c413755534532524a514e4150504d4735594a5052595a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VGDJ5NYEMRBV4NO32KVQCRZGOF', 'checkout.session.async_payment_failed', 'cs_test_LCYTOTOZXP6E4VSVEJGF62Q7XT', 'declined@example.com', 'webhook', '2026-12-29 23:01:52.827703+00', 'payment_failed', '2026-12-29 23:01:52.833107+00', '\x7b0a2020226964223a20226576745f5647444a354e59454d524256344e4f33324b565143525a474f46222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c4359544f544f5a5850364534565356454a4746363251375854222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a59505a525542485a42535554434855414f4135335650355641222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KPUHI5B3MBPMUY34K6KOJI57SV', 'checkout.session.completed', 'cs_test_S6G5TBKYFK4WFLG6P3NDXNTKDT', 'crashed@example.com', 'webhook', '2026-12-29 23:01:53.066941+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4b505548493542334d42504d555933344b364b4f4a4935375356222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5336473554424b59464b3457464c473650334e44584e544b4454222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f474e474135435653335853454445434d4a554b34455546434e50222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_H376KFK7ZDI3JN2VKUDH2P2ECJ', 'checkout.session.completed', 'cs_test_OKIERI6RPTJ2T2VXQNKMVXVS7W', 'paid@example.com', 'webhook', '2026-12-29 23:01:53.073583+00', NULL, NULL, '\x7b0a2020226964223a20226576745f483337364b464b375a4449334a4e32564b55444832503245434a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4b49455249365250544a3254325658514e4b4d565856533757222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f44584546335a443636444e555749374c54324245565a58364b4b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QXI4JGCDLFOWIPEFTE5BZFY3WJ', 'checkout.session.completed', 'cs_test_FZXRYUTVT5J4JAVENK4UUDO7W4', 'upgrading@example.com', 'webhook', '2026-12-29 23:01:53.107098+00', NULL, NULL, '\x7b0a2020226964223a20226576745f515849344a4743444c464f5749504546544535425a465933574a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f465a58525955545654354a344a4156454e4b345555444f375734222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633430392d633763372d373137662d616263352d326462653032386665663166220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f545944444a593446324b44565a494c4750573750344a5a4c5442222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33393134392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_SLF77PDARON6QRLHUUFCAFZ75V', 'charge.refunded', 'pi_ZQNXFKFGY4VG2PIDGDOCOQJDHK', 'refunding@example.com', 'webhook', '2026-12-29 23:01:53.114105+00', NULL, NULL, '\x7b0a2020226964223a20226576745f534c463737504441524f4e3651524c485555464341465a373556222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f4c33374d375850575853355a47594e444543463545324f524356222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383538353330352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a514e58464b4647593456473250494447444f434f514a44484b220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OYKF4TGIZWO75SD5VBOCO4VKRD', 'customer.subscription.deleted', 'cus_MKMZV2DJ2B2BSJ32E4AY7X4E5H', NULL, 'webhook', '2026-12-29 23:01:53.125463+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4f594b46345447495a574f373553443556424f434f34564b5244222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f5a594147415232453637454d4d574645424d5256574135334759222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383538353331302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f4d4b4d5a5632444a32423242534a333245344159375834453548222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383538353331332c0a202020202020226c61746573745f696e766f696365223a2022696e5f4c3341473436324a42524a494942443349593258494f5a59574f222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4b415843364353575952354951465358575958594d46444e4b35222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383538353331302c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313236333731302c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_R3DVCZGYN7YUKDF25ELO6EH4U5', 'checkout.session.completed', 'cs_test_IS4POOQU5VWNGEG2T5ACPX7K2H', 'reviewed@example.com', 'webhook', '2026-12-29 23:01:53.132241+00', NULL, NULL, '\x7b0a2020226964223a20226576745f52334456435a47594e3759554b44463235454c4f364548345535222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f495334504f4f51553556574e47454732543541435058374b3248222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f543234505a494937594a514251505455484d41464b4f41495436222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_TI662YKGMFOHFNDVBFKQFMKAKX', 'checkout.session.async_payment_succeeded', 'cs_test_IS4POOQU5VWNGEG2T5ACPX7K2H', 'reviewed@example.com', 'webhook', '2026-12-29 23:01:53.135223+00', NULL, NULL, '\x7b0a2020226964223a20226576745f5449363632594b474d464f48464e445642464b51464d4b414b58222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f495334504f4f51553556574e47454732543541435058374b3248222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f543234505a494937594a514251505455484d41464b4f41495436222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UAHPGXHP7ZOVO5F5XM2ZJLC32L', 'checkout.session.completed', 'cs_test_GDPHYUK6DG2Q3VKM77UGMDH5N7', 'office@example.com', 'webhook', '2026-12-29 23:01:53.17511+00', NULL, NULL, '\x7b0a2020226964223a20226576745f5541485047584850375a4f564f354635584d325a4a4c4333324c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538353331332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4744504859554b364447325133564b4d373755474d4448354e37222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538353331332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383637313731332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f335254434750515a554b4a5154324d544a543658355354343232222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.former_emails (license_id, email, email_key, moved_at, transfer) VALUES
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', 'giver@example.com', 'giver@example.com', '2026-12-29 23:01:49.536752+00', '042d724f-3092-41c4-a58d-92ab6ffda196'),
	('01a2c409-d872-7af6-b7a5-06b94141dd54', 'giving@example.com', 'giving@example.com', '2026-12-29 23:01:53.186949+00', 'f445cb90-d3bf-471b-9d3f-fa59f9492d15');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld, unit) VALUES
	('01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', '', '01a2c409-c1f5-7144-81ed-21929ac18bed', false, 1),
	('01a2c409-c2f9-7242-816c-ee1e7d7bb649', '', '01a2c409-c2f9-7212-b01e-c9993e6d425a', false, 1),
	('01a2c409-c3df-7704-9c68-be85d076dd2c', '', '01a2c409-c3df-76d2-9542-a76f71810472', false, 1),
	('01a2c409-c4e1-71e5-93eb-17e8f0973ce9', '', '01a2c409-c4e1-71bc-9249-ca1b928af442', false, 1),
	('01a2c409-c6c3-7d51-82c2-3215b2a244b9', '', '01a2c409-c6c3-7d33-959e-46081f0362fe', false, 1),
	('01a2c409-c7c7-717f-abc5-2dbe028fef1f', '', '01a2c409-c7c7-7150-a671-cff2cd740f13', false, 1),
	('01a2c409-c8d1-7a8f-a78c-75630e1a89af', '', '01a2c409-c8d1-7a54-ad9f-f88707adbd3f', false, 1),
	('01a2c409-c9bc-7abf-a851-729b52646f9f', '', '01a2c409-c9bc-7a89-88b1-3397ce9f8f1a', false, 1),
	('01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 'auto_reply', '01a2c409-cabc-700a-a93d-b4e9a8854135', false, 1),
	('01a2c409-cfa9-747d-89b4-79998872a42c', '', NULL, false, 1),
	('01a2c409-cfa9-747d-89b4-79998872a42c', 'auto_reply', NULL, false, 1),
	('01a2c409-d289-70bf-890e-c4aecd77df7c', '', '01a2c409-d289-7090-9746-720f8da2e993', false, 1),
	('01a2c409-d289-70d4-82bd-02f1b59d49c5', '', '01a2c409-d289-7090-9746-720f8da2e993', false, 2),
	('01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', '', '01a2c409-d4a1-7bb9-a8da-1998bb160af9', false, 1),
	('01a2c409-d66c-7163-821f-083ddf041889', '', '01a2c409-d66c-70ca-ade6-a9db383041d5', false, 1),
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', '', '01a2c409-d76d-7582-963b-1489725da4d1', false, 1),
	('01a2c409-d872-7af6-b7a5-06b94141dd54', '', '01a2c409-d872-7ad2-8d8f-de9f2a418a57', false, 1),
	('01a2c409-df37-7dcc-a384-aa2fb9a5c5c2', '', '01a2c409-df37-7d96-83a0-8c860dac55b4', false, 1),
	('01a2c409-e637-7e07-9496-7c027fc145c4', '', '01a2c409-e637-7dd8-8704-32fff23d8239', false, 1),
	('01a2c409-e7ae-70df-a748-df83453b99da', '', NULL, false, 1);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 23:01:43.288604+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Product": "default", "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.license_device_changes (license_id, id, at, old_name, new_name) VALUES
	('01a2c409-d66c-7163-821f-083ddf041889', 'ca28587c-cff8-4217-b64d-080baba3a6eb', '2026-12-29 23:01:49.527136+00', NULL, NULL),
	('01a2c409-d66c-7163-821f-083ddf041889', 'f237d019-dc29-486b-9038-415134072f38', '2026-12-29 23:01:53.183354+00', 'Laptop broken', 'Laptop new');


INSERT INTO public.license_devices (license_id, digest, ref, name, last_seen_at, certified_until) VALUES
	('01a2c409-d66c-7163-821f-083ddf041889', '6210e9a6f03ef2e4a56ae32a8b467d967a7c55b3ff272832d670f6624caee056', 'dev_ayvp4pjzzfeox53i', '', '2026-12-29 23:01:49+00', '2076-12-29 23:01:49+00'),
	('01a2c409-d66c-7163-821f-083ddf041889', '4f615693f05e17e2f7548e8c55d380ca908ff7fc7d272d5383e7f8bc8fd4fb70', 'dev_nwooq4faqrrgrhai', 'Laptop kept', '2026-12-29 23:01:49+00', NULL),
	('01a2c409-d66c-7163-821f-083ddf041889', 'c982f4b20dbe3a428839720859fd7c134d909dedc17d4f96df88cdf21dc54b61', 'dev_vlpuizyjuvpeptqo', 'Laptop new', '2026-12-29 23:01:53+00', NULL);


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since, product, additional, trial, set_kind, set_ends_at, end_kind, ends_at, expired, reminded, device_limit) VALUES
	('01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 'upgraded@example.com', 'JUUYQQGM6J5M', NULL, 1, NULL, NULL, '2026-12-29 23:01:43.536938+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c6c3-7d51-82c2-3215b2a244b9', 'twice@example.com', '4RSPHQVRCKWQ', NULL, 1, NULL, NULL, '2026-12-29 23:01:44.771371+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c7c7-717f-abc5-2dbe028fef1f', 'upgrading@example.com', 'QPWR65EKWACX', NULL, 1, NULL, NULL, '2026-12-29 23:01:45.030545+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c8d1-7a8f-a78c-75630e1a89af', 'refunding@example.com', 'UATU79MBG2QP', NULL, 1, NULL, NULL, '2026-12-29 23:01:45.297126+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c9bc-7abf-a851-729b52646f9f', 'forgetful@example.com', 'TN53HZ6FEECV', NULL, 1, NULL, NULL, '2026-12-29 23:01:45.532173+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c2f9-7242-816c-ee1e7d7bb649', 'refunded@example.com', '2FJY3QQH45Z6', NULL, 1, NULL, NULL, '2026-12-29 23:01:43.800636+00', NULL, NULL, '2026-12-29 23:01:46.047046+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c3df-7704-9c68-be85d076dd2c', 'disputed@example.com', '9MF7AW9WUW3T', NULL, 1, NULL, NULL, '2026-12-29 23:01:44.031012+00', NULL, NULL, '2026-12-29 23:01:46.552737+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-c4e1-71e5-93eb-17e8f0973ce9', 'revoked@example.com', 'HGKTRSFSKGQN', NULL, 1, NULL, '2026-12-29 23:01:47.018437+00', '2026-12-29 23:01:44.288653+00', NULL, NULL, '2026-12-29 23:01:47.018437+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-cfa9-747d-89b4-79998872a42c', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 23:01:47.046038+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-d289-70bf-890e-c4aecd77df7c', 'team@example.com', 'AZJ8CZBHQZBB', NULL, 1, NULL, NULL, '2026-12-29 23:01:47.784674+00', NULL, NULL, NULL, 'studio', true, false, NULL, NULL, 'valid_for', '2076-12-29 23:01:47+00', false, false, NULL),
	('01a2c409-d289-70d4-82bd-02f1b59d49c5', 'team@example.com', '2VPMB2NTEU28', NULL, 1, NULL, NULL, '2026-12-29 23:01:47.784674+00', NULL, NULL, NULL, 'studio', true, false, NULL, NULL, 'valid_for', '2126-12-29 23:01:47+00', false, false, NULL),
	('01a2c409-d48f-7de0-ad75-ec3f3bab4ad0', 'trying@example.com', 'AVZYZAYTC3FB', NULL, 1, NULL, NULL, '2026-12-29 23:01:48.302925+00', NULL, '9de0b3e7-e871-43ce-95f2-d1a199927d97', NULL, 'studio', false, true, 'valid_for', '2066-12-29 23:01:48+00', 'valid_for', '2066-12-29 23:01:48+00', false, false, NULL),
	('01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', 'lapsed@example.com', 'PBX948HVCXCD', NULL, 1, NULL, NULL, '2026-12-29 23:01:48.321228+00', NULL, NULL, NULL, 'studio', false, false, 'valid_for', '2020-01-01 00:00:00+00', 'valid_for', '2020-01-01 00:00:00+00', true, false, NULL),
	('01a2c409-d66c-7163-821f-083ddf041889', 'placed@example.com', 'WJ22HN4EMYEP', NULL, 1, NULL, NULL, '2026-12-29 23:01:48.779004+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, 3),
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', 'given@example.com', 'YCTEBU3VG62N', NULL, 2, NULL, NULL, '2026-12-29 23:01:49.03689+00', NULL, '042d724f-3092-41c4-a58d-92ab6ffda196', NULL, 'default', true, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-df37-7dcc-a384-aa2fb9a5c5c2', 'bounced@example.com', 'W3DMBKGE7KBY', NULL, 1, NULL, NULL, '2026-12-29 23:01:51.031345+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-e637-7e07-9496-7c027fc145c4', 'unmailed@example.com', 'DQKAEYTFMSXR', NULL, 1, NULL, NULL, '2026-12-29 23:01:52.823203+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-d872-7af6-b7a5-06b94141dd54', 'receiving@example.com', 'NSRN5BUCVHY5', NULL, 2, NULL, NULL, '2026-12-29 23:01:49.298298+00', NULL, 'f445cb90-d3bf-471b-9d3f-fa59f9492d15', NULL, 'default', true, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c409-e7ae-70df-a748-df83453b99da', 'gifted@example.com', 'GU77DVTWYJPU', NULL, 1, NULL, NULL, '2026-12-29 23:01:53.196945+00', NULL, '5b122aea-3758-492e-804f-e32e67b01d2d', NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 23:01:43.202217'),
	(2, 1, true, '2026-12-29 23:01:43.288604'),
	(3, 2, true, '2026-12-29 23:01:43.318821'),
	(4, 3, true, '2026-12-29 23:01:43.375401'),
	(5, 4, true, '2026-12-29 23:01:43.378361'),
	(6, 5, true, '2026-12-29 23:01:43.397288'),
	(7, 6, true, '2026-12-29 23:01:43.429424'),
	(8, 7, true, '2026-12-29 23:01:43.443396');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata, product, units, sold_at, term_kind, term_length, term_replaced, had_refund) VALUES
	('01a2c409-c1f5-7144-81ed-21929ac18bed', 'cs_test_2XWP7IGZ3WMSPXQE64K6Z6Q4OS', 'pi_H6PG5FXGVLMHGGRQOX6R7NI3ZZ', 'license', '', 'upgraded@example.com', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:43.536938+00', '2026-12-29 23:01:43.536938+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:43+00', NULL, NULL, false, false),
	('01a2c409-c4e1-71bc-9249-ca1b928af442', 'cs_test_KDQUIAM4GOHV3G2KY3IHTYS57N', 'pi_264WJ7K6P4SEMZSFAJIZ7EK7E4', 'license', '', 'revoked@example.com', '01a2c409-c4e1-71e5-93eb-17e8f0973ce9', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:44.288653+00', '2026-12-29 23:01:44.288653+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:44+00', NULL, NULL, false, false),
	('01a2c409-c6c3-7d33-959e-46081f0362fe', 'cs_test_3ZSFTODICSRDH2DKREHZZ63AMC', 'pi_FECW6J64PH4D5DIKW5GTZBCETX', 'license', '', 'twice@example.com', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:44.771371+00', '2026-12-29 23:01:44.771371+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:44+00', NULL, NULL, false, false),
	('01a2c409-c7c7-7150-a671-cff2cd740f13', 'cs_test_5XSJBBAMANOC7HWWGYJP5GCXXQ', 'pi_BEOYOTONEO4LNT7WYAYERZXE3X', 'license', '', 'upgrading@example.com', '01a2c409-c7c7-717f-abc5-2dbe028fef1f', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:45.030545+00', '2026-12-29 23:01:45.030545+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:45+00', NULL, NULL, false, false),
	('01a2c409-c8d1-7a54-ad9f-f88707adbd3f', 'cs_test_NEOP4KSTNEEMOHU72ZWTSODULX', 'pi_ZQNXFKFGY4VG2PIDGDOCOQJDHK', 'license', '', 'refunding@example.com', '01a2c409-c8d1-7a8f-a78c-75630e1a89af', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:45.297126+00', '2026-12-29 23:01:45.297126+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:45+00', NULL, NULL, false, false),
	('01a2c409-c9bc-7a89-88b1-3397ce9f8f1a', 'cs_test_JJJWBSYR5TEZC6X5TPABS5HQKM', 'pi_3EIFKSSXM4BY2A56F2WGO6M6OD', 'license', '', 'forgetful@example.com', '01a2c409-c9bc-7abf-a851-729b52646f9f', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:45.532173+00', '2026-12-29 23:01:45.532173+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:45+00', NULL, NULL, false, false),
	('01a2c409-cabc-700a-a93d-b4e9a8854135', 'cs_test_GLA45RTNXRU6QK5F76QEUPCG5T', 'pi_4RPQMQ4Q36MLKLLADT2XVAYYRS', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:45.787436+00', '2026-12-29 23:01:45.787436+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:45+00', NULL, NULL, false, false),
	('01a2c409-c2f9-7212-b01e-c9993e6d425a', 'cs_test_I4L2JQOBUSXLPYWPIKVAGEJ4WU', 'pi_K4YUOAQL7L4L4H3EV7D3BOJ7II', 'license', '', 'refunded@example.com', '01a2c409-c2f9-7242-816c-ee1e7d7bb649', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:43.800636+00', '2026-12-29 23:01:46.047046+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:43+00', NULL, NULL, false, true),
	('01a2c409-c3df-76d2-9542-a76f71810472', 'cs_test_AEZKFLTCUKGTUAK2ASF5FDYVDU', 'pi_RA7ZB2V573O3UZXW7WFNXC3SH5', 'license', '', 'disputed@example.com', '01a2c409-c3df-7704-9c68-be85d076dd2c', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:44.031012+00', '2026-12-29 23:01:46.552737+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:44+00', NULL, NULL, false, false),
	('01a2c409-c5e1-78de-ad71-3f9512225028', 'cs_test_Q2YO4SPHQDTHDHHLEIOERSP5DJ', 'pi_EVUQDLSRMWZZHLGREVULT2LLGF', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 23:01:44.545068+00', '2026-12-29 23:01:44.545068+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:44+00', NULL, NULL, false, false),
	('01a2c409-cfb2-7b53-9d94-5091cb5f226e', 'cs_test_TEJVNKBYMAZTPZICGJ5TIVCMTO', 'pi_2SEMCY4WQEW6TL6SUHOM5QCEXR', 'license', '', 'imported@example.com', '01a2c409-cfa9-747d-89b4-79998872a42c', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 23:01:47.058416+00', '2026-12-29 23:01:47.058416+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:47+00', NULL, NULL, false, false),
	('01a2c409-d0b6-7313-ab9e-f4b9acc28c48', 'cs_test_ATAY6AJXAE372V42C5NNA4DFRJ', 'pi_XBZYYG772CXYUH6TH26YBVXKFT', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:47.317662+00', '2026-12-29 23:01:47.317662+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', NULL, '2026-12-29 23:01:47+00', NULL, NULL, false, false),
	('01a2c409-d17f-72e1-a86f-dca9da7596ab', 'cs_test_OXYJT5HZGJ33DCSS6BAV2SSAZ5', 'pi_ZFYO53CDJK7JZXNEN4TLOZRPFV', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:47.518653+00', '2026-12-29 23:01:47.518653+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:47+00', NULL, NULL, false, false),
	('01a2c409-d289-7090-9746-720f8da2e993', 'cs_test_25SLLGRISNQO5QVFRF4PKITPPD', 'pi_OGRPR6VZDT5DXAE4WT7XBSGATI', 'product', '', 'team@example.com', NULL, 1800, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:47.784674+00', '2026-12-29 23:01:47.784674+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', 2, '2026-12-29 23:01:47+00', 'valid_for', '50y', false, false),
	('01a2c409-d38d-747e-ae47-f40637eb272d', 'cs_test_HPQRRPZEV443QU6JG4JCZGY3QB', 'pi_FDEDQNGJZ5MMMIWL2WA22NPL75', 'renewal', '', 'team@example.com', '01a2c409-d289-70d4-82bd-02f1b59d49c5', 900, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:48.042489+00', '2026-12-29 23:01:48.042489+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', NULL, '2026-12-29 23:01:48+00', 'valid_for', '50y', false, false),
	('01a2c409-d4a1-7bb9-a8da-1998bb160af9', 'cs_test_J3EWUAF6P45UOSJU6FLSKR6FOK', 'pi_5JZCJFMDFM77CZJWUHYZELVYPK', 'product', '', 'lapsed@example.com', '01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', 900, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:48.321228+00', '2026-12-29 23:01:48.321228+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', NULL, '2026-12-29 23:01:48+00', 'valid_for', '50y', true, false),
	('01a2c409-d66c-70ca-ade6-a9db383041d5', 'cs_test_6PFKDFR6G2XE4JASU7J6PL5MJF', 'pi_WXO6NYS257IIDOULWQCVWF626V', 'license', '', 'placed@example.com', '01a2c409-d66c-7163-821f-083ddf041889', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:48.779004+00', '2026-12-29 23:01:48.779004+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:48+00', NULL, NULL, false, false),
	('01a2c409-d76d-7582-963b-1489725da4d1', 'cs_test_WIKTFQAXBZNX5WN3VLRDKF3BZC', 'pi_2H432IW7RDCM5YM2DZEFIN5TWK', 'license', '', 'giver@example.com', '01a2c409-d76d-75bc-ab2d-08e60947f58e', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:49.03689+00', '2026-12-29 23:01:49.03689+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:49+00', NULL, NULL, false, false),
	('01a2c409-d872-7ad2-8d8f-de9f2a418a57', 'cs_test_HFEGSIF3HLRUTWOVAKCFONJBJZ', 'pi_VCKYD3WDZYF3ZHE2PJT5XT6WSG', 'license', '', 'giving@example.com', '01a2c409-d872-7af6-b7a5-06b94141dd54', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:49.298298+00', '2026-12-29 23:01:49.298298+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:49+00', NULL, NULL, false, false),
	('01a2c409-df37-7d96-83a0-8c860dac55b4', 'cs_test_2NLMMID7G3B3GLCGOACPDB467E', 'pi_O6QZOVGULYFH5SVK4LPTRYCRA2', 'license', '', 'bounced@example.com', '01a2c409-df37-7dcc-a384-aa2fb9a5c5c2', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:51.031345+00', '2026-12-29 23:01:51.031345+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:51+00', NULL, NULL, false, false),
	('01a2c409-e03a-751b-9119-a23b23d529d6', 'cs_test_Y44NWZ4S543SDGPKGIIFQSYIRT', 'pi_KMMY2SVPBDMRMZHIP2PSWFJ6ER', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:51.289775+00', '2026-12-29 23:01:51.289775+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}', '', NULL, '2026-12-29 23:01:51+00', NULL, NULL, false, false),
	('01a2c409-e139-7529-9c42-b7c87b58b21e', 'cs_test_66LMICPPC3KWV7ZNRQWCBQIYQ4', 'pi_2YRK7EWUMGQJ2T7UORSV35ODHB', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:51.544816+00', '2026-12-29 23:01:51.544816+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 23:01:51+00', NULL, NULL, false, false),
	('01a2c409-e218-7e85-a5f8-1cee5c2e0b69', 'cs_test_ESIZ6S6VHRPL2MFLATWA7QFD5I', 'pi_7OYKKMFHB2LEHFS3FRQ4A7YHQK', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:51.76827+00', '2026-12-29 23:01:51.76827+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 23:01:51+00', NULL, NULL, false, false),
	('01a2c409-e316-78d0-a2e1-584c30722b45', 'cs_test_3OIHRZN6A4BFRBOPIN6AJRFMIB', 'pi_CXTTK7XKOHTQHPMJZ42RV4BKM3', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:52.021991+00', '2026-12-29 23:01:52.021991+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false),
	('01a2c409-e41c-7eaf-975c-d52cffe24a62', 'cs_test_YYGGZECUFKO7ZX6CHLUN2Z46TK', 'pi_7A3Q2PIAFT2D2XDECEOEEFYRFK', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:52.283032+00', '2026-12-29 23:01:52.283032+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false),
	('01a2c409-e516-7b67-8725-bb6a216d8cc2', 'cs_test_XKENIU4CRMB57DGQXEHBEHUIO5', 'pi_OXKMCZGNIDINGVE72PKDYMMAWD', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:52.534181+00', '2026-12-29 23:01:52.534181+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false),
	('01a2c409-e613-75db-9c26-9f45914db34c', 'cs_test_D7KHBLJIGSRRX4CATRNLGCAWJU', 'pi_22M4MAUJG2SXI757KSRPZUESJX', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:52.786932+00', '2026-12-29 23:01:52.786932+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false),
	('01a2c409-e637-7dd8-8704-32fff23d8239', 'cs_test_GOLEXGGHPLWYBC7GOCPEHTKYON', 'pi_P6X27SB5DT6H73C7NVTZLEPKOV', 'license', '', 'unmailed@example.com', '01a2c409-e637-7e07-9496-7c027fc145c4', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 23:01:52.823203+00', '2026-12-29 23:01:52.823203+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false),
	('01a2c409-e641-7bca-a2f9-aceb09418837', 'cs_test_LCYTOTOZXP6E4VSVEJGF62Q7XT', 'pi_ZYPZRUBHZBSUTCHUAOA53VP5VA', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 23:01:52.833107+00', '2026-12-29 23:01:52.833107+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false),
	('01a2c409-e642-796b-a541-ff19f3b911b7', 'cs_test_S2HMESUG74CJ6M3LHCKRT5TMFD', 'pi_CY4LA7USE2RJQNAPPMG5YJPRYZ', 'license', '', 'twice@example.com', '01a2c409-c6c3-7d51-82c2-3215b2a244b9', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', 'e85dd4d4-27dc-42d3-80a8-29359d6f1cf6', false, false, '2026-12-29 23:01:52.834311+00', '2026-12-29 23:01:52.834311+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 23:01:52+00', NULL, NULL, false, false);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 23:02:43.477309+00'),
	('all_license_checkouts:all', 1, '2026-12-29 23:02:43.514788+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 23:02:43.791789+00'),
	('all_license_checkouts:all', 2, '2026-12-29 23:02:43.793363+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 23:02:44.019855+00'),
	('all_license_checkouts:all', 3, '2026-12-29 23:02:44.022656+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 23:02:44.280433+00'),
	('all_license_checkouts:all', 4, '2026-12-29 23:02:44.282096+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 23:02:44.536012+00'),
	('all_license_checkouts:all', 5, '2026-12-29 23:02:44.537583+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 23:02:44.762897+00'),
	('all_license_checkouts:all', 6, '2026-12-29 23:02:44.76429+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 23:02:45.020451+00'),
	('all_license_checkouts:all', 7, '2026-12-29 23:02:45.022035+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 23:02:45.280571+00'),
	('all_license_checkouts:all', 8, '2026-12-29 23:02:45.28756+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 23:02:45.514755+00'),
	('all_license_checkouts:all', 9, '2026-12-29 23:02:45.516077+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 23:02:45.771338+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 23:02:45.773712+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 23:02:47.767656+00'),
	('all_license_checkouts:all', 10, '2026-12-29 23:02:47.770495+00'),
	('license_checkout:198.18.0.12', 1, '2026-12-29 23:02:47.775201+00'),
	('all_license_checkouts:all', 11, '2026-12-29 23:02:47.776113+00'),
	('upgrade_checkout:198.18.0.13', 1, '2026-12-29 23:02:48.032349+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 23:02:48.034511+00'),
	('recover:198.18.0.14', 1, '2026-12-29 23:02:48.290169+00'),
	('all_trials:all', 1, '2026-12-29 23:02:48.290684+00'),
	('recover_mail:307dea6844901a798b9860b9233ce51dfc9aedf57f10665c99f443220269f359', 1, '2026-12-30 00:01:48.302093+00'),
	('license_checkout:198.18.0.15', 1, '2026-12-29 23:02:48.310945+00'),
	('all_license_checkouts:all', 12, '2026-12-29 23:02:48.312873+00'),
	('license_checkout:198.18.0.17', 1, '2026-12-29 23:02:49.026005+00'),
	('all_license_checkouts:all', 14, '2026-12-29 23:02:49.027798+00'),
	('recover_mail:f93a200db53ed6372b6f97f0c9dcabd2c2bfea5ca35a8e834537820b56f87762', 1, '2026-12-30 00:01:49.536419+00'),
	('tenant_checkout:steady', 1, '2026-12-29 23:02:50.016732+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 23:02:50.018377+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 23:02:50.534202+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 23:02:50.535618+00'),
	('license_checkout:198.18.0.16', 1, '2026-12-29 23:02:48.765895+00'),
	('all_license_checkouts:all', 13, '2026-12-29 23:02:48.767784+00'),
	('license_checkout:198.18.0.18', 1, '2026-12-29 23:02:49.286846+00'),
	('all_license_checkouts:all', 15, '2026-12-29 23:02:49.29092+00'),
	('recover:198.18.0.23', 1, '2026-12-29 23:02:49.763539+00'),
	('recover_mail:f93a200db53ed6372b6f97f0c9dcabd2c2bfea5ca35a8e834537820b56f87762', 2, '2026-12-30 00:01:49.765744+00'),
	('order_checkout:198.18.0.26', 1, '2026-12-29 23:02:51.280702+00'),
	('all_order_checkouts:all', 1, '2026-12-29 23:02:51.281953+00'),
	('stripe_calls', 35, '2026-12-29 23:01:53.892934+00'),
	('stripe_calls:background', 13, '2026-12-29 23:01:53.892934+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 23:01:53.892934+00'),
	('stripe_calls:not_known', 29, '2026-12-29 23:01:53.892934+00'),
	('stripe_calls', 36, '2026-12-29 23:01:53.895663+00'),
	('stripe_calls:background', 14, '2026-12-29 23:01:53.895663+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 23:01:53.895663+00'),
	('stripe_calls:not_known', 30, '2026-12-29 23:01:53.895663+00'),
	('stripe_calls', 37, '2026-12-29 23:01:53.900475+00'),
	('stripe_calls:background', 15, '2026-12-29 23:01:53.900475+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 23:01:53.900475+00'),
	('stripe_calls:not_known', 31, '2026-12-29 23:01:53.900475+00'),
	('stripe_calls', 38, '2026-12-29 23:01:53.902714+00'),
	('stripe_calls:background', 16, '2026-12-29 23:01:53.902714+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 23:01:53.902714+00'),
	('stripe_calls:not_known', 32, '2026-12-29 23:01:53.902714+00'),
	('stripe_calls', 39, '2026-12-29 23:01:53.906557+00'),
	('stripe_calls:background', 17, '2026-12-29 23:01:53.906557+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 23:01:53.906557+00'),
	('stripe_calls:not_known', 33, '2026-12-29 23:01:53.906557+00'),
	('upgrade_checkout:198.18.0.27', 1, '2026-12-29 23:02:53.086578+00'),
	('all_upgrade_checkouts:all', 3, '2026-12-29 23:02:53.10033+00'),
	('stripe_calls', 40, '2026-12-29 23:01:54.151905+00'),
	('stripe_calls:known', 1, '2026-12-29 23:01:54.151905+00'),
	('stripe_calls:not_anonymous', 24, '2026-12-29 23:01:54.151905+00'),
	('stripe_calls:not_background', 1, '2026-12-29 23:01:54.151905+00'),
	('recover:198.18.0.28', 1, '2026-12-29 23:02:53.155055+00'),
	('recover_mail:a96e3689637c79fb389b70f6a2ff545458d0796e44c61722e8a569b58fcecf85', 1, '2026-12-30 00:01:53.168628+00'),
	('recover_mail:f93a200db53ed6372b6f97f0c9dcabd2c2bfea5ca35a8e834537820b56f87762', 3, '2026-12-30 00:01:53.178166+00'),
	('recover_mail:bba5599c4d67563568b7ccc7cd80a06fe9d2b5d3519255b281ad3c0e9982fa20', 1, '2026-12-30 00:01:53.186467+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 23:01:43.318821+00', '2026-12-29 23:01:43.318821+00', '2026-12-29 23:01:43.318821+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_VF44HG4ILVBP6YNR2XDAOOYFLN', '01a2c409-c2f9-7212-b01e-c9993e6d425a', 'refund', 2000, 'succeeded', '2026-12-29 23:01:46+00', '2026-12-29 23:01:46.047046+00', 3),
	('du_O5RR7GRE6CB6WUOC3CDGBXNVWU', '01a2c409-c3df-76d2-9542-a76f71810472', 'dispute', 2000, 'needs_response', '2026-12-29 23:01:46+00', '2026-12-29 23:01:46.552737+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 93, '2026-12-29 23:01:43.531549+00', '2026-12-29 23:01:43.525156+00', '2026-12-29 23:01:43.550722+00', '2026-12-29 23:01:43.525156+00', 1, '{"event": "evt_IBIKASJ2OIE4HMXU7JEKXO5BMG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 23:01:45.795131+00', '2026-12-29 23:01:45.787436+00', '2026-12-29 23:01:45.797162+00', '2026-12-29 23:01:45.787436+00', 2, '{"message": "msg_01a2c409cac07171bbde9866a669cdc9", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 23:01:47.027364+00', '2026-12-29 23:01:47.018437+00', '2026-12-29 23:01:47.029462+00', '2026-12-29 23:01:47.018437+00', 2, '{"message": "msg_01a2c409cf8d7ebab1a0d7931dec11c2", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 23:01:47.056323+00', '2026-12-29 23:01:47.054113+00', '2026-12-29 23:01:47.061314+00', '2026-12-29 23:01:47.054113+00', 1, '{"event": "evt_5JWMZWFZXPDJKBZ564F7H4CQKZ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 23:01:48.040257+00', '2026-12-29 23:01:48.038903+00', '2026-12-29 23:01:48.054728+00', '2026-12-29 23:01:48.038903+00', 1, '{"event": "evt_ZJOSI4VDTDVFRZUXRYNX36N6TZ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 23:01:48.319939+00', '2026-12-29 23:01:48.318241+00', '2026-12-29 23:01:48.324189+00', '2026-12-29 23:01:48.318241+00', 1, '{"event": "evt_ASB5XGUB3JDCGUFFQK576IO5DC"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 23:01:48.77565+00', '2026-12-29 23:01:48.773154+00', '2026-12-29 23:01:48.782591+00', '2026-12-29 23:01:48.773154+00', 1, '{"event": "evt_G2SO5JYKLLCPACR7VRPDET4RT6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 23:01:49.297262+00', '2026-12-29 23:01:49.295417+00', '2026-12-29 23:01:49.300283+00', '2026-12-29 23:01:49.295417+00', 1, '{"event": "evt_YJSUMCJBFSUI3T4VE4EDAS4OX6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(67, 'completed', 1, 93, '2026-12-29 23:01:49.768062+00', '2026-12-29 23:01:49.766563+00', '2026-12-29 23:01:49.770759+00', '2026-12-29 23:01:49.766563+00', 2, '{"license": "01a2c409-d76d-75bc-ab2d-08e60947f58e"}', '{replica}', NULL, 'link_mail', '{}', 'mail', '{}', NULL, NULL),
	(71, 'completed', 1, 93, '2026-12-29 23:01:50.555224+00', '2026-12-29 23:01:50.553794+00', '2026-12-29 23:01:50.561302+00', '2026-12-29 23:01:50.553794+00', 1, '{"event": "evt_X5I2SAOG4SET4DWMYGFWEWJ2II"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(73, 'completed', 1, 93, '2026-12-29 23:01:50.7768+00', '2026-12-29 23:01:50.774894+00', '2026-12-29 23:01:50.78235+00', '2026-12-29 23:01:50.774894+00', 1, '{"event": "evt_D4FSF5556PXZQC7BSA2N35NFK6"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(74, 'completed', 1, 93, '2026-12-29 23:01:51.029773+00', '2026-12-29 23:01:51.028156+00', '2026-12-29 23:01:51.034172+00', '2026-12-29 23:01:51.028156+00', 1, '{"event": "evt_CYNYNCFHUC6PU27ODR4GOFMYS4"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(77, 'completed', 1, 93, '2026-12-29 23:01:51.288275+00', '2026-12-29 23:01:51.28692+00', '2026-12-29 23:01:51.292433+00', '2026-12-29 23:01:51.28692+00', 1, '{"event": "evt_4OKTWFIKB2FIM5WXBDHG3XPPYK"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(79, 'completed', 1, 93, '2026-12-29 23:01:51.543257+00', '2026-12-29 23:01:51.540774+00', '2026-12-29 23:01:51.547137+00', '2026-12-29 23:01:51.540774+00', 1, '{"event": "evt_EXETN4N5CWSZM2USBHK3ULKTCU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(81, 'completed', 1, 93, '2026-12-29 23:01:51.766575+00', '2026-12-29 23:01:51.76343+00', '2026-12-29 23:01:51.770765+00', '2026-12-29 23:01:51.76343+00', 1, '{"event": "evt_4HZTNQRYSNGLQ74OSFFOMSKM4M"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(83, 'completed', 1, 93, '2026-12-29 23:01:52.020665+00', '2026-12-29 23:01:52.018714+00', '2026-12-29 23:01:52.02451+00', '2026-12-29 23:01:52.018714+00', 1, '{"event": "evt_MZZHWQX5DHCUYDCWDWU4SYZ65Z"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(85, 'completed', 1, 93, '2026-12-29 23:01:52.277959+00', '2026-12-29 23:01:52.27513+00', '2026-12-29 23:01:52.28792+00', '2026-12-29 23:01:52.27513+00', 1, '{"event": "evt_HZOSKCDK2PDJ22D6NFXBXHZMFC"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 23:01:47.045873+00', '2026-12-29 23:01:47.026449+00', '2026-12-29 23:01:47.047827+00', '2026-12-29 23:01:47.026449+00', 2, '{"message": "msg_01a2c409cfa373c19af2f7396193ea83", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(64, 'completed', 1, 93, '2026-12-29 23:01:49.545908+00', '2026-12-29 23:01:49.536752+00', '2026-12-29 23:01:49.550597+00', '2026-12-29 23:01:49.536752+00', 2, '{"letter": "token_issued", "license": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "occasion": "042d724f-3092-41c4-a58d-92ab6ffda196"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 23:01:49.545908+00', '2026-12-29 23:01:49.536752+00', '2026-12-29 23:01:49.550803+00', '2026-12-29 23:01:49.536752+00', 2, '{"license": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "transfer": "042d724f-3092-41c4-a58d-92ab6ffda196"}', '{replica}', NULL, 'transfer_mail', '{}', 'mail', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 23:01:49.546338+00', '2026-12-29 23:01:49.536752+00', '2026-12-29 23:01:49.55056+00', '2026-12-29 23:01:49.536752+00', 2, '{"message": "msg_01a2c409d9637ceaa699de812c92e041", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(90, 'pending', 0, 93, NULL, '2026-12-29 23:01:52.786932+00', NULL, '2026-12-29 23:01:52.786932+00', 1, '{"message": "msg_01a2c409e613773da642f907dcb9f7a4", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(94, 'pending', 0, 93, NULL, '2026-12-29 23:01:52.823203+00', NULL, '2026-12-29 23:01:52.823203+00', 2, '{"message": "msg_01a2c409e638700eadcfe6443afe4c44", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 23:01:47.788932+00', '2026-12-29 23:01:47.784674+00', '2026-12-29 23:01:47.800472+00', '2026-12-29 23:01:47.784674+00', 2, '{"message": "msg_01a2c409d28a75f7b73254ce83a0e71d", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 23:01:47.788932+00', '2026-12-29 23:01:47.784674+00', '2026-12-29 23:01:47.800115+00', '2026-12-29 23:01:47.784674+00', 2, '{"message": "msg_01a2c409d28a75ffbe3319dec773c949", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 23:01:49.300681+00', '2026-12-29 23:01:49.298298+00', '2026-12-29 23:01:49.301908+00', '2026-12-29 23:01:49.298298+00', 2, '{"message": "msg_01a2c409d8727bfea4e0cc24494f6c3c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'completed', 1, 93, '2026-12-29 23:01:49.300792+00', '2026-12-29 23:01:49.298298+00', '2026-12-29 23:01:49.302434+00', '2026-12-29 23:01:49.298298+00', 2, '{"letter": "token", "license": "01a2c409-d872-7af6-b7a5-06b94141dd54", "occasion": "01a2c409-d872-7ad2-8d8f-de9f2a418a57"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(78, 'completed', 1, 93, '2026-12-29 23:01:51.29286+00', '2026-12-29 23:01:51.289775+00', '2026-12-29 23:01:51.294573+00', '2026-12-29 23:01:51.289775+00', 1, '{"message": "msg_01a2c409e03a76df9dfee1cf728a1b52", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(80, 'retryable', 1, 93, '2026-12-29 23:01:51.547527+00', '2026-12-29 23:01:51.544816+00', NULL, '2026-12-29 23:11:51.548436+00', 1, '{"message": "msg_01a2c409e13976078054b54f01542b02", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:51.547945955Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 23:01:48.055251+00', '2026-12-29 23:01:48.042489+00', '2026-12-29 23:01:48.05678+00', '2026-12-29 23:01:48.042489+00', 2, '{"message": "msg_01a2c409d3917c57bbf3a3ecd25c1c48", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 23:01:48.055596+00', '2026-12-29 23:01:48.042489+00', '2026-12-29 23:01:48.058126+00', '2026-12-29 23:01:48.042489+00', 2, '{"letter": "renewal", "license": "01a2c409-d289-70d4-82bd-02f1b59d49c5", "occasion": "01a2c409-d38d-747e-ae47-f40637eb272d"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 23:01:48.324595+00', '2026-12-29 23:01:48.321228+00', '2026-12-29 23:01:48.325972+00', '2026-12-29 23:01:48.321228+00', 2, '{"message": "msg_01a2c409d4a17d10b94d65a3c4c53d3a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 23:01:48.324595+00', '2026-12-29 23:01:48.321228+00', '2026-12-29 23:01:48.327192+00', '2026-12-29 23:01:48.321228+00', 2, '{"letter": "token", "license": "01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb", "occasion": "01a2c409-d4a1-7bb9-a8da-1998bb160af9"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 23:01:48.78389+00', '2026-12-29 23:01:48.779004+00', '2026-12-29 23:01:48.786242+00', '2026-12-29 23:01:48.779004+00', 2, '{"message": "msg_01a2c409d66c73dd81f3f9580845acbe", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'completed', 1, 93, '2026-12-29 23:01:48.784403+00', '2026-12-29 23:01:48.779004+00', '2026-12-29 23:01:48.786228+00', '2026-12-29 23:01:48.779004+00', 2, '{"letter": "token", "license": "01a2c409-d66c-7163-821f-083ddf041889", "occasion": "01a2c409-d66c-70ca-ade6-a9db383041d5"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(60, 'completed', 1, 93, '2026-12-29 23:01:49.040029+00', '2026-12-29 23:01:49.03689+00', '2026-12-29 23:01:49.042145+00', '2026-12-29 23:01:49.03689+00', 2, '{"message": "msg_01a2c409d76d771784a0b2a5f2c27226", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 23:01:49.040041+00', '2026-12-29 23:01:49.03689+00', '2026-12-29 23:01:49.04288+00', '2026-12-29 23:01:49.03689+00', 2, '{"letter": "token", "license": "01a2c409-d76d-75bc-ab2d-08e60947f58e", "occasion": "01a2c409-d76d-7582-963b-1489725da4d1"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 23:01:50.038658+00', '2026-12-29 23:01:50.035002+00', '2026-12-29 23:01:50.040226+00', '2026-12-29 23:01:50.035002+00', 2, '{"message": "msg_01a2c409db55755085f20ab249d57637", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(72, 'completed', 1, 93, '2026-12-29 23:01:50.56193+00', '2026-12-29 23:01:50.559337+00', '2026-12-29 23:01:50.564047+00', '2026-12-29 23:01:50.559337+00', 2, '{"message": "msg_01a2c409dd60794ab8ec6416e6daf38e", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 23:01:48.31142+00', '2026-12-29 23:01:48.302925+00', '2026-12-29 23:01:48.315083+00', '2026-12-29 23:01:48.302925+00', 2, '{"message": "msg_01a2c409d490708c9140f63440e809b5", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'completed', 1, 93, '2026-12-29 23:01:48.311177+00', '2026-12-29 23:01:48.302925+00', '2026-12-29 23:01:48.315119+00', '2026-12-29 23:01:48.302925+00', 2, '{"letter": "token_issued", "license": "01a2c409-d48f-7de0-ad75-ec3f3bab4ad0", "occasion": "9de0b3e7-e871-43ce-95f2-d1a199927d97"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(54, 'completed', 1, 93, '2026-12-29 23:01:48.548592+00', '2026-12-29 23:01:48.539472+00', '2026-12-29 23:01:48.550828+00', '2026-12-29 23:01:48.539472+00', 2, '{"message": "msg_01a2c409d581718e8149a5f7ae0bc903", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(92, 'completed', 1, 93, '2026-12-29 23:01:52.832076+00', '2026-12-29 23:01:52.822933+00', '2026-12-29 23:01:52.840329+00', '2026-12-29 23:01:52.822933+00', 1, '{"event": "evt_FKWPOO5ORAR4F7G64PYUHTE35T"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(95, 'completed', 1, 93, '2026-12-29 23:01:52.832076+00', '2026-12-29 23:01:52.827703+00', '2026-12-29 23:01:52.834889+00', '2026-12-29 23:01:52.827703+00', 1, '{"event": "evt_VGDJ5NYEMRBV4NO32KVQCRZGOF"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(99, 'available', 0, 93, NULL, '2026-12-29 23:01:53.073583+00', NULL, '2026-12-29 23:01:53.073583+00', 1, '{"event": "evt_H376KFK7ZDI3JN2VKUDH2P2ECJ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(98, 'running', 1, 93, '2026-12-29 23:00:53.077213+00', '2026-12-29 23:01:53.066941+00', NULL, '2026-12-29 23:01:53.066941+00', 1, '{"event": "evt_KPUHI5B3MBPMUY34K6KOJI57SV"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(100, 'available', 0, 93, NULL, '2026-12-29 23:01:53.107098+00', NULL, '2026-12-29 23:01:53.107098+00', 1, '{"event": "evt_QXI4JGCDLFOWIPEFTE5BZFY3WJ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(101, 'available', 0, 93, NULL, '2026-12-29 23:01:53.111507+00', NULL, '2026-12-29 23:01:53.111507+00', 1, '{"event": "evt_MGAX6FCN5QXYHYRB6UINJV6PTH"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(102, 'available', 0, 93, NULL, '2026-12-29 23:01:53.114105+00', NULL, '2026-12-29 23:01:53.114105+00', 1, '{"event": "evt_SLF77PDARON6QRLHUUFCAFZ75V"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(103, 'available', 0, 93, NULL, '2026-12-29 23:01:53.125463+00', NULL, '2026-12-29 23:01:53.125463+00', 1, '{"event": "evt_OYKF4TGIZWO75SD5VBOCO4VKRD"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(104, 'available', 0, 93, NULL, '2026-12-29 23:01:53.132241+00', NULL, '2026-12-29 23:01:53.132241+00', 1, '{"event": "evt_R3DVCZGYN7YUKDF25ELO6EH4U5"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(105, 'available', 0, 93, NULL, '2026-12-29 23:01:53.135223+00', NULL, '2026-12-29 23:01:53.135223+00', 1, '{"event": "evt_TI662YKGMFOHFNDVBFKQFMKAKX"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(108, 'available', 0, 93, NULL, '2026-12-29 23:01:53.17511+00', NULL, '2026-12-29 23:01:53.17511+00', 1, '{"event": "evt_UAHPGXHP7ZOVO5F5XM2ZJLC32L"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(106, 'available', 0, 93, NULL, '2026-12-29 23:01:53.138096+00', NULL, '2026-12-29 23:01:53.138096+00', 2, '{"letter": "token_again", "license": "01a2c409-c9bc-7abf-a851-729b52646f9f", "occasion": "1ac28153-e5da-4718-be21-a11e4f44e00a"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(110, 'available', 0, 93, NULL, '2026-12-29 23:01:53.183354+00', NULL, '2026-12-29 23:01:53.183354+00', 2, '{"change": "f237d019-dc29-486b-9038-415134072f38", "license": "01a2c409-d66c-7163-821f-083ddf041889"}', NULL, NULL, 'device_mail', '{}', 'mail', '{}', NULL, NULL),
	(111, 'available', 0, 93, NULL, '2026-12-29 23:01:53.186949+00', NULL, '2026-12-29 23:01:53.186949+00', 2, '{"letter": "token_issued", "license": "01a2c409-d872-7af6-b7a5-06b94141dd54", "occasion": "f445cb90-d3bf-471b-9d3f-fa59f9492d15"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(112, 'available', 0, 93, NULL, '2026-12-29 23:01:53.186949+00', NULL, '2026-12-29 23:01:53.186949+00', 2, '{"license": "01a2c409-d872-7af6-b7a5-06b94141dd54", "transfer": "f445cb90-d3bf-471b-9d3f-fa59f9492d15"}', NULL, NULL, 'transfer_mail', '{}', 'mail', '{}', NULL, NULL),
	(113, 'pending', 0, 93, NULL, '2026-12-29 23:01:53.186949+00', NULL, '2026-12-29 23:01:53.186949+00', 2, '{"message": "msg_01a2c409e7a57c4e847a44bfb0a2cabe", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(114, 'available', 0, 93, NULL, '2026-12-29 23:01:53.196945+00', NULL, '2026-12-29 23:01:53.196945+00', 2, '{"letter": "token_issued", "license": "01a2c409-e7ae-70df-a748-df83453b99da", "occasion": "5b122aea-3758-492e-804f-e32e67b01d2d"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(115, 'pending', 0, 93, NULL, '2026-12-29 23:01:53.196945+00', NULL, '2026-12-29 23:01:53.196945+00', 2, '{"message": "msg_01a2c409e7ae75e084ba7bbbb8579cf5", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(116, 'available', 0, 93, NULL, '2026-12-29 23:01:53.204868+00', NULL, '2026-12-29 23:01:53.204868+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(107, 'available', 0, 93, NULL, '2026-12-29 23:01:53.170152+00', NULL, '2026-12-29 23:01:53.170152+00', 2, '{"letter": "token_all", "license": "01a2c409-d289-70bf-890e-c4aecd77df7c", "occasion": "afffe85a-6412-4907-839d-7484d8b87ab0"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(109, 'available', 0, 93, NULL, '2026-12-29 23:01:53.178536+00', NULL, '2026-12-29 23:01:53.178536+00', 2, '{"license": "01a2c409-d76d-75bc-ab2d-08e60947f58e"}', NULL, NULL, 'link_mail', '{}', 'mail', '{}', NULL, NULL),
	(117, 'available', 0, 93, NULL, '2026-12-29 23:01:53.208567+00', NULL, '2026-12-29 23:01:53.208567+00', 1, '{"alert": "missed_sales", "occasion": "f4ba1f68-c07e-4907-9a17-971785cc7ddb"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 23:01:43.551296+00', '2026-12-29 23:01:43.536938+00', '2026-12-29 23:01:43.560389+00', '2026-12-29 23:01:43.536938+00', 2, '{"letter": "token", "license": "01a2c409-c1f5-71bc-b3ef-4bd7ded4592a", "occasion": "01a2c409-c1f5-7144-81ed-21929ac18bed"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 23:01:43.55197+00', '2026-12-29 23:01:43.536938+00', '2026-12-29 23:01:43.560596+00', '2026-12-29 23:01:43.536938+00', 2, '{"message": "msg_01a2c409c1f574b9a43404a0837627a5", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 23:01:43.799373+00', '2026-12-29 23:01:43.797445+00', '2026-12-29 23:01:43.806396+00', '2026-12-29 23:01:43.797445+00', 1, '{"event": "evt_PGXHH3CHAIXLM4OWWZWYGIUXRK"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 23:01:43.807246+00', '2026-12-29 23:01:43.800636+00', '2026-12-29 23:01:43.811072+00', '2026-12-29 23:01:43.800636+00', 2, '{"letter": "token", "license": "01a2c409-c2f9-7242-816c-ee1e7d7bb649", "occasion": "01a2c409-c2f9-7212-b01e-c9993e6d425a"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 23:01:43.80865+00', '2026-12-29 23:01:43.800636+00', '2026-12-29 23:01:43.813233+00', '2026-12-29 23:01:43.800636+00', 2, '{"message": "msg_01a2c409c2f97617a8d94b761612f695", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 23:01:44.02893+00', '2026-12-29 23:01:44.027386+00', '2026-12-29 23:01:44.033346+00', '2026-12-29 23:01:44.027386+00', 1, '{"event": "evt_QRQX2CTH7R5CRHM7HSHX2CKWIP"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 23:01:44.033856+00', '2026-12-29 23:01:44.031012+00', '2026-12-29 23:01:44.036218+00', '2026-12-29 23:01:44.031012+00', 2, '{"letter": "token", "license": "01a2c409-c3df-7704-9c68-be85d076dd2c", "occasion": "01a2c409-c3df-76d2-9542-a76f71810472"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 23:01:44.033866+00', '2026-12-29 23:01:44.031012+00', '2026-12-29 23:01:44.036795+00', '2026-12-29 23:01:44.031012+00', 2, '{"message": "msg_01a2c409c3df7895bcf945e850c75935", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 23:01:44.287541+00', '2026-12-29 23:01:44.286213+00', '2026-12-29 23:01:44.291075+00', '2026-12-29 23:01:44.286213+00', 1, '{"event": "evt_WXITYPOKJZGIEIOFQEQMEH6TY2"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 23:01:44.291532+00', '2026-12-29 23:01:44.288653+00', '2026-12-29 23:01:44.293808+00', '2026-12-29 23:01:44.288653+00', 2, '{"letter": "token", "license": "01a2c409-c4e1-71e5-93eb-17e8f0973ce9", "occasion": "01a2c409-c4e1-71bc-9249-ca1b928af442"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 23:01:44.291857+00', '2026-12-29 23:01:44.288653+00', '2026-12-29 23:01:44.293802+00', '2026-12-29 23:01:44.288653+00', 2, '{"message": "msg_01a2c409c4e1733daf34583e27a43c38", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 23:01:44.543754+00', '2026-12-29 23:01:44.542038+00', '2026-12-29 23:01:44.547773+00', '2026-12-29 23:01:44.542038+00', 1, '{"event": "evt_7NYO55B7NQLKGUFOZBXZBNRBVD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 23:01:44.548835+00', '2026-12-29 23:01:44.545068+00', '2026-12-29 23:01:44.550935+00', '2026-12-29 23:01:44.545068+00', 2, '{"message": "msg_01a2c409c5e17b019768ffe928662180", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 23:01:44.770165+00', '2026-12-29 23:01:44.768983+00', '2026-12-29 23:01:44.773855+00', '2026-12-29 23:01:44.768983+00', 1, '{"event": "evt_CU2CPJLU5JTKDWH4J632CM4RCU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 23:01:44.774341+00', '2026-12-29 23:01:44.771371+00', '2026-12-29 23:01:44.777628+00', '2026-12-29 23:01:44.771371+00', 2, '{"letter": "token", "license": "01a2c409-c6c3-7d51-82c2-3215b2a244b9", "occasion": "01a2c409-c6c3-7d33-959e-46081f0362fe"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 23:01:44.774763+00', '2026-12-29 23:01:44.771371+00', '2026-12-29 23:01:44.776433+00', '2026-12-29 23:01:44.771371+00', 2, '{"message": "msg_01a2c409c6c37e2989a535858e0038fc", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 23:01:45.028988+00', '2026-12-29 23:01:45.027212+00', '2026-12-29 23:01:45.033207+00', '2026-12-29 23:01:45.027212+00', 1, '{"event": "evt_5AHN5EIMTCTBFZIG65TM53BPD2"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 23:01:45.033847+00', '2026-12-29 23:01:45.030545+00', '2026-12-29 23:01:45.035934+00', '2026-12-29 23:01:45.030545+00', 2, '{"message": "msg_01a2c409c7c772f0a3816cf80ff83a26", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 23:01:45.033837+00', '2026-12-29 23:01:45.030545+00', '2026-12-29 23:01:45.03688+00', '2026-12-29 23:01:45.030545+00', 2, '{"letter": "token", "license": "01a2c409-c7c7-717f-abc5-2dbe028fef1f", "occasion": "01a2c409-c7c7-7150-a671-cff2cd740f13"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 23:01:45.295657+00', '2026-12-29 23:01:45.293794+00', '2026-12-29 23:01:45.299877+00', '2026-12-29 23:01:45.293794+00', 1, '{"event": "evt_2HXWV3ARUHGBSXNW3HQYUBDRYT"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 23:01:45.300564+00', '2026-12-29 23:01:45.297126+00', '2026-12-29 23:01:45.307129+00', '2026-12-29 23:01:45.297126+00', 2, '{"letter": "token", "license": "01a2c409-c8d1-7a8f-a78c-75630e1a89af", "occasion": "01a2c409-c8d1-7a54-ad9f-f88707adbd3f"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 23:01:45.300555+00', '2026-12-29 23:01:45.297126+00', '2026-12-29 23:01:45.307252+00', '2026-12-29 23:01:45.297126+00', 2, '{"message": "msg_01a2c409c8d17c0fb6efc8cfcff940fd", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 23:01:45.530911+00', '2026-12-29 23:01:45.520242+00', '2026-12-29 23:01:45.534456+00', '2026-12-29 23:01:45.520242+00', 1, '{"event": "evt_GFAGVL4SD3LDUT3XCKIQP2ZNXY"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 23:01:45.534905+00', '2026-12-29 23:01:45.532173+00', '2026-12-29 23:01:45.536951+00', '2026-12-29 23:01:45.532173+00', 2, '{"message": "msg_01a2c409c9bc7c25a83c6b9b3f6b9fdf", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 23:01:45.535018+00', '2026-12-29 23:01:45.532173+00', '2026-12-29 23:01:45.537143+00', '2026-12-29 23:01:45.532173+00', 2, '{"letter": "token", "license": "01a2c409-c9bc-7abf-a851-729b52646f9f", "occasion": "01a2c409-c9bc-7a89-88b1-3397ce9f8f1a"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 23:01:45.786188+00', '2026-12-29 23:01:45.784252+00', '2026-12-29 23:01:45.794343+00', '2026-12-29 23:01:45.784252+00', 1, '{"event": "evt_XQIG6TSWRC5CVHA5ZPBWZZBUP6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 23:01:46.03932+00', '2026-12-29 23:01:46.037497+00', '2026-12-29 23:01:46.054657+00', '2026-12-29 23:01:46.037497+00', 1, '{"event": "evt_VVKMGRZERDJPFBU7Q5IJX22CGB"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 23:01:44.548225+00', '2026-12-29 23:01:44.545068+00', '2026-12-29 23:01:44.551379+00', '2026-12-29 23:01:44.545068+00', 2, '{"letter": "token", "license": "01a2c409-c5e1-799e-9fdd-14978f6da80a", "occasion": "01a2c409-c5e1-78de-ad71-3f9512225028"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(87, 'completed', 1, 93, '2026-12-29 23:01:52.532922+00', '2026-12-29 23:01:52.530755+00', '2026-12-29 23:01:52.536506+00', '2026-12-29 23:01:52.530755+00', 1, '{"event": "evt_YEEWMYZRP3Z5GQVWASXNICKXL3"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(89, 'completed', 1, 93, '2026-12-29 23:01:52.785781+00', '2026-12-29 23:01:52.783691+00', '2026-12-29 23:01:52.788898+00', '2026-12-29 23:01:52.783691+00', 1, '{"event": "evt_47UV3V45I47I4IZOB5MLYJWLQA"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(82, 'retryable', 1, 93, '2026-12-29 23:01:51.771389+00', '2026-12-29 23:01:51.76827+00', NULL, '2026-12-29 23:11:51.772836+00', 1, '{"message": "msg_01a2c409e219707aaaecc6448d8a4210", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:51.771935438Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(84, 'retryable', 1, 93, '2026-12-29 23:01:52.025113+00', '2026-12-29 23:01:52.021991+00', NULL, '2026-12-29 23:11:52.026748+00', 1, '{"message": "msg_01a2c409e31679e59f5412b5d965fb76", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:52.02582584Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(86, 'retryable', 1, 93, '2026-12-29 23:01:52.288775+00', '2026-12-29 23:01:52.283032+00', NULL, '2026-12-29 23:11:52.291486+00', 1, '{"message": "msg_01a2c409e41d70da8ca2e2d97e2b162c", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:52.289594453Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(88, 'retryable', 1, 93, '2026-12-29 23:01:52.538166+00', '2026-12-29 23:01:52.534181+00', NULL, '2026-12-29 23:11:52.539407+00', 1, '{"message": "msg_01a2c409e5167c6289b7d8dc9b854eb7", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:52.538690994Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(93, 'available', 1, 93, '2026-12-29 23:01:52.827464+00', '2026-12-29 23:01:52.823203+00', NULL, '2026-12-29 23:01:53.747919+00', 2, '{"letter": "token", "license": "01a2c409-e637-7e07-9496-7c027fc145c4", "occasion": "01a2c409-e637-7dd8-8704-32fff23d8239"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:52.828010997Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:42737 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(96, 'available', 1, 93, '2026-12-29 23:01:52.837789+00', '2026-12-29 23:01:52.833107+00', NULL, '2026-12-29 23:01:53.817741+00', 2, '{"purchase": "01a2c409-e641-7bca-a2f9-aceb09418837"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:52.838256627Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:42737 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL),
	(75, 'cancelled', 1, 93, '2026-12-29 23:01:51.034822+00', '2026-12-29 23:01:51.031345+00', '2026-12-29 23:01:51.036607+00', '2026-12-29 23:01:51.031345+00', 2, '{"letter": "token", "license": "01a2c409-df37-7dcc-a384-aa2fb9a5c5c2", "occasion": "01a2c409-df37-7d96-83a0-8c860dac55b4"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:51.035308068Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:42737 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(76, 'completed', 1, 93, '2026-12-29 23:01:51.03533+00', '2026-12-29 23:01:51.031345+00', '2026-12-29 23:01:51.037205+00', '2026-12-29 23:01:51.031345+00', 2, '{"message": "msg_01a2c409df377f229c96762df81d7fdb", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(97, 'available', 1, 93, '2026-12-29 23:01:52.840717+00', '2026-12-29 23:01:52.834311+00', NULL, '2026-12-29 23:01:53.850175+00', 1, '{"purchase": "01a2c409-e642-796b-a541-ff19f3b911b7"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:52.841193235Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 23:01:46.7673+00', '2026-12-29 23:01:46.765897+00', '2026-12-29 23:01:46.774687+00', '2026-12-29 23:01:46.765897+00', 1, '{"event": "evt_YSKJZMLPS4AG2JIYW4YVER6URT"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 23:01:47.316343+00', '2026-12-29 23:01:47.314056+00', '2026-12-29 23:01:47.319504+00', '2026-12-29 23:01:47.314056+00', 1, '{"event": "evt_P57LAA3NKSTTHKX2XZXWUN2UJF"}', '{replica}', '{"{\"at\": \"2026-12-29T23:01:47.316978604Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 23:01:47.517308+00', '2026-12-29 23:01:47.514577+00', '2026-12-29 23:01:47.520315+00', '2026-12-29 23:01:47.514577+00', 1, '{"event": "evt_GBAWWLS65JIKNSWC676HGBUKKJ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 23:01:47.783518+00', '2026-12-29 23:01:47.78175+00', '2026-12-29 23:01:47.788377+00', '2026-12-29 23:01:47.78175+00', 1, '{"event": "evt_AQZR6KZUNIQMFPW6ZGEUWEMSLB"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 23:01:47.78897+00', '2026-12-29 23:01:47.784674+00', '2026-12-29 23:01:47.795334+00', '2026-12-29 23:01:47.784674+00', 2, '{"purchase": "01a2c409-d289-7090-9746-720f8da2e993"}', '{replica}', NULL, 'pack_mail', '{}', 'mail', '{}', NULL, NULL),
	(58, 'completed', 1, 93, '2026-12-29 23:01:49.03545+00', '2026-12-29 23:01:49.033936+00', '2026-12-29 23:01:49.039485+00', '2026-12-29 23:01:49.033936+00', 1, '{"event": "evt_N3Q3XOC77OGNZADXWWVIHDW2HS"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(68, 'completed', 1, 93, '2026-12-29 23:01:50.029397+00', '2026-12-29 23:01:50.027323+00', '2026-12-29 23:01:50.038152+00', '2026-12-29 23:01:50.027323+00', 1, '{"event": "evt_WJQEQREB35BPGOHRJSHTAR2IM4"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(70, 'completed', 1, 93, '2026-12-29 23:01:50.282146+00', '2026-12-29 23:01:50.280174+00', '2026-12-29 23:01:50.289331+00', '2026-12-29 23:01:50.280174+00', 1, '{"event": "evt_A326ZNZ4OMY4GM42TEMJC622ZS"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(91, 'completed', 1, 93, '2026-12-29 23:01:52.821792+00', '2026-12-29 23:01:52.820365+00', '2026-12-29 23:01:52.825917+00', '2026-12-29 23:01:52.820365+00', 1, '{"event": "evt_F74VCL2OVHOF23Y4IPN5WDXBI7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 23:01:45.794884+00', '2026-12-29 23:01:45.787436+00', '2026-12-29 23:01:45.798394+00', '2026-12-29 23:01:45.787436+00', 2, '{"letter": "upgrade", "license": "01a2c409-c1f5-71bc-b3ef-4bd7ded4592a", "occasion": "01a2c409-cabc-700a-a93d-b4e9a8854135"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 23:01:46.055232+00', '2026-12-29 23:01:46.047046+00', '2026-12-29 23:01:46.057058+00', '2026-12-29 23:01:46.047046+00', 2, '{"message": "msg_01a2c409cbc17279877559c97fe5ad01", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 23:01:46.290194+00', '2026-12-29 23:01:46.288824+00', '2026-12-29 23:01:46.297722+00', '2026-12-29 23:01:46.288824+00', 1, '{"event": "evt_AWTFUTPMHBFXMM6YFFB2YLHV7T"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 23:01:46.546475+00', '2026-12-29 23:01:46.541378+00', '2026-12-29 23:01:46.555658+00', '2026-12-29 23:01:46.541378+00', 1, '{"event": "evt_U6FFFQ5BXOQZU5EXN736RMGEBN"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 23:01:46.556119+00', '2026-12-29 23:01:46.552737+00', '2026-12-29 23:01:46.557712+00', '2026-12-29 23:01:46.552737+00', 2, '{"message": "msg_01a2c409cdba7373ac38aa4120138819", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 23:01:43.213211+00'),
	('main', 2, '2026-12-29 23:01:43.219607+00'),
	('main', 3, '2026-12-29 23:01:43.245252+00'),
	('main', 4, '2026-12-29 23:01:43.249304+00'),
	('main', 5, '2026-12-29 23:01:43.257414+00'),
	('main', 6, '2026-12-29 23:01:43.271228+00'),
	('main', 7, '2026-12-29 23:01:43.276493+00'),
	('main', 8, '2026-12-29 23:01:43.286267+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('stripe', '2026-12-29 23:01:43.46399+00', '{}', NULL, '2026-12-29 23:01:43.46399+00'),
	('sales', '2026-12-29 23:01:43.465781+00', '{}', NULL, '2026-12-29 23:01:43.465781+00'),
	('mail', '2026-12-29 23:01:43.466087+00', '{}', NULL, '2026-12-29 23:01:43.466087+00'),
	('notify_app', '2026-12-29 23:01:43.470697+00', '{}', NULL, '2026-12-29 23:01:43.470697+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 'token.01a2c409-c1f5-7144-81ed-21929ac18bed.1', '2026-12-29 23:01:43.559593+00'),
	('01a2c409-c2f9-7242-816c-ee1e7d7bb649', 'token.01a2c409-c2f9-7212-b01e-c9993e6d425a.1', '2026-12-29 23:01:43.810663+00'),
	('01a2c409-c3df-7704-9c68-be85d076dd2c', 'token.01a2c409-c3df-76d2-9542-a76f71810472.1', '2026-12-29 23:01:44.035882+00'),
	('01a2c409-c4e1-71e5-93eb-17e8f0973ce9', 'token.01a2c409-c4e1-71bc-9249-ca1b928af442.1', '2026-12-29 23:01:44.293513+00'),
	('01a2c409-c5e1-799e-9fdd-14978f6da80a', 'token.01a2c409-c5e1-78de-ad71-3f9512225028.1', '2026-12-29 23:01:44.551044+00'),
	('01a2c409-c6c3-7d51-82c2-3215b2a244b9', 'token.01a2c409-c6c3-7d33-959e-46081f0362fe.1', '2026-12-29 23:01:44.777003+00'),
	('01a2c409-c7c7-717f-abc5-2dbe028fef1f', 'token.01a2c409-c7c7-7150-a671-cff2cd740f13.1', '2026-12-29 23:01:45.036517+00'),
	('01a2c409-c8d1-7a8f-a78c-75630e1a89af', 'token.01a2c409-c8d1-7a54-ad9f-f88707adbd3f.1', '2026-12-29 23:01:45.306732+00'),
	('01a2c409-c9bc-7abf-a851-729b52646f9f', 'token.01a2c409-c9bc-7a89-88b1-3397ce9f8f1a.1', '2026-12-29 23:01:45.536951+00'),
	('01a2c409-c1f5-71bc-b3ef-4bd7ded4592a', 'upgrade.01a2c409-cabc-700a-a93d-b4e9a8854135', '2026-12-29 23:01:45.798148+00'),
	('01a2c409-d289-7090-9746-720f8da2e993', 'pack.01a2c409-d289-7090-9746-720f8da2e993', '2026-12-29 23:01:47.79496+00'),
	('01a2c409-d289-70d4-82bd-02f1b59d49c5', 'renewal.01a2c409-d38d-747e-ae47-f40637eb272d', '2026-12-29 23:01:48.057903+00'),
	('01a2c409-d48f-7de0-ad75-ec3f3bab4ad0', 'token_issued.9de0b3e7-e871-43ce-95f2-d1a199927d97.1', '2026-12-29 23:01:48.314182+00'),
	('01a2c409-d4a1-7be2-b2cd-1c0feb5e1dcb', 'token.01a2c409-d4a1-7bb9-a8da-1998bb160af9.1', '2026-12-29 23:01:48.326998+00'),
	('01a2c409-d66c-7163-821f-083ddf041889', 'token.01a2c409-d66c-70ca-ade6-a9db383041d5.1', '2026-12-29 23:01:48.786027+00'),
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', 'token.01a2c409-d76d-7582-963b-1489725da4d1.1', '2026-12-29 23:01:49.042603+00'),
	('01a2c409-d872-7af6-b7a5-06b94141dd54', 'token.01a2c409-d872-7ad2-8d8f-de9f2a418a57.1', '2026-12-29 23:01:49.302232+00'),
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', 'token_issued.042d724f-3092-41c4-a58d-92ab6ffda196.2', '2026-12-29 23:01:49.549837+00'),
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', 'transfer.042d724f-3092-41c4-a58d-92ab6ffda196', '2026-12-29 23:01:49.550594+00'),
	('01a2c409-d76d-75bc-ab2d-08e60947f58e', 'link.23a6117b-0862-4185-ba7b-faf269c76174', '2026-12-29 23:01:49.770371+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_UHKFON5EKJNS5NRP44ESY5XD5X', 'cus_RSJ3MFCBLIY3V2PMZGPJNTPPYU', 'sub_3AZEECISO53KQFIWBQM72VHXOU', 'paid', '2026-12-29 23:01:50.283969+00'),
	('cs_test_NXWLLRL47SZR2H5EIGBL6XOCJK', 'cus_MKMZV2DJ2B2BSJ32E4AY7X4E5H', 'sub_ZYAGAR2E67EMMWFEBMRVWA53GY', 'paid', '2026-12-29 23:01:50.777985+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_3AZEECISO53KQFIWBQM72VHXOU', 'steady', 'active', '{price_team}', '2027-01-29 23:01:50+00', NULL, '2026-12-29 23:01:50+00', '2026-12-29 23:01:50.036662+00'),
	('sub_ZYAGAR2E67EMMWFEBMRVWA53GY', 'leaving', 'active', '{price_team}', '2027-01-29 23:01:50+00', NULL, '2026-12-29 23:01:50+00', '2026-12-29 23:01:50.560272+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_RSJ3MFCBLIY3V2PMZGPJNTPPYU', '2026-12-29 23:01:50.021393+00', 7),
	('leaving', 'cus_MKMZV2DJ2B2BSJ32E4AY7X4E5H', '2026-12-29 23:01:50.546914+00', 9),
	('adopted', 'cus_PUSSNNWCMNFGTRKU4PB3GUUV3V', '2026-12-29 23:01:53.204868+00', 0);


SELECT pg_catalog.setval('public.audit_id_seq', 73, true);


SELECT pg_catalog.setval('public.oncepaid_migrations_id_seq', 8, true);


SELECT pg_catalog.setval('public.read_tickets', 11, true);


SELECT pg_catalog.setval('public.river_job_id_seq', 117, true);


SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);


ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (kind);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.buyer_page_links
    ADD CONSTRAINT buyer_page_links_pkey PRIMARY KEY (digest);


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


ALTER TABLE ONLY public.license_device_changes
    ADD CONSTRAINT license_device_changes_pkey PRIMARY KEY (license_id, id);


ALTER TABLE ONLY public.license_devices
    ADD CONSTRAINT license_devices_pkey PRIMARY KEY (license_id, digest);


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


CREATE TRIGGER free_license_devices AFTER UPDATE OF token ON public.licenses FOR EACH ROW WHEN ((new.token <> old.token)) EXECUTE FUNCTION public.free_license_devices();


CREATE TRIGGER hold_duplicate BEFORE INSERT OR UPDATE ON public.purchases FOR EACH ROW WHEN ((new.refund_order = 'duplicate'::text)) EXECUTE FUNCTION public.hold_duplicate();


CREATE TRIGGER note_refund AFTER INSERT ON public.reversals FOR EACH ROW WHEN ((new.kind = 'refund'::text)) EXECUTE FUNCTION public.note_refund();


CREATE TRIGGER refuse_earlier_release BEFORE INSERT OR UPDATE OF license_id ON public.purchases FOR EACH ROW WHEN (((new.license_id IS NOT NULL) AND (current_setting('oncepaid.knows_products'::text, true) IS DISTINCT FROM 'on'::text))) EXECUTE FUNCTION public.refuse_earlier_release();


ALTER TABLE ONLY public.former_emails
    ADD CONSTRAINT former_emails_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_purchase_id_fkey FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);


ALTER TABLE ONLY public.license_device_changes
    ADD CONSTRAINT license_device_changes_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.license_devices
    ADD CONSTRAINT license_devices_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_license_id_fkey FOREIGN KEY (license_id) REFERENCES public.licenses(id);


ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_purchase_id_fkey FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);


ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


