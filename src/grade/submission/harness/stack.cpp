// Before version 12, g++ cannot give local variables a first value. But with -mfentry it starts each
// function with a call of __fentry__, which here fills the stack where that function's variables
// will be. It is in assembly language, since it must leave the function's arguments in their registers.
#ifdef __x86_64__

extern "C" {
#ifdef BOARDSH_JUNK
unsigned long long boardsh_filling = 0xFEFEFEFEFEFEFEFE;
#else
unsigned long long boardsh_filling = 0;
#endif
// The first calls get 16 KiB filled, which covers an array in `main`. Later ones get 256 bytes,
// which keeps a long run quick.
long long boardsh_deep_fills_left = 4000;
}

asm(R"(
    .pushsection .text
    .globl __fentry__
    .type __fentry__, @function
__fentry__:
    movq boardsh_filling(%rip), %xmm15
    punpcklqdq %xmm15, %xmm15
    movq $-256, %r11
    decq boardsh_deep_fills_left(%rip)
    js 1f
    movq $-16384, %r11
1:  movups %xmm15, (%rsp, %r11)
    movups %xmm15, 16(%rsp, %r11)
    addq $32, %r11
    jnz 1b
    ret
    .popsection
)");

#endif
