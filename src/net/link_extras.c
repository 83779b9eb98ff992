/* What only some protocols can do: modes, prompts, hidden input and the side channel. */
#include "link_private.h"

/* With nothing to negotiate, a peer has the mode that it wishes for, if it has the keys for it. */
static bool grant_line_mode(struct link *link, bool line_mode)
{
    struct link_terminal terminal = link->terminal;
    if (!line_mode && !terminal.key_at_a_time) {
        return false;
    }
    terminal.line_mode = line_mode;
    link_set_terminal(link, &terminal);
    return true;
}

bool link_set_line_mode(struct link *link, bool line_mode)
{
    if (link->state != LINK_OPEN) {
        return false;
    }
    bool granted = link->transport->set_line_mode != NULL
                       ? link->transport->set_line_mode(link, line_mode)
                       : grant_line_mode(link, line_mode);
    link_loop_watch(link);
    return granted;
}

void link_mark_prompt(struct link *link)
{
    if (link->state == LINK_OPEN && link->transport->mark_prompt != NULL) {
        link->transport->mark_prompt(link);
        link_loop_watch(link);
    }
}

void link_hide_input(struct link *link, bool hidden)
{
    if (link->state == LINK_OPEN && link->transport->hide_input != NULL) {
        link->transport->hide_input(link, hidden);
        link_loop_watch(link);
    }
}

void link_send_message(struct link *link, const char *package, const char *json)
{
    if (link->state == LINK_OPEN && link->transport->send_message != NULL) {
        link->transport->send_message(link, package, json);
        link_loop_watch(link);
    }
}

void link_hear_end(struct link *link, bool on)
{
    link->hears_end = on && link->peer.door == LINK_TELNET;
}
