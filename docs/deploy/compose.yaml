# Two servers, PostgreSQL and nginx. Put fullchain.pem and privkey.pem in ./tls, then:
#   BASE_URL=https://ghosts.example.org DATABASE_PASSWORD=... docker compose up --build
x-server: &server
  build: ../..
  restart: unless-stopped
  stop_grace_period: 35s
  depends_on:
    database:
      condition: service_healthy
  environment:
    FOURGHOSTS_DATABASE: jdbc:postgresql://database/ghosts?user=ghosts&password=${DATABASE_PASSWORD:?}
    FOURGHOSTS_BASE_URL: ${BASE_URL:?}
    FOURGHOSTS_TRUST_PROXY: "true"

services:
  one: *server
  two: *server

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ghosts
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username ghosts
      interval: 2s
      retries: 30

  proxy:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [one, two]
    ports:
      - "443:443"
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/nginx/tls:ro

volumes:
  database:
