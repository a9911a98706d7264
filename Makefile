# For OpenBench, which builds a fresh copy with `make EXE=name [EVALFILE=path]`.
# EVALFILE replaces nets/ivoire.net. People run `cargo build --release`.
EXE ?= ivoire
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

.PHONY: engine
engine:
	$(if $(EVALFILE),cmp -s "$(EVALFILE)" nets/ivoire.net || cp "$(EVALFILE)" nets/ivoire.net)
	cargo build --release --locked $(if $(FEATURES),--features $(FEATURES))
	cp target/release/ivoire$(SUFFIX) $(EXE)$(SUFFIX)
