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


CREATE TABLE public.endpoints (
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
    withheld boolean DEFAULT false NOT NULL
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
    inactive_since timestamp with time zone
);


CREATE TABLE public.messages (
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
    CONSTRAINT purchases_chargeback_check CHECK ((chargeback = ANY (ARRAY['open'::text, 'lost'::text]))),
    CONSTRAINT purchases_check CHECK (((session_id IS NOT NULL) OR (payment_intent IS NOT NULL))),
    CONSTRAINT purchases_check1 CHECK (((refund_order IS NULL) = (refund_key IS NULL))),
    CONSTRAINT purchases_payment_check CHECK ((payment = ANY (ARRAY['pending'::text, 'failed'::text, 'paid'::text]))),
    CONSTRAINT purchases_payment_intent_check CHECK ((payment_intent <> ''::text)),
    CONSTRAINT purchases_refund_order_check CHECK ((refund_order = ANY (ARRAY['duplicate'::text, 'operator'::text]))),
    CONSTRAINT purchases_session_id_check CHECK ((session_id <> ''::text))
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


INSERT INTO public.audit (id, at, actor, action, license_id, purchase_id, ref, detail, reason, job_subject) OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-29 15:43:58.147017+00', 'stripe', 'purchase.granted', '01a2c278-fac6-7551-af99-67e2352df56f', '01a2c278-fac6-74d2-92f3-3d8027f0ed56', 'cs_test_ZQ4SA5JPOKDGZXPHYQ66AVL7H3', '', 'evt_SAFUMVUIGORE7YYSGO6S3JLMBW', NULL),
	(2, '2026-12-29 15:43:58.167668+00', 'oncepaid', 'mail.sent', '01a2c278-fac6-7551-af99-67e2352df56f', '01a2c278-fac6-74d2-92f3-3d8027f0ed56', 'token.01a2c278-fac6-74d2-92f3-3d8027f0ed56.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 15:43:58.389106+00', 'stripe', 'purchase.granted', '01a2c278-fbb6-73a2-a1d6-a24ea35d9597', '01a2c278-fbb6-7369-a216-a9b63f4e01bc', 'cs_test_HAEWYUCWHWKIIER67JUQDGM4LA', '', 'evt_GGUBYRZLDG42LYOJMZFSY3PTCD', NULL),
	(4, '2026-12-29 15:43:58.401977+00', 'oncepaid', 'mail.sent', '01a2c278-fbb6-73a2-a1d6-a24ea35d9597', '01a2c278-fbb6-7369-a216-a9b63f4e01bc', 'token.01a2c278-fbb6-7369-a216-a9b63f4e01bc.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 15:43:58.670305+00', 'stripe', 'purchase.granted', '01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', '01a2c278-fccf-7156-925e-b70926cc5204', 'cs_test_WO72MDTVQF5GKH3ZOD7ERLJY2J', '', 'evt_KKLR4ARAWLERJXSWWIP3X3D2VE', NULL),
	(6, '2026-12-29 15:43:58.680191+00', 'oncepaid', 'mail.sent', '01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', '01a2c278-fccf-7156-925e-b70926cc5204', 'token.01a2c278-fccf-7156-925e-b70926cc5204.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 15:43:58.868859+00', 'stripe', 'purchase.granted', '01a2c278-fd95-781d-816f-b9b9916170e9', '01a2c278-fd95-7790-a9d1-dd56a170d320', 'cs_test_OOMNUPX2276CC75KY4Y67ZCWGV', '', 'evt_ZD6NUZYFENMMPFRZYESKI32BEG', NULL),
	(8, '2026-12-29 15:43:58.875481+00', 'oncepaid', 'mail.sent', '01a2c278-fd95-781d-816f-b9b9916170e9', '01a2c278-fd95-7790-a9d1-dd56a170d320', 'token.01a2c278-fd95-7790-a9d1-dd56a170d320.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 15:43:59.383235+00', 'stripe', 'purchase.granted', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', '01a2c278-ff97-7bb2-895a-94fa3f8afc83', 'cs_test_VHPHWP6YEWMKGVFDIVZIIU77H6', '', 'evt_KC53URMLJ5BB2CKVGZMJDQBAMC', NULL),
	(12, '2026-12-29 15:43:59.389041+00', 'oncepaid', 'mail.sent', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', '01a2c278-ff97-7bb2-895a-94fa3f8afc83', 'token.01a2c278-ff97-7bb2-895a-94fa3f8afc83.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 15:43:59.61859+00', 'stripe', 'purchase.granted', '01a2c279-0083-7a4c-9b82-f47a9cce2193', '01a2c279-0083-7902-8e56-7b01fff524aa', 'cs_test_CPZI35GPHNGAPVKB3OYCT2JLNF', '', 'evt_UQQ2XVWR2VINO6MAY2I5OWI455', NULL),
	(14, '2026-12-29 15:43:59.625158+00', 'oncepaid', 'mail.sent', '01a2c279-0083-7a4c-9b82-f47a9cce2193', '01a2c279-0083-7902-8e56-7b01fff524aa', 'token.01a2c279-0083-7902-8e56-7b01fff524aa.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 15:43:59.89068+00', 'stripe', 'purchase.granted', '01a2c279-0193-7a30-a5de-1965bc802919', '01a2c279-0193-79e9-80f8-4e5f1385c353', 'cs_test_KA2SZOMYUYDAJLVCSMEH3KI5KZ', '', 'evt_3BE6PI7CVQVP64USRD4PWV7ORE', NULL),
	(16, '2026-12-29 15:43:59.898541+00', 'oncepaid', 'mail.sent', '01a2c279-0193-7a30-a5de-1965bc802919', '01a2c279-0193-79e9-80f8-4e5f1385c353', 'token.01a2c279-0193-79e9-80f8-4e5f1385c353.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 15:44:00.12195+00', 'stripe', 'purchase.granted', '01a2c279-027a-74fe-b537-16ee9ed3f6e6', '01a2c279-027a-74da-83df-15442371cd3a', 'cs_test_OSNV7NAJEGZ4Q6O7AYWDAHDMJW', '', 'evt_OAPJLYZOJPQDKZ7ZQWCKVRAIRM', NULL),
	(18, '2026-12-29 15:44:00.127384+00', 'oncepaid', 'mail.sent', '01a2c279-027a-74fe-b537-16ee9ed3f6e6', '01a2c279-027a-74da-83df-15442371cd3a', 'token.01a2c279-027a-74da-83df-15442371cd3a.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 15:44:00.393993+00', 'stripe', 'purchase.granted', '01a2c278-fac6-7551-af99-67e2352df56f', '01a2c279-038a-7978-97dd-9fcf75d9ee32', 'cs_test_UQJD2MH4S3N6S2RNFQEMGQYTCL', '', 'evt_WK7EFFIJXSR5KHGVUTVRPRH24E', NULL),
	(20, '2026-12-29 15:44:00.405752+00', 'oncepaid', 'mail.sent', '01a2c278-fac6-7551-af99-67e2352df56f', '01a2c279-038a-7978-97dd-9fcf75d9ee32', 'upgrade.01a2c279-038a-7978-97dd-9fcf75d9ee32', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 15:44:00.630125+00', 'stripe', 'purchase.refunded', '01a2c278-fbb6-73a2-a1d6-a24ea35d9597', '01a2c278-fbb6-7369-a216-a9b63f4e01bc', 'cs_test_HAEWYUCWHWKIIER67JUQDGM4LA', 'was granted', 'evt_OEISUMT7JPRHLPHNPJFSUTKECQ', NULL),
	(22, '2026-12-29 15:44:01.113219+00', 'stripe', 'purchase.disputed', '01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', '01a2c278-fccf-7156-925e-b70926cc5204', 'cs_test_WO72MDTVQF5GKH3ZOD7ERLJY2J', 'was granted', 'evt_465BFAA52U53LNHQ4OHVUBLIJJ', NULL),
	(23, '2026-12-29 15:44:01.62711+00', 'operator', 'license.revoked', '01a2c278-fd95-781d-816f-b9b9916170e9', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 15:43:59.146896+00', 'stripe', 'purchase.granted', '01a2c278-feab-7789-9dba-1d99b0f345d9', '01a2c278-feab-7759-b548-28c1a3522c71', 'cs_test_UJZNV2TRQY6OPLDIYI6PCXR6ZK', '', 'evt_D3Z3LMFAADVZOU75SGBRPSZUMR', NULL),
	(10, '2026-12-29 15:43:59.153028+00', 'oncepaid', 'mail.sent', '01a2c278-feab-7789-9dba-1d99b0f345d9', '01a2c278-feab-7759-b548-28c1a3522c71', 'token.01a2c278-feab-7759-b548-28c1a3522c71.1', '', '', NULL),
	(24, '2026-12-29 15:44:01.635991+00', 'operator', 'license.erased', '01a2c278-feab-7789-9dba-1d99b0f345d9', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 15:44:01.665341+00', 'operator', 'license.imported', '01a2c279-088e-7ebb-9784-e40d0dbe6c0d', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 15:44:01.695722+00', 'stripe', 'purchase.duplicate', '01a2c279-088e-7ebb-9784-e40d0dbe6c0d', '01a2c279-08a0-74b5-a391-daf656b06ae5', 'cs_test_MWNAEPIBW5JSNFKH5E66YNQEAD', '', 'evt_VILKIJTPQJXBQ5RIXMKHPGKUF3', NULL),
	(27, '2026-12-29 15:44:01.865898+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c279-094a-768d-8015-993a3e9ba36d', 'cs_test_2TGRN3BYGQ6TN3N6J4GEAHSBT4', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_DZJH6SXKRSPMKAA7LWN4JFA4VU', NULL),
	(28, '2026-12-29 15:44:02.12496+00', 'stripe', 'purchase.pending', NULL, '01a2c279-0a4d-76e3-8321-c9049127005e', 'cs_test_ZWWY27Q7Z6M2GHGDVMXEF6YZIO', '', 'evt_HEHBPRU5UG2QZ2PFPV6TTWMNT7', NULL),
	(29, '2026-12-29 15:44:02.405366+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_JTLCSX4RIYIPG2LHULNUGEEOAK', 'evt_TA6AVBR4KGY5H3HEVVIJKPBXAF', NULL),
	(30, '2026-12-29 15:44:02.869352+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_4EVKSCZKWZ3EPQGWSQHW35LU2W', 'evt_HGK2RJ5VPLQR3DOH2GJEM4MQEX', NULL),
	(31, '2026-12-29 15:44:03.380311+00', 'stripe', 'purchase.granted', '01a2c279-0f37-71cf-8395-cfb7c8381f46', '01a2c279-0f37-713c-aab2-364cac54d885', 'cs_test_QUNNPNNTNXKULFUEOKMDFUNIVX', '', 'evt_RK3PL2EWOSG26J5NFC54UJIQDR', NULL),
	(32, '2026-12-29 15:44:03.613153+00', 'stripe', 'purchase.granted', NULL, '01a2c279-101d-7a73-a192-9447784368d5', 'cs_test_7PIMI52BROF4LRFI5FCENXC6PM', '', 'evt_CWWFZ4JKHFFT2IJ4GNVAZNKFHO', NULL),
	(33, '2026-12-29 15:44:03.872718+00', 'stripe', 'purchase.granted', NULL, '01a2c279-1121-74f9-a69e-1ab33c03661b', 'cs_test_UAYPOBJREZNSVT63BUJLPHOUMF', '', 'evt_LGDGGKZCHUHCUNIE33NDMXMMQL', NULL),
	(34, '2026-12-29 15:44:04.107696+00', 'stripe', 'purchase.granted', NULL, '01a2c279-120c-7458-8922-f4934d1462ee', 'cs_test_ZYZUTRYTF22GVUHQM6QRS4YEN5', '', 'evt_WFYS45UE2IYUP3FFR4KZ3BOLCT', NULL),
	(35, '2026-12-29 15:44:04.365585+00', 'stripe', 'purchase.granted', NULL, '01a2c279-130e-727b-b508-6abbfa121262', 'cs_test_PO6EJBFHQEURJGTG2RZ4KC6QTG', '', 'evt_DE5MJJCCTWENZROEDQTSUCK33Q', NULL),
	(36, '2026-12-29 15:44:04.622479+00', 'stripe', 'purchase.granted', NULL, '01a2c279-140f-7290-bf48-e896a08668ef', 'cs_test_ECUSWL2FGODUK6K7UK5Q4YG3UC', '', 'evt_3Y7GNQ22YJQINNM4QLGPZPBBGS', NULL),
	(37, '2026-12-29 15:44:04.881203+00', 'stripe', 'purchase.granted', NULL, '01a2c279-1511-7c7f-ac3d-ff75b742c6d1', 'cs_test_G7DW25OFM6VEZDG54JMJGWMNT5', '', 'evt_N42YEDRX43Y7IBXJF7MG3YMZSD', NULL),
	(38, '2026-12-29 15:44:05.107919+00', 'stripe', 'purchase.granted', NULL, '01a2c279-15f4-7d7c-ac55-536bd66f53ee', 'cs_test_J663QZYMUADDSZX2ALJNLDIZU2', '', 'evt_RAV6HXM7T4MKQT5PHHJ3XOMVEG', NULL),
	(39, '2026-12-29 15:44:05.149147+00', 'stripe', 'purchase.granted', '01a2c279-161f-7afd-9efb-c0abca32212f', '01a2c279-161f-7a84-b7a7-e51aadf62a03', 'cs_test_RJVCR6WPWTRUJM23YBVINNVDKD', '', 'evt_D3BEXSKPXBHVBCOVB7DIL3R3RS', NULL),
	(40, '2026-12-29 15:44:05.174517+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c279-1637-71da-bb88-4d0f0d2e29d9', 'cs_test_NJOADAA2M52ENCTDWQTETL5YT7', '', 'evt_Y3ZUFRFUOFVQYCFFQ47AEKDACT', NULL),
	(41, '2026-12-29 15:44:05.169737+00', 'stripe', 'purchase.duplicate', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', '01a2c279-1632-73f9-9981-c6448534dd58', 'cs_test_7MVIPDC3QFBAHJMIBENTGBVYIL', '', 'evt_QSLNV7FZ3TQOZHBVLG2IVCWHY2', NULL),
	(42, '2026-12-29 15:44:05.169737+00', 'stripe', 'refund.ordered', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', '01a2c279-1632-73f9-9981-c6448534dd58', 'cs_test_7MVIPDC3QFBAHJMIBENTGBVYIL', 'ordered as: duplicate', 'evt_QSLNV7FZ3TQOZHBVLG2IVCWHY2', NULL),
	(43, '2026-12-29 15:44:05.519101+00', 'operator', 'license.resent', '01a2c279-027a-74fe-b537-16ee9ed3f6e6', NULL, '', '', 'for the upgrade test', NULL),
	(44, '2026-12-29 15:44:05.529392+00', 'operator', 'license.issued', '01a2c279-1799-7d6f-9a44-c736f091c155', NULL, '', '', 'for the upgrade test', NULL),
	(45, '2026-12-29 15:44:05.539841+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', '833fa996-a96f-421f-93e1-d196dd18ee8e', '2026-12-29 15:43:58.125916+00', '', '658bd7197cb4fdc236afd984f0c1959f', 'cs_test_ZQ4SA5JPOKDGZXPHYQ66AVL7H3', 'http://127.0.0.1:45659/pay/cs_test_ZQ4SA5JPOKDGZXPHYQ66AVL7H3', '2026-12-30 15:43:58+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', 'fa9bda76-5d78-4298-8bba-19d027e6a247', '2026-12-29 15:43:58.38225+00', '', 'a171d82f812ffb365b9e8fd176ae9116', 'cs_test_HAEWYUCWHWKIIER67JUQDGM4LA', 'http://127.0.0.1:45659/pay/cs_test_HAEWYUCWHWKIIER67JUQDGM4LA', '2026-12-30 15:43:58+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', 'd1eb57e4-8f83-493a-af7e-86a17b918f43', '2026-12-29 15:44:02.855824+00', '', '0343688d306f75b75a5fb3a784f24672', 'cs_test_QPWSO6PT6KIY24RHFT3IWGIBQP', 'http://127.0.0.1:45659/pay/cs_test_QPWSO6PT6KIY24RHFT3IWGIBQP', '2026-12-30 15:44:02+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', 'd9035824-d645-45de-b2df-fe4f55d1f113', '2026-12-29 15:43:58.637324+00', '', '1def9c22eb0b98ef636fe6aadad3fd44', 'cs_test_WO72MDTVQF5GKH3ZOD7ERLJY2J', 'http://127.0.0.1:45659/pay/cs_test_WO72MDTVQF5GKH3ZOD7ERLJY2J', '2026-12-30 15:43:58+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', 'c6a2d8c8-8104-4264-960b-a511193bcc0f', '2026-12-29 15:43:58.859734+00', '', '14432244a845ea16a2d54006ed0798dd', 'cs_test_OOMNUPX2276CC75KY4Y67ZCWGV', 'http://127.0.0.1:45659/pay/cs_test_OOMNUPX2276CC75KY4Y67ZCWGV', '2026-12-30 15:43:58+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', '824decae-20b7-406e-8201-c8624bac0d23', '2026-12-29 15:43:59.128219+00', '', '1e153030f575f695421587c3ac3860cb', 'cs_test_UJZNV2TRQY6OPLDIYI6PCXR6ZK', 'http://127.0.0.1:45659/pay/cs_test_UJZNV2TRQY6OPLDIYI6PCXR6ZK', '2026-12-30 15:43:59+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', '4d3572e1-efff-443c-8582-965903ef0965', '2026-12-29 15:44:03.606055+00', '', '816eec0111ea073be67590716412f002', 'cs_test_7PIMI52BROF4LRFI5FCENXC6PM', 'http://127.0.0.1:45659/pay/cs_test_7PIMI52BROF4LRFI5FCENXC6PM', '2026-12-30 15:44:03+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '79c01ed4-ce52-42f5-8266-5c33f0515fe9', '2026-12-29 15:43:59.376579+00', '', '974bf0cf075915985a7cacd2bd007378', 'cs_test_VHPHWP6YEWMKGVFDIVZIIU77H6', 'http://127.0.0.1:45659/pay/cs_test_VHPHWP6YEWMKGVFDIVZIIU77H6', '2026-12-30 15:43:59+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', '3394bc10-8a89-4e5b-ab1f-fcf9558b892a', '2026-12-29 15:43:59.610631+00', '', '41e765231bdd29d4f28eb274cb7dbc9e', 'cs_test_CPZI35GPHNGAPVKB3OYCT2JLNF', 'http://127.0.0.1:45659/pay/cs_test_CPZI35GPHNGAPVKB3OYCT2JLNF', '2026-12-30 15:43:59+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', '827ce6e1-a450-4179-8e43-1fdad73428ad', '2026-12-29 15:43:59.88398+00', '', 'f24d2f2e272c9b202e41d43e341ac1e7', 'cs_test_KA2SZOMYUYDAJLVCSMEH3KI5KZ', 'http://127.0.0.1:45659/pay/cs_test_KA2SZOMYUYDAJLVCSMEH3KI5KZ', '2026-12-30 15:43:59+00'),
	('5fd99350be9a2af9df055600fb0768eb746d96ae40aa5161389315e3153c30bf', '05f036c8-dc89-4f95-b50b-568a1e317218', '2026-12-29 15:44:05.470857+00', '', 'c38bc29e0f7adbb7be6be32f3740fc94', 'cs_test_LAZAO3CGBURIOPY7MGJV76VBR7', 'http://127.0.0.1:45659/pay/cs_test_LAZAO3CGBURIOPY7MGJV76VBR7', '2026-12-30 15:44:05+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', 'ab07409f-5fa0-4d36-b268-2e4528319fab', '2026-12-29 15:44:00.116134+00', '', '070b829af0f01879c65591157b9a6146', 'cs_test_OSNV7NAJEGZ4Q6O7AYWDAHDMJW', 'http://127.0.0.1:45659/pay/cs_test_OSNV7NAJEGZ4Q6O7AYWDAHDMJW', '2026-12-30 15:44:00+00'),
	('42e9163ed09e40149ac950c6f251f2fccd3b94123742312a075e474d5dba0e6f', '5dc9eb0f-2be0-490c-80c6-d0ac06e24a3a', '2026-12-29 15:44:00.382981+00', '', '7fa527ea4304f712f7bdd970fa7485cc', 'cs_test_UQJD2MH4S3N6S2RNFQEMGQYTCL', 'http://127.0.0.1:45659/pay/cs_test_UQJD2MH4S3N6S2RNFQEMGQYTCL', '2026-12-30 15:44:00+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', 'cb996975-b7ed-4103-9cf4-a363066c643f', '2026-12-29 15:44:02.380232+00', '', '6c16f53412dd1ea037bca03017e817c8', 'cs_test_F3DFKWTTCP3SUIYWGWQEBLOGPE', 'http://127.0.0.1:45659/pay/cs_test_F3DFKWTTCP3SUIYWGWQEBLOGPE', '2026-12-30 15:44:02+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', '0c3b674f-118d-401d-a1e8-17ea67b93348', '2026-12-29 15:44:02.393606+00', '', 'b393a8d9eec460b5fc5c9faa46297e38', 'cs_test_ODSRQF3FH6R3F6R2ZWSDCA6EPG', 'http://127.0.0.1:45659/pay/cs_test_ODSRQF3FH6R3F6R2ZWSDCA6EPG', '2026-12-30 15:44:02+00');


INSERT INTO public.endpoints (name, in_catalog, registered_at, last_success_at, failing_since, recovered_at, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 15:43:58.032777+00', '2026-12-29 15:44:03.617219+00', '2026-12-29 15:44:03.87697+00', NULL, 5, 'it answered 503', '2026-12-29 15:54:04.886158+00');


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_SAFUMVUIGORE7YYSGO6S3JLMBW', 'checkout.session.completed', 'cs_test_ZQ4SA5JPOKDGZXPHYQ66AVL7H3', 'upgraded@example.com', 'webhook', '2026-12-29 15:43:58.130873+00', 'granted', '2026-12-29 15:43:58.147017+00', '\x7b0a2020226964223a20226576745f534146554d565549474f524537595953474f3653334a4c4d4257222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a51345341354a504f4b44475a5850485951363641564c374833222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f47435452504c4e42594c42523232483735445546513333375546222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GGUBYRZLDG42LYOJMZFSY3PTCD', 'checkout.session.completed', 'cs_test_HAEWYUCWHWKIIER67JUQDGM4LA', 'refunded@example.com', 'webhook', '2026-12-29 15:43:58.385472+00', 'granted', '2026-12-29 15:43:58.389106+00', '\x7b0a2020226964223a20226576745f4747554259525a4c444734324c594f4a4d5a4653593350544344222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f484145575955435748574b4949455236374a555144474d344c41222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e434b4a4643475858565033374d5a424f4f5243564f4a335746222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KKLR4ARAWLERJXSWWIP3X3D2VE', 'checkout.session.completed', 'cs_test_WO72MDTVQF5GKH3ZOD7ERLJY2J', 'disputed@example.com', 'webhook', '2026-12-29 15:43:58.652431+00', 'granted', '2026-12-29 15:43:58.670305+00', '\x7b0a2020226964223a20226576745f4b4b4c5234415241574c45524a58535757495033583344325645222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f574f37324d445456514635474b48335a4f443745524c4a59324a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a593643524d4b41425a3552584742554d4346554a52334f4f4e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZD6NUZYFENMMPFRZYESKI32BEG', 'checkout.session.completed', 'cs_test_OOMNUPX2276CC75KY4Y67ZCWGV', 'revoked@example.com', 'webhook', '2026-12-29 15:43:58.862726+00', 'granted', '2026-12-29 15:43:58.868859+00', '\x7b0a2020226964223a20226576745f5a44364e555a5946454e4d4d5046525a5945534b493332424547222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4f4d4e55505832323736434337354b59345936375a43574756222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e434c34474d55434352425a483546434f355436515533553332222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KC53URMLJ5BB2CKVGZMJDQBAMC', 'checkout.session.completed', 'cs_test_VHPHWP6YEWMKGVFDIVZIIU77H6', 'twice@example.com', 'webhook', '2026-12-29 15:43:59.379551+00', 'granted', '2026-12-29 15:43:59.383235+00', '\x7b0a2020226964223a20226576745f4b43353355524d4c4a35424232434b56475a4d4a445142414d43222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f564850485750365945574d4b4756464449565a49495537374836222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b54485a35545043594a4e4b534351513541543532435551334c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UQQ2XVWR2VINO6MAY2I5OWI455', 'checkout.session.completed', 'cs_test_CPZI35GPHNGAPVKB3OYCT2JLNF', 'upgrading@example.com', 'webhook', '2026-12-29 15:43:59.613521+00', 'granted', '2026-12-29 15:43:59.61859+00', '\x7b0a2020226964223a20226576745f55515132585657523256494e4f364d41593249354f5749343535222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f43505a4933354750484e474150564b42334f594354324a4c4e46222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f47333235574e374f4f32424757454d374841564d44365057464b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3BE6PI7CVQVP64USRD4PWV7ORE', 'checkout.session.completed', 'cs_test_KA2SZOMYUYDAJLVCSMEH3KI5KZ', 'refunding@example.com', 'webhook', '2026-12-29 15:43:59.886036+00', 'granted', '2026-12-29 15:43:59.89068+00', '\x7b0a2020226964223a20226576745f33424536504937435651565036345553524434505756374f5245222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393033392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4b4132535a4f4d59555944414a4c5643534d4548334b49354b5a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393033392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353433392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f514e454f525a37563659325652424e584157334b3233435a4a44222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_D3Z3LMFAADVZOU75SGBRPSZUMR', 'checkout.session.completed', 'cs_test_UJZNV2TRQY6OPLDIYI6PCXR6ZK', NULL, 'webhook', '2026-12-29 15:43:59.137088+00', 'granted', '2026-12-29 15:43:59.146896+00', NULL),
	('evt_OAPJLYZOJPQDKZ7ZQWCKVRAIRM', 'checkout.session.completed', 'cs_test_OSNV7NAJEGZ4Q6O7AYWDAHDMJW', 'forgetful@example.com', 'webhook', '2026-12-29 15:44:00.118505+00', 'granted', '2026-12-29 15:44:00.12195+00', '\x7b0a2020226964223a20226576745f4f41504a4c595a4f4a5051444b5a375a5157434b56524149524d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f534e56374e414a45475a3451364f37415957444148444d4a57222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f584650544256574b584a4a32534c4f5a374d363632494d4a5732222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WK7EFFIJXSR5KHGVUTVRPRH24E', 'checkout.session.completed', 'cs_test_UQJD2MH4S3N6S2RNFQEMGQYTCL', 'upgraded@example.com', 'webhook', '2026-12-29 15:44:00.388844+00', 'granted', '2026-12-29 15:44:00.393993+00', '\x7b0a2020226964223a20226576745f574b37454646494a585352354b48475655545652505248323445222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f55514a44324d483453334e365332524e4651454d47515954434c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633237382d666163362d373535312d616639392d363765323335326466353666220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f375843524a4d373744354f4436483351324d514244554f363257222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OEISUMT7JPRHLPHNPJFSUTKECQ', 'refund.created', 'pi_NCKJFCGXXVP37MZBOORCVOJ3WF', NULL, 'webhook', '2026-12-29 15:44:00.615474+00', 'refunded', '2026-12-29 15:44:00.630125+00', '\x7b0a2020226964223a20226576745f4f454953554d54374a5052484c50484e504a465355544b454351222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f345a415a34474e444f4b454e55424b444f4a584d454c4d4e4f41222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535393034302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f414236524d433433494b354d3555495145494f375743434b555a222c0a202020202020227061796d656e745f696e74656e74223a202270695f4e434b4a4643475858565033374d5a424f4f5243564f4a335746222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7EB5UE3GL3P47ROXNEMWJT7BPT', 'charge.refunded', 'pi_NCKJFCGXXVP37MZBOORCVOJ3WF', 'refunded@example.com', 'webhook', '2026-12-29 15:44:00.874757+00', 'unchanged', '2026-12-29 15:44:00.885079+00', '\x7b0a2020226964223a20226576745f37454235554533474c33503437524f584e454d574a5437425054222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f414236524d433433494b354d3555495145494f375743434b555a222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535393033382c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e434b4a4643475858565033374d5a424f4f5243564f4a335746220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_465BFAA52U53LNHQ4OHVUBLIJJ', 'charge.dispute.created', 'pi_ZY6CRMKABZ5RXGBUMCFUJR3OON', NULL, 'webhook', '2026-12-29 15:44:01.10326+00', 'disputed', '2026-12-29 15:44:01.113219+00', '\x7b0a2020226964223a20226576745f3436354246414135325535334c4e4851344f485655424c494a4a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f56534750555443575842544f36494b4c59364f5a5941415a4e57222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535393034312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f343542465a53564c3251494b58353635325647574b4245555535222c0a202020202020227061796d656e745f696e74656e74223a202270695f5a593643524d4b41425a3552584742554d4346554a52334f4f4e220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KCXDJKLVSAV5X7Q4WCO2ORHJHK', 'charge.dispute.funds_withdrawn', 'pi_ZY6CRMKABZ5RXGBUMCFUJR3OON', NULL, 'webhook', '2026-12-29 15:44:01.358307+00', 'unchanged', '2026-12-29 15:44:01.371566+00', '\x7b0a2020226964223a20226576745f4b4358444a4b4c56534156355837513457434f324f52484a484b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f56534750555443575842544f36494b4c59364f5a5941415a4e57222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535393034312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f343542465a53564c3251494b58353635325647574b4245555535222c0a202020202020227061796d656e745f696e74656e74223a202270695f5a593643524d4b41425a3552584742554d4346554a52334f4f4e220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_J4QKSZ6HRDBJXUDXIF5ZUP6V3Y', 'refund.created', 'pi_QNEORZ7V6Y2VRBNXAW3K23CZJD', NULL, 'webhook', '2026-12-29 15:44:05.4805+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4a34514b535a36485244424a585544584946355a555036563359222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f4a49415242514d5a484555484a36435a454541413736344e514a222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f3749444c54444b415a423651374c325442594343534d5753335a222c0a202020202020227061796d656e745f696e74656e74223a202270695f514e454f525a37563659325652424e584157334b3233435a4a44222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VILKIJTPQJXBQ5RIXMKHPGKUF3', 'checkout.session.completed', 'cs_test_MWNAEPIBW5JSNFKH5E66YNQEAD', 'imported@example.com', 'webhook', '2026-12-29 15:44:01.690286+00', 'duplicate', '2026-12-29 15:44:01.695722+00', '\x7b0a2020226964223a20226576745f56494c4b494a5450514a584251355249584d4b4850474b554633222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d574e414550494257354a534e464b4835453636594e51454144222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f485a514f50514c56554835484549324c5a35334a52514c355937222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_DZJH6SXKRSPMKAA7LWN4JFA4VU', 'checkout.session.completed', 'cs_test_2TGRN3BYGQ6TN3N6J4GEAHSBT4', 'upgraded@example.com', 'webhook', '2026-12-29 15:44:01.861398+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f445a4a483653584b5253504d4b4141374c574e344a4641345655222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f325447524e334259475136544e334e364a344745414853425434222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f554f5051344c363653333234584f5648555a4e3436334344504b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HEHBPRU5UG2QZ2PFPV6TTWMNT7', 'checkout.session.completed', 'cs_test_ZWWY27Q7Z6M2GHGDVMXEF6YZIO', 'clearing@example.com', 'webhook', '2026-12-29 15:44:02.118063+00', 'pending', '2026-12-29 15:44:02.12496+00', '\x7b0a2020226964223a20226576745f4845484250525535554732515a3250465056365454574d4e5437222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a575759323751375a364d3247484744564d58454636595a494f222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3437525151444e454d47365a49425a514e534c55514e36594e58222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_TA6AVBR4KGY5H3HEVVIJKPBXAF', 'customer.subscription.created', 'cus_IF34MC27JPEDKZVQK77BVB6EYT', NULL, 'webhook', '2026-12-29 15:44:02.396527+00', 'synced', '2026-12-29 15:44:02.405366+00', '\x7b0a2020226964223a20226576745f54413641564252344b475935483348455656494a4b5042584146222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f4a544c43535834524959495047324c48554c4e554745454f414b222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393034322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f494633344d4332374a5045444b5a56514b373742564236455954222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f574f3341584f4b41534733364e49483255473748465434474c4e222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4a414235584e5844434f4d57434a324453564c584b4b50485448222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393034322c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373434322c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2XVRUOAHA2HBRGUFVVOI2XYWOB', 'checkout.session.completed', 'cus_IF34MC27JPEDKZVQK77BVB6EYT', NULL, 'webhook', '2026-12-29 15:44:02.620366+00', 'synced', '2026-12-29 15:44:02.631846+00', '\x7b0a2020226964223a20226576745f32585652554f4148413248425247554656564f49325859574f42222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4453525146334648365233463652325a575344434136455047222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434322c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f494633344d4332374a5045444b5a56514b373742564236455954222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f4a544c43535834524959495047324c48554c4e554745454f414b222c0a20202020202022696e766f696365223a2022696e5f574f3341584f4b41534733364e49483255473748465434474c4e222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3430323631222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3430323631222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HGK2RJ5VPLQR3DOH2GJEM4MQEX', 'customer.subscription.created', 'cus_K27B4GOZNCBXJFQYX2TDDGUH5N', NULL, 'webhook', '2026-12-29 15:44:02.858507+00', 'synced', '2026-12-29 15:44:02.869352+00', '\x7b0a2020226964223a20226576745f48474b32524a3556504c515233444f4832474a454d344d514558222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f3445564b53435a4b575a3345505147575351485733354c553257222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393034322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f4b32374234474f5a4e4342584a4651595832544444475548354e222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f59534146415143354c414e5749495657544f4753415658585a32222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4748464f3551504349375946584b4e495557544c343253495454222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393034322c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373434322c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_E2IWHHZWLC5HVWBHU4I3JQHP7K', 'checkout.session.completed', 'cus_K27B4GOZNCBXJFQYX2TDDGUH5N', NULL, 'webhook', '2026-12-29 15:44:03.113684+00', 'synced', '2026-12-29 15:44:03.122836+00', '\x7b0a2020226964223a20226576745f4532495748485a574c43354856574248553449334a514850374b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f515057534f365054364b49593234524846543349574749425150222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434322c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f4b32374234474f5a4e4342584a4651595832544444475548354e222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f3445564b53435a4b575a3345505147575351485733354c553257222c0a20202020202022696e766f696365223a2022696e5f59534146415143354c414e5749495657544f4753415658585a32222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3430323631222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3430323631222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RK3PL2EWOSG26J5NFC54UJIQDR', 'checkout.session.completed', 'cs_test_QUNNPNNTNXKULFUEOKMDFUNIVX', 'bounced@example.com', 'webhook', '2026-12-29 15:44:03.374114+00', 'granted', '2026-12-29 15:44:03.380311+00', '\x7b0a2020226964223a20226576745f524b33504c3245574f534732364a354e46433534554a49514452222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f51554e4e504e4e544e584b554c4655454f4b4d4446554e495658222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f423259595550334332355850373235374849434857365a574958222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_CWWFZ4JKHFFT2IJ4GNVAZNKFHO', 'checkout.session.completed', 'cs_test_7PIMI52BROF4LRFI5FCENXC6PM', 'credited@example.com', 'webhook', '2026-12-29 15:44:03.608782+00', 'granted', '2026-12-29 15:44:03.613153+00', '\x7b0a2020226964223a20226576745f435757465a344a4b4846465432494a34474e56415a4e4b46484f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3750494d49353242524f46344c524649354643454e584336504d222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c435934475a475257424e464f534d4b354245494e4744514b34222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_LGDGGKZCHUHCUNIE33NDMXMMQL', 'checkout.session.completed', 'cs_test_UAYPOBJREZNSVT63BUJLPHOUMF', 'uncredited@example.com', 'webhook', '2026-12-29 15:44:03.869001+00', 'granted', '2026-12-29 15:44:03.872718+00', '\x7b0a2020226964223a20226576745f4c474447474b5a4348554843554e494533334e444d584d4d514c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f554159504f424a52455a4e535654363342554a4c50484f554d46222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f424f59584e4334494656544e4a5441514e5843354d4853594637222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WFYS45UE2IYUP3FFR4KZ3BOLCT', 'checkout.session.completed', 'cs_test_ZYZUTRYTF22GVUHQM6QRS4YEN5', 'uncredited@example.com', 'webhook', '2026-12-29 15:44:04.103926+00', 'granted', '2026-12-29 15:44:04.107696+00', '\x7b0a2020226964223a20226576745f5746595334355545324959555033464652344b5a33424f4c4354222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a595a555452595446323247565548514d365152533459454e35222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b5755594c575337414a3252515a415737435447514a5541585a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_DE5MJJCCTWENZROEDQTSUCK33Q', 'checkout.session.completed', 'cs_test_PO6EJBFHQEURJGTG2RZ4KC6QTG', 'uncredited@example.com', 'webhook', '2026-12-29 15:44:04.362063+00', 'granted', '2026-12-29 15:44:04.365585+00', '\x7b0a2020226964223a20226576745f4445354d4a4a43435457454e5a524f454451545355434b333351222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f504f36454a424648514555524a47544732525a344b4336515447222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a50594c4d354658474c4f584745434a50424f334e36464b5a33222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3Y7GNQ22YJQINNM4QLGPZPBBGS', 'checkout.session.completed', 'cs_test_ECUSWL2FGODUK6K7UK5Q4YG3UC', 'uncredited@example.com', 'webhook', '2026-12-29 15:44:04.618652+00', 'granted', '2026-12-29 15:44:04.622479+00', '\x7b0a2020226964223a20226576745f335937474e513232594a51494e4e4d34514c47505a5042424753222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f45435553574c3246474f44554b364b37554b3551345947335543222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f353249353234595354325348573249485a49464e54414934364f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_N42YEDRX43Y7IBXJF7MG3YMZSD', 'checkout.session.completed', 'cs_test_G7DW25OFM6VEZDG54JMJGWMNT5', 'uncredited@example.com', 'webhook', '2026-12-29 15:44:04.876983+00', 'granted', '2026-12-29 15:44:04.881203+00', '\x7b0a2020226964223a20226576745f4e34325945445258343359374942584a46374d4733594d5a5344222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4737445732354f464d3656455a444735344a4d4a47574d4e5435222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f493655364d4e3255595846363449593549475141575341564550222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RAV6HXM7T4MKQT5PHHJ3XOMVEG', 'checkout.session.completed', 'cs_test_J663QZYMUADDSZX2ALJNLDIZU2', 'uncredited@example.com', 'webhook', '2026-12-29 15:44:05.104194+00', 'granted', '2026-12-29 15:44:05.107919+00', '\x7b0a2020226964223a20226576745f5241563648584d3754344d4b5154355048484a33584f4d564547222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a363633515a594d55414444535a5832414c4a4e4c44495a5532222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4434565950594f4a4c4745525254514c43474954455154534b34222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QSLNV7FZ3TQOZHBVLG2IVCWHY2', 'checkout.session.completed', 'cs_test_7MVIPDC3QFBAHJMIBENTGBVYIL', 'twice@example.com', 'webhook', '2026-12-29 15:44:05.148181+00', 'duplicate', '2026-12-29 15:44:05.169737+00', '\x7b0a2020226964223a20226576745f51534c4e5637465a3354514f5a4842564c473249564357485932222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f374d56495044433351464241484a4d4942454e5447425659494c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f374e543555375343455a46554f584c463441545a5855495249222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_D3BEXSKPXBHVBCOVB7DIL3R3RS', 'checkout.session.completed', 'cs_test_RJVCR6WPWTRUJM23YBVINNVDKD', 'unmailed@example.com', 'webhook', '2026-12-29 15:44:05.144423+00', 'granted', '2026-12-29 15:44:05.149147+00', '\x7b0a2020226964223a20226576745f4433424558534b505842485642434f56423744494c3352335253222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f524a564352365750575452554a4d3233594256494e4e56444b44222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f564e49354447544e4f5446513546484846435451494542543243222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_Y3ZUFRFUOFVQYCFFQ47AEKDACT', 'checkout.session.async_payment_failed', 'cs_test_NJOADAA2M52ENCTDWQTETL5YT7', 'declined@example.com', 'webhook', '2026-12-29 15:44:05.164862+00', 'payment_failed', '2026-12-29 15:44:05.174517+00', '\x7b0a2020226964223a20226576745f59335a55465246554f4656515943464651343741454b44414354222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e4a4f41444141324d3532454e43544457515445544c35595437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f33414b5a495634454250454d4e5545493347374241474a584948222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_6546T6P7QKL25YNIYCU7SJXLQF', 'checkout.session.completed', 'cs_test_URTSZ7ACLYOANFU5O77DWLEUBQ', 'crashed@example.com', 'webhook', '2026-12-29 15:44:05.434945+00', NULL, NULL, '\x7b0a2020226964223a20226576745f3635343654365037514b4c3235594e4959435537534a584c5146222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f555254535a3741434c594f414e4655354f373744574c45554251222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f455a3543475736354d4d34514444454741464943555648574f59222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VIBP7SCD4XYDUDVCPMZHEMWYPR', 'checkout.session.completed', 'cs_test_ZQGLOBMQOO2A72PP43DTHPEZDE', 'paid@example.com', 'webhook', '2026-12-29 15:44:05.443783+00', NULL, NULL, '\x7b0a2020226964223a20226576745f56494250375343443458594455445643504d5a48454d57595052222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a51474c4f424d514f4f324137325050343344544850455a4445222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f465257574e4a4e5a444646583443585a444345454b474636574f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NB3JNBBE352PHUIVFM5FUS2IGN', 'checkout.session.completed', 'cs_test_LAZAO3CGBURIOPY7MGJV76VBR7', 'upgrading@example.com', 'webhook', '2026-12-29 15:44:05.474895+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4e42334a4e4242453335325048554956464d354655533249474e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c415a414f334347425552494f5059374d474a56373656425237222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633237392d303038332d376134632d396238322d663437613963636532313933220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f444e5a5543524e4c415850574e493232365941574e4237484a56222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34303236312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GTUVIGWLLE4ESQYD4KBTLQN35F', 'charge.refunded', 'pi_QNEORZ7V6Y2VRBNXAW3K23CZJD', 'refunding@example.com', 'webhook', '2026-12-29 15:44:05.484371+00', NULL, NULL, '\x7b0a2020226964223a20226576745f475455564947574c4c45344553515944344b42544c514e333546222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f3749444c54444b415a423651374c325442594343534d5753335a222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535393033392c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f514e454f525a37563659325652424e584157334b3233435a4a44220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2OUBZRREKDXEPTX6NFUVE4ISNQ', 'customer.subscription.deleted', 'cus_K27B4GOZNCBXJFQYX2TDDGUH5N', NULL, 'webhook', '2026-12-29 15:44:05.491717+00', NULL, NULL, '\x7b0a2020226964223a20226576745f324f55425a5252454b445845505458364e465556453449534e51222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f3445564b53435a4b575a3345505147575351485733354c553257222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393034322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f4b32374234474f5a4e4342584a4651595832544444475548354e222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383535393034352c0a202020202020226c61746573745f696e766f696365223a2022696e5f59534146415143354c414e5749495657544f4753415658585a32222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4748464f3551504349375946584b4e495557544c343253495454222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393034322c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373434322c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7BSE7VUE24MD4V3ILIIBNYLH4P', 'checkout.session.completed', 'cs_test_3YTUZH2W27G3O7L64GG6SLXF24', 'reviewed@example.com', 'webhook', '2026-12-29 15:44:05.505511+00', NULL, NULL, '\x7b0a2020226964223a20226576745f374253453756554532344d44345633494c4949424e594c483450222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f335954555a483257323747334f374c3634474736534c58463234222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3557524e3750554d54554b53545853494a47464a545441334c56222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BAK5G6PKS2X2ZH6PLJVLTFFSH5', 'checkout.session.async_payment_succeeded', 'cs_test_3YTUZH2W27G3O7L64GG6SLXF24', 'reviewed@example.com', 'webhook', '2026-12-29 15:44:05.513961+00', NULL, NULL, '\x7b0a2020226964223a20226576745f42414b354736504b533258325a4836504c4a564c544646534835222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393034352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f335954555a483257323747334f374c3634474736534c58463234222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393034352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353434352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3557524e3750554d54554b53545853494a47464a545441334c56222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld) VALUES
	('01a2c278-fac6-7551-af99-67e2352df56f', '', '01a2c278-fac6-74d2-92f3-3d8027f0ed56', false),
	('01a2c278-fbb6-73a2-a1d6-a24ea35d9597', '', '01a2c278-fbb6-7369-a216-a9b63f4e01bc', false),
	('01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', '', '01a2c278-fccf-7156-925e-b70926cc5204', false),
	('01a2c278-fd95-781d-816f-b9b9916170e9', '', '01a2c278-fd95-7790-a9d1-dd56a170d320', false),
	('01a2c278-ff97-7be3-98f7-0f405f7be8fd', '', '01a2c278-ff97-7bb2-895a-94fa3f8afc83', false),
	('01a2c279-0083-7a4c-9b82-f47a9cce2193', '', '01a2c279-0083-7902-8e56-7b01fff524aa', false),
	('01a2c279-0193-7a30-a5de-1965bc802919', '', '01a2c279-0193-79e9-80f8-4e5f1385c353', false),
	('01a2c279-027a-74fe-b537-16ee9ed3f6e6', '', '01a2c279-027a-74da-83df-15442371cd3a', false),
	('01a2c278-fac6-7551-af99-67e2352df56f', 'auto_reply', '01a2c279-038a-7978-97dd-9fcf75d9ee32', false),
	('01a2c279-088e-7ebb-9784-e40d0dbe6c0d', '', NULL, false),
	('01a2c279-088e-7ebb-9784-e40d0dbe6c0d', 'auto_reply', NULL, false),
	('01a2c279-0f37-71cf-8395-cfb7c8381f46', '', '01a2c279-0f37-713c-aab2-364cac54d885', false),
	('01a2c279-161f-7afd-9efb-c0abca32212f', '', '01a2c279-161f-7a84-b7a7-e51aadf62a03', false),
	('01a2c279-1799-7d6f-9a44-c736f091c155', '', NULL, false);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 15:43:57.92299+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since) VALUES
	('01a2c278-fac6-7551-af99-67e2352df56f', 'upgraded@example.com', '9WBRRZ7M3W4V', NULL, 1, NULL, NULL, '2026-12-29 15:43:58.147017+00', NULL, NULL, NULL),
	('01a2c278-ff97-7be3-98f7-0f405f7be8fd', 'twice@example.com', 'QAKV5PX5PW2Y', NULL, 1, NULL, NULL, '2026-12-29 15:43:59.383235+00', NULL, NULL, NULL),
	('01a2c279-0083-7a4c-9b82-f47a9cce2193', 'upgrading@example.com', 'HSRAFBTF287F', NULL, 1, NULL, NULL, '2026-12-29 15:43:59.61859+00', NULL, NULL, NULL),
	('01a2c279-0193-7a30-a5de-1965bc802919', 'refunding@example.com', 'RQQDEZ4T2EEG', NULL, 1, NULL, NULL, '2026-12-29 15:43:59.89068+00', NULL, NULL, NULL),
	('01a2c279-027a-74fe-b537-16ee9ed3f6e6', 'forgetful@example.com', 'K76DG8B6DYMW', NULL, 1, NULL, NULL, '2026-12-29 15:44:00.12195+00', NULL, NULL, NULL),
	('01a2c278-fbb6-73a2-a1d6-a24ea35d9597', 'refunded@example.com', 'AAW9MUW4WZG5', NULL, 1, NULL, NULL, '2026-12-29 15:43:58.389106+00', NULL, NULL, '2026-12-29 15:44:00.630125+00'),
	('01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', 'disputed@example.com', 'R7MUPKZNVJUW', NULL, 1, NULL, NULL, '2026-12-29 15:43:58.670305+00', NULL, NULL, '2026-12-29 15:44:01.113219+00'),
	('01a2c278-fd95-781d-816f-b9b9916170e9', 'revoked@example.com', '6V7XUGDX6S3Y', NULL, 1, NULL, '2026-12-29 15:44:01.62711+00', '2026-12-29 15:43:58.868859+00', NULL, NULL, '2026-12-29 15:44:01.62711+00'),
	('01a2c279-088e-7ebb-9784-e40d0dbe6c0d', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 15:44:01.665341+00', NULL, NULL, NULL),
	('01a2c279-0f37-71cf-8395-cfb7c8381f46', 'bounced@example.com', '6Q7CNKFD2VD9', NULL, 1, NULL, NULL, '2026-12-29 15:44:03.380311+00', NULL, NULL, NULL),
	('01a2c279-161f-7afd-9efb-c0abca32212f', 'unmailed@example.com', 'FT95QV69WTDU', NULL, 1, NULL, NULL, '2026-12-29 15:44:05.149147+00', NULL, NULL, NULL),
	('01a2c279-1799-7d6f-9a44-c736f091c155', 'gifted@example.com', 'VZDY6AY3JEGR', NULL, 1, NULL, NULL, '2026-12-29 15:44:05.529392+00', NULL, 'e3210405-a001-4d7c-b90a-91b140058c8a', NULL);


INSERT INTO public.messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c278fac677e79797552ffb29be72', 'app', 'license.changed', '01a2c278-fac6-7551-af99-67e2352df56f', 1798559038157458, 'payment', '{"data": {"id": "01a2c278-fac6-7551-af99-67e2352df56f", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559038157458, "licenseId": "01a2c278-fac6-7551-af99-67e2352df56f"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:58.157458Z"}', 'upgraded@example.com', false, '2026-12-29 15:43:58.157458+00', '[{"at": "2026-12-29T15:43:58.167429337Z", "status": 200, "milliseconds": 1}]', '2026-12-29 15:43:58.170158+00', NULL),
	('msg_01a2c278fbb674f0a0887f2208ad0c41', 'app', 'license.changed', '01a2c278-fbb6-73a2-a1d6-a24ea35d9597', 1798559038391806, 'payment', '{"data": {"id": "01a2c278-fbb6-73a2-a1d6-a24ea35d9597", "cause": "payment", "email": "refunded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559038391806, "licenseId": "01a2c278-fbb6-73a2-a1d6-a24ea35d9597"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:58.391806Z"}', 'refunded@example.com', false, '2026-12-29 15:43:58.391806+00', '[{"at": "2026-12-29T15:43:58.396391613Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:43:58.396962+00', NULL),
	('msg_01a2c278fccf7408b3cf6ae059ff96f6', 'app', 'license.changed', '01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', 1798559038672414, 'payment', '{"data": {"id": "01a2c278-fccf-71a2-9bf2-4e8dbae2cf78", "cause": "payment", "email": "disputed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559038672414, "licenseId": "01a2c278-fccf-71a2-9bf2-4e8dbae2cf78"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:58.672414Z"}', 'disputed@example.com', false, '2026-12-29 15:43:58.672414+00', '[{"at": "2026-12-29T15:43:58.675233908Z", "status": 200, "milliseconds": 1}]', '2026-12-29 15:43:58.676939+00', NULL),
	('msg_01a2c278fd957af0844bbfc326b7ef1c', 'app', 'license.changed', '01a2c278-fd95-781d-816f-b9b9916170e9', 1798559038870971, 'payment', '{"data": {"id": "01a2c278-fd95-781d-816f-b9b9916170e9", "cause": "payment", "email": "revoked@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559038870971, "licenseId": "01a2c278-fd95-781d-816f-b9b9916170e9"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:58.870971Z"}', 'revoked@example.com', false, '2026-12-29 15:43:58.870971+00', '[{"at": "2026-12-29T15:43:58.87503255Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:43:58.876217+00', NULL),
	('msg_01a2c278ff977d1ba503735325de7b48', 'app', 'license.changed', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', 1798559039384983, 'payment', '{"data": {"id": "01a2c278-ff97-7be3-98f7-0f405f7be8fd", "cause": "payment", "email": "twice@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559039384983, "licenseId": "01a2c278-ff97-7be3-98f7-0f405f7be8fd"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:59.384983Z"}', 'twice@example.com', false, '2026-12-29 15:43:59.384983+00', '[{"at": "2026-12-29T15:43:59.38823442Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:43:59.389063+00', NULL),
	('msg_01a2c27900837ccc9a7e145841650533', 'app', 'license.changed', '01a2c279-0083-7a4c-9b82-f47a9cce2193', 1798559039621380, 'payment', '{"data": {"id": "01a2c279-0083-7a4c-9b82-f47a9cce2193", "cause": "payment", "email": "upgrading@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559039621380, "licenseId": "01a2c279-0083-7a4c-9b82-f47a9cce2193"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:59.621380Z"}', 'upgrading@example.com', false, '2026-12-29 15:43:59.62138+00', '[{"at": "2026-12-29T15:43:59.624741981Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:43:59.625678+00', NULL),
	('msg_01a2c278feab78db89881ab7e712629c', 'app', 'license.changed', '01a2c278-feab-7789-9dba-1d99b0f345d9', 1798559039149002, 'payment', '{"data": {"id": "01a2c278-feab-7789-9dba-1d99b0f345d9", "cause": "payment", "email": null, "active": true, "features": {"auto_reply": false}, "revision": 1798559039149002, "licenseId": "01a2c278-feab-7789-9dba-1d99b0f345d9"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:59.149002Z"}', NULL, true, '2026-12-29 15:43:59.149002+00', '[{"at": "2026-12-29T15:43:59.155418249Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:43:59.156223+00', NULL),
	('msg_01a2c27901937bb48596213f9b824054', 'app', 'license.changed', '01a2c279-0193-7a30-a5de-1965bc802919', 1798559039893260, 'payment', '{"data": {"id": "01a2c279-0193-7a30-a5de-1965bc802919", "cause": "payment", "email": "refunding@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559039893260, "licenseId": "01a2c279-0193-7a30-a5de-1965bc802919"}, "type": "license.changed", "timestamp": "2026-12-29T15:43:59.893260Z"}', 'refunding@example.com', false, '2026-12-29 15:43:59.89326+00', '[{"at": "2026-12-29T15:43:59.896894224Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:43:59.897792+00', NULL),
	('msg_01a2c279027a7620a821302c14a982e9', 'app', 'license.changed', '01a2c279-027a-74fe-b537-16ee9ed3f6e6', 1798559040123579, 'payment', '{"data": {"id": "01a2c279-027a-74fe-b537-16ee9ed3f6e6", "cause": "payment", "email": "forgetful@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559040123579, "licenseId": "01a2c279-027a-74fe-b537-16ee9ed3f6e6"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:00.123579Z"}', 'forgetful@example.com', false, '2026-12-29 15:44:00.123579+00', '[{"at": "2026-12-29T15:44:00.127393479Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:00.127947+00', NULL),
	('msg_01a2c279038e756dae279921193a9343', 'app', 'license.changed', '01a2c278-fac6-7551-af99-67e2352df56f', 1798559040399564, 'payment', '{"data": {"id": "01a2c278-fac6-7551-af99-67e2352df56f", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": true}, "revision": 1798559040399564, "licenseId": "01a2c278-fac6-7551-af99-67e2352df56f"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:00.399564Z"}', 'upgraded@example.com', false, '2026-12-29 15:44:00.399564+00', '[{"at": "2026-12-29T15:44:00.405529836Z", "status": 200, "milliseconds": 1}]', '2026-12-29 15:44:00.406761+00', NULL),
	('msg_01a2c27904787e4d90a015da41b7934f', 'app', 'license.changed', '01a2c278-fbb6-73a2-a1d6-a24ea35d9597', 1798559040635172, 'refund', '{"data": {"id": "01a2c278-fbb6-73a2-a1d6-a24ea35d9597", "cause": "refund", "email": "refunded@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559040635172, "licenseId": "01a2c278-fbb6-73a2-a1d6-a24ea35d9597"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:00.635172Z"}', 'refunded@example.com', false, '2026-12-29 15:44:00.635172+00', '[{"at": "2026-12-29T15:44:00.638210641Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:00.638845+00', NULL),
	('msg_01a2c279065b70d2a69f47fda5135f65', 'app', 'license.changed', '01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', 1798559041115808, 'dispute', '{"data": {"id": "01a2c278-fccf-71a2-9bf2-4e8dbae2cf78", "cause": "dispute", "email": "disputed@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559041115808, "licenseId": "01a2c278-fccf-71a2-9bf2-4e8dbae2cf78"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:01.115808Z"}', 'disputed@example.com', false, '2026-12-29 15:44:01.115808+00', '[{"at": "2026-12-29T15:44:01.11901316Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:01.119953+00', NULL),
	('msg_01a2c279085f7488a9bf3a84086317ec', 'app', 'license.changed', '01a2c278-fd95-781d-816f-b9b9916170e9', 1798559041634472, 'revoked', '{"data": {"id": "01a2c278-fd95-781d-816f-b9b9916170e9", "cause": "revoked", "email": "revoked@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559041634472, "licenseId": "01a2c278-fd95-781d-816f-b9b9916170e9"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:01.634472Z"}', 'revoked@example.com', false, '2026-12-29 15:44:01.634472+00', '[{"at": "2026-12-29T15:44:01.640201754Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:01.64106+00', NULL),
	('msg_01a2c27908767a4b90561755205b83ee', 'app', 'license.changed', '01a2c278-feab-7789-9dba-1d99b0f345d9', 1798559041656024, 'erased', '{"data": {"id": "01a2c278-feab-7789-9dba-1d99b0f345d9", "cause": "erased", "email": null, "active": false, "features": {"auto_reply": false}, "revision": 1798559041656024, "licenseId": "01a2c278-feab-7789-9dba-1d99b0f345d9"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:01.656024Z"}', NULL, true, '2026-12-29 15:44:01.656024+00', '[{"at": "2026-12-29T15:44:01.66815636Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:01.668834+00', NULL),
	('msg_01a2c2790b687a1eafc9ae169b774ba9', 'app', 'subscription.changed', 'steady', 1798559042408820, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798559042408820, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T15:44:02Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:44:02.408820Z"}', NULL, false, '2026-12-29 15:44:02.40882+00', '[{"at": "2026-12-29T15:44:02.411799194Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:02.412447+00', NULL),
	('msg_01a2c2790d397dab9dbbf3310da38663', 'app', 'subscription.changed', 'leaving', 1798559042877173, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798559042877173, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T15:44:02Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:44:02.877173Z"}', NULL, false, '2026-12-29 15:44:02.877173+00', '[{"at": "2026-12-29T15:44:02.880981376Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:02.882598+00', NULL),
	('msg_01a2c2790f37754e9bc9df029d43eafd', 'app', 'license.changed', '01a2c279-0f37-71cf-8395-cfb7c8381f46', 1798559043387411, 'payment', '{"data": {"id": "01a2c279-0f37-71cf-8395-cfb7c8381f46", "cause": "payment", "email": "bounced@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559043387411, "licenseId": "01a2c279-0f37-71cf-8395-cfb7c8381f46"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:03.387411Z"}', 'bounced@example.com', false, '2026-12-29 15:44:03.387411+00', '[{"at": "2026-12-29T15:44:03.390455795Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:03.39101+00', NULL),
	('msg_01a2c279101d7c23b60cfb4fb00f9c93', 'app', 'order.changed', 'cs_test_7PIMI52BROF4LRFI5FCENXC6PM', 1798559043614527, 'payment', '{"data": {"id": "cs_test_7PIMI52BROF4LRFI5FCENXC6PM", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798559043614527, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_LCY4GZGRWBNFOSMK5BEINGDQK4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:03.614527Z"}', 'credited@example.com', false, '2026-12-29 15:44:03.614527+00', '[{"at": "2026-12-29T15:44:03.616741817Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:44:03.617219+00', NULL),
	('msg_01a2c279112176d7a296b6af99152842', 'app', 'order.changed', 'cs_test_UAYPOBJREZNSVT63BUJLPHOUMF', 1798559043874241, 'payment', '{"data": {"id": "cs_test_UAYPOBJREZNSVT63BUJLPHOUMF", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559043874241, "tenantId": null, "reference": null, "paymentIntent": "pi_BOYXNC4IFVTNJTAQNXC5MHSYF7", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:03.874241Z"}', 'uncredited@example.com', false, '2026-12-29 15:44:03.874241+00', '[{"at": "2026-12-29T15:44:03.876970622Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c279120c75469af5680182c59a0a', 'app', 'order.changed', 'cs_test_ZYZUTRYTF22GVUHQM6QRS4YEN5', 1798559044109110, 'payment', '{"data": {"id": "cs_test_ZYZUTRYTF22GVUHQM6QRS4YEN5", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559044109110, "tenantId": null, "reference": null, "paymentIntent": "pi_KWUYLWS7AJ2RQZAW7CTGQJUAXZ", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:04.109110Z"}', 'uncredited@example.com', false, '2026-12-29 15:44:04.10911+00', '[{"at": "2026-12-29T15:44:04.111470908Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c279130e73ac8bb176a589ff71d5', 'app', 'order.changed', 'cs_test_PO6EJBFHQEURJGTG2RZ4KC6QTG', 1798559044367038, 'payment', '{"data": {"id": "cs_test_PO6EJBFHQEURJGTG2RZ4KC6QTG", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559044367038, "tenantId": null, "reference": null, "paymentIntent": "pi_ZPYLM5FXGLOXGECJPBO3N6FKZ3", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:04.367038Z"}', 'uncredited@example.com', false, '2026-12-29 15:44:04.367038+00', '[{"at": "2026-12-29T15:44:04.369577845Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c279140f73aa919bf75c54dfa473', 'app', 'order.changed', 'cs_test_ECUSWL2FGODUK6K7UK5Q4YG3UC', 1798559044624148, 'payment', '{"data": {"id": "cs_test_ECUSWL2FGODUK6K7UK5Q4YG3UC", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559044624148, "tenantId": null, "reference": null, "paymentIntent": "pi_52I524YST2SHW2IHZIFNTAI46O", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:04.624148Z"}', 'uncredited@example.com', false, '2026-12-29 15:44:04.624148+00', '[{"at": "2026-12-29T15:44:04.626418057Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c27915117e19b6e140fec19202cd', 'app', 'order.changed', 'cs_test_G7DW25OFM6VEZDG54JMJGWMNT5', 1798559044882699, 'payment', '{"data": {"id": "cs_test_G7DW25OFM6VEZDG54JMJGWMNT5", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559044882699, "tenantId": null, "reference": null, "paymentIntent": "pi_I6U6MN2UYXF64IY5IGQAWSAVEP", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:04.882699Z"}', 'uncredited@example.com', false, '2026-12-29 15:44:04.882699+00', '[{"at": "2026-12-29T15:44:04.885664616Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c27915f5747d9f9f36c4ca760004', 'app', 'order.changed', 'cs_test_J663QZYMUADDSZX2ALJNLDIZU2', 1798559045110363, 'payment', '{"data": {"id": "cs_test_J663QZYMUADDSZX2ALJNLDIZU2", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559045110363, "tenantId": null, "reference": null, "paymentIntent": "pi_D4VYPYOJLGERRTQLCGITEQTSK4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:44:05.110363Z"}', 'uncredited@example.com', false, '2026-12-29 15:44:05.110363+00', '[]', NULL, NULL),
	('msg_01a2c279161f7d3b8f646924d4b307c4', 'app', 'license.changed', '01a2c279-161f-7afd-9efb-c0abca32212f', 1798559045153435, 'payment', '{"data": {"id": "01a2c279-161f-7afd-9efb-c0abca32212f", "cause": "payment", "email": "unmailed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559045153435, "licenseId": "01a2c279-161f-7afd-9efb-c0abca32212f"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:05.153435Z"}', 'unmailed@example.com', false, '2026-12-29 15:44:05.153435+00', '[]', NULL, NULL),
	('msg_01a2c279179b746ca4abd3f8ad09deda', 'app', 'license.changed', '01a2c279-1799-7d6f-9a44-c736f091c155', 1798559045534978, 'issued', '{"data": {"id": "01a2c279-1799-7d6f-9a44-c736f091c155", "cause": "issued", "email": "gifted@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559045534978, "licenseId": "01a2c279-1799-7d6f-9a44-c736f091c155"}, "type": "license.changed", "timestamp": "2026-12-29T15:44:05.534978Z"}', 'gifted@example.com', false, '2026-12-29 15:44:05.534978+00', '[]', NULL, NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 15:43:57.831328'),
	(2, 1, true, '2026-12-29 15:43:57.92299'),
	(3, 2, true, '2026-12-29 15:43:57.951956'),
	(4, 3, true, '2026-12-29 15:43:58.013527'),
	(5, 4, true, '2026-12-29 15:43:58.015475'),
	(6, 5, true, '2026-12-29 15:43:58.029423');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata) VALUES
	('01a2c278-fac6-74d2-92f3-3d8027f0ed56', 'cs_test_ZQ4SA5JPOKDGZXPHYQ66AVL7H3', 'pi_GCTRPLNBYLBR22H75DUFQ337UF', 'license', '', 'upgraded@example.com', '01a2c278-fac6-7551-af99-67e2352df56f', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:58.147017+00', '2026-12-29 15:43:58.147017+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c278-fd95-7790-a9d1-dd56a170d320', 'cs_test_OOMNUPX2276CC75KY4Y67ZCWGV', 'pi_NCL4GMUCCRBZH5FCO5T6QU3U32', 'license', '', 'revoked@example.com', '01a2c278-fd95-781d-816f-b9b9916170e9', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:58.868859+00', '2026-12-29 15:43:58.868859+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c278-ff97-7bb2-895a-94fa3f8afc83', 'cs_test_VHPHWP6YEWMKGVFDIVZIIU77H6', 'pi_KTHZ5TPCYJNKSCQQ5AT52CUQ3L', 'license', '', 'twice@example.com', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:59.383235+00', '2026-12-29 15:43:59.383235+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-0083-7902-8e56-7b01fff524aa', 'cs_test_CPZI35GPHNGAPVKB3OYCT2JLNF', 'pi_G325WN7OO2BGWEM7HAVMD6PWFK', 'license', '', 'upgrading@example.com', '01a2c279-0083-7a4c-9b82-f47a9cce2193', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:59.61859+00', '2026-12-29 15:43:59.61859+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-0193-79e9-80f8-4e5f1385c353', 'cs_test_KA2SZOMYUYDAJLVCSMEH3KI5KZ', 'pi_QNEORZ7V6Y2VRBNXAW3K23CZJD', 'license', '', 'refunding@example.com', '01a2c279-0193-7a30-a5de-1965bc802919', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:59.89068+00', '2026-12-29 15:43:59.89068+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-027a-74da-83df-15442371cd3a', 'cs_test_OSNV7NAJEGZ4Q6O7AYWDAHDMJW', 'pi_XFPTBVWKXJJ2SLOZ7M662IMJW2', 'license', '', 'forgetful@example.com', '01a2c279-027a-74fe-b537-16ee9ed3f6e6', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:44:00.12195+00', '2026-12-29 15:44:00.12195+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-038a-7978-97dd-9fcf75d9ee32', 'cs_test_UQJD2MH4S3N6S2RNFQEMGQYTCL', 'pi_7XCRJM77D5OD6H3Q2MQBDUO62W', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c278-fac6-7551-af99-67e2352df56f', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:44:00.393993+00', '2026-12-29 15:44:00.393993+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c278-fbb6-7369-a216-a9b63f4e01bc', 'cs_test_HAEWYUCWHWKIIER67JUQDGM4LA', 'pi_NCKJFCGXXVP37MZBOORCVOJ3WF', 'license', '', 'refunded@example.com', '01a2c278-fbb6-73a2-a1d6-a24ea35d9597', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:58.389106+00', '2026-12-29 15:44:00.630125+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c278-fccf-7156-925e-b70926cc5204', 'cs_test_WO72MDTVQF5GKH3ZOD7ERLJY2J', 'pi_ZY6CRMKABZ5RXGBUMCFUJR3OON', 'license', '', 'disputed@example.com', '01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:43:58.670305+00', '2026-12-29 15:44:01.113219+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c278-feab-7759-b548-28c1a3522c71', 'cs_test_UJZNV2TRQY6OPLDIYI6PCXR6ZK', 'pi_FIECQAH3KEGKTEAMAD4NDCCC5V', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 15:43:59.146896+00', '2026-12-29 15:43:59.146896+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-08a0-74b5-a391-daf656b06ae5', 'cs_test_MWNAEPIBW5JSNFKH5E66YNQEAD', 'pi_HZQOPQLVUH5HEI2LZ53JRQL5Y7', 'license', '', 'imported@example.com', '01a2c279-088e-7ebb-9784-e40d0dbe6c0d', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 15:44:01.695722+00', '2026-12-29 15:44:01.695722+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-094a-768d-8015-993a3e9ba36d', 'cs_test_2TGRN3BYGQ6TN3N6J4GEAHSBT4', 'pi_UOPQ4L66S324XOVHUZN463CDPK', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:01.865898+00', '2026-12-29 15:44:01.865898+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-0a4d-76e3-8321-c9049127005e', 'cs_test_ZWWY27Q7Z6M2GHGDVMXEF6YZIO', 'pi_47RQQDNEMG6ZIBZQNSLUQN6YNX', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:02.12496+00', '2026-12-29 15:44:02.12496+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-0f37-713c-aab2-364cac54d885', 'cs_test_QUNNPNNTNXKULFUEOKMDFUNIVX', 'pi_B2YYUP3C25XP7257HICHW6ZWIX', 'license', '', 'bounced@example.com', '01a2c279-0f37-71cf-8395-cfb7c8381f46', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:44:03.380311+00', '2026-12-29 15:44:03.380311+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-101d-7a73-a192-9447784368d5', 'cs_test_7PIMI52BROF4LRFI5FCENXC6PM', 'pi_LCY4GZGRWBNFOSMK5BEINGDQK4', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:03.613153+00', '2026-12-29 15:44:03.613153+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}'),
	('01a2c279-1121-74f9-a69e-1ab33c03661b', 'cs_test_UAYPOBJREZNSVT63BUJLPHOUMF', 'pi_BOYXNC4IFVTNJTAQNXC5MHSYF7', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:03.872718+00', '2026-12-29 15:44:03.872718+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c279-120c-7458-8922-f4934d1462ee', 'cs_test_ZYZUTRYTF22GVUHQM6QRS4YEN5', 'pi_KWUYLWS7AJ2RQZAW7CTGQJUAXZ', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:04.107696+00', '2026-12-29 15:44:04.107696+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c279-130e-727b-b508-6abbfa121262', 'cs_test_PO6EJBFHQEURJGTG2RZ4KC6QTG', 'pi_ZPYLM5FXGLOXGECJPBO3N6FKZ3', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:04.365585+00', '2026-12-29 15:44:04.365585+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c279-140f-7290-bf48-e896a08668ef', 'cs_test_ECUSWL2FGODUK6K7UK5Q4YG3UC', 'pi_52I524YST2SHW2IHZIFNTAI46O', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:04.622479+00', '2026-12-29 15:44:04.622479+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c279-1511-7c7f-ac3d-ff75b742c6d1', 'cs_test_G7DW25OFM6VEZDG54JMJGWMNT5', 'pi_I6U6MN2UYXF64IY5IGQAWSAVEP', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:04.881203+00', '2026-12-29 15:44:04.881203+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c279-15f4-7d7c-ac55-536bd66f53ee', 'cs_test_J663QZYMUADDSZX2ALJNLDIZU2', 'pi_D4VYPYOJLGERRTQLCGITEQTSK4', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:05.107919+00', '2026-12-29 15:44:05.107919+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c279-161f-7a84-b7a7-e51aadf62a03', 'cs_test_RJVCR6WPWTRUJM23YBVINNVDKD', 'pi_VNI5DGTNOTFQ5FHHFCTQIEBT2C', 'license', '', 'unmailed@example.com', '01a2c279-161f-7afd-9efb-c0abca32212f', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:44:05.149147+00', '2026-12-29 15:44:05.149147+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-1637-71da-bb88-4d0f0d2e29d9', 'cs_test_NJOADAA2M52ENCTDWQTETL5YT7', 'pi_3AKZIV4EBPEMNUEI3G7BAGJXIH', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:44:05.174517+00', '2026-12-29 15:44:05.174517+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c279-1632-73f9-9981-c6448534dd58', 'cs_test_7MVIPDC3QFBAHJMIBENTGBVYIL', 'pi_O7NT5U7SCEZFUOXLF4ATZXUIRI', 'license', '', 'twice@example.com', '01a2c278-ff97-7be3-98f7-0f405f7be8fd', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', 'de0a6c73-b2a6-4bb3-b368-615830e632df', false, false, '2026-12-29 15:44:05.169737+00', '2026-12-29 15:44:05.169737+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 15:44:58.087922+00'),
	('all_license_checkouts:all', 1, '2026-12-29 15:44:58.115465+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 15:44:58.374657+00'),
	('all_license_checkouts:all', 2, '2026-12-29 15:44:58.376676+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 15:44:58.613452+00'),
	('all_license_checkouts:all', 3, '2026-12-29 15:44:58.621425+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 15:44:58.853704+00'),
	('all_license_checkouts:all', 4, '2026-12-29 15:44:58.856001+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 15:44:59.120973+00'),
	('all_license_checkouts:all', 5, '2026-12-29 15:44:59.124214+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 15:44:59.367685+00'),
	('all_license_checkouts:all', 6, '2026-12-29 15:44:59.370355+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 15:44:59.60405+00'),
	('all_license_checkouts:all', 7, '2026-12-29 15:44:59.606624+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 15:44:59.871217+00'),
	('all_license_checkouts:all', 8, '2026-12-29 15:44:59.879004+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 15:45:00.110531+00'),
	('all_license_checkouts:all', 9, '2026-12-29 15:45:00.112679+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 15:45:00.372621+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 15:45:00.375632+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 15:45:02.374435+00'),
	('all_license_checkouts:all', 10, '2026-12-29 15:45:02.376468+00'),
	('tenant_checkout:steady', 1, '2026-12-29 15:45:02.381471+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 15:45:02.383731+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 15:45:02.845793+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 15:45:02.847581+00'),
	('order_checkout:198.18.0.14', 1, '2026-12-29 15:45:03.60042+00'),
	('all_order_checkouts:all', 1, '2026-12-29 15:45:03.602224+00'),
	('stripe_calls', 29, '2026-12-29 15:44:06.232033+00'),
	('stripe_calls:background', 13, '2026-12-29 15:44:06.232033+00'),
	('stripe_calls:not_anonymous', 18, '2026-12-29 15:44:06.232033+00'),
	('stripe_calls:not_known', 24, '2026-12-29 15:44:06.232033+00'),
	('stripe_calls', 30, '2026-12-29 15:44:06.234996+00'),
	('stripe_calls:background', 14, '2026-12-29 15:44:06.234996+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 15:44:06.234996+00'),
	('stripe_calls:not_known', 25, '2026-12-29 15:44:06.234996+00'),
	('stripe_calls', 31, '2026-12-29 15:44:06.241297+00'),
	('stripe_calls:background', 15, '2026-12-29 15:44:06.241297+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 15:44:06.241297+00'),
	('stripe_calls:not_known', 26, '2026-12-29 15:44:06.241297+00'),
	('stripe_calls', 32, '2026-12-29 15:44:06.244752+00'),
	('stripe_calls:background', 16, '2026-12-29 15:44:06.244752+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 15:44:06.244752+00'),
	('stripe_calls:not_known', 27, '2026-12-29 15:44:06.244752+00'),
	('stripe_calls', 33, '2026-12-29 15:44:06.250676+00'),
	('stripe_calls:background', 17, '2026-12-29 15:44:06.250676+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 15:44:06.250676+00'),
	('stripe_calls:not_known', 28, '2026-12-29 15:44:06.250676+00'),
	('upgrade_checkout:198.18.0.15', 1, '2026-12-29 15:45:05.453299+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 15:45:05.465058+00'),
	('stripe_calls', 34, '2026-12-29 15:44:06.516722+00'),
	('stripe_calls:known', 1, '2026-12-29 15:44:06.516722+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 15:44:06.516722+00'),
	('stripe_calls:not_background', 1, '2026-12-29 15:44:06.516722+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 15:43:57.951956+00', '2026-12-29 15:43:57.951956+00', '2026-12-29 15:43:57.951956+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_4ZAZ4GNDOKENUBKDOJXMELMNOA', '01a2c278-fbb6-7369-a216-a9b63f4e01bc', 'refund', 2000, 'succeeded', '2026-12-29 15:44:00+00', '2026-12-29 15:44:00.630125+00', 3),
	('du_VSGPUTCWXBTO6IKLY6OZYAAZNW', '01a2c278-fccf-7156-925e-b70926cc5204', 'dispute', 2000, 'needs_response', '2026-12-29 15:44:01+00', '2026-12-29 15:44:01.113219+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(64, 'pending', 0, 93, NULL, '2026-12-29 15:44:05.107919+00', NULL, '2026-12-29 15:44:05.107919+00', 1, '{"message": "msg_01a2c27915f5747d9f9f36c4ca760004", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 15:44:00.401263+00', '2026-12-29 15:44:00.393993+00', '2026-12-29 15:44:00.406497+00', '2026-12-29 15:44:00.393993+00', 2, '{"letter": "upgrade", "license": "01a2c278-fac6-7551-af99-67e2352df56f", "occasion": "01a2c279-038a-7978-97dd-9fcf75d9ee32"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 15:44:00.401687+00', '2026-12-29 15:44:00.393993+00', '2026-12-29 15:44:00.407521+00', '2026-12-29 15:44:00.393993+00', 2, '{"message": "msg_01a2c279038e756dae279921193a9343", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 15:44:00.636829+00', '2026-12-29 15:44:00.630125+00', '2026-12-29 15:44:00.63948+00', '2026-12-29 15:44:00.630125+00', 2, '{"message": "msg_01a2c27904787e4d90a015da41b7934f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 15:44:00.877712+00', '2026-12-29 15:44:00.874757+00', '2026-12-29 15:44:00.887318+00', '2026-12-29 15:44:00.874757+00', 1, '{"event": "evt_7EB5UE3GL3P47ROXNEMWJT7BPT"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 15:44:01.105012+00', '2026-12-29 15:44:01.10326+00', '2026-12-29 15:44:01.116736+00', '2026-12-29 15:44:01.10326+00', 1, '{"event": "evt_465BFAA52U53LNHQ4OHVUBLIJJ"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 15:44:01.11802+00', '2026-12-29 15:44:01.113219+00', '2026-12-29 15:44:01.120704+00', '2026-12-29 15:44:01.113219+00', 2, '{"message": "msg_01a2c279065b70d2a69f47fda5135f65", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 15:44:01.361592+00', '2026-12-29 15:44:01.358307+00', '2026-12-29 15:44:01.373908+00', '2026-12-29 15:44:01.358307+00', 1, '{"event": "evt_KCXDJKLVSAV5X7Q4WCO2ORHJHK"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 15:44:01.638179+00', '2026-12-29 15:44:01.62711+00', '2026-12-29 15:44:01.642537+00', '2026-12-29 15:44:01.62711+00', 2, '{"message": "msg_01a2c279085f7488a9bf3a84086317ec", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 15:44:01.666097+00', '2026-12-29 15:44:01.635991+00', '2026-12-29 15:44:01.67176+00', '2026-12-29 15:44:01.635991+00', 2, '{"message": "msg_01a2c27908767a4b90561755205b83ee", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(68, 'pending', 0, 93, NULL, '2026-12-29 15:44:05.149147+00', NULL, '2026-12-29 15:44:05.149147+00', 2, '{"message": "msg_01a2c279161f7d3b8f646924d4b307c4", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 15:44:01.692397+00', '2026-12-29 15:44:01.690286+00', '2026-12-29 15:44:01.699903+00', '2026-12-29 15:44:01.690286+00', 1, '{"event": "evt_VILKIJTPQJXBQ5RIXMKHPGKUF3"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 15:44:01.863798+00', '2026-12-29 15:44:01.861398+00', '2026-12-29 15:44:01.868362+00', '2026-12-29 15:44:01.861398+00', 1, '{"event": "evt_DZJH6SXKRSPMKAA7LWN4JFA4VU"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:01.864677886Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 15:44:02.122086+00', '2026-12-29 15:44:02.118063+00', '2026-12-29 15:44:02.126291+00', '2026-12-29 15:44:02.118063+00', 1, '{"event": "evt_HEHBPRU5UG2QZ2PFPV6TTWMNT7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 15:44:02.398526+00', '2026-12-29 15:44:02.396527+00', '2026-12-29 15:44:02.409972+00', '2026-12-29 15:44:02.396527+00', 1, '{"event": "evt_TA6AVBR4KGY5H3HEVVIJKPBXAF"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 15:44:02.62244+00', '2026-12-29 15:44:02.620366+00', '2026-12-29 15:44:02.636309+00', '2026-12-29 15:44:02.620366+00', 1, '{"event": "evt_2XVRUOAHA2HBRGUFVVOI2XYWOB"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 15:44:02.861252+00', '2026-12-29 15:44:02.858507+00', '2026-12-29 15:44:02.878494+00', '2026-12-29 15:44:02.858507+00', 1, '{"event": "evt_HGK2RJ5VPLQR3DOH2GJEM4MQEX"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 15:44:02.879399+00', '2026-12-29 15:44:02.869352+00', '2026-12-29 15:44:02.88346+00', '2026-12-29 15:44:02.869352+00', 2, '{"message": "msg_01a2c2790d397dab9dbbf3310da38663", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(73, 'available', 0, 93, NULL, '2026-12-29 15:44:05.443783+00', NULL, '2026-12-29 15:44:05.443783+00', 1, '{"event": "evt_VIBP7SCD4XYDUDVCPMZHEMWYPR"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(72, 'running', 1, 93, '2026-12-29 15:43:05.447578+00', '2026-12-29 15:44:05.434945+00', NULL, '2026-12-29 15:44:05.434945+00', 1, '{"event": "evt_6546T6P7QKL25YNIYCU7SJXLQF"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(74, 'available', 0, 93, NULL, '2026-12-29 15:44:05.474895+00', NULL, '2026-12-29 15:44:05.474895+00', 1, '{"event": "evt_NB3JNBBE352PHUIVFM5FUS2IGN"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(75, 'available', 0, 93, NULL, '2026-12-29 15:44:05.4805+00', NULL, '2026-12-29 15:44:05.4805+00', 1, '{"event": "evt_J4QKSZ6HRDBJXUDXIF5ZUP6V3Y"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(76, 'available', 0, 93, NULL, '2026-12-29 15:44:05.484371+00', NULL, '2026-12-29 15:44:05.484371+00', 1, '{"event": "evt_GTUVIGWLLE4ESQYD4KBTLQN35F"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(77, 'available', 0, 93, NULL, '2026-12-29 15:44:05.491717+00', NULL, '2026-12-29 15:44:05.491717+00', 1, '{"event": "evt_2OUBZRREKDXEPTX6NFUVE4ISNQ"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(78, 'available', 0, 93, NULL, '2026-12-29 15:44:05.505511+00', NULL, '2026-12-29 15:44:05.505511+00', 1, '{"event": "evt_7BSE7VUE24MD4V3ILIIBNYLH4P"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(79, 'available', 0, 93, NULL, '2026-12-29 15:44:05.513961+00', NULL, '2026-12-29 15:44:05.513961+00', 1, '{"event": "evt_BAK5G6PKS2X2ZH6PLJVLTFFSH5"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(80, 'available', 0, 93, NULL, '2026-12-29 15:44:05.519101+00', NULL, '2026-12-29 15:44:05.519101+00', 2, '{"letter": "token_again", "license": "01a2c279-027a-74fe-b537-16ee9ed3f6e6", "occasion": "02ed6e28-70b6-4b98-a46f-8c8839b3437e"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(81, 'available', 0, 93, NULL, '2026-12-29 15:44:05.529392+00', NULL, '2026-12-29 15:44:05.529392+00', 2, '{"letter": "token_issued", "license": "01a2c279-1799-7d6f-9a44-c736f091c155", "occasion": "e3210405-a001-4d7c-b90a-91b140058c8a"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(82, 'pending', 0, 93, NULL, '2026-12-29 15:44:05.529392+00', NULL, '2026-12-29 15:44:05.529392+00', 2, '{"message": "msg_01a2c279179b746ca4abd3f8ad09deda", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(83, 'available', 0, 93, NULL, '2026-12-29 15:44:05.539841+00', NULL, '2026-12-29 15:44:05.539841+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(84, 'available', 0, 93, NULL, '2026-12-29 15:44:05.54459+00', NULL, '2026-12-29 15:44:05.54459+00', 1, '{"alert": "missed_sales", "occasion": "abac1a0f-7e0c-468c-ad06-3d4ccbe72f84"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(1, 'completed', 1, 93, '2026-12-29 15:43:58.140751+00', '2026-12-29 15:43:58.130873+00', '2026-12-29 15:43:58.158448+00', '2026-12-29 15:43:58.130873+00', 1, '{"event": "evt_SAFUMVUIGORE7YYSGO6S3JLMBW"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 15:43:58.159159+00', '2026-12-29 15:43:58.147017+00', '2026-12-29 15:43:58.1693+00', '2026-12-29 15:43:58.147017+00', 2, '{"letter": "token", "license": "01a2c278-fac6-7551-af99-67e2352df56f", "occasion": "01a2c278-fac6-74d2-92f3-3d8027f0ed56"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 15:43:58.16033+00', '2026-12-29 15:43:58.147017+00', '2026-12-29 15:43:58.171118+00', '2026-12-29 15:43:58.147017+00', 2, '{"message": "msg_01a2c278fac677e79797552ffb29be72", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 15:43:58.387781+00', '2026-12-29 15:43:58.385472+00', '2026-12-29 15:43:58.392588+00', '2026-12-29 15:43:58.385472+00', 1, '{"event": "evt_GGUBYRZLDG42LYOJMZFSY3PTCD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 15:43:58.393362+00', '2026-12-29 15:43:58.389106+00', '2026-12-29 15:43:58.397498+00', '2026-12-29 15:43:58.389106+00', 2, '{"message": "msg_01a2c278fbb674f0a0887f2208ad0c41", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 15:43:58.393399+00', '2026-12-29 15:43:58.389106+00', '2026-12-29 15:43:58.403+00', '2026-12-29 15:43:58.389106+00', 2, '{"letter": "token", "license": "01a2c278-fbb6-73a2-a1d6-a24ea35d9597", "occasion": "01a2c278-fbb6-7369-a216-a9b63f4e01bc"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 15:43:58.662165+00', '2026-12-29 15:43:58.652431+00', '2026-12-29 15:43:58.673063+00', '2026-12-29 15:43:58.652431+00', 1, '{"event": "evt_KKLR4ARAWLERJXSWWIP3X3D2VE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 15:43:58.673789+00', '2026-12-29 15:43:58.670305+00', '2026-12-29 15:43:58.677788+00', '2026-12-29 15:43:58.670305+00', 2, '{"message": "msg_01a2c278fccf7408b3cf6ae059ff96f6", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 15:43:58.675805+00', '2026-12-29 15:43:58.670305+00', '2026-12-29 15:43:58.681065+00', '2026-12-29 15:43:58.670305+00', 2, '{"letter": "token", "license": "01a2c278-fccf-71a2-9bf2-4e8dbae2cf78", "occasion": "01a2c278-fccf-7156-925e-b70926cc5204"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 15:43:58.866075+00', '2026-12-29 15:43:58.862726+00', '2026-12-29 15:43:58.871657+00', '2026-12-29 15:43:58.862726+00', 1, '{"event": "evt_ZD6NUZYFENMMPFRZYESKI32BEG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 15:43:58.873186+00', '2026-12-29 15:43:58.868859+00', '2026-12-29 15:43:58.875737+00', '2026-12-29 15:43:58.868859+00', 2, '{"letter": "token", "license": "01a2c278-fd95-781d-816f-b9b9916170e9", "occasion": "01a2c278-fd95-7790-a9d1-dd56a170d320"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 15:43:58.873137+00', '2026-12-29 15:43:58.868859+00', '2026-12-29 15:43:58.876632+00', '2026-12-29 15:43:58.868859+00', 2, '{"message": "msg_01a2c278fd957af0844bbfc326b7ef1c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 15:43:59.144791+00', '2026-12-29 15:43:59.137088+00', '2026-12-29 15:43:59.149704+00', '2026-12-29 15:43:59.137088+00', 1, '{"event": "evt_D3Z3LMFAADVZOU75SGBRPSZUMR"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 15:43:59.153767+00', '2026-12-29 15:43:59.146896+00', '2026-12-29 15:43:59.156963+00', '2026-12-29 15:43:59.146896+00', 2, '{"message": "msg_01a2c278feab78db89881ab7e712629c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 15:43:59.381835+00', '2026-12-29 15:43:59.379551+00', '2026-12-29 15:43:59.385671+00', '2026-12-29 15:43:59.379551+00', 1, '{"event": "evt_KC53URMLJ5BB2CKVGZMJDQBAMC"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 15:43:59.386283+00', '2026-12-29 15:43:59.383235+00', '2026-12-29 15:43:59.389743+00', '2026-12-29 15:43:59.383235+00', 2, '{"letter": "token", "license": "01a2c278-ff97-7be3-98f7-0f405f7be8fd", "occasion": "01a2c278-ff97-7bb2-895a-94fa3f8afc83"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 15:43:59.386875+00', '2026-12-29 15:43:59.383235+00', '2026-12-29 15:43:59.389699+00', '2026-12-29 15:43:59.383235+00', 2, '{"message": "msg_01a2c278ff977d1ba503735325de7b48", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 15:43:59.616391+00', '2026-12-29 15:43:59.613521+00', '2026-12-29 15:43:59.622054+00', '2026-12-29 15:43:59.613521+00', 1, '{"event": "evt_UQQ2XVWR2VINO6MAY2I5OWI455"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 15:43:59.622929+00', '2026-12-29 15:43:59.61859+00', '2026-12-29 15:43:59.62552+00', '2026-12-29 15:43:59.61859+00', 2, '{"letter": "token", "license": "01a2c279-0083-7a4c-9b82-f47a9cce2193", "occasion": "01a2c279-0083-7902-8e56-7b01fff524aa"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 15:43:59.622935+00', '2026-12-29 15:43:59.61859+00', '2026-12-29 15:43:59.62644+00', '2026-12-29 15:43:59.61859+00', 2, '{"message": "msg_01a2c27900837ccc9a7e145841650533", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(70, 'available', 1, 93, '2026-12-29 15:44:05.177471+00', '2026-12-29 15:44:05.174517+00', NULL, '2026-12-29 15:44:06.175619+00', 2, '{"purchase": "01a2c279-1637-71da-bb88-4d0f0d2e29d9"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:05.178170372Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:35299 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 15:43:59.888421+00', '2026-12-29 15:43:59.886036+00', '2026-12-29 15:43:59.894187+00', '2026-12-29 15:43:59.886036+00', 1, '{"event": "evt_3BE6PI7CVQVP64USRD4PWV7ORE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 15:43:59.89526+00', '2026-12-29 15:43:59.89068+00', '2026-12-29 15:43:59.899004+00', '2026-12-29 15:43:59.89068+00', 2, '{"letter": "token", "license": "01a2c279-0193-7a30-a5de-1965bc802919", "occasion": "01a2c279-0193-79e9-80f8-4e5f1385c353"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 15:43:59.895863+00', '2026-12-29 15:43:59.89068+00', '2026-12-29 15:43:59.898579+00', '2026-12-29 15:43:59.89068+00', 2, '{"message": "msg_01a2c27901937bb48596213f9b824054", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 15:44:00.120406+00', '2026-12-29 15:44:00.118505+00', '2026-12-29 15:44:00.125439+00', '2026-12-29 15:44:00.118505+00', 1, '{"event": "evt_OAPJLYZOJPQDKZ7ZQWCKVRAIRM"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 15:44:00.124999+00', '2026-12-29 15:44:00.12195+00', '2026-12-29 15:44:00.127972+00', '2026-12-29 15:44:00.12195+00', 2, '{"letter": "token", "license": "01a2c279-027a-74fe-b537-16ee9ed3f6e6", "occasion": "01a2c279-027a-74da-83df-15442371cd3a"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 15:44:00.125014+00', '2026-12-29 15:44:00.12195+00', '2026-12-29 15:44:00.128612+00', '2026-12-29 15:44:00.12195+00', 2, '{"message": "msg_01a2c279027a7620a821302c14a982e9", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 15:44:00.391933+00', '2026-12-29 15:44:00.388844+00', '2026-12-29 15:44:00.400714+00', '2026-12-29 15:44:00.388844+00', 1, '{"event": "evt_WK7EFFIJXSR5KHGVUTVRPRH24E"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 15:44:00.619033+00', '2026-12-29 15:44:00.615474+00', '2026-12-29 15:44:00.63605+00', '2026-12-29 15:44:00.615474+00', 1, '{"event": "evt_OEISUMT7JPRHLPHNPJFSUTKECQ"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 15:43:59.15041+00', '2026-12-29 15:43:59.146896+00', '2026-12-29 15:43:59.153519+00', '2026-12-29 15:43:59.146896+00', 2, '{"letter": "token", "license": "01a2c278-feab-7789-9dba-1d99b0f345d9", "occasion": "01a2c278-feab-7759-b548-28c1a3522c71"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 15:44:02.410566+00', '2026-12-29 15:44:02.405366+00', '2026-12-29 15:44:02.412994+00', '2026-12-29 15:44:02.405366+00', 2, '{"message": "msg_01a2c2790b687a1eafc9ae169b774ba9", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(54, 'retryable', 1, 93, '2026-12-29 15:44:03.875943+00', '2026-12-29 15:44:03.872718+00', NULL, '2026-12-29 15:54:03.87744+00', 1, '{"message": "msg_01a2c279112176d7a296b6af99152842", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:03.876560199Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'retryable', 1, 93, '2026-12-29 15:44:04.110491+00', '2026-12-29 15:44:04.107696+00', NULL, '2026-12-29 15:54:04.111934+00', 1, '{"message": "msg_01a2c279120c75469af5680182c59a0a", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:04.111061998Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(58, 'retryable', 1, 93, '2026-12-29 15:44:04.368606+00', '2026-12-29 15:44:04.365585+00', NULL, '2026-12-29 15:54:04.37015+00', 1, '{"message": "msg_01a2c279130e73ac8bb176a589ff71d5", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:04.36913946Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(60, 'retryable', 1, 93, '2026-12-29 15:44:04.625606+00', '2026-12-29 15:44:04.622479+00', NULL, '2026-12-29 15:54:04.627001+00', 1, '{"message": "msg_01a2c279140f73aa919bf75c54dfa473", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:04.626117559Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'retryable', 1, 93, '2026-12-29 15:44:04.884352+00', '2026-12-29 15:44:04.881203+00', NULL, '2026-12-29 15:54:04.886011+00', 1, '{"message": "msg_01a2c27915117e19b6e140fec19202cd", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:04.885119733Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 15:44:05.172682+00', '2026-12-29 15:44:05.164862+00', '2026-12-29 15:44:05.17657+00', '2026-12-29 15:44:05.164862+00', 1, '{"event": "evt_Y3ZUFRFUOFVQYCFFQ47AEKDACT"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(71, 'available', 1, 93, '2026-12-29 15:44:05.179469+00', '2026-12-29 15:44:05.169737+00', NULL, '2026-12-29 15:44:06.12337+00', 1, '{"purchase": "01a2c279-1632-73f9-9981-c6448534dd58"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:05.180125349Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 15:44:03.115769+00', '2026-12-29 15:44:03.113684+00', '2026-12-29 15:44:03.124982+00', '2026-12-29 15:44:03.113684+00', 1, '{"event": "evt_E2IWHHZWLC5HVWBHU4I3JQHP7K"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 15:44:03.377258+00', '2026-12-29 15:44:03.374114+00', '2026-12-29 15:44:03.388164+00', '2026-12-29 15:44:03.374114+00', 1, '{"event": "evt_RK3PL2EWOSG26J5NFC54UJIQDR"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 15:44:03.388857+00', '2026-12-29 15:44:03.380311+00', '2026-12-29 15:44:03.391893+00', '2026-12-29 15:44:03.380311+00', 2, '{"message": "msg_01a2c2790f37754e9bc9df029d43eafd", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'cancelled', 1, 93, '2026-12-29 15:44:03.388856+00', '2026-12-29 15:44:03.380311+00', '2026-12-29 15:44:03.391331+00', '2026-12-29 15:44:03.380311+00', 2, '{"letter": "token", "license": "01a2c279-0f37-71cf-8395-cfb7c8381f46", "occasion": "01a2c279-0f37-713c-aab2-364cac54d885"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:03.389379979Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:35299 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 15:44:03.610952+00', '2026-12-29 15:44:03.608782+00', '2026-12-29 15:44:03.615256+00', '2026-12-29 15:44:03.608782+00', 1, '{"event": "evt_CWWFZ4JKHFFT2IJ4GNVAZNKFHO"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 15:44:03.615873+00', '2026-12-29 15:44:03.613153+00', '2026-12-29 15:44:03.617793+00', '2026-12-29 15:44:03.613153+00', 1, '{"message": "msg_01a2c279101d7c23b60cfb4fb00f9c93", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 15:44:03.870951+00', '2026-12-29 15:44:03.869001+00', '2026-12-29 15:44:03.875203+00', '2026-12-29 15:44:03.869001+00', 1, '{"event": "evt_LGDGGKZCHUHCUNIE33NDMXMMQL"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 15:44:04.106164+00', '2026-12-29 15:44:04.103926+00', '2026-12-29 15:44:04.109912+00', '2026-12-29 15:44:04.103926+00', 1, '{"event": "evt_WFYS45UE2IYUP3FFR4KZ3BOLCT"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 15:44:04.364008+00', '2026-12-29 15:44:04.362063+00', '2026-12-29 15:44:04.367831+00', '2026-12-29 15:44:04.362063+00', 1, '{"event": "evt_DE5MJJCCTWENZROEDQTSUCK33Q"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 15:44:04.620947+00', '2026-12-29 15:44:04.618652+00', '2026-12-29 15:44:04.624948+00', '2026-12-29 15:44:04.618652+00', 1, '{"event": "evt_3Y7GNQ22YJQINNM4QLGPZPBBGS"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 15:44:04.879477+00', '2026-12-29 15:44:04.876983+00', '2026-12-29 15:44:04.883574+00', '2026-12-29 15:44:04.876983+00', 1, '{"event": "evt_N42YEDRX43Y7IBXJF7MG3YMZSD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 15:44:05.106472+00', '2026-12-29 15:44:05.104194+00', '2026-12-29 15:44:05.111258+00', '2026-12-29 15:44:05.104194+00', 1, '{"event": "evt_RAV6HXM7T4MKQT5PHHJ3XOMVEG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 15:44:05.146563+00', '2026-12-29 15:44:05.144423+00', '2026-12-29 15:44:05.154842+00', '2026-12-29 15:44:05.144423+00', 1, '{"event": "evt_D3BEXSKPXBHVBCOVB7DIL3R3RS"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(67, 'available', 1, 93, '2026-12-29 15:44:05.156623+00', '2026-12-29 15:44:05.149147+00', NULL, '2026-12-29 15:44:06.09696+00', 2, '{"letter": "token", "license": "01a2c279-161f-7afd-9efb-c0abca32212f", "occasion": "01a2c279-161f-7a84-b7a7-e51aadf62a03"}', '{replica}', '{"{\"at\": \"2026-12-29T15:44:05.157859983Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:35299 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 15:44:05.165641+00', '2026-12-29 15:44:05.148181+00', '2026-12-29 15:44:05.178979+00', '2026-12-29 15:44:05.148181+00', 1, '{"event": "evt_QSLNV7FZ3TQOZHBVLG2IVCWHY2"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 15:43:57.84141+00'),
	('main', 2, '2026-12-29 15:43:57.847828+00'),
	('main', 3, '2026-12-29 15:43:57.874928+00'),
	('main', 4, '2026-12-29 15:43:57.879722+00'),
	('main', 5, '2026-12-29 15:43:57.887691+00'),
	('main', 6, '2026-12-29 15:43:57.903112+00'),
	('main', 7, '2026-12-29 15:43:57.910308+00'),
	('main', 8, '2026-12-29 15:43:57.919555+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('stripe', '2026-12-29 15:43:58.055249+00', '{}', NULL, '2026-12-29 15:43:58.055249+00'),
	('sales', '2026-12-29 15:43:58.059111+00', '{}', NULL, '2026-12-29 15:43:58.059111+00'),
	('mail', '2026-12-29 15:43:58.059389+00', '{}', NULL, '2026-12-29 15:43:58.059389+00'),
	('notify_app', '2026-12-29 15:43:58.059531+00', '{}', NULL, '2026-12-29 15:43:58.059531+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c278-fac6-7551-af99-67e2352df56f', 'token.01a2c278-fac6-74d2-92f3-3d8027f0ed56.1', '2026-12-29 15:43:58.167668+00'),
	('01a2c278-fbb6-73a2-a1d6-a24ea35d9597', 'token.01a2c278-fbb6-7369-a216-a9b63f4e01bc.1', '2026-12-29 15:43:58.401977+00'),
	('01a2c278-fccf-71a2-9bf2-4e8dbae2cf78', 'token.01a2c278-fccf-7156-925e-b70926cc5204.1', '2026-12-29 15:43:58.680191+00'),
	('01a2c278-fd95-781d-816f-b9b9916170e9', 'token.01a2c278-fd95-7790-a9d1-dd56a170d320.1', '2026-12-29 15:43:58.875481+00'),
	('01a2c278-feab-7789-9dba-1d99b0f345d9', 'token.01a2c278-feab-7759-b548-28c1a3522c71.1', '2026-12-29 15:43:59.153028+00'),
	('01a2c278-ff97-7be3-98f7-0f405f7be8fd', 'token.01a2c278-ff97-7bb2-895a-94fa3f8afc83.1', '2026-12-29 15:43:59.389041+00'),
	('01a2c279-0083-7a4c-9b82-f47a9cce2193', 'token.01a2c279-0083-7902-8e56-7b01fff524aa.1', '2026-12-29 15:43:59.625158+00'),
	('01a2c279-0193-7a30-a5de-1965bc802919', 'token.01a2c279-0193-79e9-80f8-4e5f1385c353.1', '2026-12-29 15:43:59.898541+00'),
	('01a2c279-027a-74fe-b537-16ee9ed3f6e6', 'token.01a2c279-027a-74da-83df-15442371cd3a.1', '2026-12-29 15:44:00.127384+00'),
	('01a2c278-fac6-7551-af99-67e2352df56f', 'upgrade.01a2c279-038a-7978-97dd-9fcf75d9ee32', '2026-12-29 15:44:00.405752+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_ODSRQF3FH6R3F6R2ZWSDCA6EPG', 'cus_IF34MC27JPEDKZVQK77BVB6EYT', 'sub_JTLCSX4RIYIPG2LHULNUGEEOAK', 'paid', '2026-12-29 15:44:02.624396+00'),
	('cs_test_QPWSO6PT6KIY24RHFT3IWGIBQP', 'cus_K27B4GOZNCBXJFQYX2TDDGUH5N', 'sub_4EVKSCZKWZ3EPQGWSQHW35LU2W', 'paid', '2026-12-29 15:44:03.117786+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_JTLCSX4RIYIPG2LHULNUGEEOAK', 'steady', 'active', '{price_team}', '2027-01-29 15:44:02+00', NULL, '2026-12-29 15:44:02+00', '2026-12-29 15:44:02.407816+00'),
	('sub_4EVKSCZKWZ3EPQGWSQHW35LU2W', 'leaving', 'active', '{price_team}', '2027-01-29 15:44:02+00', NULL, '2026-12-29 15:44:02+00', '2026-12-29 15:44:02.872693+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_IF34MC27JPEDKZVQK77BVB6EYT', '2026-12-29 15:44:02.387902+00', 7),
	('leaving', 'cus_K27B4GOZNCBXJFQYX2TDDGUH5N', '2026-12-29 15:44:02.851209+00', 9),
	('adopted', 'cus_NUAN5NB4CMLVXZEVBSSENXZCIU', '2026-12-29 15:44:05.539841+00', 0);


SELECT pg_catalog.setval('public.audit_id_seq', 45, true);


SELECT pg_catalog.setval('public.oncepaid_migrations_id_seq', 6, true);


SELECT pg_catalog.setval('public.read_tickets', 11, true);


SELECT pg_catalog.setval('public.river_job_id_seq', 84, true);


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


ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.former_emails
    ADD CONSTRAINT former_emails_pkey PRIMARY KEY (license_id, email);


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (license_id, feature);


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_purchase_id_key UNIQUE (purchase_id);


ALTER TABLE ONLY public.held_sessions
    ADD CONSTRAINT held_sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.licenses
    ADD CONSTRAINT licenses_email_key UNIQUE (email);


ALTER TABLE ONLY public.licenses
    ADD CONSTRAINT licenses_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.licenses
    ADD CONSTRAINT licenses_token_key UNIQUE (token);


ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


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


CREATE INDEX events_received_at ON public.events USING btree (received_at);


CREATE INDEX events_reconciled ON public.events USING btree (received_at) WHERE (source = 'reconcile'::text);


CREATE INDEX events_subject ON public.events USING btree (subject);


CREATE INDEX former_emails_email_key ON public.former_emails USING btree (email_key);


CREATE UNIQUE INDEX licenses_email_spellings ON public.licenses USING btree (COALESCE(email_key, email));


CREATE INDEX licenses_revoked ON public.licenses USING btree (id) WHERE (revoked_at IS NOT NULL);


CREATE INDEX licenses_without_key ON public.licenses USING btree (id) WHERE ((email_key IS NULL) AND (email ~ '[^[:ascii:]]'::text));


CREATE INDEX messages_subject ON public.messages USING btree (subject, revision);


CREATE INDEX messages_waiting ON public.messages USING btree (endpoint, created_at) INCLUDE (type) WHERE ((delivered_at IS NULL) AND (dismissed_at IS NULL));


CREATE INDEX purchases_email ON public.purchases USING btree (email);


CREATE INDEX purchases_license_id ON public.purchases USING btree (license_id);


CREATE INDEX purchases_payer ON public.purchases USING btree (payer) WHERE (payer IS NOT NULL);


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


CREATE TRIGGER drop_stale_email_key BEFORE UPDATE OF email ON public.licenses FOR EACH ROW WHEN (((new.email <> old.email) AND (new.email_key = old.email_key))) EXECUTE FUNCTION public.drop_email_key();


CREATE TRIGGER hold_duplicate BEFORE INSERT OR UPDATE ON public.purchases FOR EACH ROW WHEN ((new.refund_order = 'duplicate'::text)) EXECUTE FUNCTION public.hold_duplicate();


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


