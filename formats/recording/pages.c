// The layouts are those of SQLite's "Database File Format".
#include "formats/recording/pages.h"

#include "core/base/text.h"

#include <sys/stat.h>

enum { USUAL_PAGE_SIZE = 4096, SMALLEST_PAGE = 512, LARGEST_PAGE = 65536, TABLE_LEAF = 13 };
enum { LOG_HEADER = 32, FRAME_HEADER = 24, JOURNAL_HEADER = 28 };

typedef struct SidePage {
    uint32_t number;
    int64_t offset;
} SidePage;

typedef LIST(SidePage) SidePages;

static bool read_file(const Pages *pages, int64_t offset, uint8_t *bytes, uint32_t length) {
    return pages->file->pMethods->xRead(pages->file, bytes, (int)length, offset) == SQLITE_OK;
}

static bool read_side(const Pages *pages, int64_t offset, uint8_t *bytes, size_t length) {
    return fseeko(pages->side, (off_t)offset, SEEK_SET) == 0 &&
           fread(bytes, length, 1, pages->side) == 1;
}

// The header's word is taken only if a recording's second page, a leaf, begins there.
static uint32_t find_page_size(const Pages *pages) {
    uint8_t bytes[2] = {0};
    read_file(pages, 16, bytes, sizeof bytes);
    const uint32_t size = big_endian(bytes, 2) == 1 ? LARGEST_PAGE : big_endian(bytes, 2);
    const bool holds = size >= SMALLEST_PAGE && (size & (size - 1)) == 0 &&
                       read_file(pages, size, bytes, 1) && bytes[0] == TABLE_LEAF;
    return holds ? size : USUAL_PAGE_SIZE;
}

static uint32_t log_word(const uint8_t *at, bool is_big_endian) {
    const uint8_t turned[] = {at[3], at[2], at[1], at[0]};
    return big_endian(is_big_endian ? at : turned, 4);
}

static void add_to_sums(uint32_t sums[2], const uint8_t *bytes, size_t length, bool is_big_endian) {
    for (size_t i = 0; i < length; i += 8) {
        sums[0] += log_word(bytes + i, is_big_endian) + sums[1];
        sums[1] += log_word(bytes + i + 4, is_big_endian) + sums[0];
    }
}

// The frames up to the last whole commit. Returns the count of pages then, or 0.
static uint32_t list_log(const Pages *pages, SidePages *found) {
    uint8_t header[LOG_HEADER];
    if (!read_side(pages, 0, header, sizeof header) || big_endian(header + 8, 4) != pages->size) {
        return 0;
    }
    const bool is_big_endian = (header[3] & 1) != 0;
    uint32_t sums[2] = {0};
    add_to_sums(sums, header, 24, is_big_endian);
    const size_t length = FRAME_HEADER + (size_t)pages->size;
    uint8_t *frame = NEW_ARRAY(uint8_t, length);
    uint32_t count = 0;
    size_t committed = 0;
    for (int64_t at = LOG_HEADER; read_side(pages, at, frame, length); at += (int64_t)length) {
        add_to_sums(sums, frame, 8, is_big_endian);
        add_to_sums(sums, frame + FRAME_HEADER, pages->size, is_big_endian);
        if (memcmp(frame + 8, header + 16, 8) != 0 || sums[0] != big_endian(frame + 16, 4) ||
            sums[1] != big_endian(frame + 20, 4)) {
            break;
        }
        LIST_PUSH(found, (SidePage){big_endian(frame, 4), at + FRAME_HEADER});
        if (big_endian(frame + 4, 4) != 0) {
            count = big_endian(frame + 4, 4);
            committed = found->count;
        }
    }
    found->count = committed;
    free(frame);
    return count;
}

// The pages as they were before an unfinished commit. Returns the count of pages then, or 0.
static uint32_t list_journal(const Pages *pages, SidePages *found) {
    static const uint8_t MAGIC[] = {0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7};
    uint8_t header[JOURNAL_HEADER];
    uint32_t count = 0;
    int64_t at = 0;
    while (read_side(pages, at, header, sizeof header) &&
           memcmp(header, MAGIC, sizeof MAGIC) == 0) {
        const int64_t sector = big_endian(header + 20, 4);
        if (sector < JOURNAL_HEADER || big_endian(header + 24, 4) != pages->size) {
            break;
        }
        count = big_endian(header + 16, 4);
        at += sector;
        uint8_t number[4];
        uint8_t sum[4];
        for (uint32_t left = big_endian(header + 8, 4);
             left > 0 && read_side(pages, at, number, 4) &&
             read_side(pages, at + 4 + pages->size, sum, 4);
             left--) {
            LIST_PUSH(found, (SidePage){big_endian(number, 4), at + 4});
            at += 8 + pages->size;
        }
        at = (at + sector - 1) / sector * sector;
    }
    return count;
}

static FILE *open_side(const char *path, const char *ending) {
    char *name = string_printf("%s%s", path, ending);
    struct stat status;
    FILE *side = stat(name, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0
                     ? fopen(name, "rb")
                     : NULL;
    free(name);
    return side;
}

static void lay_side_over(Pages *pages, const char *path) {
    SidePages found = {0};
    uint32_t count = 0;
    pages->side = open_side(path, "-wal");
    if (pages->side != NULL) {
        count = list_log(pages, &found);
    } else {
        pages->side = open_side(path, "-journal");
        count = pages->side != NULL ? list_journal(pages, &found) : 0;
    }
    if (count > 0) {
        const size_t most = pages->count + found.count;
        pages->count = count < most ? count : (uint32_t)most;
    }
    pages->side_offsets = NEW_ARRAY(int64_t, (size_t)pages->count + 1);
    for (size_t i = 0; i < found.count; i++) {
        if (found.items[i].number <= pages->count) {
            pages->side_offsets[found.items[i].number] = found.items[i].offset;
        }
    }
    LIST_FREE(&found);
}

Pages pages_open(sqlite3 *connection) {
    Pages pages = {.size = USUAL_PAGE_SIZE};
    sqlite3_int64 length = 0;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, &pages.file);
    if (pages.file != NULL && pages.file->pMethods != NULL &&
        pages.file->pMethods->xFileSize(pages.file, &length) == SQLITE_OK) {
        pages.size = find_page_size(&pages);
        pages.count = (uint32_t)(length / pages.size);
        lay_side_over(&pages, sqlite3_db_filename(connection, "main"));
    }
    return pages;
}

void pages_close(Pages *pages) {
    if (pages->side != NULL) {
        fclose(pages->side);
    }
    free(pages->side_offsets);
    *pages = (Pages){0};
}

bool pages_read(const Pages *pages, uint32_t number, uint8_t *bytes) {
    if (number < 1 || number > pages->count) {
        return false;
    }
    return pages->side_offsets[number] != 0
               ? read_side(pages, pages->side_offsets[number], bytes, pages->size)
               : read_file(pages, (int64_t)(number - 1) * pages->size, bytes, pages->size);
}
