# Timeloom on Elasticsearch and Redis. See docs/deployment.md.
name: timeloom

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-environment: &environment
  TIMELOOM_ARCHIVE: http://elasticsearch:9200/news
  TIMELOOM_BROKER: redis://redis:6379/0
  # With no value here, these come from the shell or from .env, if they are set there.
  TIMELOOM_TIME_LIMIT:
  TIMELOOM_INGEST_TIME_LIMIT:
  TIMELOOM_LEASE:
  TIMELOOM_MOST_QUEUED:
  TIMELOOM_MODEL:
  TIMELOOM_MULTILINGUAL_MODEL:

x-timeloom: &timeloom
  <<: *service
  build: {context: ., target: cpu}
  init: true
  environment: *environment
  networks: [default, backend]
  volumes:
    - uploads:/data/uploads
    - models:/data/models
  depends_on:
    elasticsearch: {condition: service_healthy}
    redis: {condition: service_healthy}

x-worker: &worker
  <<: *timeloom
  command: [timeloom, worker]
  healthcheck:
    test: [CMD, timeloom, worker, --check]
    interval: 30s
    timeout: 20s
    start_period: 30s

services:
  site:
    <<: *timeloom
    command: [timeloom, serve, --host, 0.0.0.0, --port, "8000", --allow-host, "${TIMELOOM_SITE_NAME:-localhost}"]
    environment:
      <<: *environment
      TIMELOOM_TOKEN: ${TIMELOOM_TOKEN:?set TIMELOOM_TOKEN in .env to a long random text}
    ports: ["127.0.0.1:${TIMELOOM_PORT:-8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      timeout: 20s
      start_period: 30s

  worker: *worker

  worker-gpu:
    <<: *worker
    profiles: [gpu]
    build: {context: ., target: gpu}
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu]}

  elasticsearch:
    <<: *service
    image: elasticsearch:8.19.16
    user: "1000:0"
    environment:
      discovery.type: single-node
      # Only the containers on the backend network can reach it.
      xpack.security.enabled: "false"
      xpack.ml.enabled: "false"
      ES_JAVA_OPTS: -Xms${TIMELOOM_SEARCH_HEAP:-1g} -Xmx${TIMELOOM_SEARCH_HEAP:-1g}
    networks: [backend]
    volumes:
      - archive:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=5s"]
      interval: 10s
      timeout: 10s
      start_period: 2m

  redis:
    <<: *service
    image: redis:8.2.6
    user: redis
    # The archive holds the jobs, so Redis has nothing to keep.
    command: [redis-server, --save, "", --appendonly, "no"]
    networks: [backend]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 10s
      timeout: 5s

networks:
  backend: {internal: true}

volumes:
  archive:
  models:
  uploads:
