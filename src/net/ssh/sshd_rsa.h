/*
 * libssh checks a client's signature before we see the key, and the client picks the cost: an RSA
 * exponent as long as its modulus holds the loop for 10 ms. The check ends in OpenSSL, whose RSA
 * can be replaced for the whole process. Ours refuses an exponent longer than 65537, the largest
 * that SSH key generators use.
 */
#ifndef ROGUEHOLD_NET_SSH_SSHD_RSA_H
#define ROGUEHOLD_NET_SSH_SSHD_RSA_H

struct rsa_meth_st;

struct rsa_meth_st *sshd_rsa_install(void);

/* No key that was read since may still exist. */
void sshd_rsa_remove(struct rsa_meth_st *method);

#endif
