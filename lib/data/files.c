#include "data/files.h"

#include "support/text.h"

const data_file *lc_data_file(const char *name, const char *extension) {
    for (const data_file *file = lc_data_files; file->name; file++)
        if (lc_same_word(file->name, name) && lc_same_word(file->extension, extension)) return file;
    return NULL;
}
