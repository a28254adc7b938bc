/* The entry points of libFuzzer, for the target that the macro TARGET names. If FUZZ_SEEDS names a
 * folder, the target's seeds are written there first. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/fuzz/target.h"

extern const FuzzTarget TARGET;

/* NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    const char *folder = getenv("FUZZ_SEEDS");
    Seeds seeds = {0};
    TARGET.prepare(&seeds);
    for (size_t i = 0; folder && i < seeds.count; i++) {
        const FilePath path = file_path("%s/seed-%zu", folder, i);
        Error error;
        require_done(file_save(path.text, buffer_bytes(&seeds.items[i]), &error), error);
    }
    seeds_free(&seeds);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TARGET.take((Bytes){data, size});
    return 0;
}
/* NOLINTEND(readability-identifier-naming,readability-non-const-parameter) */
