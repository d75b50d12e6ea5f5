#include <locale.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#else
// glibc declares this only under a feature macro, which Swift does not set.
extern int wcwidth(wchar_t character);
#endif

// Swift cannot use the macro for the mask. Systems differ in which of the two names they know.
static inline locale_t clocale_new_utf8(void) {
    locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return locale ? locale : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
}

// The cells that a code point fills, by the thread's locale. Negative if it does not know.
static inline int clocale_width(unsigned int code_point) { return wcwidth((wchar_t)code_point); }
