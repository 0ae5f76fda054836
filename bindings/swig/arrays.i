/* For a language that has typemaps for (TYPE *ARRAY, size_t LENGTH) and (const TYPE *INPUT, size_t LENGTH), and
 * leaves errors and threads to its caller, as C does. */

%define %carc_buffer(TYPE, NAME, COUNT, WIDTH)
%apply (TYPE *ARRAY, size_t LENGTH) { (TYPE *NAME, size_t COUNT) }
%typemap(check) (TYPE *NAME, size_t COUNT) "$2 /= WIDTH;"
%enddef

%define %carc_input(TYPE, NAME, COUNT)
%apply (const TYPE *INPUT, size_t LENGTH) { (const TYPE *NAME, size_t COUNT) }
%enddef

%define %carc_keeps_error(HANDLE)
%enddef

%define %carc_long_call(FUNCTION)
%enddef
