# Calcroom on one machine, behind HTTPS. See docs/deployment.md.
name: calcroom

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates, so logs cannot fill the disk.

x-environment: &environment
  CALCROOM_URL: ${CALCROOM_URL:?Copy .env.example to .env, and fill it in}
  CALCROOM_SECRET_KEY: ${CALCROOM_SECRET_KEY:-}
  DATABASE_URL: postgres://calcroom:${POSTGRES_PASSWORD:?Set it in .env}@postgres/calcroom
  REDIS_URL: redis://redis:6379/0
  TZ: ${TZ:-UTC}

x-calcroom: &calcroom
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes:
    - data:/data

services:
  proxy:
    <<: *service
    image: caddy:2
    environment:
      CALCROOM_URL: ${CALCROOM_URL}
      PROXY_TLS: ${PROXY_TLS:?Set it in .env}
    ports: ["80:80", "443:443"]
    networks:
      front:
        ipv4_address: &proxy-address 172.30.80.2
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./certificates:/certificates:ro
      - caddy:/data
    healthcheck:
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:80/proxy-healthz"]
      interval: 10s

  web:
    <<: *calcroom
    command: [calcroom, serve, --lan, --no-worker]
    environment:
      <<: *environment
      CALCROOM_PROCESSES: ${CALCROOM_PROCESSES:-2}
      CALCROOM_OIDC_ISSUER: ${CALCROOM_OIDC_ISSUER:-}
      CALCROOM_OIDC_CLIENT_ID: ${CALCROOM_OIDC_CLIENT_ID:-}
      CALCROOM_OIDC_CLIENT_SECRET: ${CALCROOM_OIDC_CLIENT_SECRET:-}
      CALCROOM_OIDC_SCHOOL_ID_CLAIM: ${CALCROOM_OIDC_SCHOOL_ID_CLAIM:-}
      CALCROOM_OIDC_SCOPE: ${CALCROOM_OIDC_SCOPE:-}
      CALCROOM_OIDC_PROMPT: ${CALCROOM_OIDC_PROMPT:-}
      FORWARDED_ALLOW_IPS: *proxy-address
    networks: [front, back]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          from http.client import HTTPConnection
          site = HTTPConnection("127.0.0.1:8000")
          site.request("GET", "/healthz")
          raise SystemExit(site.getresponse().status != 200)
      interval: 10s
      timeout: 15s
      start_period: 2h # An upgrade migrates first, and a school's year is slow.

  worker:
    <<: *calcroom
    command: [calcroom, worker]
    environment: *environment
    networks: [back, outgoing] # It sends scores to an LMS.
    depends_on:
      web: {condition: service_healthy}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          import os, psycopg, redis
          psycopg.connect(os.environ["DATABASE_URL"]).close()
          redis.from_url(os.environ["REDIS_URL"]).ping()
      interval: 30s
      timeout: 15s

  postgres:
    <<: *service
    image: postgres:15
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    environment:
      POSTGRES_USER: calcroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    networks: [back]
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first creates the database listens only on its socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, calcroom]
      interval: 5s
      start_period: 1m

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""] # It holds nothing that needs keeping.
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          ip_range: 172.30.80.128/25 # Keeps the proxy's address free.
  back:
    internal: true
  outgoing: {}

volumes:
  caddy:
  data:
  postgres:
