package ingest

import (
	"encoding/json"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// OrderOf reads the order in a session whose kind is one of the vendor's own. Its
// metadata comes from the event's body, because a Session keeps only our keys.
func OrderOf(c *catalog.Catalog, session stripeapi.Session, body []byte) purchase.Order {
	metadata := map[string]string{}
	for key, value := range stripeapi.AllMetadata(body) {
		metadata[postgres.Text(key)] = postgres.Text(value)
	}
	encoded, _ := json.Marshal(metadata) // Strings always encode.
	return purchase.Order{
		Endpoint: c.Kinds[string(session.Metadata.Kind)].Endpoint, Quantity: session.Metadata.QuantityUpTo(catalog.MaxQuantity),
		TenantID: postgres.Text(session.Metadata.TenantID), Reference: postgres.Text(session.ClientReferenceID), Metadata: string(encoded),
	}
}
