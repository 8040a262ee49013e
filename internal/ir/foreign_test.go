package ir

import "testing"

func TestWhatCStatesRoundTrips(t *testing.T) {
	const text = `struct $Packed c(5 1, 0 1, 1 1) { kind: uint8_t, size: int }
struct $Either cunion(8 8, 0 4, 0 8) { whole: int, real: double }
global @counter: int symbol "counter" external

func @report(*uint8_t, double) fixed 1 symbol "report" library "log"

func @first(borrow *$Packed) -> int text "$0.kind" byaddress 0
`
	m := mustParse(t, text)
	checkText(t, m, text)
	if packed := m.Types.Named[0]; packed.Size() != 5 || packed.Offset(1) != 1 {
		t.Errorf("the size is %d and the offset %d", packed.Size(), packed.Offset(1))
	}
}
