#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
static inline void cmalloc_release_freed(void) { malloc_trim(0); }
#else
static inline void cmalloc_release_freed(void) {}
#endif
