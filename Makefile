VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

# Tools that .ci/run has installed.
export PATH := $(PATH):$(CURDIR)/.ci/tools/bin:$(CURDIR)/.ci/tools/golangci-lint/bin

PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
BUILD = CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)"

.PHONY: build dev test test-all lint bench drill dist

build:
	$(BUILD) -o oncepaid ./cmd/oncepaid

dev:
	go run ./cmd/oncepaid dev

test:
	go test ./...
	go -C clients/go test ./...

# Also needs chromium, redis-server, pgbouncer, exim4, stripe-mock, node and npm on PATH.
test-all:
	npm --prefix examples/receiver-node ci --ignore-scripts
	npm --prefix clients/js ci --ignore-scripts
	go test -race -tags integration -timeout 30m ./...
	go -C clients/go test -race ./...
	npm --prefix clients/js test

# Through env, since some makes look commands up in the PATH that they started with.
lint:
	env golangci-lint run
	cd clients/go && env golangci-lint run

bench:
	go run ./bench

drill:
	go run ./bench/drill

# One static archive for each platform, and their checksums. It needs zip and shasum.
dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=oncepaid_$(VERSION)_$${os}_$$arch; \
		mkdir -p dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/$$name/ ./cmd/oncepaid; \
		cp -R README.md LICENSE docs deploy dist/$$name; \
		tar cf - --exclude node_modules --exclude '*_test.go' examples | tar xf - -C dist/$$name; \
		(cd dist && if [ $$os = windows ]; then zip -qr $$name.zip $$name; else tar czf $$name.tar.gz $$name; fi); \
		rm -r dist/$$name; \
	done
	cd dist && shasum -a 256 oncepaid_* > SHA256SUMS
