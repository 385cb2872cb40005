-- Devices, the buyer's page, and licences that buyers give away. Everything here is
-- added and optional, so the previous release can run beside this one.
--
-- Each statement commits by itself and is safe to repeat, and none rewrites a table.

-- +goose NO TRANSACTION
-- +goose Up

-- An operator's limit, in place of its product's.
alter table licenses add if not exists device_limit integer;

-- The devices that hold a licence's places. The licence's row guards how many there are.
create table if not exists license_devices (
    license_id      uuid not null references licenses on delete cascade,
    digest          text collate "C" not null, -- SHA-256 of the id that the app sent
    ref             text collate "C" not null, -- what people call it; random, so never used again
    name            text not null,
    last_seen_at    timestamptz not null, -- to within an hour; it has no index, so that updates stay cheap
    certified_until timestamptz, -- the end of an operator's certificate; until then only an operator can free it
    primary key (license_id, digest)
);

-- Each time that a buyer freed a device. Rows are deleted once they no longer count.
create table if not exists license_device_changes (
    license_id uuid not null references licenses on delete cascade,
    id         uuid not null,
    at         timestamptz not null,
    -- The names for the email about a replacement. They are null if none is to be sent.
    old_name   text,
    new_name   text,
    primary key (license_id, id)
);

-- A new token frees every device, whichever release replaces it.
-- +goose StatementBegin
create or replace function free_license_devices() returns trigger language plpgsql as $$
begin
    delete from license_devices where license_id = new.id;
    return null;
end $$;
-- +goose StatementEnd
create or replace trigger free_license_devices after update of token on licenses
for each row when (new.token <> old.token) execute function free_license_devices();

-- Set if that address gave the licence away. It is the dedupe key of the emails about that.
alter table former_emails add if not exists transfer uuid;

-- The mailed links that open the buyer's page.
create table if not exists buyer_page_links (
    digest     text collate "C" primary key, -- SHA-256 of the link's secret
    email      text collate "C" not null,
    expires_at timestamptz not null
);
