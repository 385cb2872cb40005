# Prometheus alert rules. Scrape /metrics on each replica's admin listener,
# under the job name "oncepaid".
groups:
  - name: oncepaid
    rules:
      - alert: OncepaidDown
        expr: up{job="oncepaid"} == 0 or absent(up{job="oncepaid"})
        for: 2m
        labels: {severity: page}
        annotations:
          summary: A replica is not answering, so it cannot send alerts of its own.
      - alert: OncepaidDatabaseDown
        expr: oncepaid_database_up == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: The database is out of reach. Stripe retries its deliveries for three days.
      - alert: OncepaidDatabaseReadOnly
        expr: oncepaid_database_read_only == 1
        for: 2m
        labels: {severity: page}
        annotations:
          summary: The database refuses writes, so nothing is sold or delivered. Check its disk space.
      - alert: OncepaidJobsStuck
        expr: max(oncepaid_oldest_job_age_seconds) > 600
        for: 5m
        labels: {severity: page}
        annotations:
          summary: A job has waited over ten minutes. Run "oncepaid jobs list --state retrying".
      - alert: OncepaidSignaturesFailing
        expr: >
          sum(increase(oncepaid_deliveries_total{outcome="bad_signature"}[2h])) >= 3
          and sum(increase(oncepaid_deliveries_total{outcome=~"accepted|ignored"}[2h])) == 0
        labels: {severity: page}
        annotations:
          summary: Deliveries keep failing their signature. Check STRIPE_WEBHOOK_SECRET.
      - alert: OncepaidStripeRefusesKey
        expr: sum(increase(oncepaid_stripe_calls_total{status=~"401|403"}[15m])) > 0
        labels: {severity: page}
        annotations:
          summary: Stripe is refusing the key. Run "oncepaid doctor".
      - alert: OncepaidEndpointFailing
        expr: min by (endpoint) (oncepaid_endpoint_up) == 0 and max by (endpoint) (oncepaid_messages_waiting) > 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: The endpoint {{ $labels.endpoint }} takes no messages, so paid orders may be waiting. Run "oncepaid endpoints list".
      - alert: OncepaidNeedsAttention
        expr: max by (kind) (oncepaid_attention_items) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Something of the kind {{ $labels.kind }} needs attention. Run "oncepaid status".
      - alert: OncepaidDeliveriesRefused
        expr: sum(rate(oncepaid_deliveries_total{outcome="unavailable"}[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Deliveries cannot be stored. The database is failing or overloaded.
      - alert: OncepaidNotReconciling
        expr: time() - max(oncepaid_last_reconcile_timestamp_seconds) > 7200
        labels: {severity: ticket}
        annotations:
          summary: No reconcile has succeeded for two hours. Run "oncepaid reconcile" to see why.
      - alert: OncepaidGrantsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(oncepaid_event_to_grant_seconds_bucket[15m]))) > 10
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Grants take over ten seconds. Add a worker, or look at the database.
      - alert: OncepaidBuyersTurnedAway
        expr: sum(rate(oncepaid_refusals_total{rung="shared_bucket"}[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: A shared limit keeps refusing checkouts. It is a flood, or the limit is too low.
