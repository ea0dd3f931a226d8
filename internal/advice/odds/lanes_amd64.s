#include "go_asm.h"
#include "textflag.h"

DATA unit<>+0(SB)/8, $1.0
GLOBL unit<>(SB), RODATA|NOPTR, $8

// ADD_WAY adds orders * product[low] * product[high] of the way at offset(SI) to sum.
#define ADD_WAY(offset, sum) \
	MOVBQZX      (offset+way_low)(SI), AX;    \
	MOVBQZX      (offset+way_high)(SI), DX;   \
	SHLQ         $5, AX;                      \
	SHLQ         $5, DX;                      \
	VBROADCASTSD (offset+way_orders)(SI), Y0; \
	VMULPD       (R10)(AX*1), Y0, Y0;         \
	VFMADD231PD  (R10)(DX*1), Y0, sum

// func vectorOutcomes(p *plan, shoes *[11]lanes, product *[256]lanes, chances *[5]lanes)
TEXT ·vectorOutcomes(SB), NOSPLIT, $0-32
	MOVQ         p+0(FP), R8
	MOVQ         shoes+8(FP), R9
	MOVQ         product+16(FP), R10
	MOVQ         chances+24(FP), R11
	VBROADCASTSD unit<>(SB), Y7

	// product[i] = product[parent] * (shoe[value] - drawn)
	VMOVUPD Y7, (R10)
	MOVQ    plan_parts(R8), SI
	MOVQ    (plan_parts+8)(R8), CX
	MOVQ    R10, DI
	JMP     nextPart

part:
	MOVBQZX      part_parent(SI), AX
	MOVBQZX      part_value(SI), DX
	SHLQ         $5, AX
	SHLQ         $5, DX
	VBROADCASTSD part_drawn(SI), Y0
	VMOVUPD      (R9)(DX*1), Y1
	VSUBPD       Y0, Y1, Y1
	VMULPD       (R10)(AX*1), Y1, Y1
	VMOVUPD      Y1, (DI)

nextPart:
	ADDQ $part__size, SI
	ADDQ $32, DI
	DECQ CX
	JNZ  part

	MOVQ    plan_ways(R8), SI
	MOVQ    plan_groups(R8), DI
	MOVQ    (plan_groups+8)(R8), R12
	XORQ    R13, R13                 // cards drawn
	XORQ    BX, BX                   // ways done
	VMOVUPD (R9), Y5                 // cards left
	VMOVAPD Y7, Y6                   // scale

group:
	CMPQ   R13, group_size(DI)
	JGE    scaled
	VDIVPD Y5, Y6, Y6
	VSUBPD Y7, Y5, Y5
	INCQ   R13
	JMP    group

scaled:
	MOVQ   group_end(DI), CX
	SUBQ   BX, CX
	ADDQ   CX, BX
	VXORPD Y2, Y2, Y2
	VXORPD Y3, Y3, Y3

twoWays:
	CMPQ CX, $2
	JLT  lastWay
	ADD_WAY(0, Y2)
	ADD_WAY(way__size, Y3)
	ADDQ $(2*way__size), SI
	SUBQ $2, CX
	JMP  twoWays

lastWay:
	TESTQ CX, CX
	JZ    summed
	ADD_WAY(0, Y2)
	ADDQ  $way__size, SI

summed:
	// chances[total-17] += scale * sum
	MOVQ        group_total(DI), AX
	SHLQ        $5, AX
	VADDPD      Y3, Y2, Y2
	VFMADD213PD -544(R11)(AX*1), Y6, Y2
	VMOVUPD     Y2, -544(R11)(AX*1)
	ADDQ        $group__size, DI
	DECQ        R12
	JNZ         group

	VZEROUPPER
	RET
