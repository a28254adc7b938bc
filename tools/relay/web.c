#include "tools/relay/web.h"

#include <microhttpd.h>
#include <string.h>

#include "common/base/memory.h"

enum { CONNECTION_LIMIT = 128, CONNECTIONS_OF_ONE = 16, IDLE_SECONDS = 15 };

/* A wall screen must outlast a cabinet that is off. A reload that fails would leave the browser's
 * own error on it for good, so the page fetches itself, and says when it could not. */
static const char REFRESH[] =
    "// @ts-check\n"
    "/** @returns {Promise<void>} */\n"
    "async function refresh() {\n"
    "  try {\n"
    "    const answer = await fetch('/', {signal: AbortSignal.timeout(4000)});\n"
    "    if (!answer.ok) throw new Error(answer.statusText);\n"
    "    const page = new DOMParser().parseFromString(await answer.text(), 'text/html');\n"
    "    document.documentElement.replaceWith(page.documentElement);\n"
    "  } catch {\n"
    "    document.getElementById('offline')?.removeAttribute('hidden');\n"
    "  }\n"
    "}\n"
    "setInterval(refresh, 5000);\n";

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned status, const char *type,
                             const char *text)
{
    const char *const headers[][2] = {
        {"Content-Type", type},
        {"Allow", "GET, HEAD"},
        {"Cache-Control", "no-store"},
        {"X-Content-Type-Options", "nosniff"},
        {"Content-Security-Policy",
         "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; connect-src 'self'"}};
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
    if (!response) {
        return MHD_NO;
    }
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    const enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

// NOLINTBEGIN(readability-non-const-parameter,readability-function-size): the library's callback
static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **request)
{
    (void)version, (void)upload, (void)upload_size, (void)request;
    const Web *web = context;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0) {
        return reply(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain", "");
    }
    if (strcmp(path, "/refresh.js") == 0) {
        return reply(connection, MHD_HTTP_OK, "text/javascript", REFRESH);
    }
    if (strcmp(path, "/") != 0) {
        return reply(connection, MHD_HTTP_NOT_FOUND, "text/plain", "");
    }
    return reply(connection, MHD_HTTP_OK, "text/html; charset=utf-8", buffer_text(&web->page));
}
// NOLINTEND(readability-non-const-parameter,readability-function-size)

bool web_open(Web *web, const VenueNetwork *network, Error *error)
{
    const int listening = network_open(network, SOCK_STREAM, error);
    if (listening < 0) {
        return false;
    }
    web->server =
        MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, answer, web, MHD_OPTION_LISTEN_SOCKET,
                         listening, MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTION_LIMIT,
                         MHD_OPTION_PER_IP_CONNECTION_LIMIT, (unsigned)CONNECTIONS_OF_ONE,
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    return web->server || error_set(error, "the web server does not start");
}

int web_descriptor(const Web *web)
{
    return web->server ? MHD_get_daemon_info(web->server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd : -1;
}

int web_patience(const Web *web, int most)
{
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    const bool is_sooner = web->server && MHD_get_timeout(web->server, &wanted) == MHD_YES &&
                           wanted < (MHD_UNSIGNED_LONG_LONG)most;
    return is_sooner ? (int)wanted : most;
}

void web_run(const Web *web)
{
    if (web->server) {
        MHD_run(web->server);
    }
}

void web_close(Web *web)
{
    if (web->server) {
        MHD_stop_daemon(web->server);
    }
    buffer_free(&web->page);
}
