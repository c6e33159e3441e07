# Settings of your own, such as CC or PREFIX, go in config.mk.
-include config.mk

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# The library is every folder in the architecture page's table of layers but the program's doors.
ALL_LAYERS := $(shell scripts/check-layers.sh --list)
DOORS := cli studio
LAYERS := $(filter-out $(DOORS),$(ALL_LAYERS))
PACKAGES := glib-2.0 sqlite3 pangocairo pangoft2 libpng zlib libqpdf libjpeg lcms2 jansson libqrencode libcmark nettle

files_under = $(sort $(shell find $(1) -type f -name '$(2)' -not -path '*/node_modules/*' 2>/dev/null))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

LIBRARY_SOURCES := $(call files_under,$(LAYERS),*.c)
PROGRAM_SOURCES := $(call files_under,$(DOORS),*.c)
SUPPORT_SOURCES := $(call files_under,tests/support,*.c)
TEST_SOURCES := $(call files_under,tests,test_*.c)
BENCH_SOURCES := $(wildcard bench/*.c)
ASSETS := $(call files_under,templates,*)

LIBRARY := $(BUILD)/libgridpress.a
PROGRAM := $(BUILD)/gridpress
TESTS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(BENCH_SOURCES))

# The libraries' headers are system headers, so that warnings are about this project's code.
# Floating point is never contracted, so that one seed gives one result on every processor.
# Code is position-independent, so that users can put the library in a shared object.
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) 2>/dev/null))
PROJECT_FLAGS := -std=c11 -D_GNU_SOURCE -I. -pthread $(PACKAGE_FLAGS) \
    -ffp-contract=off -fPIC -fno-semantic-interposition \
    -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat-security -Wvla
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null) -lm -pthread
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed -o $@ $^ $(LIBS)

ifndef VERBOSE
.SILENT:
endif
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean FORCE

all: $(PROGRAM) $(LIBRARY)

$(BUILD)/%.o: %.c
	mkdir -p $(@D)
	$(COMPILE)

# Rewritten only when a file comes or goes, which a file's age cannot show.
$(BUILD)/file-list: FORCE
	mkdir -p $(@D)
	echo $(LIBRARY_SOURCES) $(ASSETS) | cmp -s - $@ || echo $(LIBRARY_SOURCES) $(ASSETS) >$@

$(BUILD)/embedded.c: scripts/embed.sh $(ASSETS) $(BUILD)/file-list
	scripts/embed.sh $(ASSETS) >$@

$(BUILD)/embedded.o: $(BUILD)/embedded.c
	$(COMPILE)

$(LIBRARY): $(call objects_of,$(LIBRARY_SOURCES)) $(BUILD)/embedded.o $(BUILD)/file-list
	$(RM) $@
	$(AR) qcs $@ $(filter %.o,$^)

$(PROGRAM): $(call objects_of,$(PROGRAM_SOURCES)) $(LIBRARY)
	$(LINK)

$(TESTS): %: %.o $(call objects_of,$(SUPPORT_SOURCES)) $(LIBRARY)
	$(LINK) -lcmocka

$(BENCHES): %: %.o $(LIBRARY)
	$(LINK)

clean:
	$(RM) -r $(BUILD)

include $(wildcard mk/*.mk)
-include $(call files_under,$(BUILD),*.d)
