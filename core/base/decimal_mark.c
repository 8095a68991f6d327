#include "core/base/decimal_mark.h"

#include <string.h>

void decimal_append(Text *out, const char *number, bool with_comma) {
    const char *point = with_comma ? strchr(number, '.') : NULL;
    if (point == NULL) {
        text_append(out, number);
        return;
    }
    const char *whole = number + (number[0] == '-');
    const size_t places = strspn(point + 1, "0123456789");
    const bool is_ambiguous = places == 3 && whole[0] != '0' && point - whole <= 3;
    text_printf(out, "%.*s,%.*s%s%s", (int)(point - number), number, (int)places, point + 1,
                is_ambiguous ? "0" : "", point + 1 + places);
}
