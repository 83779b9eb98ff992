#include "sshd_host.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "sshd_key.h"
#include "sshd_rsa.h"

enum {
    /* Key exchanges that may run back to back, in one turn of the loop. */
    EXCHANGE_BURST = 2
};

/* A quarter of the loop's time. */
static const struct rate AUTHENTICATION_RATE = {.count = 250000, .period_ms = 1000, .burst = 1500};

/*
 * The client picks from this list, and must find nothing slow in it: diffie-hellman-group18 would
 * hold the loop for 189 ms. libssh 0.10 drops the first two names, which it does not know.
 */
static const char KEY_EXCHANGES[] = "mlkem768x25519-sha256,sntrup761x25519-sha512@openssh.com,"
                                    "curve25519-sha256,curve25519-sha256@libssh.org";
static const char CIPHERS[] = "chacha20-poly1305@openssh.com,aes256-gcm@openssh.com,"
                              "aes128-gcm@openssh.com,aes256-ctr,aes128-ctr";
static const char MACS[] = "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com";

static bool configure(ssh_bind bind, const char *key_path, struct fault *fault)
{
    const struct {
        enum ssh_bind_options_e name;
        const void *value;
    } options[] = {
        /* The machine's own libssh configuration is for its own SSH server. */
        {SSH_BIND_OPTIONS_PROCESS_CONFIG, &(const bool){false}},
        {SSH_BIND_OPTIONS_HOSTKEY, key_path},
        {SSH_BIND_OPTIONS_BANNER, SSHD_HOST_SOFTWARE},
        {SSH_BIND_OPTIONS_KEY_EXCHANGE, KEY_EXCHANGES},
        {SSH_BIND_OPTIONS_CIPHERS_C_S, CIPHERS},
        {SSH_BIND_OPTIONS_CIPHERS_S_C, CIPHERS},
        {SSH_BIND_OPTIONS_HMAC_C_S, MACS},
        {SSH_BIND_OPTIONS_HMAC_S_C, MACS},
    };
    for (int i = 0; i < COUNT_OF(options); i++) {
        if (ssh_bind_options_set(bind, options[i].name, options[i].value) != SSH_OK) {
            return fault_set(fault, "cannot set up the SSH door: %s", ssh_get_error(bind));
        }
    }
    return true;
}

struct sshd_host *sshd_host_new(struct event_base *base, const char *key_path, struct fault *fault)
{
    struct sshd_host *host = memory_new(sizeof *host);
    host->bind = memory_require(ssh_bind_new());
    host->rsa = sshd_rsa_install();
    gate_init(&host->arrivals, base);
    gate_init(&host->exchanges, base);
    gate_init(&host->authentications, base);
    host->authentications.rate = AUTHENTICATION_RATE;
    if (!sshd_key_prepare(key_path, fault) || !configure(host->bind, key_path, fault)) {
        sshd_host_free(host);
        return NULL;
    }
    return host;
}

void sshd_host_set_budget(struct sshd_host *host, int handshakes_per_second)
{
    struct rate rate = {.count = handshakes_per_second, .period_ms = 1000};
    host->arrivals.rate = host->exchanges.rate = rate;
    host->arrivals.rate.burst = handshakes_per_second;
    /* Timers are coarse, so a high rate needs a burst of one tick's worth to be reached at all. */
    host->exchanges.rate.burst = int_max(EXCHANGE_BURST, handshakes_per_second / 200);
}

void sshd_host_free(struct sshd_host *host)
{
    if (host != NULL) {
        map_release(&host->questions, NULL);
        gate_release(&host->arrivals);
        gate_release(&host->exchanges);
        gate_release(&host->authentications);
        ssh_bind_free(host->bind);
        sshd_rsa_remove(host->rsa);
        free(host);
    }
}
