# Installing and packaging.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/gridpress
ZSHDIR ?= $(DATADIR)/zsh/site-functions
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/.*GP_VERSION "\(.*\)"/\1/p' base/version.h)
DOCUMENTS := README.md LICENSE $(call files_under,docs examples,*)
PUBLIC_LIBRARY := $(BUILD)/public/libgridpress.a

.PHONY: install uninstall dist deb docs pictures

all: $(PUBLIC_LIBRARY)

# What api/ needs, linked into one object in which only the public names stay visible.
$(PUBLIC_LIBRARY): $(call objects_of,$(wildcard api/*.c)) $(LIBRARY)
	mkdir -p $(@D)
	$(LD) -r -o $(@D)/gridpress.o $^
	$(OBJCOPY) --wildcard --keep-global-symbol='gridpress_*' $(@D)/gridpress.o
	$(RM) $@
	$(AR) rcs $@ $(@D)/gridpress.o

# $(call install_output,COMMAND,PATH)
install_output = mkdir -p "$$(dirname "$(DESTDIR)$(2)")" && $(1) >"$(DESTDIR)$(2)" && \
    chmod 644 "$(DESTDIR)$(2)"

install: all
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/gridpress"
	install -D -m 644 $(PUBLIC_LIBRARY) "$(DESTDIR)$(LIBDIR)/libgridpress.a"
	install -D -m 644 api/gridpress.h "$(DESTDIR)$(INCLUDEDIR)/gridpress.h"
	$(call install_output,sed -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	    -e 's|@VERSION@|$(VERSION)|' api/gridpress.pc.in,$(LIBDIR)/pkgconfig/gridpress.pc)
	$(call install_output,$(PROGRAM) help --format man,$(DATADIR)/man/man1/gridpress.1)
	$(call install_output,$(PROGRAM) help --format bash,$(DATADIR)/bash-completion/completions/gridpress)
	$(call install_output,$(PROGRAM) help --format zsh,$(ZSHDIR)/_gridpress)
	for file in $(DOCUMENTS); do install -D -m 644 $$file "$(DESTDIR)$(DOCDIR)/$$file" || exit; done

uninstall:
	$(RM) "$(DESTDIR)$(BINDIR)/gridpress" "$(DESTDIR)$(INCLUDEDIR)/gridpress.h" \
	    "$(DESTDIR)$(LIBDIR)/libgridpress.a" "$(DESTDIR)$(LIBDIR)/pkgconfig/gridpress.pc" \
	    "$(DESTDIR)$(DATADIR)/man/man1/gridpress.1" "$(DESTDIR)$(ZSHDIR)/_gridpress" \
	    "$(DESTDIR)$(DATADIR)/bash-completion/completions/gridpress"
	for file in $(DOCUMENTS); do $(RM) "$(DESTDIR)$(DOCDIR)/$$file"; done
	[ ! -d "$(DESTDIR)$(DOCDIR)" ] || find "$(DESTDIR)$(DOCDIR)" -type d -empty -delete

dist:
	mkdir -p $(BUILD)
	git archive --prefix=gridpress-$(VERSION)/ -o $(BUILD)/gridpress-$(VERSION).tar.gz HEAD
	echo $(BUILD)/gridpress-$(VERSION).tar.gz

deb:
	scripts/install-packages.sh build deb
	$(RM) -r $(BUILD)/deb
	$(MAKE) $(SUBMAKE_FLAGS) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
	    ZSHDIR=/usr/share/zsh/vendor-completions
	scripts/make-deb.sh $(BUILD)/deb $(VERSION)

docs: $(PROGRAM)
	$(PROGRAM) help --format markdown >docs/reference/commands.md

# Needs poppler and ImageMagick.
pictures: $(PROGRAM)
	for script in scripts/pictures/*.sh; do $(WITH_PROGRAM) bash $$script || exit; done
