#include "tests/common/link/fake_board.h"

void fake_board_serve(FakeBoard *board)
{
    if (!channel_is_open(board->channel)) {
        channel_open(board->channel, NULL);
    }
    LinkFrame frame;
    while (channel_receive(board->channel, &frame)) {
        if (frame.type == FRAME_IDENTIFY) {
            uint8_t payload[IDENTITY_SIZE];
            ByteWriter writer = bytes_writer(payload, sizeof payload);
            identity_write(&board->identity, &writer);
            channel_send(board->channel, FRAME_IDENTITY, bytes_written(&writer));
        } else {
            channel_send(board->channel, frame.type, frame.payload);
        }
    }
}
