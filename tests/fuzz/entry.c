/* Compiled once for each target, with -DFUZZ_TARGET=fuzz_<name>. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_TARGET(data, size);
    return 0;
}
