// The layouts are those of SQLite's "Database File Format".
#include "formats/recording/row_scan.h"

#include "core/base/text.h"
#include "formats/disk/files.h"

enum { INDEX_BRANCH = 2, INDEX_LEAF = 10, TABLE_LEAF = 13 };
enum { FIRST_FREE_TRUNK = 32 }; // its place in the file's header
enum { MOST_COLUMNS = 2000, SECTOR = 512 };
enum { LONGEST_ROW = LARGEST_FILE + SECTOR }; // an experiment, and the row's header

typedef struct Scan {
    const Pages *pages;
    bool *is_spent; // by page: free, or read as the overflow of a row
    uint8_t *page, *other;
    Text payload;
    RawRow row;
} Scan;

typedef struct Cursor {
    const uint8_t *bytes;
    size_t at, end;
    bool overran;
} Cursor;

static uint64_t next_bytes(Cursor *cursor, size_t length) {
    uint64_t number = 0;
    for (size_t i = 0; i < length && !cursor->overran; i++) {
        cursor->overran = cursor->at >= cursor->end;
        number = number << 8 | (cursor->overran ? 0U : cursor->bytes[cursor->at++]);
    }
    return number;
}

static uint64_t next_varint(Cursor *cursor) {
    uint64_t number = 0;
    for (int i = 0; i < 8; i++) {
        const uint64_t byte = next_bytes(cursor, 1);
        number = number << 7 | (byte & 0x7F);
        if (byte < 0x80) {
            return number;
        }
    }
    return number << 8 | next_bytes(cursor, 1);
}

static RawValue next_value(Cursor *body, uint64_t serial) {
    static const size_t WIDTHS[] = {0, 1, 2, 3, 4, 6, 8, 8};
    RawValue value = {.type = serial == 0 ? SQLITE_NULL : SQLITE_INTEGER, .integer = serial == 9};
    if (serial == 7) {
        const uint64_t bits = next_bytes(body, 8);
        value.type = SQLITE_FLOAT;
        memcpy(&value.real, &bits, sizeof bits);
    } else if (serial >= 1 && serial <= 6) {
        const uint64_t sign = UINT64_C(1) << (8 * WIDTHS[serial] - 1);
        value.integer = (int64_t)((next_bytes(body, WIDTHS[serial]) ^ sign) - sign);
    } else if (serial >= 12) {
        const uint64_t length = (serial - 12) / 2;
        const bool is_whole = length <= body->end - body->at;
        value.type = serial % 2 == 0 ? SQLITE_BLOB : SQLITE_TEXT;
        value.bytes = (const char *)body->bytes + body->at;
        value.length = is_whole ? (size_t)length : 0;
        body->at = is_whole ? body->at + value.length : body->end;
        body->overran |= !is_whole && value.type == SQLITE_TEXT;
    }
    return value;
}

static bool parse_record(const Text *payload, RawRow *row) {
    Cursor header = {(const uint8_t *)text_string(payload), .end = payload->length};
    const uint64_t length = next_varint(&header);
    if (length > payload->length) {
        return false;
    }
    Cursor body = {header.bytes, (size_t)length, payload->length, false};
    header.end = (size_t)length;
    row->values.count = 0;
    while (header.at < header.end && row->values.count < MOST_COLUMNS) {
        LIST_PUSH(&row->values, next_value(&body, next_varint(&header)));
    }
    return row->values.count > 0 && !header.overran && !body.overran;
}

static bool spend(Scan *scan, uint32_t number) {
    if (!pages_read(scan->pages, number, scan->other) || scan->is_spent[number]) {
        return false;
    }
    scan->is_spent[number] = true;
    return true;
}

static void append_overflow(Scan *scan, uint32_t number, uint64_t total) {
    const size_t room = scan->pages->size - 4;
    while (scan->payload.length < total && spend(scan, number)) {
        const uint64_t left = total - scan->payload.length;
        text_append_bytes(&scan->payload, (const char *)scan->other + 4,
                          left < room ? (size_t)left : room);
        number = big_endian(scan->other, 4);
    }
}

// How much of a table's row lies in its own page.
static size_t local_length(uint64_t total, size_t page_size) {
    const size_t most = page_size - 35;
    const size_t least = (page_size - 12) * 32 / 255 - 23;
    if (total <= most) {
        return (size_t)total;
    }
    const size_t filling = least + (size_t)((total - least) % (page_size - 4));
    return filling <= most ? filling : least;
}

