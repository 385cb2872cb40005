package doctor

import (
	"context"
	"errors"
	"fmt"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// endpointChecks returns a check for each of the vendor's endpoints. None sends a message.
func (d *deployment) endpointChecks() (checks []func(context.Context) Finding) {
	if d.Catalog == nil {
		return nil
	}
	for _, name := range d.Catalog.EndpointNames() {
		checks = append(checks, func(ctx context.Context) Finding {
			reach, e := check("endpoints."+name), d.Catalog.Endpoints[name]
			test := `"oncepaid endpoints test ` + name + `" sends it a signed ping.`
			switch err := endpoint.Check(ctx, e.URL); {
			case errors.Is(err, endpoint.ErrProxied):
				return reach.skip("Not checked, because " + err.Error() + ". " + test)
			case err != nil:
				return reach.fail(err.Error(), "Its messages wait until your server can be reached. Start it, or correct endpoints."+name+".url in the catalogue.")
			default:
				return reach.ok(e.ShownURL() + " takes connections. Nothing was sent: " + test)
			}
		})
	}
	return checks
}

// checkMessages has a finding for each endpoint whose messages do not arrive. It needs a migrated database.
func (d *deployment) checkMessages(ctx context.Context) (findings []Finding) {
	if d.Catalog == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, serviceTimeout)
	defer cancel()
	endpoints, err := d.Ops().Endpoints(ctx)
	if err != nil {
		return []Finding{check("messages").fail(err.Error(), "Check the database, and try again.")}
	}
	for _, e := range endpoints {
		messages, waiting := check("messages to "+e.Name), fmt.Sprintf("Messages that wait: %d.", e.Waiting)
		switch {
		case e.State == ops.EndpointMissing:
			findings = append(findings, messages.warn("The catalogue does not have this endpoint. "+waiting,
				`Put it back in the catalogue to deliver them. Or run "oncepaid endpoints resend" for the endpoint that replaces it, and give these up with "oncepaid status dismiss endpoint:`+e.Name+`".`))
		case e.State != ops.EndpointOK && e.Waiting > 0:
			findings = append(findings, messages.warn(waiting+" At the last attempt, "+e.LastError+".",
				`Run "oncepaid endpoints test `+e.Name+`" to see its reply. A 400 or 401 often means that it has another secret.`))
		}
	}
	return findings
}
