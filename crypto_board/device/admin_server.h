/* The board's store as it is open now, and the admin messages that change it. */
#pragma once

#include "crypto_board/device/installer.h"

/* Set `folder` and `installer`, zero the rest, and reload it. */
typedef struct AdminServer {
    FilePath folder;
    FilePath outside_pack; /* empty unless it is served in place of `outside_slot` */
    uint8_t outside_slot;
    Store store;
    Installer *installer;
    uint32_t round_tag; /* the tag of the installer's */
} AdminServer;

void admin_server_close(AdminServer *server);

/* Reads the store again. */
void admin_server_reload(AdminServer *server);

/* False if the request has no answer. */
bool admin_server_answer(AdminServer *server, const AdminMessage *request, AdminMessage *answer);

/* Does a short step of an upload or a roll-back. False if there is none to do. */
bool admin_server_work(AdminServer *server);
