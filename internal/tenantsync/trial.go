package tenantsync

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

// TrialLeft reports whether a new session may offer a tenant its trial. It ends the last such session and returns
// its id. It asks Stripe how that ended, because a deleted Customer no longer shows the subscription that came of it.
func TrialLeft(ctx context.Context, db postgres.DB, stripe *stripeapi.Client, link tenant.Link) (left bool, ended string, err error) {
	trial, err := tenant.TrialOf(ctx, db, link.Tenant)
	if err != nil || trial.Used || trial.Session == "" {
		return !trial.Used, "", err
	}
	completed, err := endSession(ctx, stripe, trial.Session)
	if err == nil && completed {
		err = tenant.UseTrial(ctx, db, link.Customer)
	}
	return !completed, trial.Session, err
}

// WithdrawTrial expires any session that offers a trial to a Customer whose snapshot shows one already.
func WithdrawTrial(ctx context.Context, db postgres.DB, stripe *stripeapi.Client, snapshot tenant.Snapshot) error {
	if !snapshot.HadTrial() {
		return nil
	}
	session, err := tenant.TrialSession(ctx, db, snapshot.Customer)
	if err != nil || session == "" {
		return err
	}
	if _, err := endSession(ctx, stripe, session); err != nil {
		return err
	}
	return tenant.ForgetTrialSession(ctx, db, snapshot.Customer, session)
}

// endSession reads before it expires, because the session has nearly always ended already.
func endSession(ctx context.Context, stripe *stripeapi.Client, id string) (completed bool, err error) {
	session, err := stripe.Session(ctx, id)
	if err == nil && session.Status == stripeapi.SessionOpen {
		session, err = stripe.CloseSession(ctx, id)
	}
	if stripeapi.IsMissing(err) {
		return false, nil
	}
	return session.Status == stripeapi.SessionComplete, err
}
