package slango_test

import (
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
)

// The second job has the same key as the first, so the cache must notice the edit of the shader.
func TestEmbeddedCodeIsThatOfTheFileAndFollowsEdits(t *testing.T) {
	files := fstest.MapFS{"main.slang": {Data: []byte(`
		import std;
		import shaders;
		uniform float unrelated;
		void main()
		{
			let shader = spirvOf(place<2>);
			__write(1, (uint8_t*)shader.code, shader.codeSize);
		}`)}}
	for _, result := range []string{"mul(view, p) * N", "mul(p, view)"} {
		files["shaders.slang"] = &fstest.MapFile{Data: []byte(`
			uniform float4x4 view;
			[shader("vertex")] float4 place<let N : int>(float4 p) : SV_Position { return ` + result + `; }`)}
		options := slango.Options{FS: files}
		want, err := slango.Request{
			Paths: []string{"shaders.slang"}, Format: slango.SPIRV, Options: options,
			Shader: slango.ShaderOptions{RowMajor: true, Entries: []slango.Entry{{Name: "place<2>"}}},
		}.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		var got bytes.Buffer
		if code, err := (slango.Job{Path: "main.slang", Options: options}).Run(t.Context(), slango.Process{Stdout: &got}); code != 0 || err != nil {
			t.Fatalf("exit code %d, error %v", code, err)
		}
		if !bytes.Equal(got.Bytes(), want.Code) {
			t.Errorf("for %s, the program holds %d bytes, which are not the %d of the file", result, got.Len(), len(want.Code))
		}
	}
}
