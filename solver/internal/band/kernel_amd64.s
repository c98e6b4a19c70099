//go:build !purego

#include "textflag.h"

// A vector is two Y registers. The portable twins in kernel.go give the contracts.

// func gatherAVX2(dst []vector, stride int, src []vector, script []uint16, peak *vector)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-88
	MOVQ    dst_base+0(FP), DI
	MOVQ    stride+24(FP), R8
	SHLQ    $6, R8
	MOVQ    src_base+32(FP), SI
	MOVQ    script_base+56(FP), BX
	MOVQ    script_len+64(FP), DX
	LEAQ    (BX)(DX*2), DX         // the end of the script
	MOVQ    peak+80(FP), R9
	VMOVDQU (R9), Y4
	VMOVDQU 32(R9), Y5
	JMP     more

list:
	MOVWQZX (BX), CX
	ADDQ    $2, BX
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	TESTQ   CX, CX
	JZ      store
	PCALIGN $32

add:
	MOVWQZX (BX), AX
	ADDQ    $2, BX
	VPADDW  (SI)(AX*8), Y0, Y0
	VPADDW  32(SI)(AX*8), Y1, Y1
	DECQ    CX
	JNZ     add

store:
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VPMAXUW Y0, Y4, Y4
	VPMAXUW Y1, Y5, Y5
	ADDQ    R8, DI

more:
	CMPQ    BX, DX
	JB      list
	VMOVDQU Y4, (R9)
	VMOVDQU Y5, 32(R9)
	VZEROUPPER
	RET

// NEXT_TERM loads a term's addresses in u, v and w.
#define NEXT_TERM \
	MOVWQZX (SI), AX;  \
	MOVWQZX 2(SI), BX; \
	MOVWQZX 4(SI), DX; \
	ADDQ    $6, SI

// ADD_WIDE adds half a term to sum. It multiplies the even lanes and the odd
// lanes apart, in 32 bits.
#define ADD_WIDE(offset, sum) \
	VMOVDQU  offset(R8)(AX*8), Y2;     \
	VMOVDQU  offset(R10)(DX*8), Y4;    \
	VPANDN   Y2, Y6, Y3;               \
	VPAND    Y2, Y6, Y2;               \
	VPMADDWD offset(R9)(BX*8), Y2, Y2; \
	VPMADDWD offset(R9)(BX*8), Y3, Y3; \
	VPSRLD   $16, Y4, Y5;              \
	VPAND    Y4, Y6, Y4;               \
	VPMULLD  Y4, Y2, Y2;               \
	VPMULLD  Y5, Y3, Y3;               \
	VPADDD   Y3, Y2, Y2;               \
	VPADDD   Y2, sum, sum

// WIDEN adds the four 32-bit sums in x to the 64-bit sums at offset.
#define WIDEN(x, offset) \
	VPMOVZXDQ x, Y2;              \
	VPADDQ    offset(DI), Y2, Y2; \
	VMOVDQU   Y2, offset(DI)

// func dotAVX2(sums *pairSums, u, v, w []vector, terms []triple, wide bool)
TEXT ·dotAVX2(SB), NOSPLIT, $0-105
	MOVQ    sums+0(FP), DI
	MOVQ    u_base+8(FP), R8
	MOVQ    v_base+32(FP), R9
	MOVQ    w_base+56(FP), R10
	MOVQ    terms_base+80(FP), SI
	MOVQ    terms_len+88(FP), CX
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	TESTQ   CX, CX
	JZ      done
	CMPB    wide+104(FP), $0
	JEQ     narrow

	VPCMPEQD Y6, Y6, Y6
	VPSRLD   $16, Y6, Y6 // selects the even lanes

wideTerm:
	NEXT_TERM
	ADD_WIDE(0, Y0)
	ADD_WIDE(32, Y1)
	DECQ    CX
	JNZ     wideTerm
	JMP     done
	PCALIGN $32

narrow:
	NEXT_TERM
	VMOVDQU  (R8)(AX*8), Y2
	VMOVDQU  32(R8)(AX*8), Y3
	VPMULLW  (R9)(BX*8), Y2, Y2
	VPMULLW  32(R9)(BX*8), Y3, Y3
	VPMADDWD (R10)(DX*8), Y2, Y2
	VPMADDWD 32(R10)(DX*8), Y3, Y3
	VPADDD   Y2, Y0, Y0
	VPADDD   Y3, Y1, Y1
	DECQ     CX
	JNZ      narrow

done:
	VEXTRACTI128 $1, Y0, X4
	VEXTRACTI128 $1, Y1, X5
	WIDEN(X0, 0)
	WIDEN(X4, 32)
	WIDEN(X1, 64)
	WIDEN(X5, 96)
	VZEROUPPER
	RET
