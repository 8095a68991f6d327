# make install and make uninstall. Paths go through the environment, so they may hold any character.

PREFIX ?= /usr/local
STRIP ?= strip

.PHONY: install uninstall

install uninstall: export BIOTOPE_PREFIX = $(PREFIX)
install uninstall: export BIOTOPE_DESTDIR = $(DESTDIR)
install deb: export BIOTOPE_STRIP = $(STRIP)

install: all
	@packaging/install $(WANTED_PROGRAMS)

uninstall:
	@packaging/install --remove
