#!/bin/sh
# Reads the output of `roguehold check`, and prints the command that reaches each door.
set -eu

awk '$1 ~ /^(ssh|telnet|web)\.listen$/ && $3 != "" {
    if (!said++) print "\nStarting Roguehold; Ctrl-C stops it. To play, from another terminal or a browser:\n"
    sub(/,.*/, "", $3)
    host = port = $3
    sub(/.*:/, "", port)
    sub(/:[^:]*$/, "", host)
    gsub(/[][]/, "", host)
    if (host == "0.0.0.0" || host == "::") host = "localhost"
    if (port == 0) port = "PORT"
    if ($1 == "ssh.listen") print "    ssh -p " port " " host
    else if ($1 == "telnet.listen") print "    telnet " host " " port
    else print "    http://" (host ~ /:/ ? "[" host "]" : host) ":" port "/"
}
END { if (said) print "" }'
