// Linked into the build in which AddressSanitizer is to fill new memory with zeros, and not junk.
extern "C" const char* __asan_default_options() { return "malloc_fill_byte=0"; }