// Such a row would parse, with zeros for its last numbers.
static bool ends_in_wiped_sector(const uint8_t *page, size_t end) {
    const uint8_t *sector = page + (end - 1) / SECTOR * SECTOR;
    return sector[0] == 0 && memcmp(sector, sector + 1, SECTOR - 1) == 0;
}

// Only a keyframe may be longer, and the part of a row in its own page shows whether it is one.
static bool is_too_long(Scan *scan, uint64_t total) {
    const RawRow *row = &scan->row;
    return total > LONGEST_ROW &&
           !(parse_record(&scan->payload, &scan->row) && row->values.count > 1 &&
             row->values.items[row->values.count - 1].type == SQLITE_BLOB);
}

// `*room` is what the page's other cells have left, since cells that overlap could multiply it.
static bool read_cell(Scan *scan, size_t offset, size_t *room) {
    const uint8_t type = scan->page[0];
    Cursor cell = {scan->page, offset, scan->pages->size, false};
    next_bytes(&cell, type == INDEX_BRANCH ? 4 : 0);
    const uint64_t total = next_varint(&cell);
    scan->row.has_id = type == TABLE_LEAF;
    scan->row.id = scan->row.has_id ? (int64_t)next_varint(&cell) : 0;
    const size_t local = local_length(total, scan->pages->size);
    if (cell.overran || local > cell.end - cell.at || local > *room) {
        return false;
    }
    *room -= local;
    text_clear(&scan->payload);
    text_append_bytes(&scan->payload, (const char *)scan->page + cell.at, local);
    cell.at += local;
    if (is_too_long(scan, total)) {
        return false;
    }
    const bool is_cut = ends_in_wiped_sector(scan->page, cell.at);
    if (local < total && scan->row.has_id) {
        append_overflow(scan, (uint32_t)next_bytes(&cell, 4), total);
    }
    // A blob may well end in zeros, and has a checksum.
    return parse_record(&scan->payload, &scan->row) &&
           (!is_cut || scan->row.values.items[scan->row.values.count - 1].type == SQLITE_BLOB);
}

static bool scan_page(Scan *scan, RowTaker *taker) {
    const uint8_t type = scan->page[0];
    if (type != TABLE_LEAF && type != INDEX_LEAF && type != INDEX_BRANCH) {
        return true;
    }
    size_t room = scan->pages->size;
    Cursor offsets = {scan->page, type == INDEX_BRANCH ? 12 : 8, room, false};
    for (uint32_t left = big_endian(scan->page + 3, 2); left > 0 && !offsets.overran; left--) {
        const size_t offset = (size_t)next_bytes(&offsets, 2);
        if (offset >= offsets.at && read_cell(scan, offset, &room) &&
            !taker->take(taker, &scan->row)) {
            return false;
        }
    }
    return true;
}

// Free pages may hold rows that were deleted, or never committed.
static void leave_out_free_pages(Scan *scan) {
    const Pages *pages = scan->pages;
    uint32_t trunk =
        pages_read(pages, 1, scan->page) ? big_endian(scan->page + FIRST_FREE_TRUNK, 4) : 0;
    for (; spend(scan, trunk); trunk = big_endian(scan->other, 4)) {
        const size_t count = big_endian(scan->other + 4, 4);
        if (scan->other[0] != 0 || count > pages->size / 4 - 2) {
            scan->is_spent[trunk] = false; // it is no trunk
            return;
        }
        for (size_t i = 0; i < count; i++) {
            const uint32_t leaf = big_endian(scan->other + 8 + 4 * i, 4);
            scan->is_spent[leaf <= pages->count ? leaf : 0] = true;
        }
    }
}

void row_scan(const Pages *pages, RowTaker *taker) {
    Scan scan = {pages, NEW_ARRAY(bool, (size_t)pages->count + 1), NEW_ARRAY(uint8_t, pages->size),
                 .other = NEW_ARRAY(uint8_t, pages->size)};
    leave_out_free_pages(&scan);
    bool goes_on = true;
    for (uint32_t done = 1; goes_on && done < pages->count; done++) {
        goes_on = scan.is_spent[done + 1] || !pages_read(pages, done + 1, scan.page) ||
                  scan_page(&scan, taker);
    }
    free(scan.is_spent);
    free(scan.page);
    free(scan.other);
    text_free(&scan.payload);
    LIST_FREE(&scan.row.values);
}
