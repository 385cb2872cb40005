VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

# Tools that .ci/run has installed.
export PATH := $(PATH):$(CURDIR)/.ci/tools/bin:$(CURDIR)/.ci/tools/golangci-lint/bin

.PHONY: build dev test test-all lint

build:
	CGO_ENABLED=0 go build -trimpath -ldflags "-X main.version=$(VERSION)" -o oncepaid ./cmd/oncepaid

dev:
	go run ./cmd/oncepaid dev

test:
	go test ./...

# Also needs chromium, redis-server, pgbouncer and stripe-mock on PATH.
test-all:
	go test -race -tags integration -timeout 30m ./...

# Through env, since some makes look commands up in the PATH that they started with.
lint:
	env golangci-lint run
