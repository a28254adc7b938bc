#include "tests/particles/preset.h"

_Static_assert(sizeof(Preset) == 128, "a preset is its file");

Preset preset_steady(void)
{
    return (Preset){.frame = 6,
                    .blend = 4,
                    .rate = 45,
                    .duration = -1,
                    .life = {0.9F, 0.9F},
                    .direction = 1,
                    .speed = {150, 150},
                    .gravity = {70, 70},
                    .radial = {-40, -40},
                    .tangential = {90, 90},
                    .size = {0.5F, 2},
                    .spin = {-2, 5},
                    .colour = {{1, 0.5F, 0.1F, 1}, {0.2F, 0, 1, 0.25F}}};
}

static float next_number(char **row)
{
    return strtof(*row, row);
}

static void read_numbers(char **row, float *out, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        out[i] = next_number(row);
    }
}

static void read_row(Preset *preset, char *row)
{
    preset->frame = (uint16_t)next_number(&row);
    preset->blend = (uint16_t)next_number(&row);
    preset->rate = (int32_t)next_number(&row);
    preset->duration = next_number(&row);
    read_numbers(&row, preset->life, 2);
    preset->direction = next_number(&row);
    preset->spread = next_number(&row);
    preset->relative = (uint8_t)next_number(&row);
    read_numbers(&row, preset->speed, 2);
    read_numbers(&row, preset->gravity, 2);
    read_numbers(&row, preset->radial, 2);
    read_numbers(&row, preset->tangential, 2);
    read_numbers(&row, preset->size, 2);
    preset->size_variation = next_number(&row);
    read_numbers(&row, preset->spin, 2);
    preset->spin_variation = next_number(&row);
    read_numbers(&row, preset->colour[0], 4);
    read_numbers(&row, preset->colour[1], 4);
    preset->colour_variation = next_number(&row);
    preset->alpha_variation = next_number(&row);
}

size_t preset_samples(Sample *samples, size_t limit)
{
    Buffer table = test_read(test_sample("psi/expected.tsv").text);
    char *rest = (char *)table.data;
    strsep(&rest, "\n");
    size_t count = 0;
    for (char *row; (row = strsep(&rest, "\n")) && *row; count++) {
        assert_true(count < limit);
        samples[count].path = test_sample(file_path("psi/%s", strsep(&row, "\t")).text);
        read_row(&samples[count].expected, row);
    }
    buffer_free(&table);
    assert_true(count > 0);
    return count;
}
