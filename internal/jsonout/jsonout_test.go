package jsonout

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"
)

func TestReadsBack(t *testing.T) {
	const hostile = "\"}, \"x\": [\\\n\x00é"
	var w Writer
	w.Object("")
	w.Text(hostile, hostile+"\xff")
	w.List("list")
	w.Row("")
	w.List("empty")
	w.End()
	w.Bool("yes", true)
	w.End()
	w.Int("", -3)
	w.Float("", 1e-7)
	w.Float("", math.Inf(1))
	w.End()
	w.End()
	var got any
	if err := json.Unmarshal(w.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	want := map[string]any{hostile: hostile + "\uFFFD", "list": []any{map[string]any{"empty": []any{}, "yes": true}, -3.0, 1e-7, nil}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
