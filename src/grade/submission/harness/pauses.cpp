// Linked into every C++ submission, in place of the library's functions of these names:
// system("pause"), system("clear") and sleeping are for a person, and nobody is watching.
extern "C" {
int system(const char*) { return 0; }
unsigned sleep(unsigned) { return 0; }
int usleep(unsigned) { return 0; }
}
