#include "password_prompt.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "roguehold/service/accounts/secret.h"

/* False if the input ends, or has `cancel`, before the line does. */
static bool read_line(struct buffer *line, int cancel)
{
    int byte;
    while ((byte = getchar()) != EOF && byte != cancel && byte != '\n') {
        if (byte != '\r' && line->length <= SECRET_BYTES) {
            buffer_add_byte(line, (uint8_t)byte);
        } else if (byte != '\r' && !isatty(STDIN_FILENO)) {
            break; /* a file may never end; at a terminal the rest would go to the shell */
        }
    }
    return byte == '\n';
}

/*
 * No key sends a signal meanwhile. After Ctrl-Z the shell would turn the echo on again, and after
 * Ctrl-C nobody might. Ctrl-C ends the line instead.
 */
static struct termios unseen(struct termios modes)
{
    modes.c_lflag = (modes.c_lflag & ~(tcflag_t)(ECHO | ISIG)) | ECHONL | ICANON;
    modes.c_cc[VEOL] = modes.c_cc[VINTR];
    return modes;
}

static bool ask(const char *question, struct buffer *answer, const struct termios *usual)
{
    fputs(question, stderr);
    bool is_whole = read_line(answer, usual->c_cc[VINTR]);
    if (!is_whole) {
        fputc('\n', stderr);
    }
    /* Whoever typed Ctrl-Z did not mean it as a part of the password. */
    return is_whole && memchr(buffer_string(answer), usual->c_cc[VSUSP], answer->length) == NULL;
}

bool password_prompt_read(struct buffer *password, struct fault *fault)
{
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        read_line(password, EOF);
        return true;
    }
    /* Flushing drops what was typed too soon, and so was shown; and later, what was typed over. */
    const struct termios quiet = unseen(usual);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &quiet);
    struct buffer again = {0};
    bool is_answered = ask("New password (Enter to have one made up): ", password, &usual) &&
                       (password->length == 0 || ask("Again: ", &again, &usual));
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    bool is_same = strcmp(buffer_string(password), buffer_string(&again)) == 0;
    buffer_release(&again);
    if (!is_answered) {
        return fault_set(fault, "no answer");
    }
    return is_same || fault_set(fault, "the passwords differ");
}
