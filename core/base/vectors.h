// Marks a static function whose loops gain from wide vector instructions. The compiler builds it
// twice, and the processor picks. Both give the same bits, as no operation is reordered or fused.
#pragma once

#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define BIOTOPE_PLAIN_VECTORS
#endif
#endif

// The choice is made by the loader: it needs glibc, and runs too early for ThreadSanitizer.
#include <stdint.h>
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) &&                  \
    !defined(BIOTOPE_PLAIN_VECTORS)
#define WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDE_VECTORS
#endif
