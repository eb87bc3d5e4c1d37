# One machine: docker compose -f deploy/compose.yaml up --build
# The ports are published on loopback only, which is why --insecure is safe here.
# docs/deployment.md shows how to open them with TLS.
name: exine

x-service: &service
  build: { context: .., dockerfile: deploy/Dockerfile, target: serve }
  image: exine
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 11m
  volumes: ["store:/store:ro"]

services:
  detector:
    <<: *service
    command: serve detector --host=0.0.0.0 --insecure --metrics-port=9464
  classifier:
    <<: *service
    command: serve classifier --host=0.0.0.0 --insecure --metrics-port=9464
  registration:
    <<: *service
    command: serve registration --host=0.0.0.0 --insecure --metrics-port=9464
  gateway:
    <<: *service
    command: >-
      serve gateway --host=0.0.0.0 --insecure --metrics-port=9464
      --detector-server=detector:50051 --classifier-server=classifier:50051
      --registration-server=registration:50051
    depends_on: [detector, classifier, registration]
    ports: ["127.0.0.1:50051:50051"]
  trainer:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: train }
    image: exine-train
    command: serve trainer --host=0.0.0.0 --insecure --metrics-port=9464
    volumes: ["store:/store"]
    ports: ["127.0.0.1:50052:50051"]

volumes:
  store:
