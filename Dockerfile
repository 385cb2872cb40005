FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/oncepaid ./cmd/oncepaid

# Alpine brings the root certificates for Stripe and SMTP, and wget for the health check.
FROM alpine:3.23
COPY --from=build /out/oncepaid /usr/local/bin/oncepaid
WORKDIR /etc/oncepaid
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
ENV ONCEPAID_CONFIG=/etc/oncepaid/oncepaid.toml ONCEPAID_LISTEN=:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD wget -q -Y off -O /dev/null "http://127.0.0.1:${ONCEPAID_LISTEN##*:}/healthz"
ENTRYPOINT ["oncepaid"]
CMD ["serve"]
