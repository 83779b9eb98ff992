/* The operator's settings: the defaults, then etc/roguehold.conf, then each --set. */
#ifndef ROGUEHOLD_DATA_CONFIG_H
#define ROGUEHOLD_DATA_CONFIG_H

#include <stdio.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"
#include "roguehold/base/map.h"
#include "roguehold/domain/city/pace.h"
#include "roguehold/domain/city/walk.h"

/* etc/roguehold.conf says what each one means. No string is NULL. */
struct config {
    char *server_name;
    char *state_dir;
    char *content_dir;
    char *language;
    int day_start_seconds;
    int countdown_seconds;

    char *telnet_listen;
    char *ssh_listen;
    char *web_listen;

    struct {
        char *url;
        int export_minutes;
        char *origins;
        int request_seconds;
        int header_kb;
        int requests_per_second;
        int request_burst;
        int resume_seconds;
        int resumable;
    } web;

    struct {
        char *protocol_from;
        char *forwarded_from;
        int header_seconds;
        int queue;
    } proxy;

    struct {
        char *level;
    } log;

    struct {
        char *allow_from;
    } metrics;

    struct {
        int compressed_connections;
        char *sounds_url;
        char *hostname;
        int port, tls_port;
        char *contact, *website, *language;
    } mud;

    struct {
        int sight;
        int listed, listed_in_full;
        int history;
        int rounds_in_hand;
    } lines;

    struct {
        int connections;
        char *trusted;
        int connections_per_address;
        int strangers;
        int strangers_per_address;
        int handshake_seconds;
        int handshakes_per_second;
        int handshake_queue;
        int input_kb_per_second;
        int output_kb;
        int stall_seconds;
        int close_seconds;
        int dead_peer_seconds;
        int login_seconds;
        int login_tries;
        int login_delay_ms;
        int login_delay_most_ms;
        int login_free_failures;
        int login_forget_minutes;
        int queued_hashes;
        int hashes_per_address;
        int registrations_per_hour;
        int guests_per_hour;
        int idle_seconds;
        int keys_per_second;
        int key_burst;
        int commands_per_minute;
        int command_burst;
        int chat_per_minute;
        int chat_burst;
        int chat_length;
        int kept_tells;
        int kept_tells_each;
        int ignores;
        int reports_per_day;
        int reports;
        int output_kb_per_second;
        int work_us_per_second;
        int spare_work_percent;
        int large_windows;
    } limits;

    struct {
        bool registration;
        bool guests;
        char *operators;
        char *reserved_names;
        int guest_days;
        int name_shortest;
        int name_longest;
        int password_shortest;
        int ssh_keys;
        int hash_memory_kb;
        int hash_passes;
        int hash_workers;
    } accounts;

    struct {
        bool chat, tell, report, delve, ranked, chalk, watch, bots;
    } guests;

    struct {
        int commit_ms;
        int window_ms;
        int snapshot_seconds;
        int snapshot_actions;
        int stall_ms;
        int retry_ms;
        int shutdown_seconds;
    } storage;

    struct {
        int every_minutes;
        char *directory;
        int keep;
    } backups;

    struct {
        int escape_ms;
        int bell_seconds;
        int sounds_per_second;
        int motion_ms;
        int most_columns;
        int most_rows;
        int frame_kb;
        int wait_notice_ms;
    } terminal;

    struct pace view;

    struct {
        int tick_ms;
        int slice_ms;
        int slice_viewers;
        int slice_frames;
        int busy_percent;
        int slowest_frame_ms;
        int toast_ms;
        int dead_zone_percent;
        int district_size;
        int district_friends;
        int lag_ms;
        int earshot;
        int health;
        struct walk_rules walk;
    } town;

    struct {
        int fallen_percent, floors_off, returns;
        int chalk_percent;
        int kept;
    } legacy;

    struct {
        int pause_seconds;
        int lines;
        int notable_floor;
    } news;

    struct {
        int connections;
        int lines_per_second, line_burst;
        int idle_seconds;
    } bots;

    struct {
        int watchers;
        int frame_ms;
        int work_percent;
        int stranger_seconds;
    } watching;

    struct {
        int keep_days, keep_mb;
        int step_ms;
        int viewers, downloads, per_address;
    } replays;

    struct {
        int hill_cost, pit_cost, pond_cost;
        int reach;
        int works_per_player, works_per_city;
    } building;

    struct map origins; /* by setting, for those that are not at their defaults */

    /* For reloads. */
    char *path;              /* NULL until a file has been read */
    struct buffer overrides; /* each ended by a NUL */
    bool names_content_dir;  /* if not, it was found at the start */
    struct map former_texts;
};

void config_start(struct config *config);

/* `name` is for messages. Both stop at the first fault, which names the file and the line. */
bool config_parse(struct config *config, const char *name, const char *text, struct fault *fault);
bool config_read(struct config *config, const char *path, struct fault *fault);

/* Applies "section.key=value". */
bool config_override(struct config *config, const char *assignment, struct fault *fault);

/* Where a setting's value came from ("etc/roguehold.conf:12"), for faults that are found later. */
const char *config_origin(const struct config *config, const char *setting);

/* Checks the settings against each other. */
bool config_check(const struct config *config, struct fault *fault);

/* One "section.key = value" line for each setting. */
void config_print(const struct config *config, FILE *out);

/* Reads the same file, with the same overrides. `fresh` must be released even after a fault. */
bool config_read_again(const struct config *current, struct config *fresh, struct fault *fault);

/* Lists the settings that differ. Those that need a restart get their current values back. */
void config_compare(const struct config *current, struct config *fresh, struct buffer *changed,
                    struct buffer *needs_restart);
void config_list_add(struct buffer *list, const char *name);

/* Takes the values of `fresh`. No other thread may be reading. No string is freed or changed. */
void config_adopt(struct config *current, struct config *fresh);

void config_release(struct config *config);

#endif
