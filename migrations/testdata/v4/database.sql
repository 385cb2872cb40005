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
	(1, '2026-12-29 15:42:38.297111+00', 'stripe', 'purchase.granted', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', '01a2c277-c2db-7365-8324-045d4bf6b6f9', 'cs_test_FBOXPRAMG4UUVJ5KJY5VADUI4Z', '', 'evt_QED6DPLUHGC67MWC4754H75DKE', NULL),
	(2, '2026-12-29 15:42:38.312116+00', 'oncepaid', 'mail.sent', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', '01a2c277-c2db-7365-8324-045d4bf6b6f9', 'token.01a2c277-c2db-7365-8324-045d4bf6b6f9.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 15:42:38.576845+00', 'stripe', 'purchase.granted', '01a2c277-c3f1-7804-bcbd-a2a9b0c95467', '01a2c277-c3f1-77e8-a2c0-058f7ed96e83', 'cs_test_QAIEFDWVFEUVRNXIKDQREURU6T', '', 'evt_HAIBXDVYZPIN5SYQZJJSOZUAGD', NULL),
	(4, '2026-12-29 15:42:38.583143+00', 'oncepaid', 'mail.sent', '01a2c277-c3f1-7804-bcbd-a2a9b0c95467', '01a2c277-c3f1-77e8-a2c0-058f7ed96e83', 'token.01a2c277-c3f1-77e8-a2c0-058f7ed96e83.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 15:42:38.844521+00', 'stripe', 'purchase.granted', '01a2c277-c4fd-718b-aa03-58352418e445', '01a2c277-c4fd-715a-9cde-481ee31799b9', 'cs_test_QVDUHUTYOWUILIO2RLWHEAAIO4', '', 'evt_JDCSQXK4NDJH45ZZ5GTX4VNUIV', NULL),
	(6, '2026-12-29 15:42:38.849347+00', 'oncepaid', 'mail.sent', '01a2c277-c4fd-718b-aa03-58352418e445', '01a2c277-c4fd-715a-9cde-481ee31799b9', 'token.01a2c277-c4fd-715a-9cde-481ee31799b9.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 15:42:39.077964+00', 'stripe', 'purchase.granted', '01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', '01a2c277-c5e6-7579-9fa4-997748b191fd', 'cs_test_H2TOPUQDWAZH6AYFXQSYXNUGDJ', '', 'evt_53KOHMI5PGRLAES7XULFG4T4UX', NULL),
	(8, '2026-12-29 15:42:39.086063+00', 'oncepaid', 'mail.sent', '01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', '01a2c277-c5e6-7579-9fa4-997748b191fd', 'token.01a2c277-c5e6-7579-9fa4-997748b191fd.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 15:42:39.577591+00', 'stripe', 'purchase.granted', '01a2c277-c7da-731e-8fb5-46464f593f3f', '01a2c277-c7da-72f1-a23e-45acb6048e06', 'cs_test_UWJKKRPH74XOOEIMQJZ3XNTUJU', '', 'evt_525UMQ4PQPONNHFQV6SGBJ7GHP', NULL),
	(12, '2026-12-29 15:42:39.584093+00', 'oncepaid', 'mail.sent', '01a2c277-c7da-731e-8fb5-46464f593f3f', '01a2c277-c7da-72f1-a23e-45acb6048e06', 'token.01a2c277-c7da-72f1-a23e-45acb6048e06.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 15:42:39.845035+00', 'stripe', 'purchase.granted', '01a2c277-c8e5-7a94-ab5b-a0afa228f313', '01a2c277-c8e5-7a65-9e5a-a25c8d668ce5', 'cs_test_OMO3IV5JWDA4XVN6PIOSTZQ3MX', '', 'evt_E2V5K4MY4UGXCFB6PXWZXLHEJV', NULL),
	(14, '2026-12-29 15:42:39.851511+00', 'oncepaid', 'mail.sent', '01a2c277-c8e5-7a94-ab5b-a0afa228f313', '01a2c277-c8e5-7a65-9e5a-a25c8d668ce5', 'token.01a2c277-c8e5-7a65-9e5a-a25c8d668ce5.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 15:42:40.087117+00', 'stripe', 'purchase.granted', '01a2c277-c9d7-7ad6-b59a-5859b0664bf4', '01a2c277-c9d7-7aa4-ae1a-512b12f94576', 'cs_test_GZU6SUTVE6HMDRU6ZC4FJPMR7F', '', 'evt_NXB4CWW3FUAKVW4JJPTBHYSJWG', NULL),
	(16, '2026-12-29 15:42:40.093187+00', 'oncepaid', 'mail.sent', '01a2c277-c9d7-7ad6-b59a-5859b0664bf4', '01a2c277-c9d7-7aa4-ae1a-512b12f94576', 'token.01a2c277-c9d7-7aa4-ae1a-512b12f94576.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 15:42:40.322751+00', 'stripe', 'purchase.granted', '01a2c277-cac3-76fa-851d-9048dccc7886', '01a2c277-cac3-76c8-aa1c-2b702538290c', 'cs_test_NS5IIR5XWUFTLE27SJWRWINS4A', '', 'evt_NPL5ZJNCEGYYPJAENWK23HYO4U', NULL),
	(18, '2026-12-29 15:42:40.329915+00', 'oncepaid', 'mail.sent', '01a2c277-cac3-76fa-851d-9048dccc7886', '01a2c277-cac3-76c8-aa1c-2b702538290c', 'token.01a2c277-cac3-76c8-aa1c-2b702538290c.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 15:42:40.593002+00', 'stripe', 'purchase.granted', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', '01a2c277-cbd1-779d-b344-b660812066ac', 'cs_test_5EE7PWG6QNIJVCRV5DJ4Y7A4WQ', '', 'evt_U7RYUTAUSK3E5ZQHJV4LCFIY6W', NULL),
	(20, '2026-12-29 15:42:40.603691+00', 'oncepaid', 'mail.sent', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', '01a2c277-cbd1-779d-b344-b660812066ac', 'upgrade.01a2c277-cbd1-779d-b344-b660812066ac', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 15:42:40.832907+00', 'stripe', 'purchase.refunded', '01a2c277-c3f1-7804-bcbd-a2a9b0c95467', '01a2c277-c3f1-77e8-a2c0-058f7ed96e83', 'cs_test_QAIEFDWVFEUVRNXIKDQREURU6T', 'was granted', 'evt_5CWHO7EETSVWUP3XJRMZ3TFGVI', NULL),
	(22, '2026-12-29 15:42:41.321268+00', 'stripe', 'purchase.disputed', '01a2c277-c4fd-718b-aa03-58352418e445', '01a2c277-c4fd-715a-9cde-481ee31799b9', 'cs_test_QVDUHUTYOWUILIO2RLWHEAAIO4', 'was granted', 'evt_UXPFDRPQQFI2ZXA33FNR73T7LL', NULL),
	(23, '2026-12-29 15:42:41.826067+00', 'operator', 'license.revoked', '01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 15:42:39.341944+00', 'stripe', 'purchase.granted', '01a2c277-c6ee-780e-a813-d18f4c39acd3', '01a2c277-c6ee-77e1-b0cf-884718a179d4', 'cs_test_DXFH565HQGD5C54EOH2UT4KIT2', '', 'evt_RMWICKXHY5MRXBWMEOFO3NFCLI', NULL),
	(10, '2026-12-29 15:42:39.34713+00', 'oncepaid', 'mail.sent', '01a2c277-c6ee-780e-a813-d18f4c39acd3', '01a2c277-c6ee-77e1-b0cf-884718a179d4', 'token.01a2c277-c6ee-77e1-b0cf-884718a179d4.1', '', '', NULL),
	(24, '2026-12-29 15:42:41.83754+00', 'operator', 'license.erased', '01a2c277-c6ee-780e-a813-d18f4c39acd3', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 15:42:41.856405+00', 'operator', 'license.imported', '01a2c277-d0c4-77fa-816e-573d2fbf9b13', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 15:42:41.874636+00', 'stripe', 'purchase.duplicate', '01a2c277-d0c4-77fa-816e-573d2fbf9b13', '01a2c277-d0d3-71a2-abd5-5ed4ffb4b23e', 'cs_test_NH3WCOCOXNXEOWW6SBA5FACN5I', '', 'evt_HS6XDOSHGEQ3P4RNYQKCD7TFLR', NULL),
	(27, '2026-12-29 15:42:42.069899+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c277-d196-7988-b8a7-d2c560a62c7b', 'cs_test_PCZ4PFDYDLMFWVFZVBSBLHYKKM', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_QTSE4OSYYZ2ZOBIGYGUR4EDEF2', NULL),
	(28, '2026-12-29 15:42:42.328349+00', 'stripe', 'purchase.pending', NULL, '01a2c277-d298-7d51-90ff-d81825c3f507', 'cs_test_SSPFWDJASEMXSXPC2KDUKEO62H', '', 'evt_ZDKP3X7R6FJYRFI3YIQTEPHBDU', NULL),
	(29, '2026-12-29 15:42:42.618311+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_IGUFUBSFNEH2VM7Y5QZDUWGNZA', 'evt_24OHLKHKN3DDUEO4BNZ2YYKHCW', NULL),
	(30, '2026-12-29 15:42:43.068947+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_7L3IKZJSVLFRCJGP2OREMCCPFH', 'evt_BWYCXRVVQTOBNF3HH75VVUNFPD', NULL),
	(31, '2026-12-29 15:42:43.579673+00', 'stripe', 'purchase.granted', '01a2c277-d77c-739e-9ea1-3c5661e25887', '01a2c277-d77c-7360-b91e-d90f8dbac879', 'cs_test_ICOS3B426QWOQAJKSFFBBTWGDN', '', 'evt_GX6CY35TBPDBTCD7UNZILVJ7VB', NULL),
	(32, '2026-12-29 15:42:43.818663+00', 'stripe', 'purchase.granted', NULL, '01a2c277-d86d-7780-9f61-ca2bce6a8b3b', 'cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR', '', 'evt_5FX45RLX4VB5L7TGLKK7SU6EA2', NULL),
	(33, '2026-12-29 15:42:44.055127+00', 'stripe', 'purchase.granted', NULL, '01a2c277-d957-7b76-9208-66533cbf1724', 'cs_test_JHAIKBVQR767SYNUNK5HHETOQL', '', 'evt_72MRG4XVJT2TCKFOV34FOV3BN5', NULL),
	(34, '2026-12-29 15:42:44.312523+00', 'stripe', 'purchase.granted', NULL, '01a2c277-da59-72c3-88d6-b7804e0f978f', 'cs_test_TGVUSIUZ56DQBNVRNQ2SRKHLD7', '', 'evt_NYIKEHDBVBO22LYFITTCEK7CWJ', NULL),
	(35, '2026-12-29 15:42:44.568545+00', 'stripe', 'purchase.granted', NULL, '01a2c277-db59-72e4-bb3c-c73ad8bbf31f', 'cs_test_H5B4K4GKQUH65JYPJZYCWUAWYC', '', 'evt_G2TYHKHVIQPCC4SDHSWO665CFM', NULL),
	(36, '2026-12-29 15:42:44.826211+00', 'stripe', 'purchase.granted', NULL, '01a2c277-dc5b-7298-9742-92a9fca29d47', 'cs_test_24GVJLEJJUR2XRTZVSLADY7UTP', '', 'evt_IWKPPX73BTQF3GXG7EIVSC3EXF', NULL),
	(37, '2026-12-29 15:42:45.084626+00', 'stripe', 'purchase.granted', NULL, '01a2c277-dd5d-7488-b09d-524357ea95ae', 'cs_test_CKXQROW27ZDFCGDBLDCV6G43QT', '', 'evt_7UJDNU2BOAPWMZGLNM4QACN3X3', NULL),
	(38, '2026-12-29 15:42:45.311121+00', 'stripe', 'purchase.granted', NULL, '01a2c277-de40-7012-b16e-38b52d2ace46', 'cs_test_FWQEOGGKRZ43S434P6JCPYSW3A', '', 'evt_U6ND4XFYQFEYKLI3PX3BZQRFRW', NULL),
	(39, '2026-12-29 15:42:45.360024+00', 'stripe', 'purchase.granted', '01a2c277-de70-798e-af21-b6f7fd1b60c3', '01a2c277-de70-7949-b928-63adcad57b00', 'cs_test_QJA3CSC34N6AWIWVL7AYTAB34S', '', 'evt_2KA2HJX2DNNZ5MAM77F3HCNVS6', NULL),
	(40, '2026-12-29 15:42:45.368523+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c277-de79-75c7-9fff-0e6b91607964', 'cs_test_ITHYWLQ7IBIDVEP3HJPPT2F2UU', '', 'evt_QHYJEZ6HAULDMFCHNB6K65FHC2', NULL),
	(41, '2026-12-29 15:42:45.384282+00', 'stripe', 'purchase.duplicate', '01a2c277-c7da-731e-8fb5-46464f593f3f', '01a2c277-de88-7ce6-ae24-4da166b79e88', 'cs_test_PRVUWG3FNBOSN4VMXQSQM7XW4Z', '', 'evt_35ZW6QQEHY5IYR2KNRQ4STRU52', NULL),
	(42, '2026-12-29 15:42:45.384282+00', 'stripe', 'refund.ordered', '01a2c277-c7da-731e-8fb5-46464f593f3f', '01a2c277-de88-7ce6-ae24-4da166b79e88', 'cs_test_PRVUWG3FNBOSN4VMXQSQM7XW4Z', 'ordered as: duplicate', 'evt_35ZW6QQEHY5IYR2KNRQ4STRU52', NULL),
	(43, '2026-12-29 15:42:45.699649+00', 'operator', 'license.resent', '01a2c277-cac3-76fa-851d-9048dccc7886', NULL, '', '', 'for the upgrade test', NULL),
	(44, '2026-12-29 15:42:45.708937+00', 'operator', 'license.issued', '01a2c277-dfcd-74d2-a02c-76e1ccf36982', NULL, '', '', 'for the upgrade test', NULL),
	(45, '2026-12-29 15:42:45.719217+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', 'b0414c09-c28f-4222-a7a0-2a670005549a', '2026-12-29 15:42:38.28576+00', '', '58410b59612b9e5c6ecf515a1b85f807', 'cs_test_FBOXPRAMG4UUVJ5KJY5VADUI4Z', 'http://127.0.0.1:41145/pay/cs_test_FBOXPRAMG4UUVJ5KJY5VADUI4Z', '2026-12-30 15:42:38+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', '7a40f18f-620c-4680-bce7-50a949501994', '2026-12-29 15:42:38.569384+00', '', 'cb2b2c2315574a40ee09e0c919353590', 'cs_test_QAIEFDWVFEUVRNXIKDQREURU6T', 'http://127.0.0.1:41145/pay/cs_test_QAIEFDWVFEUVRNXIKDQREURU6T', '2026-12-30 15:42:38+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', 'fc85c3fd-b474-48c5-b42d-bb7910e9825c', '2026-12-29 15:42:43.060181+00', '', 'f5cb32fc43cacb3ae0c215a0947f3d5e', 'cs_test_QOGXCKNYZ47HHIFUS7YM355LRS', 'http://127.0.0.1:41145/pay/cs_test_QOGXCKNYZ47HHIFUS7YM355LRS', '2026-12-30 15:42:43+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', '705a8463-a3de-4068-b68c-63c063853653', '2026-12-29 15:42:38.838943+00', '', 'cfe2e09f1f12cc09f541f1443f9fd4b5', 'cs_test_QVDUHUTYOWUILIO2RLWHEAAIO4', 'http://127.0.0.1:41145/pay/cs_test_QVDUHUTYOWUILIO2RLWHEAAIO4', '2026-12-30 15:42:38+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', '47cb87a3-0b80-4ffa-9fcd-91ea6981669d', '2026-12-29 15:42:39.071464+00', '', '618e74d0d514dea4f4b9fce8b9b1b791', 'cs_test_H2TOPUQDWAZH6AYFXQSYXNUGDJ', 'http://127.0.0.1:41145/pay/cs_test_H2TOPUQDWAZH6AYFXQSYXNUGDJ', '2026-12-30 15:42:39+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', '5c84ecf9-6896-4ab6-803b-b41f51fbd9a8', '2026-12-29 15:42:39.335515+00', '', '6925cc0769444c60da4403798bc6c4c4', 'cs_test_DXFH565HQGD5C54EOH2UT4KIT2', 'http://127.0.0.1:41145/pay/cs_test_DXFH565HQGD5C54EOH2UT4KIT2', '2026-12-30 15:42:39+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', 'b429b79f-f983-4ba3-89ea-3f4f400cc7a9', '2026-12-29 15:42:43.809277+00', '', '53e555f730261ded964e85013ab98433', 'cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR', 'http://127.0.0.1:41145/pay/cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR', '2026-12-30 15:42:43+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '6505cfbb-f877-4a27-9dd3-e0294dbfac95', '2026-12-29 15:42:39.571494+00', '', 'edc56e0ca5cfcd910cf1e4700c9aff5b', 'cs_test_UWJKKRPH74XOOEIMQJZ3XNTUJU', 'http://127.0.0.1:41145/pay/cs_test_UWJKKRPH74XOOEIMQJZ3XNTUJU', '2026-12-30 15:42:39+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', '65b35d94-fafb-477d-aa59-8d394c0c8690', '2026-12-29 15:42:39.836782+00', '', 'f77f533320ffe506fae69ba64bd1e339', 'cs_test_OMO3IV5JWDA4XVN6PIOSTZQ3MX', 'http://127.0.0.1:41145/pay/cs_test_OMO3IV5JWDA4XVN6PIOSTZQ3MX', '2026-12-30 15:42:39+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', 'e9d6539d-6a38-45da-ac24-d6f8a5816193', '2026-12-29 15:42:40.072943+00', '', 'b4c4a9ccca10fcb15d0dbfce69ccac2d', 'cs_test_GZU6SUTVE6HMDRU6ZC4FJPMR7F', 'http://127.0.0.1:41145/pay/cs_test_GZU6SUTVE6HMDRU6ZC4FJPMR7F', '2026-12-30 15:42:40+00'),
	('a2af1bd97b973050c0a73dca7975af392cef8c1f85e96da09b504974269899a2', 'a567a761-c30d-4721-b01f-955dc07eeeeb', '2026-12-29 15:42:45.65949+00', '', '03132bd686887c62a959567d4e502dec', 'cs_test_EWUNJWBDEZY3DRAXNDS72RD5NR', 'http://127.0.0.1:41145/pay/cs_test_EWUNJWBDEZY3DRAXNDS72RD5NR', '2026-12-30 15:42:45+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', '9ac055ec-0897-4328-9f4c-46576beeed9e', '2026-12-29 15:42:40.315054+00', '', '5241dd2c66474644e34709b06977c70d', 'cs_test_NS5IIR5XWUFTLE27SJWRWINS4A', 'http://127.0.0.1:41145/pay/cs_test_NS5IIR5XWUFTLE27SJWRWINS4A', '2026-12-30 15:42:40+00'),
	('d8b39586dc679b0317429cda497106ed916cc4dfc54bb0a3e273510ffa3e46a6', '4479ef06-f8ed-4594-bca9-035667881c9f', '2026-12-29 15:42:40.585849+00', '', '62f259548be0d9bcb0ee5fc9d208bf0d', 'cs_test_5EE7PWG6QNIJVCRV5DJ4Y7A4WQ', 'http://127.0.0.1:41145/pay/cs_test_5EE7PWG6QNIJVCRV5DJ4Y7A4WQ', '2026-12-30 15:42:40+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', '40f65bb4-bb6d-4e9b-a43c-b8a2a271ccd8', '2026-12-29 15:42:42.557446+00', '', '60063d05a87599d6aa9eca40e95c2d88', 'cs_test_RYTAONSDFWOINQVS7AAQNOC5UM', 'http://127.0.0.1:41145/pay/cs_test_RYTAONSDFWOINQVS7AAQNOC5UM', '2026-12-30 15:42:42+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', '95d427cf-12f1-4b66-ac6a-df36ee3ff863', '2026-12-29 15:42:42.571112+00', '', '1a81c839990102a1714893684b4cc047', 'cs_test_T5SOJAIEOMXIZFRAT7LJ7W6JIK', 'http://127.0.0.1:41145/pay/cs_test_T5SOJAIEOMXIZFRAT7LJ7W6JIK', '2026-12-30 15:42:42+00');


INSERT INTO public.endpoints (name, in_catalog, registered_at, last_success_at, failing_since, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 15:42:38.238316+00', '2026-12-29 15:42:43.829534+00', '2026-12-29 15:42:44.059113+00', 5, 'it answered 503', '2026-12-29 15:52:45.090378+00');


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_QED6DPLUHGC67MWC4754H75DKE', 'checkout.session.completed', 'cs_test_FBOXPRAMG4UUVJ5KJY5VADUI4Z', 'upgraded@example.com', 'webhook', '2026-12-29 15:42:38.288853+00', 'granted', '2026-12-29 15:42:38.297111+00', '\x7b0a2020226964223a20226576745f5145443644504c5548474336374d574334373534483735444b45222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383935382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f46424f585052414d47345555564a354b4a59355641445549345a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383935382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353335382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b4c444156454c4342494a584b55594236325459335159594f36222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HAIBXDVYZPIN5SYQZJJSOZUAGD', 'checkout.session.completed', 'cs_test_QAIEFDWVFEUVRNXIKDQREURU6T', 'refunded@example.com', 'webhook', '2026-12-29 15:42:38.571897+00', 'granted', '2026-12-29 15:42:38.576845+00', '\x7b0a2020226964223a20226576745f48414942584456595a50494e355359515a4a4a534f5a55414744222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383935382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f514149454644575646455556524e58494b445152455552553654222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383935382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353335382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c553246324d434d444343513732324542505148513735345454222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JDCSQXK4NDJH45ZZ5GTX4VNUIV', 'checkout.session.completed', 'cs_test_QVDUHUTYOWUILIO2RLWHEAAIO4', 'disputed@example.com', 'webhook', '2026-12-29 15:42:38.84141+00', 'granted', '2026-12-29 15:42:38.844521+00', '\x7b0a2020226964223a20226576745f4a44435351584b344e444a4834355a5a3547545834564e554956222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383935382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f51564455485554594f5755494c494f32524c5748454141494f34222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383935382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353335382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5152545746374f53535a41414e455a4e5052484d4c5759555a59222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_53KOHMI5PGRLAES7XULFG4T4UX', 'checkout.session.completed', 'cs_test_H2TOPUQDWAZH6AYFXQSYXNUGDJ', 'revoked@example.com', 'webhook', '2026-12-29 15:42:39.073622+00', 'granted', '2026-12-29 15:42:39.077964+00', '\x7b0a2020226964223a20226576745f35334b4f484d49355047524c4145533758554c46473454345558222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383935392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4832544f5055514457415a483641594658515359584e5547444a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383935392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353335392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f574a58524244464b374242595247533756474e4f435136354347222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_525UMQ4PQPONNHFQV6SGBJ7GHP', 'checkout.session.completed', 'cs_test_UWJKKRPH74XOOEIMQJZ3XNTUJU', 'twice@example.com', 'webhook', '2026-12-29 15:42:39.573839+00', 'granted', '2026-12-29 15:42:39.577591+00', '\x7b0a2020226964223a20226576745f353235554d51345051504f4e4e48465156365347424a37474850222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383935392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f55574a4b4b5250483734584f4f45494d514a5a33584e54554a55222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383935392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353335392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f43484d35524f4c454f534c584f5951344f454759324732504753222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_E2V5K4MY4UGXCFB6PXWZXLHEJV', 'checkout.session.completed', 'cs_test_OMO3IV5JWDA4XVN6PIOSTZQ3MX', 'upgrading@example.com', 'webhook', '2026-12-29 15:42:39.839923+00', 'granted', '2026-12-29 15:42:39.845035+00', '\x7b0a2020226964223a20226576745f453256354b344d5934554758434642365058575a584c48454a56222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383935392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4d4f334956354a5744413458564e3650494f53545a51334d58222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383935392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353335392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f43554933544a48514542365a425a5a4146434f4232364a344e4e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NXB4CWW3FUAKVW4JJPTBHYSJWG', 'checkout.session.completed', 'cs_test_GZU6SUTVE6HMDRU6ZC4FJPMR7F', 'refunding@example.com', 'webhook', '2026-12-29 15:42:40.078875+00', 'granted', '2026-12-29 15:42:40.087117+00', '\x7b0a2020226964223a20226576745f4e584234435757334655414b5657344a4a5054424859534a5747222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f475a5536535554564536484d445255365a4334464a504d523746222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3757505235364855344348373332534e47474241465752474348222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RMWICKXHY5MRXBWMEOFO3NFCLI', 'checkout.session.completed', 'cs_test_DXFH565HQGD5C54EOH2UT4KIT2', NULL, 'webhook', '2026-12-29 15:42:39.33769+00', 'granted', '2026-12-29 15:42:39.341944+00', NULL),
	('evt_NPL5ZJNCEGYYPJAENWK23HYO4U', 'checkout.session.completed', 'cs_test_NS5IIR5XWUFTLE27SJWRWINS4A', 'forgetful@example.com', 'webhook', '2026-12-29 15:42:40.317763+00', 'granted', '2026-12-29 15:42:40.322751+00', '\x7b0a2020226964223a20226576745f4e504c355a4a4e4345475959504a41454e574b323348594f3455222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e53354949523558575546544c453237534a575257494e533441222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f474d4537583345464b534f5947565152544944354746435046222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U7RYUTAUSK3E5ZQHJV4LCFIY6W', 'checkout.session.completed', 'cs_test_5EE7PWG6QNIJVCRV5DJ4Y7A4WQ', 'upgraded@example.com', 'webhook', '2026-12-29 15:42:40.588786+00', 'granted', '2026-12-29 15:42:40.593002+00', '\x7b0a2020226964223a20226576745f5537525955544155534b3345355a51484a56344c434649593657222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3545453750574736514e494a5643525635444a34593741345751222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633237372d633264622d373362322d393564372d666337633362316530353763220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5742584b36414b49334e4143544956564e4748354b554d354735222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5CWHO7EETSVWUP3XJRMZ3TFGVI', 'refund.created', 'pi_LU2F2MCMDCCQ722EBPQHQ754TT', NULL, 'webhook', '2026-12-29 15:42:40.817657+00', 'refunded', '2026-12-29 15:42:40.832907+00', '\x7b0a2020226964223a20226576745f354357484f37454554535657555033584a524d5a335446475649222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f374735525644564c4c484941455a505a414e4c56545947444d56222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535383936302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f59374b4a464e5647374e4e58364f3242414533503459504c4448222c0a202020202020227061796d656e745f696e74656e74223a202270695f4c553246324d434d444343513732324542505148513735345454222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MA57KQNNMFBTTXJDMU6ASOYNNT', 'charge.refunded', 'pi_LU2F2MCMDCCQ722EBPQHQ754TT', 'refunded@example.com', 'webhook', '2026-12-29 15:42:41.075051+00', 'unchanged', '2026-12-29 15:42:41.087013+00', '\x7b0a2020226964223a20226576745f4d4135374b514e4e4d46425454584a444d553641534f594e4e54222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f59374b4a464e5647374e4e58364f3242414533503459504c4448222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535383935382c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c553246324d434d444343513732324542505148513735345454220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UXPFDRPQQFI2ZXA33FNR73T7LL', 'charge.dispute.created', 'pi_QRTWF7OSSZAANEZNPRHMLWYUZY', NULL, 'webhook', '2026-12-29 15:42:41.302303+00', 'disputed', '2026-12-29 15:42:41.321268+00', '\x7b0a2020226964223a20226576745f5558504644525051514649325a58413333464e52373354374c4c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f5354484852485135334c594735464e58444b33445353474c4437222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535383936312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f41483533355746334b55463542374136535052563245465a5957222c0a202020202020227061796d656e745f696e74656e74223a202270695f5152545746374f53535a41414e455a4e5052484d4c5759555a59220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_I3HLS4JS7WNZ6RB5ZPKHHKXXTC', 'charge.dispute.funds_withdrawn', 'pi_QRTWF7OSSZAANEZNPRHMLWYUZY', NULL, 'webhook', '2026-12-29 15:42:41.568112+00', 'unchanged', '2026-12-29 15:42:41.576834+00', '\x7b0a2020226964223a20226576745f4933484c53344a5337574e5a365242355a504b48484b58585443222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f5354484852485135334c594735464e58444b33445353474c4437222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535383936312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f41483533355746334b55463542374136535052563245465a5957222c0a202020202020227061796d656e745f696e74656e74223a202270695f5152545746374f53535a41414e455a4e5052484d4c5759555a59220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HS6XDOSHGEQ3P4RNYQKCD7TFLR', 'checkout.session.completed', 'cs_test_NH3WCOCOXNXEOWW6SBA5FACN5I', 'imported@example.com', 'webhook', '2026-12-29 15:42:41.869901+00', 'duplicate', '2026-12-29 15:42:41.874636+00', '\x7b0a2020226964223a20226576745f48533658444f5348474551335034524e59514b43443754464c52222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e483357434f434f584e58454f575736534241354641434e3549222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5341484e42594437585835444b3233594954554b4f374248364a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QTSE4OSYYZ2ZOBIGYGUR4EDEF2', 'checkout.session.completed', 'cs_test_PCZ4PFDYDLMFWVFZVBSBLHYKKM', 'upgraded@example.com', 'webhook', '2026-12-29 15:42:42.065561+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f51545345344f5359595a325a4f42494759475552344544454632222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f50435a3450464459444c4d465756465a564253424c48594b4b4d222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f49465757514b4e44344247593446334e594147555136414d4d36222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ZDKP3X7R6FJYRFI3YIQTEPHBDU', 'checkout.session.completed', 'cs_test_SSPFWDJASEMXSXPC2KDUKEO62H', 'clearing@example.com', 'webhook', '2026-12-29 15:42:42.324913+00', 'pending', '2026-12-29 15:42:42.328349+00', '\x7b0a2020226964223a20226576745f5a444b503358375236464a595246493359495154455048424455222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5353504657444a4153454d5853585043324b44554b454f363248222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4c5334484546594346434734355a545051484348454d54553747222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_24OHLKHKN3DDUEO4BNZ2YYKHCW', 'customer.subscription.created', 'cus_ERBUKB7WOV6IPOISOVGXDRRDJF', NULL, 'webhook', '2026-12-29 15:42:42.580441+00', 'synced', '2026-12-29 15:42:42.618311+00', '\x7b0a2020226964223a20226576745f32344f484c4b484b4e33444455454f34424e5a3259594b484357222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f49475546554253464e454832564d375935515a445557474e5a41222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535383936322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f455242554b4237574f563649504f49534f564758445252444a46222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f4b32453337354c4b5135565454564f48525248454b475937584c222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f5a35413645454158564f3334504a3747514359534d4f57575133222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535383936322c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373336322c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_TVTJSVQEK7EBMRF7XIG2GNBJUQ', 'checkout.session.completed', 'cus_ERBUKB7WOV6IPOISOVGXDRRDJF', NULL, 'webhook', '2026-12-29 15:42:42.824435+00', 'synced', '2026-12-29 15:42:42.832357+00', '\x7b0a2020226964223a20226576745f5456544a535651454b3745424d52463758494732474e424a5551222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5435534f4a4149454f4d58495a46524154374c4a3757364a494b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336322c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f455242554b4237574f563649504f49534f564758445252444a46222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f49475546554253464e454832564d375935515a445557474e5a41222c0a20202020202022696e766f696365223a2022696e5f4b32453337354c4b5135565454564f48525248454b475937584c222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3434353639222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3434353639222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BWYCXRVVQTOBNF3HH75VVUNFPD', 'customer.subscription.created', 'cus_DPV4G4EEYPX75BZLKJMCP3EQ6D', NULL, 'webhook', '2026-12-29 15:42:43.062446+00', 'synced', '2026-12-29 15:42:43.068947+00', '\x7b0a2020226964223a20226576745f425759435852565651544f424e4633484837355656554e465044222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f374c33494b5a4a53564c4652434a4750324f52454d4343504648222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535383936332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f44505634473445455950583735425a4c4b4a4d43503345513644222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f4345464b333649594851474d334743524a55524d324251564e35222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f504547514b5335544e595558524d4b5452534f4d374f4f414553222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535383936332c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373336332c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5VFCRZMJCQD7QDJFHMBW33FQER', 'checkout.session.completed', 'cus_DPV4G4EEYPX75BZLKJMCP3EQ6D', NULL, 'webhook', '2026-12-29 15:42:43.318367+00', 'synced', '2026-12-29 15:42:43.325333+00', '\x7b0a2020226964223a20226576745f35564643525a4d4a4351443751444a46484d4257333346514552222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f514f4758434b4e595a343748484946555337594d3335354c5253222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336332c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f44505634473445455950583735425a4c4b4a4d43503345513644222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f374c33494b5a4a53564c4652434a4750324f52454d4343504648222c0a20202020202022696e766f696365223a2022696e5f4345464b333649594851474d334743524a55524d324251564e35222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3434353639222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3434353639222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GX6CY35TBPDBTCD7UNZILVJ7VB', 'checkout.session.completed', 'cs_test_ICOS3B426QWOQAJKSFFBBTWGDN', 'bounced@example.com', 'webhook', '2026-12-29 15:42:43.576425+00', 'granted', '2026-12-29 15:42:43.579673+00', '\x7b0a2020226964223a20226576745f47583643593335544250444254434437554e5a494c564a375642222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49434f53334234323651574f51414a4b5346464242545747444e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4a43424a324b4250454d4a36364457374f57494e4959544a5454222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5FX45RLX4VB5L7TGLKK7SU6EA2', 'checkout.session.completed', 'cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR', 'credited@example.com', 'webhook', '2026-12-29 15:42:43.812328+00', 'granted', '2026-12-29 15:42:43.818663+00', '\x7b0a2020226964223a20226576745f3546583435524c58345642354c3754474c4b4b37535536454132222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a48515a4c43443654354c553248414536484d344e46414d4852222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f58413756535a595843534f324d4453514b504d52343257355a43222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_72MRG4XVJT2TCKFOV34FOV3BN5', 'checkout.session.completed', 'cs_test_JHAIKBVQR767SYNUNK5HHETOQL', 'uncredited@example.com', 'webhook', '2026-12-29 15:42:44.051583+00', 'granted', '2026-12-29 15:42:44.055127+00', '\x7b0a2020226964223a20226576745f37324d52473458564a543254434b464f563334464f5633424e35222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a4841494b4256515237363753594e554e4b35484845544f514c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f52544449364742574735325a454c434b375832504a435a535a52222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NYIKEHDBVBO22LYFITTCEK7CWJ', 'checkout.session.completed', 'cs_test_TGVUSIUZ56DQBNVRNQ2SRKHLD7', 'uncredited@example.com', 'webhook', '2026-12-29 15:42:44.308808+00', 'granted', '2026-12-29 15:42:44.312523+00', '\x7b0a2020226964223a20226576745f4e59494b4548444256424f32324c594649545443454b3743574a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f544756555349555a35364451424e56524e513253524b484c4437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f59424457525936574c4c5546473453544b4f495051334b43534a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_G2TYHKHVIQPCC4SDHSWO665CFM', 'checkout.session.completed', 'cs_test_H5B4K4GKQUH65JYPJZYCWUAWYC', 'uncredited@example.com', 'webhook', '2026-12-29 15:42:44.56462+00', 'granted', '2026-12-29 15:42:44.568545+00', '\x7b0a2020226964223a20226576745f47325459484b485649515043433453444853574f36363543464d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f483542344b34474b51554836354a59504a5a5943575541575943222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4637594b59554643454f374950583736454e433543543532324c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_IWKPPX73BTQF3GXG7EIVSC3EXF', 'checkout.session.completed', 'cs_test_24GVJLEJJUR2XRTZVSLADY7UTP', 'uncredited@example.com', 'webhook', '2026-12-29 15:42:44.821578+00', 'granted', '2026-12-29 15:42:44.826211+00', '\x7b0a2020226964223a20226576745f49574b5050583733425451463347584737454956534333455846222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f323447564a4c454a4a5552325852545a56534c41445937555450222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4456584433514f5a494b4736505754415453535947464f584f4e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7UJDNU2BOAPWMZGLNM4QACN3X3', 'checkout.session.completed', 'cs_test_CKXQROW27ZDFCGDBLDCV6G43QT', 'uncredited@example.com', 'webhook', '2026-12-29 15:42:45.078645+00', 'granted', '2026-12-29 15:42:45.084626+00', '\x7b0a2020226964223a20226576745f37554a444e5532424f4150574d5a474c4e4d345141434e335833222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f434b5851524f5732375a4446434744424c444356364734335154222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f554d4f444b37454b485a5059564f32464c5845594256585a4555222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U6ND4XFYQFEYKLI3PX3BZQRFRW', 'checkout.session.completed', 'cs_test_FWQEOGGKRZ43S434P6JCPYSW3A', 'uncredited@example.com', 'webhook', '2026-12-29 15:42:45.306853+00', 'granted', '2026-12-29 15:42:45.311121+00', '\x7b0a2020226964223a20226576745f55364e4434584659514645594b4c4933505833425a5152465257222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f465751454f47474b525a34335334333450364a43505953573341222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f48514c4c534c35495a4652344e5753324c34453545504b434c55222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2KA2HJX2DNNZ5MAM77F3HCNVS6', 'checkout.session.completed', 'cs_test_QJA3CSC34N6AWIWVL7AYTAB34S', 'unmailed@example.com', 'webhook', '2026-12-29 15:42:45.35313+00', 'granted', '2026-12-29 15:42:45.360024+00', '\x7b0a2020226964223a20226576745f324b4132484a5832444e4e5a354d414d3737463348434e565336222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f514a413343534333344e3641574957564c374159544142333453222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f34494c5a4844535346515348593655525045554c5132365a5752222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QHYJEZ6HAULDMFCHNB6K65FHC2', 'checkout.session.async_payment_failed', 'cs_test_ITHYWLQ7IBIDVEP3HJPPT2F2UU', 'declined@example.com', 'webhook', '2026-12-29 15:42:45.366356+00', 'payment_failed', '2026-12-29 15:42:45.368523+00', '\x7b0a2020226964223a20226576745f5148594a455a364841554c444d4643484e42364b363546484332222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49544859574c51374942494456455033484a5050543246325555222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f56333546424e524242354e35435a5257504d473732424843434a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_35ZW6QQEHY5IYR2KNRQ4STRU52', 'checkout.session.completed', 'cs_test_PRVUWG3FNBOSN4VMXQSQM7XW4Z', 'twice@example.com', 'webhook', '2026-12-29 15:42:45.359126+00', 'duplicate', '2026-12-29 15:42:45.384282+00', '\x7b0a2020226964223a20226576745f33355a5736515145485935495952324b4e525134535452553532222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f50525655574733464e424f534e34564d585153514d375857345a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f46423248444948345337544d5156354e5642585a4e5735565333222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4GHQUENYM4IYII4UYSAFSN6KPQ', 'checkout.session.completed', 'cs_test_OHQS2MHAIBHFH5S45E3LG5UAO7', 'crashed@example.com', 'webhook', '2026-12-29 15:42:45.618878+00', NULL, NULL, '\x7b0a2020226964223a20226576745f3447485155454e594d3449594949345559534146534e364b5051222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f485153324d484149424846483553343545334c473555414f37222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f5442524a4350323533444f5133544244414446584c59345348222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WRJF3NGQJ3JXTXMO2VFP3SXACJ', 'checkout.session.completed', 'cs_test_OKH7ZVWOJZQG4DBYIB72R4RHML', 'paid@example.com', 'webhook', '2026-12-29 15:42:45.62644+00', NULL, NULL, '\x7b0a2020226964223a20226576745f57524a46334e47514a334a5854584d4f3256465033535841434a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f4b48375a56574f4a5a51473444425949423732523452484d4c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3557455a3449415a5446435046374341564b36533547324c3656222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OFOPIFZTGB55BJD3LWAPMXY6CI', 'checkout.session.completed', 'cs_test_EWUNJWBDEZY3DRAXNDS72RD5NR', 'upgrading@example.com', 'webhook', '2026-12-29 15:42:45.661951+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4f464f5049465a5447423535424a44334c5741504d5859364349222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4557554e4a574244455a5933445241584e445337325244354e52222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633237372d633865352d376139342d616235622d613061666132323866333133220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a49575134525a4c4c5a4554504e4855474e3258454d44484235222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34343536392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_EV2U3MCUSNECCJLCYGZFY6HA6O', 'refund.created', 'pi_7WPR56HU4CH732SNGGBAFWRGCH', NULL, 'webhook', '2026-12-29 15:42:45.667938+00', NULL, NULL, '\x7b0a2020226964223a20226576745f45563255334d4355534e4543434a4c4359475a4659364841364f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f535a3657374d4e4345535045534e443557474d5351554a4d4f4c222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f53424c51425349535933474e524d37374f42374f594c4d433733222c0a202020202020227061796d656e745f696e74656e74223a202270695f3757505235364855344348373332534e47474241465752474348222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KZ54WKHAQNU376NHCXGDW2LSJC', 'charge.refunded', 'pi_7WPR56HU4CH732SNGGBAFWRGCH', 'refunding@example.com', 'webhook', '2026-12-29 15:42:45.672084+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4b5a3534574b4841514e553337364e484358474457324c534a43222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f53424c51425349535933474e524d37374f42374f594c4d433733222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535383936302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3757505235364855344348373332534e47474241465752474348220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HSA5QZCWU4IL3YYA5ZZ5BG5WKL', 'customer.subscription.deleted', 'cus_DPV4G4EEYPX75BZLKJMCP3EQ6D', NULL, 'webhook', '2026-12-29 15:42:45.683924+00', NULL, NULL, '\x7b0a2020226964223a20226576745f48534135515a43575534494c33595941355a5a35424735574b4c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f374c33494b5a4a53564c4652434a4750324f52454d4343504648222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535383936332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f44505634473445455950583735425a4c4b4a4d43503345513644222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383535383936352c0a202020202020226c61746573745f696e766f696365223a2022696e5f4345464b333649594851474d334743524a55524d324251564e35222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f504547514b5335544e595558524d4b5452534f4d374f4f414553222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535383936332c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233373336332c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_B7S7HAYZPTD7KGLEFDUEBZFZH5', 'checkout.session.completed', 'cs_test_H3ZHBC3DXBXH3MRVUV53OH7DG5', 'reviewed@example.com', 'webhook', '2026-12-29 15:42:45.691759+00', NULL, NULL, '\x7b0a2020226964223a20226576745f423753374841595a505444374b474c4546445545425a465a4835222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f48335a484243334458425848334d5256555635334f4837444735222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f37535152554834414656435a4234535952324f52374732374841222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ABDXDNOGH4IDF7ES2Y3KSQF5BF', 'checkout.session.async_payment_succeeded', 'cs_test_H3ZHBC3DXBXH3MRVUV53OH7DG5', 'reviewed@example.com', 'webhook', '2026-12-29 15:42:45.696067+00', NULL, NULL, '\x7b0a2020226964223a20226576745f41424458444e4f4748344944463745533259334b535146354246222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535383936352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f48335a484243334458425848334d5256555635334f4837444735222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535383936352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634353336352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f37535152554834414656435a4234535952324f52374732374841222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld) VALUES
	('01a2c277-c2db-73b2-95d7-fc7c3b1e057c', '', '01a2c277-c2db-7365-8324-045d4bf6b6f9', false),
	('01a2c277-c3f1-7804-bcbd-a2a9b0c95467', '', '01a2c277-c3f1-77e8-a2c0-058f7ed96e83', false),
	('01a2c277-c4fd-718b-aa03-58352418e445', '', '01a2c277-c4fd-715a-9cde-481ee31799b9', false),
	('01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', '', '01a2c277-c5e6-7579-9fa4-997748b191fd', false),
	('01a2c277-c7da-731e-8fb5-46464f593f3f', '', '01a2c277-c7da-72f1-a23e-45acb6048e06', false),
	('01a2c277-c8e5-7a94-ab5b-a0afa228f313', '', '01a2c277-c8e5-7a65-9e5a-a25c8d668ce5', false),
	('01a2c277-c9d7-7ad6-b59a-5859b0664bf4', '', '01a2c277-c9d7-7aa4-ae1a-512b12f94576', false),
	('01a2c277-cac3-76fa-851d-9048dccc7886', '', '01a2c277-cac3-76c8-aa1c-2b702538290c', false),
	('01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 'auto_reply', '01a2c277-cbd1-779d-b344-b660812066ac', false),
	('01a2c277-d0c4-77fa-816e-573d2fbf9b13', '', NULL, false),
	('01a2c277-d0c4-77fa-816e-573d2fbf9b13', 'auto_reply', NULL, false),
	('01a2c277-d77c-739e-9ea1-3c5661e25887', '', '01a2c277-d77c-7360-b91e-d90f8dbac879', false),
	('01a2c277-de70-798e-af21-b6f7fd1b60c3', '', '01a2c277-de70-7949-b928-63adcad57b00', false),
	('01a2c277-dfcd-74d2-a02c-76e1ccf36982', '', NULL, false);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 15:42:38.167471+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since) VALUES
	('01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 'upgraded@example.com', 'ZCWGV86VRVB3', NULL, 1, NULL, NULL, '2026-12-29 15:42:38.297111+00', NULL, NULL, NULL),
	('01a2c277-c7da-731e-8fb5-46464f593f3f', 'twice@example.com', '66WYVV2Q499G', NULL, 1, NULL, NULL, '2026-12-29 15:42:39.577591+00', NULL, NULL, NULL),
	('01a2c277-c8e5-7a94-ab5b-a0afa228f313', 'upgrading@example.com', 'CCR56Q5R8YWD', NULL, 1, NULL, NULL, '2026-12-29 15:42:39.845035+00', NULL, NULL, NULL),
	('01a2c277-c9d7-7ad6-b59a-5859b0664bf4', 'refunding@example.com', 'XTNF8WP75MXZ', NULL, 1, NULL, NULL, '2026-12-29 15:42:40.087117+00', NULL, NULL, NULL),
	('01a2c277-cac3-76fa-851d-9048dccc7886', 'forgetful@example.com', 'G3BR79KJRX92', NULL, 1, NULL, NULL, '2026-12-29 15:42:40.322751+00', NULL, NULL, NULL),
	('01a2c277-c3f1-7804-bcbd-a2a9b0c95467', 'refunded@example.com', '3PGAAQGE58DH', NULL, 1, NULL, NULL, '2026-12-29 15:42:38.576845+00', NULL, NULL, '2026-12-29 15:42:40.832907+00'),
	('01a2c277-c4fd-718b-aa03-58352418e445', 'disputed@example.com', 'W9C8GGDPW3J9', NULL, 1, NULL, NULL, '2026-12-29 15:42:38.844521+00', NULL, NULL, '2026-12-29 15:42:41.321268+00'),
	('01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', 'revoked@example.com', 'EEKY8UNSYBYF', NULL, 1, NULL, '2026-12-29 15:42:41.826067+00', '2026-12-29 15:42:39.077964+00', NULL, NULL, '2026-12-29 15:42:41.826067+00'),
	('01a2c277-d0c4-77fa-816e-573d2fbf9b13', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 15:42:41.856405+00', NULL, NULL, NULL),
	('01a2c277-d77c-739e-9ea1-3c5661e25887', 'bounced@example.com', 'UKCCK4MPZW8S', NULL, 1, NULL, NULL, '2026-12-29 15:42:43.579673+00', NULL, NULL, NULL),
	('01a2c277-de70-798e-af21-b6f7fd1b60c3', 'unmailed@example.com', 'XKT55JWCWN2D', NULL, 1, NULL, NULL, '2026-12-29 15:42:45.360024+00', NULL, NULL, NULL),
	('01a2c277-dfcd-74d2-a02c-76e1ccf36982', 'gifted@example.com', 'WMVAC6C757DD', NULL, 1, NULL, NULL, '2026-12-29 15:42:45.708937+00', NULL, 'e45a5ae9-be5b-4962-8b41-3ed1df92e04c', NULL);


INSERT INTO public.messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c277c2db7589a4e816ea3f92e06a', 'app', 'license.changed', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 1798558958305234, 'payment', '{"data": {"id": "01a2c277-c2db-73b2-95d7-fc7c3b1e057c", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558958305234, "licenseId": "01a2c277-c2db-73b2-95d7-fc7c3b1e057c"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:38.305234Z"}', 'upgraded@example.com', false, '2026-12-29 15:42:38.305234+00', '[{"at": "2026-12-29T15:42:38.312580907Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:38.314074+00', NULL),
	('msg_01a2c277c3f17908a585159ca7a76ef8', 'app', 'license.changed', '01a2c277-c3f1-7804-bcbd-a2a9b0c95467', 1798558958579038, 'payment', '{"data": {"id": "01a2c277-c3f1-7804-bcbd-a2a9b0c95467", "cause": "payment", "email": "refunded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558958579038, "licenseId": "01a2c277-c3f1-7804-bcbd-a2a9b0c95467"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:38.579038Z"}', 'refunded@example.com', false, '2026-12-29 15:42:38.579038+00', '[{"at": "2026-12-29T15:42:38.582184846Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:38.582907+00', NULL),
	('msg_01a2c277c4fd72ab90c716cfa96ffc51', 'app', 'license.changed', '01a2c277-c4fd-718b-aa03-58352418e445', 1798558958845921, 'payment', '{"data": {"id": "01a2c277-c4fd-718b-aa03-58352418e445", "cause": "payment", "email": "disputed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558958845921, "licenseId": "01a2c277-c4fd-718b-aa03-58352418e445"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:38.845921Z"}', 'disputed@example.com', false, '2026-12-29 15:42:38.845921+00', '[{"at": "2026-12-29T15:42:38.8494728Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:38.850219+00', NULL),
	('msg_01a2c277c5e677088e5d779f77c298fa', 'app', 'license.changed', '01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', 1798558959079309, 'payment', '{"data": {"id": "01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee", "cause": "payment", "email": "revoked@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558959079309, "licenseId": "01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:39.079309Z"}', 'revoked@example.com', false, '2026-12-29 15:42:39.079309+00', '[{"at": "2026-12-29T15:42:39.083032522Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:39.083635+00', NULL),
	('msg_01a2c277c7da74668cd8ff5ba5b5169f', 'app', 'license.changed', '01a2c277-c7da-731e-8fb5-46464f593f3f', 1798558959579684, 'payment', '{"data": {"id": "01a2c277-c7da-731e-8fb5-46464f593f3f", "cause": "payment", "email": "twice@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558959579684, "licenseId": "01a2c277-c7da-731e-8fb5-46464f593f3f"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:39.579684Z"}', 'twice@example.com', false, '2026-12-29 15:42:39.579684+00', '[{"at": "2026-12-29T15:42:39.583571247Z", "status": 200, "milliseconds": 1}]', '2026-12-29 15:42:39.584991+00', NULL),
	('msg_01a2c277c8e57bf4b446273c236cb02c', 'app', 'license.changed', '01a2c277-c8e5-7a94-ab5b-a0afa228f313', 1798558959847084, 'payment', '{"data": {"id": "01a2c277-c8e5-7a94-ab5b-a0afa228f313", "cause": "payment", "email": "upgrading@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558959847084, "licenseId": "01a2c277-c8e5-7a94-ab5b-a0afa228f313"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:39.847084Z"}', 'upgrading@example.com', false, '2026-12-29 15:42:39.847084+00', '[{"at": "2026-12-29T15:42:39.850345713Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:39.851195+00', NULL),
	('msg_01a2c277c6ee79d7b5219f3b5a3fe964', 'app', 'license.changed', '01a2c277-c6ee-780e-a813-d18f4c39acd3', 1798558959343609, 'payment', '{"data": {"id": "01a2c277-c6ee-780e-a813-d18f4c39acd3", "cause": "payment", "email": null, "active": true, "features": {"auto_reply": false}, "revision": 1798558959343609, "licenseId": "01a2c277-c6ee-780e-a813-d18f4c39acd3"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:39.343609Z"}', NULL, true, '2026-12-29 15:42:39.343609+00', '[{"at": "2026-12-29T15:42:39.347194314Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:39.347963+00', NULL),
	('msg_01a2c277c9d77c1fba6bc1fc265a4de9', 'app', 'license.changed', '01a2c277-c9d7-7ad6-b59a-5859b0664bf4', 1798558960089082, 'payment', '{"data": {"id": "01a2c277-c9d7-7ad6-b59a-5859b0664bf4", "cause": "payment", "email": "refunding@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558960089082, "licenseId": "01a2c277-c9d7-7ad6-b59a-5859b0664bf4"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:40.089082Z"}', 'refunding@example.com', false, '2026-12-29 15:42:40.089082+00', '[{"at": "2026-12-29T15:42:40.092527932Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:40.093643+00', NULL),
	('msg_01a2c277cac37834b2d1a192b9a8757b', 'app', 'license.changed', '01a2c277-cac3-76fa-851d-9048dccc7886', 1798558960324876, 'payment', '{"data": {"id": "01a2c277-cac3-76fa-851d-9048dccc7886", "cause": "payment", "email": "forgetful@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558960324876, "licenseId": "01a2c277-cac3-76fa-851d-9048dccc7886"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:40.324876Z"}', 'forgetful@example.com', false, '2026-12-29 15:42:40.324876+00', '[{"at": "2026-12-29T15:42:40.328492573Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:40.329539+00', NULL),
	('msg_01a2c277cbd570ce87e6d8893b3ae3c6', 'app', 'license.changed', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 1798558960598372, 'payment', '{"data": {"id": "01a2c277-c2db-73b2-95d7-fc7c3b1e057c", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": true}, "revision": 1798558960598372, "licenseId": "01a2c277-c2db-73b2-95d7-fc7c3b1e057c"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:40.598372Z"}', 'upgraded@example.com', false, '2026-12-29 15:42:40.598372+00', '[{"at": "2026-12-29T15:42:40.60326205Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:40.603823+00', NULL),
	('msg_01a2c277ccc4740c87673263488cc2fd', 'app', 'license.changed', '01a2c277-c3f1-7804-bcbd-a2a9b0c95467', 1798558960838484, 'refund', '{"data": {"id": "01a2c277-c3f1-7804-bcbd-a2a9b0c95467", "cause": "refund", "email": "refunded@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798558960838484, "licenseId": "01a2c277-c3f1-7804-bcbd-a2a9b0c95467"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:40.838484Z"}', 'refunded@example.com', false, '2026-12-29 15:42:40.838484+00', '[{"at": "2026-12-29T15:42:40.84229504Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:40.84332+00', NULL),
	('msg_01a2c277ceab74a5b8bcd8ab70d275bc', 'app', 'license.changed', '01a2c277-c4fd-718b-aa03-58352418e445', 1798558961324141, 'dispute', '{"data": {"id": "01a2c277-c4fd-718b-aa03-58352418e445", "cause": "dispute", "email": "disputed@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798558961324141, "licenseId": "01a2c277-c4fd-718b-aa03-58352418e445"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:41.324141Z"}', 'disputed@example.com', false, '2026-12-29 15:42:41.324141+00', '[{"at": "2026-12-29T15:42:41.32683117Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:41.327443+00', NULL),
	('msg_01a2c277d0a67d5e9fb393e1edf1b458', 'app', 'license.changed', '01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', 1798558961835547, 'revoked', '{"data": {"id": "01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee", "cause": "revoked", "email": "revoked@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798558961835547, "licenseId": "01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:41.835547Z"}', 'revoked@example.com', false, '2026-12-29 15:42:41.835547+00', '[{"at": "2026-12-29T15:42:41.839079682Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:41.839884+00', NULL),
	('msg_01a2c277d0bd7b70a1483db7cfda83d1', 'app', 'license.changed', '01a2c277-c6ee-780e-a813-d18f4c39acd3', 1798558961854995, 'erased', '{"data": {"id": "01a2c277-c6ee-780e-a813-d18f4c39acd3", "cause": "erased", "email": null, "active": false, "features": {"auto_reply": false}, "revision": 1798558961854995, "licenseId": "01a2c277-c6ee-780e-a813-d18f4c39acd3"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:41.854995Z"}', NULL, true, '2026-12-29 15:42:41.854995+00', '[{"at": "2026-12-29T15:42:41.858213475Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:41.858861+00', NULL),
	('msg_01a2c277d3bc7ce1aaac350338fef992', 'app', 'subscription.changed', 'steady', 1798558962620950, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798558962620950, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T15:42:42Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:42:42.620950Z"}', NULL, false, '2026-12-29 15:42:42.62095+00', '[{"at": "2026-12-29T15:42:42.623382998Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:42.623962+00', NULL),
	('msg_01a2c277d57e78cf90967704be67aa22', 'app', 'subscription.changed', 'leaving', 1798558963070693, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798558963070693, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T15:42:43Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:42:43.070693Z"}', NULL, false, '2026-12-29 15:42:43.070693+00', '[{"at": "2026-12-29T15:42:43.073258379Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:43.073907+00', NULL),
	('msg_01a2c277d77c74e889184f9e9e9db4a7', 'app', 'license.changed', '01a2c277-d77c-739e-9ea1-3c5661e25887', 1798558963582015, 'payment', '{"data": {"id": "01a2c277-d77c-739e-9ea1-3c5661e25887", "cause": "payment", "email": "bounced@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558963582015, "licenseId": "01a2c277-d77c-739e-9ea1-3c5661e25887"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:43.582015Z"}', 'bounced@example.com', false, '2026-12-29 15:42:43.582015+00', '[{"at": "2026-12-29T15:42:43.585281491Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:43.585887+00', NULL),
	('msg_01a2c277d86d7a5c91fe9a1682aa9936', 'app', 'order.changed', 'cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR', 1798558963823039, 'payment', '{"data": {"id": "cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798558963823039, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_XA7VSZYXCSO2MDSQKPMR42W5ZC", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:43.823039Z"}', 'credited@example.com', false, '2026-12-29 15:42:43.823039+00', '[{"at": "2026-12-29T15:42:43.826281846Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:42:43.829534+00', NULL),
	('msg_01a2c277d9577cf1b7af69e87881f58a', 'app', 'order.changed', 'cs_test_JHAIKBVQR767SYNUNK5HHETOQL', 1798558964056722, 'payment', '{"data": {"id": "cs_test_JHAIKBVQR767SYNUNK5HHETOQL", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798558964056722, "tenantId": null, "reference": null, "paymentIntent": "pi_RTDI6GBWG52ZELCK7X2PJCZSZR", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:44.056722Z"}', 'uncredited@example.com', false, '2026-12-29 15:42:44.056722+00', '[{"at": "2026-12-29T15:42:44.059113672Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c277da59742f8589806851aeaf6a', 'app', 'order.changed', 'cs_test_TGVUSIUZ56DQBNVRNQ2SRKHLD7', 1798558964314086, 'payment', '{"data": {"id": "cs_test_TGVUSIUZ56DQBNVRNQ2SRKHLD7", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798558964314086, "tenantId": null, "reference": null, "paymentIntent": "pi_YBDWRY6WLLUFG4STKOIPQ3KCSJ", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:44.314086Z"}', 'uncredited@example.com', false, '2026-12-29 15:42:44.314086+00', '[{"at": "2026-12-29T15:42:44.316454372Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c277db59743a8bb92debe4cebf84', 'app', 'order.changed', 'cs_test_H5B4K4GKQUH65JYPJZYCWUAWYC', 1798558964570042, 'payment', '{"data": {"id": "cs_test_H5B4K4GKQUH65JYPJZYCWUAWYC", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798558964570042, "tenantId": null, "reference": null, "paymentIntent": "pi_F7YKYUFCEO7IPX76ENC5CT522L", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:44.570042Z"}', 'uncredited@example.com', false, '2026-12-29 15:42:44.570042+00', '[{"at": "2026-12-29T15:42:44.572911353Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c277dc5b740aab930245a7dfc722', 'app', 'order.changed', 'cs_test_24GVJLEJJUR2XRTZVSLADY7UTP', 1798558964828098, 'payment', '{"data": {"id": "cs_test_24GVJLEJJUR2XRTZVSLADY7UTP", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798558964828098, "tenantId": null, "reference": null, "paymentIntent": "pi_DVXD3QOZIKG6PWTATSSYGFOXON", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:44.828098Z"}', 'uncredited@example.com', false, '2026-12-29 15:42:44.828098+00', '[{"at": "2026-12-29T15:42:44.831358798Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c277dd5d760e857ec712dcacc88b', 'app', 'order.changed', 'cs_test_CKXQROW27ZDFCGDBLDCV6G43QT', 1798558965086378, 'payment', '{"data": {"id": "cs_test_CKXQROW27ZDFCGDBLDCV6G43QT", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798558965086378, "tenantId": null, "reference": null, "paymentIntent": "pi_UMODK7EKHZPYVO2FLXEYBVXZEU", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:45.086378Z"}', 'uncredited@example.com', false, '2026-12-29 15:42:45.086378+00', '[{"at": "2026-12-29T15:42:45.089545626Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c277de4071358ed84dc92a960428', 'app', 'order.changed', 'cs_test_FWQEOGGKRZ43S434P6JCPYSW3A', 1798558965313006, 'payment', '{"data": {"id": "cs_test_FWQEOGGKRZ43S434P6JCPYSW3A", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798558965313006, "tenantId": null, "reference": null, "paymentIntent": "pi_HQLLSL5IZFR4NWS2L4E5EPKCLU", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:42:45.313006Z"}', 'uncredited@example.com', false, '2026-12-29 15:42:45.313006+00', '[]', NULL, NULL),
	('msg_01a2c277de707ac6b715e31aea5cd150', 'app', 'license.changed', '01a2c277-de70-798e-af21-b6f7fd1b60c3', 1798558965362047, 'payment', '{"data": {"id": "01a2c277-de70-798e-af21-b6f7fd1b60c3", "cause": "payment", "email": "unmailed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558965362047, "licenseId": "01a2c277-de70-798e-af21-b6f7fd1b60c3"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:45.362047Z"}', 'unmailed@example.com', false, '2026-12-29 15:42:45.362047+00', '[]', NULL, NULL),
	('msg_01a2c277dfcf71a28ff8f25c35170e1f', 'app', 'license.changed', '01a2c277-dfcd-74d2-a02c-76e1ccf36982', 1798558965715774, 'issued', '{"data": {"id": "01a2c277-dfcd-74d2-a02c-76e1ccf36982", "cause": "issued", "email": "gifted@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798558965715774, "licenseId": "01a2c277-dfcd-74d2-a02c-76e1ccf36982"}, "type": "license.changed", "timestamp": "2026-12-29T15:42:45.715774Z"}', 'gifted@example.com', false, '2026-12-29 15:42:45.715774+00', '[]', NULL, NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 15:42:38.118353'),
	(2, 1, true, '2026-12-29 15:42:38.167471'),
	(3, 2, true, '2026-12-29 15:42:38.184177'),
	(4, 3, true, '2026-12-29 15:42:38.224178'),
	(5, 4, true, '2026-12-29 15:42:38.225633'),
	(6, 5, true, '2026-12-29 15:42:38.234275');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata) VALUES
	('01a2c277-c2db-7365-8324-045d4bf6b6f9', 'cs_test_FBOXPRAMG4UUVJ5KJY5VADUI4Z', 'pi_KLDAVELCBIJXKUYB62TY3QYYO6', 'license', '', 'upgraded@example.com', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:38.297111+00', '2026-12-29 15:42:38.297111+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c5e6-7579-9fa4-997748b191fd', 'cs_test_H2TOPUQDWAZH6AYFXQSYXNUGDJ', 'pi_WJXRBDFK7BBYRGS7VGNOCQ65CG', 'license', '', 'revoked@example.com', '01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:39.077964+00', '2026-12-29 15:42:39.077964+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c7da-72f1-a23e-45acb6048e06', 'cs_test_UWJKKRPH74XOOEIMQJZ3XNTUJU', 'pi_CHM5ROLEOSLXOYQ4OEGY2G2PGS', 'license', '', 'twice@example.com', '01a2c277-c7da-731e-8fb5-46464f593f3f', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:39.577591+00', '2026-12-29 15:42:39.577591+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c8e5-7a65-9e5a-a25c8d668ce5', 'cs_test_OMO3IV5JWDA4XVN6PIOSTZQ3MX', 'pi_CUI3TJHQEB6ZBZZAFCOB26J4NN', 'license', '', 'upgrading@example.com', '01a2c277-c8e5-7a94-ab5b-a0afa228f313', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:39.845035+00', '2026-12-29 15:42:39.845035+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c9d7-7aa4-ae1a-512b12f94576', 'cs_test_GZU6SUTVE6HMDRU6ZC4FJPMR7F', 'pi_7WPR56HU4CH732SNGGBAFWRGCH', 'license', '', 'refunding@example.com', '01a2c277-c9d7-7ad6-b59a-5859b0664bf4', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:40.087117+00', '2026-12-29 15:42:40.087117+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-cac3-76c8-aa1c-2b702538290c', 'cs_test_NS5IIR5XWUFTLE27SJWRWINS4A', 'pi_OGME7X3EFKSOYGVQRTID5GFCPF', 'license', '', 'forgetful@example.com', '01a2c277-cac3-76fa-851d-9048dccc7886', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:40.322751+00', '2026-12-29 15:42:40.322751+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-cbd1-779d-b344-b660812066ac', 'cs_test_5EE7PWG6QNIJVCRV5DJ4Y7A4WQ', 'pi_WBXK6AKI3NACTIVVNGH5KUM5G5', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:40.593002+00', '2026-12-29 15:42:40.593002+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c3f1-77e8-a2c0-058f7ed96e83', 'cs_test_QAIEFDWVFEUVRNXIKDQREURU6T', 'pi_LU2F2MCMDCCQ722EBPQHQ754TT', 'license', '', 'refunded@example.com', '01a2c277-c3f1-7804-bcbd-a2a9b0c95467', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:38.576845+00', '2026-12-29 15:42:40.832907+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c4fd-715a-9cde-481ee31799b9', 'cs_test_QVDUHUTYOWUILIO2RLWHEAAIO4', 'pi_QRTWF7OSSZAANEZNPRHMLWYUZY', 'license', '', 'disputed@example.com', '01a2c277-c4fd-718b-aa03-58352418e445', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:38.844521+00', '2026-12-29 15:42:41.321268+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-c6ee-77e1-b0cf-884718a179d4', 'cs_test_DXFH565HQGD5C54EOH2UT4KIT2', 'pi_EUHYEPLG7SZANIZNAJRXNOCY5K', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 15:42:39.341944+00', '2026-12-29 15:42:39.341944+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-d0d3-71a2-abd5-5ed4ffb4b23e', 'cs_test_NH3WCOCOXNXEOWW6SBA5FACN5I', 'pi_SAHNBYD7XX5DK23YITUKO7BH6J', 'license', '', 'imported@example.com', '01a2c277-d0c4-77fa-816e-573d2fbf9b13', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 15:42:41.874636+00', '2026-12-29 15:42:41.874636+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-d196-7988-b8a7-d2c560a62c7b', 'cs_test_PCZ4PFDYDLMFWVFZVBSBLHYKKM', 'pi_IFWWQKND4BGY4F3NYAGUQ6AMM6', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:42.069899+00', '2026-12-29 15:42:42.069899+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-d298-7d51-90ff-d81825c3f507', 'cs_test_SSPFWDJASEMXSXPC2KDUKEO62H', 'pi_LS4HEFYCFCG45ZTPQHCHEMTU7G', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:42.328349+00', '2026-12-29 15:42:42.328349+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-d77c-7360-b91e-d90f8dbac879', 'cs_test_ICOS3B426QWOQAJKSFFBBTWGDN', 'pi_JCBJ2KBPEMJ66DW7OWINIYTJTT', 'license', '', 'bounced@example.com', '01a2c277-d77c-739e-9ea1-3c5661e25887', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:43.579673+00', '2026-12-29 15:42:43.579673+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-d86d-7780-9f61-ca2bce6a8b3b', 'cs_test_ZHQZLCD6T5LU2HAE6HM4NFAMHR', 'pi_XA7VSZYXCSO2MDSQKPMR42W5ZC', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:43.818663+00', '2026-12-29 15:42:43.818663+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}'),
	('01a2c277-d957-7b76-9208-66533cbf1724', 'cs_test_JHAIKBVQR767SYNUNK5HHETOQL', 'pi_RTDI6GBWG52ZELCK7X2PJCZSZR', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:44.055127+00', '2026-12-29 15:42:44.055127+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c277-da59-72c3-88d6-b7804e0f978f', 'cs_test_TGVUSIUZ56DQBNVRNQ2SRKHLD7', 'pi_YBDWRY6WLLUFG4STKOIPQ3KCSJ', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:44.312523+00', '2026-12-29 15:42:44.312523+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c277-db59-72e4-bb3c-c73ad8bbf31f', 'cs_test_H5B4K4GKQUH65JYPJZYCWUAWYC', 'pi_F7YKYUFCEO7IPX76ENC5CT522L', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:44.568545+00', '2026-12-29 15:42:44.568545+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c277-dc5b-7298-9742-92a9fca29d47', 'cs_test_24GVJLEJJUR2XRTZVSLADY7UTP', 'pi_DVXD3QOZIKG6PWTATSSYGFOXON', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:44.826211+00', '2026-12-29 15:42:44.826211+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c277-dd5d-7488-b09d-524357ea95ae', 'cs_test_CKXQROW27ZDFCGDBLDCV6G43QT', 'pi_UMODK7EKHZPYVO2FLXEYBVXZEU', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:45.084626+00', '2026-12-29 15:42:45.084626+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c277-de40-7012-b16e-38b52d2ace46', 'cs_test_FWQEOGGKRZ43S434P6JCPYSW3A', 'pi_HQLLSL5IZFR4NWS2L4E5EPKCLU', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:45.311121+00', '2026-12-29 15:42:45.311121+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c277-de70-7949-b928-63adcad57b00', 'cs_test_QJA3CSC34N6AWIWVL7AYTAB34S', 'pi_4ILZHDSSFQSHY6URPEULQ26ZWR', 'license', '', 'unmailed@example.com', '01a2c277-de70-798e-af21-b6f7fd1b60c3', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:42:45.360024+00', '2026-12-29 15:42:45.360024+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-de79-75c7-9fff-0e6b91607964', 'cs_test_ITHYWLQ7IBIDVEP3HJPPT2F2UU', 'pi_V35FBNRBB5N5CZRWPMG72BHCCJ', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:42:45.368523+00', '2026-12-29 15:42:45.368523+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c277-de88-7ce6-ae24-4da166b79e88', 'cs_test_PRVUWG3FNBOSN4VMXQSQM7XW4Z', 'pi_FB2HDIH4S7TMQV5NVBXZNW5VS3', 'license', '', 'twice@example.com', '01a2c277-c7da-731e-8fb5-46464f593f3f', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', 'ebe7d239-2f89-436e-ab29-f5c952a0a015', false, false, '2026-12-29 15:42:45.384282+00', '2026-12-29 15:42:45.384282+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 15:43:38.265086+00'),
	('all_license_checkouts:all', 1, '2026-12-29 15:43:38.280383+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 15:43:38.559545+00'),
	('all_license_checkouts:all', 2, '2026-12-29 15:43:38.564725+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 15:43:38.827122+00'),
	('all_license_checkouts:all', 3, '2026-12-29 15:43:38.830926+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 15:43:39.065794+00'),
	('all_license_checkouts:all', 4, '2026-12-29 15:43:39.067916+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 15:43:39.329312+00'),
	('all_license_checkouts:all', 5, '2026-12-29 15:43:39.331763+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 15:43:39.564467+00'),
	('all_license_checkouts:all', 6, '2026-12-29 15:43:39.56688+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 15:43:39.830061+00'),
	('all_license_checkouts:all', 7, '2026-12-29 15:43:39.832644+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 15:43:40.066553+00'),
	('all_license_checkouts:all', 8, '2026-12-29 15:43:40.068844+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 15:43:40.306624+00'),
	('all_license_checkouts:all', 9, '2026-12-29 15:43:40.309797+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 15:43:40.575819+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 15:43:40.580894+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 15:43:42.551114+00'),
	('all_license_checkouts:all', 10, '2026-12-29 15:43:42.553249+00'),
	('tenant_checkout:steady', 1, '2026-12-29 15:43:42.558901+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 15:43:42.561025+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 15:43:43.04968+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 15:43:43.051344+00'),
	('order_checkout:198.18.0.14', 1, '2026-12-29 15:43:43.803926+00'),
	('all_order_checkouts:all', 1, '2026-12-29 15:43:43.805321+00'),
	('stripe_calls', 29, '2026-12-29 15:42:46.450504+00'),
	('stripe_calls:background', 13, '2026-12-29 15:42:46.450504+00'),
	('stripe_calls:not_anonymous', 18, '2026-12-29 15:42:46.450504+00'),
	('stripe_calls:not_known', 24, '2026-12-29 15:42:46.450504+00'),
	('stripe_calls', 30, '2026-12-29 15:42:46.453446+00'),
	('stripe_calls:background', 14, '2026-12-29 15:42:46.453446+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 15:42:46.453446+00'),
	('stripe_calls:not_known', 25, '2026-12-29 15:42:46.453446+00'),
	('stripe_calls', 31, '2026-12-29 15:42:46.459949+00'),
	('stripe_calls:background', 15, '2026-12-29 15:42:46.459949+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 15:42:46.459949+00'),
	('stripe_calls:not_known', 26, '2026-12-29 15:42:46.459949+00'),
	('stripe_calls', 32, '2026-12-29 15:42:46.463001+00'),
	('stripe_calls:background', 16, '2026-12-29 15:42:46.463001+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 15:42:46.463001+00'),
	('stripe_calls:not_known', 27, '2026-12-29 15:42:46.463001+00'),
	('stripe_calls', 33, '2026-12-29 15:42:46.468094+00'),
	('stripe_calls:background', 17, '2026-12-29 15:42:46.468094+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 15:42:46.468094+00'),
	('stripe_calls:not_known', 28, '2026-12-29 15:42:46.468094+00'),
	('upgrade_checkout:198.18.0.15', 1, '2026-12-29 15:43:45.641408+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 15:43:45.653333+00'),
	('stripe_calls', 34, '2026-12-29 15:42:46.705247+00'),
	('stripe_calls:known', 1, '2026-12-29 15:42:46.705247+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 15:42:46.705247+00'),
	('stripe_calls:not_background', 1, '2026-12-29 15:42:46.705247+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 15:42:38.184177+00', '2026-12-29 15:42:38.184177+00', '2026-12-29 15:42:38.184177+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_7G5RVDVLLHIAEZPZANLVTYGDMV', '01a2c277-c3f1-77e8-a2c0-058f7ed96e83', 'refund', 2000, 'succeeded', '2026-12-29 15:42:40+00', '2026-12-29 15:42:40.832907+00', 3),
	('du_STHHRHQ53LYG5FNXDK3DSSGLD7', '01a2c277-c4fd-715a-9cde-481ee31799b9', 'dispute', 2000, 'needs_response', '2026-12-29 15:42:41+00', '2026-12-29 15:42:41.321268+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 93, '2026-12-29 15:42:38.293677+00', '2026-12-29 15:42:38.288853+00', '2026-12-29 15:42:38.306335+00', '2026-12-29 15:42:38.288853+00', 1, '{"event": "evt_QED6DPLUHGC67MWC4754H75DKE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 15:42:40.600567+00', '2026-12-29 15:42:40.593002+00', '2026-12-29 15:42:40.604202+00', '2026-12-29 15:42:40.593002+00', 2, '{"letter": "upgrade", "license": "01a2c277-c2db-73b2-95d7-fc7c3b1e057c", "occasion": "01a2c277-cbd1-779d-b344-b660812066ac"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 15:42:40.600429+00', '2026-12-29 15:42:40.593002+00', '2026-12-29 15:42:40.604613+00', '2026-12-29 15:42:40.593002+00', 2, '{"message": "msg_01a2c277cbd570ce87e6d8893b3ae3c6", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 15:42:40.840608+00', '2026-12-29 15:42:40.832907+00', '2026-12-29 15:42:40.843823+00', '2026-12-29 15:42:40.832907+00', 2, '{"message": "msg_01a2c277ccc4740c87673263488cc2fd", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 15:42:41.077233+00', '2026-12-29 15:42:41.075051+00', '2026-12-29 15:42:41.0895+00', '2026-12-29 15:42:41.075051+00', 1, '{"event": "evt_MA57KQNNMFBTTXJDMU6ASOYNNT"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 15:42:41.30507+00', '2026-12-29 15:42:41.302303+00', '2026-12-29 15:42:41.325003+00', '2026-12-29 15:42:41.302303+00', 1, '{"event": "evt_UXPFDRPQQFI2ZXA33FNR73T7LL"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 15:42:41.872192+00', '2026-12-29 15:42:41.869901+00', '2026-12-29 15:42:41.877664+00', '2026-12-29 15:42:41.869901+00', 1, '{"event": "evt_HS6XDOSHGEQ3P4RNYQKCD7TFLR"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 15:42:42.068359+00', '2026-12-29 15:42:42.065561+00', '2026-12-29 15:42:42.071952+00', '2026-12-29 15:42:42.065561+00', 1, '{"event": "evt_QTSE4OSYYZ2ZOBIGYGUR4EDEF2"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:42.069074014Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 15:42:42.326838+00', '2026-12-29 15:42:42.324913+00', '2026-12-29 15:42:42.330282+00', '2026-12-29 15:42:42.324913+00', 1, '{"event": "evt_ZDKP3X7R6FJYRFI3YIQTEPHBDU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 15:42:42.593121+00', '2026-12-29 15:42:42.580441+00', '2026-12-29 15:42:42.621816+00', '2026-12-29 15:42:42.580441+00', 1, '{"event": "evt_24OHLKHKN3DDUEO4BNZ2YYKHCW"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 15:42:42.826701+00', '2026-12-29 15:42:42.824435+00', '2026-12-29 15:42:42.833785+00', '2026-12-29 15:42:42.824435+00', 1, '{"event": "evt_TVTJSVQEK7EBMRF7XIG2GNBJUQ"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 15:42:43.064675+00', '2026-12-29 15:42:43.062446+00', '2026-12-29 15:42:43.071659+00', '2026-12-29 15:42:43.062446+00', 1, '{"event": "evt_BWYCXRVVQTOBNF3HH75VVUNFPD"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(73, 'available', 0, 93, NULL, '2026-12-29 15:42:45.62644+00', NULL, '2026-12-29 15:42:45.62644+00', 1, '{"event": "evt_WRJF3NGQJ3JXTXMO2VFP3SXACJ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(72, 'running', 1, 93, '2026-12-29 15:41:45.630896+00', '2026-12-29 15:42:45.618878+00', NULL, '2026-12-29 15:42:45.618878+00', 1, '{"event": "evt_4GHQUENYM4IYII4UYSAFSN6KPQ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(74, 'available', 0, 93, NULL, '2026-12-29 15:42:45.661951+00', NULL, '2026-12-29 15:42:45.661951+00', 1, '{"event": "evt_OFOPIFZTGB55BJD3LWAPMXY6CI"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(75, 'available', 0, 93, NULL, '2026-12-29 15:42:45.667938+00', NULL, '2026-12-29 15:42:45.667938+00', 1, '{"event": "evt_EV2U3MCUSNECCJLCYGZFY6HA6O"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(76, 'available', 0, 93, NULL, '2026-12-29 15:42:45.672084+00', NULL, '2026-12-29 15:42:45.672084+00', 1, '{"event": "evt_KZ54WKHAQNU376NHCXGDW2LSJC"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(77, 'available', 0, 93, NULL, '2026-12-29 15:42:45.683924+00', NULL, '2026-12-29 15:42:45.683924+00', 1, '{"event": "evt_HSA5QZCWU4IL3YYA5ZZ5BG5WKL"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(78, 'available', 0, 93, NULL, '2026-12-29 15:42:45.691759+00', NULL, '2026-12-29 15:42:45.691759+00', 1, '{"event": "evt_B7S7HAYZPTD7KGLEFDUEBZFZH5"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(79, 'available', 0, 93, NULL, '2026-12-29 15:42:45.696067+00', NULL, '2026-12-29 15:42:45.696067+00', 1, '{"event": "evt_ABDXDNOGH4IDF7ES2Y3KSQF5BF"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(80, 'available', 0, 93, NULL, '2026-12-29 15:42:45.699649+00', NULL, '2026-12-29 15:42:45.699649+00', 2, '{"letter": "token_again", "license": "01a2c277-cac3-76fa-851d-9048dccc7886", "occasion": "ae6bd35b-d5a0-4e90-949c-e6562b5529b2"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(81, 'available', 0, 93, NULL, '2026-12-29 15:42:45.708937+00', NULL, '2026-12-29 15:42:45.708937+00', 2, '{"letter": "token_issued", "license": "01a2c277-dfcd-74d2-a02c-76e1ccf36982", "occasion": "e45a5ae9-be5b-4962-8b41-3ed1df92e04c"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(82, 'available', 0, 93, NULL, '2026-12-29 15:42:45.708937+00', NULL, '2026-12-29 15:42:45.708937+00', 2, '{"message": "msg_01a2c277dfcf71a28ff8f25c35170e1f", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(83, 'available', 0, 93, NULL, '2026-12-29 15:42:45.719217+00', NULL, '2026-12-29 15:42:45.719217+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(84, 'available', 0, 93, NULL, '2026-12-29 15:42:45.723465+00', NULL, '2026-12-29 15:42:45.723465+00', 1, '{"alert": "missed_sales", "occasion": "1e92fd5c-14cd-4e2c-8c1e-7c5de7019ddd"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 15:42:38.306713+00', '2026-12-29 15:42:38.297111+00', '2026-12-29 15:42:38.312924+00', '2026-12-29 15:42:38.297111+00', 2, '{"letter": "token", "license": "01a2c277-c2db-73b2-95d7-fc7c3b1e057c", "occasion": "01a2c277-c2db-7365-8324-045d4bf6b6f9"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 15:42:38.307463+00', '2026-12-29 15:42:38.297111+00', '2026-12-29 15:42:38.314649+00', '2026-12-29 15:42:38.297111+00', 2, '{"message": "msg_01a2c277c2db7589a4e816ea3f92e06a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 15:42:38.574265+00', '2026-12-29 15:42:38.571897+00', '2026-12-29 15:42:38.579759+00', '2026-12-29 15:42:38.571897+00', 1, '{"event": "evt_HAIBXDVYZPIN5SYQZJJSOZUAGD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 15:42:38.580373+00', '2026-12-29 15:42:38.576845+00', '2026-12-29 15:42:38.584193+00', '2026-12-29 15:42:38.576845+00', 2, '{"letter": "token", "license": "01a2c277-c3f1-7804-bcbd-a2a9b0c95467", "occasion": "01a2c277-c3f1-77e8-a2c0-058f7ed96e83"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 15:42:38.580557+00', '2026-12-29 15:42:38.576845+00', '2026-12-29 15:42:38.583653+00', '2026-12-29 15:42:38.576845+00', 2, '{"message": "msg_01a2c277c3f17908a585159ca7a76ef8", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 15:42:38.843212+00', '2026-12-29 15:42:38.84141+00', '2026-12-29 15:42:38.846483+00', '2026-12-29 15:42:38.84141+00', 1, '{"event": "evt_JDCSQXK4NDJH45ZZ5GTX4VNUIV"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 15:42:38.847194+00', '2026-12-29 15:42:38.844521+00', '2026-12-29 15:42:38.84965+00', '2026-12-29 15:42:38.844521+00', 2, '{"letter": "token", "license": "01a2c277-c4fd-718b-aa03-58352418e445", "occasion": "01a2c277-c4fd-715a-9cde-481ee31799b9"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 15:42:38.847147+00', '2026-12-29 15:42:38.844521+00', '2026-12-29 15:42:38.850949+00', '2026-12-29 15:42:38.844521+00', 2, '{"message": "msg_01a2c277c4fd72ab90c716cfa96ffc51", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 15:42:39.076213+00', '2026-12-29 15:42:39.073622+00', '2026-12-29 15:42:39.079868+00', '2026-12-29 15:42:39.073622+00', 1, '{"event": "evt_53KOHMI5PGRLAES7XULFG4T4UX"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 15:42:39.080716+00', '2026-12-29 15:42:39.077964+00', '2026-12-29 15:42:39.08519+00', '2026-12-29 15:42:39.077964+00', 2, '{"message": "msg_01a2c277c5e677088e5d779f77c298fa", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 15:42:39.080635+00', '2026-12-29 15:42:39.077964+00', '2026-12-29 15:42:39.086817+00', '2026-12-29 15:42:39.077964+00', 2, '{"letter": "token", "license": "01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee", "occasion": "01a2c277-c5e6-7579-9fa4-997748b191fd"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 15:42:39.340255+00', '2026-12-29 15:42:39.33769+00', '2026-12-29 15:42:39.344197+00', '2026-12-29 15:42:39.33769+00', 1, '{"event": "evt_RMWICKXHY5MRXBWMEOFO3NFCLI"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 15:42:39.345707+00', '2026-12-29 15:42:39.341944+00', '2026-12-29 15:42:39.348419+00', '2026-12-29 15:42:39.341944+00', 2, '{"message": "msg_01a2c277c6ee79d7b5219f3b5a3fe964", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 15:42:39.576208+00', '2026-12-29 15:42:39.573839+00', '2026-12-29 15:42:39.580422+00', '2026-12-29 15:42:39.573839+00', 1, '{"event": "evt_525UMQ4PQPONNHFQV6SGBJ7GHP"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 15:42:39.581381+00', '2026-12-29 15:42:39.577591+00', '2026-12-29 15:42:39.584528+00', '2026-12-29 15:42:39.577591+00', 2, '{"letter": "token", "license": "01a2c277-c7da-731e-8fb5-46464f593f3f", "occasion": "01a2c277-c7da-72f1-a23e-45acb6048e06"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 15:42:39.581433+00', '2026-12-29 15:42:39.577591+00', '2026-12-29 15:42:39.585715+00', '2026-12-29 15:42:39.577591+00', 2, '{"message": "msg_01a2c277c7da74668cd8ff5ba5b5169f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 15:42:39.843138+00', '2026-12-29 15:42:39.839923+00', '2026-12-29 15:42:39.848147+00', '2026-12-29 15:42:39.839923+00', 1, '{"event": "evt_E2V5K4MY4UGXCFB6PXWZXLHEJV"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 15:42:39.848587+00', '2026-12-29 15:42:39.845035+00', '2026-12-29 15:42:39.852335+00', '2026-12-29 15:42:39.845035+00', 2, '{"letter": "token", "license": "01a2c277-c8e5-7a94-ab5b-a0afa228f313", "occasion": "01a2c277-c8e5-7a65-9e5a-a25c8d668ce5"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 15:42:39.848791+00', '2026-12-29 15:42:39.845035+00', '2026-12-29 15:42:39.852126+00', '2026-12-29 15:42:39.845035+00', 2, '{"message": "msg_01a2c277c8e57bf4b446273c236cb02c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 15:42:40.083741+00', '2026-12-29 15:42:40.078875+00', '2026-12-29 15:42:40.08998+00', '2026-12-29 15:42:40.078875+00', 1, '{"event": "evt_NXB4CWW3FUAKVW4JJPTBHYSJWG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 15:42:40.090572+00', '2026-12-29 15:42:40.087117+00', '2026-12-29 15:42:40.093635+00', '2026-12-29 15:42:40.087117+00', 2, '{"letter": "token", "license": "01a2c277-c9d7-7ad6-b59a-5859b0664bf4", "occasion": "01a2c277-c9d7-7aa4-ae1a-512b12f94576"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 15:42:40.090867+00', '2026-12-29 15:42:40.087117+00', '2026-12-29 15:42:40.094164+00', '2026-12-29 15:42:40.087117+00', 2, '{"message": "msg_01a2c277c9d77c1fba6bc1fc265a4de9", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 15:42:40.320202+00', '2026-12-29 15:42:40.317763+00', '2026-12-29 15:42:40.325634+00', '2026-12-29 15:42:40.317763+00', 1, '{"event": "evt_NPL5ZJNCEGYYPJAENWK23HYO4U"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 15:42:40.326597+00', '2026-12-29 15:42:40.322751+00', '2026-12-29 15:42:40.330252+00', '2026-12-29 15:42:40.322751+00', 2, '{"letter": "token", "license": "01a2c277-cac3-76fa-851d-9048dccc7886", "occasion": "01a2c277-cac3-76c8-aa1c-2b702538290c"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 15:42:40.32718+00', '2026-12-29 15:42:40.322751+00', '2026-12-29 15:42:40.329945+00', '2026-12-29 15:42:40.322751+00', 2, '{"message": "msg_01a2c277cac37834b2d1a192b9a8757b", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 15:42:40.591296+00', '2026-12-29 15:42:40.588786+00', '2026-12-29 15:42:40.599556+00', '2026-12-29 15:42:40.588786+00', 1, '{"event": "evt_U7RYUTAUSK3E5ZQHJV4LCFIY6W"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 15:42:40.820352+00', '2026-12-29 15:42:40.817657+00', '2026-12-29 15:42:40.83969+00', '2026-12-29 15:42:40.817657+00', 1, '{"event": "evt_5CWHO7EETSVWUP3XJRMZ3TFGVI"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 15:42:39.344905+00', '2026-12-29 15:42:39.341944+00', '2026-12-29 15:42:39.34754+00', '2026-12-29 15:42:39.341944+00', 2, '{"letter": "token", "license": "01a2c277-c6ee-780e-a813-d18f4c39acd3", "occasion": "01a2c277-c6ee-77e1-b0cf-884718a179d4"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 15:42:41.325796+00', '2026-12-29 15:42:41.321268+00', '2026-12-29 15:42:41.327935+00', '2026-12-29 15:42:41.321268+00', 2, '{"message": "msg_01a2c277ceab74a5b8bcd8ab70d275bc", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 15:42:41.570056+00', '2026-12-29 15:42:41.568112+00', '2026-12-29 15:42:41.579111+00', '2026-12-29 15:42:41.568112+00', 1, '{"event": "evt_I3HLS4JS7WNZ6RB5ZPKHHKXXTC"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 15:42:41.838144+00', '2026-12-29 15:42:41.826067+00', '2026-12-29 15:42:41.840725+00', '2026-12-29 15:42:41.826067+00', 2, '{"message": "msg_01a2c277d0a67d5e9fb393e1edf1b458", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 15:42:41.856925+00', '2026-12-29 15:42:41.83754+00', '2026-12-29 15:42:41.859387+00', '2026-12-29 15:42:41.83754+00', 2, '{"message": "msg_01a2c277d0bd7b70a1483db7cfda83d1", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 15:42:42.622436+00', '2026-12-29 15:42:42.618311+00', '2026-12-29 15:42:42.624392+00', '2026-12-29 15:42:42.618311+00', 2, '{"message": "msg_01a2c277d3bc7ce1aaac350338fef992", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 15:42:43.072366+00', '2026-12-29 15:42:43.068947+00', '2026-12-29 15:42:43.074333+00', '2026-12-29 15:42:43.068947+00', 2, '{"message": "msg_01a2c277d57e78cf90967704be67aa22", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'cancelled', 1, 93, '2026-12-29 15:42:43.583983+00', '2026-12-29 15:42:43.579673+00', '2026-12-29 15:42:43.586547+00', '2026-12-29 15:42:43.579673+00', 2, '{"letter": "token", "license": "01a2c277-d77c-739e-9ea1-3c5661e25887", "occasion": "01a2c277-d77c-7360-b91e-d90f8dbac879"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:43.584897268Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:36221 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 15:42:43.320102+00', '2026-12-29 15:42:43.318367+00', '2026-12-29 15:42:43.326953+00', '2026-12-29 15:42:43.318367+00', 1, '{"event": "evt_5VFCRZMJCQD7QDJFHMBW33FQER"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 15:42:43.578241+00', '2026-12-29 15:42:43.576425+00', '2026-12-29 15:42:43.582936+00', '2026-12-29 15:42:43.576425+00', 1, '{"event": "evt_GX6CY35TBPDBTCD7UNZILVJ7VB"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 15:42:43.81623+00', '2026-12-29 15:42:43.812328+00', '2026-12-29 15:42:43.824371+00', '2026-12-29 15:42:43.812328+00', 1, '{"event": "evt_5FX45RLX4VB5L7TGLKK7SU6EA2"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 15:42:44.053331+00', '2026-12-29 15:42:44.051583+00', '2026-12-29 15:42:44.057438+00', '2026-12-29 15:42:44.051583+00', 1, '{"event": "evt_72MRG4XVJT2TCKFOV34FOV3BN5"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 15:42:44.310713+00', '2026-12-29 15:42:44.308808+00', '2026-12-29 15:42:44.314843+00', '2026-12-29 15:42:44.308808+00', 1, '{"event": "evt_NYIKEHDBVBO22LYFITTCEK7CWJ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 15:42:44.567169+00', '2026-12-29 15:42:44.56462+00', '2026-12-29 15:42:44.571039+00', '2026-12-29 15:42:44.56462+00', 1, '{"event": "evt_G2TYHKHVIQPCC4SDHSWO665CFM"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 15:42:44.824123+00', '2026-12-29 15:42:44.821578+00', '2026-12-29 15:42:44.828893+00', '2026-12-29 15:42:44.821578+00', 1, '{"event": "evt_IWKPPX73BTQF3GXG7EIVSC3EXF"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 15:42:45.082632+00', '2026-12-29 15:42:45.078645+00', '2026-12-29 15:42:45.087386+00', '2026-12-29 15:42:45.078645+00', 1, '{"event": "evt_7UJDNU2BOAPWMZGLNM4QACN3X3"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 15:42:45.309216+00', '2026-12-29 15:42:45.306853+00', '2026-12-29 15:42:45.314155+00', '2026-12-29 15:42:45.306853+00', 1, '{"event": "evt_U6ND4XFYQFEYKLI3PX3BZQRFRW"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 15:42:45.357571+00', '2026-12-29 15:42:45.35313+00', '2026-12-29 15:42:45.362607+00', '2026-12-29 15:42:45.35313+00', 1, '{"event": "evt_2KA2HJX2DNNZ5MAM77F3HCNVS6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 15:42:45.367681+00', '2026-12-29 15:42:45.359126+00', '2026-12-29 15:42:45.395786+00', '2026-12-29 15:42:45.359126+00', 1, '{"event": "evt_35ZW6QQEHY5IYR2KNRQ4STRU52"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 15:42:45.367681+00', '2026-12-29 15:42:45.366356+00', '2026-12-29 15:42:45.370603+00', '2026-12-29 15:42:45.366356+00', 1, '{"event": "evt_QHYJEZ6HAULDMFCHNB6K65FHC2"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 15:42:43.583986+00', '2026-12-29 15:42:43.579673+00', '2026-12-29 15:42:43.586282+00', '2026-12-29 15:42:43.579673+00', 2, '{"message": "msg_01a2c277d77c74e889184f9e9e9db4a7", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 15:42:43.82524+00', '2026-12-29 15:42:43.818663+00', '2026-12-29 15:42:43.830206+00', '2026-12-29 15:42:43.818663+00', 1, '{"message": "msg_01a2c277d86d7a5c91fe9a1682aa9936", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(54, 'retryable', 1, 93, '2026-12-29 15:42:44.058191+00', '2026-12-29 15:42:44.055127+00', NULL, '2026-12-29 15:52:44.059426+00', 1, '{"message": "msg_01a2c277d9577cf1b7af69e87881f58a", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:44.058755538Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'retryable', 1, 93, '2026-12-29 15:42:44.315422+00', '2026-12-29 15:42:44.312523+00', NULL, '2026-12-29 15:52:44.316849+00', 1, '{"message": "msg_01a2c277da59742f8589806851aeaf6a", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:44.316034555Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(58, 'retryable', 1, 93, '2026-12-29 15:42:44.57192+00', '2026-12-29 15:42:44.568545+00', NULL, '2026-12-29 15:52:44.573437+00', 1, '{"message": "msg_01a2c277db59743a8bb92debe4cebf84", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:44.572503083Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(60, 'retryable', 1, 93, '2026-12-29 15:42:44.830087+00', '2026-12-29 15:42:44.826211+00', NULL, '2026-12-29 15:52:44.831868+00', 1, '{"message": "msg_01a2c277dc5b740aab930245a7dfc722", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:44.830843319Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'retryable', 1, 93, '2026-12-29 15:42:45.088358+00', '2026-12-29 15:42:45.084626+00', NULL, '2026-12-29 15:52:45.09012+00', 1, '{"message": "msg_01a2c277dd5d760e857ec712dcacc88b", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:45.088994994Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(64, 'pending', 0, 93, '2026-12-29 15:42:45.315152+00', '2026-12-29 15:42:45.311121+00', NULL, '2026-12-29 15:42:45.311121+00', 1, '{"message": "msg_01a2c277de4071358ed84dc92a960428", "endpoint": "app"}', '{replica}', NULL, 'notify', '{"snoozes": 1}', 'notify_app', '{}', NULL, NULL),
	(67, 'available', 1, 93, '2026-12-29 15:42:45.364269+00', '2026-12-29 15:42:45.360024+00', NULL, '2026-12-29 15:42:46.349144+00', 2, '{"letter": "token", "license": "01a2c277-de70-798e-af21-b6f7fd1b60c3", "occasion": "01a2c277-de70-7949-b928-63adcad57b00"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:45.365285772Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:36221 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(68, 'pending', 0, 93, '2026-12-29 15:42:45.364349+00', '2026-12-29 15:42:45.360024+00', NULL, '2026-12-29 15:42:45.360024+00', 2, '{"message": "msg_01a2c277de707ac6b715e31aea5cd150", "endpoint": "app"}', '{replica}', NULL, 'notify', '{"snoozes": 1}', 'notify_app', '{}', NULL, NULL),
	(70, 'available', 1, 93, '2026-12-29 15:42:45.375119+00', '2026-12-29 15:42:45.368523+00', NULL, '2026-12-29 15:42:46.32032+00', 2, '{"purchase": "01a2c277-de79-75c7-9fff-0e6b91607964"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:45.375922434Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:36221 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL),
	(71, 'available', 1, 93, '2026-12-29 15:42:45.396613+00', '2026-12-29 15:42:45.384282+00', NULL, '2026-12-29 15:42:46.369309+00', 1, '{"purchase": "01a2c277-de88-7ce6-ae24-4da166b79e88"}', '{replica}', '{"{\"at\": \"2026-12-29T15:42:45.397432924Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 15:42:38.125059+00'),
	('main', 2, '2026-12-29 15:42:38.129279+00'),
	('main', 3, '2026-12-29 15:42:38.145218+00'),
	('main', 4, '2026-12-29 15:42:38.147439+00'),
	('main', 5, '2026-12-29 15:42:38.152287+00'),
	('main', 6, '2026-12-29 15:42:38.158602+00'),
	('main', 7, '2026-12-29 15:42:38.161692+00'),
	('main', 8, '2026-12-29 15:42:38.166329+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('stripe', '2026-12-29 15:42:38.253153+00', '{}', NULL, '2026-12-29 15:42:38.253153+00'),
	('sales', '2026-12-29 15:42:38.2553+00', '{}', NULL, '2026-12-29 15:42:38.2553+00'),
	('mail', '2026-12-29 15:42:38.255782+00', '{}', NULL, '2026-12-29 15:42:38.255782+00'),
	('notify_app', '2026-12-29 15:42:38.258635+00', '{}', NULL, '2026-12-29 15:42:38.258635+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 'token.01a2c277-c2db-7365-8324-045d4bf6b6f9.1', '2026-12-29 15:42:38.312116+00'),
	('01a2c277-c3f1-7804-bcbd-a2a9b0c95467', 'token.01a2c277-c3f1-77e8-a2c0-058f7ed96e83.1', '2026-12-29 15:42:38.583143+00'),
	('01a2c277-c4fd-718b-aa03-58352418e445', 'token.01a2c277-c4fd-715a-9cde-481ee31799b9.1', '2026-12-29 15:42:38.849347+00'),
	('01a2c277-c5e6-75b1-84a5-c4a1d8abc6ee', 'token.01a2c277-c5e6-7579-9fa4-997748b191fd.1', '2026-12-29 15:42:39.086063+00'),
	('01a2c277-c6ee-780e-a813-d18f4c39acd3', 'token.01a2c277-c6ee-77e1-b0cf-884718a179d4.1', '2026-12-29 15:42:39.34713+00'),
	('01a2c277-c7da-731e-8fb5-46464f593f3f', 'token.01a2c277-c7da-72f1-a23e-45acb6048e06.1', '2026-12-29 15:42:39.584093+00'),
	('01a2c277-c8e5-7a94-ab5b-a0afa228f313', 'token.01a2c277-c8e5-7a65-9e5a-a25c8d668ce5.1', '2026-12-29 15:42:39.851511+00'),
	('01a2c277-c9d7-7ad6-b59a-5859b0664bf4', 'token.01a2c277-c9d7-7aa4-ae1a-512b12f94576.1', '2026-12-29 15:42:40.093187+00'),
	('01a2c277-cac3-76fa-851d-9048dccc7886', 'token.01a2c277-cac3-76c8-aa1c-2b702538290c.1', '2026-12-29 15:42:40.329915+00'),
	('01a2c277-c2db-73b2-95d7-fc7c3b1e057c', 'upgrade.01a2c277-cbd1-779d-b344-b660812066ac', '2026-12-29 15:42:40.603691+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_T5SOJAIEOMXIZFRAT7LJ7W6JIK', 'cus_ERBUKB7WOV6IPOISOVGXDRRDJF', 'sub_IGUFUBSFNEH2VM7Y5QZDUWGNZA', 'paid', '2026-12-29 15:42:42.828531+00'),
	('cs_test_QOGXCKNYZ47HHIFUS7YM355LRS', 'cus_DPV4G4EEYPX75BZLKJMCP3EQ6D', 'sub_7L3IKZJSVLFRCJGP2OREMCCPFH', 'paid', '2026-12-29 15:42:43.321519+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_IGUFUBSFNEH2VM7Y5QZDUWGNZA', 'steady', 'active', '{price_team}', '2027-01-29 15:42:42+00', NULL, '2026-12-29 15:42:42+00', '2026-12-29 15:42:42.620199+00'),
	('sub_7L3IKZJSVLFRCJGP2OREMCCPFH', 'leaving', 'active', '{price_team}', '2027-01-29 15:42:43+00', NULL, '2026-12-29 15:42:43+00', '2026-12-29 15:42:43.070117+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_ERBUKB7WOV6IPOISOVGXDRRDJF', '2026-12-29 15:42:42.564907+00', 7),
	('leaving', 'cus_DPV4G4EEYPX75BZLKJMCP3EQ6D', '2026-12-29 15:42:43.054963+00', 9),
	('adopted', 'cus_CUD6K3WNPPR33SDFAUBEJJ7GQE', '2026-12-29 15:42:45.719217+00', 0);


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


