# `docker compose up` starts a newsroom's desk. `docker compose logs web` shows the link to the first account.

x-factcheck: &factcheck
  build: .
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    FACTCHECK_URL: ${FACTCHECK_URL:-http://localhost:8000}
    # The password is kept out of the address, where a / or # in it would be read as punctuation.
    DATABASE_URL: postgresql://factcheck@postgres/factcheck
    PGPASSWORD: ${POSTGRES_PASSWORD:-factcheck}
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data
    - models:/cache
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-worker: &worker
  <<: *factcheck
  # A process's priority counts only within its container. This lets the server, with the usual 1024, go first.
  cpu_shares: 128
  healthcheck:
    test: [CMD, factcheck, doctor, --worker]
    interval: 60s
    timeout: 30s
    start_period: 60s

services:
  web:
    <<: *factcheck
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 15s
      start_period: 60s

  fetch-worker:
    <<: *worker
    command: [worker, --queue, fetch]

  judge-worker:
    <<: *worker
    command: [worker, --queue, judge]

  # Neither of these two has a published port: only the services above can reach them.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: factcheck
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-factcheck}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, factcheck]
      interval: 5s

  # It holds no work, so it needs no volume. When it is full it drops cached pages, which alone have an expiry.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 512mb, --maxmemory-policy, volatile-lru]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  models:
  database:
