# Builds the package into dist/. ./run installs the tools and calls this.
C := ../c
B := ../../build/web
flags := -Oz -msimd128 -DNDEBUG -fvisibility=hidden -I$(C)/include
sources := $(wildcard $(C)/src/*.cpp)
declarations := $(wildcard $(C)/include/*.h $(C)/tools/*.py)
library := $(wildcard $(C)/src/*.hpp) $(shell find ../../include -name '*.hpp')
objects := $(addprefix $(B)/,library.o batches.o bridge.o)
compile := em++ $(flags) -flto -DFW_JAVASCRIPT_HOST -std=c++20 -fno-exceptions -fno-rtti -I$(C)/src -I$(B) \
  -I../../include -isystem $(B)/include

.DELETE_ON_ERROR:

# With the threshold of -Oz even a dot product is a call. This one makes a tick a quarter shorter, for 3 kB.
# conda-forge ships the C library built only as c-debug, and any other takes minutes to compile.
link := em++ $(flags) $(objects) --no-entry -sSTACK_SIZE=256KB -sINITIAL_MEMORY=128MB -sMALLOC=none \
  -nodefaultlibs -lemmalloc -lstandalonewasm-nocatch -lc-debug -lcompiler_rt -sERROR_ON_UNDEFINED_SYMBOLS=0 \
  -Wno-version-check -Wl,-mllvm,-inline-threshold=20
# In order of name, the instances of one template lie side by side, where gzip finds what they share.
shrink := $(EM_BINARYEN_ROOT)/bin/wasm-opt --low-memory-unused --zero-filled-memory --traps-never-happen \
  $(addprefix --enable-,simd bulk-memory bulk-memory-opt sign-ext nontrapping-float-to-int mutable-globals) \
  --gufa --flatten --rereloop -Oz -Oz --reorder-functions-by-name

dist/index.js: dist/footwork.wasm src/api.ts $(wildcard src/*.ts)
	npx tsc --project src

src/api.ts: $(B)/api.json $(B)/layout.wasm $(wildcard scripts/generate/*.ts)
	npx tsx scripts/generate/main.ts $(B)/api.json $(B)/layout.wasm >$@

dist/footwork.wasm: $(objects)
	mkdir -p dist
	$(link) -sEXPORTED_FUNCTIONS=_fw_last_error,_fw_connect,_fw_connect_rule,_fw_connect_heights,_calloc,_free \
	  --profiling-funcs -o $(B)/named.wasm
	$(shrink) $(B)/named.wasm -o $@

# Only the generator asks for sizes and offsets, so their table stays out of the package.
$(B)/layout.wasm: $(objects)
	$(link) -sEXPORTED_FUNCTIONS=_fw_layout,_fw_last_error,_calloc -o $@

$(B)/examine.wasm: $(objects) $(B)/examine.o
	$(link) $(B)/examine.o -sEXPORTED_FUNCTIONS=_fw_last_error,_fw_connect,_calloc -o $@

$(B)/examine.o: test/examine.cpp $(B)/library.o
	$(compile) -Wall -Wextra -Werror -c $< -o $@

# One translation unit, as in the C library's own build. With -flto its inline functions are known to have no other
# callers, which saves 7 kB.
$(B)/library.o: Makefile $(B)/glue.cpp $(library)
	$(compile) $(addprefix -include ,$(filter-out %/batches.cpp,$(sources))) -c $(B)/glue.cpp -o $@

# -Oz would neither vectorise nor unroll its loops.
$(B)/batches.o: Makefile $(B)/glue.cpp $(library)
	$(compile) -O2 -c $(C)/src/batches.cpp -o $@

$(B)/glue.cpp: $(sources) $(declarations)
	python3 -B $(C)/tools/glue.py $(B)

$(B)/bridge.o: src/bridge.c $(declarations)
	embuilder build libemmalloc libstandalonewasm-nocatch
	emcc $(flags) -std=c99 -Wall -Wextra -Werror -c $< -o $@

$(B)/api.json: $(declarations)
	python3 -B $(C)/tools/api.py >$@
