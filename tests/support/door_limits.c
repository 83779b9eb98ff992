#include "door_limits.h"

struct doors_limits usual_door_limits(void)
{
    return (struct doors_limits){
        .connections = 10000,
        .connections_per_address = 500,
        .strangers = 4000,
        .strangers_per_address = 400,
        .handshake_seconds = 60,
        .password_tries = 3,
        .handshakes_per_second = 300,
        .handshake_queue = 3000,
        .input_bytes_per_second = 64 * 1024,
        .output_bytes = 1024 * 1024,
        .stall_seconds = 60,
        .close_seconds = 3,
        .dead_peer_seconds = 120,
        .columns = 400,
        .rows = 150,
        .large_windows = 256,
        .compressed_links = 2000,
        .proxy_seconds = 5,
        .proxy_queue = 512,
        .request_seconds = 15,
        .header_bytes = 16 * 1024,
        .requests_per_second = 100,
        .request_burst = 1000,
        .resume_seconds = 90,
        .resumable = 1000,
    };
}
