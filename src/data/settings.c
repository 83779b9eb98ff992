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
    {"limits.login_seconds", NUMBER(limits.login_seconds), "300", 1, 3600},
    {"limits.login_tries", NUMBER(limits.login_tries), "5", 1, 100},
    {"limits.login_free_failures", NUMBER(limits.login_free_failures), "3", 0, 1000},
    {"limits.login_delay_ms", NUMBER(limits.login_delay_ms), "250", 0, 60000},
    {"limits.login_delay_most_ms", NUMBER(limits.login_delay_most_ms), "8000", 0, 60000},
    {"limits.login_forget_minutes", NUMBER(limits.login_forget_minutes), "15", 1, 1440},
    {"limits.queued_hashes", NUMBER(limits.queued_hashes), "2000", 1, 100000},
    {"limits.registrations_per_hour", NUMBER(limits.registrations_per_hour), "200", 1, 1000000},
    {"limits.guests_per_hour", NUMBER(limits.guests_per_hour), "600", 1, 1000000},
    {"limits.idle_minutes", NUMBER(limits.idle_minutes), "120", 0, 100000},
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
    {"storage.snapshot_seconds", NUMBER(storage.snapshot_seconds), "120", 1, 3600},
    {"storage.snapshot_actions", NUMBER(storage.snapshot_actions), "2000", 1, 100000},
    {"storage.stall_ms", NUMBER(storage.stall_ms), "1000", 50, 60000},
    {"storage.retry_ms", NUMBER(storage.retry_ms), "250", 1, 60000},
    {"storage.shutdown_seconds", NUMBER(storage.shutdown_seconds), "20", 1, 3600},

    {"terminal.escape_ms", NUMBER(terminal.escape_ms), "80", 10, 2000},
    {0},
};
