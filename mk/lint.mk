# clang-format and clang-tidy over all C, tests included. `make tidy FILES=grid/key.c` checks one.
C_FOLDERS := $(ALL_LAYERS) tests bench examples
FILES ?= $(call files_under,$(C_FOLDERS),*.[ch])

.PHONY: format check-format check-layers tidy objects

# Compiles everything, benchmarks and examples too, for the warnings.
objects: $(call objects_of,$(filter %.c,$(FILES)))
$(BUILD)/examples/%.o: PROJECT_FLAGS += -Iapi

format:
	clang-format -i $(FILES)

check-format:
	clang-format --dry-run --Werror $(FILES)

check-layers:
	scripts/check-layers.sh

tidy: $(patsubst %,%.tidy,$(filter %.c,$(FILES)))

%.tidy: FORCE
	log=$$(clang-tidy --quiet $* -- $(PROJECT_FLAGS) -Iapi 2>&1) || { echo "$$log"; exit 1; }
