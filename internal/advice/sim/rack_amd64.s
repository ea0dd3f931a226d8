#include "go_asm.h"
#include "textflag.h"

// A vector holds 16 bits of each lane. Y0 to Y8 are the stock's counts.
#define RANDOM_A Y9
#define RANDOM_B Y10
#define RANK     Y11
#define CARD     Y12
#define SPARE    Y13
#define OTHER    Y14

DATA ten<>+0(SB)/2, $10
GLOBL ten<>(SB), RODATA|NOPTR, $2

// ROTATE turns each word of a vector left.
#define ROTATE(by, vector) \
	VPSLLQ $(by), vector, SPARE;     \
	VPSRLQ $(64-by), vector, vector; \
	VPOR   SPARE, vector, vector

// TAKE lowers a count, and the card's value, in the lanes where that count is above the rank.
#define TAKE(count) \
	VPCMPGTW RANK, count, SPARE;  \
	VPADDW   SPARE, count, count; \
	VPADDW   SPARE, CARD, CARD

// func vectorDraw(s *stock, cards []uint8, rowSpans []span)
TEXT ·vectorDraw(SB), NOSPLIT, $0-56
	MOVQ    s+0(FP), AX
	MOVQ    cards_base+8(FP), DI
	MOVQ    rowSpans_base+32(FP), SI
	MOVQ    rowSpans_len+40(FP), CX
	VMOVDQU stock_randomA(AX), RANDOM_A
	VMOVDQU stock_randomB(AX), RANDOM_B
	VMOVDQU (stock_upTo+0*32)(AX), Y0
	VMOVDQU (stock_upTo+1*32)(AX), Y1
	VMOVDQU (stock_upTo+2*32)(AX), Y2
	VMOVDQU (stock_upTo+3*32)(AX), Y3
	VMOVDQU (stock_upTo+4*32)(AX), Y4
	VMOVDQU (stock_upTo+5*32)(AX), Y5
	VMOVDQU (stock_upTo+6*32)(AX), Y6
	VMOVDQU (stock_upTo+7*32)(AX), Y7
	VMOVDQU (stock_upTo+8*32)(AX), Y8

choose:
	// The random bits, as in stock.random.
	VPADDQ RANDOM_A, RANDOM_B, RANK
	ROTATE(17, RANK)
	VPADDQ RANDOM_A, RANK, RANK
	VPXOR  RANDOM_A, RANDOM_B, RANDOM_B
	VPSLLQ $21, RANDOM_B, OTHER
	VPXOR  RANDOM_B, OTHER, OTHER
	ROTATE(49, RANDOM_A)
	VPXOR  OTHER, RANDOM_A, RANDOM_A
	ROTATE(28, RANDOM_B)

	// The ranks. They stand if no low half is below the limit.
	VPBROADCASTW span_cards(SI), SPARE
	VPMULLW      SPARE, RANK, OTHER
	VPMULHUW     SPARE, RANK, RANK
	VPBROADCASTW span_limit(SI), SPARE
	VPSUBUSW     OTHER, SPARE, SPARE
	VPTEST       SPARE, SPARE
	JNZ          choose

	VPBROADCASTW ten<>(SB), CARD
	TAKE(Y0)
	TAKE(Y1)
	TAKE(Y2)
	TAKE(Y3)
	TAKE(Y4)
	TAKE(Y5)
	TAKE(Y6)
	TAKE(Y7)
	TAKE(Y8)

	// The row of cards, a byte each.
	VEXTRACTI128 $1, CARD, X13
	VPACKUSWB    X13, X12, X12
	VMOVDQU      X12, (DI)
	ADDQ         $const_lanes, DI
	ADDQ         $span__size, SI
	DECQ         CX
	JNZ          choose

	VMOVDQU RANDOM_A, stock_randomA(AX)
	VMOVDQU RANDOM_B, stock_randomB(AX)
	VMOVDQU Y0, (stock_upTo+0*32)(AX)
	VMOVDQU Y1, (stock_upTo+1*32)(AX)
	VMOVDQU Y2, (stock_upTo+2*32)(AX)
	VMOVDQU Y3, (stock_upTo+3*32)(AX)
	VMOVDQU Y4, (stock_upTo+4*32)(AX)
	VMOVDQU Y5, (stock_upTo+5*32)(AX)
	VMOVDQU Y6, (stock_upTo+6*32)(AX)
	VMOVDQU Y7, (stock_upTo+7*32)(AX)
	VMOVDQU Y8, (stock_upTo+8*32)(AX)
	VZEROUPPER
	RET

// func vectorCount(seen []int16, cards []uint8, tags *[16]int8)
TEXT ·vectorCount(SB), NOSPLIT, $0-56
	MOVQ    seen_base+0(FP), DI
	MOVQ    cards_base+24(FP), SI
	MOVQ    cards_len+32(FP), CX
	MOVQ    tags+48(FP), AX
	VMOVDQU (AX), X0
	VMOVDQU (DI), Y1

row:
	VPSHUFB   (SI), X0, X2
	VPMOVSXBW X2, Y2
	VPADDW    Y2, Y1, Y1
	ADDQ      $(2*const_lanes), DI
	VMOVDQU   Y1, (DI)
	ADDQ      $const_lanes, SI
	SUBQ      $const_lanes, CX
	JNZ       row

	VZEROUPPER
	RET
