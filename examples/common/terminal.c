#include "terminal.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Returns the length of the UTF-8 character at `text`, or 0 if it is malformed. */
static int decode(const unsigned char *text, uint32_t *code) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    int length = *text < 0x80   ? 1
                 : *text < 0xC0 ? 0
                 : *text < 0xE0 ? 2
                 : *text < 0xF0 ? 3
                 : *text < 0xF8 ? 4
                                : 0;
    *code = length == 1 ? *text : *text & 0x7Fu >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | (text[i] & 0x3F);
    }
    return *code < LEAST[length] || *code > 0x10FFFF || (*code >= 0xD800 && *code <= 0xDFFF) ? 0 : length;
}

/* Controls, line separators and the characters that reverse the text after them. */
static bool steers(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

int write_inert(FILE *out, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int size = vsnprintf(NULL, 0, format, again), columns = 0;
    va_end(again);
    unsigned char *text = size < 0 ? NULL : malloc((size_t)size + 1);
    if (!text) return fprintf(out, "(out of memory)");
    vsnprintf((char *)text, (size_t)size + 1, format, values);
    for (const unsigned char *at = text; *at;) {
        uint32_t code;
        int length = decode(at, &code);
        if (length == 0)
            columns += fprintf(out, "\\x%02x", *at++);
        else if (steers(code))
            columns += fprintf(out, "\\u%04x", (unsigned)code);
        else
            columns += (int)fwrite(at, (size_t)length, 1, out);
        at += length;
    }
    free(text);
    return columns;
}

int say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int columns = write_inert(stdout, format, values);
    va_end(values);
    return columns;
}

void say_line(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_inert(stdout, format, values);
    va_end(values);
    putchar('\n');
}
