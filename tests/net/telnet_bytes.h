/* Telnet's commands as string literals, to be written side by side. */
#ifndef ROGUEHOLD_TESTS_TELNET_BYTES_H
#define ROGUEHOLD_TESTS_TELNET_BYTES_H

/* A literal that may hold NULs, as a pointer and a length. */
#define BYTES(literal) (literal), sizeof(literal) - 1

#define IAC "\xff"
#define WILL IAC "\xfb"
#define WONT IAC "\xfc"
#define DO IAC "\xfd"
#define DONT IAC "\xfe"
#define SUB(payload) IAC "\xfa" payload IAC "\xf0"
#define BINARY "\x00"
#define ECHO "\x01"
#define SGA "\x03"
#define TTYPE "\x18"
#define NAWS "\x1f"
#define CHARSET "\x2a"
#define EOR "\x19"
#define MSSP "\x46"
#define MCCP2 "\x56"
#define GMCP "\xc9"
#define ASK_TYPE SUB(TTYPE "\x01")
#define TYPE_IS(name) SUB(TTYPE "\x00" name)

#endif
