#include "common.h"
#include "terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("error: ", stderr);
    write_inert(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return false;
}

bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number) {
    if (!*text || text[strspn(text, "0123456789")]) return false;
    errno = 0;
    uint64_t value = strtoull(text, NULL, 10);
    if (errno || value < least || value > most) return false;
    *number = value;
    return true;
}

arguments arguments_of(int argc, char **argv, const char *usage) {
    return (arguments){argv + (argc > 0), argv + argc, usage};
}

bool arguments_remain(const arguments *args) {
    if (args->next == args->end) return false;
    if (strcmp(*args->next, "--help") != 0 && strcmp(*args->next, "-h") != 0) return true;
    fputs(args->usage, stdout);
    exit(EXIT_SUCCESS);
}

bool take_flag(arguments *args, const char *name, bool *is_set) {
    if (strcmp(*args->next, name) != 0) return false;
    args->next++;
    return *is_set = true;
}

bool take_text(arguments *args, const char *name, const char **text) {
    size_t length = strlen(name);
    const char *word = *args->next;
    if (strncmp(word, name, length) != 0 || (word[length] && word[length] != '=')) return false;
    args->next++;
    if (!word[length] && args->next == args->end) {
        complain("%s needs a value", name);
        exit(EXIT_USAGE);
    }
    *text = word[length] ? word + length + 1 : *args->next++;
    return true;
}

bool take_number(arguments *args, const char *name, uint64_t least, uint64_t most, uint64_t *number) {
    const char *text = NULL;
    if (!take_text(args, name, &text)) return false;
    if (parse_number(text, least, most, number)) return true;
    complain("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", name, least, most, text);
    exit(EXIT_USAGE);
}

bool take_operand(arguments *args, const char **text) {
    if (*text || **args->next == '-') return false;
    *text = *args->next++;
    return true;
}

void refuse_argument(const arguments *args) {
    complain("unexpected argument \"%s\"", *args->next);
    fputs(args->usage, stderr);
    exit(EXIT_USAGE);
}
