PYTHON ?= python3
BIN := .venv/bin
TOOLS := .tools/protos/bin
OUT ?= results

# Stubs refuse a runtime older than their generator, so the generator is old and pinned. It needs
# an older protobuf than the rest, and so has an environment of its own.
PROTO_TOOLS := grpcio-tools==1.71.2 buf-bin==1.75.0
protoc = $(TOOLS)/python -m grpc_tools.protoc -I protos \
	--python_out=$(1) --pyi_out=$(1) --grpc_python_out=$(1) protos/exine/v1/*.proto

# The protos that callers may already use: those upstream, or else those before their last change.
LANDED ?= $(shell git rev-parse -q --verify '@{upstream}' 2>/dev/null \
	|| git log -1 --format=%h~ -- protos 2>/dev/null)

# These reach the shell through its environment, so that any character in a path stays text.
override SLIDE := $(value SLIDE)
override OUT := $(value OUT)
export SLIDE OUT

.PHONY: run setup test test-cluster browser lint check-protos stubs lock models bench bench-check

run: .venv/.serve  ## Run the demo, or analyse SLIDE=path
	@if [ -n "$$SLIDE" ]; then $(BIN)/exine analyze --out="$$OUT" -- "$$SLIDE"; \
	else $(BIN)/exine demo --out="$$OUT/demo"; fi

setup: .venv/.dev $(TOOLS)/buf  ## Install everything

# Each worker has one core, on which two threads of torch take twice as long as one.
test: lint check-protos clients/node/node_modules browser  ## Run the checks
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder --ignore tests/cluster

test-cluster: .venv/.dev .tools/cluster/.ready  ## Check deploy/ on a Kubernetes control plane
	PATH="$(CURDIR)/.tools/cluster/bin:$$PATH" $(BIN)/pytest tests/cluster

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

check-protos: $(TOOLS)/buf
	$(TOOLS)/buf lint protos
	rm -rf build/stubs build/landed && mkdir -p build/stubs build/landed
	if git archive -o build/landed.tar $(LANDED):protos; then \
		tar -xf build/landed.tar -C build/landed && $(TOOLS)/buf breaking protos --against build/landed; \
	else echo "No git history here, so the protos are not compared with earlier ones"; fi
	$(call protoc,build/stubs)
	diff -r -x __init__.py -x __pycache__ build/stubs/exine/v1 clients/exine/v1

stubs: $(TOOLS)/buf  ## Generate the Python stubs from protos/
	$(call protoc,clients)

lock: .venv/.dev  ## Pin what the images install
	for extra in serve train; do $(BIN)/uv pip compile --quiet pyproject.toml --extra $$extra \
		--python-version 3.11 --python-platform x86_64-manylinux_2_34 --no-annotate \
		--custom-compile-command "make lock" --output-file deploy/locks/$$extra.txt || exit; done

models: .venv/.dev  ## Train the shipped models again from DATA=folder
	$(BIN)/python -m exine_trainer.rebuild --data "$${DATA:-data}"

bench: .venv/.dev .tools/peers  ## Time exine against its peers, with DATA=folder on real grains
	$(BIN)/python -m benchmarks.speed --peers .tools/peers $${DATA:+--data "$$DATA"}

bench-check: .venv/.dev .tools/peers  ## Run the benchmark at a tiny size, only to see that it works
	EXINE_BENCH_REPEATS=1 $(BIN)/python -m benchmarks.speed --peers .tools/peers --scale 0.1 --seed 0
	$(BIN)/python -m benchmarks.gateway --size 2000 1500 --grains 60 --seed 0

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.serve: pyproject.toml | $(BIN)/python
	@echo "Installing exine into .venv"
	@$(BIN)/python -m pip install --quiet --editable '.[serve]'
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.serve

$(TOOLS)/buf:
	$(PYTHON) -m venv .tools/protos
	$(TOOLS)/python -m pip install --quiet $(PROTO_TOOLS)

.tools/cluster/.ready: tests/cluster/tools.sh
	$< $(CURDIR)/$(@D)
	@touch $@

# Only root can install it. Without one, the tests of the report are skipped.
browser:
	@command -v chromium || command -v google-chrome || [ "$$(id -u)" != 0 ] \
		|| { apt-get update -qq && apt-get install -qq --yes --no-install-recommends chromium >/dev/null; }

# The test of the example is skipped on a machine with no Node.js.
clients/node/node_modules: clients/node/package.json
	if command -v npm; then npm install --silent --no-package-lock --prefix clients/node; fi

# Without its dependencies, because each asks for an OpenCV that would overwrite the headless one.
.tools/peers: benchmarks/peers.txt | .venv/.dev
	rm -rf $@
	$(BIN)/python -m pip install --quiet --no-deps --target $@ -r $<
