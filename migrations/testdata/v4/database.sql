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
	(1, '2026-12-29 15:20:39.086988+00', 'stripe', 'purchase.granted', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', '01a2c263-a1b7-75fb-81fa-5ee3b821afe5', 'cs_test_F34DILPJGSIM6BNUIIBDIWBMRN', '', 'evt_A2WBKKFSDOJD7XFFEXRCV4EQFO', NULL),
	(2, '2026-12-29 15:20:39.170585+00', 'oncepaid', 'mail.sent', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', '01a2c263-a1b7-75fb-81fa-5ee3b821afe5', 'token.01a2c263-a1b7-75fb-81fa-5ee3b821afe5.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 15:20:39.430128+00', 'stripe', 'purchase.granted', '01a2c263-a30b-7835-bf1c-db8e4fadc0fc', '01a2c263-a30b-77b9-9035-a069e203f99a', 'cs_test_B76K2ZYD2VNUCVJBJJXZUKHCQY', '', 'evt_NC7CFQ535M2H4PCDQ2JHU4PWDU', NULL),
	(4, '2026-12-29 15:20:39.486898+00', 'oncepaid', 'mail.sent', '01a2c263-a30b-7835-bf1c-db8e4fadc0fc', '01a2c263-a30b-77b9-9035-a069e203f99a', 'token.01a2c263-a30b-77b9-9035-a069e203f99a.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 15:20:39.677288+00', 'stripe', 'purchase.granted', '01a2c263-a40c-7a71-8501-1d5dcd06caff', '01a2c263-a40c-79c0-bd72-7a5b9393a1fa', 'cs_test_37QKTLYBLJFBRR3UTMPTTZE37Y', '', 'evt_GAUNDQKUVR33D33ORKBV4YDGZH', NULL),
	(6, '2026-12-29 15:20:39.730979+00', 'oncepaid', 'mail.sent', '01a2c263-a40c-7a71-8501-1d5dcd06caff', '01a2c263-a40c-79c0-bd72-7a5b9393a1fa', 'token.01a2c263-a40c-79c0-bd72-7a5b9393a1fa.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 15:20:39.912611+00', 'stripe', 'purchase.granted', '01a2c263-a4e9-7678-8ad7-987831b4a0b1', '01a2c263-a4e9-762b-b685-1b08325411f5', 'cs_test_7D732Q2XQEKSQZP3PBWI4JV3YB', '', 'evt_GEMDR2BUAEUY6G6ZFWVZK4DHX7', NULL),
	(8, '2026-12-29 15:20:39.940471+00', 'oncepaid', 'mail.sent', '01a2c263-a4e9-7678-8ad7-987831b4a0b1', '01a2c263-a4e9-762b-b685-1b08325411f5', 'token.01a2c263-a4e9-762b-b685-1b08325411f5.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 15:20:40.426221+00', 'stripe', 'purchase.granted', '01a2c263-a6ef-7699-bf2f-2a383ed11954', '01a2c263-a6ef-75fa-a458-36ec1638020d', 'cs_test_IYJZD32HYFP2WCBZBFIH3IFXK5', '', 'evt_U2KG2K4U72I5DF2BKJRK4EVHB7', NULL),
	(12, '2026-12-29 15:20:40.460672+00', 'oncepaid', 'mail.sent', '01a2c263-a6ef-7699-bf2f-2a383ed11954', '01a2c263-a6ef-75fa-a458-36ec1638020d', 'token.01a2c263-a6ef-75fa-a458-36ec1638020d.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 15:20:40.683641+00', 'stripe', 'purchase.granted', '01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', '01a2c263-a7f1-7e89-9080-744e9baef196', 'cs_test_V5GH3IOFLCPB5VVNOLTNMEOGOH', '', 'evt_FJDRQJPQLZDV4MJSJUUYNTJCGR', NULL),
	(14, '2026-12-29 15:20:40.720487+00', 'oncepaid', 'mail.sent', '01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', '01a2c263-a7f1-7e89-9080-744e9baef196', 'token.01a2c263-a7f1-7e89-9080-744e9baef196.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 15:20:40.935582+00', 'stripe', 'purchase.granted', '01a2c263-a8ed-7de7-98d1-05d55f8bafac', '01a2c263-a8ed-7d48-bb5f-a5d1c3881a28', 'cs_test_ORXBGYIOP46OGQNEHSFJWAJKDF', '', 'evt_A2R6UXI3CUJZ6UQO2LDJMUDRHW', NULL),
	(16, '2026-12-29 15:20:40.981409+00', 'oncepaid', 'mail.sent', '01a2c263-a8ed-7de7-98d1-05d55f8bafac', '01a2c263-a8ed-7d48-bb5f-a5d1c3881a28', 'token.01a2c263-a8ed-7d48-bb5f-a5d1c3881a28.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 15:20:41.181946+00', 'stripe', 'purchase.granted', '01a2c263-a9e1-7327-8dce-aa8b4ce17229', '01a2c263-a9e1-72a3-a642-be58bb2fae90', 'cs_test_TD3HQK2LQKZGRRMSVOU2KWHXR3', '', 'evt_TI2PS23TPSRGGYRSGA2B2PI7D7', NULL),
	(18, '2026-12-29 15:20:41.2152+00', 'oncepaid', 'mail.sent', '01a2c263-a9e1-7327-8dce-aa8b4ce17229', '01a2c263-a9e1-72a3-a642-be58bb2fae90', 'token.01a2c263-a9e1-72a3-a642-be58bb2fae90.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 15:20:41.432684+00', 'stripe', 'purchase.granted', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', '01a2c263-aad9-751f-987e-5931ed2650b3', 'cs_test_4GVK46ZHSXF2XLPCJVYM2A5FC4', '', 'evt_DJFKXVGD5RLERLC5GTWETO24BG', NULL),
	(20, '2026-12-29 15:20:41.466937+00', 'oncepaid', 'mail.sent', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', '01a2c263-aad9-751f-987e-5931ed2650b3', 'upgrade.01a2c263-aad9-751f-987e-5931ed2650b3', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 15:20:41.711027+00', 'stripe', 'purchase.refunded', '01a2c263-a30b-7835-bf1c-db8e4fadc0fc', '01a2c263-a30b-77b9-9035-a069e203f99a', 'cs_test_B76K2ZYD2VNUCVJBJJXZUKHCQY', 'was granted', 'evt_WPER25KKDQWZKPFQKASI4UXZPZ', NULL),
	(22, '2026-12-29 15:20:42.243537+00', 'stripe', 'purchase.disputed', '01a2c263-a40c-7a71-8501-1d5dcd06caff', '01a2c263-a40c-79c0-bd72-7a5b9393a1fa', 'cs_test_37QKTLYBLJFBRR3UTMPTTZE37Y', 'was granted', 'evt_HJMRY76OAE2XVV4QJRUGGYKD67', NULL),
	(23, '2026-12-29 15:20:42.621605+00', 'operator', 'license.revoked', '01a2c263-a4e9-7678-8ad7-987831b4a0b1', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 15:20:40.176028+00', 'stripe', 'purchase.granted', '01a2c263-a5f2-7416-bfaf-424b3fa51e05', '01a2c263-a5f2-73b1-86db-fc46b6140375', 'cs_test_URAR572E2ZDQN3233A4QJA4Y5C', '', 'evt_WN3UV5LT2OXHZ3FUIMOGRZOUOV', NULL),
	(10, '2026-12-29 15:20:40.205406+00', 'oncepaid', 'mail.sent', '01a2c263-a5f2-7416-bfaf-424b3fa51e05', '01a2c263-a5f2-73b1-86db-fc46b6140375', 'token.01a2c263-a5f2-73b1-86db-fc46b6140375.1', '', '', NULL),
	(24, '2026-12-29 15:20:42.66289+00', 'operator', 'license.erased', '01a2c263-a5f2-7416-bfaf-424b3fa51e05', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 15:20:42.73162+00', 'operator', 'license.imported', '01a2c263-affb-7e62-9b8e-353a559676d6', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 15:20:42.794149+00', 'stripe', 'purchase.duplicate', '01a2c263-affb-7e62-9b8e-353a559676d6', '01a2c263-b02f-7b60-95fe-bdb787f7da8d', 'cs_test_BEGZ2V23YS4IALUX5Z5EKTP5NX', '', 'evt_VAIOHZESYDQSDRWGV6A5U6XBHW', NULL),
	(27, '2026-12-29 15:20:42.879344+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c263-b080-77ee-a1de-52245ec6dff6', 'cs_test_MTPYUC6SAJFQZIQ4GREV7C3KHS', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_RGYQ6SS7EHRUQKWWQ34JQMCUCL', NULL),
	(28, '2026-12-29 15:20:43.150856+00', 'stripe', 'purchase.pending', NULL, '01a2c263-b193-738d-8890-e526f01139f8', 'cs_test_WAF4LTAXAPA7UXIUAF5V5PC23H', '', 'evt_RTY2UT6PZLKOD2Q7M3A3EDFIYX', NULL),
	(29, '2026-12-29 15:20:43.578747+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_DYHNTIP6UCGW23MS2ARCSVWOC3', 'evt_LXYVMPNOSIPOLAYWDJ4LJEKHFO', NULL),
	(30, '2026-12-29 15:20:44.202094+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_YZLKBJLNG7FIFWLC7FEEZUKDVG', 'evt_PGXB5RTWCTPSRZ4PW5NW6MTODO', NULL),
	(31, '2026-12-29 15:20:44.631722+00', 'stripe', 'purchase.granted', '01a2c263-b75b-71e3-8d56-3d81914e2a16', '01a2c263-b75b-7178-95b4-497649ef2bd1', 'cs_test_4H6KBNM255FBXKWHBGDIGZT7UJ', '', 'evt_OK4VRH2GVU2IKINNXTXAFSITJV', NULL),
	(32, '2026-12-29 15:20:44.954971+00', 'stripe', 'purchase.granted', NULL, '01a2c263-b8a1-7e90-8b5c-048b057c2251', 'cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4', '', 'evt_CPU4FZIWK6M2UAUIGAV6AUPB5G', NULL),
	(33, '2026-12-29 15:20:45.148014+00', 'stripe', 'purchase.granted', NULL, '01a2c263-b95c-7d47-965d-7c0008ce2cbc', 'cs_test_YQQUWB4UQG2QKSQK3EOHYEJKWB', '', 'evt_F5KXYPSI3NGET7UXSZ425VAK5S', NULL),
	(34, '2026-12-29 15:20:45.422956+00', 'stripe', 'purchase.granted', NULL, '01a2c263-ba73-716e-be8d-d4bd9a6fa0ac', 'cs_test_RJ5SFBOB6YHKFREDE3DRNOCAS3', '', 'evt_FQIYLYVYXIZNH4M3RZ5HJMYIUJ', NULL),
	(35, '2026-12-29 15:20:45.65266+00', 'stripe', 'purchase.granted', NULL, '01a2c263-bb56-7baa-8d0b-ed85c3f44df2', 'cs_test_EQGI4XOHZCDB6CSPOHEN2A73YP', '', 'evt_R4XNBNRM27SBISTS75NQDBDHC3', NULL),
	(36, '2026-12-29 15:20:45.905558+00', 'stripe', 'purchase.granted', NULL, '01a2c263-bc52-74cc-acac-fa7588a1eb44', 'cs_test_CDJ552ZOBCAEQ5WIAPM63RI2AE', '', 'evt_KLMTFBVMNGUGT5VUTXH56DOQTP', NULL),
	(37, '2026-12-29 15:20:46.1442+00', 'stripe', 'purchase.granted', NULL, '01a2c263-bd41-7ca1-90b2-b5bc5238d0fa', 'cs_test_CH3YM65LFLZ7AY7QPW4OSPFL2Y', '', 'evt_URW47JCVJ22W3APVML7PSDMKWU', NULL),
	(38, '2026-12-29 15:20:46.43972+00', 'stripe', 'purchase.granted', NULL, '01a2c263-be68-7df5-b94f-eba86fd24ac0', 'cs_test_RJTE6JHBKJJUWWZ5J6NEYOJMUE', '', 'evt_RU26B244RU4ZCEWAYIDPFZ2DPI', NULL),
	(39, '2026-12-29 15:20:46.543705+00', 'stripe', 'purchase.granted', '01a2c263-bed3-722d-8ca4-c44e6a69bd19', '01a2c263-bed3-7199-aa25-6ba9f1bcdc9f', 'cs_test_XADHHOEZXZSDEJXXKYZOD2I3T2', '', 'evt_4FXIZYEKBPSO2RAKTMLXQW56ZH', NULL),
	(40, '2026-12-29 15:20:46.591452+00', 'stripe', 'purchase.duplicate', '01a2c263-a6ef-7699-bf2f-2a383ed11954', '01a2c263-bf03-71d1-a97f-4ed0a8bfd4e2', 'cs_test_IPMNW77XPKSAJCPD6EIA6LPWWA', '', 'evt_C5ZCRJW7PFNMTA4EHCNHNIOLIL', NULL),
	(41, '2026-12-29 15:20:46.591452+00', 'stripe', 'refund.ordered', '01a2c263-a6ef-7699-bf2f-2a383ed11954', '01a2c263-bf03-71d1-a97f-4ed0a8bfd4e2', 'cs_test_IPMNW77XPKSAJCPD6EIA6LPWWA', 'ordered as: duplicate', 'evt_C5ZCRJW7PFNMTA4EHCNHNIOLIL', NULL),
	(42, '2026-12-29 15:20:46.6131+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c263-bf19-7bf8-be8d-37d28fd1a087', 'cs_test_FIA4U6UDCVF5RTDI5UU6UCHMYV', '', 'evt_4S73CHIJHUHFOSIN5MQAKLLAJA', NULL),
	(43, '2026-12-29 15:20:47.315151+00', 'operator', 'license.resent', '01a2c263-a9e1-7327-8dce-aa8b4ce17229', NULL, '', '', 'for the upgrade test', NULL),
	(44, '2026-12-29 15:20:47.339064+00', 'operator', 'license.issued', '01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b', NULL, '', '', 'for the upgrade test', NULL),
	(45, '2026-12-29 15:20:47.385113+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', 'dcc447b5-10f2-4098-8108-67ce6b7270ab', '2026-12-29 15:20:39.000464+00', '', '5a24e9a14339d4adec465c1611bceca8', 'cs_test_F34DILPJGSIM6BNUIIBDIWBMRN', 'http://127.0.0.1:41197/pay/cs_test_F34DILPJGSIM6BNUIIBDIWBMRN', '2026-12-30 15:20:38+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', 'fa6c9bf9-3e8b-495d-84dd-045aeeedd698', '2026-12-29 15:20:39.40337+00', '', '2d44aebd9c38bb358a5ebd1ffbf340af', 'cs_test_B76K2ZYD2VNUCVJBJJXZUKHCQY', 'http://127.0.0.1:41197/pay/cs_test_B76K2ZYD2VNUCVJBJJXZUKHCQY', '2026-12-30 15:20:39+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', '407041da-0fff-456e-a4f8-4142f6a0bff8', '2026-12-29 15:20:44.163536+00', '', '6d105b8d8f966c33ccf6aa717c6eefa3', 'cs_test_5OB5YOCWCUKUKSMP6BBHQOP34S', 'http://127.0.0.1:41197/pay/cs_test_5OB5YOCWCUKUKSMP6BBHQOP34S', '2026-12-30 15:20:44+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', '83a8edb5-badc-41f0-9aa4-e03c74a85fd3', '2026-12-29 15:20:39.651079+00', '', '789afd604bd6d559859af0842e8ea6e8', 'cs_test_37QKTLYBLJFBRR3UTMPTTZE37Y', 'http://127.0.0.1:41197/pay/cs_test_37QKTLYBLJFBRR3UTMPTTZE37Y', '2026-12-30 15:20:39+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', 'd92df91f-cb48-44b5-a345-8319505f464b', '2026-12-29 15:20:39.885144+00', '', 'c1f358662178645a7c0ced5dd6332a46', 'cs_test_7D732Q2XQEKSQZP3PBWI4JV3YB', 'http://127.0.0.1:41197/pay/cs_test_7D732Q2XQEKSQZP3PBWI4JV3YB', '2026-12-30 15:20:39+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', 'd08a0eca-cca6-41a9-b8f8-946b5324e883', '2026-12-29 15:20:40.127801+00', '', '23327e85b4b059a42911d941bfef61bc', 'cs_test_URAR572E2ZDQN3233A4QJA4Y5C', 'http://127.0.0.1:41197/pay/cs_test_URAR572E2ZDQN3233A4QJA4Y5C', '2026-12-30 15:20:40+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', '7ddc59e7-6013-4728-87c2-0ee8633b74af', '2026-12-29 15:20:44.904353+00', '', '81ab36e29ae5f4dcc4ad102354ea7670', 'cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4', 'http://127.0.0.1:41197/pay/cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4', '2026-12-30 15:20:44+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '4c1f05e7-fb56-4500-b906-a6b6b99ed18f', '2026-12-29 15:20:40.402595+00', '', '3c8d94c4c5a83465abfbf9271429b051', 'cs_test_IYJZD32HYFP2WCBZBFIH3IFXK5', 'http://127.0.0.1:41197/pay/cs_test_IYJZD32HYFP2WCBZBFIH3IFXK5', '2026-12-30 15:20:40+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', '85abb7a2-6efd-4ad1-8f1e-fe96bcd3e8ca', '2026-12-29 15:20:40.643519+00', '', '092bdb5fa154071ef3fc43ed22af9e5e', 'cs_test_V5GH3IOFLCPB5VVNOLTNMEOGOH', 'http://127.0.0.1:41197/pay/cs_test_V5GH3IOFLCPB5VVNOLTNMEOGOH', '2026-12-30 15:20:40+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', 'eb7d5a1f-2b18-4c77-8dca-987e9614afe1', '2026-12-29 15:20:40.90498+00', '', '7d7fedecfe506a86d19096232e440abb', 'cs_test_ORXBGYIOP46OGQNEHSFJWAJKDF', 'http://127.0.0.1:41197/pay/cs_test_ORXBGYIOP46OGQNEHSFJWAJKDF', '2026-12-30 15:20:40+00'),
	('e45e735925071f6b4036bc419dafa5f248bc53a76f763467b3101d71c35b2088', 'cd04bf66-cd34-493e-bc09-1f15ef8f3df3', '2026-12-29 15:20:47.176032+00', '', 'fbc309142b3eea6204664b9d0b5735a4', 'cs_test_TXLMKK5PZAXERG27MZE7SZMAGF', 'http://127.0.0.1:41197/pay/cs_test_TXLMKK5PZAXERG27MZE7SZMAGF', '2026-12-30 15:20:47+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', '77a92e27-5368-4f3b-a188-d58380b69c6e', '2026-12-29 15:20:41.148366+00', '', 'b82e7521cc75e5966856983fca34d7eb', 'cs_test_TD3HQK2LQKZGRRMSVOU2KWHXR3', 'http://127.0.0.1:41197/pay/cs_test_TD3HQK2LQKZGRRMSVOU2KWHXR3', '2026-12-30 15:20:41+00'),
	('630dcf03656853a5c91e1570c5d2df6a2ca0416d8f7c2eb48bbaa6af0cc567d7', '84dce62d-8095-4de7-b2ef-cf038066aebf', '2026-12-29 15:20:41.399087+00', '', '28a19487c06f765cf6681c8fef25eca5', 'cs_test_4GVK46ZHSXF2XLPCJVYM2A5FC4', 'http://127.0.0.1:41197/pay/cs_test_4GVK46ZHSXF2XLPCJVYM2A5FC4', '2026-12-30 15:20:41+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', 'da446f4f-93ba-410e-a716-e4db9c0203c9', '2026-12-29 15:20:43.410955+00', '', 'f3567a905f8bdf422ade6565e2b15799', 'cs_test_PTP3ZD3CR6TA4I245ZWEXL5LJF', 'http://127.0.0.1:41197/pay/cs_test_PTP3ZD3CR6TA4I245ZWEXL5LJF', '2026-12-30 15:20:43+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', 'c32302b1-1520-48fa-8cd4-bbe2ad5a6dc0', '2026-12-29 15:20:43.475415+00', '', '58c127ed72ad81e8bcdf5bbdd2b9a6aa', 'cs_test_7D3XU3LWTMTBVSFUNXXXE4BASP', 'http://127.0.0.1:41197/pay/cs_test_7D3XU3LWTMTBVSFUNXXXE4BASP', '2026-12-30 15:20:43+00');


INSERT INTO public.endpoints (name, in_catalog, registered_at, last_success_at, failing_since, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 15:20:38.759082+00', '2026-12-29 15:20:44.983724+00', '2026-12-29 15:20:45.165727+00', 5, 'it answered 503', '2026-12-29 15:30:46.173121+00');


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_A2WBKKFSDOJD7XFFEXRCV4EQFO', 'checkout.session.completed', 'cs_test_F34DILPJGSIM6BNUIIBDIWBMRN', 'upgraded@example.com', 'webhook', '2026-12-29 15:20:39.006872+00', 'granted', '2026-12-29 15:20:39.086988+00', '\x7b0a2020226964223a20226576745f413257424b4b4653444f4a44375846464558524356344551464f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373633392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f46333444494c504a4753494d36424e55494942444957424d524e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373633382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343033382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f43595541535637533351414f4c5333504d4451464756434f4a4b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NC7CFQ535M2H4PCDQ2JHU4PWDU', 'checkout.session.completed', 'cs_test_B76K2ZYD2VNUCVJBJJXZUKHCQY', 'refunded@example.com', 'webhook', '2026-12-29 15:20:39.407023+00', 'granted', '2026-12-29 15:20:39.430128+00', '\x7b0a2020226964223a20226576745f4e43374346513533354d32483450434451324a48553450574455222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373633392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4237364b325a594432564e5543564a424a4a585a554b48435159222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373633392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343033392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3758444c524436414a5736494242374b41435832534752333257222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GAUNDQKUVR33D33ORKBV4YDGZH', 'checkout.session.completed', 'cs_test_37QKTLYBLJFBRR3UTMPTTZE37Y', 'disputed@example.com', 'webhook', '2026-12-29 15:20:39.655962+00', 'granted', '2026-12-29 15:20:39.677288+00', '\x7b0a2020226964223a20226576745f4741554e44514b55565233334433334f524b4256345944475a48222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373633392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3337514b544c59424c4a464252523355544d5054545a45333759222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373633392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343033392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4954563454464c4b3253364c554137354351495541465543345a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_GEMDR2BUAEUY6G6ZFWVZK4DHX7', 'checkout.session.completed', 'cs_test_7D732Q2XQEKSQZP3PBWI4JV3YB', 'revoked@example.com', 'webhook', '2026-12-29 15:20:39.895157+00', 'granted', '2026-12-29 15:20:39.912611+00', '\x7b0a2020226964223a20226576745f47454d4452324255414555593647365a4657565a4b3444485837222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373633392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f374437333251325851454b53515a503350425749344a56335942222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373633392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343033392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a56564758354a4a465542563742333342494751334a4d545356222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U2KG2K4U72I5DF2BKJRK4EVHB7', 'checkout.session.completed', 'cs_test_IYJZD32HYFP2WCBZBFIH3IFXK5', 'twice@example.com', 'webhook', '2026-12-29 15:20:40.412669+00', 'granted', '2026-12-29 15:20:40.426221+00', '\x7b0a2020226964223a20226576745f55324b47324b345537324935444632424b4a524b344556484237222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49594a5a44333248594650325743425a42464948334946584b35222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f44565747504c4c53565634425335564641495757324a434e4f4e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FJDRQJPQLZDV4MJSJUUYNTJCGR', 'checkout.session.completed', 'cs_test_V5GH3IOFLCPB5VVNOLTNMEOGOH', 'upgrading@example.com', 'webhook', '2026-12-29 15:20:40.655228+00', 'granted', '2026-12-29 15:20:40.683641+00', '\x7b0a2020226964223a20226576745f464a4452514a50514c5a4456344d4a534a5555594e544a434752222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5635474833494f464c4350423556564e4f4c544e4d454f474f48222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a5a4e41354a534a504b474d58514c4e4834433646354b4e3735222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_A2R6UXI3CUJZ6UQO2LDJMUDRHW', 'checkout.session.completed', 'cs_test_ORXBGYIOP46OGQNEHSFJWAJKDF', 'refunding@example.com', 'webhook', '2026-12-29 15:20:40.916505+00', 'granted', '2026-12-29 15:20:40.935582+00', '\x7b0a2020226964223a20226576745f413252365558493343554a5a3655514f324c444a4d5544524857222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4f5258424759494f5034364f47514e454853464a57414a4b4446222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f42544c50514f57494d563258534f3643433744334b4156445251222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WN3UV5LT2OXHZ3FUIMOGRZOUOV', 'checkout.session.completed', 'cs_test_URAR572E2ZDQN3233A4QJA4Y5C', NULL, 'webhook', '2026-12-29 15:20:40.150972+00', 'granted', '2026-12-29 15:20:40.176028+00', NULL),
	('evt_TI2PS23TPSRGGYRSGA2B2PI7D7', 'checkout.session.completed', 'cs_test_TD3HQK2LQKZGRRMSVOU2KWHXR3', 'forgetful@example.com', 'webhook', '2026-12-29 15:20:41.161743+00', 'granted', '2026-12-29 15:20:41.181946+00', '\x7b0a2020226964223a20226576745f5449325053323354505352474759525347413242325049374437222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f54443348514b324c514b5a4752524d53564f55324b5748585233222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4556375343503548364d44423732504b444d543441555544584e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_DJFKXVGD5RLERLC5GTWETO24BG', 'checkout.session.completed', 'cs_test_4GVK46ZHSXF2XLPCJVYM2A5FC4', 'upgraded@example.com', 'webhook', '2026-12-29 15:20:41.407846+00', 'granted', '2026-12-29 15:20:41.432684+00', '\x7b0a2020226964223a20226576745f444a464b5856474435524c45524c433547545745544f32344247222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3447564b34365a4853584632584c50434a56594d324135464334222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633236332d613162372d373636382d393663652d333238316232346336633161220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f585536475149595a473644594534455057534c334f5a3342434c222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WPER25KKDQWZKPFQKASI4UXZPZ', 'refund.created', 'pi_7XDLRD6AJW6IBB7KACX2SGR32W', NULL, 'webhook', '2026-12-29 15:20:41.630089+00', 'refunded', '2026-12-29 15:20:41.711027+00', '\x7b0a2020226964223a20226576745f5750455232354b4b4451575a4b5046514b4153493455585a505a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f57374941424a5842463632585a334c53554a4e4b57584349364a222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535373634312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f5a374b55354959514b58485a4a59354150444b5a49374b335342222c0a202020202020227061796d656e745f696e74656e74223a202270695f3758444c524436414a5736494242374b41435832534752333257222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WPZYBISETCWTAXMBFTTVZ3H5JM', 'charge.refunded', 'pi_7XDLRD6AJW6IBB7KACX2SGR32W', 'refunded@example.com', 'webhook', '2026-12-29 15:20:41.852421+00', 'unchanged', '2026-12-29 15:20:41.898542+00', '\x7b0a2020226964223a20226576745f57505a59424953455443575441584d42465454565a3348354a4d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f5a374b55354959514b58485a4a59354150444b5a49374b335342222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535373633392c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f3758444c524436414a5736494242374b41435832534752333257220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HJMRY76OAE2XVV4QJRUGGYKD67', 'charge.dispute.created', 'pi_ITV4TFLK2S6LUA75CQIUAFUC4Z', NULL, 'webhook', '2026-12-29 15:20:42.120014+00', 'disputed', '2026-12-29 15:20:42.243537+00', '\x7b0a2020226964223a20226576745f484a4d525937364f41453258565634514a52554747594b443637222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f4d4e3556584c3632484b43525742575342485646483533593356222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535373634322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4249334746583257495a3450365547433242344833553452344a222c0a202020202020227061796d656e745f696e74656e74223a202270695f4954563454464c4b3253364c554137354351495541465543345a220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_R6GHR3GH3ZQA7IRTVQIAJ7PADJ', 'charge.dispute.funds_withdrawn', 'pi_ITV4TFLK2S6LUA75CQIUAFUC4Z', NULL, 'webhook', '2026-12-29 15:20:42.382878+00', 'unchanged', '2026-12-29 15:20:42.436501+00', '\x7b0a2020226964223a20226576745f5236474852334748335a514137495254565149414a375041444a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f4d4e3556584c3632484b43525742575342485646483533593356222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383535373634322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4249334746583257495a3450365547433242344833553452344a222c0a202020202020227061796d656e745f696e74656e74223a202270695f4954563454464c4b3253364c554137354351495541465543345a220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4OSVBXAMDTPBQF6S6QHIQ4BDAC', 'refund.created', 'pi_BTLPQOWIMV2XSO6CC7D3KAVDRQ', NULL, 'webhook', '2026-12-29 15:20:47.212356+00', NULL, NULL, '\x7b0a2020226964223a20226576745f344f53564258414d445450425146365336514849513442444143222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f56514a4d4547525158363641324d4450484c3745425744484c4f222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383535373634372c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f564a354b5a444a54444734445835464c4f474942444b5545504d222c0a202020202020227061796d656e745f696e74656e74223a202270695f42544c50514f57494d563258534f3643433744334b4156445251222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VAIOHZESYDQSDRWGV6A5U6XBHW', 'checkout.session.completed', 'cs_test_BEGZ2V23YS4IALUX5Z5EKTP5NX', 'imported@example.com', 'webhook', '2026-12-29 15:20:42.773176+00', 'duplicate', '2026-12-29 15:20:42.794149+00', '\x7b0a2020226964223a20226576745f5641494f485a4553594451534452574756364135553658424857222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4245475a3256323359533449414c5558355a35454b5450354e58222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f4452514d554133595a4e5344344c464855514b37454444554e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RGYQ6SS7EHRUQKWWQ34JQMCUCL', 'checkout.session.completed', 'cs_test_MTPYUC6SAJFQZIQ4GREV7C3KHS', 'upgraded@example.com', 'webhook', '2026-12-29 15:20:42.864007+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f524759513653533745485255514b57575133344a514d4355434c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d54505955433653414a46515a495134475245563743334b4853222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f51374d3434544c4e37584b5352374742484a424f37513646455a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RTY2UT6PZLKOD2Q7M3A3EDFIYX', 'checkout.session.completed', 'cs_test_WAF4LTAXAPA7UXIUAF5V5PC23H', 'clearing@example.com', 'webhook', '2026-12-29 15:20:43.114659+00', 'pending', '2026-12-29 15:20:43.150856+00', '\x7b0a2020226964223a20226576745f52545932555436505a4c4b4f443251374d334133454446495958222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f574146344c544158415041375558495541463556355043323348222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f354d434143414f4e52584941554e594149534c364a554c514753222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_LXYVMPNOSIPOLAYWDJ4LJEKHFO', 'customer.subscription.created', 'cus_EHYXF7UEARLXJIGMS4CG7FUFO5', NULL, 'webhook', '2026-12-29 15:20:43.513303+00', 'synced', '2026-12-29 15:20:43.578747+00', '\x7b0a2020226964223a20226576745f4c5859564d504e4f5349504f4c415957444a344c4a454b48464f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f4459484e544950365543475732334d53324152435356574f4333222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535373634332c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f454859584637554541524c584a49474d53344347374655464f35222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f45425a49564e47424b584b4f364b424252583743324452494242222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f36435532374c4a4b4133535741434c4f5a4142444e51444b3244222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535373634332c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233363034332c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MD4UU6KJUHFB7CYQ4Y3OFPJST4', 'checkout.session.completed', 'cus_EHYXF7UEARLXJIGMS4CG7FUFO5', NULL, 'webhook', '2026-12-29 15:20:43.872248+00', 'synced', '2026-12-29 15:20:43.906353+00', '\x7b0a2020226964223a20226576745f4d44345555364b4a55484642374359513459334f46504a535434222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3744335855334c57544d5442565346554e585858453442415350222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034332c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f454859584637554541524c584a49474d53344347374655464f35222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f4459484e544950365543475732334d53324152435356574f4333222c0a20202020202022696e766f696365223a2022696e5f45425a49564e47424b584b4f364b424252583743324452494242222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3431333935222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3431333935222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_PGXB5RTWCTPSRZ4PW5NW6MTODO', 'customer.subscription.created', 'cus_POG6RS464GKTFYQDX53D4FHEFD', NULL, 'webhook', '2026-12-29 15:20:44.170893+00', 'synced', '2026-12-29 15:20:44.202094+00', '\x7b0a2020226964223a20226576745f504758423552545743545053525a345057354e57364d544f444f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f595a4c4b424a4c4e4737464946574c43374645455a554b445647222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535373634342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f504f47365253343634474b544659514458353344344648454644222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f57525736524849425a513453424553444b343235484e4f444343222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f594e35474651484e4834554c554d4d5955544e4244474452324e222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535373634342c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233363034342c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HUJJ5NWWX6XTMXYSUGUMES4E3I', 'checkout.session.completed', 'cus_POG6RS464GKTFYQDX53D4FHEFD', NULL, 'webhook', '2026-12-29 15:20:44.378111+00', 'synced', '2026-12-29 15:20:44.422472+00', '\x7b0a2020226964223a20226576745f48554a4a354e5757583658544d5859535547554d455334453349222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f354f4235594f435743554b554b534d5036424248514f50333453222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034342c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f504f47365253343634474b544659514458353344344648454644222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f595a4c4b424a4c4e4737464946574c43374645455a554b445647222c0a20202020202022696e766f696365223a2022696e5f57525736524849425a513453424553444b343235484e4f444343222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3431333935222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3431333935222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OK4VRH2GVU2IKINNXTXAFSITJV', 'checkout.session.completed', 'cs_test_4H6KBNM255FBXKWHBGDIGZT7UJ', 'bounced@example.com', 'webhook', '2026-12-29 15:20:44.620227+00', 'granted', '2026-12-29 15:20:44.631722+00', '\x7b0a2020226964223a20226576745f4f4b345652483247565532494b494e4e58545841465349544a56222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3448364b424e4d3235354642584b574842474449475a5437554a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d365a3642444941575458523245555752365a32554d57595957222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_CPU4FZIWK6M2UAUIGAV6AUPB5G', 'checkout.session.completed', 'cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4', 'credited@example.com', 'webhook', '2026-12-29 15:20:44.91336+00', 'granted', '2026-12-29 15:20:44.954971+00', '\x7b0a2020226964223a20226576745f43505534465a49574b364d325541554947415636415550423547222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4949364d4e4e46454c444a50365a4d594f4343374b5835464a34222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f504f55504558534b4845454d5749524559514d4a44524d544f34222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_F5KXYPSI3NGET7UXSZ425VAK5S', 'checkout.session.completed', 'cs_test_YQQUWB4UQG2QKSQK3EOHYEJKWB', 'uncredited@example.com', 'webhook', '2026-12-29 15:20:45.122942+00', 'granted', '2026-12-29 15:20:45.148014+00', '\x7b0a2020226964223a20226576745f46354b5859505349334e474554375558535a34323556414b3553222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5951515557423455514732514b53514b33454f4859454a4b5742222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f544648465057344b4347503257374c33594b4345334759455942222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FQIYLYVYXIZNH4M3RZ5HJMYIUJ', 'checkout.session.completed', 'cs_test_RJ5SFBOB6YHKFREDE3DRNOCAS3', 'uncredited@example.com', 'webhook', '2026-12-29 15:20:45.391419+00', 'granted', '2026-12-29 15:20:45.422956+00', '\x7b0a2020226964223a20226576745f465149594c59565958495a4e48344d33525a35484a4d5949554a222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f524a355346424f423659484b46524544453344524e4f43415333222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f453236495253545a4d564c4958564251475155534e4756445535222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_R4XNBNRM27SBISTS75NQDBDHC3', 'checkout.session.completed', 'cs_test_EQGI4XOHZCDB6CSPOHEN2A73YP', 'uncredited@example.com', 'webhook', '2026-12-29 15:20:45.629104+00', 'granted', '2026-12-29 15:20:45.65266+00', '\x7b0a2020226964223a20226576745f5234584e424e524d323753424953545337354e51444244484333222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4551474934584f485a434442364353504f48454e324137335950222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d57354d4b4d4e4c5253524c374b33483236514a47323534544a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KLMTFBVMNGUGT5VUTXH56DOQTP', 'checkout.session.completed', 'cs_test_CDJ552ZOBCAEQ5WIAPM63RI2AE', 'uncredited@example.com', 'webhook', '2026-12-29 15:20:45.88673+00', 'granted', '2026-12-29 15:20:45.905558+00', '\x7b0a2020226964223a20226576745f4b4c4d544642564d4e475547543556555458483536444f515450222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f43444a3535325a4f424341455135574941504d36335249324145222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f563336515a484548474c4f5a335a475058454255535037524433222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_URW47JCVJ22W3APVML7PSDMKWU', 'checkout.session.completed', 'cs_test_CH3YM65LFLZ7AY7QPW4OSPFL2Y', 'uncredited@example.com', 'webhook', '2026-12-29 15:20:46.12399+00', 'granted', '2026-12-29 15:20:46.1442+00', '\x7b0a2020226964223a20226576745f55525734374a43564a323257334150564d4c375053444d4b5755222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f434833594d36354c464c5a37415937515057344f5350464c3259222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f503749563733424a4d4f35423755494c4e3353345158424f474d222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RU26B244RU4ZCEWAYIDPFZ2DPI', 'checkout.session.completed', 'cs_test_RJTE6JHBKJJUWWZ5J6NEYOJMUE', 'uncredited@example.com', 'webhook', '2026-12-29 15:20:46.386994+00', 'granted', '2026-12-29 15:20:46.43972+00', '\x7b0a2020226964223a20226576745f52553236423234345255345a4345574159494450465a32445049222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f524a5445364a48424b4a4a5557575a354a364e45594f4a4d5545222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f35425034594a4c4f47364a33335244464d4255424159434f3752222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4S73CHIJHUHFOSIN5MQAKLLAJA', 'checkout.session.async_payment_failed', 'cs_test_FIA4U6UDCVF5RTDI5UU6UCHMYV', 'declined@example.com', 'webhook', '2026-12-29 15:20:46.582204+00', 'payment_failed', '2026-12-29 15:20:46.6131+00', '\x7b0a2020226964223a20226576745f345337334348494a485548464f53494e354d51414b4c4c414a41222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f46494134553655444356463552544449355555365543484d5956222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f555444454a54364f555859454e41564e33553735595854523259222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_4FXIZYEKBPSO2RAKTMLXQW56ZH', 'checkout.session.completed', 'cs_test_XADHHOEZXZSDEJXXKYZOD2I3T2', 'unmailed@example.com', 'webhook', '2026-12-29 15:20:46.515955+00', 'granted', '2026-12-29 15:20:46.543705+00', '\x7b0a2020226964223a20226576745f344658495a59454b4250534f3252414b544d4c58515735365a48222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f58414448484f455a585a5344454a58584b595a4f443249335432222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f50414241475753434b43324144375a544a4637474f5150535654222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_C5ZCRJW7PFNMTA4EHCNHNIOLIL', 'checkout.session.completed', 'cs_test_IPMNW77XPKSAJCPD6EIA6LPWWA', 'twice@example.com', 'webhook', '2026-12-29 15:20:46.539209+00', 'duplicate', '2026-12-29 15:20:46.591452+00', '\x7b0a2020226964223a20226576745f43355a43524a573750464e4d5441344548434e484e494f4c494c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49504d4e57373758504b53414a43504436454941364c50575741222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a415955464d3753504d4f505350594f57514d334b584a4a5650222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YS7YNZYFOZNKFZOZN3WEWF432D', 'checkout.session.completed', 'cs_test_RBFJUMN3LHWC5VLN7VL5QM2EVN', 'crashed@example.com', 'webhook', '2026-12-29 15:20:47.026931+00', NULL, NULL, '\x7b0a2020226964223a20226576745f595337594e5a59464f5a4e4b465a4f5a4e335745574634333244222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5242464a554d4e334c48574335564c4e37564c35514d3245564e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f415446334e45375a555953504d33434c4e345632475153573335222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U3JPXDRCJZVO3AVQRCINNWDSHQ', 'checkout.session.completed', 'cs_test_G363RIDBDP4T7MY7ZVVMEYJ37X', 'paid@example.com', 'webhook', '2026-12-29 15:20:47.074915+00', NULL, NULL, '\x7b0a2020226964223a20226576745f55334a50584452434a5a564f334156515243494e4e5744534851222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f473336335249444244503454374d59375a56564d45594a333758222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f454254594a58534b4557373736425a4c364332344c4e574d565a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_XCWHR3GMC7S3QYNJ2WILBZMATB', 'checkout.session.completed', 'cs_test_TXLMKK5PZAXERG27MZE7SZMAGF', 'upgrading@example.com', 'webhook', '2026-12-29 15:20:47.182507+00', NULL, NULL, '\x7b0a2020226964223a20226576745f584357485233474d4337533351594e4a3257494c425a4d415442222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f54584c4d4b4b35505a415845524732374d5a4537535a4d414746222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633236332d613766312d376633352d393466662d316464626465633765383663220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f325557374837515a453453594148474951494c4b455554585436222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a34313339352f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VXG2F4HGJTZAQF4SD6WBR6TT7W', 'charge.refunded', 'pi_BTLPQOWIMV2XSO6CC7D3KAVDRQ', 'refunding@example.com', 'webhook', '2026-12-29 15:20:47.223899+00', NULL, NULL, '\x7b0a2020226964223a20226576745f56584732463448474a545a415146345344365742523654543757222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f564a354b5a444a54444734445835464c4f474942444b5545504d222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383535373634302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f42544c50514f57494d563258534f3643433744334b4156445251220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VKYK2AQF3SIWOMO23BFPT3Z6RF', 'customer.subscription.deleted', 'cus_POG6RS464GKTFYQDX53D4FHEFD', NULL, 'webhook', '2026-12-29 15:20:47.235678+00', NULL, NULL, '\x7b0a2020226964223a20226576745f564b594b32415146335349574f4d4f323342465054335a365246222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f595a4c4b424a4c4e4737464946574c43374645455a554b445647222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383535373634342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f504f47365253343634474b544659514458353344344648454644222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383535373634372c0a202020202020226c61746573745f696e766f696365223a2022696e5f57525736524849425a513453424553444b343235484e4f444343222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f594e35474651484e4834554c554d4d5955544e4244474452324e222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383535373634342c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313233363034342c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RCIA7HC6M3SWDHDEYGJPHGVHLI', 'checkout.session.completed', 'cs_test_QOA5MRUHZCYZRONEBL56RGUQ63', 'reviewed@example.com', 'webhook', '2026-12-29 15:20:47.262948+00', NULL, NULL, '\x7b0a2020226964223a20226576745f52434941374843364d3353574448444559474a50484756484c49222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f514f41354d5255485a43595a524f4e45424c3536524755513633222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5632495355475955494a59354545564933585a36365356365546222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_RZLQEYVOXFJL5MRHC2QEZEVZ24', 'checkout.session.async_payment_succeeded', 'cs_test_QOA5MRUHZCYZRONEBL56RGUQ63', 'reviewed@example.com', 'webhook', '2026-12-29 15:20:47.29528+00', NULL, NULL, '\x7b0a2020226964223a20226576745f525a4c514559564f58464a4c354d5248433251455a45565a3234222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383535373634372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f514f41354d5255485a43595a524f4e45424c3536524755513633222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383535373634372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383634343034372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5632495355475955494a59354545564933585a36365356365546222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld) VALUES
	('01a2c263-a1b7-7668-96ce-3281b24c6c1a', '', '01a2c263-a1b7-75fb-81fa-5ee3b821afe5', false),
	('01a2c263-a30b-7835-bf1c-db8e4fadc0fc', '', '01a2c263-a30b-77b9-9035-a069e203f99a', false),
	('01a2c263-a40c-7a71-8501-1d5dcd06caff', '', '01a2c263-a40c-79c0-bd72-7a5b9393a1fa', false),
	('01a2c263-a4e9-7678-8ad7-987831b4a0b1', '', '01a2c263-a4e9-762b-b685-1b08325411f5', false),
	('01a2c263-a6ef-7699-bf2f-2a383ed11954', '', '01a2c263-a6ef-75fa-a458-36ec1638020d', false),
	('01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', '', '01a2c263-a7f1-7e89-9080-744e9baef196', false),
	('01a2c263-a8ed-7de7-98d1-05d55f8bafac', '', '01a2c263-a8ed-7d48-bb5f-a5d1c3881a28', false),
	('01a2c263-a9e1-7327-8dce-aa8b4ce17229', '', '01a2c263-a9e1-72a3-a642-be58bb2fae90', false),
	('01a2c263-a1b7-7668-96ce-3281b24c6c1a', 'auto_reply', '01a2c263-aad9-751f-987e-5931ed2650b3', false),
	('01a2c263-affb-7e62-9b8e-353a559676d6', '', NULL, false),
	('01a2c263-affb-7e62-9b8e-353a559676d6', 'auto_reply', NULL, false),
	('01a2c263-b75b-71e3-8d56-3d81914e2a16', '', '01a2c263-b75b-7178-95b4-497649ef2bd1', false),
	('01a2c263-bed3-722d-8ca4-c44e6a69bd19', '', '01a2c263-bed3-7199-aa25-6ba9f1bcdc9f', false),
	('01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b', '', NULL, false);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 15:20:38.509914+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since) VALUES
	('01a2c263-a1b7-7668-96ce-3281b24c6c1a', 'upgraded@example.com', '9G3F56RC7Y6Q', NULL, 1, NULL, NULL, '2026-12-29 15:20:39.086988+00', NULL, NULL, NULL),
	('01a2c263-a6ef-7699-bf2f-2a383ed11954', 'twice@example.com', 'KNDE8E9GJEG9', NULL, 1, NULL, NULL, '2026-12-29 15:20:40.426221+00', NULL, NULL, NULL),
	('01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', 'upgrading@example.com', 'YV8G8N854SUH', NULL, 1, NULL, NULL, '2026-12-29 15:20:40.683641+00', NULL, NULL, NULL),
	('01a2c263-a8ed-7de7-98d1-05d55f8bafac', 'refunding@example.com', 'PTNUEDKKHKF6', NULL, 1, NULL, NULL, '2026-12-29 15:20:40.935582+00', NULL, NULL, NULL),
	('01a2c263-a9e1-7327-8dce-aa8b4ce17229', 'forgetful@example.com', '392FGPV5AQSY', NULL, 1, NULL, NULL, '2026-12-29 15:20:41.181946+00', NULL, NULL, NULL),
	('01a2c263-a30b-7835-bf1c-db8e4fadc0fc', 'refunded@example.com', '26C56UV5SYRB', NULL, 1, NULL, NULL, '2026-12-29 15:20:39.430128+00', NULL, NULL, '2026-12-29 15:20:41.711027+00'),
	('01a2c263-a40c-7a71-8501-1d5dcd06caff', 'disputed@example.com', '27QYY6TJAZ5X', NULL, 1, NULL, NULL, '2026-12-29 15:20:39.677288+00', NULL, NULL, '2026-12-29 15:20:42.243537+00'),
	('01a2c263-a4e9-7678-8ad7-987831b4a0b1', 'revoked@example.com', 'GYB84FVRFW23', NULL, 1, NULL, '2026-12-29 15:20:42.621605+00', '2026-12-29 15:20:39.912611+00', NULL, NULL, '2026-12-29 15:20:42.621605+00'),
	('01a2c263-affb-7e62-9b8e-353a559676d6', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 15:20:42.73162+00', NULL, NULL, NULL),
	('01a2c263-b75b-71e3-8d56-3d81914e2a16', 'bounced@example.com', 'EPN6VQSMPRP5', NULL, 1, NULL, NULL, '2026-12-29 15:20:44.631722+00', NULL, NULL, NULL),
	('01a2c263-bed3-722d-8ca4-c44e6a69bd19', 'unmailed@example.com', 'EVN38BTHCQB8', NULL, 1, NULL, NULL, '2026-12-29 15:20:46.543705+00', NULL, NULL, NULL),
	('01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b', 'gifted@example.com', 'H5HZ32649BMU', NULL, 1, NULL, NULL, '2026-12-29 15:20:47.339064+00', NULL, '03d583d6-ac54-4ee3-87d1-276f580bce0d', NULL);


INSERT INTO public.messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c263a1b7788fba5236a95c2798ba', 'app', 'license.changed', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', 1798557639124868, 'payment', '{"data": {"id": "01a2c263-a1b7-7668-96ce-3281b24c6c1a", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557639124868, "licenseId": "01a2c263-a1b7-7668-96ce-3281b24c6c1a"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:39.124868Z"}', 'upgraded@example.com', false, '2026-12-29 15:20:39.124868+00', '[{"at": "2026-12-29T15:20:39.146458918Z", "status": 200, "milliseconds": 9}]', '2026-12-29 15:20:39.160664+00', NULL),
	('msg_01a2c263a30b798e8c3505164cb2c674', 'app', 'license.changed', '01a2c263-a30b-7835-bf1c-db8e4fadc0fc', 1798557639442122, 'payment', '{"data": {"id": "01a2c263-a30b-7835-bf1c-db8e4fadc0fc", "cause": "payment", "email": "refunded@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557639442122, "licenseId": "01a2c263-a30b-7835-bf1c-db8e4fadc0fc"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:39.442122Z"}', 'refunded@example.com', false, '2026-12-29 15:20:39.442122+00', '[{"at": "2026-12-29T15:20:39.464557664Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:39.465058+00', NULL),
	('msg_01a2c263a40c7c6abc593f63dcbed97e', 'app', 'license.changed', '01a2c263-a40c-7a71-8501-1d5dcd06caff', 1798557639713640, 'payment', '{"data": {"id": "01a2c263-a40c-7a71-8501-1d5dcd06caff", "cause": "payment", "email": "disputed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557639713640, "licenseId": "01a2c263-a40c-7a71-8501-1d5dcd06caff"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:39.713640Z"}', 'disputed@example.com', false, '2026-12-29 15:20:39.71364+00', '[{"at": "2026-12-29T15:20:39.728891519Z", "status": 200, "milliseconds": 6}]', '2026-12-29 15:20:39.741307+00', NULL),
	('msg_01a2c263a4e977fc9b0fccbf5b5747fd', 'app', 'license.changed', '01a2c263-a4e9-7678-8ad7-987831b4a0b1', 1798557639928124, 'payment', '{"data": {"id": "01a2c263-a4e9-7678-8ad7-987831b4a0b1", "cause": "payment", "email": "revoked@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557639928124, "licenseId": "01a2c263-a4e9-7678-8ad7-987831b4a0b1"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:39.928124Z"}', 'revoked@example.com', false, '2026-12-29 15:20:39.928124+00', '[{"at": "2026-12-29T15:20:39.955186921Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:39.956115+00', NULL),
	('msg_01a2c263a6ef78b79d295e4e4ac47d1f', 'app', 'license.changed', '01a2c263-a6ef-7699-bf2f-2a383ed11954', 1798557640435370, 'payment', '{"data": {"id": "01a2c263-a6ef-7699-bf2f-2a383ed11954", "cause": "payment", "email": "twice@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557640435370, "licenseId": "01a2c263-a6ef-7699-bf2f-2a383ed11954"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:40.435370Z"}', 'twice@example.com', false, '2026-12-29 15:20:40.43537+00', '[{"at": "2026-12-29T15:20:40.451240242Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:40.459648+00', NULL),
	('msg_01a2c263a7f470c2914b6ba42d066e3c', 'app', 'license.changed', '01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', 1798557640697156, 'payment', '{"data": {"id": "01a2c263-a7f1-7f35-94ff-1ddbdec7e86c", "cause": "payment", "email": "upgrading@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557640697156, "licenseId": "01a2c263-a7f1-7f35-94ff-1ddbdec7e86c"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:40.697156Z"}', 'upgrading@example.com', false, '2026-12-29 15:20:40.697156+00', '[{"at": "2026-12-29T15:20:40.715483382Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:40.717644+00', NULL),
	('msg_01a2c263a5f2762d8ee4ca5145c06daa', 'app', 'license.changed', '01a2c263-a5f2-7416-bfaf-424b3fa51e05', 1798557640180437, 'payment', '{"data": {"id": "01a2c263-a5f2-7416-bfaf-424b3fa51e05", "cause": "payment", "email": null, "active": true, "features": {"auto_reply": false}, "revision": 1798557640180437, "licenseId": "01a2c263-a5f2-7416-bfaf-424b3fa51e05"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:40.180437Z"}', NULL, true, '2026-12-29 15:20:40.180437+00', '[{"at": "2026-12-29T15:20:40.2052161Z", "status": 200, "milliseconds": 1}]', '2026-12-29 15:20:40.207417+00', NULL),
	('msg_01a2c263b35072abbf5600591b13ec86', 'app', 'subscription.changed', 'steady', 1798557643608251, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798557643608251, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T15:20:43Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:20:43.608251Z"}', NULL, false, '2026-12-29 15:20:43.608251+00', '[{"at": "2026-12-29T15:20:43.617060021Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:43.617818+00', NULL),
	('msg_01a2c263b5ab745c909fc605b1e61074', 'app', 'subscription.changed', 'leaving', 1798557644203378, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798557644203378, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T15:20:44Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T15:20:44.203378Z"}', NULL, false, '2026-12-29 15:20:44.203378+00', '[{"at": "2026-12-29T15:20:44.217710853Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:44.2197+00', NULL),
	('msg_01a2c263be6a7e82aa58cd2039de9393', 'app', 'order.changed', 'cs_test_RJTE6JHBKJJUWWZ5J6NEYOJMUE', 1798557646444407, 'payment', '{"data": {"id": "cs_test_RJTE6JHBKJJUWWZ5J6NEYOJMUE", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798557646444407, "tenantId": null, "reference": null, "paymentIntent": "pi_5BP4YJLOG6J33RDFMBUBAYCO7R", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:46.444407Z"}', 'uncredited@example.com', false, '2026-12-29 15:20:46.444407+00', '[]', NULL, NULL),
	('msg_01a2c263bed373f48e2074a8eb4aadf7', 'app', 'license.changed', '01a2c263-bed3-722d-8ca4-c44e6a69bd19', 1798557646551881, 'payment', '{"data": {"id": "01a2c263-bed3-722d-8ca4-c44e6a69bd19", "cause": "payment", "email": "unmailed@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557646551881, "licenseId": "01a2c263-bed3-722d-8ca4-c44e6a69bd19"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:46.551881Z"}', 'unmailed@example.com', false, '2026-12-29 15:20:46.551881+00', '[]', NULL, NULL),
	('msg_01a2c263a8ee70b49de66cb67b9ebeee', 'app', 'license.changed', '01a2c263-a8ed-7de7-98d1-05d55f8bafac', 1798557640944618, 'payment', '{"data": {"id": "01a2c263-a8ed-7de7-98d1-05d55f8bafac", "cause": "payment", "email": "refunding@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557640944618, "licenseId": "01a2c263-a8ed-7de7-98d1-05d55f8bafac"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:40.944618Z"}', 'refunding@example.com', false, '2026-12-29 15:20:40.944618+00', '[{"at": "2026-12-29T15:20:40.962284548Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:40.967013+00', NULL),
	('msg_01a2c263a9e17699ad1c9aff4ab4f4ec', 'app', 'license.changed', '01a2c263-a9e1-7327-8dce-aa8b4ce17229', 1798557641194323, 'payment', '{"data": {"id": "01a2c263-a9e1-7327-8dce-aa8b4ce17229", "cause": "payment", "email": "forgetful@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557641194323, "licenseId": "01a2c263-a9e1-7327-8dce-aa8b4ce17229"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:41.194323Z"}', 'forgetful@example.com', false, '2026-12-29 15:20:41.194323+00', '[{"at": "2026-12-29T15:20:41.207357991Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:41.208488+00', NULL),
	('msg_01a2c263aae378ad8169cb4bbca450bb', 'app', 'license.changed', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', 1798557641445019, 'payment', '{"data": {"id": "01a2c263-a1b7-7668-96ce-3281b24c6c1a", "cause": "payment", "email": "upgraded@example.com", "active": true, "features": {"auto_reply": true}, "revision": 1798557641445019, "licenseId": "01a2c263-a1b7-7668-96ce-3281b24c6c1a"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:41.445019Z"}', 'upgraded@example.com', false, '2026-12-29 15:20:41.445019+00', '[{"at": "2026-12-29T15:20:41.456743545Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:41.457872+00', NULL),
	('msg_01a2c263ac0b7c72bab9faade96295e3', 'app', 'license.changed', '01a2c263-a30b-7835-bf1c-db8e4fadc0fc', 1798557641748906, 'refund', '{"data": {"id": "01a2c263-a30b-7835-bf1c-db8e4fadc0fc", "cause": "refund", "email": "refunded@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798557641748906, "licenseId": "01a2c263-a30b-7835-bf1c-db8e4fadc0fc"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:41.748906Z"}', 'refunded@example.com', false, '2026-12-29 15:20:41.748906+00', '[{"at": "2026-12-29T15:20:41.762241648Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:41.767011+00', NULL),
	('msg_01a2c263ae117e249c7407268fa9285c', 'app', 'license.changed', '01a2c263-a40c-7a71-8501-1d5dcd06caff', 1798557642258942, 'dispute', '{"data": {"id": "01a2c263-a40c-7a71-8501-1d5dcd06caff", "cause": "dispute", "email": "disputed@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798557642258942, "licenseId": "01a2c263-a40c-7a71-8501-1d5dcd06caff"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:42.258942Z"}', 'disputed@example.com', false, '2026-12-29 15:20:42.258942+00', '[{"at": "2026-12-29T15:20:42.275185194Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:42.278957+00', NULL),
	('msg_01a2c263af8973589e1f92204f081036', 'app', 'license.changed', '01a2c263-a4e9-7678-8ad7-987831b4a0b1', 1798557642646472, 'revoked', '{"data": {"id": "01a2c263-a4e9-7678-8ad7-987831b4a0b1", "cause": "revoked", "email": "revoked@example.com", "active": false, "features": {"auto_reply": false}, "revision": 1798557642646472, "licenseId": "01a2c263-a4e9-7678-8ad7-987831b4a0b1"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:42.646472Z"}', 'revoked@example.com', false, '2026-12-29 15:20:42.646472+00', '[{"at": "2026-12-29T15:20:42.656701475Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:42.65727+00', NULL),
	('msg_01a2c263afdb7e7dab4391df1b37db39', 'app', 'license.changed', '01a2c263-a5f2-7416-bfaf-424b3fa51e05', 1798557642725650, 'erased', '{"data": {"id": "01a2c263-a5f2-7416-bfaf-424b3fa51e05", "cause": "erased", "email": null, "active": false, "features": {"auto_reply": false}, "revision": 1798557642725650, "licenseId": "01a2c263-a5f2-7416-bfaf-424b3fa51e05"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:42.725650Z"}', NULL, true, '2026-12-29 15:20:42.72565+00', '[{"at": "2026-12-29T15:20:42.734082809Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:42.734661+00', NULL),
	('msg_01a2c263b75b7382a0666be04e35987a', 'app', 'license.changed', '01a2c263-b75b-71e3-8d56-3d81914e2a16', 1798557644637692, 'payment', '{"data": {"id": "01a2c263-b75b-71e3-8d56-3d81914e2a16", "cause": "payment", "email": "bounced@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557644637692, "licenseId": "01a2c263-b75b-71e3-8d56-3d81914e2a16"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:44.637692Z"}', 'bounced@example.com', false, '2026-12-29 15:20:44.637692+00', '[{"at": "2026-12-29T15:20:44.666601411Z", "status": 200, "milliseconds": 0}]', '2026-12-29 15:20:44.667368+00', NULL),
	('msg_01a2c263b8a2739cbaa4ab6caa04ae22', 'app', 'order.changed', 'cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4', 1798557644963665, 'payment', '{"data": {"id": "cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798557644963665, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_POUPEXSKHEEMWIREYQMJDRMTO4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:44.963665Z"}', 'credited@example.com', false, '2026-12-29 15:20:44.963665+00', '[{"at": "2026-12-29T15:20:44.982312248Z", "status": 200, "milliseconds": 1}]', '2026-12-29 15:20:44.983724+00', NULL),
	('msg_01a2c263b95c7f09a893431e6a112e47', 'app', 'order.changed', 'cs_test_YQQUWB4UQG2QKSQK3EOHYEJKWB', 1798557645150094, 'payment', '{"data": {"id": "cs_test_YQQUWB4UQG2QKSQK3EOHYEJKWB", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798557645150094, "tenantId": null, "reference": null, "paymentIntent": "pi_TFHFPW4KCGP2W7L3YKCE3GYEYB", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:45.150094Z"}', 'uncredited@example.com', false, '2026-12-29 15:20:45.150094+00', '[{"at": "2026-12-29T15:20:45.165727772Z", "error": "it answered 503", "reply": "closed", "status": 503, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c263ba737398bc13040f9875ccef', 'app', 'order.changed', 'cs_test_RJ5SFBOB6YHKFREDE3DRNOCAS3', 1798557645428854, 'payment', '{"data": {"id": "cs_test_RJ5SFBOB6YHKFREDE3DRNOCAS3", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798557645428854, "tenantId": null, "reference": null, "paymentIntent": "pi_E26IRSTZMVLIXVBQGQUSNGVDU5", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:45.428854Z"}', 'uncredited@example.com', false, '2026-12-29 15:20:45.428854+00', '[{"at": "2026-12-29T15:20:45.444858533Z", "error": "it answered 503", "reply": "closed", "status": 503, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c263bb5b705386f267bab8a4facd', 'app', 'order.changed', 'cs_test_EQGI4XOHZCDB6CSPOHEN2A73YP', 1798557645664338, 'payment', '{"data": {"id": "cs_test_EQGI4XOHZCDB6CSPOHEN2A73YP", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798557645664338, "tenantId": null, "reference": null, "paymentIntent": "pi_MW5MKMNLRSRL7K3H26QJG254TJ", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:45.664338Z"}', 'uncredited@example.com', false, '2026-12-29 15:20:45.664338+00', '[{"at": "2026-12-29T15:20:45.676909198Z", "error": "it answered 503", "reply": "closed", "status": 503, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c263bc52761198257119964465bf', 'app', 'order.changed', 'cs_test_CDJ552ZOBCAEQ5WIAPM63RI2AE', 1798557645912424, 'payment', '{"data": {"id": "cs_test_CDJ552ZOBCAEQ5WIAPM63RI2AE", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798557645912424, "tenantId": null, "reference": null, "paymentIntent": "pi_V36QZHEHGLOZ3ZGPXEBUSP7RD3", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:45.912424Z"}', 'uncredited@example.com', false, '2026-12-29 15:20:45.912424+00', '[{"at": "2026-12-29T15:20:45.940969731Z", "error": "it answered 503", "reply": "closed", "status": 503, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c263bd417e66a7e02443f4111c19', 'app', 'order.changed', 'cs_test_CH3YM65LFLZ7AY7QPW4OSPFL2Y', 1798557646151865, 'payment', '{"data": {"id": "cs_test_CH3YM65LFLZ7AY7QPW4OSPFL2Y", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798557646151865, "tenantId": null, "reference": null, "paymentIntent": "pi_P7IV73BJMO5B7UILN3S4QXBOGM", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T15:20:46.151865Z"}', 'uncredited@example.com', false, '2026-12-29 15:20:46.151865+00', '[{"at": "2026-12-29T15:20:46.157300753Z", "error": "it answered 503", "reply": "closed", "status": 503, "milliseconds": 14}]', NULL, NULL),
	('msg_01a2c263c1f375c7ab0f96fcbd078085', 'app', 'license.changed', '01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b', 1798557647362003, 'issued', '{"data": {"id": "01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b", "cause": "issued", "email": "gifted@example.com", "active": true, "features": {"auto_reply": false}, "revision": 1798557647362003, "licenseId": "01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b"}, "type": "license.changed", "timestamp": "2026-12-29T15:20:47.362003Z"}', 'gifted@example.com', false, '2026-12-29 15:20:47.362003+00', '[]', NULL, NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 15:20:38.331663'),
	(2, 1, true, '2026-12-29 15:20:38.509914'),
	(3, 2, true, '2026-12-29 15:20:38.563953'),
	(4, 3, true, '2026-12-29 15:20:38.719387'),
	(5, 4, true, '2026-12-29 15:20:38.723223'),
	(6, 5, true, '2026-12-29 15:20:38.754709');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata) VALUES
	('01a2c263-a1b7-75fb-81fa-5ee3b821afe5', 'cs_test_F34DILPJGSIM6BNUIIBDIWBMRN', 'pi_CYUASV7S3QAOLS3PMDQFGVCOJK', 'license', '', 'upgraded@example.com', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:39.086988+00', '2026-12-29 15:20:39.086988+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a4e9-762b-b685-1b08325411f5', 'cs_test_7D732Q2XQEKSQZP3PBWI4JV3YB', 'pi_ZVVGX5JJFUBV7B33BIGQ3JMTSV', 'license', '', 'revoked@example.com', '01a2c263-a4e9-7678-8ad7-987831b4a0b1', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:39.912611+00', '2026-12-29 15:20:39.912611+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a6ef-75fa-a458-36ec1638020d', 'cs_test_IYJZD32HYFP2WCBZBFIH3IFXK5', 'pi_DVWGPLLSVV4BS5VFAIWW2JCNON', 'license', '', 'twice@example.com', '01a2c263-a6ef-7699-bf2f-2a383ed11954', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:40.426221+00', '2026-12-29 15:20:40.426221+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a7f1-7e89-9080-744e9baef196', 'cs_test_V5GH3IOFLCPB5VVNOLTNMEOGOH', 'pi_ZZNA5JSJPKGMXQLNH4C6F5KN75', 'license', '', 'upgrading@example.com', '01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:40.683641+00', '2026-12-29 15:20:40.683641+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a8ed-7d48-bb5f-a5d1c3881a28', 'cs_test_ORXBGYIOP46OGQNEHSFJWAJKDF', 'pi_BTLPQOWIMV2XSO6CC7D3KAVDRQ', 'license', '', 'refunding@example.com', '01a2c263-a8ed-7de7-98d1-05d55f8bafac', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:40.935582+00', '2026-12-29 15:20:40.935582+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a9e1-72a3-a642-be58bb2fae90', 'cs_test_TD3HQK2LQKZGRRMSVOU2KWHXR3', 'pi_EV7SCP5H6MDB72PKDMT4AUUDXN', 'license', '', 'forgetful@example.com', '01a2c263-a9e1-7327-8dce-aa8b4ce17229', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:41.181946+00', '2026-12-29 15:20:41.181946+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-aad9-751f-987e-5931ed2650b3', 'cs_test_4GVK46ZHSXF2XLPCJVYM2A5FC4', 'pi_XU6GQIYZG6DYE4EPWSL3OZ3BCL', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c263-a1b7-7668-96ce-3281b24c6c1a', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:41.432684+00', '2026-12-29 15:20:41.432684+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a30b-77b9-9035-a069e203f99a', 'cs_test_B76K2ZYD2VNUCVJBJJXZUKHCQY', 'pi_7XDLRD6AJW6IBB7KACX2SGR32W', 'license', '', 'refunded@example.com', '01a2c263-a30b-7835-bf1c-db8e4fadc0fc', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:39.430128+00', '2026-12-29 15:20:41.711027+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a40c-79c0-bd72-7a5b9393a1fa', 'cs_test_37QKTLYBLJFBRR3UTMPTTZE37Y', 'pi_ITV4TFLK2S6LUA75CQIUAFUC4Z', 'license', '', 'disputed@example.com', '01a2c263-a40c-7a71-8501-1d5dcd06caff', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:39.677288+00', '2026-12-29 15:20:42.243537+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-a5f2-73b1-86db-fc46b6140375', 'cs_test_URAR572E2ZDQN3233A4QJA4Y5C', 'pi_CCOU7KG6VG7V6OVTEOYP4KFTNV', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 15:20:40.176028+00', '2026-12-29 15:20:40.176028+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-b02f-7b60-95fe-bdb787f7da8d', 'cs_test_BEGZ2V23YS4IALUX5Z5EKTP5NX', 'pi_ODRQMUA3YZNSD4LFHUQK7EDDUN', 'license', '', 'imported@example.com', '01a2c263-affb-7e62-9b8e-353a559676d6', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 15:20:42.794149+00', '2026-12-29 15:20:42.794149+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-b080-77ee-a1de-52245ec6dff6', 'cs_test_MTPYUC6SAJFQZIQ4GREV7C3KHS', 'pi_Q7M44TLN7XKSR7GBHJBO7Q6FEZ', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:42.879344+00', '2026-12-29 15:20:42.879344+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-b193-738d-8890-e526f01139f8', 'cs_test_WAF4LTAXAPA7UXIUAF5V5PC23H', 'pi_5MCACAONRXIAUNYAISL6JULQGS', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:43.150856+00', '2026-12-29 15:20:43.150856+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-b75b-7178-95b4-497649ef2bd1', 'cs_test_4H6KBNM255FBXKWHBGDIGZT7UJ', 'pi_M6Z6BDIAWTXR2EUWR6Z2UMWYYW', 'license', '', 'bounced@example.com', '01a2c263-b75b-71e3-8d56-3d81914e2a16', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:44.631722+00', '2026-12-29 15:20:44.631722+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-b8a1-7e90-8b5c-048b057c2251', 'cs_test_II6MNNFELDJP6ZMYOCC7KX5FJ4', 'pi_POUPEXSKHEEMWIREYQMJDRMTO4', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:44.954971+00', '2026-12-29 15:20:44.954971+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}'),
	('01a2c263-b95c-7d47-965d-7c0008ce2cbc', 'cs_test_YQQUWB4UQG2QKSQK3EOHYEJKWB', 'pi_TFHFPW4KCGP2W7L3YKCE3GYEYB', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:45.148014+00', '2026-12-29 15:20:45.148014+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c263-ba73-716e-be8d-d4bd9a6fa0ac', 'cs_test_RJ5SFBOB6YHKFREDE3DRNOCAS3', 'pi_E26IRSTZMVLIXVBQGQUSNGVDU5', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:45.422956+00', '2026-12-29 15:20:45.422956+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c263-bb56-7baa-8d0b-ed85c3f44df2', 'cs_test_EQGI4XOHZCDB6CSPOHEN2A73YP', 'pi_MW5MKMNLRSRL7K3H26QJG254TJ', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:45.65266+00', '2026-12-29 15:20:45.65266+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c263-bc52-74cc-acac-fa7588a1eb44', 'cs_test_CDJ552ZOBCAEQ5WIAPM63RI2AE', 'pi_V36QZHEHGLOZ3ZGPXEBUSP7RD3', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:45.905558+00', '2026-12-29 15:20:45.905558+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c263-bd41-7ca1-90b2-b5bc5238d0fa', 'cs_test_CH3YM65LFLZ7AY7QPW4OSPFL2Y', 'pi_P7IV73BJMO5B7UILN3S4QXBOGM', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:46.1442+00', '2026-12-29 15:20:46.1442+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c263-be68-7df5-b94f-eba86fd24ac0', 'cs_test_RJTE6JHBKJJUWWZ5J6NEYOJMUE', 'pi_5BP4YJLOG6J33RDFMBUBAYCO7R', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:46.43972+00', '2026-12-29 15:20:46.43972+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}'),
	('01a2c263-bed3-7199-aa25-6ba9f1bcdc9f', 'cs_test_XADHHOEZXZSDEJXXKYZOD2I3T2', 'pi_PABAGWSCKC2AD7ZTJF7GOQPSVT', 'license', '', 'unmailed@example.com', '01a2c263-bed3-722d-8ca4-c44e6a69bd19', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 15:20:46.543705+00', '2026-12-29 15:20:46.543705+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-bf19-7bf8-be8d-37d28fd1a087', 'cs_test_FIA4U6UDCVF5RTDI5UU6UCHMYV', 'pi_UTDEJT6OUXYENAVN3U75YXTR2Y', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 15:20:46.6131+00', '2026-12-29 15:20:46.6131+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c263-bf03-71d1-a97f-4ed0a8bfd4e2', 'cs_test_IPMNW77XPKSAJCPD6EIA6LPWWA', 'pi_ZAYUFM7SPMOPSPYOWQM3KXJJVP', 'license', '', 'twice@example.com', '01a2c263-a6ef-7699-bf2f-2a383ed11954', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', '2fee4785-ace3-461b-bcd5-df1c6c53650b', false, false, '2026-12-29 15:20:46.591452+00', '2026-12-29 15:20:46.591452+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 15:21:38.896602+00'),
	('all_license_checkouts:all', 1, '2026-12-29 15:21:38.969702+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 15:21:39.382425+00'),
	('all_license_checkouts:all', 2, '2026-12-29 15:21:39.38935+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 15:21:39.615858+00'),
	('all_license_checkouts:all', 3, '2026-12-29 15:21:39.632103+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 15:21:39.87034+00'),
	('all_license_checkouts:all', 4, '2026-12-29 15:21:39.872682+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 15:21:40.114649+00'),
	('all_license_checkouts:all', 5, '2026-12-29 15:21:40.117295+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 15:21:40.37069+00'),
	('all_license_checkouts:all', 6, '2026-12-29 15:21:40.391832+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 15:21:40.615393+00'),
	('all_license_checkouts:all', 7, '2026-12-29 15:21:40.625646+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 15:21:40.887356+00'),
	('all_license_checkouts:all', 8, '2026-12-29 15:21:40.890379+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 15:21:41.110385+00'),
	('all_license_checkouts:all', 9, '2026-12-29 15:21:41.113314+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 15:21:41.378332+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 15:21:41.387651+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 15:21:43.361421+00'),
	('all_license_checkouts:all', 10, '2026-12-29 15:21:43.380237+00'),
	('tenant_checkout:steady', 1, '2026-12-29 15:21:43.414885+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 15:21:43.420077+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 15:21:44.119086+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 15:21:44.12178+00'),
	('order_checkout:198.18.0.14', 1, '2026-12-29 15:21:44.867204+00'),
	('all_order_checkouts:all', 1, '2026-12-29 15:21:44.877992+00'),
	('stripe_calls', 29, '2026-12-29 15:20:47.684089+00'),
	('stripe_calls:background', 13, '2026-12-29 15:20:47.684089+00'),
	('stripe_calls:not_anonymous', 18, '2026-12-29 15:20:47.684089+00'),
	('stripe_calls:not_known', 24, '2026-12-29 15:20:47.684089+00'),
	('stripe_calls', 30, '2026-12-29 15:20:47.701642+00'),
	('stripe_calls:background', 14, '2026-12-29 15:20:47.701642+00'),
	('stripe_calls:not_anonymous', 19, '2026-12-29 15:20:47.701642+00'),
	('stripe_calls:not_known', 25, '2026-12-29 15:20:47.701642+00'),
	('stripe_calls', 31, '2026-12-29 15:20:47.733283+00'),
	('stripe_calls:background', 15, '2026-12-29 15:20:47.733283+00'),
	('stripe_calls:not_anonymous', 20, '2026-12-29 15:20:47.733283+00'),
	('stripe_calls:not_known', 26, '2026-12-29 15:20:47.733283+00'),
	('stripe_calls', 32, '2026-12-29 15:20:47.758838+00'),
	('stripe_calls:background', 16, '2026-12-29 15:20:47.758838+00'),
	('stripe_calls:not_anonymous', 21, '2026-12-29 15:20:47.758838+00'),
	('stripe_calls:not_known', 27, '2026-12-29 15:20:47.758838+00'),
	('stripe_calls', 33, '2026-12-29 15:20:47.815357+00'),
	('stripe_calls:background', 17, '2026-12-29 15:20:47.815357+00'),
	('stripe_calls:not_anonymous', 22, '2026-12-29 15:20:47.815357+00'),
	('stripe_calls:not_known', 28, '2026-12-29 15:20:47.815357+00'),
	('upgrade_checkout:198.18.0.15', 1, '2026-12-29 15:21:47.108196+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 15:21:47.157982+00'),
	('stripe_calls', 34, '2026-12-29 15:20:48.217339+00'),
	('stripe_calls:known', 1, '2026-12-29 15:20:48.217339+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 15:20:48.217339+00'),
	('stripe_calls:not_background', 1, '2026-12-29 15:20:48.217339+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 15:20:38.563953+00', '2026-12-29 15:20:38.563953+00', '2026-12-29 15:20:38.563953+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_W7IABJXBF62XZ3LSUJNKWXCI6J', '01a2c263-a30b-77b9-9035-a069e203f99a', 'refund', 2000, 'succeeded', '2026-12-29 15:20:41+00', '2026-12-29 15:20:41.711027+00', 3),
	('du_MN5VXL62HKCRWBWSBHVFH53Y3V', '01a2c263-a40c-79c0-bd72-7a5b9393a1fa', 'dispute', 2000, 'needs_response', '2026-12-29 15:20:42+00', '2026-12-29 15:20:42.243537+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 93, '2026-12-29 15:20:39.030879+00', '2026-12-29 15:20:39.006872+00', '2026-12-29 15:20:39.133108+00', '2026-12-29 15:20:39.006872+00', 1, '{"event": "evt_A2WBKKFSDOJD7XFFEXRCV4EQFO"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 15:20:41.452847+00', '2026-12-29 15:20:41.432684+00', '2026-12-29 15:20:41.459015+00', '2026-12-29 15:20:41.432684+00', 1, '{"message": "msg_01a2c263aae378ad8169cb4bbca450bb", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 15:20:42.264836+00', '2026-12-29 15:20:42.243537+00', '2026-12-29 15:20:42.280223+00', '2026-12-29 15:20:42.243537+00', 1, '{"message": "msg_01a2c263ae117e249c7407268fa9285c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 15:20:43.615513+00', '2026-12-29 15:20:43.578747+00', '2026-12-29 15:20:43.622093+00', '2026-12-29 15:20:43.578747+00', 1, '{"message": "msg_01a2c263b35072abbf5600591b13ec86", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'cancelled', 1, 93, '2026-12-29 15:20:44.647306+00', '2026-12-29 15:20:44.631722+00', '2026-12-29 15:20:44.650066+00', '2026-12-29 15:20:44.631722+00', 2, '{"letter": "token", "license": "01a2c263-b75b-71e3-8d56-3d81914e2a16", "occasion": "01a2c263-b75b-7178-95b4-497649ef2bd1"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:44.648270987Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:36443 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 15:20:41.452598+00', '2026-12-29 15:20:41.432684+00', '2026-12-29 15:20:41.46789+00', '2026-12-29 15:20:41.432684+00', 2, '{"letter": "upgrade", "license": "01a2c263-a1b7-7668-96ce-3281b24c6c1a", "occasion": "01a2c263-aad9-751f-987e-5931ed2650b3"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 15:20:41.758594+00', '2026-12-29 15:20:41.711027+00', '2026-12-29 15:20:41.768719+00', '2026-12-29 15:20:41.711027+00', 1, '{"message": "msg_01a2c263ac0b7c72bab9faade96295e3", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 15:20:41.859455+00', '2026-12-29 15:20:41.852421+00', '2026-12-29 15:20:41.917892+00', '2026-12-29 15:20:41.852421+00', 1, '{"event": "evt_WPZYBISETCWTAXMBFTTVZ3H5JM"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 15:20:42.149163+00', '2026-12-29 15:20:42.120014+00', '2026-12-29 15:20:42.263182+00', '2026-12-29 15:20:42.120014+00', 1, '{"event": "evt_HJMRY76OAE2XVV4QJRUGGYKD67"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 15:20:42.395515+00', '2026-12-29 15:20:42.382878+00', '2026-12-29 15:20:42.449674+00', '2026-12-29 15:20:42.382878+00', 1, '{"event": "evt_R6GHR3GH3ZQA7IRTVQIAJ7PADJ"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 15:20:42.655348+00', '2026-12-29 15:20:42.621605+00', '2026-12-29 15:20:42.658064+00', '2026-12-29 15:20:42.621605+00', 1, '{"message": "msg_01a2c263af8973589e1f92204f081036", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 15:20:42.729582+00', '2026-12-29 15:20:42.66289+00', '2026-12-29 15:20:42.739227+00', '2026-12-29 15:20:42.66289+00', 1, '{"message": "msg_01a2c263afdb7e7dab4391df1b37db39", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 15:20:44.208022+00', '2026-12-29 15:20:44.202094+00', '2026-12-29 15:20:44.220552+00', '2026-12-29 15:20:44.202094+00', 1, '{"message": "msg_01a2c263b5ab745c909fc605b1e61074", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(64, 'pending', 0, 93, '2026-12-29 15:20:46.451762+00', '2026-12-29 15:20:46.43972+00', NULL, '2026-12-29 15:20:46.43972+00', 1, '{"message": "msg_01a2c263be6a7e82aa58cd2039de9393", "endpoint": "app"}', '{replica}', NULL, 'notify', '{"snoozes": 1}', 'notify_app', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 15:20:42.783346+00', '2026-12-29 15:20:42.773176+00', '2026-12-29 15:20:42.807205+00', '2026-12-29 15:20:42.773176+00', 1, '{"event": "evt_VAIOHZESYDQSDRWGV6A5U6XBHW"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 15:20:42.87555+00', '2026-12-29 15:20:42.864007+00', '2026-12-29 15:20:42.883004+00', '2026-12-29 15:20:42.864007+00', 1, '{"event": "evt_RGYQ6SS7EHRUQKWWQ34JQMCUCL"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:42.876480613Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 15:20:43.137017+00', '2026-12-29 15:20:43.114659+00', '2026-12-29 15:20:43.164443+00', '2026-12-29 15:20:43.114659+00', 1, '{"event": "evt_RTY2UT6PZLKOD2Q7M3A3EDFIYX"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 15:20:43.537078+00', '2026-12-29 15:20:43.513303+00', '2026-12-29 15:20:43.613686+00', '2026-12-29 15:20:43.513303+00', 1, '{"event": "evt_LXYVMPNOSIPOLAYWDJ4LJEKHFO"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 15:20:43.875092+00', '2026-12-29 15:20:43.872248+00', '2026-12-29 15:20:43.919612+00', '2026-12-29 15:20:43.872248+00', 1, '{"event": "evt_MD4UU6KJUHFB7CYQ4Y3OFPJST4"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 15:20:44.174274+00', '2026-12-29 15:20:44.170893+00', '2026-12-29 15:20:44.204367+00', '2026-12-29 15:20:44.170893+00', 1, '{"event": "evt_PGXB5RTWCTPSRZ4PW5NW6MTODO"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 15:20:44.647724+00', '2026-12-29 15:20:44.631722+00', '2026-12-29 15:20:44.668371+00', '2026-12-29 15:20:44.631722+00', 1, '{"message": "msg_01a2c263b75b7382a0666be04e35987a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 15:20:44.972221+00', '2026-12-29 15:20:44.954971+00', '2026-12-29 15:20:44.987315+00', '2026-12-29 15:20:44.954971+00', 1, '{"message": "msg_01a2c263b8a2739cbaa4ab6caa04ae22", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(54, 'retryable', 1, 93, '2026-12-29 15:20:45.164034+00', '2026-12-29 15:20:45.148014+00', NULL, '2026-12-29 15:30:45.166182+00', 1, '{"message": "msg_01a2c263b95c7f09a893431e6a112e47", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:45.164999595Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'retryable', 1, 93, '2026-12-29 15:20:45.443481+00', '2026-12-29 15:20:45.422956+00', NULL, '2026-12-29 15:30:45.445342+00', 1, '{"message": "msg_01a2c263ba737398bc13040f9875ccef", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:45.444422272Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(73, 'available', 0, 93, NULL, '2026-12-29 15:20:47.074915+00', NULL, '2026-12-29 15:20:47.074915+00', 1, '{"event": "evt_U3JPXDRCJZVO3AVQRCINNWDSHQ"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(72, 'running', 1, 93, '2026-12-29 15:19:47.100485+00', '2026-12-29 15:20:47.026931+00', NULL, '2026-12-29 15:20:47.026931+00', 1, '{"event": "evt_YS7YNZYFOZNKFZOZN3WEWF432D"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(74, 'available', 0, 93, NULL, '2026-12-29 15:20:47.182507+00', NULL, '2026-12-29 15:20:47.182507+00', 1, '{"event": "evt_XCWHR3GMC7S3QYNJ2WILBZMATB"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(75, 'available', 0, 93, NULL, '2026-12-29 15:20:47.212356+00', NULL, '2026-12-29 15:20:47.212356+00', 1, '{"event": "evt_4OSVBXAMDTPBQF6S6QHIQ4BDAC"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(76, 'available', 0, 93, NULL, '2026-12-29 15:20:47.223899+00', NULL, '2026-12-29 15:20:47.223899+00', 1, '{"event": "evt_VXG2F4HGJTZAQF4SD6WBR6TT7W"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(77, 'available', 0, 93, NULL, '2026-12-29 15:20:47.235678+00', NULL, '2026-12-29 15:20:47.235678+00', 1, '{"event": "evt_VKYK2AQF3SIWOMO23BFPT3Z6RF"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(78, 'available', 0, 93, NULL, '2026-12-29 15:20:47.262948+00', NULL, '2026-12-29 15:20:47.262948+00', 1, '{"event": "evt_RCIA7HC6M3SWDHDEYGJPHGVHLI"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(79, 'available', 0, 93, NULL, '2026-12-29 15:20:47.29528+00', NULL, '2026-12-29 15:20:47.29528+00', 1, '{"event": "evt_RZLQEYVOXFJL5MRHC2QEZEVZ24"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(80, 'available', 0, 93, NULL, '2026-12-29 15:20:47.315151+00', NULL, '2026-12-29 15:20:47.315151+00', 2, '{"letter": "token_again", "license": "01a2c263-a9e1-7327-8dce-aa8b4ce17229", "occasion": "7395c788-1a8a-4ebe-b0e4-0f7ccf25ae1b"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(81, 'available', 0, 93, NULL, '2026-12-29 15:20:47.339064+00', NULL, '2026-12-29 15:20:47.339064+00', 2, '{"letter": "token_issued", "license": "01a2c263-c1eb-7ebf-ba7c-77d6e33d8a1b", "occasion": "03d583d6-ac54-4ee3-87d1-276f580bce0d"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(82, 'available', 0, 93, NULL, '2026-12-29 15:20:47.339064+00', NULL, '2026-12-29 15:20:47.339064+00', 1, '{"message": "msg_01a2c263c1f375c7ab0f96fcbd078085", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(83, 'available', 0, 93, NULL, '2026-12-29 15:20:47.385113+00', NULL, '2026-12-29 15:20:47.385113+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(84, 'available', 0, 93, NULL, '2026-12-29 15:20:47.398075+00', NULL, '2026-12-29 15:20:47.398075+00', 1, '{"alert": "missed_sales", "occasion": "e94baa3d-e4ac-462b-a22b-52d4fc8e4dcc"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 15:20:39.136582+00', '2026-12-29 15:20:39.086988+00', '2026-12-29 15:20:39.170079+00', '2026-12-29 15:20:39.086988+00', 1, '{"message": "msg_01a2c263a1b7788fba5236a95c2798ba", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 15:20:39.142016+00', '2026-12-29 15:20:39.086988+00', '2026-12-29 15:20:39.176157+00', '2026-12-29 15:20:39.086988+00', 2, '{"letter": "token", "license": "01a2c263-a1b7-7668-96ce-3281b24c6c1a", "occasion": "01a2c263-a1b7-75fb-81fa-5ee3b821afe5"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 15:20:39.422979+00', '2026-12-29 15:20:39.407023+00', '2026-12-29 15:20:39.443106+00', '2026-12-29 15:20:39.407023+00', 1, '{"event": "evt_NC7CFQ535M2H4PCDQ2JHU4PWDU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 15:20:39.444296+00', '2026-12-29 15:20:39.430128+00', '2026-12-29 15:20:39.465726+00', '2026-12-29 15:20:39.430128+00', 1, '{"message": "msg_01a2c263a30b798e8c3505164cb2c674", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 15:20:39.457037+00', '2026-12-29 15:20:39.430128+00', '2026-12-29 15:20:39.48797+00', '2026-12-29 15:20:39.430128+00', 2, '{"letter": "token", "license": "01a2c263-a30b-7835-bf1c-db8e4fadc0fc", "occasion": "01a2c263-a30b-77b9-9035-a069e203f99a"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 15:20:39.669419+00', '2026-12-29 15:20:39.655962+00', '2026-12-29 15:20:39.715194+00', '2026-12-29 15:20:39.655962+00', 1, '{"event": "evt_GAUNDQKUVR33D33ORKBV4YDGZH"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 15:20:39.722912+00', '2026-12-29 15:20:39.677288+00', '2026-12-29 15:20:39.735067+00', '2026-12-29 15:20:39.677288+00', 2, '{"letter": "token", "license": "01a2c263-a40c-7a71-8501-1d5dcd06caff", "occasion": "01a2c263-a40c-79c0-bd72-7a5b9393a1fa"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 15:20:39.723019+00', '2026-12-29 15:20:39.677288+00', '2026-12-29 15:20:39.74246+00', '2026-12-29 15:20:39.677288+00', 1, '{"message": "msg_01a2c263a40c7c6abc593f63dcbed97e", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 15:20:39.908578+00', '2026-12-29 15:20:39.895157+00', '2026-12-29 15:20:39.929592+00', '2026-12-29 15:20:39.895157+00', 1, '{"event": "evt_GEMDR2BUAEUY6G6ZFWVZK4DHX7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 15:20:39.933022+00', '2026-12-29 15:20:39.912611+00', '2026-12-29 15:20:39.945752+00', '2026-12-29 15:20:39.912611+00', 2, '{"letter": "token", "license": "01a2c263-a4e9-7678-8ad7-987831b4a0b1", "occasion": "01a2c263-a4e9-762b-b685-1b08325411f5"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 15:20:39.940964+00', '2026-12-29 15:20:39.912611+00', '2026-12-29 15:20:39.959142+00', '2026-12-29 15:20:39.912611+00', 1, '{"message": "msg_01a2c263a4e977fc9b0fccbf5b5747fd", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 15:20:40.165672+00', '2026-12-29 15:20:40.150972+00', '2026-12-29 15:20:40.186974+00', '2026-12-29 15:20:40.150972+00', 1, '{"event": "evt_WN3UV5LT2OXHZ3FUIMOGRZOUOV"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 15:20:40.197853+00', '2026-12-29 15:20:40.176028+00', '2026-12-29 15:20:40.211205+00', '2026-12-29 15:20:40.176028+00', 1, '{"message": "msg_01a2c263a5f2762d8ee4ca5145c06daa", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 15:20:40.424945+00', '2026-12-29 15:20:40.412669+00', '2026-12-29 15:20:40.43688+00', '2026-12-29 15:20:40.412669+00', 1, '{"event": "evt_U2KG2K4U72I5DF2BKJRK4EVHB7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 15:20:40.444403+00', '2026-12-29 15:20:40.426221+00', '2026-12-29 15:20:40.467976+00', '2026-12-29 15:20:40.426221+00', 2, '{"letter": "token", "license": "01a2c263-a6ef-7699-bf2f-2a383ed11954", "occasion": "01a2c263-a6ef-75fa-a458-36ec1638020d"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 15:20:40.445094+00', '2026-12-29 15:20:40.426221+00', '2026-12-29 15:20:40.468082+00', '2026-12-29 15:20:40.426221+00', 1, '{"message": "msg_01a2c263a6ef78b79d295e4e4ac47d1f", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(68, 'pending', 0, 93, '2026-12-29 15:20:46.563679+00', '2026-12-29 15:20:46.543705+00', NULL, '2026-12-29 15:20:46.543705+00', 1, '{"message": "msg_01a2c263bed373f48e2074a8eb4aadf7", "endpoint": "app"}', '{replica}', NULL, 'notify', '{"snoozes": 1}', 'notify_app', '{}', NULL, NULL),
	(70, 'available', 1, 93, '2026-12-29 15:20:46.626924+00', '2026-12-29 15:20:46.591452+00', NULL, '2026-12-29 15:20:47.741797+00', 1, '{"purchase": "01a2c263-bf03-71d1-a97f-4ed0a8bfd4e2"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:46.628028682Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 15:20:40.679648+00', '2026-12-29 15:20:40.655228+00', '2026-12-29 15:20:40.699428+00', '2026-12-29 15:20:40.655228+00', 1, '{"event": "evt_FJDRQJPQLZDV4MJSJUUYNTJCGR"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 15:20:40.700047+00', '2026-12-29 15:20:40.683641+00', '2026-12-29 15:20:40.731334+00', '2026-12-29 15:20:40.683641+00', 2, '{"letter": "token", "license": "01a2c263-a7f1-7f35-94ff-1ddbdec7e86c", "occasion": "01a2c263-a7f1-7e89-9080-744e9baef196"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 15:20:40.700977+00', '2026-12-29 15:20:40.683641+00', '2026-12-29 15:20:40.719124+00', '2026-12-29 15:20:40.683641+00', 1, '{"message": "msg_01a2c263a7f470c2914b6ba42d066e3c", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 15:20:40.923326+00', '2026-12-29 15:20:40.916505+00', '2026-12-29 15:20:40.948413+00', '2026-12-29 15:20:40.916505+00', 1, '{"event": "evt_A2R6UXI3CUJZ6UQO2LDJMUDRHW"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 15:20:40.950124+00', '2026-12-29 15:20:40.935582+00', '2026-12-29 15:20:40.982239+00', '2026-12-29 15:20:40.935582+00', 2, '{"letter": "token", "license": "01a2c263-a8ed-7de7-98d1-05d55f8bafac", "occasion": "01a2c263-a8ed-7d48-bb5f-a5d1c3881a28"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 15:20:40.950158+00', '2026-12-29 15:20:40.935582+00', '2026-12-29 15:20:40.968955+00', '2026-12-29 15:20:40.935582+00', 1, '{"message": "msg_01a2c263a8ee70b49de66cb67b9ebeee", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 15:20:41.172078+00', '2026-12-29 15:20:41.161743+00', '2026-12-29 15:20:41.199697+00', '2026-12-29 15:20:41.161743+00', 1, '{"event": "evt_TI2PS23TPSRGGYRSGA2B2PI7D7"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 15:20:41.203674+00', '2026-12-29 15:20:41.181946+00', '2026-12-29 15:20:41.215979+00', '2026-12-29 15:20:41.181946+00', 1, '{"message": "msg_01a2c263a9e17699ad1c9aff4ab4f4ec", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 15:20:41.205675+00', '2026-12-29 15:20:41.181946+00', '2026-12-29 15:20:41.216142+00', '2026-12-29 15:20:41.181946+00', 2, '{"letter": "token", "license": "01a2c263-a9e1-7327-8dce-aa8b4ce17229", "occasion": "01a2c263-a9e1-72a3-a642-be58bb2fae90"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 15:20:41.415403+00', '2026-12-29 15:20:41.407846+00', '2026-12-29 15:20:41.445985+00', '2026-12-29 15:20:41.407846+00', 1, '{"event": "evt_DJFKXVGD5RLERLC5GTWETO24BG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 15:20:41.654644+00', '2026-12-29 15:20:41.630089+00', '2026-12-29 15:20:41.75722+00', '2026-12-29 15:20:41.630089+00', 1, '{"event": "evt_WPER25KKDQWZKPFQKASI4UXZPZ"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 15:20:40.190984+00', '2026-12-29 15:20:40.176028+00', '2026-12-29 15:20:40.20673+00', '2026-12-29 15:20:40.176028+00', 2, '{"letter": "token", "license": "01a2c263-a5f2-7416-bfaf-424b3fa51e05", "occasion": "01a2c263-a5f2-73b1-86db-fc46b6140375"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(67, 'available', 1, 93, '2026-12-29 15:20:46.559746+00', '2026-12-29 15:20:46.543705+00', NULL, '2026-12-29 15:20:47.521098+00', 2, '{"letter": "token", "license": "01a2c263-bed3-722d-8ca4-c44e6a69bd19", "occasion": "01a2c263-bed3-7199-aa25-6ba9f1bcdc9f"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:46.560474153Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:36443 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 15:20:44.390028+00', '2026-12-29 15:20:44.378111+00', '2026-12-29 15:20:44.4503+00', '2026-12-29 15:20:44.378111+00', 1, '{"event": "evt_HUJJ5NWWX6XTMXYSUGUMES4E3I"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 15:20:44.626468+00', '2026-12-29 15:20:44.620227+00', '2026-12-29 15:20:44.643214+00', '2026-12-29 15:20:44.620227+00', 1, '{"event": "evt_OK4VRH2GVU2IKINNXTXAFSITJV"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 15:20:44.940845+00', '2026-12-29 15:20:44.91336+00', '2026-12-29 15:20:44.967891+00', '2026-12-29 15:20:44.91336+00', 1, '{"event": "evt_CPU4FZIWK6M2UAUIGAV6AUPB5G"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 15:20:45.134382+00', '2026-12-29 15:20:45.122942+00', '2026-12-29 15:20:45.160283+00', '2026-12-29 15:20:45.122942+00', 1, '{"event": "evt_F5KXYPSI3NGET7UXSZ425VAK5S"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 15:20:45.415552+00', '2026-12-29 15:20:45.391419+00', '2026-12-29 15:20:45.432772+00', '2026-12-29 15:20:45.391419+00', 1, '{"event": "evt_FQIYLYVYXIZNH4M3RZ5HJMYIUJ"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 15:20:45.642989+00', '2026-12-29 15:20:45.629104+00', '2026-12-29 15:20:45.667738+00', '2026-12-29 15:20:45.629104+00', 1, '{"event": "evt_R4XNBNRM27SBISTS75NQDBDHC3"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 15:20:45.898375+00', '2026-12-29 15:20:45.88673+00', '2026-12-29 15:20:45.926223+00', '2026-12-29 15:20:45.88673+00', 1, '{"event": "evt_KLMTFBVMNGUGT5VUTXH56DOQTP"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 15:20:46.129082+00', '2026-12-29 15:20:46.12399+00', '2026-12-29 15:20:46.152849+00', '2026-12-29 15:20:46.12399+00', 1, '{"event": "evt_URW47JCVJ22W3APVML7PSDMKWU"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 15:20:46.402953+00', '2026-12-29 15:20:46.386994+00', '2026-12-29 15:20:46.447227+00', '2026-12-29 15:20:46.386994+00', 1, '{"event": "evt_RU26B244RU4ZCEWAYIDPFZ2DPI"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 15:20:46.536821+00', '2026-12-29 15:20:46.515955+00', '2026-12-29 15:20:46.555203+00', '2026-12-29 15:20:46.515955+00', 1, '{"event": "evt_4FXIZYEKBPSO2RAKTMLXQW56ZH"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 15:20:46.555974+00', '2026-12-29 15:20:46.539209+00', '2026-12-29 15:20:46.613739+00', '2026-12-29 15:20:46.539209+00', 1, '{"event": "evt_C5ZCRJW7PFNMTA4EHCNHNIOLIL"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 15:20:46.606898+00', '2026-12-29 15:20:46.582204+00', '2026-12-29 15:20:46.62839+00', '2026-12-29 15:20:46.582204+00', 1, '{"event": "evt_4S73CHIJHUHFOSIN5MQAKLLAJA"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(58, 'retryable', 1, 93, '2026-12-29 15:20:45.674973+00', '2026-12-29 15:20:45.65266+00', NULL, '2026-12-29 15:30:45.677438+00', 1, '{"message": "msg_01a2c263bb5b705386f267bab8a4facd", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:45.676188077Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(60, 'retryable', 1, 93, '2026-12-29 15:20:45.932628+00', '2026-12-29 15:20:45.905558+00', NULL, '2026-12-29 15:30:45.941954+00', 1, '{"message": "msg_01a2c263bc52761198257119964465bf", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:45.935056401Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(62, 'retryable', 1, 93, '2026-12-29 15:20:46.15474+00', '2026-12-29 15:20:46.1442+00', NULL, '2026-12-29 15:30:46.17153+00', 1, '{"message": "msg_01a2c263bd417e66a7e02443f4111c19", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:46.156737422Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(71, 'available', 1, 93, '2026-12-29 15:20:46.629364+00', '2026-12-29 15:20:46.6131+00', NULL, '2026-12-29 15:20:47.657258+00', 2, '{"purchase": "01a2c263-bf19-7bf8-be8d-37d28fd1a087"}', '{replica}', '{"{\"at\": \"2026-12-29T15:20:46.629978221Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:36443 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 15:20:38.353679+00'),
	('main', 2, '2026-12-29 15:20:38.36858+00'),
	('main', 3, '2026-12-29 15:20:38.416358+00'),
	('main', 4, '2026-12-29 15:20:38.423626+00'),
	('main', 5, '2026-12-29 15:20:38.438034+00'),
	('main', 6, '2026-12-29 15:20:38.460422+00'),
	('main', 7, '2026-12-29 15:20:38.473538+00'),
	('main', 8, '2026-12-29 15:20:38.492165+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('mail', '2026-12-29 15:20:38.845068+00', '{}', NULL, '2026-12-29 15:20:38.845068+00'),
	('notify_app', '2026-12-29 15:20:38.853989+00', '{}', NULL, '2026-12-29 15:20:38.853989+00'),
	('stripe', '2026-12-29 15:20:38.854891+00', '{}', NULL, '2026-12-29 15:20:38.854891+00'),
	('sales', '2026-12-29 15:20:38.875609+00', '{}', NULL, '2026-12-29 15:20:38.875609+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c263-a1b7-7668-96ce-3281b24c6c1a', 'token.01a2c263-a1b7-75fb-81fa-5ee3b821afe5.1', '2026-12-29 15:20:39.170585+00'),
	('01a2c263-a30b-7835-bf1c-db8e4fadc0fc', 'token.01a2c263-a30b-77b9-9035-a069e203f99a.1', '2026-12-29 15:20:39.486898+00'),
	('01a2c263-a40c-7a71-8501-1d5dcd06caff', 'token.01a2c263-a40c-79c0-bd72-7a5b9393a1fa.1', '2026-12-29 15:20:39.730979+00'),
	('01a2c263-a4e9-7678-8ad7-987831b4a0b1', 'token.01a2c263-a4e9-762b-b685-1b08325411f5.1', '2026-12-29 15:20:39.940471+00'),
	('01a2c263-a5f2-7416-bfaf-424b3fa51e05', 'token.01a2c263-a5f2-73b1-86db-fc46b6140375.1', '2026-12-29 15:20:40.205406+00'),
	('01a2c263-a6ef-7699-bf2f-2a383ed11954', 'token.01a2c263-a6ef-75fa-a458-36ec1638020d.1', '2026-12-29 15:20:40.460672+00'),
	('01a2c263-a7f1-7f35-94ff-1ddbdec7e86c', 'token.01a2c263-a7f1-7e89-9080-744e9baef196.1', '2026-12-29 15:20:40.720487+00'),
	('01a2c263-a8ed-7de7-98d1-05d55f8bafac', 'token.01a2c263-a8ed-7d48-bb5f-a5d1c3881a28.1', '2026-12-29 15:20:40.981409+00'),
	('01a2c263-a9e1-7327-8dce-aa8b4ce17229', 'token.01a2c263-a9e1-72a3-a642-be58bb2fae90.1', '2026-12-29 15:20:41.2152+00'),
	('01a2c263-a1b7-7668-96ce-3281b24c6c1a', 'upgrade.01a2c263-aad9-751f-987e-5931ed2650b3', '2026-12-29 15:20:41.466937+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_7D3XU3LWTMTBVSFUNXXXE4BASP', 'cus_EHYXF7UEARLXJIGMS4CG7FUFO5', 'sub_DYHNTIP6UCGW23MS2ARCSVWOC3', 'paid', '2026-12-29 15:20:43.883145+00'),
	('cs_test_5OB5YOCWCUKUKSMP6BBHQOP34S', 'cus_POG6RS464GKTFYQDX53D4FHEFD', 'sub_YZLKBJLNG7FIFWLC7FEEZUKDVG', 'paid', '2026-12-29 15:20:44.407042+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_DYHNTIP6UCGW23MS2ARCSVWOC3', 'steady', 'active', '{price_team}', '2027-01-29 15:20:43+00', NULL, '2026-12-29 15:20:43+00', '2026-12-29 15:20:43.597027+00'),
	('sub_YZLKBJLNG7FIFWLC7FEEZUKDVG', 'leaving', 'active', '{price_team}', '2027-01-29 15:20:44+00', NULL, '2026-12-29 15:20:44+00', '2026-12-29 15:20:44.202921+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_EHYXF7UEARLXJIGMS4CG7FUFO5', '2026-12-29 15:20:43.443685+00', 7),
	('leaving', 'cus_POG6RS464GKTFYQDX53D4FHEFD', '2026-12-29 15:20:44.135545+00', 9),
	('adopted', 'cus_BFZLYAELQA6BYHJQA23N2UARWH', '2026-12-29 15:20:47.385113+00', 0);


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


CREATE INDEX messages_waiting ON public.messages USING btree (endpoint, created_at) WHERE ((delivered_at IS NULL) AND (dismissed_at IS NULL));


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


