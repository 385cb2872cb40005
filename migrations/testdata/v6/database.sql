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


CREATE TABLE public.account_links (
    digest text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
);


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


INSERT INTO public.account_links (digest, email, expires_at) VALUES
	('e6e2b5f61600fb9b7a4d33588ec533b1d4a3cef91bc687378b10f29dd7b89bdf', 'given@example.com', '2026-12-29 22:55:38.24995+00');


INSERT INTO public.alerts (kind, sent_at, detail) VALUES
	('held', '2026-12-29 22:25:40.197524+00', ''),
	('undeliverable', '2026-12-29 22:25:40.198164+00', '');


INSERT INTO public.audit (id, at, actor, action, license_id, purchase_id, ref, detail, reason, job_subject) OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-29 22:25:28.095009+00', 'stripe', 'purchase.granted', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', '01a2c3e8-9021-7d84-834e-c98134ac1bec', 'cs_test_M5BS6MYPUNDMOEDH72735LLXW4', '', 'evt_4CMDXN7S2RPP4CB7WHYVQK7GF6', NULL),
	(2, '2026-12-29 22:25:28.20573+00', 'oncepaid', 'mail.sent', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', '01a2c3e8-9021-7d84-834e-c98134ac1bec', 'token.01a2c3e8-9021-7d84-834e-c98134ac1bec.1', 'Your Rentwatch licence token', '', NULL),
	(3, '2026-12-29 22:25:28.671029+00', 'stripe', 'purchase.granted', '01a2c3e8-9268-7c38-a958-bba86f768c4a', '01a2c3e8-9268-7be3-818f-0abaac977818', 'cs_test_TIQZ7SC4Q573WHNTH3ZLERI3KF', '', 'evt_CB3VXRR7ZAVL5ESBTSR6BC4VBR', NULL),
	(4, '2026-12-29 22:25:28.762948+00', 'oncepaid', 'mail.sent', '01a2c3e8-9268-7c38-a958-bba86f768c4a', '01a2c3e8-9268-7be3-818f-0abaac977818', 'token.01a2c3e8-9268-7be3-818f-0abaac977818.1', 'Your Rentwatch licence token', '', NULL),
	(5, '2026-12-29 22:25:28.960285+00', 'stripe', 'purchase.granted', '01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', '01a2c3e8-9381-72c1-a408-806b5d7f5fee', 'cs_test_MEXCRQSP7E6VSLFRMUWB5Z57B3', '', 'evt_LO4K6CMBQ2JOOZUDPU7XK3PLQ5', NULL),
	(6, '2026-12-29 22:25:29.058654+00', 'oncepaid', 'mail.sent', '01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', '01a2c3e8-9381-72c1-a408-806b5d7f5fee', 'token.01a2c3e8-9381-72c1-a408-806b5d7f5fee.1', 'Your Rentwatch licence token', '', NULL),
	(7, '2026-12-29 22:25:29.401655+00', 'stripe', 'purchase.granted', '01a2c3e8-956f-73ac-a879-831ad8bc0b9c', '01a2c3e8-956f-735a-9413-8ee67864d650', 'cs_test_FNGJBI4U4MB7NZ6BO7REJKA47I', '', 'evt_BWOYMBPYDQ32LGABOWZOV66GT5', NULL),
	(8, '2026-12-29 22:25:29.541387+00', 'oncepaid', 'mail.sent', '01a2c3e8-956f-73ac-a879-831ad8bc0b9c', '01a2c3e8-956f-735a-9413-8ee67864d650', 'token.01a2c3e8-956f-735a-9413-8ee67864d650.1', 'Your Rentwatch licence token', '', NULL),
	(11, '2026-12-29 22:25:30.415271+00', 'stripe', 'purchase.granted', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', '01a2c3e8-9933-717b-9960-f0ac77e1f7e1', 'cs_test_4FFQCUS43QUZZZJ6PNIVZLXHOV', '', 'evt_N32FRR3WCY5XHISZWSH3NYQPQ6', NULL),
	(12, '2026-12-29 22:25:30.48235+00', 'oncepaid', 'mail.sent', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', '01a2c3e8-9933-717b-9960-f0ac77e1f7e1', 'token.01a2c3e8-9933-717b-9960-f0ac77e1f7e1.1', 'Your Rentwatch licence token', '', NULL),
	(13, '2026-12-29 22:25:30.759049+00', 'stripe', 'purchase.granted', '01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', '01a2c3e8-9a8b-7162-9483-df657269c412', 'cs_test_2HC3C5TVQE2DKLWTIPW675BNEW', '', 'evt_NHZ26S2EOPBI32OGCJJA63UULG', NULL),
	(14, '2026-12-29 22:25:30.785988+00', 'oncepaid', 'mail.sent', '01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', '01a2c3e8-9a8b-7162-9483-df657269c412', 'token.01a2c3e8-9a8b-7162-9483-df657269c412.1', 'Your Rentwatch licence token', '', NULL),
	(15, '2026-12-29 22:25:31.016096+00', 'stripe', 'purchase.granted', '01a2c3e8-9b88-78be-97fc-22d121805e70', '01a2c3e8-9b88-7892-a97f-cd6ea1be30be', 'cs_test_QUX67V7DXJMNBJ46UKHBAAU7HN', '', 'evt_G3TNNPUDZZVOHS7DKBLXRDPZ64', NULL),
	(16, '2026-12-29 22:25:31.035695+00', 'oncepaid', 'mail.sent', '01a2c3e8-9b88-78be-97fc-22d121805e70', '01a2c3e8-9b88-7892-a97f-cd6ea1be30be', 'token.01a2c3e8-9b88-7892-a97f-cd6ea1be30be.1', 'Your Rentwatch licence token', '', NULL),
	(17, '2026-12-29 22:25:31.288166+00', 'stripe', 'purchase.granted', '01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', '01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c', 'cs_test_ABOQ2LBRWJF2PAHR6OJW6VIA22', '', 'evt_KMN7GOKHMA72UWC2JI2H3MU3BI', NULL),
	(18, '2026-12-29 22:25:31.343922+00', 'oncepaid', 'mail.sent', '01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', '01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c', 'token.01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c.1', 'Your Rentwatch licence token', '', NULL),
	(19, '2026-12-29 22:25:31.542257+00', 'stripe', 'purchase.granted', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', '01a2c3e8-9d9d-73ef-8318-60a2cc09db99', 'cs_test_U2XDBKTMSPK52ZCVEUKPNGJHGJ', '', 'evt_AFKGRPZFN26CSVLOMBEXH4JEDL', NULL),
	(20, '2026-12-29 22:25:31.724762+00', 'oncepaid', 'mail.sent', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', '01a2c3e8-9d9d-73ef-8318-60a2cc09db99', 'upgrade.01a2c3e8-9d9d-73ef-8318-60a2cc09db99', 'Auto-reply is unlocked in Rentwatch', '', NULL),
	(21, '2026-12-29 22:25:32.187063+00', 'stripe', 'purchase.refunded', '01a2c3e8-9268-7c38-a958-bba86f768c4a', '01a2c3e8-9268-7be3-818f-0abaac977818', 'cs_test_TIQZ7SC4Q573WHNTH3ZLERI3KF', 'was granted', 'evt_ULP2KNIOFD3MMEFTHZXOLPSFWO', NULL),
	(22, '2026-12-29 22:25:32.803736+00', 'stripe', 'purchase.disputed', '01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', '01a2c3e8-9381-72c1-a408-806b5d7f5fee', 'cs_test_MEXCRQSP7E6VSLFRMUWB5Z57B3', 'was granted', 'evt_3BCVCBJ72W7QCIJ3LQIABWZCU4', NULL),
	(23, '2026-12-29 22:25:33.472379+00', 'operator', 'license.revoked', '01a2c3e8-956f-73ac-a879-831ad8bc0b9c', NULL, '', '', 'for the upgrade test', NULL),
	(9, '2026-12-29 22:25:29.934323+00', 'stripe', 'purchase.granted', '01a2c3e8-9759-734f-adfd-e3db088c94b1', '01a2c3e8-9759-72fa-9832-80784f42a400', 'cs_test_Q7WA2SG7LV4N7BJIZI7F7HVXYV', '', 'evt_UDO46RX7UDO7B5WIRRLMD5QQ4H', NULL),
	(10, '2026-12-29 22:25:29.966873+00', 'oncepaid', 'mail.sent', '01a2c3e8-9759-734f-adfd-e3db088c94b1', '01a2c3e8-9759-72fa-9832-80784f42a400', 'token.01a2c3e8-9759-72fa-9832-80784f42a400.1', '', '', NULL),
	(24, '2026-12-29 22:25:33.544023+00', 'operator', 'license.erased', '01a2c3e8-9759-734f-adfd-e3db088c94b1', NULL, '', '', 'for the upgrade test', NULL),
	(25, '2026-12-29 22:25:33.916809+00', 'operator', 'license.imported', '01a2c3e8-a6fd-7633-b97b-11a7619f5dde', NULL, '', '', 'for the upgrade test', NULL),
	(26, '2026-12-29 22:25:34.01904+00', 'stripe', 'purchase.duplicate', '01a2c3e8-a6fd-7633-b97b-11a7619f5dde', '01a2c3e8-a747-7103-871f-060da7df6ed0', 'cs_test_HMA5I46YML4B3RQDA5KEG4IPTL', '', 'evt_MISP3BEB2NUX2B4ODM4XNWV2JD', NULL),
	(27, '2026-12-29 22:25:34.223961+00', 'stripe', 'purchase.undeliverable', NULL, '01a2c3e8-a82b-7602-a9eb-1a49ec6e9a7e', 'cs_test_ZU4SZIOJOAZSFNPPZG4M7L3FTQ', 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', 'evt_AQCSX2MQN6UHROZTWNWFTU74XX', NULL),
	(28, '2026-12-29 22:25:34.511491+00', 'stripe', 'purchase.pending', NULL, '01a2c3e8-a930-7170-8606-e99c9eaf8669', 'cs_test_WNYWDBOFYXMHJLGWTPVUFTVWMU', '', 'evt_LL5BWNKCAU5SXNO6RLE4B6CLD4', NULL),
	(29, '2026-12-29 22:25:35.008358+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-ab2b-7187-aea6-ca1f730cf463', 'cs_test_TXXBNBQDRKGEPL5GN3LQQF76K5', '', 'evt_HG6W5B4LXUBMQVYC6XSIDCXYVE', NULL),
	(30, '2026-12-29 22:25:35.098353+00', 'oncepaid', 'mail.sent', NULL, '01a2c3e8-ab2b-7187-aea6-ca1f730cf463', 'pack.01a2c3e8-ab2b-7187-aea6-ca1f730cf463', 'Your Studio licence tokens', '', NULL),
	(31, '2026-12-29 22:25:35.231412+00', 'stripe', 'purchase.granted', '01a2c3e8-ab2b-71f9-b5cd-d422571dae21', '01a2c3e8-ac05-7b9a-9df1-0e41c360de43', 'cs_test_UA3IV6TJ55SAH4T4PZ6PEDRP47', '', 'evt_KVW5V5END2SB6TQJOSESCFRT2A', NULL),
	(32, '2026-12-29 22:25:35.284032+00', 'oncepaid', 'mail.sent', '01a2c3e8-ab2b-71f9-b5cd-d422571dae21', '01a2c3e8-ac05-7b9a-9df1-0e41c360de43', 'renewal.01a2c3e8-ac05-7b9a-9df1-0e41c360de43', 'Your Studio licence is renewed', '', NULL),
	(33, '2026-12-29 22:25:35.523737+00', 'oncepaid', 'license.trial_started', '01a2c3e8-ad24-770f-984a-bdc1ec6a7442', NULL, '', 'until 2066-12-29T22:25:35Z', 'asked for at the shop', NULL),
	(34, '2026-12-29 22:25:35.552084+00', 'oncepaid', 'mail.sent', '01a2c3e8-ad24-770f-984a-bdc1ec6a7442', NULL, 'token_issued.8a327ed3-3476-4a8a-b3fc-c5807c7b96b4.1', 'Your Studio trial token', '', NULL),
	(35, '2026-12-29 22:25:35.598895+00', 'stripe', 'purchase.granted', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', '01a2c3e8-ad6f-772e-b2bb-5404502d8f44', 'cs_test_CJ6JX4WFZZORHRFHKFVU2LZCKY', '', 'evt_QDMCL2EREQPVRA2YVR2PIGM6HX', NULL),
	(36, '2026-12-29 22:25:35.73659+00', 'oncepaid', 'mail.sent', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', '01a2c3e8-ad6f-772e-b2bb-5404502d8f44', 'token.01a2c3e8-ad6f-772e-b2bb-5404502d8f44.1', 'Your Studio licence token', '', NULL),
	(37, '2026-12-29 22:25:35.956237+00', 'operator', 'license.extended', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', NULL, '', 'until 2020-01-01T00:00:00Z', 'for the upgrade test', NULL),
	(38, '2026-12-29 22:25:35.956237+00', 'operator', 'license.expired', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', NULL, '', '', 'for the upgrade test', NULL),
	(39, '2026-12-29 22:25:36.70482+00', 'stripe', 'purchase.granted', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', '01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8', 'cs_test_PBZMKWUJSHZCQPV6XRJYREMMME', '', 'evt_YX3TDTVLHLGY4JXZUAV3QRZ4N4', NULL),
	(40, '2026-12-29 22:25:36.760602+00', 'oncepaid', 'mail.sent', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', '01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8', 'token.01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8.1', 'Your Rentwatch licence token', '', NULL),
	(41, '2026-12-29 22:25:37.147013+00', 'stripe', 'purchase.granted', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', '01a2c3e8-b388-7a24-b433-cd8e9e90cf64', 'cs_test_J6GHE47SG5EWEMHYG6QGJRP7UZ', '', 'evt_VCMSEO6QXSXA4RUQUKXP3U2CEV', NULL),
	(42, '2026-12-29 22:25:37.193368+00', 'oncepaid', 'mail.sent', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', '01a2c3e8-b388-7a24-b433-cd8e9e90cf64', 'token.01a2c3e8-b388-7a24-b433-cd8e9e90cf64.1', 'Your Rentwatch licence token', '', NULL),
	(43, '2026-12-29 22:25:37.523501+00', 'stripe', 'purchase.granted', '01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', '01a2c3e8-b4f4-7045-afdb-f293ece6dbd7', 'cs_test_KJUAYVA3IVGYVPWGW7Y44WGTMA', '', 'evt_QGPZ3QTSLJNKE7C5RROW6AWMWD', NULL),
	(44, '2026-12-29 22:25:37.555013+00', 'oncepaid', 'mail.sent', '01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', '01a2c3e8-b4f4-7045-afdb-f293ece6dbd7', 'token.01a2c3e8-b4f4-7045-afdb-f293ece6dbd7.1', 'Your Rentwatch licence token', '', NULL),
	(45, '2026-12-29 22:25:37.697009+00', 'operator', 'license.devices_set', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, '', 'to 3', 'for the upgrade test', NULL),
	(46, '2026-12-29 22:25:37.729602+00', 'operator', 'device.certified', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, 'dev_nu5otvbhbiw6fn6x', 'until 2076-12-29T22:25:37Z', 'for the upgrade test', NULL),
	(47, '2026-12-29 22:25:37.774934+00', 'oncepaid', 'device.activated', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, 'dev_rqjq6rs2qxoqzaa7', '', 'asked for by the app', NULL),
	(48, '2026-12-29 22:25:37.827537+00', 'oncepaid', 'device.freed', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, 'dev_rqjq6rs2qxoqzaa7', '', 'asked for by the app', NULL),
	(49, '2026-12-29 22:25:37.887842+00', 'oncepaid', 'device.activated', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, 'dev_4z3ckcjjk4alectu', '', 'asked for by the app', NULL),
	(50, '2026-12-29 22:25:37.918037+00', 'oncepaid', 'device.activated', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, 'dev_nu7mctcpo6atnqww', '', 'asked for by the app', NULL),
	(51, '2026-12-29 22:25:37.943244+00', 'buyer', 'license.transferred', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', NULL, '', 'from giver@example.com to given@example.com with a new token', '', NULL),
	(52, '2026-12-29 22:25:38.007005+00', 'oncepaid', 'mail.sent', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', NULL, 'token_issued.4a1b238f-186c-42d8-84fa-4ed8e1d6430d.2', 'You have been given a Rentwatch licence', '', NULL),
	(53, '2026-12-29 22:25:38.01894+00', 'oncepaid', 'mail.sent', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', NULL, 'transfer.4a1b238f-186c-42d8-84fa-4ed8e1d6430d', 'You have given away a Rentwatch licence', '', NULL),
	(54, '2026-12-29 22:25:38.251006+00', 'oncepaid', 'mail.sent', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', NULL, 'link.8a91b174-d508-44b9-9d79-5d1da7daa71a', 'Your link to your Rentwatch account', '', NULL),
	(55, '2026-12-29 22:25:38.687174+00', 'stripe', 'subscription.active', NULL, NULL, 'steady', 'sub_BQPS2G5FV43XG5ZXMJWVVHM5MX', 'evt_BPQBL5LRIHH6G7MRQ4NS4WNZGS', NULL),
	(56, '2026-12-29 22:25:39.4271+00', 'stripe', 'subscription.active', NULL, NULL, 'leaving', 'sub_32M2E2NQCGIQQV2T63J2627HJO', 'evt_26WRFCLGW5MSTISOZVIH46K2IF', NULL),
	(63, '2026-12-29 22:25:41.662002+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-c51e-79b9-baa4-16b46b417013', 'cs_test_IHND2254QH2UND7PXCG7TUNN2T', '', 'evt_U5AA5XDGIV6W2RJIXSOJXH642T', NULL),
	(64, '2026-12-29 22:25:41.991635+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-c66f-7174-89cc-7a0afca09307', 'cs_test_DCJLEKSHTDHCK3E5W6WKYJ6SA3', '', 'evt_JF4NPSAD5GCN3HKT2YV3WDLCJ5', NULL),
	(65, '2026-12-29 22:25:42.123024+00', 'stripe', 'purchase.granted', '01a2c3e8-c6f4-7001-aed7-8f1d84d4c526', '01a2c3e8-c6f3-7f14-953d-964856bd165b', 'cs_test_433RKEHUGFAFDNM6663D7PMQ7Q', '', 'evt_5AMN7G7UPHVWI7X6WHZWBUJTFK', NULL),
	(66, '2026-12-29 22:25:42.195255+00', 'stripe', 'purchase.duplicate', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', '01a2c3e8-c739-7b25-820a-990b7819557c', 'cs_test_46XB63QJIYFSIO7PPJJ6U632YL', '', 'evt_TZ4TFXZUG73ENG4FENQYB6IGF4', NULL),
	(67, '2026-12-29 22:25:42.195255+00', 'stripe', 'refund.ordered', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', '01a2c3e8-c739-7b25-820a-990b7819557c', 'cs_test_46XB63QJIYFSIO7PPJJ6U632YL', 'ordered as: duplicate', 'evt_TZ4TFXZUG73ENG4FENQYB6IGF4', NULL),
	(57, '2026-12-29 22:25:39.991961+00', 'stripe', 'purchase.granted', '01a2c3e8-be98-77a8-b250-d8711d48a5f9', '01a2c3e8-be98-7777-b558-a5cee3840343', 'cs_test_SJ7ZL45IR3VKL5VA7YWAJVKNL2', '', 'evt_OQS2Y4P6B4VK5LXIYRWBJ23BP4', NULL),
	(58, '2026-12-29 22:25:40.297501+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-bfc9-7e72-a626-a582e3e1dfc5', 'cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF', '', 'evt_C5ZTCXG5ATXJJ3ZDUWYCIYOPTN', NULL),
	(59, '2026-12-29 22:25:40.462488+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-c070-7bd5-a046-58c1290b2a04', 'cs_test_SENX67Q7RRW735KDQIU7RX5FFB', '', 'evt_G5KTJV74FRPXLZOVOTVR7ZZYAH', NULL),
	(60, '2026-12-29 22:25:40.768626+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-c1a3-719f-9ac6-817d6fbe935f', 'cs_test_NAGC3W7I2FNFE42FD3MZCZ5BT7', '', 'evt_2C3U33T35M7ORGME3DNSG5I3PX', NULL),
	(61, '2026-12-29 22:25:40.98026+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-c274-7bb0-9809-d06f1e0ba165', 'cs_test_6UPR3EETRURZGUQY4AO4BNLPWO', '', 'evt_P4I666PS2VKM2U7L67Z5DG2HWA', NULL),
	(62, '2026-12-29 22:25:41.223921+00', 'stripe', 'purchase.granted', NULL, '01a2c3e8-c373-72b4-a2cc-2ffbb068a55a', 'cs_test_S3BGUTFP3PVX6DNF7OVSBWRAS5', '', 'evt_WBHIERJOT3QOPFW33P7OSYF74A', NULL),
	(68, '2026-12-29 22:25:42.263032+00', 'stripe', 'purchase.payment_failed', NULL, '01a2c3e8-c778-7dfe-a68a-5de52c588e27', 'cs_test_3VX6YJFSIVSB5BZAH4XZ3I7EYM', '', 'evt_Y7BWW66AOSX3BOVI23VPXYVS5N', NULL),
	(69, '2026-12-29 22:25:44.773002+00', 'operator', 'license.resent', '01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', NULL, '', '', 'for the upgrade test', NULL),
	(70, '2026-12-29 22:25:45.28369+00', 'oncepaid', 'device.replaced', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', NULL, 'dev_buozgco6ix33x62v', 'in place of dev_nu7mctcpo6atnqww', 'asked for by the app', NULL),
	(71, '2026-12-29 22:25:45.347679+00', 'buyer', 'license.transferred', '01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', NULL, '', 'from giving@example.com to receiving@example.com with a new token', '', NULL),
	(72, '2026-12-29 22:25:45.543014+00', 'operator', 'license.issued', '01a2c3e8-d47a-7604-a25e-2fe3658c79d2', NULL, '', '', 'for the upgrade test', NULL),
	(73, '2026-12-29 22:25:45.711083+00', 'operator', 'tenants.imported', NULL, NULL, '', 'tenants: 1', 'for the upgrade test', NULL);


INSERT INTO public.checkout_claims (key, stamp, lease_until, attempt, terms, session_id, url, expires_at) VALUES
	('215df53e684833cffbdcd03e3e4d491166ce236e4bc7d78bc0d9860ebd7647ba', '1f61e5bb-d884-4fff-8ed3-7c8a891e8fae', '2026-12-29 22:25:28.028854+00', '', 'a6d44d863c97ffde0d26f70ea804d521', 'cs_test_M5BS6MYPUNDMOEDH72735LLXW4', 'http://127.0.0.1:38241/pay/cs_test_M5BS6MYPUNDMOEDH72735LLXW4', '2026-12-30 22:25:28+00'),
	('d7689e86bd7912974d7432bb04f978117cbebee2d747ce76391a4e3b4d89a8d8', 'be6296c1-1e7f-46b7-a4ed-8923d5a66e63', '2026-12-29 22:25:35.187435+00', '', 'c51061021a50c09d1abc7f79bbdfd537', 'cs_test_UA3IV6TJ55SAH4T4PZ6PEDRP47', 'http://127.0.0.1:38241/pay/cs_test_UA3IV6TJ55SAH4T4PZ6PEDRP47', '2026-12-30 22:25:35+00'),
	('811233c186903cb007484498cee73f549debedff6e2f0d73c6fcc9004241682d', 'de512489-df49-44aa-ad00-ff3c7ff7503b', '2026-12-29 22:25:28.564783+00', '', '2d6374519f3b94dc41d5321e35f769c2', 'cs_test_TIQZ7SC4Q573WHNTH3ZLERI3KF', 'http://127.0.0.1:38241/pay/cs_test_TIQZ7SC4Q573WHNTH3ZLERI3KF', '2026-12-30 22:25:28+00'),
	('8b2eea8c6b54af67f35d61edbde60ec9acba45d9a01574804bd05a0d1da51a96', '48d167bf-580b-4c6a-90a4-629ddd7abc76', '2026-12-29 22:25:28.941363+00', '', 'ca6981ac51391a2fde9388a3b4661dbe', 'cs_test_MEXCRQSP7E6VSLFRMUWB5Z57B3', 'http://127.0.0.1:38241/pay/cs_test_MEXCRQSP7E6VSLFRMUWB5Z57B3', '2026-12-30 22:25:28+00'),
	('16692825dd3cfff289a376e3609a6187692380c47780b622c845d2dfb4c4864d', '644076ae-aa6a-4557-b65d-b74e3ba4bf1c', '2026-12-29 22:25:39.310488+00', '', 'fc4d184ccb5a665b2e7c14b4e5703e1a', 'cs_test_MTKPTB6LCUNXX2XKMX7NDAAHNB', 'http://127.0.0.1:38241/pay/cs_test_MTKPTB6LCUNXX2XKMX7NDAAHNB', '2026-12-30 22:25:39+00'),
	('d3a58456a5ede34cacbb482f9f9ce6dc0c972d440e6f33046788167472b4138e', 'c3bac3f3-55c8-40b0-937a-e3c7220533b3', '2026-12-29 22:25:29.289763+00', '', '80c94535018698ffe9820ded94605430', 'cs_test_FNGJBI4U4MB7NZ6BO7REJKA47I', 'http://127.0.0.1:38241/pay/cs_test_FNGJBI4U4MB7NZ6BO7REJKA47I', '2026-12-30 22:25:29+00'),
	('21d40b22c6965cc9a316a5b9453f6b79933d6f155d1c6bb0dda8aad7ea2b4436', 'ba4ea90e-b98a-4dad-a3ab-0af43f3a6adc', '2026-12-29 22:25:35.567063+00', '', 'c24565ca27e5ae34d97eaf604669d1da', 'cs_test_CJ6JX4WFZZORHRFHKFVU2LZCKY', 'http://127.0.0.1:38241/pay/cs_test_CJ6JX4WFZZORHRFHKFVU2LZCKY', '2026-12-30 22:25:35+00'),
	('f087d875463d92848b2cbea35ef7125cebbe22270bbd7e0f0b19923a6911cdc8', 'b06aaf4e-32fc-4995-9ee5-cd06ac824c33', '2026-12-29 22:25:29.90116+00', '', 'e185f59e0e16311140c67746d77ff320', 'cs_test_Q7WA2SG7LV4N7BJIZI7F7HVXYV', 'http://127.0.0.1:38241/pay/cs_test_Q7WA2SG7LV4N7BJIZI7F7HVXYV', '2026-12-30 22:25:29+00'),
	('f8be1792232b8403d9ba8091ce0af0f69156c26a9cc0f7ee88cfbb42de634c42', '7e36f8d9-87b3-49cf-a8f9-4f5cc1497123', '2026-12-29 22:25:30.349539+00', '', '076bcc8359ca030364a4be91a52c8ba3', 'cs_test_4FFQCUS43QUZZZJ6PNIVZLXHOV', 'http://127.0.0.1:38241/pay/cs_test_4FFQCUS43QUZZZJ6PNIVZLXHOV', '2026-12-30 22:25:30+00'),
	('3f4a0bcf601db49784d6797ad6967550010d3e885246d66fd97bf73bc62c85c7', 'f2820ea2-25f5-49a6-8245-895740ee7c43', '2026-12-29 22:25:30.731412+00', '', '21f2258c7b37a87d87528733807342da', 'cs_test_2HC3C5TVQE2DKLWTIPW675BNEW', 'http://127.0.0.1:38241/pay/cs_test_2HC3C5TVQE2DKLWTIPW675BNEW', '2026-12-30 22:25:30+00'),
	('95428d6a27b8594c4e96df01dcac88b9f94aa895af14666123a04c581c5e56a4', '1a6ac55e-bb18-4f15-bc82-ba87ec95dac5', '2026-12-29 22:25:36.591052+00', '', '007353d42f0bf6ef4e57e5289132ced7', 'cs_test_PBZMKWUJSHZCQPV6XRJYREMMME', 'http://127.0.0.1:38241/pay/cs_test_PBZMKWUJSHZCQPV6XRJYREMMME', '2026-12-30 22:25:36+00'),
	('bd8196b6974846fdc9bd3c69a2aeb07043c4a4ff3acfa55d8d26d016973dc5f8', 'df9e95b3-dc80-4e60-80a2-13893df1238f', '2026-12-29 22:25:30.970192+00', '', '5114b1f952f1f9c9f13f19e28041f532', 'cs_test_QUX67V7DXJMNBJ46UKHBAAU7HN', 'http://127.0.0.1:38241/pay/cs_test_QUX67V7DXJMNBJ46UKHBAAU7HN', '2026-12-30 22:25:30+00'),
	('55975a4b58b52d4089af6249ea502ce68854f487e53232b69a516a974470d19a', '123a3566-bb93-41a8-983e-fb0b38d56a18', '2026-12-29 22:25:31.249717+00', '', 'c148b51fd065a1e08984949b906b22be', 'cs_test_ABOQ2LBRWJF2PAHR6OJW6VIA22', 'http://127.0.0.1:38241/pay/cs_test_ABOQ2LBRWJF2PAHR6OJW6VIA22', '2026-12-30 22:25:31+00'),
	('47aa1438e97e656be9921f64490e481304489d8b12992d4fb7b7a5df26f88f09', '2daf44af-d7e8-4da0-a876-bac4a7ad9ac8', '2026-12-29 22:25:31.50582+00', '', 'acaa370b80d41c2fd76eb3d358bc830b', 'cs_test_U2XDBKTMSPK52ZCVEUKPNGJHGJ', 'http://127.0.0.1:38241/pay/cs_test_U2XDBKTMSPK52ZCVEUKPNGJHGJ', '2026-12-30 22:25:31+00'),
	('519d418b7a1634bf01f62f9cf3108015ce7f3096451d1526e5d22cbf9491810a', '7b8cd83f-43b5-40ce-8b14-e89dc8d6aa8d', '2026-12-29 22:25:37.077106+00', '', 'cd778466c99210331f95356e00568eb4', 'cs_test_J6GHE47SG5EWEMHYG6QGJRP7UZ', 'http://127.0.0.1:38241/pay/cs_test_J6GHE47SG5EWEMHYG6QGJRP7UZ', '2026-12-30 22:25:37+00'),
	('6fd47cfc4bce49ce887264cac792a5eaddc7123d44404107ad2f2252d354902e', 'd2566393-6e9e-4c36-b1d5-75d722bdc85e', '2026-12-29 22:25:34.775829+00', '', 'b8ca67a552824c8312bae72643615665', 'cs_test_4QKRNLCQ3R43CECGEUWX63C5OD', 'http://127.0.0.1:38241/pay/cs_test_4QKRNLCQ3R43CECGEUWX63C5OD', '2026-12-30 22:25:34+00'),
	('d5e146502906b16f8a833a9e5b46a12128c2c9a5b106ffa45349874f53534927', 'fc062a96-2c82-4d30-838b-fc61ef0cf7ad', '2026-12-29 22:25:34.914851+00', '', 'a071b94cdca3172908df9019720f4693', 'cs_test_TXXBNBQDRKGEPL5GN3LQQF76K5', 'http://127.0.0.1:38241/pay/cs_test_TXXBNBQDRKGEPL5GN3LQQF76K5', '2026-12-30 22:25:34+00'),
	('e882bf8eb40e3a3fe7f9fa041a06fc66c381a2bdb050d0e8645dd2a098984483', 'a33a7b97-3d5b-41e6-8fc7-bda2329f1383', '2026-12-29 22:25:40.270351+00', '', '5b3d56eff29fdc8be732637b5ce580af', 'cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF', 'http://127.0.0.1:38241/pay/cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF', '2026-12-30 22:25:40+00'),
	('73344f217e0c2a88066812b31f911f0608c6fbb7c2e2e42fb5307ddffe25ddf0', '2105ec06-7784-4aa7-ae2e-e99148c3f175', '2026-12-29 22:25:37.479651+00', '', '968a30ba19793d534bee0e920b78d381', 'cs_test_KJUAYVA3IVGYVPWGW7Y44WGTMA', 'http://127.0.0.1:38241/pay/cs_test_KJUAYVA3IVGYVPWGW7Y44WGTMA', '2026-12-30 22:25:37+00'),
	('47754f40ef29485abc318567b2a2479d646a8d31165a3dc0e5b5d9fa26611fe0', '4dd8c36e-3f90-46a3-b7e4-363b4a0168f7', '2026-12-29 22:25:38.588957+00', '', 'fbce8416cfa2bf62fd97818e8ddd7787', 'cs_test_THNUVQWV7PFTYLN5KTNRTZ5I2X', 'http://127.0.0.1:38241/pay/cs_test_THNUVQWV7PFTYLN5KTNRTZ5I2X', '2026-12-30 22:25:38+00'),
	('d8c8c2d3f64feb89d24f8cddeaf63cf58a52e237a7427d38c49857d41b1dbbdc', '258e02a1-e4bf-43a1-bb7c-8bd7bff1effe', '2026-12-29 22:25:44.278533+00', '', '3d483c64df81375d5ee88d1313126d8a', 'cs_test_ZTQCTZU7C5DVHAJ5SLFRR4I2GV', 'http://127.0.0.1:38241/pay/cs_test_ZTQCTZU7C5DVHAJ5SLFRR4I2GV', '2026-12-30 22:25:44+00');


INSERT INTO public.endpoint_health (name, in_catalog, registered_at, last_success_at, failing_since, recovered_at, failures, last_error, probe_at) VALUES
	('app', true, '2026-12-29 22:25:27.462147+00', '2026-12-29 22:25:40.319823+00', '2026-12-29 22:25:40.485736+00', NULL, 5, 'it answered 503', '2026-12-29 22:35:41.696247+00');


INSERT INTO public.endpoint_messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at, attempts, delivered_at, dismissed_at) VALUES
	('msg_01a2c3e89022708a928641c38faf7cce', 'app', 'license.changed', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', 1798583128141789, 'payment', '{"data": {"id": "01a2c3e8-9021-7dd0-8401-d8119f8003f5", "cause": "payment", "email": "upgraded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583128141789, "expiresAt": null, "licenseId": "01a2c3e8-9021-7dd0-8401-d8119f8003f5", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:28.141789Z"}', 'upgraded@example.com', false, '2026-12-29 22:25:28.141789+00', '[{"at": "2026-12-29T22:25:28.203044239Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:28.219102+00', NULL),
	('msg_01a2c3e892687dcba88d60e047bf2adc', 'app', 'license.changed', '01a2c3e8-9268-7c38-a958-bba86f768c4a', 1798583128684546, 'payment', '{"data": {"id": "01a2c3e8-9268-7c38-a958-bba86f768c4a", "cause": "payment", "email": "refunded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583128684546, "expiresAt": null, "licenseId": "01a2c3e8-9268-7c38-a958-bba86f768c4a", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:28.684546Z"}', 'refunded@example.com', false, '2026-12-29 22:25:28.684546+00', '[{"at": "2026-12-29T22:25:28.719898095Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:28.720918+00', NULL),
	('msg_01a2c3e893817de68628b10a41cc8d99', 'app', 'license.changed', '01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', 1798583128970692, 'payment', '{"data": {"id": "01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe", "cause": "payment", "email": "disputed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583128970692, "expiresAt": null, "licenseId": "01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:28.970692Z"}', 'disputed@example.com', false, '2026-12-29 22:25:28.970692+00', '[{"at": "2026-12-29T22:25:29.023108335Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:29.025129+00', NULL),
	('msg_01a2c3e8956f7515a02a1d57017ad530', 'app', 'license.changed', '01a2c3e8-956f-73ac-a879-831ad8bc0b9c', 1798583129457965, 'payment', '{"data": {"id": "01a2c3e8-956f-73ac-a879-831ad8bc0b9c", "cause": "payment", "email": "revoked@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583129457965, "expiresAt": null, "licenseId": "01a2c3e8-956f-73ac-a879-831ad8bc0b9c", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:29.457965Z"}', 'revoked@example.com', false, '2026-12-29 22:25:29.457965+00', '[{"at": "2026-12-29T22:25:29.481431084Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:29.483024+00', NULL),
	('msg_01a2c3e8993372e8b78315d9c231128d', 'app', 'license.changed', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', 1798583130424048, 'payment', '{"data": {"id": "01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b", "cause": "payment", "email": "twice@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583130424048, "expiresAt": null, "licenseId": "01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:30.424048Z"}', 'twice@example.com', false, '2026-12-29 22:25:30.424048+00', '[{"at": "2026-12-29T22:25:30.448375366Z", "status": 200, "milliseconds": 20}]', '2026-12-29 22:25:30.47008+00', NULL),
	('msg_01a2c3e89759749b9efb154d1efba368', 'app', 'license.changed', '01a2c3e8-9759-734f-adfd-e3db088c94b1', 1798583129952133, 'payment', '{"data": {"id": "01a2c3e8-9759-734f-adfd-e3db088c94b1", "cause": "payment", "email": null, "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583129952133, "expiresAt": null, "licenseId": "01a2c3e8-9759-734f-adfd-e3db088c94b1", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:29.952133Z"}', NULL, true, '2026-12-29 22:25:29.952133+00', '[{"at": "2026-12-29T22:25:29.965629713Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:29.967261+00', NULL),
	('msg_01a2c3e8b98373239938bc2983dd55ff', 'app', 'subscription.changed', 'steady', 1798583138696625, 'subscription', '{"data": {"id": "steady", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798583138696625, "tenantId": "steady", "currentPeriodEnd": "2027-01-29T22:25:38Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T22:25:38.696625Z"}', NULL, false, '2026-12-29 22:25:38.696625+00', '[{"at": "2026-12-29T22:25:38.714803455Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:38.715267+00', NULL),
	('msg_01a2c3e8bc7875c6be9a5a8be46e7b00', 'app', 'subscription.changed', 'leaving', 1798583139448589, 'subscription', '{"data": {"id": "leaving", "plan": "team", "cause": "subscription", "status": "active", "cancelAt": null, "entitled": true, "revision": 1798583139448589, "tenantId": "leaving", "currentPeriodEnd": "2027-01-29T22:25:39Z"}, "type": "subscription.changed", "timestamp": "2026-12-29T22:25:39.448589Z"}', NULL, false, '2026-12-29 22:25:39.448589+00', '[{"at": "2026-12-29T22:25:39.505295847Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:39.506281+00', NULL),
	('msg_01a2c3e8c51e7acfbb1fd2e30a57069f', 'app', 'order.changed', 'cs_test_IHND2254QH2UND7PXCG7TUNN2T', 1798583141673237, 'payment', '{"data": {"id": "cs_test_IHND2254QH2UND7PXCG7TUNN2T", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798583141673237, "tenantId": null, "reference": null, "paymentIntent": "pi_ZQ5CYSKM5ECEGC537COHEQ7MZX", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:41.673237Z"}', 'uncredited@example.com', false, '2026-12-29 22:25:41.673237+00', '[{"at": "2026-12-29T22:25:41.688981745Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3e8c66f72e39e001cccf1692a84', 'app', 'order.changed', 'cs_test_DCJLEKSHTDHCK3E5W6WKYJ6SA3', 1798583142004132, 'payment', '{"data": {"id": "cs_test_DCJLEKSHTDHCK3E5W6WKYJ6SA3", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798583142004132, "tenantId": null, "reference": null, "paymentIntent": "pi_OU3GJJENRFR5FAK6B35B77YUE4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:42.004132Z"}', 'uncredited@example.com', false, '2026-12-29 22:25:42.004132+00', '[]', NULL, NULL),
	('msg_01a2c3e8c6f471bfa53a53ebada2eb8b', 'app', 'license.changed', '01a2c3e8-c6f4-7001-aed7-8f1d84d4c526', 1798583142134257, 'payment', '{"data": {"id": "01a2c3e8-c6f4-7001-aed7-8f1d84d4c526", "cause": "payment", "email": "unmailed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583142134257, "expiresAt": null, "licenseId": "01a2c3e8-c6f4-7001-aed7-8f1d84d4c526", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:42.134257Z"}', 'unmailed@example.com', false, '2026-12-29 22:25:42.134257+00', '[]', NULL, NULL),
	('msg_01a2c3e89a8b72e084c9a22ade150275', 'app', 'license.changed', '01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', 1798583130764415, 'payment', '{"data": {"id": "01a2c3e8-9a8b-71a3-b7a5-a91b06e34642", "cause": "payment", "email": "upgrading@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583130764415, "expiresAt": null, "licenseId": "01a2c3e8-9a8b-71a3-b7a5-a91b06e34642", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:30.764415Z"}', 'upgrading@example.com', false, '2026-12-29 22:25:30.764415+00', '[{"at": "2026-12-29T22:25:30.786452611Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:30.791528+00', NULL),
	('msg_01a2c3e89b887a08af605884d2080fa2', 'app', 'license.changed', '01a2c3e8-9b88-78be-97fc-22d121805e70', 1798583131017766, 'payment', '{"data": {"id": "01a2c3e8-9b88-78be-97fc-22d121805e70", "cause": "payment", "email": "refunding@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583131017766, "expiresAt": null, "licenseId": "01a2c3e8-9b88-78be-97fc-22d121805e70", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:31.017766Z"}', 'refunding@example.com', false, '2026-12-29 22:25:31.017766+00', '[{"at": "2026-12-29T22:25:31.035348315Z", "status": 200, "milliseconds": 7}]', '2026-12-29 22:25:31.046195+00', NULL),
	('msg_01a2c3e89c9b7508a60036cd7d9509a4', 'app', 'license.changed', '01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', 1798583131292641, 'payment', '{"data": {"id": "01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d", "cause": "payment", "email": "forgetful@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583131292641, "expiresAt": null, "licenseId": "01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:31.292641Z"}', 'forgetful@example.com', false, '2026-12-29 22:25:31.292641+00', '[{"at": "2026-12-29T22:25:31.335622797Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:31.33909+00', NULL),
	('msg_01a2c3e89e0d7bf0a0b7447266040179', 'app', 'license.changed', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', 1798583131662934, 'payment', '{"data": {"id": "01a2c3e8-9021-7dd0-8401-d8119f8003f5", "cause": "payment", "email": "upgraded@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": true}, "revision": 1798583131662934, "expiresAt": null, "licenseId": "01a2c3e8-9021-7dd0-8401-d8119f8003f5", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:31.662934Z"}', 'upgraded@example.com', false, '2026-12-29 22:25:31.662934+00', '[{"at": "2026-12-29T22:25:31.724203199Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:31.727271+00', NULL),
	('msg_01a2c3e8a05b725b91be8b0ffbb58edc', 'app', 'license.changed', '01a2c3e8-9268-7c38-a958-bba86f768c4a', 1798583132276552, 'refund', '{"data": {"id": "01a2c3e8-9268-7c38-a958-bba86f768c4a", "cause": "refund", "email": "refunded@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798583132276552, "expiresAt": null, "licenseId": "01a2c3e8-9268-7c38-a958-bba86f768c4a", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:32.276552Z"}', 'refunded@example.com', false, '2026-12-29 22:25:32.276552+00', '[{"at": "2026-12-29T22:25:32.295347145Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:32.299067+00', NULL),
	('msg_01a2c3e8a2dc7482b7f63875b64de247', 'app', 'license.changed', '01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', 1798583132894327, 'dispute', '{"data": {"id": "01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe", "cause": "dispute", "email": "disputed@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798583132894327, "expiresAt": null, "licenseId": "01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:32.894327Z"}', 'disputed@example.com', false, '2026-12-29 22:25:32.894327+00', '[{"at": "2026-12-29T22:25:32.931086153Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:32.932359+00', NULL),
	('msg_01a2c3e8b4f4719e88f1e006e957e039', 'app', 'license.changed', '01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', 1798583137525266, 'payment', '{"data": {"id": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "cause": "payment", "email": "giving@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583137525266, "expiresAt": null, "licenseId": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:37.525266Z"}', 'giving@example.com', false, '2026-12-29 22:25:37.525266+00', '[{"at": "2026-12-29T22:25:37.539432163Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:37.539945+00', NULL),
	('msg_01a2c3e8be98795698cf0bd4aa1dfd98', 'app', 'license.changed', '01a2c3e8-be98-77a8-b250-d8711d48a5f9', 1798583139997251, 'payment', '{"data": {"id": "01a2c3e8-be98-77a8-b250-d8711d48a5f9", "cause": "payment", "email": "bounced@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583139997251, "expiresAt": null, "licenseId": "01a2c3e8-be98-77a8-b250-d8711d48a5f9", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:39.997251Z"}', 'bounced@example.com', false, '2026-12-29 22:25:39.997251+00', '[{"at": "2026-12-29T22:25:40.023475289Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:40.023931+00', NULL),
	('msg_01a2c3e8bfca7092bf300eb016125e27', 'app', 'order.changed', 'cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF', 1798583140298639, 'payment', '{"data": {"id": "cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF", "kind": "credits", "cause": "payment", "email": "credited@example.com", "amount": 3000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "credited@example.com", "quantity": "3"}, "quantity": 3, "revision": 1798583140298639, "tenantId": null, "reference": "user-7", "paymentIntent": "pi_B3Y7MQORA7LHB7KEDILOMBE2Q3", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:40.298639Z"}', 'credited@example.com', false, '2026-12-29 22:25:40.298639+00', '[{"at": "2026-12-29T22:25:40.31203648Z", "status": 200, "milliseconds": 3}]', '2026-12-29 22:25:40.319823+00', NULL),
	('msg_01a2c3e8c073757bab51b9ff9ee9a658', 'app', 'order.changed', 'cs_test_SENX67Q7RRW735KDQIU7RX5FFB', 1798583140471108, 'payment', '{"data": {"id": "cs_test_SENX67Q7RRW735KDQIU7RX5FFB", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798583140471108, "tenantId": null, "reference": null, "paymentIntent": "pi_CC6YKOAZZOOJVP6C5NHU3YNGN4", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:40.471108Z"}', 'uncredited@example.com', false, '2026-12-29 22:25:40.471108+00', '[{"at": "2026-12-29T22:25:40.485736897Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3e8a54d78eba2ffd51bada20009', 'app', 'license.changed', '01a2c3e8-956f-73ac-a879-831ad8bc0b9c', 1798583133528135, 'revoked', '{"data": {"id": "01a2c3e8-956f-73ac-a879-831ad8bc0b9c", "cause": "revoked", "email": "revoked@example.com", "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798583133528135, "expiresAt": null, "licenseId": "01a2c3e8-956f-73ac-a879-831ad8bc0b9c", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:33.528135Z"}', 'revoked@example.com', false, '2026-12-29 22:25:33.528135+00', '[{"at": "2026-12-29T22:25:33.617791525Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:33.627792+00', NULL),
	('msg_01a2c3e8a6c8789ba6dc04bb571cd1ea', 'app', 'license.changed', '01a2c3e8-9759-734f-adfd-e3db088c94b1', 1798583133900279, 'erased', '{"data": {"id": "01a2c3e8-9759-734f-adfd-e3db088c94b1", "cause": "erased", "email": null, "trial": false, "active": false, "product": "default", "features": {"auto_reply": false}, "revision": 1798583133900279, "expiresAt": null, "licenseId": "01a2c3e8-9759-734f-adfd-e3db088c94b1", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:33.900279Z"}', NULL, true, '2026-12-29 22:25:33.900279+00', '[{"at": "2026-12-29T22:25:33.9698832Z", "status": 200, "milliseconds": 5}]', '2026-12-29 22:25:33.975816+00', NULL),
	('msg_01a2c3e8ab367806ab9d0d92ae229516', 'app', 'license.changed', '01a2c3e8-ab2b-71f9-b5cd-d422571dae21', 1798583135056456, 'payment', '{"data": {"id": "01a2c3e8-ab2b-71f9-b5cd-d422571dae21", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798583135056456, "expiresAt": "2076-12-29T22:25:34Z", "licenseId": "01a2c3e8-ab2b-71f9-b5cd-d422571dae21", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:35.056456Z"}', 'team@example.com', false, '2026-12-29 22:25:35.056456+00', '[{"at": "2026-12-29T22:25:35.069735619Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:35.117093+00', NULL),
	('msg_01a2c3e8ab367800af6c9cb298fbae7a', 'app', 'license.changed', '01a2c3e8-ab2b-71e3-bc85-962810e56ce8', 1798583135056456, 'payment', '{"data": {"id": "01a2c3e8-ab2b-71e3-bc85-962810e56ce8", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798583135056456, "expiresAt": "2076-12-29T22:25:34Z", "licenseId": "01a2c3e8-ab2b-71e3-bc85-962810e56ce8", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:35.056456Z"}', 'team@example.com', false, '2026-12-29 22:25:35.056456+00', '[{"at": "2026-12-29T22:25:35.073034267Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:35.132885+00', NULL),
	('msg_01a2c3e8ac1579c3a349cd0f915e7b43', 'app', 'license.changed', '01a2c3e8-ab2b-71f9-b5cd-d422571dae21', 1798583135268643, 'payment', '{"data": {"id": "01a2c3e8-ab2b-71f9-b5cd-d422571dae21", "cause": "payment", "email": "team@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798583135268643, "expiresAt": "2126-12-29T22:25:34Z", "licenseId": "01a2c3e8-ab2b-71f9-b5cd-d422571dae21", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:35.268643Z"}', 'team@example.com', false, '2026-12-29 22:25:35.268643+00', '[{"at": "2026-12-29T22:25:35.282005056Z", "status": 200, "milliseconds": 3}]', '2026-12-29 22:25:35.288898+00', NULL),
	('msg_01a2c3e8ad2478b7973bf56626beaf28', 'app', 'license.changed', '01a2c3e8-ad24-770f-984a-bdc1ec6a7442', 1798583135535391, 'trial_started', '{"data": {"id": "01a2c3e8-ad24-770f-984a-bdc1ec6a7442", "cause": "trial_started", "email": "trying@example.com", "trial": true, "active": true, "product": "studio", "features": {}, "revision": 1798583135535391, "expiresAt": "2066-12-29T22:25:35Z", "licenseId": "01a2c3e8-ad24-770f-984a-bdc1ec6a7442", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:35.535391Z"}', 'trying@example.com', false, '2026-12-29 22:25:35.535391+00', '[{"at": "2026-12-29T22:25:35.548196044Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:35.548536+00', NULL),
	('msg_01a2c3e8ad757d7a8b700cf9600ae9e4', 'app', 'license.changed', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', 1798583135626751, 'payment', '{"data": {"id": "01a2c3e8-ad6f-7761-b067-b902a993d3ff", "cause": "payment", "email": "lapsed@example.com", "trial": false, "active": true, "product": "studio", "features": {}, "revision": 1798583135626751, "expiresAt": "2076-12-29T22:25:35Z", "licenseId": "01a2c3e8-ad6f-7761-b067-b902a993d3ff", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:35.626751Z"}', 'lapsed@example.com', false, '2026-12-29 22:25:35.626751+00', '[{"at": "2026-12-29T22:25:35.715619687Z", "status": 200, "milliseconds": 2}]', '2026-12-29 22:25:35.729078+00', NULL),
	('msg_01a2c3e8af1f733a97fcf1a6855f93c5', 'app', 'license.changed', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', 1798583136085069, 'extended', '{"data": {"id": "01a2c3e8-ad6f-7761-b067-b902a993d3ff", "cause": "extended", "email": "lapsed@example.com", "trial": false, "active": false, "product": "studio", "features": {}, "revision": 1798583136085069, "expiresAt": "2020-01-01T00:00:00Z", "licenseId": "01a2c3e8-ad6f-7761-b067-b902a993d3ff", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:36.085069Z"}', 'lapsed@example.com', false, '2026-12-29 22:25:36.085069+00', '[{"at": "2026-12-29T22:25:36.144189413Z", "status": 200, "milliseconds": 0}]', '2026-12-29 22:25:36.144581+00', NULL),
	('msg_01a2c3e8b1c673b8bfcbb534060f0ba0', 'app', 'license.changed', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 1798583136711595, 'payment', '{"data": {"id": "01a2c3e8-b1c6-7247-9efd-f37dbd2e7398", "cause": "payment", "email": "placed@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583136711595, "expiresAt": null, "licenseId": "01a2c3e8-b1c6-7247-9efd-f37dbd2e7398", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:36.711595Z"}', 'placed@example.com', false, '2026-12-29 22:25:36.711595+00', '[{"at": "2026-12-29T22:25:36.750353993Z", "status": 200, "milliseconds": 7}]', '2026-12-29 22:25:36.7633+00', NULL),
	('msg_01a2c3e8b3887c06b8dccfe127fbc170', 'app', 'license.changed', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 1798583137162021, 'payment', '{"data": {"id": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "cause": "payment", "email": "giver@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583137162021, "expiresAt": null, "licenseId": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:37.162021Z"}', 'giver@example.com', false, '2026-12-29 22:25:37.162021+00', '[{"at": "2026-12-29T22:25:37.167479412Z", "status": 200, "milliseconds": 3}]', '2026-12-29 22:25:37.172408+00', NULL),
	('msg_01a2c3e8b6ac720a989d29bffd96f47b', 'app', 'license.changed', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 1798583137990767, 'transferred', '{"data": {"id": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "cause": "transferred", "email": "given@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583137990767, "expiresAt": null, "licenseId": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:37.990767Z"}', 'given@example.com', false, '2026-12-29 22:25:37.990767+00', '[{"at": "2026-12-29T22:25:38.008179898Z", "status": 200, "milliseconds": 9}]', '2026-12-29 22:25:38.049054+00', NULL),
	('msg_01a2c3e8c1a372ff82343ae7e14ecffe', 'app', 'order.changed', 'cs_test_NAGC3W7I2FNFE42FD3MZCZ5BT7', 1798583140775714, 'payment', '{"data": {"id": "cs_test_NAGC3W7I2FNFE42FD3MZCZ5BT7", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798583140775714, "tenantId": null, "reference": null, "paymentIntent": "pi_AZBVFBWOUFOBWQRPXODQKS5DAC", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:40.775714Z"}', 'uncredited@example.com', false, '2026-12-29 22:25:40.775714+00', '[{"at": "2026-12-29T22:25:40.806684911Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3e8c2747d1989cf3543e92152ae', 'app', 'order.changed', 'cs_test_6UPR3EETRURZGUQY4AO4BNLPWO', 1798583140981544, 'payment', '{"data": {"id": "cs_test_6UPR3EETRURZGUQY4AO4BNLPWO", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798583140981544, "tenantId": null, "reference": null, "paymentIntent": "pi_MVXS4CAWSHPJW5CP6BI5P25V2W", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:40.981544Z"}', 'uncredited@example.com', false, '2026-12-29 22:25:40.981544+00', '[{"at": "2026-12-29T22:25:40.986385834Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 14}]', NULL, NULL),
	('msg_01a2c3e8c3737446a9b1144610320616', 'app', 'order.changed', 'cs_test_S3BGUTFP3PVX6DNF7OVSBWRAS5', 1798583141239718, 'payment', '{"data": {"id": "cs_test_S3BGUTFP3PVX6DNF7OVSBWRAS5", "kind": "credits", "cause": "payment", "email": "uncredited@example.com", "amount": 1000, "status": "paid", "currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "uncredited@example.com", "quantity": "1"}, "quantity": 1, "revision": 1798583141239718, "tenantId": null, "reference": null, "paymentIntent": "pi_3RMRAXEXOHW6VR332AQOAXMDKB", "amountRefunded": 0}, "type": "order.changed", "timestamp": "2026-12-29T22:25:41.239718Z"}', 'uncredited@example.com', false, '2026-12-29 22:25:41.239718+00', '[{"at": "2026-12-29T22:25:41.273731004Z", "error": "it answered 503", "reply": "closed", "status": 503, "retryAfter": 600, "milliseconds": 0}]', NULL, NULL),
	('msg_01a2c3e8d3f17a76803deafcb2a737f9', 'app', 'license.changed', '01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', 1798583145507778, 'transferred', '{"data": {"id": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "cause": "transferred", "email": "receiving@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583145507778, "expiresAt": null, "licenseId": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:45.507778Z"}', 'receiving@example.com', false, '2026-12-29 22:25:45.507778+00', '[]', NULL, NULL),
	('msg_01a2c3e8d47a7c45842f7b033580132b', 'app', 'license.changed', '01a2c3e8-d47a-7604-a25e-2fe3658c79d2', 1798583145612024, 'issued', '{"data": {"id": "01a2c3e8-d47a-7604-a25e-2fe3658c79d2", "cause": "issued", "email": "gifted@example.com", "trial": false, "active": true, "product": "default", "features": {"auto_reply": false}, "revision": 1798583145612024, "expiresAt": null, "licenseId": "01a2c3e8-d47a-7604-a25e-2fe3658c79d2", "updatesUntil": null}, "type": "license.changed", "timestamp": "2026-12-29T22:25:45.612024Z"}', 'gifted@example.com', false, '2026-12-29 22:25:45.612024+00', '[]', NULL, NULL);


INSERT INTO public.events (id, type, subject, buyer, source, received_at, outcome, finished_at, body) VALUES
	('evt_4CMDXN7S2RPP4CB7WHYVQK7GF6', 'checkout.session.completed', 'cs_test_M5BS6MYPUNDMOEDH72735LLXW4', 'upgraded@example.com', 'webhook', '2026-12-29 22:25:28.037466+00', 'granted', '2026-12-29 22:25:28.095009+00', '\x7b0a2020226964223a20226576745f34434d44584e3753325250503443423757485956514b37474636222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333132382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d354253364d5950554e444d4f45444837323733354c4c585734222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333132382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393532382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f32514d4d344941474555444a5854354e4e47464154463432504a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_CB3VXRR7ZAVL5ESBTSR6BC4VBR', 'checkout.session.completed', 'cs_test_TIQZ7SC4Q573WHNTH3ZLERI3KF', 'refunded@example.com', 'webhook', '2026-12-29 22:25:28.575176+00', 'granted', '2026-12-29 22:25:28.671029+00', '\x7b0a2020226964223a20226576745f43423356585252375a41564c3545534254535236424334564252222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333132382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5449515a375343345135373357484e5448335a4c455249334b46222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333132382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393532382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f424e45504857414849524a34575752413547474a465446564149222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_LO4K6CMBQ2JOOZUDPU7XK3PLQ5', 'checkout.session.completed', 'cs_test_MEXCRQSP7E6VSLFRMUWB5Z57B3', 'disputed@example.com', 'webhook', '2026-12-29 22:25:28.949637+00', 'granted', '2026-12-29 22:25:28.960285+00', '\x7b0a2020226964223a20226576745f4c4f344b36434d4251324a4f4f5a5544505537584b33504c5135222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333132382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d4558435251535037453656534c46524d555742355a35374233222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333132382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393532382c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226469737075746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f41554d3656325254555556413352333633444354485050564b5a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BWOYMBPYDQ32LGABOWZOV66GT5', 'checkout.session.completed', 'cs_test_FNGJBI4U4MB7NZ6BO7REJKA47I', 'revoked@example.com', 'webhook', '2026-12-29 22:25:29.298522+00', 'granted', '2026-12-29 22:25:29.401655+00', '\x7b0a2020226964223a20226576745f42574f594d425059445133324c4741424f575a4f563636475435222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333132392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f464e474a42493455344d42374e5a36424f3752454a4b41343749222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333132392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393532392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766f6b6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5554503356424f374a4a4d56373347544d4142515a544a574952222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_N32FRR3WCY5XHISZWSH3NYQPQ6', 'checkout.session.completed', 'cs_test_4FFQCUS43QUZZZJ6PNIVZLXHOV', 'twice@example.com', 'webhook', '2026-12-29 22:25:30.368552+00', 'granted', '2026-12-29 22:25:30.415271+00', '\x7b0a2020226964223a20226576745f4e33324652523357435935584849535a575348334e5951505136222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f34464651435553343351555a5a5a4a36504e49565a4c58484f56222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f534e4f5850474454415754375a434551344242524c56324d3752222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_NHZ26S2EOPBI32OGCJJA63UULG', 'checkout.session.completed', 'cs_test_2HC3C5TVQE2DKLWTIPW675BNEW', 'upgrading@example.com', 'webhook', '2026-12-29 22:25:30.737916+00', 'granted', '2026-12-29 22:25:30.759049+00', '\x7b0a2020226964223a20226576745f4e485a32365332454f50424933324f47434a4a41363355554c47222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f3248433343355456514532444b4c5754495057363735424e4557222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f42444732434a3658534b43344a325353444d4158374146573632222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_G3TNNPUDZZVOHS7DKBLXRDPZ64', 'checkout.session.completed', 'cs_test_QUX67V7DXJMNBJ46UKHBAAU7HN', 'refunding@example.com', 'webhook', '2026-12-29 22:25:30.987035+00', 'granted', '2026-12-29 22:25:31.016096+00', '\x7b0a2020226964223a20226576745f4733544e4e5055445a5a564f485337444b424c585244505a3634222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5155583637563744584a4d4e424a3436554b484241415537484e222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f484b324d334f35424b4c4a494d434e58414f374f344851324a51222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_UDO46RX7UDO7B5WIRRLMD5QQ4H', 'checkout.session.completed', 'cs_test_Q7WA2SG7LV4N7BJIZI7F7HVXYV', NULL, 'webhook', '2026-12-29 22:25:29.907563+00', 'granted', '2026-12-29 22:25:29.934323+00', NULL),
	('evt_KMN7GOKHMA72UWC2JI2H3MU3BI', 'checkout.session.completed', 'cs_test_ABOQ2LBRWJF2PAHR6OJW6VIA22', 'forgetful@example.com', 'webhook', '2026-12-29 22:25:31.254288+00', 'granted', '2026-12-29 22:25:31.288166+00', '\x7b0a2020226964223a20226576745f4b4d4e37474f4b484d413732555743324a493248334d55334249222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f41424f51324c4252574a463250414852364f4a57365649413232222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022666f7267657466756c406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a48474d42505158584d43534e44324d5935504f514b49485950222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_AFKGRPZFN26CSVLOMBEXH4JEDL', 'checkout.session.completed', 'cs_test_U2XDBKTMSPK52ZCVEUKPNGJHGJ', 'upgraded@example.com', 'webhook', '2026-12-29 22:25:31.508286+00', 'granted', '2026-12-29 22:25:31.542257+00', '\x7b0a2020226964223a20226576745f41464b4752505a464e32364353564c4f4d42455848344a45444c222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f55325844424b544d53504b35325a435645554b504e474a48474a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633365382d393032312d376464302d383430312d643831313966383030336635220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f324e4d4733464d425a4d4a554d5251534232344946414c504448222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ULP2KNIOFD3MMEFTHZXOLPSFWO', 'refund.created', 'pi_BNEPHWAHIRJ4WWRA5GGJFTFVAI', NULL, 'webhook', '2026-12-29 22:25:31.96357+00', 'refunded', '2026-12-29 22:25:32.187063+00', '\x7b0a2020226964223a20226576745f554c50324b4e494f4644334d4d454654485a584f4c505346574f222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f4f54565133464c41584e464e5558463644563535464a5242544c222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383538333133312c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f43323747364f4544533451434e48445a35583554555858555956222c0a202020202020227061796d656e745f696e74656e74223a202270695f424e45504857414849524a34575752413547474a465446564149222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VUBKJY4N4COSJ2U4B2NKVXJ4X7', 'charge.refunded', 'pi_BNEPHWAHIRJ4WWRA5GGJFTFVAI', 'refunded@example.com', 'webhook', '2026-12-29 22:25:32.439344+00', 'unchanged', '2026-12-29 22:25:32.519027+00', '\x7b0a2020226964223a20226576745f5655424b4a59344e34434f534a32553442324e4b56584a345837222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f43323747364f4544533451434e48445a35583554555858555956222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383538333132382c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e646564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f424e45504857414849524a34575752413547474a465446564149220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_3BCVCBJ72W7QCIJ3LQIABWZCU4', 'charge.dispute.created', 'pi_AUM6V2RTUUVA3R363DCTHPPVKZ', NULL, 'webhook', '2026-12-29 22:25:32.706489+00', 'disputed', '2026-12-29 22:25:32.803736+00', '\x7b0a2020226964223a20226576745f3342435643424a373257375143494a334c51494142575a435534222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f32415857355457424c374e4b4f4236574434554e4a4e5932564e222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383538333133322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4436483556564c5a44594a543558324748553236333542373250222c0a202020202020227061796d656e745f696e74656e74223a202270695f41554d3656325254555556413352333633444354485050564b5a220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YYQ6N7WW45BJYCZYDH23MBJANH', 'charge.dispute.funds_withdrawn', 'pi_AUM6V2RTUUVA3R363DCTHPPVKZ', NULL, 'webhook', '2026-12-29 22:25:33.189042+00', 'unchanged', '2026-12-29 22:25:33.262868+00', '\x7b0a2020226964223a20226576745f595951364e3757573435424a59435a59444832334d424a414e48222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e646973707574652e66756e64735f77697468647261776e222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202264755f32415857355457424c374e4b4f4236574434554e4a4e5932564e222c0a202020202020226f626a656374223a202264697370757465222c0a2020202020202263726561746564223a20313739383538333133322c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a20226e656564735f726573706f6e7365222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a20226672617564756c656e74222c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f4436483556564c5a44594a543558324748553236333542373250222c0a202020202020227061796d656e745f696e74656e74223a202270695f41554d3656325254555556413352333633444354485050564b5a220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_MISP3BEB2NUX2B4ODM4XNWV2JD', 'checkout.session.completed', 'cs_test_HMA5I46YML4B3RQDA5KEG4IPTL', 'imported@example.com', 'webhook', '2026-12-29 22:25:33.986558+00', 'duplicate', '2026-12-29 22:25:34.01904+00', '\x7b0a2020226964223a20226576745f4d49535033424542324e55583242344f444d34584e5756324a44222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f484d4135493436594d4c34423352514441354b4547344950544c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022696d706f72746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f534b4941584c37343449345250474d444452545a564b5456594f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_AQCSX2MQN6UHROZTWNWFTU74XX', 'checkout.session.completed', 'cs_test_ZU4SZIOJOAZSFNPPZG4M7L3FTQ', 'upgraded@example.com', 'webhook', '2026-12-29 22:25:34.19023+00', 'undeliverable', NULL, '\x7b0a2020226964223a20226576745f4151435358324d514e365548524f5a54574e5746545537345858222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a5534535a494f4a4f415a53464e50505a47344d374c33465451222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227570677261646564406578616d706c652e636f6d222c0a20202020202020202266656174757265223a202274656c65706f7274222c0a2020202020202020226b696e64223a202275706772616465220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e4c4545455a4b4a415833584636534a4e464552373742543252222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_LL5BWNKCAU5SXNO6RLE4B6CLD4', 'checkout.session.completed', 'cs_test_WNYWDBOFYXMHJLGWTPVUFTVWMU', 'clearing@example.com', 'webhook', '2026-12-29 22:25:34.445757+00', 'pending', '2026-12-29 22:25:34.511491+00', '\x7b0a2020226964223a20226576745f4c4c3542574e4b4341553553584e4f36524c45344236434c4434222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f574e595744424f4659584d484a4c475754505655465456574d55222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022636c656172696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f58573646515542584356554e32484443324449504e4832334635222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_HG6W5B4LXUBMQVYC6XSIDCXYVE', 'checkout.session.completed', 'cs_test_TXXBNBQDRKGEPL5GN3LQQF76K5', 'team@example.com', 'webhook', '2026-12-29 22:25:34.951484+00', 'granted', '2026-12-29 22:25:35.008358+00', '\x7b0a2020226964223a20226576745f484736573542344c5855424d5156594336585349444358595645222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f545858424e425144524b4745504c35474e334c51514637364b35222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313830302c0a20202020202022616d6f756e745f746f74616c223a20313830302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227465616d406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f222c0a2020202020202020227175616e74697479223a202232220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f34414f3735444755355333534b4f515235534343513653535635222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_KVW5V5END2SB6TQJOSESCFRT2A', 'checkout.session.completed', 'cs_test_UA3IV6TJ55SAH4T4PZ6PEDRP47', 'team@example.com', 'webhook', '2026-12-29 22:25:35.211669+00', 'granted', '2026-12-29 22:25:35.231412+00', '\x7b0a2020226964223a20226576745f4b5657355635454e443253423654514a4f534553434652543241222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f554133495636544a3535534148345434505a3650454452503437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a203930302c0a20202020202022616d6f756e745f746f74616c223a203930302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227465616d406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227465616d406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202272656e6577616c222c0a2020202020202020226c6963656e73654964223a202230316132633365382d616232622d373166392d623563642d643432323537316461653231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5453463244453237424a465953334e5759513737574e5547554f222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f72656e6577616c3d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QDMCL2EREQPVRA2YVR2PIGM6HX', 'checkout.session.completed', 'cs_test_CJ6JX4WFZZORHRFHKFVU2LZCKY', 'lapsed@example.com', 'webhook', '2026-12-29 22:25:35.579007+00', 'granted', '2026-12-29 22:25:35.598895+00', '\x7b0a2020226964223a20226576745f51444d434c32455245515056524132595652325049474d364858222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133352c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f434a364a583457465a5a4f52485246484b465655324c5a434b59222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133352c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533352c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a203930302c0a20202020202022616d6f756e745f746f74616c223a203930302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226c6170736564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5841544e50594f334645424b5956334e48483254323259365045222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YX3TDTVLHLGY4JXZUAV3QRZ4N4', 'checkout.session.completed', 'cs_test_PBZMKWUJSHZCQPV6XRJYREMMME', 'placed@example.com', 'webhook', '2026-12-29 22:25:36.638383+00', 'granted', '2026-12-29 22:25:36.70482+00', '\x7b0a2020226964223a20226576745f595833544454564c484c4759344a585a5541563351525a344e34222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133362c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f50425a4d4b57554a53485a435150563658524a5952454d4d4d45222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133362c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533362c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022706c61636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022706c61636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022706c61636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f564d494e34594b4b4c47554747355050354f554f325944355345222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_VCMSEO6QXSXA4RUQUKXP3U2CEV', 'checkout.session.completed', 'cs_test_J6GHE47SG5EWEMHYG6QGJRP7UZ', 'giver@example.com', 'webhook', '2026-12-29 22:25:37.090528+00', 'granted', '2026-12-29 22:25:37.147013+00', '\x7b0a2020226964223a20226576745f56434d53454f36515853584134525551554b5850335532434556222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4a3647484534375347354557454d4859473651474a525037555a222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226769766572406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226769766572406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226769766572406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4e4c42474a4f4f334a37594857444a3450504a4443555632495a222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_QGPZ3QTSLJNKE7C5RROW6AWMWD', 'checkout.session.completed', 'cs_test_KJUAYVA3IVGYVPWGW7Y44WGTMA', 'giving@example.com', 'webhook', '2026-12-29 22:25:37.495006+00', 'granted', '2026-12-29 22:25:37.523501+00', '\x7b0a2020226964223a20226576745f5147505a335154534c4a4e4b4537433552524f573641574d5744222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133372c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4b4a554159564133495647595650574757375934345747544d41222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133372c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533372c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022676976696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022676976696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022676976696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d324d524d45513444565356505756515a4159525155475a4558222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f73657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_BPQBL5LRIHH6G7MRQ4NS4WNZGS', 'customer.subscription.created', 'cus_TFBNOM7VEYRSW7VOJIMSZRCMJZ', NULL, 'webhook', '2026-12-29 22:25:38.630715+00', 'synced', '2026-12-29 22:25:38.687174+00', '\x7b0a2020226964223a20226576745f425051424c354c524948483647374d5251344e5334574e5a4753222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f42515053324735465634335847355a584d4a575656484d354d58222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383538333133382c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f5446424e4f4d3756455952535737564f4a494d535a52434d4a5a222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f5a4b503332474b4c45463449474258544e35565151415536554f222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f5348494136375a443448565948365856345835444e434b524c45222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383538333133382c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313236313533382c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_Z74TPY7SAXZIONGB3EGGN3HOCN', 'checkout.session.completed', 'cus_TFBNOM7VEYRSW7VOJIMSZRCMJZ', NULL, 'webhook', '2026-12-29 22:25:38.967266+00', 'synced', '2026-12-29 22:25:39.081678+00', '\x7b0a2020226964223a20226576745f5a3734545059375341585a494f4e4742334547474e33484f434e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133382c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f54484e555651575637504654594c4e354b544e52545a35493258222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133382c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533382c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f5446424e4f4d3756455952535737564f4a494d535a52434d4a5a222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a2022737465616479220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f42515053324735465634335847355a584d4a575656484d354d58222c0a20202020202022696e766f696365223a2022696e5f5a4b503332474b4c45463449474258544e35565151415536554f222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3336383639222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3336383639222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_26WRFCLGW5MSTISOZVIH46K2IF', 'customer.subscription.created', 'cus_42JTF6SW2Y65GBP3MQLTP5XG4Y', NULL, 'webhook', '2026-12-29 22:25:39.355001+00', 'synced', '2026-12-29 22:25:39.4271+00', '\x7b0a2020226964223a20226576745f3236575246434c4757354d535449534f5a56494834364b324946222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f33324d3245324e51434749515156325436334a32363237484a4f222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383538333133392c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f34324a544636535732593635474250334d514c54503558473459222c0a20202020202022737461747573223a2022616374697665222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a206e756c6c2c0a202020202020226c61746573745f696e766f696365223a2022696e5f505957505451484f584358365246364b4552414e4155504a4f4d222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f32494b32374e4b465252375053534f593459494a51444f354d4c222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383538333133392c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313236313533392c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_FVQJSJW7RZSQ2O6Y4FAYZLGJO4', 'checkout.session.completed', 'cus_42JTF6SW2Y65GBP3MQLTP5XG4Y', NULL, 'webhook', '2026-12-29 22:25:39.697334+00', 'synced', '2026-12-29 22:25:39.884451+00', '\x7b0a2020226964223a20226576745f4656514a534a5737525a5351324f3659344641595a4c474a4f34222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4d544b505442364c43554e585832584b4d58374e444141484e42222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a2022737562736372697074696f6e222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533392c0a2020202020202263757272656e6379223a2022222c0a20202020202022616d6f756e745f737562746f74616c223a20302c0a20202020202022616d6f756e745f746f74616c223a20302c0a20202020202022637573746f6d6572223a20226375735f34324a544636535732593635474250334d514c54503558473459222c0a20202020202022637573746f6d65725f656d61696c223a206e756c6c2c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a206e756c6c2c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a206e756c6c2c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a20227375625f33324d3245324e51434749515156325436334a32363237484a4f222c0a20202020202022696e766f696365223a2022696e5f505957505451484f584358365246364b4552414e4155504a4f4d222c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a3336383639222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a3336383639222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_OQS2Y4P6B4VK5LXIYRWBJ23BP4', 'checkout.session.completed', 'cs_test_SJ7ZL45IR3VKL5VA7YWAJVKNL2', 'bounced@example.com', 'webhook', '2026-12-29 22:25:39.951244+00', 'granted', '2026-12-29 22:25:39.991961+00', '\x7b0a2020226964223a20226576745f4f515332593450364234564b354c5849595257424a3233425034222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333133392c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f534a375a4c3435495233564b4c355641375957414a564b4e4c32222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333133392c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393533392c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022626f756e636564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f474350363445534746354336485848334b4e3357354c41524b4e222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_C5ZTCXG5ATXJJ3ZDUWYCIYOPTN', 'checkout.session.completed', 'cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF', 'credited@example.com', 'webhook', '2026-12-29 22:25:40.283008+00', 'granted', '2026-12-29 22:25:40.297501+00', '\x7b0a2020226964223a20226576745f43355a54435847354154584a4a335a445557594349594f50544e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5541364b513535594953434c375a5a4d444c57544c4257575346222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20333030302c0a20202020202022616d6f756e745f746f74616c223a20333030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a2022757365722d37222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f423359374d514f5241374c4842374b4544494c4f4d4245325133222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f6f726465723d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_G5KTJV74FRPXLZOVOTVR7ZZYAH', 'checkout.session.completed', 'cs_test_SENX67Q7RRW735KDQIU7RX5FFB', 'uncredited@example.com', 'webhook', '2026-12-29 22:25:40.442494+00', 'granted', '2026-12-29 22:25:40.462488+00', '\x7b0a2020226964223a20226576745f47354b544a563734465250584c5a4f564f545652375a5a594148222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f53454e58363751375252573733354b4451495537525835464642222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f434336594b4f415a5a4f4f4a56503643354e485533594e474e34222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2C3U33T35M7ORGME3DNSG5I3PX', 'checkout.session.completed', 'cs_test_NAGC3W7I2FNFE42FD3MZCZ5BT7', 'uncredited@example.com', 'webhook', '2026-12-29 22:25:40.735432+00', 'granted', '2026-12-29 22:25:40.768626+00', '\x7b0a2020226964223a20226576745f3243335533335433354d374f52474d4533444e53473549335058222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f4e4147433357374932464e464534324644334d5a435a35425437222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f415a42564642574f55464f4257515250584f44514b5335444143222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_P4I666PS2VKM2U7L67Z5DG2HWA', 'checkout.session.completed', 'cs_test_6UPR3EETRURZGUQY4AO4BNLPWO', 'uncredited@example.com', 'webhook', '2026-12-29 22:25:40.94747+00', 'granted', '2026-12-29 22:25:40.98026+00', '\x7b0a2020226964223a20226576745f503449363636505332564b4d3255374c36375a35444732485741222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134302c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f36555052334545545255525a4755515934414f34424e4c50574f222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134302c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d565853344341575348504a5735435036424935503235563257222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WBHIERJOT3QOPFW33P7OSYF74A', 'checkout.session.completed', 'cs_test_S3BGUTFP3PVX6DNF7OVSBWRAS5', 'uncredited@example.com', 'webhook', '2026-12-29 22:25:41.199723+00', 'granted', '2026-12-29 22:25:41.223921+00', '\x7b0a2020226964223a20226576745f5742484945524a4f5433514f504657333350374f535946373441222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f53334247555446503350565836444e46374f5653425752415335222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f33524d52415845584f485736565233333241514f41584d444b42222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_U5AA5XDGIV6W2RJIXSOJXH642T', 'checkout.session.completed', 'cs_test_IHND2254QH2UND7PXCG7TUNN2T', 'uncredited@example.com', 'webhook', '2026-12-29 22:25:41.531592+00', 'granted', '2026-12-29 22:25:41.662002+00', '\x7b0a2020226964223a20226576745f55354141355844474956365732524a4958534f4a584836343254222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f49484e4432323534514832554e4437505843473754554e4e3254222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a51354359534b4d354543454743353337434f484551374d5a58222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JF4NPSAD5GCN3HKT2YV3WDLCJ5', 'checkout.session.completed', 'cs_test_DCJLEKSHTDHCK3E5W6WKYJ6SA3', 'uncredited@example.com', 'webhook', '2026-12-29 22:25:41.967888+00', 'granted', '2026-12-29 22:25:41.991635+00', '\x7b0a2020226964223a20226576745f4a46344e505341443547434e33484b543259563357444c434a35222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134312c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f44434a4c454b5348544448434b3345355736574b594a36534133222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134312c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534312c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313030302c0a20202020202022616d6f756e745f746f74616c223a20313030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6372656469746564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202263726564697473222c0a2020202020202020227175616e74697479223a202231220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4f5533474a4a454e5246523546414b3642333542373759554534222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_5AMN7G7UPHVWI7X6WHZWBUJTFK', 'checkout.session.completed', 'cs_test_433RKEHUGFAFDNM6663D7PMQ7Q', 'unmailed@example.com', 'webhook', '2026-12-29 22:25:42.059998+00', 'granted', '2026-12-29 22:25:42.123024+00', '\x7b0a2020226964223a20226576745f35414d4e37473755504856574937583657485a5742554a54464b222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f343333524b45485547464146444e4d363636334437504d513751222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022756e6d61696c6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4d37524c455a42573233323351494c4a5036354e355a474b3632222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_TZ4TFXZUG73ENG4FENQYB6IGF4', 'checkout.session.completed', 'cs_test_46XB63QJIYFSIO7PPJJ6U632YL', 'twice@example.com', 'webhook', '2026-12-29 22:25:42.131947+00', 'duplicate', '2026-12-29 22:25:42.195255+00', '\x7b0a2020226964223a20226576745f545a345446585a55473733454e473446454e5159423649474634222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f343658423633514a49594653494f3750504a4a3655363332594c222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227477696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227477696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f344a464555484853334f484654504142424732335a4637474e56222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_Y7BWW66AOSX3BOVI23VPXYVS5N', 'checkout.session.async_payment_failed', 'cs_test_3VX6YJFSIVSB5BZAH4XZ3I7EYM', 'declined@example.com', 'webhook', '2026-12-29 22:25:42.193504+00', 'payment_failed', '2026-12-29 22:25:42.263032+00', '\x7b0a2020226964223a20226576745f59374257573636414f535833424f56493233565058595653354e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134322c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f6661696c6564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f33565836594a46534956534235425a414834585a33493745594d222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134322c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e70616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534322c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20226465636c696e6564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f5a5648443250504837573450485050344e5a553252523748434b222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_ET4Q2Q6LYGF3CK43C4IA6FFEJN', 'checkout.session.completed', 'cs_test_E4F6SZTVG7XLI2CGQN5VFX2GF5', 'crashed@example.com', 'webhook', '2026-12-29 22:25:43.731061+00', NULL, NULL, '\x7b0a2020226964223a20226576745f455434513251364c59474633434b343343344941364646454a4e222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f45344636535a54564737584c49324347514e3556465832474635222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202263726173686564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202263726173686564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f36455a4f584f4b56373656444c36473641563742584b48434550222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_AWSYH4I3BNB5UUDFCR4N3N2ZWP', 'checkout.session.completed', 'cs_test_Q42SHEHV42PBMMHVHNW3QZVZQK', 'paid@example.com', 'webhook', '2026-12-29 22:25:43.820232+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4157535948344933424e4235555544464352344e334e325a5750222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134332c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5134325348454856343250424d4d4856484e5733515a565a514b222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134332c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534332c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a202270616964406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a202270616964406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f424e55554a5041524741324b4a4c37504c46444c4e4a4a534553222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_JKM2DNJ72XDS44AKCSLRIZRR4Y', 'checkout.session.completed', 'cs_test_ZTQCTZU7C5DVHAJ5SLFRR4I2GV', 'upgrading@example.com', 'webhook', '2026-12-29 22:25:44.316775+00', NULL, NULL, '\x7b0a2020226964223a20226576745f4a4b4d32444e4a37325844533434414b43534c52495a52523459222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f5a545143545a55374335445648414a35534c4652523449324756222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20313530302c0a20202020202022616d6f756e745f746f74616c223a20313530302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022757067726164696e67406578616d706c652e636f6d222c0a20202020202020202266656174757265223a20226175746f5f7265706c79222c0a2020202020202020226b696e64223a202275706772616465222c0a2020202020202020226c6963656e73654964223a202230316132633365382d396138622d373161332d623761352d613931623036653334363432220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f4b41365a49454459535334464a3657554c4e444f375a445a5341222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f737563636573733f757067726164653d315c753030323673657373696f6e5f69643d7b434845434b4f55545f53455353494f4e5f49447d222c0a2020202020202263616e63656c5f75726c223a2022687474703a2f2f3132372e302e302e313a33363836392f70726963696e67222c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2SLV22VRHN4SPMUR73X37OHYOI', 'refund.created', 'pi_HK2M3O5BKLJIMCNXAO7O4HQ2JQ', NULL, 'webhook', '2026-12-29 22:25:44.391056+00', NULL, NULL, '\x7b0a2020226964223a20226576745f32534c5632325652484e3453504d555237335833374f48594f49222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022726566756e642e63726561746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202272655f46544d37424333414442414b5737544a4c465a32495149584f48222c0a202020202020226f626a656374223a2022726566756e64222c0a2020202020202263726561746564223a20313739383538333134342c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a20202020202022616d6f756e74223a20323030302c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022726561736f6e223a206e756c6c2c0a202020202020226d65746164617461223a207b7d2c0a20202020202022636861726765223a202263685f345132564d574837504c51495456484f414d3644335242475956222c0a202020202020227061796d656e745f696e74656e74223a202270695f484b324d334f35424b4c4a494d434e58414f374f344851324a51222c0a202020202020226661696c7572655f726561736f6e223a206e756c6c0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_7PE47YOZWMSORE6CXU3ZR46UFP', 'charge.refunded', 'pi_HK2M3O5BKLJIMCNXAO7O4HQ2JQ', 'refunding@example.com', 'webhook', '2026-12-29 22:25:44.41107+00', NULL, NULL, '\x7b0a2020226964223a20226576745f3750453437594f5a574d534f524536435855335a523436554650222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a20226368617267652e726566756e646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263685f345132564d574837504c51495456484f414d3644335242475956222c0a202020202020226f626a656374223a2022636861726765222c0a2020202020202263726561746564223a20313739383538333133302c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022737461747573223a2022737563636565646564222c0a2020202020202270616964223a20747275652c0a202020202020226361707475726564223a20747275652c0a20202020202022616d6f756e74223a20323030302c0a20202020202022616d6f756e745f6361707475726564223a20323030302c0a20202020202022616d6f756e745f726566756e646564223a20323030302c0a20202020202022726566756e646564223a20747275652c0a202020202020226469737075746564223a2066616c73652c0a2020202020202263757272656e6379223a2022676270222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a2022726566756e64696e67406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f484b324d334f35424b4c4a494d434e58414f374f344851324a51220a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_2X3BYO3I37SM34NAQMPKPF3HHW', 'customer.subscription.deleted', 'cus_42JTF6SW2Y65GBP3MQLTP5XG4Y', NULL, 'webhook', '2026-12-29 22:25:44.49278+00', NULL, NULL, '\x7b0a2020226964223a20226576745f32583342594f33493337534d33344e41514d504b504633484857222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022637573746f6d65722e737562736372697074696f6e2e64656c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a20227375625f33324d3245324e51434749515156325436334a32363237484a4f222c0a202020202020226f626a656374223a2022737562736372697074696f6e222c0a2020202020202263726561746564223a20313739383538333133392c0a202020202020226c6976656d6f6465223a2066616c73652c0a20202020202022637573746f6d6572223a20226375735f34324a544636535732593635474250334d514c54503558473459222c0a20202020202022737461747573223a202263616e63656c6564222c0a2020202020202263616e63656c5f6174223a206e756c6c2c0a2020202020202263616e63656c5f61745f706572696f645f656e64223a2066616c73652c0a2020202020202263616e63656c65645f6174223a20313739383538333134342c0a202020202020226c61746573745f696e766f696365223a2022696e5f505957505451484f584358365246364b4552414e4155504a4f4d222c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a2020202020202020226b696e64223a2022737562736372697074696f6e222c0a20202020202020202274656e616e744964223a20226c656176696e67220a2020202020207d2c0a202020202020226974656d73223a207b0a2020202020202020226f626a656374223a20226c697374222c0a20202020202020202264617461223a205b0a202020202020202020207b0a202020202020202020202020226964223a202273695f32494b32374e4b465252375053534f593459494a51444f354d4c222c0a202020202020202020202020226f626a656374223a2022737562736372697074696f6e5f6974656d222c0a2020202020202020202020202263726561746564223a20313739383538333133392c0a202020202020202020202020226c6976656d6f6465223a2066616c73652c0a2020202020202020202020202263757272656e745f706572696f645f656e64223a20313830313236313533392c0a202020202020202020202020227072696365223a207b0a2020202020202020202020202020226964223a202270726963655f7465616d222c0a2020202020202020202020202020226f626a656374223a20227072696365220a2020202020202020202020207d0a202020202020202020207d0a20202020202020205d0a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_YTVHTITI27G7NKPTXBJXJOKDCF', 'checkout.session.completed', 'cs_test_4ZMFG4NEZEO7ULUUSMC6J3MOXT', 'reviewed@example.com', 'webhook', '2026-12-29 22:25:44.698518+00', NULL, NULL, '\x7b0a2020226964223a20226576745f5954564854495449323747374e4b505458424a584a4f4b444346222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f345a4d4647344e455a454f37554c5555534d43364a334d4f5854222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a2022756e6465725f726576696577222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f554d4a4a3344424357594b56564437595344563254335a515635222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_INYY4WDI2J7Z5EM647NSW75HE5', 'checkout.session.async_payment_succeeded', 'cs_test_4ZMFG4NEZEO7ULUUSMC6J3MOXT', 'reviewed@example.com', 'webhook', '2026-12-29 22:25:44.746106+00', NULL, NULL, '\x7b0a2020226964223a20226576745f494e595934574449324a375a35454d3634374e53573735484535222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e6173796e635f7061796d656e745f737563636565646564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f345a4d4647344e455a454f37554c5555534d43364a334d4f5854222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022617070223a202272656e747761746368222c0a202020202020202022656d61696c223a20227265766965776564406578616d706c652e636f6d222c0a2020202020202020226b696e64223a20226c6963656e7365220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f554d4a4a3344424357594b56564437595344563254335a515635222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d'),
	('evt_WYYXL6WZI4T3DEWV57PCODDTFM', 'checkout.session.completed', 'cs_test_VL2PDSUVZR3MJEPKWDGH5U4XQE', 'office@example.com', 'webhook', '2026-12-29 22:25:45.058821+00', NULL, NULL, '\x7b0a2020226964223a20226576745f575959584c36575a4934543344455756353750434f444454464d222c0a2020226f626a656374223a20226576656e74222c0a20202263726561746564223a20313739383538333134342c0a2020226c6976656d6f6465223a2066616c73652c0a20202274797065223a2022636865636b6f75742e73657373696f6e2e636f6d706c65746564222c0a2020226170695f76657273696f6e223a2022323032362d30382d32362e6461686c6961222c0a20202264617461223a207b0a20202020226f626a656374223a207b0a202020202020226964223a202263735f746573745f564c3250445355565a52334d4a45504b57444748355534585145222c0a202020202020226f626a656374223a2022636865636b6f75742e73657373696f6e222c0a2020202020202263726561746564223a20313739383538333134342c0a202020202020226c6976656d6f6465223a2066616c73652c0a202020202020226d6f6465223a20227061796d656e74222c0a20202020202022737461747573223a2022636f6d706c657465222c0a202020202020227061796d656e745f737461747573223a202270616964222c0a2020202020202275726c223a206e756c6c2c0a20202020202022657870697265735f6174223a20313739383636393534342c0a2020202020202263757272656e6379223a2022676270222c0a20202020202022616d6f756e745f737562746f74616c223a20323030302c0a20202020202022616d6f756e745f746f74616c223a20323030302c0a20202020202022637573746f6d6572223a206e756c6c2c0a20202020202022637573746f6d65725f656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a20202020202022637573746f6d65725f64657461696c73223a207b0a202020202020202022656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a2020202020202020226e616d65223a206e756c6c2c0a2020202020202020227461785f6578656d7074223a20226e6f6e65220a2020202020207d2c0a20202020202022636c69656e745f7265666572656e63655f6964223a206e756c6c2c0a202020202020226d65746164617461223a207b0a202020202020202022656d61696c223a20226f6666696365406578616d706c652e636f6d222c0a2020202020202020226b696e64223a202270726f64756374222c0a20202020202020202270726f64756374223a202273747564696f222c0a2020202020202020227175616e74697479223a202233220a2020202020207d2c0a202020202020227061796d656e745f696e74656e74223a202270695f494d4d474a554d4a33434b454d4f464d4d325158573557565558222c0a202020202020227061796d656e745f6c696e6b223a206e756c6c2c0a20202020202022737562736372697074696f6e223a206e756c6c2c0a20202020202022696e766f696365223a206e756c6c2c0a20202020202022737563636573735f75726c223a206e756c6c2c0a2020202020202263616e63656c5f75726c223a206e756c6c2c0a20202020202022616c6c6f775f70726f6d6f74696f6e5f636f646573223a2066616c73652c0a202020202020226d616e616765645f7061796d656e7473223a207b0a202020202020202022656e61626c6564223a2066616c73650a2020202020207d0a202020207d0a20207d2c0a20202270656e64696e675f776562686f6f6b73223a20312c0a20202272657175657374223a207b0a20202020226964223a206e756c6c2c0a20202020226964656d706f74656e63795f6b6579223a206e756c6c0a20207d0a7d');


INSERT INTO public.former_emails (license_id, email, email_key, moved_at, transfer) VALUES
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 'giver@example.com', 'giver@example.com', '2026-12-29 22:25:37.943244+00', '4a1b238f-186c-42d8-84fa-4ed8e1d6430d'),
	('01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', 'giving@example.com', 'giving@example.com', '2026-12-29 22:25:45.347679+00', 'b7b4df51-2394-49e3-a11b-7ebb0fdd546b');


INSERT INTO public.grants (license_id, feature, purchase_id, withheld, unit) VALUES
	('01a2c3e8-9021-7dd0-8401-d8119f8003f5', '', '01a2c3e8-9021-7d84-834e-c98134ac1bec', false, 1),
	('01a2c3e8-9268-7c38-a958-bba86f768c4a', '', '01a2c3e8-9268-7be3-818f-0abaac977818', false, 1),
	('01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', '', '01a2c3e8-9381-72c1-a408-806b5d7f5fee', false, 1),
	('01a2c3e8-956f-73ac-a879-831ad8bc0b9c', '', '01a2c3e8-956f-735a-9413-8ee67864d650', false, 1),
	('01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', '', '01a2c3e8-9933-717b-9960-f0ac77e1f7e1', false, 1),
	('01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', '', '01a2c3e8-9a8b-7162-9483-df657269c412', false, 1),
	('01a2c3e8-9b88-78be-97fc-22d121805e70', '', '01a2c3e8-9b88-7892-a97f-cd6ea1be30be', false, 1),
	('01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', '', '01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c', false, 1),
	('01a2c3e8-9021-7dd0-8401-d8119f8003f5', 'auto_reply', '01a2c3e8-9d9d-73ef-8318-60a2cc09db99', false, 1),
	('01a2c3e8-a6fd-7633-b97b-11a7619f5dde', '', NULL, false, 1),
	('01a2c3e8-a6fd-7633-b97b-11a7619f5dde', 'auto_reply', NULL, false, 1),
	('01a2c3e8-ab2b-71e3-bc85-962810e56ce8', '', '01a2c3e8-ab2b-7187-aea6-ca1f730cf463', false, 1),
	('01a2c3e8-ab2b-71f9-b5cd-d422571dae21', '', '01a2c3e8-ab2b-7187-aea6-ca1f730cf463', false, 2),
	('01a2c3e8-ad6f-7761-b067-b902a993d3ff', '', '01a2c3e8-ad6f-772e-b2bb-5404502d8f44', false, 1),
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', '', '01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8', false, 1),
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', '', '01a2c3e8-b388-7a24-b433-cd8e9e90cf64', false, 1),
	('01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', '', '01a2c3e8-b4f4-7045-afdb-f293ece6dbd7', false, 1),
	('01a2c3e8-be98-77a8-b250-d8711d48a5f9', '', '01a2c3e8-be98-7777-b558-a5cee3840343', false, 1),
	('01a2c3e8-c6f4-7001-aed7-8f1d84d4c526', '', '01a2c3e8-c6f3-7f14-953d-964856bd165b', false, 1),
	('01a2c3e8-d47a-7604-a25e-2fe3658c79d2', '', NULL, false, 1);


INSERT INTO public.installation (only_row, created_at, stripe_mode, message_catalog) VALUES
	(true, '2026-12-29 22:25:26.45815+00', 'test', '{"Kinds": {"credits": {"Name": "100 credits", "Amount": 1000, "Endpoint": "app", "MaxQuantity": 10}}, "Plans": {"team": {"Price": "price_team", "Retired": false, "OldPrices": null}}, "Upgrades": {"auto_reply": {"Name": "Auto-reply", "Amount": 1500, "Default": false, "Product": "default", "Retired": false, "OtherKinds": null}}, "Endpoints": {"app": {"Events": null}}}');


INSERT INTO public.license_device_changes (license_id, id, at, old_name, new_name) VALUES
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 'b72120d3-f163-4e24-a78e-abd4fe1d5e9b', '2026-12-29 22:25:37.827537+00', NULL, NULL),
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 'db15e3a4-73ab-438b-8047-24f4a5775a27', '2026-12-29 22:25:45.28369+00', 'Laptop broken', 'Laptop new');


INSERT INTO public.license_devices (license_id, digest, ref, name, last_seen_at, certified_until) VALUES
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', '6210e9a6f03ef2e4a56ae32a8b467d967a7c55b3ff272832d670f6624caee056', 'dev_nu5otvbhbiw6fn6x', '', '2026-12-29 22:25:37+00', '2076-12-29 22:25:37+00'),
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', '4f615693f05e17e2f7548e8c55d380ca908ff7fc7d272d5383e7f8bc8fd4fb70', 'dev_4z3ckcjjk4alectu', 'Laptop kept', '2026-12-29 22:25:37+00', NULL),
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 'c982f4b20dbe3a428839720859fd7c134d909dedc17d4f96df88cdf21dc54b61', 'dev_buozgco6ix33x62v', 'Laptop new', '2026-12-29 22:25:45+00', NULL);


INSERT INTO public.licenses (id, email, token, token_text, token_version, imported_as, revoked_at, created_at, email_key, token_mail, inactive_since, product, additional, trial, set_kind, set_ends_at, end_kind, ends_at, expired, reminded, device_limit) VALUES
	('01a2c3e8-9021-7dd0-8401-d8119f8003f5', 'upgraded@example.com', 'FTD7RX5DEKME', NULL, 1, NULL, NULL, '2026-12-29 22:25:28.095009+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', 'twice@example.com', '5232JSH3R55Y', NULL, 1, NULL, NULL, '2026-12-29 22:25:30.415271+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', 'upgrading@example.com', '86F87AZQZ6F3', NULL, 1, NULL, NULL, '2026-12-29 22:25:30.759049+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-9b88-78be-97fc-22d121805e70', 'refunding@example.com', 'MQSUVS7CZR8M', NULL, 1, NULL, NULL, '2026-12-29 22:25:31.016096+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', 'forgetful@example.com', '3CX2B3ZTWDWY', NULL, 1, NULL, NULL, '2026-12-29 22:25:31.288166+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-9268-7c38-a958-bba86f768c4a', 'refunded@example.com', '4N5F7P34WNGT', NULL, 1, NULL, NULL, '2026-12-29 22:25:28.671029+00', NULL, NULL, '2026-12-29 22:25:32.187063+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', 'disputed@example.com', 'BG8QK5VUNJYY', NULL, 1, NULL, NULL, '2026-12-29 22:25:28.960285+00', NULL, NULL, '2026-12-29 22:25:32.803736+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-956f-73ac-a879-831ad8bc0b9c', 'revoked@example.com', 'DQGXMVDVF37K', NULL, 1, NULL, '2026-12-29 22:25:33.472379+00', '2026-12-29 22:25:29.401655+00', NULL, NULL, '2026-12-29 22:25:33.472379+00', 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-a6fd-7633-b97b-11a7619f5dde', 'imported@example.com', 'OLDKEY0001', 'old-key-0001', 1, '385d4007-324c-5429-b71e-d5569f28076c', NULL, '2026-12-29 22:25:33.916809+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-ab2b-71e3-bc85-962810e56ce8', 'team@example.com', '3TK7HFVEFCCW', NULL, 1, NULL, NULL, '2026-12-29 22:25:35.008358+00', NULL, NULL, NULL, 'studio', true, false, NULL, NULL, 'valid_for', '2076-12-29 22:25:34+00', false, false, NULL),
	('01a2c3e8-ab2b-71f9-b5cd-d422571dae21', 'team@example.com', 'CRUF5SEAZA3A', NULL, 1, NULL, NULL, '2026-12-29 22:25:35.008358+00', NULL, NULL, NULL, 'studio', true, false, NULL, NULL, 'valid_for', '2126-12-29 22:25:34+00', false, false, NULL),
	('01a2c3e8-ad24-770f-984a-bdc1ec6a7442', 'trying@example.com', '36N2Y22XANFF', NULL, 1, NULL, NULL, '2026-12-29 22:25:35.523737+00', NULL, '8a327ed3-3476-4a8a-b3fc-c5807c7b96b4', NULL, 'studio', false, true, 'valid_for', '2066-12-29 22:25:35+00', 'valid_for', '2066-12-29 22:25:35+00', false, false, NULL),
	('01a2c3e8-ad6f-7761-b067-b902a993d3ff', 'lapsed@example.com', 'RDV943WRCAYU', NULL, 1, NULL, NULL, '2026-12-29 22:25:35.598895+00', NULL, NULL, NULL, 'studio', false, false, 'valid_for', '2020-01-01 00:00:00+00', 'valid_for', '2020-01-01 00:00:00+00', true, false, NULL),
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 'placed@example.com', 'JSUMGQ3QWFJZ', NULL, 1, NULL, NULL, '2026-12-29 22:25:36.70482+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, 3),
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 'given@example.com', 'UEFTT5AUQ5E3', NULL, 2, NULL, NULL, '2026-12-29 22:25:37.147013+00', NULL, '4a1b238f-186c-42d8-84fa-4ed8e1d6430d', NULL, 'default', true, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-be98-77a8-b250-d8711d48a5f9', 'bounced@example.com', 'CPY3GPBMAU98', NULL, 1, NULL, NULL, '2026-12-29 22:25:39.991961+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-c6f4-7001-aed7-8f1d84d4c526', 'unmailed@example.com', 'SGKA757Z52YR', NULL, 1, NULL, NULL, '2026-12-29 22:25:42.123024+00', NULL, NULL, NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', 'receiving@example.com', 'H8JDZYMWNN2N', NULL, 2, NULL, NULL, '2026-12-29 22:25:37.523501+00', NULL, 'b7b4df51-2394-49e3-a11b-7ebb0fdd546b', NULL, 'default', true, false, NULL, NULL, NULL, NULL, false, false, NULL),
	('01a2c3e8-d47a-7604-a25e-2fe3658c79d2', 'gifted@example.com', 'BP27S4SWD5W7', NULL, 1, NULL, NULL, '2026-12-29 22:25:45.543014+00', NULL, 'e0ec6492-acd9-4859-b9fe-f4780d6d0c7f', NULL, 'default', false, false, NULL, NULL, NULL, NULL, false, false, NULL);


INSERT INTO public.oncepaid_migrations (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2026-12-29 22:25:25.730942'),
	(2, 1, true, '2026-12-29 22:25:26.45815'),
	(3, 2, true, '2026-12-29 22:25:26.513234'),
	(4, 3, true, '2026-12-29 22:25:26.83874'),
	(5, 4, true, '2026-12-29 22:25:26.840931'),
	(6, 5, true, '2026-12-29 22:25:26.948935'),
	(7, 6, true, '2026-12-29 22:25:27.275498'),
	(8, 7, true, '2026-12-29 22:25:27.381413');


INSERT INTO public.purchases (id, session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded, chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, created_at, changed_at, unconfirmed, payer, endpoint, quantity, tenant_id, reference, metadata, product, units, sold_at, term_kind, term_length, term_replaced, had_refund) VALUES
	('01a2c3e8-9021-7d84-834e-c98134ac1bec', 'cs_test_M5BS6MYPUNDMOEDH72735LLXW4', 'pi_2QMM4IAGEUDJXT5NNGFATF42PJ', 'license', '', 'upgraded@example.com', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:28.095009+00', '2026-12-29 22:25:28.095009+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:28+00', NULL, NULL, false, false),
	('01a2c3e8-956f-735a-9413-8ee67864d650', 'cs_test_FNGJBI4U4MB7NZ6BO7REJKA47I', 'pi_UTP3VBO7JJMV73GTMABQZTJWIR', 'license', '', 'revoked@example.com', '01a2c3e8-956f-73ac-a879-831ad8bc0b9c', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:29.401655+00', '2026-12-29 22:25:29.401655+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:29+00', NULL, NULL, false, false),
	('01a2c3e8-9933-717b-9960-f0ac77e1f7e1', 'cs_test_4FFQCUS43QUZZZJ6PNIVZLXHOV', 'pi_SNOXPGDTAWT7ZCEQ4BBRLV2M7R', 'license', '', 'twice@example.com', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:30.415271+00', '2026-12-29 22:25:30.415271+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:30+00', NULL, NULL, false, false),
	('01a2c3e8-9a8b-7162-9483-df657269c412', 'cs_test_2HC3C5TVQE2DKLWTIPW675BNEW', 'pi_BDG2CJ6XSKC4J2SSDMAX7AFW62', 'license', '', 'upgrading@example.com', '01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:30.759049+00', '2026-12-29 22:25:30.759049+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:30+00', NULL, NULL, false, false),
	('01a2c3e8-9b88-7892-a97f-cd6ea1be30be', 'cs_test_QUX67V7DXJMNBJ46UKHBAAU7HN', 'pi_HK2M3O5BKLJIMCNXAO7O4HQ2JQ', 'license', '', 'refunding@example.com', '01a2c3e8-9b88-78be-97fc-22d121805e70', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:31.016096+00', '2026-12-29 22:25:31.016096+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:30+00', NULL, NULL, false, false),
	('01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c', 'cs_test_ABOQ2LBRWJF2PAHR6OJW6VIA22', 'pi_ZHGMBPQXXMCSND2MY5POQKIHYP', 'license', '', 'forgetful@example.com', '01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:31.288166+00', '2026-12-29 22:25:31.288166+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:31+00', NULL, NULL, false, false),
	('01a2c3e8-9d9d-73ef-8318-60a2cc09db99', 'cs_test_U2XDBKTMSPK52ZCVEUKPNGJHGJ', 'pi_2NMG3FMBZMJUMRQSB24IFALPDH', 'upgrade', 'auto_reply', 'upgraded@example.com', '01a2c3e8-9021-7dd0-8401-d8119f8003f5', 1500, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:31.542257+00', '2026-12-29 22:25:31.542257+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:31+00', NULL, NULL, false, false),
	('01a2c3e8-9268-7be3-818f-0abaac977818', 'cs_test_TIQZ7SC4Q573WHNTH3ZLERI3KF', 'pi_BNEPHWAHIRJ4WWRA5GGJFTFVAI', 'license', '', 'refunded@example.com', '01a2c3e8-9268-7c38-a958-bba86f768c4a', 2000, 'gbp', 'paid', true, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:28.671029+00', '2026-12-29 22:25:32.187063+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:28+00', NULL, NULL, false, true),
	('01a2c3e8-9381-72c1-a408-806b5d7f5fee', 'cs_test_MEXCRQSP7E6VSLFRMUWB5Z57B3', 'pi_AUM6V2RTUUVA3R363DCTHPPVKZ', 'license', '', 'disputed@example.com', '01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', 2000, 'gbp', 'paid', false, 'open', NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:28.960285+00', '2026-12-29 22:25:32.803736+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:28+00', NULL, NULL, false, false),
	('01a2c3e8-9759-72fa-9832-80784f42a400', 'cs_test_Q7WA2SG7LV4N7BJIZI7F7HVXYV', 'pi_LNPCWEGEDR4CYVZAOQ37CGNH6Y', 'license', '', NULL, NULL, 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, true, '2026-12-29 22:25:29.934323+00', '2026-12-29 22:25:29.934323+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:29+00', NULL, NULL, false, false),
	('01a2c3e8-a747-7103-871f-060da7df6ed0', 'cs_test_HMA5I46YML4B3RQDA5KEG4IPTL', 'pi_SKIAXL744I4RPGMDDRTZVKTVYO', 'license', '', 'imported@example.com', '01a2c3e8-a6fd-7633-b97b-11a7619f5dde', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, NULL, NULL, false, false, '2026-12-29 22:25:34.01904+00', '2026-12-29 22:25:34.01904+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:33+00', NULL, NULL, false, false),
	('01a2c3e8-a82b-7602-a9eb-1a49ec6e9a7e', 'cs_test_ZU4SZIOJOAZSFNPPZG4M7L3FTQ', 'pi_NLEEEZKJAX3XF6SJNFER77BT2R', 'upgrade', 'teleport', 'upgraded@example.com', NULL, 2000, 'gbp', 'paid', false, NULL, 'the feature "teleport" is not in the catalogue: add it and replay, or assign or refund the payment', false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:34.223961+00', '2026-12-29 22:25:34.223961+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', NULL, '2026-12-29 22:25:34+00', NULL, NULL, false, false),
	('01a2c3e8-a930-7170-8606-e99c9eaf8669', 'cs_test_WNYWDBOFYXMHJLGWTPVUFTVWMU', 'pi_XW6FQUBXCVUN2HDC2DIPNH23F5', 'license', '', 'clearing@example.com', NULL, 2000, 'gbp', 'pending', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:34.511491+00', '2026-12-29 22:25:34.511491+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:34+00', NULL, NULL, false, false),
	('01a2c3e8-ab2b-7187-aea6-ca1f730cf463', 'cs_test_TXXBNBQDRKGEPL5GN3LQQF76K5', 'pi_4AO75DGU5S3SKOQR5SCCQ6SSV5', 'product', '', 'team@example.com', NULL, 1800, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:35.008358+00', '2026-12-29 22:25:35.008358+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', 2, '2026-12-29 22:25:34+00', 'valid_for', '50y', false, false),
	('01a2c3e8-ac05-7b9a-9df1-0e41c360de43', 'cs_test_UA3IV6TJ55SAH4T4PZ6PEDRP47', 'pi_TSF2DE27BJFYS3NWYQ77WNUGUO', 'renewal', '', 'team@example.com', '01a2c3e8-ab2b-71f9-b5cd-d422571dae21', 900, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:35.231412+00', '2026-12-29 22:25:35.231412+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', NULL, '2026-12-29 22:25:35+00', 'valid_for', '50y', false, false),
	('01a2c3e8-ad6f-772e-b2bb-5404502d8f44', 'cs_test_CJ6JX4WFZZORHRFHKFVU2LZCKY', 'pi_XATNPYO3FEBKYV3NHH2T22Y6PE', 'product', '', 'lapsed@example.com', '01a2c3e8-ad6f-7761-b067-b902a993d3ff', 900, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:35.598895+00', '2026-12-29 22:25:35.598895+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'studio', NULL, '2026-12-29 22:25:35+00', 'valid_for', '50y', true, false),
	('01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8', 'cs_test_PBZMKWUJSHZCQPV6XRJYREMMME', 'pi_VMIN4YKKLGUGG5PP5OUO2YD5SE', 'license', '', 'placed@example.com', '01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:36.70482+00', '2026-12-29 22:25:36.70482+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:36+00', NULL, NULL, false, false),
	('01a2c3e8-b388-7a24-b433-cd8e9e90cf64', 'cs_test_J6GHE47SG5EWEMHYG6QGJRP7UZ', 'pi_NLBGJOO3J7YHWDJ4PPJDCUV2IZ', 'license', '', 'giver@example.com', '01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:37.147013+00', '2026-12-29 22:25:37.147013+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:37+00', NULL, NULL, false, false),
	('01a2c3e8-b4f4-7045-afdb-f293ece6dbd7', 'cs_test_KJUAYVA3IVGYVPWGW7Y44WGTMA', 'pi_M2MRMEQ4DVSVPWVQZAYRQUGZEX', 'license', '', 'giving@example.com', '01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:37.523501+00', '2026-12-29 22:25:37.523501+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:37+00', NULL, NULL, false, false),
	('01a2c3e8-be98-7777-b558-a5cee3840343', 'cs_test_SJ7ZL45IR3VKL5VA7YWAJVKNL2', 'pi_GCP64ESGF5C6HXH3KN3W5LARKN', 'license', '', 'bounced@example.com', '01a2c3e8-be98-77a8-b250-d8711d48a5f9', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:39.991961+00', '2026-12-29 22:25:39.991961+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:39+00', NULL, NULL, false, false),
	('01a2c3e8-bfc9-7e72-a626-a582e3e1dfc5', 'cs_test_UA6KQ55YISCL7ZZMDLWTLBWWSF', 'pi_B3Y7MQORA7LHB7KEDILOMBE2Q3', 'credits', '', 'credited@example.com', NULL, 3000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:40.297501+00', '2026-12-29 22:25:40.297501+00', NULL, NULL, 'app', 3, NULL, 'user-7', '{"app":"rentwatch","email":"credited@example.com","kind":"credits","quantity":"3"}', '', NULL, '2026-12-29 22:25:40+00', NULL, NULL, false, false),
	('01a2c3e8-c070-7bd5-a046-58c1290b2a04', 'cs_test_SENX67Q7RRW735KDQIU7RX5FFB', 'pi_CC6YKOAZZOOJVP6C5NHU3YNGN4', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:40.462488+00', '2026-12-29 22:25:40.462488+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 22:25:40+00', NULL, NULL, false, false),
	('01a2c3e8-c1a3-719f-9ac6-817d6fbe935f', 'cs_test_NAGC3W7I2FNFE42FD3MZCZ5BT7', 'pi_AZBVFBWOUFOBWQRPXODQKS5DAC', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:40.768626+00', '2026-12-29 22:25:40.768626+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 22:25:40+00', NULL, NULL, false, false),
	('01a2c3e8-c274-7bb0-9809-d06f1e0ba165', 'cs_test_6UPR3EETRURZGUQY4AO4BNLPWO', 'pi_MVXS4CAWSHPJW5CP6BI5P25V2W', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:40.98026+00', '2026-12-29 22:25:40.98026+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 22:25:40+00', NULL, NULL, false, false),
	('01a2c3e8-c373-72b4-a2cc-2ffbb068a55a', 'cs_test_S3BGUTFP3PVX6DNF7OVSBWRAS5', 'pi_3RMRAXEXOHW6VR332AQOAXMDKB', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:41.223921+00', '2026-12-29 22:25:41.223921+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 22:25:41+00', NULL, NULL, false, false),
	('01a2c3e8-c51e-79b9-baa4-16b46b417013', 'cs_test_IHND2254QH2UND7PXCG7TUNN2T', 'pi_ZQ5CYSKM5ECEGC537COHEQ7MZX', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:41.662002+00', '2026-12-29 22:25:41.662002+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 22:25:41+00', NULL, NULL, false, false),
	('01a2c3e8-c66f-7174-89cc-7a0afca09307', 'cs_test_DCJLEKSHTDHCK3E5W6WKYJ6SA3', 'pi_OU3GJJENRFR5FAK6B35B77YUE4', 'credits', '', 'uncredited@example.com', NULL, 1000, 'gbp', 'paid', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:41.991635+00', '2026-12-29 22:25:41.991635+00', NULL, NULL, 'app', 1, NULL, NULL, '{"app":"rentwatch","email":"uncredited@example.com","kind":"credits","quantity":"1"}', '', NULL, '2026-12-29 22:25:41+00', NULL, NULL, false, false),
	('01a2c3e8-c6f3-7f14-953d-964856bd165b', 'cs_test_433RKEHUGFAFDNM6663D7PMQ7Q', 'pi_M7RLEZBW2323QILJP65N5ZGK62', 'license', '', 'unmailed@example.com', '01a2c3e8-c6f4-7001-aed7-8f1d84d4c526', 2000, 'gbp', 'paid', false, NULL, NULL, false, false, false, NULL, NULL, false, false, '2026-12-29 22:25:42.123024+00', '2026-12-29 22:25:42.123024+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:42+00', NULL, NULL, false, false),
	('01a2c3e8-c778-7dfe-a68a-5de52c588e27', 'cs_test_3VX6YJFSIVSB5BZAH4XZ3I7EYM', 'pi_ZVHD2PPH7W4PHPP4NZU2RR7HCK', 'license', '', 'declined@example.com', NULL, 2000, 'gbp', 'failed', false, NULL, NULL, false, false, true, NULL, NULL, false, false, '2026-12-29 22:25:42.263032+00', '2026-12-29 22:25:42.263032+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:42+00', NULL, NULL, false, false),
	('01a2c3e8-c739-7b25-820a-990b7819557c', 'cs_test_46XB63QJIYFSIO7PPJJ6U632YL', 'pi_4JFEUHHS3OHFTPABBG23ZF7GNV', 'license', '', 'twice@example.com', '01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', 2000, 'gbp', 'paid', false, NULL, NULL, false, true, false, 'duplicate', '105f726a-fdf2-4096-84a3-c4affeb39976', false, false, '2026-12-29 22:25:42.195255+00', '2026-12-29 22:25:42.195255+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, '2026-12-29 22:25:42+00', NULL, NULL, false, false);


INSERT INTO public.rate_hits (key, n, expires_at) VALUES
	('license_checkout:198.18.0.1', 1, '2026-12-29 22:26:27.863098+00'),
	('all_license_checkouts:all', 1, '2026-12-29 22:26:28.007185+00'),
	('license_checkout:198.18.0.2', 1, '2026-12-29 22:26:28.42449+00'),
	('all_license_checkouts:all', 2, '2026-12-29 22:26:28.487227+00'),
	('license_checkout:198.18.0.3', 1, '2026-12-29 22:26:28.868294+00'),
	('all_license_checkouts:all', 3, '2026-12-29 22:26:28.873848+00'),
	('license_checkout:198.18.0.4', 1, '2026-12-29 22:26:29.22394+00'),
	('all_license_checkouts:all', 4, '2026-12-29 22:26:29.225207+00'),
	('license_checkout:198.18.0.5', 1, '2026-12-29 22:26:29.673872+00'),
	('all_license_checkouts:all', 5, '2026-12-29 22:26:29.800577+00'),
	('license_checkout:198.18.0.6', 1, '2026-12-29 22:26:30.257043+00'),
	('all_license_checkouts:all', 6, '2026-12-29 22:26:30.284274+00'),
	('license_checkout:198.18.0.7', 1, '2026-12-29 22:26:30.704208+00'),
	('all_license_checkouts:all', 7, '2026-12-29 22:26:30.723864+00'),
	('license_checkout:198.18.0.8', 1, '2026-12-29 22:26:30.931611+00'),
	('all_license_checkouts:all', 8, '2026-12-29 22:26:30.940182+00'),
	('license_checkout:198.18.0.9', 1, '2026-12-29 22:26:31.203514+00'),
	('all_license_checkouts:all', 9, '2026-12-29 22:26:31.237825+00'),
	('upgrade_checkout:198.18.0.10', 1, '2026-12-29 22:26:31.443185+00'),
	('all_upgrade_checkouts:all', 1, '2026-12-29 22:26:31.481341+00'),
	('license_checkout:198.18.0.11', 1, '2026-12-29 22:26:34.707184+00'),
	('all_license_checkouts:all', 10, '2026-12-29 22:26:34.731302+00'),
	('license_checkout:198.18.0.12', 1, '2026-12-29 22:26:34.798631+00'),
	('all_license_checkouts:all', 11, '2026-12-29 22:26:34.851159+00'),
	('upgrade_checkout:198.18.0.13', 1, '2026-12-29 22:26:35.170349+00'),
	('all_upgrade_checkouts:all', 2, '2026-12-29 22:26:35.178312+00'),
	('recover:198.18.0.14', 1, '2026-12-29 22:26:35.427039+00'),
	('all_trials:all', 1, '2026-12-29 22:26:35.43513+00'),
	('recover_mail:307dea6844901a798b9860b9233ce51dfc9aedf57f10665c99f443220269f359', 1, '2026-12-29 23:25:35.523055+00'),
	('license_checkout:198.18.0.15', 1, '2026-12-29 22:26:35.549271+00'),
	('all_license_checkouts:all', 12, '2026-12-29 22:26:35.556421+00'),
	('license_checkout:198.18.0.16', 1, '2026-12-29 22:26:36.467155+00'),
	('all_license_checkouts:all', 13, '2026-12-29 22:26:36.523234+00'),
	('license_checkout:198.18.0.17', 1, '2026-12-29 22:26:36.989787+00'),
	('all_license_checkouts:all', 14, '2026-12-29 22:26:36.995503+00'),
	('tenant_checkout:steady', 1, '2026-12-29 22:26:38.452046+00'),
	('all_tenant_checkouts:all', 1, '2026-12-29 22:26:38.491133+00'),
	('order_checkout:198.18.0.26', 1, '2026-12-29 22:26:40.219569+00'),
	('all_order_checkouts:all', 1, '2026-12-29 22:26:40.2431+00'),
	('stripe_calls', 39, '2026-12-29 22:25:43.763228+00'),
	('stripe_calls:background', 17, '2026-12-29 22:25:43.763228+00'),
	('stripe_calls:not_anonymous', 23, '2026-12-29 22:25:43.763228+00'),
	('stripe_calls:not_known', 33, '2026-12-29 22:25:43.763228+00'),
	('license_checkout:198.18.0.18', 1, '2026-12-29 22:26:37.435224+00'),
	('all_license_checkouts:all', 15, '2026-12-29 22:26:37.448403+00'),
	('recover_mail:f93a200db53ed6372b6f97f0c9dcabd2c2bfea5ca35a8e834537820b56f87762', 1, '2026-12-29 23:25:37.937442+00'),
	('recover:198.18.0.23', 1, '2026-12-29 22:26:38.191149+00'),
	('recover_mail:f93a200db53ed6372b6f97f0c9dcabd2c2bfea5ca35a8e834537820b56f87762', 2, '2026-12-29 23:25:38.243164+00'),
	('tenant_checkout:leaving', 1, '2026-12-29 22:26:39.218008+00'),
	('all_tenant_checkouts:all', 2, '2026-12-29 22:26:39.225871+00'),
	('upgrade_checkout:198.18.0.27', 1, '2026-12-29 22:26:43.993843+00'),
	('all_upgrade_checkouts:all', 3, '2026-12-29 22:26:44.169334+00'),
	('stripe_calls', 40, '2026-12-29 22:25:45.302352+00'),
	('stripe_calls:known', 1, '2026-12-29 22:25:45.302352+00'),
	('stripe_calls:not_anonymous', 24, '2026-12-29 22:25:45.302352+00'),
	('stripe_calls:not_background', 1, '2026-12-29 22:25:45.302352+00'),
	('recover:198.18.0.28', 1, '2026-12-29 22:26:44.880612+00'),
	('recover_mail:a96e3689637c79fb389b70f6a2ff545458d0796e44c61722e8a569b58fcecf85', 1, '2026-12-29 23:25:44.979196+00'),
	('recover_mail:f93a200db53ed6372b6f97f0c9dcabd2c2bfea5ca35a8e834537820b56f87762', 3, '2026-12-29 23:25:45.177412+00'),
	('recover_mail:bba5599c4d67563568b7ccc7cd80a06fe9d2b5d3519255b281ad3c0e9982fa20', 1, '2026-12-29 23:25:45.334275+00');


INSERT INTO public.reconciliation (only_row, succeeded_at, reread_at, lease_until, last_error) VALUES
	(true, '2026-12-29 22:25:26.513234+00', '2026-12-29 22:25:26.513234+00', '2026-12-29 22:25:26.513234+00', '');


INSERT INTO public.reversals (id, purchase_id, kind, amount, status, created_at, changed_at, ticket) VALUES
	('re_OTVQ3FLAXNFNUXF6DV55FJRBTL', '01a2c3e8-9268-7be3-818f-0abaac977818', 'refund', 2000, 'succeeded', '2026-12-29 22:25:31+00', '2026-12-29 22:25:32.187063+00', 3),
	('du_2AXW5TWBL7NKOB6WD4UNJNY2VN', '01a2c3e8-9381-72c1-a408-806b5d7f5fee', 'dispute', 2000, 'needs_response', '2026-12-29 22:25:32+00', '2026-12-29 22:25:32.803736+00', 5);


INSERT INTO public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 93, '2026-12-29 22:25:28.071732+00', '2026-12-29 22:25:28.037466+00', '2026-12-29 22:25:28.155213+00', '2026-12-29 22:25:28.037466+00', 1, '{"event": "evt_4CMDXN7S2RPP4CB7WHYVQK7GF6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(28, 'completed', 1, 93, '2026-12-29 22:25:31.533398+00', '2026-12-29 22:25:31.508286+00', '2026-12-29 22:25:31.670821+00', '2026-12-29 22:25:31.508286+00', 1, '{"event": "evt_AFKGRPZFN26CSVLOMBEXH4JEDL"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(29, 'completed', 1, 93, '2026-12-29 22:25:31.702767+00', '2026-12-29 22:25:31.542257+00', '2026-12-29 22:25:31.726519+00', '2026-12-29 22:25:31.542257+00', 2, '{"letter": "upgrade", "license": "01a2c3e8-9021-7dd0-8401-d8119f8003f5", "occasion": "01a2c3e8-9d9d-73ef-8318-60a2cc09db99"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(32, 'completed', 1, 93, '2026-12-29 22:25:32.287065+00', '2026-12-29 22:25:32.187063+00', '2026-12-29 22:25:32.310758+00', '2026-12-29 22:25:32.187063+00', 2, '{"message": "msg_01a2c3e8a05b725b91be8b0ffbb58edc", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(33, 'completed', 1, 93, '2026-12-29 22:25:32.452495+00', '2026-12-29 22:25:32.439344+00', '2026-12-29 22:25:32.536875+00', '2026-12-29 22:25:32.439344+00', 1, '{"event": "evt_VUBKJY4N4COSJ2U4B2NKVXJ4X7"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(34, 'completed', 1, 93, '2026-12-29 22:25:32.708264+00', '2026-12-29 22:25:32.706489+00', '2026-12-29 22:25:32.905892+00', '2026-12-29 22:25:32.706489+00', 1, '{"event": "evt_3BCVCBJ72W7QCIJ3LQIABWZCU4"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(35, 'completed', 1, 93, '2026-12-29 22:25:32.907603+00', '2026-12-29 22:25:32.803736+00', '2026-12-29 22:25:32.934043+00', '2026-12-29 22:25:32.803736+00', 2, '{"message": "msg_01a2c3e8a2dc7482b7f63875b64de247", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(39, 'completed', 1, 93, '2026-12-29 22:25:33.995251+00', '2026-12-29 22:25:33.986558+00', '2026-12-29 22:25:34.031362+00', '2026-12-29 22:25:33.986558+00', 1, '{"event": "evt_MISP3BEB2NUX2B4ODM4XNWV2JD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(63, 'completed', 1, 93, '2026-12-29 22:25:37.53625+00', '2026-12-29 22:25:37.523501+00', '2026-12-29 22:25:37.543087+00', '2026-12-29 22:25:37.523501+00', 2, '{"message": "msg_01a2c3e8b4f4719e88f1e006e957e039", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(75, 'cancelled', 1, 93, '2026-12-29 22:25:40.014236+00', '2026-12-29 22:25:39.991961+00', '2026-12-29 22:25:40.016022+00', '2026-12-29 22:25:39.991961+00', 2, '{"letter": "token", "license": "01a2c3e8-be98-77a8-b250-d8711d48a5f9", "occasion": "01a2c3e8-be98-7777-b558-a5cee3840343"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:40.014700509Z\", \"error\": \"JobCancelError: While addressing the message, the mail server at 127.0.0.1:35777 replied: 550 5.0.0 No such user. Check the address and the reason given, then send it again.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(76, 'completed', 1, 93, '2026-12-29 22:25:40.014274+00', '2026-12-29 22:25:39.991961+00', '2026-12-29 22:25:40.026916+00', '2026-12-29 22:25:39.991961+00', 2, '{"message": "msg_01a2c3e8be98795698cf0bd4aa1dfd98", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(78, 'completed', 1, 93, '2026-12-29 22:25:40.309853+00', '2026-12-29 22:25:40.297501+00', '2026-12-29 22:25:40.323158+00', '2026-12-29 22:25:40.297501+00', 1, '{"message": "msg_01a2c3e8bfca7092bf300eb016125e27", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(90, 'pending', 0, 93, NULL, '2026-12-29 22:25:41.991635+00', NULL, '2026-12-29 22:25:41.991635+00', 1, '{"message": "msg_01a2c3e8c66f72e39e001cccf1692a84", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(93, 'pending', 0, 93, NULL, '2026-12-29 22:25:42.123024+00', NULL, '2026-12-29 22:25:42.123024+00', 2, '{"message": "msg_01a2c3e8c6f471bfa53a53ebada2eb8b", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(92, 'available', 1, 93, '2026-12-29 22:25:42.149954+00', '2026-12-29 22:25:42.123024+00', NULL, '2026-12-29 22:25:43.201124+00', 2, '{"letter": "token", "license": "01a2c3e8-c6f4-7001-aed7-8f1d84d4c526", "occasion": "01a2c3e8-c6f3-7f14-953d-964856bd165b"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:42.150481474Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:35777 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'mail', '{}', 'mail', '{}', NULL, NULL),
	(96, 'available', 1, 93, '2026-12-29 22:25:42.285409+00', '2026-12-29 22:25:42.195255+00', NULL, '2026-12-29 22:25:43.861302+00', 1, '{"purchase": "01a2c3e8-c739-7b25-820a-990b7819557c"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:42.285886044Z\", \"error\": \"Stripe could not refund a payment (500): Simulated fault: Internal Server Error\", \"trace\": \"\", \"attempt\": 1}"}', 'refund', '{}', 'stripe', '{}', NULL, NULL),
	(99, 'available', 0, 93, NULL, '2026-12-29 22:25:43.820232+00', NULL, '2026-12-29 22:25:43.820232+00', 1, '{"event": "evt_AWSYH4I3BNB5UUDFCR4N3N2ZWP"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(98, 'running', 1, 93, '2026-12-29 22:24:43.851051+00', '2026-12-29 22:25:43.731061+00', NULL, '2026-12-29 22:25:43.731061+00', 1, '{"event": "evt_ET4Q2Q6LYGF3CK43C4IA6FFEJN"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(100, 'available', 0, 93, NULL, '2026-12-29 22:25:44.316775+00', NULL, '2026-12-29 22:25:44.316775+00', 1, '{"event": "evt_JKM2DNJ72XDS44AKCSLRIZRR4Y"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(101, 'available', 0, 93, NULL, '2026-12-29 22:25:44.391056+00', NULL, '2026-12-29 22:25:44.391056+00', 1, '{"event": "evt_2SLV22VRHN4SPMUR73X37OHYOI"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(102, 'available', 0, 93, NULL, '2026-12-29 22:25:44.41107+00', NULL, '2026-12-29 22:25:44.41107+00', 1, '{"event": "evt_7PE47YOZWMSORE6CXU3ZR46UFP"}', NULL, NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(103, 'available', 0, 93, NULL, '2026-12-29 22:25:44.49278+00', NULL, '2026-12-29 22:25:44.49278+00', 1, '{"event": "evt_2X3BYO3I37SM34NAQMPKPF3HHW"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(104, 'available', 0, 93, NULL, '2026-12-29 22:25:44.698518+00', NULL, '2026-12-29 22:25:44.698518+00', 1, '{"event": "evt_YTVHTITI27G7NKPTXBJXJOKDCF"}', NULL, NULL, 'review', '{}', 'sales', '{}', NULL, NULL),
	(105, 'available', 0, 93, NULL, '2026-12-29 22:25:44.746106+00', NULL, '2026-12-29 22:25:44.746106+00', 1, '{"event": "evt_INYY4WDI2J7Z5EM647NSW75HE5"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(106, 'available', 0, 93, NULL, '2026-12-29 22:25:44.773002+00', NULL, '2026-12-29 22:25:44.773002+00', 2, '{"letter": "token_again", "license": "01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d", "occasion": "a7efc055-6166-4eb9-a978-933fc19cf5d6"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(107, 'available', 0, 93, NULL, '2026-12-29 22:25:44.988091+00', NULL, '2026-12-29 22:25:44.988091+00', 2, '{"letter": "token_all", "license": "01a2c3e8-ab2b-71e3-bc85-962810e56ce8", "occasion": "b3c4d115-18c4-402b-aa74-7f1d031ce3b4"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(108, 'available', 0, 93, NULL, '2026-12-29 22:25:45.058821+00', NULL, '2026-12-29 22:25:45.058821+00', 1, '{"event": "evt_WYYXL6WZI4T3DEWV57PCODDTFM"}', NULL, NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(109, 'available', 0, 93, NULL, '2026-12-29 22:25:45.180392+00', NULL, '2026-12-29 22:25:45.180392+00', 2, '{"license": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2"}', NULL, NULL, 'link_mail', '{}', 'mail', '{}', NULL, NULL),
	(110, 'available', 0, 93, NULL, '2026-12-29 22:25:45.28369+00', NULL, '2026-12-29 22:25:45.28369+00', 2, '{"change": "db15e3a4-73ab-438b-8047-24f4a5775a27", "license": "01a2c3e8-b1c6-7247-9efd-f37dbd2e7398"}', NULL, NULL, 'device_mail', '{}', 'mail', '{}', NULL, NULL),
	(111, 'available', 0, 93, NULL, '2026-12-29 22:25:45.347679+00', NULL, '2026-12-29 22:25:45.347679+00', 2, '{"letter": "token_issued", "license": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "occasion": "b7b4df51-2394-49e3-a11b-7ebb0fdd546b"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(112, 'available', 0, 93, NULL, '2026-12-29 22:25:45.347679+00', NULL, '2026-12-29 22:25:45.347679+00', 2, '{"license": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "transfer": "b7b4df51-2394-49e3-a11b-7ebb0fdd546b"}', NULL, NULL, 'transfer_mail', '{}', 'mail', '{}', NULL, NULL),
	(113, 'pending', 0, 93, NULL, '2026-12-29 22:25:45.347679+00', NULL, '2026-12-29 22:25:45.347679+00', 2, '{"message": "msg_01a2c3e8d3f17a76803deafcb2a737f9", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(114, 'available', 0, 93, NULL, '2026-12-29 22:25:45.543014+00', NULL, '2026-12-29 22:25:45.543014+00', 2, '{"letter": "token_issued", "license": "01a2c3e8-d47a-7604-a25e-2fe3658c79d2", "occasion": "e0ec6492-acd9-4859-b9fe-f4780d6d0c7f"}', NULL, NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(115, 'pending', 0, 93, NULL, '2026-12-29 22:25:45.543014+00', NULL, '2026-12-29 22:25:45.543014+00', 2, '{"message": "msg_01a2c3e8d47a7c45842f7b033580132b", "endpoint": "app"}', NULL, NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(116, 'available', 0, 93, NULL, '2026-12-29 22:25:45.711083+00', NULL, '2026-12-29 22:25:45.711083+00', 2, '{"tenant": "adopted"}', NULL, NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(117, 'available', 0, 93, NULL, '2026-12-29 22:25:45.77821+00', NULL, '2026-12-29 22:25:45.77821+00', 1, '{"alert": "missed_sales", "occasion": "dc6761b0-5f5e-4068-8b2d-b32e2f32f906"}', NULL, NULL, 'alert', '{}', 'mail', '{}', NULL, NULL),
	(2, 'completed', 1, 93, '2026-12-29 22:25:28.157587+00', '2026-12-29 22:25:28.095009+00', '2026-12-29 22:25:28.214739+00', '2026-12-29 22:25:28.095009+00', 2, '{"letter": "token", "license": "01a2c3e8-9021-7dd0-8401-d8119f8003f5", "occasion": "01a2c3e8-9021-7d84-834e-c98134ac1bec"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(3, 'completed', 1, 93, '2026-12-29 22:25:28.165327+00', '2026-12-29 22:25:28.095009+00', '2026-12-29 22:25:28.223109+00', '2026-12-29 22:25:28.095009+00', 2, '{"message": "msg_01a2c3e89022708a928641c38faf7cce", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(4, 'completed', 1, 93, '2026-12-29 22:25:28.6281+00', '2026-12-29 22:25:28.575176+00', '2026-12-29 22:25:28.693439+00', '2026-12-29 22:25:28.575176+00', 1, '{"event": "evt_CB3VXRR7ZAVL5ESBTSR6BC4VBR"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(5, 'completed', 1, 93, '2026-12-29 22:25:28.698777+00', '2026-12-29 22:25:28.671029+00', '2026-12-29 22:25:28.795165+00', '2026-12-29 22:25:28.671029+00', 2, '{"letter": "token", "license": "01a2c3e8-9268-7c38-a958-bba86f768c4a", "occasion": "01a2c3e8-9268-7be3-818f-0abaac977818"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(6, 'completed', 1, 93, '2026-12-29 22:25:28.703439+00', '2026-12-29 22:25:28.671029+00', '2026-12-29 22:25:28.727417+00', '2026-12-29 22:25:28.671029+00', 2, '{"message": "msg_01a2c3e892687dcba88d60e047bf2adc", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(7, 'completed', 1, 93, '2026-12-29 22:25:28.952289+00', '2026-12-29 22:25:28.949637+00', '2026-12-29 22:25:29.009296+00', '2026-12-29 22:25:28.949637+00', 1, '{"event": "evt_LO4K6CMBQ2JOOZUDPU7XK3PLQ5"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(9, 'completed', 1, 93, '2026-12-29 22:25:29.010059+00', '2026-12-29 22:25:28.960285+00', '2026-12-29 22:25:29.031496+00', '2026-12-29 22:25:28.960285+00', 2, '{"message": "msg_01a2c3e893817de68628b10a41cc8d99", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(8, 'completed', 1, 93, '2026-12-29 22:25:29.019295+00', '2026-12-29 22:25:28.960285+00', '2026-12-29 22:25:29.06713+00', '2026-12-29 22:25:28.960285+00', 2, '{"letter": "token", "license": "01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe", "occasion": "01a2c3e8-9381-72c1-a408-806b5d7f5fee"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(10, 'completed', 1, 93, '2026-12-29 22:25:29.351402+00', '2026-12-29 22:25:29.298522+00', '2026-12-29 22:25:29.465724+00', '2026-12-29 22:25:29.298522+00', 1, '{"event": "evt_BWOYMBPYDQ32LGABOWZOV66GT5"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(12, 'completed', 1, 93, '2026-12-29 22:25:29.467438+00', '2026-12-29 22:25:29.401655+00', '2026-12-29 22:25:29.538408+00', '2026-12-29 22:25:29.401655+00', 2, '{"message": "msg_01a2c3e8956f7515a02a1d57017ad530", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(11, 'completed', 1, 93, '2026-12-29 22:25:29.473863+00', '2026-12-29 22:25:29.401655+00', '2026-12-29 22:25:29.565796+00', '2026-12-29 22:25:29.401655+00', 2, '{"letter": "token", "license": "01a2c3e8-956f-73ac-a879-831ad8bc0b9c", "occasion": "01a2c3e8-956f-735a-9413-8ee67864d650"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(13, 'completed', 1, 93, '2026-12-29 22:25:29.911939+00', '2026-12-29 22:25:29.907563+00', '2026-12-29 22:25:29.95383+00', '2026-12-29 22:25:29.907563+00', 1, '{"event": "evt_UDO46RX7UDO7B5WIRRLMD5QQ4H"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(15, 'completed', 1, 93, '2026-12-29 22:25:29.958437+00', '2026-12-29 22:25:29.934323+00', '2026-12-29 22:25:29.967673+00', '2026-12-29 22:25:29.934323+00', 2, '{"message": "msg_01a2c3e89759749b9efb154d1efba368", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(94, 'completed', 1, 93, '2026-12-29 22:25:42.158114+00', '2026-12-29 22:25:42.131947+00', '2026-12-29 22:25:42.271613+00', '2026-12-29 22:25:42.131947+00', 1, '{"event": "evt_TZ4TFXZUG73ENG4FENQYB6IGF4"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(95, 'completed', 1, 93, '2026-12-29 22:25:42.254448+00', '2026-12-29 22:25:42.193504+00', '2026-12-29 22:25:42.284876+00', '2026-12-29 22:25:42.193504+00', 1, '{"event": "evt_Y7BWW66AOSX3BOVI23VPXYVS5N"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(16, 'completed', 1, 93, '2026-12-29 22:25:30.402244+00', '2026-12-29 22:25:30.368552+00', '2026-12-29 22:25:30.431444+00', '2026-12-29 22:25:30.368552+00', 1, '{"event": "evt_N32FRR3WCY5XHISZWSH3NYQPQ6"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(18, 'completed', 1, 93, '2026-12-29 22:25:30.431996+00', '2026-12-29 22:25:30.415271+00', '2026-12-29 22:25:30.473314+00', '2026-12-29 22:25:30.415271+00', 2, '{"message": "msg_01a2c3e8993372e8b78315d9c231128d", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(17, 'completed', 1, 93, '2026-12-29 22:25:30.432416+00', '2026-12-29 22:25:30.415271+00', '2026-12-29 22:25:30.487119+00', '2026-12-29 22:25:30.415271+00', 2, '{"letter": "token", "license": "01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b", "occasion": "01a2c3e8-9933-717b-9960-f0ac77e1f7e1"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(19, 'completed', 1, 93, '2026-12-29 22:25:30.744763+00', '2026-12-29 22:25:30.737916+00', '2026-12-29 22:25:30.773115+00', '2026-12-29 22:25:30.737916+00', 1, '{"event": "evt_NHZ26S2EOPBI32OGCJJA63UULG"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(20, 'completed', 1, 93, '2026-12-29 22:25:30.778218+00', '2026-12-29 22:25:30.759049+00', '2026-12-29 22:25:30.786409+00', '2026-12-29 22:25:30.759049+00', 2, '{"letter": "token", "license": "01a2c3e8-9a8b-71a3-b7a5-a91b06e34642", "occasion": "01a2c3e8-9a8b-7162-9483-df657269c412"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(21, 'completed', 1, 93, '2026-12-29 22:25:30.781504+00', '2026-12-29 22:25:30.759049+00', '2026-12-29 22:25:30.792514+00', '2026-12-29 22:25:30.759049+00', 2, '{"message": "msg_01a2c3e89a8b72e084c9a22ade150275", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(22, 'completed', 1, 93, '2026-12-29 22:25:31.011098+00', '2026-12-29 22:25:30.987035+00', '2026-12-29 22:25:31.018328+00', '2026-12-29 22:25:30.987035+00', 1, '{"event": "evt_G3TNNPUDZZVOHS7DKBLXRDPZ64"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(23, 'completed', 1, 93, '2026-12-29 22:25:31.018788+00', '2026-12-29 22:25:31.016096+00', '2026-12-29 22:25:31.037459+00', '2026-12-29 22:25:31.016096+00', 2, '{"letter": "token", "license": "01a2c3e8-9b88-78be-97fc-22d121805e70", "occasion": "01a2c3e8-9b88-7892-a97f-cd6ea1be30be"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(24, 'completed', 1, 93, '2026-12-29 22:25:31.022538+00', '2026-12-29 22:25:31.016096+00', '2026-12-29 22:25:31.047338+00', '2026-12-29 22:25:31.016096+00', 2, '{"message": "msg_01a2c3e89b887a08af605884d2080fa2", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(25, 'completed', 1, 93, '2026-12-29 22:25:31.279039+00', '2026-12-29 22:25:31.254288+00', '2026-12-29 22:25:31.303288+00', '2026-12-29 22:25:31.254288+00', 1, '{"event": "evt_KMN7GOKHMA72UWC2JI2H3MU3BI"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(26, 'completed', 1, 93, '2026-12-29 22:25:31.307389+00', '2026-12-29 22:25:31.288166+00', '2026-12-29 22:25:31.349172+00', '2026-12-29 22:25:31.288166+00', 2, '{"letter": "token", "license": "01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d", "occasion": "01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(27, 'completed', 1, 93, '2026-12-29 22:25:31.307842+00', '2026-12-29 22:25:31.288166+00', '2026-12-29 22:25:31.34312+00', '2026-12-29 22:25:31.288166+00', 2, '{"message": "msg_01a2c3e89c9b7508a60036cd7d9509a4", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(30, 'completed', 1, 93, '2026-12-29 22:25:31.711549+00', '2026-12-29 22:25:31.542257+00', '2026-12-29 22:25:31.729273+00', '2026-12-29 22:25:31.542257+00', 2, '{"message": "msg_01a2c3e89e0d7bf0a0b7447266040179", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(31, 'completed', 1, 93, '2026-12-29 22:25:32.006811+00', '2026-12-29 22:25:31.96357+00', '2026-12-29 22:25:32.280778+00', '2026-12-29 22:25:31.96357+00', 1, '{"event": "evt_ULP2KNIOFD3MMEFTHZXOLPSFWO"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(14, 'completed', 1, 93, '2026-12-29 22:25:29.958005+00', '2026-12-29 22:25:29.934323+00', '2026-12-29 22:25:29.967195+00', '2026-12-29 22:25:29.934323+00', 2, '{"letter": "token", "license": "01a2c3e8-9759-734f-adfd-e3db088c94b1", "occasion": "01a2c3e8-9759-72fa-9832-80784f42a400"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(36, 'completed', 1, 93, '2026-12-29 22:25:33.194625+00', '2026-12-29 22:25:33.189042+00', '2026-12-29 22:25:33.300187+00', '2026-12-29 22:25:33.189042+00', 1, '{"event": "evt_YYQ6N7WW45BJYCZYDH23MBJANH"}', '{replica}', NULL, 'reverse', '{}', 'stripe', '{}', NULL, NULL),
	(37, 'completed', 1, 93, '2026-12-29 22:25:33.556073+00', '2026-12-29 22:25:33.472379+00', '2026-12-29 22:25:33.649997+00', '2026-12-29 22:25:33.472379+00', 2, '{"message": "msg_01a2c3e8a54d78eba2ffd51bada20009", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(38, 'completed', 1, 93, '2026-12-29 22:25:33.933376+00', '2026-12-29 22:25:33.544023+00', '2026-12-29 22:25:33.977861+00', '2026-12-29 22:25:33.544023+00', 2, '{"message": "msg_01a2c3e8a6c8789ba6dc04bb571cd1ea", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(50, 'completed', 1, 93, '2026-12-29 22:25:35.546264+00', '2026-12-29 22:25:35.523737+00', '2026-12-29 22:25:35.55522+00', '2026-12-29 22:25:35.523737+00', 2, '{"message": "msg_01a2c3e8ad2478b7973bf56626beaf28", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(49, 'completed', 1, 93, '2026-12-29 22:25:35.546806+00', '2026-12-29 22:25:35.523737+00', '2026-12-29 22:25:35.555056+00', '2026-12-29 22:25:35.523737+00', 2, '{"letter": "token_issued", "license": "01a2c3e8-ad24-770f-984a-bdc1ec6a7442", "occasion": "8a327ed3-3476-4a8a-b3fc-c5807c7b96b4"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(62, 'completed', 1, 93, '2026-12-29 22:25:37.546377+00', '2026-12-29 22:25:37.523501+00', '2026-12-29 22:25:37.555375+00', '2026-12-29 22:25:37.523501+00', 2, '{"letter": "token", "license": "01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43", "occasion": "01a2c3e8-b4f4-7045-afdb-f293ece6dbd7"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(67, 'completed', 1, 93, '2026-12-29 22:25:38.247423+00', '2026-12-29 22:25:38.246132+00', '2026-12-29 22:25:38.259364+00', '2026-12-29 22:25:38.246132+00', 2, '{"license": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2"}', '{replica}', NULL, 'link_mail', '{}', 'mail', '{}', NULL, NULL),
	(72, 'completed', 1, 93, '2026-12-29 22:25:39.467004+00', '2026-12-29 22:25:39.4271+00', '2026-12-29 22:25:39.533717+00', '2026-12-29 22:25:39.4271+00', 2, '{"message": "msg_01a2c3e8bc7875c6be9a5a8be46e7b00", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(74, 'completed', 1, 93, '2026-12-29 22:25:39.963378+00', '2026-12-29 22:25:39.951244+00', '2026-12-29 22:25:40.011584+00', '2026-12-29 22:25:39.951244+00', 1, '{"event": "evt_OQS2Y4P6B4VK5LXIYRWBJ23BP4"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(77, 'completed', 1, 93, '2026-12-29 22:25:40.295265+00', '2026-12-29 22:25:40.283008+00', '2026-12-29 22:25:40.29915+00', '2026-12-29 22:25:40.283008+00', 1, '{"event": "evt_C5ZTCXG5ATXJJ3ZDUWYCIYOPTN"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(79, 'completed', 1, 93, '2026-12-29 22:25:40.451906+00', '2026-12-29 22:25:40.442494+00', '2026-12-29 22:25:40.475212+00', '2026-12-29 22:25:40.442494+00', 1, '{"event": "evt_G5KTJV74FRPXLZOVOTVR7ZZYAH"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(81, 'completed', 1, 93, '2026-12-29 22:25:40.758283+00', '2026-12-29 22:25:40.735432+00', '2026-12-29 22:25:40.786718+00', '2026-12-29 22:25:40.735432+00', 1, '{"event": "evt_2C3U33T35M7ORGME3DNSG5I3PX"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(83, 'completed', 1, 93, '2026-12-29 22:25:40.9591+00', '2026-12-29 22:25:40.94747+00', '2026-12-29 22:25:40.986602+00', '2026-12-29 22:25:40.94747+00', 1, '{"event": "evt_P4I666PS2VKM2U7L67Z5DG2HWA"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(85, 'completed', 1, 93, '2026-12-29 22:25:41.205105+00', '2026-12-29 22:25:41.199723+00', '2026-12-29 22:25:41.24584+00', '2026-12-29 22:25:41.199723+00', 1, '{"event": "evt_WBHIERJOT3QOPFW33P7OSYF74A"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(87, 'completed', 1, 93, '2026-12-29 22:25:41.599544+00', '2026-12-29 22:25:41.531592+00', '2026-12-29 22:25:41.673805+00', '2026-12-29 22:25:41.531592+00', 1, '{"event": "evt_U5AA5XDGIV6W2RJIXSOJXH642T"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(88, 'retryable', 1, 93, '2026-12-29 22:25:41.685871+00', '2026-12-29 22:25:41.662002+00', NULL, '2026-12-29 22:35:41.689331+00', 1, '{"message": "msg_01a2c3e8c51e7acfbb1fd2e30a57069f", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:41.687899596Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(89, 'completed', 1, 93, '2026-12-29 22:25:41.983019+00', '2026-12-29 22:25:41.967888+00', '2026-12-29 22:25:42.03958+00', '2026-12-29 22:25:41.967888+00', 1, '{"event": "evt_JF4NPSAD5GCN3HKT2YV3WDLCJ5"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(91, 'completed', 1, 93, '2026-12-29 22:25:42.119477+00', '2026-12-29 22:25:42.059998+00', '2026-12-29 22:25:42.142104+00', '2026-12-29 22:25:42.059998+00', 1, '{"event": "evt_5AMN7G7UPHVWI7X6WHZWBUJTFK"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(84, 'retryable', 1, 93, '2026-12-29 22:25:40.982978+00', '2026-12-29 22:25:40.98026+00', NULL, '2026-12-29 22:35:41.001417+00', 1, '{"message": "msg_01a2c3e8c2747d1989cf3543e92152ae", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:40.983342916Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(97, 'available', 1, 93, '2026-12-29 22:25:42.319543+00', '2026-12-29 22:25:42.263032+00', NULL, '2026-12-29 22:25:43.384959+00', 2, '{"purchase": "01a2c3e8-c778-7dfe-a68a-5de52c588e27"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:42.320213007Z\", \"error\": \"While addressing the message, the mail server at 127.0.0.1:35777 replied: 451 4.0.0 Try again later. If this lasts, check SMTP_URL and the mail server.\", \"trace\": \"\", \"attempt\": 1}"}', 'debit_mail', '{}', 'mail', '{}', NULL, NULL),
	(40, 'cancelled', 1, 93, '2026-12-29 22:25:34.203182+00', '2026-12-29 22:25:34.19023+00', '2026-12-29 22:25:34.281069+00', '2026-12-29 22:25:34.19023+00', 1, '{"event": "evt_AQCSX2MQN6UHROZTWNWFTU74XX"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:34.207116847Z\", \"error\": \"JobCancelError: the feature \\\"teleport\\\" is not in the catalogue: add it and replay, or assign or refund the payment\", \"trace\": \"\", \"attempt\": 1}"}', 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(41, 'completed', 1, 93, '2026-12-29 22:25:34.489838+00', '2026-12-29 22:25:34.445757+00', '2026-12-29 22:25:34.513603+00', '2026-12-29 22:25:34.445757+00', 1, '{"event": "evt_LL5BWNKCAU5SXNO6RLE4B6CLD4"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(42, 'completed', 1, 93, '2026-12-29 22:25:34.976723+00', '2026-12-29 22:25:34.951484+00', '2026-12-29 22:25:35.057571+00', '2026-12-29 22:25:34.951484+00', 1, '{"event": "evt_HG6W5B4LXUBMQVYC6XSIDCXYVE"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(43, 'completed', 1, 93, '2026-12-29 22:25:35.058354+00', '2026-12-29 22:25:35.008358+00', '2026-12-29 22:25:35.108977+00', '2026-12-29 22:25:35.008358+00', 2, '{"purchase": "01a2c3e8-ab2b-7187-aea6-ca1f730cf463"}', '{replica}', NULL, 'pack_mail', '{}', 'mail', '{}', NULL, NULL),
	(44, 'completed', 1, 93, '2026-12-29 22:25:35.05889+00', '2026-12-29 22:25:35.008358+00', '2026-12-29 22:25:35.136172+00', '2026-12-29 22:25:35.008358+00', 2, '{"message": "msg_01a2c3e8ab367800af6c9cb298fbae7a", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(45, 'completed', 1, 93, '2026-12-29 22:25:35.05889+00', '2026-12-29 22:25:35.008358+00', '2026-12-29 22:25:35.12608+00', '2026-12-29 22:25:35.008358+00', 2, '{"message": "msg_01a2c3e8ab367806ab9d0d92ae229516", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(46, 'completed', 1, 93, '2026-12-29 22:25:35.219083+00', '2026-12-29 22:25:35.211669+00', '2026-12-29 22:25:35.271678+00', '2026-12-29 22:25:35.211669+00', 1, '{"event": "evt_KVW5V5END2SB6TQJOSESCFRT2A"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(47, 'completed', 1, 93, '2026-12-29 22:25:35.273966+00', '2026-12-29 22:25:35.231412+00', '2026-12-29 22:25:35.286019+00', '2026-12-29 22:25:35.231412+00', 2, '{"letter": "renewal", "license": "01a2c3e8-ab2b-71f9-b5cd-d422571dae21", "occasion": "01a2c3e8-ac05-7b9a-9df1-0e41c360de43"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(48, 'completed', 1, 93, '2026-12-29 22:25:35.278026+00', '2026-12-29 22:25:35.231412+00', '2026-12-29 22:25:35.28937+00', '2026-12-29 22:25:35.231412+00', 2, '{"message": "msg_01a2c3e8ac1579c3a349cd0f915e7b43", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(51, 'completed', 1, 93, '2026-12-29 22:25:35.590423+00', '2026-12-29 22:25:35.579007+00', '2026-12-29 22:25:35.649449+00', '2026-12-29 22:25:35.579007+00', 1, '{"event": "evt_QDMCL2EREQPVRA2YVR2PIGM6HX"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(52, 'completed', 1, 93, '2026-12-29 22:25:35.684084+00', '2026-12-29 22:25:35.598895+00', '2026-12-29 22:25:35.736891+00', '2026-12-29 22:25:35.598895+00', 2, '{"letter": "token", "license": "01a2c3e8-ad6f-7761-b067-b902a993d3ff", "occasion": "01a2c3e8-ad6f-772e-b2bb-5404502d8f44"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(53, 'completed', 1, 93, '2026-12-29 22:25:35.686607+00', '2026-12-29 22:25:35.598895+00', '2026-12-29 22:25:35.736706+00', '2026-12-29 22:25:35.598895+00', 2, '{"message": "msg_01a2c3e8ad757d7a8b700cf9600ae9e4", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(54, 'completed', 1, 93, '2026-12-29 22:25:36.135013+00', '2026-12-29 22:25:35.956237+00', '2026-12-29 22:25:36.163185+00', '2026-12-29 22:25:35.956237+00', 2, '{"message": "msg_01a2c3e8af1f733a97fcf1a6855f93c5", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(55, 'completed', 1, 93, '2026-12-29 22:25:36.689129+00', '2026-12-29 22:25:36.638383+00', '2026-12-29 22:25:36.73353+00', '2026-12-29 22:25:36.638383+00', 1, '{"event": "evt_YX3TDTVLHLGY4JXZUAV3QRZ4N4"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(57, 'completed', 1, 93, '2026-12-29 22:25:36.749431+00', '2026-12-29 22:25:36.70482+00', '2026-12-29 22:25:36.767148+00', '2026-12-29 22:25:36.70482+00', 2, '{"message": "msg_01a2c3e8b1c673b8bfcbb534060f0ba0", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(56, 'completed', 1, 93, '2026-12-29 22:25:36.751031+00', '2026-12-29 22:25:36.70482+00', '2026-12-29 22:25:36.763067+00', '2026-12-29 22:25:36.70482+00', 2, '{"letter": "token", "license": "01a2c3e8-b1c6-7247-9efd-f37dbd2e7398", "occasion": "01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(58, 'completed', 1, 93, '2026-12-29 22:25:37.125788+00', '2026-12-29 22:25:37.090528+00', '2026-12-29 22:25:37.162574+00', '2026-12-29 22:25:37.090528+00', 1, '{"event": "evt_VCMSEO6QXSXA4RUQUKXP3U2CEV"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(60, 'completed', 1, 93, '2026-12-29 22:25:37.16507+00', '2026-12-29 22:25:37.147013+00', '2026-12-29 22:25:37.173368+00', '2026-12-29 22:25:37.147013+00', 2, '{"message": "msg_01a2c3e8b3887c06b8dccfe127fbc170", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(59, 'completed', 1, 93, '2026-12-29 22:25:37.168944+00', '2026-12-29 22:25:37.147013+00', '2026-12-29 22:25:37.207173+00', '2026-12-29 22:25:37.147013+00', 2, '{"letter": "token", "license": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "occasion": "01a2c3e8-b388-7a24-b433-cd8e9e90cf64"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(61, 'completed', 1, 93, '2026-12-29 22:25:37.519398+00', '2026-12-29 22:25:37.495006+00', '2026-12-29 22:25:37.535483+00', '2026-12-29 22:25:37.495006+00', 1, '{"event": "evt_QGPZ3QTSLJNKE7C5RROW6AWMWD"}', '{replica}', NULL, 'fulfil', '{}', 'sales', '{}', NULL, NULL),
	(64, 'completed', 1, 93, '2026-12-29 22:25:37.997895+00', '2026-12-29 22:25:37.943244+00', '2026-12-29 22:25:38.007753+00', '2026-12-29 22:25:37.943244+00', 2, '{"letter": "token_issued", "license": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "occasion": "4a1b238f-186c-42d8-84fa-4ed8e1d6430d"}', '{replica}', NULL, 'mail', '{}', 'mail', '{}', NULL, NULL),
	(65, 'completed', 1, 93, '2026-12-29 22:25:37.997895+00', '2026-12-29 22:25:37.943244+00', '2026-12-29 22:25:38.047282+00', '2026-12-29 22:25:37.943244+00', 2, '{"license": "01a2c3e8-b388-7aa0-bd91-92dc2711bfb2", "transfer": "4a1b238f-186c-42d8-84fa-4ed8e1d6430d"}', '{replica}', NULL, 'transfer_mail', '{}', 'mail', '{}', NULL, NULL),
	(66, 'completed', 1, 93, '2026-12-29 22:25:37.998106+00', '2026-12-29 22:25:37.943244+00', '2026-12-29 22:25:38.067187+00', '2026-12-29 22:25:37.943244+00', 2, '{"message": "msg_01a2c3e8b6ac720a989d29bffd96f47b", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(68, 'completed', 1, 93, '2026-12-29 22:25:38.644457+00', '2026-12-29 22:25:38.630715+00', '2026-12-29 22:25:38.699247+00', '2026-12-29 22:25:38.630715+00', 1, '{"event": "evt_BPQBL5LRIHH6G7MRQ4NS4WNZGS"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(69, 'completed', 1, 93, '2026-12-29 22:25:38.709157+00', '2026-12-29 22:25:38.687174+00', '2026-12-29 22:25:38.719078+00', '2026-12-29 22:25:38.687174+00', 2, '{"message": "msg_01a2c3e8b98373239938bc2983dd55ff", "endpoint": "app"}', '{replica}', NULL, 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(70, 'completed', 1, 93, '2026-12-29 22:25:38.987436+00', '2026-12-29 22:25:38.967266+00', '2026-12-29 22:25:39.095+00', '2026-12-29 22:25:38.967266+00', 1, '{"event": "evt_Z74TPY7SAXZIONGB3EGGN3HOCN"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(71, 'completed', 1, 93, '2026-12-29 22:25:39.381117+00', '2026-12-29 22:25:39.355001+00', '2026-12-29 22:25:39.451086+00', '2026-12-29 22:25:39.355001+00', 1, '{"event": "evt_26WRFCLGW5MSTISOZVIH46K2IF"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(73, 'completed', 1, 93, '2026-12-29 22:25:39.723636+00', '2026-12-29 22:25:39.697334+00', '2026-12-29 22:25:39.887198+00', '2026-12-29 22:25:39.697334+00', 1, '{"event": "evt_FVQJSJW7RZSQ2O6Y4FAYZLGJO4"}', '{replica}', NULL, 'sync_tenant', '{}', 'stripe', '{}', NULL, NULL),
	(80, 'retryable', 1, 93, '2026-12-29 22:25:40.480869+00', '2026-12-29 22:25:40.462488+00', NULL, '2026-12-29 22:35:40.488474+00', 1, '{"message": "msg_01a2c3e8c073757bab51b9ff9ee9a658", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:40.483336474Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(82, 'retryable', 1, 93, '2026-12-29 22:25:40.799008+00', '2026-12-29 22:25:40.768626+00', NULL, '2026-12-29 22:35:40.807033+00', 1, '{"message": "msg_01a2c3e8c1a372ff82343ae7e14ecffe", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:40.799604479Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL),
	(86, 'retryable', 1, 93, '2026-12-29 22:25:41.251042+00', '2026-12-29 22:25:41.223921+00', NULL, '2026-12-29 22:35:41.274157+00', 1, '{"message": "msg_01a2c3e8c3737446a9b1144610320616", "endpoint": "app"}', '{replica}', '{"{\"at\": \"2026-12-29T22:25:41.259142668Z\", \"error\": \"the endpoint app did not take the message: it answered 503\", \"trace\": \"\", \"attempt\": 1}"}', 'notify', '{}', 'notify_app', '{}', NULL, NULL);


INSERT INTO public.river_migration (line, version, created_at) VALUES
	('main', 1, '2026-12-29 22:25:25.798077+00'),
	('main', 2, '2026-12-29 22:25:25.887688+00'),
	('main', 3, '2026-12-29 22:25:26.016196+00'),
	('main', 4, '2026-12-29 22:25:26.116275+00'),
	('main', 5, '2026-12-29 22:25:26.195329+00'),
	('main', 6, '2026-12-29 22:25:26.28191+00'),
	('main', 7, '2026-12-29 22:25:26.381509+00'),
	('main', 8, '2026-12-29 22:25:26.431554+00');


INSERT INTO public.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('notify_app', '2026-12-29 22:25:27.727094+00', '{}', NULL, '2026-12-29 22:25:27.727094+00'),
	('stripe', '2026-12-29 22:25:27.781159+00', '{}', NULL, '2026-12-29 22:25:27.781159+00'),
	('sales', '2026-12-29 22:25:27.831199+00', '{}', NULL, '2026-12-29 22:25:27.831199+00'),
	('mail', '2026-12-29 22:25:27.833386+00', '{}', NULL, '2026-12-29 22:25:27.833386+00');


INSERT INTO public.sent_emails (subject_id, message_id, sent_at) VALUES
	('01a2c3e8-9021-7dd0-8401-d8119f8003f5', 'token.01a2c3e8-9021-7d84-834e-c98134ac1bec.1', '2026-12-29 22:25:28.20573+00'),
	('01a2c3e8-9268-7c38-a958-bba86f768c4a', 'token.01a2c3e8-9268-7be3-818f-0abaac977818.1', '2026-12-29 22:25:28.762948+00'),
	('01a2c3e8-9381-7306-8d2b-bdf7bd96ebfe', 'token.01a2c3e8-9381-72c1-a408-806b5d7f5fee.1', '2026-12-29 22:25:29.058654+00'),
	('01a2c3e8-956f-73ac-a879-831ad8bc0b9c', 'token.01a2c3e8-956f-735a-9413-8ee67864d650.1', '2026-12-29 22:25:29.541387+00'),
	('01a2c3e8-9759-734f-adfd-e3db088c94b1', 'token.01a2c3e8-9759-72fa-9832-80784f42a400.1', '2026-12-29 22:25:29.966873+00'),
	('01a2c3e8-9933-71bb-ae4c-e233a3ef3b6b', 'token.01a2c3e8-9933-717b-9960-f0ac77e1f7e1.1', '2026-12-29 22:25:30.48235+00'),
	('01a2c3e8-9a8b-71a3-b7a5-a91b06e34642', 'token.01a2c3e8-9a8b-7162-9483-df657269c412.1', '2026-12-29 22:25:30.785988+00'),
	('01a2c3e8-9b88-78be-97fc-22d121805e70', 'token.01a2c3e8-9b88-7892-a97f-cd6ea1be30be.1', '2026-12-29 22:25:31.035695+00'),
	('01a2c3e8-9c9b-7372-b672-c8cc6cdf4a9d', 'token.01a2c3e8-9c9b-71c3-810d-acf8aa8ca63c.1', '2026-12-29 22:25:31.343922+00'),
	('01a2c3e8-9021-7dd0-8401-d8119f8003f5', 'upgrade.01a2c3e8-9d9d-73ef-8318-60a2cc09db99', '2026-12-29 22:25:31.724762+00'),
	('01a2c3e8-ab2b-7187-aea6-ca1f730cf463', 'pack.01a2c3e8-ab2b-7187-aea6-ca1f730cf463', '2026-12-29 22:25:35.098353+00'),
	('01a2c3e8-ab2b-71f9-b5cd-d422571dae21', 'renewal.01a2c3e8-ac05-7b9a-9df1-0e41c360de43', '2026-12-29 22:25:35.284032+00'),
	('01a2c3e8-ad24-770f-984a-bdc1ec6a7442', 'token_issued.8a327ed3-3476-4a8a-b3fc-c5807c7b96b4.1', '2026-12-29 22:25:35.552084+00'),
	('01a2c3e8-ad6f-7761-b067-b902a993d3ff', 'token.01a2c3e8-ad6f-772e-b2bb-5404502d8f44.1', '2026-12-29 22:25:35.73659+00'),
	('01a2c3e8-b1c6-7247-9efd-f37dbd2e7398', 'token.01a2c3e8-b1c6-71f6-8a6e-5596a95ef4c8.1', '2026-12-29 22:25:36.760602+00'),
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 'token.01a2c3e8-b388-7a24-b433-cd8e9e90cf64.1', '2026-12-29 22:25:37.193368+00'),
	('01a2c3e8-b4f4-7073-85e4-68a1a0d5cd43', 'token.01a2c3e8-b4f4-7045-afdb-f293ece6dbd7.1', '2026-12-29 22:25:37.555013+00'),
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 'token_issued.4a1b238f-186c-42d8-84fa-4ed8e1d6430d.2', '2026-12-29 22:25:38.007005+00'),
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 'transfer.4a1b238f-186c-42d8-84fa-4ed8e1d6430d', '2026-12-29 22:25:38.01894+00'),
	('01a2c3e8-b388-7aa0-bd91-92dc2711bfb2', 'link.8a91b174-d508-44b9-9d79-5d1da7daa71a', '2026-12-29 22:25:38.251006+00');


INSERT INTO public.subscription_sessions (id, customer_id, subscription_id, payment, changed_at) VALUES
	('cs_test_THNUVQWV7PFTYLN5KTNRTZ5I2X', 'cus_TFBNOM7VEYRSW7VOJIMSZRCMJZ', 'sub_BQPS2G5FV43XG5ZXMJWVVHM5MX', 'paid', '2026-12-29 22:25:39.003668+00'),
	('cs_test_MTKPTB6LCUNXX2XKMX7NDAAHNB', 'cus_42JTF6SW2Y65GBP3MQLTP5XG4Y', 'sub_32M2E2NQCGIQQV2T63J2627HJO', 'paid', '2026-12-29 22:25:39.745202+00');


INSERT INTO public.subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, first_seen_at) VALUES
	('sub_BQPS2G5FV43XG5ZXMJWVVHM5MX', 'steady', 'active', '{price_team}', '2027-01-29 22:25:38+00', NULL, '2026-12-29 22:25:38+00', '2026-12-29 22:25:38.689407+00'),
	('sub_32M2E2NQCGIQQV2T63J2627HJO', 'leaving', 'active', '{price_team}', '2027-01-29 22:25:39+00', NULL, '2026-12-29 22:25:39+00', '2026-12-29 22:25:39.44124+00');


INSERT INTO public.tenants (id, customer_id, created_at, ticket) VALUES
	('steady', 'cus_TFBNOM7VEYRSW7VOJIMSZRCMJZ', '2026-12-29 22:25:38.523017+00', 7),
	('leaving', 'cus_42JTF6SW2Y65GBP3MQLTP5XG4Y', '2026-12-29 22:25:39.288682+00', 9),
	('adopted', 'cus_IL65OICWGBRINUBNEX5LV5ASU2', '2026-12-29 22:25:45.711083+00', 0);


SELECT pg_catalog.setval('public.audit_id_seq', 73, true);


SELECT pg_catalog.setval('public.oncepaid_migrations_id_seq', 8, true);


SELECT pg_catalog.setval('public.read_tickets', 11, true);


SELECT pg_catalog.setval('public.river_job_id_seq', 117, true);


SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);


ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_pkey PRIMARY KEY (digest);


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


