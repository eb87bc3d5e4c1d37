# From the repository's root:
#   docker build -f deploy/Dockerfile --target serve -t exine .
#   docker build -f deploy/Dockerfile --target train -t exine-train .
FROM python:3.11-slim AS wheel
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheels /source

FROM python:3.11-slim AS base
# The root is read-only, so whatever a library caches goes to /tmp.
ENV EXINE_HOME=/store HOME=/tmp PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1
RUN install -d -o 65532 -g 65532 /store /store/jobs
EXPOSE 50051 8081 9464
ENTRYPOINT ["exine"]

# Training, and serving on a GPU.
FROM base AS train
RUN --mount=source=deploy/locks,target=/locks pip install --no-deps -r /locks/train.txt
RUN --mount=from=wheel,source=/wheels,target=/wheels pip install --no-deps /wheels/*.whl && pip check
USER 65532:65532

# Every other service, with no torch.
FROM base AS serve
RUN --mount=source=deploy/locks,target=/locks pip install --no-deps -r /locks/serve.txt
RUN --mount=from=wheel,source=/wheels,target=/wheels pip install --no-deps /wheels/*.whl && pip check
USER 65532:65532
