#include "site_sounds.h"

void site_sounds_file(const struct site_call *call)
{
    const struct sound *sound = sounds_find(&call->hall->looks->sounds, call->tail);
    if (sound == NULL) {
        site_fail(call, WEB_NOT_FOUND, "web.error.no_page", NULL);
        return;
    }
    web_set_header(call->request, "Cache-Control", "no-cache");
    web_answer_lasting(call->request, "audio/wav", sound->tag.text, sound->wav.bytes,
                       sound->wav.length);
}
