# Builds the package into dist/. ./run installs the tools and calls this.
C := ../c
B := ../../build/web
flags := -Oz -msimd128 -DNDEBUG -fvisibility=hidden -I$(C)/include
sources := $(wildcard $(C)/src/*.cpp)
declarations := $(wildcard $(C)/include/*.h $(C)/tools/*.py)
library := $(wildcard $(C)/src/*.hpp) $(shell find ../../include -name '*.hpp')

.DELETE_ON_ERROR:

# conda-forge ships the C library built only as c-debug, and any other takes minutes to compile.
link := em++ $(flags) $(B)/library.o $(B)/bridge.o --no-entry -sSTACK_SIZE=256KB -sINITIAL_MEMORY=128MB -sMALLOC=none \
  -nodefaultlibs -lemmalloc -lstandalonewasm-nocatch -lc-debug -lcompiler_rt -sERROR_ON_UNDEFINED_SYMBOLS=0 \
  -Wno-version-check
# In order of name, the instances of one template lie side by side, where gzip finds what they share.
shrink := $(EM_BINARYEN_ROOT)/bin/wasm-opt --low-memory-unused --zero-filled-memory --traps-never-happen \
  $(addprefix --enable-,simd bulk-memory bulk-memory-opt sign-ext nontrapping-float-to-int mutable-globals) \
  --gufa --flatten --rereloop -Oz -Oz --reorder-functions-by-name

dist/index.js: dist/footwork.wasm src/api.ts $(wildcard src/*.ts)
	npx tsc --project src

src/api.ts: $(B)/api.json $(B)/layout.wasm $(wildcard scripts/generate/*.ts)
	npx tsx scripts/generate/main.ts $(B)/api.json $(B)/layout.wasm >$@

dist/footwork.wasm: $(B)/library.o $(B)/bridge.o $(B)/exports.txt
	mkdir -p dist
	$(link) -sEXPORTED_FUNCTIONS=@$(B)/exports.txt --profiling-funcs -o $(B)/named.wasm
	$(shrink) $(B)/named.wasm -o $@

# Only the generator asks for sizes and offsets, so their table stays out of the package.
$(B)/layout.wasm: $(B)/library.o $(B)/bridge.o
	$(link) -sEXPORTED_FUNCTIONS=_fw_layout,_fw_last_error,_calloc -o $@

$(B)/exports.txt: $(declarations) src/bridge.c
	{ sed -n '/ fw_layout(/!s/^FW_API .* \(fw_[a-z0-9_]*\)(.*/_\1/p' $^; printf '_calloc\n_free\n'; } >$@

# One translation unit, as in the C library's own build. With -flto its inline functions are known to have no other
# callers, which saves 7 kB.
$(B)/library.o: Makefile $(sources) $(declarations) $(library)
	python3 -B $(C)/tools/glue.py $(B)
	em++ $(flags) -flto -DFW_JAVASCRIPT_HOST -std=c++20 -fno-exceptions -fno-rtti -I$(C)/src -I$(B) -I../../include -isystem $(B)/include \
	  $(sources:%=-include %) -c $(B)/glue.cpp -o $@

$(B)/bridge.o: src/bridge.c $(declarations)
	embuilder build libemmalloc libstandalonewasm-nocatch
	emcc $(flags) -std=c99 -Wall -Wextra -Werror -c $< -o $@

$(B)/api.json: $(declarations)
	python3 -B $(C)/tools/api.py >$@

$(B)/tick-peer: scripts/tick_peer.c $(wildcard $(C)/bench/peer.*) $(B)/library.o
	gcc -O2 -std=c99 -Wall -Wextra -Werror -I$(C)/include -I$(C)/bench -c $< -o $@.o
	g++ -O3 -DNDEBUG -std=c++20 -I$(C)/include -I$(C)/src -I$(B) -I../../include $(C)/bench/peer.cpp $@.o -o $@
