/* Puts a model in place of simavr's own handlers of a register. */
#pragma once

#include <sim_avr.h>

static inline void mega_take_register(avr_t *avr, avr_io_addr_t address, avr_io_read_t read,
                                      avr_io_write_t write, void *model)
{
    const int index = AVR_DATA_TO_IO(address);
    avr->io[index].r.c = read;
    avr->io[index].w.c = write;
    avr->io[index].r.param = avr->io[index].w.param = model;
}
