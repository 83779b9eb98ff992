# Everyday targets: all (the default), run, xterm, test, lint, fuzz, bench, install, deb, clean.
#
# VARIANT picks the flags, and each variant has a directory of its own under build/:
#   release   optimised and hardened
#   asan      AddressSanitizer and UndefinedBehaviorSanitizer; what the tests run
#   tsan      ThreadSanitizer
#   fuzz      asan with libFuzzer's tracing; needs clang

VARIANT ?= release
OUT ?= build/$(VARIANT)
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
export PREFIX DESTDIR
PYTHON ?= /usr/bin/python3
SUBMAKE = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

LIBRARIES := libevent_core libevent_extra wslay libssh libcrypto sqlite3 libsodium jansson inih libutf8proc zlib
TEST_LIBRARIES := cmocka vterm

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wvla
SOURCE_WARNINGS := $(WARNINGS) -Wconversion -Wmissing-prototypes
# A newer compiler's new warning must not stop an operator's build; `make lint` sets -Werror.
WERROR ?=

FLAGS_release := -O2 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3 -fstack-protector-strong \
    -fstack-clash-protection -fPIE
LINK_release := -pie -Wl,-z,relro,-z,now,-z,noexecstack
# -g1 is enough for a sanitizer's stack, and builds much sooner. For a debugger, add CFLAGS=-g.
FLAGS_asan := -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined \
    -fno-sanitize-recover=all
FLAGS_fuzz := $(FLAGS_asan) -fsanitize=fuzzer-no-link
FLAGS_tsan := -O1 -g1 -fsanitize=thread
# Each unit test is a program, so the linker's speed counts.
LINK_asan = $(if $(shell command -v ld.mold),-fuse-ld=mold)

# Asked for late, because `make run` may have to install pkg-config first.
# Debian's wslay has no file for it.
library_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1:wslay=) 2>/dev/null))
library_links = $(shell pkg-config --libs $(1:wslay=) 2>/dev/null) -lwslay

LANGUAGE = -std=c11 -D_GNU_SOURCE -pthread -Iinclude -Isrc -Ibuild/generated \
    $(call library_flags,$(LIBRARIES))
TEST_LANGUAGE = $(LANGUAGE) -Itests $(call library_flags,$(TEST_LIBRARIES))
COMPILE = $(CC) $(FLAGS_$(VARIANT)) $(WERROR) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(FLAGS_$(VARIANT)) $(LINK_$(VARIANT)) -pthread $(CFLAGS) $(LDFLAGS)

find_files = $(sort $(shell find $1 -name '$2' 2>/dev/null))
objects_of = $(patsubst %.c,$(OUT)/%.o,$1)

