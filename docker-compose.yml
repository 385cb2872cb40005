# Oncepaid, its database, and Mailpit to catch mail while you try it out.
# It needs two files beside it: .env (copy .env.example) and oncepaid.toml
# (`oncepaid init` writes one). Then: docker compose up --build --wait
name: oncepaid

services:
  oncepaid:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
      mailpit:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://oncepaid:${POSTGRES_PASSWORD:?copy .env.example to .env}@postgres:5432/oncepaid?sslmode=disable
      # The container's own loopback cannot be published; see ports.
      ONCEPAID_ADMIN_LISTEN: ":8081"
      # These pass through from .env when they are set there.
      STRIPE_SECRET_KEY:
      STRIPE_WEBHOOK_SECRET:
      STRIPE_API_BASE:
      SMTP_URL:
      MAIL_FROM:
      REDIS_URL:
      ONCEPAID_PUBLIC_URL:
      ONCEPAID_ADMIN_TOKEN:
      ONCEPAID_ALERT_EMAIL:
      ONCEPAID_STUCK_AFTER:
      ONCEPAID_TRUSTED_PROXIES:
      ONCEPAID_CLIENT_IP_HEADER:
      ONCEPAID_DB_CONNECTIONS:
      ONCEPAID_SIGNING_KEY:
      ONCEPAID_ENDPOINT_SECRET_APP: # for [endpoints.app]; add a line for each other endpoint
      ONCEPAID_TENANT_JWT_SECRET:
      ONCEPAID_TENANT_JWKS_URL:
    ports:
      - "8080:8080"
      - "127.0.0.1:8081:8081" # console and /metrics: this machine only
    volumes:
      - type: bind
        source: ./oncepaid.toml
        target: /etc/oncepaid/oncepaid.toml
        read_only: true
        bind:
          create_host_path: false # a missing file is an error, not a new folder
      # For the files that [brand] names:
      # - ./logo.png:/etc/oncepaid/logo.png:ro
      # - ./texts:/etc/oncepaid/texts:ro
    read_only: true
    tmpfs: [/tmp] # an import copies its file there
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 40s # time to drain requests and jobs
    healthcheck:
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 5s
      timeout: 5s
      start_period: 30s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: oncepaid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's set-up server answers on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, oncepaid]
      interval: 2s
      timeout: 5s
      start_period: 60s

  mailpit:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    ports:
      - "127.0.0.1:8025:8025" # the inbox holds licence tokens: this machine only
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 5s
      timeout: 5s
      start_period: 10s

volumes:
  postgres:
