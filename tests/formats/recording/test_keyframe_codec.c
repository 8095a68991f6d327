#include "formats/recording/keyframe_codec.h"
#include "tests/support/check.h"

#include <zstd.h>

// The layout in docs/formats/recordings.md, for the column "n" of the integers 0x0201 and -1.
static const uint8_t PLAIN[] = {2, 1,   2, 0,   0, 0,   1, 'n', 1, 255, 2, 255,
                                0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255};

static Genotype *find_none(GenotypeFinder *finder, Id id) {
    (void)finder;
    (void)id;
    return NULL;
}

static void expect_refusal(const char *bytes, size_t length, const char *message) {
    Diagnostics diagnostics = {0};
    Snapshot snapshot = {0};
    assert_false(
        keyframe_decode(bytes, length, &(GenotypeFinder){find_none}, &snapshot, &diagnostics));
    assert_diagnosed(&diagnostics, message);
    snapshot_free(&snapshot);
}

static void expect_refusal_of_plain(const uint8_t *plain, size_t length, const char *message) {
    char packed[200];
    expect_refusal(packed, ZSTD_compress(packed, sizeof packed, plain, length, 1), message);
}

TEST(the_bytes_are_as_documented_and_the_frame_is_checked) {
    Snapshot snapshot = {0};
    int64_t *integers = snapshot_add(&snapshot, "n", COLUMN_INTEGER, 2)->integers;
    integers[0] = 0x0201;
    integers[1] = -1;
    Diagnostics diagnostics = {0};
    Text packed = {0};
    REQUIRE(keyframe_encode(&snapshot, &packed, &diagnostics));
    uint8_t plain[100];
    assert_int_equal(ZSTD_decompress(plain, sizeof plain, packed.bytes, packed.length),
                     sizeof PLAIN);
    assert_memory_equal(plain, PLAIN, sizeof PLAIN);

    expect_refusal(packed.bytes, packed.length - 1, "cannot be unpacked");
    packed.bytes[packed.length - 6] ^= 1;
    expect_refusal(packed.bytes, packed.length, "cannot be unpacked");
    expect_refusal("", 0, "its start is damaged");
    text_free(&packed);
    snapshot_free(&snapshot);
}

TEST(every_type_comes_back_bit_for_bit) {
    Snapshot snapshot = {0};
    snapshot_add_reals(&snapshot, "reals", (const double[]){-0.0, 0.1, 5e-324}, 3);
    snapshot_add_integer(&snapshot, "unhashed", INT64_MIN)->hashed = false;
    snapshot_add(&snapshot, "bytes", COLUMN_BYTE, 300)->bytes[299] = 200;
    snapshot_add(&snapshot, "words", COLUMN_WORD, 3)->words[1] = UINT32_MAX - 1;
    snapshot_add(&snapshot, "genotypes", COLUMN_GENOTYPE, 2);
    snapshot_add(&snapshot, "empty", COLUMN_REAL, 0);
    Diagnostics diagnostics = {0};
    Text packed = {0};
    Snapshot read = {0};
    REQUIRE(keyframe_encode(&snapshot, &packed, &diagnostics));
    REQUIRE(keyframe_decode(packed.bytes, packed.length, &(GenotypeFinder){find_none}, &read,
                            &diagnostics));
    REQUIRE(read.count == snapshot.count);
    assert_true(snapshot_hash(&read) == snapshot_hash(&snapshot));
    assert_true(!read.items[1].hashed && read.items[1].integers[0] == INT64_MIN);
    text_free(&packed);
    snapshot_free(&read);
    snapshot_free(&snapshot);
}

TEST(every_length_and_code_is_checked) {
    for (size_t length = 1; length < sizeof PLAIN; length++) {
        expect_refusal_of_plain(PLAIN, length, length < 8 ? "bad header" : "cut short");
    }
    static const struct {
        size_t place;
        uint8_t value;
        const char *message;
    } CHANGES[] = {
        {0, 0, "bad header"},   {0, 6, "bad header"},
        {1, 2, "bad header"},   {5, 255, "cut short"},
        {6, 255, "bad header"}, {0, COLUMN_GENOTYPE, "genotype 513 is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        uint8_t plain[sizeof PLAIN];
        memcpy(plain, PLAIN, sizeof plain);
        plain[CHANGES[i].place] = CHANGES[i].value;
        expect_refusal_of_plain(plain, sizeof plain, CHANGES[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_are_as_documented_and_the_frame_is_checked),
        cmocka_unit_test(every_type_comes_back_bit_for_bit),
        cmocka_unit_test(every_length_and_code_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
