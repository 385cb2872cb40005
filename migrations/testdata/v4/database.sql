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
	(1, '2026-12-29 15:53:00.327317+00', 'stripe', 'purchase.granted', '01a2c281-40a9-7b13-935e-17ddf4c74779', '01a2c281-40a9-7aab-86a3-baa50729ed07', 'cs_test_EA3WFDZARHQD34T3ZKL2MABRQ2', '', 'evt_JUHWBZ6FJ3IDWJGUFISOEWYTY4', NULL),
	(2, '2026-12-29 15:53:00.344988+00', 'oncepaid', 'mail.sent', '01a2c281-40a9-7b13-935e-17ddf4c74779', '01a2c281-40a9-7aab-86a3-baa50729ed07', 'token.01a2c281-40a9-7aab-86a3-baa50729ed07.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 15:53:00.60963+00', 'stripe', 'purchase.granted', '01a2c281-41c2-739a-bbae-ff9b929e3731', '01a2c281-41c2-735f-9397-c1b3e43f6720', 'cs_test_WPJ2SDYXC2KZGGFC6FZL4GRQZY', '', 'evt_2VH4UCQVMGTX665OTNBFAZJBSM', NULL),
	(4, '2026-12-29 15:53:00.62066+00', 'oncepaid', 'mail.sent', '01a2c281-41c2-739a-bbae-ff9b929e3731', '01a2c281-41c2-735f-9397-c1b3e43f6720', 'token.01a2c281-41c2-735f-9397-c1b3e43f6720.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 15:53:00.83886+00', 'stripe', 'purchase.granted', '01a2c281-42a7-7695-82f1-863a20f125a9', '01a2c281-42a7-7665-bcd1-b3741a9c4f74', 'cs_test_TQVQLOFC5D3IQ3IRHDC252HSKS', '', 'evt_SGEDYA3SC6A3LTV45VEJWEOJIH', NULL),
	(6, '2026-12-29 15:53:00.845223+00', 'oncepaid', 'mail.sent', '01a2c281-42a7-7695-82f1-863a20f125a9', '01a2c281-42a7-7665-bcd1-b3741a9c4f74', 'token.01a2c281-42a7-7665-bcd1-b3741a9c4f74.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 15:53:01.099794+00', 'stripe', 'purchase.granted', '01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', '01a2c281-43ac-7694-8adf-fd4dc025f89e', 'cs_test_RSVV7JVUL2XYM35PFM5EHAF3K3', '', 'evt_PRWF5E2P6NBXPE6TLSMEKEDHX3', NULL),
	(8, '2026-12-29 15:53:01.105614+00', 'oncepaid', 'mail.sent', '01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', '01a2c281-43ac-7694-8adf-fd4dc025f89e', 'token.01a2c281-43ac-7694-8adf-fd4dc025f89e.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 15:53:01.599523+00', 'stripe', 'purchase.granted', '01a2c281-45a0-7936-840f-965e9b420fc5', '01a2c281-45a0-790a-aca7-fac7b7d4f4d6', 'cs_test_LPXAH3VYIVPKYGZ6NJGYKIJS4V', '', 'evt_37MC6EW65FU4PJJ2MT45XMLARQ', NULL),
	(12, '2026-12-29 15:53:01.608327+00', 'oncepaid', 'mail.sent', '01a2c281-45a0-7936-840f-965e9b420fc5', '01a2c281-45a0-790a-aca7-fac7b7d4f4d6', 'token.01a2c281-45a0-790a-aca7-fac7b7d4f4d6.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 15:53:01.832588+00', 'stripe', 'purchase.granted', '01a2c281-4689-720a-9f02-8943b6465d4a', '01a2c281-4689-71dd-bf4b-4b1663b79c28', 'cs_test_5IV7H6XNIEJ6JLR7AETHE4NDAE', '', 'evt_7MO6WH65433OWR5YLSZMS5V5SH', NULL),
	(14, '2026-12-29 15:53:01.839059+00', 'oncepaid', 'mail.sent', '01a2c281-4689-720a-9f02-8943b6465d4a', '01a2c281-4689-71dd-bf4b-4b1663b79c28', 'token.01a2c281-4689-71dd-bf4b-4b1663b79c28.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 15:53:02.096119+00', 'stripe', 'purchase.granted', '01a2c281-4790-7bca-a6f9-c07742aed074', '01a2c281-4790-7b9f-92d4-3b8af8d218be', 'cs_test_T4KHOPQHJUZ6RP3XHXBLUPVNL2', '', 'evt_TLXOSEBPYSK5CDEJUJKTJER6E7', NULL),
	(16, '2026-12-29 15:53:02.102344+00', 'oncepaid', 'mail.sent', '01a2c281-4790-7bca-a6f9-c07742aed074', '01a2c281-4790-7b9f-92d4-3b8af8d218be', 'token.01a2c281-4790-7b9f-92d4-3b8af8d218be.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 15:53:02.331347+00', 'stripe', 'purchase.granted', '01a2c281-487b-7e5d-939e-4175110a69ee', '01a2c281-487b-7df3-a0ec-e34443f2bdf5', 'cs_test_MAPQC5CZAKOTB66YZ7BL2P7U73', '', 'evt_IAJPIIZNCCJCOIDEEX6PKKHCIO', NULL),
	(18, '2026-12-29 15:53:02.337685+00', 'oncepaid', 'mail.sent', '01a2c281-487b-7e5d-939e-4175110a69ee', '01a2c281-487b-7df3-a0ec-e34443f2bdf5', 'token.01a2c281-487b-7df3-a0ec-e34443f2bdf5.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 15:53:02.59787+00', 'stripe', 'purchase.granted', '01a2c281-40a9-7b13-935e-17ddf4c74779', '01a2c281-4986-7706-90cb-fbb2ede3cfd9', 'cs_test_PZD3NKJGIKEKXWLLAORLGUKZX6', '', 'evt_J43RZSSUCOCZYP6JGQMSQJLIUR', NULL),
	(20, '2026-12-29 15:53:02.608545+00', 'oncepaid', 'mail.sent', '01a2c281-40a9-7b13-935e-17ddf4c74779', '01a2c281-4986-7706-90cb-fbb2ede3cfd9', 'upgrade.01a2c281-4986-7706-90cb-fbb2ede3cfd9', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 15:53:02.839618+00', 'stripe', 'purchase.refunded', '01a2c281-41c2-739a-bbae-ff9b929e3731', '01a2c281-41c2-735f-9397-c1b3e43f6720', 'cs_test_WPJ2SDYXC2KZGGFC6FZL4GRQZY', 'was granted', 'evt_YIMFUER7G7PYO33D3NYFPSBUDO', NULL),
	(22, '2026-12-29 15:53:03.356407+00', 'stripe', 'purchase.disputed', '01a2c281-42a7-7695-82f1-863a20f125a9', '01a2c281-42a7-7665-bcd1-b3741a9c4f74', 'cs_test_TQVQLOFC5D3IQ3IRHDC252HSKS', 'was granted', 'evt_JF4SFOBITEMA7J6TDWVJEHZHXB', NULL),
	(23, '2026-12-29 15:53:03.821455+00', 'operator', 'license.revoked', '01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 15:53:01.33156+00', 'stripe', 'purchase.granted', '01a2c281-4494-7159-ac68-97aad2ed3b8e', '01a2c281-4494-7121-9444-ee64d3e99f01', 'cs_test_QOERFDMMQGULNPCB4XGNCKLSOQ', '', 'evt_BI3QVY347JNENM3O32C5BBMKHD', NULL),
	(10, '2026-12-29 15:53:01.338438+00', 'oncepaid', 'mail.sent', '01a2c281-4494-7159-ac68-97aad2ed3b8e', '01a2c281-4494-7121-9444-ee64d3e99f01', 'token.01a2c281-4494-7121-9444-ee64d3e99f01.1', '', '', NULL),
	(24, '2026-12-29 15:53:03.830904+00', 'operator', 'license.erased', '01a2c281-4494-7159-ac68-97aad2ed3b8e', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 15:53:03.846151+00', 'operator', 'license.imported', '01a2c281-4e6a-7093-9501-a757b9d62073', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 15:53:03.862629+00', 'stripe', 'purchase.duplicate', '01a2c281-4e6a-7093-9501-a757b9d62073', '01a2c281-4e77-700f-91fe-3b46cb2e39c1', 'cs_test_NYDHKEGKDQ5VHXFISGCKLSTXHN', '', 'evt_ZALXZQ5UKM3HHYRILX6K75BFAM', NULL),
	(27, '2026-12-29 15:53:04.090594+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c281-4f5b-7123-a9d7-f317177585e7', 'cs_test_XIB74TLCIZAJVZXJNI2PX7ESHF', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_FW6DX6666EYKUN2CNGBCEBSBDI', NULL),
	(28, '2026-12-29 15:53:04.349611+00', 'stripe', 'purchase.pending', NULL, '01a2c281-505e-7170-9761-a55a13f38129', 'cs_test_K6MEIC5GQGO5SDUEGUR7URWZOP', '', 'evt_HCZJI2GSV7NP7PUBTZ2XOIWQ35', NULL),
	(29, '2026-12-29 15:53:04.595794+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_SXEHEXS7MKGDVVDOXW24MYKH5P', 'evt_EW27ADICANHSMUXATKT2SAT6FD', NULL),
	(30, '2026-12-29 15:53:05.073976+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_7X5QZTXRW4LTVVHTCIGR4U5XTJ', 'evt_NDA6YEVPQJTDFFVPTAIMDL6Q7Z', NULL),
	(31, '2026-12-29 15:53:05.586321+00', 'stripe', 'purchase.granted', '01a2c281-5533-7084-a1f1-ee98581ff315', '01a2c281-5532-7ed2-ba86-f03232634573', 'cs_test_AQEEH6RZ4T4X3CUMWENRXDV4S6', '', 'evt_NKEA5HQYGDPB6G5LMBX34SV7KO', NULL),
	(32, '2026-12-29 15:53:05.84699+00', 'stripe', 'purchase.granted', NULL, '01a2c281-5637-7846-8bc7-0e54a9794e30', 'cs_test_EKZILPQY364DUTLWULFKU2KY64', '', 'evt_BPCO4YXHAVQEHE5XCZACFVHZ7Q', NULL),
	(33, '2026-12-29 15:53:06.072595+00', 'stripe', 'purchase.granted', NULL, '01a2c281-5719-7323-a51c-145789a1d901', 'cs_test_44XZPBIN7DGLG42DHFAFPZB6ML', '', 'evt_6DFO65CYW7MBNPA7H2QKW6XFIE', NULL),
	(34, '2026-12-29 15:53:06.329389+00', 'stripe', 'purchase.granted', NULL, '01a2c281-5819-7f24-ac3a-51cc0021f9a3', 'cs_test_SEEGR4NPNWUUV4E6CJ3JFRBFZG', '', 'evt_IS4WMBBZYFK3H6WJVTYPONWLSM', NULL),
	(35, '2026-12-29 15:53:06.587986+00', 'stripe', 'purchase.granted', NULL, '01a2c281-591c-79aa-8467-ec5758335335', 'cs_test_JVBJW3LDK3OKZULNVL6EOCOUV3', '', 'evt_F722GN5ETPZGKPF75RUTOWEELK', NULL),
	(36, '2026-12-29 15:53:06.839405+00', 'stripe', 'purchase.granted', NULL, '01a2c281-5a17-7d46-ac2f-b3e7403e66e8', 'cs_test_R4IIQC2QJWBBMNIFGHZDM67GQ4', '', 'evt_EEC7EZVG2ZGTWZYE6HKT4SITYX', NULL),
	(37, '2026-12-29 15:53:07.098826+00', 'stripe', 'purchase.granted', NULL, '01a2c281-5b1b-755e-8f2e-18b72e5c134c', 'cs_test_EJDZXHEOV666EKZCTJ5EDACWJZ', '', 'evt_3D2S3BU2REYVQXJJZM3O2LAXK5', NULL),
	(38, '2026-12-29 15:53:07.320221+00', 'stripe', 'purchase.granted', NULL, '01a2c281-5bf8-7b77-8e42-5062dad669e2', 'cs_test_JBCNV3CELTW6BLDIK2S5VRW5OO', '', 'evt_JYPGKLZMCEYJKAPQBH2LL2MVGY', NULL),
	(39, '2026-12-29 15:53:07.357892+00', 'stripe', 'purchase.granted', '01a2c281-5c1e-78ea-9417-f8eb3cb61199', '01a2c281-5c1e-78c7-92d7-c28f9c136e8e', 'cs_test_HQ3J4TPNGXGR6PHPDTEX522YSD', '', 'evt_EY7JCGMCG3PONXO3JBI3TGPQEK', NULL),
	(40, '2026-12-29 15:53:07.368828+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c281-5c2a-7386-a5b2-309de85390ec', 'cs_test_6VSTBYJI3INLZ5VHA4ND5THLBZ', '', 'evt_23WKXVYFBEVFQTM2BYANDECRFF', NULL),
	(41, '2026-12-29 15:53:07.381727+00', 'stripe', 'purchase.duplicate', '01a2c281-45a0-7936-840f-965e9b420fc5', '01a2c281-5c36-712a-9cf0-4ec2c2256196', 'cs_test_PWLAAQIHPEZ7IAPS4O5S4KPV2I', '', 'evt_SHWDWRNWHPS7TZUCURZUVTEIGB', NULL),
	(42, '2026-12-29 15:53:07.381727+00', 'stripe', 'refund.ordered', '01a2c281-45a0-7936-840f-965e9b420fc5', '01a2c281-5c36-712a-9cf0-4ec2c2256196', 'cs_test_PWLAAQIHPEZ7IAPS4O5S4KPV2I', 'ordered as: duplicate', 'evt_SHWDWRNWHPS7TZUCURZUVTEIGB', NULL),
	(43, '2026-12-29 15:53:07.685087+00', 'operator', 'license.resent', '01a2c281-487b-7e5d-939e-4175110a69ee', NULL, '', '', 'for the upgrade test', NULL),
	(44, '2026-12-29 15:53:07.691921+00', 'operator', 'license.issued', '01a2c281-5d6c-7444-a1a5-fb369e1e5fa1', NULL, '', '', 'for the upgrade test', NULL),
	(45, '2026-12-29 15:53:07.698249+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', '58e5a6eb-1eb9-4827-9b42-ae4b9bcc51bf', '2026-12-29 15:53:00.304684+00', '', '2523bdd3489050e2d9a181dcdd6deaac', 'cs_test_EA3WFDZARHQD34T3ZKL2MABRQ2', 'http://127.0.0.1:40059/pay/cs_test_EA3WFDZARHQD34T3ZKL2MABRQ2', '2026-12-30 15:53:00+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', '9b7bf4c5-f3df-4076-96a7-9fad851afdbf', '2026-12-29 15:53:00.602657+00', '', '7fa51cdceb13549dffaf0e725dc6bbc4', 'cs_test_WPJ2SDYXC2KZGGFC6FZL4GRQZY', 'http://127.0.0.1:40059/pay/cs_test_WPJ2SDYXC2KZGGFC6FZL4GRQZY', '2026-12-30 15:53:00+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', 'ec860b4d-b7dc-4bbd-b2bf-f83db66e3e85', '2026-12-29 15:53:05.068524+00', '', '256387d70979d7e5999ed69581dee955', 'cs_test_DI3ZT5X2GB5EKSAASEDN7KIGVT', 'http://127.0.0.1:40059/pay/cs_test_DI3ZT5X2GB5EKSAASEDN7KIGVT', '2026-12-30 15:53:05+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', 'db08cc95-b622-4e5a-abd7-92212026eb04', '2026-12-29 15:53:00.833424+00', '', '9d37b9152ec9de4fde0995a52eda0d01', 'cs_test_TQVQLOFC5D3IQ3IRHDC252HSKS', 'http://127.0.0.1:40059/pay/cs_test_TQVQLOFC5D3IQ3IRHDC252HSKS', '2026-12-30 15:53:00+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', '33002399-9fdc-4c95-a12d-5901086fa733', '2026-12-29 15:53:01.094141+00', '', '69cf5db6eac6871f4ee3e8e4db2d6b2c', 'cs_test_RSVV7JVUL2XYM35PFM5EHAF3K3', 'http://127.0.0.1:40059/pay/cs_test_RSVV7JVUL2XYM35PFM5EHAF3K3', '2026-12-30 15:53:01+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', '7304540f-0e78-448e-896f-ec29b86009a5', '2026-12-29 15:53:01.325383+00', '', '2aece6c1459487b1ada6b9bac9497422', 'cs_test_QOERFDMMQGULNPCB4XGNCKLSOQ', 'http://127.0.0.1:40059/pay/cs_test_QOERFDMMQGULNPCB4XGNCKLSOQ', '2026-12-30 15:53:01+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', '23d51d8b-6cea-4349-aa31-bdb175f8eb1f', '2026-12-29 15:53:05.840671+00', '', '7e55fdc957f50601def5632301da7012', 'cs_test_EKZILPQY364DUTLWULFKU2KY64', 'http://127.0.0.1:40059/pay/cs_test_EKZILPQY364DUTLWULFKU2KY64', '2026-12-30 15:53:05+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '7652f774-5a29-40c0-97d2-cb9124fd682f', '2026-12-29 15:53:01.589905+00', '', '9f46f2f78a35972b95646e78e3367200', 'cs_test_LPXAH3VYIVPKYGZ6NJGYKIJS4V', 'http://127.0.0.1:40059/pay/cs_test_LPXAH3VYIVPKYGZ6NJGYKIJS4V', '2026-12-30 15:53:01+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', '3445f322-9a8b-49af-988f-8fb9396f7d82', '2026-12-29 15:53:01.825205+00', '', 'faf54d67d712e0691d02b63084c6d5e4', 'cs_test_5IV7H6XNIEJ6JLR7AETHE4NDAE', 'http://127.0.0.1:40059/pay/cs_test_5IV7H6XNIEJ6JLR7AETHE4NDAE', '2026-12-30 15:53:01+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', '74f52a31-8d20-4f37-8727-7c02fd3df177', '2026-12-29 15:53:02.089597+00', '', 'f869e1d4e470de6ad3afb51477bd1cf1', 'cs_test_T4KHOPQHJUZ6RP3XHXBLUPVNL2', 'http://127.0.0.1:40059/pay/cs_test_T4KHOPQHJUZ6RP3XHXBLUPVNL2', '2026-12-30 15:53:02+00'),
	('34f7c65d9103783715076a535f0c92082722a79b343b1ef49a270cc97e4a0a70', '1b1e13bf-ada4-46de-83d1-726bf2caead6', '2026-12-29 15:53:07.656361+00', '', '862eea66ed7f97b8a5f3ae5039d30a16', 'cs_test_BDGN4FWS5EBK626XDCZHIYZ2SS', 'http://127.0.0.1:40059/pay/cs_test_BDGN4FWS5EBK626XDCZHIYZ2SS', '2026-12-30 15:53:07+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', 'dc69c7c4-6874-488f-9902-9b992e8f6641', '2026-12-29 15:53:02.32428+00', '', 'aeda8442b441b46c1570aab79fb9005d', 'cs_test_MAPQC5CZAKOTB66YZ7BL2P7U73', 'http://127.0.0.1:40059/pay/cs_test_MAPQC5CZAKOTB66YZ7BL2P7U73', '2026-12-30 15:53:02+00'),
	('0ef12349f711f613e53d771b5dcdcfe9b2ba6a5542c7b034796d1a62b055f9a4', '5fb1883c-f520-44c2-b867-642cbfba5687', '2026-12-29 15:53:02.59155+00', '', '857fec25e90ec9cc003bfcd4553a37d8', 'cs_test_PZD3NKJGIKEKXWLLAORLGUKZX6', 'http://127.0.0.1:40059/pay/cs_test_PZD3NKJGIKEKXWLLAORLGUKZX6', '2026-12-30 15:53:02+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', '8910d882-af03-4811-9734-ac764912b58f', '2026-12-29 15:53:04.573903+00', '', '2afa81406362de99d5799d1ed6bf51fa', 'cs_test_HJJFXDEBRAJ2J674QLYXTQFJM3', 'http://127.0.0.1:40059/pay/cs_test_HJJFXDEBRAJ2J674QLYXTQFJM3', '2026-12-30 15:53:04+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', '93239d89-9319-47ec-8f72-60f189cf60b3', '2026-12-29 15:53:04.585591+00', '', '42e3ab62c7e45ee8cf13cdfaafa276a3', 'cs_test_5ZVS4R37CM3DHCJAVWAI5IDWJJ', 'http://127.0.0.1:40059/pay/cs_test_5ZVS4R37CM3DHCJAVWAI5IDWJJ', '2026-12-30 15:53:04+00');


INSERT INTO public.endpoints (name, in_catalog, registered_at, last_success_at, failing_since, recovered_at, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 15:53:00.251824+00', '2026-12-29 15:53:05.851426+00', '2026-12-29 15:53:06.07635+00', NULL, 5, 'it answered 503', '2026-12-29 16:03:07.104947+00');


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_JUHWBZ6FJ3IDWJGUFISOEWYTY4', 'checkout.session.completed', 'cs_test_EA3WFDZARHQD34T3ZKL2MABRQ2', 'upgraded@example.com', 'webhook', '2026-12-29 15:53:00.308353+00', 'granted', '2026-12-29 15:53:00.327317+00', '\x7b0a2020226964223a20226576745f4a554857425a36464a334944574a47554649534f455759545934222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4541335746445a4152485144333454335a4b4c324d4142525132222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f355049553636544e57534a4f504343494e443442454f43324945222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2VH4UCQVMGTX665OTNBFAZJBSM', 'checkout.session.completed', 'cs_test_WPJ2SDYXC2KZGGFC6FZL4GRQZY', 'refunded@example.com', 'webhook', '2026-12-29 15:53:00.605135+00', 'granted', '2026-12-29 15:53:00.60963+00', '\x7b0a2020226964223a20226576745f32564834554351564d4754583636354f544e4246415a4a42534d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f57504a325344595843324b5a4747464336465a4c344752515a59222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4957424e5337465133584636374c42354e474d554b4c3537544c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_SGEDYA3SC6A3LTV45VEJWEOJIH', 'checkout.session.completed', 'cs_test_TQVQLOFC5D3IQ3IRHDC252HSKS', 'disputed@example.com', 'webhook', '2026-12-29 15:53:00.835245+00', 'granted', '2026-12-29 15:53:00.83886+00', '\x7b0a2020226964223a20226576745f5347454459413353433641334c5456343556454a57454f4a4948222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f545156514c4f4643354433495133495248444332353248534b53222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f335936455553444b3344494944464b4b414349444435574f344f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_PRWF5E2P6NBXPE6TLSMEKEDHX3', 'checkout.session.completed', 'cs_test_RSVV7JVUL2XYM35PFM5EHAF3K3', 'revoked@example.com', 'webhook', '2026-12-29 15:53:01.096073+00', 'granted', '2026-12-29 15:53:01.099794+00', '\x7b0a2020226964223a20226576745f5052574635453250364e4258504536544c534d454b4544485833222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f52535656374a56554c3258594d333550464d3545484146334b33222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5355574a4d524d58574a35434858464a4741565732344558414e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_37MC6EW65FU4PJJ2MT45XMLARQ', 'checkout.session.completed', 'cs_test_LPXAH3VYIVPKYGZ6NJGYKIJS4V', 'twice@example.com', 'webhook', '2026-12-29 15:53:01.592893+00', 'granted', '2026-12-29 15:53:01.599523+00', '\x7b0a2020226964223a20226576745f33374d433645573635465534504a4a324d543435584d4c415251222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c505841483356594956504b59475a364e4a47594b494a533456222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f474a35505a584644584e3352535257324c4e48474b534b554b51222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7MO6WH65433OWR5YLSZMS5V5SH', 'checkout.session.completed', 'cs_test_5IV7H6XNIEJ6JLR7AETHE4NDAE', 'upgrading@example.com', 'webhook', '2026-12-29 15:53:01.828276+00', 'granted', '2026-12-29 15:53:01.832588+00', '\x7b0a2020226964223a20226576745f374d4f36574836353433334f575235594c535a4d533556355348222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f354956374836584e49454a364a4c52374145544845344e444145222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f534b584334554b53465049435153463651444937545446484934222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_TLXOSEBPYSK5CDEJUJKTJER6E7', 'checkout.session.completed', 'cs_test_T4KHOPQHJUZ6RP3XHXBLUPVNL2', 'refunding@example.com', 'webhook', '2026-12-29 15:53:02.092024+00', 'granted', '2026-12-29 15:53:02.096119+00', '\x7b0a2020226964223a20226576745f544c584f5345425059534b354344454a554a4b544a4552364537222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f54344b484f5051484a555a36525033584858424c5550564e4c32222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a5242424d37364744334a594c45443255474e4843524e475053222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BI3QVY347JNENM3O32C5BBMKHD', 'checkout.session.completed', 'cs_test_QOERFDMMQGULNPCB4XGNCKLSOQ', NULL, 'webhook', '2026-12-29 15:53:01.327708+00', 'granted', '2026-12-29 15:53:01.33156+00', NULL),
	('evt_IAJPIIZNCCJCOIDEEX6PKKHCIO', 'checkout.session.completed', 'cs_test_MAPQC5CZAKOTB66YZ7BL2P7U73', 'forgetful@example.com', 'webhook', '2026-12-29 15:53:02.327412+00', 'granted', '2026-12-29 15:53:02.331347+00', '\x7b0a2020226964223a20226576745f49414a5049495a4e43434a434f494445455836504b4b4843494f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d4150514335435a414b4f54423636595a37424c325037553733222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d344d33363633533535344e4b5a34414d4b5232534c484d584c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_J43RZSSUCOCZYP6JGQMSQJLIUR', 'checkout.session.completed', 'cs_test_PZD3NKJGIKEKXWLLAORLGUKZX6', 'upgraded@example.com', 'webhook', '2026-12-29 15:53:02.593875+00', 'granted', '2026-12-29 15:53:02.59787+00', '\x7b0a2020226964223a20226576745f4a3433525a535355434f435a5950364a47514d53514a4c495552222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f505a44334e4b4a47494b454b58574c4c414f524c47554b5a5836222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633238312d343061392d376231332d393335652d313764646634633734373739220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4241555455484a4950345442364e46494c494c4a5937544b524d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YIMFUER7G7PYO33D3NYFPSBUDO', 'refund.created', 'pi_IWBNS7FQ3XF67LB5NGMUKL57TL', NULL, 'webhook', '2026-12-29 15:53:02.819908+00', 'refunded', '2026-12-29 15:53:02.839618+00', '\x7b0a2020226964223a20226576745f59494d4655455237473750594f333344334e594650534255444f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f484958573737344e514e56474e5233595434584d444556495056222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535393538322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4250554e3243494c534259343647354d4e484f545a4c36365351222c0a202020202020227061796d656e745f696e74656e74223a202270695f4957424e5337465133584636374c42354e474d554b4c3537544c222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_6QR4C3D6ZXVEV5HMT67CH7QOCA', 'charge.refunded', 'pi_IWBNS7FQ3XF67LB5NGMUKL57TL', 'refunded@example.com', 'webhook', '2026-12-29 15:53:03.079672+00', 'unchanged', '2026-12-29 15:53:03.090029+00', '\x7b0a2020226964223a20226576745f36515234433344365a5856455635484d543637434837514f4341222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f4250554e3243494c534259343647354d4e484f545a4c36365351222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535393538302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4957424e5337465133584636374c42354e474d554b4c3537544c220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JF4SFOBITEMA7J6TDWVJEHZHXB', 'charge.dispute.created', 'pi_3Y6EUSDK3DIIDFKKACIDD5WO4O', NULL, 'webhook', '2026-12-29 15:53:03.338859+00', 'disputed', '2026-12-29 15:53:03.356407+00', '\x7b0a2020226964223a20226576745f4a463453464f424954454d41374a36544457564a45485a485842222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f535044434359554a374447354d37374f5058444342373232424b222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535393538332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f58525a474935325243494f4256514435505437424d4357434f53222c0a202020202020227061796d656e745f696e74656e74223a202270695f335936455553444b3344494944464b4b414349444435574f344f220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_6CKSDPPP7XPYWHGNGBAPQML7QY', 'charge.dispute.funds_withdrawn', 'pi_3Y6EUSDK3DIIDFKKACIDD5WO4O', NULL, 'webhook', '2026-12-29 15:53:03.563637+00', 'unchanged', '2026-12-29 15:53:03.577345+00', '\x7b0a2020226964223a20226576745f36434b5344505050375850595748474e47424150514d4c375159222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f535044434359554a374447354d37374f5058444342373232424b222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535393538332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f58525a474935325243494f4256514435505437424d4357434f53222c0a202020202020227061796d656e745f696e74656e74223a202270695f335936455553444b3344494944464b4b414349444435574f344f220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_G3K22IY7I3232W2BGTGJXF2O7N', 'refund.created', 'pi_ZRBBM76GD3JYLED2UGNHCRNGPS', NULL, 'webhook', '2026-12-29 15:53:07.661842+00', NULL, NULL, '\x7b0a2020226964223a20226576745f47334b323249593749333233325732424754474a5846324f374e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f5055465458374d4a4d5955373342464f50584448464747374151222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f584959414d4345595a33564644514b4c53534451344d4c504d4f222c0a202020202020227061796d656e745f696e74656e74223a202270695f5a5242424d37364744334a594c45443255474e4843524e475053222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZALXZQ5UKM3HHYRILX6K75BFAM', 'checkout.session.completed', 'cs_test_NYDHKEGKDQ5VHXFISGCKLSTXHN', 'imported@example.com', 'webhook', '2026-12-29 15:53:03.858103+00', 'duplicate', '2026-12-29 15:53:03.862629+00', '\x7b0a2020226964223a20226576745f5a414c585a5135554b4d3348485952494c58364b37354246414d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e5944484b45474b44513556485846495347434b4c535458484e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f32544c364d464d54484a4c594b4e4c4b554837524156345a5a4f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FW6DX6666EYKUN2CNGBCEBSBDI', 'checkout.session.completed', 'cs_test_XIB74TLCIZAJVZXJNI2PX7ESHF', 'upgraded@example.com', 'webhook', '2026-12-29 15:53:04.086727+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f46573644583636363645594b554e32434e474243454253424449222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5849423734544c43495a414a565a584a4e493250583745534846222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f33374132344443444959515956514b594a575045324c47335751222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HCZJI2GSV7NP7PUBTZ2XOIWQ35', 'checkout.session.completed', 'cs_test_K6MEIC5GQGO5SDUEGUR7URWZOP', 'clearing@example.com', 'webhook', '2026-12-29 15:53:04.343127+00', 'pending', '2026-12-29 15:53:04.349611+00', '\x7b0a2020226964223a20226576745f48435a4a4932475356374e5037505542545a32584f4957513335222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4b364d454943354751474f3553445545475552375552575a4f50222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4236463646554b454e41364c4d37375854564f365a5952334a49222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EW27ADICANHSMUXATKT2SAT6FD', 'customer.subscription.created', 'cus_HGBNWU2C3RDCI2IWIW6FY7QKSJ', NULL, 'webhook', '2026-12-29 15:53:04.587842+00', 'synced', '2026-12-29 15:53:04.595794+00', '\x7b0a2020226964223a20226576745f4557323741444943414e48534d555841544b5432534154364644222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f53584548455853374d4b47445656444f585732344d594b483550222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393538342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f4847424e575532433352444349324957495736465937514b534a222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f45425351375a5452484b45455037544f434e53334e5544553633222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f34414e4a4a444f35374437474a4c434f44374454374c4d413544222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393538342c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373938342c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ICAVMCRACYOAQSOTHZNVKQXPMP', 'checkout.session.completed', 'cus_HGBNWU2C3RDCI2IWIW6FY7QKSJ', NULL, 'webhook', '2026-12-29 15:53:04.840857+00', 'synced', '2026-12-29 15:53:04.846073+00', '\x7b0a2020226964223a20226576745f494341564d43524143594f4151534f54485a4e564b5158504d50222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f355a565334523337434d334448434a4156574149354944574a4a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938342c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f4847424e575532433352444349324957495736465937514b534a222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f53584548455853374d4b47445656444f585732344d594b483550222c0a20202020202022696e766f696365223a2022696e5f45425351375a5452484b45455037544f434e53334e5544553633222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3336343239222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3336343239222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NDA6YEVPQJTDFFVPTAIMDL6Q7Z', 'customer.subscription.created', 'cus_4B4Y7AU2Y73I36JFKDYL7OMGOJ', NULL, 'webhook', '2026-12-29 15:53:05.06992+00', 'synced', '2026-12-29 15:53:05.073976+00', '\x7b0a2020226964223a20226576745f4e44413659455650514a5444464656505441494d444c3651375a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f375835515a54585257344c54565648544349475234553558544a222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393538352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f34423459374155325937334933364a464b44594c374f4d474f4a222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f455042544e4a4450424b46465857343555525635545957445341222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4d4d36333545325752515936354b453552504c5643355543354d222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393538352c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373938352c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5V5AN63F7I6FSIJKONESEAHIJR', 'checkout.session.completed', 'cus_4B4Y7AU2Y73I36JFKDYL7OMGOJ', NULL, 'webhook', '2026-12-29 15:53:05.322492+00', 'synced', '2026-12-29 15:53:05.32878+00', '\x7b0a2020226964223a20226576745f355635414e3633463749364653494a4b4f4e4553454148494a52222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4449335a54355832474235454b5341415345444e374b49475654222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938352c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f34423459374155325937334933364a464b44594c374f4d474f4a222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f375835515a54585257344c54565648544349475234553558544a222c0a20202020202022696e766f696365223a2022696e5f455042544e4a4450424b46465857343555525635545957445341222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3336343239222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3336343239222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NKEA5HQYGDPB6G5LMBX34SV7KO', 'checkout.session.completed', 'cs_test_AQEEH6RZ4T4X3CUMWENRXDV4S6', 'bounced@example.com', 'webhook', '2026-12-29 15:53:05.578742+00', 'granted', '2026-12-29 15:53:05.586321+00', '\x7b0a2020226964223a20226576745f4e4b454135485159474450423647354c4d425833345356374b4f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f415145454836525a345434583343554d57454e52584456345336222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e50474c58574d334c4a364e4c5a344952325052564633524a43222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BPCO4YXHAVQEHE5XCZACFVHZ7Q', 'checkout.session.completed', 'cs_test_EKZILPQY364DUTLWULFKU2KY64', 'credited@example.com', 'webhook', '2026-12-29 15:53:05.843018+00', 'granted', '2026-12-29 15:53:05.84699+00', '\x7b0a2020226964223a20226576745f4250434f345958484156514548453558435a41434656485a3751222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f454b5a494c5051593336344455544c57554c464b55324b593634222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f34594a3749475a365342584d48455455544a5a484a4450504744222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_6DFO65CYW7MBNPA7H2QKW6XFIE', 'checkout.session.completed', 'cs_test_44XZPBIN7DGLG42DHFAFPZB6ML', 'uncredited@example.com', 'webhook', '2026-12-29 15:53:06.068109+00', 'granted', '2026-12-29 15:53:06.072595+00', '\x7b0a2020226964223a20226576745f3644464f3635435957374d424e5041374832514b573658464945222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3434585a5042494e3744474c4734324448464146505a42364d4c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f445a51535a575043364545365143443358544244594647375334222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_IS4WMBBZYFK3H6WJVTYPONWLSM', 'checkout.session.completed', 'cs_test_SEEGR4NPNWUUV4E6CJ3JFRBFZG', 'uncredited@example.com', 'webhook', '2026-12-29 15:53:06.325894+00', 'granted', '2026-12-29 15:53:06.329389+00', '\x7b0a2020226964223a20226576745f495334574d42425a59464b334836574a565459504f4e574c534d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5345454752344e504e57555556344536434a334a465242465a47222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f554b564a51465a46354b57414248574335595552374148545237222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_F722GN5ETPZGKPF75RUTOWEELK', 'checkout.session.completed', 'cs_test_JVBJW3LDK3OKZULNVL6EOCOUV3', 'uncredited@example.com', 'webhook', '2026-12-29 15:53:06.58096+00', 'granted', '2026-12-29 15:53:06.587986+00', '\x7b0a2020226964223a20226576745f46373232474e354554505a474b504637355255544f5745454c4b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a56424a57334c444b334f4b5a554c4e564c36454f434f555633222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f524a4c323644415352354558364a423532534c334a454e4b524b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EEC7EZVG2ZGTWZYE6HKT4SITYX', 'checkout.session.completed', 'cs_test_R4IIQC2QJWBBMNIFGHZDM67GQ4', 'uncredited@example.com', 'webhook', '2026-12-29 15:53:06.836363+00', 'granted', '2026-12-29 15:53:06.839405+00', '\x7b0a2020226964223a20226576745f45454337455a5647325a4754575a594536484b54345349545958222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f52344949514332514a5742424d4e494647485a444d3637475134222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3255355450494f4641464853434837453352364a34554b54594c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3D2S3BU2REYVQXJJZM3O2LAXK5', 'checkout.session.completed', 'cs_test_EJDZXHEOV666EKZCTJ5EDACWJZ', 'uncredited@example.com', 'webhook', '2026-12-29 15:53:07.094368+00', 'granted', '2026-12-29 15:53:07.098826+00', '\x7b0a2020226964223a20226576745f33443253334255325245595651584a4a5a4d334f324c41584b35222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f454a445a5848454f56363636454b5a43544a3545444143574a5a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d4158354e454d3350544c57574841474f56414e344c4c454754222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JYPGKLZMCEYJKAPQBH2LL2MVGY', 'checkout.session.completed', 'cs_test_JBCNV3CELTW6BLDIK2S5VRW5OO', 'uncredited@example.com', 'webhook', '2026-12-29 15:53:07.317094+00', 'granted', '2026-12-29 15:53:07.320221+00', '\x7b0a2020226964223a20226576745f4a5950474b4c5a4d4345594a4b4150514248324c4c324d564759222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a42434e563343454c545736424c44494b325335565257354f4f222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4a495547553734505652435955554a51554a4b57494a4b495457222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_SHWDWRNWHPS7TZUCURZUVTEIGB', 'checkout.session.completed', 'cs_test_PWLAAQIHPEZ7IAPS4O5S4KPV2I', 'twice@example.com', 'webhook', '2026-12-29 15:53:07.357547+00', 'duplicate', '2026-12-29 15:53:07.381727+00', '\x7b0a2020226964223a20226576745f5348574457524e5748505337545a554355525a55565445494742222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f50574c414151494850455a3749415053344f3553344b50563249222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f444455495a4f56455a4e48474e543333443335524358594b324c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EY7JCGMCG3PONXO3JBI3TGPQEK', 'checkout.session.completed', 'cs_test_HQ3J4TPNGXGR6PHPDTEX522YSD', 'unmailed@example.com', 'webhook', '2026-12-29 15:53:07.354462+00', 'granted', '2026-12-29 15:53:07.357892+00', '\x7b0a2020226964223a20226576745f4559374a43474d434733504f4e584f334a42493354475051454b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4851334a3454504e475847523650485044544558353232595344222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f504550484c4a4b324d4455494c58493555355853533637425958222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_23WKXVYFBEVFQTM2BYANDECRFF', 'checkout.session.async_payment_failed', 'cs_test_6VSTBYJI3INLZ5VHA4ND5THLBZ', 'declined@example.com', 'webhook', '2026-12-29 15:53:07.363261+00', 'payment_failed', '2026-12-29 15:53:07.368828+00', '\x7b0a2020226964223a20226576745f3233574b585659464245564651544d324259414e444543524646222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3656535442594a4933494e4c5a35564841344e443554484c425a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f44504b4f474f4246514d43364c354b343657324d374c5634504b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NQRDKUCQCPLLC6W6UN5IZDTCZZ', 'checkout.session.completed', 'cs_test_IQEANBOSWXFXSOVRTLKIHBKIWH', 'crashed@example.com', 'webhook', '2026-12-29 15:53:07.626375+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4e5152444b55435143504c4c43365736554e35495a4454435a5a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f495145414e424f5357584658534f5652544c4b4948424b495748222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f374844525757594d4f46555249554544585834534b5532565733222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JTHK2UQWENIYDAR4DX2AFUZS53', 'checkout.session.completed', 'cs_test_EKJFONCUNJHMHQIJLEHZGJVK2I', 'paid@example.com', 'webhook', '2026-12-29 15:53:07.633472+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4a54484b32555157454e4959444152344458324146555a533533222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f454b4a464f4e43554e4a484d4851494a4c45485a474a564b3249222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f494356574e364c52434c4d5133563433345958533652474a4a50222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4XFS7JI33XETEJQT4NKHYJEXMQ', 'checkout.session.completed', 'cs_test_BDGN4FWS5EBK626XDCZHIYZ2SS', 'upgrading@example.com', 'webhook', '2026-12-29 15:53:07.658245+00', NULL, NULL, '\x7b0a2020226964223a20226576745f34584653374a493333584554454a5154344e4b48594a45584d51222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4244474e344657533545424b3632365844435a4849595a325353222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633238312d343638392d373230612d396630322d383934336236343635643461220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4449524a4f49374859594b49534d563357414c4c4f4536324c47222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363432392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_DHBAJWYPDA6ZRVK3ZPJVI5X5VK', 'charge.refunded', 'pi_ZRBBM76GD3JYLED2UGNHCRNGPS', 'refunding@example.com', 'webhook', '2026-12-29 15:53:07.664303+00', NULL, NULL, '\x7b0a2020226964223a20226576745f444842414a5759504441365a52564b335a504a5649355835564b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f584959414d4345595a33564644514b4c53534451344d4c504d4f222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535393538322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a5242424d37364744334a594c45443255474e4843524e475053220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4PDX6L2HRSTTI2DTBU2FGED4Z7', 'customer.subscription.deleted', 'cus_4B4Y7AU2Y73I36JFKDYL7OMGOJ', NULL, 'webhook', '2026-12-29 15:53:07.668698+00', NULL, NULL, '\x7b0a2020226964223a20226576745f34504458364c3248525354544932445442553246474544345a37222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f375835515a54585257344c54565648544349475234553558544a222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393538352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f34423459374155325937334933364a464b44594c374f4d474f4a222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383535393538372c0a202020202020226c61746573745f696e766f696365223a2022696e5f455042544e4a4450424b46465857343555525635545957445341222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f4d4d36333545325752515936354b453552504c5643355543354d222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393538352c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373938352c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3NJR2RLG4UWZII7QE62DPO3SAO', 'checkout.session.completed', 'cs_test_OMQTGJAJXJLSHUIP7ZEICVLIX5', 'reviewed@example.com', 'webhook', '2026-12-29 15:53:07.674416+00', NULL, NULL, '\x7b0a2020226964223a20226576745f334e4a5232524c473455575a4949375145363244504f3353414f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4d5154474a414a584a4c5348554950375a454943564c495835222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f543534595a3258494a58363655464746574f4d34585a4158374d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HUKOOQBF3ICKS42YBOK4SBAXZK', 'checkout.session.async_payment_succeeded', 'cs_test_OMQTGJAJXJLSHUIP7ZEICVLIX5', 'reviewed@example.com', 'webhook', '2026-12-29 15:53:07.680818+00', NULL, NULL, '\x7b0a2020226964223a20226576745f48554b4f4f5142463349434b53343259424f4b34534241585a4b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393538372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4d5154474a414a584a4c5348554950375a454943564c495835222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393538372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353938372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f543534595a3258494a58363655464746574f4d34585a4158374d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld) VALUES
	('01a2c281-40a9-7b13-935e-17ddf4c74779', '', '01a2c281-40a9-7aab-86a3-baa50729ed07', false),
	('01a2c281-41c2-739a-bbae-ff9b929e3731', '', '01a2c281-41c2-735f-9397-c1b3e43f6720', false),
	('01a2c281-42a7-7695-82f1-863a20f125a9', '', '01a2c281-42a7-7665-bcd1-b3741a9c4f74', false),
	('01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', '', '01a2c281-43ac-7694-8adf-fd4dc025f89e', false),
	('01a2c281-45a0-7936-840f-965e9b420fc5', '', '01a2c281-45a0-790a-aca7-fac7b7d4f4d6', false),
	('01a2c281-4689-720a-9f02-8943b6465d4a', '', '01a2c281-4689-71dd-bf4b-4b1663b79c28', false),
	('01a2c281-4790-7bca-a6f9-c07742aed074', '', '01a2c281-4790-7b9f-92d4-3b8af8d218be', false),
	('01a2c281-487b-7e5d-939e-4175110a69ee', '', '01a2c281-487b-7df3-a0ec-e34443f2bdf5', false),
	('01a2c281-40a9-7b13-935e-17ddf4c74779', 'auto_reply', '01a2c281-4986-7706-90cb-fbb2ede3cfd9', false),
	('01a2c281-4e6a-7093-9501-a757b9d62073', '', NULL, false),
	('01a2c281-4e6a-7093-9501-a757b9d62073', 'auto_reply', NULL, false),
	('01a2c281-5533-7084-a1f1-ee98581ff315', '', '01a2c281-5532-7ed2-ba86-f03232634573', false),
	('01a2c281-5c1e-78ea-9417-f8eb3cb61199', '', '01a2c281-5c1e-78c7-92d7-c28f9c136e8e', false),
	('01a2c281-5d6c-7444-a1a5-fb369e1e5fa1', '', NULL, false);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 15:53:00.114132+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since) VALUES
	('01a2c281-40a9-7b13-935e-17ddf4c74779', 'upgraded@example.com', 'G542Z45HQAAS', NULL, 1, NULL, NULL, '2026-12-29 15:53:00.327317+00', NULL, NULL, NULL),
	('01a2c281-45a0-7936-840f-965e9b420fc5', 'twice@example.com', '7KAJ57PCTW2Q', NULL, 1, NULL, NULL, '2026-12-29 15:53:01.599523+00', NULL, NULL, NULL),
	('01a2c281-4689-720a-9f02-8943b6465d4a', 'upgrading@example.com', '5M6YJ3G5WDQJ', NULL, 1, NULL, NULL, '2026-12-29 15:53:01.832588+00', NULL, NULL, NULL),
	('01a2c281-4790-7bca-a6f9-c07742aed074', 'refunding@example.com', 'CE5VW6V2T43Z', NULL, 1, NULL, NULL, '2026-12-29 15:53:02.096119+00', NULL, NULL, NULL),
	('01a2c281-487b-7e5d-939e-4175110a69ee', 'forgetful@example.com', 'E7UC3VGZZBY8', NULL, 1, NULL, NULL, '2026-12-29 15:53:02.331347+00', NULL, NULL, NULL),
	('01a2c281-41c2-739a-bbae-ff9b929e3731', 'refunded@example.com', 'FXRZ8NMBPRUH', NULL, 1, NULL, NULL, '2026-12-29 15:53:00.60963+00', NULL, NULL, '2026-12-29 15:53:02.839618+00'),
	('01a2c281-42a7-7695-82f1-863a20f125a9', 'disputed@example.com', 'VB9W62WP3RWG', NULL, 1, NULL, NULL, '2026-12-29 15:53:00.83886+00', NULL, NULL, '2026-12-29 15:53:03.356407+00'),
	('01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', 'revoked@example.com', 'BUPY9HHEQHHU', NULL, 1, NULL, '2026-12-29 15:53:03.821455+00', '2026-12-29 15:53:01.099794+00', NULL, NULL, '2026-12-29 15:53:03.821455+00'),
	('01a2c281-4e6a-7093-9501-a757b9d62073', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 15:53:03.846151+00', NULL, NULL, NULL),
	('01a2c281-5533-7084-a1f1-ee98581ff315', 'bounced@example.com', 'W9E34XYPWKQB', NULL, 1, NULL, NULL, '2026-12-29 15:53:05.586321+00', NULL, NULL, NULL),
	('01a2c281-5c1e-78ea-9417-f8eb3cb61199', 'unmailed@example.com', 'YANVE8E8GH8V', NULL, 1, NULL, NULL, '2026-12-29 15:53:07.357892+00', NULL, NULL, NULL),
	('01a2c281-5d6c-7444-a1a5-fb369e1e5fa1', 'gifted@example.com', '99KSDCUFE5TV', NULL, 1, NULL, NULL, '2026-12-29 15:53:07.691921+00', NULL, 'c175dcc1-ec3a-446b-8b92-ad6e11a02647', NULL);


INSERT INTO public.messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c28140a97d0d874c25401fe87030', 'app', 'license.changed', '01a2c281-40a9-7b13-935e-17ddf4c74779', 1798559580335396, 'payment', '{"data": {"id": "01a2c281-40a9-7b13-935e-17ddf4c74779", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559580335396, "licenseId": "01a2c281-40a9-7b13-935e-17ddf4c74779"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:00.335396Z"}', 'upgraded@example.com', false, '2026-12-29 15:53:00.335396+00', '[{"at": "2026-12-29T15:53:00.339519529Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:00.342259+00', NULL),
	('msg_01a2c28141c2751fbbb09744b2345267', 'app', 'license.changed', '01a2c281-41c2-739a-bbae-ff9b929e3731', 1798559580611804, 'payment', '{"data": {"id": "01a2c281-41c2-739a-bbae-ff9b929e3731", "cause": "payment", "email": "refunded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559580611804, "licenseId": "01a2c281-41c2-739a-bbae-ff9b929e3731"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:00.611804Z"}', 'refunded@example.com', false, '2026-12-29 15:53:00.611804+00', '[{"at": "2026-12-29T15:53:00.615835665Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:00.616391+00', NULL),
	('msg_01a2c28142a777d3ae8a2a1281e6fb40', 'app', 'license.changed', '01a2c281-42a7-7695-82f1-863a20f125a9', 1798559580840577, 'payment', '{"data": {"id": "01a2c281-42a7-7695-82f1-863a20f125a9", "cause": "payment", "email": "disputed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559580840577, "licenseId": "01a2c281-42a7-7695-82f1-863a20f125a9"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:00.840577Z"}', 'disputed@example.com', false, '2026-12-29 15:53:00.840577+00', '[{"at": "2026-12-29T15:53:00.843841163Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:00.844508+00', NULL),
	('msg_01a2c28143ac78279688adffb2ee5c5f', 'app', 'license.changed', '01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', 1798559581101675, 'payment', '{"data": {"id": "01a2c281-43ac-76d2-b1c1-38c3cceb8dfb", "cause": "payment", "email": "revoked@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559581101675, "licenseId": "01a2c281-43ac-76d2-b1c1-38c3cceb8dfb"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:01.101675Z"}', 'revoked@example.com', false, '2026-12-29 15:53:01.101675+00', '[{"at": "2026-12-29T15:53:01.10512329Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:01.105561+00', NULL),
	('msg_01a2c28145a07b2fa926f9a184e80373', 'app', 'license.changed', '01a2c281-45a0-7936-840f-965e9b420fc5', 1798559581602010, 'payment', '{"data": {"id": "01a2c281-45a0-7936-840f-965e9b420fc5", "cause": "payment", "email": "twice@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559581602010, "licenseId": "01a2c281-45a0-7936-840f-965e9b420fc5"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:01.602010Z"}', 'twice@example.com', false, '2026-12-29 15:53:01.60201+00', '[{"at": "2026-12-29T15:53:01.606924208Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:01.607381+00', NULL),
	('msg_01a2c28146897341ae8ebb822ccc41bc', 'app', 'license.changed', '01a2c281-4689-720a-9f02-8943b6465d4a', 1798559581834225, 'payment', '{"data": {"id": "01a2c281-4689-720a-9f02-8943b6465d4a", "cause": "payment", "email": "upgrading@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559581834225, "licenseId": "01a2c281-4689-720a-9f02-8943b6465d4a"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:01.834225Z"}', 'upgrading@example.com', false, '2026-12-29 15:53:01.834225+00', '[{"at": "2026-12-29T15:53:01.837296298Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:01.837729+00', NULL),
	('msg_01a2c2814494729a9394388dd8da797b', 'app', 'license.changed', '01a2c281-4494-7159-ac68-97aad2ed3b8e', 1798559581333316, 'payment', '{"data": {"id": "01a2c281-4494-7159-ac68-97aad2ed3b8e", "cause": "payment", "email": null, "active": true, "features": {"auto_reply": false}, "revision": 1798559581333316, "licenseId": "01a2c281-4494-7159-ac68-97aad2ed3b8e"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:01.333316Z"}', NULL, true, '2026-12-29 15:53:01.333316+00', '[{"at": "2026-12-29T15:53:01.336171895Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:01.336731+00', NULL),
	('msg_01a2c28147907d06a2bf553b82b4d14f', 'app', 'license.changed', '01a2c281-4790-7bca-a6f9-c07742aed074', 1798559582098070, 'payment', '{"data": {"id": "01a2c281-4790-7bca-a6f9-c07742aed074", "cause": "payment", "email": "refunding@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559582098070, "licenseId": "01a2c281-4790-7bca-a6f9-c07742aed074"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:02.098070Z"}', 'refunding@example.com', false, '2026-12-29 15:53:02.09807+00', '[{"at": "2026-12-29T15:53:02.101002726Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:02.101524+00', NULL),
	('msg_01a2c281487c7120944e00b8ec6faca7', 'app', 'license.changed', '01a2c281-487b-7e5d-939e-4175110a69ee', 1798559582333253, 'payment', '{"data": {"id": "01a2c281-487b-7e5d-939e-4175110a69ee", "cause": "payment", "email": "forgetful@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559582333253, "licenseId": "01a2c281-487b-7e5d-939e-4175110a69ee"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:02.333253Z"}', 'forgetful@example.com', false, '2026-12-29 15:53:02.333253+00', '[{"at": "2026-12-29T15:53:02.337091782Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:02.33771+00', NULL),
	('msg_01a2c2814989792ba6ff574d02a0f2b8', 'app', 'license.changed', '01a2c281-40a9-7b13-935e-17ddf4c74779', 1798559582602750, 'payment', '{"data": {"id": "01a2c281-40a9-7b13-935e-17ddf4c74779", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": true}, "revision": 1798559582602750, "licenseId": "01a2c281-40a9-7b13-935e-17ddf4c74779"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:02.602750Z"}', 'upgraded@example.com', false, '2026-12-29 15:53:02.60275+00', '[{"at": "2026-12-29T15:53:02.605813926Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:02.606464+00', NULL),
	('msg_01a2c2814a7a72eb87b6a0a843703670', 'app', 'license.changed', '01a2c281-41c2-739a-bbae-ff9b929e3731', 1798559582844573, 'refund', '{"data": {"id": "01a2c281-41c2-739a-bbae-ff9b929e3731", "cause": "refund", "email": "refunded@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559582844573, "licenseId": "01a2c281-41c2-739a-bbae-ff9b929e3731"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:02.844573Z"}', 'refunded@example.com', false, '2026-12-29 15:53:02.844573+00', '[{"at": "2026-12-29T15:53:02.847713544Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:02.848248+00', NULL),
	('msg_01a2c2814c7e7427b1762a15a32f3fc5', 'app', 'license.changed', '01a2c281-42a7-7695-82f1-863a20f125a9', 1798559583359002, 'dispute', '{"data": {"id": "01a2c281-42a7-7695-82f1-863a20f125a9", "cause": "dispute", "email": "disputed@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559583359002, "licenseId": "01a2c281-42a7-7695-82f1-863a20f125a9"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:03.359002Z"}', 'disputed@example.com', false, '2026-12-29 15:53:03.359002+00', '[{"at": "2026-12-29T15:53:03.361941436Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:03.362535+00', NULL),
	('msg_01a2c2814e5177028402fa970059f431', 'app', 'license.changed', '01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', 1798559583829208, 'revoked', '{"data": {"id": "01a2c281-43ac-76d2-b1c1-38c3cceb8dfb", "cause": "revoked", "email": "revoked@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559583829208, "licenseId": "01a2c281-43ac-76d2-b1c1-38c3cceb8dfb"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:03.829208Z"}', 'revoked@example.com', false, '2026-12-29 15:53:03.829208+00', '[{"at": "2026-12-29T15:53:03.832652996Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:03.833222+00', NULL),
	('msg_01a2c2814e637a0492fe6f7cdc2f3fa0', 'app', 'license.changed', '01a2c281-4494-7159-ac68-97aad2ed3b8e', 1798559583844601, 'erased', '{"data": {"id": "01a2c281-4494-7159-ac68-97aad2ed3b8e", "cause": "erased", "email": null, "active": false, "features": {"auto_reply": false}, "revision": 1798559583844601, "licenseId": "01a2c281-4494-7159-ac68-97aad2ed3b8e"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:03.844601Z"}', NULL, true, '2026-12-29 15:53:03.844601+00', '[{"at": "2026-12-29T15:53:03.847663055Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:03.848105+00', NULL),
	('msg_01a2c281515675bd9eafde212d0d01e7', 'app', 'subscription.changed', 'steady', 1798559584598464, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798559584598464, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T15:53:04Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:53:04.598464Z"}', NULL, false, '2026-12-29 15:53:04.598464+00', '[{"at": "2026-12-29T15:53:04.600941938Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:04.601533+00', NULL),
	('msg_01a2c28153327c62a1b44995dfb42bd2', 'app', 'subscription.changed', 'leaving', 1798559585074969, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798559585074969, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T15:53:05Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:53:05.074969Z"}', NULL, false, '2026-12-29 15:53:05.074969+00', '[{"at": "2026-12-29T15:53:05.076700179Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:05.077111+00', NULL),
	('msg_01a2c281553371d280fcdc4f06ae4d98', 'app', 'license.changed', '01a2c281-5533-7084-a1f1-ee98581ff315', 1798559585588336, 'payment', '{"data": {"id": "01a2c281-5533-7084-a1f1-ee98581ff315", "cause": "payment", "email": "bounced@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559585588336, "licenseId": "01a2c281-5533-7084-a1f1-ee98581ff315"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:05.588336Z"}', 'bounced@example.com', false, '2026-12-29 15:53:05.588336+00', '[{"at": "2026-12-29T15:53:05.591337772Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:05.591864+00', NULL),
	('msg_01a2c281563779d5bf2a9bb1ba99c11b', 'app', 'order.changed', 'cs_test_EKZILPQY364DUTLWULFKU2KY64', 1798559585848534, 'payment', '{"data": {"id": "cs_test_EKZILPQY364DUTLWULFKU2KY64", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798559585848534, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_4YJ7IGZ6SBXMHETUTJZHJDPPGD", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:05.848534Z"}', 'credited@example.com', false, '2026-12-29 15:53:05.848534+00', '[{"at": "2026-12-29T15:53:05.85058012Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:53:05.851426+00', NULL),
	('msg_01a2c2815719757c96aca8f2fbe07860', 'app', 'order.changed', 'cs_test_44XZPBIN7DGLG42DHFAFPZB6ML', 1798559586074117, 'payment', '{"data": {"id": "cs_test_44XZPBIN7DGLG42DHFAFPZB6ML", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559586074117, "tenantId": null, "reference": null, "paymentIntent": "pi_DZQSZWPC6EE6QCD3XTBDYFG7S4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:06.074117Z"}', 'uncredited@example.com', false, '2026-12-29 15:53:06.074117+00', '[{"at": "2026-12-29T15:53:06.076350207Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c281581a70e2be6f48fe10166a99', 'app', 'order.changed', 'cs_test_SEEGR4NPNWUUV4E6CJ3JFRBFZG', 1798559586330943, 'payment', '{"data": {"id": "cs_test_SEEGR4NPNWUUV4E6CJ3JFRBFZG", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559586330943, "tenantId": null, "reference": null, "paymentIntent": "pi_UKVJQFZF5KWABHWC5YUR7AHTR7", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:06.330943Z"}', 'uncredited@example.com', false, '2026-12-29 15:53:06.330943+00', '[{"at": "2026-12-29T15:53:06.333422837Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c281591c7bab9e5c9f2c3b6ab173', 'app', 'order.changed', 'cs_test_JVBJW3LDK3OKZULNVL6EOCOUV3', 1798559586589549, 'payment', '{"data": {"id": "cs_test_JVBJW3LDK3OKZULNVL6EOCOUV3", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559586589549, "tenantId": null, "reference": null, "paymentIntent": "pi_RJL26DASR5EX6JB52SL3JENKRK", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:06.589549Z"}', 'uncredited@example.com', false, '2026-12-29 15:53:06.589549+00', '[{"at": "2026-12-29T15:53:06.592223275Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c2815a177e2dbf3e6c20b6eb19c2', 'app', 'order.changed', 'cs_test_R4IIQC2QJWBBMNIFGHZDM67GQ4', 1798559586840702, 'payment', '{"data": {"id": "cs_test_R4IIQC2QJWBBMNIFGHZDM67GQ4", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559586840702, "tenantId": null, "reference": null, "paymentIntent": "pi_2U5TPIOFAFHSCH7E3R6J4UKTYL", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:06.840702Z"}', 'uncredited@example.com', false, '2026-12-29 15:53:06.840702+00', '[{"at": "2026-12-29T15:53:06.842916224Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c2815b1b77c9928dfe99eaebd90b', 'app', 'order.changed', 'cs_test_EJDZXHEOV666EKZCTJ5EDACWJZ', 1798559587100106, 'payment', '{"data": {"id": "cs_test_EJDZXHEOV666EKZCTJ5EDACWJZ", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559587100106, "tenantId": null, "reference": null, "paymentIntent": "pi_MAX5NEM3PTLWWHAGOVAN4LLEGT", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:07.100106Z"}', 'uncredited@example.com', false, '2026-12-29 15:53:07.100106+00', '[{"at": "2026-12-29T15:53:07.104338034Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c2815bf87c89919f41b22e516e10', 'app', 'order.changed', 'cs_test_JBCNV3CELTW6BLDIK2S5VRW5OO', 1798559587321535, 'payment', '{"data": {"id": "cs_test_JBCNV3CELTW6BLDIK2S5VRW5OO", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559587321535, "tenantId": null, "reference": null, "paymentIntent": "pi_JIUGU74PVRCYUUJQUJKWIJKITW", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:53:07.321535Z"}', 'uncredited@example.com', false, '2026-12-29 15:53:07.321535+00', '[]', NULL, NULL),
	('msg_01a2c2815c1e7a13935434c09039cb12', 'app', 'license.changed', '01a2c281-5c1e-78ea-9417-f8eb3cb61199', 1798559587359884, 'payment', '{"data": {"id": "01a2c281-5c1e-78ea-9417-f8eb3cb61199", "cause": "payment", "email": "unmailed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559587359884, "licenseId": "01a2c281-5c1e-78ea-9417-f8eb3cb61199"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:07.359884Z"}', 'unmailed@example.com', false, '2026-12-29 15:53:07.359884+00', '[]', NULL, NULL),
	('msg_01a2c2815d6d72d4a43e58b60007d56f', 'app', 'license.changed', '01a2c281-5d6c-7444-a1a5-fb369e1e5fa1', 1798559587695496, 'issued', '{"data": {"id": "01a2c281-5d6c-7444-a1a5-fb369e1e5fa1", "cause": "issued", "email": "gifted@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559587695496, "licenseId": "01a2c281-5d6c-7444-a1a5-fb369e1e5fa1"}, "type": "license.changed", "timestamp": "2026-12-29T15:53:07.695496Z"}', 'gifted@example.com', false, '2026-12-29 15:53:07.695496+00', '[]', NULL, NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 15:53:00.032088'),
	(2, 1, true, '2026-12-29 15:53:00.114132'),
	(3, 2, true, '2026-12-29 15:53:00.141692'),
	(4, 3, true, '2026-12-29 15:53:00.225471'),
	(5, 4, true, '2026-12-29 15:53:00.228759'),
	(6, 5, true, '2026-12-29 15:53:00.248307');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata) VALUES
	('01a2c281-40a9-7aab-86a3-baa50729ed07', 'cs_test_EA3WFDZARHQD34T3ZKL2MABRQ2', 'pi_5PIU66TNWSJOPCCIND4BEOC2IE', 'license', '', 'upgraded@example.com', '01a2c281-40a9-7b13-935e-17ddf4c74779', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:00.327317+00', '2026-12-29 15:53:00.327317+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-43ac-7694-8adf-fd4dc025f89e', 'cs_test_RSVV7JVUL2XYM35PFM5EHAF3K3', 'pi_SUWJMRMXWJ5CHXFJGAVW24EXAN', 'license', '', 'revoked@example.com', '01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:01.099794+00', '2026-12-29 15:53:01.099794+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-45a0-790a-aca7-fac7b7d4f4d6', 'cs_test_LPXAH3VYIVPKYGZ6NJGYKIJS4V', 'pi_GJ5PZXFDXN3RSRW2LNHGKSKUKQ', 'license', '', 'twice@example.com', '01a2c281-45a0-7936-840f-965e9b420fc5', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:01.599523+00', '2026-12-29 15:53:01.599523+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-4689-71dd-bf4b-4b1663b79c28', 'cs_test_5IV7H6XNIEJ6JLR7AETHE4NDAE', 'pi_SKXC4UKSFPICQSF6QDI7TTFHI4', 'license', '', 'upgrading@example.com', '01a2c281-4689-720a-9f02-8943b6465d4a', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:01.832588+00', '2026-12-29 15:53:01.832588+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-4790-7b9f-92d4-3b8af8d218be', 'cs_test_T4KHOPQHJUZ6RP3XHXBLUPVNL2', 'pi_ZRBBM76GD3JYLED2UGNHCRNGPS', 'license', '', 'refunding@example.com', '01a2c281-4790-7bca-a6f9-c07742aed074', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:02.096119+00', '2026-12-29 15:53:02.096119+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-487b-7df3-a0ec-e34443f2bdf5', 'cs_test_MAPQC5CZAKOTB66YZ7BL2P7U73', 'pi_M4M3663S554NKZ4AMKR2SLHMXL', 'license', '', 'forgetful@example.com', '01a2c281-487b-7e5d-939e-4175110a69ee', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:02.331347+00', '2026-12-29 15:53:02.331347+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-4986-7706-90cb-fbb2ede3cfd9', 'cs_test_PZD3NKJGIKEKXWLLAORLGUKZX6', 'pi_BAUTUHJIP4TB6NFILILJY7TKRM', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c281-40a9-7b13-935e-17ddf4c74779', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:02.59787+00', '2026-12-29 15:53:02.59787+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-41c2-735f-9397-c1b3e43f6720', 'cs_test_WPJ2SDYXC2KZGGFC6FZL4GRQZY', 'pi_IWBNS7FQ3XF67LB5NGMUKL57TL', 'license', '', 'refunded@example.com', '01a2c281-41c2-739a-bbae-ff9b929e3731', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:00.60963+00', '2026-12-29 15:53:02.839618+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-42a7-7665-bcd1-b3741a9c4f74', 'cs_test_TQVQLOFC5D3IQ3IRHDC252HSKS', 'pi_3Y6EUSDK3DIIDFKKACIDD5WO4O', 'license', '', 'disputed@example.com', '01a2c281-42a7-7695-82f1-863a20f125a9', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:00.83886+00', '2026-12-29 15:53:03.356407+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-4494-7121-9444-ee64d3e99f01', 'cs_test_QOERFDMMQGULNPCB4XGNCKLSOQ', 'pi_UZ76OT7DSI4I73PAXQVGPWHTBR', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 15:53:01.33156+00', '2026-12-29 15:53:01.33156+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-4e77-700f-91fe-3b46cb2e39c1', 'cs_test_NYDHKEGKDQ5VHXFISGCKLSTXHN', 'pi_2TL6MFMTHJLYKNLKUH7RAV4ZZO', 'license', '', 'imported@example.com', '01a2c281-4e6a-7093-9501-a757b9d62073', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 15:53:03.862629+00', '2026-12-29 15:53:03.862629+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-4f5b-7123-a9d7-f317177585e7', 'cs_test_XIB74TLCIZAJVZXJNI2PX7ESHF', 'pi_37A24DCDIYQYVQKYJWPE2LG3WQ', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:04.090594+00', '2026-12-29 15:53:04.090594+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-505e-7170-9761-a55a13f38129', 'cs_test_K6MEIC5GQGO5SDUEGUR7URWZOP', 'pi_B6F6FUKENA6LM77XTVO6ZYR3JI', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:04.349611+00', '2026-12-29 15:53:04.349611+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-5532-7ed2-ba86-f03232634573', 'cs_test_AQEEH6RZ4T4X3CUMWENRXDV4S6', 'pi_NPGLXWM3LJ6NLZ4IR2PRVF3RJC', 'license', '', 'bounced@example.com', '01a2c281-5533-7084-a1f1-ee98581ff315', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:05.586321+00', '2026-12-29 15:53:05.586321+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-5637-7846-8bc7-0e54a9794e30', 'cs_test_EKZILPQY364DUTLWULFKU2KY64', 'pi_4YJ7IGZ6SBXMHETUTJZHJDPPGD', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:05.84699+00', '2026-12-29 15:53:05.84699+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}'),
	('01a2c281-5719-7323-a51c-145789a1d901', 'cs_test_44XZPBIN7DGLG42DHFAFPZB6ML', 'pi_DZQSZWPC6EE6QCD3XTBDYFG7S4', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:06.072595+00', '2026-12-29 15:53:06.072595+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c281-5819-7f24-ac3a-51cc0021f9a3', 'cs_test_SEEGR4NPNWUUV4E6CJ3JFRBFZG', 'pi_UKVJQFZF5KWABHWC5YUR7AHTR7', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:06.329389+00', '2026-12-29 15:53:06.329389+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c281-591c-79aa-8467-ec5758335335', 'cs_test_JVBJW3LDK3OKZULNVL6EOCOUV3', 'pi_RJL26DASR5EX6JB52SL3JENKRK', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:06.587986+00', '2026-12-29 15:53:06.587986+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c281-5a17-7d46-ac2f-b3e7403e66e8', 'cs_test_R4IIQC2QJWBBMNIFGHZDM67GQ4', 'pi_2U5TPIOFAFHSCH7E3R6J4UKTYL', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:06.839405+00', '2026-12-29 15:53:06.839405+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c281-5b1b-755e-8f2e-18b72e5c134c', 'cs_test_EJDZXHEOV666EKZCTJ5EDACWJZ', 'pi_MAX5NEM3PTLWWHAGOVAN4LLEGT', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:07.098826+00', '2026-12-29 15:53:07.098826+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c281-5bf8-7b77-8e42-5062dad669e2', 'cs_test_JBCNV3CELTW6BLDIK2S5VRW5OO', 'pi_JIUGU74PVRCYUUJQUJKWIJKITW', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:07.320221+00', '2026-12-29 15:53:07.320221+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c281-5c1e-78c7-92d7-c28f9c136e8e', 'cs_test_HQ3J4TPNGXGR6PHPDTEX522YSD', 'pi_PEPHLJK2MDUILXI5U5XSS67BYX', 'license', '', 'unmailed@example.com', '01a2c281-5c1e-78ea-9417-f8eb3cb61199', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:53:07.357892+00', '2026-12-29 15:53:07.357892+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-5c2a-7386-a5b2-309de85390ec', 'cs_test_6VSTBYJI3INLZ5VHA4ND5THLBZ', 'pi_DPKOGOBFQMC6L5K46W2M7LV4PK', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:53:07.368828+00', '2026-12-29 15:53:07.368828+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c281-5c36-712a-9cf0-4ec2c2256196', 'cs_test_PWLAAQIHPEZ7IAPS4O5S4KPV2I', 'pi_DDUIZOVEZNHGNT33D35RCXYK2L', 'license', '', 'twice@example.com', '01a2c281-45a0-7936-840f-965e9b420fc5', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', '58118891-9f2d-480b-aaae-1e44c6f74c56', false, false, '2026-12-29 15:53:07.381727+00', '2026-12-29 15:53:07.381727+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 15:54:00.281465+00'),
	('all_license_checkouts:all', 1, '2026-12-29 15:54:00.297789+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 15:54:00.590882+00'),
	('all_license_checkouts:all', 2, '2026-12-29 15:54:00.598055+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 15:54:00.828275+00'),
	('all_license_checkouts:all', 3, '2026-12-29 15:54:00.830199+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 15:54:01.088978+00'),
	('all_license_checkouts:all', 4, '2026-12-29 15:54:01.090758+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 15:54:01.320124+00'),
	('all_license_checkouts:all', 5, '2026-12-29 15:54:01.321764+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 15:54:01.583657+00'),
	('all_license_checkouts:all', 6, '2026-12-29 15:54:01.585872+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 15:54:01.817977+00'),
	('all_license_checkouts:all', 7, '2026-12-29 15:54:01.820531+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 15:54:02.083339+00'),
	('all_license_checkouts:all', 8, '2026-12-29 15:54:02.08569+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 15:54:02.317771+00'),
	('all_license_checkouts:all', 9, '2026-12-29 15:54:02.319917+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 15:54:02.583283+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 15:54:02.587002+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 15:54:04.568799+00'),
	('all_license_checkouts:all', 10, '2026-12-29 15:54:04.570468+00'),
	('tenant_checkout:steady', 1, '2026-12-29 15:54:04.574992+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 15:54:04.576951+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 15:54:05.062044+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 15:54:05.06305+00'),
	('stripe_calls', 29, '2026-12-29 15:53:08.444693+00'),
	('stripe_calls:background', 13, '2026-12-29 15:53:08.444693+00'),
	('stripe_calls:not_anonymous', 18, '2026-12-29 15:53:08.444693+00'),
	('stripe_calls:not_known', 24, '2026-12-29 15:53:08.444693+00'),
	('stripe_calls', 30, '2026-12-29 15:53:08.447308+00'),
	('stripe_calls:background', 14, '2026-12-29 15:53:08.447308+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 15:53:08.447308+00'),
	('stripe_calls:not_known', 25, '2026-12-29 15:53:08.447308+00'),
	('stripe_calls', 31, '2026-12-29 15:53:08.452893+00'),
	('stripe_calls:background', 15, '2026-12-29 15:53:08.452893+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 15:53:08.452893+00'),
	('stripe_calls:not_known', 26, '2026-12-29 15:53:08.452893+00'),
	('stripe_calls', 32, '2026-12-29 15:53:08.457659+00'),
	('stripe_calls:background', 16, '2026-12-29 15:53:08.457659+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 15:53:08.457659+00'),
	('stripe_calls:not_known', 27, '2026-12-29 15:53:08.457659+00'),
	('stripe_calls', 33, '2026-12-29 15:53:08.462869+00'),
	('stripe_calls:background', 17, '2026-12-29 15:53:08.462869+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 15:53:08.462869+00'),
	('stripe_calls:not_known', 28, '2026-12-29 15:53:08.462869+00'),
	('order_checkout:198.18.0.14', 1, '2026-12-29 15:54:05.835569+00'),
	('all_order_checkouts:all', 1, '2026-12-29 15:54:05.836782+00'),
	('upgrade_checkout:198.18.0.15', 1, '2026-12-29 15:54:07.644099+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 15:54:07.651918+00'),
	('stripe_calls', 34, '2026-12-29 15:53:08.703166+00'),
	('stripe_calls:known', 1, '2026-12-29 15:53:08.703166+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 15:53:08.703166+00'),
	('stripe_calls:not_background', 1, '2026-12-29 15:53:08.703166+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 15:53:00.141692+00', '2026-12-29 15:53:00.141692+00', '2026-12-29 15:53:00.141692+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_HIXW774NQNVGNR3YT4XMDEVIPV', '01a2c281-41c2-735f-9397-c1b3e43f6720', 'refund', 2000, 'succeeded', '2026-12-29 15:53:02+00', '2026-12-29 15:53:02.839618+00', 3),
	('du_SPDCCYUJ7DG5M77OPXDCB722BK', '01a2c281-42a7-7665-bcd1-b3741a9c4f74', 'dispute', 2000, 'needs_response', '2026-12-29 15:53:03+00', '2026-12-29 15:53:03.356407+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 93, '2026-12-29 15:53:00.320581+00', '2026-12-29 15:53:00.308353+00', '2026-12-29 15:53:00.336335+00', '2026-12-29 15:53:00.308353+00', 1, '{"event": "evt_JUHWBZ6FJ3IDWJGUFISOEWYTY4"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 15:53:02.605492+00', '2026-12-29 15:53:02.59787+00', '2026-12-29 15:53:02.60891+00', '2026-12-29 15:53:02.59787+00', 2, '{"letter": "upgrade", "license": "01a2c281-40a9-7b13-935e-17ddf4c74779", "occasion": "01a2c281-4986-7706-90cb-fbb2ede3cfd9"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 15:53:02.604421+00', '2026-12-29 15:53:02.59787+00', '2026-12-29 15:53:02.607149+00', '2026-12-29 15:53:02.59787+00', 2, '{"message": "msg_01a2c2814989792ba6ff574d02a0f2b8", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 15:53:02.846462+00', '2026-12-29 15:53:02.839618+00', '2026-12-29 15:53:02.848695+00', '2026-12-29 15:53:02.839618+00', 2, '{"message": "msg_01a2c2814a7a72eb87b6a0a843703670", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 15:53:03.081836+00', '2026-12-29 15:53:03.079672+00', '2026-12-29 15:53:03.092545+00', '2026-12-29 15:53:03.079672+00', 1, '{"event": "evt_6QR4C3D6ZXVEV5HMT67CH7QOCA"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 15:53:03.346094+00', '2026-12-29 15:53:03.338859+00', '2026-12-29 15:53:03.359859+00', '2026-12-29 15:53:03.338859+00', 1, '{"event": "evt_JF4SFOBITEMA7J6TDWVJEHZHXB"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 15:53:03.360673+00', '2026-12-29 15:53:03.356407+00', '2026-12-29 15:53:03.363082+00', '2026-12-29 15:53:03.356407+00', 2, '{"message": "msg_01a2c2814c7e7427b1762a15a32f3fc5", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 15:53:03.571111+00', '2026-12-29 15:53:03.563637+00', '2026-12-29 15:53:03.579447+00', '2026-12-29 15:53:03.563637+00', 1, '{"event": "evt_6CKSDPPP7XPYWHGNGBAPQML7QY"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 15:53:03.86022+00', '2026-12-29 15:53:03.858103+00', '2026-12-29 15:53:03.865004+00', '2026-12-29 15:53:03.858103+00', 1, '{"event": "evt_ZALXZQ5UKM3HHYRILX6K75BFAM"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 15:53:04.089316+00', '2026-12-29 15:53:04.086727+00', '2026-12-29 15:53:04.091985+00', '2026-12-29 15:53:04.086727+00', 1, '{"event": "evt_FW6DX6666EYKUN2CNGBCEBSBDI"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:04.090046428Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 15:53:04.347944+00', '2026-12-29 15:53:04.343127+00', '2026-12-29 15:53:04.351035+00', '2026-12-29 15:53:04.343127+00', 1, '{"event": "evt_HCZJI2GSV7NP7PUBTZ2XOIWQ35"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 15:53:04.590177+00', '2026-12-29 15:53:04.587842+00', '2026-12-29 15:53:04.599289+00', '2026-12-29 15:53:04.587842+00', 1, '{"event": "evt_EW27ADICANHSMUXATKT2SAT6FD"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 15:53:04.842296+00', '2026-12-29 15:53:04.840857+00', '2026-12-29 15:53:04.846742+00', '2026-12-29 15:53:04.840857+00', 1, '{"event": "evt_ICAVMCRACYOAQSOTHZNVKQXPMP"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 15:53:05.071097+00', '2026-12-29 15:53:05.06992+00', '2026-12-29 15:53:05.075552+00', '2026-12-29 15:53:05.06992+00', 1, '{"event": "evt_NDA6YEVPQJTDFFVPTAIMDL6Q7Z"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(64, 'pending', 0, 93, NULL, '2026-12-29 15:53:07.320221+00', NULL, '2026-12-29 15:53:07.320221+00', 1, '{"message": "msg_01a2c2815bf87c89919f41b22e516e10", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(68, 'pending', 0, 93, NULL, '2026-12-29 15:53:07.357892+00', NULL, '2026-12-29 15:53:07.357892+00', 2, '{"message": "msg_01a2c2815c1e7a13935434c09039cb12", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(73, 'available', 0, 93, NULL, '2026-12-29 15:53:07.633472+00', NULL, '2026-12-29 15:53:07.633472+00', 1, '{"event": "evt_JTHK2UQWENIYDAR4DX2AFUZS53"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(72, 'running', 1, 93, '2026-12-29 15:52:07.639362+00', '2026-12-29 15:53:07.626375+00', NULL, '2026-12-29 15:53:07.626375+00', 1, '{"event": "evt_NQRDKUCQCPLLC6W6UN5IZDTCZZ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(74, 'available', 0, 93, NULL, '2026-12-29 15:53:07.658245+00', NULL, '2026-12-29 15:53:07.658245+00', 1, '{"event": "evt_4XFS7JI33XETEJQT4NKHYJEXMQ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(75, 'available', 0, 93, NULL, '2026-12-29 15:53:07.661842+00', NULL, '2026-12-29 15:53:07.661842+00', 1, '{"event": "evt_G3K22IY7I3232W2BGTGJXF2O7N"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(76, 'available', 0, 93, NULL, '2026-12-29 15:53:07.664303+00', NULL, '2026-12-29 15:53:07.664303+00', 1, '{"event": "evt_DHBAJWYPDA6ZRVK3ZPJVI5X5VK"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(77, 'available', 0, 93, NULL, '2026-12-29 15:53:07.668698+00', NULL, '2026-12-29 15:53:07.668698+00', 1, '{"event": "evt_4PDX6L2HRSTTI2DTBU2FGED4Z7"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(78, 'available', 0, 93, NULL, '2026-12-29 15:53:07.674416+00', NULL, '2026-12-29 15:53:07.674416+00', 1, '{"event": "evt_3NJR2RLG4UWZII7QE62DPO3SAO"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(79, 'available', 0, 93, NULL, '2026-12-29 15:53:07.680818+00', NULL, '2026-12-29 15:53:07.680818+00', 1, '{"event": "evt_HUKOOQBF3ICKS42YBOK4SBAXZK"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(80, 'available', 0, 93, NULL, '2026-12-29 15:53:07.685087+00', NULL, '2026-12-29 15:53:07.685087+00', 2, '{"letter": "token_again", "license": "01a2c281-487b-7e5d-939e-4175110a69ee", "occasion": "bf313427-a698-463c-8f97-16861c0f5c9e"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(81, 'available', 0, 93, NULL, '2026-12-29 15:53:07.691921+00', NULL, '2026-12-29 15:53:07.691921+00', 2, '{"letter": "token_issued", "license": "01a2c281-5d6c-7444-a1a5-fb369e1e5fa1", "occasion": "c175dcc1-ec3a-446b-8b92-ad6e11a02647"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(82, 'pending', 0, 93, NULL, '2026-12-29 15:53:07.691921+00', NULL, '2026-12-29 15:53:07.691921+00', 2, '{"message": "msg_01a2c2815d6d72d4a43e58b60007d56f", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(83, 'available', 0, 93, NULL, '2026-12-29 15:53:07.698249+00', NULL, '2026-12-29 15:53:07.698249+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(84, 'available', 0, 93, NULL, '2026-12-29 15:53:07.701285+00', NULL, '2026-12-29 15:53:07.701285+00', 1, '{"alert": "missed_sales", "occasion": "20f2d359-9ade-448d-be16-f11f31671f1b"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 15:53:00.337498+00', '2026-12-29 15:53:00.327317+00', '2026-12-29 15:53:00.343062+00', '2026-12-29 15:53:00.327317+00', 2, '{"message": "msg_01a2c28140a97d0d874c25401fe87030", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 15:53:05.589737+00', '2026-12-29 15:53:05.586321+00', '2026-12-29 15:53:05.592306+00', '2026-12-29 15:53:05.586321+00', 2, '{"message": "msg_01a2c281553371d280fcdc4f06ae4d98", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 15:53:05.849601+00', '2026-12-29 15:53:05.84699+00', '2026-12-29 15:53:05.851882+00', '2026-12-29 15:53:05.84699+00', 1, '{"message": "msg_01a2c281563779d5bf2a9bb1ba99c11b", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(54, 'retryable', 1, 93, '2026-12-29 15:53:06.075544+00', '2026-12-29 15:53:06.072595+00', NULL, '2026-12-29 16:03:06.076688+00', 1, '{"message": "msg_01a2c2815719757c96aca8f2fbe07860", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:06.076052553Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 15:53:00.337427+00', '2026-12-29 15:53:00.327317+00', '2026-12-29 15:53:00.345766+00', '2026-12-29 15:53:00.327317+00', 2, '{"letter": "token", "license": "01a2c281-40a9-7b13-935e-17ddf4c74779", "occasion": "01a2c281-40a9-7aab-86a3-baa50729ed07"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 15:53:00.607185+00', '2026-12-29 15:53:00.605135+00', '2026-12-29 15:53:00.612469+00', '2026-12-29 15:53:00.605135+00', 1, '{"event": "evt_2VH4UCQVMGTX665OTNBFAZJBSM"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 15:53:00.61323+00', '2026-12-29 15:53:00.60963+00', '2026-12-29 15:53:00.617132+00', '2026-12-29 15:53:00.60963+00', 2, '{"message": "msg_01a2c28141c2751fbbb09744b2345267", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 15:53:00.613889+00', '2026-12-29 15:53:00.60963+00', '2026-12-29 15:53:00.621466+00', '2026-12-29 15:53:00.60963+00', 2, '{"letter": "token", "license": "01a2c281-41c2-739a-bbae-ff9b929e3731", "occasion": "01a2c281-41c2-735f-9397-c1b3e43f6720"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 15:53:00.837215+00', '2026-12-29 15:53:00.835245+00', '2026-12-29 15:53:00.841111+00', '2026-12-29 15:53:00.835245+00', 1, '{"event": "evt_SGEDYA3SC6A3LTV45VEJWEOJIH"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 15:53:00.842026+00', '2026-12-29 15:53:00.83886+00', '2026-12-29 15:53:00.845655+00', '2026-12-29 15:53:00.83886+00', 2, '{"letter": "token", "license": "01a2c281-42a7-7695-82f1-863a20f125a9", "occasion": "01a2c281-42a7-7665-bcd1-b3741a9c4f74"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 15:53:00.842588+00', '2026-12-29 15:53:00.83886+00', '2026-12-29 15:53:00.845084+00', '2026-12-29 15:53:00.83886+00', 2, '{"message": "msg_01a2c28142a777d3ae8a2a1281e6fb40", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 15:53:01.0981+00', '2026-12-29 15:53:01.096073+00', '2026-12-29 15:53:01.102331+00', '2026-12-29 15:53:01.096073+00', 1, '{"event": "evt_PRWF5E2P6NBXPE6TLSMEKEDHX3"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 15:53:01.102896+00', '2026-12-29 15:53:01.099794+00', '2026-12-29 15:53:01.10589+00', '2026-12-29 15:53:01.099794+00', 2, '{"letter": "token", "license": "01a2c281-43ac-76d2-b1c1-38c3cceb8dfb", "occasion": "01a2c281-43ac-7694-8adf-fd4dc025f89e"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 15:53:01.103618+00', '2026-12-29 15:53:01.099794+00', '2026-12-29 15:53:01.106115+00', '2026-12-29 15:53:01.099794+00', 2, '{"message": "msg_01a2c28143ac78279688adffb2ee5c5f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 15:53:01.329672+00', '2026-12-29 15:53:01.327708+00', '2026-12-29 15:53:01.333951+00', '2026-12-29 15:53:01.327708+00', 1, '{"event": "evt_BI3QVY347JNENM3O32C5BBMKHD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 15:53:01.334688+00', '2026-12-29 15:53:01.33156+00', '2026-12-29 15:53:01.337872+00', '2026-12-29 15:53:01.33156+00', 2, '{"message": "msg_01a2c2814494729a9394388dd8da797b", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 15:53:01.595037+00', '2026-12-29 15:53:01.592893+00', '2026-12-29 15:53:01.602743+00', '2026-12-29 15:53:01.592893+00', 1, '{"event": "evt_37MC6EW65FU4PJJ2MT45XMLARQ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 15:53:01.605688+00', '2026-12-29 15:53:01.599523+00', '2026-12-29 15:53:01.607927+00', '2026-12-29 15:53:01.599523+00', 2, '{"message": "msg_01a2c28145a07b2fa926f9a184e80373", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 15:53:01.606213+00', '2026-12-29 15:53:01.599523+00', '2026-12-29 15:53:01.60869+00', '2026-12-29 15:53:01.599523+00', 2, '{"letter": "token", "license": "01a2c281-45a0-7936-840f-965e9b420fc5", "occasion": "01a2c281-45a0-790a-aca7-fac7b7d4f4d6"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 15:53:01.830703+00', '2026-12-29 15:53:01.828276+00', '2026-12-29 15:53:01.834924+00', '2026-12-29 15:53:01.828276+00', 1, '{"event": "evt_7MO6WH65433OWR5YLSZMS5V5SH"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 15:53:01.836023+00', '2026-12-29 15:53:01.832588+00', '2026-12-29 15:53:01.838245+00', '2026-12-29 15:53:01.832588+00', 2, '{"message": "msg_01a2c28146897341ae8ebb822ccc41bc", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 15:53:01.835976+00', '2026-12-29 15:53:01.832588+00', '2026-12-29 15:53:01.839743+00', '2026-12-29 15:53:01.832588+00', 2, '{"letter": "token", "license": "01a2c281-4689-720a-9f02-8943b6465d4a", "occasion": "01a2c281-4689-71dd-bf4b-4b1663b79c28"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 15:53:02.094531+00', '2026-12-29 15:53:02.092024+00', '2026-12-29 15:53:02.09898+00', '2026-12-29 15:53:02.092024+00', 1, '{"event": "evt_TLXOSEBPYSK5CDEJUJKTJER6E7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 15:53:02.099768+00', '2026-12-29 15:53:02.096119+00', '2026-12-29 15:53:02.103002+00', '2026-12-29 15:53:02.096119+00', 2, '{"letter": "token", "license": "01a2c281-4790-7bca-a6f9-c07742aed074", "occasion": "01a2c281-4790-7b9f-92d4-3b8af8d218be"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 15:53:02.099783+00', '2026-12-29 15:53:02.096119+00', '2026-12-29 15:53:02.101942+00', '2026-12-29 15:53:02.096119+00', 2, '{"message": "msg_01a2c28147907d06a2bf553b82b4d14f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 15:53:02.32996+00', '2026-12-29 15:53:02.327412+00', '2026-12-29 15:53:02.333969+00', '2026-12-29 15:53:02.327412+00', 1, '{"event": "evt_IAJPIIZNCCJCOIDEEX6PKKHCIO"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 15:53:02.335046+00', '2026-12-29 15:53:02.331347+00', '2026-12-29 15:53:02.338085+00', '2026-12-29 15:53:02.331347+00', 2, '{"letter": "token", "license": "01a2c281-487b-7e5d-939e-4175110a69ee", "occasion": "01a2c281-487b-7df3-a0ec-e34443f2bdf5"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 15:53:02.335883+00', '2026-12-29 15:53:02.331347+00', '2026-12-29 15:53:02.338502+00', '2026-12-29 15:53:02.331347+00', 2, '{"message": "msg_01a2c281487c7120944e00b8ec6faca7", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 15:53:02.596088+00', '2026-12-29 15:53:02.593875+00', '2026-12-29 15:53:02.603521+00', '2026-12-29 15:53:02.593875+00', 1, '{"event": "evt_J43RZSSUCOCZYP6JGQMSQJLIUR"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 15:53:02.82512+00', '2026-12-29 15:53:02.819908+00', '2026-12-29 15:53:02.845543+00', '2026-12-29 15:53:02.819908+00', 1, '{"event": "evt_YIMFUER7G7PYO33D3NYFPSBUDO"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 15:53:01.334689+00', '2026-12-29 15:53:01.33156+00', '2026-12-29 15:53:01.338955+00', '2026-12-29 15:53:01.33156+00', 2, '{"letter": "token", "license": "01a2c281-4494-7159-ac68-97aad2ed3b8e", "occasion": "01a2c281-4494-7121-9444-ee64d3e99f01"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 15:53:03.831811+00', '2026-12-29 15:53:03.821455+00', '2026-12-29 15:53:03.833654+00', '2026-12-29 15:53:03.821455+00', 2, '{"message": "msg_01a2c2814e5177028402fa970059f431", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 15:53:03.846644+00', '2026-12-29 15:53:03.830904+00', '2026-12-29 15:53:03.848661+00', '2026-12-29 15:53:03.830904+00', 2, '{"message": "msg_01a2c2814e637a0492fe6f7cdc2f3fa0", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 15:53:04.599927+00', '2026-12-29 15:53:04.595794+00', '2026-12-29 15:53:04.601928+00', '2026-12-29 15:53:04.595794+00', 2, '{"message": "msg_01a2c281515675bd9eafde212d0d01e7", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 15:53:05.075998+00', '2026-12-29 15:53:05.073976+00', '2026-12-29 15:53:05.077452+00', '2026-12-29 15:53:05.073976+00', 2, '{"message": "msg_01a2c28153327c62a1b44995dfb42bd2", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'cancelled', 1, 93, '2026-12-29 15:53:05.589731+00', '2026-12-29 15:53:05.586321+00', '2026-12-29 15:53:05.592049+00', '2026-12-29 15:53:05.586321+00', 2, '{"letter": "token", "license": "01a2c281-5533-7084-a1f1-ee98581ff315", "occasion": "01a2c281-5532-7ed2-ba86-f03232634573"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:05.590173475Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:38965 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 15:53:05.324359+00', '2026-12-29 15:53:05.322492+00', '2026-12-29 15:53:05.329903+00', '2026-12-29 15:53:05.322492+00', 1, '{"event": "evt_5V5AN63F7I6FSIJKONESEAHIJR"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 15:53:05.583065+00', '2026-12-29 15:53:05.578742+00', '2026-12-29 15:53:05.589146+00', '2026-12-29 15:53:05.578742+00', 1, '{"event": "evt_NKEA5HQYGDPB6G5LMBX34SV7KO"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 15:53:05.845309+00', '2026-12-29 15:53:05.843018+00', '2026-12-29 15:53:05.849192+00', '2026-12-29 15:53:05.843018+00', 1, '{"event": "evt_BPCO4YXHAVQEHE5XCZACFVHZ7Q"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 15:53:06.070982+00', '2026-12-29 15:53:06.068109+00', '2026-12-29 15:53:06.074961+00', '2026-12-29 15:53:06.068109+00', 1, '{"event": "evt_6DFO65CYW7MBNPA7H2QKW6XFIE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 15:53:06.327871+00', '2026-12-29 15:53:06.325894+00', '2026-12-29 15:53:06.331748+00', '2026-12-29 15:53:06.325894+00', 1, '{"event": "evt_IS4WMBBZYFK3H6WJVTYPONWLSM"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 15:53:06.586409+00', '2026-12-29 15:53:06.58096+00', '2026-12-29 15:53:06.590321+00', '2026-12-29 15:53:06.58096+00', 1, '{"event": "evt_F722GN5ETPZGKPF75RUTOWEELK"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 15:53:06.838185+00', '2026-12-29 15:53:06.836363+00', '2026-12-29 15:53:06.841595+00', '2026-12-29 15:53:06.836363+00', 1, '{"event": "evt_EEC7EZVG2ZGTWZYE6HKT4SITYX"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 15:53:07.096037+00', '2026-12-29 15:53:07.094368+00', '2026-12-29 15:53:07.100655+00', '2026-12-29 15:53:07.094368+00', 1, '{"event": "evt_3D2S3BU2REYVQXJJZM3O2LAXK5"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 15:53:07.318635+00', '2026-12-29 15:53:07.317094+00', '2026-12-29 15:53:07.322277+00', '2026-12-29 15:53:07.317094+00', 1, '{"event": "evt_JYPGKLZMCEYJKAPQBH2LL2MVGY"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 15:53:07.356829+00', '2026-12-29 15:53:07.354462+00', '2026-12-29 15:53:07.36053+00', '2026-12-29 15:53:07.354462+00', 1, '{"event": "evt_EY7JCGMCG3PONXO3JBI3TGPQEK"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 15:53:07.367651+00', '2026-12-29 15:53:07.357547+00', '2026-12-29 15:53:07.391746+00', '2026-12-29 15:53:07.357547+00', 1, '{"event": "evt_SHWDWRNWHPS7TZUCURZUVTEIGB"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 15:53:07.367651+00', '2026-12-29 15:53:07.363261+00', '2026-12-29 15:53:07.371422+00', '2026-12-29 15:53:07.363261+00', 1, '{"event": "evt_23WKXVYFBEVFQTM2BYANDECRFF"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(56, 'retryable', 1, 93, '2026-12-29 15:53:06.332444+00', '2026-12-29 15:53:06.329389+00', NULL, '2026-12-29 16:03:06.333858+00', 1, '{"message": "msg_01a2c281581a70e2be6f48fe10166a99", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:06.333000997Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(58, 'retryable', 1, 93, '2026-12-29 15:53:06.591071+00', '2026-12-29 15:53:06.587986+00', NULL, '2026-12-29 16:03:06.592785+00', 1, '{"message": "msg_01a2c281591c7bab9e5c9f2c3b6ab173", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:06.591762948Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(60, 'retryable', 1, 93, '2026-12-29 15:53:06.842039+00', '2026-12-29 15:53:06.839405+00', NULL, '2026-12-29 16:03:06.843226+00', 1, '{"message": "msg_01a2c2815a177e2dbf3e6c20b6eb19c2", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:06.842533453Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'retryable', 1, 93, '2026-12-29 15:53:07.102739+00', '2026-12-29 15:53:07.098826+00', NULL, '2026-12-29 16:03:07.104761+00', 1, '{"message": "msg_01a2c2815b1b77c9928dfe99eaebd90b", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:07.104025297Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(67, 'available', 1, 93, '2026-12-29 15:53:07.360952+00', '2026-12-29 15:53:07.357892+00', NULL, '2026-12-29 15:53:08.295157+00', 2, '{"letter": "token", "license": "01a2c281-5c1e-78ea-9417-f8eb3cb61199", "occasion": "01a2c281-5c1e-78c7-92d7-c28f9c136e8e"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:07.361434669Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:38965 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(70, 'available', 1, 93, '2026-12-29 15:53:07.371846+00', '2026-12-29 15:53:07.368828+00', NULL, '2026-12-29 15:53:08.313298+00', 2, '{"purchase": "01a2c281-5c2a-7386-a5b2-309de85390ec"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:07.37233192Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:38965 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL),
	(71, 'available', 1, 93, '2026-12-29 15:53:07.392456+00', '2026-12-29 15:53:07.381727+00', NULL, '2026-12-29 15:53:08.352335+00', 1, '{"purchase": "01a2c281-5c36-712a-9cf0-4ec2c2256196"}', '{replica}', '{"{\"at\": \"2026-12-29T15:53:07.392994204Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 15:53:00.043356+00'),
	('main', 2, '2026-12-29 15:53:00.050176+00'),
	('main', 3, '2026-12-29 15:53:00.074533+00'),
	('main', 4, '2026-12-29 15:53:00.078547+00'),
	('main', 5, '2026-12-29 15:53:00.086422+00'),
	('main', 6, '2026-12-29 15:53:00.096979+00'),
	('main', 7, '2026-12-29 15:53:00.102892+00'),
	('main', 8, '2026-12-29 15:53:00.111237+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('stripe', '2026-12-29 15:53:00.266514+00', '{}', NULL, '2026-12-29 15:53:00.266514+00'),
	('sales', '2026-12-29 15:53:00.267934+00', '{}', NULL, '2026-12-29 15:53:00.267934+00'),
	('mail', '2026-12-29 15:53:00.272086+00', '{}', NULL, '2026-12-29 15:53:00.272086+00'),
	('notify_app', '2026-12-29 15:53:00.273281+00', '{}', NULL, '2026-12-29 15:53:00.273281+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c281-40a9-7b13-935e-17ddf4c74779', 'token.01a2c281-40a9-7aab-86a3-baa50729ed07.1', '2026-12-29 15:53:00.344988+00'),
	('01a2c281-41c2-739a-bbae-ff9b929e3731', 'token.01a2c281-41c2-735f-9397-c1b3e43f6720.1', '2026-12-29 15:53:00.62066+00'),
	('01a2c281-42a7-7695-82f1-863a20f125a9', 'token.01a2c281-42a7-7665-bcd1-b3741a9c4f74.1', '2026-12-29 15:53:00.845223+00'),
	('01a2c281-43ac-76d2-b1c1-38c3cceb8dfb', 'token.01a2c281-43ac-7694-8adf-fd4dc025f89e.1', '2026-12-29 15:53:01.105614+00'),
	('01a2c281-4494-7159-ac68-97aad2ed3b8e', 'token.01a2c281-4494-7121-9444-ee64d3e99f01.1', '2026-12-29 15:53:01.338438+00'),
	('01a2c281-45a0-7936-840f-965e9b420fc5', 'token.01a2c281-45a0-790a-aca7-fac7b7d4f4d6.1', '2026-12-29 15:53:01.608327+00'),
	('01a2c281-4689-720a-9f02-8943b6465d4a', 'token.01a2c281-4689-71dd-bf4b-4b1663b79c28.1', '2026-12-29 15:53:01.839059+00'),
	('01a2c281-4790-7bca-a6f9-c07742aed074', 'token.01a2c281-4790-7b9f-92d4-3b8af8d218be.1', '2026-12-29 15:53:02.102344+00'),
	('01a2c281-487b-7e5d-939e-4175110a69ee', 'token.01a2c281-487b-7df3-a0ec-e34443f2bdf5.1', '2026-12-29 15:53:02.337685+00'),
	('01a2c281-40a9-7b13-935e-17ddf4c74779', 'upgrade.01a2c281-4986-7706-90cb-fbb2ede3cfd9', '2026-12-29 15:53:02.608545+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_5ZVS4R37CM3DHCJAVWAI5IDWJJ', 'cus_HGBNWU2C3RDCI2IWIW6FY7QKSJ', 'sub_SXEHEXS7MKGDVVDOXW24MYKH5P', 'paid', '2026-12-29 15:53:04.843544+00'),
	('cs_test_DI3ZT5X2GB5EKSAASEDN7KIGVT', 'cus_4B4Y7AU2Y73I36JFKDYL7OMGOJ', 'sub_7X5QZTXRW4LTVVHTCIGR4U5XTJ', 'paid', '2026-12-29 15:53:05.325492+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_SXEHEXS7MKGDVVDOXW24MYKH5P', 'steady', 'active', '{price_team}', '2027-01-29 15:53:04+00', NULL, '2026-12-29 15:53:04+00', '2026-12-29 15:53:04.597693+00'),
	('sub_7X5QZTXRW4LTVVHTCIGR4U5XTJ', 'leaving', 'active', '{price_team}', '2027-01-29 15:53:05+00', NULL, '2026-12-29 15:53:05+00', '2026-12-29 15:53:05.074523+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_HGBNWU2C3RDCI2IWIW6FY7QKSJ', '2026-12-29 15:53:04.580348+00', 7),
	('leaving', 'cus_4B4Y7AU2Y73I36JFKDYL7OMGOJ', '2026-12-29 15:53:05.065805+00', 9),
	('adopted', 'cus_NGY4PXD7PF7JZDD6A25MTBG3UA', '2026-12-29 15:53:07.698249+00', 0);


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


