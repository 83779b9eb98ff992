#include "sshd_rsa.h"

/* OpenSSL 3 would have us write a whole provider for this. */
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/bn.h>
#include <openssl/rsa.h>

#include "roguehold/base/memory.h"

enum {
    LONGEST_EXPONENT_BITS = 17
};

static int open_signature(int length, const unsigned char *from, unsigned char *to, RSA *key,
                          int padding)
{
    if (BN_num_bits(RSA_get0_e(key)) > LONGEST_EXPONENT_BITS) {
        return -1;
    }
    return RSA_meth_get_pub_dec(RSA_PKCS1_OpenSSL())(length, from, to, key, padding);
}

RSA_METHOD *sshd_rsa_install(void)
{
    RSA_METHOD *method = memory_require(RSA_meth_dup(RSA_PKCS1_OpenSSL()));
    RSA_meth_set_pub_dec(method, open_signature);
    RSA_set_default_method(method);
    return method;
}

void sshd_rsa_remove(RSA_METHOD *method)
{
    RSA_set_default_method(RSA_PKCS1_OpenSSL());
    RSA_meth_free(method);
}
