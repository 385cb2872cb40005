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
	(1, '2026-12-29 15:57:51.498991+00', 'stripe', 'purchase.granted', '01a2c285-b211-78ab-a7b2-1b1b901b9156', '01a2c285-b211-7859-a093-5ef377bd5154', 'cs_test_LWKV65SMWHDPIWZL45NRIURX7G', '', 'evt_JN6O2KQVLVR2ETJCGRGHF2ZYRO', NULL),
	(2, '2026-12-29 15:57:51.528434+00', 'oncepaid', 'mail.sent', '01a2c285-b211-78ab-a7b2-1b1b901b9156', '01a2c285-b211-7859-a093-5ef377bd5154', 'token.01a2c285-b211-7859-a093-5ef377bd5154.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 15:57:51.687477+00', 'stripe', 'purchase.granted', '01a2c285-b2c8-7461-ba56-967ec3824b16', '01a2c285-b2c8-743a-9984-02f2d7aba1c8', 'cs_test_RFTV4IOY32BSKW3KYRAUQAF2HB', '', 'evt_PJZJ4YZTK2XQTMUQ3BAQGUXSIT', NULL),
	(4, '2026-12-29 15:57:51.69317+00', 'oncepaid', 'mail.sent', '01a2c285-b2c8-7461-ba56-967ec3824b16', '01a2c285-b2c8-743a-9984-02f2d7aba1c8', 'token.01a2c285-b2c8-743a-9984-02f2d7aba1c8.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 15:57:51.917503+00', 'stripe', 'purchase.granted', '01a2c285-b3ad-7c93-805a-13d693fcda72', '01a2c285-b3ad-7c7e-9abd-7d66e8d5f332', 'cs_test_FIYB3NDEA6ODI3OW52S2EDYZSC', '', 'evt_ICWRMTSJV5DGR534JU4NHPAW72', NULL),
	(6, '2026-12-29 15:57:51.923225+00', 'oncepaid', 'mail.sent', '01a2c285-b3ad-7c93-805a-13d693fcda72', '01a2c285-b3ad-7c7e-9abd-7d66e8d5f332', 'token.01a2c285-b3ad-7c7e-9abd-7d66e8d5f332.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 15:57:52.177189+00', 'stripe', 'purchase.granted', '01a2c285-b4b2-79d8-a612-3881c936e2cc', '01a2c285-b4b2-79b6-9415-350bb1ef75a0', 'cs_test_QYVF4XRVEPAAIISVUDU552QRUL', '', 'evt_BNSNYGRPMRBIAOQNY7MCTRUWVJ', NULL),
	(8, '2026-12-29 15:57:52.185638+00', 'oncepaid', 'mail.sent', '01a2c285-b4b2-79d8-a612-3881c936e2cc', '01a2c285-b4b2-79b6-9415-350bb1ef75a0', 'token.01a2c285-b4b2-79b6-9415-350bb1ef75a0.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 15:57:52.655213+00', 'stripe', 'purchase.granted', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', '01a2c285-b68f-7914-8f47-4349d8caadf7', 'cs_test_RQR7L72DWSWJTF2O6B7V4E2I3J', '', 'evt_FEGEHEIISDJPBOZVGLG64OON3Q', NULL),
	(12, '2026-12-29 15:57:52.660373+00', 'oncepaid', 'mail.sent', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', '01a2c285-b68f-7914-8f47-4349d8caadf7', 'token.01a2c285-b68f-7914-8f47-4349d8caadf7.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 15:57:52.910737+00', 'stripe', 'purchase.granted', '01a2c285-b78f-71e1-a599-cff2ddcac5e1', '01a2c285-b78f-71ca-9d99-dd8e85036fe2', 'cs_test_3Q7H5DOKSITUURSKVRYFHN4AKV', '', 'evt_7Q6CWGOR3S4GOTKWVFB7BNXKYL', NULL),
	(14, '2026-12-29 15:57:52.914321+00', 'oncepaid', 'mail.sent', '01a2c285-b78f-71e1-a599-cff2ddcac5e1', '01a2c285-b78f-71ca-9d99-dd8e85036fe2', 'token.01a2c285-b78f-71ca-9d99-dd8e85036fe2.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 15:57:53.166434+00', 'stripe', 'purchase.granted', '01a2c285-b88e-7c52-9a22-bc8e52d4040b', '01a2c285-b88e-7c33-8569-bf6de0eebd1e', 'cs_test_OHEFKWGRO6SRX4LQZ7DLFLOQRF', '', 'evt_43JNCWUZQD57ZGTJOPWYJQKFEQ', NULL),
	(16, '2026-12-29 15:57:53.169869+00', 'oncepaid', 'mail.sent', '01a2c285-b88e-7c52-9a22-bc8e52d4040b', '01a2c285-b88e-7c33-8569-bf6de0eebd1e', 'token.01a2c285-b88e-7c33-8569-bf6de0eebd1e.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 15:57:53.421531+00', 'stripe', 'purchase.granted', '01a2c285-b98d-7e41-b5b3-906847266381', '01a2c285-b98d-7e2b-b0fe-ea05c777ef2f', 'cs_test_BUNPOXEDHWNUMMSVGBXOOVGHY6', '', 'evt_R2A34EH2WEYQGMGCMKRQCYPAI7', NULL),
	(18, '2026-12-29 15:57:53.425332+00', 'oncepaid', 'mail.sent', '01a2c285-b98d-7e41-b5b3-906847266381', '01a2c285-b98d-7e2b-b0fe-ea05c777ef2f', 'token.01a2c285-b98d-7e2b-b0fe-ea05c777ef2f.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 15:57:53.677742+00', 'stripe', 'purchase.granted', '01a2c285-b211-78ab-a7b2-1b1b901b9156', '01a2c285-ba8e-71b6-87d2-733863ab7d00', 'cs_test_L5NKR2AGRERP3EDYNVP7JVN7T6', '', 'evt_QVY3DCNDXIIBHDLAG42EBMD6FG', NULL),
	(20, '2026-12-29 15:57:53.683637+00', 'oncepaid', 'mail.sent', '01a2c285-b211-78ab-a7b2-1b1b901b9156', '01a2c285-ba8e-71b6-87d2-733863ab7d00', 'upgrade.01a2c285-ba8e-71b6-87d2-733863ab7d00', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 15:57:53.933134+00', 'stripe', 'purchase.refunded', '01a2c285-b2c8-7461-ba56-967ec3824b16', '01a2c285-b2c8-743a-9984-02f2d7aba1c8', 'cs_test_RFTV4IOY32BSKW3KYRAUQAF2HB', 'was granted', 'evt_P3VSAFBTDJ2HF3HQHBI2AJGGST', NULL),
	(22, '2026-12-29 15:57:54.405283+00', 'stripe', 'purchase.disputed', '01a2c285-b3ad-7c93-805a-13d693fcda72', '01a2c285-b3ad-7c7e-9abd-7d66e8d5f332', 'cs_test_FIYB3NDEA6ODI3OW52S2EDYZSC', 'was granted', 'evt_TXBMS6SWTJLJ2T3I3VXQ4DSYKE', NULL),
	(23, '2026-12-29 15:57:54.900278+00', 'operator', 'license.revoked', '01a2c285-b4b2-79d8-a612-3881c936e2cc', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 15:57:52.429991+00', 'stripe', 'purchase.granted', '01a2c285-b5ae-74a6-a97a-c472ee262103', '01a2c285-b5ae-7491-8a52-13c44973b4e7', 'cs_test_QFKH4PAU22A3BY74YIK7NHY53A', '', 'evt_GGSC3THZ6MEDVCGJTCVSCRWDRX', NULL),
	(10, '2026-12-29 15:57:52.432878+00', 'oncepaid', 'mail.sent', '01a2c285-b5ae-74a6-a97a-c472ee262103', '01a2c285-b5ae-7491-8a52-13c44973b4e7', 'token.01a2c285-b5ae-7491-8a52-13c44973b4e7.1', '', '', NULL),
	(24, '2026-12-29 15:57:54.905551+00', 'operator', 'license.erased', '01a2c285-b5ae-74a6-a97a-c472ee262103', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 15:57:54.918701+00', 'operator', 'license.imported', '01a2c285-bf68-7bf2-9bc3-3467e57c8118', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 15:57:54.930257+00', 'stripe', 'purchase.duplicate', '01a2c285-bf68-7bf2-9bc3-3467e57c8118', '01a2c285-bf72-78c3-9311-6412ecd7e76f', 'cs_test_YERLVVWGWGZNOW5YVR6OHEQEK2', '', 'evt_ALCZOZUL7XR2ASCFB42YNH3H5P', NULL),
	(27, '2026-12-29 15:57:55.151376+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c285-c04f-7cfe-9e41-4e9c8fa03af8', 'cs_test_XESNIGWBR43RC24OWF5FLZ3WQQ', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_5FSYKAARAFLIOXDM7AERNO7SEU', NULL),
	(28, '2026-12-29 15:57:55.404016+00', 'stripe', 'purchase.pending', NULL, '01a2c285-c14c-769d-94a3-25f645d0d874', 'cs_test_EEPFS7LJRXNWFJXRKNGWPXX3CK', '', 'evt_MCX2RWLMO6PC7PHNHX6SPFYFZZ', NULL),
	(29, '2026-12-29 15:57:55.680557+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_QDHGQRQZ2E5TM2K25WGR47CKVK', 'evt_DE3OF5RCVBKNAN5AESHAFSNOYQ', NULL),
	(30, '2026-12-29 15:57:56.159743+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_QJGTXQGD5CG75DBF4RERCXTGVK', 'evt_YUMBCJIYQLDEAXVELML24DV3HU', NULL),
	(31, '2026-12-29 15:57:56.671123+00', 'stripe', 'purchase.granted', '01a2c285-c63f-7a5b-8809-850a1a9614e2', '01a2c285-c63f-7a2b-a5c4-992a284b1759', 'cs_test_M7RT6MSETZFFPKM4I3DQ7LP5OL', '', 'evt_HYM5VR6XFLUQA5AAPXACNTGLVN', NULL),
	(32, '2026-12-29 15:57:56.924539+00', 'stripe', 'purchase.granted', NULL, '01a2c285-c73d-70a9-b5f4-834736b6b726', 'cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER', '', 'evt_FIFTTZ7VQ57XLF2GCXO2BTTWBU', NULL),
	(33, '2026-12-29 15:57:57.180044+00', 'stripe', 'purchase.granted', NULL, '01a2c285-c83c-7821-b197-6a8d0d896a23', 'cs_test_CWIZUV7FSZOTO3PYSGKF2MTQW6', '', 'evt_SNPFWXVYTIT3JY25LAEF4EMHAY', NULL),
	(34, '2026-12-29 15:57:57.406935+00', 'stripe', 'purchase.granted', NULL, '01a2c285-c91f-7962-a877-3845f55cbaca', 'cs_test_Y77GQ7ZXPNNHCDNJSZ4UKXOXZI', '', 'evt_Q5TKJUZOE2EQ662ZKND6JGR6VC', NULL),
	(35, '2026-12-29 15:57:57.659337+00', 'stripe', 'purchase.granted', NULL, '01a2c285-ca1b-7dc2-8f43-25bd5919370b', 'cs_test_HXXBWV5TFTYOQRGQ735KXG73B3', '', 'evt_KAMCLHRAYEHTRVILMTVKNHTPCY', NULL),
	(36, '2026-12-29 15:57:57.911607+00', 'stripe', 'purchase.granted', NULL, '01a2c285-cb18-71be-b0f4-07f4823d7bf7', 'cs_test_PTTJWKMHLNEQUUHDH4GKTWCWWS', '', 'evt_ZSX423LLKKXV6S7D7KXYJOQP4H', NULL),
	(37, '2026-12-29 15:57:58.166369+00', 'stripe', 'purchase.granted', NULL, '01a2c285-cc16-7cf0-8f08-6ecf95a2384c', 'cs_test_7FBNARYSQOZYXUFQFPMQ2UWKTI', '', 'evt_XNLGGE7BQBTKTQS5NCDQKZMJON', NULL),
	(38, '2026-12-29 15:57:58.420131+00', 'stripe', 'purchase.granted', NULL, '01a2c285-cd14-7a17-adfc-25243e73cac6', 'cs_test_4DCBE4R6EFNLYQXAVBAXP4XPPO', '', 'evt_XJBRXWEJUT54KTJIAQSOTQOBV7', NULL),
	(39, '2026-12-29 15:57:58.455835+00', 'stripe', 'purchase.granted', '01a2c285-cd38-766f-b5e5-2643bc411eac', '01a2c285-cd38-7642-a415-5abd68c56d69', 'cs_test_D64NVIZRCVRMU7RO7XYU6OVEXT', '', 'evt_VBTJCPIAYXSWRQOVZKVFUYJ7SZ', NULL),
	(40, '2026-12-29 15:57:58.471551+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c285-cd48-768f-96c7-61581e525a31', 'cs_test_F37P2XUOCUWTQRMOCJX7NTOVK3', '', 'evt_OQDREE4BM432J5BHRKGQ2HN6QU', NULL),
	(41, '2026-12-29 15:57:58.470362+00', 'stripe', 'purchase.duplicate', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', '01a2c285-cd46-7b4f-be5e-7064abea00ad', 'cs_test_T2XXICWUQ55VODZVVTOWSGN7SI', '', 'evt_7KPC5U2X2ECZYEO24L4OHTYH4Y', NULL),
	(42, '2026-12-29 15:57:58.470362+00', 'stripe', 'refund.ordered', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', '01a2c285-cd46-7b4f-be5e-7064abea00ad', 'cs_test_T2XXICWUQ55VODZVVTOWSGN7SI', 'ordered as: duplicate', 'evt_7KPC5U2X2ECZYEO24L4OHTYH4Y', NULL),
	(43, '2026-12-29 15:57:58.758012+00', 'operator', 'license.resent', '01a2c285-b98d-7e41-b5b3-906847266381', NULL, '', '', 'for the upgrade test', NULL),
	(44, '2026-12-29 15:57:58.766836+00', 'operator', 'license.issued', '01a2c285-ce6f-7370-afb3-7b295d9c8665', NULL, '', '', 'for the upgrade test', NULL),
	(45, '2026-12-29 15:57:58.774089+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', '2565c5f0-a91c-4d75-bb3a-270c5ea68bfe', '2026-12-29 15:57:51.461923+00', '', '849a61b00572d8c3122506a0a1fe186b', 'cs_test_LWKV65SMWHDPIWZL45NRIURX7G', 'http://127.0.0.1:33849/pay/cs_test_LWKV65SMWHDPIWZL45NRIURX7G', '2026-12-30 15:57:51+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', 'e07930e2-8ba4-4d88-9cc1-af2f5161bfed', '2026-12-29 15:57:51.675602+00', '', '85ac06aa024c92f16562424d33f25571', 'cs_test_RFTV4IOY32BSKW3KYRAUQAF2HB', 'http://127.0.0.1:33849/pay/cs_test_RFTV4IOY32BSKW3KYRAUQAF2HB', '2026-12-30 15:57:51+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', '49dcf6ff-8c01-4d07-8825-86bef90a4e82', '2026-12-29 15:57:56.153901+00', '', 'f69b1837a40608ecf18c84b257167b7c', 'cs_test_YP64BJKCPNUBMQ42GJ3CR63QWM', 'http://127.0.0.1:33849/pay/cs_test_YP64BJKCPNUBMQ42GJ3CR63QWM', '2026-12-30 15:57:56+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', '37d4f32e-6ad8-4f1f-8306-607e0ca64c1d', '2026-12-29 15:57:51.913636+00', '', '9bbf9dfc8a2d37fa9c9ae536afb58de0', 'cs_test_FIYB3NDEA6ODI3OW52S2EDYZSC', 'http://127.0.0.1:33849/pay/cs_test_FIYB3NDEA6ODI3OW52S2EDYZSC', '2026-12-30 15:57:51+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', '13d2a39b-ef21-4628-a14a-2a3483dc5c0e', '2026-12-29 15:57:52.172609+00', '', '2634a73468b5a6e9fded7f57a038291a', 'cs_test_QYVF4XRVEPAAIISVUDU552QRUL', 'http://127.0.0.1:33849/pay/cs_test_QYVF4XRVEPAAIISVUDU552QRUL', '2026-12-30 15:57:52+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', 'fd97c1a2-5414-4213-90e0-e6d3e8b6410d', '2026-12-29 15:57:52.426599+00', '', '5b404b9e1e11ffad25ec3e55d05915f9', 'cs_test_QFKH4PAU22A3BY74YIK7NHY53A', 'http://127.0.0.1:33849/pay/cs_test_QFKH4PAU22A3BY74YIK7NHY53A', '2026-12-30 15:57:52+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', 'af57e940-18f8-4949-bf32-dcafa37e2ce1', '2026-12-29 15:57:56.919381+00', '', '0a2d5c8ae892e5cf85854c2c7ca830dc', 'cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER', 'http://127.0.0.1:33849/pay/cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER', '2026-12-30 15:57:56+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '0d99adb0-39e5-4a43-a0eb-ca9d4b315a6c', '2026-12-29 15:57:52.650381+00', '', 'cdcb54e2f84a2dfceca76c38de639685', 'cs_test_RQR7L72DWSWJTF2O6B7V4E2I3J', 'http://127.0.0.1:33849/pay/cs_test_RQR7L72DWSWJTF2O6B7V4E2I3J', '2026-12-30 15:57:52+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', '94fbbecb-490b-4202-9257-c7f4ad97cf1e', '2026-12-29 15:57:52.9079+00', '', '8abb745bf5cc83d53389e50660fc0d99', 'cs_test_3Q7H5DOKSITUURSKVRYFHN4AKV', 'http://127.0.0.1:33849/pay/cs_test_3Q7H5DOKSITUURSKVRYFHN4AKV', '2026-12-30 15:57:52+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', '55c741ee-855b-4107-a96e-c5fc21310010', '2026-12-29 15:57:53.163491+00', '', 'e64f6ce1ece389a1d71f6fad91ffb507', 'cs_test_OHEFKWGRO6SRX4LQZ7DLFLOQRF', 'http://127.0.0.1:33849/pay/cs_test_OHEFKWGRO6SRX4LQZ7DLFLOQRF', '2026-12-30 15:57:53+00'),
	('f2d9231bce8613159c80614005bf6777dfff04b885227ae3c86b941b4a9552b2', '9c853dde-fd9c-4eee-b9b6-c470a1a0f9b1', '2026-12-29 15:57:58.734103+00', '', '5a1c2e110a606508123dcb26b57e0e01', 'cs_test_XLEMEBIU4JRIXXZGBOHP7APVWW', 'http://127.0.0.1:33849/pay/cs_test_XLEMEBIU4JRIXXZGBOHP7APVWW', '2026-12-30 15:57:58+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', 'db638e40-8fa9-41be-88e5-65027baef76b', '2026-12-29 15:57:53.418029+00', '', '90f03fbc83c37ebd25ad9656e6de1363', 'cs_test_BUNPOXEDHWNUMMSVGBXOOVGHY6', 'http://127.0.0.1:33849/pay/cs_test_BUNPOXEDHWNUMMSVGBXOOVGHY6', '2026-12-30 15:57:53+00'),
	('45d00cdda827ec24341f2b33ffca6f1f9459176de8d6210323be194d7aad89bf', '247da42b-3ec1-4502-ad86-6071cb4d21e3', '2026-12-29 15:57:53.674153+00', '', '5c2bb978087d9efc3024247ce3004888', 'cs_test_L5NKR2AGRERP3EDYNVP7JVN7T6', 'http://127.0.0.1:33849/pay/cs_test_L5NKR2AGRERP3EDYNVP7JVN7T6', '2026-12-30 15:57:53+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', 'ebf3c68e-c6b3-4319-9714-56beb189a997', '2026-12-29 15:57:55.661676+00', '', 'b88af8c3ef2865eb75fc8f22b11d8200', 'cs_test_WQH4PGEU34SMDXYG7HBNOUAYOO', 'http://127.0.0.1:33849/pay/cs_test_WQH4PGEU34SMDXYG7HBNOUAYOO', '2026-12-30 15:57:55+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', 'a685d777-cecd-4ed7-8f32-e24c96535f0d', '2026-12-29 15:57:55.670637+00', '', '52118fa816a1c1238d797684bb7b9052', 'cs_test_MP37UUOSKPECUDHTHDX6SQU4E7', 'http://127.0.0.1:33849/pay/cs_test_MP37UUOSKPECUDHTHDX6SQU4E7', '2026-12-30 15:57:55+00');


INSERT INTO public.endpoint_health (name, in_catalog, registered_at, last_success_at, failing_since, recovered_at, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 15:57:51.323196+00', '2026-12-29 15:57:56.928737+00', '2026-12-29 15:57:57.18355+00', NULL, 5, 'it answered 503', '2026-12-29 16:07:58.16984+00');


INSERT INTO public.endpoint_messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c285b2117ac8ad217375d21e5289', 'app', 'license.changed', '01a2c285-b211-78ab-a7b2-1b1b901b9156', 1798559871513321, 'payment', '{"data": {"id": "01a2c285-b211-78ab-a7b2-1b1b901b9156", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559871513321, "licenseId": "01a2c285-b211-78ab-a7b2-1b1b901b9156"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:51.513321Z"}', 'upgraded@example.com', false, '2026-12-29 15:57:51.513321+00', '[{"at": "2026-12-29T15:57:51.523447408Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:51.525151+00', NULL),
	('msg_01a2c285b2c8753b9eae24bf5692dd50', 'app', 'license.changed', '01a2c285-b2c8-7461-ba56-967ec3824b16', 1798559871689600, 'payment', '{"data": {"id": "01a2c285-b2c8-7461-ba56-967ec3824b16", "cause": "payment", "email": "refunded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559871689600, "licenseId": "01a2c285-b2c8-7461-ba56-967ec3824b16"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:51.689600Z"}', 'refunded@example.com', false, '2026-12-29 15:57:51.6896+00', '[{"at": "2026-12-29T15:57:51.692104163Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:51.693544+00', NULL),
	('msg_01a2c285b3ad7d79b5e398cb54388194', 'app', 'license.changed', '01a2c285-b3ad-7c93-805a-13d693fcda72', 1798559871918586, 'payment', '{"data": {"id": "01a2c285-b3ad-7c93-805a-13d693fcda72", "cause": "payment", "email": "disputed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559871918586, "licenseId": "01a2c285-b3ad-7c93-805a-13d693fcda72"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:51.918586Z"}', 'disputed@example.com', false, '2026-12-29 15:57:51.918586+00', '[{"at": "2026-12-29T15:57:51.923554623Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:51.929524+00', NULL),
	('msg_01a2c285b4b27a9c846b20c1f18bad2f', 'app', 'license.changed', '01a2c285-b4b2-79d8-a612-3881c936e2cc', 1798559872182706, 'payment', '{"data": {"id": "01a2c285-b4b2-79d8-a612-3881c936e2cc", "cause": "payment", "email": "revoked@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559872182706, "licenseId": "01a2c285-b4b2-79d8-a612-3881c936e2cc"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:52.182706Z"}', 'revoked@example.com', false, '2026-12-29 15:57:52.182706+00', '[{"at": "2026-12-29T15:57:52.184802748Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:52.185078+00', NULL),
	('msg_01a2c285b68f7a098cabf20847f5e7e5', 'app', 'license.changed', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', 1798559872656676, 'payment', '{"data": {"id": "01a2c285-b68f-7927-8b3a-c6ec28e029e0", "cause": "payment", "email": "twice@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559872656676, "licenseId": "01a2c285-b68f-7927-8b3a-c6ec28e029e0"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:52.656676Z"}', 'twice@example.com', false, '2026-12-29 15:57:52.656676+00', '[{"at": "2026-12-29T15:57:52.659645402Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:52.660379+00', NULL),
	('msg_01a2c285b78f734ea07f87f1ea9aeb28', 'app', 'license.changed', '01a2c285-b78f-71e1-a599-cff2ddcac5e1', 1798559872911916, 'payment', '{"data": {"id": "01a2c285-b78f-71e1-a599-cff2ddcac5e1", "cause": "payment", "email": "upgrading@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559872911916, "licenseId": "01a2c285-b78f-71e1-a599-cff2ddcac5e1"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:52.911916Z"}', 'upgrading@example.com', false, '2026-12-29 15:57:52.911916+00', '[{"at": "2026-12-29T15:57:52.913652101Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:52.913892+00', NULL),
	('msg_01a2c285b5ae756a895c30cfa288ba9a', 'app', 'license.changed', '01a2c285-b5ae-74a6-a97a-c472ee262103', 1798559872431120, 'payment', '{"data": {"id": "01a2c285-b5ae-74a6-a97a-c472ee262103", "cause": "payment", "email": null, "active": true, "features": {"auto_reply": false}, "revision": 1798559872431120, "licenseId": "01a2c285-b5ae-74a6-a97a-c472ee262103"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:52.431120Z"}', NULL, true, '2026-12-29 15:57:52.43112+00', '[{"at": "2026-12-29T15:57:52.432498634Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:52.432741+00', NULL),
	('msg_01a2c285b88e7d2fa1baac19f6a699d7', 'app', 'license.changed', '01a2c285-b88e-7c52-9a22-bc8e52d4040b', 1798559873167631, 'payment', '{"data": {"id": "01a2c285-b88e-7c52-9a22-bc8e52d4040b", "cause": "payment", "email": "refunding@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559873167631, "licenseId": "01a2c285-b88e-7c52-9a22-bc8e52d4040b"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:53.167631Z"}', 'refunding@example.com', false, '2026-12-29 15:57:53.167631+00', '[{"at": "2026-12-29T15:57:53.169124062Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:53.169397+00', NULL),
	('msg_01a2c285b98d7f0388f36db944453da6', 'app', 'license.changed', '01a2c285-b98d-7e41-b5b3-906847266381', 1798559873423029, 'payment', '{"data": {"id": "01a2c285-b98d-7e41-b5b3-906847266381", "cause": "payment", "email": "forgetful@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559873423029, "licenseId": "01a2c285-b98d-7e41-b5b3-906847266381"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:53.423029Z"}', 'forgetful@example.com', false, '2026-12-29 15:57:53.423029+00', '[{"at": "2026-12-29T15:57:53.424834419Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:53.425087+00', NULL),
	('msg_01a2c285ba907212be5c9115a0a65298', 'app', 'license.changed', '01a2c285-b211-78ab-a7b2-1b1b901b9156', 1798559873680796, 'payment', '{"data": {"id": "01a2c285-b211-78ab-a7b2-1b1b901b9156", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": true}, "revision": 1798559873680796, "licenseId": "01a2c285-b211-78ab-a7b2-1b1b901b9156"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:53.680796Z"}', 'upgraded@example.com', false, '2026-12-29 15:57:53.680796+00', '[{"at": "2026-12-29T15:57:53.682516242Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:53.682911+00', NULL),
	('msg_01a2c285bb8e7a52838bdcfa03a3155a', 'app', 'license.changed', '01a2c285-b2c8-7461-ba56-967ec3824b16', 1798559873935908, 'refund', '{"data": {"id": "01a2c285-b2c8-7461-ba56-967ec3824b16", "cause": "refund", "email": "refunded@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559873935908, "licenseId": "01a2c285-b2c8-7461-ba56-967ec3824b16"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:53.935908Z"}', 'refunded@example.com', false, '2026-12-29 15:57:53.935908+00', '[{"at": "2026-12-29T15:57:53.937680574Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:53.93812+00', NULL),
	('msg_01a2c285bd667479a03a1a79a13b7ae9', 'app', 'license.changed', '01a2c285-b3ad-7c93-805a-13d693fcda72', 1798559874406678, 'dispute', '{"data": {"id": "01a2c285-b3ad-7c93-805a-13d693fcda72", "cause": "dispute", "email": "disputed@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559874406678, "licenseId": "01a2c285-b3ad-7c93-805a-13d693fcda72"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:54.406678Z"}', 'disputed@example.com', false, '2026-12-29 15:57:54.406678+00', '[{"at": "2026-12-29T15:57:54.408349239Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:54.40874+00', NULL),
	('msg_01a2c285bf567ae1951741c40da9bf08', 'app', 'license.changed', '01a2c285-b4b2-79d8-a612-3881c936e2cc', 1798559874904641, 'revoked', '{"data": {"id": "01a2c285-b4b2-79d8-a612-3881c936e2cc", "cause": "revoked", "email": "revoked@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798559874904641, "licenseId": "01a2c285-b4b2-79d8-a612-3881c936e2cc"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:54.904641Z"}', 'revoked@example.com', false, '2026-12-29 15:57:54.904641+00', '[{"at": "2026-12-29T15:57:54.906930172Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:54.908063+00', NULL),
	('msg_01a2c285bf637f23bd6cbfc282c0066c', 'app', 'license.changed', '01a2c285-b5ae-74a6-a97a-c472ee262103', 1798559874916928, 'erased', '{"data": {"id": "01a2c285-b5ae-74a6-a97a-c472ee262103", "cause": "erased", "email": null, "active": false, "features": {"auto_reply": false}, "revision": 1798559874916928, "licenseId": "01a2c285-b5ae-74a6-a97a-c472ee262103"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:54.916928Z"}', NULL, true, '2026-12-29 15:57:54.916928+00', '[{"at": "2026-12-29T15:57:54.919135305Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:54.919606+00', NULL),
	('msg_01a2c285c26371e3b91ac03036d7388a', 'app', 'subscription.changed', 'steady', 1798559875683269, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798559875683269, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T15:57:55Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:57:55.683269Z"}', NULL, false, '2026-12-29 15:57:55.683269+00', '[{"at": "2026-12-29T15:57:55.685699404Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:55.686421+00', NULL),
	('msg_01a2c285c4407988af55e033a5384a46', 'app', 'subscription.changed', 'leaving', 1798559876160714, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798559876160714, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T15:57:56Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:57:56.160714Z"}', NULL, false, '2026-12-29 15:57:56.160714+00', '[{"at": "2026-12-29T15:57:56.162437632Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:56.162764+00', NULL),
	('msg_01a2c285c63f7b7a841d89e2db5a6817', 'app', 'license.changed', '01a2c285-c63f-7a5b-8809-850a1a9614e2', 1798559876672727, 'payment', '{"data": {"id": "01a2c285-c63f-7a5b-8809-850a1a9614e2", "cause": "payment", "email": "bounced@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559876672727, "licenseId": "01a2c285-c63f-7a5b-8809-850a1a9614e2"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:56.672727Z"}', 'bounced@example.com', false, '2026-12-29 15:57:56.672727+00', '[{"at": "2026-12-29T15:57:56.67491343Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:56.675435+00', NULL),
	('msg_01a2c285c73d72b5ae12f1a4ef2fa3b0', 'app', 'order.changed', 'cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER', 1798559876926054, 'payment', '{"data": {"id": "cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798559876926054, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_QCX45ITJQSOCDB34LMBC5J245D", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:56.926054Z"}', 'credited@example.com', false, '2026-12-29 15:57:56.926054+00', '[{"at": "2026-12-29T15:57:56.92818025Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:57:56.928737+00', NULL),
	('msg_01a2c285c83c79098a0d53e167f7ae07', 'app', 'order.changed', 'cs_test_CWIZUV7FSZOTO3PYSGKF2MTQW6', 1798559877181479, 'payment', '{"data": {"id": "cs_test_CWIZUV7FSZOTO3PYSGKF2MTQW6", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559877181479, "tenantId": null, "reference": null, "paymentIntent": "pi_RFVBBWEIC5MDRIHE4EUNG4ZUZY", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:57.181479Z"}', 'uncredited@example.com', false, '2026-12-29 15:57:57.181479+00', '[{"at": "2026-12-29T15:57:57.18355096Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c285c91f7a719762c871dd14fbf9', 'app', 'order.changed', 'cs_test_Y77GQ7ZXPNNHCDNJSZ4UKXOXZI', 1798559877408533, 'payment', '{"data": {"id": "cs_test_Y77GQ7ZXPNNHCDNJSZ4UKXOXZI", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559877408533, "tenantId": null, "reference": null, "paymentIntent": "pi_HWGPBGKLGN2ADJBDBTI6NPDK56", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:57.408533Z"}', 'uncredited@example.com', false, '2026-12-29 15:57:57.408533+00', '[{"at": "2026-12-29T15:57:57.417395878Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c285ca1b7e81bc94db7873f81a44', 'app', 'order.changed', 'cs_test_HXXBWV5TFTYOQRGQ735KXG73B3', 1798559877660689, 'payment', '{"data": {"id": "cs_test_HXXBWV5TFTYOQRGQ735KXG73B3", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559877660689, "tenantId": null, "reference": null, "paymentIntent": "pi_4OQ4HFFW4XY24X3V6BDSSX5QA4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:57.660689Z"}', 'uncredited@example.com', false, '2026-12-29 15:57:57.660689+00', '[{"at": "2026-12-29T15:57:57.662578634Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c285cb18729ea5f1f8321417f776', 'app', 'order.changed', 'cs_test_PTTJWKMHLNEQUUHDH4GKTWCWWS', 1798559877912919, 'payment', '{"data": {"id": "cs_test_PTTJWKMHLNEQUUHDH4GKTWCWWS", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559877912919, "tenantId": null, "reference": null, "paymentIntent": "pi_ABFSF4WG7GBJSDFEZGOGKIGAR2", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:57.912919Z"}', 'uncredited@example.com', false, '2026-12-29 15:57:57.912919+00', '[{"at": "2026-12-29T15:57:57.91485779Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c285cc167decb2a28dbd90bed59b', 'app', 'order.changed', 'cs_test_7FBNARYSQOZYXUFQFPMQ2UWKTI', 1798559878167588, 'payment', '{"data": {"id": "cs_test_7FBNARYSQOZYXUFQFPMQ2UWKTI", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559878167588, "tenantId": null, "reference": null, "paymentIntent": "pi_WSWBQ5LXAQG75GHNTNX2R5KDK7", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:58.167588Z"}', 'uncredited@example.com', false, '2026-12-29 15:57:58.167588+00', '[{"at": "2026-12-29T15:57:58.169284902Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c285cd147b1fa1d6a3f077484c2c', 'app', 'order.changed', 'cs_test_4DCBE4R6EFNLYQXAVBAXP4XPPO', 1798559878421600, 'payment', '{"data": {"id": "cs_test_4DCBE4R6EFNLYQXAVBAXP4XPPO", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798559878421600, "tenantId": null, "reference": null, "paymentIntent": "pi_BFYVJYWL32B6DL5DOFEVHCPMP5", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:57:58.421600Z"}', 'uncredited@example.com', false, '2026-12-29 15:57:58.4216+00', '[]', NULL, NULL),
	('msg_01a2c285cd387833b6676a31d4b03fd0', 'app', 'license.changed', '01a2c285-cd38-766f-b5e5-2643bc411eac', 1798559878457880, 'payment', '{"data": {"id": "01a2c285-cd38-766f-b5e5-2643bc411eac", "cause": "payment", "email": "unmailed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559878457880, "licenseId": "01a2c285-cd38-766f-b5e5-2643bc411eac"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:58.457880Z"}', 'unmailed@example.com', false, '2026-12-29 15:57:58.45788+00', '[]', NULL, NULL),
	('msg_01a2c285ce70732abed9c75e214f832f', 'app', 'license.changed', '01a2c285-ce6f-7370-afb3-7b295d9c8665', 1798559878771443, 'issued', '{"data": {"id": "01a2c285-ce6f-7370-afb3-7b295d9c8665", "cause": "issued", "email": "gifted@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798559878771443, "licenseId": "01a2c285-ce6f-7370-afb3-7b295d9c8665"}, "type": "license.changed", "timestamp": "2026-12-29T15:57:58.771443Z"}', 'gifted@example.com', false, '2026-12-29 15:57:58.771443+00', '[]', NULL, NULL);


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_JN6O2KQVLVR2ETJCGRGHF2ZYRO', 'checkout.session.completed', 'cs_test_LWKV65SMWHDPIWZL45NRIURX7G', 'upgraded@example.com', 'webhook', '2026-12-29 15:57:51.47124+00', 'granted', '2026-12-29 15:57:51.498991+00', '\x7b0a2020226964223a20226576745f4a4e364f324b51564c56523245544a434752474846325a59524f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c574b563635534d5748445049575a4c34354e52495552583747222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5736344955474f52504553334c4c354942323644484748595a51222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_PJZJ4YZTK2XQTMUQ3BAQGUXSIT', 'checkout.session.completed', 'cs_test_RFTV4IOY32BSKW3KYRAUQAF2HB', 'refunded@example.com', 'webhook', '2026-12-29 15:57:51.68292+00', 'granted', '2026-12-29 15:57:51.687477+00', '\x7b0a2020226964223a20226576745f504a5a4a34595a544b325851544d555133424151475558534954222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5246545634494f59333242534b57334b59524155514146324842222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f534e433656494f4f37375a4c545036525957413247444b503237222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ICWRMTSJV5DGR534JU4NHPAW72', 'checkout.session.completed', 'cs_test_FIYB3NDEA6ODI3OW52S2EDYZSC', 'disputed@example.com', 'webhook', '2026-12-29 15:57:51.914966+00', 'granted', '2026-12-29 15:57:51.917503+00', '\x7b0a2020226964223a20226576745f494357524d54534a56354447523533344a55344e485041573732222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f46495942334e444541364f4449334f57353253324544595a5343222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f523436574b5356555742554b5334334f4f47324949544936464c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BNSNYGRPMRBIAOQNY7MCTRUWVJ', 'checkout.session.completed', 'cs_test_QYVF4XRVEPAAIISVUDU552QRUL', 'revoked@example.com', 'webhook', '2026-12-29 15:57:52.173687+00', 'granted', '2026-12-29 15:57:52.177189+00', '\x7b0a2020226964223a20226576745f424e534e594752504d524249414f514e59374d4354525557564a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f515956463458525645504141494953565544553535325152554c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f57523746355436435a5648425443513648434f4b374f5436374e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FEGEHEIISDJPBOZVGLG64OON3Q', 'checkout.session.completed', 'cs_test_RQR7L72DWSWJTF2O6B7V4E2I3J', 'twice@example.com', 'webhook', '2026-12-29 15:57:52.652091+00', 'granted', '2026-12-29 15:57:52.655213+00', '\x7b0a2020226964223a20226576745f464547454845494953444a50424f5a56474c4736344f4f4e3351222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f525152374c3732445753574a5446324f3642375634453249334a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4147565757544c4d5855573756365835575158454f4c334d4c44222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7Q6CWGOR3S4GOTKWVFB7BNXKYL', 'checkout.session.completed', 'cs_test_3Q7H5DOKSITUURSKVRYFHN4AKV', 'upgrading@example.com', 'webhook', '2026-12-29 15:57:52.908972+00', 'granted', '2026-12-29 15:57:52.910737+00', '\x7b0a2020226964223a20226576745f3751364357474f52335334474f544b5756464237424e584b594c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3351374835444f4b534954555552534b56525946484e34414b56222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f564747415632334e46434334564d334852525953374c4a505948222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_43JNCWUZQD57ZGTJOPWYJQKFEQ', 'checkout.session.completed', 'cs_test_OHEFKWGRO6SRX4LQZ7DLFLOQRF', 'refunding@example.com', 'webhook', '2026-12-29 15:57:53.164596+00', 'granted', '2026-12-29 15:57:53.166434+00', '\x7b0a2020226964223a20226576745f34334a4e4357555a514435375a47544a4f5057594a514b464551222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4845464b5747524f36535258344c515a37444c464c4f515246222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e514d373251414145514f56374c4d50494d344f4b4f32374a4c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GGSC3THZ6MEDVCGJTCVSCRWDRX', 'checkout.session.completed', 'cs_test_QFKH4PAU22A3BY74YIK7NHY53A', NULL, 'webhook', '2026-12-29 15:57:52.42774+00', 'granted', '2026-12-29 15:57:52.429991+00', NULL),
	('evt_R2A34EH2WEYQGMGCMKRQCYPAI7', 'checkout.session.completed', 'cs_test_BUNPOXEDHWNUMMSVGBXOOVGHY6', 'forgetful@example.com', 'webhook', '2026-12-29 15:57:53.41928+00', 'granted', '2026-12-29 15:57:53.421531+00', '\x7b0a2020226964223a20226576745f523241333445483257455951474d47434d4b5251435950414937222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f42554e504f58454448574e554d4d53564742584f4f5647485936222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f464f42333753344c44554c4b4b4e375148444e53593249533444222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QVY3DCNDXIIBHDLAG42EBMD6FG', 'checkout.session.completed', 'cs_test_L5NKR2AGRERP3EDYNVP7JVN7T6', 'upgraded@example.com', 'webhook', '2026-12-29 15:57:53.675467+00', 'granted', '2026-12-29 15:57:53.677742+00', '\x7b0a2020226964223a20226576745f5156593344434e445849494248444c4147343245424d44364647222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4c354e4b5232414752455250334544594e5650374a564e375436222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633238352d623231312d373861622d613762322d316231623930316239313536220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f335335374356574b574b534254444937464f4352485954464743222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_P3VSAFBTDJ2HF3HQHBI2AJGGST', 'refund.created', 'pi_SNC6VIOO77ZLTP6RYWA2GDKP27', NULL, 'webhook', '2026-12-29 15:57:53.926289+00', 'refunded', '2026-12-29 15:57:53.933134+00', '\x7b0a2020226964223a20226576745f5033565341464254444a32484633485148424932414a47475354222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f365143364f4c45435058543759374d535041463246374d494a51222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535393837332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f3257544b3535484837424f4a4350424f555159334b3454554a34222c0a202020202020227061796d656e745f696e74656e74223a202270695f534e433656494f4f37375a4c545036525957413247444b503237222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3QQWUEHMFH26TG7GC4ZPVLEFR5', 'charge.refunded', 'pi_SNC6VIOO77ZLTP6RYWA2GDKP27', 'refunded@example.com', 'webhook', '2026-12-29 15:57:54.145292+00', 'unchanged', '2026-12-29 15:57:54.151305+00', '\x7b0a2020226964223a20226576745f335151575545484d464832365447374743345a50564c45465235222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f3257544b3535484837424f4a4350424f555159334b3454554a34222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535393837312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f534e433656494f4f37375a4c545036525957413247444b503237220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_TXBMS6SWTJLJ2T3I3VXQ4DSYKE', 'charge.dispute.created', 'pi_R46WKSVUWBUKS43OOG2IITI6FL', NULL, 'webhook', '2026-12-29 15:57:54.396967+00', 'disputed', '2026-12-29 15:57:54.405283+00', '\x7b0a2020226964223a20226576745f5458424d53365357544a4c4a3254334933565851344453594b45222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f454f52583233424e53554745585834524955424e593459334749222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535393837342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4a4b564c4c5446574c365946474e4941524857464b57464a474b222c0a202020202020227061796d656e745f696e74656e74223a202270695f523436574b5356555742554b5334334f4f47324949544936464c220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FFTA7MCZ3Z6A3NGD4DBACIIR74', 'charge.dispute.funds_withdrawn', 'pi_R46WKSVUWBUKS43OOG2IITI6FL', NULL, 'webhook', '2026-12-29 15:57:54.647327+00', 'unchanged', '2026-12-29 15:57:54.653556+00', '\x7b0a2020226964223a20226576745f46465441374d435a335a3641334e474434444241434949523734222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f454f52583233424e53554745585834524955424e593459334749222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535393837342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4a4b564c4c5446574c365946474e4941524857464b57464a474b222c0a202020202020227061796d656e745f696e74656e74223a202270695f523436574b5356555742554b5334334f4f47324949544936464c220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JGAXPRPMF6SJIGVIBQIMIGMIU2', 'refund.created', 'pi_NQM72QAAEQOV7LMPIM4OKO27JL', NULL, 'webhook', '2026-12-29 15:57:58.738901+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4a4741585052504d4636534a494756494251494d49474d495532222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f48475442455a5a365758535836424b3444445137584933363242222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f364758504e544555455247494b514149434b353233584f454636222c0a202020202020227061796d656e745f696e74656e74223a202270695f4e514d373251414145514f56374c4d50494d344f4b4f32374a4c222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ALCZOZUL7XR2ASCFB42YNH3H5P', 'checkout.session.completed', 'cs_test_YERLVVWGWGZNOW5YVR6OHEQEK2', 'imported@example.com', 'webhook', '2026-12-29 15:57:54.925943+00', 'duplicate', '2026-12-29 15:57:54.930257+00', '\x7b0a2020226964223a20226576745f414c435a4f5a554c3758523241534346423432594e4833483550222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5945524c5656574757475a4e4f5735595652364f484551454b32222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f584a42584b525847554f5051595435323250415a5a5443415235222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5FSYKAARAFLIOXDM7AERNO7SEU', 'checkout.session.completed', 'cs_test_XESNIGWBR43RC24OWF5FLZ3WQQ', 'upgraded@example.com', 'webhook', '2026-12-29 15:57:55.148519+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f354653594b41415241464c494f58444d374145524e4f37534555222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5845534e49475742523433524332344f574635464c5a33575151222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f484f35494c5235475757533447445a554f563334555335415749222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MCX2RWLMO6PC7PHNHX6SPFYFZZ', 'checkout.session.completed', 'cs_test_EEPFS7LJRXNWFJXRKNGWPXX3CK', 'clearing@example.com', 'webhook', '2026-12-29 15:57:55.401058+00', 'pending', '2026-12-29 15:57:55.404016+00', '\x7b0a2020226964223a20226576745f4d43583252574c4d4f3650433750484e48583653504659465a5a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4545504653374c4a52584e57464a58524b4e475750585833434b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f485236365a49364a494e59514e4c4c47544e51465a5045425646222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_DE3OF5RCVBKNAN5AESHAFSNOYQ', 'customer.subscription.created', 'cus_JYQQGHLSCUEQXU37WOQ7PLXBTS', NULL, 'webhook', '2026-12-29 15:57:55.672584+00', 'synced', '2026-12-29 15:57:55.680557+00', '\x7b0a2020226964223a20226576745f4445334f4635524356424b4e414e35414553484146534e4f5951222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f514448475152515a324535544d324b32355747523437434b564b222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393837352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f4a59515147484c534355455158553337574f5137504c58425453222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f355a424152474f4a51415a4e4236545752364e37524846414b48222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f43475234544854344f54364f444558475237415337364d33454c222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393837352c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233383237352c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_45TXOTLVNUA22DEZZCGK23V3DS', 'checkout.session.completed', 'cus_JYQQGHLSCUEQXU37WOQ7PLXBTS', NULL, 'webhook', '2026-12-29 15:57:55.925445+00', 'synced', '2026-12-29 15:57:55.932753+00', '\x7b0a2020226964223a20226576745f343554584f544c564e5541323244455a5a43474b323356334453222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d50333755554f534b5045435544485448445836535155344537222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237352c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f4a59515147484c534355455158553337574f5137504c58425453222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f514448475152515a324535544d324b32355747523437434b564b222c0a20202020202022696e766f696365223a2022696e5f355a424152474f4a51415a4e4236545752364e37524846414b48222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3431333231222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3431333231222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YUMBCJIYQLDEAXVELML24DV3HU', 'customer.subscription.created', 'cus_PWQ4KTCMT5GVRCQKBJ5YQWBT6A', NULL, 'webhook', '2026-12-29 15:57:56.155869+00', 'synced', '2026-12-29 15:57:56.159743+00', '\x7b0a2020226964223a20226576745f59554d42434a4959514c4445415856454c4d4c32344456334855222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f514a47545851474435434737354442463452455243585447564b222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393837362c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f505751344b54434d543547565243514b424a3559515742543641222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f375943584a4f4f354833534d4a48464950374a46514957324445222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f594a434f44525635514737563742424f5959324f594f4d57424e222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393837362c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233383237362c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NU224ASK74QWCG5IMFDTLXQGAY', 'checkout.session.completed', 'cus_PWQ4KTCMT5GVRCQKBJ5YQWBT6A', NULL, 'webhook', '2026-12-29 15:57:56.40724+00', 'synced', '2026-12-29 15:57:56.411592+00', '\x7b0a2020226964223a20226576745f4e5532323441534b37345157434735494d4644544c5851474159222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f59503634424a4b43504e55424d513432474a334352363351574d222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237362c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f505751344b54434d543547565243514b424a3559515742543641222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f514a47545851474435434737354442463452455243585447564b222c0a20202020202022696e766f696365223a2022696e5f375943584a4f4f354833534d4a48464950374a46514957324445222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3431333231222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3431333231222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HYM5VR6XFLUQA5AAPXACNTGLVN', 'checkout.session.completed', 'cs_test_M7RT6MSETZFFPKM4I3DQ7LP5OL', 'bounced@example.com', 'webhook', '2026-12-29 15:57:56.662524+00', 'granted', '2026-12-29 15:57:56.671123+00', '\x7b0a2020226964223a20226576745f48594d3556523658464c555141354141505841434e54474c564e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d375254364d5345545a4646504b4d3449334451374c50354f4c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f373535444849494d533255324d34373642585741424d544f3758222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FIFTTZ7VQ57XLF2GCXO2BTTWBU', 'checkout.session.completed', 'cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER', 'credited@example.com', 'webhook', '2026-12-29 15:57:56.921277+00', 'granted', '2026-12-29 15:57:56.924539+00', '\x7b0a2020226964223a20226576745f46494654545a3756513537584c46324743584f32425454574255222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f345543504c37545051334b4251345147504d5a495a4537484552222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f514358343549544a51534f43444233344c4d4243354a32343544222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_SNPFWXVYTIT3JY25LAEF4EMHAY', 'checkout.session.completed', 'cs_test_CWIZUV7FSZOTO3PYSGKF2MTQW6', 'uncredited@example.com', 'webhook', '2026-12-29 15:57:57.176968+00', 'granted', '2026-12-29 15:57:57.180044+00', '\x7b0a2020226964223a20226576745f534e504657585659544954334a5932354c41454634454d484159222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4357495a55563746535a4f544f33505953474b46324d54515736222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f524656424257454943354d44524948453445554e47345a555a59222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_Q5TKJUZOE2EQ662ZKND6JGR6VC', 'checkout.session.completed', 'cs_test_Y77GQ7ZXPNNHCDNJSZ4UKXOXZI', 'uncredited@example.com', 'webhook', '2026-12-29 15:57:57.400531+00', 'granted', '2026-12-29 15:57:57.406935+00', '\x7b0a2020226964223a20226576745f5135544b4a555a4f453245513636325a4b4e44364a4752365643222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5937374751375a58504e4e4843444e4a535a34554b584f585a49222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4857475042474b4c474e3241444a4244425449364e50444b3536222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KAMCLHRAYEHTRVILMTVKNHTPCY', 'checkout.session.completed', 'cs_test_HXXBWV5TFTYOQRGQ735KXG73B3', 'uncredited@example.com', 'webhook', '2026-12-29 15:57:57.656358+00', 'granted', '2026-12-29 15:57:57.659337+00', '\x7b0a2020226964223a20226576745f4b414d434c485241594548545256494c4d54564b4e4854504359222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f48585842575635544654594f515247513733354b584737334233222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f344f513448464657345859323458335636424453535835514134222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZSX423LLKKXV6S7D7KXYJOQP4H', 'checkout.session.completed', 'cs_test_PTTJWKMHLNEQUUHDH4GKTWCWWS', 'uncredited@example.com', 'webhook', '2026-12-29 15:57:57.908694+00', 'granted', '2026-12-29 15:57:57.911607+00', '\x7b0a2020226964223a20226576745f5a53583432334c4c4b4b585636533744374b58594a4f51503448222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5054544a574b4d484c4e4551555548444834474b545743575753222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f41424653463457473747424a534446455a474f474b4947415232222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_XNLGGE7BQBTKTQS5NCDQKZMJON', 'checkout.session.completed', 'cs_test_7FBNARYSQOZYXUFQFPMQ2UWKTI', 'uncredited@example.com', 'webhook', '2026-12-29 15:57:58.162753+00', 'granted', '2026-12-29 15:57:58.166369+00', '\x7b0a2020226964223a20226576745f584e4c47474537425142544b545153354e4344514b5a4d4a4f4e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3746424e41525953514f5a595855465146504d513255574b5449222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5753574251354c58415147373547484e544e583252354b444b37222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_XJBRXWEJUT54KTJIAQSOTQOBV7', 'checkout.session.completed', 'cs_test_4DCBE4R6EFNLYQXAVBAXP4XPPO', 'uncredited@example.com', 'webhook', '2026-12-29 15:57:58.416927+00', 'granted', '2026-12-29 15:57:58.420131+00', '\x7b0a2020226964223a20226576745f584a42525857454a555435344b544a494151534f54514f425637222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f344443424534523645464e4c595158415642415850345850504f222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f424659564a59574c33324236444c35444f4645564843504d5035222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7KPC5U2X2ECZYEO24L4OHTYH4Y', 'checkout.session.completed', 'cs_test_T2XXICWUQ55VODZVVTOWSGN7SI', 'twice@example.com', 'webhook', '2026-12-29 15:57:58.455959+00', 'duplicate', '2026-12-29 15:57:58.470362+00', '\x7b0a2020226964223a20226576745f374b5043355532583245435a59454f32344c344f485459483459222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5432585849435755513535564f445a5656544f5753474e375349222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5343525348414a5143474757554a4c5635504f4756344a4e3245222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VBTJCPIAYXSWRQOVZKVFUYJ7SZ', 'checkout.session.completed', 'cs_test_D64NVIZRCVRMU7RO7XYU6OVEXT', 'unmailed@example.com', 'webhook', '2026-12-29 15:57:58.453282+00', 'granted', '2026-12-29 15:57:58.455835+00', '\x7b0a2020226964223a20226576745f5642544a435049415958535752514f565a4b564655594a37535a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4436344e56495a524356524d5537524f37585955364f56455854222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5257575757564b4a58594842484a4c54594551364642364b4451222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OQDREE4BM432J5BHRKGQ2HN6QU', 'checkout.session.async_payment_failed', 'cs_test_F37P2XUOCUWTQRMOCJX7NTOVK3', 'declined@example.com', 'webhook', '2026-12-29 15:57:58.465389+00', 'payment_failed', '2026-12-29 15:57:58.471551+00', '\x7b0a2020226964223a20226576745f4f514452454534424d3433324a354248524b475132484e365155222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f463337503258554f4355575451524d4f434a58374e544f564b33222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f56553245425352354f534e4d44564157455953504a4f4b474549222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_F6FOWVCSCMXENNWA3LCJ4OZKHP', 'checkout.session.completed', 'cs_test_EBCEGQUTZKVQ4Q3WXDC7TCPSHF', 'crashed@example.com', 'webhook', '2026-12-29 15:57:58.700849+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4636464f57564353434d58454e4e5741334c434a344f5a4b4850222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f45424345475155545a4b56513451335758444337544350534846222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f324c50494c595a4d51554a324f424533354652364f4b4648564e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WSOD4GF7UIC5S5JI33IEHLM22X', 'checkout.session.completed', 'cs_test_KHO3MNH666S7MOHVICHN5LI6TF', 'paid@example.com', 'webhook', '2026-12-29 15:57:58.709654+00', NULL, NULL, '\x7b0a2020226964223a20226576745f57534f44344746375549433553354a4933334945484c4d323258222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4b484f334d4e4836363653374d4f48564943484e354c49365446222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3533334b46584c47524f46574d47555437574550363734414133222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_IZO4YFNER2TDZSYW2VOZ5AUYGU', 'checkout.session.completed', 'cs_test_XLEMEBIU4JRIXXZGBOHP7APVWW', 'upgrading@example.com', 'webhook', '2026-12-29 15:57:58.735925+00', NULL, NULL, '\x7b0a2020226964223a20226576745f495a4f3459464e45523254445a53595732564f5a354155594755222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f584c454d45424955344a524958585a47424f4850374150565757222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633238352d623738662d373165312d613539392d636666326464636163356531220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3553443659563436503535594d475436504e3535585644464954222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313332312f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_D4XHNCG6CK3GJAOJSJSJFNAU7Q', 'charge.refunded', 'pi_NQM72QAAEQOV7LMPIM4OKO27JL', 'refunding@example.com', 'webhook', '2026-12-29 15:57:58.744971+00', NULL, NULL, '\x7b0a2020226964223a20226576745f443458484e434736434b33474a414f4a534a534a464e41553751222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f364758504e544555455247494b514149434b353233584f454636222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535393837332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e514d373251414145514f56374c4d50494d344f4b4f32374a4c220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3LOEFVS5XY4AR2QTAFO2ZI4U2A', 'customer.subscription.deleted', 'cus_PWQ4KTCMT5GVRCQKBJ5YQWBT6A', NULL, 'webhook', '2026-12-29 15:57:58.748939+00', NULL, NULL, '\x7b0a2020226964223a20226576745f334c4f4546565335585934415232515441464f325a4934553241222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f514a47545851474435434737354442463452455243585447564b222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535393837362c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f505751344b54434d543547565243514b424a3559515742543641222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383535393837382c0a202020202020226c61746573745f696e766f696365223a2022696e5f375943584a4f4f354833534d4a48464950374a46514957324445222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f594a434f44525635514737563742424f5959324f594f4d57424e222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535393837362c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233383237362c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3JPKYA7YROQ4E2MZ2LEQJIA2IU', 'checkout.session.completed', 'cs_test_A4D62SWRGMXVJKZKV3SWGUKS47', 'reviewed@example.com', 'webhook', '2026-12-29 15:57:58.753524+00', NULL, NULL, '\x7b0a2020226964223a20226576745f334a504b59413759524f513445324d5a324c45514a4941324955222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4134443632535752474d58564a4b5a4b5633535747554b533437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f483232495532414a58564c4d4941524d4c554741564f47584457222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U3NNM2MV74XIAPBT7K5YTWTUUP', 'checkout.session.async_payment_succeeded', 'cs_test_A4D62SWRGMXVJKZKV3SWGUKS47', 'reviewed@example.com', 'webhook', '2026-12-29 15:57:58.755845+00', NULL, NULL, '\x7b0a2020226964223a20226576745f55334e4e4d324d563734584941504254374b3559545754555550222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535393837382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4134443632535752474d58564a4b5a4b5633535747554b533437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535393837382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634363237382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f483232495532414a58564c4d4941524d4c554741564f47584457222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld) VALUES
	('01a2c285-b211-78ab-a7b2-1b1b901b9156', '', '01a2c285-b211-7859-a093-5ef377bd5154', false),
	('01a2c285-b2c8-7461-ba56-967ec3824b16', '', '01a2c285-b2c8-743a-9984-02f2d7aba1c8', false),
	('01a2c285-b3ad-7c93-805a-13d693fcda72', '', '01a2c285-b3ad-7c7e-9abd-7d66e8d5f332', false),
	('01a2c285-b4b2-79d8-a612-3881c936e2cc', '', '01a2c285-b4b2-79b6-9415-350bb1ef75a0', false),
	('01a2c285-b68f-7927-8b3a-c6ec28e029e0', '', '01a2c285-b68f-7914-8f47-4349d8caadf7', false),
	('01a2c285-b78f-71e1-a599-cff2ddcac5e1', '', '01a2c285-b78f-71ca-9d99-dd8e85036fe2', false),
	('01a2c285-b88e-7c52-9a22-bc8e52d4040b', '', '01a2c285-b88e-7c33-8569-bf6de0eebd1e', false),
	('01a2c285-b98d-7e41-b5b3-906847266381', '', '01a2c285-b98d-7e2b-b0fe-ea05c777ef2f', false),
	('01a2c285-b211-78ab-a7b2-1b1b901b9156', 'auto_reply', '01a2c285-ba8e-71b6-87d2-733863ab7d00', false),
	('01a2c285-bf68-7bf2-9bc3-3467e57c8118', '', NULL, false),
	('01a2c285-bf68-7bf2-9bc3-3467e57c8118', 'auto_reply', NULL, false),
	('01a2c285-c63f-7a5b-8809-850a1a9614e2', '', '01a2c285-c63f-7a2b-a5c4-992a284b1759', false),
	('01a2c285-cd38-766f-b5e5-2643bc411eac', '', '01a2c285-cd38-7642-a415-5abd68c56d69', false),
	('01a2c285-ce6f-7370-afb3-7b295d9c8665', '', NULL, false);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 15:57:51.015739+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since) VALUES
	('01a2c285-b211-78ab-a7b2-1b1b901b9156', 'upgraded@example.com', 'HAQJDNB5J9GN', NULL, 1, NULL, NULL, '2026-12-29 15:57:51.498991+00', NULL, NULL, NULL),
	('01a2c285-b68f-7927-8b3a-c6ec28e029e0', 'twice@example.com', 'WNUHJ23YHZJ9', NULL, 1, NULL, NULL, '2026-12-29 15:57:52.655213+00', NULL, NULL, NULL),
	('01a2c285-b78f-71e1-a599-cff2ddcac5e1', 'upgrading@example.com', '3HE6CANKGFJE', NULL, 1, NULL, NULL, '2026-12-29 15:57:52.910737+00', NULL, NULL, NULL),
	('01a2c285-b88e-7c52-9a22-bc8e52d4040b', 'refunding@example.com', '67WZH8F35S6A', NULL, 1, NULL, NULL, '2026-12-29 15:57:53.166434+00', NULL, NULL, NULL),
	('01a2c285-b98d-7e41-b5b3-906847266381', 'forgetful@example.com', 'X9RHBG8ZAWFH', NULL, 1, NULL, NULL, '2026-12-29 15:57:53.421531+00', NULL, NULL, NULL),
	('01a2c285-b2c8-7461-ba56-967ec3824b16', 'refunded@example.com', 'KWK3SM2B6ABR', NULL, 1, NULL, NULL, '2026-12-29 15:57:51.687477+00', NULL, NULL, '2026-12-29 15:57:53.933134+00'),
	('01a2c285-b3ad-7c93-805a-13d693fcda72', 'disputed@example.com', 'VRBV2CA3MZS3', NULL, 1, NULL, NULL, '2026-12-29 15:57:51.917503+00', NULL, NULL, '2026-12-29 15:57:54.405283+00'),
	('01a2c285-b4b2-79d8-a612-3881c936e2cc', 'revoked@example.com', 'K3W2BR86GKHW', NULL, 1, NULL, '2026-12-29 15:57:54.900278+00', '2026-12-29 15:57:52.177189+00', NULL, NULL, '2026-12-29 15:57:54.900278+00'),
	('01a2c285-bf68-7bf2-9bc3-3467e57c8118', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 15:57:54.918701+00', NULL, NULL, NULL),
	('01a2c285-c63f-7a5b-8809-850a1a9614e2', 'bounced@example.com', 'NYJYTRZXJGVE', NULL, 1, NULL, NULL, '2026-12-29 15:57:56.671123+00', NULL, NULL, NULL),
	('01a2c285-cd38-766f-b5e5-2643bc411eac', 'unmailed@example.com', 'YMCP8GGMTFS9', NULL, 1, NULL, NULL, '2026-12-29 15:57:58.455835+00', NULL, NULL, NULL),
	('01a2c285-ce6f-7370-afb3-7b295d9c8665', 'gifted@example.com', 'X2HH3M5Z9JS4', NULL, 1, NULL, NULL, '2026-12-29 15:57:58.766836+00', NULL, '8b7cbfbd-286f-4a16-90d1-b294aa2d0726', NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 15:57:50.866829'),
	(2, 1, true, '2026-12-29 15:57:51.015739'),
	(3, 2, true, '2026-12-29 15:57:51.061249'),
	(4, 3, true, '2026-12-29 15:57:51.233333'),
	(5, 4, true, '2026-12-29 15:57:51.240492'),
	(6, 5, true, '2026-12-29 15:57:51.281208');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata) VALUES
	('01a2c285-b211-7859-a093-5ef377bd5154', 'cs_test_LWKV65SMWHDPIWZL45NRIURX7G', 'pi_W64IUGORPES3LL5IB26DHGHYZQ', 'license', '', 'upgraded@example.com', '01a2c285-b211-78ab-a7b2-1b1b901b9156', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:51.498991+00', '2026-12-29 15:57:51.498991+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b4b2-79b6-9415-350bb1ef75a0', 'cs_test_QYVF4XRVEPAAIISVUDU552QRUL', 'pi_WR7F5T6CZVHBTCQ6HCOK7OT67N', 'license', '', 'revoked@example.com', '01a2c285-b4b2-79d8-a612-3881c936e2cc', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:52.177189+00', '2026-12-29 15:57:52.177189+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b68f-7914-8f47-4349d8caadf7', 'cs_test_RQR7L72DWSWJTF2O6B7V4E2I3J', 'pi_AGVWWTLMXUW7V6X5WQXEOL3MLD', 'license', '', 'twice@example.com', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:52.655213+00', '2026-12-29 15:57:52.655213+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b78f-71ca-9d99-dd8e85036fe2', 'cs_test_3Q7H5DOKSITUURSKVRYFHN4AKV', 'pi_VGGAV23NFCC4VM3HRRYS7LJPYH', 'license', '', 'upgrading@example.com', '01a2c285-b78f-71e1-a599-cff2ddcac5e1', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:52.910737+00', '2026-12-29 15:57:52.910737+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b88e-7c33-8569-bf6de0eebd1e', 'cs_test_OHEFKWGRO6SRX4LQZ7DLFLOQRF', 'pi_NQM72QAAEQOV7LMPIM4OKO27JL', 'license', '', 'refunding@example.com', '01a2c285-b88e-7c52-9a22-bc8e52d4040b', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:53.166434+00', '2026-12-29 15:57:53.166434+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b98d-7e2b-b0fe-ea05c777ef2f', 'cs_test_BUNPOXEDHWNUMMSVGBXOOVGHY6', 'pi_FOB37S4LDULKKN7QHDNSY2IS4D', 'license', '', 'forgetful@example.com', '01a2c285-b98d-7e41-b5b3-906847266381', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:53.421531+00', '2026-12-29 15:57:53.421531+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-ba8e-71b6-87d2-733863ab7d00', 'cs_test_L5NKR2AGRERP3EDYNVP7JVN7T6', 'pi_3S57CVWKWKSBTDI7FOCRHYTFGC', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c285-b211-78ab-a7b2-1b1b901b9156', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:53.677742+00', '2026-12-29 15:57:53.677742+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b2c8-743a-9984-02f2d7aba1c8', 'cs_test_RFTV4IOY32BSKW3KYRAUQAF2HB', 'pi_SNC6VIOO77ZLTP6RYWA2GDKP27', 'license', '', 'refunded@example.com', '01a2c285-b2c8-7461-ba56-967ec3824b16', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:51.687477+00', '2026-12-29 15:57:53.933134+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b3ad-7c7e-9abd-7d66e8d5f332', 'cs_test_FIYB3NDEA6ODI3OW52S2EDYZSC', 'pi_R46WKSVUWBUKS43OOG2IITI6FL', 'license', '', 'disputed@example.com', '01a2c285-b3ad-7c93-805a-13d693fcda72', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:51.917503+00', '2026-12-29 15:57:54.405283+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-b5ae-7491-8a52-13c44973b4e7', 'cs_test_QFKH4PAU22A3BY74YIK7NHY53A', 'pi_T6VB32Z6C6WABQSIXBEYWJN2HA', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 15:57:52.429991+00', '2026-12-29 15:57:52.429991+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-bf72-78c3-9311-6412ecd7e76f', 'cs_test_YERLVVWGWGZNOW5YVR6OHEQEK2', 'pi_XJBXKRXGUOPQYT522PAZZTCAR5', 'license', '', 'imported@example.com', '01a2c285-bf68-7bf2-9bc3-3467e57c8118', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 15:57:54.930257+00', '2026-12-29 15:57:54.930257+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-c04f-7cfe-9e41-4e9c8fa03af8', 'cs_test_XESNIGWBR43RC24OWF5FLZ3WQQ', 'pi_HO5ILR5GWWS4GDZUOV34US5AWI', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:55.151376+00', '2026-12-29 15:57:55.151376+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-c14c-769d-94a3-25f645d0d874', 'cs_test_EEPFS7LJRXNWFJXRKNGWPXX3CK', 'pi_HR66ZI6JINYQNLLGTNQFZPEBVF', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:55.404016+00', '2026-12-29 15:57:55.404016+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-c63f-7a2b-a5c4-992a284b1759', 'cs_test_M7RT6MSETZFFPKM4I3DQ7LP5OL', 'pi_755DHIIMS2U2M476BXWABMTO7X', 'license', '', 'bounced@example.com', '01a2c285-c63f-7a5b-8809-850a1a9614e2', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:56.671123+00', '2026-12-29 15:57:56.671123+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-c73d-70a9-b5f4-834736b6b726', 'cs_test_4UCPL7TPQ3KBQ4QGPMZIZE7HER', 'pi_QCX45ITJQSOCDB34LMBC5J245D', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:56.924539+00', '2026-12-29 15:57:56.924539+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}'),
	('01a2c285-c83c-7821-b197-6a8d0d896a23', 'cs_test_CWIZUV7FSZOTO3PYSGKF2MTQW6', 'pi_RFVBBWEIC5MDRIHE4EUNG4ZUZY', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:57.180044+00', '2026-12-29 15:57:57.180044+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c285-c91f-7962-a877-3845f55cbaca', 'cs_test_Y77GQ7ZXPNNHCDNJSZ4UKXOXZI', 'pi_HWGPBGKLGN2ADJBDBTI6NPDK56', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:57.406935+00', '2026-12-29 15:57:57.406935+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c285-ca1b-7dc2-8f43-25bd5919370b', 'cs_test_HXXBWV5TFTYOQRGQ735KXG73B3', 'pi_4OQ4HFFW4XY24X3V6BDSSX5QA4', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:57.659337+00', '2026-12-29 15:57:57.659337+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c285-cb18-71be-b0f4-07f4823d7bf7', 'cs_test_PTTJWKMHLNEQUUHDH4GKTWCWWS', 'pi_ABFSF4WG7GBJSDFEZGOGKIGAR2', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:57.911607+00', '2026-12-29 15:57:57.911607+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c285-cc16-7cf0-8f08-6ecf95a2384c', 'cs_test_7FBNARYSQOZYXUFQFPMQ2UWKTI', 'pi_WSWBQ5LXAQG75GHNTNX2R5KDK7', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:58.166369+00', '2026-12-29 15:57:58.166369+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c285-cd14-7a17-adfc-25243e73cac6', 'cs_test_4DCBE4R6EFNLYQXAVBAXP4XPPO', 'pi_BFYVJYWL32B6DL5DOFEVHCPMP5', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:58.420131+00', '2026-12-29 15:57:58.420131+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c285-cd38-7642-a415-5abd68c56d69', 'cs_test_D64NVIZRCVRMU7RO7XYU6OVEXT', 'pi_RWWWWVKJXYHBHJLTYEQ6FB6KDQ', 'license', '', 'unmailed@example.com', '01a2c285-cd38-766f-b5e5-2643bc411eac', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:57:58.455835+00', '2026-12-29 15:57:58.455835+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-cd48-768f-96c7-61581e525a31', 'cs_test_F37P2XUOCUWTQRMOCJX7NTOVK3', 'pi_VU2EBSR5OSNMDVAWEYSPJOKGEI', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:57:58.471551+00', '2026-12-29 15:57:58.471551+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c285-cd46-7b4f-be5e-7064abea00ad', 'cs_test_T2XXICWUQ55VODZVVTOWSGN7SI', 'pi_SCRSHAJQCGGWUJLV5POGV4JN2E', 'license', '', 'twice@example.com', '01a2c285-b68f-7927-8b3a-c6ec28e029e0', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', '7c42de85-2db8-4398-8ff2-34c9f920e467', false, false, '2026-12-29 15:57:58.470362+00', '2026-12-29 15:57:58.470362+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 15:58:51.405545+00'),
	('all_license_checkouts:all', 1, '2026-12-29 15:58:51.443407+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 15:58:51.659245+00'),
	('all_license_checkouts:all', 2, '2026-12-29 15:58:51.668478+00'),
	('license_checkout:198.18.0.15', 1, '2026-12-29 15:58:51.910061+00'),
	('all_license_checkouts:all', 3, '2026-12-29 15:58:51.911407+00'),
	('license_checkout:198.18.0.16', 1, '2026-12-29 15:58:52.168357+00'),
	('all_license_checkouts:all', 4, '2026-12-29 15:58:52.17015+00'),
	('license_checkout:198.18.0.17', 1, '2026-12-29 15:58:52.422925+00'),
	('all_license_checkouts:all', 5, '2026-12-29 15:58:52.423944+00'),
	('license_checkout:198.18.0.18', 1, '2026-12-29 15:58:52.64704+00'),
	('all_license_checkouts:all', 6, '2026-12-29 15:58:52.648203+00'),
	('license_checkout:198.18.0.19', 1, '2026-12-29 15:58:52.900653+00'),
	('all_license_checkouts:all', 7, '2026-12-29 15:58:52.905288+00'),
	('license_checkout:198.18.0.20', 1, '2026-12-29 15:58:53.160043+00'),
	('all_license_checkouts:all', 8, '2026-12-29 15:58:53.161281+00'),
	('license_checkout:198.18.0.21', 1, '2026-12-29 15:58:53.414628+00'),
	('all_license_checkouts:all', 9, '2026-12-29 15:58:53.415682+00'),
	('upgrade_checkout:198.18.0.22', 1, '2026-12-29 15:58:53.66972+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 15:58:53.671887+00'),
	('license_checkout:198.18.0.23', 1, '2026-12-29 15:58:55.654746+00'),
	('all_license_checkouts:all', 10, '2026-12-29 15:58:55.658354+00'),
	('tenant_checkout:steady', 1, '2026-12-29 15:58:55.662423+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 15:58:55.664327+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 15:58:56.147547+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 15:58:56.148572+00'),
	('stripe_calls', 30, '2026-12-29 15:57:59.529943+00'),
	('stripe_calls:background', 14, '2026-12-29 15:57:59.529943+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 15:57:59.529943+00'),
	('stripe_calls:not_known', 25, '2026-12-29 15:57:59.529943+00'),
	('stripe_calls', 31, '2026-12-29 15:57:59.535283+00'),
	('stripe_calls:background', 15, '2026-12-29 15:57:59.535283+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 15:57:59.535283+00'),
	('stripe_calls:not_known', 26, '2026-12-29 15:57:59.535283+00'),
	('stripe_calls', 32, '2026-12-29 15:57:59.536879+00'),
	('stripe_calls:background', 16, '2026-12-29 15:57:59.536879+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 15:57:59.536879+00'),
	('stripe_calls:not_known', 27, '2026-12-29 15:57:59.536879+00'),
	('stripe_calls', 33, '2026-12-29 15:57:59.53987+00'),
	('stripe_calls:background', 17, '2026-12-29 15:57:59.53987+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 15:57:59.53987+00'),
	('stripe_calls:not_known', 28, '2026-12-29 15:57:59.53987+00'),
	('order_checkout:198.18.0.26', 1, '2026-12-29 15:58:56.914596+00'),
	('all_order_checkouts:all', 1, '2026-12-29 15:58:56.916082+00'),
	('stripe_calls', 29, '2026-12-29 15:57:59.528017+00'),
	('stripe_calls:background', 13, '2026-12-29 15:57:59.528017+00'),
	('stripe_calls:not_anonymous', 18, '2026-12-29 15:57:59.528017+00'),
	('stripe_calls:not_known', 24, '2026-12-29 15:57:59.528017+00'),
	('upgrade_checkout:198.18.0.27', 1, '2026-12-29 15:58:58.718765+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 15:58:58.729962+00'),
	('stripe_calls', 34, '2026-12-29 15:57:59.781494+00'),
	('stripe_calls:known', 1, '2026-12-29 15:57:59.781494+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 15:57:59.781494+00'),
	('stripe_calls:not_background', 1, '2026-12-29 15:57:59.781494+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 15:57:51.061249+00', '2026-12-29 15:57:51.061249+00', '2026-12-29 15:57:51.061249+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_6QC6OLECPXT7Y7MSPAF2F7MIJQ', '01a2c285-b2c8-743a-9984-02f2d7aba1c8', 'refund', 2000, 'succeeded', '2026-12-29 15:57:53+00', '2026-12-29 15:57:53.933134+00', 3),
	('du_EORX23BNSUGEXX4RIUBNY4Y3GI', '01a2c285-b3ad-7c7e-9abd-7d66e8d5f332', 'dispute', 2000, 'needs_response', '2026-12-29 15:57:54+00', '2026-12-29 15:57:54.405283+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(64, 'pending', 0, 93, NULL, '2026-12-29 15:57:58.420131+00', NULL, '2026-12-29 15:57:58.420131+00', 1, '{"message": "msg_01a2c285cd147b1fa1d6a3f077484c2c", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 15:57:53.681969+00', '2026-12-29 15:57:53.677742+00', '2026-12-29 15:57:53.683871+00', '2026-12-29 15:57:53.677742+00', 2, '{"letter": "upgrade", "license": "01a2c285-b211-78ab-a7b2-1b1b901b9156", "occasion": "01a2c285-ba8e-71b6-87d2-733863ab7d00"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 15:57:53.681659+00', '2026-12-29 15:57:53.677742+00', '2026-12-29 15:57:53.683354+00', '2026-12-29 15:57:53.677742+00', 2, '{"message": "msg_01a2c285ba907212be5c9115a0a65298", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 15:57:53.936934+00', '2026-12-29 15:57:53.933134+00', '2026-12-29 15:57:53.938482+00', '2026-12-29 15:57:53.933134+00', 2, '{"message": "msg_01a2c285bb8e7a52838bdcfa03a3155a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 15:57:54.146992+00', '2026-12-29 15:57:54.145292+00', '2026-12-29 15:57:54.152617+00', '2026-12-29 15:57:54.145292+00', 1, '{"event": "evt_3QQWUEHMFH26TG7GC4ZPVLEFR5"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 15:57:54.398045+00', '2026-12-29 15:57:54.396967+00', '2026-12-29 15:57:54.407291+00', '2026-12-29 15:57:54.396967+00', 1, '{"event": "evt_TXBMS6SWTJLJ2T3I3VXQ4DSYKE"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 15:57:54.407832+00', '2026-12-29 15:57:54.405283+00', '2026-12-29 15:57:54.408992+00', '2026-12-29 15:57:54.405283+00', 2, '{"message": "msg_01a2c285bd667479a03a1a79a13b7ae9", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 15:57:54.648808+00', '2026-12-29 15:57:54.647327+00', '2026-12-29 15:57:54.655295+00', '2026-12-29 15:57:54.647327+00', 1, '{"event": "evt_FFTA7MCZ3Z6A3NGD4DBACIIR74"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 15:57:54.906026+00', '2026-12-29 15:57:54.900278+00', '2026-12-29 15:57:54.908447+00', '2026-12-29 15:57:54.900278+00', 2, '{"message": "msg_01a2c285bf567ae1951741c40da9bf08", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 15:57:54.918289+00', '2026-12-29 15:57:54.905551+00', '2026-12-29 15:57:54.919996+00', '2026-12-29 15:57:54.905551+00', 2, '{"message": "msg_01a2c285bf637f23bd6cbfc282c0066c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 15:57:56.927362+00', '2026-12-29 15:57:56.924539+00', '2026-12-29 15:57:56.929113+00', '2026-12-29 15:57:56.924539+00', 1, '{"message": "msg_01a2c285c73d72b5ae12f1a4ef2fa3b0", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 15:57:54.927715+00', '2026-12-29 15:57:54.925943+00', '2026-12-29 15:57:54.934503+00', '2026-12-29 15:57:54.925943+00', 1, '{"event": "evt_ALCZOZUL7XR2ASCFB42YNH3H5P"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 15:57:55.149978+00', '2026-12-29 15:57:55.148519+00', '2026-12-29 15:57:55.152738+00', '2026-12-29 15:57:55.148519+00', 1, '{"event": "evt_5FSYKAARAFLIOXDM7AERNO7SEU"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:55.150608539Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 15:57:55.402734+00', '2026-12-29 15:57:55.401058+00', '2026-12-29 15:57:55.405269+00', '2026-12-29 15:57:55.401058+00', 1, '{"event": "evt_MCX2RWLMO6PC7PHNHX6SPFYFZZ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 15:57:55.674935+00', '2026-12-29 15:57:55.672584+00', '2026-12-29 15:57:55.684069+00', '2026-12-29 15:57:55.672584+00', 1, '{"event": "evt_DE3OF5RCVBKNAN5AESHAFSNOYQ"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 15:57:55.684696+00', '2026-12-29 15:57:55.680557+00', '2026-12-29 15:57:55.686889+00', '2026-12-29 15:57:55.680557+00', 2, '{"message": "msg_01a2c285c26371e3b91ac03036d7388a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 15:57:55.927218+00', '2026-12-29 15:57:55.925445+00', '2026-12-29 15:57:55.936275+00', '2026-12-29 15:57:55.925445+00', 1, '{"event": "evt_45TXOTLVNUA22DEZZCGK23V3DS"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 15:57:56.157178+00', '2026-12-29 15:57:56.155869+00', '2026-12-29 15:57:56.161404+00', '2026-12-29 15:57:56.155869+00', 1, '{"event": "evt_YUMBCJIYQLDEAXVELML24DV3HU"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 15:57:56.16184+00', '2026-12-29 15:57:56.159743+00', '2026-12-29 15:57:56.163153+00', '2026-12-29 15:57:56.159743+00', 2, '{"message": "msg_01a2c285c4407988af55e033a5384a46", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 15:57:56.408408+00', '2026-12-29 15:57:56.40724+00', '2026-12-29 15:57:56.412361+00', '2026-12-29 15:57:56.40724+00', 1, '{"event": "evt_NU224ASK74QWCG5IMFDTLXQGAY"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 15:57:56.669607+00', '2026-12-29 15:57:56.662524+00', '2026-12-29 15:57:56.673359+00', '2026-12-29 15:57:56.662524+00', 1, '{"event": "evt_HYM5VR6XFLUQA5AAPXACNTGLVN"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(68, 'pending', 0, 93, NULL, '2026-12-29 15:57:58.455835+00', NULL, '2026-12-29 15:57:58.455835+00', 2, '{"message": "msg_01a2c285cd387833b6676a31d4b03fd0", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(73, 'available', 0, 93, NULL, '2026-12-29 15:57:58.709654+00', NULL, '2026-12-29 15:57:58.709654+00', 1, '{"event": "evt_WSOD4GF7UIC5S5JI33IEHLM22X"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(72, 'running', 1, 93, '2026-12-29 15:56:58.714286+00', '2026-12-29 15:57:58.700849+00', NULL, '2026-12-29 15:57:58.700849+00', 1, '{"event": "evt_F6FOWVCSCMXENNWA3LCJ4OZKHP"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(74, 'available', 0, 93, NULL, '2026-12-29 15:57:58.735925+00', NULL, '2026-12-29 15:57:58.735925+00', 1, '{"event": "evt_IZO4YFNER2TDZSYW2VOZ5AUYGU"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(75, 'available', 0, 93, NULL, '2026-12-29 15:57:58.738901+00', NULL, '2026-12-29 15:57:58.738901+00', 1, '{"event": "evt_JGAXPRPMF6SJIGVIBQIMIGMIU2"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(76, 'available', 0, 93, NULL, '2026-12-29 15:57:58.744971+00', NULL, '2026-12-29 15:57:58.744971+00', 1, '{"event": "evt_D4XHNCG6CK3GJAOJSJSJFNAU7Q"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(77, 'available', 0, 93, NULL, '2026-12-29 15:57:58.748939+00', NULL, '2026-12-29 15:57:58.748939+00', 1, '{"event": "evt_3LOEFVS5XY4AR2QTAFO2ZI4U2A"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(78, 'available', 0, 93, NULL, '2026-12-29 15:57:58.753524+00', NULL, '2026-12-29 15:57:58.753524+00', 1, '{"event": "evt_3JPKYA7YROQ4E2MZ2LEQJIA2IU"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(79, 'available', 0, 93, NULL, '2026-12-29 15:57:58.755845+00', NULL, '2026-12-29 15:57:58.755845+00', 1, '{"event": "evt_U3NNM2MV74XIAPBT7K5YTWTUUP"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(80, 'available', 0, 93, NULL, '2026-12-29 15:57:58.758012+00', NULL, '2026-12-29 15:57:58.758012+00', 2, '{"letter": "token_again", "license": "01a2c285-b98d-7e41-b5b3-906847266381", "occasion": "78dca52d-8158-4712-a7cc-e0cee50de09b"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(81, 'available', 0, 93, NULL, '2026-12-29 15:57:58.766836+00', NULL, '2026-12-29 15:57:58.766836+00', 2, '{"letter": "token_issued", "license": "01a2c285-ce6f-7370-afb3-7b295d9c8665", "occasion": "8b7cbfbd-286f-4a16-90d1-b294aa2d0726"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(82, 'pending', 0, 93, NULL, '2026-12-29 15:57:58.766836+00', NULL, '2026-12-29 15:57:58.766836+00', 2, '{"message": "msg_01a2c285ce70732abed9c75e214f832f", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(83, 'available', 0, 93, NULL, '2026-12-29 15:57:58.774089+00', NULL, '2026-12-29 15:57:58.774089+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(84, 'available', 0, 93, NULL, '2026-12-29 15:57:58.77761+00', NULL, '2026-12-29 15:57:58.77761+00', 1, '{"alert": "missed_sales", "occasion": "e25f21bd-9d54-4682-9576-5b67b724c5b6"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(1, 'completed', 1, 93, '2026-12-29 15:57:51.487709+00', '2026-12-29 15:57:51.47124+00', '2026-12-29 15:57:51.514526+00', '2026-12-29 15:57:51.47124+00', 1, '{"event": "evt_JN6O2KQVLVR2ETJCGRGHF2ZYRO"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 15:57:51.515396+00', '2026-12-29 15:57:51.498991+00', '2026-12-29 15:57:51.529018+00', '2026-12-29 15:57:51.498991+00', 2, '{"letter": "token", "license": "01a2c285-b211-78ab-a7b2-1b1b901b9156", "occasion": "01a2c285-b211-7859-a093-5ef377bd5154"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 15:57:51.517393+00', '2026-12-29 15:57:51.498991+00', '2026-12-29 15:57:51.527613+00', '2026-12-29 15:57:51.498991+00', 2, '{"message": "msg_01a2c285b2117ac8ad217375d21e5289", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 15:57:51.685263+00', '2026-12-29 15:57:51.68292+00', '2026-12-29 15:57:51.689946+00', '2026-12-29 15:57:51.68292+00', 1, '{"event": "evt_PJZJ4YZTK2XQTMUQ3BAQGUXSIT"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 15:57:51.690861+00', '2026-12-29 15:57:51.687477+00', '2026-12-29 15:57:51.694334+00', '2026-12-29 15:57:51.687477+00', 2, '{"letter": "token", "license": "01a2c285-b2c8-7461-ba56-967ec3824b16", "occasion": "01a2c285-b2c8-743a-9984-02f2d7aba1c8"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 15:57:51.691779+00', '2026-12-29 15:57:51.687477+00', '2026-12-29 15:57:51.694183+00', '2026-12-29 15:57:51.687477+00', 2, '{"message": "msg_01a2c285b2c8753b9eae24bf5692dd50", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 15:57:51.91635+00', '2026-12-29 15:57:51.914966+00', '2026-12-29 15:57:51.919044+00', '2026-12-29 15:57:51.914966+00', 1, '{"event": "evt_ICWRMTSJV5DGR534JU4NHPAW72"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 15:57:51.919631+00', '2026-12-29 15:57:51.917503+00', '2026-12-29 15:57:51.923508+00', '2026-12-29 15:57:51.917503+00', 2, '{"letter": "token", "license": "01a2c285-b3ad-7c93-805a-13d693fcda72", "occasion": "01a2c285-b3ad-7c7e-9abd-7d66e8d5f332"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 15:57:51.919623+00', '2026-12-29 15:57:51.917503+00', '2026-12-29 15:57:51.930665+00', '2026-12-29 15:57:51.917503+00', 2, '{"message": "msg_01a2c285b3ad7d79b5e398cb54388194", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 15:57:52.17505+00', '2026-12-29 15:57:52.173687+00', '2026-12-29 15:57:52.183267+00', '2026-12-29 15:57:52.173687+00', 1, '{"event": "evt_BNSNYGRPMRBIAOQNY7MCTRUWVJ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 15:57:52.183755+00', '2026-12-29 15:57:52.177189+00', '2026-12-29 15:57:52.186044+00', '2026-12-29 15:57:52.177189+00', 2, '{"letter": "token", "license": "01a2c285-b4b2-79d8-a612-3881c936e2cc", "occasion": "01a2c285-b4b2-79b6-9415-350bb1ef75a0"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 15:57:52.184071+00', '2026-12-29 15:57:52.177189+00', '2026-12-29 15:57:52.18568+00', '2026-12-29 15:57:52.177189+00', 2, '{"message": "msg_01a2c285b4b27a9c846b20c1f18bad2f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 15:57:52.429064+00', '2026-12-29 15:57:52.42774+00', '2026-12-29 15:57:52.431486+00', '2026-12-29 15:57:52.42774+00', 1, '{"event": "evt_GGSC3THZ6MEDVCGJTCVSCRWDRX"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 15:57:52.431822+00', '2026-12-29 15:57:52.429991+00', '2026-12-29 15:57:52.433138+00', '2026-12-29 15:57:52.429991+00', 2, '{"message": "msg_01a2c285b5ae756a895c30cfa288ba9a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 15:57:52.653514+00', '2026-12-29 15:57:52.652091+00', '2026-12-29 15:57:52.657472+00', '2026-12-29 15:57:52.652091+00', 1, '{"event": "evt_FEGEHEIISDJPBOZVGLG64OON3Q"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(67, 'available', 1, 93, '2026-12-29 15:57:58.462119+00', '2026-12-29 15:57:58.455835+00', NULL, '2026-12-29 15:57:59.434633+00', 2, '{"letter": "token", "license": "01a2c285-cd38-766f-b5e5-2643bc411eac", "occasion": "01a2c285-cd38-7642-a415-5abd68c56d69"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:58.464749973Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:41857 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(71, 'available', 1, 93, '2026-12-29 15:57:58.476672+00', '2026-12-29 15:57:58.470362+00', NULL, '2026-12-29 15:57:59.412091+00', 1, '{"purchase": "01a2c285-cd46-7b4f-be5e-7064abea00ad"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:58.477290396Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 15:57:52.658214+00', '2026-12-29 15:57:52.655213+00', '2026-12-29 15:57:52.660803+00', '2026-12-29 15:57:52.655213+00', 2, '{"message": "msg_01a2c285b68f7a098cabf20847f5e7e5", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 15:57:52.658547+00', '2026-12-29 15:57:52.655213+00', '2026-12-29 15:57:52.660535+00', '2026-12-29 15:57:52.655213+00', 2, '{"letter": "token", "license": "01a2c285-b68f-7927-8b3a-c6ec28e029e0", "occasion": "01a2c285-b68f-7914-8f47-4349d8caadf7"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 15:57:52.909992+00', '2026-12-29 15:57:52.908972+00', '2026-12-29 15:57:52.9123+00', '2026-12-29 15:57:52.908972+00', 1, '{"event": "evt_7Q6CWGOR3S4GOTKWVFB7BNXKYL"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 15:57:52.912791+00', '2026-12-29 15:57:52.910737+00', '2026-12-29 15:57:52.914527+00', '2026-12-29 15:57:52.910737+00', 2, '{"letter": "token", "license": "01a2c285-b78f-71e1-a599-cff2ddcac5e1", "occasion": "01a2c285-b78f-71ca-9d99-dd8e85036fe2"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 15:57:52.91278+00', '2026-12-29 15:57:52.910737+00', '2026-12-29 15:57:52.914086+00', '2026-12-29 15:57:52.910737+00', 2, '{"message": "msg_01a2c285b78f734ea07f87f1ea9aeb28", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 15:57:53.165676+00', '2026-12-29 15:57:53.164596+00', '2026-12-29 15:57:53.168033+00', '2026-12-29 15:57:53.164596+00', 1, '{"event": "evt_43JNCWUZQD57ZGTJOPWYJQKFEQ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 15:57:53.168339+00', '2026-12-29 15:57:53.166434+00', '2026-12-29 15:57:53.170063+00', '2026-12-29 15:57:53.166434+00', 2, '{"letter": "token", "license": "01a2c285-b88e-7c52-9a22-bc8e52d4040b", "occasion": "01a2c285-b88e-7c33-8569-bf6de0eebd1e"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 15:57:53.168554+00', '2026-12-29 15:57:53.166434+00', '2026-12-29 15:57:53.16963+00', '2026-12-29 15:57:53.166434+00', 2, '{"message": "msg_01a2c285b88e7d2fa1baac19f6a699d7", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 15:57:53.420408+00', '2026-12-29 15:57:53.41928+00', '2026-12-29 15:57:53.423466+00', '2026-12-29 15:57:53.41928+00', 1, '{"event": "evt_R2A34EH2WEYQGMGCMKRQCYPAI7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 15:57:53.423842+00', '2026-12-29 15:57:53.421531+00', '2026-12-29 15:57:53.425531+00', '2026-12-29 15:57:53.421531+00', 2, '{"letter": "token", "license": "01a2c285-b98d-7e41-b5b3-906847266381", "occasion": "01a2c285-b98d-7e2b-b0fe-ea05c777ef2f"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 15:57:53.424151+00', '2026-12-29 15:57:53.421531+00', '2026-12-29 15:57:53.425549+00', '2026-12-29 15:57:53.421531+00', 2, '{"message": "msg_01a2c285b98d7f0388f36db944453da6", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 15:57:53.676615+00', '2026-12-29 15:57:53.675467+00', '2026-12-29 15:57:53.681213+00', '2026-12-29 15:57:53.675467+00', 1, '{"event": "evt_QVY3DCNDXIIBHDLAG42EBMD6FG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 15:57:53.927863+00', '2026-12-29 15:57:53.926289+00', '2026-12-29 15:57:53.936431+00', '2026-12-29 15:57:53.926289+00', 1, '{"event": "evt_P3VSAFBTDJ2HF3HQHBI2AJGGST"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 15:57:52.431784+00', '2026-12-29 15:57:52.429991+00', '2026-12-29 15:57:52.433124+00', '2026-12-29 15:57:52.429991+00', 2, '{"letter": "token", "license": "01a2c285-b5ae-74a6-a97a-c472ee262103", "occasion": "01a2c285-b5ae-7491-8a52-13c44973b4e7"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(49, 'cancelled', 1, 93, '2026-12-29 15:57:56.674446+00', '2026-12-29 15:57:56.671123+00', '2026-12-29 15:57:56.676274+00', '2026-12-29 15:57:56.671123+00', 2, '{"letter": "token", "license": "01a2c285-c63f-7a5b-8809-850a1a9614e2", "occasion": "01a2c285-c63f-7a2b-a5c4-992a284b1759"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:56.674932899Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:41857 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(54, 'retryable', 1, 93, '2026-12-29 15:57:57.182614+00', '2026-12-29 15:57:57.180044+00', NULL, '2026-12-29 16:07:57.183839+00', 1, '{"message": "msg_01a2c285c83c79098a0d53e167f7ae07", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:57.183211042Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'retryable', 1, 93, '2026-12-29 15:57:57.415732+00', '2026-12-29 15:57:57.406935+00', NULL, '2026-12-29 16:07:57.417702+00', 1, '{"message": "msg_01a2c285c91f7a719762c871dd14fbf9", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:57.416719739Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(58, 'retryable', 1, 93, '2026-12-29 15:57:57.661816+00', '2026-12-29 15:57:57.659337+00', NULL, '2026-12-29 16:07:57.66293+00', 1, '{"message": "msg_01a2c285ca1b7e81bc94db7873f81a44", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:57.662233419Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(60, 'retryable', 1, 93, '2026-12-29 15:57:57.914103+00', '2026-12-29 15:57:57.911607+00', NULL, '2026-12-29 16:07:57.915194+00', 1, '{"message": "msg_01a2c285cb18729ea5f1f8321417f776", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:57.914497653Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'retryable', 1, 93, '2026-12-29 15:57:58.168635+00', '2026-12-29 15:57:58.166369+00', NULL, '2026-12-29 16:07:58.169664+00', 1, '{"message": "msg_01a2c285cc167decb2a28dbd90bed59b", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:58.168991885Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 15:57:56.673967+00', '2026-12-29 15:57:56.671123+00', '2026-12-29 15:57:56.675776+00', '2026-12-29 15:57:56.671123+00', 2, '{"message": "msg_01a2c285c63f7b7a841d89e2db5a6817", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 15:57:56.922855+00', '2026-12-29 15:57:56.921277+00', '2026-12-29 15:57:56.926758+00', '2026-12-29 15:57:56.921277+00', 1, '{"event": "evt_FIFTTZ7VQ57XLF2GCXO2BTTWBU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 15:57:57.178847+00', '2026-12-29 15:57:57.176968+00', '2026-12-29 15:57:57.182147+00', '2026-12-29 15:57:57.176968+00', 1, '{"event": "evt_SNPFWXVYTIT3JY25LAEF4EMHAY"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 15:57:57.405769+00', '2026-12-29 15:57:57.400531+00', '2026-12-29 15:57:57.409264+00', '2026-12-29 15:57:57.400531+00', 1, '{"event": "evt_Q5TKJUZOE2EQ662ZKND6JGR6VC"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 15:57:57.657927+00', '2026-12-29 15:57:57.656358+00', '2026-12-29 15:57:57.661338+00', '2026-12-29 15:57:57.656358+00', 1, '{"event": "evt_KAMCLHRAYEHTRVILMTVKNHTPCY"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 15:57:57.910367+00', '2026-12-29 15:57:57.908694+00', '2026-12-29 15:57:57.913613+00', '2026-12-29 15:57:57.908694+00', 1, '{"event": "evt_ZSX423LLKKXV6S7D7KXYJOQP4H"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 15:57:58.165145+00', '2026-12-29 15:57:58.162753+00', '2026-12-29 15:57:58.168216+00', '2026-12-29 15:57:58.162753+00', 1, '{"event": "evt_XNLGGE7BQBTKTQS5NCDQKZMJON"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 15:57:58.418741+00', '2026-12-29 15:57:58.416927+00', '2026-12-29 15:57:58.422239+00', '2026-12-29 15:57:58.416927+00', 1, '{"event": "evt_XJBRXWEJUT54KTJIAQSOTQOBV7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 15:57:58.454866+00', '2026-12-29 15:57:58.453282+00', '2026-12-29 15:57:58.458447+00', '2026-12-29 15:57:58.453282+00', 1, '{"event": "evt_VBTJCPIAYXSWRQOVZKVFUYJ7SZ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 15:57:58.467425+00', '2026-12-29 15:57:58.455959+00', '2026-12-29 15:57:58.47552+00', '2026-12-29 15:57:58.455959+00', 1, '{"event": "evt_7KPC5U2X2ECZYEO24L4OHTYH4Y"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 15:57:58.467425+00', '2026-12-29 15:57:58.465389+00', '2026-12-29 15:57:58.47411+00', '2026-12-29 15:57:58.465389+00', 1, '{"event": "evt_OQDREE4BM432J5BHRKGQ2HN6QU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(70, 'available', 1, 93, '2026-12-29 15:57:58.474597+00', '2026-12-29 15:57:58.471551+00', NULL, '2026-12-29 15:57:59.478494+00', 2, '{"purchase": "01a2c285-cd48-768f-96c7-61581e525a31"}', '{replica}', '{"{\"at\": \"2026-12-29T15:57:58.475145636Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:41857 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 15:57:50.885852+00'),
	('main', 2, '2026-12-29 15:57:50.8989+00'),
	('main', 3, '2026-12-29 15:57:50.936551+00'),
	('main', 4, '2026-12-29 15:57:50.941914+00'),
	('main', 5, '2026-12-29 15:57:50.953832+00'),
	('main', 6, '2026-12-29 15:57:50.968769+00'),
	('main', 7, '2026-12-29 15:57:50.987856+00'),
	('main', 8, '2026-12-29 15:57:51.00445+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('sales', '2026-12-29 15:57:51.370838+00', '{}', NULL, '2026-12-29 15:57:51.370838+00'),
	('mail', '2026-12-29 15:57:51.381852+00', '{}', NULL, '2026-12-29 15:57:51.381852+00'),
	('notify_app', '2026-12-29 15:57:51.391592+00', '{}', NULL, '2026-12-29 15:57:51.391592+00'),
	('stripe', '2026-12-29 15:57:51.40053+00', '{}', NULL, '2026-12-29 15:57:51.40053+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c285-b211-78ab-a7b2-1b1b901b9156', 'token.01a2c285-b211-7859-a093-5ef377bd5154.1', '2026-12-29 15:57:51.528434+00'),
	('01a2c285-b2c8-7461-ba56-967ec3824b16', 'token.01a2c285-b2c8-743a-9984-02f2d7aba1c8.1', '2026-12-29 15:57:51.69317+00'),
	('01a2c285-b3ad-7c93-805a-13d693fcda72', 'token.01a2c285-b3ad-7c7e-9abd-7d66e8d5f332.1', '2026-12-29 15:57:51.923225+00'),
	('01a2c285-b4b2-79d8-a612-3881c936e2cc', 'token.01a2c285-b4b2-79b6-9415-350bb1ef75a0.1', '2026-12-29 15:57:52.185638+00'),
	('01a2c285-b5ae-74a6-a97a-c472ee262103', 'token.01a2c285-b5ae-7491-8a52-13c44973b4e7.1', '2026-12-29 15:57:52.432878+00'),
	('01a2c285-b68f-7927-8b3a-c6ec28e029e0', 'token.01a2c285-b68f-7914-8f47-4349d8caadf7.1', '2026-12-29 15:57:52.660373+00'),
	('01a2c285-b78f-71e1-a599-cff2ddcac5e1', 'token.01a2c285-b78f-71ca-9d99-dd8e85036fe2.1', '2026-12-29 15:57:52.914321+00'),
	('01a2c285-b88e-7c52-9a22-bc8e52d4040b', 'token.01a2c285-b88e-7c33-8569-bf6de0eebd1e.1', '2026-12-29 15:57:53.169869+00'),
	('01a2c285-b98d-7e41-b5b3-906847266381', 'token.01a2c285-b98d-7e2b-b0fe-ea05c777ef2f.1', '2026-12-29 15:57:53.425332+00'),
	('01a2c285-b211-78ab-a7b2-1b1b901b9156', 'upgrade.01a2c285-ba8e-71b6-87d2-733863ab7d00', '2026-12-29 15:57:53.683637+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_MP37UUOSKPECUDHTHDX6SQU4E7', 'cus_JYQQGHLSCUEQXU37WOQ7PLXBTS', 'sub_QDHGQRQZ2E5TM2K25WGR47CKVK', 'paid', '2026-12-29 15:57:55.928507+00'),
	('cs_test_YP64BJKCPNUBMQ42GJ3CR63QWM', 'cus_PWQ4KTCMT5GVRCQKBJ5YQWBT6A', 'sub_QJGTXQGD5CG75DBF4RERCXTGVK', 'paid', '2026-12-29 15:57:56.408993+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_QDHGQRQZ2E5TM2K25WGR47CKVK', 'steady', 'active', '{price_team}', '2027-01-29 15:57:55+00', NULL, '2026-12-29 15:57:55+00', '2026-12-29 15:57:55.682452+00'),
	('sub_QJGTXQGD5CG75DBF4RERCXTGVK', 'leaving', 'active', '{price_team}', '2027-01-29 15:57:56+00', NULL, '2026-12-29 15:57:56+00', '2026-12-29 15:57:56.160337+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_JYQQGHLSCUEQXU37WOQ7PLXBTS', '2026-12-29 15:57:55.666918+00', 7),
	('leaving', 'cus_PWQ4KTCMT5GVRCQKBJ5YQWBT6A', '2026-12-29 15:57:56.15098+00', 9),
	('adopted', 'cus_GQIRUJ3CCWZGDFIKGBT5CLWFIB', '2026-12-29 15:57:58.774089+00', 0);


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


CREATE UNIQUE INDEX licenses_email_spellings ON public.licenses USING btree (COALESCE(email_key, email));


CREATE INDEX licenses_revoked ON public.licenses USING btree (id) WHERE (revoked_at IS NOT NULL);


CREATE INDEX licenses_without_key ON public.licenses USING btree (id) WHERE ((email_key IS NULL) AND (email ~ '[^[:ascii:]]'::text));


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


