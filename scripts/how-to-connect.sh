#!/bin/sh
# Reads the output of `roguehold check`, and prints the command that reaches each door.
set -eu

awk '$1 ~ /^(ssh|telnet)\.listen$/ && $3 != "" {
    if (!said++) print "\nStarting Roguehold; Ctrl-C stops it. To play, from another terminal:\n"
    sub(/,.*/, "", $3)
    host = port = $3
    sub(/.*:/, "", port)
    sub(/:[^:]*$/, "", host)
    gsub(/[][]/, "", host)
    if (host == "0.0.0.0" || host == "::") host = "localhost"
    if (port == 0) port = "PORT"
    print $1 == "ssh.listen" ? "    ssh -p " port " " host : "    telnet " host " " port
}
END { if (said) print "" }'
