#include "core/base/lane_packing.h"

// Each level doubles the table: without its bit, and with that bit's number before the higher ones.
#define WITH(higher, bit) ((higher) << 8 | (bit))
#define BITS_1(higher) (higher), WITH(higher, 0)
#define BITS_2(higher) BITS_1(higher), BITS_1(WITH(higher, 1))
#define BITS_3(higher) BITS_2(higher), BITS_2(WITH(higher, 2))
#define BITS_4(higher) BITS_3(higher), BITS_3(WITH(higher, 3))
#define BITS_5(higher) BITS_4(higher), BITS_4(WITH(higher, 4))
#define BITS_6(higher) BITS_5(higher), BITS_5(WITH(higher, 5))
#define BITS_7(higher) BITS_6(higher), BITS_6(WITH(higher, 6))
#define BITS_8(higher) BITS_7(higher), BITS_7(WITH(higher, 7))

const uint64_t PACKING_ORDERS[256] = {BITS_8(UINT64_C(0))};
