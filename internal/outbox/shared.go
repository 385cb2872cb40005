package outbox

import (
	"cmp"
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// sharedCatalog is the part of a catalogue that messages are written from. Its JSON is a stored format.
type sharedCatalog struct {
	Endpoints map[string]catalog.Endpoint
	Kinds     map[string]catalog.OrderKind
	Upgrades  map[string]catalog.Upgrade
	Plans     map[string]catalog.Plan
}

// Share stores what a server's catalogue says about messages. Commands that need no
// catalogue can then send them, and can see that an endpoint has left it.
func Share(ctx context.Context, pool *pgxpool.Pool, c *catalog.Catalog) error {
	var shared *sharedCatalog
	if len(c.Endpoints) > 0 {
		shared = &sharedCatalog{c.Endpoints, c.Kinds, c.Upgrades, c.Plans}
	}
	return postgres.InTx(ctx, pool, func(tx *postgres.Tx) error {
		tx.ExecLater(`update installation set message_catalog = $1 where message_catalog is distinct from $1::jsonb`, shared)
		endpoint.Register(tx, c.EndpointNames())
		return nil
	})
}

// Shared returns what Share stored last. The endpoints have no URLs.
func Shared(ctx context.Context, db postgres.DB) (*catalog.Catalog, error) {
	row, err := postgres.Value[sharedCatalog](ctx, db, `select coalesce(message_catalog, '{}') from installation`)
	for feature, upgrade := range row.Upgrades { // An earlier release stored no product.
		upgrade.Product = cmp.Or(upgrade.Product, catalog.DefaultProduct)
		row.Upgrades[feature] = upgrade
	}
	return &catalog.Catalog{Endpoints: row.Endpoints, Kinds: row.Kinds, Upgrades: row.Upgrades, Plans: row.Plans}, err
}
