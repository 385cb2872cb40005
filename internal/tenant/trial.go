package tenant

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Trial is what we know of a tenant's one trial.
type Trial struct {
	Used    bool
	Session string // the last session that offered it, which may have been completed without our hearing
}

// trialUsed also asks the audit log, which is all that earlier releases kept of a trial.
const trialUsed = `(trial_used or exists (
	select from audit where ref = t.id and license_id is null and purchase_id is null and action = 'subscription.trialing'))`

// TrialOf returns a tenant's trial. A tenant that we do not know has not used it.
func TrialOf(ctx context.Context, db postgres.DB, id string) (Trial, error) {
	trial, err := postgres.One[Trial](ctx, db, `select `+trialUsed+`, coalesce(trial_session, '') from tenants t where id = $1`, id)
	if trial == nil {
		return Trial{}, err
	}
	return *trial, err
}

// OfferTrial stores the session that offers a tenant's trial. It reports false if the trial is used by now.
func OfferTrial(ctx context.Context, db postgres.DB, id, session string) (bool, error) {
	return postgres.Value[bool](ctx, db, `update tenants t set trial_session = $2 where id = $1 and not `+trialUsed+` returning true`, id, session)
}

// UseTrial records that a Customer's tenant has had its trial.
func UseTrial(ctx context.Context, db postgres.DB, customer string) error {
	_, err := postgres.Exec(ctx, db, `update tenants set trial_used = true where customer_id = $1 and not trial_used`, customer)
	return err
}

// TrialSession returns the session that may still offer a trial to a Customer's tenant.
func TrialSession(ctx context.Context, db postgres.DB, customer string) (string, error) {
	return postgres.Value[string](ctx, db, `select coalesce(trial_session, '') from tenants where customer_id = $1`, customer)
}

// ForgetTrialSession is for a session that can no longer be completed, once any trial that it began is recorded.
func ForgetTrialSession(ctx context.Context, db postgres.DB, customer, session string) error {
	_, err := postgres.Exec(ctx, db, `update tenants set trial_session = null where customer_id = $1 and trial_session = $2`, customer, session)
	return err
}
