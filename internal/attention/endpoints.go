package attention

import "github.com/oncepaid/oncepaid/internal/message"

// endpointsInTrouble is the endpoints for which messages wait, and which have left the
// catalogue or have taken none for too long. Each is one item, however many messages wait.
// A dismissal is stored on those messages, so the next one brings the item back.
const endpointsInTrouble = `(
	select name, in_catalog, last_error, since from endpoint_health e,
		lateral (select created_at from endpoint_messages where endpoint = e.name and ` + message.Waiting + ` order by created_at limit 1) oldest,
		lateral (select greatest(created_at, case when in_catalog then failing_since else registered_at end)) t (since)
	where (not in_catalog or failing_since is not null) and (not in_catalog or since <= now() - $1::interval))`

const endpoints = `
	select 'endpoint:' || name, case when in_catalog then 'failing_endpoint' else 'missing_endpoint' end, name, '', since, case
		when in_catalog then 'Messages wait for the endpoint ' || name || ', which takes none. At the last attempt, ' || last_error
		else 'Messages wait for the endpoint ' || name || ', which is not in the catalogue: put it back to deliver them. '
			|| 'Or run "oncepaid endpoints resend" for the endpoint that replaces it, and dismiss this to give these up' end
		|| '. Messages about orders: ' || case when orders < 1000 then orders::text else '1000 or more' end
	from ` + endpointsInTrouble + ` e, lateral (
		select count(*) from (select from endpoint_messages where endpoint = e.name and type = 'order.changed' and ` + message.Waiting + ` limit 1000) m) n (orders)`

// messageNeedsItsOwnItem holds for any job j but that of a message which is dismissed,
// or whose endpoint is an item.
const messageNeedsItsOwnItem = `(j.message_id is null or (` + messageOpen + ` and j.endpoint not in (select name from ` + endpointsInTrouble + ` e)))`

// messageOpen holds for a job j whose message is not delivered, and not dismissed since the job last ended.
const messageOpen = `exists (
	select from endpoint_messages where id = j.message_id and delivered_at is null and (dismissed_at is null or dismissed_at < j.finalized_at) offset 0)`
