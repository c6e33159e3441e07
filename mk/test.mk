# The two commands that set a machine up by themselves, and the other ways to run the tests.
# They build in a second make, because pkg-config must be asked after the packages are in.
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
SUBMAKE_FLAGS = --no-print-directory $(PARALLEL)
WITH_PROGRAM = PATH="$(abspath $(BUILD)):$$PATH"

.PHONY: demo test run-tests test-sanitized test-threads test-service-threads coverage conformance

demo:
	scripts/install-packages.sh build
	echo 'Building; the first time, this takes some minutes.' >&2
	$(MAKE) $(SUBMAKE_FLAGS) all
	$(WITH_PROGRAM) scripts/demo.sh

test:
	scripts/install-packages.sh build test
	$(MAKE) $(SUBMAKE_FLAGS) run-tests
	$(if $(ONLY),,$(MAKE) $(SUBMAKE_FLAGS) test-web)

# ONLY=grid/ or ONLY=test_week runs the tests whose path holds that text.
CHOSEN_TESTS = $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
run-tests: $(PROGRAM) $(CHOSEN_TESTS)
	scripts/run-tests.sh $(BUILD) $(CHOSEN_TESTS)

test-sanitized:
	$(MAKE) $(SUBMAKE_FLAGS) run-tests BUILD=$(BUILD)/asan \
	    CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'

test-threads:
	mkdir -p $(BUILD)/tsan
	$(CC) $(PROJECT_FLAGS) -O1 -g -fsanitize=thread -o $(BUILD)/tsan/test_pool \
	    tests/base/test_pool.c base/pool.c base/progress.c base/memory.c -lcmocka
	scripts/run-tests.sh $(BUILD) $(BUILD)/tsan/test_pool

# Slower, since it builds everything again. TSan cannot see GLib's locks, so it leaves libraries be.
test-service-threads:
	G_SLICE=always-malloc TSAN_OPTIONS='halt_on_error=1 ignore_noninstrumented_modules=1' \
	    $(MAKE) $(SUBMAKE_FLAGS) run-tests ONLY=service/ BUILD=$(BUILD)/tsan CC=clang \
	    CFLAGS='-O1 -g1 -fsanitize=thread'

coverage:
	find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	$(MAKE) $(SUBMAKE_FLAGS) run-tests BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O1 --coverage'
	scripts/coverage.sh $(BUILD)/coverage $(LIBRARY_SOURCES) $(PROGRAM_SOURCES)

# The known answers of public puzzle collections, which are no part of the project.
conformance: $(PROGRAM)
	test -d "$(DATA)" || { echo 'Give the folder of data: make conformance DATA=DIR' >&2; exit 2; }
	failed=0; for script in $(filter-out %/lib.sh,$(wildcard tests/conformance/*.sh)); do \
	    $(WITH_PROGRAM) bash $$script "$(DATA)" || failed=1; done; exit $$failed
