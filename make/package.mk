# make deb and make dist. Both write into $(BUILD).

VERSION = $(shell sed -n 's/.*BIOTOPE_VERSION "\(.*\)"/\1/p' core/base/version.h)

.PHONY: deb dist

deb: all
	@packaging/debian/build $(BUILD) $(VERSION) $(WANTED_PROGRAMS)

dist:
	@packaging/tarball $(BUILD) $(VERSION)
