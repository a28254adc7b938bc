#include "app/rankings/relay_protocol.h"

#include <errno.h>
#include <sys/socket.h>

Buffer relay_setup_write(const RelaySetup *setup)
{
    Buffer content = {0};
    buffer_add(&content, setup->network.interface, INTERFACE_NAME_SIZE - 1);
    buffer_add_u16(&content, setup->network.port ? setup->network.port : VENUE_PORT);
    buffer_add(&content, setup->code.digits, VENUE_CODE_DIGITS);
    buffer_add_u8(&content, setup->serves_page);
    return content;
}

bool relay_setup_read(Bytes content, RelaySetup *setup)
{
    ByteReader reader = bytes_reader(content);
    *setup = (RelaySetup){.serves_page = false};
    bytes_get(&reader, setup->network.interface, INTERFACE_NAME_SIZE - 1);
    setup->network.port = bytes_get_u16(&reader);
    bytes_get(&reader, setup->code.digits, VENUE_CODE_DIGITS);
    setup->serves_page = bytes_get_u8(&reader) != 0;
    return !reader.failed && reader.at == reader.size;
}

bool relay_tell(int socket, RelayKind kind, Bytes content)
{
    uint8_t first = (uint8_t)kind;
    struct iovec parts[] = {{&first, 1}, {(void *)content.data, content.size}};
    return sendmsg(socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2},
                   MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

RelayHeard relay_hear(int socket, RelayMessage *message)
{
    struct iovec parts[] = {{&message->kind, 1}, {message->content, RELAY_MESSAGE_LIMIT}};
    const ssize_t size =
        recvmsg(socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2}, MSG_DONTWAIT);
    if (size <= 0) {
        return size < 0 && (errno == EAGAIN || errno == EINTR) ? RELAY_SILENT : RELAY_GONE;
    }
    message->size = (size_t)size - 1;
    message->content[message->size] = '\0';
    return RELAY_HEARD;
}
