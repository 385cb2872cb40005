package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/bench/rig"
)

// bigTables are those that grow with every sale, for good.
var bigTables = []string{"licenses", "purchases", "grants", "audit", "events", "license_devices"}

// scans counts sequential scans by table.
type scans map[string]int

// takeScans returns some tables' scans since it was last called. No replica may be running.
func takeScans(ctx context.Context, shop *rig.Shop, tables []string) (seen scans, err error) {
	if err := shop.Disconnect(ctx); err != nil {
		return nil, err
	}
	err = shop.DB.QueryRow(ctx, `
		select json_object_agg(relname, seq_scan) from pg_stat_user_tables where relname = any($1)`, tables).Scan(&seen)
	if err != nil {
		return nil, err
	}
	if len(seen) != len(tables) {
		return nil, fmt.Errorf("the database lacks one of the tables %s", tables)
	}
	_, err = shop.DB.Exec(ctx, `select pg_stat_reset()`)
	return seen, err
}

// beyond returns only the tables that were scanned more often than expected.
func (s scans) beyond(expected scans) scans {
	extra := scans{}
	for table, n := range s {
		if n > expected[table] {
			extra[table] = n - expected[table]
		}
	}
	return extra
}

func (s scans) String() string {
	var parts []string
	for _, table := range slices.Sorted(maps.Keys(s)) {
		parts = append(parts, fmt.Sprintf("%d × %s", s[table], table))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
