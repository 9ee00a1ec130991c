/* Text in another encoding, by iconv. */
#include "platform/encoding.h"

#include <iconv.h>
#include <stdint.h>

bool encoding_to_utf8(const char *encoding, const void *bytes, size_t size, char *out,
                      size_t *written) {
    size_t room = size * MOST_UTF8_A_BYTE;
    char *from = (char *)bytes, *to = out;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) {
        iconv(converter, &from, &size, &to, &room);
        iconv_close(converter);
    }
    *written = (size_t)(to - out);
    return size == 0;
}
