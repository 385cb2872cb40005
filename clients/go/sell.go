package oncepaid

import "context"

// StartTrial asks the service to mail a trial's token, which the user then activates.
// It succeeds even if the address has had its trial and gets no mail.
func (c *Client) StartTrial(ctx context.Context, email string) error {
	said, refusal := c.service.post(ctx, "/api/license/trial", request{credentials: credentials{Email: email}, Product: c.config.Product})
	switch {
	case refusal != nil:
		return refusal
	case said.Message == "":
		return strangeReply()
	}
	return nil
}

// UpgradeURL returns the page where the user pays for a feature. Call Refresh after they have paid.
func (c *Client) UpgradeURL(ctx context.Context, feature string) (string, error) {
	return c.checkout(ctx, "/api/checkout/upgrade", feature)
}

// RenewalURL returns the page where the user pays for one more term. Call Refresh after they have paid.
func (c *Client) RenewalURL(ctx context.Context) (string, error) {
	return c.checkout(ctx, "/api/checkout/renewal", "")
}

// checkout never locks the app: a trial that works is refused here as no_license.
func (c *Client) checkout(ctx context.Context, path, feature string) (string, error) {
	who := c.read().credentials
	if who.Token == "" {
		return "", notActivated()
	}
	said, refusal := c.service.post(ctx, path, request{credentials: who, Feature: feature, Currency: c.config.Currency})
	switch {
	case refusal != nil:
		return "", refusal
	case !isWebURL(said.URL): // The app hands it to the system, which would also open a file or a program.
		return "", strangeReply()
	}
	return said.URL, nil
}
