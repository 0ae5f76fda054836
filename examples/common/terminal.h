/* Output for people at a terminal. Names come from files that anyone may have written, so they go through
 * here. */
#ifndef EXAMPLE_TERMINAL_H
#define EXAMPLE_TERMINAL_H

#include <stdarg.h>
#include <stdio.h>

#ifdef __GNUC__
#define LIKE_PRINTF __attribute__((format(printf, 1, 2)))
#else
#define LIKE_PRINTF
#endif

/* As vfprintf, but whatever would steer a terminal or break a line is spelt out, as \u001b or \xff. It
 * returns about how many columns it took. */
int write_inert(FILE *out, const char *format, va_list values);

/* write_inert on stdout, without and with a newline after it. */
LIKE_PRINTF int say(const char *format, ...);
LIKE_PRINTF void say_line(const char *format, ...);

#endif
