/* Keys, sources and packs for the tests of the packer, the crypto board and the loader. Every
 * `name` is within the scratch folder. */
#pragma once

#include "assets_packer/format/pack_file.h"
#include "common/gfx/image.h"
#include "tests/support/test.h"

/* Golden bytes are written in hex; spaces and line ends part the fields. */
#define assert_hex(bytes, hex) sample_check_hex(bytes, hex, __FILE__, __LINE__)
void sample_check_hex(Bytes bytes, const char *hex, const char *file, int line);
Buffer sample_unhex(const char *hex);

/* A secret of 32 bytes that count up from `first`, for guarded_free(). */
Secret *sample_secret(uint8_t first);

/* A keys folder, made on first use. */
FilePath sample_keys(const char *name);

Buffer sample_noise(uint64_t seed, size_t size);

/* Seeded pixels of every alpha, inside a clear margin that hides a colour. */
Image sample_image(uint64_t seed, int32_t width, int32_t height, int32_t margin);

/* A WAV file of these bytes of samples. */
Buffer sample_wav(uint16_t coding, uint16_t channels, uint32_t rate, uint16_t bits, Bytes samples);

/* Each makes the file's folders, and frees what it saves. */
void sample_save(const char *name, Buffer content);
void sample_save_image(const char *name, Image image);

/* Builds the folder `name` into "`name`.pack". */
FilePath sample_build(const char *name, const char *keys);

/* A pack of two groups: "menu" has the data "title.txt"; "reef" has the sprite "fish", and the data
 * "noise", which is sample_noise() of the seed and size. */
FilePath sample_pack(const char *name, const char *keys, uint64_t seed, size_t noise_size);

/* Fails the test unless `assets` is that "reef". Frees it. */
void sample_check_reef(Assets *assets, uint64_t seed, size_t noise_size);

/* Changes one byte of a file, `from_end` bytes before its end. */
void sample_damage(const char *path, size_t from_end);