SOURCES := $(call find_files,src,*.c)
LIBRARY_OBJECTS := $(call objects_of,$(filter-out src/app/main.c,$(SOURCES)))
MIGRATIONS := $(sort $(wildcard db/*.sql))

# tests/<layer>/test_*.c is a cmocka program, tests/tools/*.c a program that the end-to-end tests
# run, and tests/support/*.c is linked into both.
UNIT_TESTS := $(patsubst %.c,$(OUT)/%,$(call find_files,tests,test_*.c))
TEST_TOOLS := $(patsubst %.c,$(OUT)/%,$(call find_files,tests/tools,*.c))
SUPPORT_OBJECTS := $(call objects_of,$(call find_files,tests/support,*.c))
# Named before the library, it takes the place of src/base/luck.c.
SEEDED_LUCK := $(OUT)/tests/support/seeded_luck.o

# tests/fuzz/fuzz_*.c is a fuzzer. Without libFuzzer it gets a main() that replays its corpus.
FUZZERS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 300
FUZZ_CC ?= clang
FUZZ_PROGRAMS := $(FUZZERS:%=$(OUT)/tests/fuzz/fuzz_%)
FUZZ_OBJECTS := $(call objects_of,$(filter-out tests/fuzz/fuzz_%,$(wildcard tests/fuzz/*.c)))

# tests/bench/*.c is one program, the load generator. SCENARIOS picks scenarios and sizes.
BENCH := $(OUT)/tests/bench/bench
SCENARIOS ?=

.PHONY: all run test test-unit test-e2e test-tsan test-sweep test-crash programs e2e-programs lint clean libraries
.PHONY: test-balance xterm xterm-if-possible install deb fuzz run-fuzzers bench run-bench
.DELETE_ON_ERROR:

all: build/roguehold

build/roguehold: $(OUT)/roguehold
	@cp -f $< $@

run:
	@scripts/packages.sh install build
	@$(SUBMAKE) all
	@$(SUBMAKE) xterm-if-possible
	@build/roguehold check 2>/dev/null | scripts/how-to-connect.sh
	@exec build/roguehold serve

xterm:
	@scripts/fetch-xterm.sh

xterm-if-possible:
	@scripts/fetch-xterm.sh || echo "Going on without xterm.js: all else works."

install: all xterm-if-possible
	@scripts/package/install.sh

deb:
	@scripts/packages.sh install build deb
	@$(SUBMAKE) all xterm-if-possible
	@rm -f build/roguehold_*.deb
	@scripts/package/deb.sh build

test:
	@scripts/packages.sh install build test
	@$(SUBMAKE) all build/release/tests/tools/stored_runs
	@$(SUBMAKE) VARIANT=asan programs
	@$(SUBMAKE) VARIANT=asan test-unit
	@$(SUBMAKE) VARIANT=asan test-e2e

programs: e2e-programs $(UNIT_TESTS) $(FUZZ_PROGRAMS)
e2e-programs: $(OUT)/roguehold $(OUT)/tests/roguehold $(TEST_TOOLS)

test-unit: $(UNIT_TESTS) $(FUZZ_PROGRAMS)
	@scripts/run-unit-tests.sh $^

# An end-to-end test waits about as much as it works, so a core takes two.
test-e2e: e2e-programs xterm
	ROGUEHOLD_BUILD=$(OUT) $(PYTHON) -m pytest -q -n $$((2 * $(JOBS))) tests/e2e $(PYTEST_FLAGS)

# Older ThreadSanitizers cannot start under a kernel that spreads its mappings widely. setarch turns
# that off, where it is allowed to.
test-tsan:
	@scripts/packages.sh install build test
	@$(SUBMAKE) all build/release/tests/tools/stored_runs
	@$(SUBMAKE) VARIANT=tsan e2e-programs
	@TSAN_OPTIONS=halt_on_error=1 ROGUEHOLD_PATIENCE=120 \
	    $$(setarch -R true 2>/dev/null && echo setarch -R) $(SUBMAKE) VARIANT=tsan test-e2e

test-sweep:
	@scripts/packages.sh install build test
	@$(SUBMAKE) $(OUT)/tests/service/test_write_sweep
	@ROGUEHOLD_SWEEP_ALL=1 scripts/run-unit-tests.sh $(OUT)/tests/service/test_write_sweep

test-balance:
	@scripts/packages.sh install build test
	@$(SUBMAKE) all e2e-programs
	ROGUEHOLD_BUILD=$(OUT) ROGUEHOLD_GAMES=1000 $(PYTHON) -m pytest -q -n $(JOBS) tests/e2e/test_balance.py

test-crash: KILLS ?= 200
test-crash:
	@scripts/packages.sh install build test
	@$(SUBMAKE) e2e-programs
	ROGUEHOLD_BUILD=$(OUT) ROGUEHOLD_KILLS=$(KILLS) $(PYTHON) -m pytest -qs tests/e2e/test_crash.py

fuzz:
	@scripts/packages.sh install build test fuzz
	@$(SUBMAKE) VARIANT=fuzz CC='$(FUZZ_CC)' run-fuzzers

run-fuzzers: $(FUZZ_PROGRAMS)
	@tests/fuzz/run.sh $(FUZZ_SECONDS) $^

bench:
	@scripts/packages.sh install build bench
	@$(SUBMAKE) VARIANT=release run-bench

# The state directory goes on a real disk, which /tmp may not be.
run-bench: $(BENCH) $(OUT)/roguehold $(OUT)/tests/tools/town_frames
	@TMPDIR=$(OUT) $(BENCH) $(OUT)/roguehold $(SCENARIOS)
	@$(if $(SCENARIOS),,$(OUT)/tests/tools/town_frames)

lint:
	@scripts/packages.sh install build test lint
	@$(SUBMAKE) build/generated/migrations.inc
	@scripts/lint.sh '$(SOURCE_WARNINGS)' "$$($(SUBMAKE) -s print-TEST_LANGUAGE)"

clean:
	rm -rf build etc/web/vendor

print-%:
	@echo $($*)

libraries:
	@scripts/packages.sh check $(LIBRARIES)

build/generated/migrations.inc: $(MIGRATIONS) scripts/embed-migrations.sh
	@mkdir -p $(@D)
	@scripts/embed-migrations.sh $(MIGRATIONS) >$@

$(OUT)/src/data/migrate.o: build/generated/migrations.inc

$(OUT)/src/%.o: src/%.c | libraries
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(COMPILE) $(LANGUAGE) $(SOURCE_WARNINGS) -c $< -o $@

$(OUT)/tests/%.o: tests/%.c | libraries
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(COMPILE) $(TEST_LANGUAGE) $(WARNINGS) -c $< -o $@

$(OUT)/libroguehold.a: $(LIBRARY_OBJECTS)
$(OUT)/libsupport.a: $(SUPPORT_OBJECTS)
$(OUT)/libfuzz.a: $(FUZZ_OBJECTS)
$(OUT)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(OUT)/roguehold: $(OUT)/src/app/main.o $(OUT)/libroguehold.a
	@echo "  LINK  $@"
	@$(LINK) $^ $(call library_links,$(LIBRARIES)) -o $@

# The server that the end-to-end tests play on differs from the real one in its luck alone.
$(OUT)/tests/roguehold: $(OUT)/src/app/main.o $(SEEDED_LUCK) $(OUT)/libroguehold.a
	@$(LINK) $^ $(call library_links,$(LIBRARIES)) -o $@

$(UNIT_TESTS) $(TEST_TOOLS): %: %.o $(SEEDED_LUCK) $(OUT)/libsupport.a $(OUT)/libroguehold.a
	@$(LINK) $^ $(call library_links,$(LIBRARIES) $(TEST_LIBRARIES)) -o $@

# See tests/support/proofreader.h.
PROOFREAD := canvas_begin canvas_text canvas_centred canvas_right canvas_wrapped canvas_wrapped_with \
    widget_hints
$(OUT)/tests/session/test_screens $(OUT)/tests/session/test_frames: \
    LINK += $(PROOFREAD:%=-Wl,--wrap=%)

# Tracing the judges would only slow the search down. libFuzzer's main() is found before replay.c's.
$(FUZZ_OBJECTS): FLAGS_fuzz := $(FLAGS_asan)
$(FUZZ_PROGRAMS): LINK_fuzz := -fsanitize=fuzzer
$(FUZZ_PROGRAMS): %: %.o $(SEEDED_LUCK) $(OUT)/libfuzz.a $(OUT)/libsupport.a $(OUT)/libroguehold.a
	@$(LINK) $^ $(call library_links,$(LIBRARIES) $(TEST_LIBRARIES)) -o $@

$(BENCH): $(call objects_of,$(wildcard tests/bench/*.c)) $(OUT)/libsupport.a $(OUT)/libroguehold.a
	@$(LINK) $^ $(call library_links,$(LIBRARIES) $(TEST_LIBRARIES)) -o $@

-include $(call find_files,$(OUT),*.d)
