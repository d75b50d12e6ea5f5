#include <microhttpd.h>
#include <netinet/in.h>
#include <string.h>

// Swift cannot call variadic functions, so these two do it.

/// Starts a server on 127.0.0.1 with a thread for each connection. NULL if the port is taken.
static inline struct MHD_Daemon *cmhd_start_on_loopback(
    uint16_t port, MHD_AccessHandlerCallback handler, void *context, unsigned int idle_seconds
) {
    struct sockaddr_in address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);

    unsigned int flags = MHD_USE_AUTO | MHD_USE_INTERNAL_POLLING_THREAD
        | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC;
    return MHD_start_daemon(
        flags, port, NULL, NULL, handler, context,
        MHD_OPTION_SOCK_ADDR, &address,
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
        MHD_OPTION_END);
}

/// The port that a server listens on, which the system chose if 0 was asked for.
static inline uint16_t cmhd_bound_port(struct MHD_Daemon *daemon) {
    const union MHD_DaemonInfo *info = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT);
    return info ? info->port : 0;
}

// What Swift calls the library's enum cases depends on attributes that differ between its versions.

static const enum MHD_Result cmhd_yes = MHD_YES;
static const enum MHD_Result cmhd_no = MHD_NO;
static const enum MHD_ValueKind cmhd_header = MHD_HEADER_KIND;
static const enum MHD_ValueKind cmhd_query = MHD_GET_ARGUMENT_KIND;
static const enum MHD_ResponseMemoryMode cmhd_copy = MHD_RESPMEM_MUST_COPY;
