/* Compiled once for each target, with -DFUZZ_TARGET=fuzz_<name>. */
#include "fuzz/fuzz.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_api
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_TARGET(data, size);
    return 0;
}
