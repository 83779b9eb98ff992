#include "settings.h"

#include "roguehold/data/config.h"

#define TEXT(field) SETTING_TEXT, offsetof(struct config, field)
#define NUMBER(field) SETTING_NUMBER, offsetof(struct config, field)
#define SWITCH(field) SETTING_SWITCH, offsetof(struct config, field)

/* A test holds these defaults to the values in etc/roguehold.conf. */
const struct setting settings[] = {
    {"server.state_dir", TEXT(state_dir), "db", 1, 0},
    {"server.content_dir", TEXT(content_dir), "", 0, 0},
    {"server.language", TEXT(language), "en", 1, 0},

    {"telnet.listen", TEXT(telnet_listen), "127.0.0.1:2323", 0, 0},
    {"ssh.listen", TEXT(ssh_listen), "127.0.0.1:2222", 0, 0},
    {"web.listen", TEXT(web_listen), "127.0.0.1:8080", 0, 0},

    {"limits.connections", NUMBER(limits.connections), "10000", 1, 1000000},
    {"limits.trusted", TEXT(limits.trusted), "", 0, 0},
    {"limits.connections_per_address", NUMBER(limits.connections_per_address), "500", 1, 1000000},
    {"limits.strangers", NUMBER(limits.strangers), "4000", 1, 1000000},
    {"limits.strangers_per_address", NUMBER(limits.strangers_per_address), "400", 1, 1000000},
    {"limits.handshake_seconds", NUMBER(limits.handshake_seconds), "60", 1, 600},
    {"limits.handshakes_per_second", NUMBER(limits.handshakes_per_second), "300", 1, 5000},
    {"limits.handshake_queue", NUMBER(limits.handshake_queue), "3000", 1, 100000},
    {"limits.input_kb_per_second", NUMBER(limits.input_kb_per_second), "64", 1, 16384},
    {"limits.output_kb", NUMBER(limits.output_kb), "1024", 64, 65536},
    {"limits.stall_seconds", NUMBER(limits.stall_seconds), "60", 1, 3600},
    {"limits.close_seconds", NUMBER(limits.close_seconds), "3", 1, 60},
    {"limits.dead_peer_seconds", NUMBER(limits.dead_peer_seconds), "120", 10, 7200},
    {"limits.login_seconds", NUMBER(limits.login_seconds), "300", 1, 3600},
    {"limits.login_tries", NUMBER(limits.login_tries), "6", 1, 20},
    {"limits.login_free_failures", NUMBER(limits.login_free_failures), "5", 0, 1000},
    {"limits.login_delay_ms", NUMBER(limits.login_delay_ms), "250", 0, 60000},
    {"limits.login_delay_most_ms", NUMBER(limits.login_delay_most_ms), "8000", 0, 60000},
    {"limits.login_forget_minutes", NUMBER(limits.login_forget_minutes), "15", 1, 1440},
    {"limits.queued_hashes", NUMBER(limits.queued_hashes), "2000", 1, 100000},
    {"limits.hashes_per_address", NUMBER(limits.hashes_per_address), "4", 1, 1000},
    {"limits.registrations_per_hour", NUMBER(limits.registrations_per_hour), "200", 1, 1000000},
    {"limits.guests_per_hour", NUMBER(limits.guests_per_hour), "600", 1, 1000000},
    {"limits.idle_seconds", NUMBER(limits.idle_seconds), "7200", 0, 10000000},
    {"limits.keys_per_second", NUMBER(limits.keys_per_second), "200", 1, 1000000},
    {"limits.key_burst", NUMBER(limits.key_burst), "2000", 1, 1000000},
    {"limits.commands_per_minute", NUMBER(limits.commands_per_minute), "600", 1, 1000000},
    {"limits.command_burst", NUMBER(limits.command_burst), "100", 1, 1000000},
    {"limits.chat_per_minute", NUMBER(limits.chat_per_minute), "40", 1, 1000000},
    {"limits.chat_burst", NUMBER(limits.chat_burst), "12", 1, 1000000},
    {"limits.chat_length", NUMBER(limits.chat_length), "200", 20, 200},
    {"limits.output_kb_per_second", NUMBER(limits.output_kb_per_second), "512", 1, 1000000},

    {"accounts.registration", SWITCH(accounts.registration), "yes", 0, 0},
    {"accounts.guests", SWITCH(accounts.guests), "yes", 0, 0},
    {"accounts.guest_days", NUMBER(accounts.guest_days), "30", 1, 36500},
    {"accounts.name_shortest", NUMBER(accounts.name_shortest), "2", 1, 16},
    {"accounts.name_longest", NUMBER(accounts.name_longest), "16", 1, 16},
    {"accounts.password_shortest", NUMBER(accounts.password_shortest), "6", 1, 64},
    {"accounts.ssh_keys", NUMBER(accounts.ssh_keys), "16", 1, 1000},
    {"accounts.hash_memory_kb", NUMBER(accounts.hash_memory_kb), "65536", 8, 4194304},
    {"accounts.hash_passes", NUMBER(accounts.hash_passes), "2", 1, 20},
    {"accounts.hash_workers", NUMBER(accounts.hash_workers), "1", 1, 16},

    {"storage.commit_ms", NUMBER(storage.commit_ms), "50", 1, 10000},
    {"storage.window_ms", NUMBER(storage.window_ms), "200", 10, 60000},
    {"storage.snapshot_seconds", NUMBER(storage.snapshot_seconds), "120", 1, 3600},
    {"storage.snapshot_actions", NUMBER(storage.snapshot_actions), "2000", 1, 100000},
    {"storage.stall_ms", NUMBER(storage.stall_ms), "1000", 50, 60000},
    {"storage.retry_ms", NUMBER(storage.retry_ms), "250", 1, 60000},
    {"storage.shutdown_seconds", NUMBER(storage.shutdown_seconds), "20", 1, 3600},

    {"terminal.escape_ms", NUMBER(terminal.escape_ms), "80", 10, 2000},
    {"terminal.most_columns", NUMBER(terminal.most_columns), "400", 80, 1000},
    {"terminal.most_rows", NUMBER(terminal.most_rows), "150", 24, 1000},
    {"terminal.wait_notice_ms", NUMBER(terminal.wait_notice_ms), "400", 1, 10000},

    {"town.tick_ms", NUMBER(town.tick_ms), "100", 20, 1000},
    {"town.slice_ms", NUMBER(town.slice_ms), "1", 1, 100},
    {"town.slice_viewers", NUMBER(town.slice_viewers), "64", 1, 10000},
    {"town.toast_ms", NUMBER(town.toast_ms), "3000", 100, 60000},
    {"town.dead_zone_percent", NUMBER(town.dead_zone_percent), "60", 0, 90},
    {"town.health", NUMBER(town.health), "30", 1, 9999},
    {"town.steps_per_second", NUMBER(town.walk.steps_per_second), "15", 1, 1000},
    {"town.step_burst", NUMBER(town.walk.burst), "2", 1, 32},
    {"town.step_buffer", NUMBER(town.walk.buffer), "8", 1, 32},
    {"town.held_key_ms", NUMBER(town.walk.held_ms), "10", 0, 1000},
    {0},
};
