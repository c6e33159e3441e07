# `make bench` prints the tables of docs/reference/performance.md, and `make bench-docs` also rewrites them
# and the chart. That page lists the variables.
SPEED_BENCH := $(BUILD)/bench/speed/compare

bench_option = $(if $(2),--$(1) '$(2)')
BENCH_OPTIONS = --gridpress $(PROGRAM) $(call bench_option,data,$(DATA)) \
    $(call bench_option,release,$(RELEASE)) \
    $(call bench_option,qqwing,$(QQWING)) $(call bench_option,schoku,$(SCHOKU)) \
    $(call bench_option,tdoku-solve,$(TDOKU_SOLVE)) \
    $(call bench_option,tdoku-generate,$(TDOKU_GENERATE)) $(call bench_option,skfr,$(SKFR)) \
    $(call bench_option,rounds,$(ROUNDS)) $(call bench_option,only,$(ONLY)) \
    $(if $(CPU_TIME),--cpu-time)

.PHONY: bench bench-docs

$(SPEED_BENCH): $(call objects_of,$(wildcard bench/speed/*.c)) $(LIBRARY)
	$(LINK)

bench: $(PROGRAM) $(SPEED_BENCH)
	$(SPEED_BENCH) $(BENCH_OPTIONS)

bench-docs: $(PROGRAM) $(SPEED_BENCH)
	$(SPEED_BENCH) $(BENCH_OPTIONS) --docs docs
