/* SplitMix64. Its state is a counter, so a caller can look at the next number without taking it. */
#ifndef LC_RANDOM_H
#define LC_RANDOM_H

#include <stdint.h>

#define RANDOM_STEP UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t lc_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

/* Scales a random number to [0, limit). The bias is below limit / 2^32. */
static inline int lc_scale(uint64_t random, int limit) { return (int)((random >> 32) * (uint32_t)limit >> 32); }

static inline uint64_t lc_random(uint64_t *state) { return lc_mix(*state += RANDOM_STEP); }
static inline int lc_random_below(uint64_t *state, int limit) { return lc_scale(lc_random(state), limit); }

#endif
