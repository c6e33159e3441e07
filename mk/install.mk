# Installing and packaging.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/gridpress
ZSHDIR ?= $(DATADIR)/zsh/site-functions
DESKTOP_ENTRY = $(DATADIR)/applications/gridpress.desktop
ICON = $(DATADIR)/icons/hicolor/scalable/apps/gridpress.svg
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/.*GP_VERSION "\(.*\)"/\1/p' base/version.h)
DOCUMENTS := README.md LICENSE $(call files_under,docs examples,*)
PUBLIC_LIBRARY := $(BUILD)/public/libgridpress.a
# Its number changes only if a program that was linked to it would stop working.
SONAME := libgridpress.so.1
SHARED_LIBRARY := $(BUILD)/public/libgridpress.so.$(VERSION)

.PHONY: install uninstall dist deb docs pictures

all: $(PUBLIC_LIBRARY) $(SHARED_LIBRARY)

# What one file of api/ needs, linked into an object in which only the public names stay visible.
# A program that takes only the engine's then needs none of the libraries that draw.
$(BUILD)/public/%.o: $(BUILD)/api/%.o $(LIBRARY)
	mkdir -p $(@D)
	$(LD) -r -o $@ $^
	$(OBJCOPY) --wildcard --keep-global-symbol='gridpress_*' $@

$(PUBLIC_LIBRARY): $(BUILD)/public/engine.o $(BUILD)/public/showing.o
	$(RM) $@
	$(AR) rcs $@ $^

$(SHARED_LIBRARY): $(call objects_of,$(wildcard api/*.c)) $(LIBRARY)
	mkdir -p $(@D)
	$(LINK) -shared -Wl,-soname,$(SONAME),--version-script=api/gridpress.map,-z,nodelete

# $(call install_output,COMMAND,PATH)
install_output = mkdir -p "$$(dirname "$(DESTDIR)$(2)")" && $(1) >"$(DESTDIR)$(2)" && \
    chmod 644 "$(DESTDIR)$(2)"

# $(call install_pc,NAME,LIBS,REQUIRES). There is no libgridpress.so, so -lgridpress stays static.
install_pc = $(call install_output,sed -e 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' \
    -e 's|@VERSION@|$(VERSION)|; s|@LIBS@|$(2)|; s|@REQUIRES@|$(3)|; s|@PRIVATE@|$(LIBS)|' \
    api/gridpress.pc.in,$(LIBDIR)/pkgconfig/$(1).pc)

install: all
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/gridpress"
	install -D -m 644 $(PUBLIC_LIBRARY) "$(DESTDIR)$(LIBDIR)/libgridpress.a"
	install -m 644 $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(notdir $(SHARED_LIBRARY)) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	install -D -m 644 api/gridpress.h "$(DESTDIR)$(INCLUDEDIR)/gridpress.h"
	$(call install_pc,gridpress,-lgridpress -lm -pthread,glib-2.0)
	$(call install_pc,gridpress-shared,-l:$(SONAME),)
	install -D -m 644 studio/gridpress.desktop "$(DESTDIR)$(DESKTOP_ENTRY)"
	install -D -m 644 templates/studio/icon.svg "$(DESTDIR)$(ICON)"
	$(call install_output,$(PROGRAM) help --format man,$(DATADIR)/man/man1/gridpress.1)
	$(call install_output,$(PROGRAM) help --format bash,$(DATADIR)/bash-completion/completions/gridpress)
	$(call install_output,$(PROGRAM) help --format zsh,$(ZSHDIR)/_gridpress)
	for file in $(DOCUMENTS); do install -D -m 644 $$file "$(DESTDIR)$(DOCDIR)/$$file" || exit; done

uninstall:
	$(RM) "$(DESTDIR)$(BINDIR)/gridpress" "$(DESTDIR)$(INCLUDEDIR)/gridpress.h" \
	    "$(DESTDIR)$(LIBDIR)/libgridpress.a" "$(DESTDIR)$(LIBDIR)/pkgconfig/gridpress.pc" \
	    "$(DESTDIR)$(LIBDIR)/$(SONAME)" "$(DESTDIR)$(LIBDIR)/$(notdir $(SHARED_LIBRARY))" \
	    "$(DESTDIR)$(LIBDIR)/pkgconfig/gridpress-shared.pc" \
	    "$(DESTDIR)$(DESKTOP_ENTRY)" "$(DESTDIR)$(ICON)" \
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
	$(PROGRAM) help --format keys >docs/reference/keys.md

# Needs poppler and ImageMagick.
pictures: $(PROGRAM)
	for script in scripts/pictures/*.sh; do $(WITH_PROGRAM) bash $$script || exit; done
