package queue_test

import (
	"encoding/json"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/queue"
)

func TestJobsAreStoredAsEarlierReleasesStoreThem(t *testing.T) {
	t.Parallel()
	const id = `"00000000-0000-0000-0000-000000000000"`
	for want, job := range map[string]queue.Job{
		`fulfil {"event":"evt_1"}`:                                           queue.Fulfil{Event: "evt_1"},
		`review {"event":"evt_1"}`:                                           queue.Review{Event: "evt_1"},
		`notify {"message":"msg_1","endpoint":"app"}`:                        queue.Notify{Message: "msg_1", Endpoint: "app", Order: true},
		`reverse {"event":"evt_1"}`:                                          queue.Reverse{Event: "evt_1"},
		`sync_tenant {"event":"evt_1"}`:                                      queue.SyncTenant{Event: "evt_1"},
		`sync_tenant {"tenant":"acme"}`:                                      queue.SyncTenant{Tenant: "acme"},
		`refund {"purchase":` + id + `}`:                                     queue.Refund{},
		`debit_mail {"purchase":` + id + `}`:                                 queue.DebitEmail{},
		`pack_mail {"purchase":` + id + `}`:                                  queue.PackEmail{},
		`reminder_mail {"license":` + id + `,"others":[` + id + `]}`:         queue.ReminderEmail{Others: []uuid.UUID{{}}},
		`link_mail {"license":` + id + `}`:                                   queue.LinkEmail{},
		`link_mail {"license":` + id + `,"locale":"de"}`:                     queue.LinkEmail{Locale: "de"},
		`device_mail {"license":` + id + `,"change":` + id + `}`:             queue.DeviceEmail{},
		`transfer_mail {"license":` + id + `,"transfer":` + id + `}`:         queue.TransferEmail{},
		`alert {"alert":"held","occasion":` + id + `}`:                       queue.AlertEmail{Alert: "held"},
		`mail {"letter":"token","license":` + id + `,"occasion":` + id + `}`: queue.Email{Template: queue.TokenBought, LicenseID: uuid.Nil},
	} {
		args, err := json.Marshal(job)
		if got := job.Kind() + " " + string(args); got != want || err != nil {
			t.Errorf("got %s and the error %v, want %s", got, err, want)
		}
	}
}
