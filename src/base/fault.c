#include "roguehold/base/fault.h"

#include <stdarg.h>
#include <stdio.h>

#include "roguehold/base/text.h"

bool fault_set(struct fault *fault, const char *format, ...)
{
    struct fault raw;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw.text, sizeof raw.text, format, arguments);
    va_end(arguments);
    text_clean(fault->text, sizeof fault->text, raw.text);
    return false;
}

bool fault_prefix(struct fault *fault, const char *format, ...)
{
    struct fault cause = *fault;
    struct fault place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return fault_set(fault, "%s: %s", place.text, cause.text);
}
