package dev

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// machineStore is the pretend machines' disks. It is a file, because the browser would send a
// cookie for each certificate to every server on this host, the developer's own included.
type machineStore struct {
	mu   sync.Mutex
	file string
	used []machine
}

func (s *Stack) loadMachines(context.Context) error {
	s.machines.file = filepath.Join(s.dir, "machines.json")
	saved, err := os.ReadFile(s.machines.file)
	if err == nil {
		err = json.Unmarshal(saved, &s.machines.used)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("read %s; delete it to start with new machines: %w", s.machines.file, err)
	}
	return nil
}

// get returns a copy of a machine.
func (store *machineStore) get(product string, number int) machine {
	store.mu.Lock()
	defer store.mu.Unlock()
	return *store.find(product, number)
}

// change lets one action at a time alter a machine. It saves the machine even if the action fails.
func (store *machineStore) change(product string, number int, act func(*machine) error) error {
	store.mu.Lock()
	defer store.mu.Unlock()
	err := act(store.find(product, number))
	saved, _ := json.MarshalIndent(store.used, "", "  ") // Its fields always encode.
	return errors.Join(err, os.WriteFile(store.file, saved, 0o600))
}

func (store *machineStore) find(product string, number int) *machine {
	i := slices.IndexFunc(store.used, func(m machine) bool { return m.Buyer.Product == product && m.Number == number })
	if i < 0 {
		i, store.used = len(store.used), append(store.used, newMachine(number, buyer{Product: product}))
	}
	return &store.used[i]
}

func newMachine(number int, typed buyer) machine {
	return machine{Number: number, installation: installation{Buyer: typed}}
}
