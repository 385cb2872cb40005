-- Two devices for every licence, both seen just now. Their ids follow from the token, as they do in validateOn.

set session_replication_role = replica; -- The foreign keys hold by construction.

insert into license_devices (license_id, digest, ref, name, last_seen_at)
select id, digest, 'dev_' || substr(digest, 1, 16), 'Laptop ' || n, now()
from licenses, generate_series(1, 2) n, encode(sha256(convert_to(token || '-' || n, 'UTF8')), 'hex') digest
order by id;
