#include <libxml/xmlversion.h>

// Otherwise libxml2's headers include the system's ICU, whose types clash with those of the ICU
// inside Foundation. This hides only the ICU fields of its encoding handlers, which go unused.
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
