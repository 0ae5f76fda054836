/* The same bit counting with processor instructions, for code that checks at run time that it may use them. */
#ifndef LC_FAST_BITS_H
#define LC_FAST_BITS_H

#include "support/bits.h"

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_MSC_VER)

#define FAST_BITS __attribute__((target("popcnt,bmi,bmi2")))

static inline bool lc_has_fast_bits(void) {
    __builtin_cpu_init();
    /* AMD's processors before Zen 3 have the deposit instruction, but take a hundred cycles over it. */
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}

FAST_BITS static inline int lc_fast_count_bits(uint64_t bits) { return __builtin_popcountll(bits); }
FAST_BITS static inline int lc_fast_select_bit(uint64_t bits, int rank) {
    return lc_lowest_bit(__builtin_ia32_pdep_di(BIT(rank), bits));
}

#else

#define FAST_BITS

static inline bool lc_has_fast_bits(void) { return false; }
static inline int lc_fast_count_bits(uint64_t bits) { return lc_count_bits(bits); }
static inline int lc_fast_select_bit(uint64_t bits, int rank) { return lc_select_bit(bits, rank); }

#endif
#endif
